"""The one helpful line of a result, and the mark for finding every solution."""

from datetime import date, timedelta

import pytest

from games.engines.grid.rules import SHAPES
from tests.histories import entry, file_of
from tests.known import GRID, TODAY, grid_on, hits, spelt

DAY = "2026-01-01"  # Its board has several solutions.


def sharing(day, count, solutions):
    """Chains that miss, and have this many tiles of the nearest of these solutions."""
    deal = grid_on(day)
    wrong = (each for each in SHAPES.values() if deal.total(each) != deal.target)
    return [each for each in wrong if max(len({*each} & {*s}) for s in solutions) == count]


def test_a_near_miss_shows_the_tile_to_swap(device):
    (solution,), digits = hits(TODAY), grid_on(TODAY).digits
    near = sharing(TODAY, 3, [solution])[0]
    (wrong,), (lacking,) = {*near} - {*solution}, {*solution} - {*near}
    page = device.play(GRID, [near, *sharing(TODAY, 1, [solution])[:2]])
    assert f"Swap the {digits[wrong]} for the {digits[lacking]}," in page.text(".swap")
    tiles = page.all(".swap .tile")
    marked = [
        [n for n, tile in enumerate(tiles) if mark in tile["class"]] for mark in ("wrong", "next")
    ]
    assert marked == [[wrong], [lacking]]


def test_a_far_miss_shows_none(device):
    assert not device.play(GRID, sharing(TODAY, 2, hits(TODAY))[:3]).all(".swap")


def test_a_swap_never_gives_away_a_solution_that_is_still_hunted(device):
    first, *others = hits(DAY)
    near = next(each for each in sharing(DAY, 3, others) if len({*each} & {*first}) < 3)
    assert not device.play(f"/grid/{DAY}/", [near, first]).all(".swap")
    assert device.post(f"/grid/{DAY}/", give_up="").all(".swap")


@pytest.mark.parametrize(
    ("earlier", "seconds", "line"),
    [
        ([50, 60], 41, ""),
        ([50, 900, 60], 41, "That is 0:19 quicker than your usual 1:00."),
        ([50, 900, 60], 75, "Your usual time at this level is 1:00."),
        ([*[40] * 5, *[50] * 5, *[900] * 4], 41, "That is 0:04 quicker than your usual 0:45."),
    ],
)
def test_a_time_is_set_against_the_latest_ten_at_its_level(device, clock, earlier, seconds, line):
    today = date(2026, 6, 13)
    clock(f"{today}T12:00Z")
    times = {today - timedelta(weeks=n): each for n, each in enumerate(earlier, start=1)}
    times[today - timedelta(days=1)] = 5  # At another level.
    device.import_(file_of(*(entry(str(day), "grid", seconds=n) for day, n in times.items())))
    page = device.post(f"/grid/{today}/", moves=spelt(hits(str(today))[0]), extras=f"s{seconds}")
    assert [each.get_text() for each in page.all("#standing > span:not(.counter)")] == (
        [line] if line else []
    )


def test_finding_every_solution_earns_a_mark_in_the_week_and_the_archive(device, clock):
    def marks():
        pages = device.get("/"), device.get("/grid/archive/")
        return [len(page.all(":is(.week, .month) .cleared")) for page in pages]

    clock(f"{DAY}T12:00Z")
    device.win_grid(DAY)
    for chain in hits(DAY)[1:]:
        assert marks() == [0, 0]
        device.post(f"/grid/{DAY}/", found=spelt(chain))
    assert marks() == [1, 1]
    assert "found them all" in device.get("/").text(".cleared")
