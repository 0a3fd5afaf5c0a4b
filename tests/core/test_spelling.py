"""The nearest name is found without comparing every one."""

from difflib import SequenceMatcher

from art.gallery import picture_names
from referee.core.errors import did_you_mean
from referee.core.spelling import nearest


def test_a_slip_among_thousands_of_alike_names_takes_few_comparisons(monkeypatch):
    names, compared = [f"Restaurant-number-{n}" for n in range(2000)], []
    ratio = SequenceMatcher.quick_ratio
    monkeypatch.setattr(SequenceMatcher, "quick_ratio", lambda m: compared.append(m.a) or ratio(m))
    for n in range(0, 2000, 20):
        assert nearest(f"restarant-number-{n}", names) == names[n]
    assert len(compared) < 100 * 20


def test_a_swap_of_letters_in_any_pictures_name():
    names = sorted(picture_names())
    for name in names[::3]:
        assert nearest(name[0] + name[2] + name[1] + name[3:], names) == name


def test_a_word_like_no_name_gets_the_list():
    assert did_you_mean("Plnat", ["lose", "plant"]) == "Did you mean “plant”?"
    assert did_you_mean("x" * 10**5, ["lose", "plant"]) == "Choose from: lose, plant."
    assert did_you_mean("", []) == ""
