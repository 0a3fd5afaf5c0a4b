"""Plays many games with bots, through the same rules as people, and summarises them."""
