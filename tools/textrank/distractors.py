"""A blank's distractors: the text's and the bank's terms, through the one filter and ranker."""

from collections.abc import Iterator
from itertools import islice

from knowledge.aliases.spelling import name_key
from knowledge.items import GAP, Candidate, Item
from knowledge.language import comparable
from knowledge.workspace import Workspace
from tools.distractors.evidence import Evidence, Lead
from tools.distractors.form import styled_like
from tools.distractors.from_bank import from_bank
from tools.distractors.ranker import rank
from tools.guidelines import Guidelines
from tools.textrank.blanks import Blank, mentions
from tools.textrank.kin import Kin, fits, listed_beside
from tools.textrank.names import OtherNames
from tools.textrank.ranking import Ranking

_LEADS = 12
_IN_THE_STEM = 4.0  # the kinship lost: an option that the stem names seldom tempts
_FROM_ELSEWHERE = 1.0  # the kinship of a lead from the bank or the lists


class Distractors:
    def __init__(
        self, ranking: Ranking, names: OtherNames, workspace: Workspace, guidelines: Guidelines
    ) -> None:
        self._names, self._workspace, self._guidelines = names, workspace, guidelines
        self._language = ranking.text.language
        self._kin = Kin(ranking, workspace.embedder)
        self._few_terms = len(ranking.terms) < 3 * _LEADS

    def found(self, item: Item, blank: Blank, wanted: int) -> list[Candidate]:
        """Best first, by the ranker's score and the text's evidence of kind together."""
        same = {name_key(name) for name in self._names.of(blank.term)}

        def allowed(lead: Lead) -> bool:
            related = name_key(lead.text) in same or self._names.overlap(lead.text, blank.key)
            return not related and fits(lead.text, blank)

        stem = blank.stem.replace(GAP, " ")
        near = islice((pair for pair in self._kin.leads(blank) if allowed(pair[0])), 2 * _LEADS)
        own = [(lead, value - _IN_THE_STEM * mentions(stem, lead.text)) for lead, value in near]
        own = sorted(own, key=lambda pair: -pair[1])[:_LEADS]
        listed = listed_beside(blank.key, self._language) if self._few_terms else []
        others = filter(allowed, (*from_bank(self._workspace, item).leads, *listed))
        evidence = Evidence((*(lead for lead, _ in own), *others))
        ranked = rank(item, evidence, self._guidelines, self._workspace.embedder)
        kinship = {comparable(lead.text): value for lead, value in own}
        ranked.sort(key=lambda c: -c.score - kinship.get(comparable(c.text), _FROM_ELSEWHERE))
        kept = self._distinct(blank, [one for one in ranked if one.state == "waiting"])
        if len(kept) < wanted:
            distant = self._distant(item, [lead for lead, _ in own])
            kept = self._distinct(blank, [*kept, *distant])[:wanted]
        # An acronym that opens the sentence says nothing of the other options' capitals.
        model = "Capital" if blank.stem.startswith(GAP) and item.keys[0][0].isupper() else ""
        return [one.but(text=styled_like(model, one.text)) if model else one for one in kept]

    def _distinct(self, blank: Blank, candidates: list[Candidate]) -> list[Candidate]:
        kept: list[Candidate] = []
        for one in candidates:
            rivals = (blank.key, *(other.text for other in kept))
            if len(kept) < _LEADS and not any(self._names.same(one.text, r) for r in rivals):
                kept.append(one)
        return kept

    def _distant(self, item: Item, leads: list[Lead]) -> Iterator[Candidate]:
        """The ranker leaves out terms far from the key, but a short text has no others."""
        for lead in leads:
            text = styled_like(item.keys[0], lead.text)
            if not self._guidelines.rejection(item, text):
                yield Candidate(text=text, origins=(lead.origin,))
