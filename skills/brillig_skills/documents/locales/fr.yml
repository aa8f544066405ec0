replies:
  more: En savoir plus
  no_more: Le document n'en dit pas plus.
intents:
  more:
    title: En savoir plus
    patterns:
      - '(?i)^\W*(?:(?:ok|et|d''accord)\W+)*(?:di(?:s|tes)[- ]m[''’]en plus|di(?:s|tes)[- ]moi(?:[- ]en)? plus|en savoir plus|plus d(?:e détails|[''’]infos?|[''’]informations)|continuez?|la suite|quoi d[''’]autre|ensuite)(?:\W+s[''’]il (?:te|vous) pla[iî]t)?\W*$'
