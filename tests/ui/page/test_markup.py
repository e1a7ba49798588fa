import html
import re

from hypothesis import given
from hypothesis import strategies as st

from ui.page.markup import rich, word_diff

AWKWARD = st.text(alphabet="ab <>&\"'$*_\\\n.1肝臓", max_size=40)


def visible(markup, without="none"):
    kept = re.sub(f"<{without}>.*?</{without}>", "", markup, flags=re.DOTALL)
    return html.unescape(re.sub(r'</?(?:mark|del|ins|span)(?: class="maths")?>', "", kept))


@given(AWKWARD, st.lists(AWKWARD, max_size=3))
def test_every_character_is_shown_as_it_stands(text, quotes):
    assert visible(rich(text, quotes)) == text


@given(AWKWARD, AWKWARD)
def test_a_difference_reads_as_either_text(old, new):
    markup = word_diff(old, new)
    assert (visible(markup, without="ins"), visible(markup, without="del")) == (old, new)


def test_markup_in_text_is_escaped_inside_and_outside_a_mark():
    assert rich("<b> or <i>", ["<i>"]) == "&lt;b&gt; or <mark>&lt;i&gt;</mark>"


def test_a_quote_is_marked_only_as_a_whole_word():
    assert rich("nothing is not", ["not"]) == "nothing is <mark>not</mark>"


def test_prices_are_not_maths():
    assert "maths" not in rich("$5 and $10")


def test_neighbouring_changed_words_make_one_change():
    assert word_diff("has heat intolerance now", "has dry skin now") == (
        "has <del>heat intolerance</del><ins>dry skin</ins> now"
    )
