"""Every sentence in which the coach teaches. `contrast` and `themes` find the facts."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engines.english import listed
from games.engines.nine.board import (
    CENTRE,
    FACES,
    LINES,
    LINES_THROUGH,
    SQUARE_NAMES,
    Board,
    Square,
)
from games.engines.nine.coach import SLIGHT, Move
from games.engines.nine.contrast import Contrast, Edge, Way
from games.engines.nine.figures import cost_of, shown
from games.engines.nine.scoring import MAJOR_PATTERNS, Pattern, pattern_of
from games.engines.nine.themes import Theme, better_square, trap_avoided
from games.engines.nine.wording import ORDINALS


@dataclass(frozen=True, slots=True)
class Tip:
    name: str
    """The theme's label in a chart."""
    title: str
    """The heading of the theme's section in the strategy guide."""


TIPS = {
    Theme.FIRST_DIE: Tip("The first die", "Place the first die"),
    Theme.CLOSING_LINES: Tip("Closing lines", "Keep live lines open"),
    Theme.BIGGER_FINISH: Tip("Bigger finish", "Take the bigger finish"),
    Theme.CASHING_IN: Tip("Cashing in", "Don’t cash in too early"),
    Theme.EQUAL_DICE: Tip("Equal dice", "Put equal dice together"),
    Theme.CENTRE: Tip("The centre", "Spend the centre well"),
    Theme.COMPANY: Tip("Company", "Keep good company"),
    Theme.CORNERS: Tip("Corners and edges", "Mind corners and edges"),
}

# What the better square does for a line, when one line explains the loss.
_IN_FULL = {
    Way.MAKES: "{square} makes a {prize} in the {line} at once.",
    Way.SETS_UP: (
        "{square} puts the {die} with the {held} in the {line}, where a {faces} makes a {prize}."
    ),
    Way.KEEPS_OPEN: (
        "{square} keeps the {line} open for a {faces}, "
        "and it ends as a {prize} {chance} of the time."
    ),
    Way.KEEPS_APART: "{square} keeps the {die} away from the {held} in the {line}.",
}
_SAVES_LINE = (
    "{square} keeps the {die} away from the {held} in the {line}, "
    "which then ends as a {prize} {chance} of the time."
)
_PAIRS = "{square} pairs the {die}s in the {line}, where one more makes a triple."
_TWO_GAINS = "{square} {first} and {second}."
_TWO_ALIKE = {
    Way.MAKES: "{square} makes a {prize} in the {line} and a {prize2} in the {line2}.",
    Way.SETS_UP: "{square} sets up a {prize} in the {line} and a {prize2} in the {line2}.",
    Way.KEEPS_OPEN: "{square} keeps the {line} open for a {prize}, and the {line2} for a {prize2}.",
    Way.KEEPS_APART: "{square} avoids the {held} in the {line} and the {held2} in the {line2}.",
}
_IN_BRIEF = {
    Way.MAKES: "makes a {prize} in the {line}",
    Way.SETS_UP: "sets up a {prize} in the {line}",
    Way.KEEPS_OPEN: "keeps the {line} open for a {prize}",
    Way.KEEPS_APART: "stays clear of the {held} in the {line}",
}

# What the played square does to that line.
_LESS_OFTEN = "gets a {prize} in {it} {rival} of the time, against {chance}"
_HARMS = {
    Way.MAKES: "leaves {it} waiting for a {faces}, and the {prize} then comes {rival} of the time",
    Way.SETS_UP: _LESS_OFTEN,
    Way.KEEPS_OPEN: "closes {it} for {made}",
    Way.KEEPS_APART: _LESS_OFTEN,
}
_RULES_OUT = "puts a {die} with a {held} in {it}, and those two can never make a {prize}"
_HARM_ALONE = "{played} {harm}."
_HARM_AND_FAVOUR = "{played} {favour}, but {harm}."

