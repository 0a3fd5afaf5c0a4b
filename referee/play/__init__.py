"""A live table: who may see and do what. Nothing here knows of pages, sockets or browsers."""
