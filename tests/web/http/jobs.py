"""Functions that a worker process imports."""


def return_zero(_snapshot):
    return 0


def compute_forever(_snapshot):
    while True:
        pass
