"""Number Grid's time, hints and hunt: by plain forms, as they travel, and in the figures."""

from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.models import Round
from games.record import claims, codes, players
from games.record.merge import merge
from tests.grid.test_round import FIRST, tiles
from tests.histories import entry, file_of
from tests.known import GRID, TODAY, hits, misses, spelt
from tests.play.test_deliveries import deliver
from tests.record.test_statistics import bars, figures
from tests.rig.device import Device

pytestmark = pytest.mark.usefixtures("clock")

SOLUTIONS = hits("2026-01-01")
HUNT = f"{FIRST}?hunt"


def test_each_hint_marks_one_more_tile_is_safe_to_repeat_and_is_kept_before_any_attempt(device):
    marked = [
        tiles(device.post(FIRST, hint=count), "[data-hinted]") for count in (1, 1, 2, 1, 3, 9)
    ]
    assert marked == [[0], [0], [0, 1], [0, 1], [0, 1, 2], [0, 1, 2]]
    page = device.get(FIRST)
    assert (page.hook("moves"), page.all("[data-hint]")[0]["aria-disabled"]) == ("0", "true")

    page = device.post(FIRST, number=0, move=spelt(SOLUTIONS[0]))
    assert "Played with 3 hints." in page.text()
    assert "💡 3 hints" in page.text("[data-share-text]")
    assert page.hook("seconds") is None


def test_the_hunt_counts_shapes_and_changes_neither_the_moves_nor_the_end(device):
    assert not device.move(FIRST, 0, SOLUTIONS[0]).all("#solutions li")
    before = Round.objects.values("moves", "ended_at", "counted", "score").get()
    for chain, found, words in (
        (misses("2026-01-01")[0], "1", "cost nothing"),
        (SOLUTIONS[0][::-1], "1", "already"),
        (SOLUTIONS[3], "2", "4 more solutions"),
    ):
        page = device.post(HUNT, found=spelt(chain))
        assert (page.hook("found"), page.hook("state"), page.hook("moves")) == (
            found,
            "finished",
            "1",
        )
        assert words in page.text("#status")
    assert tiles(device.get(FIRST, {"hunt": "", "hints": 2}), "[data-hinted]") == list(
        SOLUTIONS[1][:2]
    )
    assert "2 of 6 found" in device.get(FIRST).text("[data-share-text]")

    ended = device.post(HUNT, give_up="")
    assert (len(ended.all("#solutions li")), ended.all("[data-hunt]")) == (6, [])
    assert Round.objects.values(*before).get() == before


def test_a_loss_has_no_hunt_and_no_time(device):
    page = deliver(device, FIRST, misses("2026-01-01"), extras="s40h1f2")
    assert (Round.objects.get().extras, len(page.all("#solutions li"))) == ("h1", 6)


@pytest.mark.parametrize(
    ("seconds", "shown"), [(41, "0:41"), (3600, "60:00"), (9999, "over an hour")]
)
def test_the_time_is_in_the_result_the_share_text_and_the_card(device, seconds, shown):
    page = deliver(device, GRID, hits(TODAY)[:1], extras=f"s{seconds}")
    assert (page.text("[data-seconds]"), shown in page.text("[data-share-text]")) == (shown, True)
    assert f"Result · {shown}" in device.get("/").text()


def test_statistics_have_typical_and_best_times_cleared_boards_and_a_personal_best(device, clock):
    news = []
    for day, extras in (("01", "s50f1.2.3.4.5"), ("03", "s90"), ("07", "s70"), ("08", "s20f1")):
        clock(f"2026-01-{day}T12:00Z")
        page = deliver(device, f"/grid/2026-01-{day}/", hits(f"2026-01-{day}")[:1], extras=extras)
        news.append("best time at this level" in page.text("#standing"))
    page = device.get("/stats/")
    assert bars(page, "usual time") == {"Medium": "0:50, best 0:20", "Expert": "1:30, best 1:30"}
    assert (figures(page)["Times you found them all"], news) == ("2", [False, False, False, True])


