import sys

from elo_desk.cli import console

sys.exit(console())
