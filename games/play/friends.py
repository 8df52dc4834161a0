"""Friends' links, and the seats that they carry, which this browser remembers in cookies.

A seat is a nickname and a finished round, as one token. The server stores none of them.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from itertools import count

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games import days
from games.catalog import GAMES
from games.engines import nicknames, tokens
from games.game import Puzzle
from games.i18n import gettext, gettext_noop
from games.values import Placing, Played
from games.web import preferences

MOST_FRIENDS = 8
PARAMETER = "with"
_COOKIE_PREFIX = "table_"
_REMEMBERED_FOR = 2 * 24 * 60 * 60
_MOST_PUZZLES = 5
"""Five full tables of the longest names take 3.5 kB. Proxies allow 8 kB for all cookies."""
_MOST_TOKENS = 50
"""How many tokens of one link or cookie are read."""

ONLY_FRIEND = gettext_noop("Your friend")
_NUMBERED = gettext_noop("Friend {number}")


@dataclass(frozen=True, slots=True, order=True)
class Seat:
    name: str
    token: str
    played: Played = field(compare=False)


def seat_of(puzzle: Puzzle, played: Played, name: str = "") -> Seat:
    return Seat(name, tokens.make_named(puzzle.url, puzzle.game.payload(played), name), played)


def own_seat(request: HttpRequest, puzzle: Puzzle, played: Played) -> Seat:
    return seat_of(puzzle, played, preferences.nickname(request))


def link_to(request: HttpRequest, puzzle: Puzzle, played: Played) -> str:
    """The link that carries the player's own seat, and no other."""
    return link_with(request, puzzle, [own_seat(request, puzzle, played)])


def link_with(request: HttpRequest, puzzle: Puzzle, seats: Iterable[Seat]) -> str:
    query = _joined(seats)
    return request.build_absolute_uri(f"{puzzle.url}?{PARAMETER}={query}" if query else puzzle.url)


def key_of(puzzle: Puzzle) -> str:
    """The puzzle's name in a cookie or the day's link: `nine20260314`. seats.js has it too."""
    return re.sub(r"[^0-9a-z]", "", puzzle.url.lower())


def read_seats(text: str, puzzle: Puzzle, deal: str) -> list[Seat | None]:
    """The seats in a link's parameter or a cookie, with None for each that is damaged.

    Punctuation, capitals, and a `?fbclid=` that an app has appended are not damage.
    """
    pieces = re.findall(r"[0-9a-z]+", text.partition("?")[0].lower())[:_MOST_TOKENS]
    return [_read_seat(each, puzzle, deal) for each in pieces]


def _read_seat(token: str, puzzle: Puzzle, deal: str) -> Seat | None:
    """Replays the round, so that no score is taken on trust."""
    payload, name = tokens.read_named(puzzle.url, token)
    if not payload:
        return None
    try:
        played = puzzle.game.from_payload(deal, payload)
        is_finished = puzzle.game.replay(deal, played.moves).finished
    except ValueError:  # A `RulesError` too.
        return None
    return seat_of(puzzle, played, nicknames.clean(name)) if is_finished else None


def is_damaged(request: HttpRequest, puzzle: Puzzle, deal: str) -> bool:
    if PARAMETER not in request.GET:
        return False
    seats = read_seats(request.GET.get(PARAMETER, ""), puzzle, deal)
    return not seats or None in seats


def seats_at(request: HttpRequest, puzzle: Puzzle, own: Played, link: str = "") -> list[Seat]:
    """The friends at a puzzle's table, the latest first: those in `link`, then those remembered.

    `link` is the URL's `with` by default. The player's own seat is left out. So is a seat with
    no name whose round is also there with one, since people often add their name and share again.
    """
    link = link or request.GET.get(PARAMETER, "")
    cookie = request.COOKIES.get(_COOKIE_PREFIX + key_of(puzzle), "")
    seats = [seat for text in (link, cookie) for seat in read_seats(text, puzzle, own.deal) if seat]
    if not seats:
        return []
    left_out = {seat_of(puzzle, own, name) for name in preferences.own_names(request)}
    left_out |= {seat_of(puzzle, seat.played) for seat in seats if seat.name}
    return [seat for seat in dict.fromkeys(seats) if seat not in left_out][:MOST_FRIENDS]


def save(request: HttpRequest, response: HttpResponse, tables: dict[Puzzle, list[Seat]]) -> None:
    """Puts each puzzle's friends in a cookie, and drops the oldest puzzles past the limit."""
    cookies = {
        _COOKIE_PREFIX + key_of(puzzle): _joined(seats[:MOST_FRIENDS])
        for puzzle, seats in tables.items()
        if seats
    }
    for name, value in cookies.items():
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(name, value, _REMEMBERED_FOR, secure=secure, samesite="Lax")
    # Browsers send the oldest cookie first.
    ours = [name for name in request.COOKIES if re.fullmatch(f"{_COOKIE_PREFIX}[0-9a-z]+", name)]
    for name in [*(name for name in ours if name not in cookies), *cookies][:-_MOST_PUZZLES]:
        response.delete_cookie(name, samesite="Lax")


def _joined(seats: Iterable[Seat]) -> str:
    return "-".join(seat.token for seat in seats if seat.token)


def day_link(request: HttpRequest, rounds: dict[Puzzle, Played]) -> str:
    query = {
        key_of(puzzle): own_seat(request, puzzle, played).token for puzzle, played in rounds.items()
    }
    return request.build_absolute_uri(reverse("home", query=query))


def tokens_in(request: HttpRequest) -> dict[Puzzle, str]:
    """The token that the URL has for each game's puzzle, not yet checked."""
    found = {}
    for key in request.GET:
        for game in GAMES.values():
            with suppress(ValueError):
                puzzle = game.daily(days.parse_day(date.fromisoformat(key[-8:]).isoformat()))
                # A link that has been through HTML may have `&amp;` for `&`.
                if key.lower().rpartition(";")[2] == key_of(puzzle):
                    found[game] = puzzle, request.GET.get(key, "")
    return dict(found.values())


@dataclass(frozen=True, slots=True)
class Friend:
    seat: Seat
    label: str
    """Their nickname, safe to put in a sentence, or else words that stand in for it."""
    placing: Placing = field(compare=False)
    played_the_same: bool
    """Whether their round is exactly the player's."""

    @property
    def sentence(self) -> str:
        return self.placing.sentence.replace("{name}", self.label)


def ranked(puzzle: Puzzle, seats: list[Seat], own: Played) -> list[Friend]:
    """The best first. Neither the order nor the labels depend on which link came first."""
    game, numbers = puzzle.game, count(1)

    def label(seat: Seat) -> str:
        if seat.name:
            return nicknames.isolated(seat.name)
        return gettext(_NUMBERED if len(seats) > 1 else ONLY_FRIEND).format(number=next(numbers))

    placings = {seat: game.placing(seat.played) for seat in seats}
    return [
        Friend(seat, label(seat), placings[seat], game.payload(seat.played) == game.payload(own))
        for seat in sorted(seats, key=lambda seat: (placings[seat].rank, seat))
    ]
