"""The result as text to send to a friend. It gives away no die."""

from games.engines.nine.board import (
    LINES_THROUGH,
    MAJOR_PATTERNS,
    Board,
    Pattern,
    pattern_of,
    patterns_on,
    score,
)
from games.engines.nine.coach import MOST_STARS
from games.i18n import gettext, gettext_noop, ngettext

TEXT = "Snug Nine {label} · {score}/{best}\n{rows}\n{words}\n{link}"
NOTHING = gettext_noop("No triples, runs or tens")
_COLOURS = {Pattern.TRIPLE: "🟨", Pattern.RUN: "🟩", Pattern.TEN: "🟦"}


def colour_of(pattern: Pattern) -> str:
    return _COLOURS.get(pattern, "⬜")


def highest_patterns(board: Board) -> list[Pattern]:
    """For each square, the highest pattern on any line through it."""
    return [max(pattern_of(line.dice(board)) for line in lines) for lines in LINES_THROUGH]


def share_rows(board: Board) -> list[str]:
    """Each square in the colour of the highest pattern on a line through it."""
    colours = [colour_of(pattern) for pattern in highest_patterns(board)]
    return ["".join(colours[start : start + 3]) for start in (0, 3, 6)]


def format_stars(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


def format_count(pattern: Pattern, count: int) -> str:
    """How many lines made one of the major patterns: "2 runs"."""
    words = {
        Pattern.TRIPLE: ngettext("{count} triple", "{count} triples", count),
        Pattern.RUN: ngettext("{count} run", "{count} runs", count),
        Pattern.TEN: ngettext("{count} ten", "{count} tens", count),
    }
    return words[pattern].format(count=count)


def share_text(board: Board, *, best_score: int, label: str, link: str, stars: int = 0) -> str:
    made = patterns_on(board)
    counts = [format_count(each, made[each]) for each in MAJOR_PATTERNS if made[each]]
    words = ", ".join(counts) or gettext(NOTHING)
    rows = "\n".join(share_rows(board))
    return TEXT.format(
        label=label,
        score=score(board),
        best=best_score,
        rows=rows,
        words=f"{words} {format_stars(stars)}" if stars else words,
        link=link,
    )
