"""The result as text to send to a friend. It gives away no tile."""

from games.engines.grid.extras import Extras, format_hints, format_time
from games.engines.grid.rules import ATTEMPTS, Level, Position
from games.i18n import gettext, gettext_noop

HEADING = "Number Grid {label} · {level} · {mark}"
MARKS = {"over": "🔺", "under": "🔻", "hit": "🎯"}
TIME = "⏱️ {time}"
HUNT = gettext_noop("🔍 {found} of {count} found")
HIDDEN = gettext_noop("Running total hidden")


def mark_of(spent: int, *, won: bool) -> str:
    """A result as attempts used: `2/3`, or `X/3` for a loss."""
    return f"{spent if won else 'X'}/{ATTEMPTS}"


def hints_of(count: int) -> str:
    return f"💡 {format_hints(count)}" if count else ""


def share_text(
    position: Position, *, total_seen: bool, label: str, link: str, extras: Extras | None = None
) -> str:
    held, deal = extras or Extras(), position.deal
    mark = mark_of(len(position.attempts), won=position.won)
    hunt = gettext(HUNT).format(found=len(held.found) + 1, count=len(deal.solutions))
    more = [
        "" if held.seconds is None else TIME.format(time=format_time(held.seconds)),
        hints_of(held.hints),
        hunt if held.found else "",
    ]
    lines = [
        HEADING.format(label=label, level=Level(deal.level).label, mark=mark),
        "".join(MARKS[attempt.outcome] for attempt in position.attempts),
        " · ".join(filter(None, more)),
        "" if total_seen else gettext(HIDDEN),
        link,
    ]
    return "\n".join(filter(None, lines))
