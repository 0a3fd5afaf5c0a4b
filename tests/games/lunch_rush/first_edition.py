"""The decks as they were first released, which some tables have printed."""

from referee.editions.reader import built_in

CONTENT = built_in("lunch-rush", 1).content
