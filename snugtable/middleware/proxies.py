"""Believes X-Forwarded-For and X-Forwarded-Proto from configured proxies, and from nobody else."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from snugtable.middleware import Handler


def trust_proxies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        if settings.TRUSTED_PROXIES and _trusted(meta.get("REMOTE_ADDR", "")):
            meta["REMOTE_ADDR"] = _client(meta["REMOTE_ADDR"], meta.get("HTTP_X_FORWARDED_FOR", ""))
            if meta.get("HTTP_X_FORWARDED_PROTO") == "https":
                meta["wsgi.url_scheme"] = "https"
        return get_response(request)

    return middleware


def _trusted(address: str) -> bool:
    try:
        return any(ip_address(address) in network for network in settings.TRUSTED_PROXIES)
    except ValueError:
        return False


def _client(peer: str, forwarded_for: str) -> str:
    """The nearest address that is not a proxy of ours. Anything before it may be made up."""
    for hop in reversed(forwarded_for.split(",")):
        try:
            peer = str(ip_address(hop.strip().partition("%")[0]))
        except ValueError:
            break
        if not _trusted(peer):
            break
    return peer
