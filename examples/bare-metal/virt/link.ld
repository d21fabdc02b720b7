/* QEMU loads both into its RAM. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x80000000, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x80040000, LENGTH = 16K
}
ENTRY(reset)

SECTIONS {
    .text : {
        KEEP(*(.reset))
        cipher_start = .;
        *(.text.aes_*)
        cipher_end = .;
        *(.text .text.* .rodata .rodata.* .srodata .srodata.*)
    } > FLASH
    .data : { *(.data .data.* .sdata .sdata.*) } > RAM
    .bss : ALIGN(4) {
        bss_start = .;
        *(.bss .bss.* .sbss .sbss.*)
        bss_end = ALIGN(4);
    } > RAM
}
stack_top = ORIGIN(RAM) + LENGTH(RAM);
ASSERT(SIZEOF(.data) == 0, "start() does not copy initialised data")
