"""Faster routes to what the plain rules give. Only `budget` needs no kernels."""
