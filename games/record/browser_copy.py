"""The copy of a record that the browser keeps. docs/data.md gives the format and the exchange."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime

from django.db.models import Sum

from games.catalog import GAMES
from games.engines.errors import MalformedError
from games.models import Player, Round
from games.record import codes, players
from games.record.claims import (
    MAX_ROUNDS,
    Claim,
    HistoryError,
    check_repeats,
    check_shape,
    check_size,
)
from games.record.pacing import paced

VERSION = 2

_LINE = re.compile(
    r"([a-z]+),([0-9-]+),([0-9a-f]{0,64}),([0-9]{1,11}),([0-9]{0,11}),(c?)(t?)"
    r"(?:,([0-9a-z.]{1,300}))?"
)


def owner_tag(player: Player | None) -> str:
    """Tells one record from another on a page, without giving the code away."""
    return player.digest[: players.TAG_LENGTH] if player else ""


def fingerprint(player: Player | None) -> int:
    """The browser works out the same sum over its lines, and stays silent if the two agree."""
    return (player.rounds.aggregate(sum=Sum("checksum"))["sum"] or 0) if player else 0


def lines_of(player: Player) -> list[str]:
    return [each.line for each in paced(player.dated_rounds().iterator(chunk_size=100))]


def write(player: Player, refused: Collection[str] = ()) -> dict[str, object]:
    """Refused lines stay in it, to be tried again: the fault may be this server's clock."""
    copy: dict[str, object] = {"version": VERSION, "code": player.code, "owner": owner_tag(player)}
    return copy | {"rounds": lines_of(player)} | ({"refused": [*refused]} if refused else {})


@dataclass(frozen=True, slots=True)
class Copy:
    code: str
    lines: list[str]
    refused_before: list[str]

    def rounds(
        self, now: datetime, *, known: Collection[str]
    ) -> tuple[list[Round], dict[str, str]]:
        """Its rounds, replayed, and each refused line with the reason.

        Nobody can mend a browser's copy as they could a file, so one bad line does not bar the
        rest. Lines that the server already holds to the letter are passed over.
        """
        rounds, refused = [], {}
        for line in paced(self.lines + self.refused_before):
            try:
                if line not in known:
                    rounds.append(_claim(line).verify(now))
            except HistoryError as error:
                refused[line] = str(error)
        return rounds, refused


def read(data: bytes) -> Copy | None:
    """What a browser sent. None where it has no copy."""
    check_shape(data, {b"{": 100, b"[": 100, b",": 8 * MAX_ROUNDS})
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise HistoryError("It is not JSON.") from error
    if document is None:
        return None
    match {"refused": []} | document if isinstance(document, dict) else document:
        case {"version": 1 | 2, "code": str(code), "rounds": list(lines), "refused": list(refused)}:
            check_size(every := lines + refused)
            check_repeats(",".join(str(line).split(",")[:2]) for line in every)
            try:
                return Copy(codes.parse(code), [*map(str, lines)], [*map(str, refused)])
            except MalformedError as error:
                raise HistoryError(str(error)) from error
    raise HistoryError("It is not in a format that this site reads.")


def _claim(line: str) -> Claim:
    match = _LINE.fullmatch(line)
    if not match or match[1] not in GAMES:
        raise HistoryError(f"{line[:60]!r} is not a round.")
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
