replies:
  more: Tell me more
  no_more: That is all that the document says.
intents:
  more:
    title: Tell me more
    patterns:
      - '(?i)^\W*(?:(?:ok(?:ay)?|and|please|can you|could you)\W+)*(?:tell me (?:a bit |some )?more|(?:any )?more(?: info(?:rmation)?| details?)?|go on|continue|read on|keep going|what else|anything else|and then)(?: (?:about|on) (?:it|that|this))?(?:\W+please)?\W*$'
