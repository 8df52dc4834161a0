"""Makes one minified file of a stylesheet or a script and all that it imports.

On a poor signal each further file is another round trip. A bundler would need Node.js wherever the
site is served, so this reads the few forms of import and export that the site uses, and no others.
"""

import posixpath
import re
from collections.abc import Callable
from typing import TypeAlias

from rcssmin import cssmin
from rjsmin import jsmin

Source: TypeAlias = Callable[[str], str]
"""Gives the text of a static file, by its name."""

_CSS_IMPORT = re.compile(r'^@import "(.+?)";', re.MULTILINE)
_IMPORT = re.compile(r'^import (?:(\{[\w\s,]+\}) from )?"(\..+?)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|const|class) (\w+))", re.MULTILINE)


def styles(name: str, source: Source) -> str:
    text = _CSS_IMPORT.sub(lambda found: styles(_beside(name, found[1]), source), source(name))
    return str(cssmin(text))


def script(name: str, source: Source) -> str:
    """Each imported module runs once, in a scope of its own, before any that imports it."""
    variables: dict[str, str] = {}
    modules: list[str] = []

    def body(module: str, importers: tuple[str, ...]) -> str:
        def link(found: re.Match[str]) -> str:
            variable = include(_beside(module, found[2]), (*importers, module))
            return f"const {found[1]} = {variable};" if found[1] else ""

        text = _EXPORT.sub("", _IMPORT.sub(link, source(module)))
        if stray := re.search(r"^(import|export)\b.*", text, re.MULTILINE):
            raise ValueError(f"{module} cannot be joined: {stray[0]}")
        return text

    def include(module: str, importers: tuple[str, ...]) -> str:
        if module in importers:
            raise ValueError(f"{module} imports itself, through {importers[-1]}")
        if module not in variables:
            text, exports = body(module, importers), ", ".join(_EXPORT.findall(source(module)))
            variables[module] = f"${len(variables)}"
            modules.append(
                f"const {variables[module]} = (() => {{{text}\nreturn {{{exports}}}}})();"
            )
        return variables[module]

    main = body(name, ())
    if exports := ", ".join(_EXPORT.findall(source(name))):
        main += f"export {{{exports}}};"
    return str(jsmin("\n".join([*modules, main])))


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
