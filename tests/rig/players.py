"""What the live tests do with a client."""

import json
import time

from tests.known import NINE


def seated(site, *squares):
    client = site.client()
    client.get(NINE)
    for number, square in enumerate(squares):
        assert client.move(NINE, number, square).accepted
    return client


def stored(client):
    reply = client.get("/settings/export/")
    rounds = [] if reply.status == 409 else json.loads(reply.text)["rounds"]
    return {(each["game"], each["date"]): each["moves"] for each in rounds}


def until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.1)
