"""Where the catalogues are. The settings import this, so it must not need them."""

import re
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
LANGUAGE = r"[a-z]{2,3}(-[a-z]{2,4})?"
"""The form of a language's code, such as `fr` or `pt-br`."""


def catalogues_in(folder: Path | None) -> dict[Path, str]:
    """The .po files of the package's or the owner's folder, each with its language, if it has one.

    A file is `locale/fr.po`, or anywhere under `locale/fr/`.
    """
    if not folder:
        return {}
    found = {}
    for file in sorted(folder.glob("locale/**/[!.]*.po")):
        name = file.relative_to(folder).parts[1].removesuffix(".po").lower().replace("_", "-")
        found[file] = name if re.fullmatch(LANGUAGE, name) else ""
    return found


def catalogue_of(language: str, folder: Path | None) -> Path | None:
    return next((file for file, own in catalogues_in(folder).items() if own == language), None)


def languages_with_catalogues(site_dir: Path | None) -> set[str]:
    return {*catalogues_in(PACKAGE).values(), *catalogues_in(site_dir).values()} - {""}
