"""Template tags for the page's language and the others on offer. None of them needs a request."""

from functools import cache
from typing import NamedTuple

from django import template
from django.conf import settings
from django.utils.html import json_script
from django.utils.translation import get_language

from games.i18n import capitalized
from snugtable.translation import catalogues

register = template.Library()


class Language(NamedTuple):
    code: str
    name: str
    is_active: bool


@register.simple_tag
def offered_languages() -> list[Language]:
    active = get_language()
    return [Language(code, capitalized(name), code == active) for code, name in settings.LANGUAGES]


@register.simple_tag
def language_tag() -> str:
    """The page's language, for a `lang` attribute. The site's English is British."""
    language = get_language()
    return "en-GB" if language == "en" else language


@register.simple_tag
def script_words() -> str:
    """The translations that words.js reads. An English page has none."""
    return _script_words(get_language())


@cache
def _script_words(language: str) -> str:
    words = catalogues.script_words.get(language)
    return json_script(words, "script-words") if words else ""
