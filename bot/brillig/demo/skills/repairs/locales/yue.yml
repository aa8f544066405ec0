intents:
  book:
    title: 預約整車
    examples:
    - 我想預約整單車
    - 幫我book個時間整車
    - 可唔可以約時間維修
    ask:
      job: 要整啲咩？
      day: 你邊日攞架車嚟？
      email: 你嘅電郵地址係咩？
    choices:
      puncture: [補呔, 爆呔]
      brakes: [迫力, 剎車]
      gears: [轉波, 波箱]
      service: [保養]
    confirm: '{day}，{job}。幫你預約好唔好？'
replies:
  closed: 我哋星期日同星期一休息。
  out_of_range: 可以預約由今日起 {days} 日內嘅日子。
  booked: 已經約咗{day}。你嘅預約編號係 {reference}。
  reminder: 提提你：聽日記得攞架單車嚟工場。
