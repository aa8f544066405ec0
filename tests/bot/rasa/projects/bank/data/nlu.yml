version: "3.1"
nlu:
  - intent: affirm
    examples: |
      - yes
      - certainly
  - intent: deny
    examples: |
      - no
      - not yet
  - intent: inform
    examples:
      - text: '[savings]{"entity": "account", "role": "source"}'
      - text: 100 please
  - intent: send_money
    examples: |
      - transfer money
      - I want to send money
      - transfer $20 from [savings]{"entity": "account", "role": "source"} to [checking]{"entity": "account", "role": "target"}
      - move money to [holiday]{"entity": "account", "role": "target"} tomorrow
  - intent: lost_card
    examples: |
      - I lost my card
      - I cannot find my card
  - intent: stolen_card
    examples: |
      - somebody stole my wallet
      - a thief took it
  - intent: check_balance
    examples: |
      - what is my balance?
      - how much have I got?
  - intent: want_human
    examples: |
      - I want to talk to a human
      - get me a person
  - regex: reference
    examples: |
      - \bREF-\d{4}\b
  - regex: postcode
    examples: |
      - \d{5}
