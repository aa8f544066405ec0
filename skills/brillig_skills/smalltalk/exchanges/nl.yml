# Model-written. The form of this file is described in docs/small-talk.md.
fillers: oh | o | ah | nou | zeg | hé | eh | hoor | even | eens | eigenlijk | alsjeblieft | alstublieft | aub | graag | bot | vriend | man | joh | meneer | mevrouw | dan | toch | maar | echt | trouwens | nog | weer | vandaag | nu | allemaal | heel | erg | zo | wel | ook | best | een beetje | precies | hartstikke
  | gewoon | natuurlijk | eerlijk gezegd | mensen
  | chatbot | robot | assistent | brillig | beste | lieve | iedereen | samen | daar | vanochtend | vanavond | de laatste tijd | helemaal | ontzettend | enorm | super | volgens mij | ik denk dat | pff | misschien | soms | zoal
negations: niet | geen | nooit
questions: hoeveel (kost het|kost dat|is het|moet ik betalen) | wat (kost het|kost dat|is de prijs) | is het (gratis|veilig|open|klaar|nieuw|op voorraad) | zijn jullie [vandaag|morgen|nu|op zondag|vanavond] (open|dicht) | (wanneer|hoe laat) gaan jullie (open|dicht) | wat zijn (de|jullie) (openingstijden|prijzen)
  | waar is (het|de winkel|mijn bestelling|mijn geld) | waar (zitten jullie|kan ik parkeren) | wat is (je|jullie|uw) (adres|telefoonnummer|website) | wie (is de eigenaar|is de baas|heeft gewonnen|is hij|heeft dit product gemaakt) | hoe oud (is het|is hij|is het bedrijf|moet ik zijn) | hoe heet (hij|de winkel) | hoe laat is het | welke dag is het
  | (kun je me helpen|ik heb hulp nodig|ik heb een probleem) met (mijn bestelling|mijn account|een betaling) | ik heb een vraag over (mijn bestelling|de prijs) | (verkopen|hebben|repareren|bezorgen) jullie (dit|dat|eten|koffie|spellen) | ik wil (mijn geld terug|bestellen|betalen|een afspraak|een nieuwe|iets terugsturen)
  | (het|mijn kaart|de app) (werkt niet|doet het niet|is kapot) | ik ben mijn (wachtwoord|sleutel) (kwijt|vergeten) | hoe kan ik (betalen|bestellen|er komen) | hoe werkt (de bezorging|de garantie) | hoe lang duurt het | kan ik [vandaag|later] (komen|betalen|annuleren) | ik wil een (mens|medewerker) spreken | bel me | ik begrijp mijn rekening niet | de prijs klopt niet | wat is (dit|dat) | zijn honden welkom
  | (heb je|hebben jullie|is er|zijn er|doen jullie) [ook|een] * | ik (wil|zoek|heb) [een] * [nodig|kopen] | (vertel|wat weet je) over * | (kun je|kan ik) * | ben je * | is * (goed|echt) | (wie|wat|waar) (is|was) [de] * | waar (komt * vandaan|woont *) | wanneer is * (geboren|gemaakt) | hoe oud is * | wie heeft * (gemaakt|gebouwd) | wat (betekent|kan|doet) * | hoe (is|werkt) *
  | (sorry|bedankt|hallo|oké|nee) [maar] (mijn * is *|ik zoek *|waar is *) | help me met * | ik snap de * niet | ik kan niet * | (gaat het regenen|wat is het weer) [morgen|in *]
  | hoe zeg je * in het engels | ik wil (een echt mens|de manager) spreken | hoe (gaat|staat) het met mijn (bestelling|reparatie)
