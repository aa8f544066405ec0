intents:
  track:
    title: 查询我的订单
    examples:
    - 我的订单到哪里了
    - 我的包裹在哪里
    - 我的订单发货了吗
    - 查询订单{number}
    ask:
      number: 请问您的订单号是多少？格式类似 A-1042。
  prove:
    ask:
      email: 您下单时用的是哪个电子邮箱？
replies:
  shipped: 订单 {number} 已经发货，预计{day}送达。
  packing: 订单 {number} 正在打包，预计{day}送达。
  not_found: 找不到与这个订单号和邮箱相符的订单。
