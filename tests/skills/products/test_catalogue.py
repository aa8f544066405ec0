from decimal import Decimal
from pathlib import Path

import pytest

import brillig_skills.products
from brillig import Authority, Origin
from brillig.loading import load_bot
from brillig.service import Service
from brillig.store import open_store
from brillig.taught import Lesson
from brillig.testing import LocalBot, open_bot
from brillig_models.datafiles import load_yaml
from brillig_models.money import Price
from brillig_models.templates.extractor import Extractor
from brillig_skills.products import sheets
from brillig_skills.products.items import Item
from brillig_skills.products.merging import merge
from support.bots import write_bot


@pytest.fixture
def shop(tmp_path):
    def write(settings='currency = "EUR"', encoder=False, **files):
        named = {f"knowledge/{name.replace('_', '.')}": text for name, text in files.items()}
        quick = f"{settings}\n[skills.smalltalk]\nenabled = false"
        return write_bot(tmp_path, named, settings=quick, encoder=encoder)

    return write


async def ask(folder, *messages):
    async with open_bot(folder) as bot:
        return [await bot.chat().say(message) for message in messages]


def problems(folder):
    indexes = load_bot(folder).indexes.values()
    return [str(problem) for built in indexes for problem in built.library.problems]


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        ("Lamp,1.250,\nMug,4,", 'a.csv:2: error: "Lamp" has a price that is never quoted: "1.250" reads two'),
        ("Mug,4,\nLamp,12 or 15,", 'a.csv:3: error: "Lamp" has a price that is never quoted'),
        ("Lamp,12,1o.50\nMug,4,3", 'a.csv:2: error: "Lamp" has a price that is never quoted'),
        ("Lamp,12,15\nMug,4,3", 'a.csv:2: error: "Lamp" has a sale price above'),
        ("Lamp,12,\nlamp,15,\nLamp,12,", 'a.csv:3: error: two prices for "lamp": €15.00 here and €12.00 in a.csv:2'),
    ],
)  # fmt: skip
async def test_a_doubtful_price_is_reported_and_never_quoted(shop, rows, problem):
    folder = shop(a_csv=f"Product,Price,Sale price\n{rows}\n", old_md="The lamp costs €11.")
    assert any(problem in found for found in problems(folder))
    (reply,) = await ask(folder, "how much is the lamp?")
    assert (reply.outcome, reply.text) == ("unknown", "I don't have a price for Lamp.")


@pytest.mark.parametrize("header", ["Product,Price,Cost", "Category,Product,Price,Cost"])
def test_a_section_is_not_reported_but_a_product_without_a_price_is(shop, header):
    lead = "," * (header.count(",") - 2)
    rows = ["Home", "Lighting", f"{lead}Lamp,12,5", f"{lead}Shade,,3", "Accessories"]
    folder = shop(a_csv="\n".join([header, *rows, f"{lead}Mug,4,1", f"{lead}Cup"]))
    assert [found for found in problems(folder) if "warning" in found] == [
        'knowledge/a.csv:5: warning: "Shade" has no price',
        'knowledge/a.csv:8: warning: "Cup" has no price',
    ]


async def test_a_sheet_beats_a_document_which_still_adds_facts(shop):
    folder = shop(a_csv="Product,Price\nLamp,12\n", old_md="The lamp costs €11. It weighs 2 kg.")
    assert problems(folder) == [
        'knowledge/old.md:1: warning: two prices for "Lamp": €11.00 here and €12.00 in a.csv:2, '
        "which is quoted instead"
    ]
    price, weight = await ask(folder, "what does the lamp cost?", "how heavy is the lamp?")
    assert (price.text, price.messages[0].sources[0].ref) == (
        "The price of Lamp is €12.00.",
        "a.csv",
    )
    assert ("2 kg" in weight.text, weight.messages[0].sources[0].ref) == (True, "old.md")


async def test_rows_that_differ_only_by_their_code_get_a_warning_and_buttons(shop):
    folder = shop(a_csv="SKU,Product,Price\nA1,Lamp,12\nA2,Lamp,15\n")
    assert 'a.csv:3: warning: two prices for "Lamp"' in problems(folder)[0]
    (reply,) = await ask(folder, "how much is the lamp?")
    assert [button.title for button in reply.buttons] == ["Lamp (A1)", "Lamp (A2)"]


