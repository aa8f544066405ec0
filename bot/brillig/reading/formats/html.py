"""Web pages, without their menus, footers and visitors' comments."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import regex
from selectolax.lexbor import LexborHTMLParser, LexborNode

from brillig.reading.blocks import Block, Document, Heading
from brillig.reading.formats import schema_org
from brillig.reading.formats.markup import (
    HEADINGS,
    names_of,
    parse_html,
    remove,
    remove_unseen,
    tree_blocks,
)
from brillig.reading.headers import Key, key_of
from brillig.reading.text import QUESTION_MARKS, decode, tidy
from brillig.reading.vocabulary import page_words

PAGE_RANK_META = "brillig-page-rank"  # marks the pages that `brillig crawl` wrote
_FURNITURE = (
    ":is(nav, dialog, input, label, [role=navigation], [role=banner], [role=contentinfo], "
    "[role=search], [role=dialog], [role=menu], [role=menubar], [role=complementary], "
    "[itemprop=review], [itemprop=comment], [itemprop=aggregateRating], "
    "[itemprop=suggestedAnswer], "
    "[itemtype$='/Review'], [itemtype$='/Comment'], [itemtype$='/UserComments'])"
)
_NAME_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+")
# "has-sidebar" and "category-reviews" describe the content, and do not name the element.
_DESCRIBING = {"has", "with", "no", "is", "without", "category", "tag", "cat", "open", "enabled"}


def read(path: Path, languages: Sequence[str]) -> Document:
    page = parse_html(decode(path.read_bytes(), languages))
    url = _own_address(page)
    rank = page.css_first(f"meta[name={PAGE_RANK_META}]")
    if rank and page.body:  # the crawler has taken the menus out already
        blocks = tree_blocks(page.body, url)
        return Document(blocks, _title(page), url, float(rank.attrs.get("content") or 0))
    return read_page(page, url)


def read_page(page: LexborHTMLParser, url: str) -> Document:
    """Takes the tree apart as it reads."""
    document = Document([], _title(page), url)
    marked_up = schema_org.read_markup(page, url)
    if page.body:
        content = _content(page.body)
        document.blocks = list(_without_visitors_sections(tree_blocks(content, url)))
    document.blocks = schema_org.merge(document.blocks, marked_up)
    return document


def _title(page: LexborHTMLParser) -> str:
    title = page.css_first("head title")
    return tidy(title.text().replace("\n", " ")) if title else ""


def _own_address(page: LexborHTMLParser) -> str:
    for selector, name in (("link[rel=canonical]", "href"), ("meta[property='og:url']", "content")):
        node = page.css_first(selector)
        address = (node.attrs.get(name) or "") if node else ""
        if address.startswith(("http://", "https://")):
            return address.partition("#")[0]
    return ""


def _content(body: LexborNode) -> LexborNode:
    remove_unseen(body)
    mains = body.css(":is(main, [role=main])")
    root = mains[0] if len(mains) == 1 and mains[0].text(strip=True) else body
    for label in root.css("label"):
        if label.text(strip=True).endswith(QUESTION_MARKS):  # an accordion made of check boxes
            label.unwrap()
    remove([node for node in root.css(_FURNITURE) if node.mem_id != root.mem_id])
    remove([node for node in root.css(":is(header, footer, aside)") if _frames_page(node, root)])
    named = root.css(":is([class], [id])")
    remove([node for node in named if node.mem_id != root.mem_id and _is_named_furniture(node)])
    remove([node for node in root.css(":is(ul, ol, p, div, td)") if _is_only_links(node)])
    remove([node for node in root.css("button") if _is_action(node)])
    return root


def _frames_page(node: LexborNode, root: LexborNode) -> bool:
    """An article's own header holds its title, and its asides are part of it."""
    if node.tag == "header" and node.css_first("h1") and root.tag != "body":
        return False
    parent = node.parent
    while parent is not None and parent.tag not in ("article", "section", "main"):
        parent = parent.parent
    return parent is None or (node.tag == "footer" and parent.tag != "section")


def _is_named_furniture(node: LexborNode) -> bool:
    if node.tag in HEADINGS or (node.parent and node.parent.tag in HEADINGS):
        return False  # its id is made of its own words
    words = set()
    for name in names_of(node).split():
        parts = {part.lower() for part in _NAME_WORD.findall(name)}
        words |= set() if parts & _DESCRIBING else parts
    if words & page_words("visitors"):
        return not node.css_first(":is(h1, main)") or node.tag in ("li", "blockquote")
    is_top = names_of(node).strip() in ("header", "site-header") and node.css_first("* a, img")
    if is_top or words & page_words("furniture"):
        # An id such as "cookies" on a titled section names its subject.
        is_section = node.tag == "section" and not node.attrs.get("class")
        return not is_section and not node.css_first(":is(h1, main, article)")
    return False


def _is_only_links(node: LexborNode) -> bool:
    """A menu that is not marked as one."""
    if node.tag not in ("ul", "ol") and any(
        child.tag in ("div", "p", "ul", "table") for child in node.iter()
    ):
        return False
    links = [
        link
        for link in node.css("a[href]")
        if not (link.attrs["href"] or "").startswith(("mailto:", "tel:"))
    ]
    if len(links) < (2 if node.tag in ("ul", "ol") else 3):
        return False
    linked = sum(len(link.text(strip=True)) for link in links)
    return linked >= 0.9 * len(node.text(strip=True).replace("|", ""))


def _is_action(button: LexborNode) -> bool:
    """ "Add to basket", but not the title of something that unfolds."""
    in_heading = button.parent is not None and button.parent.tag in (*HEADINGS, "dt")
    unfolds = "aria-expanded" in button.attributes or "accordion" in names_of(button)
    return not (in_heading or unfolds or button.text(strip=True).endswith(QUESTION_MARKS))


@cache
def _visitor_headings() -> frozenset[Key]:
    return frozenset(map(key_of, page_words("visitor_headings")))


def _without_visitors_sections(blocks: list[Block]) -> Iterator[Block]:
    """Drops everything under a heading such as "3 comments"."""
    level = None
    for block in blocks:
        if isinstance(block, Heading) and (level is None or block.level <= level):
            words = tuple(word for word in key_of(block.text) if not word.isdigit())
            level = block.level if words in _visitor_headings() else None
        if level is None:
            yield block
