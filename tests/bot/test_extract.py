import csv
import io
import json

import pytest
from click.testing import CliRunner

from brillig import BrilligError, Money
from brillig.cli import main
from brillig.extraction import extract_files
from support.bots import write_bot

FILMS = """\
    Heat is a crime film. Its price is $4.99.

    =Up costs $5.49.

    | Title | Price | Supplier |
    |---|---|---|
    | Fargo | $3 | Acme |
    """
GENRE = '[fields.genre]\ntemplates = ["{thing} is a {genre} film"]\n'


@pytest.fixture
def extract(tmp_path):
    def run(*options, settings=GENRE):
        write_bot(tmp_path, {"knowledge/films.md": FILMS}, settings=settings)
        return CliRunner().invoke(main, ["extract", str(tmp_path / "knowledge/films.md"), *options])

    return run


def test_json_has_exact_amounts_and_lists_what_is_missing(extract):
    heat, up, fargo = json.loads(extract("--format", "json").stdout)
    assert (heat["thing"], heat["missing"]) == ("Heat", [])
    assert heat["fields"]["price"][0]["price"]["amount"] == "4.99"
    assert heat["fields"]["genre"][0]["text"] == "crime"
    assert (up["missing"], up["fields"]["price"][0]["line"]) == (["genre"], 3)
    assert (fargo["thing"], [*fargo["fields"]]) == ("Fargo", ["price"])


def test_csv_and_table_have_a_row_for_each_thing(extract):
    rows = list(csv.DictReader(io.StringIO(extract("--format", "csv").stdout)))
    assert [(row["price"], row["missing"]) for row in rows] == [
        ("$4.99", ""),
        ("$5.49", "genre"),
        ("$3", "genre"),
    ]
    assert extract().stdout.splitlines()[-1].split()[-3:] == ["Fargo", "(missing)", "$3"]


def test_a_broken_template_is_named_by_its_line(extract):
    result = extract(settings='[fields.genre]\ntemplates = [\n"is {genre}",\n"is a {gnere}"]\n')
    assert result.exit_code == 1
    assert "bot.toml:5: [fields.genre]" in result.stderr
    assert "did you mean {genre}?" in result.stderr


@pytest.mark.parametrize(
    "sheet",
    [
        "Product,Price (USD),Sale price (USD)\nLamp,12,9",
        "All prices in USD,,\nProduct,Price,Sale price\nLamp,12,9",
        "Product,Price,Sale price,Currency\nLamp,12,9,USD",
    ],
)
def test_a_price_list_keeps_its_currency_and_its_sale_prices(tmp_path, sheet):
    write_bot(tmp_path, {"a.csv": sheet}, settings='currency = "EUR"')
    (lamp,) = extract_files([tmp_path / "a.csv"], tmp_path)
    assert {name: stated.price.money for name, (stated,) in lamp.fields.items()} == {
        "price": Money(12, "USD"),
        "sale_price": Money(9, "USD"),
    }


def test_a_broken_template_is_named_in_a_windows_encoding_too(tmp_path):
    write_bot(tmp_path)
    settings = 'name = "Le café à côté"\n[fields.genre]\ntemplates = ["is a {gnere}"]\n'
    (tmp_path / "bot.toml").write_text(settings, "cp1252")
    with pytest.raises(BrilligError, match=r"bot\.toml:3: "):
        extract_files([tmp_path / "knowledge/faq.csv"], tmp_path)


@pytest.mark.parametrize(
    ("sheet", "shown", "amounts"),
    [
        ("产品,价格（万元）\n轿车,12.5", ["12.5 (万元)"], [125_000]),
        ("Artikel;Preis\nRad;1.250\nKlingel;4,50", ["1.250"], [1250]),
        ("Product,Price (Small),Price (Large)\nTea,€2,€3", ["€2 (Small)", "€3 (Large)"], [2, 3]),
        ("Product,Price,Sale price\nLamp,€12,0", ["€12"], [12]),
    ],
)
def test_a_price_cell_is_read_with_its_header_and_its_column(tmp_path, sheet, shown, amounts):
    write_bot(tmp_path, {"a.csv": sheet})
    first = extract_files([tmp_path / "a.csv"], tmp_path)[0]
    assert [*first.fields] == ["price"]
    assert [stated.text for stated in first.fields["price"]] == shown
    assert [stated.price.amount for stated in first.fields["price"]] == amounts


def test_a_table_that_cannot_be_read_is_named(tmp_path, caplog):
    write_bot(tmp_path, {"a.csv": "Product,Strange\nLamp,12\nMug,4"})
    assert extract_files([tmp_path / "a.csv"], tmp_path) == []
    assert "a.csv:1: error: the columns cannot be told" in caplog.text
