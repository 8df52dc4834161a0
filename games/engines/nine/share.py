"""The result as text to send to a friend. It gives away no die."""

from games.engines.english import counted
from games.engines.nine.board import LINES_THROUGH, Board
from games.engines.nine.coach import MOST_STARS
from games.engines.nine.scoring import MAJOR_PATTERNS, Pattern, pattern_of, patterns_on, score

TEXT = "Snug Nine {label} · {score}/{best}\n{rows}\n{words}\n{link}"
NOTHING = "No triples, runs or tens"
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


def share_text(board: Board, *, best_score: int, label: str, link: str, stars: int = 0) -> str:
    made = patterns_on(board)
    words = ", ".join(counted(made[each], each.word) for each in MAJOR_PATTERNS if made[each])
    rows = "\n".join(share_rows(board))
    return TEXT.format(
        label=label,
        score=score(board),
        best=best_score,
        rows=rows,
        words=f"{words or NOTHING} {format_stars(stars)}" if stars else words or NOTHING,
        link=link,
    )
