endings: [s, e, en, n, er, es, em]
price: verkaufspreis, ladenpreis, stückpreis, einzelpreis, gesamtpreis, endpreis, kaufpreis, preis, preise, kostet, kosten, kostete, wie teuer, teuer, gebühr, was zahle, was bezahle, viel zahle, viel bezahle, wie viel zahle, berechnen sie, berechnet ihr, verlangen sie, verlangt ihr
how_much: wie viel, wieviel
sale: im angebot, angebote, sonderangebote, reduziert, angebotspreis, sonderpreis, alter preis, alte preis, normalpreis
catalogue: preisliste, ihre preise, eure preise, sortiment, speisekarte, was verkaufen sie, was verkauft ihr, was bieten sie an, was bietet ihr an, welche produkte
sell: verkaufen sie, verkauft ihr, führen sie, führt ihr
have: haben sie, habt ihr, hast du, verkaufen sie, verkauft ihr, führen sie, führt ihr, gibt es, ich suche, zeig, zeigen sie
cheapest: billigste, billigsten, billigster, billigstes, günstigste, günstigsten, günstigster, günstigstes, preiswerteste, niedrigste preis
dearest: teuerste, teuersten, teuerster, teuerstes, höchste preis
cheaper: billiger, günstiger, billigeres, günstigeres, preiswerter, kostet weniger
dearer: teurer, teureres, kostet mehr
compare: vergleich, vergleiche, vergleichen, preisunterschied, unterschied
under: unter, weniger als, billiger als, günstiger als, bis, bis zu, höchstens, maximal
over: über, mehr als, teurer als, mindestens, ab
exclusive: unter, weniger als, billiger als, günstiger als, über, mehr als, teurer als
between: zwischen
facts:
  weight: gewicht, wiegt, wiegen, wie schwer, schwer, schwerer, leichter
  size: größe, größen, wie groß, abmessungen, maße, welche länge, länge des, länge der, länge vom
  colour: farbe, farben
  stock: auf lager, vorrätig, lieferbar, verfügbar, ausverkauft, bestand, lagernd, wie viele
  warranty: garantie, gewährleistung, wie lange ist die garantie, wie lange garantie
  origin: herkunft, woher
  material: material, woraus
  brand: marke, hersteller
  description: beschreibung, beschreibe, informationen, infos
  duration: dauer, wie lange, wie lang, wie lange dauert, laufzeit
  delivery: lieferzeit, versand, versandkosten, lieferung
  ingredients: zutaten
  allergens: allergene
  genre: genre
  author: autor
where: wo
from: hergestellt
agree: ja, genau, richtig
speaker: ich, wir, mein, meine
pronoun: er, es, ihn, das, der, die, dieser, diese, dieses, davon, beide, sie
and: und, oder, plus, als, sowie, was ist mit, wie ist es mit, auch, dann
the: der, die, das, den, dem, des, ihr, ihre, euer, eure, dieser, diese, dieses
for: für, von, vom, mit, in, im, wenn, ohne, auf, zu, zum, zur, aus
filler: ein, eine, einen, einer, einem, eines, ist, sind, war, was, welche, welcher, welches, welchen, ich, mir, mich, wir, du, euch, ihnen, kann, kannst, können, könnten, könnt, würde, würden, möchte, will,
  gern, gerne, wissen, sehen, wüsste, sagen, bitte, hallo, guten tag, danke, jetzt, noch, derzeit, aktuell, momentan, eigentlich, denn, ungefähr, etwa, genau, mal, hier, bei, am, zusammen, insgesamt, pro, je,
  kaufen, neue, neuer, neues, neuen, etwas, alles, produkt, produkte, artikel, laden, hat, haben, habe, hätte, kommt, muss, ja, nein, meine, heute, so, aber, frage, bekomme, macht, man, viel
