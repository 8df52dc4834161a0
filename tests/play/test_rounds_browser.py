import pytest
from playwright.sync_api import expect

from tests.known import TODAY, hits, misses


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_a_newcomer_plays_both_games_to_the_end(open_tab, scripts):
    tab = open_tab(java_script_enabled=scripts).go("/")
    tab.page.get_by_role("link", name="Play Snug Nine").click()
    tab.place(4, 0, 8, 2, 6, 1, 3, 5, 7)
    expect(tab("[data-costliest-move] [data-reason]")).to_be_visible()
    expect(tab("[data-stars]")).to_have_text("Keep practising")
    expect(tab("[data-share-text]")).to_contain_text("★☆☆☆☆")

    tab.page.get_by_role("link", name="Play Number Grid").click()
    tab.submit(misses(TODAY)[0], hits(TODAY)[0])
    expect(tab("[data-share-text]")).to_contain_text("2/3")
    tab.shows_counters(1, 1, 1)


def test_a_lost_grid_shows_a_solution_and_all_the_rest(tab):
    tab.go("/grid/2026-01-01/").submit(*misses("2026-01-01"))
    tab.says("Here is a solution")
    expect(tab("[data-tile][data-order]")).to_have_text(["8", "5", "2", "9"])
    expect(tab("#solutions li").nth(5)).to_contain_text("6 + 5 + 7 + 6 = 24")


def test_tracing_makes_no_request_and_an_illegal_tap_explains_itself(tab):
    tab.go("/grid/2026-01-01/").page.wait_for_load_state("networkidle")
    requests = tab.requests()
    tab.trace((0, 1, 5, 5))
    expect(tab("[data-running-total]")).to_have_text("13")
    expect(tab(".tile.next")).to_have_text(["2", "2"])
    for tile, cause in ((6, "No diagonals"), (15, "Too far"), (0, "in your chain")):
        tab.tile(tile).click(force=True)
        tab.says(cause)
    tab("[data-submit]").click(force=True)
    tab.says("four tiles first")
    assert (tab.chain(), requests) == ((0, 1), [])


def test_the_script_draws_a_chain_just_as_the_server_does(tab):
    state = """tiles => tiles.map(t =>
        [t.className, t.ariaPressed, t.ariaDisabled, t.dataset.order, t.dataset.joins || ""])"""
    for chain in ((5,), (5, 4, 0), (10, 11, 15, 14)):
        tab.go("/grid/").trace(chain)
        drawn = tab("[data-tile]").evaluate_all(state), tab(".sum, #status").all_inner_texts()
        tab.go(f"/grid/?chain={'-'.join(map(str, chain))}")
        assert drawn == (
            tab("[data-tile]").evaluate_all(state),
            tab(".sum, #status").all_inner_texts(),
        )


def centre(tab, tile):
    return tab.centre(tab.tile(tile))


def test_a_chain_can_be_dragged_with_a_mouse_and_backed_out_of(tab):
    mouse = tab.go("/grid/").page.mouse
    mouse.move(**centre(tab, 0))
    mouse.down()
    for tile in (1, 2, 1, 5, 9):
        mouse.move(**centre(tab, tile), steps=4)
    mouse.up()
    assert tab.chain() == (0, 1, 5, 9)
    tab.tile(9).click()
    assert tab.chain() == (0, 1, 5)


def test_a_chain_can_be_dragged_with_a_finger(open_tab):
    tab = open_tab(has_touch=True, is_mobile=True).go("/grid/")
    tab.swipe(*(centre(tab, tile) for tile in (12, 8, 4, 5)))
    expect(tab("[data-submit]")).to_be_enabled()
    assert tab.chain() == (12, 8, 4, 5)


