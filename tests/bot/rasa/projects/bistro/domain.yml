version: "3.1"

intents:
  - greet
  - goodbye
  - affirm
  - deny
  - stop
  - inform
  - book_table
  - show_dish
  - faq
  - are_you_a_bot
  - remind_me
  - ring
  - wipe_bookings

entities:
  - guests
  - seating
  - name
  - dish

slots:
  guests:
    type: float
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: guests
  seating:
    type: categorical
    values: [inside, terrace]
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: seating
  name:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: name
  wishes:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions:
          - active_loop: booking_form
            requested_slot: wishes
  confirmed:
    type: bool
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions:
          - {active_loop: booking_form, requested_slot: confirmed}
      - type: from_intent
        intent: deny
        value: false
        conditions:
          - {active_loop: booking_form, requested_slot: confirmed}
  dish:
    type: any
    mappings:
      - type: from_entity
        entity: dish

forms:
  booking_form:
    required_slots: [guests, seating, name, wishes, confirmed]

responses:
  utter_greet:
    - text: Welcome to the bistro.
      buttons:
        - title: Book
          payload: /book_table
        - title: Book for two
          payload: '/book_table{{"guests": 2}}'
  utter_goodbye:
    - text: Until next time.
  utter_bot:
    - text: I am the bistro's bot.
  utter_ask_guests:
    - text: For how many?
  utter_ask_booking_form_seating:
    - text: Inside or on the terrace?
      buttons:
        - title: Inside
          payload: /inform{"seating":"inside"}
        - title: Terrace
          payload: /inform{"seating":"terrace"}
  utter_ask_name:
    - text: In whose name?
  utter_ask_wishes:
    - text: Any wishes, {name}?
  utter_ask_confirmed:
    - text: Book {guests} seats, {seating}?
      buttons:
        - title: Yes
          payload: /affirm
        - title: No
          payload: /deny
  utter_too_many:
    - text: We seat at most {most}.
  utter_booked:
    - text: Booked. Bring a coat.
      condition:
        - {type: slot, name: seating, value: terrace}
    - text: Booked.
  utter_not_booked:
    - text: Nothing was booked.
  utter_really_stop:
    - text: Do you really want to stop?
  utter_ring:
    - text: Time for your {dish}.
  utter_wiped:
    - text: All bookings are gone.
  utter_faq/hours:
    - text: We are open from noon to midnight.
  utter_faq/parking:
    - text: There is a car park behind the church.
  utter_faq/dogs:
    - text: Dogs are welcome on the terrace.
  utter_faq/cards:
    - text: We take all cards.
  utter_faq/children:
    - text: Children get half portions.
  utter_faq/vegan:
    - text: |
        Half of the menu is vegan.

        Just ask the waiter.
  utter_faq/map:
    - text: Here is the map.
      image: https://example.com/map.png

actions:
  - validate_booking_form
  - action_book
  - action_show_dish
  - action_remind
