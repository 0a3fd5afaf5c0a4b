"""Navigation only: joins the referee's pages and the print pages."""
