import json
import re
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import days
from games.models import Player, Round
from games.record import claims, codes, players
from games.record.merge import merge, precedence
from tests.histories import entry, file_of
from tests.known import FIXTURES, NINE, TODAY, hits, misses

pytestmark = pytest.mark.usefixtures("clock")

RELEASED = (FIXTURES / "history-1.json").read_bytes()


def test_an_export_is_a_download_without_the_code(device):
    device.win_grid()
    response = device.client.get("/settings/export/")
    assert response["Content-Disposition"] == f'attachment; filename="snugtable-{TODAY}.json"'
    assert Player.objects.get().code not in response.text.replace("-", "")


def test_thirty_days_imported_twice_beside_two_others_make_thirty_two(device, clock):
    for day in ("2026-03-13", TODAY):
        clock(f"{day}T12:00Z")
        device.play_nine(day)
        device.win_grid(day)
    earlier = [str(day) for day in days.span(date(2026, 2, 11), 30)]
    data = file_of(*(entry(day, game) for day in earlier for game in ("nine", "grid")))
    assert "60 of them new" in device.import_(data).text(".banner")
    assert "0 of them new" in device.import_(data).text(".banner")
    assert (device.counters(), device.get(NINE).hook("state")) == ((32, 32, 32), "finished")
    clock("2026-03-15T12:00Z")
    device.win_grid("2026-03-15")
    assert device.counters() == (32, 33, 33)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace(" ", "\xa0").encode(),
        lambda text: "\r\n".join(text[n : n + 76] for n in range(0, len(text), 76)).encode(),
        lambda text: text.replace("}\n]", "},\n]").encode(),
        lambda text: re.sub('"(.*?)"', r"“\1”", text).encode(),
        lambda text: text.replace('"game"', '"я": "🎲", "ю": 1, "game"').encode(),
        lambda text: f"```json\n{text}```\n".encode(),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    ],
)
def test_a_file_that_an_editor_or_a_mail_program_has_touched_reads_the_same(device, resave):
    device.import_(resave(RELEASED.decode()))
    assert json.loads(device.export())["rounds"] == json.loads(RELEASED)["rounds"]


