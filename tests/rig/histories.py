"""History files of any length, and a way to import one."""

import json
from collections.abc import Iterable
from datetime import date

from tests.rig.client import Client, Reply


def history_of(days: Iterable[date]) -> str:
    rounds = [
        {"game": "nine", "date": str(day), "moves": list(range(9)), "counted": True}
        | {"began": f"{day}T09:00:00Z", "ended": f"{day}T09:02:00Z", "total_seen": False}
        for day in days
    ]
    return json.dumps({"format": "snugtable-history", "version": 1, "rounds": rounds})


def upload(client: Client, text: str) -> Reply:
    part = 'Content-Disposition: form-data; name="history"; filename="history.json"'
    headers = {
        "Content-Type": "multipart/form-data; boundary=edge",
        "X-CSRFToken": client.cookies["csrftoken"],
    }
    body = f"--edge\r\n{part}\r\n\r\n{text}\r\n--edge--\r\n"
    return client.send("POST", "/settings/import/", body, headers)
