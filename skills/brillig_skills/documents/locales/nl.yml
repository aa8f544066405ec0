replies:
  more: Vertel meer
  no_more: Meer staat er niet in het document.
intents:
  more:
    title: Vertel meer
    patterns:
      - '(?i)^\W*(?:(?:ok[eé]?|en|graag)\W+)*(?:vertel (?:me |mij |eens )*meer|meer(?: info(?:rmatie)?| details)?|ga (?:door|verder)|lees verder|wat nog meer|en dan)(?: (?:hier|daar)over)?(?:\W+(?:graag|alsjeblieft|alstublieft|aub))?\W*$'
