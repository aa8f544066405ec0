from decimal import Decimal
from functools import cache
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig_models.templates.extractor import Extractor
from brillig_models.templates.spec import FieldSpec


class Block(NamedTuple):
    text: str
    headings: tuple[str, ...] = ()
    kind: str = "paragraph"


@cache
def built_in(language):
    return Extractor({}, lambda text: language)


def extract(*blocks, language="en", extractor=None, skim=False):
    blocks = [Block(block) if isinstance(block, str) else block for block in blocks]
    return (extractor or built_in(language)).extract(blocks, skim=skim)


def found(*blocks, **options):
    return {
        (record.thing, value.field): value.text
        for record in extract(*blocks, **options)
        for value in record.values
    }


@pytest.mark.parametrize("skim", [False, True])
@pytest.mark.parametrize(
    ("language", "text", "prices"),
    [
        ("en", "The Aero helmet is our lightest. Its price is €49.", {"Aero helmet": "49"}),
        ("en", "The Aero is light. Riders love it. It costs €49.", {"Aero": "49"}),
        ("en", "We also sell the Mimsy. It folds flat. It costs €685.", {"Mimsy": "685"}),
        ("en", "The Urban costs €39 and the Trail costs €59.", {"Urban": "39", "Trail": "59"}),
        ("en", "The Gyre, our newest e-bike, costs €1,865.", {"Gyre": "1865"}),
        ("en", "The Aero weighs 300 g and costs €49.", {"Aero": "49"}),
        ("en", "For members, the Aero costs €39.", {"Aero": "39"}),
        ("en", "The balance bike costs €79.", {"balance bike": "79"}),
        ("en", "The price of the lock is twenty euros.", {"lock": "20"}),
        ("en", "We charge €26 for a battery replacement.", {"battery replacement": "26"}),
        ("en", "The Gyre is fast. Its battery costs €455.", {"Gyre battery": "455"}),
        (
            "en",
            "Espresso ..... €2.20\nFlat white – €3.50",
            {"Espresso": "2.2", "Flat white": "3.5"},
        ),
        ("nl", "De stadsfiets is degelijk. Hij kost € 579,-.", {"stadsfiets": "579"}),
        ("de", "Bei uns kostet der Helm 49,90 €.", {"Helm": "49.9"}),
        ("fr", "Le casque est léger. Son prix est de 45 €.", {"casque": "45"}),
        ("es", "El candado cuesta 20 €.", {"candado": "20"}),
        ("yue", "凍檸茶係我哋嘅招牌。佢嘅價錢係廿二蚊。", {"凍檸茶": "22"}),
        ("yue", "凍奶茶$24，外賣$2", {"凍奶茶": "24", "外賣": "2"}),
        ("zh-Hans", "这款头盔很轻。有机绿茶的价格是98元。", {"有机绿茶": "98"}),
        ("bo", "རྨོག་ཞྭའི་རིན་གོང་ནི་སྒོར་ ༤༥ རེད།", {"རྨོག་ཞྭ": "45"}),
        # Amounts that are the price of nothing, or of nothing that the text makes clear.
        ("en", "The stadium cost $1.2 billion. Its capacity is large.", {}),
        ("en", "The national debt is $5 trillion.", {}),
        ("en", "The total price is €50.", {}),
        ("yue", "總計：$50", {}),
        ("en", "Delivery is free on orders over €50.", {}),
        ("en", "The Rath no longer costs €20.", {}),
        ("en", "The Tulgey comes with a bag that costs €10.", {}),
        ("en", "The Aero is light. The Urban is tough. Both cost a lot.", {}),
        ("zh-Hans", "两个整数的乘法可以表示为三元组。", {}),
    ],
)
def test_a_price_is_linked_to_its_thing(language, text, prices, skim):
    records = [record for record in extract(text, language=language, skim=skim) if record.thing]
    linked = {r.thing: value.price.amount for r in records for value in r.get("price")}
    assert linked == {thing: Decimal(amount) for thing, amount in prices.items()}


def test_it_is_not_guessed_after_two_things():
    assert found("The Aero costs €49 and the Urban costs €39. It weighs 300 g.")["", "weight"]


@pytest.mark.parametrize(
    "text",
    [
        "The Vorpal was €999, now €899.",
        "The Vorpal costs €899 (was €999).",
        "The Vorpal is reduced from €999 to €899.",
        "The Vorpal costs €899 instead of €999.",
        "Vorpal: ~~€999~~ €899",
    ],
)
def test_an_old_price_is_told_from_the_present_one(text):
    assert found(text) == {("Vorpal", "old_price"): "€999", ("Vorpal", "price"): "€899"}


def test_headings_and_rows_name_things():
    assert found(
        Block("Hard as nails. Price: €25", ("Shop", "Jubjub lock")),
        Block("Warranty: 5 years", ("Shop", "Jubjub lock")),
        Block("Model: Slithy; Weight: 9 kg", ("Shop", "Bikes"), "row"),
        Block("It costs €5.", ("Prices",)),
    ) == {
        ("Jubjub lock", "price"): "€25",
        ("Jubjub lock", "warranty"): "5 years",
        ("Slithy", "weight"): "9 kg",
        ("", "price"): "€5",
    }


def test_a_full_stop_in_a_cell_does_not_end_the_row():
    row = "Model: Slithy; Notes: Light. The frame is steel. Folds; Colour: red; Weight: 9 kg"
    assert found(Block(row, kind="row")) == {("Slithy", "weight"): "9 kg"}


