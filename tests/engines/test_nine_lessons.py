"""Outlooks, themes, praise and training positions."""

import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from games.engines.nine import coach, drills, lessons, notation, themes, wording
from games.engines.nine.board import EMPTY
from games.engines.nine.contrast import contrast
from games.engines.nine.expectation import POINT
from games.engines.nine.outlook import outlook, played_out
from games.engines.nine.themes import Theme
from tests.engines.test_nine_reasons import errors
from tests.known import vectors


@pytest.mark.parametrize("known", vectors("outlooks"), ids=lambda known: str(known["board"]))
def test_the_known_outlooks(table, known):
    found = outlook(table, tuple(known["board"]))
    assert found.worths == pytest.approx(known["worths"], abs=1e-5)
    for line, chances in zip(found.chances, known["chances"], strict=True):
        assert [line[each] for each in known["patterns"]] == pytest.approx(chances, abs=2e-6)


def test_a_stored_outlook_is_the_one_that_playing_it_out_gives(table):
    chance = random.Random(4)
    for _ in range(8):
        squares = chance.sample(range(9), 4)
        board = tuple(chance.randint(1, 6) if s in squares else 0 for s in range(9))
        for stored, played in zip(table.chances(board), played_out(table, board), strict=True):
            assert stored == pytest.approx(played, abs=1e-6)


@pytest.mark.parametrize("noise", [50, 3, 1])
def test_no_theme_takes_half_of_what_a_player_loses(table, noise):
    lost = Counter()
    for move in errors(table, noise, 400):
        lost[themes.theme_of(move)] += move.loss
    assert set(lost) == set(Theme)
    assert max(lost.values()) < lost.total() / 2


@pytest.mark.parametrize(
    ("game", "index", "theme", "words"),
    [
        (
            "456424431 012345678",
            5,
            "bigger-finish",
            "Bottom left makes a triple in the left column",
        ),
        ("446111653 178306524", 1, "corners", "Either square pairs the 4s, but"),
        ("443535326 658243071", 1, "equal-dice", "where one more makes a triple"),
        ("633425124 401235678", 0, "first-die", "saves the centre, which lies on four lines"),
    ],
)
def test_the_reason_goes_to_the_point(table, game, index, theme, words):
    move = coach.judge(table, notation.parse_game(*game.split()))[index]
    facts = contrast(table, move, move.square, themes.better_square(move))
    assert themes.theme_of(move) == theme
    assert words.lower() in lessons.reason(facts).lower()


def test_a_loss_of_next_to_nothing_is_no_headline(table):
    review = coach.review(table, notation.parse_game("312425611", "417805263"))
    assert wording.headline(review).startswith("All but perfect")
    assert "next to nothing" in wording.advice(review.costliest)


def test_a_best_move_is_praised_only_where_the_obvious_one_was_a_trap(table):
    patient = drills.Drill.read("0000300226").move(table, 3)
    assert lessons.praise(themes.trap_avoided(patient)) == (
        "Well found! The obvious square, bottom left, was 2.9 points weaker."
    )
    assert not themes.trap_avoided(drills.Drill.read("4564200004").move(table, 6))
    assert not themes.trap_avoided(replace(patient, square=6))


@pytest.mark.parametrize("theme", Theme)
def test_a_code_gives_the_same_fresh_positions_each_with_its_trap(table, theme):
    first, again, other = (
        list(islice(drills.fresh(table, code, theme), 5)) for code in ("7K3M9QXA",) * 2 + ("0" * 8,)
    )
    assert first == again != other
    for drill in first:
        trap = drills.trap(table, drill, theme)
        assert (trap.loss >= 2 * POINT, themes.theme_of(trap)) == (True, theme)


def test_a_turned_position_is_the_same_puzzle_in_disguise(table):
    drill = drills.Drill.read("4564200004")
    for number in range(7):
        turned = drill.disguised(number)
        assert (turned != drill, turned.key) == (True, drill.key)
        assert sorted(m.loss for m in turned.moves(table)) == sorted(
            m.loss for m in drill.moves(table)
        )
    assert drills.Drill(EMPTY, 1).disguised(3) == drills.Drill(EMPTY, 1)