def test_the_crowd_compares_times(device):
    for seconds in range(10, 100, 5):
        deliver(Device(), GRID, hits(TODAY)[:1], extras=f"s{seconds}")
    Device().lose_grid()
    page = deliver(device, GRID, hits(TODAY)[:1], extras="s31")
    shown = bars(page, "20 players")
    assert (shown["0:20–0:39 (you)"], shown["Missed"]) == ("5", "1")
    assert "beat 73% of the other players" in page.text()


def test_one_slow_player_does_not_flatten_a_small_crowd(device):
    for seconds in (*range(10, 95, 5), 900):
        deliver(Device(), GRID, hits(TODAY)[:1], extras=f"s{seconds}")
    Device().win_grid()
    page = deliver(device, GRID, hits(TODAY)[:1], extras="s31")
    shown = bars(page, "20 players")
    assert (shown["0:20–0:39 (you)"], shown["1:20 or more"], shown["Not timed"]) == ("5", "4", "1")
    assert "beat 72% of the other players. That does not include wins" in page.text()


def test_a_copy_from_the_first_releases_scripts_takes_no_extra_away(device):
    deliver(device, GRID, hits(TODAY)[:1], extras="s41h1")
    copy = device.sync()["copy"]
    old = copy | {"version": 1, "rounds": [line.rpartition(",")[0] for line in copy["rounds"]]}
    assert device.sync(old) == {"copy": copy, "changed": False}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seconds": "41"}, '"seconds"'),
        ({"hints": 4}, '"hints"'),
        ({"found": [[0, 1, 2, 3]]}, '"found"'),
    ],
)
def test_a_file_with_wrong_extras_is_told_why(device, change, cause):
    assert cause in device.import_(file_of(entry("2026-01-01", "grid") | change)).text(
        "[role=alert]"
    )


NOW = datetime(2026, 1, 1, 12, tzinfo=UTC)
copies = st.builds(
    lambda chain, extras, counted, seen: claims.Claim(
        "grid", "2026-01-01", [chain], NOW, NOW, counted, seen, extras
    ),
    st.sampled_from(SOLUTIONS[:2]),
    st.sampled_from(["", "s9", "s41h1", "h3f2", "f3.4", "x"]),
    st.booleans(),
    st.booleans(),
)


def merged(rounds):
    player = players.get_or_create(codes.random_code())
    for claim in rounds:
        merge(player, [claim.verify(NOW)])
    return player.rounds.get()


@given(rounds=st.lists(copies, min_size=2, max_size=4), data=st.data())
def test_extras_merge_to_the_same_record_in_any_order(rounds, data):
    assert merged(rounds).line == merged(data.draw(st.permutations(rounds + rounds))).line


def test_copies_of_one_round_are_joined():
    told = (
        claims.Claim("grid", "2026-01-01", SOLUTIONS[:1], NOW, NOW, True, True, extras)
        for extras in ("s9h2f3", "s41h1f4x")
    )
    assert merged(told).extras == "s41h2f3.4x"


def test_a_result_headlines_the_time_and_then_the_hunt(device):
    day = "2026-01-01"
    page = deliver(device, f"/grid/{day}/", hits(day)[:1], extras="s41", total_seen="true")
    assert (page.text("#result"), page.text("#status")) == ("Solved in 0:41", "1 of 6 found")
    assert not page.all(".slots")


def test_attempts_are_shown_only_after_a_miss_or_with_the_total_hidden(device, other, clock):
    for each in (device, other):
        deliver(each, GRID, hits(TODAY)[:1], total_seen="true")
        assert "Win rate" not in figures(page := each.get("/stats/"))
        assert "1/3" not in page.text()
    other.post("/settings/preferences/", hide_total="1")
    assert figures(other.get("/stats/"))["Win rate"] == "100%"

    clock(f"{(day := '2026-03-15')}T12:00Z")
    page = deliver(device, f"/grid/{day}/", [misses(day)[0], hits(day)[0]], total_seen="true")
    assert page.all(".slots")
    assert bars(device.get("/stats/"), "Attempts")["2 attempts"] == "1"
