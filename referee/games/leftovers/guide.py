from referee.core.rulebook import GuidedGame

GUIDED_GAME = GuidedGame((), {}, ())
