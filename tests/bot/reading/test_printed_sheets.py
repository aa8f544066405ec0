"""PDFs made from spreadsheets. In each, 7.77 and SECRET are the owner's own."""

import shutil
import subprocess

import pytest
from openpyxl import Workbook
from openpyxl.styles import Alignment
from reportlab.pdfgen.canvas import Canvas

from support.reading import pairs, problems, quotable, read, rows, texts

HEADER = ("Product", "Description", "Price", "Cost", "Internal notes")
ABOUT = ("Steel.", "A loud and small bell that fits on every handlebar.", "")
NOTES = ("SECRET", "", "", "SECRET: ask before any discount, as it comes late. SECRET")


def goods(count):
    return [(f"Bell {n}", ABOUT[n % 3], n + 0.5, 7.77, NOTES[n % 4]) for n in range(count)]


def public(table):
    return [(name, about, str(price)) for name, about, price, *_ in table]


def assert_no_secret(found):
    assert "SECRET" not in quotable(found)
    assert "7.77" not in quotable(found)


def draw(path, *pages, creator="Calc", title="untitled"):
    """Each page is a list of (x, distance from the top, text), in the order of drawing."""
    canvas = Canvas(str(path))
    canvas.setCreator(creator)
    canvas.setTitle(title)
    for page in pages:
        canvas.setFontSize(10)
        for x, y, text in page:
            canvas.drawString(x, 842 - y, text)
        canvas.showPage()
    canvas.save()
    return read(path)


def grid(starts, *table):
    return [
        (x, 100 + 13 * at, text)
        for at, row in enumerate(table)
        for x, text in zip(starts, row, strict=True)
        if text
    ]


LIST = grid((57, 400), ("Product", "Price"), ("Bell", "5"), ("Horn", "9"), ("Tyre", "7"))
PRICES = [("Bell", "5"), ("Horn", "9"), ("Tyre", "7")]


@pytest.mark.parametrize("first_line", ["Is it open on ", "Is it open on"])  # wrapped, or broken
def test_wrapped_cells_are_drawn_last_and_join_their_row(tmp_path, first_line):
    page = [
        *grid((57, 200, 300), ("Question", "Answer", "Internal notes")),
        *((200, 124, "No."), (57, 148, "Why?"), (200, 148, "Because.")),
        *((57, 113, first_line), (57, 124, "Sundays?")),
        *((300, 137, "SECRET and "), (300, 148, "SECRET")),
    ]
    found = draw(tmp_path / "a.pdf", page)
    assert pairs(found) == [("Is it open on Sundays?", "No."), ("Why?", "Because.")]
    assert_no_secret(found)


@pytest.mark.parametrize(
    ("creator", "name"),
    [
        ("Calc", "Cost"),
        ("Calc", "Strange"),
        ("Microsoft® Excel® 2019", "Internal notes"),
        ("Chromium", "Cost"),
        ("", "Internal notes"),
    ],
)
def test_a_column_on_a_later_page_joins_its_table(tmp_path, creator, name):
    later = grid((57,), (name,), ("SECRET",), ("",), ("7.77",))
    found = draw(tmp_path / "a.pdf", LIST, later, creator=creator)
    assert rows(found) == PRICES
    assert_no_secret(found)
    assert f'note: kept from visitors: "{name}"' in problems(found)


@pytest.mark.parametrize("title", ["Prices 2027.XLSX", "Microsoft Excel - Prices", "prices.ods"])
def test_a_sheet_from_a_printer_driver_is_known_by_its_title(tmp_path, title):
    stray = [(57, 300, "Internal notes"), (57, 313, "SECRET")]
    found = draw(tmp_path / "a.pdf", LIST, stray, creator="PScript5.dll", title=title)
    assert rows(found) == PRICES
    assert_no_secret(found)


def test_a_brochure_may_go_on_under_a_heading_like_a_private_columns(tmp_path):
    prose = [
        (57, 100, "Supplier"),
        *((57, 130 + 17 * n, "All are made in Ghent.") for n in range(5)),
    ]
    found = draw(tmp_path / "a.pdf", LIST, prose, creator="Writer")
    assert (rows(found), found.problems) == (PRICES, [])
    assert "All are made in Ghent." in quotable(found)


def test_pages_that_may_hold_a_private_column_are_left_out_and_named(tmp_path):
    notes = [(57, 100, "Internal notes"), (57, 113, "SECRET")]
    found = draw(tmp_path / "a.pdf", LIST, notes, [(57, 300, "SECRET")])
    assert rows(found) == PRICES
    assert_no_secret(found)
    assert "warning: pages were left out (3)" in problems(found)
    assert "use the spreadsheet itself" in problems(found)


def test_cells_that_fit_no_header_leave_their_table_out(tmp_path):
    page = grid((57, 200, 260, 330), ("Product", "Price", "", "Margin"), ("Bell", "5", "7.77", "1"))
    found = draw(tmp_path / "a.pdf", page)
    assert_no_secret(found)
    assert "pages were left out (1)" in problems(found)


def test_a_header_that_is_cut_off_by_the_next_stays_apart_from_it(tmp_path):
    page = grid((57, 157, 212), ("Product", "Purchase pr", "Price"))
    page += [(57, 113, "Bell"), (190, 113, "7.77"), (260, 113, "5")]
    assert rows(draw(tmp_path / "a.pdf", page)) == [("Bell", "5")]


def test_further_sheets_are_no_further_columns(tmp_path):
    parts = grid((57, 300), ("Product", "Price"), ("Nut", "1"), ("Bolt", "2"), ("Cog", "3"))
    terms = [(57, 100, "We ship on Mondays.")]
    found = draw(tmp_path / "a.pdf", LIST, terms, parts)
    assert rows(found) == [*PRICES, ("Nut", "1"), ("Bolt", "2"), ("Cog", "3")]
    assert (texts(found), found.problems) == (["We ship on Mondays."], [])


# The number of products, the widths of the columns, and how cells and headers are aligned.
EXPORTS = {
    "wrapped": (8, (12, 20, 8, 8, 20), "bottom", "general"),
    "at-the-top": (8, (12, 20, 8, 8, 20), "top", "center"),
    "notes-on-a-later-page": (8, (20, 30, 10, 10, 30), "center", "general"),
    "prices-on-later-pages": (60, (35, 35, 20, 20, 30), "bottom", "general"),
}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    folder = tmp_path_factory.mktemp("calc")
    for name, (count, widths, vertical, header) in EXPORTS.items():
        book = Workbook()
        sheet = book.active
        for number, row in enumerate([HEADER, *goods(count)], 1):
            sheet.append(row)
            sheet.row_dimensions[number].height = 66 if len(row[1] + row[4]) > 40 else 18
            for cell in sheet[number]:
                cell.alignment = Alignment(header if number == 1 else None, vertical, wrapText=True)
        for letter, width in zip("ABCDE", widths, strict=True):
            sheet.column_dimensions[letter].width = width
        book.save(folder / f"{name}.xlsx")
    command = ["soffice", f"-env:UserInstallation={folder.as_uri()}/profile", "--convert-to", "pdf"]
    subprocess.run([*command, *folder.glob("*.xlsx")], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.mark.parametrize("name", EXPORTS)
def test_what_calc_exports_reads_as_the_sheet_does(exported, name):
    found = read(exported / f"{name}.pdf")
    assert_no_secret(found)
    assert (rows(found), texts(found)) == (public(goods(EXPORTS[name][0])), [])