GOOD = entry("2026-03-01")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (RELEASED[:200], "cut off"),
        (RELEASED[: RELEASED.index(b"began")], "cut off"),
        (b"```json\n```", "empty"),
        (RELEASED.replace(b'"ended": null,', b'"ended": null', 1), '"ended": null "counted"'),
        (RELEASED.replace(b"true", b"True", 1), "Expecting value"),
        (RELEASED.decode().encode("utf-16")[:301], "cut off"),
        (RELEASED.replace(b"\n]}", b'], "rounds": []}'), '"rounds" twice'),
        (RELEASED.decode().replace(" ", "\xa0").encode("cp1252"), "damaged near"),
        (b"\x89PNG\r\n", "not JSON"),
        (b'{"games": 3}', "not a Snugtable history"),
        (b"[" * 100_000, "not JSON"),
        (b"[" * 400_000, "far more in it"),
        (file_of(GOOD, version=3), "version 3"),
        (file_of(GOOD, entry("2026-03-02", moves=[0, 0])), "2026-03-02: It has an illegal move"),
        (file_of(GOOD, entry("2026-03-02", "grid", moves=[[0, 5, 6, 7]])), "No diagonals"),
        (file_of(GOOD, entry("2026-03-16")), "2026-03-16: That date is in the future"),
        (file_of(GOOD, entry("2026-03-15", "grid")), "in the future"),
        (file_of(GOOD, entry("2026-03-02", moves=[0])), "whether it is finished"),
        (file_of(GOOD, entry("2026-03-02", moves=[True])), 'Round 2: "moves"'),
        (file_of(GOOD, entry("2026-03-02", began="noon")), 'Round 2: "began"'),
        (file_of(GOOD, GOOD | {"game": "\ud800"}), "not one of this site's games"),
        (file_of(GOOD, entry("2026-03-02", ended="2001-01-01T00:00:00Z")), "before it opened"),
        (file_of(GOOD, GOOD | {"game": "chess"}), "Round 2: 'chess' is not one"),
        (file_of(GOOD, GOOD | {"date": "2026-02-30"}), "Round 2: Snug Nine: There is no such"),
        (rb'{"\ud800":1,"\ud800":2}', r'"\ud800" twice'),
        (RELEASED.replace(b'"began"', b'"moves": [], "began"', 1), '"moves" twice'),
        (file_of(*[GOOD] * 5), "5 rounds of one puzzle"),
        (file_of(*[0] * 40_001), "limit is 40,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_told_why_and_changes_nothing(device, data, cause):
    page = device.import_(data)
    assert page.status == 400
    assert cause in page.text("[role=alert]")
    assert not Player.objects.exists()


def test_no_stored_score_is_trusted_and_no_late_round_counts(device):
    device.import_(
        file_of(entry("2026-01-01", score=200), entry("2026-01-02", ended=f"{TODAY}T09:00:00Z"))
    )
    assert list(Round.objects.order_by("day").values_list("score", "counted")) == [
        (39, True),
        (56, False),
    ]


@pytest.mark.parametrize(("years", "indent"), [(25, None), (8, 4)])
def test_many_years_fit_the_limits_even_when_indented(settings, years, indent):
    rounds = years * 366 * 2
    longest = json.dumps(
        {"rounds": [entry(TODAY), entry(TODAY, "grid", moves=misses(TODAY))]}, indent=indent
    )
    assert rounds < claims.MAX_ROUNDS
    assert len(longest) * rounds / 2 < settings.MAX_HISTORY_BYTES


NOW = datetime(2026, 3, 14, 12, tzinfo=UTC)
MISS, OTHER_MISS, LAST_MISS = misses(TODAY)
HIT = hits(TODAY)[0]


def grid_round(moves, minute=0, counted=True, seen=True):
    at = NOW + timedelta(minutes=minute)
    ended = at if HIT in moves or len(moves) == 3 else None
    return claims.Claim("grid", TODAY, moves, at, ended, counted, seen)


def test_the_order_is_counted_finished_won_earlier_longer_and_then_the_moves():
    best_first = [
        grid_round([MISS, HIT], 1),
        grid_round([HIT], 2),
        grid_round([MISS, OTHER_MISS, LAST_MISS], 0),
        grid_round([HIT], 0, counted=False),
        grid_round([MISS, OTHER_MISS, LAST_MISS], 0, counted=False),
        grid_round([OTHER_MISS, MISS]),
        *sorted([grid_round([MISS]), grid_round([OTHER_MISS])], key=lambda claim: claim.moves),
    ]
    keys = [precedence(claim.verify(NOW)) for claim in best_first]
    assert keys == sorted(set(keys))


ways = st.sampled_from([[HIT], [MISS], [OTHER_MISS], [MISS, HIT], [MISS, OTHER_MISS, LAST_MISS]])
grid_claims = st.builds(grid_round, ways, st.integers(0, 1), st.booleans(), st.booleans())
nine_claims = st.builds(
    lambda day, order, count, counted: claims.Claim(
        "nine", day, [(s,) for s in order[:count]], NOW, NOW if count == 9 else None, counted, False
    ),
    st.sampled_from(["2026-03-13", TODAY]),
    st.permutations(range(9)),
    st.sampled_from([1, 4, 9]),
    st.booleans(),
)
histories = st.lists(st.lists(grid_claims | nine_claims, max_size=4), min_size=2, max_size=4)


@given(histories=histories, data=st.data())
def test_a_merge_is_the_same_in_any_order_when_repeated_and_by_linking(histories, data):
    def record_of(*several):
        player = players.get_or_create(codes.random_code())
        for history in several:
            merge(player, [claim.verify(NOW) for claim in history])
        return player

    def lines(player):
        return [each.line for each in player.dated_rounds()]

    shuffled = [each[::-1] for each in data.draw(st.permutations(histories + histories))]
    linked = record_of()
    for history in shuffled:
        players.merge_into(linked, record_of(history))
    assert lines(record_of(*histories)) == lines(record_of(*shuffled)) == lines(linked)


def test_a_merge_that_fails_part_way_changes_nothing(device, monkeypatch):
    device.move(NINE, 0, 4)
    before = device.export()
    monkeypatch.setattr("games.record.retention.cap_practice", lambda player: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        device.import_(file_of(entry(TODAY), GOOD))
    assert device.export() == before
