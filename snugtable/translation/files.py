"""Where the catalogues are. The settings import this, so it must not need them."""

import re
from pathlib import Path

from guides.languages import code_of

PACKAGE = Path(__file__).resolve().parents[1]
_LOCALE = re.compile(r"[a-z]{2,3}([-_]([a-z]{2}|[a-z]{4}|\d{3}))*(\.utf-?8)?(@[a-z]+)?", re.I)


def catalogues_in(folder: Path | None) -> dict[Path, str]:
    """The .po files of the package's or the owner's folder, each with its language, if it has one.

    A file is `locale/fr.po`, or anywhere under `locale/fr/`.
    """
    if not folder:
        return {}
    files = folder.glob("locale/**/[!.]*.po")
    names = {file: file.relative_to(folder).parts[1].removesuffix(".po") for file in files}
    return {
        file: code_of(names[file]) if _LOCALE.fullmatch(names[file]) else ""
        for file in sorted(names, key=lambda file: (len(names[file]), file))  # `fr` before `fr_CA`.
    }


def catalogue_of(language: str, folder: Path | None) -> Path | None:
    return next((file for file, own in catalogues_in(folder).items() if own == language), None)


def languages_with_catalogues(site_dir: Path | None) -> set[str]:
    return {*catalogues_in(PACKAGE).values(), *catalogues_in(site_dir).values()} - {""}
