from fixgen.cli import main

raise SystemExit(main())
