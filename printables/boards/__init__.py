"""Boards: one large page, or tiles to join."""
