"""The table of one puzzle: the player and their friends in order, who won, and the text to send."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from django.http import HttpResponse
from django.utils.functional import cached_property

from games.engines import tokens
from games.game import Puzzle
from games.i18n import and_list, gettext, ngettext
from games.models import Round
from games.play import seats
from games.play.seats import Seat
from games.play.turns import Turn
from games.record import moves, players, session
from games.values import Placing
from games.web import preferences
from games.web.visit import Visit

MOST_FRIENDS = 8


@dataclass(frozen=True, slots=True)
class Text:
    """A table as text. A player with no nickname is `{name}`, since they may yet type one."""

    pattern: str

    def __str__(self) -> str:
        return self.pattern.replace("{name}", gettext("Me"))


@dataclass(frozen=True, slots=True)
class Friend:
    seat: Seat
    label: str
    """Their nickname, safe to put in a sentence, or else words that stand in for it."""
    played_the_same: bool
    """Whether their round is exactly the player's."""

    @property
    def placing(self) -> Placing:
        return self.seat.placing

    @property
    def sentence(self) -> str:
        sentence, note = self.placing.sentence.replace("{name}", self.label), self.placing.note
        return f"{sentence} {note}." if note else sentence


class Row(NamedTuple):
    seat: Seat
    label: str
    place: int
    """From 1, or 0 in a game that ranks nobody."""
    friend: Friend | None
    """None in the player's own row."""

    @property
    def badge(self) -> Sequence[str]:
        return self.seat.puzzle.game.glance(self.seat.played).badge

    @property
    def stars(self) -> int:
        return self.seat.puzzle.game.stars(self.seat.placing.skill)


class Table:
    """The seats that this browser remembers for a puzzle, with any that a link has just brought."""

    def __init__(self, visit: Visit, puzzle: Puzzle, round_: Round, link: str | None) -> None:
        self.visit, self.puzzle, self.round = visit, puzzle, round_
        brought = [] if link is None else seats.in_link(link, puzzle, round_.deal)
        self.is_link_damaged = None in brought
        known, self.is_full = seats.remembered(visit.request, puzzle, round_.deal)
        has_turns = self.is_full or any(each.is_turn for each in known)
        self.turn = Turn.of(visit.request, puzzle) if has_turns else None
        self.seats: list[Seat] = []
        """Everybody but the player, in the order of their arrival."""
        self.add(seat for seat in (*known, *brought) if seat and not self._is_own(seat))

    @classmethod
    def at(cls, visit: Visit, puzzle: Puzzle, link: str | None = None) -> Self:
        return cls(visit, puzzle, moves.round_of(visit.player, puzzle, visit.now), link)

    @cached_property
    def own(self) -> Seat:
        """The player's seat. It has a result only once their round is finished."""
        request, turn = self.visit.request, self.turn
        name = turn.name if turn else preferences.nickname(request)
        mark = self._mark_of(session.mark_secret(request, self.visit.player))
        seat = Seat(self.puzzle, self.round.as_played, name, mark, preferences.renames(request))
        return replace(seat, number=turn.number, is_turn=True) if turn else seat

    def _mark_of(self, secret: str) -> int:
        occasion = tokens.key_of(self.puzzle.url) + (str(self.turn.number) if self.turn else "")
        return tokens.mark_of(secret, occasion)

    def _is_own(self, seat: Seat) -> bool:
        if seat.is_turn:
            return False
        if seat.is_same_person(self.own):
            return True
        # A merge or a new recovery code changes the player's mark.
        player = self.visit.player if seat.payload == self.own.payload else None
        digests = players.earlier_digests(player) if player else []
        return any(seat.mark == self._mark_of(session.secret_of(each)) for each in digests)

    def add(self, arrivals: Iterable[Seat]) -> None:
        """Gives each person one seat. At a full table, the lowest-placed gives way."""
        for seat in arrivals:
            for index, known in enumerate(self.seats):
                if known.is_same_person(seat):
                    self.seats[index] = known.updated_by(seat)
                    break
            else:
                self.seats.append(seat)
        for index, seat in enumerate(self.seats):
            if not seat.name and not seat.number:
                latest = max(each.number for each in self.seats if not each.is_turn)
                self.seats[index] = replace(seat, number=latest + 1)
        if len(self.seats) > MOST_FRIENDS:
            best = _ranked(self.seats)[:MOST_FRIENDS]
            self.seats, self.is_full = [each for each in self.seats if each in best], True

    @property
    def is_open(self) -> bool:
        """Whether the puzzle's day has begun here. A friend further east may be a day ahead."""
        return not self.visit.opens_later(self.puzzle)

    @property
    def turns(self) -> list[Seat]:
        """The turns on a shared tablet, in order of play, with the one in hand."""
        return [seat for seat in (*self.seats, self.own) if seat.is_turn]

    @property
    def cookie(self) -> str:
        return seats.as_cookie(self.seats, is_full=self.is_full)

    def save(self, response: HttpResponse) -> None:
        seats.save(self.visit.request, response, {self.puzzle: self.cookie})

    @cached_property
    def friends(self) -> list[Friend]:
        """The best first."""

        def label(seat: Seat) -> str:
            is_only_friend = len(self.seats) == 1 and not (seat.name or seat.is_turn)
            return gettext("Your friend") if is_only_friend else seat.label

        return [
            Friend(seat, label(seat), seat.payload == self.own.payload)
            for seat in _ranked(self.seats)
        ]

    @cached_property
    def rows(self) -> list[Row]:
        """Everybody who has finished, the best first."""
        rows = [Row(each.seat, each.label, 0, each) for each in self.friends]
        if self.round.finished:
            label = self.own.label if self.turn else gettext("You")
            rows.insert(len(rows) if self.turn else 0, Row(self.own, label, 0, None))
        rows.sort(key=lambda row: row.seat.placing.rank)
        ranks = [row.seat.placing.rank for row in rows]
        return [
            row._replace(place=ranks.index(rank) + 1 if rank else 0)
            for row, rank in zip(rows, ranks, strict=True)
        ]

    @property
    def winners(self) -> list[Row]:
        """Whoever came first. It takes two people to have a winner."""
        firsts = [row for row in self.rows if row.place == 1 and row.seat.placing.can_win]
        return firsts if len(self.rows) > 1 else []

    @cached_property
    def firsts(self) -> str:
        return firsts_at([self])

    @property
    def verdict(self) -> str:
        """Who won, and who played best if that is somebody else."""
        if not self.rows[0].place:
            return gettext("At your table")
        if not (winners := self.winners):
            return gettext("Nobody solved this one.")
        top_skill = max(row.seat.placing.skill or 0 for row in self.rows)
        best = [row for row in self.rows if (row.seat.placing.skill or 0) == top_skill]
        if any(row in winners for row in best):
            return _who_won(winners)
        return f"{_who_won(winners)} {_who_played_best(best)}"

    @property
    def tokens(self) -> str:
        """Every seat. The player's is first, so that a link that is cut short still has it."""
        own = [self.own] if self.round.finished else []
        return seats.joined([*own, *(each.seat for each in self.friends)])

    def link(self, carried: str) -> str:
        query = f"?{seats.PARAMETER}={carried}" if carried else ""
        return self.visit.request.build_absolute_uri(self.puzzle.url + query)

    @property
    def listing(self) -> str:
        """The puzzle's title, and a line for each seat."""
        return "\n".join([self.puzzle.title, *map(_line, self.rows)])

    @property
    def text(self) -> Text:
        return Text(f"{self.listing}\n{self.link(self.tokens)}")


