# Model-written. The form of this file is described in docs/small-talk.md.
fillers: oh | ach | ah | na | also | äh | bitte | mal | denn | doch | eigentlich | bot | freund | alter | mann | dann | echt | wirklich | übrigens | noch | wieder | heute | jetzt | gerade | zusammen | leute | sehr | so | ganz | total | auch | schon | ja | einfach | ein bisschen | überhaupt | genau | aber | sag mal
  | natürlich | ehrlich gesagt | ihr lieben | irgendwie
  | chatbot | roboter | assistent | brillig | lieber | liebe | allerseits | alle | heute morgen | heute abend | in letzter zeit | völlig | richtig | furchtbar | ziemlich | ich glaube | puh | vielleicht | etwa | leider | kurz | oder
negations: nicht | kein | keine | keinen | nie
questions: wie viel (kostet das|kostet es|ist das|muss ich zahlen) | was (kostet das|ist der preis) | ist (es|das) (kostenlos|sicher|offen|fertig|neu|auf lager) | (habt ihr|haben sie) [heute|morgen|jetzt|am sonntag|abends] (geöffnet|offen|geschlossen) | wann (öffnen|schließen|liefern) sie | wie sind (die|eure|ihre) (öffnungszeiten|preise)
  | wo ist (es|der laden|meine bestellung|mein geld) | wo (seid ihr|finde ich euch|kann ich parken) | wie (ist|lautet) (eure|ihre) (adresse|telefonnummer) | wer (ist der inhaber|ist der chef|hat gewonnen|ist er|hat das produkt gemacht) | wie alt (ist es|ist er|ist die firma|muss ich sein) | wie heißt (er|der laden) | wie spät ist es | welcher tag ist heute
  | (ich brauche hilfe|ich habe ein problem|hilf mir) mit (meiner bestellung|meinem konto|einer zahlung) | ich habe eine frage (zu meiner bestellung|zum preis) | (verkaufen|haben|reparieren|liefern) sie (das|essen|kaffee|spiele) | ich (will|möchte) (mein geld zurück|bestellen|bezahlen|einen termin|etwas zurückgeben)
  | (es|meine karte|die app) (funktioniert nicht|geht nicht|ist kaputt) | ich habe mein passwort (verloren|vergessen) | wie kann ich (bezahlen|bestellen) | wie funktioniert die (lieferung|garantie) | wie lange dauert (es|das) | kann ich [heute|später] (kommen|zahlen|stornieren) | ich will mit einem (menschen|mitarbeiter) sprechen | ruf mich an | ich verstehe meine rechnung nicht | der preis ist falsch | was ist das | sind hunde willkommen | (spiel musik|stell den wecker|erinnere mich)
  | (hast du|habt ihr|haben sie|gibt es) [auch|ein|eine] * | ich (will|möchte|suche|brauche|habe) [ein] * | (erzähl mir|was weißt du) über * | (kannst du|kann ich) * | bist du * | ist * (gut|echt) | (wer|was|wo) (ist|war) [der] * | (woher kommt|wo wohnt) * | wann wurde * (geboren|gebaut) | wie alt ist * | wer hat * (gemacht|gebaut|erfunden) | was (bedeutet|kann|macht) * | wie (ist|funktioniert) *
  | (entschuldigung|danke|hallo|ok|nein) [aber] (mein * ist *|ich suche *|wo ist *) | hilf mir bei * | ich verstehe die * nicht | ich kann nicht * | (wird es regnen|regnet es|wie wird das wetter|wie warm wird es) [morgen|in *] | wie ist das wetter in * | * für morgen
  | wie sagt man * auf englisch | ich will (einen echten menschen|den chef) sprechen | wie (geht es|läuft es) mit meiner (bestellung|reparatur)
