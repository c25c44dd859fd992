"""Other people's programs: their source, building it, and running the result."""
