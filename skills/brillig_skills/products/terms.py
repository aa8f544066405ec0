"""What a price list says about a price outside its cell: in a title, a footnote or a remark."""

import re
from collections.abc import Iterable, Iterator, Sequence

from brillig import Passage, PriceList, Row
from brillig_models.money import find_prices, read_price_header
from brillig_models.templates import grammar
from brillig_models.text.sentences import sentence_spans
from brillig_skills.products.keys import keys
from brillig_skills.products.vocabulary import vocabulary

_MARKED = re.compile(r"[^*†‡]+([*†‡]+|(?<=[\d\W])[¹²³⁴⁵]+)")
_FOOTNOTE = re.compile(r"([*†‡]+|[¹²³⁴⁵]+)\)? ?(.+)")
_CLAUSE_END = re.compile(r",(?!\d)|[;()|\n，；（）。]|\s[-–—]\s")
_LONGEST_TERMS = 300


def _footnotes_in(texts: Iterable[str]) -> dict[str, str]:
    """By their mark. Of two with one mark, the first counts."""
    lines = (line for text in texts for line in text.splitlines())
    found = [match for line in lines if (match := _FOOTNOTE.fullmatch(line[:_LONGEST_TERMS]))]
    return {match[1]: match[2] for match in reversed(found)}


def may_hold_terms(text: str) -> bool:
    return bool(_footnotes_in([text])) or grammar.speaks_of_all_prices(text)


def is_tax(text: str) -> bool:
    return not vocabulary().tax.isdisjoint(keys(text))


def _says_if_taxed(text: str) -> bool:
    """Unlike "VAT number" and "Net curtains"."""
    return is_tax(text) and not vocabulary().with_or_without.isdisjoint(keys(text))


def _clauses(title: str) -> list[str]:
    """A title may hold anything, so only those of its clauses are shown that concern prices."""
    return [clause.strip() for clause in _CLAUSE_END.split(title) if len(clause) <= _LONGEST_TERMS]


def _about_all_prices(texts: Iterable[str]) -> Iterator[str]:
    for text in filter(grammar.speaks_of_all_prices, texts):
        sentences = (text[start:end] for start, end in sentence_spans(text))
        yield from (
            it for it in sentences if len(it) <= _LONGEST_TERMS and grammar.speaks_of_all_prices(it)
        )


class Terms:
    def __init__(self, sheet: PriceList, language: str, in_file: Sequence[Passage]) -> None:
        self._language = language
        self._marked = sheet.places("product", "price", "sale_price")
        self._remarks = sheet.places("other")
        self._counts = {at: sheet.columns[at].name for at in sheet.places("quantity")}
        alone = ["".join(row.cells) for row in sheet.rows if _is_alone(row)]
        below = [each.text for each in in_file if each.origin.line >= sheet.origin.line]
        self._footnotes = _footnotes_in([*alone, *below])
        beside = (each.text for each in in_file if each.origin.title == sheet.origin.title)
        general = list(_about_all_prices([*alone, *beside]))
        title, heading = _clauses(sheet.caption), _clauses(sheet.origin.title)
        self.tax = next(filter(_says_if_taxed, [*title, *heading, *general]), "")
        self._everywhere = [*filter(self._limits, heading), *filter(grammar.hedges, general)]
        # "One-off costs", further down, is no longer under "Prices per night".
        self._by_row: dict[int, list[str]] = {}  # by identity: rows of a PDF have no line
        in_force, has_rows = [*filter(self._limits, title)], False
        for row in sheet.rows:
            if row.may_be_title:
                own = filter(self._limits, _clauses("".join(row.cells)))
                in_force = [*([] if has_rows else in_force), *own]
            elif in_force:
                self._by_row[id(row)] = in_force
            has_rows = not row.may_be_title

    def conditions(self, row: Row) -> str:
        marks = (_MARKED.fullmatch(row.cells[at]) for at in self._marked) if self._footnotes else ()
        found = [
            f"{name}: {row.cells[at]}"
            for at, name in self._counts.items()
            if row.cells[at] not in ("", "1")
        ]
        found += (self._footnotes.get(mark[1], "") for mark in marks if mark)
        found += filter(self._speaks_of_money, (row.cells[at] for at in self._remarks))
        found += [*self._by_row.get(id(row), ()), *self._everywhere]
        return "; ".join(dict.fromkeys(filter(None, found)))

    def _limits(self, clause: str) -> bool:
        """Whether it says for whom, when or per what the prices under it are."""
        per = read_price_header(clause, self._language).per
        is_rate = vocabulary().unit_in(per) and not any(map(str.isdigit, per))  # "per 1 mei"
        restricts = grammar.restricts(clause) and not _says_if_taxed(clause)
        return bool(is_rate) or restricts or grammar.names_audience(clause)

    def _speaks_of_money(self, cell: str) -> bool:
        """An amount alone is a fact of its own, such as a deposit."""
        if len(cell) > _LONGEST_TERMS or (" " not in cell and cell.isascii()):
            return False
        prices = find_prices(cell, self._language) if any(map(str.isnumeric, cell)) else []
        return _says_if_taxed(cell) or any(found.end - found.start < len(cell) for found in prices)


def _is_alone(row: Row) -> bool:
    return row.cells.count("") >= len(row.cells) - 1
