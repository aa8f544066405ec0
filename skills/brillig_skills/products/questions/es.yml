endings: [s, es, z/ces]
price: precio, precios, cuesta, cuestan, costaría, costarían, costo, coste, vale, valen, sale, salen, tarifa, caro, cara, cobran, cobráis, cobra, cobras
how_much: cuánto, cuánta, a cómo
sale: en oferta, de oferta, rebajado, rebajada, precio anterior, precio normal
catalogue: lista de precios, sus precios, vuestros precios, catálogo, qué venden, qué vendéis, qué vendes, qué productos
sell: venden, vendéis, vendes
have: tienen, tenéis, tienes, venden, vendéis, vendes, busco, hay, muéstrame
cheapest: más barato, más barata, más baratos, más baratas, más económico, más económica, precio más bajo
dearest: más caro, más cara, más caros, más caras, precio más alto
cheaper: cuesta menos, algo más barato, más barato que, más barata que
dearer: cuesta más, más caro que, más cara que
compare: comparar, compara, comparación, diferencia de precio, diferencia
under: menos de, por debajo de, hasta, como máximo, máximo
over: más de, por encima de, al menos
exclusive: menos de, por debajo de, más de, por encima de
between: entre
facts:
  weight: peso, pesa, pesan, pesado, pesada, pesa más
  size: talla, tallas, tamaño, tamaños, medidas, mide, dimensiones
  colour: color, colores
  stock: en stock, disponible, disponibles, disponibilidad, existencias, agotado, agotada, queda, quedan, cuántos, cuántas
  warranty: garantía, cuánto dura la garantía
  origin: origen, procedencia, de dónde
  material: material, hecho de
  brand: marca
  description: descripción, describe, háblame, detalles, información
  duration: duración, dura, cuánto tiempo
  delivery: envío, gastos de envío, entrega
  ingredients: ingredientes
  allergens: alérgenos
  genre: género
  author: autor
where: dónde
from: viene, vienen, fabricado, fabrica
agree: sí, exacto
speaker: yo, mi, tengo
pronoun: eso, esto, ese, esa, este, esta, lo, su, sus, ambos, ambas, los dos
and: y, e, o, más, qué tal, también, entonces
the: el, la, los, las, del, vuestro, vuestra
for: para, de, con, en, a, al, si, sin, por
filler: un, una, unos, unas, es, son, era, están, cuál, cuáles, qué, yo, me, nos, usted, ustedes, se, puede, puedes, pueden, podría, podrías, quiero, quisiera, gustaría, saber, decir, decirme, dime, dígame,
  por favor, porfa, hola, buenas, buenos días, gracias, ahora, todavía, aún, actualmente, aproximadamente, exactamente, aquí, juntos, total, todo, cada, comprar, nuevo, nueva,
  algo, producto, productos, artículo, artículos, tienda, tiene, no, hoy, pero, serían, sería
