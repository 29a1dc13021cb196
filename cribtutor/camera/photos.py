"""Opening a photo the right way up and the right way round, or saying why not."""

import warnings
from math import log
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from cribtutor.camera.reader import PHOTO, Reading, read_picture
from cribtutor.rules.errors import UnreadableError

MOST_MEGAPIXELS, MOST_MEGABYTES = 100, 50
_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF")
# Most photos are not mirrored, and an ace reads as well either way. This is a log of the odds.
_MIRROR_DOUBT = 1
_LEAST_DOUBT = 0.001


def open_photo(path: Path) -> Image.Image:
    """No larger than it needs to be for reading."""
    try:
        if path.stat().st_size > MOST_MEGABYTES * 10**6:
            raise UnreadableError(f"{path.name} is over the limit of {MOST_MEGABYTES} MB.")
        # Pillow warns of a large picture, which has our own limit, and of odd EXIF data.
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as photo:
            require_a_readable_size(photo.size, path.name)
            photo.draft(
                "RGB",
                (
                    photo.width * PHOTO // max(photo.size) or 1,
                    photo.height * PHOTO // max(photo.size) or 1,
                ),
            )
            return _in_color(ImageOps.exif_transpose(photo))
    except Image.DecompressionBombError:
        raise _too_large(path.name) from None
    except UnidentifiedImageError:
        raise UnreadableError(
            f"{path.name} is not a picture that can be opened. Use JPEG, PNG, WebP, BMP, GIF or "
            "TIFF. Save a phone’s HEIC photo as JPEG first."
        ) from None
    except (OSError, SyntaxError, ValueError) as error:
        if isinstance(error, UnreadableError):
            raise
        why = getattr(error, "strerror", None) or "it is damaged or cut short"
        raise UnreadableError(f"{path.name} cannot be read: {why}.") from None


def read_either_way(photo: Image.Image) -> tuple[Image.Image, Reading]:
    """The photo or its mirror image, whichever reads better. In a selfie, a 9 looks like a Q."""
    mirrored = ImageOps.mirror(photo)
    as_it_is, turned = read_picture(photo), read_picture(mirrored)
    if _evidence(turned) > _evidence(as_it_is) + _MIRROR_DOUBT:
        return mirrored, turned
    return photo, as_it_is


def _evidence(reading: Reading) -> float:
    return -sum(log(1 - each.confidence + _LEAST_DOUBT) for each in reading.sure)


def require_a_readable_size(size: tuple[int, int], name: str) -> None:
    if size[0] * size[1] > MOST_MEGAPIXELS * 10**6:
        raise _too_large(name)


def _in_color(photo: Image.Image) -> Image.Image:
    """Plain conversion would clip 16-bit gray to white, and turn what is transparent black."""
    if photo.mode.startswith("I"):
        photo = photo.point(lambda level: level / 256)
    if photo.has_transparency_data:
        return Image.alpha_composite(
            Image.new("RGBA", photo.size, "white"), photo.convert("RGBA")
        ).convert("RGB")
    return photo.convert("RGB")


def _too_large(name: str) -> UnreadableError:
    return UnreadableError(f"{name} is over the limit of {MOST_MEGAPIXELS} megapixels.")
