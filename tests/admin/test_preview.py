import csv
import io
import re
from datetime import date

import pytest

from games.catalog import GAMES
from games.models import Player, Round
from tests.friends.links import LUCKY, link_of
from tests.known import NINE, TODAY, hits, spelt, vectors
from tests.rig.device import Device

PREVIEW = "/admin/puzzles/"


@pytest.mark.parametrize(
    "path", [PREVIEW + each for each in ("", "?format=csv", "2027-01-01/", "nine/2027-01-01/")]
)
def test_the_preview_is_for_staff_alone_and_never_cached(device, staff, django_user_model, path):
    member = Device()
    member.client.force_login(
        django_user_model.objects.create(username="member"),
        "django.contrib.auth.backends.ModelBackend",
    )
    for outsider in (device, member):
        assert outsider.client.get(path)["Location"].startswith("/admin/login/")
        assert outsider.client.post(path)["Location"].startswith("/admin/login/")
    assert "no-store" in staff.client.get(path)["Cache-Control"]


def dates_in(page):
    return [each["data-preview"] for each in page.all("[data-preview]")]


def test_the_front_page_links_to_this_month_which_leads_to_the_next(staff):
    page = staff.get(staff.get("/admin/").link("Preview upcoming puzzles"))
    assert dates_in(page) == [f"2026-03-{day:02}" for day in range(1, 32)]
    later = staff.get(PREVIEW + page.link("Later"))
    assert dates_in(later) == [f"2026-04-{day:02}" for day in range(1, 31)]


@pytest.mark.parametrize(("first", "way"), [("2026-01-01", "Later"), ("9997-12-20", "Earlier")])
def test_the_calendar_ends_where_the_puzzles_do(staff, first, way):
    (link,) = staff.get(PREVIEW, {"from": first}).all("#content nav a")
    assert way in link.text


def test_the_calendar_gives_each_days_level_and_dice_and_nothing_else(staff):
    page = staff.get(PREVIEW, {"from": "2027-01-01", "days": "365"})
    rows = csv.DictReader(
        staff.client.get(f"{PREVIEW}?from=2027-01-01&days=365&format=csv").text.splitlines()
    )
    for cell, row in zip(page.all("[data-preview]"), rows, strict=True):
        score, day = int(row["coach_score"]), date.fromisoformat(row["date"])
        dice = "kind" if score >= 85 else "unkind" if score <= 50 else None
        words = f"{day:%a} {day.day} #{row['number']} {row['level']} {f'{dice} dice' * bool(dice)}"
        assert (cell.text.replace("●", "").split(), cell.get("data-dice")) == (words.split(), dice)


def test_a_game_whose_levels_are_only_for_practice_has_none_in_the_calendar(staff, monkeypatch):
    monkeypatch.setattr(GAMES["nine"], "levels", ("calm", "wild"), raising=False)
    page = staff.get(PREVIEW, {"from": TODAY, "days": 1})
    assert [each.text.split()[-1] for each in page.all(".level")] == ["expert"]


def test_a_day_that_has_begun_says_how_many_played(staff, device, other, clock):
    device.play_nine()
    device.win_grid()
    other.win_grid()
    clock("2026-03-15T12:00Z")
    page = staff.get(PREVIEW, {"from": TODAY, "days": 3})
    assert [each.text for each in page.all(".players")] == ["2 players", "0 players", ""]


def test_a_day_folds_away_the_known_answers_and_what_is_later_served(staff, device, clock):
    known = next(each for each in vectors("dailies") if each["date"] == "2027-01-01")
    page = staff.get(f"{PREVIEW}2027-01-01/")
    nine, grid = (" ".join(each.text.split()) for each in page.all("section > details"))
    assert "Best score {best_score}, coach’s score {coach_score}".format(**known["nine"]) in nine
    assert len(page.all("details details figure")) == len(known["grid"]["solutions"])

    clock("2027-01-01T12:00Z")
    assert device.play_nine("2027-01-01").board == page.text(".dice").replace(" ", "")
    served = device.get("/grid/")
    tiles = " ".join(each.text for each in served.all("[data-tile]"))
    assert f"Target {served.hook('target')} {tiles}" in grid
    for fold in page.all("section > details:not([open])"):
        fold.extract()
    assert not re.search(r"\d", page.text("[data-preview]"))


def test_htmx_gets_a_day_alone_or_else_the_whole_login_page(staff, device):
    path, headers = f"{PREVIEW}2027-01-01/", {"HX-Request": "true"}
    page = staff.get(path, headers=headers)
    assert (page.all("body"), page.link("Print")) == ([], "/nine/print/?date=2027-01-01")
    refusal = device.client.get(path, headers=headers)
    assert (refusal["HX-Redirect"], refusal.content) == (path, b"")


def test_a_bad_day_is_told_why(staff):
    page = staff.get(f"{PREVIEW}2027-02-30/")
    assert (page.status, "no such date" in page.text()) == (404, True)


