"""Error pages. None of them touches the session or the database, which may be what is wrong."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote, urlsplit

from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.db import Error as DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.template.defaultfilters import filesizeformat
from django.template.loader import render_to_string
from django.urls import Resolver404, resolve

from games.engines.errors import RulesError
from games.i18n import gettext, gettext_noop
from games.record.rate_limits import Stored, TooManyError
from games.record.session import set_visitor_cookie
from games.web.forms import is_htmx, local_address

logger = logging.getLogger(__name__)

NO_COOKIES = gettext_noop(
    "This site needs a cookie to keep your moves, and this browser is refusing it. "
    "Allow cookies for this site, then try again."
)
_TOO_MANY = {
    Stored.PLAYERS: gettext_noop("Too many new players have come from your network."),
    Stored.SESSIONS: gettext_noop("Too many new devices have come from your network."),
    Stored.CODES: gettext_noop(
        "Too many replaced, merged or erased records have come from your network."
    ),
    Stored.ROUNDS: gettext_noop("Too many rounds have come from your network."),
    Stored.RESTORED_ROUNDS: gettext_noop(
        "Too many restored or imported rounds have come from your network."
    ),
}
UNSENT = "unsent"
"""A query parameter for a round's URL: the last move failed the CSRF check."""


class NoSuchPageError(Http404):
    """A 404 whose message is written for the player. `offer` is a button's label and URL."""

    def __init__(self, text: str, offer: tuple[str, str] | None = None) -> None:
        super().__init__(text)
        self.offer = offer


@contextmanager
def as_404() -> Iterator[None]:
    """Turns a `RulesError` into a 404 page that gives the error's message."""
    try:
        yield
    except RulesError as error:
        raise NoSuchPageError(str(error)) from error


