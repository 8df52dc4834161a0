from fractions import Fraction
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engines.nine import coach
from games.engines.nine.board import EMPTY, SYMMETRIES
from games.engines.nine.expectation import POINT, exact
from games.engines.nine.rules import replay
from tests.engines import plain
from tests.engines.strategies import games, orders, rolls
from tests.known import vectors


@pytest.mark.parametrize("known", vectors("reviews"))
def test_a_review_is_as_known(table, known):
    review = coach.review(table, replay(known["dice"], known["squares"]))
    assert known["review"] == {
        "score": review.score,
        "best_score": review.best_score,
        "coach_score": review.coach_score,
        "costliest_move": review.costliest and review.costliest.index,
        "skill": review.skill,
        "moves": [
            {"loss": str(exact(m.loss)), "luck": str(exact(m.luck)), "best_squares": m.best_squares}
            for m in review.moves
        ],
    }


def test_the_empty_board_has_its_known_worth(table):
    assert exact(table.worth(EMPTY)) == Fraction(683425700, 6**9)


@given(dice=rolls, order=orders, placed=st.integers(5, 9))
def test_the_table_agrees_with_plain_recursion(table, dice, order, placed):
    board = replay(dice, order[:placed]).board
    assert exact(table.worth(board)) == plain.expectation(board)


@given(game=games)
def test_a_board_is_worth_the_mean_of_each_face_played_best(table, game):
    for move in coach.judge(table, game):
        tops = [coach.weigh(table, move.board, face).top for face in range(1, 7)]
        assert 6 * table.worth(move.board) == sum(tops)


@given(dice=rolls, order=orders, placed=st.integers(0, 9))
def test_symmetric_boards_are_worth_the_same(table, dice, order, placed):
    boards = [replay(dice, [each[s] for s in order[:placed]]).board for each in SYMMETRIES]
    assert len({table.worth(board) for board in boards}) == 1


@settings(max_examples=12)
@given(dice=rolls)
def test_the_best_board_is_as_good_as_a_plain_search_finds(table, dice):
    assert plain.score(table.best_board(dice)) == plain.best_score(dice)


def test_every_roll_has_a_best_board_made_of_its_own_dice(table):
    for dice in combinations_with_replacement(range(1, 7), 9):
        assert tuple(sorted(table.best_board(dice))) == dice


@given(game=games)
def test_a_score_is_the_average_plus_luck_less_loss(table, game):
    review = coach.review(table, game)
    swing = sum(move.luck - move.loss for move in review.moves)
    assert review.score * POINT == table.worth(EMPTY) + swing
    assert max(review.score, review.coach_score) <= review.best_score


@given(dice=rolls, other=rolls, order=orders, kept=st.integers(1, 8))
def test_later_dice_never_change_a_verdict(table, dice, other, order, kept):
    first = coach.judge(table, replay(dice, order))
    second = coach.judge(table, replay(dice[:kept] + other[kept:], order))
    assert first[:kept] == second[:kept]


@pytest.mark.parametrize(
    ("loss", "verdict"),
    [
        (0, "best"),
        (1, "good"),
        (POINT - 1, "good"),
        (POINT, "inaccuracy"),
        (3 * POINT - 1, "inaccuracy"),
        (3 * POINT, "mistake"),
        (6 * POINT - 1, "mistake"),
        (6 * POINT, "blunder"),
    ],
)
def test_verdicts_change_exactly_at_their_thresholds(loss, verdict):
    assert coach.verdict_on(loss) == verdict


@given(game=games)
def test_only_the_ninth_move_has_no_verdict(table, game):
    assert [move.verdict is None for move in coach.judge(table, game)] == [False] * 8 + [True]


@pytest.mark.parametrize("corner", [0, 2, 6, 8])
def test_equally_good_squares_are_all_right(table, corner):
    (move,) = coach.judge(table, replay((4,), [corner]))
    assert move.verdict == "best"


def test_the_earlier_of_two_equal_losses_is_the_costliest():
    moves = tuple(coach.Placement(EMPTY, 1, {0: 5, 1: 9}, index, 0, 0) for index in range(2))
    assert coach.costliest(moves).index == 0
