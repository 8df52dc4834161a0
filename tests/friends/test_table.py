"""Friends' links add up to a table."""

import random
from itertools import permutations

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engines import tokens
from tests.friends.links import (
    BACKWARDS,
    IN_ORDER,
    LUCKY,
    POOR,
    day_link_of,
    grid_round,
    link_in,
    link_of,
    named,
    seats_in,
)
from tests.known import GRID, NINE, TODAY, hits, misses
from tests.play.test_deliveries import deliver
from tests.rig.device import Device

FAMILY = [("Gran", LUCKY), ("Dad", BACKWARDS), ("", POOR)]
WIDEST = [chr(0x20000 + number) * 16 for number in range(9)]
"""Sixteen letters from outside the basic plane make the longest token."""


def test_a_player_with_no_friends_sees_no_table_even_by_their_own_link(device):
    for page in (result := device.play_nine(), device.get(link_in(result))):
        assert not page.all("[data-seat], [data-friend], [data-table-text]")


def test_ones_own_link_is_no_friend_after_a_change_of_nickname(device):
    links = [link_in(device.play_nine())]
    for name in ("Ana", "Anita"):
        device.post("/settings/preferences/", nickname=name)
        links.append(link_in(device.get(NINE)))
    assert len(set(links)) == 3
    assert [seats_in(device.get(link)) for link in links] == [[], [], []]


def test_until_the_end_there_are_only_names_and_figures(device):
    page = device.get(link_of(*FAMILY))
    assert page.text("[data-friend]") == "To beat: Gran 31 Dad 23 Friend 1 13"
    assert not page.all("[data-seat], [data-friend] .die")


def test_seats_are_in_order_and_equal_scores_share_a_place(device):
    device.get(link_of(*FAMILY))
    page = device.play_nine()
    assert seats_in(page) == ["Gran", "You", "Dad", "Friend 1"]
    assert [each.get_text() for each in page.all(".place")] == ["1", "2", "2", "4"]
    assert page.text("#verdict") == "Gran won. Dad and you played best."


@pytest.mark.parametrize(
    ("friends", "verdict"),
    [
        ([("Bo", POOR)], "You won!"),
        ([("Bo", IN_ORDER)], "Bo and you share first place."),
        ([("Al", LUCKY), ("Bo", LUCKY)], "Al and Bo share first place. You played best."),
    ],
)
def test_the_verdict_says_who_won(device, friends, verdict):
    device.play_nine()
    assert device.get(link_of(*friends)).text("#verdict") == verdict


def test_grid_ranks_wins_then_attempts_then_hints_then_time(device):
    win, wrong = hits(TODAY)[0], misses(TODAY)
    rounds = {
        "Lost": (wrong, ""),
        "Missed once": ([wrong[0], win], "s5"),
        "Hinted": ([win], "s9h1"),
        "Untimed": ([win], ""),
        "Quick": ([win], "s20"),
    }
    for name, (chains, extras) in rounds.items():
        device.get(link_in(deliver(named(name), GRID, chains, extras=extras)))
    page = deliver(device, GRID, [win], extras="s60")
    assert seats_in(page) == ["Quick", "You", "Untimed", "Hinted", "Missed once", "Lost"]


def test_nobody_wins_a_grid_that_nobody_solved(device):
    device.lose_grid()
    page = device.get(link_in(named("Bo").lose_grid()))
    assert page.text("#verdict") == "Nobody solved this one."


def test_links_give_the_same_table_in_any_order_and_a_seat_twice_is_one(clock):
    links = [link_of(*FAMILY[:2]), link_of(*FAMILY[1:]), link_of(("Mum", LUCKY))]
    tables = set()
    for order in permutations(links):
        device = Device()
        for link in order:
            device.get(link)
        tables.add(tuple(seats_in(device.play_nine())))
    assert tables == {("Gran", "Mum", "You", "Dad", "Friend 1")}


