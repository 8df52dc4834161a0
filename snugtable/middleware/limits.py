"""Refuses what no browser of a player would send, before any of the body is read."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import filesizeformat
from django.urls import reverse

from games.views.problems import problem
from snugtable.middleware import Handler


def refuse_unreasonable(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > min(
            settings.MAX_BODY_BYTES, settings.MAX_HISTORY_BYTES
        ):
            carries_history = request.path in (reverse("import"), reverse("sync"))
            limit = settings.MAX_HISTORY_BYTES if carries_history else settings.MAX_BODY_BYTES
            if int(length) > limit:
                text = f"The limit is {filesizeformat(limit)}. Nothing has changed."
                return problem(413, "That is too large", text)

        # PostgreSQL can neither store nor search for a NUL.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return problem(400, "That address is garbled", "It has a NUL character in it.")
        if not request.COOKIES.get(settings.SESSION_COOKIE_NAME, "").isprintable():
            del request.COOKIES[settings.SESSION_COOKIE_NAME]
        return get_response(request)

    return middleware
