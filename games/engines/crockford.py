"""Crockford's base 32: codes that survive being read aloud and typed in."""

import re

from games.engines.errors import MalformedError
from games.i18n import gettext, with_ascii_digits

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OoIiLl", "001111")
# Word processors turn a hyphen into one of the dashes from U+2010 on.
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015]")


def encode(entropy: bytes) -> str:
    """Turns each random byte into one character. 32 divides 256, so all are equally likely."""
    return "".join(ALPHABET[byte % 32] for byte in entropy)


def parse(text: str, *, length: int, name: str) -> str:
    """Normalises a typed code's case, spacing and look-alike letters. Raises `MalformedError`."""
    code = _SEPARATORS.sub("", with_ascii_digits(text)).translate(_LOOK_ALIKES)
    for character in code:
        if not character.isascii() or character.upper() not in ALPHABET:
            refusal = gettext("A {code} never has the character {character} in it.")
            raise MalformedError(refusal.format(code=name, character=repr(character)))
    if len(code) != length:
        refusal = gettext("A {code} has {length} characters, and this one has {count}.")
        raise MalformedError(refusal.format(code=name, length=length, count=len(code)))
    return code.upper()
