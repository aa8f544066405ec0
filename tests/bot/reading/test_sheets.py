import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig import Authority, BrilligError
from brillig.reading.files import read_sheets
from brillig.reading.headers import read_header
from brillig.reading.text import decode
from support.reading import pairs, problems, read, roles, rows, texts

LONG = "We deliver within 20 km of the café, for €5."
FAQ = f'question,answer\nDo you deliver?,"{LONG}"\nIs there parking?,Yes.\n'


@pytest.fixture
def sheet(tmp_path):
    return tmp_path / "sheet.csv"


@pytest.mark.parametrize(
    "saved",
    [
        FAQ.encode("utf-8-sig"),
        FAQ.encode("cp1252"),
        FAQ.replace("\n", "\r").encode(),
        FAQ.replace("n,a", "n\ta").replace("?,", "?\t").replace("\n", "\r\n").encode("utf-16"),
        f"sep=;\nVRAAG;Antwoord\nDo you deliver?;{LONG}\nIs there parking?;Yes.",
        f'Our FAQ,,\nUpdated,2027-01-02,\n,,\n,問題,答案\n\n,Do you deliver?,"{LONG}"\n,Is there parking?,Yes.',
        FAQ.replace("question,answer\n", ""),
        FAQ.replace("question,answer", "Kysytty,Kerrottu"),
        FAQ.replace("Is there", "question,answer\nIs there"),
        FAQ.replace("é", "e\u0301"),
    ],
)
def test_a_sheet_as_people_save_it_gives_the_same_faq(sheet, saved):
    assert pairs(read(sheet, saved)) == [("Do you deliver?", LONG), ("Is there parking?", "Yes.")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("凍檸茶,22", "big5"),
        ("头盔,200", "gbk"),
        ("Lock,£12", "cp1252"),
        ("Caffè latte,3", "cp1252"),
        ("Piña colada,8", "cp1252"),
        ("Sałatka z żurawiną,12", "cp1250"),
        ("Lock,12", "utf-16-le"),
        ("Шлем для велосипеда,200", "cp1251"),
        ("དཔོན་རུ།,5", "utf-8"),
    ],
)
def test_one_row_is_enough_to_tell_the_encoding(text, encoding):
    assert decode(f"Product,Price\n{text}".encode(encoding)).endswith(text)


@pytest.mark.parametrize("start", ["", "\ufeff"])
@pytest.mark.parametrize("name", ["Café", "凍檸茶", "Шлем для детей"])
def test_a_file_in_two_encodings_is_refused_rather_than_garbled(sheet, start, name):
    parts = [f"{start}Product,Price\n{name},3\n".encode(), "Piña colada,8\n".encode("cp1252")]
    for saved in (b"".join(parts), b"".join(reversed(parts))):
        with pytest.raises(BrilligError, match="mixes UTF-8 with another encoding"):
            read(sheet, saved)


def test_a_word_in_gbk_may_happen_to_be_valid_utf8():
    text = "Product,Price\n茅台,900\n啤酒,20\n红茶,15\n咖啡,25"
    assert decode(text.encode("gbk")) == text


def test_a_section_in_a_column_that_is_not_read_is_not_reported(sheet):
    found = read(sheet, "Shelf,Product,Price\nA,Bell,5\nAccessories,,\nB,Horn,9")
    assert rows(found) == [("Bell", "5"), ("Horn", "9")]
    assert "warning" not in problems(found)


def test_a_formulas_error_is_named_and_never_quoted(sheet):
    found = read(sheet, "question,answer\nWhy?,#REF!\nWhich?,#1 is best.\n")
    assert pairs(found) == [("Which?", "#1 is best.")]
    assert 'sheet.csv:2: warning: "#REF!" is a formula' in problems(found)


def test_rows_group_by_id_or_by_a_substantial_answer(sheet):
    found = read(
        sheet,
        """\
        id,question,answer
        park,Is there parking?,Yes.
        park,Can I come by car?,
        ,Do you take cards?,Yes.
        ,When are you open?,From nine to six on weekdays.
        ,Opening hours,From nine to six on weekdays.
        ,幾點開門？,我哋朝早九點開到夜晚六點。
        ,營業時間,我哋朝早九點開到夜晚六點。
        """,
    )
    assert [entry.questions for entry in found.entries] == [
        ("Is there parking?", "Can I come by car?"),
        ("Do you take cards?",),
        ("When are you open?", "Opening hours"),
        ("幾點開門？", "營業時間"),
    ]
    assert found.entries[1].origin.line == 4
    assert found.entries[1].origin.authority == Authority.SHEET
    assert not found.problems


def test_an_entry_keeps_its_id_while_others_change(sheet):
    before = read(sheet, FAQ).entries
    after = read(sheet, FAQ.replace("Do you deliver?", "New?,No.\nOther?")).entries
    assert after[-1].id == before[-1].id
    assert len({entry.id for entry in after}) == 3


