replies:
  offer_person: 需要为您转接人工客服吗？
  offer_message: 需要给我们的团队留言吗？
  person_button: 转人工客服
  message_button: 留言
  waiting: 已经通知工作人员加入。等待时，您可以先写下您的问题。
  back_button: 返回智能助手
  back: 好的。还有什么可以帮您？
  nobody_here: 目前没有工作人员在线。
  nobody_came: 抱歉，暂时没有工作人员能接待您。
  person_left: 抱歉，工作人员似乎暂时离开了。
  handed_back: 现在由智能助手继续为您服务。
  ask_message: 请在这里写下留言，我会为您转达。
  no_button: 不用了，谢谢
  ask_contact: 留言已转给我们的团队。请问可以通过哪个邮箱或电话联系您？
  skip_button: 跳过
  passed_on: 谢谢，您的留言已转达。
  will_contact: 谢谢，您的留言和联系方式已转达。
intents:
  person:
    title: 转人工客服
words:
  person: [人工, 真人, 客服, 人员, 店员]
  patterns:
    - '转接?(?:到|去)?(?:人工|真人|客服)'
    - '(?:找|[想要有]|接通?)(?:一?[个位])?(?:人工(?:客服|服务|\W*$)|真人|客服\W*$)'
    - '[和跟与同](?:一?[个位])?(?:真人|人工|客服|工作人员|职员|店员)(?:客服|人员)?(?:聊|说|谈|讲|倾|沟通|对话|交流)'
    - '^(?:人工|真人|客服)(?:客服|服务)?\W*$'
  examples:
    - 我要转人工客服
    - 可以和真人聊吗
    - 请帮我联系工作人员
  lookalikes:
    - 你是真人吗
    - 你能帮我吗
    - 客服电话是多少
