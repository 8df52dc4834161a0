"""In Chromium: how soon play can start, how soon a die lands, page weights, and Lighthouse."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from statistics import median

from django.conf import settings
from playwright.sync_api import Browser, BrowserContext, Error, Page, sync_playwright

from benchmarks.figures import Figure, medians
from guides.languages import address_in
from tests.rig import chromium
from tests.rig.client import LANGUAGE
from tests.rig.site import Site

_TAP_TO_PAINT = """square => new Promise(resolve => {
  const start = performance.now();
  square.click();
  const painted = () => resolve(performance.now() - start);
  if (!document.querySelector(`[data-played="${+square.value + 1}"]`)) throw "It was not drawn.";
  requestAnimationFrame(() => setTimeout(painted));
})"""
_NOTE_WHEN_PLAYABLE = """addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => {
  if (!document.documentElement.hidden) window.playableAt = Date.now();
}))"""
"""A page's modules have run by that event. A page that is about to reload is hidden."""
_RESULT, _HUNT = "/nine/2026-01-01/", "/grid/2026-01-01/?hunt"


def measure(folder: Path) -> Iterator[Figure]:
    profile = folder / "profile"
    (folder / "own/pages").mkdir(parents=True)
    (folder / "own/pages/about.md").write_text("# About\n\nThe Tuesday club runs this site.")
    with Site(folder, like=settings.DATA_DIR, SNUGTABLE_SITE_DIR=str(folder / "own")) as site:
        with sync_playwright() as playwright:
            executable = chromium.executable(playwright)
            browser = playwright.chromium.launch(executable_path=executable, args=chromium.FLAGS)
            yield from _start(browser, site)
            yield _tap(browser, site)
            yield from _weights(browser, site)
            yield _kept(browser, site)
            with playwright.chromium.launch_persistent_context(
                profile, executable_path=executable, args=chromium.FLAGS
            ) as player:
                link = _play_to_the_result(player, site)
        yield from _lighthouse(site, executable, profile, link)


def _slow_down(page: Page, latency: int, bits_a_second: int = 0) -> None:
    devtools, speed = page.context.new_cdp_session(page), bits_a_second / 8 or -1
    devtools.send("Network.enable")
    limits = {"latency": latency, "downloadThroughput": speed, "uploadThroughput": speed}
    devtools.send("Network.emulateNetworkConditions", limits | {"offline": False})


def _start(browser: Browser, site: Site) -> Iterator[Figure]:
    """A first visit on a poor signal, in round trips of 300 ms. The site's clock is at noon."""

    def until_playable(url: str, zone: str) -> float:
        with closing(browser.new_page(locale=LANGUAGE, timezone_id=zone)) as page:
            _slow_down(page, 300, 400_000)
            page.add_init_script(_NOTE_WHEN_PLAYABLE)
            started = time.time()
            page.goto(url, wait_until="commit")
            for _ in range(100):
                with suppress(Error):  # The page is reloading, or is not yet playable.
                    return float(page.evaluate("playableAt")) / 1e3 - started
                page.wait_for_timeout(200)
        raise RuntimeError(f"{url} never became playable.")

    cases = [
        ("Snug Nine", "/nine/", "Europe/Berlin", 4.1),
        ("Number Grid", "/grid/", "Europe/Berlin", 4.1),
        ("Snug Nine on another date than UTC's", "/nine/", "Pacific/Auckland", 5.5),
    ]
    for name, path, zone, most in cases:
        (taken,) = medians(5, partial(until_playable, site.url + path, zone))
        found = f"{taken / 0.3:.1f} round trips ({taken:.2f} s)"
        yield Figure(
            f"Until a newcomer can play {name}", found, f"{most} or less", taken <= most * 0.3
        )


def _tap(browser: Browser, site: Site) -> Figure:
    page, taken = browser.new_page(locale=LANGUAGE, service_workers="block"), []
    page.goto(f"{site.url}/nine/", wait_until="networkidle")
    _slow_down(page, 300)
    for square in range(9):
        taken.append(float(page.locator(f'[data-square="{square}"]').evaluate(_TAP_TO_PAINT)))
        page.wait_for_selector(f'[data-moves="{square + 1}"]')
    found = f"{median(taken):.0f} ms (slowest {max(taken):.0f} ms)"
    return Figure("Tap to painted die, with 300 ms of latency", found, "50 ms", max(taken) <= 50)


def _weights(browser: Browser, site: Site) -> Iterator[Figure]:
    def weigh(path: str, encodings: str) -> float:
        page = browser.new_page(locale=LANGUAGE, timezone_id="Europe/Berlin")
        return chromium.first_visit(page, site.url + path, encodings)[0] / 1e3

    for name, encodings, most in [("Brotli", "br, gzip", 35), ("gzip alone", "gzip", 40)]:
        size = max(weigh(path, encodings) for path in ("/", "/nine/", "/grid/"))
        measure = f"The heaviest first visit, with {name}"
        yield Figure(measure, f"{size:.1f} kB", f"{most} kB", size <= most)


def _kept(browser: Browser, site: Site) -> Figure:
    size = chromium.kept_by_worker(browser.new_page(locale=LANGUAGE), site) / 1e3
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
    flags = [
        "--headless",
        f"--accept-lang={LANGUAGE}",
        *chromium.FLAGS,
        *["--no-sandbox"] * (os.geteuid() == 0),
    ]

    def scores(path: str) -> list[float]:
        own = [f"--user-data-dir={profile}"] * (path in (_RESULT, _HUNT, "/stats/"))
        command = ["npx", "--yes", "lighthouse@12", site.url + path, "--output=json", "--quiet"]
        command += ["--no-enable-error-reporting", f"--chrome-flags={' '.join(flags + own)}"]
        environment = os.environ | {"CHROME_PATH": executable}
        report = json.loads(subprocess.check_output(command, env=environment, timeout=300))
        # On a result, the deepest element is under the coach's folded "Why?".
        if path == _RESULT and "DETAILS" not in json.dumps(report["audits"]["dom-size"]):
            raise RuntimeError("Lighthouse was not shown a result.")
        return [100 * each["score"] for each in report["categories"].values()]

    paths = ["/", "/nine/", "/grid/", _RESULT, address_in(LANGUAGE, "/guides/nine/rules/")]
    paths += [link, _HUNT, "/nine/training/", "/stats/", "/about/"]
    names = {_RESULT: "a result", link: "a friend's link", _HUNT: "the hunt"}
    turns = [{path: scores(path) for path in paths} for _ in range(3)]
    for path in paths:
        middle = [median(each) for each in zip(*(turn[path] for turn in turns), strict=True)]
        name = names.get(path, f"`{path}`")
        found = ", ".join(f"{each:.0f}" for each in middle)
        yield Figure(f"Lighthouse, mobile: {name}", found, "100 in all four", min(middle) == 100)
