from cribtutor.cli import main

raise SystemExit(main())
