"""The site's own small views: the health check, the language picker, and files for machines."""

import logging
from collections.abc import Callable
from subprocess import CalledProcessError
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from games.catalog import GAMES
from games.i18n import gettext
from games.templatetags.catalog import game_count
from games.web import preferences
from games.web.errors import error_page, mark_logged
from games.web.forms import PreferencesForm, first_error
from guides import languages
from snugtable.server.health import check_database

logger = logging.getLogger(__name__)


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    checks: dict[str, Callable[[], object]] = {"database": check_database}
    for game in GAMES.values():
        checks |= game.resources
    report = {}
    for name, check in checks.items():
        try:
            check()
            report[name] = "ok"
        except (DatabaseError, OSError, CalledProcessError) as error:
            logger.error("The %s failed its health check: %r", name, error)
            report[name] = "failing"
    response = JsonResponse(report, status=503 if "failing" in report.values() else 200)
    mark_logged(response)
    return response


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "robots.txt", content_type="text/plain")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("snugtable/favicon.ico"))


@require_safe
@cache_control(public=True, max_age=24 * 60 * 60)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"snugtable/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    body = {
        "name": settings.SITE_NAME,
        "short_name": settings.SITE_NAME,
        "description": gettext("{count} small puzzles, fresh every day.").format(
            count=game_count()
        ),
        "lang": get_language(),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#f7f1e5",
        "theme_color": "#f7f1e5",
        "icons": icons,
        "shortcuts": [{"name": game.name, "url": game.url} for game in GAMES.values()],
    }
    return JsonResponse(body, content_type="application/manifest+json")


class SiteSitemap(Sitemap[str]):
    def items(self) -> list[str]:
        games = [f"{slug}:{page}" for slug in GAMES for page in ("today", "archive")]
        tools = [name for game in GAMES.values() for name in game.sitemap]
        return ["home", *games, *tools]

    def location(self, item: str) -> str:
        return reverse(item)


@csrf_exempt  # Guides have the footer too, and set no cookie. A forgery could only change this.
@require_POST
def pick_language(request: HttpRequest) -> HttpResponse:
    """Sets the cookie, and goes back to the same page in that language."""
    form = PreferencesForm({"language": request.POST.get("language")})
    if not form.is_valid():
        return error_page(400, gettext("That did not work"), first_error(form))
    language = form.cleaned_data["language"] or languages.fallback()
    response = HttpResponseRedirect(languages.address_in(language, _came_from(request)), status=303)
    preferences.set_cookies(response, form.cookies())
    return response


def _came_from(request: HttpRequest) -> str:
    referrer = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(referrer, {request.get_host()}):
        return "/"
    url = urlsplit(referrer)
    return f"/{url.path.lstrip('/')}?{url.query}".removesuffix("?")
