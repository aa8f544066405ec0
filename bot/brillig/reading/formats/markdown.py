"""Markdown, which is rendered and then read as the HTML that it may contain anyway."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import regex
from markdown_it import MarkdownIt
from markdown_it.token import Token

from brillig.reading.blocks import Block, Document, blocks_to_text
from brillig.reading.formats.markup import LINE_ATTRIBUTE, fragment_blocks
from brillig.reading.text import decode, tidy, wrap_space, wrapped_lines

_FRONT_MATTER = regex.compile(r"\s*+(---|\+\+\+) *\n(?=[\w-]+ *[:=])(.*?)\n\1 *(?:\n|$)", regex.S)
_FIELD = regex.compile(r"""(?m)^(title|url) *[:=] *["']?(.*?)["']? *$""")
_OWN_ID = regex.compile(r"\s*\{#([\w-]+)\}$")
# Obsidian's comments; CommonMark's own kind is an HTML comment.
_COMMENT = regex.compile(r"(?<!\S)%%.*?%%", regex.S)
_HEADING_WITHOUT_SPACE = regex.compile(r"(?m)^(#{2,6}|#(?=\p{Lo}))(?=\p{L})")


def read(path: Path, languages: Sequence[str]) -> Document:
    text = decode(path.read_bytes(), languages)
    fields = {}
    if front := _FRONT_MATTER.match(text):
        fields = dict(_FIELD.findall(front[2]))
        text = "\n" * front[0].count("\n") + text[front.end() :]
    url = fields.get("url", "")
    url = url if url.startswith(("http://", "https://")) else ""
    return Document(_blocks(text, url), tidy(fields.get("title", "")), url)


def markup_to_text(text: str) -> str:
    return blocks_to_text(_blocks(text, ""))


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable(["table", "strikethrough"])


def _blocks(text: str, url: str) -> list[Block]:
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    tokens = _parser().parse(_HEADING_WITHOUT_SPACE.sub(r"\1 ", text))
    for at, token in enumerate(tokens):
        if token.map and token.type != "inline":
            token.attrSet(LINE_ATTRIBUTE, str(token.map[0] + 1))
        if token.type == "heading_open":
            token.attrSet("id", _take_id(tokens[at + 1]))
        elif token.type == "inline" and "\n" in token.content:
            _keep_meant_breaks(token)
    return fragment_blocks(_parser().renderer.render(tokens, _parser().options, {}), url)


def _take_id(title: Token) -> str:
    """The heading's own id, or the one that site generators give it."""
    children = title.children or []
    if children and (own := _OWN_ID.search(children[-1].content)):
        children[-1].content = children[-1].content[: own.start()]
        return own[1]
    text = "".join(child.content for child in children if child.type != "html_inline")
    return regex.sub(r"[^\w\- ]", "", tidy(text).lower()).replace(" ", "-")


def _keep_meant_breaks(inline: Token) -> None:
    """People put opening hours and addresses on separate lines without Markdown's two spaces."""
    lines = inline.content.split("\n")
    breaks = [child for child in inline.children or [] if child.type in ("softbreak", "hardbreak")]
    if len(breaks) != len(lines) - 1:
        return
    for at, (child, runs_on) in enumerate(zip(breaks, wrapped_lines(lines), strict=True)):
        if child.type == "softbreak" and runs_on and not lines[at].endswith("**"):
            child.type, child.content = "text", wrap_space(lines[at], lines[at + 1].lstrip())
        else:
            child.type = "hardbreak"
