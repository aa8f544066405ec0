"""What the skill offers the router, and when it leaves a question to the FAQ or a document."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

import msgspec

from brillig import Candidate, Evidence, Found, Message, Product, Ranked, Reply, Response, Turn
from brillig_models.ranking.confidence import ANSWER, SUGGEST
from brillig_skills.products import searching
from brillig_skills.products.answers import answer
from brillig_skills.products.catalogue import Catalogue, load_catalogue
from brillig_skills.products.keys import keys
from brillig_skills.products.question import MAX_BUTTONS
from brillig_skills.products.tagging import may_concern
from brillig_skills.products.understanding import Focus, Interpreter, Understanding
from brillig_skills.products.vocabulary import FACT

_MOST_STRANGE = 4
_ASKS_PRICE = ("price", "sale", "compare")
# The FAQ or a document may well give these for all products at once.
_POLICIES = frozenset(
    {FACT + "warranty", FACT + "delivery", FACT + "duration", FACT + "description"}
)
_STEM = 5
# Enough to answer, but not enough for the router to skip the encoder.
_UNTIL_RIVALS_ARE_KNOWN = 0.7


def propose(turn: Turn) -> Iterator[Candidate]:
    catalogue = turn.index(load_catalogue)
    understood = _understand(turn, catalogue) if len(catalogue) else None
    if understood is None or len(understood.strange) > _MOST_STRANGE:
        return
    question = understood.question
    if understood.search and not (question.parts or understood.strange):
        yield from _search(turn, catalogue, understood)
        return
    if not question.parts or not all(part.labels for part in question.parts):
        if (
            any(part.labels for part in question.parts)
            and understood.is_asked
            and question.asks[0] in _ASKS_PRICE
        ):
            yield _candidate(turn, catalogue, understood)
        return
    if understood.strange and not (
        understood.is_asked and _is_priced(understood) and catalogue.is_shop
    ):
        return
    yield _candidate(turn, catalogue, understood)


def admit(turn: Turn, near: Sequence[Ranked]) -> Reply | None:
    """For a price question that nothing else answers: which product, or that it is not listed."""
    catalogue = turn.index(load_catalogue)
    understood = _understand(turn, catalogue) if catalogue.is_shop else None
    if (
        understood is None
        or not understood.is_asked
        or understood.question.asks[0] not in _ASKS_PRICE
    ):
        return None
    question = understood.question
    if not question.parts and not understood.strange and not understood.search:
        turn.state.update(msgspec.to_builtins(understood.focus))
        return Reply.of(turn.phrase("which_product"), outcome="clarify")
    if not question.parts or any(part.doubt != "missing" for part in question.parts):
        return None
    turn.state.update(msgspec.to_builtins(understood.focus))
    part = question.parts[0]
    if catalogue.meanings and len(places := catalogue.meanings.near(part.said)):
        part.labels = [catalogue[place].label for place in places[:MAX_BUTTONS]]
        part.count, part.doubt = len(places), "unsure"
    elif len(part.said.split()) > _MOST_STRANGE or any(
        rival.confidence >= SUGGEST and _mentions(rival, understood.strange) for rival in near[:3]
    ):
        return None
    return answer(turn, catalogue, question)


def find_products(turn: Turn) -> list[Found[Product]]:
    catalogue = turn.index(load_catalogue)
    if not len(catalogue) or not may_concern(turn.analysis.tokens, catalogue):
        return []
    found = []
    for match in Interpreter(turn, catalogue, turn.text).mentions():
        if len(match.items) == 1:
            item = catalogue[match.items[0]]
            facts = {name: fact.value for name, fact in item.facts.items()}
            price = item.price.money if item.price and not item.quotes else None
            found.append(
                Found(Product(item.label, price, facts), match.words[0].start, match.words[-1].end)
            )
    return found


def _understand(turn: Turn, catalogue: Catalogue) -> Understanding | None:
    def work() -> Understanding | None:
        is_short_follow_up = turn.follows_own_reply and len(turn.analysis.tokens) <= 8
        if not (is_short_follow_up or may_concern(turn.analysis.tokens, catalogue)):
            return None
        return Interpreter(turn, catalogue, turn.text).understand(_focus(turn, catalogue))

    return turn.analysis.query.remember(_understand, work)


def _focus(turn: Turn, catalogue: Catalogue) -> Focus:
    """After another skill's answer, "it" is the product of that question, if it had one."""
    own = msgspec.convert(turn.state, Focus)
    if turn.follows_own_reply or not turn.analysis.history:
        return own
    last = Interpreter(turn, catalogue, turn.analysis.history[-1])
    if mentions := last.mentions():
        match = mentions[-1]
        labels = [catalogue[place].label for place in match.items[:MAX_BUTTONS]]
        kept = [label for label in own.labels if label in labels] or labels
        return Focus(
            [], kept if len(kept) == 1 else [], [word.key for word in match.words], len(kept) > 1
        )
    return Focus([], own.labels, own.words) if last.tagged.kinds & {"pronoun"} else Focus()


