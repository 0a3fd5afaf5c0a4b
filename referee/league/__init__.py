"""Placings, ratings and head-to-head records, from finished games' summaries. It knows no rules."""
