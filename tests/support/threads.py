import threading


def python_threads():
    """Python also lists stand-ins for Qt threads long gone, and drops one when its id is reused."""
    return {each for each in threading.enumerate() if not isinstance(each, threading._DummyThread)}
