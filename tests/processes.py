"""Helpers to observe other processes."""

import time

import psutil


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def list_descendants(process):
    return [child for child in process.children(recursive=True) if is_running(child)]
