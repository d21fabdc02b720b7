/* Skinny-128-384+, single-block, for ARMv7-M. Generated: change the command, not this file.
 *
 *     fixgen emit --cipher skinny128-384+ --variant single-block --isa armv7m --goal size --prefix skinny128_384plus_single_block_armv7m_size
 */

    .syntax unified
    .thumb
    .cfi_sections .debug_frame

/* void skinny128_384plus_single_block_armv7m_size_keyschedule(skinny128_384plus_single_block_armv7m_size_keys *rk, const uint8_t *key);
 * Expands a 48-byte key for encryption.
 */
    .section .text.skinny128_384plus_single_block_armv7m_size_keyschedule, "ax", %progbits
    .balign 4
    .global skinny128_384plus_single_block_armv7m_size_keyschedule
    .type   skinny128_384plus_single_block_armv7m_size_keyschedule, %function
skinny128_384plus_single_block_armv7m_size_keyschedule:
    .global skinny128_384plus_single_block_armv7m_size_keyschedule_dec
    .type   skinny128_384plus_single_block_armv7m_size_keyschedule_dec, %function
skinny128_384plus_single_block_armv7m_size_keyschedule_dec:
    .cfi_startproc
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_def_cfa_offset 36
    .cfi_offset lr, -4
    .cfi_offset r11, -8
    .cfi_offset r10, -12
    .cfi_offset r9, -16
    .cfi_offset r8, -20
    .cfi_offset r7, -24
    .cfi_offset r6, -28
    .cfi_offset r5, -32
    .cfi_offset r4, -36
    sub     sp, #92
    .cfi_def_cfa_offset 128
    str     r0, [sp]

    /* load */
    ldr     r0, [r1]
    ldr     r4, [r1, #4]
    ldr     r2, [r1, #8]
    ldr     r3, [r1, #12]

    /* transpose */
    mov     r5, r1
    mov     r1, r4
    bl      skinny128_384plus_single_block_armv7m_size_transpose
    str     r0, [sp, #4]
    str     r1, [sp, #8]
    str     r2, [sp, #12]
    str     r3, [sp, #16]

    /* load */
    ldr     r4, [r5, #16]
    ldr     r6, [r5, #20]
    ldr     r7, [r5, #24]
    ldr     r8, [r5, #28]

    /* transpose */
    mov     r9, r3
    mov     r3, r8
    mov     r8, r2
    mov     r2, r7
    mov     r7, r1
    mov     r1, r6
    mov     r6, r0
    mov     r0, r4
    bl      skinny128_384plus_single_block_armv7m_size_transpose

    /* load */
    ldr     r4, [r5, #32]
    ldr     r10, [r5, #36]
    ldr     r11, [r5, #40]
    ldr     r5, [r5, #44]

    /* transpose */
    mov     r12, r3
    mov     r3, r5
    mov     r5, r0
    mov     r0, r4
    mov     r4, r1
    mov     r1, r10
    mov     r10, r4
    mov     r4, r2
    mov     r2, r11
    mov     r11, r4
    bl      skinny128_384plus_single_block_armv7m_size_transpose

    /* add the tweakeys */
    eors    r6, r5
    eor     r7, r7, r10
    eor     r8, r8, r11
    eor     r9, r9, r12
    eors    r6, r0
    eors    r7, r1
    eor     r8, r8, r2
    eor     r9, r9, r3
    str     r3, [sp, #80]
    str     r2, [sp, #84]
    str     r1, [sp, #88]
    ldr     r1, [sp]
    mov     r2, r11
    mov     r3, r12
    mov     r12, r1
    mov     r1, r10
    mov     r4, r0
    mov     r0, r5
    movw    r10, #:lower16:(skinny128_384plus_single_block_armv7m_size_round_constants - (2f + 4))
    movt    r10, #:upper16:(skinny128_384plus_single_block_armv7m_size_round_constants - (2f + 4))
2:
    add     r10, pc
    movs    r5, #2
3:
    str     r12, [sp, #20]
    str     r10, [sp, #24]
    str     r5, [sp, #28]

    /* round tweakey 1, round tweakey 17: pick the top rows and store */
    and     r6, r6, #0x0f0f0f0f
    and     r7, r7, #0x0f0f0f0f
    and     r8, r8, #0x0f0f0f0f
    and     r9, r9, #0x0f0f0f0f
    ldm     r10, {r5, r11, lr}
    eors    r6, r5
    eor     r7, r7, r11
    eor     r8, r8, lr
    ldr     r5, [r10, #12]
    eor     r9, r9, r5
    stm     r12, {r6, r7, r8, r9}

    /* round tweakey 2, round tweakey 18: LFSRs */
    ldr     r5, [sp, #88]
    ldr     r6, [sp, #84]
    ldr     r7, [sp, #80]
    bl      skinny128_384plus_single_block_armv7m_size_lfsrs
    str     r8, [sp, #32]
    str     r0, [sp, #36]
    str     r1, [sp, #40]
    str     r3, [sp, #44]
    str     r2, [sp, #48]
    str     r5, [sp, #52]
    str     r6, [sp, #56]
    str     r7, [sp, #60]

    /* round tweakey 2, round tweakey 18: add the tweakeys */
    ldr     r4, [sp, #4]
    ldr     r9, [sp, #8]
    ldr     r11, [sp, #12]
    ldr     lr, [sp, #16]
    eor     r4, r4, r8
    eor     r9, r9, r0
    eor     r11, r11, r1
    eor     lr, lr, r3
    eor     r1, r4, r2
    str     r1, [sp, #64]
    eor     r2, r9, r5
    str     r2, [sp, #68]
    eor     r3, r11, r6
    str     r3, [sp, #72]
    eor     r4, lr, r7
    str     r4, [sp, #76]

    /* round tweakey 2, round tweakey 18: pick the top rows and store */
    adds    r0, r12, #16
    adds    r5, r10, #16
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store

    /* round tweakey 3, round tweakey 19: pick the top rows and store */
    adds    r0, r12, #32
    ldr     r5, [sp, #24]
    ldr     r1, [sp, #64]
    ldr     r2, [sp, #68]
    ldr     r3, [sp, #72]
    ldr     r4, [sp, #76]
    adds    r5, r5, #32
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_2

    /* round tweakey 4, round tweakey 20: LFSRs */
    ldr     r0, [sp, #32]
    ldr     r1, [sp, #36]
    ldr     r2, [sp, #40]
    ldr     r3, [sp, #44]
    ldr     r4, [sp, #48]
    ldr     r5, [sp, #52]
    ldr     r6, [sp, #56]
    ldr     r7, [sp, #60]
    bl      skinny128_384plus_single_block_armv7m_size_lfsrs
    str     r8, [sp, #32]
    str     r0, [sp, #36]
    str     r1, [sp, #40]
    str     r3, [sp, #44]
    str     r2, [sp, #48]
    str     r5, [sp, #52]
    str     r6, [sp, #56]
    str     r7, [sp, #60]

    /* round tweakey 4, round tweakey 20: add the tweakeys */
    ldr     r4, [sp, #4]
    ldr     r9, [sp, #8]
    ldr     r10, [sp, #12]
    ldr     r11, [sp, #16]
    ldr     lr, [sp, #24]
    eor     r4, r4, r8
    eor     r9, r9, r0
    eor     r10, r10, r1
    eor     r11, r11, r3
    eor     r1, r4, r2
    str     r1, [sp, #64]
    eor     r2, r9, r5
    str     r2, [sp, #68]
    eor     r3, r10, r6
    str     r3, [sp, #72]
    eor     r4, r11, r7
    str     r4, [sp, #76]

    /* round tweakey 4, round tweakey 20: pick the top rows and store */
    adds    r0, r12, #48
    adds    r5, lr, #48
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_3

    /* round tweakey 5, round tweakey 21: pick the top rows and store */
    adds    r0, r12, #64
    ldr     r11, [sp, #24]
    ldr     r1, [sp, #64]
    ldr     r2, [sp, #68]
    ldr     r3, [sp, #72]
    ldr     r4, [sp, #76]
    adds    r5, r11, #64
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_4

    /* round tweakey 6, round tweakey 22: LFSRs */
    ldr     r0, [sp, #32]
    ldr     r1, [sp, #36]
    ldr     r2, [sp, #40]
    ldr     r3, [sp, #44]
    ldr     r4, [sp, #48]
    ldr     r5, [sp, #52]
    ldr     r6, [sp, #56]
    ldr     r7, [sp, #60]
    bl      skinny128_384plus_single_block_armv7m_size_lfsrs
    str     r8, [sp, #32]
    str     r0, [sp, #36]
    str     r1, [sp, #40]
    str     r3, [sp, #44]
    str     r2, [sp, #48]
    str     r5, [sp, #52]
    str     r6, [sp, #56]
    str     r7, [sp, #60]

    /* round tweakey 6, round tweakey 22: add the tweakeys */
    ldr     r4, [sp, #4]
    ldr     r9, [sp, #8]
    ldr     r10, [sp, #12]
    ldr     lr, [sp, #16]
    eor     r4, r4, r8
    eor     r9, r9, r0
    eor     r10, r10, r1
    eor     lr, lr, r3
    eor     r1, r4, r2
    str     r1, [sp, #64]
    eor     r2, r9, r5
    str     r2, [sp, #68]
    eor     r3, r10, r6
    str     r3, [sp, #72]
    eor     r4, lr, r7
    str     r4, [sp, #76]

    /* round tweakey 6, round tweakey 22: pick the top rows and store */
    adds    r0, r12, #80
    adds    r5, r11, #80
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_5

    /* round tweakey 7, round tweakey 23: pick the top rows and store */
    ldr     r0, [sp, #20]
    ldr     r5, [sp, #24]
    ldr     r1, [sp, #64]
    ldr     r2, [sp, #68]
    ldr     r3, [sp, #72]
    ldr     r4, [sp, #76]
    adds    r0, r0, #96
    adds    r5, r5, #96
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_6

    /* round tweakey 8, round tweakey 24: LFSRs */
    ldr     r0, [sp, #32]
    ldr     r1, [sp, #36]
    ldr     r2, [sp, #40]
    ldr     r3, [sp, #44]
    ldr     r4, [sp, #48]
    ldr     r5, [sp, #52]
    ldr     r6, [sp, #56]
    ldr     r7, [sp, #60]
    bl      skinny128_384plus_single_block_armv7m_size_lfsrs
    str     r8, [sp, #32]
    str     r0, [sp, #36]
    str     r1, [sp, #40]
    str     r3, [sp, #44]
    str     r2, [sp, #48]
    str     r5, [sp, #52]
    str     r6, [sp, #56]
    str     r7, [sp, #60]

    /* round tweakey 8, round tweakey 24: add the tweakeys */
    ldr     r4, [sp, #4]
    ldr     r9, [sp, #8]
    ldr     r10, [sp, #12]
    ldr     r11, [sp, #16]
    ldr     r12, [sp, #20]
    ldr     lr, [sp, #24]
    eor     r4, r4, r8
    eor     r9, r9, r0
    eor     r10, r10, r1
    eor     r11, r11, r3
    eor     r1, r4, r2
    str     r1, [sp, #64]
    eor     r2, r9, r5
    str     r2, [sp, #68]
    eor     r3, r10, r6
    str     r3, [sp, #72]
    eor     r4, r11, r7
    str     r4, [sp, #76]

    /* round tweakey 8, round tweakey 24: pick the top rows and store */
    adds    r0, r12, #112
    adds    r5, lr, #112
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_7

    /* round tweakey 9, round tweakey 25: pick the top rows and store */
    ldr     r0, [sp, #64]
    ldr     r1, [sp, #68]
    ldr     r2, [sp, #72]
    ldr     r3, [sp, #76]
    ldr     r10, [sp, #24]
    movw    r4, #0x0c00
    movt    r4, #0x000c
    and     r5, r0, r4
    movw    r6, #0x0000
    movt    r6, #0x0c03
    and     r7, r0, r6
    movw    r8, #0x0303
    and     r9, r0, r8
    movw    r11, #0x000c
    movt    r11, #0x0300
    and     r0, r0, r11
    orr     r5, r5, r7, ror #14
    orr     r5, r5, r9, ror #12
    orr     r5, r5, r0, ror #30
    and     r0, r1, r4
    and     r7, r1, r6
    and     r9, r1, r8
    and     r1, r1, r11
    orr     r0, r0, r7, ror #14
    orr     r0, r0, r9, ror #12
    orr     r7, r0, r1, ror #30
    and     r0, r2, r4
    and     r1, r2, r6
    and     r9, r2, r8
    and     r2, r2, r11
    orr     r0, r0, r1, ror #14
    orr     r0, r0, r9, ror #12
    orr     r9, r0, r2, ror #30
    ands    r4, r3
    ands    r6, r3
    and     r8, r3, r8
    and     r3, r3, r11
    orr     r4, r4, r6, ror #14
    orr     r4, r4, r8, ror #12
    orr     r4, r4, r3, ror #30
    ldr     r6, [r10, #128]
    ldr     r8, [r10, #132]
    ldr     r11, [r10, #136]
    ldr     r12, [r10, #140]
    ldr     r0, [sp, #20]
    ldr     lr, [sp, #32]
    ldr     r1, [sp, #36]
    ldr     r2, [sp, #40]
    ldr     r3, [sp, #44]
    eor     r6, r6, r5, ror #10
    eor     r8, r8, r7, ror #10
    eor     r11, r11, r9, ror #10
    eor     r12, r12, r4, ror #10
    str     r6, [r0, #128]
    str     r8, [r0, #132]
    str     r11, [r0, #136]
    str     r12, [r0, #140]

    /* round tweakey 10, round tweakey 26: LFSRs */
    ldr     r4, [sp, #48]
    ldr     r5, [sp, #52]
    ldr     r6, [sp, #56]
    ldr     r7, [sp, #60]
    mov     r11, r0
    mov     r0, lr
    bl      skinny128_384plus_single_block_armv7m_size_lfsrs
    str     r8, [sp, #20]
    str     r0, [sp, #24]
    str     r1, [sp, #32]
    str     r3, [sp, #36]
    str     r2, [sp, #40]
    str     r5, [sp, #44]
    str     r6, [sp, #48]
    str     r7, [sp, #52]

    /* round tweakey 10, round tweakey 26: add the tweakeys */
    ldr     r4, [sp, #4]
    ldr     r9, [sp, #8]
    ldr     r12, [sp, #12]
    ldr     lr, [sp, #16]
    eor     r4, r4, r8
    eor     r9, r9, r0
    eor     r12, r12, r1
    eor     lr, lr, r3
    eors    r4, r2
    eor     r9, r9, r5
    eor     r12, r12, r6
    str     r12, [sp, #56]
    eor     lr, lr, r7

    /* round tweakey 10, round tweakey 26: pick the top rows and store */
    eor     r0, r4, r4, ror #18
    movw    r1, #0x3333
    ands    r0, r1
    eor     r2, r4, r0
    eor     r2, r2, r0, ror #14
    movw    r0, #0x3000
    movt    r0, #0x3030
    and     r3, r2, r0
    movw    r5, #0xc0c0
    movt    r5, #0x00c0
    and     r6, r2, r5
    movw    r7, #0x0030
    movt    r7, #0xc000
    ands    r2, r7
    orr     r3, r3, r6, ror #20
    orr     r3, r3, r2, ror #26
    eor     r2, r9, r9, ror #18
    ands    r2, r1
    eor     r6, r9, r2
    eor     r6, r6, r2, ror #14
    and     r2, r6, r0
    and     r8, r6, r5
    ands    r6, r7
    orr     r2, r2, r8, ror #20
    orr     r2, r2, r6, ror #26
    eor     r6, r12, r12, ror #18
    ands    r6, r1
    eor     r12, r12, r6
    eor     r12, r12, r6, ror #14
    and     r6, r12, r0
    and     r8, r12, r5
    and     r12, r12, r7
    orr     r6, r6, r8, ror #20
    orr     r6, r6, r12, ror #26
    eor     r8, lr, lr, ror #18
    and     r8, r8, r1
    eor     r12, lr, r8
    eor     r12, r12, r8, ror #14
    and     r0, r12, r0
    and     r5, r12, r5
    and     r12, r12, r7
    orr     r0, r0, r5, ror #20
    orr     r0, r0, r12, ror #26
    ldr     r5, [r10, #144]
    ldr     r7, [r10, #148]
    ldr     r8, [r10, #152]
    ldr     r12, [r10, #156]
    eor     r5, r5, r3, ror #28
    eor     r7, r7, r2, ror #28
    eor     r8, r8, r6, ror #28
    eor     r12, r12, r0, ror #28
    str     r5, [r11, #144]
    str     r7, [r11, #148]
    str     r8, [r11, #152]
    str     r12, [r11, #156]

    /* round tweakey 11, round tweakey 27: pick the top rows and store */
    eor     r0, r4, r4, ror #18
    ands    r0, r1
    eors    r4, r0
    eor     r4, r4, r0, ror #14
    movw    r0, #0x0c0c
    movt    r0, #0x000c
    and     r2, r4, r0
    movw    r3, #0x0300
    movt    r3, #0x0303
    and     r5, r4, r3
    movw    r6, #0x0003
    movt    r6, #0x0c00
    ands    r4, r6
    orr     r2, r2, r5, ror #12
    orr     r2, r2, r4, ror #6
    eor     r4, r9, r9, ror #18
    ands    r4, r1
    eor     r9, r9, r4
    eor     r9, r9, r4, ror #14
    and     r4, r9, r0
    and     r5, r9, r3
    and     r9, r9, r6
    orr     r4, r4, r5, ror #12
    orr     r4, r4, r9, ror #6
    ldr     r5, [sp, #56]
    ldr     r7, [r10, #160]
    ldr     r8, [r10, #164]
    eor     r9, r5, r5, ror #18
    and     r9, r9, r1
    eor     r5, r5, r9
    eor     r5, r5, r9, ror #14
    and     r9, r5, r0
    and     r12, r5, r3
    ands    r5, r6
    orr     r9, r9, r12, ror #12
    orr     r9, r9, r5, ror #6
    eor     r5, lr, lr, ror #18
    ands    r5, r1
    eor     lr, lr, r5
    eor     lr, lr, r5, ror #14
    and     r0, lr, r0
    and     r3, lr, r3
    and     lr, lr, r6
    orr     r0, r0, r3, ror #12
    orr     lr, r0, lr, ror #6
    eor     r7, r7, r2, ror #30
    eor     r8, r8, r4, ror #30
    ldr     r6, [r10, #168]
    ldr     r12, [r10, #172]
    ldr     r0, [sp, #20]
    ldr     r1, [sp, #24]
    ldr     r2, [sp, #32]
    ldr     r3, [sp, #36]
    ldr     r4, [sp, #40]
    ldr     r5, [sp, #44]
    eor     r6, r6, r9, ror #30
    eor     r12, r12, lr, ror #30
    str     r7, [r11, #160]
    str     r8, [r11, #164]
    str     r6, [r11, #168]
    str     r12, [r11, #172]

    /* round tweakey 12, round tweakey 28: LFSRs */
    ldr     r6, [sp, #48]
    ldr     r7, [sp, #52]
    bl      skinny128_384plus_single_block_armv7m_size_lfsrs
    str     r8, [sp, #20]
    str     r0, [sp, #24]
    str     r1, [sp, #32]
    str     r3, [sp, #36]
    str     r2, [sp, #40]
    str     r5, [sp, #44]
    str     r6, [sp, #48]
    str     r7, [sp, #52]

    /* round tweakey 12, round tweakey 28: add the tweakeys */
    ldr     r4, [sp, #4]
    ldr     r9, [sp, #8]
    ldr     r12, [sp, #12]
    ldr     lr, [sp, #16]
    eor     r4, r4, r8
    eor     r9, r9, r0
    eor     r12, r12, r1
    eor     lr, lr, r3
    eors    r4, r2
    eor     r9, r9, r5
    eor     r12, r12, r6
    str     r12, [sp, #56]
    eor     lr, lr, r7

    /* round tweakey 12, round tweakey 28: pick the top rows and store */
    and     r0, r4, #0x00c000c0
    movw    r1, #0x0000
    movt    r1, #0xc030
    and     r2, r4, r1
    and     r3, r4, #0x00003000
    movw    r5, #0x0030
    movt    r5, #0x3000
    and     r6, r4, r5
    and     r7, r4, #0x0000c000
    orr     r0, r0, r2, ror #6
    orr     r0, r0, r3, ror #14
    orr     r0, r0, r6, ror #28
    orr     r0, r0, r7, ror #30
    and     r2, r9, #0x00c000c0
    and     r3, r9, r1
    and     r6, r9, #0x00003000
    and     r7, r9, r5
    and     r8, r9, #0x0000c000
    orr     r2, r2, r3, ror #6
    orr     r2, r2, r6, ror #14
    orr     r2, r2, r7, ror #28
    orr     r2, r2, r8, ror #30
    and     r3, r12, #0x00c000c0
    and     r6, r12, r1
    and     r7, r12, #0x00003000
    and     r8, r12, r5
    and     r12, r12, #0x0000c000
    orr     r3, r3, r6, ror #6
    orr     r3, r3, r7, ror #14
    orr     r3, r3, r8, ror #28
    orr     r3, r3, r12, ror #30
    and     r6, lr, #0x00c000c0
    and     r1, lr, r1
    and     r7, lr, #0x00003000
    and     r5, lr, r5
    and     r8, lr, #0x0000c000
    orr     r6, r6, r1, ror #6
    orr     r6, r6, r7, ror #14
    orr     r6, r6, r5, ror #28
    orr     r6, r6, r8, ror #30
    ldr     r1, [r10, #176]
    ldr     r5, [r10, #180]
    ldr     r7, [r10, #184]
    ldr     r8, [r10, #188]
    ldr     r12, [sp, #56]
    eor     r1, r1, r0, ror #20
    eor     r5, r5, r2, ror #20
    eor     r7, r7, r3, ror #20
    eor     r8, r8, r6, ror #20
    str     r1, [r11, #176]
    str     r5, [r11, #180]
    str     r7, [r11, #184]
    str     r8, [r11, #188]

    /* round tweakey 13, round tweakey 29: pick the top rows and store */
    and     r0, r4, #0x000c000c
    movw    r1, #0x0003
    movt    r1, #0x0300
    and     r2, r4, r1
    movw    r3, #0x0300
    movt    r3, #0x0c00
    and     r5, r4, r3
    and     r4, r4, #0x00030c00
    orr     r0, r0, r2, ror #4
    orr     r5, r5, r0, ror #18
    orr     r5, r5, r4, ror #24
    and     r0, r9, #0x000c000c
    and     r2, r9, r1
    and     r4, r9, r3
    and     r9, r9, #0x00030c00
    orr     r0, r0, r2, ror #4
    orr     r4, r4, r0, ror #18
    orr     r4, r4, r9, ror #24
    and     r0, r12, #0x000c000c
    and     r2, r12, r1
    and     r6, r12, r3
    and     r12, r12, #0x00030c00
    orr     r0, r0, r2, ror #4
    orr     r6, r6, r0, ror #18
    orr     r6, r6, r12, ror #24
    and     r0, lr, #0x000c000c
    and     r1, lr, r1
    and     r3, lr, r3
    and     lr, lr, #0x00030c00
    orr     r0, r0, r1, ror #4
    orr     r3, r3, r0, ror #18
    orr     lr, r3, lr, ror #24
    ldr     r7, [r10, #192]
    ldr     r8, [r10, #196]
    ldr     r9, [r10, #200]
    ldr     r12, [r10, #204]
    ldr     r0, [sp, #20]
    ldr     r1, [sp, #24]
    ldr     r2, [sp, #32]
    ldr     r3, [sp, #36]
    eors    r5, r7
    eor     r4, r4, r8
    eor     r6, r6, r9
    eor     lr, lr, r12
    str     r5, [r11, #192]
    str     r4, [r11, #196]
    str     r6, [r11, #200]
    str     lr, [r11, #204]

    /* round tweakey 14, round tweakey 30: LFSRs */
    ldr     r4, [sp, #40]
    ldr     r5, [sp, #44]
    ldr     r6, [sp, #48]
    ldr     r7, [sp, #52]
    bl      skinny128_384plus_single_block_armv7m_size_lfsrs
    str     r8, [sp, #20]
    str     r0, [sp, #24]
    str     r1, [sp, #32]
    str     r3, [sp, #36]
    str     r2, [sp, #40]
    str     r5, [sp, #44]
    str     r6, [sp, #48]
    str     r7, [sp, #52]

    /* round tweakey 14, round tweakey 30: add the tweakeys */
    ldr     r4, [sp, #4]
    ldr     r9, [sp, #8]
    ldr     r12, [sp, #12]
    ldr     lr, [sp, #16]
    eor     r4, r4, r8
    eor     r9, r9, r0
    eor     r12, r12, r1
    eor     lr, lr, r3
    eors    r4, r2
    eor     r9, r9, r5
    eor     r12, r12, r6
    str     r12, [sp, #56]
    eor     lr, lr, r7
    str     lr, [sp, #60]

    /* round tweakey 14, round tweakey 30: pick the top rows and store */
    and     r0, r4, #0x0000c000
    and     r1, r4, #48
    and     r2, r4, #0x30003000
    and     r3, r4, #192
    and     r5, r4, #0x00c00000
    and     r6, r4, #0xc0000000
    and     r7, r4, #0x00300000
    orr     r0, r0, r1, ror #16
    orr     r0, r0, r2, ror #22
    orr     r0, r0, r3, ror #10
    orr     r0, r0, r5, ror #24
    orr     r0, r0, r6, ror #26
    orr     r0, r0, r7, ror #8
    and     r1, r9, #0x0000c000
    and     r2, r9, #48
    and     r3, r9, #0x30003000
    and     r5, r9, #192
    and     r6, r9, #0x00c00000
    and     r7, r9, #0xc0000000
    and     r8, r9, #0x00300000
    orr     r1, r1, r2, ror #16
    orr     r1, r1, r3, ror #22
    orr     r1, r1, r5, ror #10
    orr     r1, r1, r6, ror #24
    orr     r1, r1, r7, ror #26
    orr     r1, r1, r8, ror #8
    and     r2, r12, #0x0000c000
    and     r3, r12, #48
    and     r5, r12, #0x30003000
    and     r6, r12, #192
    and     r7, r12, #0x00c00000
    and     r8, r12, #0xc0000000
    and     r12, r12, #0x00300000
    orr     r2, r2, r3, ror #16
    orr     r2, r2, r5, ror #22
    orr     r2, r2, r6, ror #10
    orr     r2, r2, r7, ror #24
    orr     r2, r2, r8, ror #26
    orr     r2, r2, r12, ror #8
    and     r3, lr, #0x0000c000
    and     r5, lr, #48
    and     r6, lr, #0x30003000
    and     r7, lr, #192
    and     r8, lr, #0x00c00000
    and     r12, lr, #0xc0000000
    and     lr, lr, #0x00300000
    orr     r3, r3, r5, ror #16
    orr     r3, r3, r6, ror #22
    orr     r3, r3, r7, ror #10
    orr     r3, r3, r8, ror #24
    orr     r3, r3, r12, ror #26
    orr     r3, r3, lr, ror #8
    ldr     r5, [r10, #208]
    ldr     r6, [r10, #212]
    ldr     r7, [r10, #216]
    ldr     r8, [r10, #220]
    ldr     r12, [sp, #56]
    ldr     lr, [sp, #60]
    eor     r5, r5, r0, ror #14
    eor     r6, r6, r1, ror #14
    eor     r7, r7, r2, ror #14
    eor     r8, r8, r3, ror #14
    str     r5, [r11, #208]
    str     r6, [r11, #212]
    str     r7, [r11, #216]
    str     r8, [r11, #220]

    /* round tweakey 15, round tweakey 31: pick the top rows and store */
    and     r0, r4, #0x0c000000
    and     r1, r4, #0x03000300
    and     r2, r4, #0x00030000
    and     r3, r4, #0x00000c00
    and     r5, r4, #3
    and     r6, r4, #12
    and     r4, r4, #0x000c0000
    orr     r0, r0, r1, ror #28
    orr     r0, r0, r2, ror #14
    orr     r0, r0, r3, ror #6
    orr     r0, r0, r5, ror #22
    orr     r0, r0, r6, ror #16
    orr     r4, r0, r4, ror #30
    and     r0, r9, #0x0c000000
    and     r1, r9, #0x03000300
    and     r2, r9, #0x00030000
    and     r3, r9, #0x00000c00
    and     r5, r9, #3
    and     r6, r9, #12
    and     r9, r9, #0x000c0000
    orr     r0, r0, r1, ror #28
    orr     r0, r0, r2, ror #14
    orr     r0, r0, r3, ror #6
    orr     r0, r0, r5, ror #22
    orr     r0, r0, r6, ror #16
    orr     r9, r0, r9, ror #30
    and     r0, r12, #0x0c000000
    and     r1, r12, #0x03000300
    and     r2, r12, #0x00030000
    and     r3, r12, #0x00000c00
    and     r5, r12, #3
    and     r6, r12, #12
    and     r12, r12, #0x000c0000
    orr     r0, r0, r1, ror #28
    orr     r0, r0, r2, ror #14
    orr     r0, r0, r3, ror #6
    orr     r0, r0, r5, ror #22
    orr     r0, r0, r6, ror #16
    orr     r12, r0, r12, ror #30
    and     r0, lr, #0x0c000000
    and     r1, lr, #0x03000300
    and     r2, lr, #0x00030000
    and     r3, lr, #0x00000c00
    and     r5, lr, #3
    and     r6, lr, #12
    and     lr, lr, #0x000c0000
    orr     r0, r0, r1, ror #28
    orr     r0, r0, r2, ror #14
    orr     r0, r0, r3, ror #6
    orr     r0, r0, r5, ror #22
    orr     r0, r0, r6, ror #16
    orr     lr, r0, lr, ror #30
    ldr     r5, [r10, #224]
    ldr     r6, [r10, #228]
    ldr     r7, [r10, #232]
    ldr     r8, [r10, #236]
    ldr     r0, [sp, #20]
    ldr     r1, [sp, #24]
    ldr     r2, [sp, #32]
    ldr     r3, [sp, #36]
    eor     r5, r5, r4, ror #22
    eor     r6, r6, r9, ror #22
    eor     r7, r7, r12, ror #22
    eor     r8, r8, lr, ror #22
    str     r5, [r11, #224]
    str     r6, [r11, #228]
    str     r7, [r11, #232]
    str     r8, [r11, #236]

    /* round tweakey 16, round tweakey 32: LFSRs */
    ldr     r4, [sp, #40]
    ldr     r5, [sp, #44]
    ldr     r6, [sp, #48]
    ldr     r7, [sp, #52]
    bl      skinny128_384plus_single_block_armv7m_size_lfsrs
    str     r8, [sp, #20]
    str     r0, [sp, #24]
    str     r1, [sp, #32]
    str     r3, [sp, #36]
    str     r2, [sp, #40]
    str     r5, [sp, #44]
    str     r6, [sp, #48]
    str     r7, [sp, #52]
    str     r7, [sp, #80]
    str     r6, [sp, #84]
    str     r5, [sp, #88]

    /* round tweakey 16, round tweakey 32: add the tweakeys */
    ldr     r4, [sp, #4]
    ldr     r9, [sp, #8]
    ldr     r12, [sp, #12]
    ldr     lr, [sp, #16]
    eor     r4, r4, r8
    eor     r9, r9, r0
    eor     r12, r12, r1
    eor     lr, lr, r3
    eor     r0, r4, r2
    eor     r1, r9, r5
    eor     r8, r12, r6
    eor     r9, lr, r7

    /* round tweakey 16, round tweakey 32: pick the top rows and store */
    and     r2, r0, #0x30303030
    and     r3, r0, #0xc0c0c0c0
    orr     r2, r2, r3, ror #24
    and     r3, r1, #0x30303030
    and     r4, r1, #0xc0c0c0c0
    orr     r3, r3, r4, ror #24
    and     r4, r8, #0x30303030
    and     r5, r8, #0xc0c0c0c0
    orr     r4, r4, r5, ror #24
    and     r5, r9, #0x30303030
    and     r6, r9, #0xc0c0c0c0
    orr     r5, r5, r6, ror #24
    ldr     r6, [r10, #240]
    ldr     r7, [r10, #244]
    ldr     r12, [r10, #248]
    ldr     lr, [r10, #252]
    eor     r6, r6, r2, ror #2
    eor     r7, r7, r3, ror #2
    eor     r12, r12, r4, ror #2
    eor     lr, lr, r5, ror #2
    str     r6, [r11, #240]
    str     r7, [r11, #244]
    str     r12, [r11, #248]
    str     lr, [r11, #252]
    add     r12, r11, #256
    add     r10, r10, #256
    ldr     r5, [sp, #28]
    ldr     r11, [sp, #20]
    ldr     lr, [sp, #24]
    ldr     r2, [sp, #32]
    ldr     r3, [sp, #36]
    ldr     r4, [sp, #40]
    subs    r5, r5, #1
    mov     r6, r0
    mov     r7, r1
    mov     r0, r11
    mov     r1, lr
    cmp     r5, #0
    bne     3b

    /* round tweakey 33: pick the top rows and store */
    and     r6, r6, #0x0f0f0f0f
    and     r7, r7, #0x0f0f0f0f
    and     r8, r8, #0x0f0f0f0f
    and     r9, r9, #0x0f0f0f0f
    movw    r5, #:lower16:(skinny128_384plus_single_block_armv7m_size_round_constants - (4f + 4))
    movt    r5, #:upper16:(skinny128_384plus_single_block_armv7m_size_round_constants - (4f + 4))
4:
    add     r5, pc
    ldr     r10, [r5, #512]
    ldr     r11, [r5, #516]
    ldr     r12, [r5, #520]
    ldr     r5, [r5, #524]
    eor     r10, r6, r10
    eor     r11, r7, r11
    eor     r8, r8, r12
    eor     r9, r9, r5
    ldr     r12, [sp]
    ldr     r5, [sp, #44]
    ldr     r6, [sp, #48]
    ldr     r7, [sp, #52]
    str     r10, [r12, #512]
    str     r11, [r12, #516]
    str     r8, [r12, #520]
    str     r9, [r12, #524]

    /* round tweakey 34: LFSRs */
    bl      skinny128_384plus_single_block_armv7m_size_lfsrs
    str     r8, [sp, #20]
    str     r0, [sp, #24]
    str     r1, [sp, #28]
    str     r3, [sp, #32]
    str     r2, [sp, #36]
    str     r5, [sp, #40]
    str     r6, [sp, #44]
    str     r7, [sp, #48]

    /* round tweakey 34: add the tweakeys */
    ldr     r4, [sp, #4]
    ldr     r9, [sp, #8]
    ldr     r10, [sp, #12]
    ldr     r11, [sp, #16]
    eor     r4, r4, r8
    eor     r9, r9, r0
    eor     r10, r10, r1
    eor     r11, r11, r3
    eor     r1, r4, r2
    str     r1, [sp, #52]
    eor     r2, r9, r5
    str     r2, [sp, #56]
    eor     r3, r10, r6
    str     r3, [sp, #60]
    eor     r4, r11, r7
    str     r4, [sp, #64]

    /* round tweakey 34: pick the top rows and store */
    add     r0, r12, #528
    movw    r5, #:lower16:(skinny128_384plus_single_block_armv7m_size_round_constants+528 - (5f + 4))
    movt    r5, #:upper16:(skinny128_384plus_single_block_armv7m_size_round_constants+528 - (5f + 4))
5:
    add     r5, pc
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store

    /* round tweakey 35: pick the top rows and store */
    add     r0, r12, #544
    ldr     r1, [sp, #52]
    ldr     r2, [sp, #56]
    ldr     r3, [sp, #60]
    ldr     r4, [sp, #64]
    movw    r5, #:lower16:(skinny128_384plus_single_block_armv7m_size_round_constants+544 - (6f + 4))
    movt    r5, #:upper16:(skinny128_384plus_single_block_armv7m_size_round_constants+544 - (6f + 4))
6:
    add     r5, pc
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_2

    /* round tweakey 36: LFSRs */
    ldr     r0, [sp, #20]
    ldr     r1, [sp, #24]
    ldr     r2, [sp, #28]
    ldr     r3, [sp, #32]
    ldr     r4, [sp, #36]
    ldr     r5, [sp, #40]
    ldr     r6, [sp, #44]
    ldr     r7, [sp, #48]
    bl      skinny128_384plus_single_block_armv7m_size_lfsrs
    str     r8, [sp, #20]
    str     r0, [sp, #24]
    str     r1, [sp, #28]
    str     r3, [sp, #32]
    str     r2, [sp, #36]
    str     r5, [sp, #40]
    str     r6, [sp, #44]
    str     r7, [sp, #48]

    /* round tweakey 36: add the tweakeys */
    ldr     r4, [sp, #4]
    ldr     r9, [sp, #8]
    ldr     r10, [sp, #12]
    ldr     r11, [sp, #16]
    eor     r4, r4, r8
    eor     r9, r9, r0
    eor     r10, r10, r1
    eor     r11, r11, r3
    eor     r1, r4, r2
    str     r1, [sp, #52]
    eor     r2, r9, r5
    str     r2, [sp, #56]
    eor     r3, r10, r6
    str     r3, [sp, #60]
    eor     r4, r11, r7
    str     r4, [sp, #64]

    /* round tweakey 36: pick the top rows and store */
    add     r0, r12, #560
    movw    r5, #:lower16:(skinny128_384plus_single_block_armv7m_size_round_constants+560 - (7f + 4))
    movt    r5, #:upper16:(skinny128_384plus_single_block_armv7m_size_round_constants+560 - (7f + 4))
7:
    add     r5, pc
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_3

    /* round tweakey 37: pick the top rows and store */
    add     r0, r12, #576
    ldr     r1, [sp, #52]
    ldr     r2, [sp, #56]
    ldr     r3, [sp, #60]
    ldr     r4, [sp, #64]
    movw    r5, #:lower16:(skinny128_384plus_single_block_armv7m_size_round_constants+576 - (8f + 4))
    movt    r5, #:upper16:(skinny128_384plus_single_block_armv7m_size_round_constants+576 - (8f + 4))
8:
    add     r5, pc
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_4

    /* round tweakey 38: LFSRs */
    ldr     r0, [sp, #20]
    ldr     r1, [sp, #24]
    ldr     r2, [sp, #28]
    ldr     r3, [sp, #32]
    ldr     r4, [sp, #36]
    ldr     r5, [sp, #40]
    ldr     r6, [sp, #44]
    ldr     r7, [sp, #48]
    bl      skinny128_384plus_single_block_armv7m_size_lfsrs
    str     r8, [sp, #20]
    str     r0, [sp, #24]
    str     r1, [sp, #28]
    str     r3, [sp, #32]
    str     r2, [sp, #36]
    str     r5, [sp, #40]
    str     r6, [sp, #44]
    str     r7, [sp, #48]

    /* round tweakey 38: add the tweakeys */
    ldr     r4, [sp, #4]
    ldr     r9, [sp, #8]
    ldr     r10, [sp, #12]
    ldr     r11, [sp, #16]
    eor     r4, r4, r8
    eor     r9, r9, r0
    eor     r10, r10, r1
    eor     r11, r11, r3
    eor     r1, r4, r2
    str     r1, [sp, #52]
    eor     r2, r9, r5
    str     r2, [sp, #56]
    eor     r3, r10, r6
    str     r3, [sp, #60]
    eor     r4, r11, r7
    str     r4, [sp, #64]

    /* round tweakey 38: pick the top rows and store */
    add     r0, r12, #592
    movw    r5, #:lower16:(skinny128_384plus_single_block_armv7m_size_round_constants+592 - (9f + 4))
    movt    r5, #:upper16:(skinny128_384plus_single_block_armv7m_size_round_constants+592 - (9f + 4))
9:
    add     r5, pc
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_5

    /* round tweakey 39: pick the top rows and store */
    ldr     r0, [sp]
    ldr     r1, [sp, #52]
    ldr     r2, [sp, #56]
    ldr     r3, [sp, #60]
    ldr     r4, [sp, #64]
    add     r0, r0, #608
    movw    r5, #:lower16:(skinny128_384plus_single_block_armv7m_size_round_constants+608 - (10f + 4))
    movt    r5, #:upper16:(skinny128_384plus_single_block_armv7m_size_round_constants+608 - (10f + 4))
10:
    add     r5, pc
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_6

    /* round tweakey 40: LFSRs */
    ldr     r0, [sp, #20]
    ldr     r1, [sp, #24]
    ldr     r2, [sp, #28]
    ldr     r3, [sp, #32]
    ldr     r4, [sp, #36]
    ldr     r5, [sp, #40]
    ldr     r6, [sp, #44]
    ldr     r7, [sp, #48]
    bl      skinny128_384plus_single_block_armv7m_size_lfsrs

    /* round tweakey 40: add the tweakeys */
    ldr     r4, [sp, #4]
    ldr     r9, [sp, #8]
    ldr     r10, [sp, #12]
    ldr     r11, [sp, #16]
    ldr     r12, [sp]
    eor     r4, r4, r8
    eor     r9, r9, r0
    eor     r10, r10, r1
    eor     r11, r11, r3
    eor     r1, r4, r2
    eor     r2, r9, r5
    eor     r3, r10, r6
    eor     r4, r11, r7

    /* round tweakey 40: pick the top rows and store */
    add     r0, r12, #624
    movw    r5, #:lower16:(skinny128_384plus_single_block_armv7m_size_round_constants+624 - (11f + 4))
    movt    r5, #:upper16:(skinny128_384plus_single_block_armv7m_size_round_constants+624 - (11f + 4))
11:
    add     r5, pc
    bl      skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_7

    /* wipe secrets */
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, #0
    mov     lr, #0
    str     r0, [sp, #4]
    str     r0, [sp, #8]
    str     r0, [sp, #12]
    str     r0, [sp, #16]
    str     r0, [sp, #20]
    str     r0, [sp, #24]
    str     r0, [sp, #28]
    str     r0, [sp, #32]
    str     r0, [sp, #36]
    str     r0, [sp, #40]
    str     r0, [sp, #44]
    str     r0, [sp, #48]
    str     r0, [sp, #52]
    str     r0, [sp, #56]
    str     r0, [sp, #60]
    str     r0, [sp, #64]
    str     r0, [sp, #68]
    str     r0, [sp, #72]
    str     r0, [sp, #76]
    str     r0, [sp, #80]
    str     r0, [sp, #84]
    str     r0, [sp, #88]
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #92
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_keyschedule, . - skinny128_384plus_single_block_armv7m_size_keyschedule
    .size   skinny128_384plus_single_block_armv7m_size_keyschedule_dec, . - skinny128_384plus_single_block_armv7m_size_keyschedule_dec

/* void skinny128_384plus_single_block_armv7m_size_encrypt(uint8_t *out, const uint8_t *in, const skinny128_384plus_single_block_armv7m_size_keys *rk);
 * Encrypts one 16-byte block. out may equal in.
 */
    .section .text.skinny128_384plus_single_block_armv7m_size_encrypt, "ax", %progbits
    .balign 4
    .global skinny128_384plus_single_block_armv7m_size_encrypt
    .type   skinny128_384plus_single_block_armv7m_size_encrypt, %function
skinny128_384plus_single_block_armv7m_size_encrypt:
    .cfi_startproc
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_def_cfa_offset 36
    .cfi_offset lr, -4
    .cfi_offset r11, -8
    .cfi_offset r10, -12
    .cfi_offset r9, -16
    .cfi_offset r8, -20
    .cfi_offset r7, -24
    .cfi_offset r6, -28
    .cfi_offset r5, -32
    .cfi_offset r4, -36
    sub     sp, #4
    .cfi_def_cfa_offset 40

    /* load */
    ldr     r4, [r1]
    ldr     r5, [r1, #4]
    ldr     r6, [r1, #8]
    ldr     r3, [r1, #12]

    /* transpose */
    mov     r1, r5
    mov     r5, r0
    mov     r0, r4
    mov     r4, r2
    mov     r2, r6
    mov     r6, r4
    bl      skinny128_384plus_single_block_armv7m_size_transpose
    mvns    r0, r0
    mvns    r1, r1
    mvns    r2, r2
    mvns    r3, r3
    movs    r4, #10
2:

    /* round 1, round 5, ..., round 37: SubCells */
    and     r7, r1, r1, ror #1
    eors    r7, r0
    and     r8, r3, r3, ror #1
    eor     r8, r2, r8
    and     r9, r8, r7
    eor     r9, r9, r2, ror #1
    and     r2, r1, r0, ror #1
    eors    r2, r3
    and     r10, r2, r9
    eor     r10, r10, r3, ror #1
    and     r3, r7, r1, ror #1
    eor     r3, r3, r0, ror #1
    and     r0, r3, r10
    eors    r0, r1
    and     r11, r9, r8
    eor     r11, r11, r1, ror #1

    /* round 1, round 5, ..., round 37: merge the slices */
    and     r0, r0, #0x55555555
    and     r10, r10, #0x55555555
    orr     r0, r0, r10, ror #31
    and     r2, r2, #0x55555555
    and     r3, r3, #0x55555555
    orr     r2, r2, r3, ror #31
    and     r11, r11, #0x55555555
    and     r7, r7, #0x55555555
    orr     r11, r11, r7, ror #31
    and     r8, r8, #0x55555555
    and     r9, r9, #0x55555555
    orr     r8, r8, r9, ror #31

    /* round 1, round 5, ..., round 37: AddRoundTweakey */
    ldm     r6, {r1, r3, r7, r9}
    eors    r0, r1
    eors    r2, r3
    eor     r11, r11, r7
    eor     r8, r8, r9

    /* round 1, round 5, ..., round 37: MixColumns */
    and     r1, r0, #0x30303030
    and     r3, r2, #0x30303030
    and     r7, r11, #0x30303030
    and     r9, r8, #0x30303030
    eor     r0, r0, r1, ror #26
    eor     r2, r2, r3, ror #26
    eor     r11, r11, r7, ror #26
    eor     r8, r8, r9, ror #26
    and     r1, r0, #0x03030303
    and     r3, r2, #0x03030303
    and     r7, r11, #0x03030303
    and     r9, r8, #0x03030303
    eor     r0, r0, r1, ror #12
    eor     r2, r2, r3, ror #12
    eor     r11, r11, r7, ror #12
    eor     r8, r8, r9, ror #12
    and     r1, r0, #0x30303030
    and     r3, r2, #0x30303030
    and     r7, r11, #0x30303030
    and     r9, r8, #0x30303030
    eor     r0, r0, r1, ror #6
    eor     r2, r2, r3, ror #6
    eor     r11, r11, r7, ror #6
    eor     r8, r8, r9, ror #6

    /* round 2, round 6, ..., round 38: SubCells */
    and     r1, r2, r2, ror #1
    eors    r1, r0
    and     r3, r8, r8, ror #1
    eor     r3, r11, r3
    and     r7, r3, r1
    eor     r7, r7, r11, ror #1
    and     r9, r2, r0, ror #1
    eor     r9, r8, r9
    and     r10, r9, r7
    eor     r10, r10, r8, ror #1
    and     r8, r1, r2, ror #1
    eor     r8, r8, r0, ror #1
    and     r0, r8, r10
    eors    r0, r2
    and     r11, r7, r3
    eor     r11, r11, r2, ror #1

    /* round 2, round 6, ..., round 38: merge the slices */
    and     r0, r0, #0x55555555
    and     r10, r10, #0x55555555
    orr     r0, r0, r10, ror #31
    and     r9, r9, #0x55555555
    and     r8, r8, #0x55555555
    orr     r9, r9, r8, ror #31
    and     r11, r11, #0x55555555
    and     r1, r1, #0x55555555
    orr     r11, r11, r1, ror #31
    and     r3, r3, #0x55555555
    and     r7, r7, #0x55555555
    orr     r3, r3, r7, ror #31

    /* round 2, round 6, ..., round 38: AddRoundTweakey */
    ldr     r1, [r6, #16]
    ldr     r2, [r6, #20]
    ldr     r7, [r6, #24]
    ldr     r8, [r6, #28]
    eors    r0, r1
    eor     r9, r9, r2
    eor     r11, r11, r7
    eor     r3, r3, r8

    /* round 2, round 6, ..., round 38: MixColumns */
    and     r1, r0, #0x0c0c0c0c
    and     r2, r9, #0x0c0c0c0c
    and     r7, r11, #0x0c0c0c0c
    and     r8, r3, #0x0c0c0c0c
    eor     r0, r0, r1, ror #18
    eor     r9, r9, r2, ror #18
    eor     r11, r11, r7, ror #18
    eor     r3, r3, r8, ror #18
    and     r1, r0, #0xc0c0c0c0
    and     r2, r9, #0xc0c0c0c0
    and     r7, r11, #0xc0c0c0c0
    and     r8, r3, #0xc0c0c0c0
    eor     r0, r0, r1, ror #4
    eor     r9, r9, r2, ror #4
    eor     r11, r11, r7, ror #4
    eor     r3, r3, r8, ror #4
    and     r1, r0, #0x0c0c0c0c
    and     r2, r9, #0x0c0c0c0c
    and     r7, r11, #0x0c0c0c0c
    and     r8, r3, #0x0c0c0c0c
    eor     r0, r0, r1, ror #14
    eor     r9, r9, r2, ror #14
    eor     r11, r11, r7, ror #14
    eor     r3, r3, r8, ror #14

    /* round 3, round 7, ..., round 39: SubCells */
    and     r1, r9, r9, ror #1
    eors    r1, r0
    and     r2, r3, r3, ror #1
    eor     r2, r11, r2
    and     r7, r2, r1
    eor     r7, r7, r11, ror #1
    and     r8, r9, r0, ror #1
    eor     r8, r3, r8
    and     r10, r8, r7
    eor     r10, r10, r3, ror #1
    and     r3, r1, r9, ror #1
    eor     r3, r3, r0, ror #1
    and     r0, r3, r10
    eor     r0, r9, r0
    and     r11, r7, r2
    eor     r11, r11, r9, ror #1

    /* round 3, round 7, ..., round 39: merge the slices */
    and     r0, r0, #0x55555555
    and     r10, r10, #0x55555555
    orr     r0, r0, r10, ror #31
    and     r8, r8, #0x55555555
    and     r3, r3, #0x55555555
    orr     r8, r8, r3, ror #31
    and     r11, r11, #0x55555555
    and     r1, r1, #0x55555555
    orr     r11, r11, r1, ror #31
    and     r2, r2, #0x55555555
    and     r7, r7, #0x55555555
    orr     r2, r2, r7, ror #31

    /* round 3, round 7, ..., round 39: AddRoundTweakey */
    ldr     r1, [r6, #32]
    ldr     r3, [r6, #36]
    ldr     r7, [r6, #40]
    ldr     r9, [r6, #44]
    eors    r0, r1
    eor     r8, r8, r3
    eor     r11, r11, r7
    eor     r2, r2, r9

    /* round 3, round 7, ..., round 39: MixColumns */
    and     r1, r0, #0x03030303
    and     r3, r8, #0x03030303
    and     r7, r11, #0x03030303
    and     r9, r2, #0x03030303
    eor     r0, r0, r1, ror #2
    eor     r8, r8, r3, ror #2
    eor     r11, r11, r7, ror #2
    eor     r2, r2, r9, ror #2
    and     r1, r0, #0x30303030
    and     r3, r8, #0x30303030
    and     r7, r11, #0x30303030
    and     r9, r2, #0x30303030
    eor     r0, r0, r1, ror #20
    eor     r8, r8, r3, ror #20
    eor     r11, r11, r7, ror #20
    eor     r2, r2, r9, ror #20
    and     r1, r0, #0x03030303
    and     r3, r8, #0x03030303
    and     r7, r11, #0x03030303
    and     r9, r2, #0x03030303
    eor     r0, r0, r1, ror #22
    eor     r8, r8, r3, ror #22
    eor     r11, r11, r7, ror #22
    eor     r2, r2, r9, ror #22

    /* round 4, round 8, ..., round 40: SubCells */
    and     r1, r8, r8, ror #1
    eors    r1, r0
    and     r3, r2, r2, ror #1
    eor     r3, r11, r3
    and     r7, r3, r1
    eor     r7, r7, r11, ror #1
    and     r9, r8, r0, ror #1
    eor     r9, r2, r9
    and     r10, r9, r7
    eor     r10, r10, r2, ror #1
    and     r2, r1, r8, ror #1
    eor     r2, r2, r0, ror #1
    and     r0, r2, r10
    eor     r0, r8, r0
    and     r11, r7, r3
    eor     r11, r11, r8, ror #1

    /* round 4, round 8, ..., round 40: merge the slices */
    and     r0, r0, #0x55555555
    and     r10, r10, #0x55555555
    orr     r0, r0, r10, ror #31
    and     r9, r9, #0x55555555
    and     r2, r2, #0x55555555
    orr     r9, r9, r2, ror #31
    and     r11, r11, #0x55555555
    and     r1, r1, #0x55555555
    orr     r11, r11, r1, ror #31
    and     r3, r3, #0x55555555
    and     r7, r7, #0x55555555
    orr     r3, r3, r7, ror #31

    /* round 4, round 8, ..., round 40: AddRoundTweakey */
    ldr     r1, [r6, #48]
    ldr     r2, [r6, #52]
    ldr     r7, [r6, #56]
    ldr     r8, [r6, #60]
    eors    r0, r1
    eor     r9, r9, r2
    eor     r11, r11, r7
    eor     r3, r3, r8

    /* round 4, round 8, ..., round 40: MixColumns */
    and     r1, r0, #0xc0c0c0c0
    and     r2, r9, #0xc0c0c0c0
    and     r7, r11, #0xc0c0c0c0
    and     r8, r3, #0xc0c0c0c0
    eor     r0, r0, r1, ror #2
    eor     r9, r9, r2, ror #2
    eor     r11, r11, r7, ror #2
    eor     r3, r3, r8, ror #2
    and     r1, r0, #0x0c0c0c0c
    and     r2, r9, #0x0c0c0c0c
    and     r7, r11, #0x0c0c0c0c
    and     r8, r3, #0x0c0c0c0c
    eor     r0, r0, r1, ror #28
    eor     r9, r9, r2, ror #28
    eor     r11, r11, r7, ror #28
    eor     r3, r3, r8, ror #28
    and     r1, r0, #0xc0c0c0c0
    and     r2, r9, #0xc0c0c0c0
    and     r7, r11, #0xc0c0c0c0
    and     r8, r3, #0xc0c0c0c0
    eor     r0, r0, r1, ror #6
    eor     r1, r9, r2, ror #6
    eor     r2, r11, r7, ror #6
    eor     r3, r3, r8, ror #6
    adds    r6, r6, #64
    subs    r4, r4, #1
    bne     2b
    mvns    r0, r0
    mvns    r1, r1
    mvns    r2, r2
    mvns    r3, r3

    /* transpose */
    bl      skinny128_384plus_single_block_armv7m_size_transpose

    /* store */
    str     r0, [r5]
    str     r1, [r5, #4]
    str     r2, [r5, #8]
    str     r3, [r5, #12]

    /* wipe secrets */
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #4
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_encrypt, . - skinny128_384plus_single_block_armv7m_size_encrypt

/* void skinny128_384plus_single_block_armv7m_size_decrypt(uint8_t *out, const uint8_t *in, const skinny128_384plus_single_block_armv7m_size_keys *rk);
 * Decrypts one 16-byte block, with keys from keyschedule_dec. out may equal in.
 */
    .section .text.skinny128_384plus_single_block_armv7m_size_decrypt, "ax", %progbits
    .balign 4
    .global skinny128_384plus_single_block_armv7m_size_decrypt
    .type   skinny128_384plus_single_block_armv7m_size_decrypt, %function
skinny128_384plus_single_block_armv7m_size_decrypt:
    .cfi_startproc
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_def_cfa_offset 36
    .cfi_offset lr, -4
    .cfi_offset r11, -8
    .cfi_offset r10, -12
    .cfi_offset r9, -16
    .cfi_offset r8, -20
    .cfi_offset r7, -24
    .cfi_offset r6, -28
    .cfi_offset r5, -32
    .cfi_offset r4, -36
    sub     sp, #4
    .cfi_def_cfa_offset 40

    /* load */
    ldr     r4, [r1]
    ldr     r5, [r1, #4]
    ldr     r6, [r1, #8]
    ldr     r3, [r1, #12]

    /* transpose */
    mov     r1, r5
    mov     r5, r0
    mov     r0, r4
    mov     r4, r2
    mov     r2, r6
    mov     r6, r4
    bl      skinny128_384plus_single_block_armv7m_size_transpose
    mvns    r0, r0
    mvns    r1, r1
    mvns    r2, r2
    mvns    r3, r3
    add     r6, r6, #624
    movs    r4, #10
2:

    /* round 40, round 36, ..., round 4: inverse MixColumns */
    and     r7, r0, #0xc0c0c0c0
    and     r8, r1, #0xc0c0c0c0
    and     r9, r2, #0xc0c0c0c0
    and     r10, r3, #0xc0c0c0c0
    eor     r0, r0, r7, ror #6
    eor     r1, r1, r8, ror #6
    eor     r2, r2, r9, ror #6
    eor     r3, r3, r10, ror #6
    and     r7, r0, #0x0c0c0c0c
    and     r8, r1, #0x0c0c0c0c
    and     r9, r2, #0x0c0c0c0c
    and     r10, r3, #0x0c0c0c0c
    eor     r0, r0, r7, ror #28
    eor     r1, r1, r8, ror #28
    eor     r2, r2, r9, ror #28
    eor     r3, r3, r10, ror #28
    and     r7, r0, #0xc0c0c0c0
    and     r8, r1, #0xc0c0c0c0
    and     r9, r2, #0xc0c0c0c0
    and     r10, r3, #0xc0c0c0c0
    eor     r0, r0, r7, ror #2
    eor     r1, r1, r8, ror #2
    eor     r2, r2, r9, ror #2
    eor     r3, r3, r10, ror #2

    /* round 40, round 36, ..., round 4: AddRoundTweakey */
    ldm     r6, {r7, r8, r9, r10}
    eors    r0, r7
    eor     r1, r1, r8
    eor     r2, r2, r9
    eor     r3, r3, r10

    /* round 40, round 36, ..., round 4: inverse SubCells */
    and     r7, r1, r0
    eor     r7, r0, r7, ror #1
    and     r8, r3, r3, ror #1
    eor     r8, r2, r8
    and     r9, r1, r3, ror #1
    eor     r9, r9, r0, ror #1
    and     r0, r8, r2, ror #1
    eor     r0, r0, r1, ror #1
    and     r10, r3, r2, ror #1
    eor     r10, r10, r3, ror #1
    and     r11, r7, r0
    eor     r1, r1, r11
    and     r11, r8, r7
    eor     r11, r11, r2, ror #1
    and     r2, r9, r1
    eors    r3, r2

    /* round 40, round 36, ..., round 4: merge the slices */
    and     r11, r11, #0x55555555
    and     r0, r0, #0x55555555
    orr     r11, r11, r0, ror #31
    and     r7, r7, #0x55555555
    and     r8, r8, #0x55555555
    orr     r7, r7, r8, ror #31
    and     r3, r3, #0x55555555
    and     r10, r10, #0x55555555
    orr     r3, r3, r10, ror #31
    and     r1, r1, #0x55555555
    and     r9, r9, #0x55555555
    orr     r1, r1, r9, ror #31

    /* round 39, round 35, ..., round 3: inverse MixColumns */
    and     r0, r11, #0x03030303
    and     r2, r7, #0x03030303
    and     r8, r3, #0x03030303
    and     r9, r1, #0x03030303
    eor     r11, r11, r0, ror #22
    eor     r7, r7, r2, ror #22
    eor     r3, r3, r8, ror #22
    eor     r1, r1, r9, ror #22
    and     r0, r11, #0x30303030
    and     r2, r7, #0x30303030
    and     r8, r3, #0x30303030
    and     r9, r1, #0x30303030
    eor     r11, r11, r0, ror #20
    eor     r7, r7, r2, ror #20
    eor     r3, r3, r8, ror #20
    eor     r1, r1, r9, ror #20
    and     r0, r11, #0x03030303
    and     r2, r7, #0x03030303
    and     r8, r3, #0x03030303
    and     r9, r1, #0x03030303
    eor     r11, r11, r0, ror #2
    eor     r7, r7, r2, ror #2
    eor     r3, r3, r8, ror #2
    eor     r1, r1, r9, ror #2

    /* round 39, round 35, ..., round 3: AddRoundTweakey */
    ldr     r0, [r6, #-16]
    ldr     r2, [r6, #-12]
    ldr     r8, [r6, #-8]
    ldr     r9, [r6, #-4]
    eor     r11, r11, r0
    eors    r7, r2
    eor     r3, r3, r8
    eor     r1, r1, r9

    /* round 39, round 35, ..., round 3: inverse SubCells */
    and     r0, r7, r11
    eor     r0, r11, r0, ror #1
    and     r2, r1, r1, ror #1
    eors    r2, r3
    and     r8, r7, r1, ror #1
    eor     r8, r8, r11, ror #1
    and     r9, r2, r3, ror #1
    eor     r9, r9, r7, ror #1
    and     r10, r1, r3, ror #1
    eor     r10, r10, r1, ror #1
    and     r11, r0, r9
    eor     r7, r7, r11
    and     r11, r2, r0
    eor     r11, r11, r3, ror #1
    and     r3, r8, r7
    eors    r1, r3

    /* round 39, round 35, ..., round 3: merge the slices */
    and     r11, r11, #0x55555555
    and     r9, r9, #0x55555555
    orr     r11, r11, r9, ror #31
    and     r0, r0, #0x55555555
    and     r2, r2, #0x55555555
    orr     r0, r0, r2, ror #31
    and     r1, r1, #0x55555555
    and     r10, r10, #0x55555555
    orr     r1, r1, r10, ror #31
    and     r7, r7, #0x55555555
    and     r8, r8, #0x55555555
    orr     r7, r7, r8, ror #31

    /* round 38, round 34, ..., round 2: inverse MixColumns */
    and     r2, r11, #0x0c0c0c0c
    and     r3, r0, #0x0c0c0c0c
    and     r8, r1, #0x0c0c0c0c
    and     r9, r7, #0x0c0c0c0c
    eor     r11, r11, r2, ror #14
    eor     r0, r0, r3, ror #14
    eor     r1, r1, r8, ror #14
    eor     r7, r7, r9, ror #14
    and     r2, r11, #0xc0c0c0c0
    and     r3, r0, #0xc0c0c0c0
    and     r8, r1, #0xc0c0c0c0
    and     r9, r7, #0xc0c0c0c0
    eor     r11, r11, r2, ror #4
    eor     r0, r0, r3, ror #4
    eor     r1, r1, r8, ror #4
    eor     r7, r7, r9, ror #4
    and     r2, r11, #0x0c0c0c0c
    and     r3, r0, #0x0c0c0c0c
    and     r8, r1, #0x0c0c0c0c
    and     r9, r7, #0x0c0c0c0c
    eor     r11, r11, r2, ror #18
    eor     r0, r0, r3, ror #18
    eor     r1, r1, r8, ror #18
    eor     r7, r7, r9, ror #18

    /* round 38, round 34, ..., round 2: AddRoundTweakey */
    ldr     r2, [r6, #-32]
    ldr     r3, [r6, #-28]
    ldr     r8, [r6, #-24]
    ldr     r9, [r6, #-20]
    eor     r11, r11, r2
    eors    r0, r3
    eor     r1, r1, r8
    eor     r7, r7, r9

    /* round 38, round 34, ..., round 2: inverse SubCells */
    and     r2, r0, r11
    eor     r2, r11, r2, ror #1
    and     r3, r7, r7, ror #1
    eors    r3, r1
    and     r8, r0, r7, ror #1
    eor     r8, r8, r11, ror #1
    and     r9, r3, r1, ror #1
    eor     r9, r9, r0, ror #1
    and     r10, r7, r1, ror #1
    eor     r10, r10, r7, ror #1
    and     r11, r2, r9
    eor     r0, r0, r11
    and     r11, r3, r2
    eor     r11, r11, r1, ror #1
    and     r1, r8, r0
    eors    r7, r1

    /* round 38, round 34, ..., round 2: merge the slices */
    and     r11, r11, #0x55555555
    and     r9, r9, #0x55555555
    orr     r11, r11, r9, ror #31
    and     r2, r2, #0x55555555
    and     r3, r3, #0x55555555
    orr     r2, r2, r3, ror #31
    and     r7, r7, #0x55555555
    and     r10, r10, #0x55555555
    orr     r7, r7, r10, ror #31
    and     r0, r0, #0x55555555
    and     r8, r8, #0x55555555
    orr     r0, r0, r8, ror #31

    /* round 37, round 33, ..., round 1: inverse MixColumns */
    and     r1, r11, #0x30303030
    and     r3, r2, #0x30303030
    and     r8, r7, #0x30303030
    and     r9, r0, #0x30303030
    eor     r11, r11, r1, ror #6
    eor     r2, r2, r3, ror #6
    eor     r7, r7, r8, ror #6
    eor     r0, r0, r9, ror #6
    and     r1, r11, #0x03030303
    and     r3, r2, #0x03030303
    and     r8, r7, #0x03030303
    and     r9, r0, #0x03030303
    eor     r11, r11, r1, ror #12
    eor     r2, r2, r3, ror #12
    eor     r7, r7, r8, ror #12
    eor     r0, r0, r9, ror #12
    and     r1, r11, #0x30303030
    and     r3, r2, #0x30303030
    and     r8, r7, #0x30303030
    and     r9, r0, #0x30303030
    eor     r11, r11, r1, ror #26
    eor     r2, r2, r3, ror #26
    eor     r7, r7, r8, ror #26
    eor     r0, r0, r9, ror #26

    /* round 37, round 33, ..., round 1: AddRoundTweakey */
    ldr     r1, [r6, #-48]
    ldr     r3, [r6, #-44]
    ldr     r8, [r6, #-40]
    ldr     r9, [r6, #-36]
    eor     r11, r11, r1
    eors    r2, r3
    eor     r7, r7, r8
    eor     r0, r0, r9

    /* round 37, round 33, ..., round 1: inverse SubCells */
    and     r1, r2, r11
    eor     r1, r11, r1, ror #1
    and     r3, r0, r0, ror #1
    eors    r3, r7
    and     r8, r2, r0, ror #1
    eor     r8, r8, r11, ror #1
    and     r9, r3, r7, ror #1
    eor     r9, r9, r2, ror #1
    and     r10, r0, r7, ror #1
    eor     r10, r10, r0, ror #1
    and     r11, r1, r9
    eor     r11, r2, r11
    and     r2, r3, r1
    eor     r2, r2, r7, ror #1
    and     r7, r8, r11
    eors    r7, r0

    /* round 37, round 33, ..., round 1: merge the slices */
    and     r2, r2, #0x55555555
    and     r9, r9, #0x55555555
    orr     r0, r2, r9, ror #31
    and     r1, r1, #0x55555555
    and     r3, r3, #0x55555555
    orr     r1, r1, r3, ror #31
    and     r7, r7, #0x55555555
    and     r10, r10, #0x55555555
    orr     r2, r7, r10, ror #31
    and     r11, r11, #0x55555555
    and     r8, r8, #0x55555555
    orr     r3, r11, r8, ror #31
    subs    r6, r6, #64
    subs    r4, r4, #1
    bne     2b
    mvns    r0, r0
    mvns    r1, r1
    mvns    r2, r2
    mvns    r3, r3

    /* transpose */
    bl      skinny128_384plus_single_block_armv7m_size_transpose

    /* store */
    str     r0, [r5]
    str     r1, [r5, #4]
    str     r2, [r5, #8]
    str     r3, [r5, #12]

    /* wipe secrets */
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #4
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_decrypt, . - skinny128_384plus_single_block_armv7m_size_decrypt

/* void skinny128_384plus_single_block_armv7m_size_set_tk1(skinny128_384plus_single_block_armv7m_size_keys *rk, const uint8_t *old_tk1, const uint8_t *new_tk1);
 * Replaces the 16 bytes of TK1 in all blocks' round keys. old_tk1 is the TK1 that rk holds now.
 */
    .section .text.skinny128_384plus_single_block_armv7m_size_set_tk1, "ax", %progbits
    .balign 4
    .global skinny128_384plus_single_block_armv7m_size_set_tk1
    .type   skinny128_384plus_single_block_armv7m_size_set_tk1, %function
skinny128_384plus_single_block_armv7m_size_set_tk1:
    .cfi_startproc
    push    {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_def_cfa_offset 36
    .cfi_offset lr, -4
    .cfi_offset r11, -8
    .cfi_offset r10, -12
    .cfi_offset r9, -16
    .cfi_offset r8, -20
    .cfi_offset r7, -24
    .cfi_offset r6, -28
    .cfi_offset r5, -32
    .cfi_offset r4, -36
    sub     sp, #36
    .cfi_def_cfa_offset 72
    str     r0, [sp]

    /* load */
    ldr     r3, [r1]
    ldr     r4, [r1, #4]
    ldr     r5, [r1, #8]
    ldr     r1, [r1, #12]
    ldr     r6, [r2]
    ldr     r7, [r2, #4]
    ldr     r8, [r2, #8]
    ldr     r2, [r2, #12]

    /* add the tweakeys */
    eors    r3, r6
    eors    r4, r7
    eor     r5, r5, r8
    eors    r1, r2

    /* transpose */
    eor     r2, r4, r3, ror #2
    and     r2, r2, #0x33333333
    eors    r4, r2
    eor     r3, r3, r2, ror #30
    eor     r2, r1, r5, ror #2
    and     r2, r2, #0x33333333
    eors    r1, r2
    eor     r5, r5, r2, ror #30
    eor     r2, r5, r3, ror #4
    and     r2, r2, #0x0f0f0f0f
    eors    r5, r2
    str     r5, [sp, #4]
    eor     r3, r3, r2, ror #28
    str     r3, [sp, #8]
    eor     r2, r1, r4, ror #4
    and     r2, r2, #0x0f0f0f0f
    eors    r1, r2
    str     r1, [sp, #12]
    eor     r4, r4, r2, ror #28
    str     r4, [sp, #16]

    /* round tweakeys 1, 17, 33: pick the top rows */
    and     r3, r3, #0x0f0f0f0f
    str     r3, [sp, #20]
    and     r4, r4, #0x0f0f0f0f
    str     r4, [sp, #24]
    and     r5, r5, #0x0f0f0f0f
    str     r5, [sp, #28]
    and     r1, r1, #0x0f0f0f0f
    str     r1, [sp, #32]
    mov     r9, #3
2:

    /* round tweakeys 1, 17, 33: add the change */
    ldr     r1, [sp, #20]
    ldr     r2, [sp, #24]
    ldr     r3, [sp, #28]
    ldr     r4, [sp, #32]
    mov     r10, r0
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r10, #256
    subs    r9, r9, #1
    bne     2b

    /* round tweakeys 2, 18, 34: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    and     r4, r0, #0x00300000
    and     r5, r0, #0xc000c000
    and     r6, r0, #0x00c00000
    and     r7, r0, #0x00003000
    and     r8, r0, #192
    and     r9, r0, #0x30000000
    and     r0, r0, #48
    orr     r4, r4, r5, ror #20
    orr     r4, r4, r6, ror #26
    orr     r4, r4, r7, ror #10
    orr     r4, r4, r8, ror #2
    orr     r4, r4, r9, ror #16
    orr     r4, r4, r0, ror #18
    str     r4, [sp, #20]
    and     r0, r1, #0x00300000
    and     r4, r1, #0xc000c000
    and     r5, r1, #0x00c00000
    and     r6, r1, #0x00003000
    and     r7, r1, #192
    and     r8, r1, #0x30000000
    and     r1, r1, #48
    orr     r0, r0, r4, ror #20
    orr     r0, r0, r5, ror #26
    orr     r0, r0, r6, ror #10
    orr     r0, r0, r7, ror #2
    orr     r0, r0, r8, ror #16
    orr     r0, r0, r1, ror #18
    str     r0, [sp, #24]
    and     r0, r2, #0x00300000
    and     r1, r2, #0xc000c000
    and     r4, r2, #0x00c00000
    and     r5, r2, #0x00003000
    and     r6, r2, #192
    and     r7, r2, #0x30000000
    and     r2, r2, #48
    orr     r0, r0, r1, ror #20
    orr     r0, r0, r4, ror #26
    orr     r0, r0, r5, ror #10
    orr     r0, r0, r6, ror #2
    orr     r0, r0, r7, ror #16
    orr     r0, r0, r2, ror #18
    str     r0, [sp, #28]
    and     r0, r3, #0x00300000
    and     r1, r3, #0xc000c000
    and     r2, r3, #0x00c00000
    and     r4, r3, #0x00003000
    and     r5, r3, #192
    and     r6, r3, #0x30000000
    and     r3, r3, #48
    orr     r0, r0, r1, ror #20
    orr     r0, r0, r2, ror #26
    orr     r0, r0, r4, ror #10
    orr     r0, r0, r5, ror #2
    orr     r0, r0, r6, ror #16
    orr     r0, r0, r3, ror #18
    str     r0, [sp, #32]
    ldr     r0, [sp]
    adds    r0, r0, #16
    mov     r9, #3
3:

    /* round tweakeys 2, 18, 34: add the change */
    ldr     r1, [sp, #20]
    ldr     r2, [sp, #24]
    ldr     r3, [sp, #28]
    ldr     r4, [sp, #32]
    ror     r1, r1, #20
    ror     r2, r2, #20
    ror     r3, r3, #20
    ror     r4, r4, #20
    mov     r10, r0
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r10, #256
    subs    r9, r9, #1
    bne     3b

    /* round tweakeys 3, 19, 35: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    and     r4, r0, #0x0c000c00
    and     r5, r0, #0x03000000
    and     r6, r0, #3
    and     r7, r0, #0x00030000
    and     r8, r0, #0x000c0000
    and     r9, r0, #0x00000300
    and     r0, r0, #12
    orr     r4, r4, r5, ror #28
    orr     r4, r4, r6, ror #30
    orr     r4, r4, r7, ror #12
    orr     r4, r4, r8, ror #6
    orr     r4, r4, r9, ror #22
    orr     r4, r4, r0, ror #14
    str     r4, [sp, #20]
    and     r0, r1, #0x0c000c00
    and     r4, r1, #0x03000000
    and     r5, r1, #3
    and     r6, r1, #0x00030000
    and     r7, r1, #0x000c0000
    and     r8, r1, #0x00000300
    and     r1, r1, #12
    orr     r0, r0, r4, ror #28
    orr     r0, r0, r5, ror #30
    orr     r0, r0, r6, ror #12
    orr     r0, r0, r7, ror #6
    orr     r0, r0, r8, ror #22
    orr     r0, r0, r1, ror #14
    str     r0, [sp, #24]
    and     r0, r2, #0x0c000c00
    and     r1, r2, #0x03000000
    and     r4, r2, #3
    and     r5, r2, #0x00030000
    and     r6, r2, #0x000c0000
    and     r7, r2, #0x00000300
    and     r2, r2, #12
    orr     r0, r0, r1, ror #28
    orr     r0, r0, r4, ror #30
    orr     r0, r0, r5, ror #12
    orr     r0, r0, r6, ror #6
    orr     r0, r0, r7, ror #22
    orr     r0, r0, r2, ror #14
    str     r0, [sp, #28]
    and     r0, r3, #0x0c000c00
    and     r1, r3, #0x03000000
    and     r2, r3, #3
    and     r4, r3, #0x00030000
    and     r5, r3, #0x000c0000
    and     r6, r3, #0x00000300
    and     r3, r3, #12
    orr     r0, r0, r1, ror #28
    orr     r0, r0, r2, ror #30
    orr     r0, r0, r4, ror #12
    orr     r0, r0, r5, ror #6
    orr     r0, r0, r6, ror #22
    orr     r0, r0, r3, ror #14
    str     r0, [sp, #32]
    ldr     r0, [sp]
    adds    r0, r0, #32
    mov     r9, #3
4:

    /* round tweakeys 3, 19, 35: add the change */
    ldr     r1, [sp, #20]
    ldr     r2, [sp, #24]
    ldr     r3, [sp, #28]
    ldr     r4, [sp, #32]
    ror     r1, r1, #22
    ror     r2, r2, #22
    ror     r3, r3, #22
    ror     r4, r4, #22
    mov     r10, r0
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r10, #256
    subs    r9, r9, #1
    bne     4b

    /* round tweakeys 4, 20, 36: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    ldr     r4, [sp]
    and     r5, r0, #0x00003000
    movw    r6, #0x00c0
    movt    r6, #0x3000
    and     r7, r0, r6
    movw    r8, #0x0000
    movt    r8, #0xc0c0
    and     r9, r0, r8
    and     r10, r0, #0x00300030
    and     r0, r0, #0x0000c000
    orr     r5, r5, r7, ror #24
    orr     r5, r5, r9, ror #2
    orr     r5, r5, r10, ror #30
    orr     r5, r5, r0, ror #16
    str     r5, [sp, #20]
    and     r0, r1, #0x00003000
    and     r5, r1, r6
    and     r7, r1, r8
    and     r9, r1, #0x00300030
    and     r1, r1, #0x0000c000
    orr     r0, r0, r5, ror #24
    orr     r0, r0, r7, ror #2
    orr     r0, r0, r9, ror #30
    orr     r0, r0, r1, ror #16
    str     r0, [sp, #24]
    and     r0, r2, #0x00003000
    and     r1, r2, r6
    and     r5, r2, r8
    and     r7, r2, #0x00300030
    and     r2, r2, #0x0000c000
    orr     r0, r0, r1, ror #24
    orr     r0, r0, r5, ror #2
    orr     r0, r0, r7, ror #30
    orr     r0, r0, r2, ror #16
    str     r0, [sp, #28]
    and     r0, r3, #0x00003000
    ands    r6, r3
    and     r8, r3, r8
    and     r1, r3, #0x00300030
    and     r3, r3, #0x0000c000
    orr     r0, r0, r6, ror #24
    orr     r0, r0, r8, ror #2
    orr     r0, r0, r1, ror #30
    orr     r0, r0, r3, ror #16
    str     r0, [sp, #32]
    adds    r0, r4, #48
    mov     r9, #3
5:

    /* round tweakeys 4, 20, 36: add the change */
    ldr     r1, [sp, #20]
    ldr     r2, [sp, #24]
    ldr     r3, [sp, #28]
    ldr     r4, [sp, #32]
    ror     r1, r1, #10
    ror     r2, r2, #10
    ror     r3, r3, #10
    ror     r4, r4, #10
    mov     r10, r0
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r10, #256
    subs    r9, r9, #1
    bne     5b

    /* round tweakeys 5, 21, 37: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    ldr     r4, [sp]
    and     r5, r0, #0x0000030c
    and     r6, r0, #0x00030003
    movw    r7, #0x0000
    movt    r7, #0x0c0c
    and     r8, r0, r7
    movw    r9, #0x0c00
    movt    r9, #0x0300
    and     r0, r0, r9
    orr     r5, r5, r6, ror #6
    orr     r5, r5, r8, ror #2
    orr     r0, r0, r5, ror #8
    str     r0, [sp, #20]
    and     r0, r1, #0x0000030c
    and     r5, r1, #0x00030003
    and     r6, r1, r7
    and     r1, r1, r9
    orr     r0, r0, r5, ror #6
    orr     r0, r0, r6, ror #2
    orr     r1, r1, r0, ror #8
    str     r1, [sp, #24]
    and     r0, r2, #0x0000030c
    and     r1, r2, #0x00030003
    and     r5, r2, r7
    and     r2, r2, r9
    orr     r0, r0, r1, ror #6
    orr     r0, r0, r5, ror #2
    orr     r2, r2, r0, ror #8
    str     r2, [sp, #28]
    and     r0, r3, #0x0000030c
    and     r1, r3, #0x00030003
    ands    r7, r3
    and     r3, r3, r9
    orr     r0, r0, r1, ror #6
    orr     r0, r0, r7, ror #2
    orr     r3, r3, r0, ror #8
    str     r3, [sp, #32]
    adds    r0, r4, #64
    mov     r9, #3
6:

    /* round tweakeys 5, 21, 37: add the change */
    ldr     r1, [sp, #20]
    ldr     r2, [sp, #24]
    ldr     r3, [sp, #28]
    ldr     r4, [sp, #32]
    mov     r10, r0
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r10, #256
    subs    r9, r9, #1
    bne     6b

    /* round tweakeys 6, 22, 38: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    and     r4, r0, #48
    and     r5, r0, #0x0000c000
    and     r6, r0, #0x00c00000
    movw    r7, #0x00c0
    movt    r7, #0xc000
    and     r8, r0, r7
    movw    r9, #0x3000
    movt    r9, #0x0030
    and     r10, r0, r9
    and     r0, r0, #0x30000000
    orr     r4, r4, r5, ror #4
    orr     r4, r4, r6, ror #10
    orr     r4, r4, r8, ror #12
    orr     r4, r4, r10, ror #24
    orr     r4, r4, r0, ror #26
    str     r4, [sp, #20]
    and     r0, r1, #48
    and     r4, r1, #0x0000c000
    and     r5, r1, #0x00c00000
    and     r6, r1, r7
    and     r8, r1, r9
    and     r1, r1, #0x30000000
    orr     r0, r0, r4, ror #4
    orr     r0, r0, r5, ror #10
    orr     r0, r0, r6, ror #12
    orr     r0, r0, r8, ror #24
    orr     r0, r0, r1, ror #26
    str     r0, [sp, #24]
    and     r0, r2, #48
    and     r1, r2, #0x0000c000
    and     r4, r2, #0x00c00000
    and     r5, r2, r7
    and     r6, r2, r9
    and     r2, r2, #0x30000000
    orr     r0, r0, r1, ror #4
    orr     r0, r0, r4, ror #10
    orr     r0, r0, r5, ror #12
    orr     r0, r0, r6, ror #24
    orr     r0, r0, r2, ror #26
    str     r0, [sp, #28]
    and     r0, r3, #48
    and     r1, r3, #0x0000c000
    and     r2, r3, #0x00c00000
    ands    r7, r3
    and     r9, r3, r9
    and     r3, r3, #0x30000000
    orr     r0, r0, r1, ror #4
    orr     r0, r0, r2, ror #10
    orr     r0, r0, r7, ror #12
    orr     r0, r0, r9, ror #24
    orr     r0, r0, r3, ror #26
    str     r0, [sp, #32]
    ldr     r0, [sp]
    adds    r0, r0, #80
    mov     r9, #3
7:

    /* round tweakeys 6, 22, 38: add the change */
    ldr     r1, [sp, #20]
    ldr     r2, [sp, #24]
    ldr     r3, [sp, #28]
    ldr     r4, [sp, #32]
    ror     r1, r1, #4
    ror     r2, r2, #4
    ror     r3, r3, #4
    ror     r4, r4, #4
    mov     r10, r0
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r10, #256
    subs    r9, r9, #1
    bne     7b

    /* round tweakeys 7, 23, 39: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    movw    r4, #0x000c
    movt    r4, #0x0c00
    and     r5, r0, r4
    movw    r6, #0x0300
    movt    r6, #0x0003
    and     r7, r0, r6
    and     r8, r0, #0x03000000
    and     r9, r0, #3
    and     r10, r0, #0x00000c00
    and     r0, r0, #0x000c0000
    orr     r5, r5, r7, ror #12
    orr     r5, r5, r8, ror #14
    orr     r5, r5, r9, ror #20
    orr     r5, r5, r10, ror #24
    orr     r5, r5, r0, ror #30
    str     r5, [sp, #20]
    and     r0, r1, r4
    and     r5, r1, r6
    and     r7, r1, #0x03000000
    and     r8, r1, #3
    and     r9, r1, #0x00000c00
    and     r1, r1, #0x000c0000
    orr     r0, r0, r5, ror #12
    orr     r0, r0, r7, ror #14
    orr     r0, r0, r8, ror #20
    orr     r0, r0, r9, ror #24
    orr     r0, r0, r1, ror #30
    str     r0, [sp, #24]
    and     r0, r2, r4
    and     r1, r2, r6
    and     r5, r2, #0x03000000
    and     r7, r2, #3
    and     r8, r2, #0x00000c00
    and     r2, r2, #0x000c0000
    orr     r0, r0, r1, ror #12
    orr     r0, r0, r5, ror #14
    orr     r0, r0, r7, ror #20
    orr     r0, r0, r8, ror #24
    orr     r0, r0, r2, ror #30
    str     r0, [sp, #28]
    ands    r4, r3
    ands    r6, r3
    and     r0, r3, #0x03000000
    and     r1, r3, #3
    and     r2, r3, #0x00000c00
    and     r3, r3, #0x000c0000
    orr     r4, r4, r6, ror #12
    orr     r4, r4, r0, ror #14
    orr     r4, r4, r1, ror #20
    orr     r4, r4, r2, ror #24
    orr     r4, r4, r3, ror #30
    str     r4, [sp, #32]
    ldr     r0, [sp]
    adds    r0, r0, #96
    mov     r9, #3
8:

    /* round tweakeys 7, 23, 39: add the change */
    ldr     r1, [sp, #20]
    ldr     r2, [sp, #24]
    ldr     r3, [sp, #28]
    ldr     r4, [sp, #32]
    ror     r1, r1, #30
    ror     r2, r2, #30
    ror     r3, r3, #30
    ror     r4, r4, #30
    mov     r10, r0
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r10, #256
    subs    r9, r9, #1
    bne     8b

    /* round tweakeys 8, 24, 40: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    movw    r4, #0xc000
    movt    r4, #0x00c0
    and     r5, r0, r4
    and     r6, r0, #192
    and     r7, r0, #0xc0000000
    and     r8, r0, #0x30000000
    movw    r9, #0x3030
    and     r10, r0, r9
    and     r0, r0, #0x00300000
    orr     r5, r5, r6, ror #22
    orr     r5, r5, r7, ror #6
    orr     r5, r5, r8, ror #30
    orr     r5, r5, r10, ror #4
    orr     r5, r5, r0, ror #14
    str     r5, [sp, #20]
    and     r0, r1, r4
    and     r5, r1, #192
    and     r6, r1, #0xc0000000
    and     r7, r1, #0x30000000
    and     r8, r1, r9
    and     r1, r1, #0x00300000
    orr     r0, r0, r5, ror #22
    orr     r0, r0, r6, ror #6
    orr     r0, r0, r7, ror #30
    orr     r0, r0, r8, ror #4
    orr     r0, r0, r1, ror #14
    str     r0, [sp, #24]
    and     r0, r2, r4
    and     r1, r2, #192
    and     r5, r2, #0xc0000000
    and     r6, r2, #0x30000000
    and     r7, r2, r9
    and     r2, r2, #0x00300000
    orr     r0, r0, r1, ror #22
    orr     r0, r0, r5, ror #6
    orr     r0, r0, r6, ror #30
    orr     r0, r0, r7, ror #4
    orr     r0, r0, r2, ror #14
    str     r0, [sp, #28]
    ands    r4, r3
    and     r0, r3, #192
    and     r1, r3, #0xc0000000
    and     r2, r3, #0x30000000
    and     r9, r3, r9
    and     r3, r3, #0x00300000
    orr     r4, r4, r0, ror #22
    orr     r4, r4, r1, ror #6
    orr     r4, r4, r2, ror #30
    orr     r4, r4, r9, ror #4
    orr     r4, r4, r3, ror #14
    str     r4, [sp, #32]
    ldr     r0, [sp]
    adds    r0, r0, #112
    mov     r9, #3
9:

    /* round tweakeys 8, 24, 40: add the change */
    ldr     r1, [sp, #20]
    ldr     r2, [sp, #24]
    ldr     r3, [sp, #28]
    ldr     r4, [sp, #32]
    ror     r1, r1, #12
    ror     r2, r2, #12
    ror     r3, r3, #12
    ror     r4, r4, #12
    mov     r10, r0
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r10, #256
    subs    r9, r9, #1
    bne     9b

    /* round tweakeys 9, 25: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    ldr     r9, [sp]
    movw    r4, #0x0c00
    movt    r4, #0x000c
    and     r5, r0, r4
    movw    r6, #0x0000
    movt    r6, #0x0c03
    and     r7, r0, r6
    movw    r8, #0x0303
    and     r10, r0, r8
    movw    r11, #0x000c
    movt    r11, #0x0300
    and     r0, r0, r11
    orr     r5, r5, r7, ror #14
    orr     r5, r5, r10, ror #12
    orr     r5, r5, r0, ror #30
    and     r0, r1, r4
    and     r7, r1, r6
    and     r10, r1, r8
    and     r1, r1, r11
    orr     r0, r0, r7, ror #14
    orr     r0, r0, r10, ror #12
    orr     r0, r0, r1, ror #30
    and     r1, r2, r4
    and     r7, r2, r6
    and     r10, r2, r8
    and     r2, r2, r11
    orr     r1, r1, r7, ror #14
    orr     r1, r1, r10, ror #12
    orr     r7, r1, r2, ror #30
    ands    r4, r3
    ands    r6, r3
    and     r8, r3, r8
    and     r3, r3, r11
    orr     r4, r4, r6, ror #14
    orr     r4, r4, r8, ror #12
    orr     r4, r4, r3, ror #30

    /* round tweakeys 9, 25: add the change */
    ror     r1, r5, #10
    str     r1, [sp]
    ror     r2, r0, #10
    ror     r3, r7, #10
    ror     r4, r4, #10
    adds    r0, r9, #128
    mov     r10, r2
    mov     r11, r3
    mov     r12, r4
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r9, #384
    ldr     r1, [sp]
    mov     r2, r10
    mov     r3, r11
    mov     r4, r12
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change

    /* round tweakeys 10, 26: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    eor     r4, r0, r0, ror #18
    movw    r5, #0x3333
    ands    r4, r5
    eors    r0, r4
    eor     r0, r0, r4, ror #14
    movw    r4, #0x3000
    movt    r4, #0x3030
    and     r6, r0, r4
    movw    r7, #0xc0c0
    movt    r7, #0x00c0
    and     r8, r0, r7
    movw    r10, #0x0030
    movt    r10, #0xc000
    and     r0, r0, r10
    orr     r6, r6, r8, ror #20
    orr     r6, r6, r0, ror #26
    eor     r0, r1, r1, ror #18
    ands    r0, r5
    eors    r1, r0
    eor     r1, r1, r0, ror #14
    and     r0, r1, r4
    and     r8, r1, r7
    and     r1, r1, r10
    orr     r0, r0, r8, ror #20
    orr     r0, r0, r1, ror #26
    eor     r1, r2, r2, ror #18
    ands    r1, r5
    eors    r2, r1
    eor     r2, r2, r1, ror #14
    and     r1, r2, r4
    and     r8, r2, r7
    and     r2, r2, r10
    orr     r1, r1, r8, ror #20
    orr     r8, r1, r2, ror #26
    eor     r1, r3, r3, ror #18
    ands    r1, r5
    eors    r3, r1
    eor     r3, r3, r1, ror #14
    ands    r4, r3
    ands    r7, r3
    and     r3, r3, r10
    orr     r4, r4, r7, ror #20
    orr     r4, r4, r3, ror #26

    /* round tweakeys 10, 26: add the change */
    ror     r1, r6, #28
    str     r1, [sp]
    ror     r2, r0, #28
    ror     r3, r8, #28
    ror     r4, r4, #28
    adds    r0, r9, #144
    mov     r10, r2
    mov     r11, r3
    mov     r12, r4
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r9, #400
    ldr     r1, [sp]
    mov     r2, r10
    mov     r3, r11
    mov     r4, r12
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change

    /* round tweakeys 11, 27: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    eor     r4, r0, r0, ror #18
    movw    r5, #0x3333
    ands    r4, r5
    eors    r0, r4
    eor     r0, r0, r4, ror #14
    movw    r4, #0x0c0c
    movt    r4, #0x000c
    and     r6, r0, r4
    movw    r7, #0x0300
    movt    r7, #0x0303
    and     r8, r0, r7
    movw    r10, #0x0003
    movt    r10, #0x0c00
    and     r0, r0, r10
    orr     r6, r6, r8, ror #12
    orr     r6, r6, r0, ror #6
    eor     r0, r1, r1, ror #18
    ands    r0, r5
    eors    r1, r0
    eor     r1, r1, r0, ror #14
    and     r0, r1, r4
    and     r8, r1, r7
    and     r1, r1, r10
    orr     r0, r0, r8, ror #12
    orr     r0, r0, r1, ror #6
    eor     r1, r2, r2, ror #18
    ands    r1, r5
    eors    r2, r1
    eor     r2, r2, r1, ror #14
    and     r1, r2, r4
    and     r8, r2, r7
    and     r2, r2, r10
    orr     r1, r1, r8, ror #12
    orr     r8, r1, r2, ror #6
    eor     r1, r3, r3, ror #18
    ands    r1, r5
    eors    r3, r1
    eor     r3, r3, r1, ror #14
    ands    r4, r3
    ands    r7, r3
    and     r3, r3, r10
    orr     r4, r4, r7, ror #12
    orr     r4, r4, r3, ror #6

    /* round tweakeys 11, 27: add the change */
    ror     r1, r6, #30
    str     r1, [sp]
    ror     r2, r0, #30
    ror     r3, r8, #30
    ror     r4, r4, #30
    adds    r0, r9, #160
    mov     r10, r2
    mov     r11, r3
    mov     r12, r4
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r9, #416
    ldr     r1, [sp]
    mov     r2, r10
    mov     r3, r11
    mov     r4, r12
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change

    /* round tweakeys 12, 28: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    and     r4, r0, #0x00c000c0
    movw    r5, #0x0000
    movt    r5, #0xc030
    and     r6, r0, r5
    and     r7, r0, #0x00003000
    movw    r8, #0x0030
    movt    r8, #0x3000
    and     r10, r0, r8
    and     r0, r0, #0x0000c000
    orr     r4, r4, r6, ror #6
    orr     r4, r4, r7, ror #14
    orr     r4, r4, r10, ror #28
    orr     r4, r4, r0, ror #30
    and     r0, r1, #0x00c000c0
    and     r6, r1, r5
    and     r7, r1, #0x00003000
    and     r10, r1, r8
    and     r1, r1, #0x0000c000
    orr     r0, r0, r6, ror #6
    orr     r0, r0, r7, ror #14
    orr     r0, r0, r10, ror #28
    orr     r0, r0, r1, ror #30
    and     r1, r2, #0x00c000c0
    and     r6, r2, r5
    and     r7, r2, #0x00003000
    and     r10, r2, r8
    and     r2, r2, #0x0000c000
    orr     r1, r1, r6, ror #6
    orr     r1, r1, r7, ror #14
    orr     r1, r1, r10, ror #28
    orr     r6, r1, r2, ror #30
    and     r1, r3, #0x00c000c0
    ands    r5, r3
    and     r2, r3, #0x00003000
    and     r8, r3, r8
    and     r3, r3, #0x0000c000
    orr     r1, r1, r5, ror #6
    orr     r1, r1, r2, ror #14
    orr     r1, r1, r8, ror #28
    orr     r5, r1, r3, ror #30

    /* round tweakeys 12, 28: add the change */
    ror     r1, r4, #20
    str     r1, [sp]
    ror     r2, r0, #20
    ror     r3, r6, #20
    ror     r4, r5, #20
    adds    r0, r9, #176
    mov     r10, r2
    mov     r11, r3
    mov     r12, r4
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r9, #432
    ldr     r1, [sp]
    mov     r2, r10
    mov     r3, r11
    mov     r4, r12
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change

    /* round tweakeys 13, 29: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r2, [sp, #16]
    ldr     r3, [sp, #4]
    ldr     r4, [sp, #12]
    and     r1, r0, #0x000c000c
    movw    r5, #0x0003
    movt    r5, #0x0300
    and     r6, r0, r5
    movw    r7, #0x0300
    movt    r7, #0x0c00
    and     r8, r0, r7
    and     r0, r0, #0x00030c00
    orr     r1, r1, r6, ror #4
    orr     r8, r8, r1, ror #18
    orr     r1, r8, r0, ror #24
    str     r1, [sp]
    and     r0, r2, #0x000c000c
    and     r6, r2, r5
    and     r8, r2, r7
    and     r2, r2, #0x00030c00
    orr     r0, r0, r6, ror #4
    orr     r8, r8, r0, ror #18
    orr     r2, r8, r2, ror #24
    and     r0, r3, #0x000c000c
    and     r6, r3, r5
    and     r8, r3, r7
    and     r3, r3, #0x00030c00
    orr     r0, r0, r6, ror #4
    orr     r8, r8, r0, ror #18
    orr     r3, r8, r3, ror #24
    and     r0, r4, #0x000c000c
    ands    r5, r4
    ands    r7, r4
    and     r4, r4, #0x00030c00
    orr     r0, r0, r5, ror #4
    orr     r7, r7, r0, ror #18
    orr     r4, r7, r4, ror #24

    /* round tweakeys 13, 29: add the change */
    adds    r0, r9, #192
    mov     r10, r2
    mov     r11, r3
    mov     r12, r4
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r9, #448
    ldr     r1, [sp]
    mov     r2, r10
    mov     r3, r11
    mov     r4, r12
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change

    /* round tweakeys 14, 30: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    and     r4, r0, #0x0000c000
    and     r5, r0, #48
    and     r6, r0, #0x30003000
    and     r7, r0, #192
    and     r8, r0, #0x00c00000
    and     r10, r0, #0xc0000000
    and     r0, r0, #0x00300000
    orr     r4, r4, r5, ror #16
    orr     r4, r4, r6, ror #22
    orr     r4, r4, r7, ror #10
    orr     r4, r4, r8, ror #24
    orr     r4, r4, r10, ror #26
    orr     r4, r4, r0, ror #8
    and     r0, r1, #0x0000c000
    and     r5, r1, #48
    and     r6, r1, #0x30003000
    and     r7, r1, #192
    and     r8, r1, #0x00c00000
    and     r10, r1, #0xc0000000
    and     r1, r1, #0x00300000
    orr     r0, r0, r5, ror #16
    orr     r0, r0, r6, ror #22
    orr     r0, r0, r7, ror #10
    orr     r0, r0, r8, ror #24
    orr     r0, r0, r10, ror #26
    orr     r0, r0, r1, ror #8
    and     r1, r2, #0x0000c000
    and     r5, r2, #48
    and     r6, r2, #0x30003000
    and     r7, r2, #192
    and     r8, r2, #0x00c00000
    and     r10, r2, #0xc0000000
    and     r2, r2, #0x00300000
    orr     r1, r1, r5, ror #16
    orr     r1, r1, r6, ror #22
    orr     r1, r1, r7, ror #10
    orr     r1, r1, r8, ror #24
    orr     r1, r1, r10, ror #26
    orr     r5, r1, r2, ror #8
    and     r1, r3, #0x0000c000
    and     r2, r3, #48
    and     r6, r3, #0x30003000
    and     r7, r3, #192
    and     r8, r3, #0x00c00000
    and     r10, r3, #0xc0000000
    and     r3, r3, #0x00300000
    orr     r1, r1, r2, ror #16
    orr     r1, r1, r6, ror #22
    orr     r1, r1, r7, ror #10
    orr     r1, r1, r8, ror #24
    orr     r1, r1, r10, ror #26
    orr     r6, r1, r3, ror #8

    /* round tweakeys 14, 30: add the change */
    ror     r1, r4, #14
    str     r1, [sp]
    ror     r2, r0, #14
    ror     r3, r5, #14
    ror     r4, r6, #14
    adds    r0, r9, #208
    mov     r10, r2
    mov     r11, r3
    mov     r12, r4
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r9, #464
    ldr     r1, [sp]
    mov     r2, r10
    mov     r3, r11
    mov     r4, r12
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change

    /* round tweakeys 15, 31: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    and     r4, r0, #0x0c000000
    and     r5, r0, #0x03000300
    and     r6, r0, #0x00030000
    and     r7, r0, #0x00000c00
    and     r8, r0, #3
    and     r10, r0, #12
    and     r0, r0, #0x000c0000
    orr     r4, r4, r5, ror #28
    orr     r4, r4, r6, ror #14
    orr     r4, r4, r7, ror #6
    orr     r4, r4, r8, ror #22
    orr     r4, r4, r10, ror #16
    orr     r4, r4, r0, ror #30
    and     r0, r1, #0x0c000000
    and     r5, r1, #0x03000300
    and     r6, r1, #0x00030000
    and     r7, r1, #0x00000c00
    and     r8, r1, #3
    and     r10, r1, #12
    and     r1, r1, #0x000c0000
    orr     r0, r0, r5, ror #28
    orr     r0, r0, r6, ror #14
    orr     r0, r0, r7, ror #6
    orr     r0, r0, r8, ror #22
    orr     r0, r0, r10, ror #16
    orr     r0, r0, r1, ror #30
    and     r1, r2, #0x0c000000
    and     r5, r2, #0x03000300
    and     r6, r2, #0x00030000
    and     r7, r2, #0x00000c00
    and     r8, r2, #3
    and     r10, r2, #12
    and     r2, r2, #0x000c0000
    orr     r1, r1, r5, ror #28
    orr     r1, r1, r6, ror #14
    orr     r1, r1, r7, ror #6
    orr     r1, r1, r8, ror #22
    orr     r1, r1, r10, ror #16
    orr     r5, r1, r2, ror #30
    and     r1, r3, #0x0c000000
    and     r2, r3, #0x03000300
    and     r6, r3, #0x00030000
    and     r7, r3, #0x00000c00
    and     r8, r3, #3
    and     r10, r3, #12
    and     r3, r3, #0x000c0000
    orr     r1, r1, r2, ror #28
    orr     r1, r1, r6, ror #14
    orr     r1, r1, r7, ror #6
    orr     r1, r1, r8, ror #22
    orr     r1, r1, r10, ror #16
    orr     r6, r1, r3, ror #30

    /* round tweakeys 15, 31: add the change */
    ror     r1, r4, #22
    str     r1, [sp]
    ror     r2, r0, #22
    ror     r3, r5, #22
    ror     r4, r6, #22
    adds    r0, r9, #224
    mov     r10, r2
    mov     r11, r3
    mov     r12, r4
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r9, #480
    ldr     r1, [sp]
    mov     r2, r10
    mov     r3, r11
    mov     r4, r12
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change

    /* round tweakeys 16, 32: pick the top rows */
    ldr     r0, [sp, #8]
    ldr     r1, [sp, #16]
    ldr     r2, [sp, #4]
    ldr     r3, [sp, #12]
    and     r4, r0, #0x30303030
    and     r0, r0, #0xc0c0c0c0
    orr     r4, r4, r0, ror #24
    and     r0, r1, #0x30303030
    and     r1, r1, #0xc0c0c0c0
    orr     r0, r0, r1, ror #24
    and     r1, r2, #0x30303030
    and     r2, r2, #0xc0c0c0c0
    orr     r5, r1, r2, ror #24
    and     r1, r3, #0x30303030
    and     r3, r3, #0xc0c0c0c0
    orr     r6, r1, r3, ror #24

    /* round tweakeys 16, 32: add the change */
    ror     r1, r4, #2
    str     r1, [sp]
    ror     r2, r0, #2
    ror     r3, r5, #2
    ror     r4, r6, #2
    adds    r0, r9, #240
    mov     r10, r2
    mov     r11, r3
    mov     r12, r4
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change
    add     r0, r9, #496
    ldr     r1, [sp]
    mov     r2, r10
    mov     r3, r11
    mov     r4, r12
    bl      skinny128_384plus_single_block_armv7m_size_add_the_change

    /* wipe secrets */
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, #0
    str     r0, [sp]
    str     r0, [sp, #4]
    str     r0, [sp, #8]
    str     r0, [sp, #12]
    str     r0, [sp, #16]
    str     r0, [sp, #20]
    str     r0, [sp, #24]
    str     r0, [sp, #28]
    str     r0, [sp, #32]
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #36
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_set_tk1, . - skinny128_384plus_single_block_armv7m_size_set_tk1

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_384plus_single_block_armv7m_size_transpose, "ax", %progbits
    .balign 4
    .type   skinny128_384plus_single_block_armv7m_size_transpose, %function
skinny128_384plus_single_block_armv7m_size_transpose:
    .cfi_startproc

    /* transpose */
    eor     r4, r1, r0, ror #2
    and     r4, r4, #0x33333333
    eors    r1, r4
    eor     r0, r0, r4, ror #30
    eor     r4, r3, r2, ror #2
    and     r4, r4, #0x33333333
    eors    r3, r4
    eor     r2, r2, r4, ror #30
    eor     r4, r2, r0, ror #4
    and     r4, r4, #0x0f0f0f0f
    eors    r2, r4
    eor     r0, r0, r4, ror #28
    eor     r4, r3, r1, ror #4
    and     r4, r4, #0x0f0f0f0f
    eors    r3, r4
    eor     r1, r1, r4, ror #28
    bx      lr
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_transpose, . - skinny128_384plus_single_block_armv7m_size_transpose

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_384plus_single_block_armv7m_size_lfsrs, "ax", %progbits
    .balign 4
    .type   skinny128_384plus_single_block_armv7m_size_lfsrs, %function
skinny128_384plus_single_block_armv7m_size_lfsrs:
    .cfi_startproc

    /* LFSRs */
    and     r8, r3, #0xaaaaaaaa
    and     r9, r0, #0x55555555
    orr     r8, r8, r9, ror #30
    and     r0, r0, #0xaaaaaaaa
    and     r9, r1, #0x55555555
    orr     r0, r0, r9, ror #30
    and     r1, r1, #0xaaaaaaaa
    and     r9, r2, #0x55555555
    orr     r1, r1, r9, ror #30
    and     r2, r2, #0xaaaaaaaa
    and     r3, r3, #0x55555555
    orr     r3, r2, r3, ror #30
    eor     r8, r8, r2
    and     r2, r4, #0xaaaaaaaa
    and     r9, r5, #0x55555555
    orr     r2, r2, r9, ror #30
    and     r5, r5, #0xaaaaaaaa
    and     r9, r6, #0x55555555
    orr     r5, r5, r9, ror #30
    and     r6, r6, #0xaaaaaaaa
    and     r9, r7, #0x55555555
    orr     r6, r6, r9, ror #30
    and     r7, r7, #0xaaaaaaaa
    and     r4, r4, #0x55555555
    orr     r7, r7, r4, ror #30
    eor     r7, r7, r9, ror #30
    ror     r8, r8, #1
    ror     r0, r0, #1
    ror     r1, r1, #1
    ror     r3, r3, #1
    ror     r2, r2, #1
    ror     r5, r5, #1
    ror     r6, r6, #1
    ror     r7, r7, #1
    bx      lr
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_lfsrs, . - skinny128_384plus_single_block_armv7m_size_lfsrs

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store, "ax", %progbits
    .balign 4
    .type   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store, %function
skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store:
    .cfi_startproc

    /* pick the top rows and store */
    and     r6, r1, #0x00300000
    and     r7, r1, #0xc000c000
    and     r8, r1, #0x00c00000
    and     r9, r1, #0x00003000
    and     r10, r1, #192
    and     r11, r1, #0x30000000
    and     r1, r1, #48
    orr     r6, r6, r7, ror #20
    orr     r6, r6, r8, ror #26
    orr     r6, r6, r9, ror #10
    orr     r6, r6, r10, ror #2
    orr     r6, r6, r11, ror #16
    orr     r6, r6, r1, ror #18
    and     r1, r2, #0x00300000
    and     r7, r2, #0xc000c000
    and     r8, r2, #0x00c00000
    and     r9, r2, #0x00003000
    and     r10, r2, #192
    and     r11, r2, #0x30000000
    and     r2, r2, #48
    orr     r1, r1, r7, ror #20
    orr     r1, r1, r8, ror #26
    orr     r1, r1, r9, ror #10
    orr     r1, r1, r10, ror #2
    orr     r1, r1, r11, ror #16
    orr     r2, r1, r2, ror #18
    and     r1, r3, #0x00300000
    and     r7, r3, #0xc000c000
    and     r8, r3, #0x00c00000
    and     r9, r3, #0x00003000
    and     r10, r3, #192
    and     r11, r3, #0x30000000
    and     r3, r3, #48
    orr     r1, r1, r7, ror #20
    orr     r1, r1, r8, ror #26
    orr     r1, r1, r9, ror #10
    orr     r1, r1, r10, ror #2
    orr     r1, r1, r11, ror #16
    orr     r3, r1, r3, ror #18
    and     r1, r4, #0x00300000
    and     r7, r4, #0xc000c000
    and     r8, r4, #0x00c00000
    and     r9, r4, #0x00003000
    and     r10, r4, #192
    and     r11, r4, #0x30000000
    and     r4, r4, #48
    orr     r1, r1, r7, ror #20
    orr     r1, r1, r8, ror #26
    orr     r1, r1, r9, ror #10
    orr     r1, r1, r10, ror #2
    orr     r1, r1, r11, ror #16
    orr     r4, r1, r4, ror #18
    ldm     r5, {r1, r7, r8}
    ldr     r5, [r5, #12]
    eor     r1, r1, r6, ror #20
    eor     r2, r7, r2, ror #20
    eor     r3, r8, r3, ror #20
    eor     r4, r5, r4, ror #20
    stm     r0, {r1, r2, r3, r4}
    bx      lr
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store, . - skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_2, "ax", %progbits
    .balign 4
    .type   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_2, %function
skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_2:
    .cfi_startproc

    /* pick the top rows and store */
    and     r6, r1, #0x0c000c00
    and     r7, r1, #0x03000000
    and     r8, r1, #3
    and     r9, r1, #0x00030000
    and     r10, r1, #0x000c0000
    and     r11, r1, #0x00000300
    and     r1, r1, #12
    orr     r6, r6, r7, ror #28
    orr     r6, r6, r8, ror #30
    orr     r6, r6, r9, ror #12
    orr     r6, r6, r10, ror #6
    orr     r6, r6, r11, ror #22
    orr     r6, r6, r1, ror #14
    and     r1, r2, #0x0c000c00
    and     r7, r2, #0x03000000
    and     r8, r2, #3
    and     r9, r2, #0x00030000
    and     r10, r2, #0x000c0000
    and     r11, r2, #0x00000300
    and     r2, r2, #12
    orr     r1, r1, r7, ror #28
    orr     r1, r1, r8, ror #30
    orr     r1, r1, r9, ror #12
    orr     r1, r1, r10, ror #6
    orr     r1, r1, r11, ror #22
    orr     r2, r1, r2, ror #14
    and     r1, r3, #0x0c000c00
    and     r7, r3, #0x03000000
    and     r8, r3, #3
    and     r9, r3, #0x00030000
    and     r10, r3, #0x000c0000
    and     r11, r3, #0x00000300
    and     r3, r3, #12
    orr     r1, r1, r7, ror #28
    orr     r1, r1, r8, ror #30
    orr     r1, r1, r9, ror #12
    orr     r1, r1, r10, ror #6
    orr     r1, r1, r11, ror #22
    orr     r3, r1, r3, ror #14
    and     r1, r4, #0x0c000c00
    and     r7, r4, #0x03000000
    and     r8, r4, #3
    and     r9, r4, #0x00030000
    and     r10, r4, #0x000c0000
    and     r11, r4, #0x00000300
    and     r4, r4, #12
    orr     r1, r1, r7, ror #28
    orr     r1, r1, r8, ror #30
    orr     r1, r1, r9, ror #12
    orr     r1, r1, r10, ror #6
    orr     r1, r1, r11, ror #22
    orr     r4, r1, r4, ror #14
    ldm     r5, {r1, r7, r8}
    ldr     r5, [r5, #12]
    eor     r1, r1, r6, ror #22
    eor     r2, r7, r2, ror #22
    eor     r3, r8, r3, ror #22
    eor     r4, r5, r4, ror #22
    stm     r0, {r1, r2, r3, r4}
    bx      lr
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_2, . - skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_2

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_3, "ax", %progbits
    .balign 4
    .type   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_3, %function
skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_3:
    .cfi_startproc

    /* pick the top rows and store */
    and     r6, r1, #0x00003000
    movw    r7, #0x00c0
    movt    r7, #0x3000
    and     r8, r1, r7
    movw    r9, #0x0000
    movt    r9, #0xc0c0
    and     r10, r1, r9
    and     r11, r1, #0x00300030
    and     r1, r1, #0x0000c000
    orr     r6, r6, r8, ror #24
    orr     r6, r6, r10, ror #2
    orr     r6, r6, r11, ror #30
    orr     r6, r6, r1, ror #16
    and     r1, r2, #0x00003000
    and     r8, r2, r7
    and     r10, r2, r9
    and     r11, r2, #0x00300030
    and     r2, r2, #0x0000c000
    orr     r1, r1, r8, ror #24
    orr     r1, r1, r10, ror #2
    orr     r1, r1, r11, ror #30
    orr     r2, r1, r2, ror #16
    and     r1, r3, #0x00003000
    and     r8, r3, r7
    and     r10, r3, r9
    and     r11, r3, #0x00300030
    and     r3, r3, #0x0000c000
    orr     r1, r1, r8, ror #24
    orr     r1, r1, r10, ror #2
    orr     r1, r1, r11, ror #30
    orr     r3, r1, r3, ror #16
    and     r1, r4, #0x00003000
    ands    r7, r4
    and     r9, r4, r9
    and     r8, r4, #0x00300030
    and     r4, r4, #0x0000c000
    orr     r1, r1, r7, ror #24
    orr     r1, r1, r9, ror #2
    orr     r1, r1, r8, ror #30
    orr     r4, r1, r4, ror #16
    ldm     r5, {r1, r7, r8}
    ldr     r5, [r5, #12]
    eor     r1, r1, r6, ror #10
    eor     r2, r7, r2, ror #10
    eor     r3, r8, r3, ror #10
    eor     r4, r5, r4, ror #10
    stm     r0, {r1, r2, r3, r4}
    bx      lr
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_3, . - skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_3

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_4, "ax", %progbits
    .balign 4
    .type   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_4, %function
skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_4:
    .cfi_startproc

    /* pick the top rows and store */
    and     r6, r1, #0x0000030c
    and     r7, r1, #0x00030003
    movw    r8, #0x0000
    movt    r8, #0x0c0c
    and     r9, r1, r8
    movw    r10, #0x0c00
    movt    r10, #0x0300
    and     r1, r1, r10
    orr     r6, r6, r7, ror #6
    orr     r6, r6, r9, ror #2
    orr     r1, r1, r6, ror #8
    and     r6, r2, #0x0000030c
    and     r7, r2, #0x00030003
    and     r9, r2, r8
    and     r2, r2, r10
    orr     r6, r6, r7, ror #6
    orr     r6, r6, r9, ror #2
    orr     r2, r2, r6, ror #8
    and     r6, r3, #0x0000030c
    and     r7, r3, #0x00030003
    and     r9, r3, r8
    and     r3, r3, r10
    orr     r6, r6, r7, ror #6
    orr     r6, r6, r9, ror #2
    orr     r3, r3, r6, ror #8
    and     r6, r4, #0x0000030c
    and     r7, r4, #0x00030003
    and     r8, r4, r8
    and     r4, r4, r10
    orr     r6, r6, r7, ror #6
    orr     r6, r6, r8, ror #2
    orr     r4, r4, r6, ror #8
    ldm     r5, {r6, r7, r8}
    ldr     r5, [r5, #12]
    eors    r1, r6
    eors    r2, r7
    eor     r3, r3, r8
    eors    r4, r5
    stm     r0, {r1, r2, r3, r4}
    bx      lr
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_4, . - skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_4

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_5, "ax", %progbits
    .balign 4
    .type   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_5, %function
skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_5:
    .cfi_startproc

    /* pick the top rows and store */
    and     r6, r1, #48
    and     r7, r1, #0x0000c000
    and     r8, r1, #0x00c00000
    movw    r9, #0x00c0
    movt    r9, #0xc000
    and     r10, r1, r9
    movw    r11, #0x3000
    movt    r11, #0x0030
    and     r12, r1, r11
    and     r1, r1, #0x30000000
    orr     r6, r6, r7, ror #4
    orr     r6, r6, r8, ror #10
    orr     r6, r6, r10, ror #12
    orr     r6, r6, r12, ror #24
    orr     r6, r6, r1, ror #26
    and     r1, r2, #48
    and     r7, r2, #0x0000c000
    and     r8, r2, #0x00c00000
    and     r10, r2, r9
    and     r12, r2, r11
    and     r2, r2, #0x30000000
    orr     r1, r1, r7, ror #4
    orr     r1, r1, r8, ror #10
    orr     r1, r1, r10, ror #12
    orr     r1, r1, r12, ror #24
    orr     r2, r1, r2, ror #26
    and     r1, r3, #48
    and     r7, r3, #0x0000c000
    and     r8, r3, #0x00c00000
    and     r10, r3, r9
    and     r12, r3, r11
    and     r3, r3, #0x30000000
    orr     r1, r1, r7, ror #4
    orr     r1, r1, r8, ror #10
    orr     r1, r1, r10, ror #12
    orr     r1, r1, r12, ror #24
    orr     r3, r1, r3, ror #26
    and     r1, r4, #48
    and     r7, r4, #0x0000c000
    and     r8, r4, #0x00c00000
    and     r9, r4, r9
    and     r11, r4, r11
    and     r4, r4, #0x30000000
    orr     r1, r1, r7, ror #4
    orr     r1, r1, r8, ror #10
    orr     r1, r1, r9, ror #12
    orr     r1, r1, r11, ror #24
    orr     r4, r1, r4, ror #26
    ldm     r5, {r1, r7, r8}
    ldr     r5, [r5, #12]
    eor     r1, r1, r6, ror #4
    eor     r2, r7, r2, ror #4
    eor     r3, r8, r3, ror #4
    eor     r4, r5, r4, ror #4
    stm     r0, {r1, r2, r3, r4}
    bx      lr
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_5, . - skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_5

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_6, "ax", %progbits
    .balign 4
    .type   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_6, %function
skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_6:
    .cfi_startproc

    /* pick the top rows and store */
    movw    r6, #0x000c
    movt    r6, #0x0c00
    and     r7, r1, r6
    movw    r8, #0x0300
    movt    r8, #0x0003
    and     r9, r1, r8
    and     r10, r1, #0x03000000
    and     r11, r1, #3
    and     r12, r1, #0x00000c00
    and     r1, r1, #0x000c0000
    orr     r7, r7, r9, ror #12
    orr     r7, r7, r10, ror #14
    orr     r7, r7, r11, ror #20
    orr     r7, r7, r12, ror #24
    orr     r7, r7, r1, ror #30
    and     r1, r2, r6
    and     r9, r2, r8
    and     r10, r2, #0x03000000
    and     r11, r2, #3
    and     r12, r2, #0x00000c00
    and     r2, r2, #0x000c0000
    orr     r1, r1, r9, ror #12
    orr     r1, r1, r10, ror #14
    orr     r1, r1, r11, ror #20
    orr     r1, r1, r12, ror #24
    orr     r2, r1, r2, ror #30
    and     r1, r3, r6
    and     r9, r3, r8
    and     r10, r3, #0x03000000
    and     r11, r3, #3
    and     r12, r3, #0x00000c00
    and     r3, r3, #0x000c0000
    orr     r1, r1, r9, ror #12
    orr     r1, r1, r10, ror #14
    orr     r1, r1, r11, ror #20
    orr     r1, r1, r12, ror #24
    orr     r3, r1, r3, ror #30
    ands    r6, r4
    and     r8, r4, r8
    and     r1, r4, #0x03000000
    and     r9, r4, #3
    and     r10, r4, #0x00000c00
    and     r4, r4, #0x000c0000
    orr     r6, r6, r8, ror #12
    orr     r6, r6, r1, ror #14
    orr     r6, r6, r9, ror #20
    orr     r6, r6, r10, ror #24
    orr     r6, r6, r4, ror #30
    ldm     r5, {r1, r4, r8}
    ldr     r5, [r5, #12]
    eor     r1, r1, r7, ror #30
    eor     r2, r4, r2, ror #30
    eor     r3, r8, r3, ror #30
    eor     r4, r5, r6, ror #30
    stm     r0, {r1, r2, r3, r4}
    bx      lr
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_6, . - skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_6

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_7, "ax", %progbits
    .balign 4
    .type   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_7, %function
skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_7:
    .cfi_startproc

    /* pick the top rows and store */
    movw    r6, #0xc000
    movt    r6, #0x00c0
    and     r7, r1, r6
    and     r8, r1, #192
    and     r9, r1, #0xc0000000
    and     r10, r1, #0x30000000
    movw    r11, #0x3030
    and     r12, r1, r11
    and     r1, r1, #0x00300000
    orr     r7, r7, r8, ror #22
    orr     r7, r7, r9, ror #6
    orr     r7, r7, r10, ror #30
    orr     r7, r7, r12, ror #4
    orr     r7, r7, r1, ror #14
    and     r1, r2, r6
    and     r8, r2, #192
    and     r9, r2, #0xc0000000
    and     r10, r2, #0x30000000
    and     r12, r2, r11
    and     r2, r2, #0x00300000
    orr     r1, r1, r8, ror #22
    orr     r1, r1, r9, ror #6
    orr     r1, r1, r10, ror #30
    orr     r1, r1, r12, ror #4
    orr     r2, r1, r2, ror #14
    and     r1, r3, r6
    and     r8, r3, #192
    and     r9, r3, #0xc0000000
    and     r10, r3, #0x30000000
    and     r12, r3, r11
    and     r3, r3, #0x00300000
    orr     r1, r1, r8, ror #22
    orr     r1, r1, r9, ror #6
    orr     r1, r1, r10, ror #30
    orr     r1, r1, r12, ror #4
    orr     r3, r1, r3, ror #14
    ands    r6, r4
    and     r1, r4, #192
    and     r8, r4, #0xc0000000
    and     r9, r4, #0x30000000
    and     r11, r4, r11
    and     r4, r4, #0x00300000
    orr     r6, r6, r1, ror #22
    orr     r6, r6, r8, ror #6
    orr     r6, r6, r9, ror #30
    orr     r6, r6, r11, ror #4
    orr     r6, r6, r4, ror #14
    ldm     r5, {r1, r4, r8}
    ldr     r5, [r5, #12]
    eor     r1, r1, r7, ror #12
    eor     r2, r4, r2, ror #12
    eor     r3, r8, r3, ror #12
    eor     r4, r5, r6, ror #12
    stm     r0, {r1, r2, r3, r4}
    bx      lr
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_7, . - skinny128_384plus_single_block_armv7m_size_pick_the_top_rows_and_store_7

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_384plus_single_block_armv7m_size_add_the_change, "ax", %progbits
    .balign 4
    .type   skinny128_384plus_single_block_armv7m_size_add_the_change, %function
skinny128_384plus_single_block_armv7m_size_add_the_change:
    .cfi_startproc

    /* add the change */
    ldm     r0, {r5, r6, r7, r8}
    eors    r1, r5
    eors    r2, r6
    eors    r3, r7
    eor     r4, r8, r4
    stm     r0, {r1, r2, r3, r4}
    bx      lr
    .cfi_endproc
    .size   skinny128_384plus_single_block_armv7m_size_add_the_change, . - skinny128_384plus_single_block_armv7m_size_add_the_change

    .section .rodata.skinny128_384plus_single_block_armv7m_size_round_constants, "a", %progbits
    .balign 4
    .type   skinny128_384plus_single_block_armv7m_size_round_constants, %object
skinny128_384plus_single_block_armv7m_size_round_constants:
    .byte   0xd1, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0x3c, 0xfc, 0x3c, 0x34, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x0f, 0x0f, 0x3d
    .byte   0x0f, 0x0f, 0x0f, 0x1f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x43, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xf0, 0xf0, 0xd7, 0xf0, 0xf0, 0xf0, 0xf3, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0x3c, 0x34, 0x3f, 0xbc
    .byte   0x3c, 0x3c, 0x3c, 0xfc, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x0f, 0x1d, 0x0f, 0xcf, 0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0xcf, 0xf3, 0x43, 0xc3, 0xcb, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xdf, 0xf0, 0xf0, 0xf0
    .byte   0xf1, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0x3e, 0xfc, 0x3c, 0x34, 0x3c, 0xfc, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x4f, 0x0f, 0x2d, 0x0f, 0x0f, 0x0f, 0x3f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x43, 0xc3, 0xc3, 0xf3
    .byte   0xc3, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xf0, 0xf0, 0xdd, 0xf0, 0xf0, 0xf0, 0xf2, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0x3c, 0x34, 0x3f, 0xfc, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x3d, 0x0f, 0x8f
    .byte   0x0f, 0x1f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0xcb, 0xc3, 0x43, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xd5, 0xf0, 0xf0, 0xf0, 0xf3, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0x3f, 0xbc, 0x3c, 0x34
    .byte   0x3c, 0xbc, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x0f, 0xcf, 0x0f, 0x1d, 0x0f, 0x0f, 0x0f, 0x1f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x43, 0xc3, 0xcf, 0xe3, 0xc3, 0xc3, 0xcb, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xf0, 0xf0, 0xd6, 0xf0
    .byte   0xf0, 0xf0, 0xf1, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0x3c, 0x34, 0x3e, 0x3c, 0x3c, 0x3c, 0x3c, 0xfc, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x0d, 0x0f, 0x4f, 0x0f, 0x2f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0xc3, 0xf3, 0x43, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xd9, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0x3c, 0xbc, 0x3c, 0x34, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x0f, 0x0f, 0x1d
    .byte   0x0f, 0x0f, 0x0f, 0x1f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x43, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xcb, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xf0, 0xf0, 0xd7, 0xf0, 0xf0, 0xf0, 0xf1, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0x3c, 0x34, 0x3e, 0xbc
    .byte   0x3c, 0x3c, 0x3c, 0xfc, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x0f, 0x0d, 0x0f, 0x4f, 0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0xc3, 0xf3, 0x43, 0xc3, 0xcb, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xdd, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0x3e, 0xfc, 0x3c, 0x34, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x0f, 0x0f, 0x2d, 0x0f, 0x0f, 0x0f, 0x1f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x43, 0xc3, 0xc7, 0xc3
    .byte   0xc3, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xf0, 0xf0, 0xd7, 0xf0, 0xf0, 0xf0, 0xf2, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0x3c, 0x34, 0x3f, 0xbc, 0x3c, 0x3c, 0x3c, 0x7c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x1d, 0x0f, 0x8f
    .byte   0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0xcb, 0xd3, 0x43, 0xc3, 0xcb, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3
    .size   skinny128_384plus_single_block_armv7m_size_round_constants, . - skinny128_384plus_single_block_armv7m_size_round_constants

/* Inline assembly has to leave the assembler in the section that it found. */
    .text
