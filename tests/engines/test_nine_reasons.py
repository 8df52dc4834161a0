"""Each of the coach's sentences is read back, and checked on its board by plain code."""

import random
import re
from collections import Counter
from copy import copy
from functools import cache
from itertools import combinations

import pytest

from games.engines.nine import causes, coach, rules, themes, thumb
from games.engines.nine.board import free_squares
from games.engines.nine.causes import Cause
from games.engines.nine.rules import Position
from games.nine import sentences
from tests.engines import plain

BIG = TRIPLE, RUN, TEN = 25, 15, 10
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
        self.table, self.move, self.die, self.played = table, move, move.die, move.square
        self.better = themes.better_square(move) if better is None else better
        contrast = causes.Contrast(table, move, self.played, self.better)
        self.sides = {side.square: side.outlook for side in (contrast.played, contrast.better)}
        reason = contrast.reason()
        self.cause, self.text = reason.cause, sentences.sentence_for(reason)
        self.theme, self.line = contrast.theme, reason.line and reason.line.squares
        sentence = sentences.SENTENCES[self.cause]
        pattern = re.sub(r"\\{\w+\\}", r"(\\d+(?:, \\d)*(?: or \\d)?)", re.escape(sentence))
        values = (re.findall(r"\d+", each) for each in re.fullmatch(pattern, self.text).groups())
        names = re.findall(r"{(\w+)}", sentence)
        self.slots = {name: [*map(int, each)] for name, each in zip(names, values, strict=True)}

    def mirrored(self, line):
        """The same words, said in favour of the played square, about any line."""
        mirror = copy(self)
        mirror.played, mirror.better, mirror.line = self.better, self.played, line
        return mirror

    def dice(self, square, line=None):
        """A line's dice, the marked one's by default, once the die is on this square."""
        board = self.sides[square].board
        return sorted(board[s] for s in line or self.line if board[s])

    def worth(self, square, line):
        return self.sides[square].worths[plain.LINES.index(line)]

    def gain(self, line):
        return self.worth(self.better, line) - self.worth(self.played, line)

    def wanted(self, square, *prizes, line=None):
        """The faces that would make one of these prizes in a line, if it has two dice."""
        two = self.dice(square, line)
        return [f for f in range(1, 7) if len(two) == 2 and plain.points(*two, f) in prizes]

    def is_likelier(self, prize):
        index = plain.LINES.index(self.line)
        played, better = (self.sides[s].chances[index][prize] for s in (self.played, self.better))
        return better > played

    def made(self, square, line=None):
        return plain.points(*dice) if len(dice := self.dice(square, line)) == 3 else None

    def prizes(self, square):
        return [p for line in lines_through(square) if (p := self.made(square, line) or 0) >= TEN]

    def gap(self, square, line):
        return next(s for s in line if not self.sides[square].board[s])

    def shared_gaps(self, square):
        """For each two lines that wait for one square, the faces that would score in both."""
        waiting = [line for line in plain.LINES if len(self.dice(square, line)) == 2]
        return {
            pair: sorted(set.intersection(*({*self.wanted(square, *BIG, line=n)} for n in pair)))
            for pair in combinations(waiting, 2)
            if len({self.gap(square, line) for line in pair}) == 1
        }

    def uncancelled(self):
        """The lines through either square, less those with a twin on the other board."""
        dice = {
            s: Counter(tuple(self.dice(s, n)) for n in lines_through(s) if other not in n)
            for s, other in (self.sides, reversed(self.sides))
        }
        return [
            line
            for s, other in (self.sides, reversed(self.sides))
            for line in lines_through(s)
            if other not in line and (dice[s] - dice[other])[tuple(self.dice(s, line))]
        ]


def finishes(prize):
    return lambda t: t.made(t.better) == prize and prize in t.prizes(t.better)


def finishes_more(t):
    return [sum(t.prizes(t.better))] == t.slots["points"] and (
        sum(t.prizes(t.better)) > sum(t.prizes(t.played)) > 0
    )


