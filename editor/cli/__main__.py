"""`python -m editor.cli` is the same as `tiltfin`."""

import sys

from editor.cli import main

if __name__ == "__main__":
    sys.exit(main())
