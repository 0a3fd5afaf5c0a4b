"""Pages as pixels."""

from contextlib import closing
from io import BytesIO

import pypdfium2
from PIL import Image

from printables.lock import PDF_LOCK


def page_image(
    pdf: bytes, index: int = 0, dpi: float = 96, transparent: bool = False
) -> Image.Image:
    paper = (255, 255, 255, 0 if transparent else 255)
    # PDFium's objects must be closed inside the lock, not by a collector in another thread.
    with (
        PDF_LOCK,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[index]) as page,
        closing(page.render(scale=dpi / 72, fill_color=paper)) as bitmap,
    ):
        image: Image.Image = bitmap.to_pil().convert("RGBA" if transparent else "RGB")
        return image


def png(image: Image.Image, dpi: float = 96) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()
