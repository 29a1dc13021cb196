"""Where a bundle starts."""

import io
import sys

from cribtutor.cli import main

# Windows gives a program without a console no streams at all.
sys.stdout = sys.stdout or io.StringIO()
sys.stderr = sys.stderr or io.StringIO()
raise SystemExit(main())
