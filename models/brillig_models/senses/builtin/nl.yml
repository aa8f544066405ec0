# Dutch words that are ambiguous in shops and help desks. The examples are model-written.
laden:
  forms: [laad, laadt, geladen]
  battery:
    title: Een accu opladen
    examples:
      - de telefoon moet nog even laden
      - hoe lang duurt het laden van de auto
      - mijn batterij laadt niet meer
      - waar kan ik onderweg laden
    cues: [accu laden, accu, batterij, stekker, stopcontact, uur]
  cargo:
    title: Spullen inladen
    examples:
      - hoeveel gewicht mag ik in de aanhanger laden
      - u mag hier laden en lossen
      - we laden de dozen in de bus
    cues: [laden en lossen, kilo, kg, gewicht, bagage]
  page:
    title: Een pagina openen
    examples:
      - de website laadt niet
      - de app blijft maar laden
    cues: [website, pagina, app]
slot:
  forms: [sloten, slotje, slots]
  lock:
    title: Een slot met sleutel
    usual: true
    examples:
      - het slot van de deur is kapot
      - welk slot is het veiligst
      - zet hem altijd op slot
    cues: [op slot, sleutel, diefstal]
  time:
    title: Een plek in de agenda
    examples:
      - is er morgen nog een slot vrij
      - kies een slot voor de bezorging
      - alle slots zijn volgeboekt
    cues: [vrij slot, slot vrij, slots, afspraak, morgen, vandaag, agenda]
rekening:
  forms: [rekeningen]
  account:
    title: Een bankrekening
    examples:
      - het geld staat nog niet op mijn rekening
      - naar welke rekening moet ik het storten
      - ik wil een rekening openen
    cues: [op * rekening, van * rekening, overmaken, storten, IBAN]
  invoice:
    title: Een factuur
    examples:
      - mag ik de rekening alstublieft
      - ik heb een te hoge rekening gekregen
      - sturen jullie de rekening per mail
    cues: [rekening betalen, in rekening, factuur, btw]
  regard:
    title: Ergens rekening mee houden
    examples:
      - houden jullie rekening met allergieën
      - waar moet ik rekening mee houden
    cues: [rekening mee, rekening houden, houden, houd]
bon:
  forms: [bonnen, bonnetje, bonnetjes]
  receipt:
    title: Een kassabon
    examples:
      - kan ik ruilen zonder bon
      - bewaar de bon voor de garantie
      - ik heb geen bonnetje gekregen bij de kassa
    cues: [zonder bon, bonnetje, aankoop, kwijt]
  voucher:
    title: Een cadeaubon
    examples:
      - ik heb een bon van twintig euro gekregen
      - waar kan ik mijn bon inwisselen
      - is deze bon nog geldig
    cues: [cadeau, geldig, inwisselen, tegoed]
beurt:
  forms: [beurten]
  maintenance:
    title: Onderhoud
    examples:
      - de auto moet een grote beurt hebben
      - wat wordt er bij een beurt nagekeken
      - de ketel krijgt elk jaar een beurt
    cues: [grote beurt, kleine beurt, een beurt]
  turn:
    title: Aan de beurt zijn
    examples:
      - wie is er aan de beurt
      - ik wacht al een uur op mijn beurt
    cues: [aan de beurt, op * beurt]
licht:
  forms: [lichte, lichten]
  lamp:
    title: Verlichting
    examples:
      - het licht doet het niet
      - moet ik mijn licht aan hebben
      - er knippert een rood licht
    cues: [het licht, licht aan, lichten, donker, lamp]
  weight:
    title: Niet zwaar
    examples:
      - is deze koffer licht
      - ik zoek een lichte tas
      - hoe licht is het frame
    cues: [lichte, hoe licht, licht genoeg, zwaar, tillen]
bereik:
  forms: [bereiken, bereikt]
  contact:
    title: Contact opnemen
    examples:
      - hoe kan ik de klantenservice bereiken
      - u bereikt ons per telefoon
      - ik kan niemand bereiken
    cues: [bereiken, bereik ik, mail, telefoon]
  distance:
    title: Hoe ver je komt
    examples:
      - wat is het bereik van de elektrische auto
      - de zender heeft een bereik van honderd meter
    cues: [het bereik, een bereik, accu, km]
band:
  forms: [banden, bandje, bandjes]
  tyre:
    title: De band van een wiel
    usual: true
    examples:
      - ik heb een lekke band
      - hoe hard moet ik de banden oppompen
      - de band is versleten
    cues: [lekke band, lek, pompen, wiel]
  strap:
    title: Een riempje
    examples:
      - het bandje van mijn horloge is te kort
      - de band van de tas is verstelbaar
      - de band zit te strak om mijn pols
    cues: [strak, horloge, tas, helm]
bank:
  forms: [banken]
  money:
    title: Een bank voor geld
    examples:
      - kan ik via de bank betalen
      - mijn bank heeft de betaling geweigerd
    cues: [betalen, geld, rekening]
  seat:
    title: Een bank om op te zitten
    examples:
      - past deze bank in mijn woonkamer
      - een leren bank voor drie personen
    cues: [zitten, kussen, stof]
boek:
  forms: [boeken, boekt, geboekt]
  reserve:
    title: Reserveren
    examples:
      - ik wil een kamer boeken
      - hoe boek ik een afspraak
      - ik heb voor zaterdag geboekt
    cues: [geboekt, boek ik, ik boek]
  reading:
    title: Een boek om te lezen
    examples:
      - hebben jullie een boek over koken
      - verkopen jullie ook boeken
    cues: [een boek, het boek, dit boek, lezen]
vrij:
  forms: [vrije]
  available:
    title: Beschikbaar
    examples:
      - is er vanavond nog een tafel vrij
      - wanneer hebben jullie een plek vrij
    cues: [nog vrij, plek, morgen]
  no_cost:
    title: Gratis
    examples:
      - de toegang is vrij
      - kan ik daar vrij parkeren
    cues: [vrije toegang, vrij parkeren]
  rather:
    title: Tamelijk
    examples:
      - dat is vrij duur
      - het pakket kwam vrij laat
    cues: [vrij duur, vrij snel, vrij lang]
