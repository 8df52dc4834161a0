"""What is unusual about a third game works, and what is wrong with one is named."""

import pytest
from django.core import checks
from django.core.exceptions import ImproperlyConfigured

from games.models import Player
from games.play.registry import GamePages, register
from games.values import Results
from tests.known import TODAY
from tests.toy.game import Pegs
from tests.toy.pages.register import Board

ROUND = f"/lights-out/{TODAY}/"


class Endless:
    def __init__(self, moves, length):
        self.picked, self.finished = moves, len(moves) == length


class LightsOut(Pegs):
    """Any cell may be pressed, until the round has its length."""

    slug, length = "lights-out", 64

    def replay(self, deal, moves):
        return Endless(moves, self.length)

    def results(self, position):
        return Results(len(position.picked), won=True)


@pytest.fixture
def lights_out(add_game):
    game = LightsOut()
    register(
        game,
        GamePages(screen=lambda scene: Board(message="", free=[])),
    )
    return add_game(game)


def test_a_slug_with_a_hyphen_is_restored_from_the_browsers_copy(lights_out, device, other):
    device.play(ROUND, [3, 4])
    copy = device.sync()["copy"]
    Player.objects.all().delete()
    assert other.sync(copy)["copy"] == copy
    assert other.get(ROUND).hook("moves") == "2"


def test_the_longest_round_has_a_friends_link(lights_out, device, other):
    link = device.post(ROUND, moves=" ".join(["15"] * 64)).text("[data-share-text]").split()[-1]
    assert other.get(link).text("[data-friend]") == "Your friend got 64p."


@pytest.mark.parametrize(("before", "move"), [(0, "16"), (0, "1-2"), (64, "1")])
def test_a_move_that_cannot_be_stored_is_refused_with_the_limits(lights_out, device, before, move):
    lights_out.length = 99
    device.post(ROUND, moves=" ".join(["1"] * before))
    page = device.move(ROUND, before, move)
    assert "up to 64 cells, each from 0 to 15" in page.text("#status")
    assert page.hook("moves") == str(before)


def messages():
    return " | ".join(map(str, checks.run_checks(tags=["games", "guides"])))


def test_the_sites_own_games_pass_the_checks():
    assert messages() == ""


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({}, "This game has no screen"),
        ({}, "guides/pages/pegs/rules.md is missing"),
        ({"slug": "Pegs 2"}, "Its slug must"),
        ({"slug": "stats"}, "/stats/ is one of the site's own"),
        ({"slug": "other"}, "games/other/_emblem.html is missing"),
        ({"levels": ("Very hard",)}, "The level 'Very hard' must"),
        ({"script": "games/pegs.js"}, "games/pegs.js is missing"),
        ({"replay": lambda self, deal, moves: deal[moves[0][0]]}, "RulesError at the move (99,)"),
        ({"deal": lambda *_: "1" * 65}, "longer than the 64"),
    ],
)
def test_a_system_check_names_what_a_game_lacks(add_game, members, message):
    add_game(type("Faulty", (Pegs,), members)())
    assert message in messages()


def test_a_system_check_names_a_required_attribute(add_game, monkeypatch):
    monkeypatch.delattr(Pegs, "keeps_streak")
    add_game(Pegs())
    assert "must set `keeps_streak`" in messages()


def test_a_game_with_no_screen_says_so_if_the_checks_were_skipped(add_game, device):
    add_game(type("Faulty", (Pegs,), {})())
    with pytest.raises(ImproperlyConfigured, match="Pegs has no screen"):
        device.get("/pegs/")
