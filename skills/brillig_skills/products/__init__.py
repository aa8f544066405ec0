"""Answers prices and other facts about products, from price lists and from extracted records."""

import msgspec

from brillig import Decline, Product, Reply, Skill, Turn
from brillig_skills.products import proposals
from brillig_skills.products.answers import CHOOSE, answer
from brillig_skills.products.catalogue import load_catalogue
from brillig_skills.products.keys import name_keys
from brillig_skills.products.question import Focus, Question
from brillig_skills.products.rivals import taught_subjects

skill = Skill("products")
skill.index(load_catalogue)
skill.index(taught_subjects)
skill.propose(proposals.propose)
skill.entity(Product)(proposals.find_products)


@skill.intent(name=CHOOSE)
async def choose(turn: Turn, question: str) -> Reply:
    try:
        chosen = msgspec.json.decode(question, type=Question)
    except msgspec.DecodeError:
        raise Decline from None
    labels = [label for part in chosen.parts for label in part.labels]
    if not (chosen.asks and labels):
        raise Decline
    turn.state.update(msgspec.to_builtins(Focus.after(chosen, name_keys(labels[-1]))))
    return answer(turn, turn.index(load_catalogue), chosen)
