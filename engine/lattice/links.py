"""Which trees the lattice links: those under a common concept whose intent holds an entity that matters."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from engine.lattice.context import Context


def link_strengths(
    context: Context, tree: int, weights: Mapping[int, float], is_entity: NDArray[np.bool_]
) -> NDArray[np.float32]:
    """For each tree that shares a weighted entity with `tree`, the weight of all its attributes; otherwise zero."""
    own = set(context.attributes_of[tree].tolist())
    strengths = np.zeros(len(context.attributes_of), np.float32)
    linked = np.zeros(len(strengths), bool)
    for attribute, weight in weights.items():
        extent = context.objects_with[attribute]
        strengths[extent] += weight
        if attribute in own and is_entity[attribute]:
            linked[extent] = True
    return strengths * linked
