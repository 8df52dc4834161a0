"""Friends' links add up to a table."""

import random
from itertools import permutations

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engines import tokens
from tests.friends.links import BACKWARDS, IN_ORDER, LUCKY, POOR, link_in, link_of, seats_in
from tests.known import GRID, NINE, TODAY, hits, misses
from tests.play.test_deliveries import deliver
from tests.rig.device import Device

FAMILY = [("Gran", LUCKY), ("Dad", BACKWARDS), ("", POOR)]
WIDEST = [chr(0x20000 + number) * 16 for number in range(9)]
"""Sixteen letters from outside the basic plane make the longest token."""


def named(name):
    device = Device()
    device.post("/settings/preferences/", nickname=name)
    return device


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
    links = [link_of(*FAMILY[:2]), link_of(*FAMILY[1:]), link_of(("", LUCKY), ("Mum", LUCKY))]
    tables = set()
    for order in permutations(links):
        device = Device()
        for link in order:
            device.get(link)
        tables.add(tuple(seats_in(device.play_nine())))
    assert tables == {("Gran", "Mum", "You", "Dad", "Friend 1")}


@pytest.mark.parametrize("names", [("", "Gran"), ("Gran", "")])
def test_a_friend_who_shares_before_and_after_adding_a_nickname_has_one_seat(device, names):
    for name in names:
        device.get(link_of((name, LUCKY)))
    assert seats_in(device.play_nine()) == ["Gran", "You"]


def test_the_tables_link_carries_every_seat_and_share_carries_one(device, other):
    sender = named("Ana")
    sender.get(link_of(*FAMILY))
    page = sender.play_nine()
    *lines, _ = page.all("[data-table-text]")[0].get_text().splitlines()
    assert lines[:3] == ["Snug Nine #73", "1. Gran · 31 ★", "2. Ana · 23 ★"]
    everybody = device.get(link_in(page, "[data-table-text]")).text("[data-friend]")
    assert everybody == "To beat: Gran 31 Ana 23 Dad 23 Friend 1 13"
    assert other.get(link_in(page)).text("[data-friend]") == "Ana scored 23."


def test_the_oldest_of_nine_friends_gives_way(device):
    for name in "ABCDEFGHI":
        device.get(link_of((name, POOR)))
    assert seats_in(device.play_nine()) == ["You", *"BCDEFGHI"]


def test_the_widest_names_fit_in_links_and_cookies(clock):
    device = named(WIDEST[8])
    for day in range(1, 8):
        path = f"/grid/2026-01-0{day}/"
        moves = "".join(f"{tile:x}" for chain in misses(path[6:-1]) for tile in chain)
        payload = tokens.read(path, link_in(Device().lose_grid(path[6:-1])).partition("=")[2])
        assert payload.startswith(moves)
        device.get(link_of(*((name, payload) for name in WIDEST[:8]), path=path))
    page = device.lose_grid("2026-01-07")
    assert len(seats_in(page)) == 9
    assert len(link_in(page, "[data-table-text]")) < 900
    cookies = device.client.cookies.items()
    tables = [f"{name}={each.value}; " for name, each in cookies if name.startswith("table_")]
    assert 3000 < len("".join(tables)) < 3700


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


def test_share_the_day_seats_its_sender_at_both_tables(device):
    sender = named("Ana")
    sender.play_nine()
    sender.win_grid()
    home = device.get(link := link_in(sender.get("/")))
    assert "Ana scored 23." in home.all("[property='og:description']")[0]["content"]
    assert home.all("[property='og:url']")[0]["content"].endswith(link)
    assert device.get("/nine/").text("[data-friend]") == "Ana scored 23."
    assert device.get("/grid/").text("[data-friend]") == "Ana solved it."
    assert not sender.get(link).all("[data-friend]")
    cut = Device().get(link[:-3])
    assert (len(cut.all("[data-friend]")), "cut short" in cut.text()) == (1, True)


@pytest.mark.parametrize("day", ["99991231", "00010101", "20251231", "20260230", "2026W011"])
def test_a_days_link_with_an_impossible_date_opens_the_home_page(device, day):
    page = device.get(f"/?nine{day}=abc&grid{day}=")
    assert (page.status, page.all("[data-friend]")) == (200, [])


def test_nothing_about_a_table_reaches_the_database(clock):
    with CaptureQueriesContext(connection) as queries:
        device = named("Anastasia")
        device.get(link := link_of(("Grandmother", LUCKY)))
        assert seats_in(device.play_nine()) == ["Grandmother", "You"]
    secrets = ("Anastasia", "Grandmother", link.partition("=")[2], LUCKY)
    assert not [each for each in secrets if each in str(queries.captured_queries)]
    assert not [each for each in secrets if each in str(dict(device.client.session))]
