"""Rules, FAQ and strategy pages, from the Markdown files under `pages/`."""

from games import _compat

_compat.install()
