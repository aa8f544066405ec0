replies:
  offer_person: 使唔使搵同事同你傾？
  offer_message: 使唔使留個口訊畀我哋同事？
  person_button: 搵真人傾
  message_button: 留口訊
  waiting: 已經叫咗同事過嚟。等緊嗰陣，你可以寫低想問啲乜。
  back_button: 返去智能助理
  back: 好呀。仲有咩幫到你？
  nobody_here: 而家冇同事喺線。
  nobody_came: 唔好意思，暫時冇同事得閒過嚟。
  person_left: 唔好意思，同事好似行開咗。
  handed_back: 而家由智能助理繼續幫你。
  ask_message: 請喺度寫低你嘅口訊，我會幫你轉達。
  no_button: 唔使喇，多謝
  ask_contact: 口訊已經交咗畀同事。可以用邊個電郵或者電話搵你？
  skip_button: 跳過
  passed_on: 多謝，你嘅口訊已經轉達咗。
  will_contact: 多謝，你嘅口訊同聯絡方法已經轉達咗。
intents:
  person:
    title: 搵真人傾
words:
  person: [職員, 同事, 搵人, 揾人]
  patterns:
    - '[搵揾](?:个|位)?(?:真人|客服|职员|店员|人(?:同我)?(?:倾|讲))'
    - '有冇真人'
  examples:
    - 我想搵真人傾
    - 可唔可以叫個職員同我講
  lookalikes:
    - 你係咪真人
