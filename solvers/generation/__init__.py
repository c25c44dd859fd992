"""Finding new levels by annealing. `order.generate` is the way in."""
