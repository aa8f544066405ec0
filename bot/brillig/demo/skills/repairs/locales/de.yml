intents:
  book:
    title: Eine Reparatur buchen
    examples:
    - ich möchte eine Reparatur buchen
    - einen Termin in der Werkstatt vereinbaren
    - ich brauche einen Reparaturtermin
    ask:
      job: Was soll gemacht werden?
      day: An welchem Tag bringen Sie das Rad?
      email: Unter welcher E-Mail-Adresse erreichen wir Sie?
    choices:
      puncture: [Reifenpanne, Platten, Plattfuß]
      brakes: [Bremsen, Bremse]
      gears: [Schaltung, Gangschaltung]
      service: [Inspektion, Wartung]
    confirm: '{job} am {day}. Soll ich das buchen?'
replies:
  closed: Sonntags und montags haben wir geschlossen.
  out_of_range: Ich kann ab heute bis zu {days} Tage im Voraus buchen.
  booked: Gebucht für {day}. Ihre Referenz ist {reference}.
  reminder: 'Zur Erinnerung: Wir erwarten Ihr Rad morgen in der Werkstatt.'
