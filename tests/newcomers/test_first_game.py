import pytest

from games.models import Player, Round


def test_the_page_teaches_until_three_rounds_of_that_game_are_finished(device):
    def teaches(game):
        page = device.get(f"/{game}/")
        return len(page.all(".with-words .key, .rule:not(.wide-only), .warm-up-link"))

    for day in (1, 2, 3):
        assert teaches("nine") == 2
        device.play_nine(f"2026-03-0{day}")
    assert (teaches("nine"), teaches("grid")) == (0, 2)


@pytest.mark.parametrize(
    ("game", "field", "cells", "shown"),
    [
        ("nine", "move", (0, 1, 2, 3, 6), ("Score 40", "25 triple", "15 run")),
        ("grid", "tap", (4, 5, 9, 10), ("Target 10", "1 + 2 + 3 + 4 = 10")),
    ],
)
def test_a_warm_up_works_with_plain_forms_and_spends_nothing(device, game, field, cells, shown):
    path = device.get(f"/{game}/").link("Warm up first")
    page = device.get(path)
    for cell in cells:
        step = page.all("input[name=step]")[0]["value"]
        wrong = device.get(path, {"step": step, field: 8})
        assert wrong.text("#status") == page.text("#status")
        page = device.get(path, {"step": step, field: cell})
    assert all(each in page.text(".felt") for each in shown)
    assert page.link("Play today’s puzzle") == f"/{game}/"
    assert (Player.objects.count(), Round.objects.count()) == (0, 0)


@pytest.mark.parametrize("query", ["step=99&move=0x", "step=-1", "step=5&move=None", "step=²"])
def test_a_warm_up_shows_some_step_whatever_its_address(device, query):
    assert device.get(f"/nine/warm-up/?{query}").text("#status")