def _is_priced(understood: Understanding) -> bool:
    """Whether a wrong product's figure, from a document, would pass for the answer."""
    return understood.question.asks[0] != "have" and not _POLICIES & set(understood.question.asks)


def _search(turn: Turn, catalogue: Catalogue, understood: Understanding) -> Iterator[Candidate]:
    if understood.search is None or not catalogue.is_shop:
        return
    places, count = searching.find(catalogue, understood.search, understood.among)
    labels = [catalogue[places[0]].label] if count == 1 else []
    focus = Focus(["price"], labels, understood.focus.words, count > 1)
    yield Candidate(
        "search",
        turn.text,
        Evidence("entity", lexical=1, entities=1),
        partial(searching.report, turn, catalogue, understood.search, places, count),
        remember=msgspec.to_builtins(focus),
        near_miss="hide",
    )


def _candidate(turn: Turn, catalogue: Catalogue, understood: Understanding) -> Candidate:
    question = understood.question
    word = cache(partial(answer, turn, catalogue, question))
    labels = [label for part in question.parts for label in part.labels]
    in_prose = any(item and item.in_prose for item in map(catalogue.labelled, labels[:1]))
    is_loose = not understood.is_asked or understood.is_implied or question.asks == ["have"]
    is_doubted = any(part.doubt for part in question.parts)
    is_firm = not (is_loose or is_doubted or in_prose) and word().outcome != "unknown"

    async def act() -> Response | None:
        rivals = [
            r for r in await turn.rank() if r.confidence >= ANSWER and r.candidate is not candidate
        ]
        for rival in rivals:
            if await turn.compute(partial(_gives_way, understood, word(), rival)):
                return None
        return word()

    encoder = turn.analysis.analyser.encoder
    awaits_encoder = turn.analysis.query.vector is None and encoder and encoder.can_read(turn.text)
    lexical = _UNTIL_RIVALS_ARE_KNOWN if awaits_encoder and not is_firm else 1
    candidate = Candidate(
        "|".join([*question.asks, *labels]),
        ", ".join(labels[:2]),
        Evidence("entity", lexical=lexical, entities=1 if understood.is_exact else 0.9),
        word,
        None if is_firm else act,
        remember=msgspec.to_builtins(understood.focus),
        near_miss="hide",
    )
    return candidate


def _gives_way(understood: Understanding, own: Reply, rival: Ranked) -> bool:
    """Whether a rival that is good enough to answer knows better."""
    is_example = rival.candidate.evidence.kind == "example"
    if rival.candidate.generic:
        return not understood.is_asked
    if understood.strange:
        # "The helmet costs €49" is no answer about a helmet bag.
        is_elsewhere = is_example and not _mentions(rival, understood.named)
        return _mentions(rival, understood.strange) or (is_elsewhere and rival.confidence > 0.7)
    if understood.is_implied:
        return own.outcome == "unknown" or (is_example and understood.question.asks != ["price"])
    if own.outcome == "unknown":
        is_price = understood.question.asks[0] in _ASKS_PRICE
        is_about_it = _mentions(rival, understood.named)
        return (
            (is_example and is_about_it) if is_price else is_about_it or not _is_priced(understood)
        )
    if (
        own.outcome == "clarify"
        and not any(part.doubt for part in understood.question.parts)
        and understood.is_asked
        and _is_priced(understood)
    ):
        return False
    return (is_example or own.outcome == "clarify") and _mentions(rival, understood.named)


def _mentions(rival: Ranked, wanted: list[str]) -> bool:
    said = {
        key[:_STEM].rstrip("s") for key in keys(f"{rival.candidate.title} {_text(rival.word())}")
    }
    return 2 * sum(key[:_STEM].rstrip("s") in said for key in wanted) > len(wanted)


def _text(response: Response | None) -> str:
    if isinstance(response, Reply | Message):
        return response.text
    return response if isinstance(response, str) else " ".join(map(_text, response or ()))
