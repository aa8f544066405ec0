replies:
  offer_person: 需要為您轉接真人客服嗎？
  offer_message: 需要留言給我們的團隊嗎？
  person_button: 轉真人客服
  message_button: 留言
  waiting: 已經通知服務人員加入。等候時，您可以先寫下您的問題。
  back_button: 返回智能助理
  back: 好的。還有什麼可以幫您？
  nobody_here: 目前沒有服務人員在線上。
  nobody_came: 抱歉，暫時沒有服務人員能接待您。
  person_left: 抱歉，服務人員似乎暫時離開了。
  handed_back: 現在由智能助理繼續為您服務。
  ask_message: 請在這裡寫下留言，我會為您轉達。
  no_button: 不用了，謝謝
  ask_contact: 留言已轉給我們的團隊。請問可以用哪個電郵或電話聯絡您？
  skip_button: 略過
  passed_on: 謝謝，您的留言已轉達。
  will_contact: 謝謝，您的留言和聯絡方式已轉達。
intents:
  person:
    title: 轉真人客服
words:
  person: [人員, 店員, 專人]
  patterns:
    - '(?:找|转接?|请)专人'
  examples:
    - 我想找真人客服
    - 請幫我轉接專人
