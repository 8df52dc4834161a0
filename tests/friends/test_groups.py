"""Practice on one tablet, on a projector and on paper."""

import pytest

from games import catalog
from games.engines.grid.rules import Deal
from games.engines.nine.board import score
from tests.friends.links import IN_ORDER, LUCKY, POOR, link_in, seats_in
from tests.known import NINE

PRACTICE = "/nine/practice/7K3M9QXA/"


def test_the_next_player_gets_the_same_dice_and_moves_no_counter(device):
    device.play_nine()
    first = device.play(PRACTICE, range(9))
    page = device.post(first.all("[data-again]")[0].find_parent("form")["action"])
    assert (page.board, page.hook("moves")) == ("." * 9, "0")
    assert device.post(f"{PRACTICE}again/").hook("moves") == "0"  # A second tap.
    second = device.play(PRACTICE, reversed(range(9)))
    assert second.board == first.board[::-1]
    assert seats_in(second) == ["Player 1", "Player 2"]
    assert device.counters() == (1, 0, 0)


def take_turns(device, *turns):
    """Each turn is its squares, and any nickname that is saved before it."""
    for number, (squares, nickname) in enumerate(turns):
        if number:
            device.post(f"{PRACTICE}again/")
        if nickname:
            device.post("/settings/preferences/", nickname=nickname)
        page = device.play(PRACTICE, map(int, squares))
    return page


@pytest.mark.parametrize(
    ("nicknames", "labels"),
    [
        (["", "", ""], ["Player 2", "Player 1", "Player 3"]),
        (["Al", "Bo", "Cy"], ["Bo", "Al", "Cy"]),
        (["Dad", "", ""], ["Player 2", "Dad", "Player 3"]),
    ],
)
def test_each_turn_has_its_own_name_or_its_number_in_order_of_play(device, nicknames, labels):
    page = take_turns(device, *zip([IN_ORDER, LUCKY, POOR], nicknames, strict=True))
    assert seats_in(page) == labels
    assert page.text("#verdict").startswith(f"{labels[0]} won.")


def test_turns_can_be_named_without_changing_the_devices_nickname(device):
    take_turns(device, (IN_ORDER, "Dad"), (LUCKY, ""))
    page = device.post(f"{PRACTICE}names/", **{"1": "Al", "2": "Bo"})
    assert seats_in(page) == ["Bo", "Al"]
    page = device.post(f"{PRACTICE}names/", **{"1": "<b>", "2": "Bob"})
    assert (seats_in(page), "was not saved" in page.text()) == (["Bob", "Al"], True)
    assert "Now playing: Player 3" in device.post(f"{PRACTICE}again/").text("#turns")
    assert device.get("/settings/").all("#nickname")[0]["value"] == "Dad"


def test_an_erase_ends_the_turns_and_their_names(device):
    take_turns(device, (IN_ORDER, ""), (LUCKY, ""))
    device.post(f"{PRACTICE}names/", **{"2": "Ben"})
    device.post("/settings/erase/")
    assert not device.get(PRACTICE).all("[data-turn]")


def test_turns_with_the_same_moves_are_all_seated_and_a_full_table_goes_on_counting(device, other):
    page = take_turns(device, *[(IN_ORDER, "")] * 8, (POOR, ""), (POOR, ""), (LUCKY, ""))
    assert seats_in(page) == [f"Player {number}" for number in (11, *range(1, 9))]
    assert len(other.get(link_in(page, "[data-table-text]")).all(".friend")) == 8


def test_a_daily_cannot_be_cleared(device):
    assert not device.play_nine().all("[data-again]")
    assert device.post(f"{NINE}again/").status == 404


def test_the_invitations_code_can_be_typed_in_as_people_do(device):
    page = device.get(device.get("/grid/practice/hard/7K3M9QX0/").link("Play together"))
    assert (page.text(".large-code"), len(page.all(".large-qr svg"))) == ("7K3M9QX0", 1)
    joined = device.get("/grid/join/", {"level": "hard", "code": " 7k3m-9qxo "})
    assert joined.response.redirect_chain[-1][0] == "/grid/practice/hard/7K3M9QX0/"


def test_a_wrong_code_is_explained_and_kept(device):
    page = device.get("/nine/join/", {"code": "7K3<"})
    assert (page.status, page.all("[name=code]")[0]["value"]) == (400, "7K3<")
    assert "code" in page.text("[role=alert]")


@pytest.mark.parametrize("level", catalog.GRID.levels)
def test_grids_sheet_has_six_practice_puzzles_and_every_answer(device, level):
    page = device.get("/grid/print/", {"level": level, "code": "7K3M9QXA"})
    puzzles = {each["data-sheet-puzzle"]: each for each in page.all("[data-sheet-puzzle]")}
    assert len(puzzles) == 6
    for code, puzzle in puzzles.items():
        deal = Deal.read(catalog.GRID.practice(code, level).deal())
        digits = tuple(int(each["data-digit"]) for each in puzzle.select("[data-digit]"))
        assert (digits, puzzle.b["data-target"]) == (tuple(deal.digits), str(deal.target))
        answers = page.all(f'[data-sheet-answer="{code}"] .cells')
        totals = [sum(int(mark.text) for mark in each.select("mark")) for each in answers]
        assert totals == [deal.target] * len(deal.solutions)


def test_nines_sheet_keeps_the_dice_and_the_best_board_for_the_caller(device):
    page = device.get("/nine/print/", {"code": "7K3M9QXA"})
    assert (len(page.all(".blank-board")), page.all("[data-sheet-puzzle] .die")) == (6, [])
    call = page.all("[data-sheet-answer='7K3M9QXA']")[0]
    played = device.play(PRACTICE, range(9))
    assert "".join(each["aria-label"] for each in call.select("[role=img]")) == played.board
    best = tuple(int(each.text) for each in call.select(".cells span"))
    assert call.b.text == played.hook("best-score") == str(score(best))


@pytest.mark.parametrize("path", ["/nine/print/", "/grid/print/?level=hard"])
def test_a_new_sheet_gets_an_address_that_makes_it_again(device, path):
    new = device.get(path)
    assert device.get(new.response.redirect_chain[-1][0]).text() == new.text()
    assert device.get(path).text() != new.text()


def test_a_sheets_puzzles_never_change(device):
    page = device.get("/nine/print/?code=7K3M9QXA")
    codes = [each["data-sheet-puzzle"] for each in page.all("[data-sheet-puzzle]")]
    assert codes[:4] == ["7K3M9QXA", "59Z21152", "GXMH8BYJ", "6JCW6MNM"]


@pytest.mark.parametrize("query", ["code=x", "level=easiest"])
def test_a_wrong_sheet_is_not_found(device, query):
    assert device.get(f"/grid/print/?{query}").status == 404
