"""FAQ and Product data in a page's JSON-LD or microdata."""

import html
import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

import regex
from selectolax.lexbor import LexborHTMLParser, LexborNode

from brillig.reading.blocks import (
    MINOR_HEADING,
    Block,
    Heading,
    Number,
    SheetRow,
    Table,
    Text,
    blocks_to_text,
)
from brillig.reading.formats.markup import fragment_blocks
from brillig.reading.headers import key_of
from brillig.reading.questions import split_label, without_numbering
from brillig.reading.text import tidy

Thing = dict[str, Any]
_LEVEL = 2
# Written by visitors, or about other goods.
_NOT_THE_OWNERS = {"review", "reviews", "comment", "suggestedAnswer", "itemReviewed", "isRelatedTo"}
_PRODUCT_TYPES = {"Product", "ProductGroup", "IndividualProduct", "MenuItem", "Service"}
_PROPERTIES = {
    "SKU": "sku",
    "Brand": "brand",
    "Description": "description",
    "Colour": "color",
    "Size": "size",
    "Material": "material",
    "Weight": "weight",
    "Origin": "countryOfOrigin",
}
_UNITS = {"KGM": "kg", "GRM": "g", "LBR": "lb", "ONZ": "oz", "CMT": "cm", "LTR": "l", "MLT": "ml"}
_PLAIN_NUMBER = regex.compile(r"\d+(?:\.\d+)?")


def read_markup(page: LexborHTMLParser, url: str) -> list[Block]:
    items: list[Any] = [_microdata(node) for node in page.css("[itemscope]:not([itemprop])")]
    for script in page.css("script[type*='ld+json']"):
        with suppress(ValueError):  # a site's broken markup is no reason to lose its page
            items.append(json.loads(script.text(), parse_float=str, parse_int=str, strict=False))
    questions: dict[str, list[Block]] = {}
    products: list[dict[str, str]] = []
    for kind, thing in _things(items):
        if kind == "Question":
            answer = _first(thing.get("acceptedAnswer"))
            markup = _first(answer.get("text")) if isinstance(answer, dict) else answer
            text = blocks_to_text(fragment_blocks(_markup(markup), url))
            if text and (question := _text(thing.get("name") or thing.get("text"))):
                questions[question] = [Heading(question, _LEVEL, is_question=True), Text(text)]
        else:
            products += _offers(thing, url)
    blocks = [block for pair in questions.values() for block in pair]
    if products:
        names = [name for name in products[0] if any(row[name] for row in products)]
        cells = dict.fromkeys(tuple(row[name] for name in names) for row in products)
        rows = [SheetRow(0, list(row)) for row in (names, *cells)]
        blocks.insert(0, Table(rows, has_header=True))
    return blocks


def merge(visible: list[Block], marked_up: list[Block]) -> list[Block]:
    """The page's blocks and its markup's, with each question only once."""
    answers = {
        key_of(question.text): " ".join(key_of(below.text))
        for question, below in pairwise(marked_up)
        if isinstance(question, Heading) and isinstance(below, Text)
    }
    kept: list[Block] = []
    answer, level = "", MINOR_HEADING  # of the marked-up question that was just passed
    for block in visible:
        text = split_label(block.text)[1] if answers and not isinstance(block, Table) else ""
        if text and (known := answers.get(key_of(without_numbering(text)))) is not None:
            answer, level = known, block.level if isinstance(block, Heading) else MINOR_HEADING
        elif not (answer and text and " ".join(key_of(text)) in answer):
            if answer and not isinstance(block, Heading):
                kept.append(Heading("", level))  # or it would go on from the answer before
            kept.append(block)
            answer = ""
    # An empty heading ends the page's last section.
    return [*kept, Heading("", 1), *marked_up] if marked_up else kept


