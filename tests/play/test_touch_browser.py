"""Fingers and keys, as people really use them."""

import pytest
from playwright.sync_api import expect

from tests.histories import entry, file_of
from tests.known import TODAY, hits

ANALYSIS = "/nine/analysis/?dice=45&squares=4"


@pytest.fixture
def phone(open_tab):
    return open_tab(has_touch=True, is_mobile=True)


def test_keys_typed_into_a_field_are_the_fields(tab):
    tab.go(ANALYSIS)("#dice").press("End")
    tab.page.keyboard.type("12")
    tab.page.keyboard.press("ArrowLeft")
    tab.page.keyboard.type("3")
    expect(tab("#dice")).to_have_value("45132")
    assert tab.page.url.endswith(ANALYSIS)


@pytest.mark.parametrize(
    ("key", "code", "square"),
    [("7", "Numpad7", 0), ("3", "Numpad3", 8), ("&", "Digit1", 0), ("ç", "Digit9", 8)],
)
def test_the_pad_goes_by_position_and_the_top_row_works_on_any_layout(tab, key, code, square):
    tab.go("/nine/")("body").dispatch_event("keydown", {"key": key, "code": code})
    expect(tab("[data-die]")).to_have_attribute("data-square", str(square))


def test_a_swipe_traces_the_tiles_that_it_flew_over(phone):
    phone.go("/grid/").swipe(phone.centre(phone.tile(0)), phone.centre(phone.tile(3)))
    assert phone.chain() == (0, 1, 2, 3)


def test_a_touch_that_slides_within_a_tile_is_one_tap(phone):
    middle = phone.go("/grid/").centre(phone.tile(5))
    phone.swipe(middle | {"x": middle["x"] - 11}, middle | {"x": middle["x"] + 11})
    phone.page.wait_for_timeout(400)
    assert phone.chain() == (5,)


def test_a_full_square_of_the_analysis_board_gets_a_word_and_no_page(tab):
    requests = tab.go(ANALYSIS).requests()
    tab.square(4).click(force=True)
    tab.says("cannot move")
    assert not [each for each in requests if each.is_navigation_request()]


def test_hints_add_no_step_to_back(tab):
    tab.go("/settings/").page.get_by_label("Coach mode").check()
    steps = tab.go("/nine/practice/7K3M9QXA/").page.evaluate("history.length")
    for square in range(3):
        with tab.page.expect_navigation():
            tab.page.get_by_role("link", name="Hint").click()
        tab.says("Hint:")
        tab.place(square)
    assert tab.page.evaluate("history.length") == steps


def test_a_second_tap_on_a_move_changes_neither_the_page_nor_its_message(phone):
    phone.go("/nine/2026-01-01/").place(0, 1).tap_twice(phone.square(2))
    phone.has_moves(3)
    phone.says("Top row is a run")
    phone.go("/grid/2026-01-01/").trace((0, 1, 2, 3))
    phone.tap_twice(phone("[data-submit]")).says("7 under")
    phone.trace(hits("2026-01-01")[0])
    phone.tap_twice(phone("[data-submit]")).says("1 of 6 found")
    assert phone.page.url.endswith("/grid/2026-01-01/")


def test_a_second_tap_neither_imports_twice_nor_confirms_an_erase(phone):
    upload = {"name": "h.json", "mimeType": "text/plain", "buffer": file_of(entry(TODAY))}
    phone.go("/settings/")("[type=file]").set_input_files(upload)
    requests = phone.requests()
    phone.tap_twice(phone.page.get_by_role("button", name="Import", exact=True))
    expect(phone(".banner")).to_contain_text("1 of them new")
    assert sum("/import/" in each.url for each in requests) == 1
    phone.go("/settings/erase/").tap_twice(phone("[data-confirm]"))
    expect(phone("h1")).to_have_text("Your record is erased")
    expect(phone.go("/")(".banner")).to_have_count(0)


CLICKS = """
  addEventListener("click", ({target, detail}) => {
    const control = target.closest("a, button, label, summary");
    if (control && detail) tapped(control.outerHTML.slice(0, 80));
  });"""


@pytest.mark.parametrize(
    "path", ["/", "/nine/", "/grid/", "/settings/", "/settings/new-code/", ANALYSIS]
)
@pytest.mark.slow
def test_every_control_takes_one_tap_of_two_whatever_appears_under_the_finger(phone, path):
    controls = "main :is(.button, .steps > label, summary, .rolls a, [data-square='0']):visible"
    taken = []
    phone.page.expose_function("tapped", lambda control: taken.append(control))
    phone.page.add_init_script(CLICKS)
    phone.go("/grid/2026-01-01/").submit((0, 1, 2, 3))
    count = phone.go(path)(controls).count()
    assert count
    for index in range(count):
        taken.clear()
        phone.go(path).tap_twice(phone(controls).nth(index))
        assert len(taken) == 1, taken
