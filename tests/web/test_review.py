import pytest

from games.engines.nine import coach, rules
from games.models import Round
from tests.known import NINE

GAME = {"dice": "456424431", "squares": "012345678"}


def test_the_review_is_one_tap_from_the_result_and_one_back(device):
    page = device.get(device.play_nine().link("Review every move"))
    assert (len(page.all(".panel")), page.link("Back to your result")) == (9, NINE)


def test_the_review_opens_on_the_costliest_move_with_every_square_valued(device):
    page = device.get("/nine/review/", GAME)
    assert "sixth die, a 4, was stronger in the bottom left" in page.text(".intro")
    panel = "[checked] + label + .panel"
    assert [each.text for each in page.all(f"{panel} .square b")] == [
        "60.1",
        "66.5",
        "52.3",
        "60.6",
    ]
    for part in ("Blunder", "The move cost 6.4", "completes a triple in the left column"):
        assert part in page.text(panel)


def test_the_review_tells_luck_from_skill(device):
    page = device.get("/nine/review/", GAME)
    assert "The dice gave you 11.3 and your moves cost 19.1: 60" in page.text()
    assert page.text(".skill b") == "34"
    assert [each.text for each in page.all(".gallery figcaption b")] == ["60", "66", "93"]
    assert [page.all(".numbers dd")[index].text.strip() for index in (0, -1)] == ["67.8", "60.0"]


def test_trying_again_hides_the_answer_until_it_is_found(device):
    fresh = device.get("/nine/review/again/", GAME)
    wrong = device.get("/nine/review/again/", GAME | {"move": "7"})
    right = device.get("/nine/review/again/", GAME | {"move": "6"})
    assert fresh.board == wrong.board == "45642...."
    assert not fresh.all(".square b") + wrong.all(".best")
    assert [each.text for each in wrong.all(".square b")] == ["52.3"]
    assert "costs 14.2" in wrong.text(".status")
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
    assert [n for n, page in enumerate(pages) if "That’s it" in page.text()] == [1, 3, 5, 7]


def test_trying_again_leaves_the_stored_round_alone(device):
    address = device.play_nine().link("Try that move again")
    before = Round.objects.values().get()
    assert device.get(address + "&move=8").status == 200
    assert Round.objects.values().get() == before


@pytest.mark.parametrize(
    "back", ["//example.org/", "https://example.org/", "/\\example.org", "javascript:x"]
)
def test_the_way_back_never_leaves_the_site(device, back):
    assert not device.get("/nine/review/", GAME | {"back": back}).all(".back")
