"""Makes the first admin from Django's DJANGO_SUPERUSER_* variables, for a host with no shell."""

import logging
import os

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

logger = logging.getLogger(__name__)


class NotTheExample:
    """A password validator. Release 1.1's docs printed this one, so anybody may try it."""

    def validate(self, password: str, user: User | None = None) -> None:
        if password.strip() == "a long password of your own":
            raise ValidationError("This password is a published example.")

    def get_help_text(self) -> str:
        return "Your password can’t be a published example."


def _given(field: str) -> str:
    return os.environ.get(f"DJANGO_SUPERUSER_{field}", "")


def check_password() -> None:
    """Stops a public site that was given a weak password. Django checks only one that is typed."""
    if settings.SITE_URL and (password := _given("PASSWORD")):
        try:
            validate_password(password, User(username=_given("USERNAME")))
        except ValidationError as error:
            raise SystemExit(f"DJANGO_SUPERUSER_PASSWORD: {error.messages[0]}") from None


def make() -> None:
    name, password = _given("USERNAME").strip(), _given("PASSWORD")
    if not (name or password) or User.objects.filter(is_superuser=True).exists():
        return
    if not name or not password:
        missing = "PASSWORD" if name else "USERNAME"
        logger.error("DJANGO_SUPERUSER_%s is not set, so no admin has been made.", missing)
        return
    try:
        User(username=name).full_clean(exclude=["password"])
    except ValidationError as error:
        raise SystemExit(f"DJANGO_SUPERUSER_USERNAME: {error.messages[0]}") from None
    User.objects.create_superuser(name, _given("EMAIL"), password)
