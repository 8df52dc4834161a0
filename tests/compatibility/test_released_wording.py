"""The coach's sentences that earlier releases offered still work, and are still true."""

import random
import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given

from games._compat import reasons
from games.engines.nine import coach, contrast, figures, lessons, wording
from games.engines.nine.board import EMPTY, SQUARE_NAMES
from games.engines.nine.expectation import POINT
from games.engines.nine.rules import replay
from games.nine import comparison, steps
from tests.engines import plain
from tests.engines.strategies import games

LINE_NAMES = [
    *("top row", "middle row", "bottom row", "left column", "middle column", "right column"),
    *("falling diagonal", "rising diagonal"),
]
POINTS = {"triple": 25, "run": 15, "ten": 10, "pair": 3, "just a pair": 3, "nothing": 0}


def dice_in(line, move, square=None):
    """The dice in a named line, once the move's die is put on `square`, which must lie in it."""
    squares = plain.LINES[LINE_NAMES.index(line)]
    assert square is None or square in squares
    return [die for s in squares if (die := move.die if s == square else move.board[s])]


def assert_waits_for(dice, faces):
    assert len(dice) == 2
    wanted = [face for face in range(1, 7) if plain.points(*dice, face) >= 10]
    assert [int(face) for face in re.findall(r"\d", faces)] == wanted


def check(sentence, move, better):
    if match := re.fullmatch(r"There it completes a (\w+) in the (.+)\.", sentence):
        assert plain.points(*dice_in(match[2], move, better)) == POINTS[match[1]]
        assert len(dice_in(match[2], move)) == 2
        return "completes"
    if match := re.fullmatch(
        r"There it sets up the (.+), where a (.+) would then score 10.*", sentence
    ):
        assert_waits_for(dice_in(match[1], move, better), match[2])
        return "sets up"
    if match := re.fullmatch(
        r"The (.+) wanted a (.+) to score 10 or more\. .* for (.+)\.", sentence
    ):
        assert plain.points(*dice_in(match[1], move, move.square)) == POINTS[match[3]]
        assert_waits_for(dice_in(match[1], move), match[2])
        return "spoils"
    match = re.fullmatch(r"Your move left the (.+) needing a (.+) to score 10 or more\.", sentence)
    assert_waits_for(dice_in(match[1], move, move.square), match[2])
    return "narrows"


def test_every_reason_of_the_first_release_is_true_of_its_position(table):
    chance, kinds = random.Random(9), Counter()
    for _ in range(600):
        game = replay(tuple(chance.choices(range(1, 7), k=9)), chance.sample(range(9), 9))
        for move in coach.judge(table, game):
            if not move.loss:
                assert wording.why(move) == ""
                continue
            named = re.search(r"(?:stronger in|behind) the (.+) square", wording.advice(move))[1]
            assert SQUARE_NAMES.index(named) in move.best_squares
            better = reasons.better_square(move)
            assert better in move.best_squares
            kinds[check(why, move, better) if (why := wording.why(move)) else "silent"] += 1
    assert set(kinds) == {"completes", "sets up", "spoils", "narrows", "silent"}


@given(game=games)
def test_the_sum_adds_up_as_shown(table, game):
    review = coach.review(table, game)
    pattern = r"Perfect play averages (.+)\. The dice (.+) and your moves cost (.+): (\d+)\."
    start, dice, cost, score = re.fullmatch(pattern, wording.luck_and_skill(review)).groups()
    luck = Decimal(0 if dice == "were even" else dice.split()[-1]) * (-1 if "away" in dice else 1)
    lost = Decimal(cost if cost[0].isdigit() else 0)
    assert Decimal(start) + luck - lost == int(score) == review.score
    places = figures.places_for(review.moves)
    assert lost == sum(figures.shown_loss(move, places) for move in review.moves)


def test_the_example_game_reads_as_it_should(table):
    review = coach.review(table, replay((4, 5, 6, 4, 2, 4, 4, 3, 1), range(9)))
    assert wording.luck_and_skill(review) == (
        "Perfect play averages 67.8. The dice gave you 11.3 and your moves cost 19.1: 60."
    )
    assert wording.why(review.costliest) == "There it completes a triple in the left column."


@pytest.mark.parametrize(
    ("score", "words"),
    [
        (93, "Perfect!"),
        (67, "beat the coach by 1"),
        (66, "Level"),
        (60, "Just 6"),
        (50, "coach scored 66"),
    ],
)
def test_the_closing_line_compares_the_score_with_the_coachs(table, score, words):
    review = coach.review(table, replay((4, 5, 6, 4, 2, 4, 4, 3, 1), range(9)))
    assert words in wording.closing(replace(review, score=score))


def test_a_loss_too_small_to_round_never_reads_as_zero():
    move = coach.Move(EMPTY, 1, {0: 60 * POINT, 1: 60 * POINT + 1}, 0, 0, 0)
    assert figures.cost_of(move) == "less than 0.1"


@pytest.mark.parametrize(
    ("placed", "sentence"),
    [
        (2, ""),
        (3, "Top row is a run: 15 points."),
        (6, "Middle row adds up to ten: 10 points."),
        (9, "No points for the bottom row, right column or falling diagonal."),
    ],
)
def test_a_move_is_told_what_it_scored(placed, sentence):
    assert wording.last_move(replay((4, 5, 6, 4, 2, 4, 4, 3, 1), range(placed))) == sentence


def test_several_lines_at_once_are_added_up():
    assert wording.last_move(replay((3,) * 9, range(9))) == "That makes 3 triples: 75 points."


def test_no_shown_loss_contradicts_its_verdict_or_outdoes_the_costliest(table):
    limits = {"good": (0, 1), "inaccuracy": (1, 3), "mistake": (3, 6), "blunder": (6, 200)}
    chance = random.Random(2)
    games = [((5, 2, 5, 1, 3, 5, 1, 4, 2), (6, 1, 7, 3, 2, 8, 0, 5, 4))]
    games += [
        (tuple(chance.choices(range(1, 7), k=9)), chance.sample(range(9), 9)) for _ in range(500)
    ]
    for dice, squares in games:
        moves = coach.judge(table, replay(dice, squares))
        places = figures.places_for(moves)
        losses = [figures.shown_loss(move, places) for move in moves]
        assert losses[coach.costliest(moves).index] == max(losses)
        for move, loss in zip(moves, losses, strict=True):
            low, high = limits.get(move.verdict, (0, Decimal("0.0001")))
            assert low <= loss < high


def test_the_second_releases_lessons_and_steps_still_work(table):
    review = coach.review(table, replay((4, 5, 6, 4, 2, 4, 4, 3, 1), range(9)))
    move, triple = review.costliest, "A 4 there finishes a triple, for 25 points."
    facts = contrast.contrast(table, move, move.square, 6)
    assert facts.gains[0].line.name == "left column"
    assert lessons.reason(facts, lessons.FRIENDS) == comparison.compare(move, 1).reason == triple
    assert steps.step_of(move, 1).cost == figures.cost_of(move) == "6.4"
    assert lessons.on_answer(move, 1) == "Not quite: bottom left is 6.4 points stronger."
