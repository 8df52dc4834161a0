import pytest
from playwright.sync_api import expect

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"
OFFER = """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt: () => (window.prompts = (window.prompts ?? 0) + 1),
}))"""


def ways_to_install(tab):
    return tab.page.get_by_text("Add to home screen", exact=True).filter(visible=True)


def test_the_browsers_own_prompt_is_offered_where_there_is_one(tab):
    expect(ways_to_install(tab.go("/settings/"))).to_have_count(0)
    tab.page.evaluate(OFFER)
    ways_to_install(tab).dblclick()
    expect(ways_to_install(tab)).to_have_count(0)
    assert tab.page.evaluate("prompts") == 1


@pytest.mark.parametrize(("is_installed", "count"), [("false", 1), ("true", 0)])
def test_an_iphone_gets_instructions_unless_the_site_is_installed(open_tab, is_installed, count):
    tab = open_tab(user_agent=IPHONE)
    tab.page.add_init_script(f"navigator.standalone = {is_installed}")
    expect(ways_to_install(tab.go("/settings/"))).to_have_count(count)


def test_remind_me_downloads_the_chosen_time_and_stays_on_the_page(open_tab):
    tab = open_tab(service_workers="allow", timezone_id="Asia/Tokyo")
    tab.go("/settings/").is_ready_for_no_signal()
    tab.page.get_by_label("Time of day").fill("19:15")
    with tab.page.expect_download() as download:
        tab.page.get_by_role("button", name="Remind me").click()
    assert "DTSTART;TZID=Asia/Tokyo:20260314T191500\n" in download.value.path().read_text()
    expect(tab("h1")).to_have_text("Settings")


def test_on_an_iphones_home_screen_the_reminder_goes_to_the_share_sheet(tab):
    tab.page.add_init_script(
        "navigator.standalone = true;"
        "navigator.share = async ({files: [file]}) => { document.title = file.name + file.type }"
    )
    tab.go("/settings/").page.get_by_role("button", name="Remind me").click()
    expect(tab.page).to_have_title("reminder.icstext/calendar")
