"""The package's pages. A file under `pages/` has its place in the index and the sitemap."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from django.urls import reverse

from games.catalog import GAMES, Game
from guides import markdown

ROOT = Path(__file__).parent / "pages"

_FRONT_MATTER = {
    "title": str,
    "description": str,
    "order": int,
    "related": list,
    "faq": bool,
    "footer": bool,
}


class BrokenPageError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Page:
    """The fields after `document` are the front matter."""

    slug: str
    document: markdown.Document
    title: str
    description: str
    order: int = 100
    related: list[str] = field(default_factory=list)
    faq: bool = False
    footer: bool = False

    def __post_init__(self) -> None:
        for name, kind in _FRONT_MATTER.items():
            if not isinstance(getattr(self, name), kind):
                raise TypeError(f"{name} must be of type {kind.__name__}")
        if not all(isinstance(slug, str) for slug in self.related):
            raise TypeError("related must list pages, as in [nine/rules]")

    @property
    def url(self) -> str:
        return reverse("guides:page", args=[self.slug])

    @property
    def game(self) -> Game[Any] | None:
        """The game whose folder it is in."""
        return GAMES.get(self.slug.partition("/")[0])


def files() -> list[Path]:
    return sorted(ROOT.rglob("*.md"))


def slug_of(file: Path) -> str:
    return file.relative_to(ROOT).with_suffix("").as_posix()


@cache
def load(file: Path) -> Page:
    return read(file, slug_of(file), Page)


def read(file: Path, slug: str, kind: type[Page], *, lenient: bool = False) -> Page:
    """A lenient reading needs no description, and takes an opening `# Heading` for the title."""
    try:
        document = markdown.parse(file.read_text(encoding="utf-8-sig"), may_have_title=lenient)
        given = yaml.safe_load(document.front_matter) or {}
        if not isinstance(given, dict) or not (given.get("title") or document.title):
            raise ValueError("it needs front matter with a title")
        if unknown := given.keys() - _FRONT_MATTER.keys():
            raise ValueError(f"front matter has no key {unknown.pop()!r}")
        facts: dict[str, Any] = {"title": document.title, "description": ""} if lenient else {}
        facts |= {k: markdown.fill_in(v) if isinstance(v, str) else v for k, v in given.items()}
        return kind(slug, document, **facts)
    except Exception as error:  # Whatever is in a file, only that page may suffer for it.
        raise BrokenPageError(" ".join(str(error).split())) from error


@cache
def pages() -> dict[str, Page]:
    in_order = sorted(map(load, files()), key=lambda page: page.order)
    return {page.slug: page for page in in_order}
