"""The history file that a player exports and imports. docs/data.md gives the format."""

import io
import json
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any, TypeVar

from django.conf import settings

from games.days import format_instant
from games.i18n import gettext, gettext_noop
from games.models import Round
from games.record.claims import (
    MAX_ROUNDS,
    TO_ASCII,
    Claim,
    HistoryError,
    check_repeats,
    check_shape,
    check_size,
)
from games.values import Move

FORMAT = "snugtable-history"
VERSION = 2

_MARKS_PER_ROUND = {b"{": 2, b"[": 8, b",": 30, b'"': 32, b"\n": 40}
_MOST_MARKS = {mark: count * MAX_ROUNDS for mark, count in _MARKS_PER_ROUND.items()}
_ODD_CHARACTERS = (
    {"\ufffd": b"?", "\r": b"\n", "\ufeff": b"", "\u200b": b""}
    | dict.fromkeys("\xa0\u202f\u3000", b" ")
    | dict.fromkeys("“”„‟″", b'"')
)
_CLUTTER = re.compile(r"\A```[a-z]*|```\Z|,(?= *+[\]}])")
"""A code fence, and trailing commas."""
_KEYS = ("game", "date", "moves", "began", "ended", "counted", "total_seen")

T = TypeVar("T")

_WRONG_KIND = {
    int: gettext_noop('"{name}" is missing, or is not a whole number.'),
    str: gettext_noop('"{name}" is missing, or is not text.'),
    list: gettext_noop('"{name}" is missing, or is not a list.'),
    bool: gettext_noop('"{name}" is missing, or is not true or false.'),
}


def write(rounds: Iterable[Round]) -> str:
    """Formats rounds as a history file, one to a line, so that people and diffs can read it."""
    lines = ",\n".join(f"  {json.dumps(_entry(each))}" for each in rounds)
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "rounds": [\n{lines}\n]}}\n'


def _entry(round_: Round) -> dict[str, object]:
    return {
        "game": round_.game,
        "date": round_.key,
        "moves": [move[0] if len(move) == 1 else move for move in round_.played],
        "began": format_instant(round_.began_at),
        "ended": round_.ended_at and format_instant(round_.ended_at),
        "counted": round_.counted,
        "total_seen": round_.total_seen,
    } | round_.rules.extras_as_json(round_.as_played)


def read(data: bytes, now: datetime) -> list[Round]:
    """Every round in the file, replayed. Raises HistoryError at the first thing wrong."""
    return replayed(claims_in(data), now)


def replayed(claims: list[Claim], now: datetime, known: Collection[str] = ()) -> list[Round]:
    """Replays the claims into rounds, except those whose lines are already `known`."""
    rounds = []
    for number, claim in enumerate(claims, start=1):
        if claim.line not in known:
            with _naming_round(number):
                rounds.append(claim.verify(now))
    return rounds


@contextmanager
def _naming_round(number: int) -> Iterator[None]:
    try:
        yield
    except HistoryError as error:
        raise HistoryError(
            gettext("Round {number}: {cause}").format(number=number, cause=error)
        ) from error


def claims_in(data: bytes) -> list[Claim]:
    document = _parse(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise HistoryError(
            gettext("It is not a {site} history file.").format(site=settings.SITE_NAME)
        )
    if not 1 <= (version := _field(document, "version", int)) <= VERSION:
        raise HistoryError(
            gettext(
                "It is in version {version} of the format, and this site reads up to {latest}."
            ).format(version=version, latest=VERSION)
        )
    entries = _field(document, "rounds", list)
    check_size(entries)

    claims = []
    for number, entry in enumerate(entries, start=1):
        with _naming_round(number):
            claims.append(_claim(entry))
    check_repeats(f"{claim.game} {claim.day}" for claim in claims)
    return claims


def _parse(data: bytes) -> object:
    check_shape(data, _MOST_MARKS)
    text = _mended(data)
    # Again, now that quotes are plain. Keys cost the most where no rounds hold them.
    most_quotes = min(_MOST_MARKS[b'"'], _MARKS_PER_ROUND[b'"'] * (text.count(b"{") + 5000))
    check_shape(text, _MOST_MARKS | {b'"': most_quotes})
    if not text:
        raise HistoryError(gettext("The file is empty."))
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except HistoryError:
        raise
    except (ValueError, RecursionError) as error:
        raise HistoryError(_damage_in(text, error)) from error


def _mended(data: bytes) -> bytes:
    """Undoes what editors and chat apps do. That is safe, as a history's values are ASCII."""
    text = data.decode(json.detect_encoding(data), "replace").encode()
    for odd, plain in _ODD_CHARACTERS.items():
        text = text.replace(odd.encode(), plain)
    with io.BytesIO() as unwrapped:  # `join` would take many times the memory.
        unwrapped.writelines(map(bytes.strip, io.BytesIO(text)))
        text = unwrapped.getvalue().translate(TO_ASCII)
    return _CLUTTER.sub("", text.decode(), count=4 * MAX_ROUNDS).encode()


def _damage_in(text: bytes, error: Exception) -> str:
    if FORMAT.encode() not in text or not isinstance(error, json.JSONDecodeError):
        refusal = gettext("It is not a {site} history file: it is not JSON.")
        return refusal.format(site=settings.SITE_NAME)
    if text.count(b"{") > text.count(b"}"):
        return gettext("The file is cut off or damaged.")
    near = repr(error.doc[max(error.pos - 40, 0) : error.pos + 20])
    return gettext("The file is damaged near {near}: {cause}.").format(near=near, cause=error.msg)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and "?" not in key:  # Two keys in another script may both read as "??".
            refusal = gettext("It has {key} twice in one place. Join the two, or keep one.")
            raise HistoryError(refusal.format(key=json.dumps(key[:40])))
        found[key] = value
    return found


def _claim(entry: object) -> Claim:
    if not isinstance(entry, dict):
        raise HistoryError(gettext("It is not a JSON object."))
    return Claim(
        game=_field(entry, "game", str),
        day=_field(entry, "date", str),
        moves=[_move(each) for each in _field(entry, "moves", list)],
        began_at=_instant(entry, "began"),
        ended_at=None if entry.get("ended") is None else _instant(entry, "ended"),
        counted=_field(entry, "counted", bool),
        total_seen=_field(entry, "total_seen", bool),
        extras={key: value for key, value in entry.items() if key not in _KEYS},
    )


def _field(entry: dict[str, Any], name: str, kind: type[T]) -> T:
    value = entry.get(name)
    if type(value) is not kind:  # `isinstance` would take `true` for an int.
        raise HistoryError(gettext(_WRONG_KIND[kind]).format(name=name))
    return value


def _move(value: object) -> Move:
    cells: list[Any] = value if isinstance(value, list) else [value]
    if any(type(cell) is not int for cell in cells):
        raise HistoryError(
            gettext('"moves" holds something that is not a square or a list of tiles.')
        )
    return tuple(cells)


def _instant(entry: dict[str, Any], name: str) -> datetime:
    text = _field(entry, name, str)
    try:
        instant = datetime.fromisoformat(text)
        if instant.tzinfo and 2000 <= instant.year <= 9000:
            return instant.astimezone(UTC)
    except ValueError:
        pass
    raise HistoryError(
        gettext('"{name}" is not a time of the form 2026-03-14T09:30:00Z.').format(name=name)
    )
