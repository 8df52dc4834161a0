from decimal import Decimal

import pytest

from games.engines.nine import coach, rules
from games.models import Round
from tests.known import NINE, game_query
from tests.rig.device import Device

GAME = {"dice": "456424431", "squares": "012345678"}


def test_the_review_is_one_tap_from_the_result_and_one_back(device):
    page = device.get(device.play_nine().link("Review every move"))
    assert (len(page.all(".moves a")), page.link("Back to your result")) == (9, NINE)


def test_the_review_opens_on_the_costliest_move_with_its_reason_and_every_square_valued(device):
    page = device.get("/nine/review/", GAME)
    assert "sixth die, a 4, cost the most: 6.4" in page.text(".intro")
    assert [each.text for each in page.all(".panel .square b")] == ["60.1", "66.5", "52.3", "60.6"]
    for part in ("Blunder · 6.4", "makes a triple in the left column", "Take the bigger finish"):
        assert part in page.text(".panel")
    assert [" ".join(row.text.split()) for row in page.all(".worths tbody tr")] == [
        "Left column Triple: 32% against 100% 12.4 25.0",
        "Middle row Ten: 100% against 10% 10.0 2.9",
        "The other six lines 37.7 38.6",
    ]
    assert [len(each.select(".over path")) for each in page.all(".comparison figure")] == [2, 1]


@pytest.mark.parametrize("path", ["/nine/review/", "/nine/analysis/"])
def test_every_error_has_its_reason_and_worths_that_add_up_to_each_board(device, path):
    game = {"dice": "261544322", "squares": "413572680"}
    pages = [device.get(each["href"]) for each in device.get(path, game).all(".moves a")]
    explained = [page for page in pages if page.all("[data-reason]")]
    costs = [page.text(".panel .verdict").partition("· ")[2] for page in pages]
    assert len(explained) == sum(cost[:1].isdigit() and float(cost) >= 0.5 for cost in costs) > 2
    for page in explained:
        cells = [Decimal(each.text) for each in page.all(".worths td")]
        totals = [Decimal(each.text) for each in page.all(".comparison .totals b")]
        assert [sum(cells[::2]), sum(cells[1::2])] == totals


def test_the_review_tells_luck_from_skill(device):
    page = device.get("/nine/review/", GAME)
    assert "The dice gave you 11.3 and your moves cost 19.1: 60" in page.text()
    assert page.text(".skill b") == "34"
    assert [each.text for each in page.all(".gallery figcaption b")] == ["60", "66", "93"]
    assert [page.all(".numbers dd")[index].text.strip() for index in (0, -1)] == ["67.8", "60.0"]


def test_a_second_try_hides_the_answer_until_it_is_made(device):
    fresh, wrong, right = (
        device.get("/nine/review/again/", GAME | guess) for guess in ({}, {"move": 7}, {"move": 6})
    )
    assert fresh.board == wrong.board == "45642...."
    assert not fresh.all(".square b")
    assert "14.2 points stronger" in wrong.text(".status")
    assert "That’s it" in right.text(".status")


def test_any_best_square_is_accepted(device, table):
    # Perfect but for a first die in the centre, where any edge was best.
    position = rules.replay((6, 3, 3, 4, 2, 5, 1, 2, 4), [4])
    while not position.finished:
        position = position.place(
            coach.weigh(table, position.board, position.in_hand).best_squares[0]
        )
    game = {"dice": "633425124", "squares": "".join(map(str, position.squares))}
    pages = [device.get("/nine/review/again/", game | {"move": square}) for square in range(9)]
    assert [n for n, page in enumerate(pages) if page.hook("answer") == "right"] == [1, 3, 5, 7]


def test_trying_again_leaves_the_stored_round_alone(device):
    address = device.play_nine().link("Review").replace("/?", "/again/?")
    before = Round.objects.values().get()
    assert device.get(address + "&move=8").status == 200
    assert Round.objects.values().get() == before


@pytest.mark.parametrize(
    "back", ["//example.org/", "https://example.org/", "/\\example.org", "javascript:x"]
)
def test_the_way_back_never_leaves_the_site(device, back):
    assert not device.get("/nine/review/", GAME | {"back": back}).all(".back")


def test_the_result_takes_no_decimals_from_a_move_that_it_does_not_show(device):
    page = device.play("/nine/2026-03-14/", (4, 0, 8, 1, 2, 3, 5, 6, 7))
    assert page.text(".verdict") == "Die 8 cost 12.5"
    assert page.all("details table.worths")


def test_a_figure_has_another_decimal_where_one_would_contradict_its_verdict(device):
    page = device.get("/nine/review/", game_query("261544322 317526840") | {"index": 6})
    assert page.text(".panel .verdict") == "Mistake · 5.95"


def test_only_the_player_is_offered_the_way_back_to_their_result(device, other):
    result = device.play_nine()
    other.play(NINE, reversed(range(9)))
    address = result.link("Review every move")
    offered = ["your result" in each.get(address).text() for each in (device, other, Device())]
    assert offered == [True, False, False]
