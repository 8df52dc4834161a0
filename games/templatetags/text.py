"""A tag and filters that shape text. Every template has them."""

from datetime import date
from functools import cache
from typing import Literal

from babel import localedata
from babel.dates import get_day_names
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, to_locale

from games.engines import nicknames

register = template.Library()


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