async def test_a_taught_answer_beats_the_sheet(shop):
    folder = shop(a_csv="Product,Price\nLamp,12\nMug,4\n")
    lesson = Lesson(("How much is the lamp?",), "It is €9 this week.")
    store = await open_store(None, None, "test")
    async with Service.running(load_bot(folder, {"lamp": lesson}), store, reload=False) as service:
        lamp, mug = [
            await LocalBot(service).chat().say(f"how much is the {p}?") for p in ("lamp", "mug")
        ]
    assert (lamp.text, mug.text) == (lesson.answer, "The price of Mug is €4.00.")


def test_a_document_beats_a_crawled_page():
    page, guide = (
        Item("Lamp", Origin(file, authority=authority), Price(Decimal(amount)), in_prose=True)
        for file, authority, amount in [
            ("a.md", Authority.CRAWLED, 9),
            ("b.md", Authority.DOCUMENT, 12),
        ]
    )
    found = []
    assert [item.price.amount for item in merge([page, guide], found)] == [12]
    assert [(problem.file, problem.severity) for problem in found] == [
        ("knowledge/a.md", "warning")
    ]


async def test_two_documents_that_disagree_settle_nothing(shop):
    folder = shop(a_md="The lamp costs €11.", b_md="The lamp costs €12.")
    assert "b.md:1: error: two prices" in problems(folder)[0]
    assert (await ask(folder, "what does the lamp cost?"))[0].outcome == "unknown"


@pytest.mark.parametrize(
    ("sheet", "answer"),
    [
        ("Product,Price (USD)\nLamp,12", "is $12.00."),
        ("Product,Price,Currency\nMug,4,EUR\nLamp,12,GBP", "is £12.00."),
        ("All prices in USD,\nProduct,Price\nLamp,12", "is $12.00."),
        ("Product,Price incl. VAT\nLamp,12", "is €12.00 (incl. VAT)."),
        ("Product,Price per day\nLamp,12", "is €12.00 per day."),
        ("Product,Price,Sale price\nLamp,12,0\nMug,4,3", "is €12.00."),
        ("Product,Price,Sale price\nLamp,$15,12", "is $12 (was $15)."),
        ("Product,Price,Size\nLamp,12,S\nLamp,12,L", "of Lamp is €12.00."),
        ("Product,Price\nLamp,from €12", "is from €12.00."),
        ("Product,Price\nLamp,€12–€15", "is €12.00–€15.00."),
        ("Product,Price\nLamp,free\nMug,4", "no charge for Lamp."),
    ],
)
async def test_what_a_sheet_says_about_a_price_is_kept(shop, sheet, answer):
    (reply,) = await ask(shop(a_csv=sheet), "how much is the lamp?")
    assert reply.text.endswith(answer)


async def test_a_restart_reads_no_price_again_and_keeps_the_problems(shop, monkeypatch):
    folder = shop(a_csv="Product,Price\nLamp,12\nMug,?4x\n")
    before = problems(folder)
    monkeypatch.delattr(sheets, "items_in_lists")
    assert problems(folder) == before != []


async def test_a_button_gives_the_price_of_the_moment(shop):
    folder = shop(a_csv="Product,Price\nDesk lamp,12\nFloor lamp,30\n")
    (question,) = await ask(folder, "how much is a lamp?")
    shop(a_csv="Product,Price\nMug,4\nFloor lamp,35\n")
    async with open_bot(folder) as bot:
        desk, floor = [await bot.chat(trusted=True).say(b.payload) for b in question.buttons]
    assert (desk.outcome, "€35.00" in floor.text) == ("unknown", True)


async def test_stray_amounts_in_prose_do_not_make_a_shop(shop):
    prose = "\n\n".join(f"Chapter {n} tells of the war." for n in range(30))
    folder = shop(history_md=f"{prose}\n\nThe toll is $5. The bridge cost $3 million.")
    replies = await ask(folder, "how much did the bridge cost?", "what is the cheapest?")
    assert "products" not in {reply.skill for reply in replies}


async def test_the_encoder_only_suggests_a_product_in_another_language(shop):
    folder = shop("senses = false", encoder=True, a_csv="Product,Price\nClaw hammer,12\nMug,4\n")
    (reply,) = await ask(folder, "combien coûte le marteau ?")
    assert (reply.outcome, reply.buttons[0].title) == ("clarify", "Claw hammer")


