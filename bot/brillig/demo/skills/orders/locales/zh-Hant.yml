intents:
  track:
    title: 查詢我的訂單
    ask:
      number: 請問您的訂單編號是多少？格式類似 A-1042。
  prove:
    ask:
      email: 您下單時用的是哪個電子郵件地址？
replies:
  shipped: 訂單 {number} 已經出貨，預計{day}送達。
  packing: 訂單 {number} 正在包裝，預計{day}送達。
  not_found: 找不到與這個訂單編號和電子郵件相符的訂單。
