"""Lunch Rush: rival restaurants bid for customers, then try to serve just what they want."""
