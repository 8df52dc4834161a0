"""Fills in `{{ name }}` and `{{ contact }}` in a page.

Each is swapped for one plain word while the page is parsed, so that neither the braces nor the
owner's own words are read as YAML or Markdown.
"""

import re
from collections.abc import Callable

from django.conf import settings

from games.i18n import gettext

_MARKS = {"name": "0name0slot0", "contact": "0contact0slot0"}


def mark(source: str) -> str:
    return re.sub(r"\{\{ *(name|contact) *\}\}", lambda found: _MARKS[found[1]], source)


def _words() -> dict[str, str]:
    contact = settings.SITE_CONTACT or gettext("whoever runs this site")
    return {_MARKS["name"]: settings.SITE_NAME, _MARKS["contact"]: contact}


def fill(text: str, spell: Callable[[str], str] = str) -> str:
    """Replaces the words that `mark` left. `spell` can escape the values, as for a URL."""
    for each, words in _words().items():
        text = text.replace(each, spell(words))
    return text
