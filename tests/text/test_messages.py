"""Templates, and how their values are put into words."""

import pickle
from gettext import c2py

import pytest

from referee.text import (
    Language,
    Message,
    Name,
    _,
    call_them,
    per_language,
    sentences,
    speaking,
    term,
)
from referee.text.catalogues import load
from tests.pseudo import _template

POLISH = c2py("n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2")
OTHER = Language(
    "zz",
    {
        ("{n:# card|# cards}", ""): "{n:# karta|# karty|# kart}",
        ("{some} and {last}", ""): "{some} i {last}",
        (".", "decimal mark"): ",",
        ("milk", "table"): "leche[1]",
        ("cheese", "table"): "queso[0]",
        ("rancid {food}", ""): "{food} {food:rancio|rancia}",
        ("The {food} wins.", ""): "{food:El|La} {food} gana.",
        ("Draw", "a tie"): "Empate",
    },
    POLISH,
)


@pytest.mark.parametrize(
    ("template", "values", "words"),
    [
        ("{n:# card|# cards}", {"n": 1}, "1 card"),
        ("{n:# card|# cards}", {"n": -2}, "−2 cards"),
        ("{who} {who:wins|win}", {"who": ["Ann", "Bo", "Cy"]}, "Ann, Bo and Cy win"),
        ("{who:or}", {"who": ("Ann", "Bo")}, "Ann or Bo"),
        ("{n:a die for {who}|# dice for {who}}", {"n": 2, "who": "#{n}"}, "2 dice for #{n}"),
        (
            "{food!c}, {x:.1f}, {n:+}",
            {"food": term("{milk}"), "x": 2.25, "n": 3},
            "{milk}, 2.2, +3",
        ),
        ("{food!c} for {content.bonus}", {"food": term("milk")}, "Milk for {content.bonus}"),
    ],
)
def test_english(template, values, words):
    assert _(template, **values) == str(Message(template, **values)) == words


def test_one_message_is_read_in_each_readers_language():
    cards = [Message("{n:# card|# cards}", n=n) for n in (1, 3, 5)]
    said = sentences(Message("{all}", all=cards), "", Message("{x:.1f}", x=0.5))
    with speaking(OTHER):
        assert str(said) == "1 karta, 3 karty i 5 kart 0,5"
        assert (_("Draw", "a tie"), _("Draw")) == ("Empate", "Draw")
    assert str(pickle.loads(pickle.dumps(said))) == "1 card, 3 cards and 5 cards 0.5"


def test_words_agree_with_a_noun_even_through_a_phrase_and_leave_a_users_own_alone():
    foods = term("milk"), term("cheese"), term("Nan’s pie[1]")
    with speaking(OTHER):
        said = [_("The {food} wins.", food=Message("rancid {food}", food=food)) for food in foods]
    assert said == [
        "La leche rancia gana.",
        "El queso rancio gana.",
        "El Nan’s pie[1] rancio gana.",
    ]


def test_a_name_is_todays_and_is_isolated_whole_on_a_screen_alone():
    said = Message("{name} has 3, and eats {food}.", name=Name("Ann", 1), food="Ann")
    with speaking(OTHER, on_screen=True):
        call_them(["Bo", "علي 2"])
        assert str(said) == "\u2068علي 2\u2069 has 3, and eats Ann."
    assert str(said) == "Ann has 3, and eats Ann." and _("{name}", name="علي") == "علي"


def test_a_cache_keeps_each_language_apart():
    word = per_language(lambda: [_("Draw", "a tie")])
    with speaking(OTHER):
        assert word() == ["Empate"]
    assert word() == ["Draw"] and word() is word()


def test_the_made_up_language_is_40_percent_longer():
    assert _template("Roll again") == "Róóll áágááíín"
    assert _template("{food!c} or {n:# dice}") == "{food!c} óóór {n:# díícéé}"


def test_a_spanish_list_minds_the_sound_of_its_last_word():
    with speaking(load("es")):
        said = [_("{all}", all=["Ana", last]) for last in ("Bo", "Isabel", "hielo")]
        assert said == ["Ana y Bo", "Ana e Isabel", "Ana y hielo"]
        assert _("{all:or}", all=["Utah", "Ohio"]) == "Utah u Ohio"
