from datetime import date

from games import days
from games.models import Round
from games.nine.statistics import summary
from games.values import PastRound
from tests.known import GRID, NINE
from tests.rig.device import Device


def figures(page):
    return {each.dt.text: each.dd.text for each in page.all(".figures div")}


def bars(page, caption):
    (table,) = (each for each in page.all(".bars") if caption in each.caption.text)
    return {row.th.text: row.select("td")[-1].text for row in table.select("tr")}


def test_an_empty_record_invites_and_charts_nothing(device):
    page = device.get("/stats/")
    assert device.counters() == (0, 0, 0)
    assert not page.all(".bars, .curve, .month")


def test_the_figures_come_from_counted_rounds_alone(device, clock):
    clock("2026-01-01T12:00Z")
    device.play_nine("2026-01-01")  # 231 564 141: 39 of 78.
    device.win_grid("2026-01-01")
    clock("2026-01-02T12:00Z")
    device.play_nine("2026-01-02")  # 535 242 613: 56 of 93.
    device.lose_grid("2026-01-02")
    clock("2026-01-05T12:00Z")
    device.play_nine("2026-01-03")

    page = device.get("/stats/")
    shown = figures(page)
    assert (shown["Days played"], shown["Average score"], shown["Best score"]) == (
        "2",
        "48",
        "56",
    )
    assert (shown["Of the best possible"], shown["Win rate"]) == ("55%", "50%")
    assert bars(page, "Attempts") == {
        "1 attempt": "1",
        "2 attempts": "0",
        "3 attempts": "0",
        "Missed": "1",
    }
    assert bars(page, "each level") == {"Medium": "1 of 1", "Hard": "0 of 1"}
    assert bars(page, "Patterns") == {"Triples": "0", "Runs": "4", "Tens": "2", "Pairs": "5"}
    assert len(page.all(".curve svg[role=img][aria-label]")) == 1
    assert (page.text(".curve figcaption"), page.all("details .curve")) == ("Skill, out of 100", [])
    assert device.get(page.all(".month a.played")[0]["href"]).hook("score") == "39"


def test_the_crowd_appears_at_twenty_and_leaves_out_imported_and_late_rounds(device, clock):
    device.lose_grid()
    for _ in range(18):
        Device().win_grid()
    Device().import_(device.export())
    clock("2026-03-15T02:00Z")
    Device().win_grid()
    assert not device.get(GRID).all(".bars")

    clock("2026-03-14T13:00Z")
    Device().win_grid()
    assert bars(device.get(GRID), "20 players") == {
        "1 attempt": "19",
        "2 attempts": "0",
        "3 attempts": "0",
        "Missed (you)": "1",
    }


def test_nines_crowd_is_in_bands_that_fit_the_day_with_the_share_beaten(device):
    assert device.play_nine().hook("score") == "23"
    for _ in range(20):
        Device().import_(device.export())
    for score, pk in zip(
        [*range(18, 37), 90],
        Round.objects.filter(imported=True).values_list("pk", flat=True),
        strict=True,
    ):
        Round.objects.filter(pk=pk).update(imported=False, score=score)
    page = device.get(NINE)
    assert bars(page, "21 players") == {
        "15–19": "2",
        "20–24 (you)": "6",
        "25–29": "5",
        "30–34": "5",
        "35 or more": "3",
    }
    assert "beat 25% of the other players" in page.text()


def test_saving_the_code_is_suggested_from_the_third_day_until_it_is_followed(device, clock):
    suggested = []
    for day in ("2026-03-14", "2026-03-15", "2026-03-16", "2026-03-17"):
        clock(f"{day}T12:00Z")
        pages = device.win_grid(day), device.play_nine(day)
        suggested.append([bool(page.all("[data-suggest-code]")) for page in pages])
    assert suggested == [[False, False], [False, False], [True, True], [True, True]]

    page = device.post(pages[0].all("[data-suggest-code]")[0]["action"])
    assert page.all("details[open] [data-recovery-code]")
    assert not device.get("/nine/").all("[data-suggest-code]")


def test_the_newest_point_of_an_average_is_a_whole_group():
    played = [
        PastRound(day, "111111111", "012345678", 0, True, 400, n, "", None)
        for n, day in enumerate(days.span(date(2026, 1, 1), 315))
    ]
    curve = summary(played).charts[0]
    assert curve.caption == "Skill, out of 100 (each dot is 8 games)"
    assert [point.value for point in curve.points[-2:]] == [302.5, 310.5]


def test_stats_open_on_the_players_year_and_another_year_keeps_the_place(clock):
    clock("2027-01-01T03:00Z")
    device = Device("America/Los_Angeles")
    device.play_nine("2026-12-31")
    page = device.get("/stats/")
    assert page.text("#year") == "Your 2026"
    link = page.all("#calendar-grid + * + .panel .tabs a")[0]["href"]
    assert link == "?year=2027&game=grid#year"
    assert device.get(f"/stats/{link}").all("[name=calendar][checked]")[0]["id"] == "calendar-grid"
