"""A release's public names and signatures. Run in its source folder, it prints their fixture."""

import ast
import enum
import inspect
import json
import os
import sys
from importlib import import_module
from pathlib import Path

import django


def signature(function):
    """`*` marks a parameter that cannot be given by position, and `=` one with a default."""
    return [
        "*" * (each.kind >= each.KEYWORD_ONLY)
        + ("request" if each.name == "visit" and hasattr(function, "__wrapped__") else each.name)
        + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
    ]


def _names(statements, owner, prefix=""):
    for node in statements:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            found = [each for target in targets for each in ast.walk(target)]
            names = [each.id for each in found if isinstance(each, ast.Name)]
            yield from ((prefix + name, None) for name in names if not name.startswith("_"))
        elif getattr(node, "name", "_")[0] != "_" and node.name != "Meta":
            value = getattr(owner, node.name, None)
            is_error = isinstance(value, type) and issubclass(value, BaseException)
            is_plain = callable(value) and not is_error and not isinstance(value, enum.EnumType)
            yield prefix + node.name, signature(value) if is_plain else None
            if isinstance(node, ast.ClassDef):
                yield from _names(node.body, value, f"{prefix}{node.name}.")


def _lines():
    files = (file for each in ("games", "guides", "snugtable") for file in Path(each).rglob("*.py"))
    for file in sorted(each for each in files if "migrations" not in each.parts):
        module = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        if names := dict(_names(ast.parse(file.read_text()).body, import_module(module))):
            yield f"{json.dumps(module)}: {json.dumps(names)}"


if __name__ == "__main__":
    sys.path[0] = "."
    os.environ["DJANGO_SETTINGS_MODULE"] = "snugtable.settings"
    django.setup()
    print("{", ",\n".join(_lines()), "}", sep="\n")
