"""The package's pages. A file under `pages/` has its place in the index and the sitemap."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from django.urls import reverse

from games.catalog import GAMES, Game
from guides import markdown, slots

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


def read(file: Path, slug: str, kind: type[Page], defaults: dict[str, Any] | None = None) -> Page:
    """With `defaults` for its front matter, it is the owner's, and is read leniently."""
    try:
        source = file.read_text(encoding="utf-8-sig")
        document = markdown.parse(source.lstrip() if defaults else source, lenient=bool(defaults))
        titled = {"title": document.title} if document.title else {}
        facts: dict[str, Any] = (defaults or {}) | titled | _front_matter(document)
        if not facts.get("title"):
            raise ValueError("it needs front matter: `title: Its title`, between two lines of ---")
        return kind(slug, document, **facts)
    except UnicodeError as error:
        raise BrokenPageError("save it as UTF-8") from error
    except Exception as error:  # Whatever is in a file, only that page may suffer for it.
        raise BrokenPageError(" ".join(str(error).split())) from error


def _front_matter(document: markdown.Document) -> dict[str, Any]:
    try:
        given = yaml.safe_load(document.front_matter)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 2 if error.problem_mark else 2  # After the `---`.
        raise ValueError(
            f"front matter cannot be read near line {line}: "
            "write `key: value`, and put quotes round a value that has a colon or other sign in it"
        ) from error
    if not isinstance(given, dict):
        return {}
    if unknown := given.keys() - _FRONT_MATTER.keys():
        raise ValueError(
            f"front matter has no key {unknown.pop()!r}: use {', '.join(_FRONT_MATTER)}"
        )
    return {
        key: slots.fill(str(value)) if _FRONT_MATTER[key] is str else value
        for key, value in given.items()
        if value is not None
    }


@cache
def pages() -> dict[str, Page]:
    in_order = sorted(map(load, files()), key=lambda page: page.order)
    return {page.slug: page for page in in_order}
