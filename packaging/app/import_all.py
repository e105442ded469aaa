"""Frozen beside the app while it is built, to show that the named modules survived the trimming."""

import sys
from importlib import import_module

for name in sys.argv[1:]:
    import_module(name)
