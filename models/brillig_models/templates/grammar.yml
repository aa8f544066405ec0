# Just enough grammar to tell what a sentence is about, in en, nl, de, fr, es, zh, yue and bo.
# Case, accents and Chinese script do not matter. All model-written.
determiners: [the, a, an, our, each, every, one, all,
  de, het, een, onze, ons, elke,
  der, die, das, den, dem, des, ein, eine, einen, einer, eines, unser, unsere, unseren, unserer, unseres, jeder, jede, jedes,
  le, la, les, "l'", un, une, du, "d'", notre, nos, chaque,
  el, los, las, del, una, nuestro, nuestra, nuestros, nuestras, cada,
  我们的, 我哋嘅, 本店的, 本店嘅, 本店, 一杯, 一个, 一份, 一件, 一碗, 一部, 一架, 一顶, 每杯, 每个, 每份]
definite: [the, de, het, der, die, das, le, la, "l'", el]
pronouns: [it, they, this, these, that, which, both, one, this one,
  hij, ze, zij, het, deze, dit, die, dat,
  er, sie, es, dieser, diese, dieses, der, das,
  il, elle, ils, elles, celui-ci, celle-ci, qui, ce, "c'", este, esta, estos, estas, que,
  它, 它们, 佢, 佢哋, 这, 这个, 这款, 呢个, 呢款, 其, དེ, འདི]
possessives: [its, their, zijn, haar, hun, sein, seine, ihr, ihre, son, sa, ses, leur, leurs, su, sus,
  它的, 它们的, 佢嘅, 佢哋嘅, 佢个, དེའི, འདིའི]
demonstratives: [this, these, that, deze, dit, dieser, diese, dieses, ce, cet, cette, ces, este, esta, estos, estas,
  这款, 这个, 这顶, 这辆, 这部, 这台, 这种, 该, 呢款, 呢个, 呢顶, 呢架, 呢部, 呢只, 呢杯]
# Nouns that stand for whatever is being described: "this model".
stand_ins: [model, product, item, version, one, service, artikel, modell, produkt, modele, produit, article, modelo, producto, articulo, 产品, 商品, 型号, 款式]
speakers: [i, we, you, there, customers, people, everyone, nobody, ik, wij, je, jij, u, ich, wir, du, man, nous, vous, "on", nosotros, usted, hay,
  我, 你, 您, 顾客, 客人, ང]
connectors: [and, but, while, whereas, or, so, en, maar, terwijl, und, aber, wahrend, et, mais, tandis que, y, pero, mientras que, 而, 但, 但是, 但系, 不过, 而且, 另外]
alternatives: [or, of, oder, ou, o, 或, 或者]
relatives: [that, which, die, dat, der, das, qui, que]
adverbs: [now, also, only, just, still, currently, usually, normally, then, today, too, typically, always,
  nu, ook, slechts, nog, momenteel, jetzt, auch, nur, noch, derzeit, aktuell, maintenant, aussi, seulement, actuellement, ahora, tambien, solo, actualmente,
  现在, 目前, 而家, 依家, 也, 都, 只, 就, 则, 仅, 的, 嘅, 每杯, 每个, 每份, 每件, 一杯, 一个, 一份, 一件, གི, ཀྱི, གྱི, ཡི, ནི, ཡིན, རེད]
prepositions: [for, in, at, with, from, over, above, under, below, to, of, by, about, around, than, after, before, if, when, since, until, between, worth, save, plus, as, per,
  voor, met, vanaf, boven, onder, tot, van, bij, als, fur, mit, ab, uber, unter, bis, von, bei, im, wenn,
  pour, avec, dans, chez, si, sur, para, con, desde, por, hasta,
  满, 超过, 约, 达, 至, 到, 如果, 若, 在, 喺, 减, 加, 省]
negations: [not, "n't", never, no longer, without, niet, geen, nooit, zonder, nicht, kein, keine, nie, ohne, pas, jamais, sans, nunca, sin, ya no, 不是, 不再, 没有, 唔系, 唔再, 冇, 并非]
# In a heading, these limit the prices under it.
audiences: [member, members, student, students, senior, seniors, child, children, kids, concessions, weekday, weekdays, weekend, weekends, peak, season,
  leden, studenten, kinderen, laagseizoen, hoogseizoen, mitglieder, studierende, senioren, kinder, nebensaison, hauptsaison,
  membres, etudiants, enfants, saison, socios, estudiantes, ninos, temporada, 会员, 学生, 长者, 小童, 儿童, 平日, 假日, 淡季, 旺季]
beside_audiences: [price, prices, rate, rates, fees, only, non, "off", low, high, prijzen, tarieven, niet, preise, nur, prix, tarif, tarifs, basse, haute,
  precios, alta, baja, 非, 价, 价格, 价钱, 收费, 优惠]
