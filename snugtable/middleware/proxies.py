"""Believes X-Forwarded-For and X-Forwarded-Proto from configured proxies, and from nobody else."""

import logging
import re
from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseServerError

from games.web.logs import mark_logged
from snugtable.middleware import Handler

logger = logging.getLogger(__name__)

_NOT_TRUSTED = (
    "This site does not trust the proxy in front of it. To mend that, set "
    "SNUGTABLE_BEHIND_PROXY=1, or list the proxy's address in SNUGTABLE_TRUSTED_PROXIES."
)
_NO_SCHEME = "The proxy in front of this site must send the header X-Forwarded-Proto."


def trust_proxies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        if "HTTP_X_FORWARDED_FOR" not in meta and "HTTP_X_FORWARDED_PROTO" not in meta:
            return get_response(request)
        peer = meta.get("REMOTE_ADDR", "")
        schemes = re.findall(r"\w+", meta.get("HTTP_X_FORWARDED_PROTO", "").lower())
        if is_trusted := settings.BEHIND_PROXY or _is_listed(_parse(peer)):
            meta["REMOTE_ADDR"] = _visitor(peer, meta.get("HTTP_X_FORWARDED_FOR", ""))
            if "https" in schemes:
                meta["wsgi.url_scheme"] = "https"

        # Unless the visitor is known to be on plain http, a redirect to https would never end.
        redirects = settings.SECURE_SSL_REDIRECT and not request.is_secure()
        if redirects and set(schemes) != {"http"} and request.path != "/healthz":
            return _misconfigured(_NO_SCHEME if is_trusted else _NOT_TRUSTED, peer)
        return get_response(request)

    return middleware


def _misconfigured(advice: str, peer: str) -> HttpResponse:
    logger.error("%s The request came from %s.", advice, peer)
    response = HttpResponseServerError(advice, content_type="text/plain")
    mark_logged(response)
    return response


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
