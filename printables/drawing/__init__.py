"""Drawing on a page, in millimetres from its top left corner."""