@pytest.mark.parametrize("order", [1, -1])
def test_the_newest_nickname_names_a_seat_whichever_link_is_opened_last(device, other, order):
    links = [link_in(other.play_nine())]
    for name in ("Ana", "Anita"):
        other.post("/settings/preferences/", nickname=name)
        links.append(link_in(other.get(NINE)))
    for link in links[::order]:
        device.get(link)
    assert seats_in(device.play_nine()) == ["You", "Anita"]


@pytest.mark.parametrize(
    ("name", "labels"), [("", ["You", "Friend 1", "Friend 2"]), ("Sam", ["You", "Sam", "Sam"])]
)
def test_people_with_the_same_moves_and_name_have_a_seat_each(clock, name, labels):
    device = named(name)
    for _ in range(2):
        device.get(link_in(named(name).play_nine()))
    assert seats_in(device.play_nine()) == labels


def test_friends_with_no_name_keep_the_numbers_that_they_arrived_with(device):
    for seat in (("", POOR, 1), ("", IN_ORDER, 2), ("Al", POOR, 1), ("", LUCKY, 3)):
        page = device.get(link_of(seat))
    assert page.text("[data-friend]") == "To beat: Friend 3 31 Friend 2 23 Al 13"


def test_ones_own_link_is_oneself_on_a_linked_device_and_after_a_merge_or_a_new_code(device, other):
    link = link_in(device.play_nine())
    other.win_grid()
    device.link_to(other.code())
    assert [seats_in(each.get(link)) for each in (device, other)] == [[], []]
    assert link_in(device.get(NINE)) == (link := link_in(other.get(NINE)))
    other.post("/settings/new-code/")
    assert seats_in(other.get(link)) == []


def test_marks_do_not_connect_one_persons_puzzles():
    def marks(day):
        return [tokens.mark_of(f"{n * 7**40:x}", f"nine202603{day}") for n in range(1, 200)]

    pairs = [*zip(marks(14), marks(15), strict=True)]
    assert len({a ^ b for a, b in pairs}) == len({(a - b) % 2**24 for a, b in pairs}) == len(pairs)


def test_a_seat_with_no_mark_is_the_person_who_has_its_round_and_name(device):
    unmarked = [("", LUCKY, 0), ("Gran", LUCKY, 0), ("Mum", LUCKY, 0), ("", IN_ORDER, 0)]
    device.play_nine()
    device.get(link_of(*unmarked))
    assert seats_in(device.get(link_of(("Gran", LUCKY, 7)))) == ["Gran", "Mum", "You"]


@pytest.mark.parametrize("path", [NINE, "/nine/practice/7K3M9QXA/"])
def test_a_result_has_one_share_button_which_stands_under_any_friends(device, path):
    alone = device.play(path, range(9))
    assert (len(alone.all("[data-share]")), alone.all("[data-share-mine]")) == (1, [])
    page = device.get(link_of(*FAMILY, path=path))
    assert page.all("[data-share]") == page.all(".table ol + .share [data-share]")
    assert [each.text.strip() for each in page.all("[data-share]")] == ["Send the table"]


def test_the_tables_link_carries_every_seat_and_share_carries_one(device, other):
    sender = named("Ana")
    sender.get(link_of(*FAMILY))
    page = sender.play_nine()
    *lines, _ = page.all("[data-table-text]")[0].get_text().splitlines()
    assert lines[:3] == ["Snug Nine #73", "1. Gran · 31 ★", "2. Ana · 23 ★"]
    everybody = device.get(link_in(page, "[data-table-text]")).text("[data-friend]")
    assert everybody == "To beat: Gran 31 Ana 23 Dad 23 Friend 1 13"
    assert other.get(link_in(page)).text("[data-friend]") == "Ana scored 23."


