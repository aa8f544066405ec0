import json

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig import BrilligError
from brillig.reading.files import plain_text
from support.reading import pairs, quotable, read, roles, rows, texts


def test_markdown_keeps_headings_lists_links_and_lines(tmp_path):
    found = read(
        tmp_path / "a.md",
        """\
        ---
        url: https://shop.example/terms
        ---
        # Terms

        ## Our returns

        You may return anything within thirty days of the day on which it
        reached you; see [the form](/form). <!-- SECRET --> It is ~~SECRET~~ free.

        We do not take back:

        * worn helmets
        * gift cards

        ## Hours

        Monday 9–17
        Sunday closed

        **Closed on holidays**
        """,
    )
    assert texts(found) == [
        "You may return anything within thirty days of the day on which it reached you; "
        "see the form (https://shop.example/form). It is free.",
        "We do not take back:\n- worn helmets\n- gift cards",
        "Monday 9–17\nSunday closed",
        "Closed on holidays",
    ]
    first = found.passages[0]
    assert (first.headings, first.origin.line) == (("Terms", "Our returns"), 8)
    assert first.origin.source.url == "https://shop.example/terms#our-returns"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "# FAQ\n## Why?\nBecause.\n## 2. How?\nLike so."),
        ("a.md", "**Why?**\nBecause.\n\n**How?**\n\nLike so."),
        ("a.md", "**Q:** Why?\n**A:** Because.\n\n### Q2: How?\n\nA: Like so."),
        ("a.txt", "Why?\nBecause.\n\nHow?\nLike so."),
        ("a.txt", "Why?\nHow?\n\nWhy?\nBecause.\n\nHow?\nLike so."),
        ("a.md", "1. **Why?** Because.\n2. **How?**\n   Like so."),
        ("a.html", "<h2><a class=header href=#a>Why?</a></h2>Because.<h2>How?</h2>Like so."),
        ("a.txt", "問：Why?\n答：Because.\nVraag: How?\nAntwoord: Like so."),
        ("a.html", "<details><summary>Why?</summary>Because.</details><dl><dt>How?<dd>Like so."),
        (
            "a.html",
            "<h3><button aria-controls=a>Why?</button></h3><div id=a hidden>Because.</div>"
            "<div class=q>How?</div><div class=faq-answer style='display:none'>Like so.</div>",
        ),
        ("a.yml", "Why?: Because.\nHow?: Like so."),
        ("a.yml", "- {q: 'Why?', a: Because.}\n- questions: ['How?']\n  answer: Like so."),
        (
            "a.json",
            '[{"topic": "x", "faq": [{"q": "Why?", "a": "Because."}]}, {"q": "How?", "a": "Like so."}]',
        ),
        ("a.jsonl", '{"q": "Why?", "a": "Because."}\n\n{"q": "How?", "a": "Like so."}'),
    ],
)
def test_questions_and_answers_are_an_faq(tmp_path, name, content):
    found = read(tmp_path / name, content)
    assert sorted(pairs(found)) == [("How?", "Like so."), ("Why?", "Because.")]
    assert not found.passages


def test_a_question_in_an_article_makes_no_faq(tmp_path):
    found = read(
        tmp_path / "a.md", "# Why us?\n\nWe care.\n\nA. Smith founded us.\n\nV. Jones too."
    )
    assert texts(found) == ["We care.", "A. Smith founded us.", "V. Jones too."]


def test_an_unanswered_question_does_not_take_the_next_answer(tmp_path):
    found = read(tmp_path / "a.md", "## Is it free?\n\n## Do you deliver?\n\nYes.")
    assert pairs(found) == [("Do you deliver?", "Yes.")]
    assert [problem.message for problem in found.problems] == ['"Is it free?" has no answer']


def test_text_is_unwrapped_in_any_script(tmp_path):
    line = "我哋每日下晝送貨，港島同九龍免運費，新界每單收"
    found = read(tmp_path / "a.txt", f"DELIVERY\n{line}\n五十蚊。\n\n• one\n• two\n")
    assert texts(found) == [f"{line}五十蚊。", "- one\n- two"]
    assert found.passages[1].headings == ("DELIVERY",)


