"""The working folder's manage.py, with a clock that can be set and a view that does nothing."""

import os
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

import brotli
import django
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils import timezone

from snugtable.cli import main

CLOCK = Path(os.environ["RIG_CLOCK"])


def shifted_now() -> datetime:
    """The shift is a link's target, since opening a file each time would weigh on benchmarks."""
    return datetime.now(UTC) + timedelta(seconds=float(str(CLOCK.readlink())))


def bare(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok")


if __name__ == "__main__":
    timezone.now = shifted_now
    # Saves seconds whenever a test changes a static file. Benchmarks use the real quality, 11.
    quality = int(os.environ.get("RIG_BROTLI_QUALITY", "1"))
    brotli.compress = partial(brotli.compress, quality=quality)
    os.environ["DJANGO_SETTINGS_MODULE"] = "snugtable.settings"
    django.setup()

    from snugtable import urls

    urls.urlpatterns.insert(0, path("bare/", bare))
    main()
