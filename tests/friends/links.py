"""Reads links from pages, and makes them for friends who are not there."""

from urllib.parse import urlsplit

from games.engines import tokens
from tests.known import NINE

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
    """Each seat is a nickname and a round's hex digits."""
    return f"{path}?with=" + "-".join(tokens.make_named(path, moves, name) for name, moves in seats)


def seats_in(page):
    return [each.select_one(".who b").get_text() for each in page.all("[data-seat]")]
