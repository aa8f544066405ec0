"""What the skill offers the router."""

from collections.abc import Iterator
from functools import cache, partial

import msgspec

from brillig import Candidate, Evidence, Found, Product, Reply, Response, Turn
from brillig_skills.products import searching
from brillig_skills.products.answers import answer
from brillig_skills.products.catalogue import Catalogue, load_catalogue
from brillig_skills.products.question import Focus
from brillig_skills.products.rivals import Contest, stems, taught_subjects
from brillig_skills.products.tagging import may_concern
from brillig_skills.products.understanding import Interpreter, Understanding
from brillig_skills.products.vocabulary import vocabulary

_MOST_STRANGE = 5
_OVERVIEW = 0.6  # it leaves "what do you sell?" to the owner's own answer, if there is one


def propose(turn: Turn) -> list[Candidate]:
    """The router may ask again once it has the vector, which changes nothing here."""
    return turn.analysis.query.remember(propose, lambda: list(_proposals(turn)))


def _proposals(turn: Turn) -> Iterator[Candidate]:
    catalogue = turn.index(load_catalogue)
    understood = _understand(turn, catalogue) if len(catalogue) else None
    if understood is None or understood.is_rambling or len(understood.strange) > _MOST_STRANGE:
        return
    question = understood.question
    # After another skill's answer, the router looks for what "it" means there.
    follows_other = bool(turn.analysis.history) and not turn.follows_own_reply
    if understood.strange:
        # Only where another product's figure would pass for the answer is it worth objecting.
        is_known = any(part.labels for part in question.parts)
        wants_figure = question.asks_figure if is_known else question.asks_price
        # So would the FAQ's "yes, we sell used bikes" for the answer about mountain bikes.
        is_at_stake = wants_figure or understood.is_shopping
        if question.parts and understood.is_asked and is_at_stake and catalogue.is_shop:
            yield _candidate(turn, catalogue, understood)
    elif question.parts:
        yield _candidate(turn, catalogue, understood)
    elif understood.search and catalogue.is_shop:
        places, count = searching.find(catalogue, understood.search, understood.among)
        labels = catalogue.first_labels(places) if count == 1 else []
        is_overview = understood.search.order in ("listed", "reduced")
        if is_overview and not count:
            return
        yield Candidate(
            "search",
            turn.text,
            Evidence("entity", lexical=1, entities=_OVERVIEW if is_overview else 1),
            partial(searching.report, turn, catalogue, understood.search, places, count),
            remember=msgspec.to_builtins(Focus(["price"], labels, understood.words, count > 1)),
        )
    elif catalogue.is_shop and understood.is_asked and question.asks_price and not follows_other:
        yield _candidate(turn, catalogue, understood)


def find_products(turn: Turn) -> list[Found[Product]]:
    catalogue = turn.index(load_catalogue)
    if not len(catalogue):
        return []
    found = []
    for match in Interpreter(turn, catalogue, turn.text).mentions():
        if len(match.items) == 1:
            item = catalogue[match.items[0]]
            facts = {name: fact.value for name, fact in item.facts.items()}
            price = item.price.money if item.price and item.has_firm_price else None
            span = match.words[0].start, match.words[-1].end
            found.append(Found(Product(item.label, price, facts), *span))
    return found


def _understand(turn: Turn, catalogue: Catalogue) -> Understanding | None:
    if not may_concern(turn.analysis.tokens, catalogue, follows=turn.follows_own_reply):
        return None
    interpreter, focus = Interpreter(turn, catalogue, turn.text), Focus()
    if turn.follows_own_reply:
        focus = msgspec.convert(turn.state, Focus)
    elif turn.analysis.history and interpreter.may_follow_up():
        focus = _focus_of_last_question(turn, catalogue)
    return interpreter.understand(focus)


def _focus_of_last_question(turn: Turn, catalogue: Catalogue) -> Focus:
    """After another skill's answer, "it" is the product of that question, if it had one."""
    own = msgspec.convert(turn.state, Focus)
    last = Interpreter(turn, catalogue, turn.analysis.history[-1])
    if mentions := last.mentions():
        labels = catalogue.first_labels(mentions[-1].items)
        labels = [label for label in own.labels if label in labels] or labels
        words = [word.key for word in mentions[-1].words]
        renting = [word.key for word in last.tagged.words if word.key in vocabulary().renting]
        words += [key for key in renting if key not in words]
        asks = ["price"] if renting else []
        return Focus(asks, labels if len(labels) == 1 else [], words)
    return Focus(labels=own.labels, words=own.words) if "pronoun" in last.tagged.kinds else Focus()


def _candidate(turn: Turn, catalogue: Catalogue, understood: Understanding) -> Candidate:
    question = understood.question
    labels = [label for part in question.parts for label in part.labels]

    @cache
    def word() -> Reply:
        if catalogue.meanings and not labels and question.parts:
            catalogue.meanings.suggest(question.parts[0], catalogue)
        return answer(turn, catalogue, question)

    async def act() -> Response | None:
        rivals = [rival for rival in await turn.rank() if rival.candidate.word is not word]
        reply = await turn.compute(
            lambda: Contest(turn, catalogue, understood, word()).settle(rivals)
        )
        if reply:
            turn.state.update(msgspec.to_builtins(Focus.after(question, understood.words)))
        return reply

    is_plain = understood.is_asked and not understood.is_implied and question.asks != ["have"]
    is_firm = (
        is_plain
        and bool(labels)
        and not (understood.named and stems(understood.named) <= turn.index(taught_subjects))
        and not any(part.doubt for part in question.parts)
        and not any(item and item.in_prose for item in map(catalogue.labelled, labels[:1]))
        and word().outcome != "unknown"
    )
    # The skill is as sure that the list lacks a product as it is of a price, so its evidence is
    # high either way; `act` then leaves the turn to a rival that knows better.
    return Candidate(
        "|".join([*question.asks, *labels]),
        ", ".join(labels[:2]),
        Evidence("entity", lexical=1, entities=1 if understood.is_exact else 0.9),
        word,
        act=None if is_firm else act,
        remember=msgspec.to_builtins(Focus.after(question, understood.words)) if is_firm else {},
        near_miss="hide",
        weighs_rivals=not is_firm,
    )
