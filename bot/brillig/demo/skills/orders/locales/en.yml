intents:
  track:
    title: Track my order
    examples:
    - where is my order
    - where is my parcel
    - track my order
    - track order {number}
    - has my order been shipped yet
    - what is the status of order {number}
    - my package has not arrived yet
    ask:
      number: What is your order number? It looks like A-1042.
  prove:
    ask:
      email: Which e-mail address did you use for the order?
replies:
  shipped: Order {number} is on its way, and should arrive on {day}.
  packing: Order {number} is being packed, and should arrive on {day}.
  not_found: I can't find an order with that number and that e-mail address.
