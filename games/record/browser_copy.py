"""The copy of a record that the browser keeps. docs/data.md gives the format and the exchange."""

import json
import re
import reprlib
import zlib
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime

from django.db.models import Sum

from games.catalog import GAMES
from games.engines.errors import MalformedError
from games.i18n import gettext
from games.models import Player, Round, line_of
from games.record import codes, players
from games.record.claims import (
    MAX_ROUNDS,
    TO_ASCII,
    Claim,
    HistoryError,
    check_repeats,
    check_shape,
    check_size,
)

VERSION = 2

_LINE = re.compile(
    r"([\w-]+),([0-9-]+),([0-9a-f]{0,64}),([0-9]{1,11}),([0-9]{0,11}),(c?)(t?)"
    r"(?:,([^,]{1,300}))?"
)
_LONGEST_LINE = 500
"""A longer line is cut to this many characters. No valid line is so long."""


def owner_tag(player: Player | None) -> str:
    """A tag that identifies a player's record on a page, without revealing their recovery code."""
    return player.digest[: players.TAG_LENGTH] if player else ""


def fingerprint(player: Player | None) -> int:
    """The sum of a player's round checksums. The browser syncs only if its own sum differs."""
    return (player.rounds.aggregate(sum=Sum("checksum"))["sum"] or 0) if player else 0


def lines_of(player: Player) -> list[str]:
    """The player's dated rounds as lines. Any stored checksum that disagrees is put right.

    An earlier release that serves beside this one can store a wrong checksum, and every page
    would then ask for another exchange.
    """
    columns = "game", "key", "moves", "began_at", "ended_at", "counted", "total_seen", "extras"
    lines = []
    for row in player.dated_rounds().values_list("pk", "checksum", *columns):
        pk, stored, game, key, moves, began, ended, counted, seen, extras = row
        lines.append(line := line_of(game, key, moves, (began, ended), counted, seen, extras))
        if stored != (checksum := zlib.crc32(line.encode())):
            Round.objects.filter(pk=pk, checksum=stored).update(checksum=checksum)
    return lines


def write(player: Player, refused: Collection[str] = ()) -> dict[str, object]:
    """The copy for the browser to keep.

    It includes any `refused` lines, to be tried again, since the fault may be this server's clock.
    """
    copy: dict[str, object] = {"version": VERSION, "code": player.code, "owner": owner_tag(player)}
    return copy | {"rounds": lines_of(player)} | ({"refused": [*refused]} if refused else {})


@dataclass(frozen=True, slots=True)
class Copy:
    """A copy that a browser has sent: its recovery code, and one line for each round."""

    code: str
    lines: list[str]
    refused_before: list[str]

    def rounds(
        self, now: datetime, *, known: Collection[str]
    ) -> tuple[list[Round], dict[str, str]]:
        """Replays the copy's lines, except `known` ones. Returns the rounds, and each refusal's
        reason.

        A bad line does not block the rest, because nobody can correct a browser's copy by hand.
        """
        rounds, refused = [], {}
        for line in self.lines + self.refused_before:
            try:
                if line not in known:
                    rounds.append(_claim(line).verify(now))
            except HistoryError as error:
                refused[line] = str(error)
        return rounds, refused


def read(data: bytes) -> Copy | None:
    """Parses what a browser sent, or returns None if it has no copy. Raises `HistoryError`."""
    check_shape(
        data, {b"{": 100, b"[": 100, b":": 1000, b",": 8 * MAX_ROUNDS, b'"': 4 * MAX_ROUNDS}
    )
    try:
        document = json.loads(data.translate(TO_ASCII))
    except (ValueError, RecursionError) as error:
        raise HistoryError(gettext("It is not JSON.")) from error
    if document is None:
        return None
    match {"refused": []} | document if isinstance(document, dict) else document:
        case {"version": 1 | 2, "code": str(code), "rounds": list(lines), "refused": list(refused)}:
            check_size(lines + refused)
            lines, refused = [*map(_clipped, lines)], [*map(_clipped, refused)]
            check_repeats(",".join(line.split(",")[:2]) for line in lines + refused)
            try:
                return Copy(codes.parse(_clipped(code)), lines, refused)
            except MalformedError as error:
                raise HistoryError(str(error)) from error
    raise HistoryError(gettext("It is not in a format that this site reads."))


def _clipped(line: object) -> str:
    return (line if isinstance(line, str) else reprlib.repr(line))[:_LONGEST_LINE]


def _claim(line: str) -> Claim:
    match = _LINE.fullmatch(line)
    if not match or match[1] not in GAMES:
        raise HistoryError(gettext("{text} is not a round.").format(text=repr(line[:60])))
    game, day, moves, began, ended, counted, total_seen, extras = match.groups()
    return Claim(
        game=game,
        day=day,
        moves=GAMES[game].unpack(moves),
        began_at=datetime.fromtimestamp(int(began), UTC),
        ended_at=datetime.fromtimestamp(int(ended), UTC) if ended else None,
        counted=bool(counted),
        total_seen=bool(total_seen),
        extras=extras or "",
    )