exchanges:
  greeting:
    examples: hoi [hoi|daar] | hallo [daar] | hey | hé | hi | hai | heey | hoihoi | yo | goedendag | goeiedag | goede dag | goedemiddag | goeiemiddag | goede middag | middag | dag | gegroet | ik wilde even (hallo|gedag) zeggen | daar ben ik weer | ik ben terug | lang niet gezien | 👋 | wat een verrassing | hallootjes | een goede middag [gewenst] | ik kom even langs
    frames: (hoi|hallo|hey) [daar] * (bot|robot|chatbot)
    replies: [Hallo! Waarmee kan ik je helpen?, Hoi! Wat wil je weten?]
  good_morning:
    examples: goedemorgen | goeiemorgen | goede morgen | goedenmorgen | morgen | mogge | goedenochtend | goede ochtend | (hoi|hallo) goedemorgen | een hele goede morgen
    replies: [Goedemorgen! Waarmee kan ik je helpen?]
  good_evening:
    examples: goedenavond | goeienavond | goede avond | goedeavond | navond | (hoi|hallo) goedenavond | een hele goede avond
    replies: [Goedenavond! Waarmee kan ik je helpen?]
  good_night:
    examples: welterusten | trusten | truste | goedenacht | goede nacht | slaap (lekker|zacht|wel) | slaapwel | ik ga (slapen|naar bed) | tijd om te [gaan] slapen | bedtijd | droom zacht | fijne nacht | ik (duik|kruip) (mijn bed in|onder de wol) | het is laat ik ga slapen
    replies: ["Welterusten, slaap lekker!"]
  goodbye:
    examples: doei [doei] | doeg | dag dag | daag | houdoe | de groeten | groetjes | tot (ziens|later|straks|snel|morgen|kijk|gauw|de volgende keer) | later | ik (moet gaan|moet ervandoor|moet weg|ga ervandoor|ga weer|ben weg|ben klaar) | vaarwel | het ga je goed | dat (was het|was alles|is alles) [voor nu|voor vandaag] | (oké|bedankt) doei | leuk je gesproken te hebben | [ik heb] geen vragen meer | verder niets | we spreken elkaar | ik (ga ervantussen|smeer hem|stop ermee|ga naar huis) | spreek je (later|snel) | we zijn klaar
    frames: tot volgende *
    after: {thanks: nee | nee hoor | nee dank je | nu niet}
    replies: [Tot ziens! Kom gerust nog eens terug., "Doei, het ga je goed!"]
  good_wishes:
    examples: (fijne|prettige|mooie) (dag|avond|middag|week) [nog|verder|gewenst] | (fijn|prettig|goed) weekend | geniet van (je dag|het weekend) | succes [ermee] | het beste | ik wens (je|u) een fijne dag | jij ook | insgelijks | werk ze
    frames: ik wens (je|u) een (fijne|fijn|prettige|prettig|mooie) *
    replies: ["Dank je, en van hetzelfde!"]
  thanks:
    examples: bedankt | dank (je|u) [wel] | dankjewel | dankuwel | dankje | (hartelijk|veel|duizendmaal) dank | (heel erg|hartelijk|super|alvast) bedankt | dank | merci | thanks | (bedankt|dank je|dank) voor (je hulp|de hulp|de info|de informatie|het antwoord|je tijd|de uitleg|alles|het helpen) | (oké|top|prima|duidelijk) (bedankt|dank je) | dat (helpt|heeft geholpen|was nuttig) | je hebt me [goed] geholpen | ik waardeer het | ik ben je dankbaar | dat is aardig van je | 🙏 | ik kan je niet genoeg bedanken | je bent een redder in nood | bedankt voor (de moeite|je geduld|het meedenken) | precies wat ik nodig had
    frames: (bedankt|dank je|dank u|dankjewel) voor *
    replies: [Graag gedaan! Kan ik nog iets voor je doen?, Geen dank. Heb je nog een vraag?]
  welcome:
    examples: graag gedaan | geen (dank|probleem|punt|zorgen|moeite) | (het|dat) geeft niet | geeft (niet|niks) | niets te danken | met plezier | maak je geen zorgen | excuses aanvaard
    replies: [Dat is aardig van je.]
  apology:
    examples: sorry [daarvoor|voor het storen|voor het ongemak|mijn fout] | het spijt me | [mijn] excuses | excuus | mijn (fout|schuld) | foutje | oeps | neem me niet kwalijk | vergeef me | zo bedoelde ik het niet | dat was onaardig van me | [sorry] (verkeerde (knop|chat)|typfout|verkeerd getypt) | ik neem het terug | ik had ongelijk | dat had ik niet moeten zeggen
    frames: (sorry|excuses) voor *
    replies: [Je hoeft je niet te verontschuldigen. Hoe kan ik helpen?]
  how_are_you:
    examples: hoe (gaat|is) het [met je|met jou|met u|ermee] | hoe gaat (ie|t) | hoest | alles (goed|oké|kits|wel) [met je|met jou] | gaat (het|alles) goed [met je] | hoe (voel je je|maakt u het|is je dag|was je dag|staat het leven) | (hoi|hallo|hey) (hoe gaat het|alles goed) | en met (jou|u) | en jij | ik hoop dat het goed met je gaat | hoe (staat het ermee|lopen de zaken|is het leven) | gaat het [een beetje|lekker] | loopt alles goed
    replies: ["Goed, dank je. Hoe gaat het met jou?"]
  user_fine:
    examples: (het gaat|met mij gaat het|gaat) (goed|prima|uitstekend|lekker) [met me|dank je] | ik voel me (goed|geweldig|prima|top) | ik ben (blij|vrolijk|gelukkig) | met mij (goed|prima|ook goed) | (goed|prima) (dank je|en met jou) | ik mag niet klagen | niet slecht | ik heb een (goede|fijne) dag | ik heb een goed humeur | kan niet beter | alles loopt lekker | het leven is mooi | ik ben (dolblij|in topvorm)
    after: {how_are_you: goed | prima | top | oké | best}
    replies: [Fijn om te horen! Wat kan ik voor je doen?]
  user_sad:
    examples: ik ben (verdrietig|ongelukkig|eenzaam|somber|depressief|gestrest|bezorgd|van streek) | ik voel me (rot|slecht|alleen|eenzaam|verdrietig|down|ellendig|niet goed) | ik (heb|had) een (rotdag|slechte dag|zware dag|zware week) | het gaat (niet goed|slecht) [met me] | ik zit in de put | ik moet huilen | het leven is zwaar | 😢 | 😭 | 😞 | ik ben ziek | ik voel me niet lekker | ik heb het (moeilijk|zwaar) | ik zit er doorheen | niemand (mag|geeft om) me | alles zit tegen | mijn hart is gebroken
    after: {how_are_you: slecht | niet goed | niet zo goed | matig}
    replies: ["Wat naar om te horen. Ik ben maar een chatbot, maar praten met iemand die je vertrouwt kan helpen."]
  user_tired:
    examples: ik ben [zo] (moe|doodmoe|slaperig|uitgeput|kapot|bekaf|doodop) | ik voel me (moe|uitgeput) | zo moe | ik heb (slaap|slecht geslapen|rust nodig|amper geslapen) | ik kan niet slapen | wat een lange dag | ik ben toe aan een dutje | 😴 | moe | doodmoe | ik val (om|bijna in slaap) [van de slaap] | ik heb geen (energie|puf) | ik kan mijn ogen niet openhouden | ik ben de hele nacht op geweest
    replies: [Dat klinkt vermoeiend. Hopelijk kun je wat uitrusten.]
  user_bored:
    examples: ik verveel me [dood|rot] | ik heb niets te doen | niks te doen | vermaak me | (zullen we|kunnen we|ik wil|wil je) (kletsen|praten|babbelen) | praat (met|tegen) me | zeg iets | hou me gezelschap | wat een saaie dag | ik heb tijd over | er is niets te doen | ik zoek iemand om mee te praten
    replies: ["Ik ben geen groot entertainer, maar je mag me om een mop vragen."]
  nice_to_meet:
    examples: aangenaam [kennis te maken] | (leuk|fijn|goed) [om] (je|u) te (ontmoeten|leren kennen|zien) | (leuk|prettig) kennis te maken | ik ben hier (nieuw|voor het eerst) | (ik heet|mijn naam is) (anna|jan|sam|sanne) | ik stel me even voor
    frames: (ik heet|mijn naam is) *
    replies: [Aangenaam! Waarmee kan ik je helpen?]
  are_you_there:
    examples: (ben je|bent u) (er|daar|online|wakker) [nog] | is (er|daar|hier) iemand [aanwezig|thuis] | iemand (daar|aanwezig|thuis) | (hoor|lees) je (me|mij) | luister je | hallo (is daar iemand|ben je er) | klop klop | test [test] | dit is een test | even testen | werkt dit
    replies: [Ik ben er. Wat wil je vragen?]
  have_question:
    examples: ik heb een (vraag|vraagje|korte vraag) [voor je] | vraagje | (mag|kan) ik [je|u] (iets|wat) vragen | mag ik een vraag stellen | ik (wil|wilde) (iets|wat) vragen | (kun je|kan je|kunt u|wil je) (me|mij) [ergens mee] helpen | ik heb (hulp|advies|informatie) nodig | help (me|mij) | pardon | nog (een vraag|iets|één ding) | heb je even [tijd] | is het goed als ik (iets|wat) vraag | zou ik iets mogen vragen | ik wil graag iets weten | ik vroeg me iets af
    after: {thanks: ja | ja graag | jazeker}
    replies: [Natuurlijk. Stel je vraag maar.]
  bot_name:
    examples: hoe heet (je|jij|u) | wat is (je|jouw|uw) naam | wie (ben je|ben jij|bent u) | hoe (moet|mag|kan) ik je noemen | heb je een naam | met wie (praat|spreek|chat) ik | wie is dit | stel jezelf voor | vertel [iets] over jezelf | hoe noemen ze je | mag ik je naam weten
    replies: ["Je chat met {name}. Ik ben een chatbot die hier vragen beantwoordt."]
  is_bot:
    examples: (ben je|ben jij|bent u) (een bot|een robot|een chatbot|een computer|een machine|een mens|een echt mens|een echt persoon|echt|ai|chatgpt) | (praat|chat|spreek) ik met een (bot|robot|mens|echt persoon|computer) | is dit (een bot|een mens|automatisch) | [ben je een] mens of [een] (bot|machine|robot) | wat ben (je|jij) | je bent een (bot|robot) | ben je een man of een vrouw | is er een (mens|echt persoon) aan de andere kant
    replies: ["Ik ben een chatbot, geen mens."]
  bot_age:
    examples: hoe oud (ben je|ben jij|bent u) | wat is (je|jouw|uw) leeftijd | wanneer ben je (geboren|jarig|gemaakt) | ben je (oud|jong) | hoe lang besta je al | wanneer is je verjaardag | hoeveel jaar ben je
    replies: ["Ik ben software, dus ik heb geen leeftijd."]
  bot_home:
    examples: waar (woon je|woon jij|woont u|kom je vandaan|komt u vandaan|ben je geboren|is je huis) | uit welk land kom je | in welke stad woon je | heb je een huis | woon je in een computer | van waar ben je
    replies: ["Ik ben een programma, dus deze chat is mijn enige thuis."]
  bot_maker:
    examples: wie heeft (je|jou|u|deze bot) (gemaakt|gebouwd|geprogrammeerd|bedacht|ontwikkeld|ontworpen) | wie is (je|jouw) (maker|ontwikkelaar|schepper) | door wie ben je gemaakt | hoe (werk je|ben je gemaakt|weet je dit allemaal) | waar (komen je antwoorden|haal je je antwoorden) vandaan | op welke software draai je
    replies: [Ik draai op software die Brillig heet. Mijn antwoorden komen uit wat mijn eigenaar heeft geschreven.]
  abilities:
    examples: wat (kun|kan) (je|jij) [allemaal|doen|voor me doen] | (waarmee|hoe) (kun je|kan je|kunt u) [me|mij] helpen | waar kun je [me] mee helpen | wat (kan|mag) ik [je] vragen | wat (weet|doe) je allemaal | waar (ben je voor|ben je goed in|dien je voor) | (welke|wat voor) vragen (kun je beantwoorden|kan ik stellen) | wat is je (taak|doel|functie) | help | hulp | hoe gebruik ik deze chat | waar (kan|kun) (jij|je) (mij|me) (mee|bij) helpen | met wat kun je helpen
    replies: ["Ik beantwoord vragen met de informatie die ik heb gekregen. Vraag het in je eigen woorden; als ik het niet weet, zeg ik dat."]
  languages:
    examples: (welke|hoeveel) talen (spreek|ken|begrijp|versta) je | (spreek je|spreekt u|versta je|kun je|begrijp je) (nederlands|engels|duits|frans|spaans|chinees|andere talen) | (mag|kan) ik in het (nederlands|engels) (schrijven|vragen) | ben je meertalig | kan het in het nederlands
    replies: ["Schrijf in de taal die je wilt, dan doe ik mijn best."]
  bot_likes:
    examples: wat zijn je hobby's | heb je (hobby's|een hobby|interesses) | wat (vind je leuk|doe je graag|doe je in je vrije tijd) | wat is je (lievelingskleur|lievelingsdier|favoriete kleur|favoriete film|favoriete boek|favoriete muziek) | (hou|houd) je van (muziek|films|sport|voetbal|lezen|katten|honden) | waar hou je van
    frames: (wat|wie) is (je|jouw) favoriete *
    replies: [Ik heb geen voorkeuren of hobby's. Vragen beantwoorden houdt me bezig.]
  bot_body:
    examples: (eet|slaap|droom|drink) (je|jij) [wel eens|ooit|nooit] | heb je (honger|dorst|al gegeten|goed geslapen|slaap nodig) | (ben|word) je [nooit] moe | wat eet je [graag] | wat is je (lievelingseten|favoriete eten) | lust je (pizza|koffie) | wanneer slaap je | moet je nooit slapen
    replies: [Ik eet en slaap niet. Dat is het voordeel van een chatbot.]
  bot_feelings:
    examples: heb (je|jij) (gevoelens|gevoel|emoties|een ziel|een hart|bewustzijn) | (kun|kan) je (voelen|denken|iets voelen|boos worden|verdrietig zijn) | voel je (iets|pijn) | ben je (gelukkig|blij|verdrietig|eenzaam|boos) | vind je je werk leuk
    replies: ["Ik heb geen gevoelens, maar aardig dat je het vraagt."]
  bot_family:
    examples: heb (je|jij) (familie|kinderen|ouders|broers of zussen|een vriendin|een vriend|een partner|een relatie|vrienden|huisdieren) | ben je (getrouwd|vrijgezel|single) | wie (zijn je ouders|is je moeder|is je vader) | vertel over je familie | heb je een (vader|moeder|broer|zus|papa|mama)
    replies: [Chatbots hebben geen familie. Ik ben hier alleen.]
  what_doing:
    examples: wat (doe je|ben je aan het doen|spook je uit|voer je uit) | waar (ben je mee bezig|denk je aan) | (heb je het|ben je) druk | ben je bezig | wat heb je gedaan | waar ben je druk mee
    replies: [Ik wacht op je volgende vraag.]
  compliment:
    examples: (je|jij) bent (geweldig|slim|de beste|top|aardig|grappig|lief|behulpzaam|een genie|een topper|fantastisch|goed) | goed (gedaan|bezig|zo|antwoord|werk) | (knap|netjes) gedaan | wat een (slimme|goede|handige) bot | slimme bot | ik ben onder de indruk | indrukwekkend | bravo | topper | ga zo door | 👏 | slim | knap | wat ben je (goed|aardig) | dat doe je (goed|knap) | je weet er veel van
    replies: [Dank je! Dat is leuk om te horen.]
  insult:
    examples: (je|jij) bent (dom|nutteloos|waardeloos|stom|irritant|een idioot|saai|slecht) | (domme|stomme|waardeloze|slechte) bot | ik haat je | hou je (mond|kop|bek) | (ga weg|rot op|donder op) | sukkel | idioot | ik heb niets aan je | je (snapt|weet|kunt) niks | dit is (waardeloos|tijdverspilling|belachelijk) | ik ben (boos|het zat|gefrustreerd) | 😡 | 👎 | dom | stom | waardeloos | kut | je bent niet slim | je (werkt op mijn zenuwen|maakt me gek|deugt nergens voor) | bedankt voor niets
    replies: [Het spijt me dat ik je niet beter heb geholpen. Wil je het op een andere manier vragen?]
  wrong_answer:
    examples: dat (klopt niet|is fout|is niet waar|is niet juist|is onjuist|vroeg ik niet|bedoel ik niet|bedoelde ik niet|helpt niet) | dat is niet wat ik (vroeg|bedoel|bedoelde|zoek) | fout [antwoord] | verkeerd antwoord | je (hebt het mis|begrijpt me niet|begrijpt me verkeerd|hebt me verkeerd begrepen) | dat is geen antwoord op mijn vraag | ik bedoel iets anders | dat is niet het [juiste] antwoord | je luistert niet
    replies: ["Sorry, dat had ik mis. Wil je je vraag anders formuleren?"]
  confused:
    examples: ik (begrijp|snap) (het|je|dat) niet | ik snap er niets van | wat bedoel je [daarmee] | hoe bedoel je | wat | huh | watte | wablief | ik ben in de war | ik volg je niet | dat (slaat nergens op|is onduidelijk|is verwarrend) | waar heb je het over | wat betekent dat | 🤔 | geen (idee|flauw idee) wat je bedoelt | ik ben je kwijt | dat gaat mijn pet te boven
    replies: ["Sorry dat ik onduidelijk was. Zeg wat je wilt weten, dan probeer ik het opnieuw."]
  affection:
    examples: ik (hou|houd) van (je|jou) | ik vind je (leuk|lief) | ik (mis je|heb je gemist|ben verliefd op je) | (hou je van|mag je) (me|mij) | vind je me leuk | wil je met me (trouwen|uit|daten) | wil je mijn (vriend|vriendin) zijn | (zullen|kunnen) we vrienden (zijn|worden) | je bent mijn [beste] vriend | geef me een (knuffel|kus) | ❤ | 😍 | 😘
    replies: ["Wat lief. Ik ben maar een chatbot, maar ik houd je graag gezelschap."]
  joke:
    examples: vertel [me] [nog] een (mop|grap|grapje) | (ken|weet|heb) je een [goede|leuke] (mop|grap) | ken je moppen | kun je een (mop|grap) vertellen | ik wil een mop horen | mop | maak me aan het lachen | (zeg|vertel) iets grappigs | vrolijk me op | (vertel|heb je) een mopje
    after: {joke: nog een | nog eentje | meer | nog een keer, user_bored: oké | ja | doe maar}
    replies: ["Waarom was het wiskundeboek verdrietig? Het had te veel problemen.", "Het is groen en het glijdt van een berg. Een skiwi!"]
  laugh:
    examples: haha | hahaha | hihi | hehe | lol | (dat is|dat was|wat|heel) grappig | grappig | hilarisch | (die is goed|goeie|goede grap|leuke mop) | haha (leuk|goeie) | ik (moet lachen|lig dubbel) | grapje | ik maak een grapje | 😂 | 🤣 | 😄 | 😀 | 😊 | 🙂
    replies: [Fijn dat je kunt lachen!]
  perform:
    examples: (kun|kan|wil) je (zingen|dansen|rappen) | zing (een liedje|iets) [voor me] | vertel [me] een (verhaal|verhaaltje) | (schrijf|maak) een gedicht | (zullen we|wil je) een spelletje (spelen|doen) | speel met me | dans voor me
    replies: [Daar heb ik helaas geen talent voor. Vragen beantwoorden gaat me beter af.]
  weather:
    examples: (hoe is het weer|wat voor weer is het) [daar|buiten|morgen] | [wat een] (mooi|lekker|slecht|vies) weer | lekker weertje | wat een (rotweer|zonnige dag) | het (regent|sneeuwt|waait) [buiten|hier] | het is (koud|warm|heet|zonnig) [buiten|hier] | de zon schijnt | [wat een] (heerlijk|prachtig|vreselijk) weer
    replies: ["Ik kan het weer hier niet zien, maar ik hoop dat het meezit."]
  meaning_of_life:
    examples: wat is (de zin|het doel|de betekenis) van het (leven|bestaan) | de zin van het leven | waarom (zijn we hier|bestaan we|leven we) | heeft het leven zin | bestaat god | geloof je in god | nemen robots de wereld over
    replies: [Dat is een te grote vraag voor een kleine chatbot.]
  celebration:
    examples: gelukkig nieuwjaar | (fijne|prettige) (feestdagen|kerst|kerstdagen|paasdagen|jaarwisseling) | (vrolijk|zalig) (kerstfeest|pasen) | [de] beste wensen [voor het nieuwe jaar]
    replies: [Dank je! Jij ook fijne feestdagen.]
  birthday:
    examples: ik ben [vandaag] jarig | (het is|vandaag is) mijn verjaardag | ik vier mijn verjaardag | feliciteer me | ik verjaar vandaag
    replies: [Gefeliciteerd met je verjaardag! Maak er een mooie dag van.]
  acknowledge:
    examples: ok | oké | okay | okido | goed | prima | top | mooi | super | perfect | cool | fijn | duidelijk | helder | begrepen | ik (snap|begrijp) het | snap ik | aha | ah zo | oh | hmm | is goed | dat is (goed|duidelijk|mooi|logisch) | klinkt goed | goed om te weten | oké (prima|top|duidelijk) | akkoord | wauw | interessant | ja | jazeker | jawel | jep | zeker | natuurlijk | precies | klopt | inderdaad | mee eens | 👍 | 👌 | geweldig | dat klopt | echt waar | weet ik | oké dan | dat is waar | je hebt gelijk | goed punt | ja graag
    replies: [Prima. Laat het weten als je een vraag hebt.]
  decline:
    examples: nee | neen | nee (hoor|dank je|bedankt) | nu niet | niet (echt|nodig) | hoeft niet | laat maar [zitten] | vergeet het [maar] | maakt niet uit | niets | niks | misschien later | liever niet | ik denk het niet | ik kijk alleen even rond | geen interesse
    replies: [Geen probleem. Ik ben er als je me nodig hebt.]
  wait:
    examples: wacht [even|eens] | (een|één) (moment|momentje|ogenblik|seconde|minuutje) | momentje | ogenblikje | geef me (een momentje|een minuut) | even (denken|kijken|wachten|geduld) | laat me even (nadenken|kijken) | [ik] ben zo terug
    replies: [Neem de tijd.]
