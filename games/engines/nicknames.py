"""What a nickname may hold, and how to put one in a sentence."""

import unicodedata

LONGEST = 16
_PUNCTUATION = " -'’·\u2018\u2010\u2011\u05be\u05f3\u05f4\u0f0b\u30a0\u30fb\uff65\u200c\u200d"
"""Hyphens and apostrophes, Hebrew's and Tibetan's marks, middle dots, and the two joiners."""
_MARKS = "".join(f"\\u{ord(each):04x}" for each in _PUNCTUATION)
FIELD_PATTERN = rf"\s*[\p{{L}}\p{{M}}\p{{Nd}}\p{{Zs}}{_MARKS}]{{0,{LONGEST}}}\s*"
"""The same rule for a form's field, so that a browser can say so before the name is sent."""
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def clean(text: str) -> str:
    """The nickname with its accents and spaces normalised, or nothing if it is not allowed."""
    spaced = "".join(" " if unicodedata.category(each) == "Zs" else each for each in text)
    name = " ".join(filter(None, unicodedata.normalize("NFC", spaced).split(" ")))
    is_visible = any(each.isalnum() and each not in _BLANK_LETTERS for each in name)
    return name if is_visible and len(name) <= LONGEST and all(map(_is_allowed, name)) else ""


def _is_allowed(character: str) -> bool:
    return unicodedata.category(character).startswith(("L", "M", "Nd")) or character in _PUNCTUATION


def isolated(name: str) -> str:
    """Puts a right-to-left name between Unicode isolates, so that it cannot reorder a sentence."""
    directions = {unicodedata.bidirectional(each) for each in name}
    return f"\u2068{name}\u2069" if directions & _RIGHT_TO_LEFT else name
