stories:
  - story: a booking is begun
    steps:
      - user: hello
        intent: greet
      - action: utter_greet
      - user: describe the [soup](dish)
        intent: show_dish
      - action: action_show_dish
