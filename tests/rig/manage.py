"""The working folder's manage.py, with a clock that can be set or as a view that does nothing."""

import os
from datetime import UTC, datetime, timedelta
from functools import partial
from importlib import import_module
from pathlib import Path

import brotli
import django
from django.conf import settings
from django.http import HttpResponse
from django.urls import path
from django.utils import timezone

from snugtable.cli import main

CLOCK = Path(os.environ["RIG_CLOCK"])


def shifted_now() -> datetime:
    """The shift is a link's target, since opening a file each time would weigh on benchmarks."""
    return datetime.now(UTC) + timedelta(seconds=float(str(CLOCK.readlink())))


def serve_bare_view() -> None:
    """Makes this Django with no middleware and one view, at /healthz, in the same gunicorn."""
    django.setup()
    settings.MIDDLEWARE = []
    settings.SILENCED_SYSTEM_CHECKS = ["admin.E408", "admin.E409", "admin.E410"]
    urls = import_module(settings.ROOT_URLCONF).urlpatterns
    urls.insert(
        0, path("healthz", lambda request: HttpResponse("ok", headers={"Content-Length": 2}))
    )


if __name__ == "__main__":
    timezone.now = shifted_now
    # Saves seconds whenever a test changes a static file. Benchmarks use the real quality, 11.
    quality = int(os.environ.get("RIG_BROTLI_QUALITY", "1"))
    brotli.compress = partial(brotli.compress, quality=quality)
    os.environ["DJANGO_SETTINGS_MODULE"] = "snugtable.settings"
    if "RIG_BARE" in os.environ:
        serve_bare_view()
    main()
