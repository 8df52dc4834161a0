"""A player without a browser: cookies, forms and the page hooks."""

import os
import re
from contextlib import closing
from dataclasses import dataclass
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

    @property
    def text(self) -> str:
        return self.body.decode()

    def hook(self, name: str) -> str | None:
        """The value of the first `data-NAME`."""
        match = re.search(f'data-{name}="([^"]*)"', self.text)
        return match[1] if match else None

    @property
    def accepted(self) -> bool:
        """Whether this is the reply to a move that landed."""
        return self.status == 200 and 'class="status alert"' not in self.text


class Client:
    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies: dict[str, str] = {}

    def get(self, path: str, headers: dict[str, str] | None = None) -> Reply:
        return self.send("GET", path, None, headers or {})

    def post(self, path: str, fields: dict[str, object], *, htmx: bool = False) -> Reply:
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        body = urlencode(fields | {"csrfmiddlewaretoken": self.cookies.get("csrftoken", "")})
        return self.send("POST", path, body, headers | ({"HX-Request": "true"} if htmx else {}))

    def move(self, path: str, number: int, move: object) -> Reply:
        return self.post(path, {"number": number, "move": move}, htmx=True)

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
        return reply
