"""The result as text to send to a friend. It gives away no tile."""

from games.engines.grid.rules import ATTEMPTS, Position

TEXT = "Number Grid {label} · {level} · {mark}\n{marks}\n{link}"
TEXT_IF_HIDDEN = "Number Grid {label} · {level} · {mark}\n{marks}\nRunning total hidden\n{link}"
MARKS = {"over": "🔺", "under": "🔻", "hit": "🎯"}


def mark_of(spent: int, *, won: bool) -> str:
    """`2/3`, or `X/3`"""
    return f"{spent if won else 'X'}/{ATTEMPTS}"


def share_text(position: Position, *, total_seen: bool, label: str, link: str) -> str:
    return (TEXT if total_seen else TEXT_IF_HIDDEN).format(
        label=label,
        level=position.deal.level.title(),
        mark=mark_of(len(position.attempts), won=position.won),
        marks="".join(MARKS[attempt.outcome] for attempt in position.attempts),
        link=link,
    )
