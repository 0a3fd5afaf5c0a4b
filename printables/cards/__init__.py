"""Cards: how one looks, where it goes on a sheet, and the box that holds the deck."""
