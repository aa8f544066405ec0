intents:
  track:
    title: Mijn bestelling volgen
    examples:
    - waar is mijn bestelling
    - waar blijft mijn pakket
    - is mijn bestelling al verzonden
    - wat is de status van bestelling {number}
    ask:
      number: Wat is je bestelnummer? Het ziet eruit als A-1042.
  prove:
    ask:
      email: Met welk e-mailadres heb je besteld?
replies:
  shipped: Bestelling {number} is onderweg en komt naar verwachting op {day}.
  packing: Bestelling {number} wordt ingepakt en komt naar verwachting op {day}.
  not_found: Ik vind geen bestelling met dat nummer en dat e-mailadres.
