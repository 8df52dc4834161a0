"""System checks for the package's guides. A broken page or link stops `serve`.

A fault in one of the owner's pages never does: `guides.reload` logs it instead.
"""

from django.core import checks

from games.catalog import GAMES
from guides import languages, library, links


def check_pages(**options: object) -> list[checks.CheckMessage]:
    errors: list[checks.CheckMessage] = []
    english: dict[str, library.Page] = {}
    for language in dict.fromkeys(["en", *languages.offered()]):
        loaded = {}
        for file in library.files(language):
            try:
                loaded[file] = library.load(file, language)
            except library.BrokenPageError as error:
                text = f"This page is broken: {error}"
                errors.append(checks.Error(text, obj=file, id="guides.E001"))
        pages = english | {page.slug: page for page in loaded.values()}
        english = english or pages
        errors += [
            checks.Error(complaint, obj=file, id="guides.E002")
            for file, page in loaded.items()
            for complaint in links.dead_links(page, pages)
        ]

    for slug in GAMES:
        if f"{slug}/rules" not in english:
            text = f"Every round links to its rules, but guides/pages/{slug}/rules.md is missing."
            errors.append(checks.Warning(text, obj=slug, id="guides.W001"))
    return errors