def test_a_bare_price_that_a_regex_finds_is_in_the_bots_currency():
    extractor = Extractor({"price": FieldSpec(regex=r"tagged (\d+)")}, lambda text: "en", "EUR")
    (record,) = extract("The lamp is tagged 12.", extractor=extractor)
    assert record.get("price")[0].price.currency == "EUR"


def test_typed_values_need_no_template():
    text = "Call +31 20 123 4567 or mail hi@example.com by 3 May 2027. We ride 25 km in 2 hours."
    assert found(Block(text, ("Tours",))) == {
        ("Tours", "phone"): "+31 20 123 4567",
        ("Tours", "email"): "hi@example.com",
        ("Tours", "date"): "3 May 2027",
        ("Tours", "measure"): "25 km",
        ("Tours", "duration"): "2 hours",
    }


@pytest.mark.parametrize(
    ("text", "qualified"),
    [
        ("The Aero costs only €49.", False),
        ("The Aero costs €49 per day.", False),
        ("The Aero costs about €49.", True),
        ("The Aero costs €49 in Belgium.", True),
    ],
)
def test_a_sentence_that_says_more_is_marked_for_quoting(text, qualified):
    assert extract(text)[0].get("price")[0].qualified is qualified


FILMS = {
    "genre": FieldSpec(["{thing} is (a|an) {genre} (film|movie)", "{thing}係一套{genre}片"]),
    "director": FieldSpec(["directed by {director}"]),
    "length": FieldSpec(["{thing} (runs|lasts) [for] {duration}"]),
    "rating": FieldSpec(choices=["PG-13", "PG"]),
    "isan": FieldSpec(regex=r"ISAN (?P<value>\d{4}-\d{4})"),
    "price": FieldSpec(["{thing} is yours to keep ... {price}"]),
}


@pytest.mark.parametrize("skim", [False, True])
def test_declared_fields(skim):
    extractor = Extractor(FILMS, lambda text: "en")
    assert found(
        "Heat is a CRIME film directed by Michael Mann and stars Pacino. It runs for 170 minutes.",
        "Fargo is a dark comedy movie, directed by Joel and Ethan Coen. It is rated PG-13.",
        "Fargo has ISAN 0000-1234. Fargo is yours to keep for just $4.",
        "无间道系一套警匪片。",
        extractor=extractor,
        skim=skim,
    ) == {
        ("Heat", "genre"): "CRIME",
        ("Heat", "director"): "Michael Mann",
        ("Heat", "length"): "170 minutes",
        ("Fargo", "genre"): "dark comedy",
        ("Fargo", "director"): "Joel and Ethan Coen",
        ("Fargo", "rating"): "PG-13",
        ("Fargo", "isan"): "0000-1234",
        ("Fargo", "price"): "$4",
        ("无间道", "genre"): "警匪",
    }
    assert not extractor.faults


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (FieldSpec(["costs {prise}"]), "did you mean {price}"),
        (FieldSpec(["{thing} is nice"]), "no placeholder for the value"),
        (FieldSpec(["is (a|an {own}"]), '"(" is never closed'),
        (FieldSpec(["is a] {own}"]), '"]" closes nothing'),
        (FieldSpec(["is a|an {own}"]), "alternatives go in brackets"),
        (FieldSpec(["is [{own}]"]), "cannot be optional"),
        (FieldSpec(["{price} for {duration}"]), "several placeholders"),
        (FieldSpec(["{own}"]), "match everything"),
        (FieldSpec(["(" * 50 + "a" + ")" * 50 + " {own}"]), "nested"),
        (FieldSpec(["is {own}"], type="colour"), "no type"),
        (FieldSpec(regex="(a"), "no regular expression"),
        (FieldSpec(regex="((a{1000}){1000}){1000}"), "repeat counts"),
        (FieldSpec(regex="(?R)a"), "calls itself"),
    ],
)
def test_a_broken_pattern_is_named_with_its_cause(spec, cause):
    (fault,) = Extractor({"own": spec}, lambda text: "en").faults
    assert cause in str(fault)
    assert "[fields.own]" in str(fault)


def test_a_pattern_that_would_hang_is_stopped_once_and_the_rest_goes_on():
    extractor = Extractor({"slow": FieldSpec(regex=r"(a|aa)+\d")}, lambda text: "en")
    hard = "a" * 200 + "."
    assert found(*[hard] * 20, "The lock costs €20.", extractor=extractor) == {
        ("lock", "price"): "€20"
    }
    assert ["too slow" in fault.cause for fault in extractor.faults] == [True]


PIECES = [
    "{thing}",
    "{own}",
    "{price}",
    "{word}",
    "(",
    ")",
    "[",
    "]",
    "|",
    "...",
    " ",
    "a",
    "\\",
    "茶",
]
WORDS = ["The", "Aero", "it", "costs", "is", "was", "now", "€5", "3 kg", ",", ".", ":", "(", "and",
         "Price:", "\n", "茶", "賣", "。", "ß", "İ", "\ue001", "-", "or", "its"]  # fmt: skip


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), st.text(max_size=12))
def test_any_template_or_regex_runs_or_is_reported(template, source):
    extractor = Extractor({"own": FieldSpec([template], source)}, lambda text: "en")
    records = extract("a Aero is a 茶 for €5.", extractor=extractor)
    assert all(value.text for record in records for value in record.values)
    assert {fault.written for fault in extractor.faults} <= {template, source}


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from(WORDS), max_size=16).map(" ".join), st.sampled_from(["row", "list"])
)
def test_every_value_is_a_piece_of_the_text(text, kind):
    for record in extract(Block(text, ("Heading",), kind)):
        assert all(value.text and value.text in text for value in record.values)