# For when no line explains the loss, and the squares' places on the board do.
_FITS_RUNS = (
    "a {die} fits {runs} of the four runs, "
    "so it does more on the {many} lines through {better} than on the {few} through {played}."
)
_MORE_LINES = "{better} gives the {die} {many} lines to work on, and {played} only {few}."
_IN_THE_WAY = (
    "a {die} fits only {runs} of the four runs, "
    "so it spoils less on the {few} lines through {better} than on the {many} through {played}."
)
_SAVES_SQUARE = "{better} saves {played}, which lies on {many} lines, for a die that suits them."
_EASIER_WAIT = "{better} leaves that line waiting on {quiet}, which is easier to spare than {busy}."
_LATER = "{better} leaves handier squares for the dice to come."
_EITHER_MAKES = "Either square makes a {made}, but {rest}"
_EITHER_PAIRS = "Either square pairs the {die}s, but {rest}"
_EITHER_JOINS = "Either square puts the {die} in line with a {held}, but {rest}"
_WHOLE_BOARD = "{prize}s then bring {points} more points on average."
_WHOLE_BOARD_AND_FAVOUR = (
    "{prize}s then bring {points} more points on average, though {other}s bring {fewer} fewer."
)

_NEXT_TO_NOTHING = "{played} is behind {better} by next to nothing."
_NOT_QUITE = "Not quite: {better} is {cost} points stronger."
_TRAP = "Well found! The obvious square, {square}, was {cost} points weaker."
_TRAP_IN_GAME = (
    "Your {ordinal} die was well found: the obvious square, {square}, was {cost} points weaker."
)
FRIENDS = "Your friend’s"
_OWN_STRONGER = "Your square was {gap} points stronger."
_FRIENDS_STRONGER = "Your friend’s square was {gap} points stronger."
_WAITING = "a {faces} for a {prize}"
_NUMBERS = ("no", "one", "two", "three", "four")


def reason(facts: Contrast, played: str = "Yours") -> str:
    """Two sentences on why one square is better. `played` is what to call the weaker square."""
    if not facts.gains:
        return f"{_by_place(facts)} {_by_whole_board(facts)}"
    first = facts.gains[0]
    words = _RULES_OUT if first.is_ruled_out else _HARMS[first.way]
    harm = words.format(it=_referred(facts), **_slots(facts, first))
    if facts.favour:
        favour = _in_brief(facts, facts.favour)
        return f"{_gain(facts)} {_HARM_AND_FAVOUR.format(played=played, favour=favour, harm=harm)}"
    return f"{_gain(facts)} {_HARM_ALONE.format(played=played, harm=harm)}"


def next_to_nothing(better: Square, played: str = "Yours") -> str:
    return _NEXT_TO_NOTHING.format(played=played, better=named(better))


def praise(trap: Move, places: int = 0) -> str:
    """Praise for a player who avoided this obvious but weaker move."""
    return _TRAP.format(square=named(trap.square), cost=cost_of(trap, places=places))


def praise_best_find(moves: Sequence[Move], places: int) -> str:
    """Praise for the game's hardest best move, or nothing if none was hard to find."""
    traps = filter(None, map(trap_avoided, moves))
    if not (trap := max(traps, key=lambda each: each.loss, default=None)):
        return ""
    ordinal, cost = ORDINALS[trap.index], cost_of(trap, places=places)
    return _TRAP_IN_GAME.format(ordinal=ordinal, square=named(trap.square), cost=cost)


def on_answer(move: Move, places: int) -> str:
    """The coach's reply to an answer in training."""
    if trap := trap_avoided(move):
        return praise(trap, places)
    if not move.loss:
        return "That’s it! No square is better."
    if move.loss < SLIGHT:
        return f"That’s it! {next_to_nothing(better_square(move))}"
    better, cost = named(better_square(move)), cost_of(move, places=places)
    return _NOT_QUITE.format(better=better, cost=cost)


def on_parting(own: Move, theirs: Move, places: int) -> str:
    """Compares the player's and a friend's squares for the same die."""
    if own.after == theirs.after:
        return "The two squares were equally good."
    if abs(own.after - theirs.after) < SLIGHT:
        return "There was next to nothing between the two squares."
    gap = abs(shown(own.after, places) - shown(theirs.after, places))
    return (_OWN_STRONGER if own.after > theirs.after else _FRIENDS_STRONGER).format(gap=gap)


