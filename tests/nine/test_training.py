import re
from datetime import date, timedelta

import pytest

from games.engines.nine.board import EMPTY, FACES
from games.engines.nine.drills import Drill, trap
from games.engines.nine.themes import Theme
from games.models import Player, Progress
from games.nine.pages import habits
from games.nine.pages.lessons import TIPS
from games.nine.pages.training import DrillSet
from games.record import training_schedule
from tests.known import TODAY, game_query
from tests.rig.device import Device

pytestmark = pytest.mark.usefixtures("clock")

TRAINING = "/nine/training/"


def drill_on(page):
    return Drill.read(page.board.replace(".", "0") + page.hook("current-die"))


def answer(device, page, table, *, right):
    moves = sorted(drill_on(page).moves(table), key=lambda move: move.loss)
    (form,) = page.all("#move")
    fields = {each["name"]: each["value"] for each in form.select("input")}
    fields["move"] = moves[0 if right else -1].square
    return device.post(TRAINING, **fields)


def due(today=TODAY):
    return habits.due(Player.objects.get(), date.fromisoformat(today))


def test_a_newcomer_answers_five_fresh_positions_each_with_its_reason(device, table):
    page, seen = device.get(TRAINING), set()
    for number in range(5):
        assert (page.hook("answer"), page.all("[data-drill] .square b")) == (None, [])
        seen.add(drill_on(page))
        page = answer(device, page, table, right=number != 1)
        assert page.hook("answer") == ("wrong" if number == 1 else "right")
        assert page.text("[data-reason]").endswith(".")
        page = device.get(page.link("Next position")) if number < 4 else page
    assert "You got 4 of 5 right" in page.text("#status")
    assert len(seen) == 5


def test_a_fresh_position_comes_back_only_if_it_was_got_wrong(device, table, clock):
    page = answer(device, device.get(TRAINING), table, right=True)
    assert not Player.objects.exists()
    page = device.get(page.link("Next position"))
    missed = drill_on(page)
    answer(device, page, table, right=False)
    assert (due(), device.counters()[0]) == ({}, 0)
    clock("2026-03-15T12:00Z")
    page = device.get(device.get("/").link("Five quick positions"))
    assert (drill_on(page).key, page.text(".side .aside-note")) == (missed.key, "Another try")


def test_a_position_that_was_done_comes_back_if_it_is_got_wrong_again(device, table):
    device.play_nine()
    key = next(iter(due()))
    Progress.objects.create(player=Player.objects.get(), position=key, answered_on=TODAY, rights=4)
    answer(device, device.get(TRAINING, {"first": key}), table, right=False)
    assert key in due("2026-03-15")


@pytest.mark.parametrize("theme", ["", *Theme])
def test_no_position_comes_twice_in_a_set_even_turned(theme):
    twice = tuple(Drill.read("4564200004").turnings[:2]) if not theme else ()
    drill_set = DrillSet("7K3M9QXA", Theme(theme) if theme else None, twice)
    assert len({each.key for each in drill_set.drills(drill_set.size)}) == drill_set.size


def test_the_first_die_is_always_on_an_empty_board(device, table):
    hard = [face for face in FACES if trap(Drill(EMPTY, face).moves(table), Theme.FIRST_DIE)]
    page, seen = device.get(TRAINING, {"theme": "first-die"}), []
    for _ in hard:
        page = device.get(page.link("Next position")) if seen else page
        seen.append(drill_on(page))
        page = answer(device, page, table, right=True)
    assert sorted(seen, key=lambda each: each.die) == [Drill(EMPTY, face) for face in hard]
    assert ("You got 4 of 4 right" in page.text(), page.link("Five more")) == (True, TRAINING)
    too_many = {"theme": "first-die", "code": "7K3M9QXA", "answers": "1111"}
    assert drill_on(device.get(TRAINING, too_many)).board == EMPTY


