"""The token in a friend's link: a round's hex digits, scrambled and tied to their puzzle.

It hides the moves from a glance, and from nothing more. token.js makes the same ones offline.
"""

import re
import zlib

LONGEST = 64
"""Characters: enough for any round that can be stored. Nine's and Grid's need at most 24."""
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CHECK = 6
"""Hex digits of checksum."""


def _check(address: str, payload: str) -> str:
    return f"{zlib.crc32(f'{address}{payload}'.encode()):08x}"[-_CHECK:]


def _scrambled(digits: str, check: str) -> str:
    """Its own inverse."""
    masks = (zlib.crc32(f"{place}{check}".encode()) % 16 for place in range(len(digits)))
    return "".join(f"{int(digit, 16) ^ mask:x}" for digit, mask in zip(digits, masks, strict=True))


def make(address: str, payload: str) -> str:
    """Empty where the round is too long for one."""
    check = _check(address, payload)
    number, token = int(f"1{_scrambled(payload, check)}{check}", 16), ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        token = _DIGITS[digit] + token
    return token if len(token) <= LONGEST else ""


def read(address: str, token: str) -> str:
    """Empty where it is damaged, or is another puzzle's. Punctuation after it is no damage."""
    if not (match := re.fullmatch(rf"([0-9a-z]{{1,{LONGEST}}})[\W_]*", token.lower(), re.ASCII)):
        return ""
    digits = f"{int(match[1], len(_DIGITS)):x}"[1:]
    payload = _scrambled(digits[:-_CHECK], digits[-_CHECK:])
    return payload if make(address, payload) == match[1] else ""
