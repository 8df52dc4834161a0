"""What every request must get past."""

from collections.abc import Callable
from typing import TypeAlias

from django.http import HttpRequest, HttpResponse

Handler: TypeAlias = Callable[[HttpRequest], HttpResponse]


def needs_no_database(request: HttpRequest) -> bool:
    return request.path.startswith("/guides/")
