version: "3.1"

stories:
  - story: stopping a booking
    steps:
      - intent: book_table
      - action: booking_form
      - active_loop: booking_form
      - intent: stop
      - action: utter_really_stop
      - checkpoint: asked_to_stop
  - story: really stopping
    steps:
      - checkpoint: asked_to_stop
      - intent: affirm
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_not_booked
  - story: going on
    steps:
      - checkpoint: asked_to_stop
      - intent: deny
      - action: booking_form
      - active_loop: null
      - action: action_book
