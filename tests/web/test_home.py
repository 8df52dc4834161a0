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
