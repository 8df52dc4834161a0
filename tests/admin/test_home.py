import random
from datetime import UTC, date, datetime
from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import call_command
from django.utils import timezone

from games import days
from games.catalog import GAMES
from games.models import DayTotal, Round
from games.record import codes, daily_totals, players
from tests.known import NINE, TODAY
from tests.rig.device import Device

pytestmark = pytest.mark.usefixtures("clock")


def turnout(page):
    """New and returning, on each date that had either."""
    rows = {
        row["data-turnout"]: (int(row["data-new"]), int(row["data-returning"]))
        for row in page.all("[data-turnout]")
    }
    return {day: figures for day, figures in rows.items() if any(figures)}


def bars(page):
    return {row.th.text: row.select("td")[-1].text for row in page.all(".bars tr")}


def store(dates):
    player = players.get_or_create(codes.random_code())
    rounds = [Round.fresh(GAMES["nine"].daily(day), days.opens(day, UTC)) for day in dates]
    for each in rounds:
        each.player = player
    Round.objects.bulk_create(rounds)


def test_it_is_for_staff_alone(device):
    assert device.client.get("/admin/")["Location"].startswith("/admin/login/")


def test_with_no_players_it_shows_the_puzzles_and_no_chart_of_zeros(staff):
    page = staff.get("/admin/")
    assert "Nobody has played" in page.text()
    assert page.all(".turnout, .bars") == []
    assert [each["data-preview"] for each in page.all("[data-preview]")] == [
        f"2026-03-{day}" for day in range(14, 21)
    ]


def test_it_leads_with_yesterday_the_backup_and_the_week_and_folds_accounts_away(staff, clock):
    Device().win_grid()
    clock("2026-03-15T12:00Z")
    page = staff.get("/admin/")
    assert [each.text for each in page.all("#content h2")][:3] == [
        "Yesterday",
        "Backup",
        "The week ahead",
    ]
    assert page.text(".yesterday") == "1 player (1 new)"
    assert page.all(".model-user") == page.all("details:not([open]) .model-user") != []


def test_it_counts_who_played_on_time_and_who_came_back(staff, device, other, clock):
    device.play_nine()
    device.win_grid()
    other.move(NINE, 0, 0)
    other.play_nine("2026-03-01")
    Device().move("/nine/practice/7K3M9QXA/", 0, 0)
    Device().import_(device.export())
    assert bars(staff.get("/admin/"))["The next day"] == "too soon to say"

    clock("2026-03-15T12:00Z")
    device.lose_grid("2026-03-15")
    Device().play_nine("2026-03-15")
    for day in ("2026-03-22", "2026-03-23"):
        clock(f"{day}T12:00Z")
        other.play_nine(day)
    clock("2026-03-28T11:00Z")
    page = staff.get("/admin/")
    assert turnout(page) == {
        TODAY: (2, 0),
        "2026-03-15": (1, 1),
        "2026-03-22": (0, 1),
        "2026-03-23": (0, 1),
    }
    assert bars(page) == {
        "The next day": "33% · 1 of 3",
        "The next week": "50% · 1 of 2",
        "Snug Nine": "80% · 4 of 5",
        "Number Grid": "100% · 2 of 2",
    }


@pytest.mark.parametrize(("asked", "shown"), [("", 30), ("90", 73), ("1000000", 30), ("x", 30)])
def test_it_shows_30_or_90_days_from_the_first_puzzle_on(staff, asked, shown):
    store([date.fromisoformat(TODAY)])
    assert len(staff.get("/admin/", {"days": asked}).all("[data-turnout]")) == shown


@pytest.mark.parametrize(("zone", "today"), [("Pacific/Auckland", 1), ("America/New_York", 0)])
def test_today_is_the_owners_and_a_player_who_is_a_day_ahead_is_listed(staff, zone, today):
    Device("Pacific/Auckland").move("/nine/2026-03-15/", 0, 0)
    staff.client.cookies["zone"] = zone
    page = staff.get("/admin/")
    assert turnout(page) == {"2026-03-15": (1, 0)}
    assert page.text(".figures").startswith(f"Today so far {today}")


def test_on_the_first_day_there_is_no_yesterday_and_no_average(staff):
    Device().move(f"/nine/{TODAY}/", 0, 0)
    assert staff.get("/admin/").text(".figures") == "Today so far 1 New in 30 days 1"


def test_an_apps_page_lists_its_models_and_says_nothing_of_players_a_day(staff):
    text = staff.get("/admin/games/").text()
    assert ("Rounds" in text, "Players a day" in text) == (True, False)


def test_with_only_regulars_it_says_that_nobody_was_new(staff):
    store([date(2026, 1, 1), date(2026, 3, 13)])
    page = staff.get("/admin/")
    assert bars(page)["The next day"] == "nobody new"
    assert "Average of the last 1 whole day 1.0" in page.text(".figures")


def test_the_totals_equal_a_plain_count_of_seeded_lives():
    chance, dates = random.Random(1), days.span(days.FIRST_DAY, 73)
    lives = [sorted(chance.sample(dates[chance.randrange(60) :], 6)) for _ in range(80)]
    for life in lives:
        store(life)
    span = daily_totals.totals(30, timezone.now())
    assert [(each.players, each.new) for each in span] == [
        (sum(day in life for life in lives), sum(day == life[0] for life in lives))
        for day in dates[-30:]
    ]
    for window in (daily_totals.NEXT_DAY, daily_totals.NEXT_WEEK):
        new = [life for life in lives if life[0] in dates[-30 : -window.stop]]
        back = [life for life in new if any((day - life[0]).days in window for day in life)]
        assert 0 < len(back) < len(new)
        assert daily_totals.came_back(span, window) == (len(back), len(new))


