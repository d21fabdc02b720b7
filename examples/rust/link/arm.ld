/* The self-test on QEMU's mps2-an385. */
ENTRY(start)
SECTIONS {
    .text 0 : {
        LONG(0x20010000) /* the initial sp */
        LONG(start | 1)
        *(.text .text.* .rodata .rodata.*)
    }
    /DISCARD/ : { *(.ARM.exidx*) }
}
