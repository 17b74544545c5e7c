import sys

from ankyra.cli import main

sys.exit(main())
