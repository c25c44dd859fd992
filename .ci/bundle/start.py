"""What a bundle's executables run."""

import os
import sys

from editor.cli import main


def restore_environment():
    """A compiler or a text editor that we start must load the system's libraries, and not ours."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = before
        for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):  # our Qt knows where it is
            os.environ.pop(name, None)
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so a child of our own sets them again


restore_environment()
sys.exit(main())
