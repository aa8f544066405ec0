# An invented business and its visitors' messages, all model-written and model-labelled.
topics:
- heading: Opening hours
  question: When are you open?
  answer: The nursery is open Monday to Saturday from 8:30 to 18:00, and on Sundays in spring from
    11:00 to 16:00.
  translations:
  - {question: 'Wann haben Sie geöffnet?', answer: 'Die Gärtnerei ist Montag bis Samstag von 8:30
      bis 18:00 Uhr geöffnet, im Frühling auch sonntags von 11 bis 16 Uhr.'}
  - {question: 'Quand êtes-vous ouverts ?', answer: 'La pépinière est ouverte du lundi au samedi de
      8 h 30 à 18 h, et le dimanche au printemps de 11 h à 16 h.'}
  - {question: 你们什么时候营业？, answer: '苗圃周一至周六 8:30 到 18:00 营业，春季周日 11:00 到 16:00 也开门。'}
  asked: ['open on sunday?', Öffnungszeiten, vous fermez à quelle heure, 周六开门吗, hoe laat gaan jullie
      dicht]
- heading: Delivery
  question: Do you deliver plants?
  answer: We deliver plants within 30 km for 12 euros, and free on orders over 150 euros.
  translations:
  - {question: 'Liefern Sie Pflanzen nach Hause?', answer: 'Wir liefern Pflanzen im Umkreis von 30
      km für 12 Euro, ab 150 Euro Bestellwert kostenlos.'}
  - {question: 'Livrez-vous les plantes ?', answer: 'Nous livrons les plantes dans un rayon de 30
      km pour 12 euros, et gratuitement dès 150 euros d''achat.'}
  - {question: 植物可以送货吗？, answer: 30 公里内送货收 12 欧元，满 150 欧元免运费。}
  asked: [what does shipping cost, 'Was kostet die Lieferung?', la livraison est-elle gratuite, 运费多少,
    can you bring the tree to my house]
- heading: Growth guarantee
  question: Is there a guarantee on plants?
  answer: If a hardy plant dies within a year, bring it back with the receipt and we replace it.
  translations:
  - {question: 'Gibt es eine Anwachsgarantie?', answer: 'Geht eine winterharte Pflanze binnen eines
      Jahres ein, ersetzen wir sie gegen Vorlage des Belegs.'}
  - {question: 植物有保活吗？, answer: 耐寒植物一年内枯死，凭收据可以免费更换。}
  asked: [the shrub I bought from you died, 'Meine Pflanze ist eingegangen, bekomme ich eine neue?',
    买的植物死了能换吗, les plantes sont-elles garanties]
- heading: Fruit trees
  question: Do you sell fruit trees?
  answer: Yes, we grow forty kinds of apple, pear, plum and cherry tree. They are best planted in
    November.
  translations:
  - {question: 'Verkaufen Sie Obstbäume?', answer: 'Ja, wir ziehen vierzig Sorten Apfel-, Birn-, Pflaumen-
      und Kirschbäume. Am besten pflanzt man sie im November.'}
  - {question: 'Vendez-vous des arbres fruitiers ?', answer: 'Oui, nous cultivons quarante variétés
      de pommiers, poiriers, pruniers et cerisiers. On les plante de préférence en novembre.'}
  - {question: 你们卖果树吗？, answer: 卖，我们有四十种苹果树、梨树、李树和樱桃树，最好在十一月种。}
  asked: [I'm looking for an apple tree, 'Haben Sie Kirschbäume?', avez-vous des poiriers, 有苹果树吗,
    when should I plant a plum tree]
- heading: Payment
  question: How can I pay?
  answer: We take cash, debit cards and credit cards.
  translations:
  - {question: 'Wie kann ich bezahlen?', answer: 'Wir nehmen Bargeld, Debit- und Kreditkarten.'}
  - {question: 'Comment puis-je payer ?', answer: Nous acceptons les espèces et les cartes bancaires.}
  asked: [do you take cards, 'Geht auch Kartenzahlung?', 'je peux régler en espèces ?', 可以付现金吗]
- heading: Contact
  question: How can I contact you?
  answer: Write to green@example.com. We reply within two days.
  translations:
  - {question: 'Wie erreiche ich Sie?', answer: Schreiben Sie an green@example.com. Wir antworten
      binnen zwei Tagen.}
  - {question: 怎么联系你们？, answer: 请写信到 green@example.com，我们两天内回复。}
  asked: [your e-mail please, 'Haben Sie eine E-Mail-Adresse?', 你们的邮箱是什么]
- heading: Garden design
  question: Do you design gardens?
  answer: Our designer visits your garden and draws a planting plan for 250 euros.
  translations:
  - {question: 'Planen Sie auch Gärten?', answer: Unsere Planerin besucht Ihren Garten und zeichnet
      für 250 Euro einen Pflanzplan.}
  asked: [can someone plan my back garden for me, 'Was kostet eine Gartenplanung?', faites-vous des
      plans de jardin]
- heading: Repotting
  question: Can you repot my plant?
  answer: We repot house plants while you wait for 5 euros, soil included.
  translations:
  - {question: 'Pouvez-vous rempoter ma plante ?', answer: 'Nous rempotons vos plantes d''intérieur
      sur place pour 5 euros, terreau compris.'}
  - {question: 可以帮我换盆吗？, answer: 室内植物可以现场换盆，5 欧元，含土。}
  asked: ['my monstera needs a bigger pot, can you do it', combien coûte le rempotage, 换盆多少钱]
- heading: Sick plants
  question: Can you look at a sick plant?
  answer: Bring a leaf in a closed bag on Wednesdays and our plant doctor will tell you what is wrong,
    free of charge.
  asked: ['the leaves of my rose have black spots, can you help', is there a plant doctor, 'Können
      Sie eine kranke Pflanze untersuchen?']
- heading: Winter storage
  question: Can you store my plants over winter?
  answer: We keep palms, olives and citrus in a frost-free greenhouse from October to April for 40
    euros a pot.
  asked: [where can my olive tree spend the winter, price of overwintering a palm]
- heading: Tool hire
  question: Can I hire garden tools?
  answer: We lend lawn rollers, scarifiers and shredders by the day, against a deposit of 50 euros.
  asked: [I need to borrow a shredder, how much is the deposit for tools]
- heading: Returning pots
  question: Do you take back plastic pots?
  answer: Leave clean plastic pots in the crate by the gate and we use them again.
  asked: [what do I do with the empty plant pots, can I recycle pots with you]
- heading: Café
  question: Is there a café?
  answer: The greenhouse café serves coffee, cake and soup until an hour before closing.
  asked: [can I get a coffee there, 'Kann man bei Ihnen etwas essen?']
- heading: Schnittkurse
  question: Bieten Sie Schnittkurse an?
  answer: Im Februar zeigen wir samstags, wie man Obstbäume und Rosen schneidet. Ein Kurs kostet 30
    Euro.
  asked: ['Wo lerne ich, Rosen zu schneiden?', 'Was kostet der Kurs?', do you teach pruning]
- heading: Anhänger
  question: Kann ich einen Anhänger leihen?
  answer: Für große Einkäufe leihen wir Ihnen zwei Stunden lang kostenlos einen Anhänger.
  asked: ['Haben Sie einen Leihanhänger?', 'Wie lange darf ich den Anhänger behalten?']
- heading: Weihnachtsbäume
  question: Ab wann gibt es Weihnachtsbäume?
  answer: Nordmanntannen gibt es ab dem ersten Advent, geschlagen oder im Topf.
  asked: ['Verkaufen Sie Tannenbäume im Topf?', when do christmas trees arrive]
- heading: Bouquets de mariage
  question: Faites-vous des bouquets de mariée ?
  answer: Notre fleuriste compose bouquets et décors de mariage, sur commande un mois à l'avance.
  asked: [je cherche des fleurs pour mon mariage, combien de temps avant faut-il commander le bouquet]
- heading: Carte de fidélité
  question: Avez-vous une carte de fidélité ?
  answer: La carte est gratuite et donne 5 % de remise sur toutes les plantes.
  asked: [y a-t-il une réduction pour les clients fidèles, 'la carte de fidélité est payante ?']
- heading: 兰花浇水
  question: 兰花多久浇一次水？
  answer: 兰花每周浸水十分钟就够了，盆里不要积水。
  asked: [兰花怎么浇水, how often should I water an orchid]
- heading: 盆景寄养
  question: 出门时可以寄养盆景吗？
  answer: 可以，盆景寄养每盆每周 3 欧元，我们每天浇水。
  asked: [我去旅行，盆景能放你们那里吗, 寄养盆景多少钱]
unanswered: [do you sell lawn mowers, 'Do you sell garden furniture?', do you sell pond fish, 'Do
    you design kitchens?', can you cut down my tree, 'Can you mow my lawn?', is there a playground,
  'Is there a guarantee on my phone?', are your plants organic, which plants are poisonous to cats,
  how tall does a birch grow, how many plants do you grow, do you buy plants from private people,
  can I sell my plants at your market, when is the next plant sale, who is the owner, are dogs allowed,
  what is the best fertiliser for tomatoes, do you have a newsletter, can I hire a van, 'Verkaufen
    Sie auch Grills?', 'Verkaufen Sie Gewächshäuser?', 'Haben Sie einen Parkplatz?', 'Bieten Sie Praktika
    an?', 'Können Sie meinen Zaun streichen?', 'Kann ich bei Ihnen heiraten?', 'Wie tief muss ich
    Tulpen setzen?', 'Wer ist Ihr Lieferant?', 'Gibt es einen Katalog?', 'Wie wird das Wetter am Samstag?',
  'Machen Sie bei der Gartenschau mit?', 'Vendez-vous des poules ?', 'Vendez-vous aussi des piscines
    ?', 'Avez-vous un parking ?', 'Faites-vous des clôtures ?', 'Pouvez-vous réparer ma tondeuse ?',
  'Recrutez-vous ?', 'Quel est le prix d''un rosier ?', 'Comment se débarrasser des taupes ?', 你们卖种子吗？,
  你们卖鱼缸吗？, 可以帮我修水管吗？, 仙人掌怎么繁殖？, 你们老板是谁？, 有停车场吗？, 一欧元等于多少人民币？, 可以在花盆上印字吗？, verkopen jullie ook vijvers,
  hebben jullie een webshop, '¿Venden césped artificial?']
