# How visitors ask about products. Phrases are separated by commas; case, accents, apostrophes and
# the Chinese script do not matter. shared.yml explains the classes. All model-written.
endings: [s, es, y/ies, f/ves, fe/ves]
price: price, prices, priced, pricing, cost, costs, costing, fee, fees, rate, rates, charge for, charging for,
  what do you charge, much do you charge, much would you charge, the charge, how expensive, expensive, pricey, cheap,
  go for, goes for, going for, sell for, sells for, selling for, set me back, what do i pay, what would i pay, much do i pay, much would i pay, much will i pay, quote, damage for, come to, comes to, hm
how_much: how much, howmuch
sale: on sale, anything on sale, what is on sale, special offers, specials, deals, on offer, sale price, special price, discounted, reduced, old price, original price, regular price, normal price
catalogue: price list, pricelist, list of prices, your prices, all prices, catalogue, catalog, menu, what do you sell, what do u sell, what do you have,
  what do you offer, what products, which products, your products, your range, what can i buy
sell: do you sell, do you stock, do you carry, you sell, u sell
have: do you have, do you sell, do you stock, do you carry, do you offer, have you got, you have, you sell, u have, u sell,
  anything on sale, what is on sale, you got, show me, list, looking for, are there, is there
cheapest: cheapest, least expensive, lowest price, lowest priced, most affordable, costs least, costs the least, lowest cost
dearest: dearest, most expensive, priciest, highest price, highest priced, costliest, costs most, costs the most
cheaper: cheaper, less expensive, costs less, cost less, more affordable
dearer: dearer, more expensive, pricier, costs more, cost more, how much more
compare: compare, compared, comparison, price difference, difference in price, difference, vs, versus
under: under, below, less than, cheaper than, up to, at most, no more than, not more than, max, maximum, within, or less, budget, get for, buy for
over: over, above, more than, more expensive than, at least, or more
exclusive: under, below, less than, cheaper than, over, above, more than, more expensive than
between: between
facts:
  weight: weight, weights, weigh, weighs, how heavy, heavy, heavier, lighter
  size: size, sizes, how big, how large, how tall, how wide, dimensions, measurements, length, width, height, capacity, bigger, smaller
  colour: colour, colours, color, colors
  stock: in stock, stock, available, availability, sold out, out of stock, left, how many, inventory
  warranty: warranty, guarantee, how long is the warranty, how long is the guarantee, guaranteed
  origin: origin, where from, where is it from, where does it come from, where is it made, made in
  material: material, made of, made from, fabric
  brand: brand, who makes, manufacturer
  description: describe, description, tell me about, tell me more, details, info, information, features, specs
  duration: duration, how long, runtime, running time
  delivery: delivery, shipping, postage, delivery time
  ingredients: ingredients
  allergens: allergens
  genre: genre, genres, kind of film, kind of movie, type of film, type of movie
  author: author, who wrote
  category: category
  url: link, url
  sku: sku, article number, product code
where: where
from: from, made, come from, comes from
agree: yes, yeah, yep, sure, correct, right, exactly
speaker: i, we, my
pronoun: it, its, that, this, them, they, those, these, their, both, the same, same
one: one, ones, version
and: and, or, plus, than, as well as, also, what about, how about, then
the: the, your, that, this
for: for, of, with, to, in, if, without, on
filler: a, an, is, are, was, were, be, am, do, does, did, would, will, could, can, may, should, i, me, we, us, you, u, ur, what, whats, wat,
  which, please, pls, plz, hi, hello, hey, thanks, thank, ok, okay, so, well, just, now, currently, current, today, nowadays, these days, right now,
  at the moment, still, again, exactly, exact, roughly, approximately, about, around, tell, send me, know, like, want, wanna, need, wondering, wonder, let,
  give, get, got, buy, to purchase, take, have, has, had, check, ask, see, find out, new, total, in total, altogether, all, together, each, per, apiece, single,
  some, any, anything, something, everything, thing, things, item, items, product, products, option, options, stuff, model, shop, store, here, at, by, there,
  money, r, sorry, excuse, quick question, question, kindly, actually, really, usually, sir, madam, mate, guys, yes, no, mean, meant, instead, come, comes, run, runs,
  interested, curious, say, remind, possible, my, go, going, selling, sell, sold, offer, good morning, good afternoon, good evening, but, um, hmm, oh, kind, type, sort, order,
  film, films, movie, movies, dish, dishes, in dollars, in euros, in pounds
