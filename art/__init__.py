"""Pictures, palette and fonts, for paper and screen alike."""
