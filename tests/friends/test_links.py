"""A shared link carries its sender's round."""

import re
from urllib.parse import urlsplit

import pytest

from games.engines import tokens
from games.models import Player
from tests.known import GRID, NINE, TODAY, hits, misses
from tests.play.test_deliveries import deliver
from tests.rig.device import Device

OTHER_WAY = [0, 1, 2, 3, 4, 6, 5, 7, 8]
CENTRE_THIRD = [0, 1, 4, 2, 3, 5, 6, 7, 8]


def link_in(page):
    url = urlsplit(page.text("[data-share-text]").split()[-1])
    return f"{url.path}?{url.query}"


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
    assert (page.hook("parted"), len(page.all("[data-friend] .squares"))) == ("5", 2)
    assert "You parted at the sixth die" in page.text("[data-friend]")
    assert device.get(link_in(page)).hook("parted") == "5"  # Sent back, to one who has played.


def test_the_coach_says_whose_square_was_stronger_and_why(device, other):
    mine, theirs = device.play(NINE, range(9)), other.play(NINE, CENTRE_THIRD)
    told = device.get(link_in(theirs)).text("[data-friend]")
    assert "Your friend’s square was 7.2 points stronger. The centre keeps the top row" in told
    assert ". Yours " in told
    told = other.get(link_in(mine)).text("[data-friend]")
    assert "Your square was 7.2 points stronger. The centre keeps the top row" in told
    assert ". Your friend’s " in told


def test_a_parting_that_is_also_the_costliest_move_is_explained_once(device, other):
    link = link_in(other.play(NINE, CENTRE_THIRD))
    device.play(NINE, OTHER_WAY)
    assert device.get(link).text("#later").count("The centre keeps the top row open") == 1


def test_a_link_from_where_it_is_already_tomorrow_has_its_figure_and_waits(device, other, clock):
    link = link_in(sent := device.play_nine())
    clock("2026-03-13T21:00Z")
    page, boast = other.get(link), f"friend scored {sent.hook('score')}"
    assert "not open yet" in page.text("h1")
    assert boast in page.text("[data-friend]")
    assert boast in page.all("[property='og:title']")[0]["content"]
    clock("2026-03-14T01:00Z")
    assert boast in other.get("/nine/").text("[data-friend]")


def test_the_friends_of_the_last_four_puzzles_are_remembered(device, other):
    paths = [f"/nine/2026-01-0{day}/" for day in range(1, 6)]
    links = [link_in(device.play(path, range(9))) for path in paths]
    for link in (*links, links[-1]):
        other.get(link)
    assert [bool(other.get(path).all("[data-friend]")) for path in paths] == [False, *[True] * 4]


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
    assert re.fullmatch(r"[0-9a-z]{1,24}", link.partition("with=")[2])
    page = other.get(link)
    assert (page.text("[data-friend]"), page.all("[data-order]")) == (
        "Your friend solved it in 0:41.",
        [],
    )
    both = deliver(other, GRID, chains[2:], extras="s65").text("[data-friend]")
    for part in ("1:05", "3/3. Played with 2 hints", "Your friend was quicker by 0:24"):
        assert part in both


def test_ones_own_link_reads_as_the_same_round(device):
    assert "The same round as yours" in device.get(link_in(device.play_nine())).text(
        "[data-friend]"
    )
    assert not device.get(NINE).all("[data-friend]")


def test_punctuation_is_no_damage_and_damage_just_opens_the_puzzle(device):
    link = link_in(device.play_nine())
    token = link.partition("with=")[2]
    forged = [tokens.make(NINE, moves) for moves in ("0123", "001234567")]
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
