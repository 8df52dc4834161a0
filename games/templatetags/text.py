"""Text that every template may need to shape."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_block_tag
def capture(content: SafeString) -> SafeString:
    """`{% capture as name %}` keeps a sentence that is too long for one line of a template."""
    return mark_safe(" ".join(content.split()))


@register.filter
def halves(code: str) -> SafeString:
    """A code that can break in the middle alone. Browsers disagree on breaking at hyphens."""
    middle = (len(code) + 1) // 2
    return format_html("<span>{}</span><span>{}</span>", code[:middle], code[middle:])
