"""Limits how much one IP address can make the site store. Each worker counts in its own memory."""

import threading
import time
from enum import Enum
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from limits import RateLimitItem, RateLimitItemPerDay, RateLimitItemPerHour
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

_limiter = FixedWindowRateLimiter(MemoryStorage())
_spending = threading.Lock()


class Stored(Enum):
    """The things that are limited. Each value is the wording for the log."""

    PLAYERS = "new players"
    SESSIONS = "new devices"
    CODES = "replaced, merged or erased records"
    ROUNDS = "rounds"
    RESTORED_ROUNDS = "restored or imported rounds"

    @property
    def limit(self) -> RateLimitItem:
        players: int = settings.NEW_PLAYERS_PER_HOUR
        return {
            Stored.PLAYERS: RateLimitItemPerHour(players),
            Stored.SESSIONS: RateLimitItemPerHour(2 * players),
            Stored.CODES: RateLimitItemPerHour(max(players // 4, 10)),
            Stored.ROUNDS: RateLimitItemPerDay(settings.ROUNDS_PER_DAY),
            Stored.RESTORED_ROUNDS: RateLimitItemPerDay(settings.ROUNDS_PER_DAY),
        }[self]


class TooManyError(PermissionDenied):
    def __init__(self, what: Stored = Stored.PLAYERS, wait: int = 3600) -> None:
        super().__init__(f"too many {what.value} from one address")
        self.what, self.wait = what, wait


def check(request: HttpRequest, what: Stored, count: int = 1) -> None:
    """Raises `TooManyError` if the IP address has fewer than `count` left. It uses none up.

    A request that needs several kinds checks them all before it spends any.
    """
    key = _key(request, what)
    if count and not _limiter.test(*key, cost=count):
        renewal = _limiter.get_window_stats(*key).reset_time
        raise TooManyError(what, max(1, round(renewal - time.time())))


def spend(request: HttpRequest, what: Stored, count: int = 1) -> None:
    """Uses up `count` of the IP address's limit, or raises `TooManyError` and uses none."""
    with _spending:
        check(request, what, count)
        if count:
            _limiter.hit(*_key(request, what), cost=count)


def _key(request: HttpRequest, what: Stored) -> tuple[RateLimitItem, str, str]:
    return what.limit, what.name, address_of(request)


def address_of(request: HttpRequest) -> str:
    """The address to limit by. One subscriber has a whole /64 of IPv6, so that counts as one."""
    address = ip_address(request.META.get("REMOTE_ADDR") or "::")
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False)[0])
    return str(address)
