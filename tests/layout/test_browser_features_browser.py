"""What browsers do to a page: translate it, enlarge it, darken it and keep it in memory."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.known import TODAY, hits
from tests.rig.geometry import FAULTS
from tests.rig.states import states
from tests.rig.tab import Tab

TRANSLATE = """
  // As Chromium does: each text, now or later, is replaced by other words inside two <font>s.
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const spared = "font, script, svg, option, [translate=no]";
      if (!text.data.trim() || text.parentElement.closest(spared)) continue;
      const [outer, inner] = [0, 0].map(() => document.createElement("font"));
      inner.textContent = `«${text.data.trim()}»`;
      outer.append(inner);
      text.replaceWith(outer);
    }
  };
  addEventListener("DOMContentLoaded", () => {
    translate();
    new MutationObserver(translate).observe(document.body, {childList: true, subtree: true});
  });
  navigator.share = async data => { shared = data.text };
"""


@pytest.fixture
def launch(launch_chromium, site):
    """Opens a tab in a Chromium of its own, started with these flags."""
    launched = []

    def launch_(*flags, without=(), **options):
        launched.append(launch_chromium(*flags, without=without))
        context = launched[-1].new_context(
            base_url=site.url, timezone_id="UTC", service_workers="block", **options
        )
        return Tab(context.new_page())

    yield launch_
    for each in launched:
        each.close()


def test_every_control_works_on_a_translated_page_and_no_code_is_translated(open_tab):
    tab = open_tab(permissions=["clipboard-read", "clipboard-write"])
    tab.page.add_init_script(TRANSLATE)
    tab.go("/nine/").place(*range(9)).go("/grid/").trace((0, 1))
    tab("#clear font font").click()
    tab("#total-switch [value='1'] font font").click()
    tab.trace(hits(TODAY)[0])
    tab("[data-submit] font font").click()
    tab.has_moves(1)
    tab("[data-share] font font:visible").first.click()
    assert tab.page.evaluate("shared").startswith("Number Grid #73")

    tab.go("/settings/?show-code")("[data-copy] font font").click()
    assert tab.page.evaluate("navigator.clipboard.readText()").replace("-", "").isalnum()
    tab("#place").fill("osl")
    tab("#places font font").click()
    expect(tab("#zone")).to_have_value("Europe/Oslo")
    with tab.page.expect_download():
        tab("[data-export] font font").click()


@pytest.mark.usefixtures("staff_account")
@pytest.mark.parametrize("font", [24, 32])
@pytest.mark.slow
def test_every_state_fits_a_phone_with_its_text_enlarged(launch, open_tab, font):
    viewport = {"width": 360, "height": 740}
    tab = launch(
        f"--blink-settings=defaultFontSize={font}", viewport=viewport, reduced_motion="reduce"
    )
    faults = []
    for _ in states(tab, open_tab()):
        if not tab("#container").count():  # Django's admin has its own layout.
            assert tab.page.evaluate("getComputedStyle(document.body).fontSize") == f"{font}px"
            faults += [f"{tab.page.url}: {each}" for each in tab.page.evaluate(FAULTS)]
    assert not faults, "\n".join(faults)


def contrast(element):
    """The spread of brightness, from 0 to 255, in the middle of it as it is painted."""
    picture = Image.open(io.BytesIO(element.screenshot())).convert("L")
    width, height = picture.size
    low, high = picture.crop(
        (width // 6, height // 6, width * 5 // 6, height * 5 // 6)
    ).getextrema()
    return high - low


@pytest.mark.parametrize(
    ("theme", "system"), [("Light", "light"), ("Light", "dark"), ("System", "dark")]
)
@pytest.mark.slow
def test_pieces_and_the_qr_code_stay_legible_when_the_browser_forces_dark(launch, theme, system):
    flag = "--blink-settings=forceDarkModeEnabled=true"
    tab = launch(flag, color_scheme=system, reduced_motion="reduce")
    tab.go("/settings/").page.get_by_text(theme, exact=True).click()
    assert contrast(tab.go("/nine/").place(4).square(4)) > 150
    assert contrast(tab(".key .die").first) > 150
    assert contrast(tab.go("/grid/").tile(0)) > 150
    assert contrast(tab.go("/settings/?show-code")(".qr svg")) > 150


THEME_COLOUR = """[...document.querySelectorAll("[name=theme-color]")]
  .find(each => matchMedia(each.media).matches).content"""


def test_the_theme_holds_on_a_page_that_back_brings_out_of_memory_and_in_other_tabs(launch):
    tab = launch("--enable-bfcache", without=["--disable-back-forward-cache"])
    tab.go("/guides/").page.evaluate("window.wasKept = true")
    with tab.page.expect_navigation():
        tab.page.get_by_role("link", name="Settings").click()
    tab.page.get_by_text("Dark", exact=True).click()
    tab.page.evaluate("history.back()")
    seen = f"[wasKept, getComputedStyle(document.documentElement).backgroundColor, {THEME_COLOUR}]"
    for _ in range(15):
        tab.page.wait_for_timeout(1000)
        # Playwright loses track of a page that comes out of memory, so ask the browser itself.
        reply = tab.devtools.send("Runtime.evaluate", {"expression": seen, "returnByValue": True})
        if "value" in reply["result"]:
            break
    assert reply["result"].get("value") == [True, "rgb(25, 22, 18)", "#191612"]


def test_the_theme_reaches_other_tabs(tab):
    guide = tab.another().go("/guides/")
    tab.go("/settings/").page.get_by_text("Dark", exact=True).click()
    expect(guide("html")).to_have_css("background-color", "rgb(25, 22, 18)")


def test_a_browser_without_container_queries_is_told_that_it_is_too_old(tab):
    expect(tab.go("/")(".too-old")).to_be_hidden()

    def as_if_old(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("container-type", "unknown"))

    tab.page.route("**/site.*.css", as_if_old)
    expect(tab.go("/")(".too-old")).to_be_visible()


def test_on_an_iphones_home_screen_export_uses_the_share_sheet(tab):
    tab.page.add_init_script(
        "navigator.standalone = true;"
        "navigator.share = async ({files}) => { document.title = await files[0].text() }"
    )
    tab.win_grid().go("/settings/")("[data-export]").click()
    expect(tab.page).to_have_title(re.compile(f'"date": "{TODAY}"'))
    assert tab.page.url.endswith("/settings/")
