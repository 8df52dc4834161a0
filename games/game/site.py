"""Optional `Game` members that say how the game appears around the site."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from games.game.base import Base, P
from games.i18n import gettext_noop
from games.values import Preview


class SiteMembers(Base[P]):
    """By default a game has no levels, preferences, pages of its own or examples in guides."""

    levels: tuple[str, ...] = ()
    """The levels of difficulty, if there are any. Practice starts at the first."""
    has_running_total = False
    """Whether rounds note if the player saw a running total while choosing a move."""
    switches: Mapping[str, str] = {}
    """The game's on-or-off preferences: each cookie's name, and its label in Settings."""
    picture = "snugtable/preview.png"
    """The static file that link previews show."""
    stylesheet = ""
    """A static file of styles that only the game's own rounds need."""
    pitch = ""
    """What a player does, for the home page's description: "place nine dice"."""
    kind = gettext_noop("daily puzzle")
    """What the game is, for page titles that people search for: "daily dice puzzle"."""
    tools: Mapping[str, str] = {}
    """The game's own pages that /guides/ links to: each URL name, and its label."""
    sitemap: tuple[str, ...] = ()
    """The URL names of the game's own pages that belong in the sitemap."""
    not_crawled: tuple[str, ...] = ()
    """The starts of the game's own URLs that robots.txt disallows."""
    resources: Mapping[str, Callable[[], object]] = {}
    """Functions that load what the game needs, by name. Start-up and /healthz call each."""
    guide_example: Callable[..., dict[str, Any]] | None = None
    """Turns a guide's fenced block for this game into the context of `guides/_SLUG.html`."""

    @property
    def script(self) -> str:
        """The static file that the round's page loads as its module."""
        return f"games/{self.slug}.js"

    def level_on(self, day: date) -> str:
        """The level of a date's puzzle, in a game that has levels."""
        return ""

    def describe_tomorrow(self, today: date) -> str:
        """A sentence on the next day's puzzle, for a player who has finished today's."""
        return ""

    def preview(self, deal: str) -> Preview:
        """A deal with its answers, for the admin and the `puzzles` command."""
        return Preview(self.slug, deal)

    def draft_query(self, move: str) -> dict[str, str]:
        """The query that keeps a refused move on the board, so that the player can correct it."""
        return {}

    def guide_code_span(self, code: str) -> str:
        """HTML to show in place of a guide's code span, or nothing to leave it as code."""
        return ""
