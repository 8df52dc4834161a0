import argparse
import re
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils.translation import to_language, to_locale

from guides import library, reload
from snugtable.translation import catalogues, extraction
from snugtable.translation.files import LANGUAGE, PACKAGE, catalogue_of


class Command(BaseCommand):
    help = "Starts or updates a language's catalogue, and lists what is left to translate."
    requires_system_checks = []

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("language", type=to_language, help="such as fr or pt-br")

    def handle(self, *, language: str, **options: object) -> str:
        if not re.fullmatch(LANGUAGE, language):
            raise CommandError(f"{language!r} is not a language's code, such as fr or pt-br.")
        file = _file_for(language)
        catalogue = Catalog(
            to_locale(language), project="Snugtable", fuzzy=False, header_comment=""
        )
        try:
            catalogue = catalogues.read(file, language) if file.exists() else catalogue
        except Exception as error:
            raise CommandError(f"{file} is broken, and was left as it is: {error}") from error
        catalogue.update(extraction.english(with_owners=True))
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("wb") as opened:
            write_po(opened, catalogue, width=0, ignore_obsolete=True, include_lineno=False)

        left = sum(1 for each in catalogue if each.id and (each.fuzzy or catalogues.fault_in(each)))
        lines = [f"{file}: {left} of {len(catalogue)} sentences are left to translate."]
        return "\n".join(lines + _guides_left(language))


def _file_for(language: str) -> Path:
    """The catalogue to update: the owner's if there is an owner's folder, or else the package's."""
    folder = settings.SITE_DIR or PACKAGE
    new = folder / "locale" / to_locale(language) / "LC_MESSAGES" / "django.po"
    return catalogue_of(language, folder) or new


def _guides_left(language: str) -> list[str]:
    pages = reload.current().pages_in(language)
    return [
        f"{original.slug}.md: translate it, and give it `translated_from: {original.checksum}`."
        for original in library.pages().values()
        if pages[original.slug].language != language or pages[original.slug].is_outdated
    ]
