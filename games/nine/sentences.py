"""What Snug Nine says of a move or a game. The coach's reasons are in `reasons`."""

from games.engines.english import listed
from games.engines.nine import figures, themes
from games.engines.nine.board import (
    CENTRE,
    FACES,
    FREE,
    LINES,
    LINES_THROUGH,
    SQUARE_NAMES,
    Board,
    Square,
)
from games.engines.nine.coach import LUCKY, SLIGHT, Move, Review, Verdict
from games.engines.nine.rules import Position
from games.engines.nine.scoring import MAJOR_PATTERNS, Pattern, pattern_of

ONE_LINE = {
    Pattern.TRIPLE: "{line} is a triple: {points} points.",
    Pattern.RUN: "{line} is a run: {points} points.",
    Pattern.TEN: "{line} adds up to ten: {points} points.",
    Pattern.PAIR: "{line} has a pair: {points} points.",
}
SEVERAL_LINES = "{count} lines at once: {points} points!"
NO_POINTS = "No points this time."
THE_COACH = "The coach is a computer that plays perfectly."
CLEAN_GAME = "Nothing to change"
PERFECT = "A perfect board!"

STAR_WORDS = {
    1: "Keep practising",
    2: "Good try",
    3: "Well played",
    4: "Great play",
    5: "Brilliant!",
}
VERDICTS = {
    Verdict.BEST: "Best",
    Verdict.GOOD: "Good",
    Verdict.INACCURACY: "Small mistake",
    Verdict.MISTAKE: "Mistake",
    Verdict.BLUNDER: "Big mistake",
    None: "Last square",
}
YOUR_DIE = (
    *("Your first die", "Your second die", "Your third die", "Your fourth die", "Your fifth die"),
    *("Your sixth die", "Your seventh die", "Your eighth die", "Your ninth die"),
)

_KIND, _EVEN, _UNKIND = 1, 0, -1
_LUCK = {_KIND: "The dice were kind", _EVEN: "", _UNKIND: "The dice were unkind"}
_CLEAN_GAME = {
    _KIND: "You scored {score} with kind dice, and put every one on a good square.",
    _EVEN: "You scored {score}, and put every die on a good square.",
    _UNKIND: "You scored {score} with unkind dice, and put every one on a good square.",
}
_GAME_WITH_LESSON = {
    _KIND: "You scored {score} with kind dice, and move {number} has the most to teach you.",
    _EVEN: "You scored {score}, and move {number} has the most to teach you.",
    _UNKIND: "You scored {score} with unkind dice, and move {number} has the most to teach you.",
}
_WAITING = {
    Pattern.TRIPLE: "A {faces} makes a triple.",
    Pattern.RUN: "A {faces} makes a run.",
    Pattern.TEN: "A {faces} makes a ten.",
}
_ODDS = {
    Pattern.TRIPLE: "Chance of a triple: from {played} to {better}",
    Pattern.RUN: "Chance of a run: from {played} to {better}",
    Pattern.TEN: "Chance of a ten: from {played} to {better}",
    Pattern.PAIR: "Chance of a pair: from {played} to {better}",
    Pattern.NONE: "Chance of no points: from {played} to {better}",
}


def last_move(position: Position) -> str:
    """What the latest die scored. Empty where it filled no line."""
    filled = {
        line.name: pattern_of(dice)
        for line in LINES_THROUGH[position.squares[-1]]
        if FREE not in (dice := line.dice(position.board))
    }
    scoring = {name: pattern for name, pattern in filled.items() if pattern}
    points = sum(scoring.values())
    if len(scoring) > 1:
        return SEVERAL_LINES.format(count=len(scoring), points=points)
    for name, pattern in scoring.items():
        return ONE_LINE[pattern].format(line=name.capitalize(), points=points)
    return NO_POINTS if filled else ""


def advice(move: Move) -> str:
    """How a move compares with the best one, in whole points."""
    if move.verdict is None:
        return "Only one square was left."
    if not move.loss:
        return "No square was better."
    square, points = _square(themes.better_square(move)), figures.whole_loss(move)
    if move.loss < SLIGHT:
        return f"{square} was better, but only just."
    if points == 1:
        return f"{square} was about 1 point better."
    return f"{square} was about {points} points better."


def praise(move: Move) -> str:
    """Praise for a best move where the obvious one was clearly worse, or else nothing."""
    if not (trap := themes.trap_avoided(move)):
        return ""
    square, points = _square(trap.square), figures.whole_loss(trap)
    return f"Well spotted! {square} looked good, but was about {points} points worse."


def on_answer(move: Move) -> str:
    """The coach's reply to an answer in training."""
    if move.loss >= SLIGHT:
        return f"Not this time. {advice(move)}"
    return praise(move) or f"Right! {advice(move)}"


def on_luck(review: Review) -> str:
    """A remark on the dice, or nothing if they were neither kind nor unkind."""
    return _LUCK[_luck_of(review)]


def on_clean_game(review: Review) -> str:
    """Praise for a game with no error, or nothing if it had one."""
    if review.lesson:
        return ""
    if review.costliest:
        return "Every die went on a best square, or very nearly."
    return "Every die went on a best square."


def whole_game(review: Review) -> str:
    """The game in one sentence."""
    if not review.lesson:
        return _CLEAN_GAME[_luck_of(review)].format(score=review.score)
    number = review.lesson.index + 1
    return _GAME_WITH_LESSON[_luck_of(review)].format(score=review.score, number=number)


def score_as_a_sum(review: Review) -> str:
    """Explains the score: the average, plus luck, minus what the moves cost."""
    luck = sum(map(figures.shown_luck, review.moves))
    parts = [
        f"The coach scores {figures.shown(review.moves[0].before)} on average.",
        f"Your luck added {luck}." if luck >= 0 else f"Your luck took away {-luck}.",
        f"Better squares would have added {figures.format_loss(*review.moves)}."
        if review.costliest
        else "",
    ]
    return " ".join(filter(None, parts))


def odds(prize: Pattern, played: float, better: float) -> str:
    """A pattern's chances after each of two squares."""
    return _ODDS[prize].format(played=percent(played), better=percent(better))


def percent(chance: float) -> str:
    """Formats a chance. Only a certainty reads 100%, and only an impossibility 0%."""
    if chance > 1 - 1e-5:
        return "100%"
    return f"{min(99, max(1, round(100 * chance)))}%" if chance > 1e-5 else "0%"


def waiting_lines(board: Board) -> list[tuple[str, str]]:
    """Each line that is one die short, and what it is waiting for."""
    found = []
    for line in (line for line in LINES if len(line.held(board)) == 2):
        makes = {face: pattern_of((*line.held(board), face)) for face in FACES}
        hopes = [
            _WAITING[prize].format(faces=listed(faces, "or"))
            for prize in MAJOR_PATTERNS
            if (faces := [face for face in FACES if makes[face] is prize])
        ]
        found.append((line.name.capitalize(), " ".join(hopes)))
    return found


def _square(square: Square) -> str:
    """A square's name, to start a sentence."""
    return "The centre" if square == CENTRE else SQUARE_NAMES[square].capitalize()


def _luck_of(review: Review) -> int:
    return _KIND if review.luck >= LUCKY else _UNKIND if review.luck <= -LUCKY else _EVEN
