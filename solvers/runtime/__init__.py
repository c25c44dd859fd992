"""Where work runs: compiled kernels and their cache, cores, memory and child processes."""