PAGE = """\
<title>Shop</title><link rel=canonical href="https://shop.example/bell">
<body class="has-sidebar comments-open"><header>SECRET</header><nav>SECRET</nav>
<div class="cookie-bar">SECRET</div><ul><li><a href=/a>SECRET</a><li><a href=/b>SECRET</a></ul>
<article class="tag-reviews"><header><h1>Bell</h1></header>
<h2 id=cookies>Cookies</h2><p>Only €2<sup>50</sup> <del>SECRET</del><span hidden>SECRET</span>
<table><tr><td>Monday<td>9:00–17:00<tr><td>Sunday<td>closed</table>
<table><tr><th>Country<th>Days<tr><td>Belgium<td rowspan=2>2<tr><td>France</table>
<button>SECRET</button><script>SECRET</script>
<div id=comments><p>SECRET</div><h2>3 Reviews</h2><p>SECRET<h3>Great</h3><p>SECRET
</article><footer>SECRET</footer>
"""


def test_a_web_page_loses_its_menus_and_visitors_words(tmp_path):
    found = read(tmp_path / "a.html", PAGE)
    assert texts(found) == [
        "Only €2⁵⁰",
        "Monday: 9:00–17:00",
        "Sunday: closed",
        "Country: Belgium; Days: 2",
        "Country: France; Days: 2",
    ]
    assert found.passages[0].origin.source.url == "https://shop.example/bell#cookies"
    assert plain_text(tmp_path / "a.html").startswith("Bell\n\nCookies\n\nOnly €2⁵⁰")


def test_schema_org_gives_products_and_each_question_once(tmp_path):
    offer = {"price": 1.25, "priceCurrency": "EUR", "availability": "https://schema.org/InStock"}
    graph = [
        {"@type": "Product", "name": "Bell", "offers": offer, "review": {"reviewBody": "SECRET"}},
        {
            "@type": "QAPage",
            "mainEntity": {"@type": "Question", "name": "SECRET", "acceptedAnswer": {"text": "x"}},
        },
        {
            "@type": "FAQPage",
            "mainEntity": [
                {"@type": "Question", "name": "Why?", "acceptedAnswer": {"text": "<p>Because."}}
            ],
        },
    ]
    found = read(
        tmp_path / "a.html",
        f"<script type='application/ld+json'>{json.dumps({'@graph': graph})}</script>"
        "<script type='application/ld+json'>{broken</script><h2>Why?</h2><p>Because."
        "<div itemscope itemtype='https://schema.org/Product'><h2 itemprop=name>Horn</h2>"
        "<p itemprop=offers itemscope><meta itemprop=price content=9>"
        "<meta itemprop=priceCurrency content=USD></p><p itemprop=review>SECRET</div>",
    )
    assert roles(found) == ["product", "price", "currency", "stock"]
    assert rows(found) == [("Horn", "9", "USD", ""), ("Bell", "1.25", "EUR", "in stock")]
    assert found.price_lists[0].rows[1].typed == (1,)
    assert pairs(found) == [("Why?", "Because.")]
    assert "SECRET" not in quotable(found)


def test_what_markup_leaves_of_an_answer_joins_no_other_question(tmp_path):
    markup = {"@type": "Question", "name": "Who?", "acceptedAnswer": {"text": "We."}}
    found = read(
        tmp_path / "a.html",
        f"<script type='application/ld+json'>{json.dumps(markup)}</script>"
        "<h2>Why?</h2><p>Because.<h2>Who?</h2><p>We.<p>And Ann.<h2>How?</h2><p>Like so.",
    )
    assert pairs(found) == [("Why?", "Because."), ("How?", "Like so."), ("Who?", "We.")]
    assert texts(found) == ["And Ann."]


