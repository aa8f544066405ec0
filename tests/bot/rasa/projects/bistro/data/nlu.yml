version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hello
      - hi there
      - good evening
      - howdy
  - intent: goodbye
    examples: |
      - bye
      - see you soon
      - good night
  - intent: affirm
    examples: |
      - yes
      - sure
      - please do
  - intent: deny
    examples: |
      - no
      - rather not
      - nope
  - intent: stop
    examples: |
      - stop
      - I want to quit this
  - intent: are_you_a_bot
    examples: |
      - are you a robot?
      - is this a real person?
  - intent: inform
    examples: |
      - [3](guests) people
      - we are [6](guests)
      - my name is [Ada Byron](name)
      - [Noor](name)
      - on the [terrace](seating)
      - [indoors]{"entity": "seating", "value": "inside"}
  - intent: book_table
    examples: |
      - book a table
      - I would like to make a reservation
      - book a table for [2](guests)
      - reserve a table for [5](guests) people
      - book a table on the [terrace](seating)
  - intent: show_dish
    examples: |
      - tell me about the [soup](dish)
      - what is in the [risotto](dish)
      - describe the [tart](dish)
  - intent: remind_me
    examples: |
      - remind me to eat
      - set a reminder
  - intent: faq/hours
    examples: |
      - when are you open?
      - what are your opening hours?
  - intent: faq/parking
    examples: |
      - where can I park?
      - is there parking nearby?
  - intent: faq/dogs
    examples: |
      - can I bring my dog?
      - are pets allowed?
  - intent: faq/cards
    examples: |
      - can I pay by card?
      - do you take credit cards?
  - intent: faq/children
    examples: |
      - is there a children's menu?
      - what can kids eat?
  - intent: faq/vegan
    examples: |
      - do you have vegan food?
      - is there anything without meat?
  - intent: faq/map
    examples: |
      - how do I find you?
      - show me a map
  - synonym: terrace
    examples: |
      - outside
      - in the open air
  - lookup: dish
    examples: |
      - onion pie