def test_back_and_a_second_answer_change_nothing(device, table):
    first = device.get(TRAINING)
    second = device.get(answer(device, first, table, right=False).link("Next position"))
    answer(device, second, table, right=False)
    answer(device, device.get(TRAINING), table, right=True)  # Another set, in another tab.
    assert device.get(first.response.redirect_chain[-1][0]).hook("answer") == "wrong"
    for question in (first, second):
        page = answer(device, question, table, right=True)
        assert (page.hook("answer"), page.all(".mark-right")) == ("wrong", [])


def test_training_from_a_result_or_a_move_starts_with_that_move(device):
    device.play_nine()  # Its mistakes cost more than those of the next game.
    result = device.play("/nine/2026-01-01/", (6, 0, 5, 8, 7, 4, 2, 1, 3))
    review = device.get(result.link("Review all moves"))
    steps = [device.get(each["href"]) for each in review.all(".moves a")]
    costliest = int(result.hook("costliest-move"))
    lessons = [(n, step) for n, step in enumerate(steps) if step.all("[data-reason]")]
    assert len(lessons) > 1
    for index, page in [(costliest, result), *lessons]:
        first = drill_on(device.get(page.link("Five quick positions")))
        assert (first.die, 9 - first.board.count(0)) == (int("231564141"[index]), index)


def test_home_offers_training_while_some_is_due_though_nothing_is_played_today(device, clock):
    assert "Five quick positions" not in device.get("/").text()
    device.play_nine()
    clock("2026-03-16T12:00Z")
    assert device.get("/").link("Five quick positions") == TRAINING


@pytest.mark.parametrize("theme", Theme)
def test_a_link_gives_a_friend_the_same_position_and_leads_to_its_tip(device, other, table, theme):
    page = device.get(TRAINING, {"theme": theme})
    assert drill_on(other.get(page.response.redirect_chain[-1][0])) == drill_on(page)
    guide, anchor = answer(device, page, table, right=True).link("Read the tip").split("#")
    assert device.get(guide).all(f"h2#{anchor}")


@pytest.mark.parametrize("theme", Theme)
def test_no_general_advice_stands_beside_a_move(device, table, theme):
    text = answer(device, device.get(TRAINING, {"theme": theme}), table, right=False).text()
    assert [tip.title for tip in TIPS.values() if tip.title in text] == []


def test_own_mistakes_come_first_and_in_disguise(device):
    device.play_nine()
    page = device.get(TRAINING)
    original, _ = next(iter(due().values()))
    assert (drill_on(page).key, drill_on(page) != original) == (original.key, True)
    assert page.text("#status").startswith("Your board is turned or mirrored.")
    assert "turned" not in device.get(TRAINING, {"positions": original.encoded}).text()
    assert page.text(".side .aside-note") == "From your game of 14 Mar"


def test_a_mistake_is_back_the_next_day_if_wrong_and_after_3_7_and_21_if_right(
    device, table, clock
):
    device.play_nine()
    key = next(iter(due()))
    for day, right in (
        ("03-14", False),
        ("03-15", True),
        ("03-18", True),
        ("03-25", True),
        ("04-15", True),
    ):
        eve = date.fromisoformat(f"2026-{day}") - timedelta(1)
        assert key not in due(str(eve)) or day == "03-14"
        clock(f"2026-{day}T12:00Z")
        page = device.get(TRAINING)
        assert drill_on(page).key == key
        for _ in range(2):  # The second is a double tap, or Back.
            answer(device, page, table, right=right)
    assert key not in due("2030-01-01")
    assert device.counters()[0] == 1


