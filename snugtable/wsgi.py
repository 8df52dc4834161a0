"""The WSGI application. Importing it loads what the workers should share."""

import os
import re
from collections.abc import Iterable
from datetime import date
from importlib import import_module
from wsgiref.types import StartResponse, WSGIEnvironment

from babel import localedata
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import reverse
from django.utils import translation

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "snugtable.settings")

_django = get_wsgi_application()
for _language, _ in settings.LANGUAGES:
    # Loads every view, catalogue, page and locale now, once, rather than in each worker.
    with translation.override(_language):
        reverse("home")
        import_module("guides.owner_pages").current().pages_in(_language)
        import_module("games.time_zones").by_region()
        for _width in ("narrow", "short"):
            import_module("games.templatetags.drawing").weekday(date.min, _width)
localedata.clear_caches()  # Babel would keep 3 MB for each language, for those few names.


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # Django tries whatever charset this header names, before any middleware can object, and some
    # make it raise. Everything here is UTF-8, so the boundary is the only parameter of any use.
    if content_type := environ.get("CONTENT_TYPE"):
        environ["CONTENT_TYPE"] = re.sub(r";(?!\s*boundary=)[^;]*", "", content_type)
    body = _django(environ, start_response)
    if environ["REQUEST_METHOD"] != "HEAD":
        return body
    body.close()  # Django leaves it to the server to drop the body, and gunicorn warns of each.
    return []
