"""Each claim is read back out of the coach's sentences, and checked on the board."""

import random
import re
from collections import Counter

import pytest

from games.engines.nine import coach, lessons, themes, thumb
from games.engines.nine.board import SQUARE_NAMES, free_squares, with_die
from games.engines.nine.contrast import contrast
from games.engines.nine.expectation import POINT
from games.engines.nine.outlook import outlook
from games.engines.nine.rules import Position
from games.engines.nine.scoring import Pattern
from tests.engines import plain
from tests.engines.test_nine_wording import LINE_NAMES

POINTS = {"triple": 25, "run": 15, "ten": 10, "pair": 3, "nothing": 0}
NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4}
SLOTS = {
    "line": "|".join(LINE_NAMES),
    "it": rf"that \w+|the (?:{'|'.join(LINE_NAMES)})",
    "prize": "triple|run|ten",
    "faces": r"\d(?:, \d)*(?: or \d)?",
    "square": "|".join(["the centre", *SQUARE_NAMES]),
    "n": r"\d+",
    "x": r"\d+\.\d",
    "word": r"\w+",
}


def errors(table, noise, games):
    """Of a player who follows the rule of thumb, with so much noise."""
    chance = random.Random(noise)
    for _ in range(games):
        game = Position(tuple(chance.choices(range(1, 7), k=9)))
        while die := game.in_hand:
            appeal = {
                square: thumb.gain(game.board, die, square) + chance.gauss(0, noise)
                for square in free_squares(game.board)
            }
            game = game.place(max(appeal, key=appeal.get))
        yield from (move for move in coach.judge(table, game) if move.loss >= coach.SLIGHT)


class Reader:
    """Strikes out each claim that it has checked. A true reason leaves only little words."""

    def __init__(self, table, move, better, seen):
        self.move, self.die, self.seen = move, move.die, seen
        self.better, self.played = better, move.square
        self.views = {
            s: outlook(table, with_die(move.board, s, move.die)) for s in (self.better, self.played)
        }
        self.text = lessons.reason(contrast(table, move, self.played, self.better)).lower()
        self.named = [*re.findall(SLOTS["line"], self.text)]

    def claims(self, shape):
        pattern = re.sub(r"\{(\w+)\}", lambda slot: f"({SLOTS[slot[1]]})", shape)
        while found := re.search(pattern, self.text):
            self.seen[shape] += 1
            is_played = "yours" in self.text[: found.start()]
            self.own, self.rival = (self.played, self.better)[:: 1 if is_played else -1]
            self.text = self.text.replace(found[0], " ", 1)
            yield found.groups()

    def index(self, line):
        if line.startswith("that"):
            assert self.named[0].endswith(line.split()[1])
            return LINE_NAMES.index(self.named[0])
        return LINE_NAMES.index(line.removeprefix("the "))

    def dice(self, line, square):
        board = self.views[square].board
        return sorted(board[s] for s in plain.LINES[self.index(line)] if board[s])

    def chance(self, line, prize, square):
        return 100 * self.views[square].chances[self.index(line)][POINTS[prize]]

    def is_about(self, percent, line, prize, square):
        assert abs(int(percent) - self.chance(line, prize, square)) <= 1

    def wants(self, line, square, faces, prize):
        two = self.dice(line, square)
        assert [*map(int, re.findall(r"\d", faces))] == [
            face for face in range(1, 7) if plain.points(*two, face) == POINTS[prize]
        ]

    def is_ahead(self, line, prize=None):
        worths = (self.views[s].worths[self.index(line)] for s in (self.own, self.rival))
        assert next(worths) > next(worths)
        if prize:
            assert self.chance(line, prize, self.own) > self.chance(line, prize, self.rival)

    def makes(self, prize, line):
        assert plain.points(*self.dice(line, self.own)) == POINTS[prize]
        assert len(self.dice(line, self.rival)) == 2

    def sets_up(self, prize, line):
        assert (len(self.dice(line, self.own)), len(self.dice(line, self.rival))) == (2, 1)
        self.is_ahead(line, prize)

    def keeps_open(self, line, prize):
        assert (len(self.dice(line, self.own)), len(self.dice(line, self.rival))) == (2, 3)
        self.is_ahead(line, prize)

    def avoids(self, held, line, prize=None):
        assert self.dice(line, self.own) == [int(held)]
        assert self.dice(line, self.rival) == sorted([int(held), self.die])
        self.is_ahead(line, prize)

    def lies_on(self, square, name, count):
        assert SQUARE_NAMES[square] == name.removeprefix("the ")
        assert sum(square in line for line in plain.LINES) == NUMBERS[count]

    def both_lie_with(self, test):
        for square in self.views:
            assert any(test(self.dice(n, square)) for n in LINE_NAMES if self.on(n, square))

    def on(self, line, square):
        return square in plain.LINES[self.index(line)]

    def swing(self, word):
        better, played = (self.views[s].points_from(Pattern(POINTS[word])) for s in self.views)
        return better - played


