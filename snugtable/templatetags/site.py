"""Template tags for the site's name, languages and footer. Every template has them."""

from functools import cache
from typing import NamedTuple

from django import template
from django.conf import settings
from django.utils.html import json_script

from games.i18n import capitalized
from guides import languages, owner_pages
from guides.library import Page
from snugtable.translation import catalogues

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return settings.SITE_NAME


@register.simple_tag
def site_contact() -> str:
    return settings.SITE_CONTACT


@register.simple_tag
def footer_pages() -> list[Page]:
    """The owner's pages that the footer links to, other than "Your data", which is always there."""
    snapshot = owner_pages.current()
    linked = {page.slug for page in snapshot.own.values() if page.footer} - {"your-data"}
    return [page for page in snapshot.pages.values() if page.slug in linked] if linked else []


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


@register.simple_tag(takes_context=True)
def absolute(context: template.RequestContext, path: str) -> str:
    """The path under the site's public address."""
    return context.request.build_absolute_uri(path)
