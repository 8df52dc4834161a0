"""Renders Markdown as HTML, and collects its headings, anchors and links."""

import re
import unicodedata
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from inspect import signature
from itertools import pairwise
from urllib.parse import quote

import yaml
from django.template.loader import render_to_string
from django.utils.text import slugify
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin
from yaml import YAMLError

from games import catalog
from guides import comments, front_matter, languages, placeholders

_TAKEN_ANCHORS = ("main", "end")
"""The ids that templates/base.html already uses."""
_HARD_SPACE = re.compile(r"^( *(?:#+|[-*>]|\d+\.))[\u00a0\u202f\u3000]", re.MULTILINE)
"""A Mac types one when Option is still held from the `#`. Markdown wants a plain space there."""

_EXAMPLES = {slug: game.guide_example for slug, game in catalog.GAMES.items() if game.guide_example}
"""For each game that has examples, the function that reads a fenced block's keys."""


def _anchor_for(heading: str) -> str:
    """An id that depends on the heading alone. Latin letters lose their accents."""
    letters = filter(str.isalpha, heading)
    is_latin = all("LATIN" in unicodedata.name(each, "") for each in letters)
    slug = slugify(heading, allow_unicode=not is_latin)
    is_free = slug not in ("", *_TAKEN_ANCHORS)
    return slug if is_free else f"part-{zlib.crc32(heading.encode()):x}"


_parser = (
    MarkdownIt("commonmark", {"html": False, "typographer": True})
    .enable(["table", "smartquotes"])
    .use(front_matter_plugin)
    .use(anchors_plugin, min_level=2, max_level=3, slug_func=_anchor_for)
    .use(footnote_plugin)
)


@dataclass(frozen=True, slots=True)
class Section:
    """A second-level heading, with the plain text of the paragraphs under it."""

    anchor: str
    heading: str
    text: str


@dataclass(frozen=True, slots=True)
class Document:
    front_matter: str
    html: str
    sections: list[Section]
    anchors: set[str]
    links: list[str]
    title: str = ""


def parse(source: str, *, lenient: bool = False) -> Document:
    """Parses a page. If `lenient`, an opening `# Heading` is its title, and others are allowed."""
    text, lines = comments.remove(source, _parser)
    if lenient:
        lines, text = lines[-text.lstrip().count("\n") - 1 :], text.lstrip()
    text, toml = front_matter.take_toml(_HARD_SPACE.sub(r"\1 ", text))
    tokens = _parser.parse(placeholders.mark(text))
    for token in tokens:
        token.meta["line"] = lines[token.map[0]] if token.map else 0
    inline = [child for token in tokens for child in token.children or ()]
    _fill_slots([token for token in tokens if token.type != "front_matter"])
    _take_anchors(tokens)
    title = _take_title(tokens) if lenient else ""
    if lenient:
        _mend_headings(tokens)
    for token in tokens:
        if token.type == "heading_open":
            _check_heading(token)
    sections = _sections(tokens)
    links = [
        str(each.attrs[key]) for each in inline for key in ("href", "src") if key in each.attrs
    ]
    for each in inline:
        if "href" in each.attrs:
            each.attrs["href"] = languages.address_in(languages.active(), str(each.attrs["href"]))
        if each.type == "code_inline" and (html := render_code_span(each.content)):
            each.type, each.content = "html_inline", html
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            _link_heading(token, tokens[index + 1])
        elif token.type == "fence" and token.info.strip() in _EXAMPLES:
            _draw_example(token)
        # An aligned table column comes out as an inline style, which the site's policy forbids.
        token.attrs.pop("style", None)
    return Document(
        front_matter=next((each.content for each in tokens if each.type == "front_matter"), toml),
        html=_parser.renderer.render(tokens, _parser.options, {}),
        sections=sections,
        anchors={str(token.attrs["id"]) for token in tokens if "id" in token.attrs},
        links=links,
        title=title,
    )


