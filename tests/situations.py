"""Situations ruled on from a rulebook's words, to be compared with what the rules do."""

from referee.core.rulebook import spans


def words_of(game, content):
    book = game.rulebook
    passages = (*book.passages, *book.questions)
    sources = (each.text for passage in passages for each in (passage, *passage.points))
    return " ".join("".join(words for words, _ in spans(source, content)) for source in sources)


def rests_on(game, content):
    """A decorator for a test: the book must still hold the words that its ruling came from."""
    book = words_of(game, content)

    def decorator(*quotes):
        def decorated(test):
            def checked():
                assert [quote for quote in quotes if quote not in book] == []
                test()

            return checked

        return decorated

    return decorator
