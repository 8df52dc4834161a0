"""Every sentence beside a move or a result, other than a reason, is read back and checked."""

import random
import re
from decimal import Decimal
from fractions import Fraction

import pytest

from games.engines.nine import coach
from games.engines.nine.board import score, square_name
from games.engines.nine.expectation import POINT
from games.engines.nine.rules import Position, replay
from games.nine import sentences
from games.nine.pages.screen import duel
from tests.engines import plain

SQUARES = {square_name(square): square for square in range(9)} | {"the centre": 4}
HALF = Fraction(1, 2)


def play(table, dice, slack, chance):
    """A game in which each die goes to any square that loses no more than so many points."""
    game = Position(dice)
    while die := game.in_hand:
        choice = coach.weigh(table, game.board, die)
        near = [s for s, worth in choice.options.items() if choice.top - worth <= slack * POINT]
        game = game.place(chance.choice(near))
    return game


@pytest.fixture(scope="module")
def pairs(table):
    """Two games each of a thousand deals, by players from perfect to careless."""
    chance = random.Random(1)
    deals = [tuple(chance.choices(range(1, 7), k=9)) for _ in range(1000)]
    slacks = (0, 0.4, 1, 3, 100)
    return [[play(table, dice, chance.choice(slacks), chance) for _ in "ab"] for dice in deals]


@pytest.fixture(scope="module")
def reviews(table, pairs):
    return [coach.review(table, game) for pair in pairs for game in pair]


def lead(move, name):
    """By how many points the named square beats the played one."""
    return Fraction(move.options[SQUARES[name.lower()]] - move.after, POINT)


def is_about(points, exact):
    """Whole points are rounded from tenths, and never read 0."""
    return abs(int(points) - exact) <= Fraction(6, 10)


def test_advice_praise_and_replies_are_true_of_their_moves(reviews):
    seen = set()
    for move in (move for review in reviews for move in review.moves):
        advice, praise = sentences.advice(move), sentences.praise(move)
        if told := re.fullmatch(r"(.*) was about (\d+) points? better.", advice):
            assert lead(move, told[1]) * POINT == move.loss
            assert is_about(told[2], lead(move, told[1]))
        elif told := re.fullmatch(r"(.*) was better, but only just.", advice):
            assert 0 < lead(move, told[1]) < HALF
        elif advice == "Only one square was left.":
            assert len(move.options) == 1
        else:
            assert (advice, move.after) == ("No square was better.", max(move.options.values()))
        if praise:
            name, points = re.fullmatch(r"Well spotted! (.*) looked .* (\d+) .*", praise).groups()
            assert (move.loss, is_about(points, -lead(move, name))) == (0, True)
        assert sentences.on_answer(move).startswith("Not this time") == (move.loss >= POINT / 2)
        seen |= {advice.split()[-1], praise[:4]}
    assert seen == {"better.", "just.", "left.", "Well", ""}


def test_what_a_move_scored_is_what_its_lines_gained(pairs):
    for game, _ in pairs:
        before = 0
        for count in range(1, 10):
            position = replay(game.dice, game.squares[:count])
            lines = ([position.board[square] for square in line] for line in plain.LINES)
            after = sum(plain.points(*dice) for dice in lines if all(dice))
            said = re.search(r"(\d+) points", sentences.last_move(position))
            assert (int(said[1]) if said else 0) == after - before
            before = after


def test_a_game_is_summed_up_truly(reviews):
    for review in reviews:
        losses = [Fraction(move.loss, POINT) for move in review.moves]
        score, *number = map(int, re.findall(r"\d+", sentences.whole_game(review)))
        costliest = [losses.index(max(losses)) + 1] if max(losses) >= HALF else []
        assert (score, number) == (review.score, costliest)
        praise = sentences.on_clean_game(review)
        assert (bool(praise), "nearly" in praise) == (max(losses) < HALF, 0 < max(losses) < HALF)


def test_the_sum_adds_up_as_shown_and_promises_no_other_score(reviews):
    for review in reviews:
        text = sentences.score_as_a_sum(review)
        start, luck, *lost = map(Decimal, re.findall(r"(?<!than )\b\d+\.\d", text))
        assert start + (-luck if "took away" in text else luck) - sum(lost) == review.score
        assert "would" not in text


def test_the_same_dice_are_as_kind_to_everybody(reviews):
    remarks = [sentences.on_luck(review) for review in reviews]
    assert remarks[::2] == remarks[1::2]
    for remark in ("The dice were kind", "The dice were unkind"):
        assert 1 / 8 < remarks.count(remark) / len(remarks) < 1 / 5


def test_two_games_are_compared_truly(table, pairs):
    seen = set()
    for own, theirs in (pair for pair in pairs if pair[0] != pair[1]):
        moves = list(zip(coach.judge(table, own), coach.judge(table, theirs), strict=True))
        mine, friends = max(moves, key=lambda pair: abs(pair[0].loss - pair[1].loss))
        verdict = duel(own, theirs, "Ana")["sentence"]
        if abs(mine.loss - friends.loss) < POINT:
            assert verdict.startswith("You both played about as well")
            assert ("luck" in verdict) == (score(own.board) != score(theirs.board))
        else:
            assert verdict.startswith("You" if mine.loss < friends.loss else "Ana")
            assert ("better board" in verdict) == (mine.square == friends.square)
            assert verdict.endswith(f"the marked {mine.die}.")
        seen.add(verdict[:20])
    assert len(seen) == 5
