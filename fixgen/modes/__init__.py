"""Modes of operation: CTR in the IR, and the others as C around the block functions."""
