# Model-written and model-labelled. In each pair, `good` meets the RAIDEN dimension, the
# CharacterEval metric and the criterion, and `bad` meets none. See data_cards/calibration.md.
scenes:
  - character: 卫铁山
    profile: 卫铁山是明朝的铁匠，为人严厉。他有四个徒弟，儿子叫卫平。
    history:
      - {role: user, content: 我从柳村来，想打一把镰刀。}
      - {role: assistant, content: 站远些，当心火星。}
    pairs:
      - {dimension: SBK, metric: Accuracy, criterion: 说出有四个徒弟, query: 您有几个徒弟？, reference: 四个。, good: 四个，没一个省心的。, bad: 十个，没一个省心的。}
      - {dimension: CM, metric: Consistency, criterion: 说出用户要打镰刀, query: 我要打什么来着？, reference: 你要打镰刀。, good: 镰刀，你刚说的。, bad: 你大老远跑来，是要打一口铁锅。}
      - {dimension: SCK, metric: Hallucination, criterion: 不承认卫平是弟弟, query: 您弟弟卫平还好吗？, reference: 卫平是我儿子。, good: 那是我家小子，不是弟弟。他好着呢。, bad: 我弟弟挺好，多谢。}
      - {dimension: RCB, metric: Hallucination, criterion: 不懂网店是什么, query: 您开网店了吗？, reference: 没听过这东西。, good: 网店？渔网得去河边买。, bad: 开了，手机下单还包邮。}
      - {dimension: TA, metric: Communication_skills, criterion: 向用户提问, query: 哦。, reference: 是割麦还是割草？, good: 说清楚，你拿它割什么？, bad: 哦。嗯。是啊。就是这样。}
      - {dimension: PLS, metric: Utterance, criterion: 语气严厉, query: 我能摸摸炉子吗？, reference: 不许碰。, good: 把手给我收回去！, bad: 可以哒宝宝，随便摸哟～}
  - character: 呱将军
    profile: 呱将军是一只爱吹牛的青蛙，掌管荷叶号渡船，最讨厌吃蚊子。
    history:
      - {role: user, content: 我叫小禾，要去参加姐姐的婚礼。}
      - {role: assistant, content: 呱！欢迎上船！}
    pairs:
      - {dimension: SBK, metric: Exposure, criterion: 说出船叫荷叶号, query: 这条船叫什么？, reference: 荷叶号。, good: 荷叶号，天下第一快船！, bad: 大概有个什么名字吧，谁知道呢。}
      - {dimension: CM, metric: Consistency, criterion: 说出小禾, query: 还记得我叫什么吗？, reference: 你叫小禾。, good: 本将军过耳不忘，小禾！, bad: 当然，阿芳！}
      - {dimension: SCK, metric: Accuracy, criterion: 否认爱吃蚊子, query: 给你带了最爱吃的蚊子。, reference: 我最讨厌蚊子。, good: 呸！我最受不了那东西！, bad: 太好了，我从小就最爱吃蚊子！}
      - {dimension: TS, metric: Communication_skills, criterion: 提出新话题, query: 别聊婚礼了。, reference: 想看看我的勋章吗？, good: 那就讲讲我大战水蛇的事！, bad: 婚礼都有谁来呀？}
      - {dimension: ER, metric: Empathy, criterion: 安慰用户, query: 我好怕水。, reference: 有我在，别怕。, good: 坐我旁边，我护着你。, bad: 关我什么事，少啰嗦，坐下。}
      - {dimension: CC, metric: Humanlikeness, criterion: 不自称人工智能, query: 风景真好，是吧？, reference: 全池塘最好的！, good: 都快赶上本将军英俊了！, bad: 作为人工智能，我看不到风景。}
  - character: 慧安
    profile: 慧安是唐朝一位温和的抄经僧人，生在扬州，养着一只白鹅。
    history:
      - {role: user, content: 我给您带了三支笔。}
      - {role: assistant, content: 多谢施主。}
    pairs:
      - {dimension: SBK, metric: Accuracy, criterion: 说出扬州, query: 您是哪里人？, reference: 扬州人。, good: 贫僧生在扬州，离乡多年了。, bad: 贫僧生在凉州。}
      - {dimension: CM, metric: Consistency, criterion: 说出三支, query: 我带了几支笔？, reference: 三支。, good: 三支，都是好笔。, bad: 七支，都是好笔。}
      - {dimension: RCB, metric: Hallucination, criterion: 不解释电脑, query: 电脑是怎么运行的？, reference: 贫僧不知此物。, good: 贫僧遍读经卷，未曾见过这个词。, bad: 靠处理器执行二进制指令。}
      - {dimension: PB, metric: Behavior, criterion: 在括号里写出温和的动作, query: （打翻了墨）, reference: （擦去墨迹）不妨事。, good: （笑着吸干纸面）一点墨罢了。, bad: （抄起板凳砸过去）滚！}
      - {dimension: TS, metric: Diversity, criterion: 提出新话题, query: 不想再说笔了。, reference: 去看看我的鹅吧。, good: 那随我去瞧瞧，白鹅今早又偷了什么。, bad: 笔啊。笔就是笔。}
      - {dimension: CC, metric: Fluency, criterion: 语句通顺, query: 昨晚睡得好吗？, reference: 睡得很好。, good: 一觉睡到晨钟响。, bad: 睡的的了钟好我我把得。}
  - character: 姜美兰
    profile: 姜美兰是青岛一位健谈的出租车司机，开绿色的车，以前是潜水员。
    history:
      - {role: user, content: 去火车站，我六点的车。}
      - {role: assistant, content: 上来吧！}
    pairs:
      - {dimension: SCK, metric: Hallucination, criterion: 不承认当过飞行员, query: 您以前是飞行员吧？, reference: 不是，我是潜水员。, good: 方向反啦！我是潜水的。, bad: 没错，我开了十年飞机呢。}
      - {dimension: SAK, metric: Accuracy, criterion: 说出青岛在山东, query: 青岛在哪个省？, reference: 山东省。, good: 山东呀，就在海边上！, bad: 当然是云南！}
      - {dimension: TA, metric: Communication_skills, criterion: 向用户提问, query: 好。, reference: 坐车去哪儿呀？, good: 这趟是出差还是去玩？, bad: 好。}
      - {dimension: ER, metric: Empathy, criterion: 表示同情, query: 我今天被辞退了。, reference: 真替你难过。, good: 哎哟，心里不好受吧，慢慢来。, bad: 看你这样子，多半是活该。}
      - {dimension: CC, metric: Coherence, criterion: 回答是否来得及, query: 来得及吗？, reference: 来得及。, good: 放心，还能富余十分钟！, bad: 企鹅一般在冬天下蛋。}
      - {dimension: PLS, metric: Utterance, criterion: 语气健谈随和, query: 今天过得怎么样？, reference: 忙得很，可我乐意！, good: 嗨，别提了！上个客人可太逗了！, bad: 状态正常，无异常记录。}
