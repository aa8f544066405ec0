"""A table as an FAQ, as a price list, or as passages of one row each."""

from collections.abc import Iterator

from brillig.knowledge import Origin, Passage, PriceList, Row
from brillig.reading.blocks import Number, SheetRow, Table
from brillig.reading.collector import Collector, quoted
from brillig.reading.faq import read_faq
from brillig.reading.headers import read_header
from brillig.reading.layout import Layout, lay_out
from brillig.reading.parts import Part, split_table
from brillig.reading.text import without_addresses, without_markup
from brillig.reading.vocabulary import marks
from brillig_models.text.folding import fold

_LONGEST_TOTAL = 14  # characters; spares folding every name
_OF_A_VARIANT = ("variant", "size", "colour", "weight", "duration", "quantity", "other")
_OF_A_PRODUCT = ("product", "alias", "category", "description", "brand", "unit", "published")
_HOW_TO_NAME = 'put "Question" and "Answer", "Product" and "Price", or other names above them'


def read_table(table: Table, headings: tuple[str, ...], anchor: str, found: Collector) -> None:
    if read_header(table.name).role in ("private", "cost") and not found.is_public(table.name):
        advice = "to show it, name it in bot.toml under [knowledge] public_columns"
        found.report(
            0, f"kept from visitors: the sheet {quoted([table.name])}; {advice}", "warning"
        )
        return
    for part in split_table(table) if table.rows else ():
        _PartReader(table, part, headings, table.anchor or anchor, found).read()


def _about_cost(names: list[str]) -> str:
    costs = quoted([name for name in names if read_header(name).role == "cost"][:1])
    return costs and (
        f'{costs} may be what you paid; if it is what visitors pay, name it "Price", '
        f"or put public_columns = [{costs}] under [knowledge] in bot.toml"
    )


def _is_total(name: str) -> bool:
    return len(name) <= _LONGEST_TOTAL and fold(name).rstrip(":") in marks("total")


