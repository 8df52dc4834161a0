"""Reads and writes a move as forms send it: `4`, or `0-1-5-6`."""

import re

from django import forms
from django.utils.translation import gettext_lazy

from games.engines.errors import MalformedError
from games.i18n import gettext
from games.values import Move
from games.web.forms import as_validation_error


def read_cells(text: str) -> Move:
    if not re.fullmatch(r"([0-9]{1,2}(-[0-9]{1,2}){0,15})?", text):
        raise MalformedError(gettext("That is not a move. Please choose on the board."))
    return tuple(map(int, text.split("-"))) if text else ()


def format_cells(cells: Move) -> str:
    return "-".join(map(str, cells))


class MoveForm(forms.Form):
    number = forms.IntegerField(
        min_value=0,
        max_value=99,
        error_messages=dict.fromkeys(
            ("required", "invalid", "min_value", "max_value"),
            gettext_lazy("That move did not say which move it is. Please make it again."),
        ),
    )
    move = forms.CharField(required=False)

    def clean_move(self) -> Move:
        with as_validation_error():
            return read_cells(self.cleaned_data["move"])
