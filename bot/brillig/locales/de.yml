replies:
  unknown: Das weiß ich leider nicht.
  unknown_part: "Auf diese Frage weiß ich keine Antwort: {question}"
  contact: "Sie können uns direkt fragen: {contact}"
  nearest: "Diese Themen kommen Ihrer Frage am nächsten:"
  did_you_mean: Meinten Sie eine dieser Fragen?
  related: "Ich bin nicht sicher, ob das Ihre Frage beantwortet, aber vielleicht hat es damit zu tun:"
  which_sense: Was genau meinen Sie?
  error: Entschuldigung, bei mir ist etwas schiefgelaufen. Bitte versuchen Sie es noch einmal.
  no_such_button: Diese Schaltfläche oder dieser Befehl ist nicht verfügbar. Bitte schreiben Sie Ihre Frage.
  cancelled: In Ordnung, ich habe das abgebrochen.
  gave_up: Das klappt leider nicht. Lassen wir es vorerst; Sie können jederzeit neu anfangen.
  resume: "Zurück zu vorhin: {question}"
  ask: Was darf ich bei {slot} eintragen?
  agree: Ja
  refuse: Nein
  not_understood: Das habe ich leider nicht verstanden.
  not_accepted: Das geht leider nicht.
  not_a_number: Hier brauche ich bitte eine Zahl.
  not_a_date: Hier brauche ich bitte ein Datum.
  not_an_email: Das sieht nicht wie eine E-Mail-Adresse aus.
  not_a_phone: Das sieht nicht wie eine Telefonnummer aus.
  start: Hallo! Hier ist {name}. Stellen Sie mir eine Frage, gern in Ihrer Sprache.
  help: Schreiben Sie Ihre Frage, und ich suche die Antwort heraus.
  help_title: Was ich kann
  only_text: Ich kann leider nur Text lesen. Bitte schreiben Sie Ihre Frage.
  too_long: Diese Nachricht ist leider zu lang. Bitte schreiben Sie höchstens {limit} Zeichen.
words:
  greeting: [hallo, guten tag, guten morgen, guten abend, moin, servus, grüß gott, grüezi, entschuldigung, danke, vielen dank]
  agree: [ja, jawohl, genau, ja genau, stimmt, das stimmt, richtig, passt, das passt, gut, alles klar, perfekt, gerne, einverstanden, in ordnung, bestätigen]
  refuse: [nein, nö, falsch, stimmt nicht, lieber nicht]
  cancel: [abbrechen, abbruch, stopp, vergiss es, vergessen sie es, doch nicht, lass es]
  filler: [bitte, danke, gerne, gern]
  correction: [nein, doch, moment, eigentlich, ich meine, ich meinte, lieber, entschuldigung]
  not: [nicht, nicht am, kein, keine, keinen, außer, außer am, statt, anstatt]
  not_after: [nicht, geht nicht, passt nicht, kann ich nicht]
  clock_before: [um]
  clock_after: [uhr]
  question_start: [was, wo, wann, wer, warum, wie, wieviel, welche, welcher, welches, kann ich, kann man, können sie, könnt ihr, haben sie, habt ihr, gibt es, darf ich]
  and: [und, und auch]
  follow_up_start: [und, was ist mit, wie ist es mit, wie sieht es aus mit, aber, auch]
  pronoun: [es, das, dies, dieser, diese, er, ihn, dort, davon, dafür]
  minor: [der, die, den, dem, ein, eine, einen, für, nach, im, am, von, mit, bei, wenn, ich, mein, sie, ihr, ist, sind, auch, viel, lange, dauert]
