"""Every command of the window, declared as data, a file a menu."""
