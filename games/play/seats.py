"""Seats, and the links and cookies that carry them. The server stores none.

A seat is one person's finished round, with their nickname, as one token.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from string import digits

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.functional import cached_property

from games import days
from games.catalog import GAMES
from games.engines import nicknames, tokens
from games.game import Puzzle
from games.i18n import gettext
from games.values import Placing, Played

PARAMETER = "with"
REMEMBERED_FOR = 2 * days.DAY
_PREFIX = "table_"
_FULL = "_full"
"""Ends the cookie of a table at which somebody has had to give way."""
_MOST_COOKIES, _MOST_BYTES = 6, 3000
"""The limits for all tables together. They leave 1 kB of 4 for the site's other cookies."""
_MOST_TOKENS = 50
"""How many tokens of one link or cookie are read."""


@dataclass(frozen=True)
class Seat:
    puzzle: Puzzle
    played: Played = field(hash=False)
    name: str = ""
    mark: int = 0
    renames: int = 0
    number: int = 0
    """What stands in for a name on this device: the 2 of "Friend 2" or "Player 2"."""
    is_turn: bool = False
    """Whether the round was played on this device, before "Next player" was pressed."""

    @cached_property
    def payload(self) -> str:
        return self.puzzle.game.payload(self.played)

    @cached_property
    def token(self) -> str:
        contents = tokens.Contents(self.payload, self.name, self.mark, self.renames)
        return tokens.make(self.puzzle.url, contents)

    @cached_property
    def placing(self) -> Placing:
        return self.puzzle.game.placing(self.played)

    @property
    def label(self) -> str:
        """The nickname, safe to put in a sentence, or else words that stand in for it."""
        stand_in = gettext("Player {number}") if self.is_turn else gettext("Friend {number}")
        return nicknames.isolated(self.name) or stand_in.format(number=self.number)

    def is_same_person(self, other: "Seat") -> bool:
        """A seat with no mark is known only by its round, and by its name if it has one."""
        if self.mark and other.mark:
            return self.mark == other.mark
        vaguer, clearer = sorted((self, other), key=lambda each: (each.mark, each.name))
        return vaguer.payload == clearer.payload and vaguer.name in ("", clearer.name)

    def updated_by(self, news: "Seat") -> "Seat":
        """Takes the newer name, since an old link may be opened after a new one."""
        named = max(news, self, key=lambda each: (bool(each.name), each.renames))
        mark = news.mark or self.mark
        return replace(self, played=news.played, mark=mark, name=named.name, renames=named.renames)


def _read(token: str, puzzle: Puzzle, deal: str) -> Seat | None:
    """Replays the round, so that no score is taken on trust."""
    payload, name, mark, renames = tokens.read(puzzle.url, token)
    if not payload:
        return None
    try:
        played = puzzle.game.from_payload(deal, payload)
        is_finished = puzzle.game.replay(deal, played.moves).finished
    except ValueError:  # A `RulesError` too.
        return None
    return Seat(puzzle, played, nicknames.clean(name), mark, renames) if is_finished else None


# Links


def joined(seats: Iterable[Seat]) -> str:
    return "-".join(seat.token for seat in seats if seat.token)


def in_link(text: str, puzzle: Puzzle, deal: str) -> list[Seat | None]:
    """The seats in a link's parameter, with None for each that is damaged.

    Punctuation, capitals, and a `?fbclid=` that an app has appended are not damage.
    """
    pieces = re.findall(r"[0-9a-z]+", text.partition("?")[0].lower())[:_MOST_TOKENS]
    return [_read(each, puzzle, deal) for each in pieces or [""]]


def in_day_link(request: HttpRequest) -> dict[Puzzle, str]:
    """What the home page's URL has for each game: one daily, and its seats."""
    # A link that has been through HTML may have `&amp;` for `&`.
    named = {_daily(key.lower().rpartition(";")[2]): key for key in request.GET}
    by_game = {each.game: (each, request.GET.get(key, "")) for each, key in named.items() if each}
    return dict(by_game.values())


def has_cut_key(request: HttpRequest) -> bool:
    """Whether the day's link ends in the middle of a puzzle's name."""
    *others, last = [*request.GET] or [""]
    is_a_start = any(
        tokens.key_of(game.url).startswith(last.rstrip(digits)) for game in GAMES.values()
    )
    return bool(others) and is_a_start and not _daily(last)


def _daily(key: str) -> Puzzle | None:
    with suppress(ValueError):
        day = days.parse_day(date.fromisoformat(key[-8:]).isoformat())
        for game in GAMES.values():
            if key == tokens.key_of(game.daily(day).url):
                return game.daily(day)
    return None


# Cookies


def _cookie_of(puzzle: Puzzle) -> str:
    return _PREFIX + tokens.key_of(puzzle.url)


def _cookies(request: HttpRequest) -> dict[str, str]:
    """The tables' cookies. Browsers send the oldest first."""
    pattern = f"{_PREFIX}[0-9a-z]+"
    return {name: text for name, text in request.COOKIES.items() if re.fullmatch(pattern, name)}


def remembered_dailies(request: HttpRequest) -> list[Puzzle]:
    names = [*_cookies(request)][-_MOST_COOKIES:]
    return [puzzle for name in names if (puzzle := _daily(name.removeprefix(_PREFIX)))]


def remembered(request: HttpRequest, puzzle: Puzzle, deal: str) -> tuple[list[Seat], bool]:
    """A puzzle's seats in the order of their arrival, and whether anybody has given way."""
    text = request.COOKIES.get(_cookie_of(puzzle), "")
    entries = re.findall(r"([0-9a-z]+)(?:_([fp])([0-9]{1,3}))?", text)[:_MOST_TOKENS]
    seats = [
        replace(seat, number=int(number or 0), is_turn=kind == "p")
        for token, kind, number in entries
        if (seat := _read(token, puzzle, deal))
    ]
    return seats, _FULL in text


def as_cookie(seats: Iterable[Seat], *, is_full: bool) -> str:
    entries = (
        f"{seat.token}_{'p' if seat.is_turn else 'f'}{seat.number}" if seat.number else seat.token
        for seat in seats
    )
    return "-".join(entries) + (_FULL if is_full else "")


def save(request: HttpRequest, response: HttpResponse, tables: Mapping[Puzzle, str]) -> None:
    """Sets each puzzle's cookie. Past the limits it drops others: practice, then the oldest."""
    news = {_cookie_of(puzzle): text for puzzle, text in tables.items()}
    if not any(news.values()) and news.keys().isdisjoint(request.COOKIES):
        return
    others = [each for each in _cookies(request).items() if each[0] not in news]
    others.sort(key=lambda each: bool(_daily(each[0].removeprefix(_PREFIX))))
    size = 0
    for place, (name, text) in enumerate([*news.items(), *reversed(others)]):
        size += len(f"{name}={text}; ")
        if not text or place >= _MOST_COOKIES or size > _MOST_BYTES:
            response.delete_cookie(name, samesite="Lax")
        elif name in news:
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie(name, text, REMEMBERED_FOR, secure=secure, samesite="Lax")


def forget_all(request: HttpRequest, response: HttpResponse) -> None:
    for name in _cookies(request):
        response.delete_cookie(name, samesite="Lax")
