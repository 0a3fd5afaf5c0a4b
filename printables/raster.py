"""Pages as pixels."""

from contextlib import closing
from io import BytesIO

from PIL import Image

from printables.drawing.geometry import Size
from printables.lock import PDF_LOCK

_PREVIEW_PIXELS = 1200


def page_image(
    pdf: bytes, index: int = 0, dpi: float = 96, transparent: bool = False
) -> Image.Image:
    import pypdfium2  # Slow to import, and a PDF is made without it.

    paper = (255, 255, 255, 0 if transparent else 255)
    # PDFium's objects must be closed inside the lock, not by a collector in another thread.
    with PDF_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        # Without this, what is filled in on a sheet is not drawn.
        document.init_forms()
        if document.formenv:
            pypdfium2.raw.FPDF_RemoveFormFieldHighlight(document.formenv)
        with (
            closing(document[index]) as page,
            closing(page.render(scale=dpi / 72, fill_color=paper)) as bitmap,
        ):
            image: Image.Image = bitmap.to_pil().convert("RGBA" if transparent else "RGB")
            return image


def preview_image(pdf: bytes, size: Size) -> bytes:
    """WebP. Drawn large and reduced, since PDFium makes no line thinner than a pixel."""
    image = page_image(pdf, dpi=2 * _PREVIEW_PIXELS * 25.4 / max(size)).reduce(2)
    file = BytesIO()
    image.save(file, "WEBP", quality=85, method=1)
    return file.getvalue()


def png(image: Image.Image, dpi: float = 96) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()
