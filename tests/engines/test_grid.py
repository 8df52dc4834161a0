from datetime import date
from itertools import pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engines import draws
from games.engines.errors import IllegalError, RulesError
from games.engines.grid import rules
from games.engines.grid.rules import Deal, Level, deal, level_on, replay
from games.engines.grid.share import share_text
from tests.engines.strategies import seeds
from tests.known import vectors

PLAIN_CHAINS = {
    tiles
    for tiles in permutations(range(16), 4)
    if all(abs(a // 4 - b // 4) + abs(a % 4 - b % 4) == 1 for a, b in pairwise(tiles))
}
BOARD = Deal((
    8, 5, 2, 2,
    7, 2, 9, 2,
    9, 7, 5, 6,
    4, 6, 7, 8,
), 24, Level.MEDIUM)  # fmt: skip
UNDER, OVER, FAR_UNDER, HIT = (0, 1, 2, 3), (0, 4, 8, 12), (1, 2, 3, 7), (0, 1, 5, 6)


def as_known(dealt):
    solutions = [sorted(chain) for chain in dealt.solutions]
    return {
        "level": dealt.level,
        "tiles": list(dealt.digits),
        "target": dealt.target,
        "solutions": solutions,
    }


@pytest.mark.parametrize("known", vectors("dailies"), ids=lambda known: known["date"])
def test_a_date_gives_its_known_grid(known):
    day = date.fromisoformat(known["date"])
    assert as_known(deal(draws.daily_seed("grid", day), level_on(day))) == known["grid"]


@pytest.mark.parametrize("known", vectors("practice"), ids=lambda known: known["code"])
def test_a_code_gives_its_known_grid(known):
    seed = draws.practice_seed("grid", known["code"])
    assert as_known(deal(seed, Level(known["grid"]["level"]))) == known["grid"]


def test_the_chains_are_those_that_a_plain_search_finds():
    assert set(rules.CHAINS) == PLAIN_CHAINS
    assert (len(rules.CHAINS), len(rules.SHAPES)) == (232, 89)
    assert (0, 1, 2, 5) not in rules.SHAPES  # A T.


@given(seed=seeds, level=st.sampled_from(Level))
def test_every_grid_has_a_solution_and_fits_its_level(seed, level):
    dealt = deal(seed, level)
    totals = [sum(dealt.digits[t] for t in shape) for shape in set(map(frozenset, PLAIN_CHAINS))]
    fewest, most = {"easy": (7, 89), "medium": (4, 6), "hard": (2, 3), "expert": (1, 1)}[level]
    assert fewest <= totals.count(dealt.target) == len(dealt.solutions) <= most
    assert sum(total < dealt.target for total in totals) >= 5
    assert sum(total > dealt.target for total in totals) >= 5
    assert all(replay(dealt, [chain]).won for chain in dealt.solutions)


def test_tapping_the_newest_tile_takes_back_one_step():
    assert rules.tap((0, 1, 5), 5) == (0, 1)


@pytest.mark.parametrize(
    ("chain", "cause"),
    [
        ((0, 5, 6, 7), "No diagonals"),
        ((3, 4, 5, 6), "Too far"),
        ((0, 1, 0, 4), "four different"),
        ((0, 1, 2), "four different"),
        ((13, 14, 15, 16), "no tile 16"),
    ],
)
def test_a_wrong_chain_is_told_why(chain, cause):
    with pytest.raises(RulesError, match=cause):
        replay(BOARD, [chain])


def test_the_same_tiles_in_another_order_are_no_new_attempt():
    with pytest.raises(IllegalError, match="already tried"):
        replay(BOARD, [(0, 1, 5, 4), (1, 5, 4, 0)])


def test_a_miss_says_how_far_and_the_third_ends_the_round():
    position = replay(BOARD, [UNDER, OVER, FAR_UNDER])
    assert [str(attempt) for attempt in position.attempts] == ["7 under", "4 over", "13 under"]
    assert position.finished
    assert not position.won


@pytest.mark.parametrize("played", [[HIT], [UNDER, OVER, FAR_UNDER]])
def test_nothing_follows_the_end(played):
    with pytest.raises(IllegalError, match="over"):
        replay(BOARD, [*played, (9, 5, 4, 0)])


def test_the_share_text_has_a_mark_for_each_attempt_and_no_tile():
    won = share_text(replay(BOARD, [OVER, HIT]), total_seen=True, label="#1", link="LINK")
    lost = share_text(
        replay(BOARD, [UNDER, OVER, FAR_UNDER]), total_seen=False, label="#1", link="LINK"
    )
    assert won == "Number Grid #1 · Medium · 2/3\n🔺🎯\nLINK"
    assert lost == "Number Grid #1 · Medium · X/3\n🔻🔺🔻\nRunning total hidden\nLINK"
