"""Collects every sentence that is marked for translation, in Python, templates and scripts."""

import io
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import django
from babel.messages import Catalog
from babel.messages.extract import extract
from django.conf import settings
from django.utils.translation import templatize

from snugtable.translation.catalogues import SCRIPT, forms_of
from snugtable.translation.files import PACKAGE, catalogues_in
from snugtable.translation.po_files import empty, read

_DJANGOS = Path(django.__file__).parent / "conf/locale/en/LC_MESSAGES/django.po"
_MOST_NAMED = 20
_KEYWORDS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop"), (1,)),
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
}


def english(*, with_owners: bool = False) -> Catalog:
    """A catalogue of the English sentences, each with the files that use it."""
    catalogue = empty("en")
    for name, file in _sources(with_owners):
        is_script, text = file.suffix == ".js", file.read_text("utf-8")
        source = io.BytesIO((_as_python(text) if file.suffix == ".html" else text).encode())
        method = "javascript" if is_script else "python"
        for _, words, comments, context in extract(method, source, _KEYWORDS, ["Translators:"]):
            context = SCRIPT if is_script else context
            notes = [*comments, *_notes_on(words, context)]
            message = catalogue.add(words, None, [(name, 0)], (), notes, context=context)
            if "%(" not in forms_of(words)[-1]:  # Babel takes the "% o" of "% of" for a slot.
                message.flags.discard("python-format")
    return catalogue


def _notes_on(words: str | tuple[str, ...], context: str | None) -> list[str]:
    """What a translator cannot tell from the English alone."""
    if context == "date format":
        return [
            "A pattern for a date. j is the day, M or F the short or long month, "
            "D or l the short or long weekday, and Y the year. Other letters need a backslash."
        ]
    if isinstance(words, tuple):
        return ["A plural: any of its forms may leave out the number."]
    return []


@cache
def unmatched() -> list[tuple[Path, str]]:
    """Names the translations in the owner's catalogues whose English the site does not have."""
    files = {file: code for file, code in catalogues_in(settings.SITE_DIR).items() if code}
    known = [english(with_owners=True), read(_DJANGOS, "en")] if files else []
    found = []
    for file, language in files.items():
        try:
            translated = [
                each for each in read(file, language) if each.id and any(forms_of(each.string))
            ]
        except Exception:
            continue
        found += [
            (file, f"The translation at line {each.lineno} matches no sentence: {each.id!r}")
            for each in translated
            if not any(other.get(forms_of(each.id)[0], each.context) for other in known)
        ][:_MOST_NAMED]
    return found


def _as_python(template: str) -> str:
    """Django turns a template into gettext calls and filler, whose indentation is not Python's."""
    return "\n".join(map(str.strip, templatize(template).splitlines()))


def _sources(with_owners: bool) -> Iterator[tuple[str, Path]]:
    folders = {
        name: PACKAGE.parent / name for name in ("games", "guides", "snugtable", "templates")
    }
    if with_owners and settings.SITE_DIR:
        folders["yours"] = settings.SITE_DIR
    for name, folder in folders.items():
        for file in sorted(folder.rglob("[!.]*")):
            if file.suffix in (".py", ".html", ".js"):
                yield f"{name}/{file.relative_to(folder).as_posix()}", file
