"""Normalises text that was typed on other keyboards."""

import re
import unicodedata

_FOREIGN = re.compile(r"[^\D0-9]|[\uff01-\uff5e]")


def with_ascii_digits(text: str) -> str:
    """Turns any script's digits, and the full-width forms of Asian keyboards, into ASCII."""

    def plain(found: re.Match[str]) -> str:
        character = found[0]
        is_digit = character.isdecimal()
        return str(int(character)) if is_digit else unicodedata.normalize("NFKC", character)

    return _FOREIGN.sub(plain, text)
