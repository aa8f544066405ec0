# The built-in fields, written as an owner would in bot.toml. An earlier template has first claim
# on a value. Prices are in the present tense: "the bridge cost $5 million" offers nothing for sale.
old_price:
  type: price
  words: [old price, regular price, normal price, original price, list price, was, rrp, oude prijs, normale prijs, adviesprijs, alter preis, normalpreis, uvp, ancien prix, prix normal, precio anterior, precio habitual, 原价, 正价]
  templates:
    - "{thing} [:|-] ~~{price}~~"
    - "{thing} (was|were|used to (be|cost)|kostte|kostete [früher|bisher]|war|coûtait|était à|costaba|era de) {price} [,|;|-] [but|and|maar|aber|und|mais|pero|y] [it's|it is|is|are|kost|kostet|ist|il est|coûte] (now|nu|jetzt|maintenant|désormais|ahora)"
    - "{thing} [is|are|has been|ist] (reduced from|down from|marked down from|afgeprijsd van|reduziert von|rebajado de) {price}"
    - "{thing} (normally|usually|regularly) (costs|cost|sells for) {price}"
    - "(instead of|previously|formerly|originally|normally|usually|in plaats van|i.p.v.|voorheen|normaal|anstatt|statt|vorher|bisher|au lieu de|en lugar de|en vez de|antes) {price}"
    - "(\\(|,|:|-) (was|were|war|rrp|uvp|avant) {price}"
    - "{thing}[的|嘅](原价|正价)[是|为|系|:] {price}"
    - "van {price} [nu] voor"
sale_price:
  type: price
  words: [sale price, offer price, special price, actieprijs, aanbieding, aktionspreis, angebotspreis, sonderpreis, prix promo, prix soldé, precio de oferta, 特价, 优惠价, 现价]
  templates:
    - "{thing} [is|are|'s] [now|currently] (on sale|on offer|reduced|discounted) (for|at|to) [only|just] {price}"
    - "{thing} [is|zijn|ist|sind] [nu|jetzt] (in de aanbieding voor|im Angebot für) [slechts|nur] {price}"
    - "{thing} [est|sont|está|están] (en promotion à|en solde à|soldé[e] à|[de|en] oferta (por|a)) {price}"
    - "{thing} (sale|offer|special) price is {price}"
    - "{thing}[的|嘅][现在|而家](特价|优惠价|现价|现售|减到|减至|降至)[是|为|系|只要|只需|:] {price}"
