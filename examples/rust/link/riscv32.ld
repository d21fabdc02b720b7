/* The self-test on QEMU's virt machine. */
ENTRY(start)
SECTIONS {
    .text 0x80000000 : {
        KEEP(*(.reset))
        *(.text .text.* .rodata .rodata.* .srodata .srodata.*)
    }
}
stack_top = 0x80100000;
