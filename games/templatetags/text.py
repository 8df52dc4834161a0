"""A tag and a filter that shape text. Every template has them."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_block_tag
def capture(content: SafeString) -> SafeString:
    """`{% capture as name %}` stores its content, on one line, in a variable."""
    return mark_safe(" ".join(content.split()))


@register.filter
def halves(code: str) -> SafeString:
    """Splits a code into two spans, so that it can wrap only in the middle."""
    middle = (len(code) + 1) // 2
    return format_html("<span>{}</span><span>{}</span>", code[:middle], code[middle:])