# In a title, or in the sentence after a price, these limit it.
only: [only, alleen, uitsluitend, nur, uniquement, seulement, solo, solamente, 只限, 仅限, 只适用, 只供]
conditions: [for the first, thereafter, applies, minimum, except, not included, not include, excludes, excluding, surcharge, plus vat,
  geldt, behalve, exclusief, toeslag, minimaal, gilt, ausser, zzgl, zuzuglich, aufpreis, nicht enthalten, mindestens,
  sauf, non compris, supplement, excepto, no incluye, 除外, 不包括, 不含, 唔包, 另加, 另收, 最少]
# These open a sentence about a whole list, and those make its prices no more than a guide.
all_prices: [all prices, prices are, prices include, prices exclude, prices do not, prices start, prices depend, prices vary, prices may vary,
  alle prijzen, prijzen zijn, alle preise, preise sind, preise verstehen, tous les prix, nos prix, todos los precios, los precios, 所有价, 以上价]
varying: [starting, depend, depends, vary, guide, estimates, approximate, surcharge, service charge, vanaf, vanafprijzen, afhankelijk, richtprijzen, toeristenbelasting,
  ab-preise, je nach, richtpreise, a partir, selon, indicatifs, desde, segun, orientativos, 参考, 另加, 另收, 加一]
# With one of these, the figure alone would promise too much.
hedges: [about, around, extra, start, starts, ongeveer, etwa, environ, 约, 由]
copulas: [is, are, was, were, zijn, ist, sind, war, est, sont, es, son, 是, 系, ནི]
verbs: [has, have, had, comes, come, costs, cost, weighs, weigh, sells, includes, takes, measures, can, will, does, do, used to,
  heeft, hebben, komt, kost, kosten, kostte, weegt, wegen, wordt, duurt,
  hat, haben, kommt, kostet, kostete, wiegt, wiegen, wird, dauert,
  ont, coute, coutent, coutait, pese, pesent, dure,
  tiene, tienen, viene, cuesta, cuestan, costaba, pesa, pesan, dura, esta,
  售价, 原价, 现价, 特价, 价格, 价钱, 重量, 采用, 配有, 配备, 具有, 拥有, 适合, 非常]
# Also common inside names, so they end a subject only where nothing else does.
weak_verbs: [starts, opens, ends, offers, features, fits, keeps, makes, gives, looks, uses, protects, holds, folds, runs, lasts, works, suits, combines, provides, stars, tells, follows, arrives, carries, serves, contains,
  biedt, past, houdt, maakt, beschermt, bietet, passt, halt, macht, schutzt, verfugt, offre, protege, dispose, possede, convient, ofrece, incluye, lleva,
  很, 好, 有, 重, 卖, 可以, 用, 最, 十分, 提供]
# What follows one of these is the new subject: "We also sell the Aero."
introducers: [we sell, we also sell, we offer, we also offer, we stock, we also stock, we have, we also have, we recommend, meet, try, introducing, new in,
  our special is, our speciality is, our specialty is, our bestseller is, our best seller is, our signature dish is,
  onze specialiteit is, onze bestseller is, unsere spezialitat ist, unser bestseller ist, notre specialite est, nuestra especialidad es,
  我们的招牌是, 本店的招牌是, 本店招牌是, 我哋嘅招牌系, 我哋招牌系,
  we verkopen, wij verkopen, we hebben, wij hebben, maak kennis met, probeer, wir verkaufen, wir bieten, wir fuhren, wir haben, wir empfehlen,
  nous vendons, nous proposons, decouvrez, vendemos, ofrecemos, tenemos, descubre,
  我们有, 我们推出, 我们提供, 本店推出, 我哋有, 我哋推出, 我哋新出咗, 推荐, 推介]
# Labels under which a row or a line names its thing.
name_labels: [name, product, item, title, model, service, film, dish, naam, artikel, titel, produkt, bezeichnung, nom, produit, titre, article, nombre, producto, titulo, articulo,
  名称, 产品, 商品, 品名, 项目, 货品, 片名, མིང]
# Amounts under these names are not the price of a thing.
sums: [total, subtotal, budget, revenue, profit, income, turnover, gdp, salary, box office, balance, debt, value, limit, minimum, maximum, discount, saving, refund, prize,
  totaal, omzet, korting, summe, gesamt, umsatz, rabatt, remise, descuento, 总计, 合计, 总额, 预算, 收入, 票房, 折扣]
# To be skimmed for a price, a sentence needs a currency sign, a price's label, or one of these.
money_words: [eur, euro, euros, dollar, dollars, dolares, usd, gbp, pound, pounds, pence, cents, franc, francs, franken, chf, hkd, cad, aud, nzd, sgd, rmb, cny, jpy, inr, yuan, yen,
  rs, rupees, peso, pesos, kr, kronor, kroner, sek, nok, dkk, zl, pln, czk, baht, rand, dirham, aed, price, prijs, preis, prix, precio, costs, kost, kostet, coute, cuesta]
money_signs: [",-", 元, 蚊, 块, 円, 币, སྒོར]