def _fill_slots(tokens: Sequence[Token]) -> None:
    for token in tokens:
        token.content = placeholders.fill(token.content)
        for name, spell in (("href", partial(quote, safe="@:/")), ("id", _anchor_for)):
            if name in token.attrs:
                token.attrs[name] = placeholders.fill(str(token.attrs[name]), spell)
        _fill_slots(token.children or ())


def _take_anchors(tokens: Sequence[Token]) -> None:
    """Reads `## Heading {#anchor}`, with which a translation keeps the English page's anchors."""
    for heading, text in pairwise(tokens):
        last = text.children[-1] if heading.type == "heading_open" and text.children else None
        if last and (match := re.fullmatch(r"(.*?) *\{#([\w-]+)\}", last.content)):
            last.content, heading.attrs["id"] = match.groups()


def _mend_headings(tokens: Sequence[Token]) -> None:
    """Makes any further first-level heading a second-level one, with an anchor of its own."""
    used = {each.attrs.get("id") for each in tokens}
    for token, text in pairwise([*tokens, *tokens[:1]]):
        if token.tag == "h1":
            token.tag = "h2"
        if token.type == "heading_open" and token.tag == "h2" and "id" not in token.attrs:
            anchor = _anchor_for(_words(text))
            while anchor in used:
                anchor += "-1"
            used.add(anchor)
            token.attrs["id"] = anchor


def _take_title(tokens: list[Token]) -> str:
    """Removes a first-level heading that opens the text, and gives its words."""
    start = next((n for n, token in enumerate(tokens) if token.type != "front_matter"), None)
    if start is None or tokens[start].tag != "h1":
        return ""
    title = _words(tokens[start + 1])
    del tokens[start : start + 3]
    return title


def _words(inline: Token) -> str:
    return "".join(" " if t.type == "softbreak" else t.content for t in inline.children or ())


def _fault(block: Token, cause: object) -> ValueError:
    return ValueError(f"line {block.meta['line']}: {cause}")


def _check_heading(heading: Token) -> None:
    if heading.tag == "h1":
        raise _fault(heading, "the title is the page's only first-level heading: start at ##")
    if (anchor := heading.attrs.get("id")) in _TAKEN_ANCHORS:
        raise _fault(heading, f"every page already has the anchor #{anchor}")


def _draw_example(fence: Token) -> None:
    try:
        fence.type, fence.content = "html_block", render_example(fence.info.strip(), fence.content)
    except (ValueError, TypeError, YAMLError) as error:
        raise _fault(fence, error) from error


def _link_heading(heading: Token, text: Token) -> None:
    if anchor := heading.attrs.get("id"):
        opening = Token("link_open", "a", 1, {"class": "header-anchor", "href": f"#{anchor}"})
        text.children = [opening, *(text.children or ()), Token("link_close", "a", -1)]


def _sections(tokens: Sequence[Token]) -> list[Section]:
    found: list[tuple[str, list[str]]] = []
    for token in tokens:
        if token.type == "heading_open" and token.tag == "h2":
            found.append((str(token.attrs["id"]), []))
        elif token.type == "inline" and found:
            found[-1][1].append(_words(token))
    return [Section(anchor, heading, " ".join(rest)) for anchor, (heading, *rest) in found]


def render_example(game: str, source: str) -> str:
    """Renders a fenced block. Raises ValueError, TypeError or YAMLError if the block is wrong."""
    if not isinstance(keys := yaml.safe_load(source), dict):
        raise ValueError("it needs keys and values, such as `board: ...`")
    signature(_EXAMPLES[game]).bind(**keys)  # Raises an error that names a missing or unknown key.
    return render_to_string(f"guides/_{game}.html", _EXAMPLES[game](**keys))


def render_code_span(code: str) -> str:
    """HTML for a code span that a game draws, such as `dice 354`. Empty for any other code."""
    return "".join(game.guide_code_span(code) for game in catalog.GAMES.values())
