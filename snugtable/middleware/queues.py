"""Stops one device, or a flood of imports, from taking over a worker.

A worker's threads share one interpreter, so a device with twelve requests running would get twelve
shares of it. Each worker therefore handles one request at a time for each device, and makes one
that loops rest while anybody else is playing. To save memory, it also runs only a few requests at
once, and only one large history, whoever sent them.
A request that is waiting holds its thread, but no database connection or lock.
"""

import gc
import shutil
import tempfile
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakValueDictionary

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.urls import reverse

from games.i18n import gettext
from games.record.rate_limits import address_of
from games.record.session import VISITOR_COOKIE
from games.web.errors import error_page, too_large, unavailable
from snugtable.environment import THREADS
from snugtable.middleware import Handler, needs_no_database

_MOST_SECONDS_WAITED = 10
_MOST_RUNNING = 4
"""Requests that a worker runs at once. More would be no quicker, and each holds its memory."""
_LARGE_BODY = 64 * 2**10
_BURST = 64
"""Requests that any queue may take in a row at full speed. That is enough for a class to arrive."""
_PAUSE = 0.03
"""Seconds. Any person's queue is often idle for this long, and a loop's never is."""
_LONGEST_REST = 0.25
_LATELY = 2
"""Seconds after anybody else's request for which a loop goes on resting."""


@dataclass
class _Queue:
    """One device's requests, and how they have come since its last pause."""

    turn: threading.Lock = field(default_factory=threading.Lock)
    requests: list[HttpRequest] = field(default_factory=list)
    in_a_row: int = 0
    has_overlapped: bool = False
    last_began: float = 0
    last_ended: float = 0

    def add(self, request: HttpRequest) -> None:
        if self.requests:
            self.has_overlapped = True
        elif time.monotonic() - self.last_ended > _PAUSE:
            self.in_a_row, self.has_overlapped = 0, False
        self.in_a_row += 1
        self.requests.append(request)

    @property
    def is_loop(self) -> bool:
        return self.has_overlapped and self.in_a_row > _BURST

    def rest(self) -> None:
        if len(self.requests) < THREADS - 2:  # Or the others are waiting for one of its threads.
            time.sleep(min(_PAUSE + 2 * (self.last_ended - self.last_began), _LONGEST_REST))


def _device(request: HttpRequest) -> str:
    """Tells devices apart by their cookies. Those with none yet share their address's queue."""
    session = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    return session or request.COOKIES.get(VISITOR_COOKIE) or address_of(request)


def _holding(
    lock: "threading.Lock | threading.Semaphore", what: str, respond: Handler, request: HttpRequest
) -> HttpResponse:
    if not lock.acquire(timeout=_MOST_SECONDS_WAITED):
        return unavailable(request, f"too many {what} are waiting")
    try:
        return respond(request)
    finally:
        lock.release()


def one_request_at_a_time(get_response: Handler) -> Handler:
    queues: WeakValueDictionary[tuple[str, bool], _Queue] = WeakValueDictionary()
    # Those of the latest requests that were not a loop's. This also keeps idle queues for a while.
    recent = deque([_Queue()], maxlen=100)
    finding, history_turn = threading.Lock(), threading.Lock()
    running = threading.Semaphore(_MOST_RUNNING)

    def in_turn(request: HttpRequest, respond: Handler) -> HttpResponse:
        # Guides have their own queue, so that they stay up while the database is down.
        is_guide = needs_no_database(request)
        with finding:
            queue = queues.setdefault((_device(request), is_guide), _Queue())
            queue.add(request)
        if not queue.is_loop:
            recent.append(queue)

        def take_turn(request: HttpRequest) -> HttpResponse:
            other = recent[-1]
            is_other_playing = other is not queue and time.monotonic() - other.last_began < _LATELY
            if queue.is_loop and is_other_playing:
                queue.rest()
            queue.last_began = time.monotonic()
            return (get_response if is_guide else respond)(request)

        try:
            return _holding(queue.turn, "requests from one device", take_turn, request)
        finally:
            queue.last_ended = time.monotonic()
            queue.requests.remove(request)

    run = partial(_holding, running, "requests", get_response)

    def run_history(request: HttpRequest) -> HttpResponse:
        try:
            return run(request)
        finally:
            gc.collect()  # A refusal's traceback is a reference cycle, which holds the whole file.

    def middleware(request: HttpRequest) -> HttpResponse:
        """Reads the body before it queues, so that a slow sender holds nobody up."""
        if refusal := _refusal(request):
            return refusal
        if _body_length(request) <= _LARGE_BODY or not _carries_history(request):
            try:
                _ = request.body
            except UnreadablePostError as error:
                raise BadRequest("The body was cut off.") from error
            return in_turn(request, run)

        # A history waits on disk, since every thread could be holding one.
        with tempfile.TemporaryFile(dir=settings.DATA_DIR) as file:
            try:
                shutil.copyfileobj(vars(request)["_stream"], file)
                file.seek(0)
            except OSError as error:
                return unavailable(request, f"a history could not be received: {error}")
            vars(request)["_stream"] = file
            return in_turn(request, partial(_holding, history_turn, "large histories", run_history))

    return middleware


def _body_length(request: HttpRequest) -> int:
    length = request.META.get("CONTENT_LENGTH", "")
    return int(length) if length.isdecimal() else 0


def _carries_history(request: HttpRequest) -> bool:
    """Whether the request is an import or a sync. Only those may be large."""
    name = {"multipart/form-data": "import", "application/json": "sync"}.get(
        request.content_type or ""
    )
    return name is not None and request.path == reverse(name)


def _refusal(request: HttpRequest) -> HttpResponse | None:
    """Refuses a body that is too large, before reading it, and a URL with a NUL in it."""
    if length := _body_length(request):
        limit = settings.MAX_HISTORY_BYTES if _carries_history(request) else settings.MAX_BODY_BYTES
        wrapping = settings.UPLOAD_WRAPPING if request.content_type == "multipart/form-data" else 0
        if length > limit + wrapping:
            return too_large(limit)
    # PostgreSQL can neither store nor search for a NUL.
    if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
        return error_page(
            400, gettext("We could not read that address"), gettext("It has a NUL character in it.")
        )
    return None
