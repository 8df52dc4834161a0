import re

import pytest

from games.models import Round
from tests.known import NINE

ROUND = "/nine/practice/7K3M9QXA/"  # Its dice begin 3 2 1.


@pytest.mark.parametrize("start", ["/nine/practice/", "/grid/practice/"])
def test_each_new_round_has_an_address_of_its_own(device, start):
    first, second = (device.client.get(start)["Location"] for _ in range(2))
    assert first != second
    assert re.fullmatch(rf"{start}(easy/)?[0-9A-Z]{{8}}/", first)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_grid_offers_each_level(device, level):
    page = device.get(device.get("/grid/practice/").link(level.title()))
    assert page.text(".dateline").endswith(level.title())


def test_a_link_gives_anybody_the_same_deal_however_it_is_typed(device):
    page = device.get("/nine/practice/7k3m-9qxa/")
    assert (page.response.redirect_chain[-1][0], page.hook("current-die")) == (ROUND, "3")
    assert page.hook("date") is None
    assert device.get("/grid/practice/Hard/zzzzzzzz/").hook("target") == "14"


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/nine/practice/ABC/", "has 3"),
        ("/nine/practice/UUUUUUUU/", "'U'"),
        ("/grid/practice/silly/7K3M9QXA/", "not a level"),
    ],
)
def test_a_bad_link_is_told_why(device, path, cause):
    page = device.get(path)
    assert page.status == 404
    assert cause in page.text()


def test_practice_moves_no_counter_and_does_not_travel(device):
    assert f"{ROUND}?with=" in device.play(ROUND, range(9)).text("[data-share-text]")
    device.move("/grid/practice/hard/ZZZZZZZZ/", 0, (12, 13, 14, 15))
    assert device.counters() == (0, 0, 0)
    assert device.sync()["copy"]["rounds"] == []


def test_another_round_is_the_main_button(device):
    (main,) = device.play(ROUND, range(9)).all(".button.primary")
    assert (main.get_text(), main["href"]) == ("Another round", "/nine/practice/")


def test_only_the_latest_twenty_practice_rounds_are_kept(device):
    device.move(NINE, 0, 0)
    for number in range(25):
        device.move(f"/nine/practice/{number:08}/", 0, 0)
    assert set(Round.objects.values_list("key", flat=True)) == {
        "2026-03-14",
        *(f"{number:08}" for number in range(5, 25)),
    }


def test_coach_mode_gives_a_verdict_and_a_hint_on_request(device):
    assert not device.get(ROUND, {"hint": "0"}).all(".best")
    page = device.post("/settings/preferences/", coach="1", next=ROUND)
    assert not page.all(".best")
    assert device.get(page.link("Hint")).all(".best")[0]["data-square"] == "4"
    assert device.move(ROUND, 0, 1).text(".verdict") == "Small mistake"
    assert not device.get(page.link("Hint")).all(".square.best")


def test_a_daily_is_never_coached(device):
    device.post("/settings/preferences/", coach="1")
    device.move(NINE, 0, 0)
    assert not device.get(NINE, {"hint": "1"}).all(".verdict, .best")


def test_coach_mode_rings_the_better_square_and_says_why_and_what_lines_wait_for(device):
    device.post("/settings/preferences/", coach="1")
    page = device.play(ROUND, [1, 0, 5])
    (ringed,) = page.all(".lesson .ring-better")
    assert (ringed["aria-label"], page.all(".play .ring-better")) == (
        "Top right: empty, the better square",
        [],
    )
    assert page.text(".marked") == "Yours Better"
    assert page.text("[data-reason]") == "A 1 there finishes a run, for 15 points."
    assert page.text(".hopes") == "Top row: A 1 or 4 makes a run. A 5 makes a ten."