def test_progress_is_bounded_follows_a_merge_and_goes_with_an_erase(device, other, table, clock):
    device.play_nine()
    other.play_nine()
    answer(device, device.get(TRAINING), table, right=True)
    clock("2026-03-15T12:00Z")
    answer(other, other.get(TRAINING), table, right=False)
    other.link_to(device.code())
    assert [(row.rights, str(row.due_on)) for row in Progress.objects.all()] == [(0, "2026-03-16")]

    for number in range(training_schedule.MOST_KEPT + 5):
        training_schedule.record_answer(
            Player.objects.get(), str(number), date(2026, 3, 15), is_right=True
        )
    assert Progress.objects.count() == training_schedule.MOST_KEPT
    assert (
        f"up to {training_schedule.MOST_KEPT} positions" in device.get("/guides/your-data/").text()
    )
    device.post("/settings/erase/")
    assert not Progress.objects.exists()


def test_habits_appear_with_the_fifth_game_practice_included(device, table):
    for number in range(4):
        device.play(f"/nine/practice/{number:08}/", range(9))
    assert not device.get("/stats/").all(".habits")
    device.play_nine()
    page = device.get("/stats/")
    games = [f"/nine/practice/{number:08}/" for number in range(4)] + ["/nine/"]
    reviews = [device.get(device.get(game).link("Review")).text() for game in games]
    costs = [float(re.search(r"Your moves cost (\d+\.\d)", each)[1]) for each in reviews]
    shown = [float(each.text) for each in page.all("[data-habit] b")]
    assert shown == sorted(shown, reverse=True)
    assert sum(shown) == pytest.approx(sum(costs) / 5, abs=1)  # Less what was next to nothing.
    theme = page.hook("habit")
    assert page.text(".habits > .theme b") == f"{TIPS[theme].title}."
    assert len(page.all("details:not([open]) [data-habit]")) == len(shown)
    assert page.all("[data-habit] a")[1]["href"] == f"{TRAINING}?theme={theme}"


def test_a_habit_that_has_been_dropped_is_falling(device, table, clock):
    for number in range(6):
        clock(f"2026-03-14T12:0{number}Z")
        address = f"/nine/practice/{number:08}/"
        for index in range(9):
            drill = drill_on(device.get(address))
            moves = sorted(drill.moves(table), key=lambda move: move.loss)
            device.move(address, index, moves[-1 if number < 3 else 0].square)
    assert {each.text for each in device.get("/stats/").all(".trend")} == {"falling"}


def test_each_position_in_the_strategy_guide_is_one_tap_from_being_tried():
    device = Device()
    links = device.get("/guides/nine/strategy/").all(".example .try a")
    assert len(links) == len(Theme)
    assert drill_on(device.get(links[2]["href"])).encoded == "4564200004"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"theme": "luck"}, "no such theme"),
        ({"positions": "1111111111"}, "free square"),
        ({"first": "x"}, "free square"),
        ({"code": "A"}, "has 1"),
    ],
)
def test_a_bad_set_is_told_why(device, query, cause):
    page = device.get(TRAINING, query)
    assert (page.status, cause in page.text()) == (404, True)


def test_a_tap_on_a_full_square_is_no_answer(device):
    page = device.get(TRAINING, {"positions": "4564200004", "move": "0"})
    assert (page.hook("answer"), page.text("#status")) == (None, "Choose one of the free squares.")


def test_a_practice_game_is_dated_by_the_players_clock(clock):
    clock("2026-03-15T02:00Z")
    device = Device("America/Los_Angeles")
    device.play("/nine/practice/7K3M9QXA/", range(9))
    assert device.get(TRAINING).text(".side .aside-note") == "From your game of 14 Mar"


def test_the_answer_to_a_second_try_is_that_moves(device):
    page = device.get(
        "/nine/review/again/", game_query("266236543 042183567") | {"index": 1, "move": 4}
    )
    assert (page.text(".hand small"), page.all(".play .best") != []) == ("Die 2 of 9", True)


def test_a_second_try_accepts_a_square_that_shows_the_same_as_the_best(device):
    query = game_query("235111111 012345678") | {"index": 2, "move": 8}  # Behind by less than 0.1.
    assert device.get("/nine/review/again/", query).hook("answer") == "right"
