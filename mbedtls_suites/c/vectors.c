/* Starts newlib on QEMU's MPS2 board. */
#include <stdlib.h>

void _start(void);

static void fault(void)
{
    _Exit(3);
}

__attribute__((section(".vectors"))) void (*const vectors[])(void) = {
    (void (*)(void))0x20010000, _start, fault, fault,
};
