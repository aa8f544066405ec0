intents:
  book:
    title: 預約維修
    ask:
      job: 需要修什麼？
      day: 您哪一天把車送來？
      email: 您的電子郵件地址是什麼？
    choices:
      puncture: [補胎]
      brakes: [煞車]
      gears: [變速]
      service: [保養]
    confirm: '{day}，{job}。要為您預約嗎？'
replies:
  closed: 我們週日和週一休息。
  out_of_range: 可以預約從今天起 {days} 天內的日期。
  booked: 已預約{day}。您的預約編號是 {reference}。
  reminder: 提醒您：明天請把自行車送到維修間。
