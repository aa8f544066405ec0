# An invented business and its visitors' messages, all model-written and model-labelled.
topics:
- heading: 開放時間
  question: 健身中心的開放時間是？
  answer: 星期一至五早上六時至晚上十一時，週末及公眾假期早上八時至晚上八時。
  asked: [你哋幾點開門, 周末几点关门, 公眾假期開唔開, 'What are your opening hours?']
- heading: 會費
  question: 會籍收費是多少？
  answer: 月費每月480元，年費4800元，不設入會費。
  asked: [一個月幾錢, 年费多少钱, 要唔要俾入會費, 'How much is membership?']
- heading: 免費試玩
  question: 可以先試玩嗎？
  answer: 新客人可免費體驗一天，請帶身份證到接待處登記。
  asked: [有冇得免費試一次, 我想先体验一下, 試玩要帶啲乜]
- heading: 取消會籍
  question: 如何取消會籍？
  answer: 請提前三十天以電郵通知我們。已繳的年費不設退款。
  asked: [我想退會, 年费可以退款吗, 點樣cut會籍, I want to cancel my membership]
- heading: 暫停會籍
  question: 可以暫停會籍嗎？
  answer: 因受傷、懷孕或出差，每年可凍結會籍最多三個月。
  asked: [我受咗傷可唔可以停一排, 怀孕了会员卡能冻结吗, 最多可以停幾耐]
- heading: 團體課程
  question: 有甚麼團體課程？
  answer: 我們設有瑜伽、普拉提、動感單車和拳擊班，會員可在手機應用程式免費預約。
  asked: [有冇瑜伽堂, 团课怎么预约, 有咩班可以上, 'Do you have yoga classes?']
- heading: 私人教練
  question: 有私人教練嗎？
  answer: 私人訓練每節一小時，收費600元，買十節送一節。
  asked: [私教多少钱一节, 我想搵教練一對一操, personal trainer 幾錢]
- heading: 儲物櫃
  question: 有儲物櫃嗎？
  answer: 更衣室內有免費儲物櫃，請自備掛鎖。物品不可存放過夜。
  asked: [啲嘢可以放喺邊, 需要自己带锁吗, locker可唔可以放過夜]
- heading: 淋浴
  question: 可以洗澡嗎？
  answer: 男女更衣室均有淋浴間，提供洗髮水和風筒。毛巾每條租金10元。
  asked: [有冇得沖涼, 提供毛巾吗, 有冇風筒, 'Are there showers?']
- heading: 年齡限制
  question: 有年齡限制嗎？
  answer: 會員須年滿十六歲，未滿十八歲須有家長簽署同意書。
  asked: [我十五歲可唔可以入會, 未成年人可以办卡吗, 幾多歲先玩得]
- heading: 帶朋友
  question: 可以帶朋友來嗎？
  answer: 會員每月可免費帶一位朋友一次，其後每次收費100元。
  asked: [我想帶個friend一齊嚟, 朋友来要收费吗]
- heading: 地址
  question: 你們在哪裡？
  answer: 旺角彌敦道100號8樓，港鐵旺角站E2出口步行兩分鐘。
  asked: [你哋喺邊度, 地址, 坐地铁哪个出口最近, 'Where are you located?']
- heading: 付款方式
  question: 接受哪些付款方式？
  answer: 接受信用卡、八達通、轉數快和支付寶，不收現金。
  asked: [收唔收八達通, 可以用支付宝吗, 可唔可以俾現金]
- heading: 颱風安排
  question: 颱風期間會開放嗎？
  answer: 八號風球或黑色暴雨警告生效時暫停開放，警告取消後兩小時重開。
  asked: [打風開唔開, 黑雨有冇得玩, 台风天营业吗]
- heading: 遺失會員卡
  question: 遺失會員卡怎麼辦？
  answer: 請到接待處補領，手續費50元。
  asked: [我唔見咗張卡, 补卡多少钱]
- heading: 衣著
  question: 有衣著要求嗎？
  answer: 必須穿運動服和乾淨的運動鞋，不可穿拖鞋或赤腳。
  asked: [可唔可以著拖鞋, 要穿什么衣服]
unanswered: [有冇泳池, 有没有桑拿, 有冇泊車位, 有冇賣蛋白粉, 點樣減肥最快, 你哋請唔請人, 有冇其他分店, 学生有优惠吗, 有冇wifi, 有幾多部跑步機, 可以带宠物吗,
  有冇飲水機, 會籍可以轉讓俾人嗎, 几点人最少, 可唔可以影相, 有按摩服务吗, 有冇托兒服務, 深蹲点做先啱, 今日天氣點, 你好, 多謝, 健身, 邊度有好嘢食, 'Is there a
    swimming pool?', 'Do you sell protein shakes?', 有壁球場嗎？, 有營養師嗎？, 可以吃東西嗎？, 可以帶酒來嗎？, 有體重限制嗎？, 如何更改密碼？,
  你們賣運動服嗎？, 有冇攀石牆, 可唔可以租場搞活動, 你们老板叫什么, 有按摩椅嗎？, 'Can I bring my own music?']
