"""Photos and documents, and which of them Telegram takes."""

import hashlib
from dataclasses import dataclass, field
from io import BytesIO

from PIL import Image

from .refusals import Refusal, bad_request

MEGABYTE = 1024 * 1024
PHOTO_LIMIT, DOWNLOAD_LIMIT, UPLOAD_LIMIT = 10 * MEGABYTE, 20 * MEGABYTE, 50 * MEGABYTE
PHOTO_SIDES_LIMIT, PHOTO_RATIO_LIMIT = 10_000, 20


@dataclass(frozen=True)
class Document:
    name: str
    data: bytes = field(repr=False)


def file_id(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def photo_size(data: bytes) -> tuple[int, int]:
    with Image.open(BytesIO(data)) as image:
        return image.size


def check_upload(data: bytes) -> None:
    if not data:
        raise bad_request("file must be non-empty")
    if len(data) > UPLOAD_LIMIT:
        raise too_large()


def check_photo(data: bytes) -> None:
    check_upload(data)
    if len(data) > PHOTO_LIMIT:
        raise bad_request(f"file of size {len(data)} bytes is too big for a photo")
    try:
        with Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as image:
            short, long = sorted(image.size)
            if short + long > PHOTO_SIDES_LIMIT or long > short * PHOTO_RATIO_LIMIT:
                raise bad_request("PHOTO_INVALID_DIMENSIONS")
            image.load()
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None


def too_large() -> Refusal:
    return Refusal(413, "Request Entity Too Large")