def read_gains(r):
    for a, first, b, second in r.claims(
        "makes a {prize} in the {line} and a {prize} in the {line}"
    ):
        r.makes(a, first), r.makes(b, second)
    for a, first, b, second in r.claims(
        "sets up a {prize} in the {line} and a {prize} in the {line}"
    ):
        r.sets_up(a, first), r.sets_up(b, second)
    for first, a, second, b in r.claims(
        "keeps the {line} open for a {prize}, and the {line} for a {prize}"
    ):
        r.keeps_open(first, a), r.keeps_open(second, b)
    for a, first, b, second in r.claims("avoids the {n} in the {line} and the {n} in the {line}"):
        r.avoids(a, first), r.avoids(b, second)
    for prize, line in r.claims("makes a {prize} in the {line}(?: at once)?"):
        r.makes(prize, line)
    for prize, line in r.claims("sets up a {prize} in the {line}"):
        r.sets_up(prize, line)
    for line, prize in r.claims("keeps the {line} open for a {prize}"):
        r.keeps_open(line, prize)
    for held, line in r.claims("stays clear of the {n} in the {line}"):
        r.avoids(held, line)
    for die, line in r.claims("pairs the {n}s in the {line}, where one more makes a triple"):
        assert r.dice(line, r.better) == [int(die)] * 2
    for die, held, line, faces, prize in r.claims(
        "puts the {n} with the {n} in the {line}, where a {faces} makes a {prize}"
    ):
        assert r.dice(line, r.better) == sorted([int(die), int(held)])
        r.wants(line, r.better, faces, prize)
    for line, faces, prize, percent in r.claims(
        "keeps the {line} open for a {faces}, and it ends as a {prize} {n}% of the time"
    ):
        r.keeps_open(line, prize), r.wants(line, r.better, faces, prize)
        r.is_about(percent, line, prize, r.better)
    for die, held, line, prize, percent in r.claims(
        "keeps the {n} away from the {n} in the {line}, "
        "which then ends as a {prize} {n}% of the time"
    ):
        assert int(die) == r.die
        r.avoids(held, line, prize), r.is_about(percent, line, prize, r.better)
    for die, held, line in r.claims("keeps the {n} away from the {n} in the {line}"):
        assert int(die) == r.die
        r.avoids(held, line)


def read_harms(r):
    for line, faces, prize, percent in r.claims(
        "leaves {it} waiting for a {faces}, and the {prize} then comes {n}% of the time"
    ):
        r.wants(line, r.played, faces, prize), r.is_about(percent, line, prize, r.played)
    for prize, line, low, high in r.claims("gets a {prize} in {it} {n}% of the time, against {n}%"):
        assert int(high) > int(low)
        r.is_about(high, line, prize, r.better), r.is_about(low, line, prize, r.played)
    for line, made in r.claims("closes {it} for (?:a )?{word}"):
        assert plain.points(*r.dice(line, r.played)) == POINTS[made]
    for die, held, line, prize in r.claims(
        "puts a {n} with a {n} in {it}, and those two can never make a {prize}"
    ):
        assert r.dice(line, r.played) == sorted([int(die), int(held)])
        r.wants(line, r.played, "", prize)


