"""The pack on its way in and out: files, the clipboard, watching and recovery."""
