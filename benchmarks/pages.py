"""In Chromium: how soon a die lands, what a first visit weighs, and what Lighthouse says."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from django.conf import settings
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from benchmarks.figures import Figure, medians
from tests.rig import chromium
from tests.rig.site import Site

_TAP_TO_PAINT = """square => new Promise(resolve => {
  const start = performance.now();
  square.click();
  const painted = () => resolve(performance.now() - start);
  if (!document.querySelector(`[data-played="${+square.value + 1}"]`)) throw "It was not drawn.";
  requestAnimationFrame(() => setTimeout(painted));
})"""
_WHOLE_GAME = """async () => {
  const pause = time => new Promise(resolve => setTimeout(resolve, time));
  const start = performance.now();
  for (let square = 0; square < 9; square++) {
    const button = `button[data-square="${square}"]:not([aria-disabled=true])`;
    await pause(300);
    while (!document.querySelector(button)) await pause(1);
    document.querySelector(button).click();
  }
  while (!document.querySelector("[data-share-text]")) await pause(1);
  return performance.now() - start;
}"""
_RESULT, _HUNT = "/nine/2026-01-01/", "/grid/2026-01-01/?hunt"


def measure(folder: Path) -> Iterator[Figure]:
    profile = folder / "profile"
    (folder / "own/pages").mkdir(parents=True)
    (folder / "own/pages/about.md").write_text("# About\n\nThe Tuesday club runs this site.")
    with Site(folder, like=settings.DATA_DIR, SNUGTABLE_SITE_DIR=str(folder / "own")) as site:
        with sync_playwright() as playwright:
            executable = chromium.executable(playwright)
            browser = playwright.chromium.launch(executable_path=executable, args=chromium.FLAGS)
            yield _tap(browser, site)
            yield _whole_game(browser, site)
            yield _weight(browser, site)
            yield _kept(browser, site)
            with playwright.chromium.launch_persistent_context(
                profile, executable_path=executable, args=chromium.FLAGS
            ) as player:
                link = _play_to_the_result(player, site)
        yield from _lighthouse(site, executable, profile, link)


def _board(browser: Browser, site: Site, latency: int) -> Page:
    page = browser.new_page(service_workers="block")
    page.goto(f"{site.url}/nine/", wait_until="networkidle")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", unlimited | {"latency": latency})
    return page


def _whole_game(browser: Browser, site: Site) -> Figure:
    def play(latency: int) -> float:
        with closing(_board(browser, site, latency)) as page:
            return float(page.evaluate(_WHOLE_GAME))

    slow, quick = medians(5, lambda: play(300), lambda: play(0))
    found = f"{slow / quick:.2f} ({slow / 1e3:.2f} s, {quick / 1e3:.2f} s)"
    measure = "A whole game with 300 ms of latency against none"
    return Figure(measure, found, "1.1 or less", slow / quick <= 1.1)


def _tap(browser: Browser, site: Site) -> Figure:
    page, taken = _board(browser, site, 300), []
    for square in range(9):
        taken.append(float(page.locator(f'[data-square="{square}"]').evaluate(_TAP_TO_PAINT)))
        page.wait_for_selector(f'[data-moves="{square + 1}"]')
    found = f"{median(taken):.0f} ms (slowest {max(taken):.0f} ms)"
    return Figure("Tap to painted die, with 300 ms of latency", found, "50 ms", max(taken) <= 50)


def _weight(browser: Browser, site: Site) -> Figure:
    weights = [
        chromium.first_visit(browser.new_page(timezone_id="Europe/Berlin"), site.url + path)
        for path in ("/", "/nine/", "/grid/")
    ]
    total, scripts = (max(each) / 1e3 for each in zip(*weights, strict=True))
    found = f"{total:.1f} kB, {scripts:.1f} kB of it JavaScript"
    return Figure(
        "The heaviest first visit: home, Nine or Grid",
        found,
        "50 kB, 30 kB",
        total <= 50 and scripts <= 30,
    )


def _kept(browser: Browser, site: Site) -> Figure:
    size = chromium.kept_by_worker(browser.new_page(), site) / 1e3
    return Figure("All that the service worker keeps", f"{size:.0f} kB", "150 kB", size <= 150)


def _play_to_the_result(player: BrowserContext, site: Site) -> str:
    """And wins a grid, for the hunt. Gives the path of the link to share."""
    page = player.new_page()
    page.goto(site.url + _RESULT, wait_until="networkidle")
    for square in range(9):
        page.click(f'[data-square="{square}"]')
        page.wait_for_selector(f'[data-moves="{square + 1}"]')
    link = str(page.text_content("[data-share-text]")).split()[-1]
    page.goto(site.url + _HUNT, wait_until="networkidle")
    for tile in (0, 1, 2, 6):
        page.click(f'[data-tile="{tile}"]')
    page.click("[data-submit]")
    page.wait_for_selector('[data-state="finished"]')
    return link.removeprefix(site.url)


def _lighthouse(site: Site, executable: str, profile: Path, link: str) -> Iterator[Figure]:
    """A player's own pages are seen from their `profile`, and every other as a newcomer."""
    if not shutil.which("npx"):
        yield Figure("Lighthouse", "not run: it needs Node.js", "100", met=False)
        return
    flags = ["--headless", *chromium.FLAGS, *["--no-sandbox"] * (os.geteuid() == 0)]

    def scores(path: str) -> list[float]:
        own = [f"--user-data-dir={profile}"] * (path in (_RESULT, _HUNT, "/stats/"))
        command = ["npx", "--yes", "lighthouse@12", site.url + path, "--output=json", "--quiet"]
        command += ["--no-enable-error-reporting", f"--chrome-flags={' '.join(flags + own)}"]
        environment = os.environ | {"CHROME_PATH": executable}
        report = json.loads(subprocess.check_output(command, env=environment, timeout=300))
        if path == _RESULT and "#later" not in json.dumps(report):
            raise RuntimeError("Lighthouse was not shown a result.")
        return [100 * each["score"] for each in report["categories"].values()]

    paths = ["/", "/nine/", "/grid/", _RESULT, "/guides/nine/rules/"]
    paths += [link, _HUNT, "/nine/training/", "/stats/", "/about/"]
    names = {_RESULT: "a result", link: "a friend's link", _HUNT: "the hunt"}
    turns = [{path: scores(path) for path in paths} for _ in range(3)]
    for path in paths:
        middle = [median(each) for each in zip(*(turn[path] for turn in turns), strict=True)]
        name = names.get(path, f"`{path}`")
        found = ", ".join(f"{each:.0f}" for each in middle)
        yield Figure(f"Lighthouse, mobile: {name}", found, "100 in all four", min(middle) == 100)
