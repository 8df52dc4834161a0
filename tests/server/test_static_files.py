import re

import pytest
from PIL import Image
from rjsmin import jsmin

from snugtable.server import bundler
from tests.rig.site import ROOT

MODULES = {
    "games/a.js": 'import { b } from "./parts/b.js";\nimport "./c.js";\nexport const a = b; // No',
    "games/parts/b.js": 'import { c } from "../c.js";\nexport function b() { return c; }',
    "games/c.js": "export const c = `ran  once`;",
    "games/loop.js": 'import "./loop.js";',
    "games/odd.js": 'import * as c from "./c.js";',
}


def test_a_script_holds_each_module_once_before_those_that_need_it():
    joined = bundler.script("games/a.js", MODULES.get)
    assert joined.count("`ran  once`") == 1
    assert joined.index("ran") < joined.index("function b") < joined.index("const a")
    assert "No" not in joined


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("export const a = 1, b = 2;", "several names"),
        ('export const a = f(1, ")"), // One\n  b = /[(]/;', "several names"),
        ("export let a = 1;", "unusual form"),
        ("export const { a } = window;", "unusual form"),
        ("f(); export const a = 1;", "unusual form"),
        ('import { c as d } from "./c.js";', "unusual form"),
        ('import { d } from "./c.js";', "c.js lacks d"),
        ("export const a = await f();", "top-level await"),
    ],
)
def test_a_module_that_would_change_its_meaning_is_refused(text, cause):
    files = MODULES | {"games/main.js": 'import "./x.js";', "games/x.js": text}
    with pytest.raises(ValueError, match=f"x.js cannot be joined: .*{cause}"):
        bundler.script("games/main.js", files.get)


@pytest.mark.parametrize(
    "text",
    [
        'export const a = [1, "export, b", /[,(]/, async (x, y) => { await import(x); }];',
        'export const a = (x) => `a ${x ? `b, c` : ""}`;',
        "export const a = {}; a.await = 1;",
        'export function a(s) { return /"/.test(s) || /' + r"\d" * 99 + "/.test(s); }",
    ],
)
def test_a_comma_or_a_keyword_inside_a_value_is_no_reason_to_refuse_or_to_cut(text):
    files = {"main.js": 'import { a } from "./x.js";', "x.js": text}
    assert jsmin(re.sub("(?m)^export ", "", text)) in bundler.script("main.js", files.get)


@pytest.mark.parametrize(
    ("name", "cause"), [("loop", "imports itself"), ("odd", "cannot be joined")]
)
def test_a_script_that_cannot_be_joined_is_refused_by_name(name, cause):
    with pytest.raises(ValueError, match=f"{name}.js {cause}"):
        bundler.script(f"games/{name}.js", MODULES.get)


def test_a_games_page_has_two_stylesheets_and_one_module_each_whole(device):
    page = device.get("/grid/")
    (site, game), (module,) = page.all("[rel=stylesheet]"), page.all("[type=module]")
    parts = {site["href"]: b".felt{", game["href"]: b".tiles{", module["src"]: b"snugtable."}
    for address, part in parts.items():
        text = b"".join(device.client.get(address).streaming_content)
        assert part in text
        assert not re.search(rb"\bimport\b|/\*", text)


def test_no_template_style_or_script_has_a_line_over_120_characters():
    folders = [ROOT / name for name in ("templates", "games/static", "snugtable/static")]
    files = [f for each in folders for f in each.rglob("*") if f.suffix in (".html", ".css", ".js")]
    assert len(files) > 50
    assert [f.name for f in files if max(map(len, f.read_text().splitlines())) > 120] == []


@pytest.mark.parametrize("size", [180, 192, 512])
def test_an_icon_has_no_specks(size):
    with Image.open(ROOT / f"snugtable/static/snugtable/icon-{size}.png") as icon:
        grey = icon.convert("L")
    pixel, inner = grey.load(), range(1, size - 1)

    def darkest_beside(x, y):
        return min(pixel[x - 1, y], pixel[x + 1, y], pixel[x, y - 1], pixel[x, y + 1])

    assert [(x, y) for x in inner for y in inner if pixel[x, y] < darkest_beside(x, y) - 12] == []
