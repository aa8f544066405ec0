version: "3.1"
session_config:
  session_expiration_time: 0
  carry_over_slots_to_new_session: true
intents:
  - affirm
  - deny
  - inform
  - send_money: {use_entities: []}
  - lost_card
  - stolen_card
  - check_balance
  - show_tracker
  - want_human
entities:
  - amount-of-money
  - time
  - number
  - email
  - reference
  - account:
      roles: [source, target]
slots:
  currency: {type: any, mappings: [{type: custom}]}
  is_overdrawn: {type: bool, mappings: [{type: custom}]}
  shouts:
    type: any
    mappings: [{type: custom, action: action_count_shouts}]
responses:
  utter_default:
    - text: Could you put that another way?
  utter_in_the_red:
    - text: You are overdrawn.
  utter_in_the_black:
    - text: You are in credit.
  utter_ask_switch:
    - text: Leave the transfer and report the card?
  utter_fetching:
    - text: Fetching a colleague.
actions:
  - action_session_start
  - action_count_shouts
  - action_balance
  - action_show_tracker
  - action_fetch_human
