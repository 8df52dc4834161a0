"""The token in a friend's link: a round's hex digits, scrambled and tied to their puzzle.

It hides the moves from a glance, and from nothing more. token.js makes the same ones.
"""

import re
import sys
import zlib

LONGEST = 64
"""The most characters in a token. Any stored round fits, and Nine's and Grid's need only 24."""
_LONGEST_NAMED = 130
_NAMED = "named"
"""Joins the address in a named token's checksum, so that the two kinds cannot be confused."""
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CHECK = 6
"""How many hex digits of checksum a token has."""


def _check(address: str, payload: str) -> str:
    return f"{zlib.crc32(f'{address}{payload}'.encode()):08x}"[-_CHECK:]


def _scrambled(digits: str, check: str) -> str:
    """Masks hex digits with the checksum. Applying it again unmasks them."""
    masks = (zlib.crc32(f"{place}{check}".encode()) % 16 for place in range(len(digits)))
    return "".join(f"{int(digit, 16) ^ mask:x}" for digit, mask in zip(digits, masks, strict=True))


def make(address: str, payload: str, longest: int = LONGEST) -> str:
    """The token for a round's hex digits at a puzzle's path, or nothing if they are too many."""
    check = _check(address, payload)
    number, token = int(f"1{_scrambled(payload, check)}{check}", 16), ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        token = _DIGITS[digit] + token
    return token if len(token) <= longest else ""


def read(address: str, token: str, longest: int = LONGEST) -> str:
    """A token's hex digits, or nothing if it is damaged or is for another puzzle.

    Punctuation after the token is ignored.
    """
    if not (match := re.fullmatch(rf"([0-9a-z]{{1,{longest}}})[\W_]*", token.lower(), re.ASCII)):
        return ""
    digits = f"{int(match[1], len(_DIGITS)):x}"[1:]
    payload = _scrambled(digits[:-_CHECK], digits[-_CHECK:])
    return payload if make(address, payload, longest) == match[1] else ""


def make_named(address: str, payload: str, name: str) -> str:
    """The token for a round and its player's nickname. With no name, it is `make`'s token.

    Every character takes as many hex digits as the widest, which is shorter than UTF-8.
    """
    if not name:
        return make(address, payload)
    width = len(f"{ord(max(name)):x}")
    letters = "".join(f"{ord(each):0{width}x}" for each in name)
    return make(address + _NAMED, f"{len(payload):02x}{payload}{width}{letters}", _LONGEST_NAMED)


def read_named(address: str, token: str) -> tuple[str, str]:
    """A token's hex digits and its nickname, which is not yet checked. Either may be empty."""
    if payload := read(address, token):
        return payload, ""
    digits = read(address + _NAMED, token, _LONGEST_NAMED)
    end = 2 + int(digits[:2] or "0", 16)
    payload, letters = digits[2:end], digits[end + 1 :]
    width = int(digits[end : end + 1] or "0", 16) or 1
    points = [int(letters[start : start + width], 16) for start in range(0, len(letters), width)]
    return payload, "".join(chr(min(point, sys.maxunicode)) for point in points)
