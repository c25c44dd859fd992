"""Finding new levels by annealing. `generate` is the way in."""
