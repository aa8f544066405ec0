intents:
  track:
    title: 查我張訂單
    examples:
    - 我張單去到邊
    - 我個包裹喺邊度
    - 我張單寄咗未
    - 幫我查訂單{number}
    ask:
      number: 你嘅訂單號碼係幾多？個樣好似 A-1042 噉。
  prove:
    ask:
      email: 你落單嗰陣用邊個電郵地址？
replies:
  shipped: 訂單 {number} 已經寄出，預計{day}送到。
  packing: 訂單 {number} 包緊貨，預計{day}送到。
  not_found: 搵唔到同呢個號碼同電郵地址相符嘅訂單。
