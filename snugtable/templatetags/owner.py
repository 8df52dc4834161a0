"""Template tags for the owner's name, contact and footer pages. None of them needs a request."""

from django import template
from django.conf import settings

from guides import reload
from guides.library import Page

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return settings.SITE_NAME


@register.simple_tag
def site_contact() -> str:
    return settings.SITE_CONTACT


@register.simple_tag
def footer_pages() -> list[Page]:
    """The owner's pages that the footer links to, other than "Your data", which is always there."""
    snapshot = reload.current()
    linked = {page.slug for page in snapshot.own.values() if page.footer} - {"your-data"}
    return [page for page in snapshot.pages.values() if page.slug in linked] if linked else []
