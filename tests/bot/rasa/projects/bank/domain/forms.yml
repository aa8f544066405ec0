version: "3.1"
slots:
  source:
    type: any
    mappings: [{type: from_entity, entity: account, role: source}]
  target:
    type: any
    mappings: [{type: from_entity, entity: account, role: target}]
  amount:
    type: any
    mappings:
      - {type: from_entity, entity: amount-of-money}
      - type: from_entity
        entity: number
        intent: inform
        conditions: [{active_loop: transfer_form, requested_slot: amount}]
  time:
    type: any
    mappings: [{type: from_entity, entity: time}]
  reference:
    type: any
    mappings: [{type: from_entity, entity: reference}]
  reason:
    type: any
    mappings:
      - {type: from_trigger_intent, intent: lost_card, value: lost}
      - {type: from_trigger_intent, intent: stolen_card, value: stolen}
  email:
    type: any
    mappings: [{type: from_entity, entity: email}]
  police_told:
    type: any
    mappings: [{type: custom}]
forms:
  transfer_form:
    required_slots: [source, target, amount, time]
  card_form:
    required_slots: [reason, email]
responses:
  utter_ask_source:
    - text: From which account?
  utter_ask_target:
    - text: To which account?
  utter_ask_time:
    - text: When?
  utter_ask_email:
    - text: What is your e-mail address?
  utter_ask_police_told:
    - text: Have you told the police?
  utter_sent:
    - text: Sent {amount} from {source} to {target} on {time}, reference {reference}.
  utter_blocked:
    - text: "Blocked your {reason} card; we write to {email}. Police: {police_told}."
actions:
  - action_ask_amount
  - validate_transfer_form
  - validate_card_form
  - action_clear