def test_at_a_full_table_the_lowest_placed_gives_way_and_the_page_says_so(device):
    eight = [("A", LUCKY), ("B", POOR), *((name, BACKWARDS) for name in "CDEFGH")]
    assert "table is full" not in device.get(link_of(*eight)).text()
    assert "table is full" in device.get(link_of(("I", BACKWARDS))).text()
    page = device.play_nine()
    assert seats_in(page) == ["A", "You", *"CDEFGHI"]
    assert "table is full" in page.text(".table")


def test_the_widest_names_fit_in_links_and_cookies(clock):
    device, friends = named(WIDEST[8]), WIDEST[:8]
    for day in ("2026-01-01", "2026-01-02", "2026-01-03", TODAY):
        lost = grid_round(*misses(day)[:3], seconds=0xFFF)
        nine = link_of(*((name, POOR) for name in friends), path=f"/nine/{day}/")
        grid = link_of(*((name, lost) for name in friends), path=f"/grid/{day}/")
        device.get(day_link_of(nine, grid))
    assert len(seats_in(device.lose_grid())) == len(seats_in(device.play_nine())) == 9
    assert 1400 < len(link_in(device.get("/"), "[data-table-text]")) < 1700
    cookies = [f"{name}={each.value}" for name, each in device.client.cookies.items() if each.value]
    assert 3000 < len("; ".join(cookies)) < 3500


def test_practice_links_do_not_push_out_a_dailys_table(device):
    device.get(link_of(("Gran", LUCKY)))
    for number in range(7):
        device.get(link_of(("Bo", POOR), path=f"/nine/practice/0000000{number}/"))
    assert device.get(NINE).text("[data-friend]") == "Gran scored 31."


@pytest.mark.parametrize("junk", ["", "_f", "x_p999-", "-_full_f0-", "z" * 2000])
def test_a_damaged_cookie_loses_only_the_seats_that_it_must(device, junk):
    gran, dad, _ = link_of(*FAMILY).partition("=")[2].split("-")
    device.client.cookies["table_nine20260314"] = f"{junk}-{gran}-{dad[:-1]}"
    assert device.get(NINE).text("[data-friend]") == "Gran scored 31."
    assert device.get("/").text(".family tbody").startswith("Gran 31")


def test_a_cut_damaged_or_overlong_link_gives_the_seats_that_are_whole(clock):
    link = link_of(*FAMILY)
    path, _, seats = link.partition("with=")
    cases = {
        link[:-2]: ("To beat: Gran 31 Dad 23", True),
        f"{path}with=x{seats}": ("To beat: Dad 23 Friend 1 13", True),
        link + f"-{seats}" * 100: ("To beat: Gran 31 Dad 23 Friend 1 13", False),
        f"{path}with={seats.upper()}).?fbclid=Ab-1": ("To beat: Gran 31 Dad 23 Friend 1 13", False),
    }
    for address, expected in cases.items():
        page = Device().get(address)
        assert (page.text("[data-friend]"), "cut short" in page.text()) == expected


def test_no_change_to_a_link_breaks_the_page_or_invents_a_seat(clock):
    link, chance = link_of(*FAMILY), random.Random(25)
    for _ in range(60):
        place = chance.randrange(link.index("=") + 1, len(link))
        junk = chance.choice(["", "-", "%ff", "İ", "z" * 200, "?", "%0a", "%22;"])
        page = Device().get(link[:place] + junk + link[place + chance.randrange(3) :])
        assert page.status == 200
        assert {each.get_text() for each in page.all(".friend b")} <= {"31", "23", "13"}


def test_nothing_about_a_table_reaches_the_database(clock):
    with CaptureQueriesContext(connection) as queries:
        device = named("Anastasia")
        device.get(link := link_of(("Grandmother", LUCKY)))
        assert seats_in(device.play_nine()) == ["Grandmother", "You"]
    secrets = ("Anastasia", "Grandmother", link.partition("=")[2], LUCKY)
    assert not [each for each in secrets if each in str(queries.captured_queries)]
    assert not [each for each in secrets if each in str(dict(device.client.session))]
