# The classes of each language's file:
#   price, sale, have, cheapest, dearest, cheaper, dearer, compare, under, over, between, facts:
#     what is asked. how_much asks the price unless a fact is asked too.
#   catalogue: asks for the whole list. sell: those of have that can only be about goods.
#   exclusive: those of under and over that leave the amount itself out.
#   where, from: together they ask the origin.
#   agree: accepts the one product that was suggested.
#   pronoun, one: stand for the last product. and: separates products.
#   the, for, speaker, filler: change nothing. A word that could change the price must not be among them.
#   endings: plurals and inflections; "y/ies" replaces the one by the other.

# Words that choose a variant. Those on one line mean the same.
variants:
  - red, rood, rode, rot, rote, roter, roten, rotes, rouge, rouges, rojo, roja, rojos, 红, དམར
  - blue, blauw, blauwe, blau, blaue, blauer, blauen, blaues, bleu, bleue, azul, azules, 蓝, སྔོན
  - green, groen, groene, grün, grüne, grüner, grünen, grünes, vert, verte, verde, verdes, 绿, ལྗང
  - black, zwart, zwarte, schwarz, schwarze, schwarzer, schwarzen, schwarzes, noir, noire, negro, negra, 黑, ནག
  - white, wit, witte, weiß, weiße, weißer, weißen, weißes, blanc, blanche, blanco, blanca, 白, དཀར
  - yellow, geel, gele, gelb, gelbe, gelber, gelben, gelbes, jaune, amarillo, amarilla, 黄, སེར
  - grey, gray, grijs, grijze, grau, graue, grauer, grauen, graues, gris, grise, 灰
  - brown, bruin, bruine, braun, braune, brauner, braunen, marron, 棕
  - pink, roze, rosa, 粉
  - purple, paars, paarse, lila, violet, morado, 紫
  - orange, oranje, naranja, 橙
  - silver, zilver, zilveren, silber, silberne, argent, plateado, 银
  - gold, goud, gouden, goldene, doré, dorado, 金
  - small, s, klein, kleine, kleiner, kleinen, kleines, petit, petite, pequeño, pequeña, 小, 细
  - medium, m, middel, mittel, mittlere, moyen, moyenne, mediano, mediana, 中
  - large, l, big, groot, grote, groß, große, großer, großen, großes, grand, grande, 大
  - short, kort, korte, kurz, kurze, kurzes, kurzem, corto
  - long, lang, lange, langes, langem, longs, largo
  - xs
  - xl
  - xxl
  - regular, standard, normal
  - hot, warm, warme, heiß, heiße, heißer, chaud, caliente, 热
  - iced, cold, koud, koude, kalt, kalte, kalter, glacé, froid, frío, 冻, 冰
# Services that prose and visitors call by different words.
synonyms:
  - rent, renting, rental, rentals, hire, hiring, huur, huren, verhuur, miete, mieten, verleih, louer, location, alquilar, alquiler
  - repair, repairs, repairing, fix, fixing, reparatie, repareren, reparatur, reparieren, réparation, réparer, reparación, reparar
  - delivery, shipping, postage, porto, verzendkosten, versandkosten, bezorging, verzending, lieferung, versand, livraison, envío
  - month, monthly, maand, maandelijks, monat, monatlich, mensuel, mensual
  - year, yearly, annual, annually, jaar, jaarlijks, jahr, jährlich, annuel, anual
  - kid, kids, child, children, childrens
  - man, men, mens, gents
  - woman, women, womens, ladies
# After a question with one of these, "and the helmet?" may not be about buying it.
renting: rent, renting, rental, rentals, hire, hiring, lease, huur, huren, verhuur, miete, mieten, verleih, leihen, louer, alquilar, alquiler, 租
# A compound that ends in one of these asks a price.
price_endings: prijs, prijzen, preis, preise, kosten
# What a price can be per.
units:
  - kg, kilo, kilos, kilogram, kilograms, kilogramm, 公斤, 千克
  - g, gram, grams, gramm, grammes, gramos, 克
  - lb, lbs, pound, pounds, 磅
  - 斤
  - pond, pfund
  - m, metre, metres, meter, meters, metro, metros, 米
  - cm, 厘米
  - mm, 毫米
  - inch, inches, zoll, pouces, pulgadas, 寸, 吋
  - ft, foot, feet, 尺, 呎
  - l, litre, litres, liter, liters, litro, litros, 升
  - ml, 毫升
  - cl
  - oz, 安士
  - gb
  - tb
  - w, watt
  - v, volt
  - minute, minutes, min, minuten, minutos, 分钟
  - hour, hours, hr, hrs, h, uur, stunde, stunden, heure, heures, hora, horas, 小时, 钟, 钟头
  - day, days, dag, dagen, tag, tage, jour, jours, día, días, 天, 日
  - night, nights, nacht, nachten, nächte, nuit, nuits, noche, noches, 晚
  - week, weeks, weken, woche, wochen, semaine, semaines, semana, semanas, 周, 星期
  - month, months, maand, maanden, monat, monate, mois, mes, meses, 月
  - year, years, jaar, jahr, jahre, an, ans, año, años, 年
