import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from brillig_models.encoder import unit
from brillig_models.ranking import examples, quotes
from brillig_models.ranking.confidence import ANSWER, SUGGEST, SURE, confidence
from brillig_models.ranking.evidence import Evidence
from brillig_models.ranking.examples import ExampleIndex
from brillig_models.ranking.meaning import Space, best
from brillig_models.ranking.passages import PassageIndex, Text
from brillig_models.ranking.query import Query, encode_each
from support.encoders import shared_vectors

GROUPS = [
    (["What are your opening hours?"], "We are open from nine to six."),
    (["Where is the shop?"], "The shop is at 12 Canal Street."),
    (["Which payment methods do you accept?"], "Visa, Mastercard and American Express."),
    (["How do I return an item?"], "Bring it back within thirty days for a refund."),
    (["Do you deliver at home?"], "We deliver within the city."),
    (["ཚོང་ཁང་ག་དུས་སྒོ་ཕྱེ་གི་རེད།"], "ཆུ་ཚོད་དགུ་པར་སྒོ་ཕྱེ་གི་ཡིན།"),
]
PASSAGES = [
    Text("Frames are guaranteed for five years. Tyres are not covered.", "Warranty"),
    Text("A full battery takes you about eighty kilometres.", "Electric bikes"),
    Text("Children under twelve must wear a helmet on our tours.", "Tours"),
]


def ask(index, text, *, encode=True):
    query = Query(text)
    if encode:
        query.encode(shared_vectors().encoder)
    matches = index.search(query, 5)
    return (matches[0].index, confidence(matches[0].evidence)) if matches else (None, 0)


@pytest.fixture(params=["solved ahead", "solved for each query"])
def faq(request, monkeypatch):
    if request.param != "solved ahead":
        monkeypatch.setattr(examples, "_SOLVED_AHEAD", 0)
    return ExampleIndex(GROUPS, shared_vectors(), None)


@pytest.mark.parametrize("encode", [False, True])
def test_matches_do_not_depend_on_a_querys_company(faq, encode):
    texts = ["when are you open", "ག་དུས་སྒོ་ཕྱེ་གི་རེད།", "ཀ་ཁ།", "", "送唔送貨？", "visa? " * 80]
    alone, together = ([Query(text) for text in texts] for _ in range(2))
    if encode:
        for query in alone:
            query.encode(shared_vectors().encoder)
        encode_each(together, shared_vectors().encoder)
    together[0].company = together[1:]
    assert [faq.search(each, 5) for each in together] == [faq.search(each, 5) for each in alone]


@pytest.mark.parametrize(
    ("text", "group"),
    [
        ("what time do you open", 0),
        ("Quelles sont vos heures d'ouverture ?", 0),
        ("do you take american express", 2),
        ("how do i retrun an item", 3),
        ("ག་དུས་སྒོ་ཕྱེ་གི་རེད།", 5),
    ],
)
def test_an_entry_is_found_by_meaning_words_or_its_answer(faq, text, group):
    found, chance = ask(faq, text)
    assert found == group
    assert chance >= ANSWER


@pytest.mark.parametrize("text", ["Do you sell helmets?", "who won the cup", "hello", "?", ""])
def test_other_messages_are_not_answered(faq, text):
    assert ask(faq, text)[1] < ANSWER
    assert ask(faq, text, encode=False)[1] < SURE


@pytest.mark.parametrize("has_encoder", [True, False])
def test_the_owners_own_wording_is_sure_without_running_the_encoder(has_encoder):
    index = ExampleIndex(GROUPS, shared_vectors() if has_encoder else None, None)
    for number, ((question,), _) in enumerate(GROUPS):
        found, chance = ask(index, question.upper(), encode=False)
        assert found == number
        assert chance >= SURE


def test_two_entries_with_one_question_are_only_suggested():
    index = ExampleIndex(
        [(["Can I cancel?"], "Rooms: yes."), (["Can I cancel?"], "Spa: no.")], None, None
    )
    assert SUGGEST <= ask(index, "Can I cancel?", encode=False)[1] < ANSWER