def _things(value: Any) -> Iterator[tuple[str, Thing]]:
    if isinstance(value, list):
        for item in value:
            yield from _things(item)
    elif isinstance(value, dict):
        kinds = {_last_name(kind) for kind in _each(value.get("@type"))}
        if kinds & {"QAPage", "Review", "Comment", "DiscussionForumPosting"}:
            return
        if "Question" in kinds:
            yield "Question", value
        elif kinds & _PRODUCT_TYPES:
            yield "Product", value
            for variant in _each(value.get("hasVariant")):
                if isinstance(variant, dict):
                    yield "Product", value | {"offers": None, "sku": None} | variant
        else:
            yield from _things([it for name, it in value.items() if name not in _NOT_THE_OWNERS])


def _offers(product: Thing, url: str) -> Iterator[dict[str, str]]:
    name = _text(product.get("name"))
    offers = [offer for offer in _each(product.get("offers")) if isinstance(offer, dict)]
    offers = [inner for offer in offers for inner in _each(offer.get("offers")) or [offer]]
    for offer in offers:
        if not name or not isinstance(offer, dict):
            continue
        terms = [it for it in _each(offer.get("priceSpecification")) if isinstance(it, dict)]
        old = next((it for it in terms if "price" in it and "priceType" in it), {})
        current = next((it for it in [offer, *terms] if "price" in it and it is not old), offer)
        bounds = (_text(offer.get("lowPrice")), _text(offer.get("highPrice")))
        price = _text(current.get("price")) or " – ".join(dict.fromkeys(filter(None, bounds)))
        if price:
            variant = _text(offer.get("name")) if len(offers) > 1 else ""
            stock = _last_name(offer.get("availability"))
            yield {
                "Product": name,
                "Variant": variant if variant != name else "",
                "Price": _amount(price),
                "Old price": _amount(_text(old.get("price"))),
                "Currency": _text(current.get("priceCurrency") or offer.get("priceCurrency")),
                "Stock": regex.sub(r"(?<=[a-z])(?=[A-Z])", " ", stock).lower(),
                **{
                    column: _text(offer.get(it) or product.get(it))
                    for column, it in _PROPERTIES.items()
                },
            }


def _amount(price: str) -> str:
    # schema.org prescribes "." as the decimal point.
    return Number(price) if _PLAIN_NUMBER.fullmatch(price) else price


def _each(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _first(value: Any) -> Any:
    return next(iter(_each(value)), None)


def _last_name(address: Any) -> str:
    """ "InStock" of "https://schema.org/InStock"."""
    return regex.split(r"[/:]", _text(address))[-1]


def _markup(value: Any) -> str:
    text = value if isinstance(value, str) else ""
    # Some sites escape their HTML once too often.
    return html.unescape(text) if "&lt;" in text and "<" not in text else text


def _text(value: Any) -> str:
    value = _first(value)
    if isinstance(value, dict):
        unit = _text(value.get("unitText")) or _UNITS.get(_text(value.get("unitCode")), "")
        named = value.get("name") or value.get("value") or value.get("@value")
        return f"{_text(named)} {unit}".strip()
    text = _markup(value)
    if "<" in text or "&" in text:
        text = blocks_to_text(fragment_blocks(text))
    return tidy(text).replace("\n", " ")


def _microdata(scope: LexborNode) -> Thing:
    thing: Thing = {"@type": (scope.attrs.get("itemtype") or "").split()}
    _collect_properties(scope, thing)
    return thing


def _collect_properties(parent: LexborNode, thing: Thing) -> None:
    for node in parent.iter():
        if not node.is_element_node:
            continue
        attributes = node.attributes
        is_scope = "itemscope" in attributes
        for name in (attributes.get("itemprop") or "").split():
            stated = attributes.get("content") or (node.tag == "link" and attributes.get("href"))
            value = _microdata(node) if is_scope else stated or node.inner_html
            thing.setdefault(name, []).append(value)
        if not is_scope:
            _collect_properties(node, thing)
