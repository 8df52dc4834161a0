"""Tags and filters that draw boards and dice, and shape text. Every template has them."""

import re
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Any, Literal, Protocol

from babel import localedata
from babel.dates import get_day_names
from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, to_locale

from games.days import format_instant
from games.engines import nicknames
from games.nine.drawing import Face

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


@register.simple_tag
def die(face: int) -> SafeString:
    return stamp(Face(face))


@register.simple_tag
def badge(tones: Sequence[str]) -> SafeString:
    """A few small squares, each coloured by its CSS class."""
    squares = format_html_join("", '<i class="{}"></i>', zip(tones, strict=True))
    return format_html('<span class="badge" aria-hidden="true">{}</span>', squares)


@register.simple_block_tag
def capture(content: SafeString) -> SafeString:
    """`{% capture as name %}` stores its content, on one line, in a variable."""
    return mark_safe(" ".join(content.split()))


@register.filter
def halves(code: str) -> SafeString:
    """Splits a code into two spans, so that it can wrap only in the middle."""
    middle = (len(code) + 1) // 2
    return format_html("<span>{}</span><span>{}</span>", code[:middle], code[middle:])


@register.filter
def weekday(day: date, width: Literal["narrow", "short"]) -> str:
    """A weekday's name in a letter or two, as the page's language shortens it."""
    return _weekdays(get_language() or "en", width)[day.weekday()]


@cache
def _weekdays(language: str, width: Literal["narrow", "short"]) -> list[str]:
    locale = to_locale(language)
    names = get_day_names(width, "stand-alone", locale if localedata.exists(locale) else "en")
    return [names[index].removesuffix(".") for index in range(7)]


@register.simple_tag
def nickname_pattern() -> str:
    return nicknames.FIELD_PATTERN
