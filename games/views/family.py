"""The family on the home page: each game's table side by side, and one link for them all."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.http import HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.functional import cached_property
from django.views.decorators.http import require_POST

from games.engines import tokens
from games.game import Puzzle
from games.i18n import gettext
from games.play import seats
from games.play.table import Row, Table, Text, firsts_at
from games.web.visit import Visit, personal


class Cell(NamedTuple):
    row: Row
    is_first: bool


class Person(NamedTuple):
    label: str
    name: str | None
    """Who they are in the week: "" for the player, and None for a friend with no nickname."""
    cells: list[Cell | None]


class Family:
    """A table for each game: of the player's own puzzle, or until they finish it, the link's."""

    def __init__(self, visit: Visit, own_puzzles: Sequence[Puzzle]) -> None:
        self.visit, self.own_puzzles = visit, own_puzzles
        self.links = seats.in_day_link(visit.request)
        self._known = {
            puzzle: Table.at(visit, puzzle, self.links.get(puzzle))
            for puzzle in {*self.links, *own_puzzles, *seats.remembered_dailies(visit.request)}
        }
        self.linked = [table for puzzle in self.links if (table := self._known[puzzle]).seats]
        by_game = {table.puzzle.game: table for table in self.linked}
        self.own = [self._known[puzzle] for puzzle in own_puzzles]
        self.tables = [
            each if each.round.finished else by_game.get(each.puzzle.game, each)
            for each in self.own
        ]
        self.has_friends = any(table.seats for table in self.tables)

    @property
    def is_link_damaged(self) -> bool:
        is_cut = bool(self.links) and seats.has_cut_key(self.visit.request)
        return is_cut or any(self._known[puzzle].is_link_damaged for puzzle in self.links)

    @property
    def is_full(self) -> bool:
        return any(table.is_full for table in self.tables)

    @property
    def columns(self) -> list[Puzzle]:
        return [table.puzzle for table in self.tables] if self.has_friends else []

    @property
    def other_days(self) -> list[Table]:
        """The link's tables that the games' cards do not lead to."""
        return [table for table in self.linked if table.puzzle not in self.own_puzzles]

    @property
    def firsts(self) -> str:
        """The winners at every remembered table, since a link may have come with no signal."""
        return firsts_at(self._known.values())

    @property
    def people(self) -> list[Person]:
        """A row for each person. No mark joins two tables, so their nickname or number does."""
        if not self.has_friends:
            return []
        own = Person(gettext("You"), "", [None] * len(self.tables))
        people: dict[object, Person] = {}
        for column, table in enumerate(self.tables):
            seen, winners = Counter[object](), table.winners
            for row in table.rows:
                seat = row.seat
                who = (seat.name.casefold() or seat.number) if row.friend else None
                seen[who] += 1  # Two people may have the same nickname.
                new = Person(seat.label, seat.name or None, [None] * len(self.tables))
                person = people.setdefault((who, seen[who]), new if row.friend else own)
                person.cells[column] = Cell(row, row in winners)
        return [*(people | {(None, 1): own}).values()]

    @cached_property
    def text(self) -> Text | None:
        """Everybody's results, once the player has one of their own."""
        if not (self.has_friends and self._finished):
            return None
        played = [table for table in self.tables if table.rows]
        listings = "\n\n".join(table.listing for table in played)
        return Text(f"{listings}\n{self._link((each.puzzle, each.tokens) for each in played)}")

    @cached_property
    def own_text(self) -> str:
        """The player's own results. Alone, they share the day once it is done."""
        finished = self._finished
        if len(finished) < (1 if self.has_friends else len(self.tables)):
            return ""
        link = self._link((table.puzzle, table.own.token) for table in finished)
        return "\n".join([*map(_own_line, finished), link])

    @property
    def _finished(self) -> list[Table]:
        return [table for table in self.tables if table.round.finished]

    def _link(self, carried: Iterable[tuple[Puzzle, str]]) -> str:
        query = {tokens.key_of(puzzle.url): text for puzzle, text in carried}
        return self.visit.request.build_absolute_uri(reverse("home", query=query))

    def save(self, response: HttpResponse) -> None:
        cookies = {puzzle: self._known[puzzle].cookie for puzzle in self.links}
        seats.save(self.visit.request, response, cookies)


def _own_line(table: Table) -> str:
    game, own = table.puzzle.game, table.own
    figure = f"{game.glance(own.played).figure} {'★' * game.stars(own.placing.skill)}".strip()
    return " · ".join(filter(None, [table.puzzle.title, figure, own.placing.note]))


@require_POST
@personal
def remove_name(visit: Visit) -> HttpResponse:
    """Takes a nickname's seats from the dailies' tables. family.js takes it out of the week."""
    name, cookies = visit.request.POST.get("name", "").casefold(), {}
    for puzzle in seats.remembered_dailies(visit.request):
        table = Table.at(visit, puzzle)
        table.seats = [seat for seat in table.seats if not name or seat.name.casefold() != name]
        cookies[puzzle] = table.cookie
    response = HttpResponseRedirect(reverse("home"), status=303)
    seats.save(visit.request, response, cookies)
    return response
