"""Finds a Chromium. Run as a script, it installs one where there is none, or says what to do."""

import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import Request as UrlRequest
from urllib.request import urlopen

from playwright.sync_api import Page, Playwright, Request, sync_playwright

from tests.rig.client import LANGUAGE
from tests.rig.site import Site

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def executable(playwright: Playwright) -> str:
    """Prefers the headless shell, which takes half the processor time of a whole browser."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)


def _weigh(url: str, encodings: str) -> int:
    """Fetches the URL here, because Chromium cannot be told to do without Brotli."""
    headers = {"Accept-Encoding": encodings, "Accept-Language": LANGUAGE}
    with urlopen(UrlRequest(url, headers=headers)) as reply:
        return len(reply.read()) + len(str(reply.headers))


def first_visit(page: Page, url: str, encodings: str = "br, gzip") -> tuple[int, int]:
    """The bytes of all that a page asks for, headers included: in all, and as scripts."""
    requests: list[Request] = []
    page.on("request", lambda request: requests.append(request))
    page.goto(url, wait_until="networkidle")
    weights = [(each.resource_type, _weigh(each.url, encodings)) for each in requests]
    scripts = [weight for kind, weight in weights if kind == "script"]
    return sum(weight for _, weight in weights), sum(scripts)


def kept_by_worker(page: Page, site: Site) -> int:
    """The bytes that it takes to fetch all that the worker keeps after a visit, with headers."""
    page.goto(site.url)
    kept = page.evaluate("""async () => {
      await navigator.serviceWorker.ready;
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.map(each => each.url);
    }""")
    return sum(_weigh(url, "br, gzip") for url in [*kept, f"{site.url}/service-worker.js"])


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = Path(executable(playwright)).exists()
    install = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not found and subprocess.run(install).returncode:
        sys.exit(
            "The browser tests need Chromium. On Debian: apt-get install chromium-headless-shell"
        )
