"""Long Markdown, divided among slides between its blocks."""

import re

# More than this is too much for the back row, above a hand of cards.
MOST_WORDS = 45

_BLANK_LINES = re.compile(r"(\n\s*\n)")
_LIST_ITEM = re.compile(r"^\s*(?:[-+*•]|\d+[.)])\s", re.MULTILINE)
_HEADING = re.compile(r"#{1,6}\s.*")
# Signs that mean something anywhere, at the start of a line, and after a number that starts one.
_MARKUP = re.compile(r"[\\`*_~\[&|]|^ *[-+#>=]|^ *\d+[.)](?!\S)", re.MULTILINE)


def pages_of(markdown: str) -> list[str]:
    """At least one page. They fill from the end, so that a question keeps what leads up to it."""
    pages: list[str] = []
    for block in reversed(_blocks(markdown)):
        if pages and len(f"{block} {pages[0]}".split()) <= MOST_WORDS:
            pages[0] = f"{block}\n\n{pages[0]}"
        else:
            pages.insert(0, block)
    return pages or [""]


def as_markdown(plain: str) -> str:
    """Markdown that shows just this text, with no emphasis, heading or list read into it."""
    return _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", plain)


def _blocks(markdown: str) -> list[str]:
    first, *rest = _BLANK_LINES.split(markdown.strip())
    blocks = [first] if first else []
    for gap, part in zip(rest[::2], rest[1::2], strict=True):
        if _goes_on(blocks[-1], part):
            blocks[-1] += gap + part
        else:
            blocks.append(part)
    return blocks


def _goes_on(block: str, part: str) -> bool:
    """Whether what comes after a blank line still belongs to the block before it."""
    in_a_list = _LIST_ITEM.search(block) and (_LIST_ITEM.match(part) or part[0].isspace())
    introduced = block.endswith(":") or _HEADING.fullmatch(block)
    return bool(in_a_list or introduced or block.count("```") % 2)
