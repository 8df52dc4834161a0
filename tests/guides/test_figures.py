"""Every figure that a guide states in its own words is held against the engine."""

import random
from collections import Counter
from itertools import combinations_with_replacement, product
from math import factorial, prod

import pytest
from django.conf import settings

from games.engines.grid.rules import CHAINS, NEIGHBOURS, SHAPES, SOLUTIONS_AT, Level
from games.engines.nine import coach, thumb
from games.engines.nine.board import (
    EMPTY,
    FACES,
    LINES_THROUGH,
    Pattern,
    pattern_of,
    patterns_on,
    score,
    wanted_faces,
    with_die,
)
from games.engines.nine.coach import shown
from games.engines.nine.expectation import POINT
from games.nine import game
from games.record import retention
from tests.engines.strategies import board

KINDS = {"Centre": 4, "Corner": 0, "Edge": 1}


def rows(page, heading):
    """The rows of the table whose last column has this heading."""
    (table,) = (each for each in page.all("table") if each.select("thead th")[-1].text == heading)
    return [[cell.text for cell in row.select("td")] for row in table.select("tbody tr")]


@pytest.fixture
def strategy(device):
    return device.get("/guides/nine/strategy/")


def test_the_opening_table(strategy, table):
    places = {4: "in the centre", 0: "in a corner", 1: "on an edge"}
    choices = [coach.weigh(table, EMPTY, die) for die in FACES]
    assert rows(strategy, "Put it") == [
        [
            str(each.die),
            *(str(shown(each.options[s])) for s in places),
            places[each.best_squares[0]],
        ]
        for each in choices
    ]
    assert sum(min(each.options, key=each.options.get) == 4 for each in choices) == 5
    assert "five first dice out of six" in strategy.text()


def test_the_averages(strategy, table):
    at_random = 8 * sum(map(pattern_of, product(FACES, repeat=3))) / 6**3
    assert f"at random averages {at_random:.1f} points" in strategy.text()
    assert f"Perfect play averages {shown(table.worth(EMPTY))}." in strategy.text()


def test_the_rule_of_thumb_has_its_table_and_its_average(strategy, table):
    shown_values = [
        [cell.text for cell in row.select("td")[1:]]
        for row in strategy.all("table")[-1].select("tbody tr")
    ]
    assert shown_values == [
        [str(thumb.value((*held, die))) for die in FACES]
        for held in [(), *((die,) for die in FACES)]
    ]
    assert f"An empty line is worth {thumb.value(())}," in strategy.text()

    # The guide leaves ties to the reader, so these are broken at random.
    chance, lost, games = random.Random(3), 0, 4000
    for _ in range(games):
        now = EMPTY
        for die in chance.choices(FACES, k=8):
            options = table.options(now, die)
            square = max(options, key=lambda s: thumb.gain(now, die, s) + chance.random() / 2)
            lost, now = lost + max(options.values()) - options[square], with_die(now, square, die)
    average = (table.worth(EMPTY) - lost / games) / POINT
    assert average == pytest.approx(65.2, abs=0.15)  # Three sigma.
    assert "That alone averages 65.2." in strategy.text()


@pytest.mark.parametrize("game", ["nine", "grid"])
def test_a_rules_page_opens_with_a_picture(device, game):
    assert device.get(f"/guides/{game}/rules/").all(".prose > :first-child [data-felt]")


def test_what_two_dice_wait_for(strategy):
    for two, faces in rows(strategy, "Waiting for"):
        assert ", ".join(map(str, wanted_faces((int(two[0]), int(two[-1]))))) == faces


def test_a_3_leaves_the_most_ways_to_finish_a_line():
    ways = {die: sum(len(wanted_faces((die, other))) for other in FACES) for die in FACES}
    assert ways.pop(3) > max(ways.values())


def test_perfect_play_usually_takes_the_points(strategy, table):
    chance, taken = random.Random(2), []
    for _ in range(1500):
        now = EMPTY
        for die in chance.choices(FACES, k=8):
            choice = coach.weigh(table, now, die)
            scoring = [
                s
                for s in choice.options
                if any(
                    pattern_of(line.dice(with_die(now, s, die))) >= 10 for line in LINES_THROUGH[s]
                )
            ]
            taken += [choice.best_squares[0] in scoring] * bool(scoring)
            now = with_die(now, choice.best_squares[0], die)
    assert "nine times in ten" in strategy.text()
    assert sum(taken) / len(taken) == pytest.approx(0.9, abs=0.04)


