"""Plain messages for the ways in which an endpoint fails."""

import re

from knowledge.errors import InputError, ItemwrightError, ModelError
from knowledge.language import Language, Phrase

_TOO_LONG = Phrase(
    en="This text is too long for {place}. Shorten it, or attach it as a file.",
    ja="文章が長すぎて{place}では扱えません。短くするか、ファイルとして添付してください。",
    zh="文字过长，{place}无法处理。请缩短，或作为附件上传。",
)
_SLOW = Phrase(
    en="No answer came from {place} in time. Try again, or raise the timeout in Settings.",
    ja="{place}から時間内に応答がありません。再試行するか、設定で待ち時間を延ばしてください。",
    zh="{place}未能及时响应。请重试，或在设置中延长等待时间。",
)
_DOWN = Phrase(
    en="Could not reach {place}. Check that it is running and that its address is right.",
    ja="{place}に接続できません。起動しているか、アドレスが正しいかを確認してください。",
    zh="无法连接{place}。请检查它是否在运行、地址是否正确。",
)
_KEY_REFUSED = Phrase(
    en="The API key was refused by {place}. Check it in Settings.",
    ja="{place}がAPIキーを拒否しました。設定を確認してください。",
    zh="{place}拒绝了API密钥。请在设置中检查。",
)
_NOT_FOUND = Phrase(
    en="There is no such model or path at {place}. Check the model's name and the address.",
    ja="{place}にそのモデルまたはパスがありません。モデル名とアドレスを確認してください。",
    zh="{place}上没有该模型或路径。请检查模型名称和地址。",
)
_RATE_LIMITED = Phrase(
    en="The rate limit or quota at {place} is used up. Wait a little and try again.",
    ja="{place}の利用制限に達しました。少し待ってから再試行してください。",
    zh="已达到{place}的速率或配额限制。请稍后重试。",
)
_FAILED = Phrase(
    en="The request failed at {place}: {detail}",
    ja="{place}で要求が失敗しました：{detail}",
    zh="请求在{place}失败：{detail}",
)
BROKEN_REPLY = Phrase(
    en="The reply from {place} was broken or incomplete. Nothing was changed; try again.",
    ja="{place}の応答が壊れているか不完全です。何も変更していません。再試行してください。",
    zh="{place}的回复已损坏或不完整。未做任何更改，请重试。",
)

_BY_STATUS = {401: _KEY_REFUSED, 403: _KEY_REFUSED, 404: _NOT_FOUND, 429: _RATE_LIMITED}
_CONTEXT_FULL = re.compile(r"context.(size|length|window)|too many tokens|prompt is too long", re.I)


def explained(error: Exception, place: str, language: Language) -> ItemwrightError:
    import openai

    if _CONTEXT_FULL.search(str(error)):
        return InputError(_TOO_LONG(language, place=place))
    if "Timeout" in type(error).__name__:
        return ModelError(_SLOW(language, place=place))
    if isinstance(error, openai.APIConnectionError):
        return ModelError(_DOWN(language, place=place))
    if isinstance(error, openai.APIStatusError):
        said = error.body.get("message", "") if isinstance(error.body, dict) else ""
        detail = f"HTTP {error.status_code}. {str(said)[:300]}".strip()
        phrase = _BY_STATUS.get(error.status_code, _FAILED)
        return ModelError(phrase(language, place=place, detail=detail))
    return ModelError(BROKEN_REPLY(language, place=place))
