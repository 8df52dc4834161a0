"""Tags and filters that draw boards and format times. Every template has them."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import lru_cache
from typing import Any, Protocol

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.days import format_instant

register = template.Library()

_INDENT = re.compile(r"\n\s*")


class Drawing(Protocol):
    @property
    def template(self) -> str: ...


@register.simple_tag
def draw(drawing: Drawing) -> SafeString:
    """Renders a value with its own `template`, in which the value is called `it`."""
    return mark_safe(_INDENT.sub(" ", render_to_string(drawing.template, {"it": drawing}).strip()))


_cached_draw: Callable[[Any, str | None], str] = lru_cache(maxsize=1536)(
    lambda drawing, language: draw(drawing)
)


@register.simple_tag
def stamp(drawings: Drawing | tuple[Drawing, ...]) -> SafeString:
    """A cached `draw`, for small pieces that come up again and again."""
    pieces = drawings if isinstance(drawings, tuple) else (drawings,)
    if settings.DEBUG:
        return mark_safe("".join(map(draw, pieces)))
    language = get_language()
    return mark_safe("".join([_cached_draw(piece, language) for piece in pieces]))


register.filter("instant", format_instant)


@register.filter
def clock_until(then: datetime, now: datetime) -> str:
    minutes, seconds = divmod(max(0, int((then - now).total_seconds())), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
