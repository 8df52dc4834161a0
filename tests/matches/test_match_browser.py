from playwright.sync_api import expect

from tests.matches.known import CODE, GRID, NINE, chains, games_of

GAMES = games_of("coach")


def card(tab):
    return " ".join(tab("#match-card").text_content().split()), tab(
        "[data-opponent-board] .square"
    ).evaluate_all("all => all.map(each => each.ariaLabel)")


def test_the_opponent_moves_with_no_signal_as_the_server_would_draw_it(tab):
    tab.go(NINE).place(*GAMES[0]).pause()("[data-next-round]").click()
    board = tab.has_played(0)("#board").bounding_box()
    tab.context.set_offline(True)
    for placed, square in enumerate(GAMES[1][:7], start=1):
        expect(tab.square(square)).to_be_enabled()
        tab.place_ahead(square).has_played(placed)
    expect(tab("[data-opponent-board]")).to_have_attribute("data-opponent-board", ".464231.6")
    expect(tab("#announcer")).to_contain_text("The Regular chose bottom right.")
    assert tab("#board").bounding_box() == board
    drawn = card(tab)
    tab.context.set_offline(False)
    tab.has_moves(7)
    tab.page.reload()
    assert card(tab) == drawn


def test_a_whole_match_by_keyboard_ends_on_its_summary(tab):
    tab.go(NINE)
    for number, squares in enumerate(GAMES, start=1):
        expect(tab("[data-match]")).to_have_attribute("data-round", str(number))
        for square in squares:
            with tab.one_move():
                tab.page.keyboard.press(str(square + 1))
        if number < len(GAMES):
            tab.page.keyboard.press("Tab")
            expect(tab("[data-next-round]")).to_be_focused()
            with tab.page.expect_navigation():
                tab.page.keyboard.press("Enter")
    expect(tab("#outcome")).to_be_focused()
    expect(tab("[data-match][data-outcome=won]")).to_have_attribute("data-total", "200")
    expect(tab(".summary .primary")).to_be_in_viewport()


def test_a_round_finished_with_no_signal_leads_on_once_it_is_sent(tab):
    tab.go(NINE).context.set_offline(True)
    tab.place_ahead(*GAMES[0])
    expect(tab("#lead")).to_have_text("You lead, 56 to 44.")
    expect(tab("[data-next-round]")).to_have_count(0)
    tab.context.set_offline(False)
    tab.pause()("[data-next-round]").click()
    expect(tab("[data-match][data-round='2']")).to_have_attribute("data-total", "56")
    tab.place(4).page.go_back()
    expect(tab("[data-match][data-round='1'] [data-score]")).to_have_text("56")
    tab.go(NINE).has_moves(1)


def test_grids_match_is_timed_board_by_board(tab):
    tab.go(GRID)
    for number in range(1, 5):
        hit, misses = chains(CODE, number)
        tab.submit(*misses[: number == 2], hit).pause()
        if number < 4:
            with tab.page.expect_navigation():
                tab("[data-next-round]").click()
    total = tab("[data-match][data-outcome=won]").get_attribute("data-total")
    assert int(total) >= 4 + 15
    expect(tab.go("/stats/")("[data-best-match]")).to_have_attribute("data-best-match", total)
