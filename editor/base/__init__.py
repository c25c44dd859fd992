"""What every part of the editor uses: language, settings and threads."""
