replies:
  unknown: Sorry, daar weet ik het antwoord niet op.
  unknown_part: "Op deze vraag weet ik het antwoord niet: {question}"
  contact: "Je kunt het ons rechtstreeks vragen: {contact}"
  nearest: "Deze onderwerpen komen het dichtst in de buurt:"
  did_you_mean: Bedoel je een van deze vragen?
  related: "Ik weet niet zeker of dit je vraag beantwoordt, maar misschien heeft het ermee te maken:"
  which_sense: Wat bedoel je precies?
  error: Sorry, er ging bij mij iets mis. Probeer het nog eens.
  no_such_button: Die knop of opdracht is niet beschikbaar. Typ gerust je vraag.
  cancelled: Goed, ik heb het geannuleerd.
  gave_up: Sorry, het lukt me niet. We laten het hier even bij; je kunt altijd opnieuw beginnen.
  resume: "Terug naar waar we waren: {question}"
  ask: Wat kan ik invullen bij {slot}?
  agree: Ja
  refuse: Nee
  not_understood: Sorry, dat begreep ik niet.
  not_accepted: Sorry, dat gaat niet.
  not_a_number: Sorry, ik heb hier één getal nodig.
  not_a_date: Sorry, ik heb hier één datum nodig.
  not_an_email: Sorry, dat lijkt geen e-mailadres.
  not_a_phone: Sorry, dat lijkt geen telefoonnummer.
  start: Hallo! Dit is {name}. Stel gerust een vraag, in je eigen taal.
  help: Typ je vraag, dan zoek ik het antwoord voor je op.
  help_title: Wat ik kan
  only_text: Sorry, ik kan alleen tekst lezen. Wil je je vraag typen?
  too_long: Sorry, dat bericht is te lang voor mij. Houd het op hoogstens {limit} tekens.
words:
  greeting: [hoi, hallo, hé, hee, goedemorgen, goedemiddag, goedenavond, goedendag, goeiedag, bedankt, dank je, dank je wel, dankjewel]
  agree: [ja, jazeker, jawel, klopt, ja klopt, dat klopt, ja dat klopt, prima, goed, is goed, dat is goed, dat is prima, helemaal goed, akkoord, oké, doe maar, graag]
  refuse: [nee, neen, klopt niet, dat klopt niet, liever niet, nee dank je]
  cancel: [annuleer, annuleren, stoppen, laat maar, laat maar zitten, toch niet, hoeft niet]
  filler: [graag, alsjeblieft, alstublieft, bedankt, hoor]
  correction: [nee, eigenlijk, toch, wacht, ik bedoel, doe maar, liever]
  not: [niet, niet op, geen, behalve, behalve op, in plaats van]
  not_after: [niet, kan niet, kan ik niet, lukt niet]
  clock_before: [om]
  question_start: [wat, waar, wanneer, wie, waarom, hoe, hoeveel, hoelang, welke, kan ik, kun je, kunnen jullie, mag ik, hebben jullie, zijn jullie, is er]
  and: [en, en ook]
  follow_up_start: [en, en hoe zit het met, hoe zit het met, maar, ook]
  pronoun: [dat, dit, die, deze, ze, hij, hem, daar, daarvan, ervan]
  minor: [de, het, een, voor, naar, op, van, met, bij, als, ik, mijn, je, jullie, zijn, dan, ook, lang, duurt]
