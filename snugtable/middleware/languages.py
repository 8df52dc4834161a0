"""Chooses each request's language.

Django's `LocaleMiddleware` would make every address with no prefix English. Here only the guides
have prefixes, and every other page follows the player.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from guides import languages
from snugtable.middleware import Handler


def choose_language(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        fixed = "en" if request.path.startswith("/admin/") else languages.of_address(request.path)
        language = fixed or _players_language(request)
        if request.path.startswith("/guides/") and "en" not in languages.offered():
            address = languages.address_in(languages.fallback(), request.get_full_path())
            return HttpResponseRedirect(address)
        with translation.override(language):
            response = get_response(request)
        response["Content-Language"] = language
        if not fixed:
            patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response

    return middleware


def _players_language(request: HttpRequest) -> str:
    """The language that the player has picked, or the browser's best, or else the fallback."""
    accepted = parse_accept_lang_header(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
    picked = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
    offered = languages.offered()
    for name in filter(None, [picked, *(name for name, quality in accepted if quality)]):
        code = languages.code_of(name)
        kin = [each for each in offered if each.partition("-")[0] == code.partition("-")[0]]
        if kin:
            return code if code in kin else min(kin, key=len)
    return languages.fallback()
