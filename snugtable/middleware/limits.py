"""Refuses a body that is too large, before reading it, and a URL with a NUL in it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games.i18n import gettext
from games.web.errors import error_page, too_large
from snugtable.middleware import Handler


def body_length(request: HttpRequest) -> int:
    length = request.META.get("CONTENT_LENGTH", "")
    return int(length) if length.isdecimal() else 0


def carries_history(request: HttpRequest) -> bool:
    """Whether the request is an import or a sync, by its URL and content type.

    Only those may be large.
    """
    kinds = {reverse("import"): "multipart/form-data", reverse("sync"): "application/json"}
    return (request.path, request.content_type) in kinds.items()


def refuse_unreasonable(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if (length := body_length(request)) > min(
            settings.MAX_BODY_BYTES, settings.MAX_HISTORY_BYTES
        ):
            limit = (
                settings.MAX_HISTORY_BYTES if carries_history(request) else settings.MAX_BODY_BYTES
            )
            wrapping = (
                settings.UPLOAD_WRAPPING if request.content_type == "multipart/form-data" else 0
            )
            if length > limit + wrapping:
                return too_large(limit)

        # PostgreSQL can neither store nor search for a NUL.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return error_page(
                400,
                gettext("We could not read that address"),
                gettext("It has a NUL character in it."),
            )
        return get_response(request)

    return middleware