async def test_products_are_a_slot_type_for_any_skill(shop):
    folder = shop(a_csv="Product,Price\nDesk lamp,12\nMug,4\n")
    (folder / "skills").mkdir()
    (folder / "skills" / "hold.py").write_text(
        "from brillig import Product, Skill\n"
        'skill = Skill("hold")\n'
        '@skill.intent(command="hold", ask={"product": "Which?"})\n'
        "async def hold(turn, product: Product):\n"
        '    return f"{product.name} {product.price.amount}"\n'
    )
    async with open_bot(folder) as bot:
        chat = bot.chat()
        assert (await chat.say("/hold the desk lamp until Friday")).text == "Desk lamp 12"
        assert (await chat.say("/hold")).text == "Which?"
        assert (await chat.say("a mug please")).text == "Mug 4"


def test_every_language_has_every_phrase():
    files = sorted((Path(brillig_skills.products.__file__).parent / "locales").glob("*.yml"))
    assert len(files) == 9
    assert len({tuple(load_yaml(path)["replies"]) for path in files}) == 1


async def test_only_changed_documents_are_read_again(shop, monkeypatch):
    folder = shop(a_md="The lamp costs €12.", b_md="The mug costs €4.")
    load_bot(folder)
    read, extract = [], Extractor.extract

    def noting(self, blocks, **options):
        read.extend(block.text for block in blocks)
        return extract(self, blocks, **options)

    monkeypatch.setattr(Extractor, "extract", noting)
    (folder / "knowledge" / "b.md").write_text("The mug costs €5.50.", "utf-8")
    lamp, mug = await ask(folder, "how much is the lamp?", "how much is the mug?")
    assert "€12.00" in lamp.text
    assert "€5.50" in mug.text
    assert read == ["The mug costs €5.50."]


async def test_a_dash_means_that_a_variant_is_not_sold(shop):
    folder = shop(a_csv="Drink,Hot,Iced\nTea,2.00,2.50\nLemonade,-,3.00")
    (reply,) = await ask(folder, "how much is the lemonade?")
    assert "€3.00" in reply.text


@pytest.mark.parametrize(
    "prices", [("2.00/100 g", "4.00/250 g"), ("10/session", "12"), ("$12", "40 kr")]
)
async def test_prices_of_unlike_things_are_not_subtracted(shop, prices):
    folder = shop("", a_csv="Product,Price\nTea,{}\nCoffee,{}".format(*prices))
    (reply,) = await ask(folder, "which is cheaper, tea or coffee?")
    assert [line.partition(":")[0] for line in reply.text.splitlines()] == ["Tea", "Coffee"]


async def test_currencies_without_a_code_are_still_told_apart(shop):
    folder = shop("", a_csv="Product,Price\nLamp,$12\nMug,40 kr")
    both, euros, dollars = await ask(
        folder,
        "how much are the lamp and the mug?",
        "anything under €50?",
        "anything under 50 USD?",
    )
    assert "52" not in both.text
    assert euros.outcome == "unknown"
    assert dollars.text == "I found 1:\nLamp: $12"


@pytest.mark.parametrize(
    ("documents", "answer"),
    [
        ({"a_md": "The lamp costs €11."}, "is €11.00."),
        ({"a_md": "The lamp costs €11.", "b_md": "The lamp costs €12."}, "a price for Lamp."),
        ({"a_md": "|Product|Size|Price|\n|-|-|-|\n|Lamp|S|5|\n|Lamp|L|9|"}, "a price for Lamp."),
        ({"a_md": "|Product|Price excl. VAT|\n|-|-|\n|Lamp|5|\n|Pen|9|"}, "€5.00 (excl. VAT)."),
    ],
)
async def test_a_blank_in_the_sheet_takes_only_a_documents_one_price(shop, documents, answer):
    folder = shop(a_csv="Product,Price\nLamp,\nMug,4", **documents)
    (reply,) = await ask(folder, "how much is the lamp?")
    assert reply.text.endswith(answer)


async def test_a_fact_is_not_denied_of_many_products_on_a_look_at_the_first_few(shop):
    rows = "".join(f"{kind} lamp,5,\n" for kind in ("Desk", "Wall", "Bed", "Oil", "Gas", "Sun"))
    folder = shop(a_csv=f"Product,Price,Weight\n{rows}Floor lamp,6,2 kg")
    (reply,) = await ask(folder, "how heavy is the lamp?")
    assert reply.outcome == "clarify"
