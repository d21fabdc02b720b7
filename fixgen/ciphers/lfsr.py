"""The round constants that GIFT and Skinny share."""


def round_constants(count: int) -> list[int]:
    constants = [1]
    while len(constants) < count:
        last = constants[-1]
        constants.append(last << 1 & 0x3F | (last >> 5 ^ last >> 4 ^ 1) & 1)
    return constants
