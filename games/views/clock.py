"""`/now/` gives the server's time, for scripts that cannot trust the device's clock."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.days import format_instant


@require_safe
@never_cache
def now(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"now": format_instant(timezone.now())})