price:
  type: price
  words: [price, prices, pricing, price list, cost, costs, fee, fees, rate, rates, menu, prijs, prijzen, prijslijst, kosten, tarief, tarieven, preisliste, tarifs, preis, preise, gebühr, prix, tarif, precio, precios, 价格, 价钱, 售价, 单价, 收费, 价目表, རིན་གོང, གོང་ཚད]
  templates:
    - "(price|cost|fee|charge|rate) (of|for) {thing} (is|starts at|starts from) [now|only|just|from] {price}"
    - "{thing} (fee|charge) of {price}"
    - "we [also] charge [only|just] {price} for {thing}"
    - "we [also] (sell|offer) {thing} (for|at|from) [only|just] {price}"
    - "you pay [only|just] {price} for {thing}"
    - "you can (buy|get|have|order) {thing} (for|from) [only|just] {price}"
    - "{thing} ['s] (price|cost|fee|charge|rate|prices) (is|are|starts at|start at|start from) [now|currently] [only|just|from] {price}"
    - "{thing} (costs|will cost|sells for|sell for|retails (at|for)|retail (at|for)|goes for|start[s] (at|from)|[is|are|'s] priced (at|from)|(is|are) (available|yours|sold) (for|from|at)) [you] [only|just|from|about|around|between|an extra] {price}"
    - "(prijs|kosten|tarief) (van|voor) {thing} (is|zijn|bedraagt|bedragen) [nu] [slechts] {price}"
    - "(we|wij) (rekenen|vragen) {price} voor {thing}"
    - "voor {thing} (betaal je|betaalt u|rekenen (we|wij)) {price}"
    - "{thing} (prijs|tarief|preis) (is|bedraagt|ist|beträgt|liegt bei) [nu|jetzt] [slechts|nur] {price}"
    - "preis (für|des|der|von) {thing} (ist|beträgt|liegt bei) [jetzt] [nur] {price}"
    - "für {thing} (berechnen wir|zahlen Sie|zahlst du) {price}"
    - "wir berechnen {price} für {thing}"
    - "{thing} (kost|kosten|kostet|bedraagt|bedragen|betragen|(is|zijn) (te koop|verkrijgbaar) (voor|vanaf)|gibt es (für|ab)) [nu|jetzt|momenteel|derzeit|bij ons|bei uns] [slechts|maar|nur|vanaf|ab|tussen|zwischen] {price}"
    - "(kost|kosten|kostet) {thing} {price}"
    - "(prix|tarif|precio) (de|du|des|d'|del|pour) {thing} (est|es) [de] {price}"
    - "{thing} (prix|tarif|precio) (est|es) [de] {price}"
    - "(nous facturons|cobramos) {price} (pour|por) {thing}"
    - "{thing} (coûte|coûtent|(est|sont) (à|vendu[e][s] [à]|au prix de)|cuesta|cuestan|vale|valen|se vende[n] (a|por)|tiene un precio de) [maintenant|ahora] [seulement|solo|à partir de|desde|entre] {price}"
    - "{thing}[的|嘅](价格|价钱|售价|定价|单价|收费|费用)[是|为|系|由|:][每杯|每个|每份|每件] {price}"
    - "{thing}[现在|而家](只卖|只需|只要|仅售|卖|售|需要|要|收取|收) {price}"
    - "{thing}[འི][་] (རིན་གོང|གོང་ཚད|རིན)[་][ནི][་] {price}"
    - "{thing} (is|are|'s|ist|sind|zijn|是|为|系) [now|currently|nu|jetzt] [only|just|from|slechts|nur] {price}"
weight:
  type: measure
  words: [weight, gewicht, poids, peso, 重量, 净重, ལྗིད་ཚད]
  templates:
    - "(weight|gewicht|poids|peso) (of|van|des|der|du|de|del) {thing} (is|beträgt|est de|es de) {measure}"
    - "{thing} ['s] (weight is|gewicht (is|beträgt)|poids est de|peso es de) [only|just|about|slechts|nur] {measure}"
    - "{thing} (weighs|weigh|weegt|wegen|wiegt|wiegen|pèse|pèsent|pesa|pesan) [only|just|about|slechts|maar|ongeveer|nur|etwa|seulement|environ|solo] {measure}"
    - "{thing}[的|嘅][只|仅](重量|净重|重)[是|为|系|只有|约|得] {measure}"
warranty:
  type: duration
  words: [warranty, guarantee, garantie, garantia, 保修, 保修期, 保养, 保养期, 保固, 质保]
  templates:
    - "(warranty|guarantee) (on|for|of) {thing} (is|lasts) {duration}"
    - "{thing} [has|have|comes with|come with|carries|includes] [a|an] {duration} ['] [of] (warranty|guarantee)"
    - "{thing} [has|have|comes with|come with|'s] [a] (warranty|guarantee) (of|is|lasts) {duration}"
    - "{thing} (is|are) guaranteed for {duration}"
    - "{thing} [heeft|hebben|hat|haben|tiene|tienen] {duration} [de] (garantie|garantía)"
    - "{thing} [est|sont|a une|tiene una] (garanti[e][s]|garantía) [de] {duration}"
    - "{thing}[的|嘅](保修|保养|保固|质保)[期][是|为|系] {duration}"
    - "{thing}[有|提供|享有|包] {duration} (保修|保养|保固|质保)"
