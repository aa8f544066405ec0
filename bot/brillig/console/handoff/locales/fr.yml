replies:
  offer_person: Souhaitez-vous parler à quelqu'un ?
  offer_message: Souhaitez-vous laisser un message à notre équipe ?
  person_button: Parler à quelqu'un
  message_button: Laisser un message
  waiting: J'ai demandé à quelqu'un de nous rejoindre. En attendant, vous pouvez écrire de quoi il s'agit.
  back_button: Revenir à l'assistant
  back: D'accord. Que puis-je faire d'autre pour vous ?
  nobody_here: Personne n'est disponible pour le moment.
  nobody_came: Désolé, personne n'a pu venir.
  person_left: Désolé, notre collègue semble ne plus être là.
  handed_back: Vous discutez de nouveau avec l'assistant.
  ask_message: Écrivez votre message ici et je le transmettrai.
  no_button: Non, merci
  ask_contact: Notre équipe a reçu votre message. À quelle adresse e-mail ou à quel numéro peut-on vous joindre ?
  skip_button: Passer
  passed_on: Merci. Votre message a été transmis.
  will_contact: Merci. Votre message et vos coordonnées ont été transmis.
intents:
  person:
    title: Parler à quelqu'un
words:
  person: [humain, person, conseill, agent, quelqu, service client]
  patterns:
    - '\b(?:parler|discuter|echanger) (?:a|au|avec) (?:une? |le )?(?:vraie? |etre )?(?:humain|personne|conseillere?|agent|quelqu.un|service client)\b'
    - '^(?:je veux )?(?:un )?(?:humain|conseiller|service client)\W*(?:svp|s.il vous plait)?\W*$'
  examples:
    - Je veux parler à un conseiller
    - Puis-je parler à une vraie personne ?
    - Passez-moi le service client
  lookalikes:
    - Es-tu une vraie personne ?