def test_docx_reads_as_with_changes_accepted(tmp_path):
    word = docx.Document()
    word.add_heading("Returns", 1)
    paragraph = word.add_paragraph("Within ")
    for xml in (
        "<w:del {}><w:r><w:delText>SECRET</w:delText></w:r></w:del>",
        "<w:moveFrom {}><w:r><w:t>SECRET</w:t></w:r></w:moveFrom>",
        "<w:ins {}><w:r><w:t>30 days.</w:t></w:r></w:ins>",
    ):
        paragraph._p.append(parse_xml(xml.format(nsdecls("w"))))
    paragraph.add_run("SECRET").font.hidden = True
    word.add_comment(paragraph.runs[0], "SECRET")
    word.sections[0].footer.add_paragraph("SECRET")
    for style, text in [
        ("List Bullet", "helmets"),
        ("List Number", "Pack"),
        ("List Number", "Send"),
    ]:
        word.add_paragraph(text, style)
    for question, answer in [("Why?", "\nBecause."), ("How?", "\nLike so.")]:
        paragraph = word.add_paragraph()
        paragraph.add_run(question).bold = True
        paragraph.add_run(answer)
    word.add_heading("Prices", 1)
    table = word.add_table(0, 3)
    for values in [("Product", "Price", "Margin"), ("Bell", "€5", "SECRET"), ("SECRET", "€1", "")]:
        for cell, value in zip(table.add_row().cells, values, strict=True):
            cell.text = value
    table.rows[2]._tr.get_or_add_trPr().append(parse_xml(f"<w:del {nsdecls('w')}/>"))
    word.save(tmp_path / "a.docx")
    found = read(tmp_path / "a.docx")
    assert texts(found) == ["Within 30 days.", "- helmets\n1. Pack\n2. Send"]
    assert found.passages[0].headings == ("Returns",)
    assert pairs(found) == [("Why?", "Because."), ("How?", "Like so.")]
    assert rows(found) == [("Bell", "€5")]
    assert "SECRET" not in quotable(found)


def test_raised_digits_in_word_do_not_join_their_number(tmp_path):
    word = docx.Document()
    paragraph = word.add_paragraph()
    for plain, raised in [("€15", "1"), (", 9 m", "2"), (", €12", "5"), ("", "0"), (", 1", "st")]:
        paragraph.add_run(plain)
        paragraph.add_run(raised).font.superscript = True
    word.save(tmp_path / "a.docx")
    assert texts(read(tmp_path / "a.docx")) == ["€15¹, 9 m², €12⁵⁰, 1st"]


def test_a_link_that_word_stores_as_a_field_keeps_its_address(tmp_path):
    word = docx.Document()
    paragraph = word.add_paragraph("Use ")
    for xml in (
        '<w:fldChar w:fldCharType="begin"/>',
        '<w:instrText> HYPERLINK "https://shop.example/form" \\t "_blank" </w:instrText>',
        '<w:fldChar w:fldCharType="separate"/>',
        "<w:t>our form</w:t>",
        '<w:fldChar w:fldCharType="end"/>',
        "<w:t>.</w:t>",
    ):
        paragraph._p.append(parse_xml(f"<w:r {nsdecls('w')}>{xml}</w:r>"))
    word.save(tmp_path / "a.docx")
    assert texts(read(tmp_path / "a.docx")) == ["Use our form (https://shop.example/form)."]


def test_a_numbered_sublist_counts_from_one_under_each_item(tmp_path):
    word = docx.Document()
    levels = "".join(f'<w:lvl w:ilvl="{n}"><w:numFmt w:val="decimal"/></w:lvl>' for n in (0, 1))
    numbering = word.part.numbering_part.element
    numbering.insert(
        0, parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="99">{levels}</w:abstractNum>')
    )
    number = numbering.add_num(99).numId
    for level, text in [(0, "Pack"), (1, "Box"), (0, "Send"), (1, "Post")]:
        place = word.add_paragraph(text)._p.get_or_add_pPr().get_or_add_numPr()
        place.get_or_add_numId().val, place.get_or_add_ilvl().val = number, level
    word.save(tmp_path / "a.docx")
    assert texts(read(tmp_path / "a.docx")) == ["1. Pack\n1. Box\n2. Send\n1. Post"]


def typed(path, lines):
    if path.suffix == ".txt":
        return read(path, "\n".join(lines))
    word = docx.Document()
    for line in lines:
        word.add_paragraph(line)
    word.save(path)
    return read(path)


@pytest.mark.parametrize("name", ["a.docx", "a.txt"])
def test_columns_lined_up_with_tabs_are_a_table(tmp_path, name):
    lines = ["Service\t\tPrice\tMargin", "Bell\t\t\t€5\tSECRET", "Full tune-up\t€45\tSECRET"]
    found = typed(tmp_path / name, lines)
    assert rows(found) == [("Bell", "€5"), ("Full tune-up", "€45")]
    assert "SECRET" not in quotable(found)