def test_a_vague_question_suggests_each_entry_that_it_could_mean():
    groups = [([f"How do I reset my {thing}?"], "") for thing in ("password", "router")]
    query = Query("how do I reset it?")
    query.encode(shared_vectors().encoder)
    matches = ExampleIndex(groups + GROUPS, shared_vectors(), None).search(query, 3)
    first, second, third = (confidence(match.evidence) for match in matches)
    assert ANSWER > first >= SUGGEST
    assert first > second > 0.1 > third


def test_a_background_keeps_one_intent_from_claiming_its_whole_subject():
    intent = [(["book a repair", "I want my bike repaired", "schedule a repair for my bike"], "")]
    background = ["Can I borrow a bike during a repair?", "Do you sell bikes?", "book a repair"]
    alone, beside = (
        ExampleIndex(intent, shared_vectors(), None, background=each) for each in ([], background)
    )
    other = "do you lend bikes during repairs"
    assert ask(beside, other)[1] < min(ANSWER, ask(alone, other)[1])
    assert ask(beside, "I'd like to book a repair for my bike")[1] >= ANSWER


def test_empty_indexes_find_nothing():
    for index in (ExampleIndex([], shared_vectors(), None), PassageIndex([Text(" ")], None, None)):
        assert ask(index, "anything") == (None, 0)


@pytest.mark.parametrize(("kind", "content"), [(ExampleIndex, GROUPS), (PassageIndex, PASSAGES)])
def test_a_cached_index_is_not_built_again(kind, content, tmp_path, monkeypatch):
    question = "how many years is the frame guaranteed"
    first = ask(kind(content, shared_vectors(), tmp_path), question)
    monkeypatch.setattr("brillig_models.bm25.Counts.of", None)
    assert ask(kind(content, shared_vectors(), tmp_path), question) == first
    with pytest.raises(TypeError):
        kind(content[:-1], shared_vectors(), tmp_path)


def test_passages_answer_across_languages_and_know_what_they_lack():
    index = PassageIndex(PASSAGES, shared_vectors(), None)
    for text, number in (("Müssen Kinder auf der Tour einen Helm tragen?", 2), ("warranty", 0)):
        found, chance = ask(index, text)
        assert found == number
        assert chance >= ANSWER
    assert ask(index, "who is the owner of the shop")[1] < SUGGEST


def test_a_quote_is_the_part_of_a_long_passage_that_answers():
    text = " ".join(f"Rule {number} concerns paperwork and nothing else." for number in range(300))
    text = text.replace("Rule 200 concerns paperwork", "Rule 200 forbids unicycles")
    found = PassageIndex([Text(text)], None, None).search(Query("are unicycles forbidden"), 1)[0]
    quote = text[found.start : found.stop]
    assert "unicycles" in quote
    assert quote.startswith("Rule")
    assert quote.endswith("else.")
    assert len(quote) <= quotes.LONGEST_QUOTE


@given(
    st.lists(st.sampled_from(["word " * 70, "字" * 300, ", ", ". ", "\n", "é" * 200, " " * 600]))
)
def test_any_text_is_cut_into_quotable_pieces_and_loses_nothing(parts):
    text = "".join(parts)
    pieces = [text[start:stop] for start, stop in quotes.quotable_spans(text)]
    assert all(0 < len(piece) <= quotes.LONGEST_QUOTE for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_a_large_space_finds_the_nearest_by_signs():
    chance = np.random.default_rng(0)
    vectors = unit(chance.standard_normal((6000, 384), np.float32))
    query = unit(vectors[4321] + vectors[17] * 0.8)
    cosines = Space.of(vectors).cosines(query)
    assert best(cosines, 2).tolist() == [4321, 17]
    assert cosines[4321] == pytest.approx(vectors[4321] @ query, abs=1e-3)


@pytest.mark.parametrize("kind", ["example", "passage"])
def test_plain_evidence_from_a_plugin_is_on_the_same_scale(kind):
    assert confidence(Evidence(kind, 0.9, 0.95, 0.3)) >= SURE
    assert confidence(Evidence(kind, lexical=0.9)) >= ANSWER
    assert confidence(Evidence(kind, 0.2, 0.5, 0.05)) < ANSWER
    assert confidence(Evidence(kind, margin=100)) < SUGGEST


def test_an_entity_counts_only_if_the_question_is_understood_too():
    assert confidence(Evidence("entity", lexical=1, entities=1)) > 0.99
    assert confidence(Evidence("entity", lexical=0.2, entities=1)) < SUGGEST
