"""The name that a misspelt word was meant for."""

from art.gallery import picture_names
from referee.core.errors import did_you_mean, nearest


def test_a_swap_of_letters_in_any_pictures_name():
    names = sorted(picture_names())
    for name in names[::3]:
        assert nearest(name[0] + name[2] + name[1] + name[3:], names) == name


def test_a_word_like_no_name_gets_the_list():
    assert did_you_mean("Plnat", ["lose", "plant"]) == "Did you mean “plant”?"
    assert did_you_mean("x" * 10**5, ["lose", "plant"]) == "Choose from: lose, plant."
    assert did_you_mean("", []) == ""
