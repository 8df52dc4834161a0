"""Lets only a few of a worker's threads write to SQLite at a time.

SQLite keeps no queue: writers poll for its lock, and among dozens some lose every time until they
give up. Waiting here is first come, first served.
"""

import threading

from django.core.exceptions import BadRequest, MiddlewareNotUsed
from django.db import OperationalError, connection
from django.http import HttpRequest, HttpResponse, UnreadablePostError

from snugtable.middleware import Handler
from snugtable.middleware.histories import is_large_history

_AT_ONCE = 3
_PATIENCE = 15


def take_turns(get_response: Handler) -> Handler:
    if connection.vendor != "sqlite":
        raise MiddlewareNotUsed
    turns = threading.Semaphore(_AT_ONCE)

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or is_large_history(request):  # Those have their own queue.
            return get_response(request)
        try:
            _ = request.body  # Read first, so that a slow sender holds nobody up.
        except UnreadablePostError as error:
            raise BadRequest("The body was cut off.") from error
        if not turns.acquire(timeout=_PATIENCE):
            raise OperationalError("too many requests are waiting to write")
        try:
            return get_response(request)
        finally:
            turns.release()

    return middleware
