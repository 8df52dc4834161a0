"""Finds a Chromium. Run as a script, it installs one where there is none, or says what to do."""

import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from urllib.request import Request as UrlRequest
from urllib.request import urlopen

from playwright.sync_api import Page, Playwright, Request, sync_playwright

from tests.rig.site import Site

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def executable(playwright: Playwright) -> str:
    """Prefers the headless shell, which takes half the processor time of a whole browser."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)


def first_visit(page: Page, url: str) -> tuple[int, int]:
    """Opens a page, and gives the bytes that came, headers included: in all, and as scripts."""
    finished: list[Request] = []
    page.on("requestfinished", lambda request: finished.append(request))
    page.goto(url, wait_until="networkidle")
    weights: Counter[str] = Counter()
    for request in finished:
        sizes = request.sizes()
        headers = sizes["responseHeadersSize"]
        came = headers + sizes["responseBodySize"]  # Zero for a reply from the cache.
        # A download that a reload overtakes never finishes, but is in the cache afterwards.
        if not came and not weights[request.url] and (response := request.response()):
            came = headers + int(response.headers["content-length"])
        weights[request.url] += came
    scripts = {request.url for request in finished if request.resource_type == "script"}
    return weights.total(), sum(weights[url] for url in scripts)


def kept_by_worker(page: Page, site: Site) -> int:
    """The bytes that it takes to fetch all that the worker keeps after a visit, with headers."""
    page.goto(site.url)
    kept = page.evaluate("""async () => {
      await navigator.serviceWorker.ready;
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.map(each => each.url);
    }""")
    total = 0
    for url in [*kept, f"{site.url}/service-worker.js"]:
        with urlopen(UrlRequest(url, headers={"Accept-Encoding": "br, gzip"})) as reply:
            total += len(reply.read()) + len(str(reply.headers))
    return total


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = Path(executable(playwright)).exists()
    install = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not found and subprocess.run(install).returncode:
        sys.exit(
            "The browser tests need Chromium. On Debian: apt-get install chromium-headless-shell"
        )
