"""The pages. A file under `pages/` is a page, an entry in the index and one in the sitemap."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from django.urls import reverse

from games.catalog import GAMES, Game
from guides import markdown

ROOT = Path(__file__).parent / "pages"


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

    def __post_init__(self) -> None:
        kinds = {"title": str, "description": str, "order": int, "related": list, "faq": bool}
        for name, kind in kinds.items():
            if not isinstance(getattr(self, name), kind):
                raise TypeError(f"{name} must be of type {kind.__name__}")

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
    try:
        document = markdown.parse(file.read_text(encoding="utf-8-sig"))
        if not isinstance(front_matter := yaml.safe_load(document.front_matter), dict):
            raise ValueError("it needs front matter with a title and a description")
        return Page(slug_of(file), document, **front_matter)
    except (ValueError, TypeError, yaml.YAMLError) as error:
        raise BrokenPageError(error) from error


@cache
def pages() -> dict[str, Page]:
    in_order = sorted(map(load, files()), key=lambda page: page.order)
    return {page.slug: page for page in in_order}
