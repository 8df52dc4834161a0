"""Reads a .po file into one of Babel's catalogues, with the Translate Toolkit.

Babel's own reader refuses files that `msgfmt` takes, and misreads a string that is not closed.
"""

import re
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path

from babel.messages import Catalog
from django.utils.translation import to_locale
from translate.storage import pypo

_UNDATED = datetime(2026, 1, 1, tzinfo=UTC)
"""A fixed date for a catalogue's header, so that its file changes only when its words do."""
_CREDITS = ("Last-Translator", "Language-Team")
_STRING = re.compile(r'"([^"\\]|\\["\\nrt])*"')


def empty(language: str) -> Catalog:
    locale = to_locale(language)
    return Catalog(
        locale, header_comment="", project="Snugtable", creation_date=_UNDATED, fuzzy=False
    )


def read(file: Path, language: str) -> Catalog:
    """Raises an error that names the line, if the file is broken."""
    lines = map(str.strip, file.read_text("utf-8-sig").split("\n"))  # It takes no indentation.
    parsed, catalogue = pypo.pofile("\n".join(lines).encode()), empty(language)
    _take_header(parsed, catalogue)
    for entry in parsed.units:
        if entry.source and not entry.isobsolete():
            _take_entry(entry, catalogue)
    return catalogue


def _take_header(parsed: pypo.pofile, catalogue: Catalog) -> None:
    notes = parsed.header().getnotes("translator") if parsed.header() else ""
    catalogue.header_comment = "\n".join(f"# {line}" for line in notes.splitlines())
    fields = {name: text for name, text in parsed.parseheader().items() if name in _CREDITS}
    # With no rule, two forms are read as gettext reads them, and any others by the language's rule.
    count, rule = parsed.getheaderplural()
    if count and rule:
        fields["Plural-Forms"] = f"nplurals={count}; plural={rule};"
    elif any(each.hasplural() and len(each.msgstr) == 2 for each in parsed.units):
        fields["Plural-Forms"] = "nplurals=2; plural=(n != 1);"
    catalogue.mime_headers = [*fields.items()]


def _take_entry(entry: pypo.pounit, catalogue: Catalog) -> None:
    english, text, line = entry.source, entry.target, entry.line_number
    context = entry.getcontext() or None
    typed = entry.msgstr.values() if isinstance(entry.msgstr, dict) else [entry.msgstr]
    for string in chain(entry.msgid, entry.msgid_plural, *typed):
        if not _STRING.fullmatch(string):
            raise ValueError(f"the entry at line {line} has a stray quote or backslash: {string}")
    if catalogue.get(str(english), context):
        raise ValueError(f"the entry at line {line} repeats an earlier one")
    if entry.hasplural():
        forms = dict(enumerate(map(str, getattr(text, "strings", [text]))))
        english = tuple(map(str, english.strings))
        text = tuple(forms.get(index, "") for index in range(catalogue.num_plurals))
    catalogue.add(
        english,
        text if entry.hasplural() else str(text),
        flags=["fuzzy"] if entry.isfuzzy() else [],
        user_comments=entry.getnotes("translator").splitlines(),
        lineno=line,
        context=context,
    )
