"""Masking, as a pass from IR to IR. docs/masking.md says what it achieves, and in which models."""
