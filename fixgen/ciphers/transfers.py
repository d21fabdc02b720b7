"""Steps that move a state between memory and words."""

from fixgen.ir.builder import Pointer
from fixgen.ir.steps import call_step
from fixgen.layout.layout import Layout
from fixgen.layout.state import State


def load_state(source: Pointer, layout: Layout, title: str = "load") -> State:
    return State(layout, tuple(call_step(title, Pointer.words, source, layout.words)))


def store_state(destination: Pointer, state: State, title: str = "store") -> None:
    call_step(title, Pointer.write, destination, state.words)
