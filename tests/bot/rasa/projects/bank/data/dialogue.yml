version: "3.1"
rules:
  - rule: start a transfer
    condition: [{active_loop: null}]
    steps: [{intent: send_money}, {action: transfer_form}, {active_loop: transfer_form}]
  - rule: finish a transfer
    condition: [{active_loop: transfer_form}]
    steps:
      - action: transfer_form
      - active_loop: null
      - action: utter_sent
      - action: action_clear
  - rule: report a card
    condition: [{active_loop: null}]
    steps:
      - or: [{intent: lost_card}, {intent: stolen_card}]
      - action: card_form
      - active_loop: card_form
  - rule: block a card
    condition: [{active_loop: card_form}]
    steps: [{action: card_form}, {active_loop: null}, {action: utter_blocked}]
  - rule: tracker
    steps: [{intent: show_tracker}, {action: action_show_tracker}]
  - rule: human
    steps: [{intent: want_human}, {action: action_fetch_human}]

stories:
  - story: in credit
    steps:
      - intent: check_balance
      - action: action_balance
      - slot_was_set: [{is_overdrawn: false}]
      - action: utter_in_the_black
  - story: overdrawn
    steps:
      - intent: check_balance
      - action: action_balance
      - slot_was_set: [{is_overdrawn: true}]
      - action: utter_in_the_red
  - story: switch forms
    steps:
      - intent: send_money
      - action: transfer_form
      - active_loop: transfer_form
      - intent: lost_card
      - action: utter_ask_switch
      - intent: affirm
      - action: card_form
      - active_loop: card_form
  - story: in its own words
    steps:
      - user: tell me a joke
      - bot: I know none.
