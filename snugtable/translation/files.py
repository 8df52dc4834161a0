"""Where the catalogues are. The settings import this, so it must not need them."""

import re
from pathlib import Path

PACKAGE_FOLDER = Path(__file__).resolve().parents[1] / "locale"
LANGUAGE = r"[a-z]{2,3}(-[a-z]{2,4})?"
"""The form of a language's code, such as `fr` or `pt-br`."""


def catalogue_files(site_dir: Path | None) -> dict[str, list[Path]]:
    """Each language's .po files, the package's first. A file that names none is listed under "".

    A file is `locale/fr.po`, or anywhere under `locale/fr/`.
    """
    found: dict[str, list[Path]] = {}
    for folder in [PACKAGE_FOLDER, *([site_dir / "locale"] if site_dir else [])]:
        for file in sorted(folder.rglob("[!.]*.po")):
            name = file.relative_to(folder).parts[0].removesuffix(".po").lower().replace("_", "-")
            language = name if re.fullmatch(LANGUAGE, name) else ""
            found.setdefault(language, []).append(file)
    return found
