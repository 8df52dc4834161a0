"""Reads JSON that has been through an editor, a mail program or a chat app."""

import io
import json
import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from games.record.claims import HistoryError

_SPACES = [chr(code) for code in range(0x3001) if chr(code).isspace()]
_MARKS = str.maketrans(
    {space: " " if space.splitlines() == [space] else "\n" for space in _SPACES if space != "\r"}
    | {"\ufeff": "", "\u200b": ""}
    | dict.fromkeys("“”„‟″", '"')
)
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_FENCE = re.compile(r"^`{3}[a-z]*|`{3}$")
_LAST_COMMA = re.compile(r",(?= *+[\]}])")


class DamagedError(HistoryError):
    """It is not JSON, even when mended."""


def decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def parse(text: str) -> object:
    """Only for formats with no white space or punctuation in a value, which this would alter.

    Whatever has been done to the spacing (no-break spaces, wrapped lines, stray marks) is undone,
    as are curly quotes, a code fence and a comma at the end of a list.
    """
    text = text.translate(_MARKS).rstrip("\0\x1a")
    mended = io.StringIO()
    mended.writelines(_lines(text))
    if not (joined := _LAST_COMMA.sub(" ", mended.getvalue())):
        raise HistoryError("The file is empty.")
    try:
        return json.loads(joined, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise DamagedError(_damage(error, text)) from error
    except HistoryError:
        raise
    except (ValueError, RecursionError) as error:
        raise DamagedError("It holds a number too long, or lists too deep, to read.") from error


def _lines(text: str) -> Iterator[str]:
    return (_FENCE.sub("", found[1].strip()) for found in _LINE.finditer(text))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise HistoryError(
                f'It has "{key[:40]}" twice in one place. Join the two, or keep one.'
            )
        found[key] = value
    return found


def _damage(error: json.JSONDecodeError, text: str) -> str:
    ends = array("L", accumulate(map(len, _lines(text))))
    if error.pos >= ends[-1] or error.msg.startswith("Unterminated"):
        return f"The file is cut off at line {bisect_right(ends, ends[-1] - 1) + 1}."
    cause = {
        "Expecting value": "a value is missing or misspelt",
        "Expecting ',' delimiter": "a comma or a closing bracket is missing",
        "Expecting ':' delimiter": "a colon is missing",
        "Expecting property name enclosed in double quotes": "a name needs double quotes",
        "Extra data": "there is more after the history has ended",
    }.get(error.msg, "a character does not belong")
    near = error.doc[max(error.pos - 20, 0) : error.pos + 20]
    return (
        f"The file is damaged at line {bisect_right(ends, error.pos) + 1}, near {near!r}: {cause}."
    )
