"""The token in a friend's link: a round's hex digits, scrambled and tied to their puzzle.

It hides the moves from a glance, and from nothing more. token.js makes the same ones.
"""

import re
import zlib

LONGEST = 64
"""The most characters in a token. Any stored round fits, and Nine's and Grid's need only 24."""
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CHECK = 6
"""How many hex digits of checksum a token has."""


def _check(address: str, payload: str) -> str:
    return f"{zlib.crc32(f'{address}{payload}'.encode()):08x}"[-_CHECK:]


def _scrambled(digits: str, check: str) -> str:
    """Masks hex digits with the checksum. Applying it again unmasks them."""
    masks = (zlib.crc32(f"{place}{check}".encode()) % 16 for place in range(len(digits)))
    return "".join(f"{int(digit, 16) ^ mask:x}" for digit, mask in zip(digits, masks, strict=True))


def make(address: str, payload: str) -> str:
    """The token for a round's hex digits at a puzzle's path, or nothing if they are too many."""
    check = _check(address, payload)
    number, token = int(f"1{_scrambled(payload, check)}{check}", 16), ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        token = _DIGITS[digit] + token
    return token if len(token) <= LONGEST else ""


def read(address: str, token: str) -> str:
    """A token's hex digits, or nothing if it is damaged or is for another puzzle.

    Punctuation after the token is ignored.
    """
    if not (match := re.fullmatch(rf"([0-9a-z]{{1,{LONGEST}}})[\W_]*", token.lower(), re.ASCII)):
        return ""
    digits = f"{int(match[1], len(_DIGITS)):x}"[1:]
    payload = _scrambled(digits[:-_CHECK], digits[-_CHECK:])
    return payload if make(address, payload) == match[1] else ""
