"""Flaws that only a capable chat model can judge."""

from knowledge.language import Phrase
from tools.guidelines.rule import Rule

_REWORD = Phrase(en="Reword this part.", ja="この部分を書き直してください。", zh="请改写这一部分。")

WRONG_KEY = Rule(
    "wrong_key",
    Phrase(
        en="Solving blind, in two orders, the model chose “{other}” over the key, “{quote}”.",
        ja="正答を伏せて順序を変え2回解かせたところ、モデルは「{quote}」ではなく「{other}」を選びました。",
        zh="隐去答案并以两种顺序作答时，模型选了“{other}”而不是“{quote}”。",
    ),
    Phrase(
        en="Check the key against a reference.",
        ja="正答を資料で確認してください。",
        zh="请对照资料核对答案。",
    ),
    bad="Which planet is largest? | *Saturn | Jupiter | Neptune",
    good="Which planet is largest? | Saturn | *Jupiter | Neptune",
    for_model="the marked key is wrong",
)
TRUE_FALSE_SET = Rule(
    "true_false_set",
    Phrase(
        en="Options such as “{quote}” are unrelated statements, each judged on its own.",
        ja="「{quote}」などの選択肢は互いに無関係で、個別の正誤判断になっています。",
        zh="“{quote}”等选项互不相关，实际是逐条判断正误。",
    ),
    Phrase(
        en="Make the options answers to one question.",
        ja="選択肢を一つの問いへの答えにそろえてください。",
        zh="请让各选项回答同一个问题。",
    ),
    bad="Which is true of asthma? | *It narrows airways | It spares children | Surgery cures it",
    good="How does asthma limit airflow? | *It narrows airways | It scars alveoli",
    for_model="the options are unrelated statements that lie on no one dimension",
)
LOGICAL_CUE = Rule(
    "logical_cue",
    Phrase(
        en="“{quote}” lets logic alone point to the key.",
        ja="「{quote}」のため、知識がなくても論理だけで正答が分かります。",
        zh="“{quote}”使考生仅凭逻辑就能找到答案。",
    ),
    _REWORD,
    bad="How many bones has an adult? | *More than 200 | More than 250 | More than 300",
    good="How many bones has an adult? | 106 | *206 | 306",
    for_model="logic alone, without subject knowledge, points to the key",
)
UNCLEAR_WORDING = Rule(
    "unclear_wording",
    Phrase(
        en="“{quote}” can be read in more than one way.",
        ja="「{quote}」は複数の意味に読めます。",
        zh="“{quote}”有不止一种理解。",
    ),
    _REWORD,
    bad="When a ball hits a bat, what happens to it? | *It deforms | It melts",
    good="When a ball hits a bat, what happens to the ball? | *It deforms | It melts",
    for_model="these words have more than one reading",
)
PADDING = Rule(
    "padding",
    Phrase(
        en="“{quote}” serves no purpose in the item.",
        ja="「{quote}」は解答に関係しません。",
        zh="“{quote}”与解题无关。",
    ),
    Phrase(en="Cut it.", ja="削除してください。", zh="请删去。"),
    bad="Chemistry is fascinating. What is the pH of pure water? | 5 | *7 | 9",
    good="What is the pH of pure water? | 5 | *7 | 9",
    for_model="these words in the stem serve no purpose (findings to sift in a case do serve one)",
)
MISSING_DATA = Rule(
    "missing_data",
    Phrase(
        en="“{quote}” cannot be answered from what the stem gives.",
        ja="問題文の情報だけでは「{quote}」に答えられません。",
        zh="仅凭题干所给信息无法回答“{quote}”。",
    ),
    Phrase(en="Add what is missing.", ja="足りない条件を加えてください。", zh="请补充缺少的条件。"),
    bad="A car travels for 2 h. How far does it go? | 60 km | *120 km",
    good="A car travels at 60 km/h for 2 h. How far does it go? | 60 km | *120 km",
    for_model="the stem lacks a fact needed to answer this",
)
TRIVIA = Rule(
    "trivia",
    Phrase(
        en="“{quote}” asks for a detail of no importance.",
        ja="「{quote}」は重要でない細部を問うています。",
        zh="“{quote}”考查的是无关紧要的细节。",
    ),
    Phrase(
        en="Ask about something that the examinee will need.",
        ja="受験者に必要な内容を問うてください。",
        zh="请考查考生真正需要掌握的内容。",
    ),
    bad="In which month was penicillin found? | March | *September",
    good="What does penicillin block? | *Wall synthesis | Protein synthesis",
    for_model="the item tests an unimportant detail",
)
TRICK_OR_OPINION = Rule(
    "trick_or_opinion",
    Phrase(
        en="“{quote}” makes the answer depend on a catch or an opinion.",
        ja="「{quote}」のため、正答がひっかけや主観に左右されます。",
        zh="“{quote}”使答案取决于文字陷阱或主观看法。",
    ),
    _REWORD,
    bad="Which language is the most elegant? | *Lisp | Python",
    good="Which language came first? | *Lisp | Python",
    for_model="the answer depends on a catch or a disputed view",
)
MULTIPLE_POINTS = Rule(
    "multiple_points",
    Phrase(
        en="“{quote}” tests several unrelated things at once.",
        ja="「{quote}」は無関係な複数の事柄を同時に問うています。",
        zh="“{quote}”同时考查多个互不相关的内容。",
    ),
    Phrase(en="Split the item.", ja="問題を分けてください。", zh="请拆分这道题。"),
    bad="What makes bile, and which bone is longest? | *Liver; femur | Spleen; tibia",
    good="What makes bile? | *Liver | Spleen",
    for_model="the item tests several unrelated things (to diagnose and then treat is one thing)",
)
UNFAIR_CONTENT = Rule(
    "unfair_content",
    Phrase(
        en="“{quote}” brings in a stereotype or knowledge that the exam does not test.",
        ja="「{quote}」には固定観念や、試験と無関係な知識が含まれます。",
        zh="“{quote}”带有刻板印象，或需要与考试无关的知识。",
    ),
    _REWORD,
    bad="A ball rolls one cricket pitch in 4 s. What is its speed? | *5 m/s | 10 m/s",
    good="A ball rolls 20 m in 4 s. What is its speed? | *5 m/s | 10 m/s",
    for_model="a stereotype, or cultural or language load unrelated to the subject",
)
