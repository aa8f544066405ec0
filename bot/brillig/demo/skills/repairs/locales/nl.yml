intents:
  book:
    title: Een reparatie boeken
    examples:
    - ik wil een reparatie boeken
    - een afspraak maken bij de werkplaats
    - kan ik een reparatie inplannen
    ask:
      job: Wat moet er gebeuren?
      day: Op welke dag breng je de fiets?
      email: Op welk e-mailadres kunnen we je bereiken?
    choices:
      puncture: [Lekke band, band]
      brakes: [Remmen, rem]
      gears: [Versnellingen, versnelling]
      service: [Onderhoudsbeurt, beurt, onderhoud]
    confirm: '{job} op {day}. Zal ik dat boeken?'
replies:
  closed: Op zondag en maandag zijn we dicht.
  out_of_range: Ik kan boeken vanaf vandaag tot {days} dagen vooruit.
  booked: Geboekt voor {day}. Je referentie is {reference}.
  reminder: 'Een herinnering: we verwachten je fiets morgen in de werkplaats.'
