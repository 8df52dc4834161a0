import hashlib
import hmac
import subprocess
import sys

import pytest

CHECKER = "/fair-dice/"
SEED = hashlib.sha256(b"snugtable-daily|nine|2026-01-01").hexdigest()


@pytest.mark.parametrize(
    ("query", "dice"),
    [
        ({"date": "1 January 2026"}, "231564141"),
        ({"code": "7k3m-9qxa"}, "321341133"),
        ({"seed": f" 0x{SEED.upper()} "}, "231564141"),
    ],
)
def test_the_page_and_its_python_both_give_the_known_dice(device, query, dice):
    page = device.get(CHECKER, query)
    assert page.hook("dice") == dice
    program = page.all("[data-python]")[0].get_text()
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.strip() == str([int(die) for die in dice])


def test_the_working_has_every_step_in_lower_case_hex(device):
    text = device.get(CHECKER, {"date": "2026-01-01"}).text("#working")
    assert "snugtable-daily|nine|2026-01-01" in text
    assert SEED in text
    for index in range(9):
        assert hmac.digest(bytes.fromhex(SEED), f"die:{index}".encode(), "sha256").hex() in text


def test_a_skipped_byte_is_shown(device):
    seeds = (bytes([n]) * 32 for n in range(256))
    seed = next(each for each in seeds if hmac.digest(each, b"die:0", "sha256")[0] >= 252)
    first = hmac.digest(seed, b"die:0", "sha256")[0]
    assert f"Skip {first:02x} ({first})" in device.get(CHECKER, {"seed": seed.hex()}).text(
        "#working"
    )


def test_dice_that_could_still_count_sit_behind_a_warning(device):
    def warned(day):
        return bool(device.get(CHECKER, {"date": day}).all("details:not([open]) #working"))

    assert [warned(f"2026-03-{day}") for day in (13, 14, 15)] == [False, True, True]
    device.play_nine()
    assert not warned("2026-03-14")


def test_the_faces_are_tallied_up_to_the_last_day_that_is_over_everywhere(device, clock):
    clock("2026-01-03T12:30Z")
    assert [row.select("td")[-1].text[0] for row in device.get(CHECKER).all(".bars tr")] == list(
        "311211"
    )


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"date": "03/04/2026"}, "ambiguous"),
        ({"date": "2026-02-30"}, "no such date"),
        ({"code": "ABC"}, "has 3"),
        ({"seed": "abc"}, "has 3"),
        ({"seed": "xyz"}, "'x'"),
        ({"date": "2026-01-01", "code": "7K3M9QXA"}, "just one"),
    ],
)
def test_bad_input_is_told_why(device, query, cause):
    page = device.get(CHECKER, query)
    assert (page.status, page.hook("dice")) == (400, None)
    assert cause in page.text("[role=alert]")


@pytest.mark.parametrize("typed", ["#70", "70", "Snug Nine #70", "＃７０", "#۷۰"])  # noqa: RUF001
def test_a_puzzles_number_is_understood(device, typed):
    assert device.get("/fair-dice/", {"code": typed}).text("#source") == "Snug Nine #70, 2026-03-11"


def test_a_code_is_read_from_any_keyboard(device):
    page = device.get("/fair-dice/", {"code": "７Ｋ۳M9QXA"})  # noqa: RUF001
    assert page.text("#source") == "Snug Nine practice 7K3M9QXA"


@pytest.mark.parametrize(
    ("pasted", "found"),
    [
        ("https://example.org/nine/practice/7K3M9QXA/", "321341133"),
        ("Snug Nine #1 · 39/78 http://localhost:8000/nine/2026-01-01/.", "231564141"),
        ("https://example.org/grid/practice/hard/7K3M9QXA/", "not to a round of Snug Nine"),
    ],
)
def test_the_dice_checker_says_whose_it_is_and_reads_a_link(device, pasted, found):
    page = device.get("/fair-dice/", {"code": pasted})
    assert "Snug Nine" in page.text(".intro")
    assert found in (page.hook("dice") or page.text("[role=alert]"))


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_a_pasted_share_text_is_read_as_its_puzzle(device, language):
    device.client.cookies["language"] = language
    practice = device.play("/nine/practice/7K3M9QXA/", range(9))
    grid, daily = device.win_grid(), device.play_nine()
    todays = device.get(CHECKER, {"date": "2026-03-14"}).hook("dice")
    for page, dice in (practice, "321341133"), (daily, todays), (device.get("/"), todays):
        lines = page.all("[data-share-text]")[0].text.splitlines()
        both = f"{grid.text('[data-share-text]')} {' '.join(lines)}"
        for text in ("".join(lines), " ".join(lines), lines[0], both):
            assert device.get(CHECKER, {"code": text}).hook("dice") == dice, text
