"""`request.htmx`, in a form that the type checker can follow."""

from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


def is_htmx(request: HttpRequest) -> bool:
    details: HtmxDetails = vars(request)["htmx"]
    return bool(details)
