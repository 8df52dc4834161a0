"""Translation, and numbers in any language, for code that must also run without Django.

The functions have gettext's usual names. They answer in English until `games.apps` connects them
to Django's, and from then on in the active language. docs/languages.md says how to use them.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from decimal import Decimal
from gettext import NullTranslations
from typing import Any

_translation: Any = NullTranslations()
_format_number: Callable[[int | Decimal], str] = "{:,}".format


def use(translation: object, format_number: Callable[[int | Decimal], str]) -> None:
    """Sets what translates sentences, such as `django.utils.translation`, and formats numbers."""
    global _translation, _format_number
    _translation, _format_number = translation, format_number


def gettext(message: str) -> str:
    return str(_translation.gettext(message)) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return str(_translation.ngettext(singular, plural, count))


def pgettext(context: str, message: str) -> str:
    return str(_translation.pgettext(context, message))


def gettext_noop(message: str) -> str:
    """Marks a constant for the catalogues. It stays English until it is passed to `gettext`."""
    return message


def capitalized(text: str) -> str:
    """The text with a capital first letter. `str.capitalize` would lower German's other ones."""
    return text[:1].upper() + text[1:]


def and_list(items: Iterable[object]) -> str:
    """Joins items as a sentence does: `1, 4 and 5`."""
    return _list(items, gettext("{others} and {last}"))


def or_list(items: Iterable[object]) -> str:
    """Joins items as a sentence does: `1, 4 or 5`."""
    return _list(items, gettext("{others} or {last}"))


def _list(items: Iterable[object], pattern: str) -> str:
    *others, last = [*map(str, items)] or [""]
    return pattern.format(others=", ".join(others), last=last) if others else last


def format_number(number: int | Decimal) -> str:
    """A number with the language's own separators: `1,234.5` or `1.234,5`."""
    return _format_number(number)


def format_percent(number: float, places: int = 0) -> str:
    return gettext("{number}%").format(number=format_number(round(Decimal(number), places)))


def with_ascii_digits(text: str) -> str:
    """Turns any script's digits, and the full-width forms of Asian keyboards, into ASCII."""
    narrow = re.sub(r"[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    return re.sub(r"\d", lambda digit: str(int(digit[0])), narrow)
