"""Where a bundle starts."""

from cribtutor.cli import main

raise SystemExit(main())
