"""Draws a link as a QR code."""

import segno
from django.utils.safestring import SafeString, mark_safe


def qr_code(link: str) -> SafeString:
    """An inline SVG that fills its container."""
    code = segno.make(link, error="m")
    return mark_safe(code.svg_inline(omitsize=True, dark="#191612", light="#fff"))
