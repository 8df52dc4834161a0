"""Loads the package's guides from the Markdown files under `pages/`."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from django.urls import reverse

from games.catalog import GAMES
from games.game import Game
from guides import front_matter, markdown

ROOT = Path(__file__).parent / "pages"


class BrokenPageError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Page:
    """One guide. The fields from `title` to `footer` come from its front matter."""

    slug: str
    document: markdown.Document
    title: str
    description: str
    order: int = 100
    related: list[str] = field(default_factory=list)
    faq: bool = False
    footer: bool = False
    warnings: list[str] = field(default_factory=list)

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


def files() -> list[Path]:
    return sorted(ROOT.rglob("*.md"))


def slug_of(file: Path) -> str:
    return file.relative_to(ROOT).with_suffix("").as_posix()


@cache
def load(file: Path) -> Page:
    return read(file, slug_of(file), Page)


def read(file: Path, slug: str, kind: type[Page], defaults: dict[str, Any] | None = None) -> Page:
    """Reads one page, or raises `BrokenPageError`.

    An owner's page comes with `defaults` for its front matter, and is read leniently.
    """
    try:
        source = file.read_text(encoding="utf-8-sig")
        document = markdown.parse(source, lenient=bool(defaults))
        document.html.encode()  # An escape in an example could make text that cannot be sent.
        given, unknown = front_matter.read(document.front_matter)
        if unknown and not defaults:
            keys = ", ".join(front_matter.KEYS)
            raise ValueError(f"front matter has no key {unknown[0]!r}: use {keys}")
        titled = {"title": document.title} if document.title else {}
        facts: dict[str, Any] = (defaults or {}) | titled | given
        if not facts.get("title"):
            raise ValueError("it needs front matter: `title: Its title`, between two lines of ---")
        return kind(slug, document, warnings=front_matter.misspellings(unknown), **facts)
    except UnicodeError as error:
        raise BrokenPageError("save it as UTF-8") from error
    except Exception as error:  # Whatever a file holds, it must break only its own page.
        raise BrokenPageError(" ".join(str(error).split())) from error


@cache
def pages() -> dict[str, Page]:
    in_order = sorted(map(load, files()), key=lambda page: page.order)
    return {page.slug: page for page in in_order}
