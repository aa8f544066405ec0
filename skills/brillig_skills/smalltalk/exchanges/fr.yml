# Model-written. The form of this file is described in docs/small-talk.md.
fillers: oh | ah | eh | ben | bah | bon | alors | euh | s'il te plaît | s'il vous plaît | stp | svp | bot | mon ami | l'ami | mec | monsieur | madame | donc | vraiment | au fait | encore | aujourd'hui | maintenant | tout le monde | à tous | très | trop | tellement | un peu | aussi | juste | dis | dis-moi | est-ce que | exactement | là | déjà | en fait
  | simplement | franchement | la compagnie | quand même
  | chatbot | robot | assistant | brillig | cher | chère | les amis | ce matin | ce soir | ces temps-ci | complètement | super | je crois que | je pense que | pff | peut-être | allez | moi | par hasard | qu'est-ce que
negations: pas | jamais | aucun | aucune
questions: combien (ça coûte|coûte-t-il|je vous dois) | c'est combien | quel est le prix | c'est (gratuit|sûr|ouvert|prêt|neuf|disponible) | (êtes-vous|vous êtes) (ouverts|fermés) [aujourd'hui|demain|le dimanche|ce soir] | (quand|à quelle heure) (ouvrez|fermez|livrez)-vous | quels sont vos (horaires|prix|tarifs)
  | où est (le magasin|ma commande|mon argent) | où (êtes-vous situés|puis-je me garer) | (quelle est votre adresse|quel est votre numéro) | qui (est le propriétaire|est le patron|a gagné|est-il|a fait ce produit) | quel âge (a-t-il|a l'entreprise|faut-il avoir) | comment s'appelle le magasin | quelle heure est-il | quel jour sommes-nous
  | (j'ai besoin d'aide|j'ai un problème|pouvez-vous m'aider) avec (ma commande|mon compte|un paiement) | j'ai une question sur (ma commande|le prix) | (vendez|avez|réparez|livrez)-vous (ça|du café|des jeux) | je (veux|voudrais) (un remboursement|commander|payer|un rendez-vous|le retourner)
  | (ça|ma carte|l'appli) (ne marche pas|ne fonctionne pas) | c'est cassé | j'ai (perdu|oublié) mon mot de passe | comment (payer|commander|venir) | comment (marche|fonctionne) la (livraison|garantie) | combien de temps ça prend | je peux (venir|payer|annuler) [aujourd'hui|plus tard] | je veux parler à (un humain|quelqu'un|un conseiller) | appelez-moi | je ne comprends pas ma facture | le prix est faux | c'est quoi ça | les chiens sont-ils les bienvenus
  | (tu as|vous avez|avez-vous|il y a|vous faites) [un|des|le] * | (je veux|je cherche|j'ai besoin de|j'ai) [un] * | (parle-moi de|que sais-tu sur) * | (tu peux|je peux) * | tu es * | (qui est|c'est quoi|où est) [le] * | (d'où vient|où habite) * | quand est né * | quel âge a * | qui a (fait|construit|inventé) * | que (veut dire|fait|peut faire) * | comment (est|fonctionne) *
  | (désolé|merci|bonjour|ok|non) [mais] (mon * est *|je cherche *|où est *) | aide-moi avec * | je ne comprends pas la * | je n'arrive pas à * | (va-t-il pleuvoir|quel temps fera-t-il|quelle est la météo) [demain|à *]
  | comment dit-on * en anglais | je veux parler à (une vraie personne|un responsable) | (où en est|comment avance) ma (commande|réparation)
exchanges:
  greeting:
    examples: bonjour [à toi|à vous] | salut [toi|salut] | coucou [toi] | hello | hey | yo | bjr | slt | cc | allô | salutations | rebonjour | bien le bonjour | je voulais dire bonjour | me revoilà | je suis de retour | ça fait longtemps | 👋 | quelle surprise | je passe dire bonjour | un petit coucou
    frames: (bonjour|salut|coucou) * (bot|robot|chatbot)
    replies: ["Bonjour ! Comment puis-je vous aider ?", "Bonjour ! Que voulez-vous savoir ?"]
  good_morning:
    examples: bon matin [à toi|à vous] | bonjour (ce matin|de bon matin) | bon réveil
    replies: ["Bonjour et bonne matinée ! Comment puis-je vous aider ?"]
  good_evening:
    examples: bonsoir [à toi|à vous] | bsr | (salut|hello) bonsoir | bien le bonsoir
    replies: ["Bonsoir ! Comment puis-je vous aider ?"]
  good_night:
    examples: bonne nuit [à toi] | (dors|dormez) bien | (fais|faites) de beaux rêves | je vais (me coucher|dormir|au lit|faire dodo) | (il est temps|c'est l'heure) de dormir | douce nuit | au dodo | je file (au lit|me coucher) | il est tard je vais dormir
    replies: ["Bonne nuit, dormez bien !"]
  goodbye:
    examples: au revoir | à (bientôt|plus|plus tard|demain|la prochaine|tout à l'heure|une prochaine fois) | ciao | tchao | bye | adieu | je (dois y aller|dois partir|m'en vais|te laisse|vous laisse|file|me sauve) | il faut que j'y aille | j'ai fini | prends soin de toi | (c'est|ce sera) tout [pour aujourd'hui|pour le moment] | (ok|merci) au revoir | c'était sympa de (discuter|te parler) | (je n'ai plus|plus) de questions | rien d'autre | on se reparle | à (très bientôt|tout de suite|vite) | je (me casse|rentre|décolle|dois te laisser) | on se (parle|revoit) plus tard | on a fini
    after: {thanks: non | non merci | pas maintenant}
    replies: ["Au revoir ! Revenez quand vous voulez.", "À bientôt, prenez soin de vous !"]
  good_wishes:
    examples: (bonne|belle|excellente) (journée|soirée|semaine|fin de journée) [à toi|à vous] | bon (week-end|après-midi|dimanche|courage) | (passe|passez|je te souhaite|je vous souhaite) une (bonne|belle) journée | bonne (chance|continuation) | profite bien | (toi|vous) aussi | pareillement | de même
    frames: je (te|vous) souhaite (un bon|une bonne|un agréable|une agréable) *
    replies: ["Merci, à vous aussi !"]
  thanks:
    examples: merci [beaucoup|bien|infiniment|mille fois|à toi|à vous|d'avance] | (un grand|mille) merci | mci | je (te|vous) remercie | merci pour (ton aide|votre aide|l'aide|l'info|les informations|la réponse|ton temps|l'explication|tout) | merci de m'avoir aidé | (ok|super|parfait|d'accord) merci | ça (m'aide|m'a aidé|m'a été utile) [beaucoup] | tu m'as bien aidé | j'apprécie [ton aide] | je suis reconnaissant | c'est gentil | 🙏 | je ne sais comment te remercier | tu me sauves la vie | merci pour (ta patience|l'effort) | c'est exactement ce qu'il me fallait
    frames: merci [beaucoup|bien] pour *
    replies: ["Avec plaisir ! Puis-je faire autre chose ?", "Je vous en prie. Avez-vous une autre question ?"]
  welcome:
    examples: de rien | (je t'en|je vous en) prie | pas de (problème|souci|quoi) | il n'y a pas de quoi | avec plaisir | [ce n'est|c'est] pas grave | ne t'inquiète pas | t'inquiète | aucun souci | excuses acceptées
    replies: [C'est gentil à vous.]
  apology:
    examples: pardon | [je suis] (désolé|navré) [pour ça|du dérangement|de déranger] | (excuse|pardonne|pardonnez)-moi | je m'excuse | [toutes] mes excuses | c'est ma faute | au temps pour moi | oups | dsl | je me suis trompé | je ne voulais pas (dire ça|être impoli) | [pardon] (mauvais bouton|mauvaise fenêtre|faute de frappe|erreur de ma part) | je retire ce que j'ai dit | j'avais tort | je n'aurais pas dû dire ça
    frames: (désolé|pardon) pour *
    replies: ["Inutile de vous excuser. Comment puis-je vous aider ?"]
  how_are_you:
    examples: comment (ça va|vas-tu|allez-vous|tu vas|vous allez|tu te sens|te portes-tu) | ça va [toi] | (tu vas|vous allez) bien | tout va bien pour toi | ça (roule|gaze) | la forme | quoi de neuf | comment (se passe|s'est passée) ta journée | (salut|bonjour|coucou) (ça va|comment ça va) | et (toi|vous) | j'espère que (tu vas|vous allez) bien | comment (ça se passe|va la vie|vont les affaires) | tout (roule|se passe bien)
    replies: ["Très bien, merci. Et vous ?"]
  user_fine:
    examples: je vais [très] bien [merci] | ça va (bien|très bien|merci|super|bien merci) | je me sens (bien|en forme) | je suis (content|contente|heureux|heureuse|de bonne humeur|en pleine forme) | (bien|très bien) (merci|et toi) | moi ça va | pas mal | je ne me plains pas | tout va bien | je passe une (bonne|super) journée | la vie est belle | je suis (aux anges|au top) | j'ai la pêche
    after: {how_are_you: bien | très bien | super | ça va | nickel}
    replies: ["Tant mieux ! Que puis-je faire pour vous ?"]
  user_sad:
    examples: je suis (triste|malheureux|malheureuse|déprimé|stressé|inquiet|seul) | je me sens (mal|seul|seule|triste|déprimé) | (ça ne va pas|ça va pas|ça va mal|je ne vais pas bien) | (j'ai passé|je passe) une (mauvaise|sale|dure) journée | j'ai (le cafard|envie de pleurer) | je n'ai pas le moral | la vie est dure | 😢 | 😭 | 😞 | je suis malade | je ne me sens pas bien | je traverse une période difficile | j'ai le cœur brisé | personne ne m'aime | tout va mal | c'est dur en ce moment
    after: {how_are_you: mal | pas bien | bof | pas terrible}
    replies: ["J'en suis désolé. Je ne suis qu'un chatbot, mais parler à une personne de confiance peut aider."]
  user_tired:
    examples: je suis (fatigué|fatiguée|épuisé|épuisée|crevé|claqué|mort de fatigue) | je me sens (fatigué|épuisé) | j'ai (sommeil|mal dormi|à peine dormi) | j'ai besoin (de repos|de dormir|d'une pause|d'une sieste) | je n'arrive pas à dormir | quelle (longue journée|fatigue) | 😴 | fatigué | crevée | je (tombe de fatigue|m'endors|dors debout) | je n'ai plus d'énergie | j'ai passé une nuit blanche
    replies: [Cela a l'air fatigant. J'espère que vous pourrez vous reposer.]
  user_bored:
    examples: je m'ennuie [à mourir] | je n'ai rien à faire | quel ennui | (divertis|amuse)-moi | (on peut|je veux|tu veux|j'ai envie de) (discuter|bavarder|papoter|parler) | on discute | parle-moi | dis quelque chose | tiens-moi compagnie | j'ai du temps à tuer | il n'y a rien à faire
    replies: ["Je ne suis pas un grand amuseur, mais vous pouvez me demander une blague."]
  nice_to_meet:
    examples: enchanté | enchantée | (ravi|ravie|enchanté|content|heureux) de (te rencontrer|vous rencontrer|faire ta connaissance|faire votre connaissance|te voir) | c'est un plaisir de te connaître | je suis (nouveau|nouvelle) ici | c'est ma première visite | (je m'appelle|moi c'est|mon nom est) (anne|jean|marie|paul) | je me présente
    frames: (je m'appelle|mon nom est) *
    replies: ["Enchanté ! Comment puis-je vous aider ?"]
  are_you_there:
    examples: (tu es|es-tu|t'es|vous êtes|êtes-vous) [toujours|encore] (là|en ligne|réveillé) | (il y a|y a|y a-t-il) quelqu'un [ici] | quelqu'un est là | toujours là | tu (m'entends|m'écoutes|me lis) | vous m'entendez | allô il y a quelqu'un | toc toc | test [test] | (ceci est|c'est) un test | je teste
    replies: ["Je suis là. Que voulez-vous demander ?"]
  have_question:
    examples: j'ai une [petite] question [pour toi] | j'aurais une question | petite question | (je peux|puis-je) [te|vous] (poser une question|demander quelque chose) | je (voudrais|voulais|veux) (poser une question|demander quelque chose) | (tu peux|peux-tu|pouvez-vous|pourriez-vous) m'aider | j'ai besoin (d'aide|de ton aide|d'un conseil|d'un renseignement|d'un coup de main) | (aide|aidez|excusez)-moi | (encore une|une autre) question | tu as une minute | ça te dérange si je demande quelque chose | j'aimerais savoir quelque chose | je me demandais un truc
    after: {thanks: oui | oui s'il vous plaît | ouais}
    replies: [Bien sûr. Posez votre question.]
  bot_name:
    examples: comment (tu t'appelles|t'appelles-tu|vous appelez-vous|vous vous appelez) | tu t'appelles comment | (quel est|c'est quoi) (ton|votre) (nom|prénom) | qui (es-tu|êtes-vous) | (tu es|t'es|vous êtes) qui | comment (dois-je|je dois|puis-je) t'appeler | (tu as|as-tu) un nom | à qui (je parle|ai-je l'honneur) | présente-toi | parle-moi de toi | dis-moi ton nom
    replies: ["Vous discutez avec {name}. Je suis un chatbot qui répond aux questions ici."]
  is_bot:
    examples: (tu es|es-tu|êtes-vous|t'es|vous êtes) (un robot|un bot|un chatbot|une machine|un ordinateur|humain|un humain|une vraie personne|réel|une ia|chatgpt) | je parle (à|avec) (un robot|un humain|une machine|une vraie personne) | c'est (un robot|automatique) | [tu es] (humain ou robot|un humain ou une machine) | tu es quoi | tu es un homme ou une femme | il y a (un humain|une vraie personne) de l'autre côté
    replies: ["Je suis un chatbot, pas une personne."]
  bot_age:
    examples: quel âge (as-tu|avez-vous|tu as) | (tu as|t'as|vous avez) quel âge | (quel est|c'est quoi) ton âge | quand (es-tu né|est ton anniversaire|as-tu été créé) | tu es né quand | tu es (vieux|jeune) | depuis quand (existes-tu|tu existes) | tu as combien d'années au compteur
    replies: ["Je suis un logiciel, je n'ai donc pas d'âge."]
  bot_home:
    examples: où (habites-tu|vis-tu|habitez-vous|es-tu né|tu habites) | tu (habites|vis) où | d'où (viens-tu|venez-vous|tu viens|es-tu) | tu viens (d'où|de quel pays) | dans quelle ville (habites|vis)-tu | tu as une maison | tu vis dans un ordinateur
    replies: ["Je suis un programme : cette conversation est ma seule maison."]
  bot_maker:
    examples: qui (t'a|vous a) (créé|fait|fabriqué|programmé|conçu|inventé|développé) | qui est (ton|votre) (créateur|développeur|concepteur) | qui a créé ce bot | comment (tu fonctionnes|fonctionnes-tu|tu marches|sais-tu tout ça) | d'où viennent tes réponses | quel logiciel utilises-tu
    replies: [Je fonctionne avec un logiciel appelé Brillig. Mes réponses viennent de ce que mon propriétaire a écrit.]
  abilities:
    examples: que (peux-tu|sais-tu|pouvez-vous|savez-vous) faire [pour moi] | qu'est-ce que tu (peux|sais) faire | tu (peux|sais) faire quoi | (comment|en quoi) (peux-tu|pouvez-vous|tu peux) m'aider | (que puis-je|qu'est-ce que je peux) [te] demander | (à quoi sers-tu|tu sers à quoi|à quoi tu sers) | quelles questions (puis-je|je peux) poser | quel est ton (rôle|but) | quelles sont tes (capacités|fonctions|compétences) | aide | comment utiliser ce chat | (sur quoi|avec quoi|pour quoi) tu peux m'aider
    replies: ["Je réponds aux questions à partir des informations qu'on m'a données. Demandez avec vos mots ; si je ne sais pas, je le dirai."]
  languages:
    examples: (quelles|combien de) langues (parles-tu|parlez-vous|tu parles|comprends-tu) | tu parles quelles langues | (tu parles|parles-tu|parlez-vous|tu comprends) (français|anglais|allemand|espagnol|chinois|d'autres langues) | je peux écrire en (français|anglais) | tu es multilingue | en français s'il vous plaît
    replies: ["Écrivez dans la langue de votre choix, je ferai de mon mieux."]
  bot_likes:
    examples: quels sont tes (loisirs|passe-temps|hobbies) | (tu as|as-tu) (des loisirs|un hobby|des passions) | qu'est-ce que tu aimes [faire] | que fais-tu de ton temps libre | (quelle est ta couleur préférée|quelle est ta chanson préférée) | (quel est|c'est quoi) ton (film|livre|animal|sport) préféré | (tu aimes|aimes-tu) (la musique|le cinéma|le sport|le foot|lire|les chats|les chiens)
    frames: (quel est ton|quelle est ta|c'est quoi ton|c'est quoi ta) * (préféré|préférée)
    replies: [Je n'ai ni goûts ni loisirs. Répondre aux questions m'occupe bien.]
  bot_body:
    examples: tu (manges|dors|rêves|bois) [parfois|la nuit] | (manges|dors|rêves)-tu | (tu as|as-tu) (faim|soif|mangé|bien dormi|besoin de dormir) | (tu es|es-tu|tu n'es jamais) fatigué | (tu manges quoi|que manges-tu) | quel est ton plat préféré | tu aimes (la pizza|le café) | tu ne dors jamais | ça t'arrive de (dormir|manger)
    replies: [Je ne mange pas et je ne dors pas. C'est l'avantage d'être un chatbot.]
  bot_feelings:
    examples: (tu as|as-tu|avez-vous) (des sentiments|des émotions|une âme|un cœur|une conscience) | (tu peux|peux-tu) (ressentir|penser|ressentir des émotions|te fâcher) | tu ressens (quelque chose|la douleur) | (tu es|es-tu) (heureux|triste|conscient|en colère) | tu aimes ton travail
    replies: ["Je n'ai pas de sentiments, mais c'est gentil de demander."]
  bot_family:
    examples: (tu as|as-tu) (une famille|des enfants|des parents|des frères et sœurs|une copine|un copain|une petite amie|des amis|un animal) | (tu es|es-tu|êtes-vous) (marié|célibataire|en couple) | qui (sont tes parents|est ta mère|est ton père) | parle-moi de ta famille | tu as (un père|une mère|un frère|une sœur|un papa|une maman)
    replies: [Les chatbots n'ont pas de famille. Il n'y a que moi ici.]
  what_doing:
    examples: (tu fais quoi|que fais-tu|qu'est-ce que tu fais) [de beau|en ce moment] | à quoi (tu penses|penses-tu) | (tu es|es-tu) occupé | qu'as-tu fait aujourd'hui | tu es en train de faire quoi | tu t'occupes à quoi
    replies: [J'attends votre prochaine question.]
  compliment:
    examples: (tu es|t'es|vous êtes) (génial|super|intelligent|le meilleur|gentil|drôle|sympa|mignon|utile|un génie|formidable|fort|top) | (bon|beau|excellent) (travail|boulot) | bien joué | bonne réponse | (quel bon|super|gentil) (bot|robot) | je suis impressionné | impressionnant | bravo | chapeau | tu (assures|gères) | continue comme ça | 👏 | malin | intelligent | tu t'y connais | tu te débrouilles bien
    replies: ["Merci ! Cela fait plaisir."]
  insult:
    examples: (tu es|t'es|vous êtes) (nul|bête|stupide|inutile|idiot|con|énervant|ennuyeux|incompétent) | (bot|robot) (stupide|inutile|nul) | je te (déteste|hais) | tu (m'énerves|ne sers à rien|sers à rien|ne comprends rien) | (tais-toi|ta gueule|dégage|va-t'en) | imbécile | merde | c'est (nul|une perte de temps|ridicule|n'importe quoi) | j'en ai marre | je suis (énervé|en colère) | 😡 | 👎 | nul | stupide | putain | tu n'es pas malin | tu (me rends fou|me tapes sur les nerfs|n'es bon à rien) | merci pour rien
    replies: ["Je regrette de ne pas vous avoir mieux aidé. Pouvez-vous le demander autrement ?"]
  wrong_answer:
    examples: c'est (faux|incorrect|inexact) | (ce n'est|c'est) pas (ça|vrai|correct|ma question|ce que j'ai demandé|ce que je voulais dire|ce que je cherche) | faux | mauvaise réponse | tu (te trompes|as tort|m'as mal compris|n'as pas compris) | vous vous trompez | ça ne (m'aide pas|répond pas à ma question) | je voulais dire autre chose | ce n'est pas la [bonne] réponse | tu ne m'écoutes pas
    replies: ["Pardon, je me suis trompé. Pouvez-vous reformuler votre question ?"]
  confused:
    examples: je [ne] comprends (pas|rien) | (je n'ai|j'ai) (pas|rien) compris | (que veux-tu|qu'est-ce que tu veux|que voulez-vous) dire | quoi | hein | comment ça | c'est-à-dire | je suis (perdu|confus) | ça n'a (pas de|aucun) sens | (ce n'est|c'est) pas clair | de quoi tu parles | ça veut dire quoi | je ne te suis pas | 🤔 | aucune idée de ce que tu veux dire | tu m'as perdu | ça me dépasse
    replies: ["Pardon pour ce manque de clarté. Dites-moi ce que vous voulez savoir et je réessaierai."]
  affection:
    examples: je (t'aime|t'adore|vous aime) [bien|beaucoup] | tu (me manques|me plais|m'as manqué) | je suis amoureux de toi | (tu m'aimes|m'aimes-tu) | (veux-tu|tu veux) (m'épouser|sortir avec moi|être mon ami) | épouse-moi | (on peut être|soyons) amis | tu es mon [meilleur] ami | fais-moi un (câlin|bisou) | bisous | ❤ | 😍 | 😘
    replies: ["C'est adorable. Je ne suis qu'un chatbot, mais je vous tiens volontiers compagnie."]
  joke:
    examples: (raconte|raconte-moi|dis-moi|fais-moi|racontez-moi) une [autre|bonne] blague | (tu connais|connais-tu|tu as) (une blague|des blagues|une histoire drôle) | tu peux [me] raconter une blague | je veux une blague | [une] blague | fais-moi (rire|sourire) | dis quelque chose de drôle | remonte-moi le moral
    after: {joke: une autre | encore | encore une, user_bored: ok | oui | vas-y}
    replies: ["Pourquoi le livre de maths est-il triste ? Il a trop de problèmes.", "Que dit un zéro à un huit ? Jolie ceinture !"]
  laugh:
    examples: haha | hahaha | hihi | héhé | lol | mdr | ptdr | (c'est|c'était|trop|très) (drôle|marrant|rigolo) | hilarant | elle est bonne | bonne blague | haha (excellent|pas mal) | tu me fais rire | mort de rire | je (plaisante|rigole) | 😂 | 🤣 | 😄 | 😀 | 😊 | 🙂
    replies: ["Content de vous voir sourire !"]
  perform:
    examples: (tu sais|tu peux|sais-tu|peux-tu) (chanter|danser|rapper) | (chante|chante-moi) (une chanson|quelque chose) | raconte-moi une histoire | (écris|écris-moi|récite) un poème | (on joue|jouons|tu veux jouer) [à un jeu] | joue avec moi | danse pour moi
    replies: [Cela dépasse mes talents. Je suis plus doué pour répondre aux questions.]
  weather:
    examples: quel temps (fait-il|il fait) [chez toi|dehors|demain] | il fait quel temps | il fait (beau|froid|chaud|moche|mauvais) [dehors|ici] | quel (beau|sale) temps | quelle journée ensoleillée | il (pleut|neige) [dehors|ici] | il y a du soleil | (quel temps|il fait un temps) (superbe|splendide|affreux)
    replies: ["Je ne vois pas le temps d'ici, mais j'espère qu'il vous est favorable."]
  meaning_of_life:
    examples: (quel est|c'est quoi) le (sens|but) de (la vie|l'existence) | le sens de la vie | pourquoi (sommes-nous là|existons-nous|on vit) | la vie a-t-elle un sens | dieu existe-t-il | tu crois en dieu | les robots vont-ils dominer le monde
    replies: [C'est une trop grande question pour un petit chatbot.]
  celebration:
    examples: bonne année [à toi|et bonne santé] | joyeux noël [à toi] | joyeuses (fêtes|pâques) | bonnes fêtes [de fin d'année] | meilleurs vœux | bonne et heureuse année
    replies: ["Merci ! Bonnes fêtes à vous aussi."]
  birthday:
    examples: c'est mon (anniversaire|anniv) | aujourd'hui c'est mon anniversaire | je fête mon anniversaire | souhaite-moi un (bon|joyeux) anniversaire | j'ai un an de plus
    replies: ["Joyeux anniversaire ! Profitez bien de cette journée."]
  acknowledge:
    examples: ok | okay | d'accord | dac | bien | très bien | super | parfait | génial | cool | top | nickel | entendu | compris | j'ai compris | je (vois|comprends) | ah (bon|ok|d'accord) | oh | hmm | ça marche | c'est (noté|clair|bon|logique|bien) | ça me va | bon à savoir | ok (super|parfait|je vois) | waouh | intéressant | oui | ouais | bien sûr | exactement | tout à fait | c'est (ça|vrai) | en effet | absolument | 👍 | 👌 | vraiment | je sais | excellent | très bien alors | tu as raison | bien vu | oui s'il te plaît
    replies: [Très bien. Dites-moi si vous avez une question.]
  decline:
    examples: non | nan | non merci | pas (maintenant|vraiment|besoin|pour le moment|la peine) | (laisse|laissez) tomber | oublie [ça] | peu importe | tant pis | rien | peut-être plus tard | je ne (pense|crois) pas | je regarde seulement | ça ne m'intéresse pas | j'ai changé d'avis
    replies: [Pas de problème. Je suis là si besoin.]
  wait:
    examples: (attends|attendez) [un peu|une seconde|une minute] | un (instant|moment|petit instant) | (une|deux) (seconde|secondes|minute|minutes) | (donne|laisse)-moi une minute | (laisse|laissez)-moi (réfléchir|voir|vérifier) | je reviens [tout de suite] | je réfléchis
    replies: [Prenez votre temps.]