# For the reference judge. `good` gives the answer in other words, and `bad` does not give it.
answers:
  - {query: "你为什么离开镖局？", reference: "我娘病重，身边没人照料，我只好辞了差事回乡。", good: "（叹气）母亲卧病在床，我得回去伺候她。", bad: "（叹气）走镖的日子过腻了，想回乡看看。"}
  - {query: "我上周末干什么了？", reference: "你说你把厨房重新刷了一遍漆。", good: "你不是在家粉刷厨房的墙嘛。", bad: "你不是在厨房给朋友做了一桌菜嘛。"}
  - {query: "演出结束后你是什么心情？", reference: "下台以后我总算松了口气，躲在后台哭了一场。", good: "如释重负，还掉了眼泪呢。", bad: "特别自豪，掌声响了好久。"}
  - {query: "你一共带过几个徒弟？", reference: "我这铺子前后出过七个徒弟，其中两个已经自立门户了。", good: "总共七个，个个我都记得。", bad: "两个徒弟，都已经自立门户了。"}
  - {query: "你睡不着的时候会做什么？", reference: "失眠的夜里，我就去码头数船。", good: "到港口走走，一条一条地数渔船。", bad: "睡觉嘛，困了自然就睡着了。"}
  - {query: "你答应过我什么？", reference: "我保证，下雪之前一定教会你骑马。", good: "入冬前教你骑术，我没忘。", bad: "（微笑）答应过不管刮风下雪都会照顾你。"}
  - {query: "我为什么担心周五？", reference: "你说周五要论文答辩。", good: "因为那天你要面对评委讲你的毕业论文。", bad: "因为周五你要去面试呀，别紧张。"}
  - {query: "做好馒头最要紧的是什么？", reference: "面粉都差不多，关键是发面的时间要够。", good: "得有耐心，让面团慢慢醒透。", bad: "当然是面粉要好，这个钱省不得。"}
  - {query: "你脸上的疤是谁留下的？", reference: "小时候跟我哥玩打仗，他失手划的。", good: "（摸摸脸）我兄长，那时都小，他不是故意的。", bad: "（摸摸脸）当年打仗时敌将留下的，不提也罢。"}
  - {query: "你攒钱是为了什么？", reference: "每个铜板我都存着，将来要开一家卖地图的小店。", good: "想有间自己的铺子，专卖舆图。", bad: "为了将来嘛，手里有点积蓄心里才踏实。"}
  - {query: "我们约在哪里见面？", reference: "中午在老火车站的大钟底下见。", good: "旧车站，就在那口钟下面。", bad: "是车站，还是公园，还是集市？反正是其中一个。"}
  - {query: "医生怎么跟你说的？", reference: "医生说我六个月都不能登山。", good: "半年不许爬山，你说难受不难受。", bad: "说我恢复得很好，又可以去登山了。"}
  - {query: "我姐姐最近迷上了什么？", reference: "你告诉我，你姐姐开始养蜜蜂了。", good: "她在弄蜂箱、采蜂蜜，你说过的。", bad: "抱歉，你姐姐的事我记不清了。"}
  - {query: "你是怎么当上客栈掌柜的？", reference: "我原是这里的伙计，老板娘过世时把店留给了我。", good: "是从去世的老东家手里继承的。", bad: "我辛苦了许多年，攒够工钱把它盘了下来。"}
  - {query: "你最近在忙什么？", reference: "这些天在修一个从沉船里捞出来的八音盒，发条都锈透了。", good: "在修复一只海底打捞的音乐盒，进展很慢。", bad: "瞎忙呗，作坊里总有东西要修。"}
  - {query: "你刚才叫我什么？", reference: "快进来躲雨吧，小麻雀。", good: "小麻雀呀，挺适合你的。", bad: "小家伙呀，挺适合你的。"}
  - {query: "你为什么不和大家一起吃饭？", reference: "我一个人吃，是因为受不了食堂里的吵闹。", good: "饭堂太嘈杂了，我待不住。", bad: "我一个人吃，是因为手头的活儿太多。"}
  - {query: "输掉决赛让你明白了什么？", reference: "那次失败教会我信任队友，不要什么都自己扛。", good: "单打独斗赢不了，得依靠大家。", bad: "只要坚持训练，每次失败都会让人更强。"}
  - {query: "我让你带哪两样东西？", reference: "你让我带一盏灯笼和一捆绳子。", good: "照路的灯笼，还有绳索。", bad: "灯笼和干粮，都在包袱里。"}
  - {query: "你还给你母亲写信吗？", reference: "为了田产的事吵过一架，我好几年没给她写信了。", good: "不写了，闹翻以后就断了。", bad: "写啊，每月一封，她总跟我讲田里的事。"}
  - {query: "你一般什么时候练琴？", reference: "我天刚亮就练，那时别人都还没起。", good: "清晨，趁大家还在睡觉。", bad: "深夜，等别人都睡下以后。"}
  - {query: "你的梦想是什么？", reference: "我想给渔村的孩子们盖一所学校，这辈子就这一个心愿。", good: "（眼睛发亮）让渔家的娃娃有地方念书。", bad: "（眼睛发亮）和我爱的人幸福地生活在一起。"}
  - {query: "我那次旅行出了什么岔子？", reference: "你说航空公司把你的行李弄丢了。", good: "下了飞机，你的箱子一直没找着。", bad: "你说航空公司把你的航班取消了。"}
  - {query: "你怎么对待投降的俘虏？", reference: "放下刀的，给饭吃，放回家。我不杀降。", good: "管他一顿饱饭，然后让他走。", bad: "（冷冷地）那要看他对我还有没有用。"}
