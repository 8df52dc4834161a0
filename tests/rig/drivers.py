"""Chromium, Firefox and WebKit as Debian ships them, each behind its own WebDriver."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from shutil import which

from selenium import webdriver

from tests.rig.chromium import FLAGS

os.environ["SE_OFFLINE"] = "true"  # Or Selenium would download browsers, and report that it had.

PROGRAMS = {
    "chromium": ["chromium", "chromedriver"],
    "firefox": ["firefox-esr", "geckodriver"],
    "webkit": ["WebKitWebDriver", "Xvfb"],
}
# MiniBrowser's toolbar would keep its window 447 px wide.
SMALL_TOOLBAR = (
    "* { min-width: 0; padding: 0; margin: 0; border-width: 0; font-size: 1px; }"
    "toolbar button, toolbar toolitem { margin: 0 -8px; }"
)


def missing(engine):
    return [program for program in PROGRAMS[engine] if not which(program)]


@contextmanager
def chromium(folder):
    options = webdriver.ChromeOptions()
    options.binary_location = which("chromium")
    for flag in ["--headless", *FLAGS, *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(which("chromedriver"))) as driver:

        def resize(width, height):
            metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
            driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

        yield driver, resize


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = which("firefox-esr"), True
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(which("geckodriver"))) as driver:

        def resize(width, height):
            viewport = {"width": width, "height": height}
            driver.browsing_context.set_viewport(driver.current_window_handle, viewport)

        yield driver, resize


@contextmanager
def webkit(folder):
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(SMALL_TOOLBAR)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _screen() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "NO_AT_BRIDGE": "1",
            **{f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")},
        }
        service = webdriver.WebKitGTKService(which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:

            def resize(width, height):
                driver.set_window_size(width, height)
                toolbar = height - driver.execute_script("return innerHeight")
                driver.set_window_size(width, height + toolbar)

            yield driver, resize


@contextmanager
def _screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


LAUNCHERS = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
