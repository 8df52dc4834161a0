"""A shared link carries its sender's round."""

import re

import pytest

from games.engines import tokens
from games.engines.nine import coach, rules
from games.models import Player
from games.nine.pages.screen import duel
from tests.friends.links import LUCKY, grid_round, link_in, link_of
from tests.known import GRID, NINE, TODAY, hits, misses
from tests.play.test_deliveries import deliver
from tests.rig.device import Device

OTHER_WAY = [0, 1, 2, 3, 4, 6, 5, 7, 8]
CENTRE_THIRD = [0, 1, 4, 2, 3, 5, 6, 7, 8]


@pytest.mark.parametrize("path", [NINE, "/nine/2026-01-01/", "/nine/practice/7K3M9QXA/"])
def test_a_friend_sees_the_figure_to_beat_and_then_both_rounds(device, other, path):
    sent = device.play(path, range(9))
    page = other.get(link_in(sent))
    assert page.text("[data-friend]") == f"Your friend scored {sent.hook('score')}."
    assert f"scored {sent.hook('score')}" in page.all("[property='og:title']")[0]["content"]
    assert page.all("[rel=canonical]")[0]["href"] == f"http://testserver{path}"
    assert page.all("[property='og:url']")[0]["content"] == f"http://testserver{link_in(sent)}"
    assert (page.board, page.hook("parted"), Player.objects.count()) == ("." * 9, None, 1)

    for number, square in enumerate(OTHER_WAY):
        page = other.post(path, number=number, move=square)
        assert page.all("[data-friend]")
    assert (page.hook("parted"), len(page.all("[data-friend] .comparison .squares"))) == ("5", 2)
    assert device.get(link_in(page)).hook("parted") == "5"  # Sent back, to one who has played.


def test_the_die_to_talk_about_is_where_the_losses_differ_most(device, other):
    mine, theirs = device.play(NINE, range(9)), other.play(NINE, CENTRE_THIRD)
    page = device.get(link_in(theirs))
    assert page.hook("parted") == "2"
    assert page.text("[data-friend] > p") == "You had a better board for the marked 5."
    assert [each["aria-label"] for each in page.all(".ring-parting")] == [
        "Bottom left: 5, the die to compare"
    ] * 2
    told = other.get(link_in(mine)).text("[data-friend] > p")
    assert told == "Your friend had a better board for the marked 5."


def test_different_squares_are_compared_as_placings(device, other):
    mine, theirs = device.play(NINE, range(9)), other.play(NINE, map(int, "218034765"))
    assert "You found a better square" in device.get(link_in(theirs)).text("[data-friend]")
    assert "Your friend found a better square" in other.get(link_in(mine)).text("[data-friend]")


def test_no_die_is_named_if_no_two_losses_differ_by_a_point(table):
    def perfect_game(choose):
        game = rules.Position((4, 5, 6, 4, 2, 4, 4, 3, 1))
        while not game.finished:
            game = game.place(choose(coach.weigh(table, game.board, game.in_hand).best_squares))
        return game

    sentence = duel(perfect_game(min), perfect_game(max), "Ana")["sentence"]
    assert sentence.startswith("You both played about as well")


def test_a_link_from_where_it_is_already_tomorrow_has_its_figure_and_waits(device, other, clock):
    link = link_in(sent := device.play_nine())
    clock("2026-03-13T21:00Z")
    page, boast = other.get(link), f"friend scored {sent.hook('score')}"
    assert "not open yet" in page.text("h1")
    assert boast in page.text("[data-friend]")
    assert boast in page.all("[property='og:title']")[0]["content"]
    clock("2026-03-14T01:00Z")
    assert boast in other.get("/nine/").text("[data-friend]")


def test_a_day_that_has_not_begun_gives_each_friend_a_sentence(device):
    page = device.get(link_of(("Al", LUCKY), ("Bo", LUCKY), path="/nine/2026-03-15/"))
    assert page.text("[data-friend]").startswith("Al scored 25. Bo scored 25. You can")


