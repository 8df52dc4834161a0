"""Lets a worker take in one large history at a time. The rest queue, with their bodies unread."""

import threading

from django.http import HttpRequest, HttpResponse

from games.record import pacing
from games.views.problems import unavailable
from snugtable.middleware import Handler
from snugtable.middleware.limits import body_length, carries_history

_SMALL = 4096
"""Bytes. A history of a month or so needs no queue."""
_MAY_WAIT = 20
_PATIENCE = 10


def is_large_history(request: HttpRequest) -> bool:
    return body_length(request) > _SMALL and carries_history(request)


def one_history_at_a_time(get_response: Handler) -> Handler:
    places, turn = threading.Semaphore(_MAY_WAIT), threading.Semaphore()

    def middleware(request: HttpRequest) -> HttpResponse:
        if not is_large_history(request):
            pacing.note_other_request()
            return get_response(request)
        if not places.acquire(blocking=False):
            return unavailable(request, "too many histories are waiting")
        try:
            if not turn.acquire(timeout=_PATIENCE):
                return unavailable(request, "a history waited too long for its turn")
            try:
                return get_response(request)
            finally:
                turn.release()
        finally:
            places.release()

    return middleware
