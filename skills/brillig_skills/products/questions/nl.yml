endings: [s, en, n, e, je, jes, tje, tjes, s/zen, f/ven]
price: verkoopprijs, winkelprijs, stukprijs, totaalprijs, kiloprijs, prijs, prijzen, kost, kosten, kostte, hoe duur, duur, tarief, tarieven, wat betaal, hoeveel betaal, rekenen jullie, reken je, rekent u, vragen jullie voor, vraag je voor, vraagt u voor
how_much: hoeveel, hoe veel
sale: in de aanbieding, aanbieding, aanbiedingen, afgeprijsd, actieprijs, oude prijs, normale prijs
catalogue: prijslijst, jullie prijzen, assortiment, menukaart, menu, wat verkopen jullie, wat verkoop je, wat verkoopt u, wat hebben jullie, welke producten
sell: verkopen jullie, verkoop je, verkoopt u
have: hebben jullie, heb je, heeft u, hebt u, verkopen jullie, verkoop je, verkoopt u, ik zoek, zijn er, is er, laat zien
cheapest: goedkoopste, goedkoopst, voordeligste, laagste prijs, minst dure
dearest: duurste, duurst, hoogste prijs
cheaper: goedkoper, goedkopere, goedkopers, voordeliger
dearer: duurder, duurdere, duurders
compare: vergelijk, vergelijken, vergeleken, prijsverschil, verschil
under: onder, minder dan, goedkoper dan, tot, maximaal, hoogstens, hooguit, of minder
over: boven, meer dan, duurder dan, minstens, minimaal, vanaf
exclusive: onder, minder dan, goedkoper dan, boven, meer dan, duurder dan
between: tussen
facts:
  weight: gewicht, weegt, wegen, hoe zwaar, zwaar, zwaarder, lichter
  size: maat, maten, hoe groot, afmetingen, formaat, lengte
  colour: kleur, kleuren
  stock: op voorraad, voorraad, voorradig, leverbaar, beschikbaar, uitverkocht
  warranty: garantie, hoe lang is de garantie, hoe lang garantie
  origin: herkomst, waar vandaan
  material: materiaal, waarvan, van gemaakt
  brand: merk
  description: beschrijving, omschrijving, vertel over, vertel meer, informatie
  duration: hoe lang, hoelang, hoe lang duurt, speelduur
  delivery: levertijd, verzendkosten, bezorging, verzending
  ingredients: ingrediënten
  allergens: allergenen
  genre: genre
  author: auteur, schrijver
where: waar
from: vandaan, gemaakt
agree: ja, klopt, precies
speaker: ik, wij, mijn
pronoun: hij, ie, hem, ze, die, dat, deze, dit, het, ervan, daarvan, beide, allebei
and: en, of, plus, dan, hoe zit het met, ook
the: de, het, die, deze, jullie, uw
for: voor, van, met, in, als, zonder, op, om, aan
filler: een, is, zijn, was, wat, welke, welk, ik, mij, me, we, wij, je, jij, u, kan, kun, kunt, kunnen, zou, wil, willen, graag, weten, zien, vertellen, zeggen,
  alsjeblieft, alstublieft, aub, svp, hoi, hallo, dag, bedankt, nu, nog, momenteel, tegenwoordig, eigenlijk, ongeveer, precies, even, er, hier, bij, samen, totaal, per, stuk,
  kopen, koop, nieuwe, nieuw, iets, alles, product, producten, artikel, artikelen, winkel, heeft, hebben, heb, zit, komt, komen, moet, mag, te, ja, nee, bedoel, vandaag, zo, maar, vraag, over, krijgen, ben
