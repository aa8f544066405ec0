# Cantonese words that are ambiguous in shops and help desks, on top of those in zh.yml. The
# examples are model-written.
收:
  fee:
    title: 收費
    examples: [你哋點收錢㗎, 一個鐘收幾多, 使唔使另外收附加費]
    cues: [收費, 收幾多, 收幾錢, 收錢, 蚊]
  closing:
    title: 幾點關門
    examples: [今晚幾點收舖, 你哋收咗未, 星期日會唔會早收]
    cues: [收工, 收舖, 收鋪, 點收, 收幾點, 早收]
  accept:
    title: 接唔接受
    examples: [你哋收唔收八達通, 呢度收人民幣嗎, 淨係收現金]
    cues: [收唔收, 收卡, 現金, 信用卡]
  receive:
    title: 收貨
    examples: [我仲未收到件貨, 幾時收得, 可唔可以搵人代收]
    cues: [收到, 收貨, 收唔到, 簽收, 收據, 收件]
平:
  cheap:
    title: 價錢平
    examples: [可唔可以計平啲, 邊款最平, 買兩件會唔會平啲]
    cues: [平啲, 最平, 平價, 價, 貴]
  level:
    title: 平坦
    examples: [個地下唔係好平, 段路好平好易行, 要放喺平嘅地方]
    cues: [平路, 平地, 平坦, 路, 斜]
  usual:
    title: 平時
    examples: [平日開唔開, 平時幾多人]
    cues: [平日, 平時, 平均, 平常]
叉:
  battery:
    title: 叉電
    examples: [部電話要叉幾耐, 邊度有得叉電, 叉咗成晚都未滿]
    cues: [叉電, 叉滿, 叉機, 電]
  fork:
    title: 一支叉
    examples: [唔該畀多隻叉, 支叉彎咗, 有冇刀叉賣]
    cues: [前叉, 刀叉, 支叉, 隻叉]
  pork:
    title: 叉燒
    examples: [要個叉燒飯, 半肥瘦叉唔該]
    cues: [叉燒, 叉飯]
找:
  coins:
    title: 找錢
    examples: [五百蚊有冇得找, 你找少咗十蚊畀我]
    cues: [找錢, 找續, 得找, 唔使找]
  settle:
    title: 找數
    examples: [幾時要找數, 卡數可唔可以遲啲找]
    cues: [找數, 找卡數]
  search:
    title: 搵嘢
    examples: [找不到訂單, 尋找分店]
    cues: [找到, 找不到, 尋找]
送:
  deliver:
    title: 送貨
    examples: [送唔送離島, 幾時送得嚟, 可唔可以送去我屋企]
    cues: [送去, 送嚟]
  gift:
    title: 有嘢送
    examples: [買機有冇禮物送, 送啲乜嘢㗎, 呢個係咪送嘅]
    cues: [嘢送, 送啲咩, 送乜, 送咩]
換:
  exchange:
    title: 換貨
    examples: [件衫唔啱身可唔可以換, 想換過第二隻色]
    cues: [size, 碼]
  replace:
    title: 換零件
    examples: [個mon爆咗要換, 幾耐要換一次濾芯]
    cues: [換呔, 換電, 爆]
  money:
    title: 唱錢
    examples: [邊度可以換港紙, 可唔可以換啲散紙]
    cues: [散紙]
