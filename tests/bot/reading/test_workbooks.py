import datetime
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.comments import Comment

from brillig import BrilligError
from brillig.reading.formats import office
from brillig.reading.formats.cell_formats import cell_text
from support.reading import pairs, problems, quotable, read, rows


def workbook(path, sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, table in sheets.items():
        sheet = book.create_sheet(name)
        for row in table:
            sheet.append(row)
    change(book)
    book.save(path)
    return path


def test_xlsx_shows_only_what_its_owner_sees(tmp_path):
    def hide(book):
        book["Old"].sheet_state = "hidden"
        book["Prices"].column_dimensions.group("B", "C", hidden=True)
        book["Prices"].row_dimensions[3].hidden = True
        book["Prices"]["A2"].comment = Comment("SECRET", "owner")
        book["Prices"]["D2"].number_format = "#,##0.000 [$€-407]"
        book["FAQ"].merge_cells("B2:B3")

    prices = [["Product", "Colour", "Size", "Price"], ["Bell", "SECRET", "SECRET", 1.25]]
    sheets = {
        "Prices": [*prices, ["SECRET", "", "", 1], ["Horn", "", "", "1.250"]],
        "Old": [["Product", "Price"], ["SECRET", 1]],
        "Wholesale": [["Product", "Price"], ["SECRET", 1]],
        "FAQ": [["Q", "A"], ["Open?", "From nine to six on weekdays."], ["Hours?"]],
    }
    found = read(workbook(tmp_path / "a.xlsx", sheets, hide))
    assert rows(found) == [("Bell", "1.250 €"), ("Horn", "1.250")]
    assert [(row.line, row.typed) for row in found.price_lists[0].rows] == [(2, (1,)), (4, ())]
    assert pairs(found) == [("Open?", "Hours?", "From nine to six on weekdays.")]
    assert "SECRET" not in quotable(found)
    for told in ('"Old" is hidden', "hidden columns", "filtered rows", 'sheet "Wholesale"'):
        assert told in problems(found)


def test_a_formula_without_its_result_is_named(tmp_path):
    found = read(workbook(tmp_path / "a.xlsx", {"S": [["Product", "Price"], ["Bell", "=2*3"]]}))
    assert rows(found) == [("Bell", "")]
    assert 'a.xlsx:2: error: sheet "S": formulas were saved without' in problems(found)


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1250, '"HK$"#,##0', "HK$1250"),
        (12.495, '_-[$€-2] * #,##0.00_-;\\-[$€-2] * #,##0.00;_-* "-"??', "€ 12.50"),
        (0.075, "0.0%", "7.5%"),
        (123, "00000", "00123"),
        (2.5, '0.## "kg"', "2.5 kg"),
        (1500, '#,##0,"k"', "1500"),
        (1.5, "# ?/?", "1.5"),
        (9, ";;;", ""),
        (datetime.datetime(2027, 3, 1), "d-m-yy", "2027-03-01"),
        (datetime.time(9, 30), "h:mm", "09:30"),
    ],
)
def test_number_formats(value, number_format, shown):
    assert cell_text(value, number_format) == shown


@settings(max_examples=60)
@given(st.floats(), st.text('0#?.,;"\\[]$€%_* E+/', max_size=10))
def test_no_number_format_fails(value, number_format):
    assert isinstance(cell_text(value, number_format), str)


ODS = """\
<o:document-content xmlns:o="{0}office:1.0" xmlns:t="{0}table:1.0" xmlns:x="{0}text:1.0"
  xmlns:s="{0}style:1.0" xmlns:l="http://www.w3.org/1999/xlink">
<o:automatic-styles><s:style s:name="off"><s:table-properties t:display="false"/></s:style>
</o:automatic-styles><o:body><o:spreadsheet>
<t:table t:name="Old" t:style-name="off">
  <t:table-row><t:table-cell><x:p>SECRET</x:p></t:table-cell></t:table-row></t:table>
<t:table t:name="Prices">
  <t:table-column/><t:table-column t:visibility="collapse"/><t:table-column/>
  <t:table-row><t:table-cell><x:p>Produkt</x:p></t:table-cell>
    <t:table-cell><x:p>Farbe</x:p></t:table-cell><t:table-cell><x:p>Preis</x:p></t:table-cell>
    <t:table-cell t:number-columns-repeated="16381"/></t:table-row>
  <t:table-row t:number-rows-repeated="2"><t:table-cell/></t:table-row>
  <t:table-row><t:table-cell><o:annotation><x:p>SECRET</x:p></o:annotation>
    <x:p>Cargo<x:s/>bike</x:p></t:table-cell><t:table-cell><x:p>SECRET</x:p></t:table-cell>
    <t:table-cell o:value-type="currency" o:value="1250"><x:p>1.250 €</x:p></t:table-cell>
  </t:table-row>
  <t:table-row><t:table-cell><x:p><x:a l:href="https://SECRET.example">Screw</x:a></x:p>
    </t:table-cell><t:table-cell/>
    <t:table-cell o:value-type="float" o:value="1.25"><x:p>1,250</x:p></t:table-cell></t:table-row>
  <t:table-row t:visibility="filter"><t:table-cell><x:p>SECRET</x:p></t:table-cell></t:table-row>
  <t:table-row t:number-rows-repeated="1048000"><t:table-cell/></t:table-row>
</t:table></o:spreadsheet></o:body></o:document-content>
""".format("urn:oasis:names:tc:opendocument:xmlns:")


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_ods_shows_only_what_its_owner_sees(tmp_path):
    found = read(zipped(tmp_path / "a.ods", {"content.xml": ODS}))
    assert rows(found) == [("Cargo bike", "1250 €"), ("Screw", "1.250")]
    assert [(row.line, row.typed) for row in found.price_lists[0].rows] == [(4, (1,)), (5, (1,))]
    assert "SECRET" not in quotable(found)


def test_bad_workbooks_are_named_with_their_cause(tmp_path, monkeypatch):
    with pytest.raises(BrilligError, match="encrypted"):
        read(tmp_path / "a.xlsx", b"\xd0\xcf\x11\xe0" + bytes(600))
    with pytest.raises(BrilligError, match="encrypted"):
        read(zipped(tmp_path / "a.ods", {"META-INF/manifest.xml": "<m:encryption-data/>"}))
    with pytest.raises(BrilligError, match="damaged"):
        read(zipped(tmp_path / "b.xlsx", {"other": ""}))
    monkeypatch.setattr(office, "MAX_CELLS", 1000)
    endless = ODS.replace(
        '"1048000"><t:table-cell/>', '"1048000"><t:table-cell><x:p>x</x:p></t:table-cell>'
    )
    with pytest.raises(BrilligError, match="over 1,000 cells"):
        read(zipped(tmp_path / "b.ods", {"content.xml": endless}))
    monkeypatch.setattr(office, "MAX_UNPACKED_BYTES", 10**6)
    with pytest.raises(BrilligError, match="1 MB when unpacked"):
        read(zipped(tmp_path / "c.xlsx", {"big": bytes(2 * 10**6)}))
