"""Marauding Leftovers: armies of spoiled food fight over a fridge."""
