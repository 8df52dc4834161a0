"""Compiles each language's catalogues for Django, with the owner's laid over the package's.

A faulty translation is left out and reported, so that it cannot break a page.
"""

import io
import logging
import os
import re
from gettext import GNUTranslations
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from django.conf import settings
from django.utils.translation import to_locale

from snugtable.translation.files import PACKAGE, catalogue_of, catalogues_in
from snugtable.translation.po_files import empty, read

logger = logging.getLogger(__name__)

SCRIPT = "script"
"""The context of the sentences that scripts write."""

script_words: dict[str, dict[str, str]] = {}
"""For each language, the translations of the scripts' sentences."""
faults: list[tuple[Path, str]] = []
"""What was left out as this site started."""

# A stray brace or percent sign is matched too, since it would make formatting raise.
_SLOT = re.compile(r"\{\w+\}|%\(\w+\)s|[{}]")
_TEMPLATE_SLOT = re.compile(r"%\(\w+\)s|%%|%")
_TAG = re.compile(r"<[^>]*>?")


def compile_all() -> None:
    for file, language in catalogues_in(settings.SITE_DIR).items():
        if not language:
            _report(file, "This catalogue is left out: name it for its language, as in fr.po")
        elif file != (first := catalogue_of(language, settings.SITE_DIR)):
            _report(file, f"This catalogue is left out: its language already has {first}")

    owners, packages = map(Path, settings.LOCALE_PATHS)
    for language, _ in settings.LANGUAGES:
        script_words[language] = {}
        for source, target in (PACKAGE, packages), (settings.SITE_DIR, owners):
            compiled = _compiled(catalogue_of(language, source), language)
            _save(compiled, target / to_locale(language) / "LC_MESSAGES/django.mo")


def fault_in(message: Message) -> str:
    """Why a translation cannot be used, or nothing. A plural's form may leave out its slots."""
    english, forms = forms_of(message.id), forms_of(message.string)
    if not all(forms):
        return "it is not translated in full"
    for pattern in (_TEMPLATE_SLOT if "%(" in english[-1] else _SLOT), _TAG:
        wanted = set(pattern.findall(" ".join(english)))
        needed = set() if message.pluralizable and pattern is not _TAG else wanted
        if not all(needed <= set(pattern.findall(each)) <= wanted for each in forms):
            return f"it must have the same slots and tags: {' '.join(sorted(wanted)) or 'none'}"
    return ""


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's one form, or its singular and plurals."""
    return [text] if isinstance(text, str) else [*(text or [""])]


def _compiled(file: Path | None, language: str) -> bytes:
    """A catalogue's sound translations, as a .mo file. It has none if it is missing or broken."""
    if not file:
        return _as_mo(empty(language))
    try:
        catalogue = read(file, language)
        for message in [each for each in catalogue if each.id and not _is_usable(each, file)]:
            catalogue.delete(forms_of(message.id)[0], message.context)
        compiled = _as_mo(catalogue)
        GNUTranslations(io.BytesIO(compiled))  # Raises if the header's plural rule is wrong.
    except Exception as error:  # Whatever a file holds, it must cost only its own words.
        cause = "save it as UTF-8" if isinstance(error, UnicodeError) else error
        _report(file, f"This catalogue is broken: {cause}")
        return _compiled(None, language)
    script_words[language] |= {
        str(each.id): str(each.string) for each in catalogue if each.context == SCRIPT
    }
    return compiled


def _is_usable(message: Message, file: Path) -> bool:
    if message.fuzzy or not any(forms_of(message.string)):
        return False
    if fault := fault_in(message):
        _report(file, f"The translation at line {message.lineno} is left out: {fault}")
    return not fault


def _as_mo(catalogue: Catalog) -> bytes:
    catalogue.charset = "utf-8"
    write_mo(compiled := io.BytesIO(), catalogue)
    return compiled.getvalue()


def _report(file: Path, fault: str) -> None:
    faults.append((file, fault))
    logger.error("%s: %s", file, fault)


def _save(compiled: bytes, file: Path) -> None:
    """Writes a file if it has changed, in one step, as another process may be reading it."""
    if not file.exists() or file.read_bytes() != compiled:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(compiled)
        draft.replace(file)
