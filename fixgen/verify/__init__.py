"""Assemble, run and meter generated code, trusting nothing that the generator says of it."""
