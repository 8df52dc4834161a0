"""A game that is its own files, and one line in the catalog, is on every shared page."""

import csv
import io
import json
from datetime import date

import pytest
from django.core.management import call_command

from games.game import Game
from tests.known import TODAY
from tests.rig.device import Device
from tests.toy.game import Pegs

ROUND = f"/pegs/{TODAY}/"


@pytest.fixture(autouse=True)
def pegs(add_game):
    return add_game(Pegs())


@pytest.fixture
def deal(pegs):
    return pegs.daily(date.fromisoformat(TODAY)).deal()


@pytest.fixture
def score(device, deal):
    device.play(ROUND, range(5))
    return sum(map(int, deal[:5]))


def test_its_card_and_calendar_wear_its_own_marks(device, score):
    assert f"Result · {score}p" in device.get("/").text("[aria-labelledby=pegs-name]")
    assert f"{score} peg points" in device.get("/pegs/archive/").text(".month .played")


def test_it_is_in_the_statistics_the_settings_the_footer_and_the_sitemap(device, score):
    page = device.get("/stats/")
    assert page.text("[data-stat=pegs-streak]") == "1"
    assert f"Average score {score}.0" in page.text("[aria-labelledby=pegs]")
    assert "Pegs" in page.text("footer")
    assert device.post("/settings/preferences/", big_pegs="1").all("[name=big_pegs][checked]")
    assert "Pegs rounds 1" in device.get("/settings/erase/").text()
    assert "/pegs/archive/" in device.client.get("/sitemap.xml").text


def test_its_result_leads_to_the_other_games_and_charts_its_own_crowd(device, score):
    for _ in range(19):
        Device().play(ROUND, range(5))
    page = device.get(ROUND)
    assert page.text(".bars tr") == f"{score} peg points (you) 20"
    assert (page.link("Play Snug Nine"), page.link("Play Number Grid")) == ("/nine/", "/grid/")


def test_its_result_has_a_text_to_share_whose_link_seats_the_sender(device, other, score):
    text = device.get(ROUND).all("[data-share-text]")[0].text
    line, link = text.splitlines()
    assert line == f"Pegs #73 · {score}p"
    assert f"got {score}p" in other.get(link).text("[data-friend]")


def test_by_default_a_loss_does_not_read_as_a_win(pegs):
    assert [Game.mark(pegs, 3, won) for won in (True, False)] == ["3", "X"]
    assert [Game.describe(pegs, 3, won) for won in (True, False)] == ["score 3", "missed"]


def test_it_has_practice_and_refuses_a_wrong_move_in_its_own_words(device):
    address = device.get("/pegs/practice/").all("#move")[0]["action"]
    device.move(address, 0, 3)
    assert device.post(address, number=1, move=3).text("#status") == "That peg cannot be picked."


def test_its_rounds_travel_in_the_copy_and_the_file(device, other, score):
    other.import_(device.export())
    assert other.get(ROUND).hook("state") == "finished"
    assert device.sync()["copy"]["rounds"][0].startswith(f"pegs,{TODAY},01234,")


def test_staff_and_the_command_list_its_puzzles(staff, deal, score):
    text = staff.get(f"/admin/puzzles/{TODAY}/").text("[data-preview]")
    assert f"{deal} 1 player, 100% completed, mean score {score}.0" in text
    assert staff.play(f"/admin/puzzles/pegs/{TODAY}/", range(5)).hook("state") == "finished"
    rows = csv.DictReader(io.StringIO(staff.client.get("/admin/puzzles/?format=csv").text))
    assert next(rows)["pegs_deal"] == deal
    printed = call_command("puzzles", "--format=json", stdout=io.StringIO())
    assert json.loads(printed)[0]["pegs"] == {"deal": deal}


def test_pages_that_count_or_list_the_games_include_it(device):
    home = device.get("/")
    assert home.text("h1") == "Three small puzzles, fresh every day."
    assert "add up to a target, or play Pegs." in home.all("[name=description]")[0]["content"]
    assert device.get("/settings/").text("#zone-help") == (
        "Snug Nine changes at your midnight. Number Grid changes at midnight UTC. "
        "Pegs changes at midnight UTC."
    )
    assert "Snug Nine, Number Grid and Pegs" in device.client.get("/guides/").text
    assert "Disallow: /pegs/practice/\n" in device.client.get("/robots.txt").text
    assert device.client.get("/site.webmanifest").json()["description"].startswith("Three small")
