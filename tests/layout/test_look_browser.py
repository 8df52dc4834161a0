import pytest
from playwright.sync_api import expect

from tests.known import TODAY, misses
from tests.rig.chromium import first_visit
from tests.rig.geometry import SHIFTS


@pytest.mark.parametrize("path", ["/", "/nine/", "/grid/"])
def test_a_first_visit_is_light_still_and_silent(open_tab, site, path):
    tab, console = open_tab(timezone_id="Europe/Berlin", service_workers="allow"), []
    tab.page.on("console", lambda message: console.append(message.text))
    requests = tab.requests()
    total, scripts = first_visit(tab.page, path)
    assert 0 < scripts <= 20_000
    assert scripts < total <= 35_000
    assert tab.page.evaluate(SHIFTS) == 0
    assert all(each.url.startswith(site.url) for each in requests)
    assert console == []


@pytest.mark.slow
def test_a_slow_phone_paints_no_half_read_page(open_tab):
    for _ in range(4):
        tab = open_tab()
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 12})
        assert tab.go("/").page.evaluate(SHIFTS) == 0


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (844, 390)])
def test_the_play_area_fits_a_small_phone_and_the_board_never_moves(open_tab, width, height):
    tab = open_tab(
        viewport={"width": width, "height": height}, is_mobile=True, reduced_motion="reduce"
    )
    board = tab.go("/nine/")(".tabletop .squares").bounding_box()
    expect(tab(".play")).to_be_in_viewport(ratio=0.99)
    for square in range(9):
        assert tab.place(square)(".tabletop .squares").bounding_box() == board

    board = tab.go("/grid/")(".tabletop .tiles").bounding_box()
    expect(tab(".play")).to_be_in_viewport(ratio=0.99)
    for chain in misses(TODAY):
        assert tab.submit(chain)(".tabletop .tiles").bounding_box() == board


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", True), ("reduce", False)])
def test_nothing_moves_under_reduced_motion(open_tab, motion, moving):
    tab = open_tab(reduced_motion=motion).go("/nine/")
    assert (
        tab.square(0).evaluate("square => (square.click(), document.getAnimations().length > 0)")
        is moving
    )


def test_the_theme_follows_the_system_until_it_is_chosen_even_on_a_cached_guide(open_tab):
    tab = open_tab(color_scheme="dark")
    dark, light = "rgb(25, 22, 18)", "rgb(247, 241, 229)"
    expect(tab.go("/guides/")("html")).to_have_css("background-color", dark)
    assert tab.context.cookies() == []
    for choice, colour in (("Light", light), ("System", dark)):
        tab.go("/settings/").page.get_by_text(choice, exact=True).click()
        expect(tab.go("/guides/")("html")).to_have_css("background-color", colour)