def finishes_the_harder(t):
    """Each square scores. The line that is left is worth more than the marked one would be."""
    left = [n for n in lines_through(t.played) if (t.made(t.played, n) or 0) >= TEN]
    is_own = t.better in t.line and t.played not in t.line
    harder = (t.worth(t.better, n) > t.worth(t.played, t.line) for n in left if t.better not in n)
    return is_own and (t.made(t.better) or 0) >= TEN and any(harder) and t.gain(t.line) > 0


def waits_for(t, prize):
    """The better square leaves the line two dice, and any faces that are named make the prize."""
    wanted = t.wanted(t.better, prize)
    named = t.slots.get("faces") or t.slots.get("held") or t.slots["die"]
    return wanted == named and t.is_likelier(prize)


def keeps_open(prize, made):
    return lambda t: waits_for(t, prize) and t.made(t.played) in made


def joins(prize):
    return lambda t: waits_for(t, prize) and t.dice(t.played) == t.slots.get("held", t.slots["die"])


def stops(prize):
    return lambda t: (
        t.dice(t.better) == t.slots["held"]
        and t.played in t.line
        and not t.wanted(t.played, prize)
        and t.is_likelier(prize)
    )


def one_die_for_two(t):
    pairs = t.shared_gaps(t.better).items()
    return any(t.line in pair and faces == t.slots["faces"] for pair, faces in pairs)


def clash(t):
    return any(t.line in pair and not faces for pair, faces in t.shared_gaps(t.played).items())


def quiet_gap(t):
    two = sorted([t.die, *t.slots.get("held", [t.die])])
    own, rivals = (
        [len(lines_through(t.gap(s, n))) for n in lines_through(s) if t.dice(s, n) == two]
        for s in (t.better, t.played)
    )
    return own and rivals and min(own) < min(rivals)


def saves(use=None):
    """The face belongs on the played square, is of more use on it, and a swap would be worse."""

    def claim(t):
        (face,) = t.slots["faces"]
        own, rival = (t.table.options(t.sides[s].board, face) for s in (t.better, t.played))
        belongs = (
            max(own.values()) - own[t.played] < coach.SLIGHT and own[t.played] > rival[t.better]
        )
        if not use:
            return belongs
        here, there = (
            use(face, [t.dice(board, line) for line in lines_through(square)])
            for board, square in ((t.better, t.played), (t.played, t.better))
        )
        return belongs and here > there and t.slots.get("points", [here]) == [here]

    return claim


def points_of(face, lines):
    return sum(p for two in lines if len(two) == 2 and (p := plain.points(*two, face)) >= TEN)


def ways_to_a_run(face, lines):
    return sum(
        plain.points(*one, face, f) == RUN for one in lines if len(one) == 1 for f in range(1, 7)
    )


def belongs(is_easy, better, played):
    return lambda t: (runs_with(t.die) > 1) == is_easy and t.better in better and t.played in played


