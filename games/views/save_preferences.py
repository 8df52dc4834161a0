"""Saves a device's preferences, from Settings or from a switch on any other page."""

from urllib.parse import quote

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils import translation
from django.views.decorators.http import require_POST

from games.i18n import gettext
from games.web import preferences
from games.web.forms import PreferencesForm, first_error
from games.web.htmx import is_htmx


@require_POST
def save_preferences(request: HttpRequest) -> HttpResponse:
    """Set those preferences that the form names, and go back to where it was."""
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        if is_htmx(request):
            return HttpResponse(first_error(form), "text/plain; charset=utf-8", status=400)
        messages.error(request, first_error(form))
        return redirect(form.cleaned_data["next"] or "settings")

    if is_htmx(request):
        response = HttpResponse(status=204)
    elif back := form.cleaned_data["next"]:
        if form.cleaned_data["nickname"]:
            messages.success(request, gettext("Your nickname is saved. Share again to send it."))
        response = HttpResponseRedirect(back)
    else:
        with translation.override(form.cleaned_data["language"] or translation.get_language()):
            messages.success(request, gettext("Your preferences are saved on this device."))
        response = redirect("settings")
    cookies, before = form.cookies(), quote(preferences.nickname(request))
    if before and cookies.get("nickname", before) != before:
        cookies["old_nickname"] = before
    # One that is turned off keeps its cookie, so that a missing cookie always means a lost one.
    preferences.set_cookies(response, cookies)
    return response