def test_languages_side_by_side_and_extra_phrasings(sheet):
    found = read(
        sheet,
        """\
        Question (en),Alternative questions,Answer (en),Question (nl),Answer (nl)
        Parking?,Car park? | Where to park,<p>Behind the <b>shop</b>.</p>,Parkeren?,Achter.
        """.replace("Alternative questions", "Alternative questions (en)"),
    )
    assert pairs(found) == [
        ("Parking?", "Car park?", "Where to park", "Behind the shop."),
        ("Parkeren?", "Achter."),
    ]
    assert [entry.language for entry in found.entries] == ["en", "nl"]


def test_no_row_is_dropped_silently(sheet):
    found = read(sheet, "question,answer\nA?,\n,Lonely.\nB?,Yes, of course.\nC?,No.\n")
    assert pairs(found) == [("C?", "No.")]
    assert sorted(problem.line for problem in found.problems) == [2, 3, 4]


def test_an_unclosed_quote_is_named(sheet):
    with pytest.raises(BrilligError, match=r"sheet\.csv:2: a quote"):
        read(sheet, 'question,answer\nA?,"One\nB?,"Two"\nC?,Three\n')


@pytest.mark.parametrize(
    "content", ["Helmet,45\nBell,5\n", "Question,Ansewr,Topic\nA,B,C\n", "Product,Prcie\nBell,5\n"]
)
def test_columns_that_cannot_be_told_are_an_error(sheet, content):
    found = read(sheet, content)
    assert "error: the columns cannot be told" in problems(found)
    assert not found.passages


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Price (EUR)", ("price", "EUR", None)),
        ("unitPrice", ("price", "", None)),
        ("PRIJS INCL. BTW", ("price", "INCL. BTW", None)),
        ("product_weight_kg", ("weight", "kg", None)),
        ("價錢(HK$)", ("price", "HK$", None)),
        ("价格（万元）", ("price", "万元", None)),
        ("价格(元/千克)", ("price", "元/千克", None)),
        ("Prijs per nacht", ("price", "per nacht", None)),
        ("導師時薪", ("private", "", None)),
        ("Kalkulation", ("private", "", None)),
        ("Fiyat (TL)", ("price", "TL", None)),
        ("Price (real)", ("", "", None)),
        ("英文名称", ("name", "", "en")),
        ("Nom du produit", ("product", "", None)),
        ("Supplier SKU", ("private", "", None)),
        ("成本價", ("private", "", None)),
        ("VAT rate", ("", "", None)),
        ("Price for friends", ("", "", None)),
        ("Internal diameter", ("", "", None)),
    ],
)
def test_headers(name, expected):
    assert read_header(name) == expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("飲品,熱,凍\n奶茶,18,21", ["product", "price", "price"]),
        ("Name,Regular price,Sale price\nBell,5,4", ["product", "price", "sale_price"]),
        ("Name,List price,Price\nBell,5,4", ["product", "old_price", "price"]),
        ("Name,Naam,Price,Sale\nBell,Bel,5,yes", ["product", "product", "price"]),
        ("Bike,Per day,Per week\nTandem,€20,€90", ["product", "price", "price"]),
        ("Rower,Per day,Per week,Price\nTandem,20 zł,90 zł,900 zł", ["product", *["price"] * 3]),
        ("SKU,Description,Price\nB1,Bell,5", ["sku", "product", "price"]),
        ("Drink,Price,\n,Small,Large\nTea,2,3", ["product", "price", "price"]),
    ],
)
def test_price_columns(sheet, content, expected):
    found = read(sheet, content)
    assert roles(found) == expected
    assert len(rows(found)) == 1


def test_a_price_list_keeps_its_caption_and_loses_totals_and_drafts(sheet):
    found = read(
        sheet, "All in USD\n\nProduct;Price;Status\nBell;5,50;active\nHorn;9;draft\nTotal;14,50;\n"
    )
    assert rows(found) == [("Bell", "5,50")]
    assert found.price_lists[0].caption == "All in USD"
    assert {1, 5, 6} <= {problem.line for problem in found.problems}


def test_any_other_sheet_is_a_document(sheet):
    found = read(sheet, "Country,Cost,Days\nBelgium,€7,2\n")
    assert texts(found) == ["Country: Belgium; Cost: €7; Days: 2"]
    assert found.passages[0].kind == "row"


def test_a_column_of_pounds_is_not_taken_for_prices(tmp_path):
    found = read(tmp_path / "a.md", "| Model | Carries |\n|-|-|\n| Tandem | 300 pounds |")
    assert texts(found) == ["Model: Tandem; Carries: 300 pounds"]


cell = st.text('ab ,;"\n\t|é茶', max_size=8).map(lambda text: f"x{text}x")


@settings(max_examples=40)
@given(st.lists(st.lists(cell, min_size=3, max_size=3), max_size=5), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_writes_is_read_back(tmp_path_factory, body, separator):
    table = [["one", "two", "three"], *body]
    written = io.StringIO()
    csv.writer(written, delimiter=separator).writerows(table)
    path = tmp_path_factory.getbasetemp() / "written.csv"
    path.write_bytes(written.getvalue().encode())
    (sheet,) = read_sheets(path)
    assert [[cell.split() for cell in row.cells] for row in sheet.rows] == [
        [cell.split() for cell in row] for row in table
    ]
