intents:
  track:
    title: Meine Bestellung verfolgen
    examples:
    - wo ist meine Bestellung
    - wo bleibt mein Paket
    - wurde meine Bestellung schon verschickt
    - wie ist der Status der Bestellung {number}
    ask:
      number: Wie lautet Ihre Bestellnummer? Sie sieht aus wie A-1042.
  prove:
    ask:
      email: Mit welcher E-Mail-Adresse haben Sie bestellt?
replies:
  shipped: Die Bestellung {number} ist unterwegs und kommt voraussichtlich am {day}.
  packing: Die Bestellung {number} wird gepackt und kommt voraussichtlich am {day}.
  not_found: Ich finde keine Bestellung mit dieser Nummer und dieser E-Mail-Adresse.
