import pytest

from support.reading import pairs, problems, quotable, read, roles, rows

# In each, 7.77 and Acme are the owner's secrets.
ROUTES = {
    "known.csv": "Product,Price,Purchase cost,Supplier\nBell,20,7.77,Acme",
    "strange.csv": "Product,Price,Foo,Bar\nBell,20,7.77,Acme",
    "unnamed.csv": "Product,Price,,\nBell,20,7.77,Acme",
    "qualified.csv": "Product,Price,Price (wholesale),Supplier name\nBell,20,7.77,Acme",
    "chinese.csv": "產品,售價,來貨價,供應商\n鈴,20,7.77,Acme",
    "no-price.csv": "Product,Weight,Cost,Bought from\nBell,20,7.77,Acme",
    "only-cost.csv": "Thing,Cost\nBell,7.77",
    "other-language.csv": "Aaa,Bbb,Ccc\nBell,20.00,7.77",
    "two-rows.csv": "Product,Price,\n,Cost,Retail\nBell,7.77,20",
    "below.csv": "Product,Price\nBell,20\n\nProduct,Cost\nBell,7.77",
    "right-below.csv": "Product,Price\nBell,20\nItem,Supplier\nBell,Acme",
    "shifted.csv": "Product,Cost,Price\nBell, loud,7.77,20\nHorn,1,2",
    "sideways.csv": "Model,Bell,Horn\nPrice,20,30\nCost,7.77,9\nSupplier,Acme,Acme",
    "notes.csv": "Question,Answer,Internal notes,Owner\nWhy?,Because.,7.77,Acme",
    "table.md": "| Product | Price | Margin | Via |\n|-|-|-|-|\n| Bell | 20 | 7.77 | Acme |",
    "stock.md": "| Part | Supplier | Paid |\n|-|-|-|\n| Bell | Acme | 7.77 |",
    "table.txt": "Product    Price    Cost\nBell       20       7.77\nHorn       30       9",
    "pairs.html": "<table><tr><td>Colour<td>red<tr><td>Purchase price<td>7.77</table>",
    "list.json": '[{"name": "Bell", "price": 20, "buy": {"at": 7.77}, "x": [{"y": "Acme"}]}]',
    "keyed.yml": "Bell: {price: 20, z: 7.77}\nHorn: {price: 30, z: Acme}",
    "loose.yml": "shop: Ours\nsupplier: Acme\ncosts: {bell: 7.77}",
}


@pytest.mark.parametrize("name", ROUTES)
def test_private_cells_stay_out_and_the_owner_is_told(tmp_path, name):
    found = read(tmp_path / name, ROUTES[name])
    assert "7.77" not in quotable(found)
    assert "Acme" not in quotable(found)
    assert found.problems


def test_the_note_lists_what_was_left_out(tmp_path):
    found = read(tmp_path / "a.csv", ROUTES["known.csv"])
    assert rows(found) == [("Bell", "20")]
    assert 'note: kept from visitors: "Purchase cost", "Supplier"' in problems(found)


def test_bot_toml_makes_a_column_public(tmp_path):
    found = read(tmp_path / "a.csv", ROUTES["known.csv"], public_columns=["supplier"])
    assert (roles(found), rows(found)) == (["product", "price", "other"], [("Bell", "20", "Acme")])
    found = read(tmp_path / "a.csv", ROUTES["only-cost.csv"], public_columns=["Cost"])
    assert roles(found) == ["product", "price"]
    found = read(tmp_path / "a.csv", ROUTES["notes.csv"], public_columns=["Owner"])
    assert pairs(found) == [("Why?", "Because.\nOwner: Acme")]


def test_cost_is_the_price_in_a_document_that_has_no_other(tmp_path):
    found = read(tmp_path / "a.md", "| Service | Cost |\n|-|-|\n| Tune-up | €40 |")
    assert (roles(found), rows(found)) == (["product", "price"], [("Tune-up", "€40")])


@pytest.mark.parametrize("text", ["Product,Cost\nBell,7.77", "Item,Colour,Cost\nBell,red,7.77"])
def test_the_owner_is_told_how_to_publish_a_bare_cost(tmp_path, text):
    (problem,) = read(tmp_path / "a.csv", text).problems
    assert 'name it "Price", or put public_columns = ["Cost"]' in str(problem)


def test_a_variant_row_takes_the_name_and_the_draft_status_above_it(tmp_path):
    text = "Title,Size,Price,Status\nTee,S,24,active\n,L,27,\n,,9,\nPoncho,S,77,draft\n,L,79,"
    found = read(tmp_path / "a.csv", text)
    assert rows(found) == [("Tee", "S", "24"), ("Tee", "L", "27"), ("", "", "9")]


def test_a_nameless_row_with_its_own_description_is_no_variant(tmp_path):
    found = read(tmp_path / "a.csv", "Name,Description,Size,Price\nTee,Soft,S,24\n,A hat,L,9")
    assert [row[0] for row in rows(found)] == ["Tee", ""]
