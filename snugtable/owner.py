"""Lays the owner's templates and static files over the package's, and skips any that is broken."""

import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from traceback import walk_tb
from typing import Any, cast

from django import template
from django.conf import settings
from django.contrib.staticfiles.finders import FileSystemFinder
from django.db import Error as DatabaseError
from django.http import HttpRequest
from django.template import Node, Origin, TemplateDoesNotExist, TemplateSyntaxError
from django.template.backends import django as backend
from django.template.loader import get_template
from django.template.loaders import filesystem
from django.utils.safestring import SafeString

from guides import owner_pages
from snugtable.translation import catalogues, extraction

logger = logging.getLogger(__name__)

_WHOLE_PAGE = re.compile(r"\{% *extends .+?%\}|<html")

_broken: dict[str, str] = {}
"""What is wrong with each skipped template, by file name, until the site is restarted."""


def _folders() -> list[Path]:
    return [settings.SITE_DIR / "templates"] if settings.SITE_DIR else []


def _mark_broken(file: str, error: Exception) -> None:
    cause = f"there is no template {error}" if isinstance(error, TemplateDoesNotExist) else error
    _broken[file] = (
        f"This template is passed over until it is mended and the site restarted: {cause}"
    )


class Loader(filesystem.Loader):
    """Finds the owner's templates."""

    def get_dirs(self) -> list[str | Path]:
        return [*_folders()]

    def get_template_sources(self, template_name: str) -> Iterator[Origin]:
        sources = super().get_template_sources(template_name)
        return (origin for origin in sources if origin.name not in _broken)

    def get_contents(self, origin: Origin) -> str:
        try:
            contents = super().get_contents(origin).removeprefix("\ufeff")
            template.Template(contents, origin, engine=self.engine)
            if self._replaces_a_page(origin) and not _WHOLE_PAGE.search(contents):
                raise TemplateSyntaxError("it must be a whole page, or begin with {% extends %}")
        except (TemplateSyntaxError, OSError, UnicodeError) as error:
            _mark_broken(origin.name, error)
            _log(origin.name)
            raise TemplateDoesNotExist(origin) from error
        return contents

    def _replaces_a_page(self, origin: Origin) -> bool:
        name = Path(origin.name).relative_to(_folders()[0])
        originals = (Path(folder, name) for folder in self.engine.dirs)
        return any(
            each.exists() and _WHOLE_PAGE.search(each.read_text("utf-8")) for each in originals
        )


def _owners_file_in(error: Exception) -> str:
    """The innermost of the owner's templates that was being rendered, if any was."""
    errors = filter(None, [error, error.__cause__])  # Django raises a missing template's afresh.
    frames = (frame for each in errors for frame, _ in walk_tb(each.__traceback__))
    parts = (frame.f_locals.get("self") for frame in frames)
    origins = [part.origin for part in parts if isinstance(part, Node) and hasattr(part, "origin")]
    return next((each.name for each in origins[::-1] if isinstance(each.loader, Loader)), "")


def _log(file: str) -> None:
    logger.error("%s: %s", file, _broken.get(file))


class Template(backend.Template):
    def render(self, context: Any = None, request: HttpRequest | None = None) -> SafeString:  # noqa: ANN401
        """Renders the page, and does so again without any of the owner's templates that fails."""
        try:
            return super().render(context, request)
        except Exception as error:
            if isinstance(error, DatabaseError) or not (file := _owners_file_in(error)):
                raise
            _mark_broken(file, error)
        try:
            page = self._reloaded().render(context, request)
        except Exception:  # It fails without the owner's file too, so that was not the cause.
            _broken.pop(file, None)
            self._reloaded()
            raise
        _log(file)
        return page

    def _reloaded(self) -> "Template":
        for loader in self.backend.engine.template_loaders:
            loader.reset()
        return cast(Template, self.backend.get_template(str(self.origin.template_name)))


class Templates(backend.DjangoTemplates):
    def get_template(self, template_name: str) -> Template:
        return Template(super().get_template(template_name).template, self)


def _broken_templates() -> list[tuple[Path, str]]:
    """Lists the owner's broken templates, after loading all of them and rendering one page."""
    for folder in _folders():
        with suppress(OSError):
            for file in folder.rglob("[!.]*.html"):
                with suppress(TemplateDoesNotExist):
                    get_template(file.relative_to(folder).as_posix())
        get_template("problem.html").render()
    return sorted((Path(file), fault) for file, fault in _broken.items())


left_out: dict[Path, str] = {}
"""The files, or the whole folder, that were left out as this site started."""


def leave_out(path: Path, cause: str) -> None:
    if path not in left_out:
        left_out[path] = f"This is left out: {cause}"
        logger.error("%s: %s", path, left_out[path])


class Finder(FileSystemFinder):
    def list(self, ignore_patterns: Iterable[str] | None) -> Iterable[Any]:
        if not left_out.keys() & set(settings.STATICFILES_DIRS):
            for name, storage in super().list(ignore_patterns):
                if cause := _fault_in(file := Path(storage.path(name))):
                    leave_out(file, cause)
                else:
                    yield name, storage


def _fault_in(file: Path) -> str:
    if re.search(r"[\ud800-\udfff]", str(file)):
        return "its name is not UTF-8, so rename it"
    if file.suffix not in (".css", ".js"):
        return ""
    try:
        text = file.read_text("utf-8")
    except UnicodeError:
        return "save it as UTF-8"
    # Stylesheets are joined, so one that is left open would swallow those that follow.
    bare = re.sub(r"""/\*.*?\*/|"[^"\n]*"|'[^'\n]*'""", "", text, flags=re.DOTALL)
    is_open = bare.count("{") != bare.count("}") or "/*" in bare
    return "a brace or a comment is not closed" if file.suffix == ".css" and is_open else ""


def faults() -> list[tuple[str, str]]:
    """What is wrong in the owner's folder, file by file, for the admin and the `check` command."""
    found = [
        *owner_pages.current().faults,
        *_broken_templates(),
        *left_out.items(),
        *catalogues.faults,
        *extraction.unmatched(),
    ]
    return [(_printable(file), _printable(fault)) for file, fault in found]


def _printable(text: object) -> str:
    """Escapes any bytes of a file's name that are not UTF-8."""
    return str(text).encode(errors="backslashreplace").decode()
