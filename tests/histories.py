"""History files, built without the exporter."""

import json

from tests.known import hits


def entry(day, game="nine", **changes):
    moves = list(range(9)) if game == "nine" else [hits(day)[0]]
    times = {"began": f"{day}T09:00:00Z", "ended": f"{day}T09:02:00Z"}
    return {
        "game": game,
        "date": day,
        "moves": moves,
        **times,
        "counted": True,
        "total_seen": True,
    } | changes


def file_of(*entries, **changes):
    return json.dumps(
        {"format": "snugtable-history", "version": 1, "rounds": entries} | changes
    ).encode()
