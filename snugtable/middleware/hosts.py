"""Settles where a request came from, and which host it is for.

The X-Forwarded headers are believed only from configured proxies. The site has one host name,
because cookies belong to a name, so two would split a record.
"""

import logging
import re
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseServerError
from django.http.request import split_domain_port
from django.shortcuts import redirect
from django.utils.cache import add_never_cache_headers

from games.views.record import address_with_ticket
from games.web.errors import mark_logged
from snugtable.middleware import Handler
from snugtable.sessions import SessionStore

logger = logging.getLogger(__name__)
_NOT_TRUSTED = (
    "This site does not trust the proxy in front of it. To mend that, set "
    "SNUGTABLE_BEHIND_PROXY=1, or list the proxy's address in SNUGTABLE_TRUSTED_PROXIES."
)
_NO_SCHEME = "The proxy in front of this site must send the header X-Forwarded-Proto."
_NO_HOST = "The proxy in front of this site must pass on the visitor's header Host."


def locate(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        return _read_proxy_headers(request) or _refuse_other_host(request) or get_response(request)

    return middleware


def _refuse_other_host(request: HttpRequest) -> HttpResponse | None:
    if request.path == "/healthz":  # A load balancer may ask under any name.
        request.META["HTTP_HOST"] = settings.ALLOWED_HOSTS[0]
    name, _ = split_domain_port(request.META.get("HTTP_HOST", request.META["SERVER_NAME"]))
    if not (site := settings.SITE_URL):
        if name in settings.ALLOWED_HOSTS or _parse(name):
            return None
        return _refusal(
            "This site answers to localhost and to IP addresses until SNUGTABLE_URL is set."
        )
    if name in settings.ALLOWED_HOSTS:
        # From here on, every absolute link follows from the public address.
        request.META["HTTP_HOST"] = site.netloc
        return None
    if request.method in ("GET", "HEAD"):
        return _to_public_address(request, site.geturl())
    return _refusal(f"This site is at {site.geturl()}.")


def _to_public_address(request: HttpRequest, site: str) -> HttpResponse:
    """Redirects. A player's cookie stays behind, so their record follows by a ticket."""
    session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    digest, path = session.get("player"), request.get_full_path()
    target = address_with_ticket(digest, path) if digest else path
    response = redirect(site + target, permanent=not digest)
    add_never_cache_headers(response)
    return response


def _refusal(text: str) -> HttpResponse:
    # Plain text: the stylesheet would be refused under this name too.
    return HttpResponseBadRequest(text, content_type="text/plain")


def _read_proxy_headers(request: HttpRequest) -> HttpResponse | None:
    """Sets the visitor's address and scheme. Returns an error if the proxy is set up wrongly."""
    meta = request.META
    peer = meta.get("REMOTE_ADDR", "")
    schemes = re.findall(r"\w+", meta.get("HTTP_X_FORWARDED_PROTO", "").lower())
    if is_trusted := settings.BEHIND_PROXY or _is_listed(_parse(peer)):
        meta["REMOTE_ADDR"] = _visitor(peer, _hops(request))
        if "https" in schemes:
            meta["wsgi.url_scheme"] = "https"

    redirects = settings.SECURE_SSL_REDIRECT and request.path != "/healthz"
    if redirects and (advice := _cause_of_loop(request, schemes, is_trusted=is_trusted)):
        return _misconfigured(advice, peer)
    return None


def _cause_of_loop(request: HttpRequest, schemes: list[str], *, is_trusted: bool) -> str:
    """Why a redirect to the public https address would never end, if it would not."""
    name, port = split_domain_port(request.META.get("HTTP_HOST", ""))
    is_other_name = name not in settings.ALLOWED_HOSTS
    if is_other_name and "." in name and not _parse(name):
        return ""  # It may be the site's old name.
    if not request.is_secure() and set(schemes) != {"http"}:
        return _NO_SCHEME if is_trusted else _NOT_TRUSTED
    return _NO_HOST if is_other_name and port == request.META["SERVER_PORT"] else ""


def _hops(request: HttpRequest) -> str:
    # Whoever lists proxies has more in front than the platform's own, and needs the whole chain.
    header = "" if settings.TRUSTED_PROXIES else settings.PLATFORM_HEADER
    return str(request.META.get(header) or request.META.get("HTTP_X_FORWARDED_FOR", ""))


def _misconfigured(advice: str, peer: str) -> HttpResponse:
    logger.error("%s The request came from %s.", advice, peer)
    response = HttpResponseServerError(advice, content_type="text/plain")
    mark_logged(response)
    return response


@lru_cache(maxsize=256)
def _parse(text: str) -> IPv4Address | IPv6Address | None:
    """Parses an IP address, ignoring any port, brackets or zone. IPv4-mapped IPv6 reads as IPv4."""
    bare = re.sub(r"^(?:\[(.*)\]|([\d.]+))(?::\d+)?$", r"\1\2", text.strip())
    try:
        address = ip_address(bare.partition("%")[0])
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _is_listed(address: IPv4Address | IPv6Address | None) -> bool:
    forms = [address] if address else []
    if isinstance(address, IPv4Address):
        forms.append(IPv6Address(f"::ffff:{address}"))  # The setting may have either form.
    return any(form in network for form in forms for network in settings.TRUSTED_PROXIES)


def _visitor(peer: str, forwarded_for: str) -> str:
    """The visitor's IP address: the nearest hop that is not a listed proxy.

    Earlier hops may be forged.
    """
    for hop in map(_parse, reversed(forwarded_for.split(","))):
        peer = str(hop or peer)
        if not _is_listed(hop):
            break
    return peer
