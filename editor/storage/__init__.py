"""The pack on disk: opening, saving, watching and recovery, and the player's records."""
