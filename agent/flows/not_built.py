"""An honest answer to requests that the router knows and no flow serves."""

from agent.request import Intent
from agent.turn import ChatState, Turn
from knowledge.language import Phrase

NOT_BUILT: dict[Intent, Phrase] = {
    "chart": Phrase(en="Clinical charts", ja="カルテ形式の問題", zh="病历题"),
    "variants": Phrase(en="Numeric variants", ja="数値を変えた類題", zh="数值变式"),
    "paraphrase": Phrase(en="Paraphrases", ja="言い換え", zh="改写"),
    "analyse": Phrase(en="Statistics on examinees' answers", ja="解答の分析", zh="作答分析"),
}
_SORRY = Phrase(
    en="{feature} are not built yet. Type “help” to see what I can do.",
    ja="{feature}にはまだ対応していません。できることは「ヘルプ」で確認できます。",
    zh="{feature}功能尚未实现。输入“帮助”可查看现有功能。",
)


def not_built(state: ChatState, turn: Turn) -> ChatState:
    turn.say(_SORRY, feature=NOT_BUILT[turn.request.intent](turn.language))
    return {}
