"""A guide's address in each language: `/guides/…` in English, and `/de/guides/…` in German."""

import re

from django.conf import settings
from django.utils.translation import get_language

_GUIDE = re.compile(r"(?:/([a-z-]+))?(/guides(?:/.*)?)", re.DOTALL)


def offered() -> list[str]:
    return [code for code, _ in settings.LANGUAGES]


def active() -> str:
    return get_language() or "en"


def fallback() -> str:
    return offered()[0]


def of_address(path: str) -> str:
    """The language of a guide's address. Empty for any other page's."""
    if not (match := _GUIDE.fullmatch(path)):
        return ""
    if not (prefix := match[1]):
        return "en"
    return prefix if prefix in offered() else ""


def address_in(language: str, path: str) -> str:
    """A guide's address in another language. Any other page has only the one."""
    if not (of_address(path) and (match := _GUIDE.fullmatch(path))):
        return path
    return match[2] if language == "en" else f"/{language}{match[2]}"
