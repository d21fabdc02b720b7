"""The functions of a permutation without a key."""
