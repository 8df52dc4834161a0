"""Each theme as advice, with links to its section of the strategy guide and to its training."""

from dataclasses import dataclass

from django.urls import reverse

from games.engines.nine.themes import Theme
from games.i18n import gettext_noop


@dataclass(frozen=True, slots=True)
class Tip:
    name: str
    """The theme's label in a list."""
    title: str
    """The theme as general advice, for /stats/. It may be untrue of any one move."""
    anchor: str = ""
    """The id of the theme's section in the strategy guide."""


TIPS = {
    Theme.FIRST_DIE: Tip(
        gettext_noop("The first die"),
        gettext_noop("Start a 3 in the centre, a 4 or 5 in a corner, and any other die on an edge"),
        "the-first-die",
    ),
    Theme.CLOSING_LINES: Tip(
        gettext_noop("Keeping lines open"),
        gettext_noop("Keep a line open while it can still score well"),
        "keeping-lines-open",
    ),
    Theme.BIGGER_FINISH: Tip(
        gettext_noop("Finishing lines"),
        gettext_noop("Finish a triple, a run or a ten when you can"),
        "finishing-lines",
    ),
    Theme.CASHING_IN: Tip(
        gettext_noop("Waiting for more"),
        gettext_noop("Early in a game, do not hurry to take points"),
        "waiting-for-more",
    ),
    Theme.EQUAL_DICE: Tip(
        gettext_noop("Equal dice"), gettext_noop("Put equal dice in the same line"), "equal-dice"
    ),
    Theme.CENTRE: Tip(
        gettext_noop("The centre"),
        gettext_noop("Keep 1s and 6s out of the centre, and save it for a 3"),
        "the-centre",
    ),
    Theme.COMPANY: Tip(
        gettext_noop("Dice that fit"),
        gettext_noop("Put close numbers, such as 3 and 4, in the same line"),
        "dice-that-fit",
    ),
    Theme.CORNERS: Tip(
        gettext_noop("Corners and edges"),
        gettext_noop("Put 1s and 6s on edges, and better dice in corners"),
        "corners-and-edges",
    ),
}


@dataclass(frozen=True, slots=True)
class ThemeLinks:
    theme: Theme

    @property
    def tip(self) -> Tip:
        return TIPS[self.theme]

    @property
    def guide_address(self) -> str:
        return f"{reverse('guides:page', args=['nine/strategy'])}#{self.tip.anchor}"

    @property
    def training_address(self) -> str:
        return reverse("training", query={"theme": self.theme})
