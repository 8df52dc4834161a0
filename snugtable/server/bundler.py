"""Joins a stylesheet or a script with everything that it imports, into one minified file.

On a poor signal each further file costs a round trip. A full bundler would need Node.js wherever
the site is served, so this one handles the few forms of import and export that the site uses,
and raises ValueError at any other.
"""

import posixpath
import re
from collections.abc import Callable
from typing import TypeAlias

from rcssmin import cssmin
from rjsmin import jsmin

Source: TypeAlias = Callable[[str], str]
"""Returns the text of a static file, given its name."""

_CSS_IMPORT = re.compile(r'^@import "(.+?)";', re.MULTILINE)
_IMPORT = re.compile(
    r'^import (?:(\{(?:\s*\w+\s*(?:,\s*|(?=\})))+\}) from )?"(\..+?)";', re.MULTILINE
)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|const|class) (\w++)(?!\$))", re.MULTILINE)
_LITERAL = re.compile(
    r"""(["'`])(?:\\.|(?!\1).)*\1"""  # A string
    r"|(?<=[(=,:!&|?>])/(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\\n])+/",  # or a regular expression.
    re.DOTALL,
)
_BRACKETS = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")


def styles(name: str, source: Source) -> str:
    text = _CSS_IMPORT.sub(lambda found: styles(_beside(name, found[1]), source), source(name))
    return str(cssmin(text))


def script(name: str, source: Source) -> str:
    """Bundles a script. Each module that it imports runs once, first, in a scope of its own."""
    variables: dict[str, str] = {}
    modules: list[str] = []

    def body(module: str, importers: tuple[str, ...]) -> str:
        def link(found: re.Match[str]) -> str:
            imported = _beside(module, found[2])
            variable = include(imported, (*importers, module))
            if missing := {*re.findall(r"\w+", found[1] or "")} - {*_exports(imported, source)}:
                raise ValueError(f"{module} cannot be joined: {imported} lacks {min(missing)}")
            return f"const {found[1]} = {variable};" if found[1] else ""

        _refuse_other_forms(module, source(module), is_imported=bool(importers))
        return _EXPORT.sub("", _IMPORT.sub(link, source(module)))

    def include(module: str, importers: tuple[str, ...]) -> str:
        if module in importers:
            raise ValueError(f"{module} imports itself, through {importers[-1]}")
        if module not in variables:
            text, exports = body(module, importers), ", ".join(_exports(module, source))
            variables[module] = f"${len(variables)}"
            modules.append(
                f"const {variables[module]} = (() => {{{text}\nreturn {{{exports}}}}})();"
            )
        return variables[module]

    main = body(name, ())
    if exports := ", ".join(_exports(name, source)):
        main += f"\nexport {{{exports}}};"
    return str(jsmin("\n".join([*modules, main])))


def _exports(module: str, source: Source) -> list[str]:
    return _EXPORT.findall(source(module))


def _refuse_other_forms(module: str, text: str, *, is_imported: bool) -> None:
    """Checks a module's top level: its text without comments, literals or anything bracketed.

    Round brackets leave a `#` behind, so that `import(...)` can be told from `import {...}`.
    """
    top, count = _LITERAL.sub("0", jsmin(_EXPORT.sub("EXPORTED ", _IMPORT.sub("", text)))), 1
    while count:
        top, count = _BRACKETS.subn(lambda found: "#" if found[0][0] == "(" else "@", top)
    faults = {
        r"(?<![\w.$])(import|export)\b(?![#.])": "it has an unusual form of import or export",
        r"EXPORTED const[^;\n]*,": "it exports several names in one statement",
    }
    if is_imported:
        faults[r"(^|;)((?!async)[^;])*\bawait\b"] = "it is imported, and has a top-level await"
    for pattern, fault in faults.items():
        if re.search(pattern, top):
            raise ValueError(f"{module} cannot be joined: {fault}")


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
