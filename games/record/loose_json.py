"""Reads JSON that has been through an editor, a mail program or a chat app.

It undoes wrapped lines, curly quotes, odd spaces, a code fence and trailing commas. That is safe
only for a format like the history file, whose values are ASCII words and numbers.
"""

import io
import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from games.i18n import gettext
from games.record.claims import MAX_ROUNDS, HistoryError

_SPACES = [chr(code) for code in range(0x3001) if chr(code).isspace()]
_REPLACEMENTS = (
    {"\r\n": "\n", "\ufeff": "", "\u200b": "", "\udca0": " "}
    | {space: " " if space.splitlines() == [space] else "\n" for space in _SPACES}
    | dict.fromkeys("“”„‟″\udc84\udc93\udc94", '"')
)
"""The `\\udc..` escapes are what `decode` makes of Windows-1252's hard space and curly quotes."""
_ODD_ASCII = re.compile(r"[\t\v\f\r\x1c-\x1f]")
_CHUNK = re.compile(r"(?s).{1,65536}\n?")
_CLUTTER = re.compile(r"\A```[a-z]*|,(?= *+[\]}])")


class DamagedError(HistoryError):
    """The text is not JSON, even after it has been mended."""


def decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError as error:
        raise HistoryError(gettext("The file is cut off or damaged.")) from error


def to_ascii(text: str) -> str:
    """Makes spaces, line ends and quotes plain, and any other character outside ASCII a `?`.

    It works in chunks, because one emoji makes Python store every character in four bytes.
    """
    if text.isascii() and not _ODD_ASCII.search(text):
        return text

    def plain(chunk: str) -> str:
        for old, new in _REPLACEMENTS.items():  # Many times faster than `translate`.
            chunk = chunk.replace(old, new)
        return chunk.encode("ascii", "replace").decode()

    return "".join(plain(chunk[0]) for chunk in _CHUNK.finditer(text))


def parse(text: str) -> object:
    """Mends the text and parses it. Raises `HistoryError`."""
    text = to_ascii(text).rstrip("\0\x1a")
    if not (mended := _mended(text)) or mended.isspace():
        raise HistoryError(gettext("The file is empty."))
    try:
        return json.loads(mended, object_pairs_hook=_without_repeats)
    except HistoryError:
        raise
    except json.JSONDecodeError as error:
        raise DamagedError(_describe(error, text)) from error
    except (ValueError, RecursionError) as error:
        raise DamagedError(
            gettext("It holds a number too long, or lists too deep, to read.")
        ) from error


def _lines(text: str) -> Iterator[bytes]:
    return map(bytes.strip, io.BytesIO(text.encode()))  # A list would take many times the memory.


def _mended(text: str) -> str:
    """The text on one line, with spaces in place of any code fence and trailing commas."""
    with io.BytesIO() as buffer:
        buffer.writelines(_lines(text))
        joined = buffer.getvalue().decode().removesuffix("```")
    return _CLUTTER.sub(lambda found: " " * len(found[0]), joined, count=4 * MAX_ROUNDS)


def _describe(error: json.JSONDecodeError, text: str) -> str:
    """JSON's own message, with its position traced back to a line of the file."""
    is_cut_off = error.pos in (len(error.doc), error.doc.rfind('"'))  # Perhaps within a string.
    position = len(error.doc) - 1 if is_cut_off else error.pos
    line = 1 + sum(map(position.__ge__, accumulate(map(len, _lines(text)))))
    if is_cut_off:
        return gettext("The file is cut off at line {line}.").format(line=line)
    near = error.doc[max(error.pos - 20, 0) : error.pos + 20]
    message = gettext("The file is damaged at line {line}, near {near}: {cause}.")
    return message.format(line=line, near=repr(near), cause=error.msg)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and "?" not in key:  # Two keys in another script may both read as "???".
            day = found.get("date")
            refusal = (
                gettext("It has {key} twice in the round of {date}. Join the two, or keep one.")
                if isinstance(day, str)
                else gettext("It has {key} twice in one place. Join the two, or keep one.")
            )
            raise HistoryError(refusal.format(key=json.dumps(key[:40]), date=repr(str(day)[:40])))
        found[key] = value
    return found