def error_page(
    status: int, title: str, text: str, *, retry: str = "", offer: tuple[str, str] | None = None
) -> HttpResponse:
    offer = (gettext("Try again"), retry) if retry else offer
    context = {"status": status, "title": title, "text": text, "offer": offer}
    response = HttpResponse(render_to_string("problem.html", context), status=status)
    response["Cache-Control"] = "no-store"
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django raises this if a session cannot be saved.
    if isinstance(exception, SessionInterrupted):
        return unavailable(request, "a session could not be saved")
    return error_page(
        400,
        gettext("We could not read that"),
        gettext("Nothing has changed. Go back and try again."),
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, TooManyError):
        logger.warning("Refused with 429: %s", exception)
        text = gettext(_TOO_MANY[exception.what]) + " " + gettext("Please try again later.")
        response = error_page(429, gettext("Please wait a while"), text)
        response["Retry-After"] = exception.wait
        return response
    return error_page(
        403, gettext("You cannot open this page"), gettext("You do not have permission to do that.")
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    known = exception if isinstance(exception, NoSuchPageError) else None
    if request.method == "GET" and (address := corrected_url(request, any_case=not known)):
        return HttpResponseRedirect(address)
    text = str(known) if known else gettext("There is no page at this address.")
    return error_page(404, gettext("Page not found"), text, offer=known.offer if known else None)


def server_error(request: HttpRequest) -> HttpResponse:
    """The 500 page, or the 503 page after a database error. Django logs the traceback."""
    if isinstance(sys.exception(), DatabaseError):
        return unavailable(request)
    text = gettext("That was our fault. The moves that you have made are safe.")
    return error_page(500, gettext("Something went wrong"), text, retry=_own_address(request))


def unavailable(request: HttpRequest, cause: str = "") -> HttpResponse:
    """The 503 page. It logs `cause` if there is one, and otherwise Django logs the exception."""
    text = gettext(
        "We cannot load your games just now. Your record is safe: try again in a moment."
    )
    response = error_page(503, gettext("Back in a moment"), text, retry=_own_address(request))
    response["Retry-After"] = "5"
    if cause:
        logger.error("Refused with 503: %s", cause)
        mark_logged(response)
    return response


def too_large(limit: int) -> HttpResponse:
    logger.warning("Refused with 413: a body of more than %d bytes", limit)
    text = gettext("The limit is {limit}. Nothing has changed.").format(limit=filesizeformat(limit))
    response = error_page(413, gettext("That is too large"), text)
    # Or a proxy sends the headers first, and loses the page when the client then stops uploading.
    # Caddy drops the length of a page that it has to unzip, so this one is not compressed.
    response["Content-Length"], response["Content-Encoding"] = len(response.content), "identity"
    return response


def _own_address(request: HttpRequest) -> str:
    return "/" + request.get_full_path().lstrip("/")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Explains a failed CSRF check, and sets new cookies so that the next try can succeed."""
    get_token(request)
    response = _forgery_refusal(request, reason)
    if settings.SESSION_COOKIE_NAME not in request.COOKIES:
        set_visitor_cookie(request, response, None)
    return response


def _forgery_refusal(request: HttpRequest, reason: str) -> HttpResponse:
    if reason.startswith("Origin"):
        home = request.build_absolute_uri("/")
        text = gettext(
            "This site is set up to be at {address}, and this page is not. Open it there."
        ).format(address=home)
        return error_page(403, gettext("This is the wrong address"), text, retry=home)
    if reason.startswith("Referer"):
        text = gettext(
            "This browser hides which page a form came from, so nothing has changed. "
            "Allow referrers for this site."
        )
        return error_page(403, gettext("That did not work"), text)

    view = request.resolver_match and request.resolver_match.url_name
    if view in ("day", "practice-round", "match-round") and not is_htmx(request):
        # The round's page can tell from the new cookie whether cookies are blocked.
        return HttpResponseRedirect(f"{request.path}?{UNSENT}", status=303)
    if settings.CSRF_COOKIE_NAME in request.COOKIES:
        text = gettext("The page was out of date, and nothing has changed.")
    else:
        text = gettext(
            "No cookies came with that, so nothing has changed. If they were cleared "
            "after the page was opened, just try again. If this keeps happening, allow "
            "cookies for this site."
        )
    return error_page(403, gettext("That did not work"), text, retry=_referring_page(request))


def _referring_page(request: HttpRequest) -> str:
    try:
        return local_address(urlsplit(request.headers.get("Referer", "")).path)
    except ValueError:
        return ""


def unsent_notice(request: HttpRequest) -> str:
    if UNSENT not in request.GET:
        return ""
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        return gettext(NO_COOKIES)
    return gettext("That move was not saved. Please make it again.")


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    logger.warning("Refused with 429: too many failed logins from one address")
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    return error_page(
        429,
        gettext("Too many failed logins"),
        gettext("Wait {minutes} minutes, then try again.").format(minutes=minutes),
    )


def strip_trailing_punctuation(text: str) -> str:
    """Removes the punctuation, in any script, that a URL picks up at the end of a sentence."""
    return text.rstrip("".join({each for each in text if not each.isalnum()}))


def corrected_url(request: HttpRequest, *, any_case: bool) -> str:
    """A corrected form of the request's URL if that leads to a view, or else an empty string."""
    query = request.GET.urlencode()
    path = strip_trailing_punctuation(request.path)
    path = re.sub("/+", "/", f"{path.lower() if any_case else path}/")
    tidied = request.GET.copy()
    for name, value in request.GET.items():
        tidied[name] = strip_trailing_punctuation(str(value))
    if (path, tidied.urlencode()) == (request.path, query):
        return ""
    try:
        resolve(path)
    except Resolver404:
        return ""
    return f"{quote(path)}?{tidied.urlencode()}" if tidied else quote(path)


def mark_logged(response: HttpResponse) -> None:
    """Stops Django from logging this response a second time, without its cause."""
    vars(response)["_has_been_logged"] = True
