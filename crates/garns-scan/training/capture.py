"""Spoils a clean drawing, as a screen, a scanner or a camera does."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray


def captured(
    ink: NDArray[np.uint8],
    shade: NDArray[np.floating[Any]],
    size: tuple[int, int],
    most_blur: float,
    random: np.random.Generator,
) -> NDArray[np.uint8]:
    """A picture of this width and height. `ink` is from 0 to 255, and `shade` from 0 to 1."""
    is_paper = random.random() < 0.7
    if is_paper and random.random() < 0.15:
        # Ink spreads on newsprint.
        ink = cv2.dilate(ink, np.ones((2, 2), np.uint8))
    light = (1 - shade) * (1 - ink / np.float32(255))
    if is_paper and random.random() < 0.4:
        back = np.roll(ink[:, ::-1], random.integers(len(ink), size=2), (0, 1))
        light *= 1 - cv2.blur(back, (5, 5)) / np.float32(255) * random.uniform(0.03, 0.22)
    light = cv2.resize(light, size, interpolation=cv2.INTER_AREA)
    if is_paper and size[0] > 0.45 * ink.shape[1] and random.random() < 0.1:
        # An office scanner keeps only black and white. It must not lose a pale digit.
        paper = cv2.medianBlur((light * 255).astype(np.uint8), 21) / np.float32(255)
        noisy = light + random.normal(0, 0.03, light.shape)
        light = (noisy > paper * random.uniform(0.78, 0.88)).astype(np.float32)
    elif is_paper:
        light = cv2.GaussianBlur(light, (0, 0), random.uniform(0.3, max(0.4, most_blur)))
        light = 1 - (1 - light) * random.uniform(0.35, 1)
        shadows = random.uniform(random.uniform(0.45, 1), 1, (random.integers(2, 8),) * 2)
        light = light * cv2.resize(shadows, size, interpolation=cv2.INTER_CUBIC)
        noise = random.normal(0, random.uniform(0, 0.025), light.shape)
        light = light * random.uniform(0.45, 1) + noise
    picture = np.clip(light * 255, 0, 255).astype(np.uint8)
    if is_paper or random.random() < 0.3:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(35, 95))]
        picture = cv2.imdecode(cv2.imencode(".jpg", picture, quality)[1], cv2.IMREAD_GRAYSCALE)
    return np.asarray(picture, dtype=np.uint8)
