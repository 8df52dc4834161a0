"""Tells forms.js where a form leads, which a browser hides from a script."""

from django.http import HttpRequest, HttpResponse

from snugtable.middleware import Handler


def reveal_redirects(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if "Location" in response and "Snugtable-Form" in request.headers:
            response.status_code = 204
        return response

    return middleware
