"""Django's template engine, made to pass over any of the owner's templates that is broken."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from django import template
from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest
from django.template import Origin, TemplateDoesNotExist
from django.template.backends import django as backend
from django.template.loader import get_template
from django.template.loaders import filesystem
from django.utils.safestring import SafeString

logger = logging.getLogger(__name__)

_broken: dict[str, str] = {}
"""By file, until the site is restarted."""


def _folders() -> list[Path]:
    return [settings.SITE_DIR / "templates"] if settings.SITE_DIR else []


def _set_aside(file: str, error: Exception) -> None:
    _broken[file] = f"This template is broken, and is passed over: {error}"
    logger.error("%s: %s", file, _broken[file])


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
        except (template.TemplateSyntaxError, OSError, UnicodeError) as error:
            _set_aside(origin.name, error)
            raise TemplateDoesNotExist(origin) from error
        return contents


class Template(backend.Template):
    def render(self, context: Any = None, request: HttpRequest | None = None) -> SafeString:  # noqa: ANN401
        """Some faults, such as an unknown URL name, show only now."""
        try:
            return super().render(context, request)
        except Exception as error:
            if isinstance(error, DatabaseError) or not (file := _owners_file_behind(error)):
                raise
            _set_aside(file, error)
        for loader in self.backend.engine.template_loaders:
            loader.reset()
        return self.backend.get_template(str(self.origin.template_name)).render(context, request)


class Templates(backend.DjangoTemplates):
    def get_template(self, template_name: str) -> Template:
        return Template(super().get_template(template_name).template, self)


def _owners_file_behind(error: BaseException) -> str | None:
    """The template of the innermost tag that was being rendered, if that is the owner's."""
    if isinstance(error, TemplateDoesNotExist):  # The backend has raised a copy of it.
        error = error.__cause__ or error
    selves = [frame.f_locals.get("self") for frame, _ in traceback.walk_tb(error.__traceback__)]
    nodes = [each for each in selves if issubclass(type(each), template.Node)]
    origin = getattr(nodes[-1], "origin", None) if nodes else None
    return origin.name if origin and isinstance(origin.loader, Loader) else None


def faults() -> list[tuple[Path, str]]:
    """Reads them all, so that one which nobody has asked for yet is among them."""
    for folder in _folders():
        for file in folder.rglob("[!.]*.html"):
            with suppress(TemplateDoesNotExist):
                get_template(file.relative_to(folder).as_posix())
    return sorted((Path(file), fault) for file, fault in _broken.items())
