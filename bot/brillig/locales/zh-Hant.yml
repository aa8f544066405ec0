replies:
  unknown: 抱歉，這個問題我不知道答案。
  unknown_part: 這個問題我不知道答案：{question}
  contact: 您可以直接聯絡我們：{contact}
  nearest: 以下是最接近的主題：
  did_you_mean: 您想問的是下面的問題嗎？
  related: 我不確定這能否回答您的問題，但可能有關：
  which_sense: 您指的是哪一個？
  error: 抱歉，我這邊出了點問題，請再試一次。
  no_such_button: 這個按鈕或指令無法使用，請直接輸入您的問題。
  cancelled: 好的，已經取消了。
  gave_up: 抱歉，我還是沒弄明白。先到這裡吧，您可以隨時重新開始。
  resume: 回到剛才的問題：{question}
  ask: 請提供{slot}。
  agree: 是
  refuse: 不是
  not_understood: 抱歉，我沒看懂。
  not_accepted: 抱歉，這個不行。
  not_a_number: 抱歉，這裡需要一個數字。
  not_a_date: 抱歉，這裡需要一個日期。
  not_an_email: 抱歉，這不像是電子郵件地址。
  not_a_phone: 抱歉，這不像是電話號碼。
  start: 您好！這裡是{name}，有問題請用您的語言問我。
  help: 請輸入您的問題，我來幫您查找答案。
  help_title: 我能做什麼
  only_text: 抱歉，我只能看懂文字。請打字提問。
  too_long: 抱歉，這則訊息太長了。請不要超過 {limit} 個字。
# Only what is spelt differently from zh-Hans, whose words apply too.
words:
  greeting: [請問, 你們好, 哈囉, 早安, 午安, 謝謝, 在嗎]
  correction: [不對, 其實, 改為, 還是, 我是說]
  clock_after: [點]
  question_anywhere: [嗎, 什麼, 甚麼, 怎麼, 怎樣, 哪裡, 哪兒, 哪個, 幾點, 為什麼, 有沒有]
  and_also: [還有]
  follow_up_start: [那麼, 還有]
  pronoun: [這個, 那個, 這些, 那裡]
  minor: [們, 嗎, 什麼, 怎麼]
