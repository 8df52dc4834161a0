"""Each of the coach's sentences is read back, and checked on its board by plain code."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from games.engines.nine import causes, coach, notation, themes, thumb
from games.engines.nine.board import free_squares
from games.engines.nine.causes import Cause
from games.engines.nine.rules import Position
from games.nine import reasons
from tests.engines import plain

TRIPLE, RUN, TEN = 25, 15, 10
CENTRE, CORNERS, EDGES = 4, (0, 2, 6, 8), (1, 3, 5, 7)
PLAYERS = (50, 3, 1)
"""How far each strays from the rule of thumb: from placing at random to playing very well."""


@cache
def errors(table, noise, games):
    """The moves that lose half a point or more, of a player who has so much noise."""
    chance, found = random.Random(noise), []
    for _ in range(games):
        game = Position(tuple(chance.choices(range(1, 7), k=9)))
        while die := game.in_hand:
            appeal = {
                square: thumb.gain(game.board, die, square) + chance.gauss(0, noise)
                for square in free_squares(game.board)
            }
            game = game.place(max(appeal, key=appeal.get))
        found += [move for move in coach.judge(table, game) if move.loss >= coach.SLIGHT]
    return found


def lines_through(square):
    return [line for line in plain.LINES if square in line]


def runs_with(die):
    return sum(low <= die <= low + 2 for low in range(1, 5))


class Told:
    """One reason as a player meets it: a sentence, two squares, and perhaps a marked line."""

    def __init__(self, table, move, better=None):
        self.move, self.die = move, move.die
        self.played, self.better = (
            move.square,
            themes.better_square(move) if better is None else better,
        )
        self.sides = {s: causes.option(table, move, s) for s in (self.played, self.better)}
        reason = causes.reason_for(move, *self.sides.values())
        self.cause, self.text = reason.cause, reasons.sentence_for(reason)
        self.theme = themes.theme_between(move, self.played, self.better)
        self.line = reason.line and reason.line.squares
        pattern = re.sub(
            r"\\{\w+\\}", r"(\\d(?: or \\d)?)", re.escape(reasons.SENTENCES[self.cause])
        )
        names = re.findall(r"{(\w+)}", reasons.SENTENCES[self.cause])
        values = re.fullmatch(pattern, self.text).groups()
        self.slots = {n: [*map(int, v.split(" or "))] for n, v in zip(names, values, strict=True)}

    def dice(self, square, line=None):
        """A line's dice, the marked one's by default, once the die is on this square."""
        board = self.sides[square].outlook.board
        return sorted(board[s] for s in line or self.line if board[s])

    def worth(self, square, line):
        return self.sides[square].outlook.worths[plain.LINES.index(line)]

    def gain(self, line):
        return self.worth(self.better, line) - self.worth(self.played, line)

    def wanted(self, square, prize):
        two = self.dice(square)
        return [face for face in range(1, 7) if plain.points(*two, face) == prize]

    def is_likelier(self, prize):
        index = plain.LINES.index(self.line)
        played, better = (side.outlook.chances[index][prize] for side in self.sides.values())
        return better > played

    def points(self, square):
        full = (self.dice(square, line) for line in lines_through(square))
        return sum(p for dice in full if len(dice) == 3 and (p := plain.points(*dice)) >= TEN)

    def gaps(self, square):
        board = self.sides[square].outlook.board
        waiting = (line for line in plain.LINES if len(self.dice(square, line)) == 2)
        return {s for line in waiting for s in line if not board[s]}

    def uncancelled(self):
        """The lines through either square, less those with a twin on the other board."""
        dice = {
            s: Counter(tuple(self.dice(s, line)) for line in lines_through(s)) for s in self.sides
        }
        return [
            line
            for s, other in (self.sides, reversed(self.sides))
            for line in lines_through(s)
            if other not in line and (dice[s] - dice[other])[tuple(self.dice(s, line))]
        ]


def finishes(prize):
    return lambda t: (
        plain.points(*t.dice(t.better)) == prize and t.points(t.better) > t.points(t.played)
    )


def finishes_the_harder(t):
    others = [line for line in lines_through(t.played) if len(t.dice(t.played, line)) == 3]
    scoring = [line for line in others if plain.points(*t.dice(t.played, line)) >= TEN]
    left = max(t.worth(t.better, line) for line in scoring if t.better not in line)
    return plain.points(*t.dice(t.better)) >= TEN and left > t.worth(t.played, t.line)


def waits_for(t, prize):
    """The better square leaves the line two dice, and any faces that are named make the prize."""
    wanted = t.wanted(t.better, prize)
    named = t.slots.get("faces") or t.slots.get("held") or wanted
    return wanted and wanted == named and t.is_likelier(prize)


def keeps_open(prize, made):
    return lambda t: waits_for(t, prize) and plain.points(*t.dice(t.played)) in made


def joins(prize):
    return lambda t: waits_for(t, prize) and len(t.dice(t.played)) == 1


def stops(prize):
    return lambda t: (
        len(t.dice(t.better)) == 1 and not t.wanted(t.played, prize) and t.is_likelier(prize)
    )


def saves(squares):
    def check(t):
        board, (face,) = t.sides[t.better].outlook.board, t.slots["faces"]
        fits = [thumb.gain(board, each, t.played) for each in (face, t.die)]
        return t.played in squares and fits[0] > fits[1]

    return check


def both(first, second):
    return lambda t: first(t) and second(t)


def gives_up_points(t):
    return t.points(t.played) > t.points(t.better)


def more_lines(t):
    return len(lines_through(t.better)) > len(lines_through(t.played))


def fewer_lines(t):
    return len(lines_through(t.better)) < len(lines_through(t.played))


PLACES = {"first-die", "centre", "corners"}
CLAIMS = {
    Cause.FINISH_TRIPLE: ({"bigger-finish"}, finishes(TRIPLE)),
    Cause.FINISH_RUN: ({"bigger-finish"}, finishes(RUN)),
    Cause.FINISH_TEN: ({"bigger-finish"}, finishes(TEN)),
    Cause.FINISH_THIS_FIRST: ({"bigger-finish"}, finishes_the_harder),
    Cause.KEEP_OPEN_FOR_TRIPLE: ({"closing-lines"}, keeps_open(TRIPLE, (0, 3))),
    Cause.KEEP_OPEN_FOR_RUN: ({"closing-lines"}, keeps_open(RUN, (0, 3))),
    Cause.KEEP_OPEN_FOR_TEN: ({"closing-lines"}, keeps_open(TEN, (0, 3))),
    Cause.TEN_TOOK_TRIPLE: ({"cashing-in"}, keeps_open(TRIPLE, (TEN,))),
    Cause.TEN_TOOK_RUN: ({"cashing-in"}, keeps_open(RUN, (TEN,))),
    Cause.PAIR_UP_FIRST: ({"cashing-in"}, both(joins(TRIPLE), gives_up_points)),
    Cause.JOIN_FIRST: ({"cashing-in"}, both(joins(RUN), gives_up_points)),
    Cause.PAIR_UP: ({"equal-dice"}, joins(TRIPLE)),
    Cause.JOIN_FOR_RUN: ({"company"}, joins(RUN)),
    Cause.JOIN_FOR_TEN: ({"company"}, joins(TEN)),
    Cause.STOPS_A_TRIPLE: ({"company"}, stops(TRIPLE)),
    Cause.STOPS_A_RUN: ({"company"}, stops(RUN)),
    Cause.STOPS_A_TEN: ({"company"}, stops(TEN)),
    Cause.KEEP_EMPTY: (
        {"company"},
        lambda t: runs_with(t.die) == 1 and t.dice(t.better) == [],
    ),
    Cause.START_A_LINE: (
        {"company"},
        lambda t: runs_with(t.die) > 1 and t.dice(t.better) == [t.die],
    ),
    Cause.MORE_LINES_FOR_RUN: (PLACES, both(joins(RUN), more_lines)),
    Cause.MORE_LINES_FOR_TEN: (PLACES, both(joins(TEN), more_lines)),
    Cause.FEWER_LINES_FOR_TRIPLE: (PLACES, both(stops(TRIPLE), fewer_lines)),
    Cause.FEWER_LINES_FOR_RUN: (PLACES, both(stops(RUN), fewer_lines)),
    Cause.AWKWARD_IN_CENTRE: (PLACES, lambda t: runs_with(t.die) == 1 and t.played == CENTRE),
    Cause.AWKWARD_ON_EDGE: (
        PLACES,
        lambda t: runs_with(t.die) == 1 and t.better in EDGES and t.played in CORNERS,
    ),
    Cause.GOOD_IN_CENTRE: (PLACES, lambda t: runs_with(t.die) > 1 and t.better == CENTRE),
    Cause.GOOD_IN_CORNER: (
        PLACES,
        lambda t: runs_with(t.die) > 1 and t.better in CORNERS and t.played in EDGES,
    ),
    Cause.SAVE_CENTRE: (PLACES, saves([CENTRE])),
    Cause.SAVE_SQUARE: (PLACES, saves(CORNERS + EDGES)),
    Cause.GAP_IN_CENTRE: (PLACES, lambda t: CENTRE in t.gaps(t.played) - t.gaps(t.better)),
    Cause.GAP_ON_EDGE: (
        PLACES,
        lambda t: t.gaps(t.better) & {*EDGES} and not t.gaps(t.played) & {*EDGES},
    ),
}
"""For each cause: the themes that its sentence agrees with, and what it claims of the board."""


def check(told):
    """The sentence is true, agrees with the theme, and speaks of a line that gains."""
    if told.cause is Cause.NONE:
        return
    agrees_with, claim = CLAIMS[told.cause]
    assert (told.theme in agrees_with, bool(claim(told))) == (True, True), (told.text, told.move)
    assert told.slots.get("die", [told.die]) == [told.die]
    assert told.line or "marked" not in told.text
    if told.line:
        assert told.line in told.uncancelled()
        assert told.gain(told.line) > 0
        assert all(told.move.board[s] in told.slots["held"] for s in held_squares(told))


def held_squares(told):
    return [s for s in told.line if told.move.board[s] and "held" in told.slots]


@pytest.fixture(scope="module")
def told(table):
    return {noise: [Told(table, move) for move in errors(table, noise, 400)] for noise in PLAYERS}


def test_every_sentence_is_true_of_its_board_and_agrees_with_its_theme(told):
    every = [each for noise in PLAYERS for each in told[noise]]
    for each in every:
        check(each)
    assert {each.cause for each in every} == set(Cause)


def test_that_holds_for_a_friends_square_that_is_better_but_not_best(table):
    pairs = [
        (move, square)
        for move in errors(table, 50, 60)
        for square, worth in move.options.items()
        if worth - move.after >= coach.SLIGHT and square not in move.best_squares
    ]
    for move, square in pairs:
        check(Told(table, move, square))
    assert len(pairs) > 300


def test_at_most_one_reason_in_twenty_gives_no_cause(told):
    kinds = Counter(each.cause for noise in PLAYERS for each in told[noise])
    assert 0 < kinds[Cause.NONE] <= kinds.total() / 20


@pytest.mark.parametrize("noise", PLAYERS)
def test_the_marked_line_is_nearly_always_the_one_that_explains_most(told, noise):
    """Another may gain more, where the theme speaks of something else."""
    marked = [each for each in told[noise] if each.line]
    shares = [t.gain(t.line) / max(map(t.gain, t.uncancelled())) for t in marked]
    assert sum(share == 1 for share in shares) > 0.85 * len(marked)
    assert sum(share >= 0.5 for share in shares) > 0.95 * len(marked)


def test_every_sentence_is_one_short_sentence_with_no_odds_and_no_name_of_a_line():
    assert set(reasons.SENTENCES) == set(Cause)
    for sentence in reasons.SENTENCES.values():
        longest = sentence.format(die=4, held=3, faces="2 or 5")
        assert len(longest.split()) <= 20, longest
        assert not re.search(r"%|\..|row|column|diagonal", longest), longest


@pytest.mark.parametrize(
    ("game", "number", "theme", "sentence"),
    [
        ("456424431 012345678", 6, "bigger-finish", "A 4 there finishes a triple, for 25 points."),
        ("456424431 605874213", 6, "closing-lines", "yet: a 3 or 6 would make a run."),
        ("323534145 012345678", 6, "bigger-finish", "makes the marked line add up to ten"),
        ("362546135 431608752", 4, "company", "Leave room for more 3s"),
        ("443535326 658243071", 2, "equal-dice", "one more makes a triple."),
        ("633425124 401235678", 1, "first-die", "A 6 is hard to use in a run, so keep it out of"),
    ],
)
def test_the_reason_goes_to_the_point(table, game, number, theme, sentence):
    told = Told(table, coach.judge(table, notation.parse_game(*game.split()))[number - 1])
    assert (told.theme, sentence in told.text) == (theme, True), told.text
