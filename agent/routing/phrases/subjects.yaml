# What stands in for TOPIC and THING in the example phrases, so that no subject suggests an intent.
en:
  TOPIC: [
    acute kidney injury, simple harmonic motion, linked lists, the Cold War, anticoagulation,
    enzyme kinetics, fluid balance, supply and demand, childhood vaccination, SQL joins,
    meningitis, moments and levers, cell division, palliative care, probability, virtual memory,
    heart block, plate tectonics, redox reactions, lung cancer staging, contract law, fractions,
    preeclampsia, wave interference, graph search, diuretics, medication safety, the water cycle,
    upper GI bleeding, conservation of energy, public key encryption, depression, genetics,
    radioactive decay, anaemia, dynamic programming, airway management, irregular verbs,
  ]
  THING: [
    cortisol, myocarditis, merge sort, amoxicillin, kinetic energy, the spleen, lymphoma,
    a heap, vitamin K, tension pneumothorax, ribosome, digoxin, inflation, lumbar puncture,
    hypocalcaemia, friction, cholecystitis, UDP, nitrogen, multiple sclerosis, aspirin,
  ]
ja:
  TOPIC: [
    急性腎障害, 単振動, 連結リスト, 在宅看護, 抗凝固療法, 新生児の黄疸, 水分出納, 予防接種, 髄膜炎,
    細胞分裂, 終末期ケア, 確率, 介護保険制度, 酸化還元, 妊娠高血圧症候群, 経管栄養, うつ病, 明治維新,
    心電図の読み方, 清潔操作, 脳梗塞のリハビリ,
  ]
  THING: [コルチゾール, 心筋炎, 脾臓, 半座位, ビタミンK, 気胸, 低血糖, 胆嚢炎, 摩擦力, アスピリン, 肺炎]
zh:
  TOPIC: [
    急性肾损伤, 简谐运动, 单链表, 虚拟内存, 抗凝治疗, 事务隔离级别, 拓扑排序, 细胞分裂, 条件概率,
    子网划分, 氧化还原反应, 能量守恒, 面向对象的继承, 贪心算法, 高血压用药, 编译原理的词法分析, 供求关系,
    信号量, 平衡二叉树, 指针和数组, 辛亥革命,
  ]
  THING: [皮质醇, 心肌炎, 归并排序, 小顶堆, 动能, 气胸, 邻接矩阵, 胆囊炎, 摩擦力, 顺序表, 阿司匹林]
