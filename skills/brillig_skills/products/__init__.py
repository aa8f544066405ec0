"""Answers prices and other facts about products, from price lists and from extracted records."""

import msgspec

from brillig import Decline, Product, Reply, Skill, Turn
from brillig_skills.products import proposals
from brillig_skills.products.answers import CHOOSE, answer
from brillig_skills.products.catalogue import load_catalogue
from brillig_skills.products.keys import keys
from brillig_skills.products.question import Question
from brillig_skills.products.understanding import Focus

skill = Skill("products")
skill.index(load_catalogue)
skill.propose(proposals.propose)
skill.fallback(priority=10)(proposals.admit)
skill.entity(Product)(proposals.find_products)


@skill.intent(name=CHOOSE)
async def choose(turn: Turn, question: str) -> Reply:
    try:
        chosen = msgspec.json.decode(question, type=Question)
    except msgspec.DecodeError:
        raise Decline from None
    catalogue = turn.index(load_catalogue)
    labels = [part.labels[0] for part in chosen.parts if len(part.labels) == 1 and not part.doubt]
    item = catalogue.labelled(labels[-1]) if labels else None
    focus = Focus(
        chosen.asks, labels, keys(item.label) if item else [], len(labels) < len(chosen.parts)
    )
    turn.state.update(msgspec.to_builtins(focus))
    return answer(turn, catalogue, chosen)
