"""Saves a device's preferences, from Settings or from a switch on any other page."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.web.forms import PreferencesForm, first_error
from games.web.htmx import is_htmx


@require_POST
def save_preferences(request: HttpRequest) -> HttpResponse:
    """Set those preferences that the form names, and go back to where it was."""
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        messages.error(request, first_error(form))
        return redirect("settings")

    if is_htmx(request):
        response = HttpResponse(status=204)
    elif back := form.cleaned_data["next"]:
        response = HttpResponseRedirect(back)
    else:
        messages.success(request, "Your preferences are saved on this device.")
        response = redirect("settings")
    # One that is turned off keeps its cookie, so that a missing cookie always means a lost one.
    for name, value in form.cookies().items():
        age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
        response.set_cookie(name, value, max_age=age, secure=secure, samesite="Lax")
    return response
