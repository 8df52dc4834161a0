import re

import pytest

from games.models import MatchWin, Round
from tests.known import vectors
from tests.matches.known import CODE, GRID, NINE, chains, games_of, play_grid, play_nine, solve

OTHER_CODES = [each["code"] for each in vectors("matches")[1:3]]


def state(page):
    return tuple(map(page.hook, ("round", "total", "opponent-total", "outcome")))


def beaten(device):
    return [each["data-beaten"] for each in device.get("/stats/").all("[data-beaten]")]


def start(device, path):
    return device.client.get(path)["Location"]


def test_each_new_match_has_a_code_of_its_own(device):
    assert re.fullmatch(r"/grid/match/[0-9A-Z]{8}/", start(device, "/grid/match/"))
    assert start(device, "/grid/match/") != start(device, "/grid/match/")
    assert start(device, "/nine/match/?against=Coach").startswith("/nine/match/coach/")


def test_the_opponent_offered_is_the_weakest_not_yet_beaten(device):
    offered = [start(device, "/nine/match/").split("/")[3]]
    for name in ("regular", "beginner"):
        play_nine(device, match=f"/nine/match/{name}/{CODE}/")
        offered.append(start(device, "/nine/match/").split("/")[3])
    for name in ("champion", "coach"):
        MatchWin.objects.create(
            player=Round.objects.first().player, game="nine", opponent=name, seconds=0
        )
    offered.append(start(device, "/nine/match/").split("/")[3])
    assert offered == ["beginner", "beginner", "champion", "coach"]


def test_the_opponent_places_each_die_after_the_player_and_the_lead_follows(device):
    page = device.get(NINE)
    assert (state(page), page.hook("opponent-board")) == (("1", "0", "0", None), ".........")
    page = device.play(page.all("#move")[0]["action"], [0, 1])
    assert page.hook("opponent-board") == "...4....1"
    page = device.play(f"{NINE}1/", [3, 4, 5, 2], start=2)
    assert page.hook("opponent-board") == "5324.1..1"
    assert page.text("#lead") == "The Regular leads, 13 to 0."
    assert page.text("#placed") == "The Regular chose top right."


def test_a_finished_round_leads_on_and_can_be_compared(device):
    page = device.play(f"{NINE}1/", games_of("coach")[0])
    assert state(page) == state(device.get(NINE)) == ("1", "56", "44", None)
    assert (page.hook("stars"), page.hook("parted")) == ("5", "0")
    assert not page.all("[data-share], [data-share-text], [data-again]")
    following = page.all("[data-next-round]")[0]["href"]
    assert state(device.move(following, 0, 4)) == state(device.get(NINE)) == ("2", "56", "44", None)


@pytest.mark.parametrize(
    ("like", "total", "outcome", "headline", "against"),
    [
        ("coach", "200", "won", "You beat the Regular!", "beginner"),
        ("regular", "156", "drawn", "A draw", "regular"),
        ("beginner", "114", "lost", "The Regular won this time.", "regular"),
    ],
)
def test_the_higher_total_wins(device, like, total, outcome, headline, against):
    page = play_nine(device, like)
    assert (state(page), page.text("#outcome")) == (("3", total, "156", outcome), headline)
    assert page.all(".summary + [data-state=finished]")
    assert not page.all("[data-next-round]")
    assert page.all(".summary .primary")[0]["href"] == f"/nine/match/?against={against}"
    assert beaten(device) == (["regular"] if outcome == "won" else [])


def test_the_link_gives_a_friend_the_same_match_from_its_start(device, other):
    page = play_nine(device)
    (text,) = page.all("[data-share-text]")
    assert text.get_text().splitlines() == [
        *("Snug Nine · Match", "🏆 Me · 200", "The Regular · 156"),
        f"http://testserver{NINE}",
    ]
    for path in (NINE, f"{NINE}3/", "/nine/match/Regular/oooo-oooo/", f"{NINE}."):
        page = other.get(path)
        assert (page.hook("round"), page.hook("current-die")) == ("1", "4")


def test_a_move_that_is_sent_again_never_lands_in_the_next_round(device):
    first = games_of("coach")[0]
    device.play(f"{NINE}1/", first)
    device.move(f"{NINE}1/", 0, first[0])
    device.post(f"{NINE}1/", moves=" ".join(map(str, first)))
    assert device.move(NINE, 0, 0).status == 405
    assert Round.objects.count() == 1


