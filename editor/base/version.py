"""Which release this is. The commands ask too, so this needs no Qt."""


def version() -> str:
    from importlib import metadata  # slow to import, and seldom needed

    try:
        return metadata.version("tiltfin")
    except metadata.PackageNotFoundError:
        return "(not installed)"
