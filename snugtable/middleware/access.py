"""Logs each request, if SNUGTABLE_ACCESS_LOG is on. It logs no query, cookie or body."""

import logging
import time
from urllib.parse import quote

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

from snugtable.middleware import Handler

logger = logging.getLogger("snugtable.access")


def log_access(get_response: Handler) -> Handler:
    if not settings.ACCESS_LOG:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        started, response = time.monotonic(), get_response(request)
        asked = request.META.get("REMOTE_ADDR"), request.method, quote(request.path[:200])
        taken = 1000 * (time.monotonic() - started)
        logger.info("%s %s %s %d %.0f ms", *asked, response.status_code, taken)
        return response

    return middleware