PLACES = {"first-die", "centre", "corners"}
SHARING = {*PLACES, "company"}
ANY = set(themes.Theme)
CLAIMS = {
    Cause.FINISH_TRIPLE: ({"bigger-finish"}, finishes(TRIPLE)),
    Cause.FINISH_RUN: ({"bigger-finish"}, finishes(RUN)),
    Cause.FINISH_TEN: ({"bigger-finish"}, finishes(TEN)),
    Cause.FINISH_MORE: ({"bigger-finish"}, finishes_more),
    Cause.FINISH_THIS_FIRST: ({"bigger-finish"}, finishes_the_harder),
    Cause.KEEP_OPEN_FOR_TRIPLE: ({"closing-lines"}, keeps_open(TRIPLE, (0, 3))),
    Cause.KEEP_OPEN_FOR_RUN: ({"closing-lines"}, keeps_open(RUN, (0, 3))),
    Cause.KEEP_OPEN_FOR_TEN: ({"closing-lines"}, keeps_open(TEN, (0, 3))),
    Cause.TEN_TOOK_TRIPLE: ({"cashing-in"}, keeps_open(TRIPLE, (TEN,))),
    Cause.TEN_TOOK_RUN: ({"cashing-in"}, keeps_open(RUN, (TEN,))),
    Cause.PAIR_UP: ({"equal-dice", "cashing-in"}, joins(TRIPLE)),
    Cause.JOIN_FOR_RUN: ({*SHARING, "cashing-in"}, joins(RUN)),
    Cause.JOIN_FOR_TEN: ({*SHARING, "cashing-in"}, joins(TEN)),
    Cause.STOPS_A_TRIPLE: (SHARING, stops(TRIPLE)),
    Cause.STOPS_A_RUN: (SHARING, stops(RUN)),
    Cause.STOPS_A_TEN: (SHARING, stops(TEN)),
    Cause.ONE_DIE_FOR_TWO_LINES: (SHARING, one_die_for_two),
    Cause.TWO_LINES_CLASH: (SHARING, clash),
    Cause.QUIET_GAP: (SHARING, quiet_gap),
    Cause.QUIET_GAP_FOR_PAIR: (SHARING, quiet_gap),
    Cause.AWKWARD_IN_CENTRE: (PLACES, belongs(False, CORNERS + EDGES, [CENTRE])),
    Cause.AWKWARD_ON_EDGE: (PLACES, belongs(False, EDGES, CORNERS)),
    Cause.GOOD_IN_CENTRE: (PLACES, belongs(True, [CENTRE], CORNERS + EDGES)),
    Cause.GOOD_IN_CORNER: (PLACES, belongs(True, CORNERS, EDGES)),
    Cause.SAVE_SQUARE: (ANY, saves()),
    Cause.SAVE_FOR_POINTS: (ANY, saves(points_of)),
    Cause.SAVE_FOR_PAIR: (ANY, saves(lambda face, lines: [face] in lines)),
    Cause.SAVE_FOR_RUN: (ANY, saves(ways_to_a_run)),
    Cause.SAVE_FOR_THREE: (ANY, saves(lambda face, lines: len(lines) * (face == 3))),
}
"""For each cause: the themes that its sentence agrees with, and what it claims of the board."""


def check(told):
    """The sentence is true of the better square alone, agrees with the theme, and names a gain."""
    if told.cause is Cause.NONE:
        return
    agrees_with, claim = CLAIMS[told.cause]
    case = told.text, told.move, told.better
    assert (told.theme in agrees_with, bool(claim(told))) == (True, True), case
    assert not any(claim(told.mirrored(line)) for line in plain.LINES), case
    assert told.slots.get("die", [told.die]) == [told.die]
    assert told.line or "marked" not in told.text
    if told.line:
        is_through_one = (told.played in told.line) != (told.better in told.line)
        assert told.line in told.uncancelled() or not is_through_one, case
        assert told.gain(told.line) > 0, case


@pytest.fixture(scope="module")
def told(table):
    return {noise: [Told(table, move) for move in errors(table, noise, 700)] for noise in PLAYERS}


def test_every_sentence_is_true_of_the_better_square_and_false_of_the_played_one(told):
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
    shares = [t.gain(t.line) / max(map(t.gain, [t.line, *t.uncancelled()])) for t in marked]
    assert sum(share == 1 for share in shares) > 0.85 * len(marked)
    assert sum(share >= 0.5 for share in shares) > 0.95 * len(marked)


def test_every_sentence_is_one_short_sentence_with_no_odds_and_no_name_of_a_line():
    assert set(sentences.SENTENCES) == set(Cause)
    for sentence in sentences.SENTENCES.values():
        longest = sentence.format(die=4, held=3, faces="2 or 5", points=50)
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
        ("152556553 053861472", 8, "bigger-finish", "the 5 scores more at once: 50 points."),
        ("522115214 016253847", 7, "closing-lines", "one more 1 would make a triple."),
        ("236252246 234651708", 6, "corners", "the two 2s wait for a square that fewer lines need"),
        ("633425124 401235678", 1, "first-die", "A 6 is hard to use in a run, so keep it out of"),
    ],
)
def test_the_reason_goes_to_the_point(table, game, number, theme, sentence):
    told = Told(table, coach.judge(table, rules.parse_game(*game.split()))[number - 1])
    assert (told.theme, sentence in told.text) == (theme, True), told.text
