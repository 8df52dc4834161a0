"""The links for a theme: its section of the strategy guide, and its training."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.text import slugify

from games.engines.nine.lessons import TIPS, Tip
from games.engines.nine.themes import Theme


@dataclass(frozen=True, slots=True)
class ThemeLinks:
    theme: Theme

    @property
    def tip(self) -> Tip:
        return TIPS[self.theme]

    @property
    def guide_address(self) -> str:
        return f"{reverse('guides:page', args=['nine/strategy'])}#{slugify(self.tip.title)}"

    @property
    def training_address(self) -> str:
        return reverse("training", query={"theme": self.theme})
