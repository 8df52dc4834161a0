"""Recovery codes: 24 characters of Crockford base 32, which is 120 bits."""

import hashlib
import secrets
from textwrap import wrap

from django.utils.crypto import salted_hmac

from games.engines import crockford
from games.i18n import gettext

LENGTH = 24
_SALT = "games.record.codes"
"""It must never change, or the retry of a first move would make a second player."""


def random_code() -> str:
    return crockford.encode(secrets.token_bytes(LENGTH))


def derived_code(token: str) -> str:
    """A recovery code derived from a token.

    Without the site's secret key it cannot be predicted.
    """
    return crockford.encode(salted_hmac(_SALT, token, algorithm="sha256").digest()[:LENGTH])


def parse(text: str) -> str:
    return crockford.parse(text, length=LENGTH, name=gettext("recovery code"))


def digest_of(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def grouped(code: str) -> str:
    return "-".join(wrap(code, 4))
