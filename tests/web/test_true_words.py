"""What a page says is so, at the edges where it is easiest to get wrong."""

import random
import zoneinfo
from datetime import UTC, date, datetime
from decimal import Decimal
from importlib.resources import files

import pytest

from games import days
from games.engines.nine import coach, figures
from games.engines.nine.rules import replay
from games.nine.statistics import NineDay, over_time
from tests.known import GRID, NINE, TODAY, hits
from tests.web.device import Device, Page


def game(text):
    return dict(zip(("dice", "squares"), text.split(), strict=True))


def test_the_answer_to_a_second_try_is_that_moves(device):
    page = device.get("/nine/review/again/", game("266236543 042183567") | {"index": 1, "move": 4})
    assert (page.text(".hand small"), page.all(".play .best") != []) == ("Die 2 of 9", True)


def test_a_figure_has_another_decimal_where_one_would_contradict_its_verdict(device):
    page = device.get("/nine/review/", game("261544322 317526840") | {"index": 6})
    assert page.text(".panel .verdict") == "Mistake · 5.95"


def test_no_shown_loss_contradicts_its_verdict_or_outdoes_the_costliest(table):
    limits = {"good": (0, 1), "inaccuracy": (1, 3), "mistake": (3, 6), "blunder": (6, 200)}
    chance = random.Random(2)
    games = [((5, 2, 5, 1, 3, 5, 1, 4, 2), (6, 1, 7, 3, 2, 8, 0, 5, 4))]
    games += [
        (tuple(chance.choices(range(1, 7), k=9)), chance.sample(range(9), 9)) for _ in range(500)
    ]
    for dice, squares in games:
        moves = coach.judge(table, replay(dice, squares))
        places = figures.places_for(moves)
        losses = [figures.shown_loss(move, places) for move in moves]
        assert losses[coach.costliest(moves).index] == max(losses)
        for move, loss in zip(moves, losses, strict=True):
            low, high = limits.get(move.verdict, (0, Decimal("0.0001")))
            assert low <= loss < high


def test_a_second_try_accepts_a_square_that_shows_the_same_as_the_best(device):
    query = game("235111111 012345678") | {"index": 2, "move": 8}  # Behind by less than 0.1.
    assert device.get("/nine/review/again/", query).hook("answer") == "right"


def test_just_after_midnight_both_pages_say_until_when_yesterday_counts(clock):
    clock("2026-03-14T23:01Z")
    berlin = Device("Europe/Berlin")
    for path in ("/nine/archive/", NINE):
        assert "still counts until 01:00" in berlin.get(path).text()
    clock("2026-03-15T00:01Z")
    assert "still counts until 02:00" in berlin.get(GRID).text()
    assert "still counts" not in berlin.get("/nine/archive/").text()


def test_whoever_begins_too_late_is_no_part_of_a_days_turnout(staff, device, clock):
    device.win_grid()
    device.play_nine()
    clock("2026-03-15T02:00Z")
    Device().win_grid()
    Device("Asia/Tokyo").play_nine()
    text = staff.get("/admin/puzzles/", {"from": TODAY, "days": 1}).text("[data-preview]")
    assert text.count("1 player, 100% completed") == 2


def test_the_newest_point_of_an_average_is_a_whole_group():
    played = [NineDay(day, 0, n, 0) for n, day in enumerate(days.span(date(2026, 1, 1), 315))]
    curve = over_time("Skill", played, lambda day: day.share_of_best)
    assert curve.caption == "Skill, averaged over 8 games"
    assert [point.value for point in curve.points[-2:]] == [302.5, 310.5]


def test_stats_open_on_the_players_year_and_another_year_keeps_the_place(clock):
    clock("2027-01-01T03:00Z")
    device = Device("America/Los_Angeles")
    device.play_nine("2026-12-31")
    page = device.get("/stats/")
    assert page.text("#year") == "Your 2026"
    link = page.all("#calendar-grid + * + .panel .tabs a")[0]["href"]
    assert link == "?year=2027&game=grid#year"
    assert device.get(f"/stats/{link}").all("[name=calendar][checked]")[0]["id"] == "calendar-grid"


def test_the_pinned_zone_data_decides_whatever_the_host_has(tmp_path):
    (tmp_path / "America").mkdir()
    tokyo = files("tzdata.zoneinfo").joinpath("Asia/Tokyo").read_bytes()
    (tmp_path / "America/Whitehorse").write_bytes(tokyo)
    zoneinfo.reset_tzpath([tmp_path])
    try:
        opens = days.opens(date(2026, 7, 1), days.zone_named("America/Whitehorse"))
    finally:
        zoneinfo.reset_tzpath()
    assert opens == datetime(2026, 7, 1, 7, tzinfo=UTC)


