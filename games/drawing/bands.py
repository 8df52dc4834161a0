"""Groups all players' results into a few bars, fitted to the range that they cover."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from itertools import accumulate

from games.drawing.charts import Bar, count_bar
from games.i18n import format_percent, gettext

_MOST_BANDS = 6
_WIDTHS = (1, 2, 5, 10, 15, 20, 30, 60, 120, 300, 600, 1200)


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
