"""The forms that Snug Nine's own pages read from a query string."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

from django import forms

from games import days
from games.engines import draws
from games.engines.errors import MalformedError
from games.engines.nine import notation
from games.engines.nine.rules import Position
from games.engines.typed_text import with_ascii_digits
from games.i18n import gettext
from games.nine.game import NINE
from games.typed_dates import parse_typed_day
from games.web.forms import as_validation_error, local_address

_LINK = re.compile(r"/([\w-]+)/(?:practice/(?:[a-z]+/)??([\w-]{8,9})|(\d{4}-\d\d-\d\d))\b", re.I)
_TITLE = re.compile(rf"{NINE.name} (?:#([0-9]{{1,6}})|\S+ ([0-9A-Z]{{8}})\b)")
_NUMBER = re.compile(r"(?:[a-z ]*#\s*|(?=[0-9]{1,3}$))([0-9]{1,6})", re.I)


class PositionForm(forms.Form):
    """A whole or partial game, and the index of the move to open."""

    dice = forms.CharField(required=False)
    squares = forms.CharField(required=False)
    index = forms.Field(required=False)
    position = Position(())

    def clean_index(self) -> int | None:
        return {str(index): index for index in range(9)}.get(self.cleaned_data["index"])

    def clean(self) -> None:
        if not self.errors:
            with as_validation_error():
                self.position = self.parse(self.cleaned_data["dice"], self.cleaned_data["squares"])

    def parse(self, dice: str, squares: str) -> Position:
        return notation.parse_position(dice, squares, self.first_square)

    @property
    def first_square(self) -> int:
        """The top left square's number: 0 in URLs, and 1 in the typed form, to match the keys."""
        return 1 if self.data.get(self.add_prefix("first")) == "1" else 0


class GameForm(PositionForm):
    """A finished game, and the URL of its result."""

    back = forms.Field(required=False)

    def parse(self, dice: str, squares: str) -> Position:
        return notation.parse_game(dice, squares)

    def clean_back(self) -> str:
        return local_address(self.cleaned_data["back"] or "")


@dataclass(frozen=True, slots=True)
class Source:
    """Where nine dice come from."""

    title: str
    seed: draws.Seed
    text: str = ""
    day: date | None = None


class SourceForm(forms.Form):
    date = forms.CharField(required=False)
    code = forms.CharField(required=False)
    seed = forms.CharField(required=False)
    source: Source | None = None

    def clean(self) -> None:
        given: dict[str, Any] = {name: text for name, text in self.cleaned_data.items() if text}
        if len(given) > 1:
            raise forms.ValidationError(
                gettext("Give a date, a practice code or a seed: just one of them.")
            )
        for name, text in given.items():
            with as_validation_error():
                self.source = _source(name, with_ascii_digits(text))


def _source(field: str, text: str) -> Source:
    """Reads one of the checker's fields.

    A share text, a link or a puzzle's number is understood in any of them.
    """
    if title := _TITLE.search(text):
        return _of_number(title[1]) if title[1] else _of_code(title[2])
    if link := _LINK.search(text):
        return _of_link(link)
    if number := _NUMBER.fullmatch(text):
        return _of_number(number[1])
    return {"date": _of_date, "code": _of_code, "seed": _of_seed}[field](text)


def _of_number(number: str) -> Source:
    return _of_date(str(days.FIRST_DAY + (int(number) - 1) * days.DAY))


def _of_link(link: re.Match[str]) -> Source:
    slug, code, day = link.groups()
    if slug.lower() != NINE.slug:
        raise MalformedError(
            gettext("That link is not to a round of Snug Nine, so it has no dice.")
        )
    return _of_code(code) if code else _of_date(day)


def _of_date(typed: str) -> Source:
    day = parse_typed_day(typed)
    text = draws.daily_text(NINE.slug, day)
    return Source(f"{NINE.name} #{days.number_of(day)}, {day}", draws.seed_of(text), text, day)


def _of_code(typed: str) -> Source:
    code = draws.parse_practice_code(typed)
    text = draws.practice_text(NINE.slug, code)
    return Source(NINE.practice(code).title, draws.seed_of(text), text)


def _of_seed(typed: str) -> Source:
    digits = re.sub(r"[\s:-]", "", typed.lower()).removeprefix("0x")
    if stray := re.search(r"[^0-9a-f]", digits):
        raise MalformedError(
            gettext("A seed is hexadecimal, so it cannot have {text} in it.").format(
                text=repr(stray[0])
            )
        )
    if len(digits) != 64:
        raise MalformedError(
            gettext("A seed has 64 hex digits, and this one has {count}.").format(count=len(digits))
        )
    return Source(gettext("Your seed"), draws.Seed(bytes.fromhex(digits)))
