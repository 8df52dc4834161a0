"""All that one address can make the site keep. Each worker keeps its own count, in memory."""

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


class Stored(Enum):
    """Each value is what a player is told that there have been too many of."""

    PLAYERS = "new players"
    SESSIONS = "new devices"
    CODES = "replaced, merged or erased records"
    ROUNDS = "rounds"

    @property
    def limit(self) -> RateLimitItem:
        players: int = settings.NEW_PLAYERS_PER_HOUR
        return {
            Stored.PLAYERS: RateLimitItemPerHour(players),
            Stored.SESSIONS: RateLimitItemPerHour(2 * players),
            Stored.CODES: RateLimitItemPerHour(max(players // 4, 10)),
            Stored.ROUNDS: RateLimitItemPerDay(settings.ROUNDS_PER_DAY),
        }[self]


class TooManyError(PermissionDenied):
    def __init__(self, what: Stored = Stored.PLAYERS, wait: int = 3600) -> None:
        super().__init__(f"too many {what.value} from one address")
        self.what, self.wait = what, wait


def spend(request: HttpRequest, what: Stored, count: int = 1) -> None:
    """Raises TooManyError, and spends nothing, where there is not so much left."""
    key = what.limit, what.name, _subscriber(request.META.get("REMOTE_ADDR") or "::")
    if count and not (_limiter.test(*key, cost=count) and _limiter.hit(*key, cost=count)):
        renewal = _limiter.get_window_stats(*key).reset_time
        raise TooManyError(what, max(1, round(renewal - time.time())))


def _subscriber(text: str) -> str:
    """An IPv4 address, or the /64 that one IPv6 subscriber is free to roam."""
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return text
