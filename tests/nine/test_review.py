import re
from decimal import Decimal
from io import StringIO

import pytest
from django.core.management import call_command
from hypothesis import given

from games.engines.nine import coach, rules
from games.models import Round
from games.nine.pages.lessons import comparison_of
from tests.engines.strategies import games
from tests.known import NINE, game_query
from tests.rig.device import Device

GAME = {"dice": "456424431", "squares": "012345678"}


def test_the_review_is_one_tap_from_the_result_and_one_back(device):
    page = device.get(device.play_nine().link("Review all moves"))
    assert (len(page.all(".moves a")), page.link("Back to your result")) == (9, NINE)


def test_the_review_opens_on_the_costliest_move_with_its_reason_and_every_square_valued(device):
    page = device.get("/nine/review/", GAME)
    assert page.text(".intro p") == ("You scored 60, and move 6 has the most to teach you.")
    assert [each.text for each in page.all(".panel .square b")] == ["60.1", "66.5", "52.3", "60.6"]
    for part in ("Big mistake", "Bottom left was about 6 points better.", "this move: 6.4"):
        assert part in page.text(".panel")
    assert page.text("[data-reason]") == "A 4 there finishes a triple, for 25 points."
    assert " ".join(page.all("#why .worths tbody tr")[0].text.split()) == (
        "Left column Chance of a triple: from 32% to 100% 12.4 25.0"
    )


def test_the_board_beside_a_reason_names_its_squares_and_its_line_to_a_screen_reader(device):
    (board, _) = device.get("/nine/review/", GAME).all(".lesson > .felt")
    assert [each["aria-label"] for each in board.select("[class*=ring]")] == [
        "Middle right: 4, the weaker square, dashed",
        "Bottom left: empty, the better square",
    ]
    assert board.select_one(".unseen").text == "The marked line is the left column."
    assert [each["class"] for each in board.select(".strokes path")] == [["triple"]]


@given(game=games)
def test_the_lines_that_the_table_names_favour_the_better_square(table, game):
    for move in (each for each in coach.judge(table, game) if each.loss >= coach.SLIGHT):
        *named, _ = comparison_of(move).rows
        assert named
        assert all(row.better > row.played for row in named)


def test_the_table_starts_with_the_marked_line_even_where_others_favour_the_played_square(device):
    page = device.get("/nine/review/", game_query("323534145 012345678") | {"index": 5})
    assert " ".join(page.all(".worths tbody tr")[0].text.split()).startswith("Rising diagonal")


@pytest.mark.parametrize("path", ["/nine/review/", "/nine/analysis/"])
def test_every_error_has_its_reason_and_worths_that_add_up_to_each_board(device, path):
    game = {"dice": "261544322", "squares": "413572680"}
    pages = [device.get(each["href"]) for each in device.get(path, game).all(".moves a")]
    explained = [page for page in pages if page.all("[data-reason]")]
    costs = [cost for page in pages for cost in re.findall(r"this move: (\d\S+)", page.text())]
    assert len(explained) == sum(float(cost) >= 0.5 for cost in costs) > 2
    for page in explained:
        cells = [Decimal(each.text) for each in page.all(".worths td")]
        totals = [Decimal(each.text) for each in page.all(".comparison .totals b")]
        assert [sum(cells[::2]), sum(cells[1::2])] == totals


def test_the_review_tells_luck_from_skill(device):
    page = device.get("/nine/review/", GAME)
    assert "Your luck added 11.3. Your moves cost 19.1." in page.text()
    assert (page.text(".grade"), "skill, which was 34" in page.text()) == ("Keep practising", True)
    assert [each.text for each in page.all(".gallery figcaption b")] == ["60", "66", "93"]
    assert [page.all(".numbers dd")[index].text.strip() for index in (0, -1)] == ["67.8", "60.0"]


def test_a_second_try_hides_the_answer_until_it_is_made(device):
    fresh, wrong, right = (
        device.get("/nine/review/again/", GAME | guess) for guess in ({}, {"move": 7}, {"move": 6})
    )
    assert fresh.board == wrong.board == "45642...."
    assert not fresh.all(".square b")
    assert "about 14 points better" in wrong.text(".status")
    assert "Right!" in right.text(".status")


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


@pytest.mark.parametrize("game", ["466623435 236051784", "261544322 317526840"])
def test_a_move_has_one_cost_everywhere_with_one_decimal(device, game):
    """In the second game a mistake costs 5.95, which once brought out a second decimal."""
    table = call_command("review", *game.split(), stdout=StringIO())
    for index in range(8):
        query = game_query(game) | {"index": index}
        review, analysis = (device.get(f"/nine/{each}/", query) for each in ("review", "analysis"))
        training = device.get("/nine/review/again/", query | {"move": game.split()[1][index]})
        assert review.text(".panel") == analysis.text(".panel")
        assert not re.search(r"\d\.\d\d", review.text() + training.text() + table)
        if review.all("[data-reason]"):
            cost = Decimal(re.search(r"this move: (\S+)", review.text())[1])
            yours, better = (Decimal(b.text) for b in training.all(".comparison .totals b"))
            about = re.search(r"about (\d+) point", training.text())
            assert (better - yours, about[0] in review.text()) == (cost, True)
            assert abs(int(about[1]) - cost) <= Decimal("0.6")
            assert f" {cost} " in table.splitlines()[1 + index]


def test_only_the_player_is_offered_the_way_back_to_their_result(device, other):
    result = device.play_nine()
    other.play(NINE, reversed(range(9)))
    address = result.link("Review all moves")
    offered = ["your result" in each.get(address).text() for each in (device, other, Device())]
    assert offered == [True, False, False]
