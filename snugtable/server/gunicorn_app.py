"""gunicorn, set up for this site."""

import ctypes
import gc
import logging
import os
import platform
import re
import socket
import struct
import sys
import time
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from django.conf import settings
from gunicorn.app.base import BaseApplication
from gunicorn.workers.gthread import ThreadWorker

from snugtable.environment import THREADS
from snugtable.server import upkeep
from snugtable.server.logs import redacted

_READ_TIMEOUT = 5
"""Seconds that a half-sent request may hold its thread in silence."""

_LONGEST_UPLOAD = 60
"""Seconds for which a refused upload may go on."""

_KEEP_ALIVE = 620
"""Seconds. A load balancer must close an idle connection first, and Google's waits for 600."""

_SWITCH_INTERVAL = 0.0002
"""Seconds that a busy thread keeps the interpreter while another wants it.

A move gives it up at every query, and at Python's default it would wait 5 ms to get it back.
"""

_COLLECTIONS = (3000, 1, 1)
"""The garbage collector's thresholds. Fewer young passes save time, and more full ones memory."""

_MEMORY = "/dev/shm"

_MALLOC_OPTIONS = {-8: 1, -3: 2**18}
"""glibc's M_ARENA_MAX and M_MMAP_THRESHOLD. By default each thread keeps its largest request."""


class Worker(ThreadWorker):  # type: ignore[misc]
    def handle(self, conn: Any) -> object:  # noqa: ANN401 - gunicorn has no type annotations
        """Handles a connection and, if that has ended, closes it in this thread.

        Closing can wait for the client. gunicorn would do it in the main thread, which would then
        stop accepting everybody else's connections.
        """
        if not (outcome := super().handle(conn)):
            with suppress(OSError):
                _hear_out(conn.sock)
            with suppress(OSError):
                conn.sock.shutdown(socket.SHUT_RD)
        return outcome


def _hear_out(client: socket.socket) -> None:
    """Drops what a client is still sending. A browser reads no refusal until its upload is done."""
    client.shutdown(socket.SHUT_WR)
    client.settimeout(_READ_TIMEOUT)
    deadline = time.monotonic() + _LONGEST_UPLOAD
    while client.recv(2**16) and time.monotonic() < deadline:
        pass


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """A log filter that drops the timeout error of a request that was never fully sent.

    It also cuts the query, with its nicknames, from a request that gunicorn quotes.
    """
    record.msg, record.args = re.sub(r"\?.*", "", record.getMessage()), ()
    return not (record.exc_info and isinstance(record.exc_info[1], BlockingIOError))


def _make_harmless(record: logging.LogRecord) -> bool:
    """A log filter for a line that has a visitor's path, which may hold a code or a line break."""
    record.msg, record.args = quote(redacted(record.getMessage()), safe=" /:[]+"), ()
    return True


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, bind: str, workers: int) -> None:
        self.options = {
            "bind": bind,
            "workers": workers,
            "worker_class": "snugtable.server.gunicorn_app.Worker",
            "threads": THREADS,
            "keepalive": _KEEP_ALIVE,
            # The most that it allows, so that a link with too many friends is still read.
            "limit_request_line": 8190,
            "preload_app": True,
            # In memory if possible, so that a slow or full disk cannot stop the workers' heartbeat.
            "worker_tmp_dir": _MEMORY if os.access(_MEMORY, os.W_OK) else None,
            # The socket would be under the home folder, where two instances would clash.
            "control_socket_disable": True,
            # `locate` decides this, for any WSGI server.
            "forwarded_allow_ips": "",
            "loglevel": "warning",
            "accesslog": "-" if settings.ACCESS_LOG else None,
            "access_log_format": "%(t)s %(h)s %(m)s %(U)s %(s)s %(M)s ms",  # With no query.
            "proc_name": "snugtable",
            "when_ready": _when_ready,
            "post_worker_init": lambda worker: upkeep.start(),
        }
        logging.getLogger("gunicorn.error").addFilter(_is_worth_logging)
        logging.getLogger("gunicorn.access").addFilter(_make_harmless)
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        from snugtable.wsgi import application

        if platform.libc_ver()[0] == "glibc":
            for option, value in _MALLOC_OPTIONS.items():
                ctypes.CDLL(None).mallopt(option, value)
        # The garbage collector writes to each object, which would make workers copy shared pages.
        gc.collect()
        gc.freeze()
        gc.collect()  # Or the frozen objects would still count, and put off full collections.
        gc.set_threshold(*_COLLECTIONS)
        sys.setswitchinterval(_SWITCH_INTERVAL)
        return application


def _when_ready(arbiter: Any) -> None:  # noqa: ANN401 - gunicorn has no type annotations
    for listener in arbiter.LISTENERS:
        if sys.platform == "linux":
            # A worker accepts a connection only once it has sent some data.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, 30)
            timeout = struct.pack("ll", _READ_TIMEOUT, 0)
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, timeout)
        public = f" for {settings.SITE_URL.geturl()}" if settings.SITE_URL else ""
        print(f"Snugtable is serving at {listener}/{public}", flush=True)
