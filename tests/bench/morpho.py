"""Morpho-MNIST's measures on scikit-image."""

import math

import numpy as np
from skimage import morphology, transform


def measure(image: np.ndarray) -> tuple[float, float, float]:
    """Thickness, slant and height."""
    grey = (255 * transform.pyramid_expand(image, upscale=4, order=3)).astype(np.uint8).astype(float)
    skeleton, distances = morphology.medial_axis(grey >= (grey.min() + grey.max()) / 2, return_distance=True)
    rows, columns = np.indices(grey.shape)
    (_, covariance), (_, variance) = np.cov(columns.ravel(), rows.ravel(), aweights=grey.ravel())
    top, bottom = np.interp([0.01, 0.99], np.cumsum(grey.sum(1)) / grey.sum(), np.arange(len(grey)))
    return distances[skeleton].mean() / 2, math.atan(-covariance / variance), (bottom - top) / 4
