"""Stops one device, or a flood of imports, from taking over a worker.

A worker's threads share one interpreter, so a device with twelve requests running would get twelve
shares of it. Each worker therefore handles one request at a time for each device. It also handles
one large history at a time, whoever sent it, because that takes several times its size in memory.
A request that is waiting holds its thread, but no database connection or lock.
"""

import gc
import shutil
import tempfile
import threading
import time
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, UnreadablePostError

from games.record.rate_limits import address_of
from games.record.session import VISITOR_COOKIE
from games.web.errors import unavailable
from snugtable.middleware import Handler, needs_no_database
from snugtable.middleware.limits import body_length, carries_history

_MOST_SECONDS_WAITED = 10
_LARGE_BODY = 64 * 2**10
_BURST = 2
"""Seconds for which a queue runs at full speed. That is time enough for a class to arrive."""
_LONGEST_REST = 0.25


@dataclass
class _Queue:
    """One device's requests. It exists for as long as any of them is running or waiting."""

    turn: threading.Lock = field(default_factory=threading.Lock)
    began_at: float = field(default_factory=time.monotonic)
    last_took: float = 0


def _device(request: HttpRequest) -> str:
    """Tells devices apart by their cookies. Those with none yet share their address's queue."""
    session = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    return session or request.COOKIES.get(VISITOR_COOKIE) or address_of(request)


def one_request_at_a_time(get_response: Handler) -> Handler:
    queues: WeakValueDictionary[tuple[str, bool], _Queue] = WeakValueDictionary()
    finding, history_turn, last_arrival = threading.Lock(), threading.Lock(), 0.0

    def in_turn(request: HttpRequest, respond: Handler) -> HttpResponse:
        nonlocal last_arrival
        key = (
            _device(request),
            needs_no_database(request),
        )  # Guides stay up if the database is down.
        with finding:
            if not (queue := queues.get(key)):
                queue = queues[key] = _Queue()
                last_arrival = queue.began_at
        if not queue.turn.acquire(timeout=_MOST_SECONDS_WAITED):
            return unavailable(request, "one device has sent too many requests at once")
        try:
            # A queue that never empties is a loop. It rests if somebody else has come lately.
            if time.monotonic() - _BURST < last_arrival > queue.began_at + _BURST:
                time.sleep(min(2 * queue.last_took, _LONGEST_REST))
            started, response = time.monotonic(), respond(request)
            queue.last_took = time.monotonic() - started
            return response
        finally:
            queue.turn.release()

    def respond_to_history(request: HttpRequest) -> HttpResponse:
        if not history_turn.acquire(timeout=_MOST_SECONDS_WAITED):
            return unavailable(request, "too many large histories are waiting")
        try:
            return get_response(request)
        finally:
            gc.collect()  # A refusal's traceback is a reference cycle, which holds the whole file.
            history_turn.release()

    def middleware(request: HttpRequest) -> HttpResponse:
        """Reads the body before it queues, so that a slow sender holds nobody up."""
        if body_length(request) <= _LARGE_BODY or not carries_history(request):
            try:
                _ = request.body
            except UnreadablePostError as error:
                raise BadRequest("The body was cut off.") from error
            return in_turn(request, get_response)

        # A history waits on disk, since every thread could be holding one.
        with tempfile.TemporaryFile(dir=settings.DATA_DIR) as file:
            try:
                shutil.copyfileobj(vars(request)["_stream"], file)
                file.seek(0)
            except OSError as error:
                return unavailable(request, f"a history could not be received: {error}")
            vars(request)["_stream"] = file
            return in_turn(request, respond_to_history)

    return middleware
