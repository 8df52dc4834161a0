"""Snug Nine's `{% die 4 %}`. Every template has it, because dice also decorate the site."""

from django import template
from django.utils.safestring import SafeString

from games.nine.drawing import Face
from games.templatetags.drawing import stamp

register = template.Library()


@register.simple_tag
def die(face: int) -> SafeString:
    return stamp(Face(face))
