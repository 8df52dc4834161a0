import argparse
from pathlib import Path

from babel.messages.pofile import write_po
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils.translation import to_locale

from guides import languages, library, owner_pages
from snugtable.translation import catalogues, extraction, po_files
from snugtable.translation.files import PACKAGE, catalogue_of


class Command(BaseCommand):
    help = "Starts or updates a language's catalogue, and lists what is left to translate."
    requires_system_checks = []

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("language", help="such as fr or pt-br")

    def handle(self, *, language: str, **options: object) -> str:
        typed, language = language, languages.code_of(language)
        if not language:
            raise CommandError(f"{typed!r} is not a language's code, such as fr or pt-br.")
        file = _file_for(language)
        catalogue = po_files.empty(language)
        try:
            catalogue = po_files.read(file, language) if file.exists() else catalogue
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
    pages = owner_pages.current().pages_in(language)
    return [
        f"{original.slug}.md: translate it, and give it `translated_from: {original.checksum}`."
        for original in library.pages().values()
        if pages[original.slug].language != language or pages[original.slug].is_outdated
    ]
