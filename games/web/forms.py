"""Forms and form helpers for the shared pages. Every error message is written for the player."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote

from django import forms
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext_lazy
from django_htmx.middleware import HtmxDetails

from games import days
from games.catalog import GAMES
from games.engines import nicknames
from games.engines.errors import RulesError
from games.i18n import gettext
from games.record import codes


@contextmanager
def as_validation_error() -> Iterator[None]:
    """Turns a `RulesError` into a form's `ValidationError`."""
    try:
        yield
    except RulesError as error:
        raise forms.ValidationError(str(error)) from error


def first_error(form: forms.Form) -> str:
    return next((str(errors[0]) for errors in form.errors.values()), "")


class PreferencesForm(forms.Form):
    next = forms.Field(required=False)
    zone = forms.CharField(required=False)
    nickname = forms.CharField(required=False)
    language = forms.CharField(required=False)

    def clean_next(self) -> str:
        return local_address(self.cleaned_data["next"] or "")

    def clean_language(self) -> str:
        code: str = self.cleaned_data["language"]
        if code and code not in dict(settings.LANGUAGES):
            raise forms.ValidationError(gettext("This site does not have that language."))
        return code

    def clean_zone(self) -> str:
        name: str = self.cleaned_data["zone"]
        if name and name not in days.zone_names():
            raise forms.ValidationError(
                gettext("{text} is not a time zone. Nothing has changed.").format(
                    text=repr(name[:40])
                )
            )
        return name

    def clean_nickname(self) -> str:
        typed: str = self.cleaned_data["nickname"]
        name = nicknames.clean(typed)
        if typed and not name:
            raise forms.ValidationError(
                gettext(
                    "A nickname can have up to 16 letters, numbers and spaces, so {text} was "
                    "not saved."
                ).format(text=repr(typed[:40]))
            )
        return name

    def cookies(self) -> dict[str, str]:
        """The cookies to set: one for each preference that was posted."""
        switches = [name for game in GAMES.values() for name in game.switches if name in self.data]
        values = {name: "1" if self.data[name] == "1" else "0" for name in switches}
        if "zone" in self.data:
            values["chosen_zone"] = self.cleaned_data["zone"]
        if "nickname" in self.data:
            values["nickname"] = quote(self.cleaned_data["nickname"])
        if language := self.cleaned_data["language"]:
            values["language"] = language
        if "invited" in self.data:
            values["invited"] = "declined"
        return values


class CodeForm(forms.Form):
    code = forms.CharField(required=False)

    def clean_code(self) -> str:
        """Reads a recovery code, alone or at the end of a pasted link."""
        with as_validation_error():
            return codes.parse(self.cleaned_data["code"].rpartition("#code=")[2])


class HistoryForm(forms.Form):
    history = forms.FileField(
        allow_empty_file=True,
        error_messages={"required": gettext_lazy("Choose a history file first.")},
    )

    def clean_history(self) -> bytes:
        with self.cleaned_data["history"] as upload:  # Closing it frees a copy of the file.
            return bytes(upload.read())


def local_address(text: str) -> str:
    """The text if it is a plain path on this site, or else an empty string."""
    return (
        text
        if re.fullmatch(r"/[\w/-]{0,80}(\?[\w=&-]{0,80})?", text, re.ASCII) and "//" not in text
        else ""
    )


def is_htmx(request: HttpRequest) -> bool:
    details: HtmxDetails = vars(request)["htmx"]
    return bool(details)