@pytest.mark.parametrize("name", ["a.docx", "a.txt"])
def test_a_tab_after_a_label_makes_no_table(tmp_path, name):
    found = typed(tmp_path / name, ["Q:\tWhy?", "A:\tBecause.", "Q:\tHow?", "A:\tLike so."])
    assert pairs(found) == [("Why?", "Because."), ("How?", "Like so.")]


def test_merged_cells_of_any_size_shift_no_column(tmp_path):
    header = "<tr><th>Category<th>Brand<th>Product<th>Price<th>Margin"
    body = "<tr>".join(f"<td><a href=https://a.example>Bell {n}</a><td>5<td>7" for n in range(60))
    found = read(tmp_path / "a.html", f"<table>{header}<tr><td rowspan=60 colspan=2>Parts{body}")
    assert rows(found) == [("Parts", "", f"Bell {n}", "5") for n in range(60)]


def test_structured_files_keep_values_as_written(tmp_path):
    found = read(
        tmp_path / "a.yml",
        """\
        opening_hours: {monday: 9:30, sunday: no}
        products:
          - name: Tea
            sizes: [{size: small, price: 1.250}]
        """,
    )
    assert texts(found) == ["monday: 9:30", "sunday: no"]
    assert found.passages[0].headings == ("opening hours",)
    assert rows(found) == [("Tea", "small", "1.250")]
    found = read(tmp_path / "a.json", '[{"name": "Tea", "price": 1.250}]')
    assert (rows(found), found.price_lists[0].rows[0].typed) == ([("Tea", "1.250")], (1,))


LAUGHS = "a0: &a0 [x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", '{\n"a": 1,,}', r"a\.json:2: not valid JSON"),
        ("a.yml", "a: 1\nb: [", "not valid YAML"),
        ("a.yml", "q: Why?\na: So.\nq: How?", "occurs twice"),
        ("a.json", '{"q": "Why?", "a": "So.", "q": "How?"}', "occurs twice"),
        ("a.yml", LAUGHS, "too large"),
        ("a.yml", "[" * 60 + "]" * 60, "nested too deeply"),
        ("a.json", "[" * 5000, "nested too deeply"),
        ("a.html", "<div>" * 100_000, "nested too deeply"),
        ("a.txt", bytes(range(256)), "not text"),
        ("a.docx", b"PK\x03\x04 cut off", "damaged"),
    ],
    ids=range(10),
)
def test_bad_files_are_named_with_their_cause(tmp_path, name, content, cause):
    with pytest.raises(BrilligError, match=cause):
        read(tmp_path / name, content)


PIECES = [
    *("\n", "\n\n", ",", "\t", '"', "|", "|-|-|\n", ": ", "- ", "# ", "**", "?", " ", "Q: ", "A: "),
    *(
        "Product",
        "Price",
        "Cost",
        "question",
        "answer",
        "Small",
        "id",
        "€5",
        "x",
        "茶",
        "[a](",
        ")",
    ),
    *(
        "<table>",
        "<tr>",
        "<td rowspan=2>",
        "<th>",
        "<ul>",
        "<li>",
        "<h2>",
        "<b>",
        "<br>",
        "<a href=//[>",
    ),
    *("<p itemscope itemtype=Product>", "<i itemprop=offers>", "{", "}", "[", "]", "&a ", "*a"),
]


@pytest.mark.parametrize("suffix", ["csv", "md", "txt", "html", "yml"])
@settings(max_examples=60)
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_text_is_read_or_refused_for_a_real_cause(tmp_path_factory, suffix, pieces):
    try:
        found = read(tmp_path_factory.getbasetemp() / f"fuzz.{suffix}", "".join(pieces).encode())
    except BrilligError as error:
        assert "damaged" not in str(error)
    else:
        assert all(passage.text.strip() for passage in found.passages)
        assert all(entry.answer and all(entry.questions) for entry in found.entries)
        for price_list in found.price_lists:
            assert all(len(row.cells) == len(price_list.columns) for row in price_list.rows)