def firsts_at(tables: Iterable[Table]) -> str:
    """Each daily's size and winners, as JSON for week.js. The player's own name is ""."""
    firsts = {
        table.puzzle.url: {
            "seats": len(table.rows),
            "names": [
                row.seat.name if row.friend else ""
                for row in table.winners
                if row.seat.name or not row.friend
            ],
        }
        for table in tables
        if table.puzzle.day and table.seats and len(table.rows) > 1
    }
    return json.dumps(firsts, ensure_ascii=False) if firsts else ""


def _ranked(some: list[Seat]) -> list[Seat]:
    return sorted(some, key=lambda seat: (seat.placing.rank, not seat.name, seat.number, seat.name))


def _line(row: Row) -> str:
    seat = row.seat
    name = seat.label if seat.name or seat.number else "{name}"
    parts = [f"{row.place}." if row.place else "", name, "·", seat.placing.figure, "★" * row.stars]
    line = " ".join(filter(None, parts))
    return f"{line} · {seat.placing.note}" if seat.placing.note else line


def _who_won(rows: list[Row]) -> str:
    others = ngettext("{names} won.", "{names} share first place.", len(rows))
    return _about(rows, gettext("You won!"), others, gettext("{names} and you share first place."))


def _who_played_best(rows: list[Row]) -> str:
    others = ngettext("{names} played best.", "{names} played best.", len(rows))
    return _about(
        rows, gettext("You played best."), others, gettext("{names} and you played best.")
    )


def _about(rows: list[Row], alone: str, others: str, together: str) -> str:
    """Picks the sentence for the player alone, for others, or for the player with others."""
    names = [row.label for row in rows if row.friend or row.seat.is_turn]
    if len(names) == len(rows):
        return others.format(names=and_list(names))
    return together.format(names=", ".join(names)) if names else alone
