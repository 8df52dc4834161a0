"""Languages' codes and names, and a guide's address in each: `/guides/…` or `/de/guides/…`."""

import re

from babel import Locale, UnknownLocaleError
from django.conf import settings
from django.conf.locale import LANG_INFO
from django.utils.translation import get_language

_ALIASES = {"no": "nb", "iw": "he", "in": "id", "zh": "zh-hans"}
_GUIDE = re.compile(r"(?:/([a-z-]+))?(/guides(?:/.*)?)", re.DOTALL)


def code_of(name: str) -> str:
    """The site's code for a language, however a file or a browser names it. Empty if it is none.

    A region or a script stays only where Django has that as a language of its own, as in `pt-br`.
    """
    parts = re.split(r"[-_@]", name.lower().partition(".")[0].replace("@latin", "@latn"))[:4]
    for code in ("-".join(parts[:length]) for length in range(len(parts), 0, -1)):
        if code := _ALIASES.get(code, code if code in LANG_INFO else ""):
            return code if "name" in LANG_INFO[code] else LANG_INFO[code]["fallback"][0]
    return parts[0] if re.fullmatch("[a-z]{2,3}", parts[0]) else ""


def own_name(code: str) -> str:
    """A language's name in that language."""
    if code in LANG_INFO:
        return str(LANG_INFO[code]["name_local"])
    try:
        return Locale.parse(code).language_name or code
    except UnknownLocaleError:
        return code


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
