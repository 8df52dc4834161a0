from datetime import date

import pytest

from games.engines.grid import rules
from games.grid.game import GRID
from tests.friends.links import link_in
from tests.known import NINE, TODAY
from tests.rig.device import Device


def test_each_card_has_its_number_date_state_counter_and_week(device, clock):
    clock("2026-03-13T12:00Z")
    device.play_nine("2026-03-13")
    device.win_grid("2026-03-13")
    clock("2026-03-14T12:00Z")
    device.play(NINE, range(6))
    device.lose_grid()

    page = device.get("/")
    nine, grid = page.text("[aria-labelledby=nine-name]"), page.text("[aria-labelledby=grid-name]")
    for part in ("#73 · Sat 14 Mar", "Continue · die 7", "1 day played", "Next in 12:00:00"):
        assert part in nine
    for part in (
        "#73 · Sat 14 Mar · Expert",
        "Result · X/3",
        "Friday: solved S",
    ):
        assert part in grid
    states = [day["class"][0] for day in page.all(".week li")]
    assert states == [*["open"] * 5, "played", "begun", *["open"] * 5, "played", "lost"]


def test_once_something_is_played_home_leads_with_the_day(device):
    assert device.get("/").text("h1") == "Two small puzzles, fresh every day."
    device.play_nine()
    page = device.get("/")
    assert (page.text("h1"), page.all("[data-share-text]")) == ("Just Number Grid to go", [])
    assert page.link("Five quick positions") == "/nine/training/"

    device.win_grid()
    page = device.get("/")
    text = page.all("[data-share-text]")[0].text
    assert (page.text("h1"), "Result · 23 of 88" in page.text()) == ("Done for today", True)
    *lines, link = text.splitlines()
    assert lines == ["Snug Nine #73 · 23 of 88 ★", "Number Grid #73 · ✓"]
    assert link.startswith("http://testserver/?nine20260314=")


def test_bests_and_round_numbers_are_marked_and_a_lapse_is_told_kindly(device, clock):
    news = {}
    for day in (1, 2, 3, 5, 6, 7, 8, 9, 10, 11):
        clock(f"2026-01-{day:02}T12:00Z")
        if day == 5:
            assert "a streak of 3 days, which is still your best" in device.get("/").text()
        pages = device.win_grid(f"2026-01-{day:02}"), device.play_nine(f"2026-01-{day:02}")
        news[day] = [each.text for page in pages for each in page.all(".news")]
        assert bool(pages[0].all(".counter")) is (day != 11)  # The news has that number.
    assert news[1] == []
    assert "Your longest streak yet!" in news[8]
    assert any("played on 7 days" in each for each in news[8])
    assert "That makes 7 days in a row!" in news[11]
    assert any("Your best score yet!" in each for told in news.values() for each in told)


@pytest.mark.parametrize(
    ("zone", "said"),
    [
        ("Europe/Berlin", []),
        ("Pacific/Auckland", ["This puzzle changes at 13:00, for the whole world at once."]),
    ],
)
def test_a_card_says_why_its_date_is_not_the_players(clock, zone, said):
    page = Device(zone).get("/")
    assert [each.text for each in page.all(".game-card > .quiet:not(.tomorrow)")] == said
    assert len(page.all("[data-countdown]")) == 2


def test_a_finished_day_says_what_tomorrow_holds(device, clock):
    clock("2026-03-13T12:00Z")
    device.win_grid("2026-03-13")
    assert device.get("/").text(".done .tomorrow") == "Tomorrow is Expert: one solution."


def test_tomorrows_sentence_gives_its_levels_number_of_solutions():
    numbers = {"one": 1, "two": 2, "three": 3, "four": 4, "six": 6}
    for day in range(1, 8):
        level = rules.level_on(date(2026, 3, day + 1))
        sentence, counts = GRID.describe_tomorrow(date(2026, 3, day)), rules.SOLUTIONS_AT[level]
        named = {numbers[word] for word in sentence.split() if word in numbers}
        assert level.title() in sentence
        assert named == (set() if level == "easy" else {counts[0], counts[-1]})


def test_after_a_missed_day_home_offers_its_puzzles_until_they_are_played(device, other, clock):
    def offered(to):
        return [each["href"] for each in to.get("/").all("a.yesterday")]

    clock("2026-03-12T12:00Z")
    device.play_nine("2026-03-12")
    clock("2026-03-13T12:00Z")
    assert offered(device) == []
    clock("2026-03-14T12:00Z")
    assert offered(device) == ["/nine/2026-03-13/", "/grid/2026-03-13/"]
    device.play_nine("2026-03-13")
    assert offered(device) == ["/grid/2026-03-13/"]
    other.play_nine()
    assert offered(other) == []


def test_titles_say_what_a_page_is(device):
    assert [device.get(path).text("title") for path in ("/", "/nine/", "/grid/")] == [
        "Daily dice puzzle and daily number puzzle · Snugtable",
        "Snug Nine #73: daily dice puzzle · Snugtable",
        "Number Grid #73: daily number puzzle · Snugtable",
    ]


def test_the_days_share_tells_of_hints(device):
    device.play_nine()
    device.post(f"/grid/{TODAY}/", hint=2)
    device.win_grid()
    assert "Number Grid #73 · ✓ · 2 hints" in device.get("/").text("[data-share-text]")


@pytest.mark.parametrize("between", ["&", "&amp;"])
def test_next_morning_a_days_link_has_one_way_to_each_puzzle(device, other, clock, between):
    device.play_nine()
    device.win_grid()
    link = link_in(device.get("/")).replace("&", between)
    clock("2026-03-15T08:00Z")
    page = other.get(link)
    ways = [(" ".join(each.text.split()), each["href"]) for each in page.all("main a.button")]
    assert ways == [
        ("Open Snug Nine #73", NINE),
        ("Open Number Grid #73", f"/grid/{TODAY}/"),
        ("Play today’s puzzle Snug Nine", "/nine/"),
        ("Play today’s puzzle Number Grid", "/grid/"),
    ]


@pytest.mark.parametrize("tail", ["。", "）。", "」", "؟", "!", "/🎲"])  # noqa: RUF001
def test_punctuation_in_any_script_after_a_link_is_dropped(device, tail):
    assert device.get(f"/nine/{tail}").hook("date") == TODAY
