"""Keeps a response whose cause has been logged from being logged again."""

from django.http import HttpResponse


def mark_logged(response: HttpResponse) -> None:
    """Stops Django from logging this response a second time, without its cause."""
    vars(response)["_has_been_logged"] = True
