replies:
  offer_person: Möchten Sie mit einem Menschen sprechen?
  offer_message: Möchten Sie unserem Team eine Nachricht hinterlassen?
  person_button: Mit einem Menschen sprechen
  message_button: Nachricht hinterlassen
  waiting: Ich habe jemanden aus dem Team dazugebeten. Schreiben Sie gern schon, worum es geht.
  back_button: Zurück zum Assistenten
  back: In Ordnung. Womit kann ich sonst helfen?
  nobody_here: Im Moment ist niemand im Chat erreichbar.
  nobody_came: Leider konnte gerade niemand dazukommen.
  person_left: Leider scheint gerade niemand mehr am Platz zu sein.
  handed_back: Sie chatten jetzt wieder mit dem Assistenten.
  ask_message: Schreiben Sie Ihre Nachricht hier, und ich leite sie weiter.
  no_button: Nein, danke
  ask_contact: Ihre Nachricht liegt unserem Team vor. Unter welcher E-Mail-Adresse oder Telefonnummer sind Sie erreichbar?
  skip_button: Überspringen
  passed_on: Danke. Ihre Nachricht wurde weitergeleitet.
  will_contact: Danke. Ihre Nachricht und Ihre Kontaktdaten wurden weitergeleitet.
intents:
  person:
    title: Mit einem Menschen sprechen
words:
  person: [mens, mitarbeiter, jemand, person, kundendienst, kundenservice, berater]
  patterns:
    - '\b(?:menschen|mitarbeiter(?:in)?|jemande[mn]|person|kundendienst|kundenservice|berater(?:in)?) (?:zu )?(?:sprechen|reden|chatten|verbinden|verbunden)\b'
    - '\bverbinde\w*(?: \w+){1,3} mit (?:eine[mr]|dem) (?:echten )?(?:menschen|mitarbeiter(?:in)?|person|kundendienst|kundenservice|berater)\b'
    - '^(?:ich (?:will|mochte) )?(?:einen )?(?:echte[nr] )?(?:mensch(?:en)?|mitarbeiter|kundendienst|kundenservice)\W*(?:bitte)?\W*$'
  examples:
    - Ich möchte mit einem Mitarbeiter sprechen
    - Kann ich mit einem echten Menschen reden?
    - Verbinden Sie mich mit dem Kundenservice
  lookalikes:
    - Bist du ein echter Mensch?
    - Können Sie mir helfen?
