# Chinese words that are ambiguous in shops and help desks. Either script matches. The examples
# are model-written.
送:
  deliver:
    title: 送货
    examples: [可以送上门吗, 什么时候能送过来, 你们送不送外地, 请送到我的公司]
    cues: [送货, 送到, 配送, 送上门, 运送, 派送, 寄送, 送达, 地址]
  gift:
    title: 赠送
    examples: [买手机送耳机吗, 现在下单有礼物送, 买一送一, 这个是送的还是要另外买]
    cues: [赠送, 附送, 送礼, 送什么, 买一送一, 赠品, 礼物]
卡:
  card:
    title: 银行卡或会员卡
    examples: [可以用卡付款吗, 我的卡丢了, 怎么办一张卡, 卡里还有多少钱]
    cues: [刷卡, 信用卡, 银行卡, 会员卡, 礼品卡, 办卡, 张卡, 卡号, 卡里]
  stuck:
    title: 卡住了
    examples: [拉链卡住了, 打印机老是卡纸, 手机用起来很卡, 抽屉卡了拉不开]
    cues: [卡住, 卡死, 很卡, 卡顿, 卡了]
开:
  opening_hours:
    title: 营业时间
    examples: [你们周末开吗, 商店什么时候开, 晚上开到几点]
    cues: [开门, 点开, 开到, 营业]
  issue:
    title: 开单据
    examples: [能给我开一张收据吗, 发票怎么开, 请开个证明]
    cues: [开票, 开发票, 开收据, 开具, 票]
  open_up:
    title: 打开
    examples: [盖子怎么也打不开, 门锁开不了, 请帮我开一下箱子]
    cues: [打开, 打不开, 开锁, 开不了, 松开, 剪开, 钥匙, 锁]
  start:
    title: 开始或开通
    examples: [活动什么时候开始, 怎么开通会员, 电脑无法开机]
    cues: [开始, 开通, 开机, 开户]
折:
  discount:
    title: 打折
    examples: [现在打几折, 会员有折吗, 全场八折]
    cues: [折扣, 打折, 几折, 九折, 八折, 五折, 优惠]
  fold:
    title: 折叠
    examples: [这张桌子能折吗, 折好以后有多大, 把纸对折]
    cues: [折叠, 折起, 怎么折, 对折]
换:
  exchange:
    title: 换货
    examples: [衣服买小了能换吗, 我想换个颜色, 七天之内可以换]
    cues: [换货, 退换, 尺码, 颜色, 号]
  replace:
    title: 更换零件
    examples: [屏幕碎了要换, 滤芯多久换一次, 你们能换电池吗]
    cues: [换电池, 换轮胎, 零件, 坏, 破]
  money:
    title: 换钱
    examples: [哪里可以换外币, 能帮我换点零钱吗]
    cues: [换钱, 兑换, 零钱]
充:
  battery:
    title: 充电
    examples: [手机要充多长时间, 一个晚上能充满吗, 电池充不进去]
    cues: [充电, 充满, 快充, 电池, 小时]
  top_up:
    title: 充值
    examples: [我想充一百块, 会员卡怎么充, 话费充了没到账]
    cues: [充值, 充钱, 余额, 卡]
  inflate:
    title: 充气
    examples: [气垫怎么充起来, 轮胎要充多少气]
    cues: [充气]
包:
  included:
    title: 包含在内
    examples: [房费包早餐吗, 这个价格包不包安装, 全国包邮]
    cues: [包括, 包含, 包邮, 包不包, 包修, 包税]
  bag:
    title: 包袋
    examples: [这个包能装电脑吗, 有没有大一点的包, 我想买个皮包]
    cues: [背包, 的包, 个包, 书包, 钱包]
  parcel:
    title: 包裹或包装
    examples: [我的包裹到哪了, 可以帮我包起来吗]
    cues: [包裹, 包装, 打包]
订:
  purchase:
    title: 订购商品
    examples: [我想订两箱牛奶, 我订的东西还没到]
    cues: [订单, 订购, 订货]
  reserve:
    title: 预订
    examples: [我想订今晚的位子, 房间要提前订吗]
    cues: [订位, 订座, 订房, 订票]
退:
  refund:
    title: 退货退款
    examples: [不喜欢可以退吗, 钱什么时候退给我]
    cues: [退货, 退款, 退钱, 退换]
  leave:
    title: 退出或退订
    examples: [怎么退会员, 几点之前要退房]
    cues: [退出, 退订, 退房]
