"""Reads links from pages, and makes them for friends who are not there."""

import zlib
from urllib.parse import urlsplit

from games.engines import tokens
from tests.known import NINE
from tests.rig.device import Device

IN_ORDER = "012345678"
"""On the test day these squares score 23, and so do those of `BACKWARDS`."""
BACKWARDS = "876543210"
LUCKY = "480261357"
"""These score 31, with less skill than `IN_ORDER`."""
POOR = "014235678"
"""These score 13."""


def link_in(page, hook="[data-share-text]"):
    url = urlsplit(page.text(hook).split()[-1])
    return f"{url.path}?{url.query}"


def link_of(*seats, path=NINE):
    """Each seat is a nickname, a round's hex digits, and a mark if those two do not say who."""
    return f"{path}?with=" + "-".join(_token_of(path, *seat) for seat in seats)


def day_link_of(*links):
    parts = (each.partition("?with=") for each in links)
    return "/?" + "&".join(f"{tokens.key_of(path)}={seats}" for path, _, seats in parts)


def _token_of(path, name, moves, mark=None):
    if mark is None:
        mark = zlib.crc32(f"{name} {moves}".encode("utf-8", "replace")) % 2**24
    return tokens.make(path, tokens.Contents(moves, name, mark))


def grid_round(*chains, seconds=41, hints=0):
    return "".join(f"{tile:x}" for chain in chains for tile in chain) + f"{seconds:03x}{hints}"


def seats_in(page):
    return [each.select_one(".who b").get_text() for each in page.all("[data-seat]")]


def named(name, zone=None):
    device = Device(zone)
    device.post("/settings/preferences/", nickname=name)
    return device