def test_where_perfect_plays_points_come_from(strategy, table):
    chance, games = random.Random(1), 8000
    made, threes, last = Counter(), 0, 0
    for _ in range(games):
        dice = tuple(chance.choices(FACES, k=9))
        before_last = coach.coach_board(table, dice[:8])
        final = tuple(die or dice[8] for die in before_last)
        made += patterns_on(final)
        threes += final[4] == 3
        last += not before_last[4]
    for name, lines, points in rows(strategy, "Points a game"):
        pattern = Pattern[name.upper()]
        assert float(lines) == pytest.approx(made[pattern] / games, abs=0.04)  # Three sigma.
        assert int(points) == pytest.approx(pattern * made[pattern] / games, abs=1)
    assert threes / games == pytest.approx(3 / 5, abs=0.02)
    assert last / games == pytest.approx(1 / 8, abs=0.02)


def test_the_folded_answers_are_the_ones_that_their_words_explain(strategy, table):
    assert [each.text for each in strategy.all(".example details:not([open]) p b")] == [
        "Middle left.",
        "Bottom left.",
        "Middle right.",
        "Centre.",
        "Top left or bottom left.",
        "Top middle, middle left, middle right or bottom middle.",
    ]
    assert coach.weigh(table, board(".6. ... ..."), 6).best_squares == [0, 2]


def test_nines_rules(device):
    page = device.get("/guides/nine/rules/")
    scoring = [row for row in (each.select("td") for each in page.all("tr")) if len(row) == 4][:4]
    for name, _, example, points in scoring:
        pattern = pattern_of(tuple(map(int, example.span["aria-label"].split(", "))))
        assert (pattern.word, pattern.value) == (name.text.lower(), int(points.text))
    assert rows(page, "Lines through it") == [
        [k, str(len(LINES_THROUGH[s]))] for k, s in KINDS.items()
    ]
    assert page.text("tfoot td") == "60"


def test_the_spread_of_best_scores(device, table):
    share = Counter()
    for dice in combinations_with_replacement(FACES, 9):
        orders = factorial(9) // prod(map(factorial, Counter(dice).values()))
        share[score(table.best_board(dice))] += orders / 6**9
    mean = sum(best * part for best, part in share.items())
    modest = sum(part for best, part in share.items() if best <= game.RICH_ABOVE)
    text = device.get("/guides/nine/faq/").text()
    assert f"as low as {min(share)} or as high as {max(share)}. It averages {mean:.1f}," in text
    assert f"is {game.RICH_ABOVE} or less on {modest:.1%} of days" in text
    assert 0.01 < sum(part for best, part in share.items() if best < game.POOR_BELOW) < 0.03


def test_grids_figures(device):
    page = device.get("/guides/grid/rules/")
    formula = device.get("/guides/grid/faq/").text()
    assert f"{len(CHAINS)} chains cover {len(SHAPES)} different" in formula
    assert [n for _, n in rows(page, "Neighbours")] == [str(len(NEIGHBOURS[t])) for t in (5, 1, 0)]
    for level, _, solutions in rows(page, "Solutions"):
        assert int(solutions[0]) == SOLUTIONS_AT[Level(level.lower())].start
    straight = sum(shape[3] - shape[0] == 3 or len({t % 4 for t in shape}) == 1 for shape in SHAPES)
    strategy = device.get("/guides/grid/strategy/")
    assert f"only {straight} of the {len(SHAPES)}" in strategy.text()
    assert [each.text for each in strategy.all("figcaption b")][1:] == [
        "Target 24: 2 over.",
        "Target 24: hit.",
    ]


def test_the_data_guide_states_the_real_periods(device):
    text = device.get("/guides/your-data/").text()
    assert f"{retention.PLAYER_KEPT.days} days after your latest visit" in text
    assert (
        f"latest {retention.PRACTICE_ROUNDS} practice rounds {retention.PRACTICE_KEPT.days} days"
        in text
    )
    assert f"{settings.SESSION_COOKIE_AGE // 86400} days after that device" in text


def test_the_strategy_guide_opens_with_five_rules(strategy):
    first_heading, first_list = strategy.all(".prose > *")[:2]
    assert (first_heading.text, len(first_list.select("li"))) == ("Five rules", 5)


def test_the_faq_gives_the_skill_for_each_star(device):
    least = [min(n for n in range(101) if coach.stars(n) == stars) for stars in (2, 3, 4, 5)]
    sentence = "two stars from {}, three from {}, four from {} and five from {}".format(*least)
    assert sentence in device.get("/guides/nine/faq/").text()