def test_a_closed_date_is_summed_once_and_an_open_one_afresh(django_assert_num_queries):
    dates = days.span(date(2026, 3, 1), 14)
    store(dates)
    call_command("prune", verbosity=0)
    assert [each.day for each in DayTotal.objects.filter(players=1).order_by("day")] == dates[:-2]
    store(dates[-2:])
    with django_assert_num_queries(1 + 2 * 3):
        span = daily_totals.totals(90, timezone.now())
    assert [each.players for each in span[-3:]] == [1, 2, 2]


def test_a_busy_open_date_is_at_most_a_minute_old(clock, monkeypatch):
    monkeypatch.setattr(daily_totals, "_BUSY", 1)
    for instant, shown in (("12:00:00", 1), ("12:00:59", 1), ("12:01:00", 3)):
        clock(f"{TODAY}T{instant}Z")
        store([date.fromisoformat(TODAY)])
        assert daily_totals.totals(1, timezone.now())[0].players == shown


@pytest.mark.parametrize("is_viewed_meanwhile", [True, False])
def test_a_total_made_while_the_clock_was_ahead_is_summed_again(staff, clock, is_viewed_meanwhile):
    early = Device()
    early.move(NINE, 0, 0)
    clock("2026-03-17T12:00Z")
    assert turnout(staff.get("/admin/")) == {TODAY: (1, 0)}
    clock("2026-03-14T13:00Z")
    Device().move(NINE, 0, 0)
    if is_viewed_meanwhile:
        assert turnout(staff.get("/admin/")) == {TODAY: (2, 0)}
    early.play(NINE, range(1, 9), start=1)
    clock("2026-03-18T12:00Z")
    page = staff.get("/admin/")
    assert (turnout(page), bars(page)["Snug Nine"]) == ({TODAY: (2, 0)}, "50% · 1 of 2")


def test_the_migration_moves_stored_totals_to_the_dates_of_visits_and_keeps_the_erased(clock):
    clock("2026-03-11T01:00Z")
    new_yorker = Device("America/New_York")
    new_yorker.play_nine("2026-03-10")
    new_yorker.win_grid("2026-03-11")
    clock("2026-03-14T12:00Z")
    as_released = {  # By the puzzles' dates, with one more new player who has since been erased.
        10: {"players": 2, "new": 2, "games": {"nine": [2, 2]}},
        11: {"players": 1, "comebacks": {"1": 1}, "games": {"grid": [1, 1]}},
    }
    for day, figures in as_released.items():
        DayTotal.objects.create(day=date(2026, 3, day), summed_at=timezone.now(), **figures)

    import_module("games.migrations.0007_totals_by_visit").redate_totals(apps, None)
    span = list(DayTotal.objects.order_by("day"))
    assert [(each.players, each.new, each.games) for each in span[:2]] == [
        (1, 1, {"nine": [1, 1]}),
        (1, 1, {"grid": [1, 1], "nine": [1, 1]}),
    ]
    assert not any(span[1].comebacks.values())


@pytest.mark.parametrize(
    ("rounds", "by_utc", "by_calendar"),
    [
        (  # At 19:57 and 20:01 in New York.
            [("nine", 10, "10T23:57"), ("grid", 11, "11T00:01")],
            {10: (1, 1, {}), 11: (1, 0, {"1": 1})},
            {10: (1, 1, {}), 11: (0, 0, {"1": 0})},
        ),
        (  # At 21:00, and at 08:00 next morning.
            [("nine", 10, "11T01:00"), ("grid", 11, "11T12:00")],
            {10: (0, 0, {}), 11: (1, 1, {})},
            {10: (1, 1, {}), 11: (1, 0, {"1": 1})},
        ),
        (  # At 08:00 and 22:00 in London.
            [("nine", 10, "10T08:00"), ("grid", 10, "10T22:00")],
            {10: (1, 1, {}), 11: (0, 0, {})},
            {10: (1, 1, {}), 11: (0, 0, {})},
        ),
    ],
)
def test_the_migration_to_players_calendars_moves_totals_and_rounds(rounds, by_utc, by_calendar):
    player = players.get_or_create(codes.random_code())
    for game, day, at in rounds:
        round_ = Round.fresh(
            GAMES[game].daily(date(2026, 3, day)), datetime.fromisoformat(f"2026-03-{at}Z")
        )
        round_.player = player
        round_.save()
    for day, (count, new, comebacks) in by_utc.items():
        figures = {"players": count, "new": new, "comebacks": comebacks}
        DayTotal.objects.create(day=date(2026, 3, day), summed_at=timezone.now(), **figures)

    import_module("games.migrations.0009_visits_by_own_calendar").redate(apps, None)
    moved = {
        each.day.day: (each.players, each.new, each.comebacks) for each in DayTotal.objects.all()
    }
    assert moved == by_calendar
    DayTotal.objects.all().delete()
    afresh = daily_totals.totals(2, timezone.now(), date(2026, 3, 11))
    assert {each.day.day: (each.players, each.new) for each in afresh} == {
        day: figures[:2] for day, figures in moved.items()
    }
