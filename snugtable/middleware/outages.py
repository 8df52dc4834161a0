"""Keeps threads free for the guides while the database is failing.

A request waits for seconds before it gives up on the database, so in an outage players' retries
would soon hold every thread. After a failure only a few may wait, and the rest are refused at once.
"""

import threading
import time

from django.http import HttpRequest, HttpResponse

from games.web.errors import unavailable
from snugtable.middleware import Handler, needs_no_database

_MAY_WAIT = 12
_LIMITED_FOR = 10
"""Seconds for which waiting is limited after a failure. It is longer than one request waits."""


def limit_waiting_in_outages(get_response: Handler) -> Handler:
    lock, in_flight, limited_until = threading.Lock(), 0, 0.0

    def middleware(request: HttpRequest) -> HttpResponse:
        nonlocal in_flight, limited_until
        if needs_no_database(request):
            return get_response(request)
        with lock:
            in_flight += 1
        try:
            if in_flight > _MAY_WAIT and time.monotonic() < limited_until:
                return unavailable(
                    request, "the database is failing, and enough are waiting for it"
                )
            response = get_response(request)
            if response.status_code == 503:
                limited_until = time.monotonic() + _LIMITED_FOR
            return response
        finally:
            with lock:
                in_flight -= 1

    return middleware
