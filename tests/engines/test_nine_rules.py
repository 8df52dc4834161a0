from itertools import product

import pytest
from hypothesis import given

from games.engines.errors import IllegalError, MalformedError, RulesError
from games.engines.nine import rules
from games.engines.nine.board import SYMMETRIES, pattern_of, score
from games.engines.nine.rules import replay
from games.engines.nine.share import share_rows, share_text
from tests.engines import plain
from tests.engines.strategies import board, rolls
from tests.known import vectors

DICE = (4, 5, 6, 4, 2, 4, 4, 3, 1)


def test_every_line_scores_its_highest_pattern():
    for dice in product(range(1, 7), repeat=3):
        assert pattern_of(dice) == plain.points(*dice)


@pytest.mark.parametrize(("dice", "points"), [((4, 2, 4), 10), ((5, 6, 1), 0), ((2, 4, 6), 0)])
def test_a_ten_beats_a_pair_and_runs_neither_wrap_nor_skip(dice, points):
    assert pattern_of(dice) == points


def test_only_full_lines_score():
    assert score(board("456 42. 4..")) == 15 + 25


@given(rolls)
def test_a_board_scores_the_same_under_all_eight_symmetries(dice):
    assert len(set(SYMMETRIES)) == 8
    assert {score(tuple(dice[s] for s in each)) for each in SYMMETRIES} == {plain.score(dice)}


def test_dice_come_in_order_and_stay_where_they_are_put():
    position = replay(DICE, [4, 0])
    assert (position.board, position.in_hand) == (board("5.. .4. ..."), 6)


@pytest.mark.parametrize(
    ("squares", "error", "cause"),
    [
        ([4, 4], IllegalError, "centre square already"),
        ([9], MalformedError, "no square 9"),
        ([-1], MalformedError, "no square -1"),
        ([*range(9), 0], IllegalError, "All nine"),
    ],
)
def test_a_wrong_move_is_told_why(squares, error, cause):
    with pytest.raises(error, match=cause):
        replay(DICE, squares)


@pytest.mark.parametrize("dice", ["456", "4 5 6", "4,5,6", "4-5-6", " 4, 5, 6 "])
def test_dice_may_be_typed_in_any_usual_way(dice):
    assert rules.parse_position(dice, "0, 8") == replay((4, 5, 6), [0, 8])


@pytest.mark.parametrize(
    ("dice", "squares", "cause"),
    [
        ("457", "01", "'7' is not a die"),
        ("456", "09", "'9' is not a square"),
        ("456", "11", "top middle.* twice"),
        ("456", "0", "3 dice and 1 square"),
        ("4", "01", "1 die and 2 squares"),
        ("1111111111", "012345678", "has 10"),
    ],
)
def test_a_mistyped_game_is_told_why(dice, squares, cause):
    with pytest.raises(RulesError, match=cause):
        rules.parse_position(dice, squares)


@pytest.mark.parametrize("known", vectors("reviews"))
def test_the_share_square_is_as_known(known):
    assert share_rows(replay(known["dice"], known["squares"]).board) == known["share"]


def test_the_share_text_counts_the_coloured_patterns():
    assert share_text(board("456 424 431"), best_score=93, label="#12", link="LINK").split(
        "\n"
    ) == [
        "Snug Nine #12 · 60/93",
        "🟨🟩🟩",
        "🟨🟦🟦",
        "🟨🟦⬜",
        "1 triple, 1 run, 2 tens",
        "LINK",
    ]
