"""Loads the package's guides from the Markdown files under `pages/` and `translations/`."""

import zlib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from django.urls import reverse
from django.utils import translation

from games.catalog import GAMES
from games.game import Game
from guides import front_matter, markdown

ROOT = Path(__file__).parent / "pages"
TRANSLATIONS = Path(__file__).parent / "translations"


class BrokenPageError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Page:
    """One guide. Its front matter gives the fields from `title` to `footer`."""

    slug: str
    document: markdown.Document
    title: str
    description: str
    order: int = 100
    related: list[str] = field(default_factory=list)
    faq: bool = False
    footer: bool = False
    warnings: list[str] = field(default_factory=list)
    language: str = "en"
    checksum: str = ""
    translated_from: str = ""
    """The `checksum` that the English page had when this translation was made."""

    def __post_init__(self) -> None:
        for name, kind in front_matter.KEYS.items():
            if not isinstance(getattr(self, name), kind):
                raise TypeError(f"{name} must be of type {kind.__name__}")
        if not all(isinstance(slug, str) for slug in self.related):
            raise TypeError("related must list pages, as in [nine/rules]")

    @property
    def url(self) -> str:
        return reverse("guides:page", args=[self.slug])

    @property
    def game(self) -> Game[Any] | None:
        """The game whose folder holds this page, if any."""
        return GAMES.get(self.slug.partition("/")[0])

    @property
    def is_outdated(self) -> bool:
        """Whether this is a translation of one of the package's guides that has since changed."""
        original = pages().get(self.slug)
        return bool(original and self.translated_from not in ("", original.checksum))


def files(language: str = "en") -> list[Path]:
    return sorted(_folder(language).rglob("*.md"))


def _folder(language: str) -> Path:
    return ROOT if language == "en" else TRANSLATIONS / language


def slug_of(file: Path, language: str = "en") -> str:
    return file.relative_to(_folder(language)).with_suffix("").as_posix()


@cache
def load(file: Path, language: str = "en") -> Page:
    return read(file, slug_of(file, language), Page, language=language)


def read(
    file: Path,
    slug: str,
    kind: type[Page],
    defaults: dict[str, Any] | None = None,
    language: str = "en",
) -> Page:
    """Reads one page, or raises `BrokenPageError`.

    An owner's page comes with `defaults` for its front matter, and is read leniently.
    """
    try:
        source = file.read_text(encoding="utf-8-sig")
        with translation.override(language):
            document = markdown.parse(source, lenient=bool(defaults))
            given, unknown = front_matter.read(document.front_matter)
        document.html.encode()  # An escape in an example could make text that cannot be sent.
        if unknown and not defaults:
            keys = ", ".join(front_matter.KEYS)
            raise ValueError(f"front matter has no key {unknown[0]!r}: use {keys}")
        titled = {"title": document.title} if document.title else {}
        facts: dict[str, Any] = (defaults or {}) | titled | given
        if not facts.get("title"):
            raise ValueError("it needs a title: begin it with a line such as `# About us`")
        checksum = zlib.crc32(" ".join(source.split()).encode())
        facts |= {"language": language, "checksum": f"{checksum:08x}"}
        return kind(slug, document, warnings=front_matter.misspellings(unknown), **facts)
    except UnicodeError as error:
        raise BrokenPageError("save it as UTF-8") from error
    except Exception as error:  # Whatever a file holds, it must break only its own page.
        raise BrokenPageError(" ".join(str(error).split())) from error


@cache
def pages(language: str = "en") -> dict[str, Page]:
    """The guides that the package has in a language."""
    loaded = (load(file, language) for file in files(language))
    return {page.slug: page for page in sorted(loaded, key=lambda page: page.order)}
