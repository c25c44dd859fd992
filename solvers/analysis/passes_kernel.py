"""The passes over a graph, compiled."""

from solvers.analysis import passes
from solvers.runtime.jit import kernel

lay_depths = kernel(passes.lay_depths)
count_ways = kernel(passes.count_ways)
list_arrivals = kernel(passes.list_arrivals)
spread_back = kernel(passes.spread_back)
lay_first_arrivals = kernel(passes.lay_first_arrivals)
find_brinks = kernel(passes.find_brinks)
fill_rows = kernel(passes.fill_rows)
spread_aside = kernel(passes.spread_aside)
sweep = kernel(passes.sweep)
