"""Whose turn it is on a shared tablet. A cookie that only the puzzle's own URL gets holds it."""

import re
import zlib
from typing import NamedTuple, Self
from urllib.parse import quote, unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.engines import nicknames
from games.game import Puzzle
from games.play import seats
from games.web import preferences

_COOKIE = "turn"


class Turn(NamedTuple):
    """The second or a later turn. The first is an ordinary practice round."""

    number: int
    name: str = ""

    @classmethod
    def of(cls, request: HttpRequest, puzzle: Puzzle) -> Self | None:
        """A nickname that is saved during a turn names it. One from before is somebody else's."""
        found = re.fullmatch(r"([0-9]{1,3})-(\w+)-(.*)", request.COOKIES.get(_COOKIE, ""))
        if puzzle.day or not found:
            return None
        saved = "" if found[2] == _nickname_checksum(request) else preferences.nickname(request)
        return cls(int(found[1]), saved or nicknames.clean(unquote(found[3])))

    def save(self, request: HttpRequest, response: HttpResponse, puzzle: Puzzle) -> None:
        response.set_cookie(
            _COOKIE,
            f"{self.number}-{_nickname_checksum(request)}-{quote(self.name)}",
            seats.REMEMBERED_FOR,
            path=puzzle.url,
            secure=settings.SESSION_COOKIE_SECURE,
            samesite="Lax",
        )


def _nickname_checksum(request: HttpRequest) -> str:
    return f"{zlib.crc32(preferences.nickname(request).encode()):x}"
