"""Charts drawn on the server. Each gives its figures as text as well."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil, floor
from typing import ClassVar

from games.i18n import format_number, format_percent, gettext

_MOST_BANDS = 6
_WIDTHS = (1, 2, 5, 10, 15, 20, 30, 60, 120, 300, 600, 1200)


@dataclass(frozen=True, slots=True)
class Stat:
    """One figure with its label.

    `hook` is the value of its `data-stat` attribute, if it has one.
    """

    label: str
    value: int | str
    hook: str = ""


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    value: float
    text: str
    tone: str = ""


def count_bar(label: str, count: int, *, own: bool = False, tone: str = "") -> Bar:
    """A bar for a number of players. `own` marks the bar that includes the viewer."""
    if own:
        return Bar(gettext("{label} (you)").format(label=label), count, format_number(count), "you")
    return Bar(label, count, format_number(count), tone)


@dataclass(frozen=True, slots=True)
class Bars:
    """A bar chart, drawn as a table.

    `full` is the value that fills a row; by default the largest.
    """

    template: ClassVar = "games/charts/_bars.html"
    caption: str
    bars: Sequence[Bar]
    full: float = 0
    note: str = ""

    @property
    def rows(self) -> list[tuple[Bar, str]]:
        full = self.full or max(bar.value for bar in self.bars) or 1
        return [(bar, f"{100 * bar.value / full:.1f}") for bar in self.bars]


@dataclass(frozen=True, slots=True)
class Point:
    label: str
    value: float
    text: str
    flagged: bool = False


@dataclass(frozen=True, slots=True)
class Curve:
    """A line chart, on an axis that starts and ends at round numbers."""

    template: ClassVar = "games/charts/_curve.html"
    caption: str
    points: Sequence[Point]
    limits: tuple[int, int] | None = None

    # The plot's edges, within the template's viewBox of 340 by 150.
    LEFT: ClassVar = 34
    RIGHT: ClassVar = 330
    TOP: ClassVar = 10
    BOTTOM: ClassVar = 124

    @property
    def axis(self) -> tuple[int, int]:
        values = [point.value for point in self.points]
        return self.limits or (10 * floor(min(values) / 10), 10 * ceil(max(values) / 10 + 0.01))

    @property
    def ticks(self) -> list[tuple[int, int]]:
        low, high = self.axis
        values = (low, (low + high) // 2, high)
        return list(zip(values, self._heights(values), strict=True))

    @property
    def dots(self) -> list[tuple[Point, int, int]]:
        step = (self.RIGHT - self.LEFT) / max(len(self.points) - 1, 1)
        across = (round(self.LEFT + step * index) for index in range(len(self.points)))
        heights = self._heights(point.value for point in self.points)
        return list(zip(self.points, across, heights, strict=True))

    @property
    def path(self) -> str:
        return " ".join(f"{x},{y}" for _, x, y in self.dots)

    @property
    def description(self) -> str:
        first, last = self.points[0], self.points[-1]
        ends = f"{first.label}: {first.text}. {last.label}: {last.text}."
        return ends + " " + gettext("All the numbers follow.")

    def _heights(self, values: Iterable[float]) -> list[int]:
        low, high = self.axis
        scale = (self.BOTTOM - self.TOP) / (high - low)
        return [round(self.BOTTOM - scale * (value - low)) for value in values]


def bands(figures: Counter[int], own: int | None, spell: Callable[[int], str]) -> list[Bar]:
    """A histogram of figures, with the viewer's `own` marked. `spell` formats one figure.

    The last bar also holds any outliers and the top 5%, which would otherwise stretch the scale.
    """
    ordered = sorted(figures)
    counts = list(accumulate(figures[each] for each in ordered))
    lower, upper, top = (ordered[bisect_left(counts, p * counts[-1])] for p in (0.25, 0.75, 0.95))
    fence = min(top, upper + 3 * (upper - lower))
    low, high = ordered[0], max(each for each in ordered if each <= fence)
    width = next((w for w in _WIDTHS if high // w - low // w < _MOST_BANDS), _WIDTHS[-1])

    bars = []
    for start in range(low // width * width, high + 1, width):
        is_open_ended = start + width > high and ordered[-1] >= start + width
        end = ordered[-1] if is_open_ended else start + width - 1
        label = spell(start) if start == end else f"{spell(start)}–{spell(end)}"
        players = sum(count for figure, count in figures.items() if start <= figure <= end)
        is_own = own is not None and start <= own <= end
        if is_open_ended:
            label = gettext("{figure} or more").format(figure=spell(start))
        bars.append(count_bar(label, players, own=is_own))
    return bars


def share_beaten(beaten: int, players: int) -> str:
    """A sentence on how many players a result beat. It rounds down, so 100% means all of them."""
    percent = format_percent(100 * beaten // max(players - 1, 1))
    return gettext("This result beat {percent} of the other players.").format(percent=percent)
