"""Compiles each language's catalogues for Django, with the owner's laid over the package's.

A faulty translation is left out and reported, so that it cannot break a page.
"""

import io
import logging
import os
import re
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils.translation import to_locale

from snugtable.translation.files import catalogue_files

logger = logging.getLogger(__name__)

SCRIPT = "script"
"""The context of the sentences that scripts write."""
UNDATED = datetime(2026, 1, 1, tzinfo=UTC)
"""A fixed date for a catalogue's header, so that its file changes only when its words do."""

script_words: dict[str, dict[str, str]] = {}
"""For each language, the translations of the scripts' sentences."""
faults: list[tuple[Path, str]] = []
"""What was left out as this site started."""

# A stray brace or percent sign is matched too, since it would make formatting raise.
_SLOT = re.compile(r"\{\w+\}|%\(\w+\)s|[{}]")
_TEMPLATE_SLOT = re.compile(r"%\(\w+\)s|%%|%")
_TAG = re.compile(r"<[^>]*>?")


def compile_all() -> None:
    files = catalogue_files(settings.SITE_DIR)
    for file in files.get("", []):
        _report(file, "This catalogue is left out: name it for its language, as in locale/fr.po")
    for language, _ in settings.LANGUAGES:
        catalogue = _merged(language, files.get(language, []))
        script_words[language] = {
            str(each.id): str(each.string) for each in catalogue if each.context == SCRIPT
        }
        _save(catalogue, Path(settings.LOCALE_PATHS[0], to_locale(language), "LC_MESSAGES"))


def read(file: Path, language: str) -> Catalog:
    text = io.StringIO(file.read_text("utf-8-sig"))
    return read_po(text, locale=to_locale(language), abort_invalid=True)


def fault_in(message: Message) -> str:
    """Why a translation cannot be used, or nothing."""
    english, forms = forms_of(message.id), forms_of(message.string)
    if not all(forms):
        return "it is not translated in full"
    for pattern in (_TEMPLATE_SLOT if "%(" in english[-1] else _SLOT), _TAG:
        wanted = [set(pattern.findall(each)) for each in english]
        if any(set(pattern.findall(each)) not in wanted for each in forms):
            return f"it must have the same slots and tags: {' '.join(sorted(wanted[-1])) or 'none'}"
    return ""


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's one form, or its singular and plurals."""
    return [text] if isinstance(text, str) else [*(text or [""])]


def _merged(language: str, files: list[Path]) -> Catalog:
    merged = Catalog(locale=to_locale(language), fuzzy=False, creation_date=UNDATED)
    for file in files:
        try:
            catalogue = read(file, language)
        except Exception as error:  # Whatever a file holds, it must cost only its own words.
            cause = "save it as UTF-8" if isinstance(error, UnicodeError) else error
            _report(file, f"This catalogue is broken: {cause}")
            continue
        for message in catalogue:
            if not message.id or message.fuzzy or not any(forms_of(message.string)):
                continue
            if fault := fault_in(message):
                _report(file, f"The translation at line {message.lineno} is left out: {fault}")
            else:
                merged.delete(forms_of(message.id)[0], message.context)
                merged[message.id] = message
    return merged


def _report(file: Path, fault: str) -> None:
    faults.append((file, fault))
    logger.error("%s: %s", file, fault)


def _save(catalogue: Catalog, folder: Path) -> None:
    """Writes the .mo file if it has changed, in one step, as another process may be reading it."""
    compiled, file = io.BytesIO(), folder / "django.mo"
    write_mo(compiled, catalogue)
    if not file.exists() or file.read_bytes() != compiled.getvalue():
        folder.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(compiled.getvalue())
        draft.replace(file)
