"""Neither ReportLab nor PDFium is thread-safe, and every browser has a thread of its own."""

from threading import RLock

PDF_LOCK = RLock()
