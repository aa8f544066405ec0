version: "3.1"

rules:
  - rule: greet
    steps: [{intent: greet}, {action: utter_greet}]
  - rule: goodbye
    steps: [{intent: goodbye}, {action: utter_goodbye}]
  - rule: bot
    steps: [{intent: are_you_a_bot}, {action: utter_bot}]
  - rule: faq
    steps: [{intent: faq}, {action: utter_faq}]
  - rule: dish
    steps: [{intent: show_dish}, {action: action_show_dish}]
  - rule: remind
    steps: [{intent: remind_me}, {action: action_remind}]
  - rule: ring
    steps: [{intent: ring}, {action: utter_ring}]
  - rule: wipe
    steps: [{intent: wipe_bookings}, {action: utter_wiped}]
  - rule: start booking
    steps:
      - intent: book_table
      - action: booking_form
      - active_loop: booking_form
  - rule: finish booking
    condition:
      - active_loop: booking_form
    steps:
      - action: booking_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_book
