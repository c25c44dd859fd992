"""A clock for the generator that moves only as it works, so that no test depends on the machine."""

from solvers.generation import generate, workshop

SECONDS_A_STRETCH = 0.01


def run_by_work(monkeypatch):
    stretches, anneal = [], workshop.Worker.anneal

    def counted(*arguments):
        stretches.append(None)
        return anneal(*arguments)

    monkeypatch.setattr(workshop.Worker, "anneal", counted)
    for module in (generate, workshop):
        monkeypatch.setattr(module, "monotonic", lambda: len(stretches) * SECONDS_A_STRETCH)
