"""From scheduled SSA to registers and a stack frame."""
