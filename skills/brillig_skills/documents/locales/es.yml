replies:
  more: Cuéntame más
  no_more: El documento no dice más.
intents:
  more:
    title: Cuéntame más
    patterns:
      - '(?i)^\W*(?:(?:ok|vale|y|por favor)\W+)*(?:(?:cu[eé]nt[ae]me|dime|d[ií]game) m[aá]s|m[aá]s (?:informaci[oó]n|detalles)|contin[uú][ae]|sigue|qu[eé] m[aá]s)(?:\W+por favor)?\W*$'
