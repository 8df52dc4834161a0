"""A player without a browser: cookies, forms and the page hooks."""

import os
import re
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from email.message import Message
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

LANGUAGE = os.environ.get("RIG_LANGUAGE", "en")
"""The language that clients ask for. Benchmarks can be run in another."""


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Message
    body: bytes
    sent: str | None = None
    """The moves that this is the reply to."""

    @property
    def text(self) -> str:
        return self.body.decode()

    def hook(self, name: str) -> str | None:
        """The value of the first `data-NAME`."""
        match = re.search(f'data-{name}="([^"]*)"', self.text)
        return match[1] if match else None

    @property
    def accepted(self) -> bool:
        """Whether the server now has exactly the round that was sent, and had no complaint."""
        is_judged = self.status == 200 and self.headers.get("Snugtable-Moves") == "judged"
        return is_judged and self.hook("stored") == self.sent and self.hook("notice") is None


def delivery(moves: Sequence[object]) -> dict[str, object]:
    """The fields that the site's script sends as the last of these moves is made."""
    now = round(time.time() * 1000)
    fields = {"number": "", "moves": " ".join(map(str, moves)), "zone": "UTC", "receipt": 1}
    return fields | {"times": now, "sent": now, "drift": 0}


class Client:
    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies: dict[str, str] = {}
        self.rounds: dict[str, list[str]] = {}
        """The moves of each round, as its latest page or reply had them."""

    def get(self, path: str, headers: dict[str, str] | None = None) -> Reply:
        return self.send("GET", path, None, headers or {})

    def post(self, path: str, fields: dict[str, object]) -> Reply:
        body = urlencode(fields | {"csrfmiddlewaretoken": self.cookies.get("csrftoken", "")})
        return self.send("POST", path, body, {"Content-Type": "application/x-www-form-urlencoded"})

    def move(self, path: str, number: int, move: object) -> Reply:
        """Makes a move after the round's first `number`, as the site's script does."""
        if len(self.rounds.get(path, [])) < number:
            self.get(path)
        moves = [*self.rounds.get(path, [])[:number], str(move)]
        assert len(moves) == number + 1, f"{path} has only {moves[:-1]}"
        return replace(self.post(path, delivery(moves)), sent=" ".join(moves))

    def send(self, method: str, path: str, body: str | None, headers: dict[str, str]) -> Reply:
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.copy().items())
        own = {"Cookie": cookie, "Accept-Language": LANGUAGE}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, own | headers)
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        for header in reply.headers.get_all("Set-Cookie", []):
            for name, morsel in SimpleCookie(header).items():
                if morsel.value:
                    self.cookies[name] = morsel.value
                else:
                    self.cookies.pop(name, None)
        if b'data-stored="' in reply.body:
            self.rounds[reply.hook("address") or path] = (reply.hook("stored") or "").split()
        return reply
