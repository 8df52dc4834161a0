import io
import json
from fractions import Fraction

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command

from games.engines.nine.themes import Theme
from games.models import Player, Round
from tests.known import spelt, vectors

pytestmark = pytest.mark.usefixtures("clock")


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


@pytest.mark.parametrize("known", vectors("dailies"), ids=lambda known: known["date"])
def test_puzzles_prints_the_known_answers_with_no_query(known, django_assert_num_queries):
    with django_assert_num_queries(0):
        printed = run("puzzles", "--from", known["date"], "--days", "1", "--format", "json")
    assert json.loads(printed) == [known]


@pytest.mark.parametrize("form", ["table", "csv"])
def test_puzzles_prints_a_week_from_today_by_default(form):
    lines = run("puzzles", "--format", form).splitlines()
    assert [line[:10] for line in lines[1:]] == [f"2026-03-{day}" for day in range(14, 21)]


@pytest.mark.parametrize("known", vectors("reviews"))
def test_review_prints_the_known_answers(known):
    game = spelt(tuple(known["dice"])), spelt(tuple(known["squares"]))
    printed = json.loads(run("review", *game, "--format", "json"))
    for move in printed["moves"]:
        lesson = {
            key: move.pop(key, None) for key in ("better_square", "worths", "reason", "theme")
        }
        del move["verdict"]
        if move["loss"] != "0":
            worths = lesson["worths"]
            assert lesson["better_square"] in move["best_squares"]
            assert (lesson["theme"] in list(Theme), lesson["reason"].endswith(".")) == (True, True)
            loss = sum(worths["better"]) - sum(worths["played"])
            assert loss == pytest.approx(Fraction(move["loss"]), abs=1e-4)
    assert printed.pop("stars") == sum(printed["skill"] >= each for each in (0, 40, 65, 85, 95))
    assert printed == known["review"]
    assert f"Score {printed['score']}," in run("review", *game)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["puzzles", "--from", "2025-01-01"], "before puzzle #1"),
        (["puzzles", "--days", "0"], "1 or more"),
        (["review", "456", "012"], "9 dice and 9 squares"),
        (["serve", "--bind", "8000"], "HOST:PORT"),
        (["serve", "--workers", "0"], "--workers"),
    ],
)
def test_bad_arguments_are_told_why(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments)


def test_prune_deletes_each_thing_when_its_time_is_up(device, clock):
    device.win_grid()
    device.move("/nine/practice/00000000/", 0, 0)

    def left_on(day):
        clock(f"{day}T12:01Z")
        run("prune")
        return Round.objects.count(), Session.objects.count(), Player.objects.count()

    assert left_on("2026-04-12") == (2, 1, 1)
    assert left_on("2026-04-13") == (1, 1, 1)
    assert left_on("2027-04-18") == (1, 0, 1)
    assert left_on("2028-03-13") == (1, 0, 1)
    assert left_on("2028-03-14") == (0, 0, 0)


def test_prune_deletes_the_address_of_a_failed_login_once_its_lock_is_over(device, clock):
    device.post("/admin/login/", username="admin", password="wrong")
    for instant, left in (("12:14", 1), ("12:16", 0)):
        clock(f"2026-03-14T{instant}Z")
        run("prune")
        assert AccessAttempt.objects.count() == left
