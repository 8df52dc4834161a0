"""Saves the language that a player picks in the footer."""

from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from games.i18n import gettext
from games.web import preferences
from games.web.errors import error_page
from games.web.forms import PreferencesForm, first_error
from guides import languages


@csrf_exempt  # Guides have the footer too, and set no cookie. A forgery could only change this.
@require_POST
def pick_language(request: HttpRequest) -> HttpResponse:
    """Sets the cookie, and goes back to the same page in that language."""
    form = PreferencesForm({"language": request.POST.get("language")})
    if not form.is_valid():
        return error_page(400, gettext("That did not work"), first_error(form))
    language = form.cleaned_data["language"] or languages.fallback()
    response = HttpResponseRedirect(languages.address_in(language, _came_from(request)), status=303)
    preferences.set_cookies(response, form.cookies())
    return response


def _came_from(request: HttpRequest) -> str:
    referrer = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(referrer, {request.get_host()}):
        return "/"
    url = urlsplit(referrer)
    return f"/{url.path.lstrip('/')}?{url.query}".removesuffix("?")
