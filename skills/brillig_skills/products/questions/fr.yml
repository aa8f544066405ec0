endings: [s, x, e, es, al/aux]
price: prix, coûte, coûtent, coût, coûterait, coûteraient, tarif, tarifs, vaut, valent, cher, chère, facturez
how_much: combien
sale: en promotion, en promo, en solde, soldé, ancien prix, prix normal
catalogue: liste des prix, liste de prix, vos prix, vos tarifs, vos produits, catalogue, que vendez vous, que proposez vous
sell: vendez vous, vous vendez
have: avez vous, vous avez, vendez vous, vous vendez, proposez vous, as tu, je cherche, y a t il, montrez moi
cheapest: le moins cher, la moins chère, les moins chers, les moins chères, meilleur marché, prix le plus bas
dearest: le plus cher, la plus chère, les plus chers, les plus chères
cheaper: moins cher, moins chère, moins chers
dearer: plus cher, plus chère, plus chers
compare: comparer, comparez, comparaison, différence de prix, différence
under: moins de, en dessous de, sous, jusqu'à, au maximum, maximum
over: plus de, au dessus de, au moins
exclusive: moins de, en dessous de, sous, plus de, au dessus de
between: entre
facts:
  weight: poids, pèse, pèsent, lourd, lourde, plus lourd, plus léger
  size: taille, tailles, dimensions, longueur
  colour: couleur, couleurs, coloris
  stock: en stock, stock, disponible, disponibles, dispo, disponibilité, épuisé, en rupture, reste
  warranty: garantie, garanti, durée de la garantie, durée de garantie
  origin: origine, provenance
  material: matière, matériau
  brand: marque
  description: description, décrivez, parlez moi, détails, informations
  duration: durée, combien de temps, combien de temps dure
  delivery: livraison, frais de port, délai de livraison
  ingredients: ingrédients
  allergens: allergènes
  genre: genre
  author: auteur
where: où
from: vient, viennent, fabriqué, fabriquée
agree: oui, exactement
speaker: je, mon, ma
pronoun: il, elle, ils, elles, ça, cela, ceci, son, sa, ses, les deux, celui ci, celle ci, celui là
one: celui, celle, ceux, celles
and: et, ou, plus, que, aussi, alors
the: le, la, les, du, votre, vos, ce, cet, cette, ces
for: pour, de, des, avec, en, à, si, sans, sur, au, aux
filler: un, une, est, sont, était, quel, quelle, quels, quelles, quoi, lequel, laquelle, est ce que, qui, je, moi, me, nous, vous, tu, peux, pouvez, pourriez, voudrais, veux, aimerais, savoir, connaître, dire,
  s'il vous plaît, s'il te plaît, svp, stp, bonjour, salut, bonsoir, merci, maintenant, encore, toujours, actuellement, environ, exactement, ici, chez, ensemble, total, tout, par, acheter, nouveau, neuf,
  quelque chose, produit, produits, article, articles, magasin, a, t, ont, fait, font, oui, non, hui, mais
