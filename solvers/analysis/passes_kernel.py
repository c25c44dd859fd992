"""The passes over a graph, compiled."""

from solvers.analysis import passes
from solvers.runtime.jit import kernel

lay_depths = kernel(passes.lay_depths)
count_ways = kernel(passes.count_ways)
list_arrivals = kernel(passes.list_arrivals)
spread_back = kernel(passes.spread_back)
