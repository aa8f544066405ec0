replies:
  unknown: 唔好意思，呢個問題我唔知點答。
  unknown_part: 呢個問題我唔知點答：{question}
  contact: 你可以直接搵我哋：{contact}
  nearest: 最接近嘅題目有呢啲：
  did_you_mean: 你係咪想問下面嘅問題？
  related: 我唔肯定呢段答唔答到你，不過可能有關：
  which_sense: 你係指邊一樣？
  error: 唔好意思，我呢邊出咗啲問題，麻煩你再試多次。
  no_such_button: 呢個掣或者指令用唔到，麻煩你直接打你嘅問題。
  cancelled: 好，已經取消咗。
  gave_up: 唔好意思，我都係搞唔清楚。暫時到呢度先，你隨時可以重新嚟過。
  resume: 講返頭先嗰樣：{question}
  ask: 麻煩你講低{slot}。
  agree: 係
  refuse: 唔係
  not_understood: 唔好意思，我睇唔明。
  not_accepted: 唔好意思，呢個唔得。
  not_a_number: 唔好意思，呢度要一個數字。
  not_a_date: 唔好意思，呢度要一個日期。
  not_an_email: 唔好意思，呢個唔似電郵地址。
  not_a_phone: 唔好意思，呢個唔似電話號碼。
  start: 你好！呢度係{name}，有咩問題可以用你嘅語言問我。
  help: 打你嘅問題俾我，我幫你搵答案。
  help_title: 我可以做啲乜
  only_text: 唔好意思，我淨係睇得明文字。麻煩你打字問我。
  too_long: 唔好意思，呢個訊息太長。麻煩唔好超過 {limit} 個字。
# The words of zh-Hant and zh-Hans apply too.
words:
  greeting: [早晨, 哈佬, 喂, 唔該, 唔好意思, 多謝]
  agree: [係, 啱, 得, 冇錯, 冇問題, 無問題]
  refuse: [唔係, 唔啱, 唔好, 唔得, 唔使, 唔要]
  cancel: [算, 算數, 唔使喇, 唔要喇, 唔搞喇]
  filler: [唔該, 多謝, 啦, 喇, 嘅, 㗎]
  correction: [唔係, 唔啱, 等陣, 都係, 改做, 我係話]
  not: [唔係, 唔要, 除咗]
  not_after: [唔得, 唔得閒]
  question_anywhere: [幾多, 幾錢, 幾耐, 幾時, 點樣, 點解, 邊度, 邊個, 乜嘢, 咩, 有冇, 係咪, 可唔可以, 得唔得]
  and_also: [仲有, 同埋]
  follow_up_start: [咁, 噉, 仲有]
  pronoun: [佢, 呢個, 嗰個, 呢啲, 嗰啲, 嗰度]
  minor: [嘅, 係, 哋, 喺, 呀, 㗎, 幾多, 幾耐, 有冇]
