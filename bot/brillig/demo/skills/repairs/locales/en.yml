intents:
  book:
    title: Book a repair
    examples:
    - book a repair
    - I want to book a repair
    - make an appointment at the workshop
    - book my bike in for {job} on {day}
    - can I schedule a repair for my bike
    ask:
      job: What needs doing?
      day: On which day will you bring the bike?
      email: At which e-mail address can we reach you?
    choices:
      puncture: [Puncture, flat tyre, flat tire, flat]
      brakes: [Brakes, brake]
      gears: [Gears, gear]
      service: [Service, check-up, maintenance]
    confirm: '{job} on {day}. Shall I book that?'
replies:
  closed: We are closed on Sundays and Mondays.
  out_of_range: I can book from today up to {days} days ahead.
  booked: Booked for {day}. Your reference is {reference}.
  reminder: 'A reminder: we expect your bike at the workshop tomorrow.'
