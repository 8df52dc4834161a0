import pytest

from games.models import Round
from tests.known import GRID, TODAY, hits, misses, spelt
from tests.rig.device import Device

pytestmark = pytest.mark.usefixtures("clock")

FIRST = "/grid/2026-01-01/"  # Its rows are 8522, 7292, 9756 and 4678, and its target is 24.


def tiles(page, selector):
    return [int(tile["data-tile"]) for tile in page.all(f"[data-tile]{selector}")]


def test_a_chain_can_be_traced_with_plain_forms(device):
    page = device.get(FIRST, {"chain": "0-1", "tap": "5"})
    assert (page.hook("target"), page.hook("running-total")) == ("24", "15")
    assert tiles(page, "[aria-pressed=true]") == [0, 1, 5]
    assert tiles(page, ".next") == [4, 6, 9]
    assert tiles(page, "[aria-disabled=false]") == [4, 5, 6, 9]
    assert tiles(device.get(FIRST, {"chain": "0-1", "tap": "1"}), "[aria-pressed=true]") == [0]
    assert not tiles(device.get(FIRST, {"chain": "0-1", "clear": ""}), "[aria-pressed=true]")


def test_a_diagonal_tap_explains_itself_and_keeps_the_chain(device):
    page = device.get(FIRST, {"chain": "0", "tap": "5"})
    assert "No diagonals" in page.text("#status")
    assert tiles(page, "[aria-pressed=true]") == [0]


def test_a_miss_says_how_far_over_or_under(device):
    assert "17: 7 under. 2 attempts left." in device.move(FIRST, 0, (0, 1, 2, 3)).text("#status")
    assert "28: 4 over. One attempt left." in device.move(FIRST, 1, (0, 4, 8, 12)).text("#status")


@pytest.mark.parametrize("number", [0, 1])
def test_the_same_wrong_chain_twice_spends_one_attempt(device, number):
    device.move(FIRST, 0, (0, 1, 2, 3))
    page = device.move(FIRST, number, (0, 1, 2, 3))
    assert page.hook("moves") == "1"
    assert ("already" in page.text("#status")) == (number == 1)  # A double tap is no fault.


def test_an_illegal_chain_spends_no_attempt(device):
    assert "No diagonals" in device.move(FIRST, 0, (0, 5, 6, 7)).text("#status")
    assert not Round.objects.exists()


@pytest.mark.parametrize("chain", [(0, 1, 2, 6), (6, 2, 1, 0), (13, 9, 10, 11)])
def test_any_chain_that_hits_the_target_wins(device, chain):
    page = device.move(FIRST, 0, chain)
    assert page.text("#result") == "Target hit 24"
    assert tiles(page, "[data-order]") == sorted(chain)


def test_the_third_miss_draws_a_solution_with_every_attempt_and_every_other_solution(device):
    assert not device.play(FIRST, misses("2026-01-01")[:2]).all("#solutions li")
    page = device.move(FIRST, 2, misses("2026-01-01")[2])
    assert sum(int(tile["data-digit"]) for tile in page.all("[data-tile][data-order]")) == 24
    assert (len(page.all("#tried .tiles")), len(page.all("#solutions .tiles"))) == (3, 6)
    assert "Medium · X/3" in page.text("[data-share-text]")


def test_a_win_in_the_archive_shows_no_streak_of_nought(device):
    assert device.win_grid("2026-01-01").text("#standing") == ""


def test_a_win_shows_the_streak_and_the_countdown(device):
    page = device.win_grid()
    assert (page.text(".counter"), page.hook("countdown")) == (
        "1 day streak",
        "2026-03-15T00:00:00Z",
    )


def hiding():
    device = Device()
    device.post("/settings/preferences/", hide_total="1")
    return device


def test_a_round_played_wholly_without_the_total_says_so():
    device = hiding()
    assert device.get(GRID, {"chain": "0-1"}).hook("running-total") is None
    page = device.win_grid()
    assert "Running total hidden" in page.text("[data-share-text]")
    assert "The total was hidden" in page.text()


@pytest.mark.parametrize("look", ["while tracing", "for one attempt"])
def test_one_look_at_the_total_is_remembered(device, look):
    if look == "while tracing":
        device.get(GRID, {"chain": spelt(hits(TODAY)[0])})
    else:
        device.move(GRID, 0, misses(TODAY)[0])
    device.post("/settings/preferences/", hide_total="1")
    page = device.move(GRID, Round.objects.count(), hits(TODAY)[0])
    assert page.hook("state") == "finished"
    assert "hidden" not in page.text("[data-share-text]")


def test_a_result_says_how_many_solutions_are_found_even_when_that_is_all(device):
    first, *others = hits("2026-01-01")
    assert device.move("/grid/2026-01-01/", 0, first).hook("found") == "1"
    for chain in others:
        page = device.post("/grid/2026-01-01/?hunt", found="-".join(map(str, chain)))
    assert (page.hook("found"), page.all("[data-hunt], [data-submit]")) == ("6", [])


@pytest.mark.parametrize(
    ("chain", "line", "invited"),
    [
        ("", "Total 0 · 24 to go", True),
        ("0-1-2", "8 + 5 + 2 = 15 · 9 to go", True),
        ("8-9-5-4", "9 + 7 + 2 + 7 = 25 · 1 over", False),
        ("0-4-8", "8 + 7 + 9 = 24 · not four tiles", False),
        ("0-1-2-3", "8 + 5 + 2 + 2 = 17 · 7 under", False),
        ("0-1-2-6", "8 + 5 + 2 + 9 = 24 · on target", True),
    ],
)
def test_grids_sum_is_true_and_only_a_hit_invites_submit(device, chain, line, invited):
    page = device.get("/grid/2026-01-01/", {"chain": chain})
    assert (page.text(".play .sum"), bool(page.all("#submit.primary"))) == (line, invited)
    assert ("Submit" in page.text("#status")) is line.endswith("target")
