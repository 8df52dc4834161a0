"""Released names. See `games.record.allowances`."""

from django.http import HttpRequest

from games.record.allowances import Stored, TooManyError, spend

__all__ = ["TooManyError", "admit"]


def admit(request: HttpRequest) -> None:
    spend(request, Stored.PLAYERS)
