"""Users' Boolean circuits: read, searched, scheduled and checked."""
