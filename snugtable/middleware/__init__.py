"""The site's own middleware. `settings.MIDDLEWARE` gives the order."""

from collections.abc import Callable
from typing import TypeAlias

from django.http import HttpRequest, HttpResponse

from guides.languages import of_address
from guides.views import is_top_page

Handler: TypeAlias = Callable[[HttpRequest], HttpResponse]


def needs_no_database(request: HttpRequest) -> bool:
    return bool(of_address(request.path)) or is_top_page(request.path.strip("/"))
