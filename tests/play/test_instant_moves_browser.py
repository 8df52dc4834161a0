"""The script plays ahead of the server, and draws just what the server would have."""

import random
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from games.engines.errors import IllegalError
from games.engines.grid.rules import CHAINS
from games.grid.game import GRID
from tests.known import TODAY, hits, spelt
from tests.rig.geometry import SHIFTS

COMPARE = """async ([address, moves]) => {
  // What is drawn, less the spacing and whatever is only there to move.
  const picture = root => [...root.querySelectorAll(
    ".tabletop, .play .actions, #aside, #tried, #solutions, #status, [data-share-text]"
  )].map(function spell(node) {
    if (node.matches?.(".grade")) return "The stars come from the server.";
    if (node.name === "csrfmiddlewaretoken") return "forms.js sets the token as a form is sent.";
    if (node.nodeType === Node.TEXT_NODE) return node.data.replace(/\\s+/g, " ").trim();
    const attributes = [...node.attributes].map(({name, value}) =>
      name === "class" ? `.${value.split(" ").filter(each => each && each !== "landing").sort()}`
                       : `${name}=${value}`);
    const text = node.matches("pre") ? node.textContent.replace(/ [★☆]{5}/, "")
                                     : [...node.childNodes].map(spell).join("");
    return `<${node.localName} ${attributes.sort().join(" ")}>${text}</>`;
  });
  const post = window.realFetch, pairs = [];
  for (const [number, move] of moves.entries()) {
    const tiles = move.includes("-") ? move.split("-") : [];
    if (tiles[0] % 3 === 0) document.querySelector("[data-hint]").click();
    tiles.forEach(tile => document.querySelector(`[data-tile="${tile}"]`).click());
    document.querySelector(tiles.length ? "[data-submit]" : `[data-square="${move}"]`).click();
    await new Promise(resolve => unlock(resolve));
    const csrfmiddlewaretoken = document.cookie.match(/csrftoken=(\\w+)/)[1];
    const {moves: played, extras = "", totalSeen} = Object.keys(localStorage)
      .filter(key => key.includes("waiting")).map(key => JSON.parse(localStorage[key]))
      .find(each => each.at && each.moves.length === number + 1);
    const sent = {moves: played.join(" "), extras, total_seen: totalSeen, csrfmiddlewaretoken};
    const body = new URLSearchParams(sent);
    const reply = await post(address, {method: "POST", body});
    const served = new DOMParser().parseFromString(await reply.text(), "text/html");
    pairs.push([picture(document), picture(served)]);
  }
  return pairs;
}"""
NO_ANSWERS = """
  // The page hears nothing from the server, and its pause between dice is cut short.
  realFetch = fetch.bind(window);
  fetch = () => new Promise(() => {});
  unlock = setTimeout.bind(window);
  setTimeout = (act, delay, ...rest) => unlock(act, delay === 200 ? 0 : delay, ...rest);
"""


def nine_games(chance):
    yield "/nine/2026-01-01/", chance.sample(range(9), 9)
    for _ in range(30):
        yield f"/nine/practice/{chance.randrange(10**8):08}/", chance.sample(range(9), 9)


def grid_games(chance):
    for index in range(16):
        puzzle = GRID.practice(f"{chance.randrange(10**8):08}", GRID.levels[index % 4])
        position = GRID.replay(puzzle.deal(), [])
        while not position.finished:
            hits_now = chance.random() < 0.3
            chain = chance.choice(position.deal.solutions if hits_now else CHAINS)
            with suppress(IllegalError):  # It has been tried.
                position = position.submit(chain)
        yield puzzle.url, [attempt.chain for attempt in position.attempts]


@pytest.mark.parametrize(("games", "hidden"), [(nine_games, 0), (grid_games, 0), (grid_games, 1)])
@pytest.mark.slow
def test_over_many_games_the_script_draws_and_says_what_the_server_does(tab, site, games, hidden):
    tab.context.add_cookies([{"name": "hide_total", "value": str(hidden), "url": site.url}])
    tab.page.add_init_script(f"localStorage.clear(); {NO_ANSWERS}")
    for address, moves in games(random.Random(13 + hidden)):
        for drawn, served in tab.go(address).page.evaluate(
            COMPARE, [address, [*map(spelt, moves)]]
        ):
            assert drawn == served, (address, moves)


def test_the_next_die_shows_in_the_tap_itself_and_no_square_takes_it_for_200_ms(tab):
    tab.page.clock.install()
    held = tab.go("/nine/2026-01-01/").hold_moves("2026-01-01")
    tab.page.clock.pause_at(tab.page.evaluate("Date.now()") / 1000 + 60)
    tap = "square => (square.click(), document.querySelector('.in-hand').dataset.currentDie)"
    assert tab.square(4).evaluate(tap) == "3"
    tab.page.clock.run_for(150)
    expect(tab.square(0)).to_be_disabled()
    tab.square(0).click(force=True)
    tab.page.keyboard.press("9")
    tab.has_played(1).page.clock.run_for(51)
    tab.square(8).click()
    tab.has_played(2).has_moves(0)
    assert len(held) == 1


