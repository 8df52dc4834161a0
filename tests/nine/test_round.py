import pytest
from django.contrib.sessions.models import Session

from games.models import Player, Round
from tests.known import GRID, NINE, TODAY, hits, vectors
from tests.rig.client import delivery
from tests.rig.device import Device

pytestmark = pytest.mark.usefixtures("clock")

FIRST = "/nine/2026-01-01/"  # Its dice are 2 3 1 5 6 4 1 4 1, and its best score is 78.


def test_dice_come_one_at_a_time_and_lines_score_as_they_fill(device):
    assert device.get(FIRST).hook("current-die") == "2"
    assert not device.play(FIRST, [0, 1]).all(".nine .chip.run")
    page = device.move(FIRST, 2, 2)
    assert (page.board, page.hook("current-die"), page.hook("moves")) == ("231......", "5", "3")
    assert page.text(".line-0") == "Top row, 2 3 1: 15 run"


def test_a_page_in_play_depends_on_no_later_die_but_in_its_kit(device):
    device.play(FIRST, [0, 1])

    def shown():
        page = device.get(FIRST, {"hint": "2"})
        for token in page.all("[name=csrfmiddlewaretoken], #kit"):
            token.decompose()
        return str(page.soup)

    before = shown()
    Round.objects.update(deal="231666666")
    assert shown() == before
    assert "best-score" not in before


def test_the_result_has_the_scores_the_coach_and_the_share_text(device):
    page = device.play(FIRST, range(9))
    assert (page.hook("state"), page.hook("score"), page.hook("best-score")) == (
        "finished",
        "39",
        "78",
    )
    move = int(page.hook("costliest-move"))
    yours, better = page.all("[data-costliest-move] .comparison .squares")
    assert [len(board.select(".die")) for board in (yours, better)] == [move + 1] * 2
    assert "ring-played" in yours.select(".square")[move]["class"]
    assert better.select(".ring-better")
    assert page.text("[data-reason]")
    assert not page.all("[data-costliest-move] [data-square]")
    shared = page.all("[data-share-text]")[0].get_text().split("\n")
    assert (shared[0], shared[-1].partition("?")[0]) == (
        "Snug Nine #1 · 39/78",
        f"http://testserver{FIRST}",
    )


def test_perfect_play_is_praised(device, clock):
    clock("2026-12-25T12:00Z")
    page = device.play("/nine/2026-12-25/", vectors("reviews")[2]["squares"])
    assert page.hook("costliest-move") is None
    assert "Every die went on a best square." in page.text()
    assert page.text(".counter") == "1 day played"


def test_a_plain_form_gets_a_redirect_and_a_refusal_its_reason_once(device):
    accepted = device.client.post(NINE, {"number": 0, "move": 4})
    assert (accepted.status_code, accepted["Location"]) == (303, NINE)
    refused = device.post(NINE, number=1, move=4)
    assert (refused.response.redirect_chain, refused.hook("moves")) == ([(NINE, 303)], "1")
    assert (len(refused.all("#status.alert")), refused.all(".banner")) == (1, [])
    assert not device.get(NINE).all("#status.alert")


def test_a_stale_tab_catches_up_and_is_told_why(device):
    device.move(FIRST, 0, 4)
    page = device.move(FIRST, 0, 8)
    assert page.board == "....2...."
    assert "another tab" in page.text("#status")


def test_the_last_move_sent_again_changes_nothing(device, clock):
    device.play_nine()
    before = Round.objects.values().get()
    clock("2026-03-20T12:00Z")
    assert device.move(NINE, 8, 8).hook("state") == "finished"
    assert Round.objects.values().get() == before


@pytest.mark.parametrize(
    ("number", "move", "cause"),
    [
        (1, 4, "already has a die"),
        (1, 9, "no square 9"),
        (1, "x", "not a move"),
        (1, "", "one square"),
        (1, "1-2", "one square"),
        (5, 0, "no longer saved"),
        ("", 0, "which move"),
    ],
)
def test_a_wrong_move_gets_the_true_board_and_a_reason(device, number, move, cause):
    device.move(FIRST, 0, 4)
    page = device.move(FIRST, number, move)
    assert page.board == "....2...."
    assert cause in page.text("#status")


def test_a_reload_is_a_whole_page_with_the_true_board_and_is_never_cached(device):
    device.play(FIRST, [4, 0])
    page = device.get(FIRST, headers={"HX-Request": "true"})
    assert (page.board, page.text("h1")) == ("3...2....", "Snug Nine")
    assert "no-store" in page.response["Cache-Control"]


def test_neither_reading_nor_a_refused_move_writes_a_row(device):
    for path in (
        "/",
        "/nine/",
        "/grid/",
        "/nine/practice/",
        "/stats/",
        "/settings/",
        "/fair-dice/",
    ):
        assert device.get(path).status == 200
    device.move(NINE, 0, 9)
    assert [model.objects.count() for model in (Player, Session, Round)] == [0, 0, 0]


def test_a_first_move_whose_reply_was_lost_makes_one_player_and_lands_once(device):
    device.get(NINE)
    seat = device.client.cookies["seat"].value
    device.move(NINE, 0, 4)
    retry = Device()
    retry.client.cookies["seat"] = seat
    assert retry.move(NINE, 0, 4).hook("moves") == "1"
    assert (Player.objects.count(), Round.objects.count()) == (1, 1)


def test_players_cannot_see_or_move_each_others_rounds(device, other):
    device.play(FIRST, [4, 0])
    assert other.get(FIRST).board == "........."
    other.move(FIRST, 2, 8)
    other.move(FIRST, 0, 8)
    assert device.get(FIRST).board == "3...2...."


def test_a_mid_round_move_takes_four_queries(device, django_assert_max_num_queries):
    device.move(NINE, 0, 4)
    with django_assert_max_num_queries(4):
        assert device.post(NINE, **delivery([4, 0])).hook("moves") == "2"


@pytest.mark.parametrize("path", ["/nine/", "/grid/"])
def test_a_daily_in_play_reads_no_history(device, path, django_assert_max_num_queries):
    device.move(NINE, 0, 4)
    with django_assert_max_num_queries(7) as queries:
        assert device.get(path).hook("state") == "playing"
    assert not any("day IS NOT NULL" in each["sql"] for each in queries)


def test_a_plain_move_without_its_csrf_cookie_returns_to_the_board():
    page = Device(enforce_csrf_checks=True).post(NINE, number=0, move=4)
    assert (page.status, page.hook("moves")) == (200, "0")
    assert "make it again" in page.text("#status")


def test_the_board_explains_when_cookies_are_refused(device):
    assert "Allow cookies" in device.get(NINE + "?unsent").text("#status")


def test_a_move_sent_twice_keeps_its_own_message(device):
    first, second = (device.post("/grid/2026-01-01/", number=0, move="0-1-2-3") for _ in range(2))
    assert first.text("#status") == second.text("#status")
    assert "7 under" in device.move("/grid/2026-01-01/", 0, (0, 1, 2, 3)).text("#status")
    device.win_grid()
    assert (
        "You found the only solution"
        in device.post(GRID, number=0, move="-".join(map(str, hits(TODAY)[0]))).text()
    )
