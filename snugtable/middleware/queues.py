"""Stops one device, or a flood of imports, from taking over a worker.

A worker's threads share one interpreter, so a device with twelve requests running would get twelve
shares of it. Each worker therefore handles one request at a time for each session. It also handles
one large history at a time, whoever sent it, because that takes several times its size in memory.
A request that is waiting holds its thread and its body, but no database connection or lock.
"""

import random
import threading
import time

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, UnreadablePostError

from games.web.errors import unavailable
from snugtable.middleware import Handler, needs_no_database
from snugtable.middleware.limits import body_length, carries_history

_MOST_SECONDS_WAITED = 10
_LARGE_BODY = 64 * 2**10


def is_large_history(request: HttpRequest) -> bool:
    return body_length(request) > _LARGE_BODY and carries_history(request)


def one_request_at_a_time(get_response: Handler) -> Handler:
    running: dict[tuple[str, bool], HttpRequest] = {}
    history_lock = threading.Lock()

    def respond(request: HttpRequest) -> HttpResponse:
        if not is_large_history(request):
            return get_response(request)
        if not history_lock.acquire(timeout=_MOST_SECONDS_WAITED):
            return unavailable(request, "too many large histories are waiting")
        try:
            return get_response(request)
        finally:
            history_lock.release()

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            _ = request.body  # Read first, so that a slow sender holds nobody up.
        except UnreadablePostError as error:
            raise BadRequest("The body was cut off.") from error
        if not (session := request.COOKIES.get(settings.SESSION_COOKIE_NAME)):
            return respond(request)

        lane = session, needs_no_database(request)  # Guides stay up while the database is down.
        deadline = time.monotonic() + _MOST_SECONDS_WAITED
        # Polling leaves gaps for other players. A lock would keep the worker busy with this one.
        while running.setdefault(lane, request) is not request:
            if time.monotonic() > deadline:
                return unavailable(request, "one device has sent too many requests at once")
            time.sleep(random.uniform(0.05, 0.3))
        try:
            return respond(request)
        finally:
            del running[lane]

    return middleware
