"""Remakes the pictures and rules pages of the manual."""