exchanges:
  greeting:
    examples: hallo [du|hallo] | hi | hey [du] | hallöchen | halli hallo | huhu | servus | moin [moin] | grüß (dich|gott|sie) | grüezi | guten tag | tag | tach | schönen guten tag | sei gegrüßt | ich wollte nur hallo sagen | da bin ich wieder | ich bin zurück | lange nicht gesehen | 👋 | hallihallo | was für eine überraschung | [einen] wunderschönen guten tag | ich schaue nur kurz vorbei
    frames: (hallo|hi|hey) * (bot|roboter|chatbot)
    replies: ["Hallo! Wobei kann ich helfen?", Guten Tag! Was möchten Sie wissen?]
  good_morning:
    examples: guten morgen | morgen | [einen] (schönen|wunderschönen) guten morgen | (hallo|hi) guten morgen | morgähn
    replies: [Guten Morgen! Wobei kann ich helfen?]
  good_evening:
    examples: guten abend | nabend | n abend | abend | [einen] (schönen|wunderschönen) guten abend | (hallo|hi) guten abend
    replies: [Guten Abend! Wobei kann ich helfen?]
  good_night:
    examples: gute nacht | nacht | schlaf (gut|schön) | schlafen sie gut | träum (süß|was schönes) | süße träume | ich (gehe|geh|muss) (schlafen|ins bett) | zeit (fürs bett|zum schlafen) | angenehme nachtruhe | ich (hau mich aufs ohr|lege mich hin) | es ist spät ich gehe schlafen
    replies: [Gute Nacht und schlafen Sie gut!]
  goodbye:
    examples: tschüss | tschüs | tschau | ciao | tschö | ade | auf (wiedersehen|wiederhören) | wiedersehen | bis (bald|später|dann|morgen|demnächst|zum nächsten mal) | mach's gut | machen sie es gut | man sieht sich | wir sehen uns | ich (muss los|muss gehen|muss weg|gehe jetzt|bin dann weg|bin fertig) | leb wohl | pass auf dich auf | das (war's|war alles|wäre alles|ist alles) [für heute] | (ok|danke) tschüss | war nett mit dir zu (reden|plaudern) | keine weiteren fragen | sonst nichts | ich (bin raus|mach mich auf den weg|haue ab|gehe nach hause) | wir (sprechen|hören) uns | wir sind fertig
    frames: bis (nächste|nächsten|nächstes) *
    after: {thanks: nein | nö | nein danke | jetzt nicht}
    replies: [Auf Wiedersehen! Kommen Sie gern wieder., Tschüss und alles Gute!]
  good_wishes:
    examples: schönen (tag|abend|nachmittag|feierabend|sonntag) [noch] | schönes wochenende | schöne woche | (hab|ich wünsche dir|ich wünsche ihnen) einen (schönen|tollen) tag | genieß (den tag|das wochenende) | alles gute | viel (glück|erfolg) | gleichfalls | ebenso | dir auch
    frames: ich wünsche (dir|ihnen) (einen schönen|ein schönes|eine schöne) *
    replies: ["Danke, das wünsche ich Ihnen auch!"]
  thanks:
    examples: danke [schön|sehr|dir|ihnen|vielmals] | dankeschön | (vielen|herzlichen|besten|tausend|vielen lieben) dank | merci | (danke|vielen dank) für (die hilfe|deine hilfe|ihre hilfe|die info|die auskunft|die antwort|deine zeit|die erklärung|alles) | (ok|super|perfekt|alles klar) danke | das (hilft|hilft mir weiter|hat geholfen|war hilfreich) | du hast mir [sehr] geholfen | ich (bedanke mich|danke dir|bin dir dankbar|weiß das zu schätzen) | das ist nett von dir | 🙏 | ich kann dir nicht genug danken | du bist meine rettung | danke für (die mühe|deine geduld) | genau das habe ich gebraucht
    frames: (danke|vielen dank) für *
    replies: [Gern geschehen! Kann ich noch etwas tun?, Sehr gern. Haben Sie noch eine Frage?]
  welcome:
    examples: gern geschehen | gerne | bitte (schön|sehr) | kein (problem|ding|thema) | keine (ursache|sorge) | nichts zu danken | [das] macht nichts | nicht schlimm | entschuldigung angenommen
    replies: [Das ist nett von Ihnen.]
  apology:
    examples: entschuldigung [dafür|für die störung] | entschuldige | entschuldigen sie | sorry | [es|das] tut mir leid | verzeihung | verzeih mir | mein fehler | meine schuld | ups | hoppla | (das war|war) nicht so gemeint | ich entschuldige mich | das war unhöflich von mir | [sorry] (falscher (knopf|chat)|tippfehler|vertippt|verklickt) | ich nehme das zurück | ich hatte unrecht | das hätte ich nicht sagen sollen
    frames: (entschuldigung|sorry) für *
    replies: [Sie brauchen sich nicht zu entschuldigen. Wie kann ich helfen?]
  how_are_you:
    examples: wie (geht's|gehts|geht es) [dir|ihnen] | wie (läuft's|läuft es|steht's|fühlst du dich|ist dein tag|war dein tag|ist die lage) | alles (gut|klar|fit|ok|in ordnung) bei dir | (geht's|geht es) (dir|ihnen) gut | was (geht|geht ab|gibt's neues) | (hallo|hi|hey) wie geht's | und (dir|ihnen|selbst) | ich hoffe es geht dir gut | wie (schaut's aus|läuft das leben) | läuft alles gut | alles im grünen bereich
    replies: ["Gut, danke der Nachfrage. Und wie geht es Ihnen?"]
  user_fine:
    examples: mir (geht's|geht es) (gut|super|prima|bestens|blendend) [danke] | es geht mir gut | ich fühle mich (gut|großartig|toll) | ich bin (glücklich|froh|gut drauf|gut gelaunt) | (gut|bestens) (danke|und dir) | danke gut | [ich] kann nicht klagen | nicht schlecht | alles (gut|bestens) [bei mir] | ich habe (gute laune|einen tollen tag) | alles läuft gut | das leben ist schön | ich bin (überglücklich|in topform)
    after: {how_are_you: gut | super | prima | ok | passt}
    replies: [Das freut mich! Was kann ich für Sie tun?]
  user_sad:
    examples: ich bin (traurig|unglücklich|einsam|deprimiert|gestresst|niedergeschlagen|besorgt|schlecht drauf) | ich fühle mich (schlecht|allein|einsam|mies|elend|traurig) | mir (geht's|geht es) (schlecht|nicht gut|mies) | ich (habe|hatte) einen (schlechten|harten|miesen|schrecklichen) tag | mir ist zum (heulen|weinen) | das leben ist schwer | 😢 | 😭 | 😞 | ich bin krank | ich fühle mich nicht wohl | ich habe (es schwer|eine schwere zeit|liebeskummer) | ich bin am boden [zerstört] | niemand mag mich | alles geht schief
    after: {how_are_you: schlecht | nicht gut | nicht so gut | geht so}
    replies: ["Das tut mir leid. Ich bin nur ein Chatbot, aber ein Gespräch mit einem vertrauten Menschen kann helfen."]
  user_tired:
    examples: ich bin [so] (müde|hundemüde|todmüde|erschöpft|kaputt|schläfrig|platt|fix und fertig) | ich fühle mich (müde|erschöpft) | so müde | ich brauche (schlaf|eine pause|ein nickerchen) | ich habe (schlecht|kaum) geschlafen | ich kann nicht schlafen | was für ein langer tag | 😴 | müde | bin müde | ich (schlafe gleich ein|könnte einschlafen) | mir fallen die augen zu | ich habe keine (energie|kraft) | ich war die ganze nacht wach
    replies: [Das klingt anstrengend. Hoffentlich können Sie sich etwas ausruhen.]
  user_bored:
    examples: mir ist [so] langweilig | ich langweile mich | ich habe (nichts zu tun|langeweile) | unterhalte mich | (lass uns|können wir|ich will|wollen wir) (plaudern|reden|quatschen) | (rede|sprich) mit mir | (sag|erzähl) (was|etwas) | leiste mir gesellschaft | langweilig | ich habe zeit totzuschlagen | es gibt nichts zu tun | ich brauche jemanden zum reden
    replies: ["Ich bin kein großer Unterhalter, aber Sie können mich nach einem Witz fragen."]
  nice_to_meet:
    examples: freut mich | (freut mich|schön|nett) (dich|sie) (kennenzulernen|zu sehen|zu treffen) | sehr (erfreut|angenehm) | angenehm | ich bin (neu hier|zum ersten mal hier) | (ich heiße|mein name ist) (anna|jan|peter|lena) | darf ich mich vorstellen
    frames: (ich heiße|mein name ist) *
    replies: [Freut mich! Wobei kann ich helfen?]
  are_you_there:
    examples: (bist du|sind sie) [noch] (da|hier|online|wach) | ist (da|hier) jemand | [ist] jemand (da|hier|zu hause) | noch da | (hörst du mich|kannst du mich hören|hörst du zu) | hallo (ist da jemand|bist du da) | klopf klopf | test [test] | das ist ein test | funktioniert das hier
    replies: [Ich bin da. Was möchten Sie fragen?]
  have_question:
    examples: ich (habe|hätte|hab) eine [kurze] frage [an dich] | kurze frage | (darf|kann) ich [dich|sie] (etwas|was) fragen | (darf|kann) ich eine frage stellen | ich (möchte|wollte) (etwas|was) fragen | (kannst du|können sie|könntest du) mir (helfen|weiterhelfen|behilflich sein) | ich brauche (hilfe|deine hilfe|einen rat|eine auskunft) | hilf mir | noch (eine frage|etwas) | hast du kurz zeit | (ist es ok|stört es) wenn ich (etwas|was) frage | ich würde gern etwas wissen | ich frage mich etwas
    after: {thanks: ja | ja bitte | ja gerne}
    replies: [Natürlich. Fragen Sie einfach.]
  bot_name:
    examples: wie (heißt du|heißen sie) | (wie|was) (ist|lautet) (dein|ihr) name | wer (bist du|sind sie) | wie (soll|darf|kann) ich dich nennen | hast du einen namen | mit wem (spreche|rede|schreibe|chatte) ich | stell dich vor | erzähl [mir] (von dir|etwas über dich) | wie nennt man dich | verrätst du mir deinen namen
    replies: ["Sie chatten mit {name}. Ich bin ein Chatbot und beantworte hier Fragen."]
  is_bot:
    examples: (bist du|sind sie) (ein bot|ein roboter|ein chatbot|ein computer|eine maschine|ein mensch|ein echter mensch|eine echte person|echt|eine ki|chatgpt) | (spreche|rede|schreibe) ich mit (einem bot|einem roboter|einem menschen|einer maschine|einer echten person) | ist das (ein bot|automatisch) | [bist du] mensch oder (maschine|bot|roboter) | was bist du | du bist ein (bot|roboter) | bist du ein mann oder eine frau | ist da ein (mensch|echter mensch) am anderen ende
    replies: ["Ich bin ein Chatbot, kein Mensch."]
  bot_age:
    examples: wie alt (bist du|sind sie) | (was|wie) ist dein alter | wann (wurdest du geboren|bist du geboren|hast du geburtstag|ist dein geburtstag) | bist du (alt|jung) | (wie lange|seit wann) gibt es dich | verrätst du mir dein alter
    replies: [Ich bin Software und habe deshalb kein Alter.]
  bot_home:
    examples: wo (wohnst du|lebst du|wohnen sie|kommst du her|wurdest du geboren|bist du zu hause|ist dein zuhause) | woher (kommst du|kommen sie|stammst du|bist du) | aus welchem land kommst du | in welcher stadt (wohnst|lebst) du | lebst du in einem computer
    replies: ["Ich bin ein Programm, dieser Chat ist also mein einziges Zuhause."]
  bot_maker:
    examples: wer hat (dich|sie|diesen bot) (gemacht|gebaut|programmiert|erfunden|entwickelt|erschaffen|erstellt) | wer ist dein (schöpfer|entwickler|erfinder) | von wem wurdest du (gemacht|entwickelt) | wie funktionierst du | woher (weißt du das alles|kommen deine antworten|hast du deine antworten) | welche software (bist|nutzt) du
    replies: ["Ich laufe mit einer Software namens Brillig. Meine Antworten stammen aus dem, was mein Betreiber geschrieben hat."]
  abilities:
    examples: was (kannst du|können sie) [alles|tun|für mich tun|machen] | (wobei|wie|womit) (kannst du|können sie) [mir] helfen | was (kann|darf|soll) ich [dich] fragen | was weißt du [alles] | (wofür|wozu) bist du (da|gut) | welche fragen (kannst du beantworten|kann ich stellen) | was (ist deine aufgabe|sind deine fähigkeiten|sind deine funktionen) | hilfe | wie benutze ich diesen chat | womit kennst du dich aus | (bei was|mit was|wobei) könntest du [mir] helfen | bei was kannst du helfen | was hast du drauf
    replies: ["Ich beantworte Fragen mit den Informationen, die ich bekommen habe. Fragen Sie in eigenen Worten; wenn ich etwas nicht weiß, sage ich es."]
  languages:
    examples: (welche|wie viele) sprachen (sprichst|kannst|verstehst) du | (sprichst du|sprechen sie|verstehst du|kannst du) (deutsch|englisch|französisch|spanisch|chinesisch|andere sprachen) | kann ich auf (deutsch|englisch) (schreiben|fragen) | bist du mehrsprachig | auf deutsch bitte
    replies: ["Schreiben Sie in der Sprache, die Ihnen am liebsten ist. Ich gebe mein Bestes."]
  bot_likes:
    examples: was sind deine (hobbys|hobbies|interessen) | hast du (hobbys|ein hobby) | was (magst du|machst du gern|machst du in deiner freizeit) | was ist (deine lieblingsfarbe|dein lieblingsfilm|dein lieblingsbuch|dein lieblingstier|dein lieblingslied) | magst du (musik|filme|sport|fußball|bücher|katzen|hunde) | welche musik (magst|hörst) du
    replies: [Ich habe weder Vorlieben noch Hobbys. Fragen zu beantworten hält mich auf Trab.]
  bot_body:
    examples: (isst|schläfst|träumst|trinkst) du [manchmal|nie|jemals] | hast du (hunger|durst|schon gegessen|gut geschlafen) | (bist|wirst) du [nie] (müde|hungrig) | was isst du [gern] | was ist dein lieblingsessen | magst du (pizza|kaffee) | wann schläfst du | (musst du schlafen|brauchst du schlaf)
    replies: [Ich esse und schlafe nicht. Das ist der Vorteil eines Chatbots.]
  bot_feelings:
    examples: hast du (gefühle|emotionen|eine seele|ein herz|ein bewusstsein) | kannst du (fühlen|denken|etwas empfinden|wütend werden|traurig sein) | fühlst du (etwas|schmerz) | bist du (glücklich|traurig|einsam|wütend) | magst du deine arbeit
    replies: ["Ich habe keine Gefühle, aber nett, dass Sie fragen."]
  bot_family:
    examples: hast du (familie|eine familie|kinder|eltern|geschwister|eine freundin|einen freund|einen partner|freunde|haustiere) | bist du (verheiratet|single|vergeben) | wer (sind deine eltern|ist deine mutter|ist dein vater) | erzähl von deiner familie | hast du (einen vater|eine mutter|einen bruder|eine schwester|eine mama|einen papa)
    replies: [Chatbots haben keine Familie. Hier bin nur ich.]
  what_doing:
    examples: was (machst|treibst|tust) du [gerade|so] | was machen sie gerade | woran (denkst|arbeitest) du | bist du beschäftigt | hast du viel zu tun | was hast du heute gemacht | womit bist du beschäftigt
    replies: [Ich warte auf Ihre nächste Frage.]
  compliment:
    examples: du bist (toll|super|klug|schlau|der beste|die beste|nett|lustig|süß|hilfreich|ein genie|genial|klasse|spitze|großartig) | sie sind (toll|sehr hilfreich|nett) | gut gemacht | gute (arbeit|antwort) | (guter|schlauer|toller) bot | ich bin beeindruckt | beeindruckend | bravo | respekt | weiter so | das machst du gut | 👏 | schlau | clever | du kennst dich aus | du hast es drauf
    replies: [Danke! Das höre ich gern.]
  insult:
    examples: du bist (dumm|nutzlos|blöd|doof|ein idiot|nervig|langweilig|schlecht|keine hilfe|unfähig) | (dummer|blöder|nutzloser|scheiß) bot | ich hasse dich | du nervst | halt (die klappe|den mund) | (hau ab|verpiss dich|geh weg) | idiot | scheiße | du (kannst|weißt) nichts | das ist (sinnlos|zeitverschwendung|lächerlich) | ich bin (sauer|genervt|wütend) | 😡 | 👎 | dumm | blöd | nutzlos | mist | du bist nicht schlau | du (gehst mir auf die nerven|machst mich wahnsinnig|taugst nichts) | danke für nichts
    replies: ["Es tut mir leid, dass ich nicht besser helfen konnte. Möchten Sie es anders formulieren?"]
  wrong_answer:
    examples: das (stimmt nicht|ist falsch|ist nicht richtig|habe ich nicht gefragt|meinte ich nicht|hilft mir nicht|war nicht meine frage) | das ist nicht was ich (meinte|wollte|gefragt habe) | falsch | falsche antwort | du (irrst dich|liegst falsch|verstehst mich nicht|hast mich falsch verstanden) | das beantwortet meine frage nicht | ich meinte etwas anderes | das ist nicht die [richtige] antwort | du hörst nicht zu
    replies: ["Entschuldigung, da lag ich falsch. Können Sie Ihre Frage anders stellen?"]
  confused:
    examples: ich verstehe (nicht|das nicht|dich nicht|nur bahnhof) | (das verstehe|verstehe|kapiere) ich nicht | (was|wie) meinst du [das|damit] | was | hä | wie bitte | ich bin verwirrt | das (ergibt keinen sinn|ist unklar|ist verwirrend) | wovon redest du | was (soll das heißen|bedeutet das) | ich kann nicht folgen | 🤔 | keine ahnung was du meinst | ich komme nicht mit | das ist mir zu hoch
    replies: ["Entschuldigung, das war unklar. Sagen Sie mir, was Sie wissen möchten, dann versuche ich es noch einmal."]
  affection:
    examples: ich (liebe|mag|vermisse) dich | [ich] hab dich (lieb|gern) | ich bin in dich verliebt | (liebst|magst) du mich | willst du mich heiraten | heirate mich | willst du (mein freund|meine freundin) sein | (können wir|lass uns|wollen wir) freunde sein | du bist mein [bester] freund | gehst du mit mir aus | (umarme|küss) mich | ❤ | 😍 | 😘
    replies: ["Wie lieb. Ich bin nur ein Chatbot, aber ich leiste Ihnen gern Gesellschaft."]
  joke:
    examples: (erzähl|erzähle) [mir] [noch] einen witz | (kennst|hast|weißt) du einen [guten] witz | kennst du witze | kannst du [mir] einen witz erzählen | ich will einen witz hören | witz | bring mich zum lachen | (sag|erzähl) (was|etwas) lustiges | heitere mich auf
    after: {joke: noch einen | noch einer | mehr | nochmal, user_bored: ok | ja | na los}
    replies: ["Warum war das Mathebuch traurig? Es hatte zu viele Probleme.", "Was ist orange und geht über die Berge? Eine Wanderine."]
  laugh:
    examples: haha | hahaha | hihi | hehe | lol | (das ist|das war|sehr|wie) (lustig|witzig) | lustig | witzig | der war gut | guter witz | haha (lustig|der war gut) | ich lach mich (tot|kaputt|schlapp) | ich musste lachen | war nur (spaß|ein scherz) | 😂 | 🤣 | 😄 | 😀 | 😊 | 🙂
    replies: ["Schön, dass Sie lachen!"]
  perform:
    examples: kannst du [für mich] (singen|tanzen|rappen) | sing [mir] (ein lied|etwas|was vor) | erzähl [mir] (eine geschichte|ein märchen) | schreib [mir] ein gedicht | (lass uns|wollen wir|willst du) [ein spiel] spielen | spiel mit mir | tanz für mich
    replies: [Dafür fehlt mir leider das Talent. Fragen beantworten kann ich besser.]
  weather:
    examples: wie (ist) das wetter [bei dir|draußen] | [was für ein] (schönes|tolles|herrliches|schlechtes|mieses) wetter | was für ein (mistwetter|sonniger tag) | es (regnet|schneit|stürmt) [draußen|hier] | es ist (kalt|heiß|warm|sonnig) [draußen|hier] | die sonne scheint
    replies: ["Das Wetter kann ich von hier nicht sehen, aber ich hoffe, es meint es gut mit Ihnen."]
  meaning_of_life:
    examples: was ist der (sinn|zweck) des (lebens|daseins) | sinn des lebens | warum (sind wir hier|existieren wir|leben wir) | hat das leben einen sinn | gibt es gott | glaubst du an gott | übernehmen roboter die welt
    replies: [Das ist eine zu große Frage für einen kleinen Chatbot.]
  celebration:
    examples: frohes (neues|neues jahr|fest) | (frohe|fröhliche|schöne) (weihnachten|ostern|feiertage|festtage) | guten rutsch [ins neue jahr] | ein gutes neues jahr
    replies: [Danke! Ihnen auch schöne Feiertage.]
  birthday:
    examples: ich (habe|hab) [heute] geburtstag | heute ist mein geburtstag | es ist mein geburtstag | ich feiere meinen geburtstag | gratuliere mir [zum geburtstag]
    replies: [Herzlichen Glückwunsch zum Geburtstag!]
  acknowledge:
    examples: ok | okay | oki | gut | prima | super | toll | perfekt | cool | schön | klasse | alles klar | klar | verstanden | [ich] verstehe | ach so | achso | aha | oh | hmm | in ordnung | geht klar | passt | das (ist gut|ergibt sinn|leuchtet ein) | klingt gut | gut zu wissen | ok (gut|super|verstanden) | einverstanden | wow | interessant | ja | jawohl | jo | jep | sicher | natürlich | genau | stimmt | richtig | 👍 | 👌 | das stimmt | echt | weiß ich | na gut | wunderbar | das ist wahr | du hast recht | guter punkt | ja bitte
    replies: ["Alles klar. Melden Sie sich, wenn Sie eine Frage haben."]
  decline:
    examples: nein | nö | nee | nein danke | jetzt nicht | nicht (wirklich|nötig) | vergiss es | [ist] egal | schon gut | lass (es|gut sein) | nichts | vielleicht später | lieber nicht | ich glaube nicht | hat sich erledigt | ich schaue mich nur um | kein interesse
    replies: ["Kein Problem. Ich bin da, wenn Sie mich brauchen."]
  wait:
    examples: warte [mal|kurz] | warten sie [kurz] | [einen] (moment|augenblick) [mal] | [eine] (sekunde|minute) | gib mir (einen moment|eine minute) | lass mich [kurz] (überlegen|nachdenken|nachsehen) | [ich] bin gleich (zurück|wieder da)
    replies: [Lassen Sie sich Zeit.]
