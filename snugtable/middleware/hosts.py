"""Serves the site under one host name. Cookies belong to a name, so two would split a record."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.http.request import split_domain_port
from django.shortcuts import redirect
from django.utils.cache import add_never_cache_headers

from games.views.link import address_with_ticket
from snugtable.middleware import Handler
from snugtable.sessions import SessionStore


def one_host(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz":  # A load balancer may ask under any name.
            request.META["HTTP_HOST"] = settings.ALLOWED_HOSTS[0]
        name, _ = split_domain_port(request.META.get("HTTP_HOST", request.META["SERVER_NAME"]))
        if not (site := settings.SITE_URL):
            if _is_local(name):
                return get_response(request)
            return _refusal(
                "This site answers to localhost and to IP addresses until SNUGTABLE_URL is set."
            )

        if name in settings.ALLOWED_HOSTS:
            # From here on, every absolute link follows from the public address.
            request.META["HTTP_HOST"] = site.netloc
            return get_response(request)
        if request.method in ("GET", "HEAD"):
            return _to_public_address(request, site.geturl())
        return _refusal(f"This site is at {site.geturl()}.")

    return middleware


def _to_public_address(request: HttpRequest, site: str) -> HttpResponse:
    """Redirects. A player's cookie stays behind, so their record follows by a ticket."""
    session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    digest, path = session.get("player"), request.get_full_path()
    target = address_with_ticket(digest, path) if digest else path
    response = redirect(site + target, permanent=not digest)
    add_never_cache_headers(response)
    return response


def _is_local(name: str) -> bool:
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return name in settings.ALLOWED_HOSTS
    return True


def _refusal(text: str) -> HttpResponse:
    # Plain text: the stylesheet would be refused under this name too.
    return HttpResponseBadRequest(text, content_type="text/plain")
