"""Dismissing and repairing findings in chat."""

from agent.flows import repair
from agent.flows.repair_words import FindingRequest
from agent.flows.review_findings import say_findings, standing_review
from agent.turn import Turn
from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.language import Phrase
from tools.guidelines import Finding
from tools.guidelines.findings import listed

_PROPOSED = "proposed repair"  # the note on a version that waits for the writer's answer

_NO_FINDINGS = Phrase(
    en="This item has no findings.", ja="この問題に指摘はありません。", zh="这道题没有审题意见。"
)
_WHICH = Phrase(
    en="Which finding? Give its number.",
    ja="どの指摘か、番号で指定してください。",
    zh="哪一条？请给出编号。",
)
_DISMISSED = Phrase(en="Dismissed: {rules}.", ja="却下しました: {rules}。", zh="已忽略：{rules}。")
_RESTORED = Phrase(
    en="Dismissed findings are shown again.",
    ja="却下した指摘を戻しました。",
    zh="已恢复被忽略的意见。",
)
_PROPOSAL = Phrase(
    en="Proposed repair for {rule}. Nothing changes until you accept it.",
    ja="{rule}の修正案です。採用するまで問題は変わりません。",
    zh="针对{rule}的修改方案。接受之前题目不会改动。",
)
_CHANGE = Phrase(en="“{old}” → “{new}”", ja="「{old}」→「{new}」", zh="“{old}”→“{new}”")
_REMOVAL = Phrase(en="Remove “{old}”.", ja="「{old}」を削除します。", zh="删去“{old}”。")
_BY_MODEL = Phrase(
    en="The model wrote these words, so check that the key still holds.",
    ja="この文言はモデルが書きました。正答が変わらないか確認してください。",
    zh="这些文字由模型改写，请确认答案仍然成立。",
)
_ACCEPT = Phrase(en="Accept the repair", ja="修正案を採用", zh="接受修改")
_REFUSE = Phrase(en="Refuse the repair", ja="修正案を不採用", zh="拒绝修改")
_NONE_WAITING = Phrase(
    en="No repair is waiting for this wording. Ask for one, as in “repair 1”.",
    ja="現在の問題への修正案はありません。「指摘1を修正」のように依頼してください。",
    zh="当前题目没有待确认的修改。可以说“修复1”。",
)
_REPAIRED = Phrase(
    en="Repaired. “Undo” takes it back.",
    ja="修正しました。「元に戻す」で取り消せます。",
    zh="已修改。说“撤销”可以还原。",
)
_REFUSED = Phrase(en="The item is unchanged.", ja="問題は変更していません。", zh="题目保持不变。")


def act_on_findings(turn: Turn, item: Item, request: FindingRequest) -> None:
    if request.action == "refuse":
        turn.say(_REFUSED)
    elif request.action == "repair":
        _offer(turn, item, _named(turn, item, request)[0])
    else:
        say_findings(turn, _changed(turn, item, request))


def _changed(turn: Turn, item: Item, request: FindingRequest) -> Item:
    if request.action == "restore":
        turn.say(_RESTORED)
        return repair.restore_findings(turn.workspace, item.id)
    if request.action == "dismiss":
        findings = _named(turn, item, request)
        turn.say(_DISMISSED, rules=", ".join(finding.rule for finding in findings))
        return repair.dismiss(turn.workspace, item.id, *(finding.id for finding in findings))
    proposal = _waiting(turn, item)
    turn.say(_REPAIRED)
    return repair.accept(turn.workspace, proposal)


def _named(turn: Turn, item: Item, request: FindingRequest) -> list[Finding]:
    findings = standing_review(turn, item).findings
    if not findings:
        raise InputError(_NO_FINDINGS(turn.language))
    if not (request.numbers or request.rules):
        if request.every or request.action == "repair" or len(findings) == 1:
            return list(findings)
    elif all(0 < number <= len(findings) for number in request.numbers):
        named = [findings[number - 1] for number in request.numbers]
        if named := named + [finding for finding in findings if finding.rule in request.rules]:
            return named
    raise InputError(f"{_WHICH(turn.language)}\n{listed(findings, turn.language)}")


def _offer(turn: Turn, item: Item, finding: Finding) -> None:
    proposal = repair.propose(turn, item.id, finding.id)
    turn.workspace.items.propose(proposal.after, _PROPOSED)
    changes = [
        (_CHANGE if new else _REMOVAL)(turn.language, old=old, new=new)
        for old, new in proposal.differences
    ]
    turn.reply.paragraphs.append("\n".join([_PROPOSAL(turn.language, rule=finding.rule), *changes]))
    if proposal.by_model:
        turn.say(_BY_MODEL)
    turn.reply.suggestions += [_ACCEPT(turn.language), _REFUSE(turn.language)]


def _waiting(turn: Turn, item: Item) -> repair.Proposal:
    """Any later change adds a version, so the last one was proposed for the present wording."""
    last = turn.workspace.items.versions(item.id)[-1]
    if last.note != _PROPOSED:
        raise InputError(_NONE_WAITING(turn.language))
    return repair.Proposal("", item, last.item)
