import csv
import io

import pytest

from games.models import Player, Round
from tests.known import NINE, hits, spelt, vectors
from tests.rig.device import Device

PREVIEW = "/admin/puzzles/"


@pytest.mark.parametrize("path", [PREVIEW, f"{PREVIEW}?format=csv", f"{PREVIEW}nine/2027-01-01/"])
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


def test_the_front_page_links_to_a_month_of_puzzles(staff):
    page = staff.get(staff.get("/admin/").link("Preview upcoming puzzles"))
    assert len(page.all("#content [data-preview]")) == 30


def test_the_preview_equals_the_known_answers_and_what_is_later_served(staff, device, clock):
    known = next(each for each in vectors("dailies") if each["date"] == "2027-01-01")
    page = staff.get(PREVIEW, {"from": "2027-01-01", "days": "1"})
    text = page.text("[data-preview='2027-01-01']")
    assert "Best score {best_score}, coach’s score {coach_score}".format(**known["nine"]) in text
    assert len(page.all("polyline")) == len(known["grid"]["solutions"])

    clock("2027-01-01T12:00Z")
    assert device.play_nine("2027-01-01").board == page.text(".dice").replace(" ", "")
    grid = device.get("/grid/")
    assert f"target {grid.hook('target')}," in text
    assert [each.text for each in grid.all("[data-tile]")] == [
        each.text for each in page.all(".whole text")
    ]


def test_live_dates_and_unusual_days_are_marked(staff, clock):
    clock("2026-03-14T11:00Z")  # For two hours a day, three dates are live.
    page = staff.get(PREVIEW, {"from": "2026-01-01", "days": "366"})
    live = [each["data-preview"] for each in page.all("[data-preview]:has(.live)")]
    assert live == ["2026-03-13", "2026-03-14", "2026-03-15"]
    assert {each.text for each in page.all(".flag")} == {"Unusually poor", "Unusually rich"}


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
    text = staff.get(PREVIEW, {"from": "2026-03-14", "days": "1"}).text("[data-preview]")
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
    assert page.hook("preview") == "2026-03-28"


@pytest.mark.parametrize("end", ["a logout", "a new key"])
def test_the_end_of_a_login_leaves_the_player_their_record(staff, settings, end):
    staff.play_nine()
    if end == "a logout":
        staff.post("/admin/logout/")
    else:
        settings.SECRET_KEY = "another"
    assert staff.client.get(PREVIEW).status_code == 302
    assert staff.counters() == (1, 0, 0)
