"""Every control of every state can be reached, whatever the window's size."""

import pytest
from playwright.sync_api import expect

from tests.known import hits
from tests.rig.states import states

SIZES = [
    *((320, 568), (390, 844), (568, 320), (600, 560), (844, 390), (960, 568)),
    *((768, 1024), (960, 480), (1024, 600), (1280, 650), (1280, 800), (1920, 1080)),
]
OUT_OF_REACH = """() => {
  const all = "main :is(a[href], button, summary, select, label, input:not([type=hidden]))";
  const standIns = ".unseen, .steps > input";
  const mayBeHidden = `[hidden], .no-js, .wide-only, .narrow-only, .to-come, .panel,
    .if-installable, .if-iphone, .nickname.offer, .share-text, .done :is(.rules, .practice),
    main:has(.to-come) .more, main:has(#result) .rules, details:not([open]) > :not(summary)`;
  const canBeTapped = control => ["center", "start", "end"].some(block => {
    control.scrollIntoView({block, behavior: "instant"});
    const box = [...control.getClientRects()].find(each => each.width && each.height);
    const isWhole = box && box.top > -1 && box.bottom < innerHeight + 1;
    const hit = isWhole && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return hit && control.contains(hit);
  });
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) return ["The page scrolls sideways."];
  return [...document.querySelectorAll(all)]
    .filter(each => !each.closest(each.checkVisibility() ? standIns : mayBeHidden))
    .filter(each => !canBeTapped(each)).map(each => each.outerHTML.slice(0, 90));
}"""


@pytest.mark.usefixtures("staff_account")
@pytest.mark.slow
def test_every_control_can_be_scrolled_to_and_tapped(open_tab):
    tab, faults = open_tab(reduced_motion="reduce"), []
    for _ in states(tab, open_tab()):
        for width, height in [] if tab("#container").count() else SIZES:  # Not Django's admin.
            tab.page.set_viewport_size({"width": width, "height": height})
            faults += [
                (tab.page.url, width, height, each) for each in tab.page.evaluate(OUT_OF_REACH)
            ]
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize(("width", "height"), SIZES)
@pytest.mark.slow
def test_a_round_and_its_hunt_start_with_what_they_need_in_view(open_tab, width, height):
    tab = open_tab(viewport={"width": width, "height": height}).go("/grid/2026-01-01/")
    for part in ("[data-target]", "[data-submit]"):
        expect(tab(part)).to_be_in_viewport(ratio=1)
    tab.submit(hits("2026-01-01")[0]).pause()
    tab("[data-hunt]").evaluate("button => button.scrollIntoView()")
    tab("[data-hunt]").click()
    expect(tab("[data-found]")).to_have_text("1")
    expect(tab("[data-target]")).to_be_in_viewport(ratio=1)


def test_on_a_phone_held_sideways_the_total_stands_beside_the_board(open_tab):
    tab = open_tab(viewport={"width": 844, "height": 390}).go("/grid/")
    total, board = (tab(each).bounding_box() for each in (".tabletop > .sum", "#board"))
    assert total["y"] + total["height"] <= board["y"] + board["height"]