def read_places(r):
    for (made,) in r.claims("either square makes a {prize}"):
        r.both_lie_with(lambda dice, m=made: len(dice) == 3 and plain.points(*dice) == POINTS[m])
    for (die,) in r.claims("either square pairs the {n}s"):
        r.both_lie_with(lambda dice, die=die: dice == [int(die)] * 2)
    for two in r.claims("either square puts the {n} in line with a {n}"):
        r.both_lie_with(lambda dice, two=two: dice == sorted(map(int, two)))
    for die, runs in r.claims("a {n} fits (?:only )?{word} of the four runs, so it"):
        assert (int(die), NUMBERS[runs]) == (r.die, [1, 2, 3, 3, 2, 1][r.die - 1])
    for does, own, better, rivals, played in r.claims(
        "(does more|spoils less) on the {word} lines through {square} "
        "than on the {word} through {square}"
    ):
        assert (NUMBERS[own] > NUMBERS[rivals]) is (does == "does more")
        r.lies_on(r.better, better, own), r.lies_on(r.played, played, rivals)
    for better, _, own, played, rivals in r.claims(
        "{square} gives the {n} {word} lines to work on, and {square} only {word}"
    ):
        r.lies_on(r.better, better, own), r.lies_on(r.played, played, rivals)
    for played, count in r.claims(
        "saves {square}, which lies on {word} lines, for a die that suits them"
    ):
        r.lies_on(r.played, played, count)
    for names in r.claims(
        "leaves that line waiting on {square}, which is easier to spare than {square}"
    ):
        quiet, busy = (SQUARE_NAMES.index(name.removeprefix("the ")) for name in names)
        assert any(r.on(n, quiet) and r.on(n, r.better) for n in LINE_NAMES)
        assert any(r.on(n, busy) and r.on(n, r.played) for n in LINE_NAMES)
        assert sum(quiet in n for n in plain.LINES) < sum(busy in n for n in plain.LINES)
    for _ in r.claims("leaves handier squares for the dice to come"):
        assert r.move.loss
    for word, points in r.claims("{word}s then bring {x} more points on average"):
        assert 0 < float(points) == pytest.approx(r.swing(word), abs=0.051)
    for word, points in r.claims("though {word}s bring {x} fewer"):
        assert 0 < float(points) == pytest.approx(-r.swing(word), abs=0.051)


def check_reason(table, move, better, seen):
    reader = Reader(table, move, better, seen)
    assert reader.text.count(". ") == 1
    worths = [sum(view.worths) for view in reader.views.values()]
    gap = move.options[better] - move.options[move.square]
    assert worths[0] - worths[1] == pytest.approx(gap / POINT, abs=1e-4)
    for read in (read_gains, read_harms, read_places):
        read(reader)
    little = {*SQUARE_NAMES[better].split(), "the", "yours", "and", "but"}
    assert set(re.findall(r"\w+", reader.text)) <= little


def test_every_error_has_a_reason_and_every_claim_in_it_is_true(table):
    seen = Counter()
    for move in (move for noise in (50, 3, 1) for move in errors(table, noise, 260)):
        check_reason(table, move, themes.better_square(move), seen)
    assert len(seen) == 28  # Every shape of claim has come up.


def test_every_claim_is_true_of_a_friends_square_that_is_better_but_not_best(table):
    seen = Counter()
    for move in errors(table, 50, 60):
        for square, worth in move.options.items():
            if worth - move.after >= coach.SLIGHT and square not in move.best_squares:
                check_reason(table, move, square, seen)
    assert len(seen) > 20


def test_a_reason_nearly_always_names_what_its_theme_speaks_of(table):
    """It cannot where that line would have done as well anyway."""
    words = {themes.Theme.BIGGER_FINISH: " makes a ", themes.Theme.CLOSING_LINES: " open for a "}
    named = []
    for move in errors(table, 50, 120):
        if word := words.get(themes.theme_of(move)):
            reason = lessons.reason(contrast(table, move, move.square, themes.better_square(move)))
            named.append(word in re.sub(", where .*", "", reason.split(". ")[0]))
    assert sum(named) > 0.95 * len(named) > 100