def test_the_friends_of_the_last_six_puzzles_are_remembered(device, other):
    paths = [f"/nine/2026-01-0{day}/" for day in range(1, 8)]
    links = [link_in(device.play(path, range(9))) for path in paths]
    for link in (*links, links[-1]):
        other.get(link)
    for name in [name for name, cookie in other.client.cookies.items() if not cookie.value]:
        del other.client.cookies[name]
    assert [bool(other.get(path).all("[data-friend]")) for path in paths] == [False, *[True] * 6]


def test_a_friends_chain_is_folded_away_while_it_would_spoil_the_hunt(device, other):
    day, (first, second, *_) = "/grid/2026-01-01/", hits("2026-01-01")
    link = link_in(other.move(day, 0, second))
    device.move(day, 0, first)
    assert len(device.get(link).all("[data-friend] details [data-order]")) == 4
    assert len(device.get(link).all("[data-friend] figure [data-order]")) == 4  # Their own.
    device.post(f"{day}?hunt", give_up="")
    assert device.get(link).all("[data-friend] details") == []


def test_grids_link_carries_the_time_and_hints_and_no_tile_until_the_end(device, other):
    chains = [*misses(TODAY)[:2], hits(TODAY)[0]]
    link = link_in(deliver(device, GRID, chains, extras="s41h2", total_seen="true"))
    assert re.fullmatch(r"[0-9a-z]{1,27}", link.partition("with=")[2])
    page = other.get(link)
    assert (page.text("[data-friend]"), page.all("[data-order]")) == (
        "Your friend solved it in 0:41. 3 attempts · 2 hints.",
        [],
    )
    both = deliver(other, GRID, chains[2:], extras="s65").text(".table")
    for part in ("You won!", "1:05", "3 attempts · 2 hints", "You needed fewer attempts"):
        assert part in both


@pytest.mark.parametrize(
    ("extras", "verdict", "title"),
    [
        ("s65", "You won!", "You needed fewer hints"),
        ("s5h2", "Your friend won.", "Your friend needed fewer hints"),
        ("s65h1", "Your friend won.", "Your friend was quicker by 0:24"),
    ],
)
def test_grids_comparison_has_the_same_winner_as_its_table(device, extras, verdict, title):
    device.get(link_of(("", grid_round(hits(TODAY)[0], hints=1)), path=GRID))
    page = deliver(device, GRID, hits(TODAY), extras=extras)
    assert (page.text("#verdict"), page.text("[data-friend] h3")) == (verdict, title)


def test_a_browser_with_no_record_is_offered_its_record_beside_a_friends_link(device):
    assert not device.get(NINE).all(".played-before")
    assert device.get(link_of(("Gran", LUCKY))).all(".played-before")
    assert not device.move(NINE, 0, 4).all(".played-before")


def test_punctuation_is_no_damage_and_damage_just_opens_the_puzzle(device):
    link = link_in(device.play_nine())
    token = link.partition("with=")[2]
    forged = [tokens.make(NINE, tokens.Contents(moves)) for moves in ("0123", "001234567")]
    whole = [f"{link}{mark}" for mark in ("", ".", ").", "!", "%22")] + [
        f"{NINE}?with={token.upper()}"
    ]
    broken = [link[:-1], f"{link}a", f"/nine/2026-01-01/?with={token}", f"{NINE}?with=%3Cb%3E"]
    for address in [*whole, *broken, *(f"{NINE}?with={each}" for each in forged)]:
        page = Device().get(address)
        assert (page.status, bool(page.all("[data-friend]"))) == (200, address in whole), address


@pytest.mark.parametrize("game", ["nine", "grid"])
def test_each_game_has_its_own_picture(device, game):
    assert f"/{game}/preview." in device.get(f"/{game}/").all("[property='og:image']")[0]["content"]
