replies:
  unknown: 抱歉，这个问题我不知道答案。
  unknown_part: 这个问题我不知道答案：{question}
  contact: 您可以直接联系我们：{contact}
  nearest: 以下是最接近的话题：
  did_you_mean: 您想问的是下面的问题吗？
  related: 我不确定这能否回答您的问题，但可能有关：
  which_sense: 您指的是哪一个？
  error: 抱歉，我这边出了点问题，请再试一次。
  no_such_button: 这个按钮或指令无法使用，请直接输入您的问题。
  cancelled: 好的，已经取消了。
  gave_up: 抱歉，我还是没弄明白。先到这里吧，您可以随时重新开始。
  resume: 回到刚才的问题：{question}
  ask: 请提供{slot}。
  agree: 是
  refuse: 不是
  not_understood: 抱歉，我没看懂。
  not_accepted: 抱歉，这个不行。
  not_a_number: 抱歉，这里需要一个数字。
  not_a_date: 抱歉，这里需要一个日期。
  not_an_email: 抱歉，这不像是电子邮箱地址。
  not_a_phone: 抱歉，这不像是电话号码。
  start: 您好！这里是{name}，有问题请用您的语言问我。
  help: 请输入您的问题，我来帮您查找答案。
  help_title: 我能做什么
  only_text: 抱歉，我只能看懂文字。请打字提问。
  too_long: 抱歉，这条消息太长了。请不要超过 {limit} 个字。
words:
  greeting: [请问, 你好, 您好, 你们好, 嗨, 哈喽, 早上好, 下午好, 晚上好, 不好意思, 谢谢, 在吗]
  agree: [是, 是的, 对, 对的, 好, 好的, 可以, 行, 没错, 确认, 确定, 嗯, 没问题]
  refuse: [不, 不是, 不对, 不要, 不行, 不用, 否]
  cancel: [取消, 算了, 不用了, 不要了, 停止, 停, 我要取消]
  filler: [请, 吧, 啊, 呀, 谢]
  correction: [不对, 不是, 不, 等等, 其实, 改成, 改为, 还是, 我是说]
  not: [不是, 不要, 除了]
  not_after: [不行, 不可以]
  clock_after: [点]
  question_anywhere: [吗, 什么, 怎么, 怎样, 如何, 哪里, 哪儿, 哪个, 多少, 多久, 几点, 为什么, 能不能, 可不可以, 有没有]
  and_also: [另外, 还有, 以及]
  follow_up_start: [那, 那么, 还有]
  follow_up_end: [呢]
  pronoun: [它, 这个, 那个, 这些, 那些, 那里]
  minor: [的, 了, 是, 有, 我, 你, 们, 吗, 要, 在, 可以, 多少, 多久, 什么, 怎么]
