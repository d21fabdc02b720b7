"""Test and meter the modes: P.S and its C files, linked and run under Unicorn."""
