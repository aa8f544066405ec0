- name: an order needs its e-mail address
  steps:
    - {say: "where is my parcel?", expect: order number, outcome: asking}
    - {say: A-1042, expect: e-mail address, without: on its way}
    - {say: one@example.com, expect: Order A-1042 is on its way}

- name: a guessed order number shows nothing
  steps:
    - {say: track order A-1043, expect: e-mail address}
    - {say: guess@example.com, expect: can't find, without: packed}

- name: booking a repair, with a question on the way
  steps:
    - {say: I'd like to book a repair, buttons: [Puncture, Brakes]}
    - {press: Brakes, expect: which day}
    - {say: "What are your opening hours?", expect: [Tuesday to Friday, which day]}
    - {say: Sunday, expect: closed on Sundays}
    - {say: Friday, expect: e-mail address}
    - {say: rider@example.com, expect: Brakes on Friday}
    - {say: "no, make it Thursday", expect: Brakes on Thursday}
    - {press: "Yes", expect: Booked for Thursday, skill: repairs}

- name: booking in Cantonese
  steps:
    - {say: 我想預約整吓架單車，得唔得, expect: 要整啲咩, language: yue}
    - {press: 補呔, expect: 邊日}
    - {say: 星期五, expect: 電郵地址}
    - {say: 取消, expect: 已經取消咗}

- name: a visitor who changes language
  steps:
    - {say: "Where is the shop?", expect: Spaakstraat, language: en}
    - {say: "Wat zijn de openingstijden?", expect: dinsdag, language: nl}
    - {say: ok, language: nl}

- name: prices follow the conversation
  steps:
    - {say: "how much is the bell?", skill: products, outcome: answered}
    - {say: "and the basket?", expect: "23.50"}
    - {say: "how heavy is it?", expect: 750 g}
