"""Takes `<!-- comments -->` out of a page before it is parsed, wherever they are but in code."""

import re
from itertools import accumulate, count

from markdown_it import MarkdownIt

_OPENING = re.compile(r"(?<!\\)<!--")
_CUT = "\0"
"""Stands for a line end that went with a comment, so that faults can still name their lines."""


def remove(source: str, parser: MarkdownIt) -> tuple[str, list[int]]:
    """The text without its comments, and the number that each of its lines had in the source."""
    text = source.replace(_CUT, "")
    while (shorter := _remove_outside_code(text, parser)) != text:
        text = shorter
    lengths = (1 + line.count(_CUT) for line in text.split("\n"))
    return text.replace(_CUT, ""), list(accumulate(lengths))


def _remove_outside_code(text: str, parser: MarkdownIt) -> str:
    in_code = _openings_in_code(text, parser)
    kept, end = [], 0
    for number, opening in enumerate(_OPENING.finditer(text)):
        start = opening.start()
        if start < end or number in in_code:
            continue
        closing = text.find("-->", start + 2)
        if closing < 0 or "<!--" in text[start + 1 : closing]:
            line = 1 + text.count("\n", 0, start) + text.count(_CUT, 0, start)
            raise ValueError(f"line {line}: a comment is not closed with -->, or holds another")
        before, end = text[end:start], closing + 3
        line_start = text.rfind("\n", 0, start) + 1
        # One that has its lines to itself takes them along. A blank one would end a table.
        rest = re.compile(r"[ \t]*\n").match(text, end)
        if rest and not text[line_start:start].strip(f" \t{_CUT}"):
            before, end = before.rstrip(" \t"), rest.end()
        kept += [before, _CUT * (text.count("\n", start, end) + text.count(_CUT, start, end))]
        if re.search("`|~~~", text[start:end]):
            break  # It may have changed what looks like code, so the parser must be asked again.
    return "".join(kept) + text[end:]


def _openings_in_code(text: str, parser: MarkdownIt) -> set[int]:
    """Numbers each `<!--`, and asks the parser which of them it finds in code."""
    if not _OPENING.search(text):
        return set()
    numbers = count()
    marked = _OPENING.sub(lambda _: f"<!--{next(numbers)};", text).replace(_CUT, "")
    tokens = [each for block in parser.parse(marked) for each in block.children or [block]]

    def found_in(*kinds: str) -> set[str]:
        code = " ".join(each.content for each in tokens if each.type in kinds)
        return set(re.findall(r"<!--(\d+);", code))

    # A comment that begins a line ends any code span, which a stray backtick may have opened.
    in_spans = found_in("code_inline") - set(re.findall(r"(?m)^ *<!--(\d+);", marked))
    return {*map(int, in_spans | found_in("fence", "code_block"))}
