"""A browser of any engine that knows how to play."""

import time
from contextlib import suppress

from selenium.common.exceptions import WebDriverException

from tests.rig.geometry import FAULTS
from tests.rig.tab import FORGET_LAST_TAP


class Phone:
    def __init__(self, driver, resize, site):
        self.driver, self._resize, self.site = driver, resize, site

    def run(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def until(self, expression, *arguments):
        """Waits for it to be true, through any reloads."""
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            try:
                if found := self.run(expression, *arguments):
                    return found
            except WebDriverException:
                pass
            time.sleep(0.05)
        raise AssertionError(f"{expression} {arguments} on {self.run('document.body.innerText')}")

    def resize(self, width, height):
        self._resize(width, height)
        self.until("innerWidth === arguments[0]", width)

    def go(self, path):
        with suppress(WebDriverException):  # The page may be reloading.
            self.run(f"({FORGET_LAST_TAP})()")
        self.driver.get(self.site.url + path)
        return self.sees("h1")

    def sees(self, selector, text=""):
        self.until(
            "document.readyState === 'complete' && !document.documentElement.hidden && "
            "document.querySelector(arguments[0])?.textContent.includes(arguments[1])",
            selector,
            text,
        )
        return self

    def tap(self, selector):
        self.sees(f"{selector}:not([aria-disabled=true])")
        element = self.driver.find_element("css selector", selector)
        self.run("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()
        return self

    def place(self, *squares):
        for square in squares:
            self.tap(f'[data-square="{square}"]').sees(f'[data-square="{square}"][data-die]')
        return self

    def trace(self, chain):
        for tile in chain:
            self.tap(f'[data-tile="{tile}"]')
        return self

    def submit(self, chain):
        return self.trace(chain).tap("[data-submit]")

    def has_moves(self, count):
        return self.sees(f'[data-moves="{count}"]')

    def faults(self):
        """Whatever is drawn where it should not be."""
        self.until("document.getAnimations().every(each => each.playState !== 'running')")
        return [f"{self.driver.current_url}: {each}" for each in self.run(f"({FAULTS})()")]
