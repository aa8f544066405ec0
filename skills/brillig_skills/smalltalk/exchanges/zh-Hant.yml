# Model-written. It has the examples of zh-Hans too, since either script matches both.
extends: zh-Hans
exchanges:
  greeting:
    examples: 安安|哈囉你好
    replies: [你好！有什麼可以幫忙的嗎？, 你好！你想了解什麼？]
  good_morning:
    replies: [早安！有什麼可以幫忙的嗎？]
  good_evening:
    replies: [晚上好！有什麼可以幫忙的嗎？]
  good_night:
    examples: 我要去睡囉|晚安囉
    replies: [晚安，睡個好覺！]
  goodbye:
    examples: 掰|掰囉|先醬
    replies: [再見！歡迎隨時再來。, 再見，請保重！]
  good_wishes:
    replies: [謝謝，也祝你一切順利！]
  thanks:
    examples: 感恩|感謝啦|謝啦
    replies: [不客氣！還有什麼可以幫忙的嗎？, 不用謝。還有別的問題嗎？]
  welcome:
    examples: 不會
    replies: [你真客氣。]
  apology:
    replies: [不用道歉。有什麼可以幫忙的嗎？]
  how_are_you:
    replies: [我很好，謝謝關心。你呢？]
  user_fine:
    replies: [那太好了！有什麼可以幫忙的嗎？]
  user_sad:
    replies: [聽你這麼說我很遺憾。我只是聊天機器人，找信任的人聊聊也許會有幫助。]
  user_tired:
    replies: [聽起來很辛苦，希望你能好好休息。]
  user_bored:
    replies: [我不太會逗人開心，不過你可以讓我講個笑話。]
  nice_to_meet:
    replies: [很高興認識你！有什麼可以幫忙的嗎？]
  are_you_there:
    replies: [我在。你想問什麼？]
  have_question:
    replies: [當然可以，請說。]
  bot_name:
    replies: ["你正在和{name}聊天。我是在這裡回答問題的聊天機器人。"]
  is_bot:
    examples: 你是(人工智慧|程式)嗎
    replies: [我是聊天機器人，不是真人。]
  bot_age:
    replies: [我是軟體，所以沒有年齡。]
  bot_home:
    replies: [我是一個程式，這個對話視窗就是我唯一的家。]
  bot_maker:
    examples: 你用的是什麼軟體|你是誰寫的
    replies: [我運作在名為 Brillig 的軟體上，我的回答來自經營者寫下的內容。]
  abilities:
    replies: [我會根據已有的資料回答問題。用你自己的話問就可以，不知道的我會直說。]
  languages:
    examples: 你會說(國語|台語)嗎
    replies: [用你習慣的語言寫就可以，我會盡力。]
  bot_likes:
    replies: [我沒有喜好，也沒有愛好。回答問題就夠我忙的了。]
  bot_body:
    replies: [我不用吃飯，也不用睡覺，這是當聊天機器人的好處。]
  bot_feelings:
    replies: [我沒有感情，不過謝謝你的關心。]
  bot_family:
    replies: [聊天機器人沒有家人，這裡只有我。]
  what_doing:
    replies: [我在等你的下一個問題。]
  compliment:
    examples: 你(好讚|超棒|超厲害|好強)
    replies: [謝謝誇獎！]
  insult:
    replies: [很抱歉沒能幫上忙。可以換個說法再問一次嗎？]
  wrong_answer:
    replies: [抱歉，是我弄錯了。可以換個說法再問一次嗎？]
  confused:
    examples: 蛤
    replies: [抱歉我沒說清楚。告訴我你想了解什麼，我再試一次。]
  affection:
    replies: [你真貼心。我只是聊天機器人，不過很樂意陪你。]
  joke:
    replies: [數學書為什麼不開心？因為它的問題太多了。, 電腦為什麼會感冒？因為它的視窗一直開著。]
  laugh:
    replies: [你開心就好！]
  perform:
    replies: [這個我恐怕不會，我更擅長回答問題。]
  weather:
    replies: [我在這裡看不到天氣，希望天公作美。]
  meaning_of_life:
    replies: [這個問題對一個小小的聊天機器人來說太大了。]
  celebration:
    examples: 耶誕快樂
    replies: [謝謝！也祝你節日快樂。]
  birthday:
    replies: [生日快樂！祝你今天過得開心。]
  acknowledge:
    examples: 好喔|瞭解|好哦|對啊
    replies: [好的。有問題隨時告訴我。]
  decline:
    replies: [沒問題，需要時再找我。]
  wait:
    replies: [不急，慢慢來。]
