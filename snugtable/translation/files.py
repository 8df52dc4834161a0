"""Where the catalogues are. The settings import this, so it must not need them."""

from pathlib import Path

from guides.languages import code_of

PACKAGE = Path(__file__).resolve().parents[1]


def catalogues_in(folder: Path | None) -> dict[Path, str]:
    """The .po files of the package's or the owner's folder, each with its language, if it has one.

    A file is `locale/fr.po`, or anywhere under `locale/fr/`.
    """
    if not folder:
        return {}
    files = sorted(folder.glob("locale/**/[!.]*.po"))
    return {file: code_of(file.relative_to(folder).parts[1]) for file in files}


def catalogue_of(language: str, folder: Path | None) -> Path | None:
    return next((file for file, own in catalogues_in(folder).items() if own == language), None)


def languages_with_catalogues(site_dir: Path | None) -> set[str]:
    return {*catalogues_in(PACKAGE).values(), *catalogues_in(site_dir).values()} - {""}
