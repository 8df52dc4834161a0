"""A nickname is a stranger's text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engines import nicknames, tokens
from tests.friends.links import LUCKY, link_in, link_of
from tests.known import NINE

SPELT_WITH_MARKS = ["ශ්\u200dරී", "Ka\u2018iu", "ジョン・スミス", "Gal·la", "བསོད་ནམས"]


@pytest.mark.parametrize(
    "name", ["Tío José", "O’Neil-Ní 2", "O'Neil", "おばあちゃん", "नानी", "𠮷田", *SPELT_WITH_MARKS]
)
def test_a_name_in_any_script_reaches_a_friend(device, other, name):
    assert device.post("/settings/preferences/", nickname=f" {name} ").all(f'[value="{name}"]')
    page = other.get(link_in(device.play_nine()))
    assert page.text("[data-friend]") == f"{name} scored 23."
    assert page.all("[property='og:title']")[0]["content"].endswith(f"{name} scored 23")


@pytest.mark.parametrize(
    "name", ["<b>Al</b>", "a" * 17, "Al\u202e", "Al\n1 Bo", "a.com/x", "{name}", "Al 🎲", "a;b"]
)
def test_anything_else_is_refused_when_typed_and_is_no_name_in_a_link(device, name):
    device.post("/settings/preferences/", nickname="Ana")
    page = device.post("/settings/preferences/", nickname=name)
    assert "was not saved" in page.text()
    assert page.all("[name=nickname]")[0]["value"] == "Ana"
    assert device.get(link_of((name, LUCKY))).text("[data-friend]") == "Your friend scored 31."


def test_a_right_to_left_name_is_isolated_wherever_it_is_shown(device):
    device.play_nine()
    page = device.get(link_of(("ليلى 2", LUCKY)))
    del page.soup.select_one("[data-firsts]")["data-firsts"]
    html = str(page.soup)
    assert html.count("ليلى") == html.count("\u2068ليلى 2\u2069") > 3


def test_a_name_that_draws_nothing_is_no_name():
    assert [nicknames.clean(each) for each in ("\u3164", "\u0301", "\ufe0f", " ")] == [""] * 4


@given(
    st.text("0123456789abcdef", min_size=1, max_size=75),
    st.text(max_size=16),
    st.integers(0, 2**24 - 1),
    st.integers(0, tokens.MOST_RENAMES),
)
def test_a_token_gives_back_its_round_name_and_mark(payload, name, mark, renames):
    token = tokens.make(
        NINE, contents := tokens.Contents(payload, name, mark, renames if name else 0)
    )
    assert tokens.read(NINE, token) == contents
    assert tokens.read("/nine/2026-03-15/", token) == ("", "", 0, 0)


@given(st.text("0123456789abcdef", max_size=120), st.sampled_from(["nine20260314", f"{NINE}named"]))
def test_any_digits_under_a_true_checksum_are_read_without_an_error(digits, salt):
    name = tokens.read(NINE, tokens.seal(salt, digits)).name
    assert len(nicknames.clean(name).encode()) <= 4 * nicknames.LONGEST


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("山田\u3000花子", "山田 花子"),
        ("Ana\u00a0Sol", "Ana Sol"),
        ("علی\u200cرضا", "علی\u200cرضا"),  # noqa: RUF001
        ("ג\u05f3ני", "ג\u05f3ני"),  # noqa: RUF001
        ("\u200d\u200c", ""),
    ],
)
def test_a_name_is_taken_as_its_owner_spells_it(typed, name):
    assert nicknames.clean(typed) == name