class _PartReader:
    def __init__(
        self, table: Table, part: Part, headings: tuple[str, ...], anchor: str, found: Collector
    ) -> None:
        self.table, self.part, self.anchor, self.found = table, part, anchor, found
        self.headings = (*headings, table.name) if table.name else headings
        self.sheet = f'sheet "{table.name}": ' if table.name else ""
        self.line = (part.header or part.rows[0]).line

    def read(self) -> None:
        part = self.part
        if self.table.is_delimited and part.header:
            part.rows = list(self._aligned_rows(part.header))
        names = part.names
        for row in part.rows:
            row.cells.extend([""] * (len(names) - len(row.cells)))
        layout = lay_out(part, self.table.is_data, self.found.is_public)
        if layout.kind == "prices":
            self._complete_variants(layout)
        self._drop_unpublished(names)
        if cause := self._why_untold(layout):
            self.found.report(self.line, f"{self.sheet}the columns cannot be told: {cause}")
            return
        self._report_left_out(layout, names)
        self._read_above(layout.kind == "prices")
        self._empty_errors(layout)
        if layout.kind == "faq":
            read_faq(part.rows, layout.columns, self._origin, self._warn, self.found)
        elif layout.kind == "prices":
            self._read_prices(layout)
        else:
            self._read_rows(layout)

    def _origin(self, row: SheetRow) -> Origin:
        title = self.headings[-1] if self.headings else ""
        anchor = row.anchor or self.anchor
        return self.found.origin(row.line, title, anchor, is_data=self.table.is_data)

    def _warn(self, line: int, message: str) -> None:
        self.found.report(line, self.sheet + message, "warning")

    def _note(self, line: int, message: str) -> None:
        self.found.report(line, self.sheet + message, "note")

    def _aligned_rows(self, header: SheetRow) -> Iterator[SheetRow]:
        # Shifted cells would put half a price, or a private cell, under the wrong header.
        width = len(header.cells)
        for row in self.part.rows:
            if any(row.cells[width:]):
                self.found.report(
                    row.line,
                    f"this row has {len(row.cells)} cells and the header {width}, so it was left "
                    'out; put "double quotes" around a cell that holds the separator',
                )
            else:
                yield row

    def _complete_variants(self, layout: Layout) -> None:
        """A row with a size or colour but no name goes on from the product above it."""
        roles = {at: column.role for at, column in layout.columns.items()}
        naming = [at for at, role in roles.items() if role == "product"]
        telling = [at for at, role in roles.items() if role in _OF_A_VARIANT]
        # Without its name, the row would leave the one above as the product's only price.
        first_price = min(at for at, role in roles.items() if role.endswith("price"))
        telling += (
            at
            for at in range(min(naming), first_price)
            if not read_header(self.part.names[at]).role
        )
        shared = [
            at
            for at, name in enumerate(self.part.names)
            if roles.get(at, read_header(name).role) in _OF_A_PRODUCT
        ]
        # With a description of its own, it is more likely a product whose name was forgotten.
        own = [at for at, role in roles.items() if role in ("alias", "category", "description")]
        above, completed = None, []
        for row in self.part.rows if telling else ():
            cells = row.cells
            if any(cells[at] for at in naming):
                above = cells
            elif above and any(cells[at] not in ("", above[at]) for at in own):
                above = None
            elif above and any(cells[at] for at in telling):
                completed.append(row.line)
                for at in shared:
                    cells[at] = cells[at] or above[at]
        if completed:
            message = f"rows without a name are variants of the product above: {len(completed)}"
            self._note(completed[0], f"{message} from here on")

    def _drop_unpublished(self, names: list[str]) -> None:
        """A shop's or help desk's export holds the drafts too."""
        for at, name in enumerate(names):
            if read_header(name).role != "published":
                continue
            published: list[SheetRow] = []
            drafts: list[SheetRow] = []
            for row in self.part.rows:
                (drafts if fold(row.cells[at]) in marks("unpublished") else published).append(row)
            self.part.rows = published
            if drafts:
                message = f'rows that "{name}" marks as not published were left out: {len(drafts)}'
                self._note(drafts[0].line, f"{message} from here on")

    def _empty_errors(self, layout: Layout) -> None:
        for row in self.part.rows:
            for at in layout.columns:
                cell = row.cells[at]
                if cell.startswith(("#", "Err:")) and fold(cell) in marks("error"):
                    self._warn(row.line, f'"{cell}" is a formula\'s error, and counts as empty')
                    row.cells[at] = ""

    def _why_untold(self, layout: Layout) -> str:
        if layout.kind != "rows" or not self.table.is_data:
            return ""
        roles = {read_header(name).role for name in self.part.names}
        if self.part.header is None:
            if any(len(set(row.cells) - {""}) > 1 for row in self.part.rows):
                return f"no row names them; {_HOW_TO_NAME}"
            roles = {read_header(cell).role for cell in self.part.rows[0].cells}
        elif len(layout.columns) < min(2, len(names := list(filter(None, self.part.names)))):
            return _about_cost(names) or (
                f'{quoted(names)} may be private; name the columns "Product" and "Price", or list '
                "them in bot.toml under [knowledge] public_columns"
            )
        for present, missing in (("question", "Answer"), ("answer", "Question")):
            if present in roles:
                return f'there is a column of {present}s, but none named "{missing}"'
        return ""

    def _report_left_out(self, layout: Layout, names: list[str]) -> None:
        left_out = [
            name or f"column {at + 1}"
            for at, name in enumerate(names)
            if at not in layout.columns and any(row.cells[at] for row in self.part.rows)
        ]
        if not left_out:
            return
        advice = "to show a column, name it in bot.toml under [knowledge] public_columns"
        if layout.kind == "rows":
            for_prices = 'for a price list, name the columns "Product" and "Price"'
            advice = _about_cost(left_out) or f"{advice}; {for_prices}"
        message = f"{self.sheet}kept from visitors: {quoted(left_out)}; {advice}"
        self.found.report(self.line, message, "warning" if layout.kind == "rows" else "note")

    def _read_above(self, has_prices: bool) -> None:
        for row in self.part.above:
            text = " ".join(dict.fromkeys(filter(None, row.cells)))
            if not self.table.is_data and len(set(row.cells) - {""}) == 1:
                self.found.passages.append(Passage(text, self.headings, self._origin(row)))
            else:
                message = f"{quoted([text])} stands above the header and is not quoted"
                message += ", but for any terms of its prices" * has_prices
                self._note(row.line, message)

    def _read_prices(self, layout: Layout) -> None:
        columns = tuple(layout.columns.values())
        roles = [column.role for column in columns]
        product = roles.index("product")
        described = [at for at, role in enumerate(roles) if role == "description"]
        unlinked = [at for at, role in enumerate(roles) if role in ("product", "price")]
        titles = self._section_titles(layout)
        rows = []
        for number, row in enumerate(self.part.rows):
            cells = [row.cells[at] for at in layout.columns]
            if number in titles and not cells[product]:
                continue
            if not any(cells):
                self._warn(row.line, "this row names no product, so it was left out")
            elif _is_total(cells[product]):
                self._note(row.line, "this total was left out")
            else:
                for at in described:
                    cells[at] = without_markup(cells[at])
                for at in unlinked:
                    cells[at] = without_addresses(cells[at])
                typed = tuple(at for at, cell in enumerate(cells) if type(cell) is Number)
                anchor = row.anchor if row.anchor != self.anchor else ""
                rows.append(Row(tuple(map(str, cells)), row.line, typed, anchor, number in titles))
        caption = "\n".join(cell for row in self.part.above for cell in row.cells if cell)
        origin = self._origin(SheetRow(self.line, []))
        self.found.price_lists.append(PriceList(columns, rows, origin, caption))

    def _section_titles(self, layout: Layout) -> set[int]:
        """Rows that hold only a name and have fuller ones below. One may yet be a product."""
        rows = self.part.rows
        naming = [at for at, it in layout.columns.items() if it.role in ("product", "category")]
        last = max((number for number, row in enumerate(rows) if row.filled > 1), default=0)
        return {
            number
            for number, row in enumerate(rows[:last])
            if row.filled == 1 and any(row.cells[at] for at in (0, *naming))
        }

    def _read_rows(self, layout: Layout) -> None:
        part = self.part
        if part.header and not part.rows and not self.table.is_data:
            text = "; ".join(filter(None, part.header.cells))
            self._add_row(text, part.header)
        # A table may run the other way, with a row for each property.
        labels = [read_header(row.cells[0]).role for row in part.rows]
        private = {"private", "cost"} if "price" in labels or self.table.is_data else {"private"}
        for row, label in zip(part.rows, labels, strict=True):
            cells = [(it.name, row.cells[at]) for at, it in layout.columns.items() if row.cells[at]]
            if label in private and not self.found.is_public(row.cells[0]):
                self._warn(row.line, f"kept from visitors: the row {quoted(row.cells[:1])}")
            elif part.header is None and len(cells) == 2:
                self._add_row(f"{cells[0][1].rstrip(':：')}: {cells[1][1]}", row)
            elif cells:
                labelled = (
                    f"{name.rstrip(':：')}: {cell}" if name else cell for name, cell in cells
                )
                self._add_row("; ".join(labelled), row)

    def _add_row(self, text: str, row: SheetRow) -> None:
        passage = Passage(text.replace("\n", " "), self.headings, self._origin(row), "row")
        self.found.passages.append(passage)