def odds(prize: Pattern, played: float, better: float) -> str:
    """A pattern's chances after each of two squares: `Triple: 32% against 100%`."""
    return f"{prize.word.capitalize()}: {percent(played)} against {percent(better)}"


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
            _WAITING.format(faces=listed(faces, "or"), prize=prize.word)
            for prize in MAJOR_PATTERNS
            if (faces := [face for face in FACES if makes[face] is prize])
        ]
        found.append((line.name.capitalize(), "; ".join(hopes)))
    return found


def named(square: Square) -> str:
    return "the centre" if square == CENTRE else SQUARE_NAMES[square]


def _gain(facts: Contrast) -> str:
    first, *more = facts.gains
    slots = _slots(facts, first) | {"square": named(facts.better.square).capitalize()}
    if not more:
        if first.way is Way.SETS_UP and first.prize is Pattern.TRIPLE:
            return _PAIRS.format(**slots)
        return (_SAVES_LINE if first.is_ruled_out else _IN_FULL[first.way]).format(**slots)
    (second,) = more
    if first.way is second.way:
        others = {f"{name}2": value for name, value in _slots(facts, second).items()}
        return _TWO_ALIKE[first.way].format(**slots, **others)
    return _TWO_GAINS.format(
        first=_in_brief(facts, first), second=_in_brief(facts, second), **slots
    )


def _slots(facts: Contrast, edge: Edge) -> dict[str, object]:
    made = pattern_of((*edge.held, facts.die)) if len(edge.held) == 2 else Pattern.NONE
    return {
        "die": facts.die,
        "held": edge.held[0],
        "line": edge.line.name,
        "prize": edge.prize.word,
        "faces": listed(edge.faces, "or") if edge.faces else "",
        "chance": percent(edge.chance),
        "rival": percent(edge.rival_chance),
        "made": f"a {made.word}" if made else "nothing",
    }


def _in_brief(facts: Contrast, edge: Edge) -> str:
    return _IN_BRIEF[edge.way].format(**_slots(facts, edge))


def _referred(facts: Contrast) -> str:
    """Names the main line: `that row`, or in full if the reason mentions a second line."""
    name = facts.gains[0].line.name
    return f"the {name}" if facts.favour or facts.gains[1:] else f"that {name.split()[-1]}"


def _by_place(facts: Contrast) -> str:
    own, rivals = (len(LINES_THROUGH[side.square]) for side in (facts.better, facts.played))
    runs = sum(low <= facts.die <= low + 2 for low in range(1, 5))
    is_for_runs = _best_pattern(facts) is Pattern.RUN
    held, waits = facts.shared_line, facts.easier_wait
    if own > rivals:
        sentence = _FITS_RUNS if is_for_runs and runs == 3 else _MORE_LINES
    elif own < rivals:
        sentence = _IN_THE_WAY if is_for_runs and runs < 3 else _SAVES_SQUARE
    else:
        sentence = _EASIER_WAIT if waits else _LATER
    quiet, busy = map(named, waits) if waits else ("", "")
    rest = sentence.format(
        die=facts.die,
        runs=_NUMBERS[runs],
        many=_NUMBERS[max(own, rivals)],
        few=_NUMBERS[min(own, rivals)],
        better=named(facts.better.square),
        played=named(facts.played.square),
        quiet=quiet,
        busy=busy,
    )
    if held == (facts.die,):
        return _EITHER_PAIRS.format(die=facts.die, rest=rest)
    if len(held) == 2:
        return _EITHER_MAKES.format(made=pattern_of((*held, facts.die)).word, rest=rest)
    if sentence is _EASIER_WAIT:
        return _EITHER_JOINS.format(die=facts.die, held=held[0], rest=rest)
    return rest[0].upper() + rest[1:]


def _best_pattern(facts: Contrast) -> Pattern:
    return max(filter(None, Pattern), key=facts.swing)


def _by_whole_board(facts: Contrast) -> str:
    prize, other = _best_pattern(facts), min(filter(None, Pattern), key=facts.swing)
    fewer = -facts.swing(other)
    is_worth_saying = 0.5 <= fewer < facts.swing(prize) - 0.1
    return (_WHOLE_BOARD_AND_FAVOUR if is_worth_saying else _WHOLE_BOARD).format(
        prize=prize.word.capitalize(),
        points=f"{facts.swing(prize):.1f}",
        other=other.word,
        fewer=f"{fewer:.1f}",
    )
