"""Outlooks, themes, stars, what the coach says of a game, and training positions."""

import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from games.engines.nine import coach, drills, rules, themes
from games.engines.nine.board import EMPTY
from games.engines.nine.expectation import POINT, outlook, played_out
from games.engines.nine.rules import replay
from games.engines.nine.themes import Theme
from games.nine import sentences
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


def test_a_loss_of_next_to_nothing_is_no_headline(table):
    review = coach.review(table, rules.parse_game("312425611", "417805263"))
    assert (review.lesson, review.stars) == (None, 5)
    assert "put every" in sentences.whole_game(review)
    assert "only just" in sentences.advice(review.costliest)


def test_a_best_move_is_praised_only_where_the_obvious_one_was_a_trap(table):
    patient = drills.Drill.read("0000300226").move(table, 3)
    assert sentences.praise(patient) == (
        "Well spotted! Bottom left looked good, but was about 3 points worse."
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
        trap = drills.trap(drill.moves(table), theme)
        assert (trap.loss >= 2 * POINT, themes.theme_of(trap)) == (True, theme)


def test_the_quick_test_of_a_theme_agrees_with_the_full_one(table):
    for theme in Theme:
        for drill in islice(drills.fresh(table, "7K3M9QXA", theme), 20):
            for move in (each for each in drill.moves(table) if each.loss):
                found = [each for each in Theme if themes.has_theme(move, each)]
                assert found == [themes.theme_of(move)]


def test_a_turned_position_is_the_same_puzzle_in_disguise(table):
    drill = drills.Drill.read("4564200004")
    for number in range(7):
        turned = drill.disguised(number)
        assert (turned != drill, turned.key) == (True, drill.key)
        assert sorted(m.loss for m in turned.moves(table)) == sorted(
            m.loss for m in drill.moves(table)
        )
    assert drills.Drill(EMPTY, 1).disguised(3) == drills.Drill(EMPTY, 1)


@pytest.mark.parametrize(
    ("skill", "stars"),
    [(0, 1), (39, 1), (40, 2), (64, 2), (65, 3), (84, 3), (85, 4), (94, 4), (95, 5), (100, 5)],
)
def test_stars_follow_from_skill(skill, stars):
    assert coach.stars(skill) == stars


@pytest.mark.parametrize(
    ("coach_score", "remark"),
    [(85, "The dice were kind"), (84, ""), (51, ""), (50, "The dice were unkind")],
)
def test_the_coachs_score_says_how_kind_the_dice_were(table, coach_score, remark):
    review = coach.review(table, rules.parse_game("456424431", "012345678"))
    assert sentences.on_luck(replace(review, coach_score=coach_score)) == remark


@pytest.mark.parametrize(
    ("placed", "sentence"),
    [
        (2, ""),
        (3, "Top row is a run: 15 points."),
        (6, "Middle row adds up to ten: 10 points."),
        (7, "Left column is a triple: 25 points."),
        (9, "No points this time."),
    ],
)
def test_a_move_is_told_what_it_scored(placed, sentence):
    assert sentences.last_move(replay((4, 5, 6, 4, 2, 4, 4, 3, 1), range(placed))) == sentence


def test_several_lines_at_once_are_added_up():
    assert sentences.last_move(replay((3,) * 9, range(9))) == "3 lines at once: 75 points!"


def test_a_loss_too_small_to_round_never_reads_as_zero():
    move = coach.Placement(EMPTY, 1, {0: 60 * POINT, 1: 60 * POINT + 1}, 0, 0, 0)
    assert coach.format_loss(move) == "less than 0.1"
