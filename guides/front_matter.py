"""Reads a page's front matter, as people and other tools write it.

Plain YAML would read `title: No` as False, and drop everything after ` #`. Each key is therefore
read by itself, and text is taken as it was typed unless it is in quotes.
"""

import json
import re
import textwrap
import tomllib
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

import yaml

from guides import placeholders

KEYS = {
    "title": str,
    "description": str,
    "order": int,
    "related": list,
    "faq": bool,
    "footer": bool,
    "translated_from": str,
}

# A key, and its value with any further lines that are indented, comments or part of a list.
_ENTRY = re.compile(r"^([^\s#-].*(?:\n(?:[ \t#\]}-].*)?$)*)", re.MULTILINE)
_YES_OR_NO = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_HIDING = ("draft", "entwurf", "borrador", "wip", "hidden", "private", "unlisted", "unpublished")
_PLAINLY_A_DRAFT = {
    ("draft", "true"),
    ("draft", "yes"),
    ("published", "false"),
    ("status", "draft"),
}
_SHOWING = ("published", "publish", "public", "visible")


class DraftError(ValueError):
    """The front matter may mean that the page is not to be shown."""


class PlainDraftError(DraftError):
    """The front matter plainly says so, which is no fault."""


def take_toml(source: str) -> tuple[str, str]:
    """Blanks any front matter between `+++` lines. Returns the page, and that as `key: value`."""
    if not (block := re.match(r"\+\+\+ *$(.*?)^\+\+\+ *$", source, re.DOTALL | re.MULTILINE)):
        return source, ""
    try:
        entries = tomllib.loads(block[1]).items()
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"front matter cannot be read: {error}") from error
    lines = (f"{key}: {json.dumps(value, default=str)}" for key, value in entries)
    return "\n" * block[0].count("\n") + source[block.end() :], "\n".join(lines)


def read(text: str) -> tuple[dict[str, Any], list[str]]:
    """Returns the values of the known keys, and a list of the unknown keys. Raises ValueError."""
    text, values, unknown = textwrap.dedent(text), {}, []
    for key, typed in re.findall(r"^[ \t\"']*([\w-]+)[ \"']*:(.*)", text.lower(), re.MULTILINE):
        value = str(_yaml(typed))
        if (key, value) in _PLAINLY_A_DRAFT:
            raise PlainDraftError
        if key not in KEYS and _may_mark_draft(key, value):
            raise DraftError(
                f"`{key}` in its front matter may mean that it is not ready to be shown. "
                "Write `draft: true`, or remove the key"
            )
    for entry in _ENTRY.finditer(text):
        name, colon, typed = entry[1].partition(":")
        if not colon:
            line = text.count("\n", 0, entry.start()) + 2  # After the opening `---`.
            raise ValueError(f"front matter cannot be read near line {line}: write `key: value`")
        key = name.strip(" \"'").lower()
        typed = re.sub(r"\n#.*", "", typed)
        if key not in KEYS:
            unknown.append(key)
        elif typed.strip() not in ("", "null", "~"):
            values[key] = _text(typed.strip()) if KEYS[key] is str else _value(key, typed)
    return values, unknown


def _may_mark_draft(key: str, value: str) -> bool:
    """Whether another tool's key may mean that the page is not ready. In doubt, it does."""
    if key in _SHOWING:
        return not _YES_OR_NO.get(value, value[:1].isdigit())  # It may be a date.
    is_typo = key[0] in "dr" and get_close_matches(key, ["draft"], cutoff=0.8)
    if key in _HIDING or "draft" in key or is_typo:
        return _YES_OR_NO.get(value, True)
    return value in _HIDING


def misspellings(unknown: list[str]) -> list[str]:
    """A sentence for each unknown key that is nearly a known one."""
    return [
        f"Its front matter has the key {key!r}, which is ignored. Did you mean {meant!r}?"
        for key in unknown
        for meant in get_close_matches(key, KEYS, n=1, cutoff=0.8)
    ]


def _yaml(typed: str) -> object:
    """Parses a value as YAML, with every scalar as text. Returns None if it is not YAML."""
    with suppress(yaml.YAMLError):
        return yaml.load(f"key: {typed}", yaml.BaseLoader)["key"]
    return None


def _text(typed: str) -> str:
    quoted = _yaml(typed) if re.match(r"[\"']|[|>][+-]?\s*\n", typed) else None
    text = " ".join((quoted if isinstance(quoted, str) else typed).split())
    # JSON writes an emoji as two escapes, which YAML leaves as two halves.
    return placeholders.fill(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _value(key: str, typed: str) -> object:
    value = _yaml(typed)
    if KEYS[key] is bool and str(value).lower() in _YES_OR_NO:
        return _YES_OR_NO[str(value).lower()]
    if KEYS[key] is int and re.fullmatch(r"-?[0-9]+", str(value)):
        return int(str(value))
    if KEYS[key] is list and isinstance(value, list | str):
        return value if isinstance(value, list) else value.replace(",", " ").split()
    example = {bool: "true", int: "10", list: "[nine/rules]"}[KEYS[key]]
    raise ValueError(f"{key} cannot be {typed.strip()!r}: write it as in `{key}: {example}`")
