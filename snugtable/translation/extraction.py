"""Collects every sentence that is marked for translation, in Python, templates and scripts."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from django.conf import settings
from django.utils.translation import templatize

from snugtable.translation.catalogues import SCRIPT, UNDATED, forms_of
from snugtable.translation.files import PACKAGE

_KEYWORDS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop"), (1,)),
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
}


def english(*, with_owners: bool = False) -> Catalog:
    """A catalogue of the English sentences, each with the files that use it."""
    catalogue = Catalog(project="Snugtable", creation_date=UNDATED, fuzzy=False)
    for name, file in _sources(with_owners):
        is_script, text = file.suffix == ".js", file.read_text("utf-8")
        source = io.BytesIO((_as_python(text) if file.suffix == ".html" else text).encode())
        method = "javascript" if is_script else "python"
        for _, words, comments, context in extract(method, source, _KEYWORDS, ["Translators:"]):
            context = SCRIPT if is_script else context
            message = catalogue.add(words, None, [(name, 0)], (), comments, context=context)
            if "%(" not in forms_of(words)[-1]:  # Babel takes the "% o" of "% of" for a slot.
                message.flags.discard("python-format")
    return catalogue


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
