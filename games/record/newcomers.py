"""Limits how fast one address can make new players. Each worker keeps its own count, in memory."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from limits import RateLimitItemPerHour
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

_limiter = FixedWindowRateLimiter(MemoryStorage())


class TooManyError(PermissionDenied):
    pass


def admit(request: HttpRequest) -> None:
    limit = RateLimitItemPerHour(settings.NEW_PLAYERS_PER_HOUR)
    if not _limiter.hit(limit, _subscriber(request.META.get("REMOTE_ADDR") or "::")):
        raise TooManyError


def _subscriber(text: str) -> str:
    """An IPv4 address, or the /64 that one IPv6 subscriber is free to roam."""
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return text
