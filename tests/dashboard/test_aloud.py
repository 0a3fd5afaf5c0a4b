"""What a frame gives a device to read aloud."""

from referee.core.dice import die
from referee.core.log import said
from tests.store.saving import called, game


def listening(tab):
    tab.aloud = True
    return tab.tap("aloud")


def test_only_a_device_that_reads_aloud_is_sent_the_words(referee):
    tablet = referee.tablet(table := referee.save(game(0)))
    assert "aloud" not in tablet.play(die(5)).frame
    words, match = listening(tablet).play(die(2)).frame["aloud"], referee.match(table)
    assert words == f"{match.rulings[0].text} {match.prompt.text}"


def test_the_result_is_read(referee):
    tablet = listening(referee.tablet(referee.save(over := called(game(40)))))
    assert over.outcome.reason in tablet.frame["aloud"]


def test_a_phone_that_is_whispered_to_reads_what_an_onlooker_does(referee):
    steps = [*game(150, "leftovers-secret").backwards()]
    whispers = [(s, seat) for s in steps for seat in (0, 1) if said(s, seat) != said(s, None)]
    assert whispers
    for step, seat in whispers[-5:]:
        phone, onlooker = (listening(referee.phone(referee.save(step), s)) for s in (seat, None))
        assert phone.frame["announce"] != onlooker.frame["announce"]
        assert phone.frame.get("aloud") == onlooker.frame.get("aloud")
