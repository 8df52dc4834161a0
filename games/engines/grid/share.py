"""The result as text to send to a friend. It gives away no tile."""

from games.engines.grid.rules import ATTEMPTS, Position

_MARKS = {"over": "🔺", "under": "🔻", "hit": "🎯"}


def share_text(position: Position, *, total_seen: bool, label: str, link: str) -> str:
    spent = len(position.attempts) if position.won else "X"
    lines = [
        f"Number Grid {label} · {position.deal.level.title()} · {spent}/{ATTEMPTS}",
        "".join(_MARKS[attempt.outcome] for attempt in position.attempts),
    ]
    if not total_seen:
        lines.append("Running total hidden")
    return "\n".join([*lines, link])
