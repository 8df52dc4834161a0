from tests.known import NINE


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
        "0 day streak",
        "Friday: solved, 1/3",
    ):
        assert part in grid
    states = [day["class"][0] for day in page.all(".week li")]
    assert states == [*["open"] * 5, "played", "begun", *["open"] * 5, "played", "lost"]


def test_once_something_is_played_home_leads_with_the_day(device):
    assert device.get("/").text("h1") == "Two small puzzles, fresh every day."
    device.play_nine()
    page = device.get("/")
    assert (page.text("h1"), page.all("[data-share-text]")) == ("Just Number Grid to go", [])
    assert page.link("mistakes") == "/nine/training/"

    device.win_grid()
    page = device.get("/")
    text = page.all("[data-share-text]")[0].text
    assert (page.text("h1"), "Result · 23 of 88" in page.text()) == ("Done for today", True)
    assert (text.startswith("Snug Nine #73 · 23/88"), "Number Grid #73" in text) == (True, True)
    assert text.splitlines()[-1].startswith("http://testserver/grid/2026-03-14/?with=")


def test_bests_and_round_numbers_are_marked_and_a_lapse_is_told_kindly(device, clock):
    news = {}
    for day in (1, 2, 3, 5, 6, 7, 8, 9, 10, 11):
        clock(f"2026-01-{day:02}T12:00Z")
        if day == 5:
            assert "a good run: 3 days, which is still your best" in device.get("/").text()
        pages = device.win_grid(f"2026-01-{day:02}"), device.play_nine(f"2026-01-{day:02}")
        news[day] = [each.text for page in pages for each in page.all(".news")]
        assert bool(pages[0].all(".counter")) is (day != 11)  # The news has that number.
    assert news[1] == []
    assert "Your longest streak yet!" in news[8]
    assert any("7 days at the table" in each for each in news[8])
    assert "That makes 7 days in a row!" in news[11]
    assert any("Your best score yet!" in each for told in news.values() for each in told)
