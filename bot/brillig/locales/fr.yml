replies:
  unknown: Désolé, je ne connais pas la réponse.
  unknown_part: "Je ne connais pas la réponse à cette question : {question}"
  contact: "Vous pouvez nous contacter directement : {contact}"
  nearest: "Voici les sujets les plus proches :"
  did_you_mean: Vouliez-vous poser l'une de ces questions ?
  related: "Je ne suis pas sûr que cela réponde à votre question, mais c'est peut-être lié :"
  which_sense: Que voulez-vous dire exactement ?
  error: Désolé, un problème est survenu de mon côté. Veuillez réessayer.
  no_such_button: Ce bouton ou cette commande n'est pas disponible. Écrivez plutôt votre question.
  cancelled: D'accord, c'est annulé.
  gave_up: Désolé, je n'y arrive pas. Restons-en là ; vous pouvez recommencer quand vous voulez.
  resume: "Reprenons : {question}"
  ask: Que dois-je indiquer pour {slot} ?
  agree: Oui
  refuse: Non
  not_understood: Désolé, je n'ai pas compris.
  not_accepted: Désolé, ce n'est pas possible.
  not_a_number: Désolé, il me faut ici un nombre.
  not_a_date: Désolé, il me faut ici une date.
  not_an_email: Désolé, cela ne ressemble pas à une adresse e-mail.
  not_a_phone: Désolé, cela ne ressemble pas à un numéro de téléphone.
  start: Bonjour ! Ici {name}. Posez-moi une question, dans votre langue.
  help: Écrivez votre question, et je chercherai la réponse.
  help_title: Ce que je sais faire
  only_text: Désolé, je ne lis que le texte. Merci d'écrire votre question.
  too_long: Désolé, ce message est trop long. Merci de ne pas dépasser {limit} caractères.
words:
  greeting: [bonjour, bonsoir, salut, coucou, excusez-moi, merci, merci beaucoup]
  agree: [oui, ouais, d'accord, exact, c'est ça, oui c'est ça, c'est bon, parfait, bien sûr, je confirme, oui s'il vous plaît]
  refuse: [non, pas du tout, c'est faux]
  cancel: [annuler, annule, annulez, arrêter, arrête, laisse tomber, laissez tomber]
  filler: [merci, svp, stp]
  correction: [non, pardon, en fait, plutôt, attendez, je veux dire]
  not: [pas, pas le, sauf, sauf le, au lieu de]
  clock_after: [h]
  question_start: [que, quoi, où, quand, qui, pourquoi, comment, combien, quel, quelle, quels, quelles, est-ce, qu'est-ce, puis-je, pouvez-vous, avez-vous, y a-t-il]
  and: [et, et aussi]
  follow_up_start: [et, qu'en est-il de, qu'en est-il des, qu'en est-il du, mais]
  pronoun: [ça, cela, il, elle, ils, elles, celui-ci, celle-ci]
  minor: [le, la, les, un, une, des, de, du, pour, à, au, aux, en, avec, si, je, mon, ma, vous, est, sont, aussi, temps, prend]