@pytest.mark.parametrize("game", ["nine", "grid"])
def test_anybody_can_print_a_daily_that_has_begun_and_only_staff_a_later_one(
    staff, device, clock, game
):
    action = device.get(f"/{game}/archive/").all("form.to-print")[0]["action"]
    assert device.get(f"/{game}/2026-01-01/").link("Print") == f"{action}?date=2026-01-01"
    assert device.get(action, {"date": TODAY}).hook("sheet-answer") == TODAY
    refusal = device.get(action, {"date": "2026-03-15"})
    assert (refusal.status, "has not opened" in refusal.text()) == (404, True)
    assert "no such date" in device.get(action, {"date": "2026-02-30"}).text()

    ahead = staff.get(action, {"date": "2027-01-01"})
    assert (ahead.hook("sheet-puzzle"), "no-store" in ahead.response["Cache-Control"]) == (
        "2027-01-01",
        True,
    )
    day = staff.get(f"{PREVIEW}2027-01-01/")
    deal = day.text(".dice" if game == "nine" else ".board").split()
    printed = ahead.all(".call [role=img], [data-digit]")
    assert [each.get("aria-label") or each.text for each in printed] == deal
    clock("2026-03-29T12:00Z")  # The login has ended.
    assert staff.get(action, {"date": "2027-01-01"}).status == 404


def test_the_csv_has_a_row_for_each_day(staff):
    response = staff.client.get(PREVIEW, {"from": "2026-01-01", "days": "366", "format": "csv"})
    rows = list(csv.DictReader(io.StringIO(response.text)))
    assert (len(rows), rows[0]["dice"], rows[0]["target"]) == (366, "2 3 1 5 6 4 1 4 1", "24")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"days": "367"}, "366"),
        ({"days": "x"}, "whole number"),
        ({"from": "2026-02-30"}, "no such date"),
    ],
)
def test_a_bad_span_is_told_why(staff, query, cause):
    page = staff.get(PREVIEW, query)
    assert page.status == 400
    assert cause in page.text(".errorlist")


def test_past_days_show_their_turnout(staff, device, other, clock):
    score = device.play_nine().hook("score")
    other.move(NINE, 0, 0)
    device.win_grid()
    other.lose_grid()
    clock("2026-03-20T12:00Z")
    Device().play_nine()
    Device().move(NINE, 0, 0)  # Both from the archive.
    text = staff.get(f"{PREVIEW}{TODAY}/").text("[data-preview]")
    assert f"2 players, 50% completed, mean score {score}.0" in text
    assert "2 players, 100% completed, 50% solved" in text


def test_a_play_test_uses_the_real_board_and_moves_no_record(staff):
    nine, grid = f"{PREVIEW}nine/2027-01-01/", f"{PREVIEW}grid/2026-03-14/"
    assert "Staff preview" in staff.get(nine).text(".banner")
    assert staff.play(nine, range(9)).hook("state") == "finished"
    assert staff.move(nine, 8, 8).hook("moves") == "9"
    assert staff.post(grid, number=0, move=spelt(hits("2026-03-14")[0])).hook("state") == "finished"
    assert (Player.objects.count(), Round.objects.count()) == (0, 0)
    assert staff.post(nine, restart="").hook("moves") == "0"


def test_a_play_test_leads_to_the_other_games_and_seats_no_friend(staff):
    staff.get(link_of(("Gran", LUCKY)))
    page = staff.play(f"{PREVIEW}nine/{TODAY}/", range(9))
    assert page.link("Play Number Grid") == f"{PREVIEW}grid/{TODAY}/"
    assert not page.all("[data-seat], [data-firsts]")


def test_records_are_read_only_and_show_no_code(staff, device):
    device.win_grid()
    player, round_ = Player.objects.get(), Round.objects.get()
    for model, row in (("player", player), ("round", round_)):
        base = f"/admin/games/{model}/"
        for page in (staff.get(base), staff.get(f"{base}{row.pk}/change/")):
            assert page.status == 200
            assert player.code not in page.response.text
            assert player.digest not in page.response.text
        for path in ("add/", f"{row.pk}/change/", f"{row.pk}/delete/"):
            assert staff.post(base + path).status == 403
    assert (
        "Number Grid 2026"
        in staff.get(
            staff.get("/admin/games/player/").all(".field-their_rounds a")[0]["href"]
        ).text()
    )
    assert staff.get("/admin/games/round/?game=grid&counted__exact=1").status == 200
    assert staff.get("/admin/games/player/?code__startswith=A").status == 400
    assert staff.get("/admin/games/round/?player__code__startswith=A").status == 400


def test_logins_are_throttled_and_cool_off(device, admin_user, clock):
    def log_in(password):
        fields = {"username": "admin", "password": password}
        return device.client.post("/admin/login/", fields).status_code

    assert [log_in("wrong") for _ in range(5)] == [200] * 4 + [429]
    assert log_in("password") == 429
    clock("2026-03-14T12:16Z")
    assert log_in("password") == 302


def test_a_login_ends_after_two_weeks_and_the_player_stays(staff, clock):
    staff.play_nine()
    for instant, status in (("14T12:00", 200), ("28T11:59", 200), ("28T12:01", 302)):
        clock(f"2026-03-{instant}Z")
        assert staff.client.get(PREVIEW).status_code == status
    assert staff.counters() == (1, 0, 0)
    page = staff.post(f"/admin/login/?next={PREVIEW}", username="admin", password="password")
    assert page.hook("preview") == "2026-03-01"


@pytest.mark.parametrize("end", ["a logout", "a new key"])
def test_the_end_of_a_login_leaves_the_player_their_record(staff, settings, end):
    staff.play_nine()
    if end == "a logout":
        staff.post("/admin/logout/")
    else:
        settings.SECRET_KEY = "another"
    assert staff.client.get(PREVIEW).status_code == 302
    assert staff.counters() == (1, 0, 0)
