from collections import Counter
from datetime import date

import pytest

from games.engines import draws
from games.engines.errors import MalformedError
from games.engines.nine.rules import roll
from tests.known import vectors


@pytest.mark.parametrize("known", vectors("dailies"), ids=lambda known: known["date"])
def test_a_date_gives_its_known_dice(known):
    seed = draws.daily_seed("nine", date.fromisoformat(known["date"]))
    assert list(roll(seed)) == known["nine"]["dice"]


@pytest.mark.parametrize("known", vectors("practice"), ids=lambda known: known["code"])
def test_a_code_gives_its_known_dice(known):
    assert list(roll(draws.practice_seed("nine", known["code"]))) == known["dice"]


def test_a_byte_is_skipped_from_the_limit_up():
    assert draws.first_fair_byte(bytes([255, 252, 251, 0]), 6) == 2


@pytest.mark.parametrize("n", [1, 6, 7, 9])
def test_the_usable_bytes_favour_no_value(n):
    usable = [byte for byte in range(256) if draws.first_fair_byte(bytes([byte, 0]), n) == 0]
    assert set(Counter(byte % n for byte in usable).values()) == {256 // n}


def test_a_digest_with_no_usable_byte_is_an_error():
    with pytest.raises(ArithmeticError):
        draws.first_fair_byte(bytes([252] * 32), 6)


def test_a_code_forgives_case_spacing_and_look_alikes():
    assert draws.parse_practice_code(" oOiI-lL\u2013 7k") == "0011117K"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("7K3M9QX", "has 7"),
        ("7K3M9QXAA", "has 9"),
        ("7K3M9QXU", "'U'"),
        ("7K3M9QX\u017f", "\u017f"),
    ],
)
def test_a_bad_code_is_told_why(code, cause):
    with pytest.raises(MalformedError, match=cause):
        draws.parse_practice_code(code)