@pytest.mark.parametrize(
    ("headers", "cause", "way_on"),
    [
        ({"Origin": "http://elsewhere.example"}, "set up to be at", "http://testserver/"),
        ({"Referer": "http://testserver/settings/"}, "If they were cleared", "/settings/"),
    ],
)
def test_a_refused_form_gives_its_true_cause_and_the_way_on(headers, cause, way_on):
    client = Device(enforce_csrf_checks=True).client
    page = Page(client.post("/settings/preferences/", {"coach": 1}, headers=headers))
    assert (page.status, page.link("Try again")) == (403, way_on)
    assert cause in page.text()
    assert "refusing" not in page.text()


def test_only_the_player_is_offered_the_way_back_to_their_result(device, other):
    result = device.play_nine()
    other.play(NINE, reversed(range(9)))
    address = result.link("Review every move")
    offered = ["your result" in each.get(address).text() for each in (device, other, Device())]
    assert offered == [True, False, False]


@pytest.mark.parametrize(
    ("chain", "line", "invited"),
    [
        ("", "Total 0 · 24 to go", True),
        ("0-1-2", "8 + 5 + 2 = 15 · 9 to go", True),
        ("8-9-5-4", "9 + 7 + 2 + 7 = 25 · 1 over", False),
        ("0-4-8", "8 + 7 + 9 = 24 · too soon", False),
        ("0-1-2-3", "8 + 5 + 2 + 2 = 17 · 7 under", False),
        ("0-1-2-6", "8 + 5 + 2 + 9 = 24 · on target", True),
    ],
)
def test_grids_sum_is_true_and_only_a_hit_invites_submit(device, chain, line, invited):
    page = device.get("/grid/2026-01-01/", {"chain": chain})
    assert (page.text(".play .sum"), bool(page.all("#submit.primary"))) == (line, invited)
    assert ("Submit" in page.text("#status")) is line.endswith("target")


@pytest.mark.parametrize(
    ("pasted", "found"),
    [
        ("https://example.org/nine/practice/7K3M9QXA/", "321341133"),
        ("Snug Nine #1 · 39/78 http://localhost:8000/nine/2026-01-01/.", "231564141"),
        ("https://example.org/grid/practice/hard/7K3M9QXA/", "not to a round of Snug Nine"),
    ],
)
def test_the_dice_checker_says_whose_it_is_and_reads_a_link(device, pasted, found):
    page = device.get("/fair-dice/", {"code": pasted})
    assert "Snug Nine" in page.text(".intro")
    assert found in (page.hook("dice") or page.text("[role=alert]"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((f"{GRID}{mark}", GRID) for mark in (")", ",", "!", ").", "%22")),
        ("/Nine/", "/nine/"),
        ("/GRID/Archive", "/grid/archive/"),
        ("/guides/nine/", "/guides/nine/rules/"),
        ("/guides/Grid/FAQ/.", "/guides/grid/faq/"),
        ("/nine/practice/7K3M9QXA).", "/nine/practice/7K3M9QXA/"),
        ("/stats/?year=2026.", "/stats/?year=2026"),
    ],
)
def test_a_near_miss_leads_to_the_page_that_was_meant(device, typed, meant):
    page = device.get(typed)
    assert (page.status, page.response.redirect_chain[-1][0]) == (200, meant)


@pytest.mark.parametrize("path", ["/nowhere/)", "//example.org/)", "/guides/Nothing/"])
def test_a_far_miss_is_not_found(device, path):
    assert device.get(f"http://testserver{path}").status == 404


def test_a_tap_on_a_full_square_of_the_analysis_board_gets_a_line_of_text(device):
    page = device.get("/nine/analysis/", {"dice": "45", "squares": "4", "move": "4"})
    assert (page.status, page.text("#status")) == (200, "The centre square already has a die.")
    assert page.all("[data-square='4'][data-die='4']")


def test_a_move_sent_twice_keeps_its_own_message(device):
    first, second = (device.post("/grid/2026-01-01/", number=0, move="0-1-2-3") for _ in range(2))
    assert first.text("#status") == second.text("#status")
    assert "7 under" in device.move("/grid/2026-01-01/", 0, (0, 1, 2, 3)).text("#status")
    device.win_grid()
    assert (
        "Got it in one"
        in device.post(GRID, number=0, move="-".join(map(str, hits(TODAY)[0]))).text()
    )