def test_a_double_tap_selects_and_undoes_and_only_a_pinch_zooms(open_tab):
    tab = open_tab(has_touch=True, is_mobile=True).go("/grid/")
    devtools = tab.context.new_cdp_session(tab.page)
    tab.tile(5).tap()
    for _ in range(2):
        tab.page.touchscreen.tap(**centre(tab, 6))
    tab.page.wait_for_timeout(400)
    assert (tab.chain(), tab.page.evaluate("visualViewport.scale")) == ((5,), 1)

    middle = centre(tab, 5)
    for step in range(12):
        points = [
            middle | {"id": n, "x": middle["x"] + side * (20 + 8 * step)}
            for n, side in enumerate((-1, 1))
        ]
        devtools.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if step else "touchStart", "touchPoints": points},
        )
        tab.page.wait_for_timeout(20)
    assert tab.page.evaluate("visualViewport.scale") > 1
    assert tab.chain() == (5,)


@pytest.mark.parametrize("peek", [False, True])
def test_the_total_can_be_hidden_and_a_peek_is_remembered(tab, peek):
    chain = hits(TODAY)[0]
    tab.go("/grid/").trace(chain[: 2 * peek])
    if not peek:
        tab("#clear").click(force=True)  # With nothing to clear, it shows no total either.
    tab.page.get_by_role("button", name="Hide the running total").click()
    assert "?" not in tab.page.url
    tab.trace(chain[2 * peek :])
    expect(tab(".sum")).to_contain_text("= ?")
    with tab.one_move():
        tab("[data-submit]").click()
    assert ("total hidden" in tab("[data-share-text]").text_content()) is not peek


def test_the_review_opens_each_move_in_place(tab):
    steps = tab.go("/nine/review/?dice=456424431&squares=012345678").page.evaluate("history.length")
    tab.page.get_by_role("link", name="Move 5").press("Enter")
    expect(tab(".panel h3")).to_have_text("Move 5 Big mistake")
    expect(tab("#step-5")).to_be_focused()
    assert tab.page.evaluate("history.length") == steps
    tab.page.get_by_role("link", name="Five quick positions").click()
    expect(tab("[data-drill]")).to_be_visible()
    tab.page.go_back()
    expect(tab(".panel h3")).to_contain_text("Move 5")


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_a_set_of_ones_own_mistakes_by_keyboard(open_tab, scripts):
    tab = open_tab(java_script_enabled=scripts).go("/nine/").place(*range(9))
    tab.page.get_by_role("link", name="Five quick positions").press("Enter")
    for _ in range(5):
        tab("[data-drill]:not([data-answer]) button[data-square]:not([data-die])").first.press(
            "Enter"
        )
        expect(tab("[data-answer] [data-reason]")).to_be_visible()
        if scripts:
            expect(tab("[data-takes-focus]")).to_be_focused()
        text = tab("#status").inner_text()
        tab("[data-takes-focus]").press("Enter")
    assert "of 5" in text


def test_coach_mode_keeps_the_waiting_lines_open(tab):
    tab.go("/settings/").page.get_by_label("Coach mode").check()
    tab.go("/nine/practice/7K3M9QXA/").place(1, 0)("#waiting-lines summary").click()
    expect(tab.place(5)("#coaching .ring-better").first).to_be_visible()
    expect(tab(".hopes")).to_be_visible()


def test_why_stays_open_from_step_to_step_until_it_is_closed(tab):
    def step(number):
        tab.pause()(f"#step-{number}").click()
        expect(tab(f"#step-{number}")).to_have_attribute("aria-current", "step")
        return tab(".worths")

    tab.go("/nine/review/?dice=456424431&squares=012345678")("#why summary").click()
    expect(step(7)).to_have_count(0)  # That move was the best.
    expect(step(2)).to_be_visible()
    tab("#why summary").click()
    expect(step(6)).to_be_hidden()


@pytest.mark.parametrize(
    ("meddling", "verdict"),
    [
        ("", "and agrees"),
        ("crypto.subtle.sign = async () => new ArrayBuffer(32)", "and disagrees"),
        ("delete Crypto.prototype.subtle", "cannot check here"),
    ],
)
def test_the_browser_checks_the_dice_for_itself(tab, meddling, verdict):
    tab.page.add_init_script(meddling)
    for query in ("date=2026-01-01", f"seed={'ab' * 32}"):
        expect(tab.go(f"/fair-dice/?{query}")("#verdict")).to_contain_text(verdict)
