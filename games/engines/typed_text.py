"""Normalises text that was typed on other keyboards."""

import re
import unicodedata


def with_ascii_digits(text: str) -> str:
    """Turns any script's digits, and the full-width forms of Asian keyboards, into ASCII."""
    narrow = re.sub(r"[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    return re.sub(r"\d", lambda digit: str(int(digit[0])), narrow)
