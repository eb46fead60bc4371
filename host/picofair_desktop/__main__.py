import sys

from picofair_desktop.cli import main

sys.exit(main())
