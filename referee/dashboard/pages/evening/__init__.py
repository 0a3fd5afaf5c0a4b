"""An evening: the organiser's page, the room's view of it, and each table's post."""