def test_a_match_has_no_coach_and_moves_no_counter(device):
    device.post("/settings/preferences/", coach="1")
    device.move(f"{NINE}1/", 0, 1)
    assert not device.get(f"{NINE}1/", {"hint": "1"}).all("#coaching, .verdict, .best")
    play_grid(device, 20)
    assert device.counters() == (0, 0, 0)
    assert device.sync()["copy"]["rounds"] == []


def test_grids_total_adds_fifteen_seconds_for_each_miss_and_hint(device):
    assert state(device.get(GRID)) == ("1", "0", None, None)
    assert state(solve(device, 1, "s19")) == ("1", "19", None, None)
    assert state(solve(device, 2, "s34", misses=2)) == ("2", "83", None, None)
    solve(device, 3, "s47h1")
    page = solve(device, 4, "s56")
    assert state(page) == ("4", "201", None, "won")
    assert page.text(".outcome") == "You solved all four! 3:21"
    assert "0:19 · 1:04 · 1:02 · 0:56" in page.text("[data-share-text]")
    assert device.get("/stats/").hook("best-match") == "201"


def test_only_a_quicker_match_becomes_the_best(device):
    play_grid(device, 60)
    slower, quicker = play_grid(device, 70, OTHER_CODES[0]), play_grid(device, 50, OTHER_CODES[1])
    assert slower.text(".outcome") == "You solved all four! 4:40 your best is 4:00"
    assert quicker.text(".outcome") == "Your best yet! 3:20 was 4:00"
    assert device.get("/stats/").hook("best-match") == "200"
    assert MatchWin.objects.count() == 2


def test_a_match_with_an_untimed_board_is_won_with_no_total(device):
    page = [solve(device, n + 1, extras) for n, extras in enumerate(["s9", "", "s9", "s9"])][-1]
    assert state(page) == ("4", None, None, "won")
    assert "not timed" in page.text(".summary")
    assert device.get("/stats/").hook("best-match") is None


def test_a_lost_board_ends_the_match(device):
    solve(device, 1, "s19")
    page = device.play(f"{GRID}2/", chains(CODE, 2)[1])
    assert state(page) == state(device.get(f"{GRID}3/")) == ("2", None, None, "lost")
    assert page.text(".outcome") == "Good try! 1 of 4"


@pytest.mark.parametrize("is_done", [False, True])
def test_each_card_leads_to_a_match_or_back_to_one_left_half_way(device, is_done):
    def links():
        return [each["href"] for each in device.get("/").all(".game-card a[href*=match]")]

    if is_done:
        device.play_nine()
        device.win_grid()
    assert links() == ["/nine/match/", "/grid/match/"]
    device.move(f"{NINE}1/", 0, 0)
    solve(device, 1, "s19")
    assert links() == [f"{NINE}1/", f"{GRID}2/"]
    play_grid(device, 19)
    assert links() == [f"{NINE}1/", "/grid/match/"]


def test_a_win_outlasts_its_rounds_and_is_not_offered_again(device):
    play_nine(device)
    for number in range(18):
        device.move(f"/nine/practice/{number:08}/", 0, 0)
    assert device.get(NINE).hook("round") == "1"
    assert device.get("/").link("match") == "/nine/match/"
    assert beaten(device) == ["regular"]


def test_a_merge_keeps_the_better_of_both_and_an_erase_removes_all(device, other):
    for each, opponent, seconds in ((device, "regular", 60), (other, "beginner", 50)):
        play_nine(each, match=f"/nine/match/{opponent}/{CODE}/")
        play_grid(each, seconds)
    other.get(NINE)
    other.link_to(device.code())
    assert beaten(device) == ["beginner", "regular"]
    assert device.get("/stats/").hook("best-match") == "200"
    device.post("/settings/erase/", confirm="yes")
    assert not MatchWin.objects.exists()


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/nine/match/?against=wizard", "no opponent called 'wizard'"),
        (f"/nine/match/wizard/{CODE}/", "no opponent called 'wizard'"),
        ("/nine/match/regular/", "no such match"),
        ("/nine/match/regular/ABC/", "no such match"),
        (f"{NINE}4/", "no such match"),
        ("/grid/match/UUUUUUUU/", "no such match"),
    ],
)
def test_a_bad_link_says_why_and_offers_a_new_match(device, path, cause):
    page = device.get(path)
    assert page.status == 404
    assert cause in page.text("[data-problem]")
    assert page.link("Play a match") == f"/{path.split('/')[1]}/match/"
