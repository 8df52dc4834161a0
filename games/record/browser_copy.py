"""The copy of a record that the browser keeps. docs/data.md gives the format and the exchange."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime

from django.db.models import Sum

from games.catalog import GAMES
from games.engines.errors import MalformedError
from games.models import Player, Round, unpack
from games.record import codes
from games.record.claims import Claim, HistoryError, check_size

VERSION = 1

_LINE = re.compile(r"([a-z]+),([0-9-]+),([0-9a-f]{1,64}),([0-9]{1,11}),([0-9]{0,11}),(c?)(t?)")


def owner_tag(player: Player | None) -> str:
    """Tells one record from another on a page, without giving the code away."""
    return player.digest[:16] if player else ""


def fingerprint(player: Player | None) -> int:
    """The browser works out the same sum over its lines, and stays silent if the two agree."""
    return (player.rounds.aggregate(sum=Sum("checksum"))["sum"] or 0) if player else 0


def lines_of(player: Player) -> list[str]:
    return [each.line for each in player.dated_rounds()]


def write(player: Player) -> dict[str, object]:
    return {
        "version": VERSION,
        "code": player.code,
        "owner": owner_tag(player),
        "rounds": lines_of(player),
    }


@dataclass(frozen=True, slots=True)
class Copy:
    code: str
    lines: list[str]

    def rounds(self, now: datetime, *, known: Collection[str]) -> tuple[list[Round], list[str]]:
        """Its rounds, replayed, and the reason for each one refused.

        Nobody can mend a browser's copy as they could a file, so one bad line does not bar the
        rest. Lines that the server already holds to the letter are passed over.
        """
        rounds, refusals = [], []
        for line in self.lines:
            try:
                if line not in known:
                    rounds.append(_claim(line).verify(now))
            except HistoryError as error:
                refusals.append(str(error))
        return rounds, refusals


def read(data: bytes) -> Copy | None:
    """What a browser sent. None where it has no copy."""
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise HistoryError("It is not JSON.") from error
    match document:
        case None:
            return None
        case {"version": 1, "code": str(code), "rounds": list(lines)}:
            check_size(lines)
            try:
                return Copy(codes.parse(code), [str(line) for line in lines])
            except MalformedError as error:
                raise HistoryError(str(error)) from error
    raise HistoryError("It is not in a format that this site reads.")


def _claim(line: str) -> Claim:
    match = _LINE.fullmatch(line)
    if not match or match[1] not in GAMES:
        raise HistoryError(f"{line[:60]!r} is not a round.")
    game, day, moves, began, ended, counted, total_seen = match.groups()
    return Claim(
        game=game,
        day=day,
        moves=unpack(moves, GAMES[game]),
        began_at=datetime.fromtimestamp(int(began), UTC),
        ended_at=datetime.fromtimestamp(int(ended), UTC) if ended else None,
        counted=bool(counted),
        total_seen=bool(total_seen),
    )