def test_the_servers_part_of_a_result_moves_nothing_when_it_comes(open_tab):
    tab = open_tab(reduced_motion="reduce").go("/nine/").place(*range(8))
    held = tab.hold_moves()
    expect(tab.place_ahead(8)("[data-share-text]")).to_contain_text("Snug Nine #73")
    expect(tab("[data-game]")).to_have_attribute("data-state", "playing")
    tab.page.wait_for_timeout(600)  # A shift just after a tap would not be counted.
    held[0].continue_()
    expect(tab("[data-state=finished] [data-costliest-move]")).to_be_visible()
    assert (
        tab.page.evaluate(SHIFTS.replace("total += each.value", "total += !each.hadRecentInput"))
        == 0
    )


def test_an_answer_leaves_a_half_traced_chain_alone(tab):
    held = tab.go("/grid/").hold_moves()
    tab.submit_ahead((0, 1, 2, 3)).trace((5, 6))
    held[0].continue_()
    tab.has_moves(1)
    assert tab.chain() == (5, 6)


def test_a_chain_that_has_been_tried_is_refused_with_no_signal(tab):
    tab.go("/grid/").context.set_offline(True)
    tab.submit_ahead((0, 1, 2, 3)).submit_ahead((3, 2, 1, 0)).has_played(1).says("already tried")


def test_without_storage_play_is_instant_and_the_page_says_what_that_risks(tab):
    tab.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 1 }})")
    tab.go("/nine/").context.set_offline(True)
    tab.place_ahead(4, 0, 8).notes("3 moves not sent yet. Keep this tab open")
    tab.context.set_offline(False)
    tab.has_moves(3)


def test_neither_a_reload_nor_a_second_tab_undoes_a_waiting_move(tab):
    early = tab.go("/nine/").another().go("/nine/")
    tab.context.route(f"**/{TODAY}/", lambda route: route.abort())
    tab.place_ahead(4, 0).page.reload()
    tab.has_played(2).another().go("/nine/").has_played(2)
    early.square(8).click()
    early.has_played(2).says("another tab")


@pytest.mark.parametrize("path", ["/nine/", "/nine/practice/7K3M9QXA/"])
def test_a_page_that_a_move_overtook_on_its_way_is_no_undo(tab, path):
    def overtake(route):
        stale = route.fetch()
        tab.place(4)
        route.fulfill(response=stale)

    late = tab.go(path).another()
    late.page.route(f"**{path}", overtake, times=1)
    late.go(path).has_played(1)


def test_when_two_devices_disagree_the_rules_decide_and_the_player_is_told(tab, open_tab, site):
    tab.go("/grid/2026-01-01/").submit((0, 1, 2, 3))
    laptop = open_tab()
    laptop.context.add_cookies(tab.context.cookies())
    tab.go("/grid/").context.set_offline(True)
    laptop.go("/grid/").submit(hits(TODAY)[0])
    site.set_clock(
        f"{TODAY}T12:01Z"
    )  # Rounds that end in the same second are ordered by their moves.
    tab.submit_ahead((0, 1, 2, 3)).submit_ahead(hits(TODAY)[0])
    expect(tab("[data-share-text]")).to_contain_text("2/3")
    tab.context.set_offline(False)
    tab.says("That round is the one that is kept")
    expect(tab("[data-share-text]")).to_contain_text("1/3")


def test_a_move_in_the_first_releases_outbox_is_drawn_and_sent(tab):
    tab.go("/nine/").place(4)
    unsent = f'{{"/nine/{TODAY}/": {{"number": 1, "move": "0"}}}}'
    tab.page.evaluate("text => localStorage['snugtable.unsent'] = text", unsent)
    tab.go("/nine/").has_played(2).has_moves(2)


def test_an_answer_that_another_tab_has_overtaken_undoes_nothing(tab):
    second, replies = tab.go("/nine/").place(4).another(), []
    tab.page.route(f"**/{TODAY}/", lambda route: replies.append((route, route.fetch())), times=1)
    tab.place_ahead(0)
    second.go("/nine/").has_moves(2)
    second.place(1, 2)
    tab.square(8).click()
    tab.has_played(4).page.route(f"**/{TODAY}/", lambda route: route.abort())
    route, reply = replies[0]
    route.fulfill(response=reply)
    tab.notes("No signal")
    tab.has_played(4)


def test_a_round_that_ends_too_late_says_so_with_no_signal(tab):
    tab.page.clock.install()
    tab.go("/grid/").context.set_offline(True)
    tab.page.clock.fast_forward("20:00:00")
    expect(tab.submit_ahead(hits(TODAY)[0])("#when")).to_contain_text(
        "after its day, so it does not count"
    )


def test_the_bar_is_there_with_no_signal_and_the_stars_come_without_moving_anything(open_tab):
    tab = open_tab(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    tab.go("/nine/").place(*range(8)).context.set_offline(True)
    tab.place_ahead(8).notes("No signal")
    expect(tab(".scored")).to_contain_text("Your score 23 Coach 61 Best 88")
    expect(tab("[data-stars]")).to_have_count(0)

    def boxes():
        return [each.bounding_box() for each in tab(".play > *:visible:not(#when)").all()]

    before = boxes()
    tab.context.set_offline(False)
    expect(tab("[data-stars]")).to_be_visible()
    assert boxes() == before
    for part in (".share", "[data-reason]"):
        expect(tab(part)).to_be_in_viewport(ratio=1)
