"""Template tags for the page's language and the others on offer. None of them needs a request."""

from functools import cache
from typing import NamedTuple

from django import template
from django.conf import settings
from django.utils.html import json_script

from games.i18n import capitalized
from guides import languages
from snugtable.translation import catalogues

register = template.Library()


class Language(NamedTuple):
    code: str
    name: str
    is_active: bool


@register.simple_tag
def offered_languages() -> list[Language]:
    active = languages.active()
    return [Language(code, capitalized(name), code == active) for code, name in settings.LANGUAGES]


@register.simple_tag
def language_tag() -> str:
    """The page's language, for a `lang` attribute. The site's English is British."""
    language = languages.active()
    return "en-GB" if language == "en" else language


@register.simple_tag
def script_words() -> str:
    """The translations that words.js reads. An English page has none."""
    return _script_words(languages.active())


@cache
def _script_words(language: str) -> str:
    words = catalogues.script_words.get(language)
    return json_script(words, "script-words") if words else ""
