"""What a message wants to know, apart from which product."""

from typing import Literal

from brillig import Money
from brillig_skills.products.matching import is_variant
from brillig_skills.products.message import AMOUNT, Tagged
from brillig_skills.products.question import Search
from brillig_skills.products.vocabulary import FACT

COMPARISONS = frozenset({"compare", "cheaper", "dearer"})
_VARIANT_FACTS = frozenset({FACT + "size", FACT + "colour"})


def asks_of(tagged: Tagged) -> list[str]:
    kinds = tagged.kinds
    facts = _facts(tagged)
    if FACT + "delivery" in facts:
        return [FACT + "delivery"]  # its price is not the product's
    if "sale" in kinds:
        return ["sale", *facts]
    if kinds & {*COMPARISONS, "cheapest", "dearest"} and not facts:
        return ["compare"]
    if kinds & {"price", AMOUNT} or ("how_much" in kinds and not facts):
        return ["price", *facts]
    return facts or (["have"] if kinds & {"have", "catalogue"} else [])


def search_of(tagged: Tagged) -> Search | None:
    kinds = tagged.kinds
    order: Literal["cheapest", "dearest", "within"] = (
        "cheapest" if "cheapest" in kinds else "dearest" if "dearest" in kinds else "within"
    )
    limits: list[Money] = tagged.amounts if kinds & {"under", "over", "between"} else []
    if len(limits) == 2:
        lowest, highest = sorted(limits, key=lambda money: money.amount)
        return Search(order, lowest, highest)
    if len(limits) == 1 and "over" in kinds:
        return Search(order, lowest=limits[0], is_strict="exclusive" in kinds)
    if len(limits) == 1:
        return Search(order, highest=limits[0], is_strict="exclusive" in kinds)
    return None if order == "within" else Search(order)


def overview_of(tagged: Tagged, asks: list[str], *, has_focus: bool) -> Search | None:
    """For a message that names no product: "what do you sell?", "is anything on sale?"."""
    kinds = tagged.kinds
    if kinds & {"pronoun", "one"} and not kinds & {"catalogue", "the"}:
        return None
    if asks == ["sale"] and ("have" in kinds or not has_focus):
        return Search("reduced")
    is_for_all = asks in (["have"], ["price"]) and kinds & {"catalogue", "sell"}
    return Search("listed") if is_for_all else None


def _facts(tagged: Tagged) -> list[str]:
    facts = [kind for word in tagged.words for kind in sorted(word.kinds) if kind.startswith(FACT)]
    if {"where", "from"} <= tagged.kinds:
        facts.append(FACT + "origin")
    unasked: set[str] = set()
    if any(is_variant(word) for word in tagged.words if not word.kinds):
        unasked |= _VARIANT_FACTS  # "in size L"
    elif _VARIANT_FACTS.intersection(facts):
        unasked.add(FACT + "stock")  # "which sizes are available"
    if len(set(facts)) > 1:
        unasked.add(FACT + "duration")  # "how long does the warranty last"
    return [fact for fact in dict.fromkeys(facts) if fact not in unasked]
