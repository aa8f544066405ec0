import pytest
from PIL import Image
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate, Table

from brillig import BrilligError
from support.reading import pairs, problems, quotable, read, rows, texts

STYLES = getSampleStyleSheet()
LONG = "You may return anything that is unused within thirty days of delivery. " * 3 + "Ask us."


def build(path, story):
    def frame(canvas, document):
        canvas.drawString(72, 810, "RUNNING head of Borogove Bikes")
        canvas.drawString(72, 30, f"RUNNING foot, page {document.page}")

    SimpleDocTemplate(str(path)).build(story, onFirstPage=frame, onLaterPages=frame)
    return path


def text(words, style="BodyText", **options):
    return Paragraph(words, STYLES[style], **options)


def test_headings_paragraphs_lists_and_pages(tmp_path):
    story = [
        *(text("Terms", "Title"), text("Returns ........ 1"), text("Help ........ 2")),
        *(text("Returns", "Heading2"), text(LONG), text("We do not take:")),
        *(text("helmets", bulletText="•"), text("gift cards", bulletText="•"), PageBreak()),
        *(text("Help", "Heading2"), text("<b>Why?</b>"), text("Because.")),
        *(text("<b>How?</b>"), text("Like so.")),
    ]
    path = build(tmp_path / "a.pdf", story)
    found = read(path, urls={str(path): "https://shop.example/terms.pdf"})
    assert texts(found) == [LONG, "We do not take:\n- helmets\n- gift cards"]
    assert found.passages[0].headings == ("Terms", "Returns")
    assert pairs(found) == [("Why?", "Because."), ("How?", "Like so.")]
    assert found.entries[0].origin.source.url == "https://shop.example/terms.pdf#page=2"


@pytest.mark.parametrize("align", ["TOP", "MIDDLE", "BOTTOM"])
@pytest.mark.parametrize("repeat", [0, 1])
def test_a_price_table_over_several_pages(tmp_path, align, repeat):
    products = [
        (f"Bell {n}", "Loud and small. " * (n % 3 * 3) + "Steel.", f"{n}.50") for n in range(40)
    ]
    cells = [(name, text(about), price, "SECRET") for name, about, price in products]
    table = Table(
        [("Product", "Description", "Price", "Supplier"), *cells],
        colWidths=(80, 170, 100, 80),
        repeatRows=repeat,
        style=[("ALIGN", (2, 1), (2, -1), "RIGHT"), ("VALIGN", (0, 0), (-1, -1), align)],
    )
    found = read(build(tmp_path / "a.pdf", [table, text(LONG)]))
    assert rows(found) == products
    assert found.price_lists[0].rows[30].anchor == "page=2"
    assert texts(found) == [LONG]
    assert "SECRET" not in quotable(found)


def test_rows_as_tall_as_a_photo_stay_under_their_header(tmp_path):
    body = [("", "Bell", "€5", "SECRET"), ("", "Horn", "€9", "SECRET")]
    table = Table([("Photo", "Product", "Price", "Supplier"), *body], 100, (20, 90, 90))
    found = read(build(tmp_path / "a.pdf", [table]))
    assert rows(found) == [("Bell", "€5"), ("Horn", "€9")]


def test_a_sheet_printed_with_headers_at_the_left_and_figures_at_the_right(tmp_path):
    products = [("Bell", "5.00"), ("Horn", "9.00"), ("Cargo bike", "EUR 11,250.00"), ("Tyre", "7")]
    cells = [("Product", "Price", "Margin"), *((*row, "7.77") for row in products)]
    table = Table(cells, 90, style=[("ALIGN", (1, 1), (-1, -1), "RIGHT")])
    found = read(build(tmp_path / "a.pdf", [table]))
    assert rows(found) == products
    assert "7.77" not in quotable(found)


def test_a_cell_merged_downwards_does_not_join_its_rows(tmp_path):
    cells = [("Category", "Product", "Price"), ("Parts", "Bell", "€5"), ("", "Horn", "€9")]
    found = read(build(tmp_path / "a.pdf", [Table(cells, 90, style=[("SPAN", (0, 1), (0, 2))])]))
    assert [row[1:] for row in rows(found)] == [("Bell", "€5"), ("Horn", "€9")]


def test_raised_digits_do_not_join_their_number(tmp_path):
    story = [text("€15<super>1</super> for 9 m<super>2</super> or €12<super>50</super> each.")]
    assert "€15¹ for 9 m² or €12⁵⁰ each." in texts(read(build(tmp_path / "a.pdf", story)))


def test_a_menu_keeps_each_dish_with_its_price(tmp_path):
    story = [text("Soup ............ €4.50"), text("Apple pie ........ €3.00")]
    assert texts(read(build(tmp_path / "a.pdf", story)))[-2:] == ["Soup: €4.50", "Apple pie: €3.00"]


def test_a_menu_in_two_columns_is_not_read_across(tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"))
    for left, dishes in [(72, ["Soup", "Salad"]), (320, ["Pie", "Cake"])]:
        for at, dish in enumerate(dishes):
            canvas.drawString(left, 600 - 20 * at, f"{dish} .......... €{len(dish)}")
    canvas.save()
    assert texts(read(tmp_path / "a.pdf")) == ["Soup: €4", "Salad: €5", "Pie: €3", "Cake: €4"]


def test_scanned_encrypted_and_damaged_files_are_named(tmp_path):
    def make(with_text, **options):
        canvas = Canvas(str(tmp_path / "a.pdf"), **options)
        canvas.drawInlineImage(Image.new("L", (8, 8)), 0, 0, 595, 842)
        canvas.showPage()
        if with_text:
            canvas.drawString(72, 500, "We open at nine.")
        canvas.save()
        return tmp_path / "a.pdf"

    assert "warning: scanned pages were not read (1)" in problems(read(make(True)))
    with pytest.raises(BrilligError, match="scanned"):
        read(make(False))
    with pytest.raises(BrilligError, match="encrypted"):
        read(make(True, encrypt="password"))
    with pytest.raises(BrilligError, match="damaged"):
        read(tmp_path / "a.pdf", make(True).read_bytes()[:300])
