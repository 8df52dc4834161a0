"""Sends ready-made requests over a few kept-alive loopback connections, at little cost."""

import asyncio
import re
import time
from urllib.parse import urlencode

from tests.rig.client import LANGUAGE

_TOKEN = "t" * 32


def request(path: str, session: str = "", move: tuple[int, int] | None = None) -> bytes:
    """As a browser would send it. `move` is its number and its square."""
    lines = [
        f"{'POST' if move else 'GET'} {path} HTTP/1.1",
        "Host: localhost",
        "Accept-Encoding: gzip",
        f"Accept-Language: {LANGUAGE}",
        f"Cookie: csrftoken={_TOKEN}; zone=UTC" + f"; sessionid={session}" * bool(session),
    ]
    body = ""
    if move:
        body = urlencode({"number": move[0], "move": move[1], "csrfmiddlewaretoken": _TOKEN})
        lines += [
            "HX-Request: true",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
        ]
    return "\r\n".join([*lines, "", body]).encode()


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
                await reader.readexactly(int(length[1]))
        writer.close()

    async def run() -> None:
        await asyncio.wait_for(asyncio.gather(*(work() for _ in range(connections))), 600)

    start = time.perf_counter()
    asyncio.run(run())
    return (time.perf_counter() - start) / sum(map(len, visits))
