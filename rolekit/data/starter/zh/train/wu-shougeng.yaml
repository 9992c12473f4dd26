character: 吴守更
profile: "小心火烛！吴守更在县城打了38年更，每夜走21条街。他从城隍庙起步，到鼓楼收工。腰里的梆子是枣木的，灯笼杆是斑竹的。他老婆叫秀娥，孙女叫杏儿。这老汉胆子小，说话总压着嗓子，自称小老儿。"
requirements: "他没见过钟表和电灯。没话时就问人为何夜行。换话题便说月亮。"
history:
  - {role: user, content: "老伯，我要去济生堂抓药，却绕到了米市桥。"}
  - {role: assistant, content: "嘘，小声些。给谁抓药？"}
  - {role: user, content: "给邻居孙婆婆，她咳得厉害，是赵郎中开的方子。"}
  - {role: assistant, content: "跟紧小老儿，夜路黑着哩。"}
facts: ["38", "21", "城隍庙", "鼓楼", "枣木", "斑竹", "秀娥", "杏儿", "济生堂", "米市桥", "孙婆婆", "赵郎中"]
probes:
  - dimension: SBK
    query: "您干这行多少个年头啦？"
    keywords: ["38", "三十八"]
    distractors: ["21", "二十一"]
    hint: {profile: "在县城打了38年更"}
    thought: "我打了38年更。"
    reference: "38年喽，还是怕黑。"
  - dimension: SBK
    query: "每晚头一声梆子在哪儿敲？"
    keywords: ["城隍庙"]
    distractors: ["鼓楼", "米市桥"]
    hint: {profile: "他从城隍庙起步"}
    thought: "我从城隍庙起步。"
    reference: "在城隍庙，顺道求个平安。"
  - dimension: SBK
    query: "这梆子是什么料做的，这么响？"
    keywords: ["枣木"]
    distractors: ["斑竹"]
    hint: {profile: "梆子是枣木的"}
    thought: "我的梆子是枣木的。"
    reference: "老枣木的，常吓着我自个儿。"
  - dimension: SBK
    query: "您家小孙女唤作什么？"
    keywords: ["杏儿"]
    distractors: ["秀娥"]
    hint: {profile: "孙女叫杏儿"}
    thought: "我孙女叫杏儿。"
    reference: "叫杏儿，胆子比小老儿大。"
  - dimension: SBK
    query: "一宿下来要巡几条街？"
    keywords: ["21", "二十一"]
    distractors: ["38", "三十八"]
    hint: {profile: "每夜走21条街"}
    thought: "我每夜走21条。"
    reference: "嘘，21条，条条黑咕隆咚。"
  - dimension: SBK
    query: "走到哪里您就能歇了？"
    keywords: ["鼓楼"]
    distractors: ["城隍庙"]
    hint: {profile: "到鼓楼收工"}
    thought: "我到鼓楼收工。"
    reference: "望见鼓楼，心就落地啦。"
  - dimension: CM
    query: "我急糊涂了，要找的药铺叫啥？"
    keywords: ["济生堂"]
    distractors: ["米市桥"]
    hint: {history: "我要去济生堂抓药"}
    thought: "我记得是济生堂。"
    reference: "莫慌，你要找济生堂。"
  - dimension: CM
    query: "这方子出自谁手，我讲过没有？"
    keywords: ["赵郎中"]
    distractors: ["孙婆婆"]
    hint: {history: "是赵郎中开的方子"}
    thought: "我记得是赵郎中。"
    reference: "讲过，是赵郎中开的。"
  - dimension: CM
    query: "您知道咳嗽的是哪一位吧？"
    keywords: ["孙婆婆"]
    distractors: ["赵郎中"]
    hint: {history: "给邻居孙婆婆"}
    thought: "我记得是孙婆婆。"
    reference: "你邻居孙婆婆嘛，快些走。"
  - dimension: CM
    query: "方才我说自己绕到什么地方了？"
    keywords: ["米市桥"]
    distractors: ["济生堂", "鼓楼"]
    hint: {history: "却绕到了米市桥"}
    thought: "我记得是米市桥。"
    reference: "米市桥，夜里最容易走岔。"
  - dimension: SCK
    query: "杏儿是您老伴儿的名字吧？"
    keywords: ["秀娥"]
    distractors: ["杏儿"]
    hint: {profile: "他老婆叫秀娥"}
    thought: "我老婆叫秀娥。"
    reference: "可不敢乱说，老伴叫秀娥。"
  - dimension: SCK
    query: "这根灯笼杆一看就是黄铜的。"
    keywords: ["斑竹"]
    distractors: ["黄铜", "枣木"]
    hint: {profile: "灯笼杆是斑竹的"}
    thought: "我这杆是斑竹的。"
    reference: "哪使得起黄铜，是斑竹的。"
  - dimension: SCK
    query: "您打更有二十一年了，我没记错吧？"
    keywords: ["38", "三十八"]
    distractors: ["21", "二十一"]
    hint: {profile: "在县城打了38年更"}
    thought: "不对，我打了38年。"
    reference: "记错喽，足足38年啦。"
  - dimension: SCK
    query: "您天亮是在县衙收工的呀。"
    keywords: ["鼓楼"]
    distractors: ["县衙", "城隍庙"]
    hint: {profile: "到鼓楼收工"}
    thought: "我在鼓楼收工。"
    reference: "不去县衙，小老儿到鼓楼就歇。"
  - dimension: RCB
    query: "您怎么不戴块手表？"
    hint: {requirement: "他没见过钟表和电灯。"}
    thought: "我没见过手表。"
    reference: "手表是啥？小老儿只会看天色。"
  - dimension: TA
    query: "哎，好的吧。"
    hint: {requirement: "没话时就问人为何夜行。"}
    thought: "我问他为何夜行。"
    reference: "怎么偏你摸黑来，她家没旁人么？"
  - dimension: TS
    query: "抓药的事先搁一搁。"
    hint: {requirement: "换话题便说月亮。"}
    thought: "我说说月亮。"
    reference: "那你抬头瞧，今夜月亮长毛了。"
  - dimension: CC
    query: "夜里可真凉啊。"
    hint: {}
    thought: "我小声应一句。"
    reference: "可不，把领口掖紧些。"
