version: "3.1"
nlu:
  - intent: hello
    examples: |
      - hello
      - hi
      - good morning
  - intent: farewell
    examples: |
      - goodbye
      - bye for now
  - intent: agree
    examples: |
      - yes
      - quite so
  - intent: disagree
    examples: |
      - no
      - not in the least
  - intent: cheerful
    examples: |
      - wonderful
      - I feel great
      - my day is excellent
  - intent: gloomy
    examples: |
      - dreadful
      - I feel sad
      - my day is bad
  - intent: ask_time
    examples: |
      - what time is it
rules:
  - rule: time
    steps: [{intent: ask_time}, {action: utter_time}]
  - rule: leaving
    steps: [{intent: farewell}, {action: utter_farewell}]
stories:
  - story: a good day
    steps: [{intent: hello}, {action: utter_ask_mood}, {intent: cheerful}, {action: utter_glad}]
  - story: a bad day
    steps:
      - intent: hello
      - action: utter_ask_mood
      - intent: gloomy
      - action: utter_comfort
      - action: utter_ask_better
      - checkpoint: comforted
  - story: better
    steps: [{checkpoint: comforted}, {intent: agree}, {action: utter_glad}]
  - story: no better
    steps: [{checkpoint: comforted}, {intent: disagree}, {action: utter_farewell}]
