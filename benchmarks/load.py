"""Sends ready-made requests over a few kept-alive loopback connections, at little cost."""

import asyncio
import gzip
import re
import time
from collections.abc import Sequence
from urllib.parse import urlencode

from tests.rig.client import LANGUAGE, delivery

_TOKEN = "t" * 32


def request(path: str, session: str = "", moves: Sequence[int] = ()) -> bytes:
    """As a browser would send it. With `moves`, it is the script's delivery of the last."""
    lines = [
        f"{'POST' if moves else 'GET'} {path} HTTP/1.1",
        "Host: localhost",
        "Accept-Encoding: gzip",
        f"Accept-Language: {LANGUAGE}",
        f"Cookie: csrftoken={_TOKEN}; zone=UTC" + f"; sessionid={session}" * bool(session),
    ]
    body = ""
    if moves:
        body = urlencode(delivery(moves) | {"csrfmiddlewaretoken": _TOKEN})
        lines += [
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
        ]
    return "\r\n".join([*lines, "", body]).encode()


def _decoded(head: bytes, body: bytes) -> bytes:
    return gzip.decompress(body) if b"Content-Encoding: gzip" in head else body


def send(port: int, visits: list[list[bytes]], connections: int = 1) -> float:
    """The seconds taken for each request. A visit's requests go in order, on one connection."""
    waiting = iter(visits)

    async def work() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for visit in waiting:
            for each in visit:
                writer.write(each)
                head = await reader.readuntil(b"\r\n\r\n")
                length = re.search(rb"Content-Length: (\d+)", head)
                if not (length and head.startswith(b"HTTP/1.1 200")):
                    raise RuntimeError(head.decode())
                body = await reader.readexactly(int(length[1]))
                if each.startswith(b"POST") and b"data-notice" in _decoded(head, body):
                    raise RuntimeError(f"A move was refused: {each!r}")
        writer.close()

    async def run() -> None:
        await asyncio.wait_for(asyncio.gather(*(work() for _ in range(connections))), 600)

    start = time.perf_counter()
    asyncio.run(run())
    return (time.perf_counter() - start) / sum(map(len, visits))
