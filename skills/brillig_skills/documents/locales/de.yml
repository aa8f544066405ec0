replies:
  more: Mehr dazu
  no_more: Mehr steht nicht im Dokument.
intents:
  more:
    title: Mehr dazu
    patterns:
      - '(?i)^\W*(?:(?:ok(?:ay)?|und|bitte)\W+)*(?:(?:erzähle? |erzählen sie |sag |sagen sie )?(?:mir )?mehr(?: infos?| informationen| details)?|weiter(?:lesen)?|was noch|und dann)(?: (?:dazu|darüber))?(?:\W+bitte)?\W*$'
