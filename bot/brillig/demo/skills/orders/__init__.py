"""Order tracking. A number alone is easy to guess, so it never shows an order."""

from datetime import timedelta
from typing import Annotated, NamedTuple

from brillig import Email, Response, Skill, Slot, Turn, User

skill = Skill("orders")


class Order(NamedTuple):
    customer: User  # as the shop's site signs it for the widget
    email: str
    status: str
    days_to_go: int


# A real shop would ask its own system, through turn.http.
ORDERS = {
    "A-1042": Order(User("web", "customer-1"), "one@example.com", "shipped", 1),
    "A-1043": Order(User("web", "customer-2"), "two@example.com", "packing", 3),
}

OrderNumber = Annotated[str, Slot(pattern=r"A-?\d{4}")]


def find_order(number: str) -> Order | None:
    return ORDERS.get(f"A-{number[-4:]}")


def describe(turn: Turn, number: str, order: Order) -> str:
    day = turn.now.date() + timedelta(order.days_to_go)
    return turn.phrase(order.status, number=number, day=turn.format(day))


@skill.intent(command="track")
async def track(turn: Turn, number: OrderNumber) -> Response:
    order, user = find_order(number), turn.user
    if order and user and (user.channel, user.id) == (order.customer.channel, order.customer.id):
        return describe(turn, number, order)
    return await turn.start(prove, number=number)


@skill.intent()
async def prove(
    turn: Turn, number: OrderNumber, email: Annotated[Email, Slot(sensitive=True)]
) -> str:
    order = find_order(number)
    if order and order.email == email.lower():
        return describe(turn, number, order)
    # The same words whether or not the order exists.
    return turn.phrase("not_found")
