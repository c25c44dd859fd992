"""Which medal a win earns. A medal is never stored: it follows from a length and the answer."""

import math
from enum import StrEnum

from solvers.base.results import Result

_SHARE_OVER_FOR_SILVER, _LEAST_OVER_FOR_SILVER = 0.25, 2


class Medal(StrEnum):
    """The best comes first. Each value names a picture."""

    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"


def medal_for(length: int, answer: Result) -> Medal:
    """Gold for the answer's length or less, silver for a little more, and bronze for any win.

    Where the search gave up with no solution, the least that it left possible stands in.
    """
    par = (answer.ruled_out or 0) + 1 if answer.length is None else answer.length
    if length <= par:
        return Medal.GOLD
    leeway = max(math.ceil(par * _SHARE_OVER_FOR_SILVER), _LEAST_OVER_FOR_SILVER)
    return Medal.SILVER if length <= par + leeway else Medal.BRONZE
