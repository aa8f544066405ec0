intents:
  book:
    title: 预约维修
    examples:
    - 我想预约维修
    - 帮我预约修车
    - 可以预约修自行车吗
    ask:
      job: 需要修什么？
      day: 您哪一天把车送来？
      email: 您的电子邮箱是什么？
    choices:
      puncture: [补胎, 爆胎]
      brakes: [刹车]
      gears: [变速]
      service: [保养]
    confirm: '{day}，{job}。要为您预约吗？'
replies:
  closed: 我们周日和周一休息。
  out_of_range: 可以预约从今天起 {days} 天内的日期。
  booked: 已预约{day}。您的预约编号是 {reference}。
  reminder: 提醒您：明天请把自行车送到维修间。
