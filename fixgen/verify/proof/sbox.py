"""One use of an S-box in a cipher, and the functions of its inputs that code has computed."""

from collections.abc import Iterator, Sequence

from fixgen.verify.circuits import truth_tables
from fixgen.verify.proof.span import EMPTY, Form, Span

UNIT: Form = frozenset({0})  # term 0 is the constant 1


class SboxUse:
    """Translates between forms and truth tables over the inputs.

    A function of the inputs gets a term of its own only if it is no XOR of the functions known so
    far. So it has one form, whichever gates compute it.
    """

    def __init__(self, name: str, inputs: Sequence[Form], terms: Iterator[int]) -> None:
        self.name, self.inputs, self._terms = name, inputs, terms
        self.tables: dict[int, int] = {}  # of its own terms
        self._basis: list[Form] = []
        self._input_tables: Span[Form, int] = Span(max, 0)
        self._linear: dict[Form, int | None] = {}  # what `_input_tables` has said
        self._coordinates: Span[int, int] = Span(int.bit_length, 0)  # of a table, in the basis
        self.ones = (1 << 2 ** len(inputs)) - 1
        given = [self.ones, *truth_tables(range(2 ** len(inputs)))]
        for form, table in zip([UNIT, *inputs], given, strict=True):
            self._learn(form, table)
        self.outputs: list[Form] = []  # those that the specification has

    @property
    def leading_terms(self) -> list[int]:
        """The newest term of any XOR of inputs is one of these."""
        return [term for term in self._input_tables.rows if term not in UNIT]

    def share_products(self, earlier: "SboxUse") -> None:
        """A product of inputs that are all functions of the earlier one's keeps its form there."""
        products: list[tuple[int, int]] = []  # each as a table here, and there
        for form, here in zip(self.inputs, truth_tables(range(2 ** len(self.inputs))), strict=True):
            if (there := earlier.table(form)) is not None:
                longer = [(here & a, there & b) for a, b in products]
                products += [(here, there), *longer]
                for table, other in longer:
                    self._learn(earlier.form(other), table)

    def _learn(self, form: Form, table: int) -> None:
        self._input_tables.learn(form, table)
        self._coordinates.learn(table, 1 << len(self._basis))
        self._basis.append(form)

    def table(self, form: Form) -> int | None:
        """None if the form is not known to be a function of the inputs."""
        own = form.intersection(self.tables)
        linear = form - own if own else form
        if linear not in self._linear:
            rest, table = self._input_tables.reduce(linear)
            self._linear[linear] = None if rest else table
        if (found := self._linear[linear]) is None:
            return None
        table = found
        for term in own:
            table ^= self.tables[term]
        return table

    def form(self, table: int) -> Form:
        rest, coordinates = self._coordinates.reduce(table)
        if rest:
            term = next(self._terms)
            self.tables[term] = table
            self._coordinates.extend(rest, coordinates ^ 1 << len(self._basis))
            self._basis.append(frozenset({term}))
            return self._basis[-1]
        form = EMPTY
        while coordinates:
            n = coordinates.bit_length() - 1
            form, coordinates = form ^ self._basis[n], coordinates ^ 1 << n
        return form
