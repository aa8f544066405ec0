"""The public API: everything that a skill or a channel needs."""

from typing import TYPE_CHECKING

from brillig.candidates import Candidate, Ranked
from brillig.knowledge import (
    Authority,
    Column,
    Entry,
    Origin,
    Passage,
    PriceList,
    Problem,
    Row,
)
from brillig.library import Library
from brillig.messages import Button, Incoming, Message, Reply, Response, Source, User
from brillig.session import conversation_id
from brillig.skill import Decline, Skill
from brillig.turn import Turn
from brillig_models.errors import BrilligError
from brillig_models.lazy import on_first_use

if TYPE_CHECKING:
    from brillig.analysis import Analysis
    from brillig.channels.base import Channel
    from brillig.price_lists import read_prices
    from brillig.service import Service
    from brillig.slots import Email, Phone, Product, Slot
    from brillig_models.entities.found import Found
    from brillig_models.money.amount import Money
    from brillig_models.ranking.evidence import Evidence

# These bring in the models, which `brillig --help` should not wait for.
_ON_FIRST_USE = {
    "Analysis": "brillig.analysis",
    "Channel": "brillig.channels.base",
    "Email": "brillig.slots",
    "Evidence": "brillig_models.ranking.evidence",
    "Found": "brillig_models.entities.found",
    "Money": "brillig_models.money.amount",
    "Phone": "brillig.slots",
    "Product": "brillig.slots",
    "Service": "brillig.service",
    "Slot": "brillig.slots",
    "read_prices": "brillig.price_lists",
}

__all__ = [
    "Analysis",
    "Authority",
    "BrilligError",
    "Button",
    "Candidate",
    "Channel",
    "Column",
    "Decline",
    "Email",
    "Entry",
    "Evidence",
    "Found",
    "Incoming",
    "Library",
    "Message",
    "Money",
    "Origin",
    "Passage",
    "Phone",
    "PriceList",
    "Problem",
    "Product",
    "Ranked",
    "Reply",
    "Response",
    "Row",
    "Service",
    "Skill",
    "Slot",
    "Source",
    "Turn",
    "User",
    "conversation_id",
    "read_prices",
]

__getattr__ = on_first_use(__name__, _ON_FIRST_USE)
