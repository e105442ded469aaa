import sys

from elo_desk.cli import main

sys.exit(main())