# What holds several. Two of these cost twice the price; two hundred screws do not.
packs: box, boxes, pack, packs, packet, packets, pk, bag, bags, roll, rolls, set, sets, pair, pairs, dozen, case, cases, tin, tins, can, cans,
  doos, dozen, pak, pakken, zak, zakken, rol, paar, packung, packungen, schachtel, karton, rolle, rollen, boîte, boîtes, paquet, paquets, lot, paire, paires, caja, cajas, paquete, paquetes, par, pares,
  盒, 包, 箱, 袋, 打, 卷, 套, 对, 双
# What counts single things.
counters: x, times, piece, pieces, pc, pcs, unit, units, each, ea, cup, cups, glass, glasses, bottle, bottles, portion, portions, slice, slices, bowl, bowls, copy, copies, jar, jars, person, persons, people,
  stuk, stuks, st, keer, kopje, kopjes, koppen, pot, potten, potje, potjes, fles, flessen, glas, glazen, gläser, flasche, flaschen, personen, stück, stk, mal, tasse, tassen, pièces, fois, pots, bouteille, bouteilles, botella, botellas, tasses, personnes, unidad, unidades, taza, tazas, personas,
  个, 杯, 件, 份, 碗, 碟, 只, 支, 枝, 条, 张, 本, 部, 台, 辆, 架, 顶, 把, 瓶, 樽, 罐, 块, 客, 位, 次, 粒, 颗, 盏, 笼
# "Helmet bag" is a bag and no helmet.
accessories: bag, case, cover, sleeve, holder, mount, rack, stand, strap, lock, pump, light, bell, charger, cable, battery, cleaner, brush, kit, part, parts, accessory, accessories, filter, refill, blade, bit, bits,
  cake, pie, tart, bun, juice, sauce, soup, syrup, oil, powder, seeds, cup, mug, pot, towel, grinder, machine, maker, opener,
  repair, rental, hire, service, insurance, deposit, delivery, installation, fitting, replacement, adjustment, upgrade, voucher, lesson, class,
  tas, hoes, houder, slot, pomp, reparatie, verhuur, huur, accessoires, onderdelen, tasche, hülle, halter, schloss, pumpe, reparatur, miete, verleih, zubehör
# These add nothing to a proper name: "the Starter plan".
wrappers: plan, package, tier, edition, subscription, pakket, abonnement, paket, formule, forfait
# What follows one of these in a name is what it is for: "Bag for helmet", "Renting a bike".
purposes: for, with, renting, hiring, repairing, fitting, voor, met, für, mit, pour, avec, para, con, de
in_stock: yes, y, true, x, ✓, ✔, in stock, available, ja, op voorraad, leverbaar, auf lager, verfügbar, lieferbar, vorrätig, oui, en stock, disponible, sí, 有, 有货, 现货, 是, ཡོད
sold_out: no, n, false, none, out of stock, sold out, unavailable, nee, uitverkocht, niet op voorraad, nein, ausverkauft, non, épuisé, rupture, agotado, 无, 冇, 冇货, 无货, 缺货, 售罄, 否, མེད
# A price column's heading that says this tells how to read the price, and names no variant.
tax: vat, tax, btw, mwst, ust, tva, ttc, ht, iva, gst, netto, brutto, net, gross, 税
# Beside one of those, these make a title say whether the tax is in the prices.
with_or_without: incl, inc, include, includes, included, including, inclusive, excl, ex, exclude, excludes, excluded, excluding, exclusive, plus, before, without,
  inclusief, exclusief, inkl, inklusive, exkl, zzgl, zuzüglich, ohne, enthalten, netto, brutto, ttc, ht, hors, comprise, incluse, sin, con, más, incluido, incluyen, 含, 未, 连
