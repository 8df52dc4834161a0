"""The token in a friend's link: one person's round, scrambled and tied to its puzzle.

It hides the moves from a glance, and from nothing more. token.js makes the same ones, and
docs/data.md describes each version.
"""

import re
import sys
import zlib
from typing import NamedTuple

MOST_RENAMES = 15
_LONGEST = 140
"""The most characters in a token. Any stored round fits, with any nickname."""
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CHECK = _MARK = 6
"""How many hex digits of checksum and of mark a token has."""
_PRIME = 2**127 - 1


class Contents(NamedTuple):
    payload: str
    """The round, as hex digits."""
    name: str = ""
    mark: int = 0
    """Tells people apart at one table. It is 0 in versions 1 and 2."""
    renames: int = 0
    """How often the nickname has been changed, up to `MOST_RENAMES`. The higher is the newer."""


def key_of(address: str) -> str:
    """A puzzle's path as it is named in a token, a cookie or the day's link: `nine20260314`."""
    return re.sub(r"[^0-9a-z]", "", address.lower())


def mark_of(secret: str, occasion: str) -> int:
    """A person's mark on one occasion. Without their secret, no two marks can be connected.

    The script must work it out at once, even on plain HTTP, where browsers offer no hash.
    """
    number = int(secret, 16) + zlib.crc32(occasion.encode())
    return pow(number, 17, _PRIME) % (1 << 4 * _MARK)


def make(address: str, contents: Contents) -> str:
    """The token for a puzzle's path, or nothing if the round is too long.

    Every character of the name takes as many digits as the widest, which is shorter than UTF-8.
    """
    payload, name, mark, renames = contents
    digits = f"{mark:0{_MARK}x}{renames if name else 0:x}{len(payload):02x}{payload}"
    if name:
        width = len(f"{ord(max(name)):x}")
        digits += str(width) + "".join(f"{ord(each):0{width}x}" for each in name)
    token = seal(key_of(address), digits)
    return token if len(token) <= _LONGEST else ""


def read(address: str, token: str) -> Contents:
    """A token's contents, not yet checked. They are empty if it is damaged or another puzzle's."""
    if digits := _open(key_of(address), token):
        mark, renames = divmod(int(digits[: _MARK + 1], 16), 16)
        return Contents(*_round_and_name(digits[_MARK + 1 :]), mark, renames)
    if digits := _open(f"{address}named", token):  # Version 2.
        return Contents(*_round_and_name(digits))
    return Contents(_open(address, token))  # Version 1.


def _round_and_name(digits: str) -> tuple[str, str]:
    end = 2 + int(digits[:2] or "0", 16)
    payload, letters = digits[2:end], digits[end + 1 :]
    width = int(digits[end : end + 1] or "0", 16) or 1
    points = [int(letters[start : start + width], 16) for start in range(0, len(letters), width)]
    return payload, "".join(chr(min(point, sys.maxunicode)) for point in points)


def seal(salt: str, digits: str) -> str:
    """Scrambles hex digits, adds their checksum, and writes the whole in base 36."""
    check = _check(salt, digits)
    number, token = int(f"1{_scrambled(digits, check)}{check}", 16), ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        token = _DIGITS[digit] + token
    return token


def _open(salt: str, token: str) -> str:
    """The digits that were sealed with this salt, or nothing."""
    if not re.fullmatch(rf"[0-9a-z]{{1,{_LONGEST}}}", token):
        return ""
    sealed = f"{int(token, len(_DIGITS)):x}"[1:]
    digits = _scrambled(sealed[:-_CHECK], sealed[-_CHECK:])
    return digits if seal(salt, digits) == token else ""


def _check(salt: str, digits: str) -> str:
    return f"{zlib.crc32(f'{salt}{digits}'.encode()):08x}"[-_CHECK:]


def _scrambled(digits: str, check: str) -> str:
    """Masks hex digits with the checksum. Applying it again unmasks them."""
    masks = (zlib.crc32(f"{place}{check}".encode()) % 16 for place in range(len(digits)))
    return "".join(f"{int(digit, 16) ^ mask:x}" for digit, mask in zip(digits, masks, strict=True))
