"""A broken page or link of the package's fails `manage.py check`, and so stops `serve`.

The owner's never does: `editions` logs those.
"""

from django.core.checks import Error

from guides import library, links


def check_pages(**options: object) -> list[Error]:
    errors, loaded = [], {}
    for file in library.files():
        try:
            loaded[file] = library.load(file)
        except library.BrokenPageError as error:
            errors.append(Error(f"This page is broken: {error}", obj=file, id="guides.E001"))

    pages = {page.slug: page for page in loaded.values()}
    return errors + [
        Error(complaint, obj=file, id="guides.E002")
        for file, page in loaded.items()
        for complaint in links.complaints(page, pages)
    ]
