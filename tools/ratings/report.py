"""The figures of a rating study, for each question and each method."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any

from tools.plots import figure_file
from tools.ratings.returns import SKIPPED, Answers, Returns
from tools.ratings.rubric import Question
from tools.ratings.study import Entry
from tools.statistics.wording import figure

Figures = dict[str, Any]

OVERALL = "(all)"
_RATES = ("loose", "strict", "accuracy", "precision", "recall")
_COUNTS = ("method", "items", "raters", "ratings", "complete", "total")


@dataclass(frozen=True)
class Report:
    title: str
    questions: dict[str, list[Figures]]  # a row for each method, then one for them all
    problems: list[str]

    def row(self) -> dict[str, Any]:
        return {"rubric": self.title, "questions": self.questions, "problems": self.problems}

    def tables(self) -> dict[str, list[dict[str, str]]]:
        return {
            name: [{key: _shown(key, value) for key, value in row.items()} for row in rows]
            for name, rows in self.questions.items()
        }

    def plot(self, path: Path) -> None:
        height = 1.6 + 0.55 * max(map(len, self.questions.values()))
        with figure_file(path, 3.4 + 2 * len(self.questions), height) as picture:
            panels = picture.subplots(1, len(self.questions), sharey=True, squeeze=False)[0]
            for axes, (name, rows) in zip(panels, self.questions.items(), strict=True):
                drawn: list[str] = [
                    key for key in ("loose", "strict", "accuracy") if key in rows[0]
                ]
                axes.set_xlim(0, 1 if drawn else max(1, *(row.get("mean") or 0 for row in rows)))
                for at, key in enumerate(drawn := drawn or ["mean"]):
                    thickness = 0.7 / len(drawn)
                    places = [n - 0.35 + (at + 0.5) * thickness for n in range(len(rows))]
                    axes.barh(places, [row.get(key) or 0 for row in rows], thickness, label=key)
                axes.set_title(name, parse_math=False)
                axes.set_yticks(
                    range(len(rows)), [r["method"][:24] for r in rows], parse_math=False
                )
            panels[0].invert_yaxis()
            legend = {bars.get_label(): bars for axes in panels for bars in axes.containers}
            picture.legend(
                legend.values(), legend, loc="outside lower left", ncols=4, frameon=False
            )


def report_on(returns: Returns) -> Report:
    entries = returns.study.entries
    methods = list(dict.fromkeys(entry.method for entry in entries))
    questions: dict[str, list[Figures]] = {}
    for question in returns.study.rubric.questions:
        rows = questions[question.id] = []
        for method in [*methods, OVERALL] if len(methods) > 1 else [OVERALL]:
            answers = {
                rater: {at: a for at, a in given.items() if method in (OVERALL, entries[at].method)}
                for rater, given in returns.answers[question.id].items()
            }
            rows.append({"method": method} | _figures(question, answers, entries))
    return Report(returns.study.rubric.title, questions, returns.problems)


def cohens_kappa(pairs: Sequence[tuple[object, object]]) -> float | None:
    """None where chance alone explains any agreement: both raters always gave one answer."""
    first, second = (Counter(pair[side] for pair in pairs) for side in (0, 1))
    by_chance = sum(count * second[answer] for answer, count in first.items())
    agreed = sum(one == other for one, other in pairs) * len(pairs)
    return _ratio(agreed - by_chance, len(pairs) ** 2 - by_chance)


def _figures(question: Question, answers: Answers, entries: Sequence[Entry]) -> Figures:
    ratings = [rating for given in answers.values() for rating in given.items()]
    figures: Figures = {
        "items": len({at for at, _ in ratings}),
        "raters": sum(map(bool, answers.values())),
        "ratings": len(ratings),
    }
    if question.guesses_origin:
        figures |= _detection([(entries[at].origin, answer) for at, answer in ratings])
    if question.is_numeric:
        numbers = [int(answer) for _, answer in ratings if answer != SKIPPED]
        figures["mean"] = _ratio(sum(numbers), len(numbers))
    if question.most_distractors and not question.favourable:
        figures["total"] = sum(numbers)
        figures["share"] = _ratio(
            sum(numbers), sum(len(entries[at].distractors) for at, _ in ratings)
        )
    if question.favourable:
        # An item that one rater has not reached would look worse loosely, and better strictly.
        complete = [
            at for at in {at for at, _ in ratings} if all(at in g for g in answers.values())
        ]
        votes = [
            [given[at] in question.favourable for given in answers.values()] for at in complete
        ]
        figures["complete"] = len(complete)
        figures["loose"] = _ratio(sum(map(any, votes)), len(votes))
        figures["strict"] = _ratio(sum(map(all, votes)), len(votes))
    counts = dict(sorted(Counter(answer for _, answer in ratings).items()))
    return figures | {"kappa": _mean_kappa(question, answers), "answers": counts}


def _mean_kappa(question: Question, answers: Answers) -> float | None:
    """Over each pair of raters. Except on a numbered scale, it compares favourable with not."""

    def category(answer: str) -> object:
        on_a_scale = question.choices and question.is_numeric
        return answer in question.favourable if question.favourable and not on_a_scale else answer

    kappas = [
        cohens_kappa([(category(one[at]), category(other[at])) for at in one.keys() & other.keys()])
        for one, other in combinations(answers.values(), 2)
    ]
    defined = [kappa for kappa in kappas if kappa is not None]
    return fmean(defined) if defined else None


def _detection(guesses: Sequence[tuple[str, str]]) -> Figures:
    """Each is the truth and a rater's guess. The computer is the positive class."""
    made, called = (sum(pair[side] == "computer" for pair in guesses) for side in (0, 1))
    caught = guesses.count(("computer", "computer"))
    return {
        "accuracy": _ratio(sum(truth == guess for truth, guess in guesses), len(guesses)),
        "precision": _ratio(caught, called) if 0 < made < len(guesses) else None,
        "recall": _ratio(caught, made),
        "f1": _ratio(2 * caught, made + called) if 0 < made < len(guesses) else None,
    }


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def _shown(key: str, value: Any) -> str:
    if key == "answers":
        return ", ".join(f"{answer}: {count:,}" for answer, count in value.items())
    if key in (*_RATES, "share") and value is not None:
        return f"{value:.2%}"
    return str(value) if key in _COUNTS else figure(value, 2)
