"""The typefaces that boards are drawn in. They come from the Debian packages in `PACKAGES`."""

import subprocess
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

PACKAGES = """fonts-dejavu-core fonts-liberation fonts-urw-base35 fonts-roboto-unhinted
fonts-open-sans fonts-lato fonts-crosextra-carlito fonts-crosextra-caladea fonts-inter
fonts-cantarell fonts-linuxlibertine fonts-quicksand fonts-sil-charis fonts-vollkorn
fonts-comic-neue fonts-league-spartan fonts-oxygen fonts-cabin fonts-freefont-ttf
fonts-oldstandard fonts-paratype fonts-comfortaa fonts-jura fonts-play fonts-osifont fonts-opendin
fonts-mononoki fonts-jetbrains-mono fonts-hermit fonts-tiresias fonts-tuffy fonts-manrope
fonts-clear-sans fonts-agave fonts-roboto-slab fonts-adf-switzera""".split()  # noqa: SIM905

UNSEEN_PACKAGES = """fonts-sil-gentium fonts-go fonts-b612 fonts-karla fonts-yanone-kaffeesatz
fonts-adf-gillius fonts-adf-baskervald fonts-adf-universalis fonts-hack""".split()  # noqa: SIM905
"""These are kept for the benchmark's magazines, and are never trained on."""

UNSUITABLE = ["Symbol", "D050000L", "Z003", "Hairline", "Thin", "LinLibertine_I", "_K"]
"""Faces with no ordinary digits, or none that would print."""

GLYPH_SIZE = 80


@cache
def families() -> list[list[str]]:
    """The font files of each package, so that a package with many faces is not drawn more often."""
    return [files_of(package) for package in PACKAGES]


@cache
def unseen() -> list[list[str]]:
    """The same for the upright faces of the packages that are kept for testing."""
    left_out = ["Italic", "-I.", "It.", "Light", "Tamil", "caps", "["]
    files = [files_of(package) for package in UNSEEN_PACKAGES]
    return [[file for file in own if not any(word in file for word in left_out)] for own in files]


def files_of(package: str) -> list[str]:
    """The font files that a Debian package has installed."""
    listed = subprocess.run(["dpkg", "-L", package], capture_output=True, text=True, check=True)
    files = [line for line in listed.stdout.splitlines() if line.endswith((".ttf", ".otf"))]
    return sorted(file for file in files if not any(word in file for word in UNSUITABLE))


def choose(random: np.random.Generator) -> str:
    """A font file. The first four packages have the faces that most puzzles are set in."""
    among = families()[: 4 if random.random() < 0.4 else None]
    files = among[random.integers(len(among))]
    upright = [file for file in files if "Italic" not in file and "Oblique" not in file]
    return str(random.choice(upright if upright and random.random() < 0.8 else files))


@cache
def glyph(font: str, text: str) -> NDArray[np.uint8]:
    """The ink of `text`, cut close."""
    image = Image.new("L", (GLYPH_SIZE * (len(text) + 1), 2 * GLYPH_SIZE))
    ImageDraw.Draw(image).text((20, 20), text, 255, load(font))
    return np.array(image.crop(image.getbbox()))


@cache
def load(font: str) -> ImageFont.FreeTypeFont:
    """A font at the size in which glyphs are first drawn."""
    return ImageFont.truetype(font, GLYPH_SIZE)
