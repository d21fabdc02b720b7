"""Prove that linked machine code computes its cipher. `prover.prove` is the way in."""
