replies:
  offer_person: Wil je een medewerker spreken?
  offer_message: Wil je een bericht achterlaten voor ons team?
  person_button: Spreek een medewerker
  message_button: Laat een bericht achter
  waiting: Ik heb een medewerker gevraagd erbij te komen. Schrijf gerust alvast waar het over gaat.
  back_button: Terug naar de assistent
  back: Prima. Waarmee kan ik je verder helpen?
  nobody_here: Er is op dit moment niemand beschikbaar om te chatten.
  nobody_came: Sorry, er kon nu niemand komen.
  person_left: Sorry, onze collega lijkt even weg te zijn.
  handed_back: Je chat nu weer met de assistent.
  ask_message: Schrijf hier je bericht, dan geef ik het door.
  no_button: Nee, bedankt
  ask_contact: Je bericht ligt bij ons team. Op welk e-mailadres of telefoonnummer ben je te bereiken?
  skip_button: Overslaan
  passed_on: Dank je. Je bericht is doorgegeven.
  will_contact: Dank je. Je bericht en contactgegevens zijn doorgegeven.
intents:
  person:
    title: Spreek een medewerker
words:
  person: [mens, medewerk, iemand, persoon, klantenservice]
  patterns:
    - '\b(?:mens|medewerk(?:st)?er|iemand|persoon|klantenservice) (?:te )?(?:spreken|praten|chatten)\b'
    - '\b(?:spreken|praten|chatten|verbind\w*)(?: \w+){0,2} met (?:een |de )?(?:echte? )?(?:mens|medewerk(?:st)?er|iemand|persoon|klantenservice)\b'
    - '^(?:ik wil )?(?:een )?(?:echte? )?(?:mens|medewerker|klantenservice)\W*(?:graag|aub|alsjeblieft)?\W*$'
  examples:
    - Ik wil een medewerker spreken
    - Kan ik met een echt mens praten?
    - Verbind me door met de klantenservice
  lookalikes:
    - Ben je een echt mens?
    - Kun je me helpen?
