"""Every rule, in the order in which findings are reported."""

from tools.guidelines.rule import Rule
from tools.guidelines.rules import across, cues, form, judged, positional, rivals, stems, wording

RULES: dict[str, Rule] = {
    rule.id: rule
    for rule in (
        stems.KEY_COUNT,
        positional.ALL_OF_ABOVE,
        positional.NONE_OF_ABOVE,
        positional.COMBINATION,
        rivals.EQUAL_QUANTITY,
        rivals.KEY_ALIAS,
        rivals.DUPLICATE_DISTRACTORS,
        judged.WRONG_KEY,
        rivals.SECOND_KEY,
        rivals.OVERLAP,
        rivals.OPPOSING_PAIR,
        rivals.COINED_TERM,
        cues.ANSWER_LEAK,
        cues.LONG_KEY,
        cues.WORD_ECHO,
        cues.CONVERGENCE,
        cues.EXHAUSTIVE_SUBSET,
        wording.GRAMMAR_CUE,
        wording.ABSOLUTE_TERM,
        wording.VAGUE_TERM,
        stems.NEGATIVE_LEAD_IN,
        wording.DOUBLE_NEGATIVE,
        stems.UNFOCUSED_STEM,
        stems.MID_BLANK,
        stems.INCONSISTENT_CASE,
        form.HEAVY_OPTIONS,
        form.REPEATED_PREFIX,
        form.NONPARALLEL,
        form.OPTION_ORDER,
        form.NUMERIC_FORMAT,
        form.HOUSE_STYLE,
        judged.IMPLAUSIBLE,
        judged.MIXED_CATEGORY,
        judged.TRUE_FALSE_SET,
        judged.LOGICAL_CUE,
        judged.UNCLEAR_WORDING,
        judged.PADDING,
        judged.MISSING_DATA,
        judged.TRIVIA,
        judged.TRICK_OR_OPINION,
        judged.MULTIPLE_POINTS,
        judged.UNFAIR_CONTENT,
        across.ENEMY_ITEM,
        across.KEY_POSITION,
    )
}
