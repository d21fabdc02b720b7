/* GIFTb-128, fully-fixsliced, for ARMv7-M. Generated: change the command, not this file.
 *
 *     fixgen emit --cipher giftb128 --variant fully-fixsliced --isa armv7m --goal speed --prefix giftb128_fully_fixsliced_armv7m
 */

    .syntax unified
    .thumb
    .cfi_sections .debug_frame

/* void giftb128_fully_fixsliced_armv7m_keyschedule(giftb128_fully_fixsliced_armv7m_keys *rk, const uint8_t *key);
 * Expands a 16-byte key for encryption.
 */
    .section .text.giftb128_fully_fixsliced_armv7m_keyschedule, "ax", %progbits
    .balign 4
    .global giftb128_fully_fixsliced_armv7m_keyschedule
    .type   giftb128_fully_fixsliced_armv7m_keyschedule, %function
giftb128_fully_fixsliced_armv7m_keyschedule:
    .global giftb128_fully_fixsliced_armv7m_keyschedule_dec
    .type   giftb128_fully_fixsliced_armv7m_keyschedule_dec, %function
giftb128_fully_fixsliced_armv7m_keyschedule_dec:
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
    sub     sp, #20
    .cfi_def_cfa_offset 56

    /* load the key */
    ldr     r2, [r1]
    ldr     r3, [r1, #4]
    ldr     r4, [r1, #8]
    ldr     r1, [r1, #12]
    str     r2, [sp]
    str     r3, [sp, #4]
    str     r4, [sp, #8]
    str     r1, [sp, #12]

    /* round key 1: permute and store */
    eor     r5, r1, r1, ror #10
    and     r5, r5, #0x00330033
    eors    r1, r5
    eor     r1, r1, r5, ror #22
    eor     r5, r1, r1, ror #20
    movw    r6, #0x0f0f
    ands    r5, r6
    eors    r1, r5
    eor     r1, r1, r5, ror #12
    eor     r5, r1, r1, ror #3
    and     r5, r5, #0x11111111
    eors    r1, r5
    eor     r1, r1, r5, ror #29
    eor     r5, r1, r1, ror #6
    and     r5, r5, #0x03030303
    eors    r1, r5
    eor     r1, r1, r5, ror #26
    eor     r5, r3, r3, ror #10
    and     r5, r5, #0x00330033
    eors    r3, r5
    eor     r3, r3, r5, ror #22
    eor     r5, r3, r3, ror #20
    ands    r5, r6
    eors    r3, r5
    eor     r3, r3, r5, ror #12
    eor     r5, r3, r3, ror #3
    and     r5, r5, #0x11111111
    eors    r3, r5
    eor     r3, r3, r5, ror #29
    eor     r5, r3, r3, ror #6
    and     r5, r5, #0x03030303
    eors    r3, r5
    eor     r3, r3, r5, ror #26
    mvns    r5, r1
    str     r5, [r0]
    str     r3, [r0, #4]

    /* round key 11: permute and store */
    eor     r5, r3, r3, ror #1
    movw    r6, #0x4444
    movt    r6, #0x5555
    ands    r5, r6
    eors    r3, r5
    eor     r3, r3, r5, ror #31
    eor     r5, r3, r3, ror #16
    movw    r7, #0x3333
    ands    r5, r7
    eors    r3, r5
    eor     r3, r3, r5, ror #16
    mvns    r5, r3
    str     r5, [r0, #80]
    movw    r5, #0x2200
    movt    r5, #0x2222
    and     r8, r1, r5
    movw    r9, #0x1100
    movt    r9, #0x1111
    and     r10, r1, r9
    orr     r8, r8, r10, ror #30
    movw    r10, #0x0000
    movt    r10, #0x8888
    and     r11, r1, r10
    orr     r8, r8, r11, ror #8
    movw    r11, #0x0000
    movt    r11, #0x4444
    and     r12, r1, r11
    orr     r8, r8, r12, ror #6
    movw    r12, #0xcccc
    and     lr, r1, r12
    orr     r8, r8, lr, ror #7
    and     r1, r1, #51
    orr     r8, r8, r1, ror #31
    ror     r8, r8, #9
    str     r8, [r0, #84]

    /* round key 21: permute and store */
    eor     r1, r8, r8, ror #1
    ands    r1, r6
    eor     r8, r8, r1
    eor     r8, r8, r1, ror #31
    eor     r1, r8, r8, ror #16
    ands    r1, r7
    eor     r8, r8, r1
    eor     r8, r8, r1, ror #16
    mvn     r1, r8
    str     r1, [r0, #160]
    and     r1, r3, r5
    and     lr, r3, r9
    orr     r1, r1, lr, ror #30
    and     lr, r3, r10
    orr     r1, r1, lr, ror #8
    and     lr, r3, r11
    orr     r1, r1, lr, ror #6
    and     lr, r3, r12
    orr     r1, r1, lr, ror #7
    and     r3, r3, #51
    orr     r1, r1, r3, ror #31
    ror     r1, r1, #9
    str     r1, [r0, #164]

    /* round key 31: permute and store */
    eor     r3, r1, r1, ror #1
    ands    r3, r6
    eors    r1, r3
    eor     r1, r1, r3, ror #31
    eor     r3, r1, r1, ror #16
    ands    r3, r7
    eors    r1, r3
    eor     r1, r1, r3, ror #16
    mvns    r1, r1
    str     r1, [r0, #240]
    and     r5, r8, r5
    and     r9, r8, r9
    orr     r5, r5, r9, ror #30
    and     r10, r8, r10
    orr     r5, r5, r10, ror #8
    and     r11, r8, r11
    orr     r5, r5, r11, ror #6
    and     r12, r8, r12
    orr     r5, r5, r12, ror #7
    and     r8, r8, #51
    orr     r5, r5, r8, ror #31
    ror     r5, r5, #9
    str     r5, [r0, #244]

    /* round key 2: permute and store */
    eor     r1, r4, r4, ror #3
    and     r1, r1, #0x11111111
    eor     r3, r4, r1
    eor     r3, r3, r1, ror #29
    eor     r1, r3, r3, ror #18
    ands    r1, r7
    eors    r3, r1
    eor     r3, r3, r1, ror #14
    and     r1, r3, #0x00300030
    and     r5, r3, #0x00c300c3
    and     r6, r3, #0x30003000
    and     r8, r3, #0xc300c300
    and     r9, r3, #0x000c000c
    and     r3, r3, #0x0c000c00
    orr     r1, r1, r5, ror #26
    orr     r1, r1, r6, ror #4
    orr     r1, r1, r8, ror #30
    orr     r1, r1, r9, ror #20
    orr     r1, r1, r3, ror #24
    eor     r3, r2, r2, ror #3
    and     r3, r3, #0x11111111
    eors    r2, r3
    eor     r2, r2, r3, ror #29
    eor     r3, r2, r2, ror #18
    ands    r3, r7
    eors    r2, r3
    eor     r2, r2, r3, ror #14
    and     r3, r2, #0x00300030
    and     r5, r2, #0x00c300c3
    and     r6, r2, #0x30003000
    and     r7, r2, #0xc300c300
    and     r8, r2, #0x000c000c
    and     r2, r2, #0x0c000c00
    orr     r3, r3, r5, ror #26
    orr     r3, r3, r6, ror #4
    orr     r3, r3, r7, ror #30
    orr     r3, r3, r8, ror #20
    orr     r3, r3, r2, ror #24
    mvn     r2, r1, ror #20
    str     r2, [r0, #8]
    ror     r3, r3, #20
    str     r3, [r0, #12]

    /* round key 12: permute and store */
    and     r2, r3, #0x00f000f0
    and     r5, r3, #0x000f000f
    and     r6, r3, #0xc000c000
    and     r3, r3, #0x3f003f00
    orr     r2, r2, r5, ror #24
    orr     r2, r2, r6, ror #2
    orr     r2, r2, r3, ror #26
    and     r3, r1, #0x0c000c00
    mov     r5, #0x003f003f
    and     r6, r5, r1, ror #20
    and     r7, r1, #0x000e000e
    mov     r8, #0x1f001f00
    and     r1, r8, r1, ror #20
    orr     r3, r3, r6, ror #4
    orr     r3, r3, r7, ror #31
    orr     r3, r3, r1, ror #3
    mvn     r1, r2, ror #4
    str     r1, [r0, #88]
    ror     r3, r3, #26
    str     r3, [r0, #92]

    /* round key 22: permute and store */
    and     r1, r3, #0x00f000f0
    and     r6, r3, #0x000f000f
    and     r7, r3, #0xc000c000
    and     r3, r3, #0x3f003f00
    orr     r1, r1, r6, ror #24
    orr     r1, r1, r7, ror #2
    orr     r1, r1, r3, ror #26
    and     r3, r2, #0x0c000c00
    and     r6, r5, r2, ror #4
    and     r7, r2, #0x000e000e
    and     r2, r8, r2, ror #4
    orr     r3, r3, r6, ror #20
    orr     r3, r3, r7, ror #31
    orr     r3, r3, r2, ror #19
    mvn     r2, r1, ror #4
    str     r2, [r0, #168]
    ror     r3, r3, #10
    str     r3, [r0, #172]

    /* round key 32: permute and store */
    and     r2, r3, #0x00f000f0
    and     r6, r3, #0x000f000f
    and     r7, r3, #0xc000c000
    and     r3, r3, #0x3f003f00
    orr     r2, r2, r6, ror #24
    orr     r2, r2, r7, ror #2
    orr     r2, r2, r3, ror #26
    and     r3, r1, #0x0c000c00
    and     r5, r5, r1, ror #4
    and     r6, r1, #0x000e000e
    and     r8, r8, r1, ror #4
    orr     r3, r3, r5, ror #20
    orr     r3, r3, r6, ror #31
    orr     r3, r3, r8, ror #19
    mvn     r2, r2, ror #4
    str     r2, [r0, #248]
    ror     r3, r3, #10
    str     r3, [r0, #252]

    /* round key 3: move bits */
    ldr     r1, [sp, #12]
    ldr     r2, [sp, #4]
    movw    r3, #0xfffc
    and     r5, r1, r3
    and     r6, r1, #3
    and     r7, r1, #0xf0000000
    movw    r8, #0x0000
    movt    r8, #0x0fff
    and     r1, r1, r8
    orr     r5, r5, r6, ror #16
    orr     r5, r5, r7, ror #10
    orr     r5, r5, r1, ror #26

    /* round key 3: permute and store */
    eor     r1, r2, r2, ror #17
    movw    r6, #0x5555
    ands    r1, r6
    eors    r2, r1
    eor     r2, r2, r1, ror #15
    eor     r1, r2, r2, ror #8
    and     r1, r1, #0x0000ff00
    eors    r2, r1
    eor     r2, r2, r1, ror #24
    movw    r1, #0x030c
    movt    r1, #0x030c
    and     r7, r2, r1
    and     r9, r2, #0x0c000c00
    and     r10, r2, #0x00030003
    movw    r11, #0x30c0
    movt    r11, #0x30c0
    and     r12, r2, r11
    and     lr, r2, #0xc000c000
    and     r2, r2, #0x00300030
    orr     r7, r7, r9, ror #6
    orr     r7, r7, r10, ror #26
    orr     r7, r7, r12, ror #28
    orr     r7, r7, lr, ror #2
    orr     r7, r7, r2, ror #22
    eor     r2, r5, r5, ror #17
    and     r6, r6, r2, ror #2
    eor     r5, r6, r5, ror #2
    eor     r5, r5, r6, ror #15
    eor     r2, r5, r5, ror #8
    and     r2, r2, #0x0000ff00
    eors    r5, r2
    eor     r5, r5, r2, ror #24
    ands    r1, r5
    and     r2, r5, #0x0c000c00
    and     r6, r5, #0x00030003
    and     r11, r5, r11
    and     r9, r5, #0xc000c000
    and     r5, r5, #0x00300030
    orr     r1, r1, r2, ror #6
    orr     r1, r1, r6, ror #26
    orr     r1, r1, r11, ror #28
    orr     r1, r1, r9, ror #2
    orr     r1, r1, r5, ror #22
    mvn     r2, r7, ror #18
    str     r2, [r0, #16]
    ror     r1, r1, #18
    str     r1, [r0, #20]

    /* round key 13: permute and store */
    and     r2, r1, #0x55555555
    and     r1, r1, #0xaaaaaaaa
    orr     r2, r2, r1, ror #24
    and     r1, r7, #0x55555555
    and     r5, r7, #0x82828282
    and     r7, r7, #0x28282828
    orr     r1, r1, r5, ror #12
    orr     r1, r1, r7, ror #28
    mvn     r5, r2, ror #16
    str     r5, [r0, #96]
    ror     r1, r1, #26
    str     r1, [r0, #100]

    /* round key 23: permute and store */
    and     r5, r1, #0x55555555
    and     r1, r1, #0xaaaaaaaa
    orr     r5, r5, r1, ror #24
    and     r1, r2, #0x55555555
    and     r6, r2, #0xa0a0a0a0
    and     r2, r2, #0x0a0a0a0a
    orr     r1, r1, r6, ror #12
    orr     r1, r1, r2, ror #28
    mvn     r2, r5, ror #16
    str     r2, [r0, #176]
    ror     r1, r1, #24
    str     r1, [r0, #180]

    /* round key 33: permute and store */
    and     r2, r1, #0x55555555
    and     r1, r1, #0xaaaaaaaa
    orr     r2, r2, r1, ror #24
    and     r1, r5, #0x55555555
    and     r6, r5, #0xa0a0a0a0
    and     r5, r5, #0x0a0a0a0a
    orr     r1, r1, r6, ror #12
    orr     r1, r1, r5, ror #28
    mvn     r2, r2, ror #16
    str     r2, [r0, #256]
    ror     r1, r1, #24
    str     r1, [r0, #260]

    /* round key 4: move bits */
    and     r1, r4, r3
    and     r2, r4, #3
    and     r5, r4, #0xf0000000
    and     r4, r4, r8
    orr     r1, r1, r2, ror #16
    orr     r1, r1, r5, ror #10
    orr     r1, r1, r4, ror #26

    /* round key 4: permute and store */
    ldr     r2, [sp]
    eor     r4, r2, r2, ror #7
    and     r4, r4, #0x00aa00aa
    eors    r2, r4
    eor     r2, r2, r4, ror #25
    eor     r4, r2, r2, ror #14
    movw    r5, #0xcccc
    ands    r4, r5
    eors    r2, r4
    eor     r2, r2, r4, ror #18
    eor     r4, r2, r2, ror #3
    and     r4, r4, #0x11111111
    eors    r2, r4
    eor     r2, r2, r4, ror #29
    eor     r4, r2, r2, ror #3
    and     r4, r4, #0x0a0a0a0a
    eors    r2, r4
    eor     r2, r2, r4, ror #29
    eor     r4, r1, r1, ror #7
    mov     r6, #0x00aa00aa
    and     r6, r6, r4, ror #2
    eor     r1, r6, r1, ror #2
    eor     r1, r1, r6, ror #25
    eor     r4, r1, r1, ror #14
    ands    r4, r5
    eors    r1, r4
    eor     r1, r1, r4, ror #18
    eor     r4, r1, r1, ror #3
    and     r4, r4, #0x11111111
    eors    r1, r4
    eor     r1, r1, r4, ror #29
    eor     r4, r1, r1, ror #3
    and     r4, r4, #0x0a0a0a0a
    eors    r1, r4
    eor     r1, r1, r4, ror #29
    mvns    r4, r2
    str     r4, [r0, #24]
    str     r1, [r0, #28]

    /* round key 14: permute and store */
    and     r4, r1, #0x0c0c0c0c
    and     r5, r1, #0x03030303
    and     r6, r1, #0xe0e0e0e0
    and     r1, r1, #0x10101010
    orr     r4, r4, r5, ror #28
    orr     r4, r4, r6, ror #31
    orr     r4, r4, r1, ror #27
    and     r1, r2, #0x0e0e0e0e
    and     r5, r2, #0x01010101
    movw    r6, #0x0000
    movt    r6, #0xe0e0
    and     r7, r2, r6
    movw    r9, #0x0000
    movt    r9, #0x1010
    and     r10, r2, r9
    movw    r11, #0xc0c0
    and     r12, r2, r11
    movw    lr, #0x3030
    and     r2, r2, lr
    orr     r1, r1, r5, ror #28
    orr     r1, r1, r7, ror #16
    orr     r1, r1, r10, ror #12
    orr     r1, r1, r12, ror #17
    orr     r1, r1, r2, ror #13
    mvn     r2, r4, ror #2
    str     r2, [r0, #104]
    ror     r1, r1, #1
    str     r1, [r0, #108]

    /* round key 24: permute and store */
    and     r2, r1, #0x0c0c0c0c
    and     r5, r1, #0x03030303
    and     r7, r1, #0xe0e0e0e0
    and     r1, r1, #0x10101010
    orr     r2, r2, r5, ror #28
    orr     r2, r2, r7, ror #31
    orr     r2, r2, r1, ror #27
    and     r1, r4, #0x38383838
    and     r5, r4, #0x04040404
    and     r7, r6, r4, ror #2
    and     r10, r9, r4, ror #2
    and     r12, r11, r4, ror #2
    and     r4, lr, r4, ror #2
    orr     r1, r1, r5, ror #28
    orr     r1, r1, r7, ror #14
    orr     r1, r1, r10, ror #10
    orr     r1, r1, r12, ror #15
    orr     r1, r1, r4, ror #11
    mvn     r4, r2, ror #2
    str     r4, [r0, #184]
    ror     r1, r1, #3
    str     r1, [r0, #188]

    /* round key 34: permute and store */
    and     r4, r1, #0x0c0c0c0c
    and     r5, r1, #0x03030303
    and     r7, r1, #0xe0e0e0e0
    and     r1, r1, #0x10101010
    orr     r4, r4, r5, ror #28
    orr     r4, r4, r7, ror #31
    orr     r4, r4, r1, ror #27
    and     r1, r2, #0x38383838
    and     r5, r2, #0x04040404
    and     r6, r6, r2, ror #2
    and     r9, r9, r2, ror #2
    and     r11, r11, r2, ror #2
    and     lr, lr, r2, ror #2
    orr     r1, r1, r5, ror #28
    orr     r1, r1, r6, ror #14
    orr     r1, r1, r9, ror #10
    orr     r1, r1, r11, ror #15
    orr     r1, r1, lr, ror #11
    mvn     r4, r4, ror #2
    str     r4, [r0, #264]
    ror     r1, r1, #3
    str     r1, [r0, #268]

    /* round key 5: move bits */
    ldr     r1, [sp, #12]
    ldr     r2, [sp, #4]
    and     r4, r1, r3
    and     r5, r1, #3
    and     r6, r1, #0xf0000000
    and     r1, r1, r8
    orr     r4, r4, r5, ror #16
    orr     r4, r4, r6, ror #10
    orr     r4, r4, r1, ror #26
    and     r1, r2, r3
    and     r5, r2, #3
    and     r6, r2, #0xf0000000
    and     r7, r2, r8
    orr     r1, r1, r5, ror #16
    orr     r1, r1, r6, ror #10
    orr     r1, r1, r7, ror #26

    /* round key 5: permute and store */
    mvn     r5, r4, ror #2
    str     r5, [r0, #32]
    ror     r1, r1, #2
    str     r1, [r0, #36]

    /* round key 15: permute and store */
    movw    r5, #0xfff0
    and     r6, r1, r5
    and     r7, r1, #15
    and     r9, r1, #0xff000000
    and     r1, r1, #0x00ff0000
    orr     r6, r6, r7, ror #16
    orr     r6, r6, r9, ror #4
    orr     r6, r6, r1, ror #20
    movw    r1, #0xffc0
    and     r7, r1, r4, ror #2
    and     r9, r4, #252
    movw    r10, #0x0000
    movt    r10, #0xfff0
    and     r11, r10, r4, ror #2
    and     r4, r4, #0x003c0000
    orr     r7, r7, r9, ror #18
    orr     r7, r7, r11, ror #30
    orr     r7, r7, r4, ror #16
    mvn     r4, r6, ror #4
    str     r4, [r0, #112]
    ror     r7, r7, #6
    str     r7, [r0, #116]

    /* round key 25: permute and store */
    and     r4, r7, r5
    and     r9, r7, #15
    and     r11, r7, #0xff000000
    and     r7, r7, #0x00ff0000
    orr     r4, r4, r9, ror #16
    orr     r4, r4, r11, ror #4
    orr     r4, r4, r7, ror #20
    and     r7, r1, r6, ror #4
    and     r9, r6, #0x000003f0
    and     r11, r10, r6, ror #4
    and     r6, r6, #0x00f00000
    orr     r7, r7, r9, ror #20
    orr     r7, r7, r11, ror #30
    orr     r7, r7, r6, ror #18
    mvn     r6, r4, ror #4
    str     r6, [r0, #192]
    ror     r7, r7, #6
    str     r7, [r0, #196]

    /* round key 35: permute and store */
    ands    r5, r7
    and     r6, r7, #15
    and     r9, r7, #0xff000000
    and     r7, r7, #0x00ff0000
    orr     r5, r5, r6, ror #16
    orr     r5, r5, r9, ror #4
    orr     r5, r5, r7, ror #20
    and     r1, r1, r4, ror #4
    and     r6, r4, #0x000003f0
    and     r10, r10, r4, ror #4
    and     r4, r4, #0x00f00000
    orr     r1, r1, r6, ror #20
    orr     r1, r1, r10, ror #30
    orr     r1, r1, r4, ror #18
    mvn     r5, r5, ror #4
    str     r5, [r0, #272]
    ror     r1, r1, #6
    str     r1, [r0, #276]

    /* round key 6: move bits */
    ldr     r1, [sp, #8]
    ldr     r4, [sp]
    and     r5, r1, r3
    and     r6, r1, #3
    and     r7, r1, #0xf0000000
    and     r1, r1, r8
    orr     r5, r5, r6, ror #16
    orr     r5, r5, r7, ror #10
    orr     r5, r5, r1, ror #26
    and     r1, r4, r3
    and     r6, r4, #3
    and     r7, r4, #0xf0000000
    and     r4, r4, r8
    orr     r1, r1, r6, ror #16
    orr     r1, r1, r7, ror #10
    orr     r1, r1, r4, ror #26

    /* round key 6: permute and store */
    eor     r4, r5, r5, ror #10
    and     r4, r4, #0x00cc00cc
    eors    r5, r4
    eor     r5, r5, r4, ror #22
    eor     r4, r5, r5, ror #20
    movw    r6, #0x0f0f
    and     r4, r6, r4, ror #2
    eor     r5, r4, r5, ror #2
    eor     r5, r5, r4, ror #12
    eor     r4, r5, r5, ror #3
    and     r4, r4, #0x11111111
    eors    r5, r4
    eor     r5, r5, r4, ror #29
    eor     r4, r5, r5, ror #6
    and     r4, r4, #0x03030303
    eors    r5, r4
    eor     r5, r5, r4, ror #26
    eor     r4, r1, r1, ror #10
    and     r4, r4, #0x00cc00cc
    eors    r1, r4
    eor     r1, r1, r4, ror #22
    eor     r4, r1, r1, ror #20
    and     r6, r6, r4, ror #2
    eor     r1, r6, r1, ror #2
    eor     r1, r1, r6, ror #12
    eor     r4, r1, r1, ror #3
    and     r4, r4, #0x11111111
    eors    r1, r4
    eor     r1, r1, r4, ror #29
    eor     r4, r1, r1, ror #6
    and     r4, r4, #0x03030303
    eors    r1, r4
    eor     r1, r1, r4, ror #26
    mvns    r4, r5
    str     r4, [r0, #40]
    str     r1, [r0, #44]

    /* round key 16: permute and store */
    eor     r4, r1, r1, ror #1
    movw    r6, #0x4444
    movt    r6, #0x5555
    ands    r4, r6
    eors    r1, r4
    eor     r1, r1, r4, ror #31
    eor     r4, r1, r1, ror #16
    movw    r7, #0x3333
    ands    r4, r7
    eors    r1, r4
    eor     r1, r1, r4, ror #16
    mvns    r4, r1
    str     r4, [r0, #120]
    movw    r4, #0x2200
    movt    r4, #0x2222
    and     r8, r5, r4
    movw    r9, #0x1100
    movt    r9, #0x1111
    and     r10, r5, r9
    orr     r8, r8, r10, ror #30
    movw    r10, #0x0000
    movt    r10, #0x8888
    and     r11, r5, r10
    orr     r8, r8, r11, ror #8
    movw    r11, #0x0000
    movt    r11, #0x4444
    and     r12, r5, r11
    orr     r8, r8, r12, ror #6
    movw    r12, #0xcccc
    and     lr, r5, r12
    orr     r8, r8, lr, ror #7
    and     r5, r5, #51
    orr     r8, r8, r5, ror #31
    ror     r8, r8, #9
    str     r8, [r0, #124]

    /* round key 26: permute and store */
    eor     r5, r8, r8, ror #1
    ands    r5, r6
    eor     r8, r8, r5
    eor     r8, r8, r5, ror #31
    eor     r5, r8, r8, ror #16
    ands    r5, r7
    eor     r8, r8, r5
    eor     r8, r8, r5, ror #16
    mvn     r5, r8
    str     r5, [r0, #200]
    and     r5, r1, r4
    and     lr, r1, r9
    orr     r5, r5, lr, ror #30
    and     lr, r1, r10
    orr     r5, r5, lr, ror #8
    and     lr, r1, r11
    orr     r5, r5, lr, ror #6
    and     lr, r1, r12
    orr     r5, r5, lr, ror #7
    and     r1, r1, #51
    orr     r5, r5, r1, ror #31
    ror     r5, r5, #9
    str     r5, [r0, #204]

    /* round key 36: permute and store */
    eor     r1, r5, r5, ror #1
    ands    r1, r6
    eors    r5, r1
    eor     r5, r5, r1, ror #31
    eor     r1, r5, r5, ror #16
    ands    r1, r7
    eors    r5, r1
    eor     r5, r5, r1, ror #16
    mvns    r5, r5
    str     r5, [r0, #280]
    and     r4, r8, r4
    and     r9, r8, r9
    orr     r4, r4, r9, ror #30
    and     r10, r8, r10
    orr     r4, r4, r10, ror #8
    and     r11, r8, r11
    orr     r4, r4, r11, ror #6
    and     r12, r8, r12
    orr     r4, r4, r12, ror #7
    and     r8, r8, #51
    orr     r4, r4, r8, ror #31
    ror     r4, r4, #9
    str     r4, [r0, #284]

    /* round key 7: move bits */
    and     r1, r2, r3
    and     r4, r2, #3
    and     r5, r2, #0xf0000000
    movw    r6, #0x0000
    movt    r6, #0x0fff
    and     r8, r2, r6
    orr     r1, r1, r4, ror #16
    orr     r1, r1, r5, ror #10
    orr     r1, r1, r8, ror #26
    ldr     r4, [sp, #12]
    movw    r5, #0xfff0
    and     r8, r4, r5
    and     r9, r4, #15
    and     r10, r4, #0xff000000
    and     r11, r4, #0x00ff0000
    orr     r8, r8, r9, ror #16
    orr     r8, r8, r10, ror #4
    orr     r8, r8, r11, ror #20

    /* round key 7: permute and store */
    eor     r9, r1, r1, ror #3
    and     r9, r9, #0x44444444
    eor     r1, r1, r9
    eor     r1, r1, r9, ror #29
    eor     r9, r1, r1, ror #18
    and     r9, r7, r9, ror #2
    eor     r1, r9, r1, ror #2
    eor     r1, r1, r9, ror #14
    and     r9, r1, #0x00300030
    and     r10, r1, #0x00c300c3
    and     r11, r1, #0x30003000
    and     r12, r1, #0xc300c300
    and     lr, r1, #0x000c000c
    and     r1, r1, #0x0c000c00
    orr     r9, r9, r10, ror #26
    orr     r9, r9, r11, ror #4
    orr     r9, r9, r12, ror #30
    orr     r9, r9, lr, ror #20
    orr     r9, r9, r1, ror #24
    eor     r1, r8, r8, ror #3
    and     r1, r1, #0x11111111
    eor     r8, r8, r1
    eor     r8, r8, r1, ror #29
    eor     r1, r8, r8, ror #18
    and     r7, r7, r1, ror #4
    eor     r8, r7, r8, ror #4
    eor     r8, r8, r7, ror #14
    and     r1, r8, #0x00300030
    and     r7, r8, #0x00c300c3
    and     r10, r8, #0x30003000
    and     r11, r8, #0xc300c300
    and     r12, r8, #0x000c000c
    and     r8, r8, #0x0c000c00
    orr     r1, r1, r7, ror #26
    orr     r1, r1, r10, ror #4
    orr     r1, r1, r11, ror #30
    orr     r1, r1, r12, ror #20
    orr     r1, r1, r8, ror #24
    mvn     r7, r9, ror #20
    str     r7, [r0, #48]
    ror     r1, r1, #20
    str     r1, [r0, #52]

    /* round key 17: permute and store */
    and     r7, r1, #0x00f000f0
    and     r8, r1, #0x000f000f
    and     r10, r1, #0xc000c000
    and     r1, r1, #0x3f003f00
    orr     r7, r7, r8, ror #24
    orr     r7, r7, r10, ror #2
    orr     r7, r7, r1, ror #26
    and     r1, r9, #0x0c000c00
    mov     r8, #0x003f003f
    and     r10, r8, r9, ror #20
    and     r11, r9, #0x000e000e
    mov     r12, #0x1f001f00
    and     r9, r12, r9, ror #20
    orr     r1, r1, r10, ror #4
    orr     r1, r1, r11, ror #31
    orr     r1, r1, r9, ror #3
    mvn     r9, r7, ror #4
    str     r9, [r0, #128]
    ror     r1, r1, #26
    str     r1, [r0, #132]

    /* round key 27: permute and store */
    and     r9, r1, #0x00f000f0
    and     r10, r1, #0x000f000f
    and     r11, r1, #0xc000c000
    and     r1, r1, #0x3f003f00
    orr     r9, r9, r10, ror #24
    orr     r9, r9, r11, ror #2
    orr     r9, r9, r1, ror #26
    and     r1, r7, #0x0c000c00
    and     r10, r8, r7, ror #4
    and     r11, r7, #0x000e000e
    and     r7, r12, r7, ror #4
    orr     r1, r1, r10, ror #20
    orr     r1, r1, r11, ror #31
    orr     r1, r1, r7, ror #19
    mvn     r7, r9, ror #4
    str     r7, [r0, #208]
    ror     r1, r1, #10
    str     r1, [r0, #212]

    /* round key 37: permute and store */
    and     r7, r1, #0x00f000f0
    and     r10, r1, #0x000f000f
    and     r11, r1, #0xc000c000
    and     r1, r1, #0x3f003f00
    orr     r7, r7, r10, ror #24
    orr     r7, r7, r11, ror #2
    orr     r7, r7, r1, ror #26
    and     r1, r9, #0x0c000c00
    and     r8, r8, r9, ror #4
    and     r10, r9, #0x000e000e
    and     r12, r12, r9, ror #4
    orr     r1, r1, r8, ror #20
    orr     r1, r1, r10, ror #31
    orr     r1, r1, r12, ror #19
    mvn     r7, r7, ror #4
    str     r7, [r0, #288]
    ror     r1, r1, #10
    str     r1, [r0, #292]

    /* round key 8: move bits */
    ldr     r1, [sp]
    ldr     r7, [sp, #8]
    ands    r3, r1
    and     r8, r1, #3
    and     r9, r1, #0xf0000000
    ands    r1, r6
    orr     r3, r3, r8, ror #16
    orr     r3, r3, r9, ror #10
    orr     r3, r3, r1, ror #26
    and     r1, r7, r5
    and     r6, r7, #15
    and     r8, r7, #0xff000000
    and     r7, r7, #0x00ff0000
    orr     r1, r1, r6, ror #16
    orr     r1, r1, r8, ror #4
    orr     r1, r1, r7, ror #20

    /* round key 8: permute and store */
    eor     r6, r3, r3, ror #17
    movw    r7, #0x5555
    and     r6, r7, r6, ror #2
    eor     r3, r6, r3, ror #2
    eor     r3, r3, r6, ror #15
    eor     r6, r3, r3, ror #8
    and     r6, r6, #0x0000ff00
    eors    r3, r6
    eor     r3, r3, r6, ror #24
    movw    r6, #0x030c
    movt    r6, #0x030c
    and     r8, r3, r6
    and     r9, r3, #0x0c000c00
    and     r10, r3, #0x00030003
    movw    r11, #0x30c0
    movt    r11, #0x30c0
    and     r12, r3, r11
    and     lr, r3, #0xc000c000
    and     r3, r3, #0x00300030
    orr     r8, r8, r9, ror #6
    orr     r8, r8, r10, ror #26
    orr     r8, r8, r12, ror #28
    orr     r8, r8, lr, ror #2
    orr     r8, r8, r3, ror #22
    eor     r3, r1, r1, ror #17
    and     r7, r7, r3, ror #4
    eor     r1, r7, r1, ror #4
    eor     r1, r1, r7, ror #15
    eor     r3, r1, r1, ror #8
    and     r3, r3, #0x0000ff00
    eors    r1, r3
    eor     r1, r1, r3, ror #24
    ands    r6, r1
    and     r3, r1, #0x0c000c00
    and     r7, r1, #0x00030003
    and     r11, r1, r11
    and     r9, r1, #0xc000c000
    and     r1, r1, #0x00300030
    orr     r6, r6, r3, ror #6
    orr     r6, r6, r7, ror #26
    orr     r6, r6, r11, ror #28
    orr     r6, r6, r9, ror #2
    orr     r6, r6, r1, ror #22
    mvn     r1, r8, ror #18
    str     r1, [r0, #56]
    ror     r6, r6, #18
    str     r6, [r0, #60]

    /* round key 18: permute and store */
    and     r1, r6, #0x55555555
    and     r6, r6, #0xaaaaaaaa
    orr     r1, r1, r6, ror #24
    and     r3, r8, #0x55555555
    and     r6, r8, #0x82828282
    and     r8, r8, #0x28282828
    orr     r3, r3, r6, ror #12
    orr     r3, r3, r8, ror #28
    mvn     r6, r1, ror #16
    str     r6, [r0, #136]
    ror     r3, r3, #26
    str     r3, [r0, #140]

    /* round key 28: permute and store */
    and     r6, r3, #0x55555555
    and     r3, r3, #0xaaaaaaaa
    orr     r6, r6, r3, ror #24
    and     r3, r1, #0x55555555
    and     r7, r1, #0xa0a0a0a0
    and     r1, r1, #0x0a0a0a0a
    orr     r3, r3, r7, ror #12
    orr     r3, r3, r1, ror #28
    mvn     r1, r6, ror #16
    str     r1, [r0, #216]
    ror     r3, r3, #24
    str     r3, [r0, #220]

    /* round key 38: permute and store */
    and     r1, r3, #0x55555555
    and     r3, r3, #0xaaaaaaaa
    orr     r1, r1, r3, ror #24
    and     r3, r6, #0x55555555
    and     r7, r6, #0xa0a0a0a0
    and     r6, r6, #0x0a0a0a0a
    orr     r3, r3, r7, ror #12
    orr     r3, r3, r6, ror #28
    mvn     r1, r1, ror #16
    str     r1, [r0, #296]
    ror     r3, r3, #24
    str     r3, [r0, #300]

    /* round key 9: move bits */
    and     r1, r4, r5
    and     r3, r4, #15
    and     r6, r4, #0xff000000
    and     r4, r4, #0x00ff0000
    orr     r1, r1, r3, ror #16
    orr     r1, r1, r6, ror #4
    orr     r1, r1, r4, ror #20
    and     r3, r2, r5
    and     r4, r2, #15
    and     r6, r2, #0xff000000
    and     r2, r2, #0x00ff0000
    orr     r3, r3, r4, ror #16
    orr     r3, r3, r6, ror #4
    orr     r3, r3, r2, ror #20

    /* round key 9: permute and store */
    eor     r2, r1, r1, ror #7
    mov     r4, #0x00aa00aa
    and     r2, r4, r2, ror #4
    eor     r1, r2, r1, ror #4
    eor     r1, r1, r2, ror #25
    eor     r2, r1, r1, ror #14
    movw    r6, #0xcccc
    ands    r2, r6
    eors    r1, r2
    eor     r1, r1, r2, ror #18
    eor     r2, r1, r1, ror #3
    and     r2, r2, #0x11111111
    eors    r1, r2
    eor     r1, r1, r2, ror #29
    eor     r2, r1, r1, ror #3
    and     r2, r2, #0x0a0a0a0a
    eors    r1, r2
    eor     r1, r1, r2, ror #29
    eor     r2, r3, r3, ror #7
    and     r4, r4, r2, ror #4
    eor     r3, r4, r3, ror #4
    eor     r3, r3, r4, ror #25
    eor     r2, r3, r3, ror #14
    ands    r2, r6
    eors    r3, r2
    eor     r3, r3, r2, ror #18
    eor     r2, r3, r3, ror #3
    and     r2, r2, #0x11111111
    eors    r3, r2
    eor     r3, r3, r2, ror #29
    eor     r2, r3, r3, ror #3
    and     r2, r2, #0x0a0a0a0a
    eors    r3, r2
    eor     r3, r3, r2, ror #29
    mvns    r2, r1
    str     r2, [r0, #64]
    str     r3, [r0, #68]

    /* round key 19: permute and store */
    and     r2, r3, #0x0c0c0c0c
    and     r4, r3, #0x03030303
    and     r6, r3, #0xe0e0e0e0
    and     r3, r3, #0x10101010
    orr     r2, r2, r4, ror #28
    orr     r2, r2, r6, ror #31
    orr     r2, r2, r3, ror #27
    and     r3, r1, #0x0e0e0e0e
    and     r4, r1, #0x01010101
    movw    r6, #0x0000
    movt    r6, #0xe0e0
    and     r7, r1, r6
    movw    r8, #0x0000
    movt    r8, #0x1010
    and     r9, r1, r8
    movw    r10, #0xc0c0
    and     r11, r1, r10
    movw    r12, #0x3030
    and     r1, r1, r12
    orr     r3, r3, r4, ror #28
    orr     r3, r3, r7, ror #16
    orr     r3, r3, r9, ror #12
    orr     r3, r3, r11, ror #17
    orr     r3, r3, r1, ror #13
    mvn     r1, r2, ror #2
    str     r1, [r0, #144]
    ror     r3, r3, #1
    str     r3, [r0, #148]

    /* round key 29: permute and store */
    and     r1, r3, #0x0c0c0c0c
    and     r4, r3, #0x03030303
    and     r7, r3, #0xe0e0e0e0
    and     r3, r3, #0x10101010
    orr     r1, r1, r4, ror #28
    orr     r1, r1, r7, ror #31
    orr     r1, r1, r3, ror #27
    and     r3, r2, #0x38383838
    and     r4, r2, #0x04040404
    and     r7, r6, r2, ror #2
    and     r9, r8, r2, ror #2
    and     r11, r10, r2, ror #2
    and     r2, r12, r2, ror #2
    orr     r3, r3, r4, ror #28
    orr     r3, r3, r7, ror #14
    orr     r3, r3, r9, ror #10
    orr     r3, r3, r11, ror #15
    orr     r3, r3, r2, ror #11
    mvn     r2, r1, ror #2
    str     r2, [r0, #224]
    ror     r3, r3, #3
    str     r3, [r0, #228]

    /* round key 39: permute and store */
    and     r2, r3, #0x0c0c0c0c
    and     r4, r3, #0x03030303
    and     r7, r3, #0xe0e0e0e0
    and     r3, r3, #0x10101010
    orr     r2, r2, r4, ror #28
    orr     r2, r2, r7, ror #31
    orr     r2, r2, r3, ror #27
    and     r3, r1, #0x38383838
    and     r4, r1, #0x04040404
    and     r6, r6, r1, ror #2
    and     r8, r8, r1, ror #2
    and     r10, r10, r1, ror #2
    and     r12, r12, r1, ror #2
    orr     r3, r3, r4, ror #28
    orr     r3, r3, r6, ror #14
    orr     r3, r3, r8, ror #10
    orr     r3, r3, r10, ror #15
    orr     r3, r3, r12, ror #11
    mvn     r2, r2, ror #2
    str     r2, [r0, #304]
    ror     r3, r3, #3
    str     r3, [r0, #308]

    /* round key 10: move bits */
    ldr     r1, [sp, #8]
    ldr     r2, [sp]
    and     r3, r1, r5
    and     r4, r1, #15
    and     r6, r1, #0xff000000
    and     r1, r1, #0x00ff0000
    orr     r3, r3, r4, ror #16
    orr     r3, r3, r6, ror #4
    orr     r3, r3, r1, ror #20
    and     r1, r2, r5
    and     r4, r2, #15
    and     r6, r2, #0xff000000
    and     r2, r2, #0x00ff0000
    orr     r1, r1, r4, ror #16
    orr     r1, r1, r6, ror #4
    orr     r1, r1, r2, ror #20

    /* round key 10: permute and store */
    mvn     r2, r3, ror #4
    str     r2, [r0, #72]
    ror     r1, r1, #4
    str     r1, [r0, #76]

    /* round key 20: permute and store */
    and     r2, r1, r5
    and     r4, r1, #15
    and     r6, r1, #0xff000000
    and     r1, r1, #0x00ff0000
    orr     r2, r2, r4, ror #16
    orr     r2, r2, r6, ror #4
    orr     r2, r2, r1, ror #20
    movw    r1, #0xffc0
    and     r4, r1, r3, ror #4
    and     r6, r3, #0x000003f0
    movw    r7, #0x0000
    movt    r7, #0xfff0
    and     r8, r7, r3, ror #4
    and     r3, r3, #0x00f00000
    orr     r4, r4, r6, ror #20
    orr     r4, r4, r8, ror #30
    orr     r4, r4, r3, ror #18
    mvn     r3, r2, ror #4
    str     r3, [r0, #152]
    ror     r4, r4, #6
    str     r4, [r0, #156]

    /* round key 30: permute and store */
    and     r3, r4, r5
    and     r6, r4, #15
    and     r8, r4, #0xff000000
    and     r4, r4, #0x00ff0000
    orr     r3, r3, r6, ror #16
    orr     r3, r3, r8, ror #4
    orr     r3, r3, r4, ror #20
    and     r4, r1, r2, ror #4
    and     r6, r2, #0x000003f0
    and     r8, r7, r2, ror #4
    and     r2, r2, #0x00f00000
    orr     r4, r4, r6, ror #20
    orr     r4, r4, r8, ror #30
    orr     r4, r4, r2, ror #18
    mvn     r2, r3, ror #4
    str     r2, [r0, #232]
    ror     r4, r4, #6
    str     r4, [r0, #236]

    /* round key 40: permute and store */
    ands    r5, r4
    and     r2, r4, #15
    and     r6, r4, #0xff000000
    and     r4, r4, #0x00ff0000
    orr     r5, r5, r2, ror #16
    orr     r5, r5, r6, ror #4
    orr     r5, r5, r4, ror #20
    and     r1, r1, r3, ror #4
    and     r2, r3, #0x000003f0
    and     r7, r7, r3, ror #4
    and     r3, r3, #0x00f00000
    orr     r1, r1, r2, ror #20
    orr     r1, r1, r7, ror #30
    orr     r1, r1, r3, ror #18
    mvn     r5, r5, ror #4
    str     r5, [r0, #312]
    ror     r1, r1, #6
    str     r1, [r0, #316]

    /* wipe secrets */
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, #0
    mov     lr, #0
    str     r1, [sp]
    str     r1, [sp, #4]
    str     r1, [sp, #8]
    str     r1, [sp, #12]
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #20
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_keyschedule, . - giftb128_fully_fixsliced_armv7m_keyschedule
    .size   giftb128_fully_fixsliced_armv7m_keyschedule_dec, . - giftb128_fully_fixsliced_armv7m_keyschedule_dec

/* void giftb128_fully_fixsliced_armv7m_encrypt(uint8_t *out, const uint8_t *in, const giftb128_fully_fixsliced_armv7m_keys *rk);
 * Encrypts one 16-byte block. out may equal in.
 */
    .section .text.giftb128_fully_fixsliced_armv7m_encrypt, "ax", %progbits
    .balign 4
    .global giftb128_fully_fixsliced_armv7m_encrypt
    .type   giftb128_fully_fixsliced_armv7m_encrypt, %function
giftb128_fully_fixsliced_armv7m_encrypt:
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
    str     r0, [sp]

    /* load the key */
    ldr     r0, [r1]
    ldr     r3, [r1, #4]
    ldr     r4, [r1, #8]
    ldr     r1, [r1, #12]
    ldr     r5, [r2]
    ldr     r6, [r2, #4]
    mvns    r4, r4

    /* round 1: SubCells */
    bic     r7, r0, r4
    eors    r3, r7
    and     r7, r3, r1
    eors    r0, r7
    orr     r7, r0, r3
    eors    r4, r7
    eors    r1, r4
    eors    r3, r1
    bic     r7, r0, r3
    eors    r4, r7

    /* round 1: PermBits */
    and     r7, r1, #0xeeeeeeee
    and     r1, r1, #0x11111111
    orr     r7, r7, r1, ror #28
    and     r1, r3, #0xcccccccc
    and     r3, r3, #0x33333333
    orr     r1, r1, r3, ror #28
    and     r3, r4, #0x88888888
    and     r4, r4, #0x77777777
    orr     r3, r3, r4, ror #28

    /* round 1: AddRoundKey */
    eor     r5, r5, r1, ror #2
    eor     r6, r6, r3, ror #3
    movw    r1, #:lower16:(giftb128_fully_fixsliced_armv7m_round_constants - (2f + 4))
    movt    r1, #:upper16:(giftb128_fully_fixsliced_armv7m_round_constants - (2f + 4))
2:
    add     r1, pc
    ldr     r3, [r1]
    ldr     r4, [r2, #8]
    ldr     r8, [r2, #12]
    ldr     r9, [r1, #4]
    eors    r0, r3

    /* round 2: SubCells */
    bic     r3, r7, r6, ror #31
    eor     r5, r5, r3, ror #1
    and     r3, r5, r0
    eor     r3, r3, r7, ror #1
    orr     r7, r3, r5
    eors    r6, r7
    eors    r0, r6
    eors    r5, r0
    bic     r7, r3, r5
    eors    r6, r7

    /* round 2: PermBits */
    bic     r7, r0, #0x000f000f
    and     r0, r0, #0x000f000f
    orr     r7, r7, r0, ror #16
    and     r0, r5, #0xff00ff00
    and     r5, r5, #0x00ff00ff
    orr     r0, r0, r5, ror #16
    and     r5, r6, #0xf000f000
    bic     r6, r6, #0xf000f000
    orr     r5, r5, r6, ror #16

    /* round 2: AddRoundKey */
    eor     r4, r4, r0, ror #8
    eor     r8, r8, r5, ror #12
    eor     r3, r3, r9

    /* round 3: SubCells */
    bic     r0, r7, r8, ror #28
    eor     r4, r4, r0, ror #4
    and     r0, r4, r3
    eor     r0, r0, r7, ror #4
    orr     r5, r0, r4
    eor     r8, r8, r5
    eor     r3, r3, r8
    eors    r4, r3
    bic     r5, r0, r4
    eor     r8, r8, r5

    /* round 3: PermBits */
    movw    r5, #0x0000
    movt    r5, #0xaaaa
    and     r6, r3, r5
    movw    r7, #0x0000
    movt    r7, #0x5555
    and     r9, r3, r7
    orr     r6, r6, r9, ror #30
    ror     r6, r6, #17
    orr     r6, r6, r3, lsl #16
    and     r3, r4, #0xaaaaaaaa
    and     r4, r4, #0x55555555
    orr     r3, r3, r4, ror #30
    movw    r4, #0xaaaa
    and     r9, r8, r4
    movw    r10, #0x5555
    and     r11, r8, r10
    ror     r9, r9, #17
    orr     r9, r9, r8, lsr #16
    orr     r9, r9, r11, ror #15

    /* round 3: AddRoundKey */
    ldr     r8, [r2, #16]
    ldr     r11, [r2, #20]
    ldr     r12, [r1, #8]
    ldr     lr, [r2, #24]
    eor     r8, r8, r3, ror #1
    eor     r9, r9, r11
    eor     r0, r0, r12

    /* round 4: SubCells */
    bic     r3, r6, r9
    eor     r8, r8, r3
    and     r3, r8, r0
    eors    r6, r3
    orr     r3, r6, r8
    eor     r9, r9, r3
    eor     r0, r0, r9
    eor     r8, r8, r0
    bic     r3, r6, r8
    eor     r9, r9, r3

    /* round 4: PermBits */
    and     r3, r0, #0xc0c0c0c0
    and     r0, r0, #0x3f3f3f3f
    orr     r3, r3, r0, ror #24
    and     r0, r8, #0xf0f0f0f0
    and     r8, r8, #0x0f0f0f0f
    orr     r0, r0, r8, ror #24
    and     r8, r9, #0xfcfcfcfc
    and     r9, r9, #0x03030303
    orr     r8, r8, r9, ror #24

    /* round 4: AddRoundKey */
    eor     lr, lr, r0, ror #4
    ldr     r0, [r2, #28]
    ldr     r9, [r1, #12]
    ldr     r11, [r2, #32]
    ldr     r12, [r2, #36]
    eor     r0, r0, r8, ror #2
    eor     r6, r6, r9

    /* round 5: SubCells */
    bic     r8, r3, r0, ror #26
    eor     lr, lr, r8, ror #6
    and     r8, lr, r6
    eor     r8, r8, r3, ror #6
    orr     r3, r8, lr
    eors    r0, r3
    eors    r6, r0
    eor     lr, lr, r6
    bic     r3, r8, lr
    eors    r0, r3

    /* round 5: AddRoundKey */
    eor     r11, r11, lr, ror #16
    eor     r12, r12, r0, ror #24
    ldr     r0, [r1, #16]
    ldr     r3, [r2, #40]
    ldr     r9, [r2, #44]
    ldr     lr, [r1, #20]
    eor     r8, r8, r0

    /* round 6: SubCells */
    bic     r0, r6, r12, ror #24
    eor     r11, r11, r0, ror #8
    and     r0, r11, r8
    eor     r0, r0, r6, ror #8
    orr     r6, r0, r11
    eor     r12, r12, r6
    eor     r8, r8, r12
    eor     r11, r11, r8
    bic     r6, r0, r11
    eor     r12, r12, r6

    /* round 6: PermBits */
    and     r6, r8, #0xeeeeeeee
    and     r8, r8, #0x11111111
    orr     r6, r6, r8, ror #28
    and     r8, r11, #0xcccccccc
    and     r11, r11, #0x33333333
    orr     r8, r8, r11, ror #28
    and     r11, r12, #0x88888888
    and     r12, r12, #0x77777777
    orr     r11, r11, r12, ror #28

    /* round 6: AddRoundKey */
    eor     r3, r3, r8, ror #2
    eor     r9, r9, r11, ror #3
    eor     r0, r0, lr

    /* round 7: SubCells */
    bic     r8, r6, r9, ror #31
    eor     r3, r3, r8, ror #1
    and     r8, r3, r0
    eor     r8, r8, r6, ror #1
    orr     r6, r8, r3
    eor     r9, r9, r6
    eor     r0, r0, r9
    eors    r3, r0
    bic     r6, r8, r3
    eor     r9, r9, r6

    /* round 7: PermBits */
    bic     r6, r0, #0x000f000f
    and     r0, r0, #0x000f000f
    orr     r6, r6, r0, ror #16
    and     r0, r3, #0xff00ff00
    and     r3, r3, #0x00ff00ff
    orr     r0, r0, r3, ror #16
    and     r3, r9, #0xf000f000
    bic     r9, r9, #0xf000f000
    orr     r3, r3, r9, ror #16

    /* round 7: AddRoundKey */
    ldr     r9, [r2, #48]
    ldr     r11, [r2, #52]
    ldr     r12, [r1, #24]
    ldr     lr, [r2, #56]
    eor     r9, r9, r0, ror #8
    eor     r11, r11, r3, ror #12
    eor     r8, r8, r12

    /* round 8: SubCells */
    bic     r0, r6, r11, ror #28
    eor     r9, r9, r0, ror #4
    and     r0, r9, r8
    eor     r0, r0, r6, ror #4
    orr     r3, r0, r9
    eor     r11, r11, r3
    eor     r8, r8, r11
    eor     r9, r9, r8
    bic     r3, r0, r9
    eor     r11, r11, r3

    /* round 8: PermBits */
    and     r3, r8, r5
    and     r6, r8, r7
    orr     r3, r3, r6, ror #30
    ror     r3, r3, #17
    orr     r3, r3, r8, lsl #16
    and     r6, r9, #0xaaaaaaaa
    and     r9, r9, #0x55555555
    orr     r6, r6, r9, ror #30
    and     r8, r11, r4
    and     r9, r11, r10
    ror     r8, r8, #17
    orr     r8, r8, r11, lsr #16
    orr     r8, r8, r9, ror #15

    /* round 8: AddRoundKey */
    eor     lr, lr, r6, ror #1
    ldr     r6, [r2, #60]
    ldr     r9, [r1, #28]
    ldr     r11, [r2, #64]
    ldr     r12, [r2, #68]
    eor     r8, r8, r6
    eor     r0, r0, r9

    /* round 9: SubCells */
    bic     r6, r3, r8
    eor     lr, lr, r6
    and     r6, lr, r0
    eors    r3, r6
    orr     r6, r3, lr
    eor     r8, r8, r6
    eor     r0, r0, r8
    eor     lr, lr, r0
    bic     r6, r3, lr
    eor     r8, r8, r6

    /* round 9: PermBits */
    and     r6, r0, #0xc0c0c0c0
    and     r0, r0, #0x3f3f3f3f
    orr     r6, r6, r0, ror #24
    and     r0, lr, #0xf0f0f0f0
    and     lr, lr, #0x0f0f0f0f
    orr     r0, r0, lr, ror #24
    and     r9, r8, #0xfcfcfcfc
    and     r8, r8, #0x03030303
    orr     r9, r9, r8, ror #24

    /* round 9: AddRoundKey */
    eor     r11, r11, r0, ror #4
    eor     r12, r12, r9, ror #2
    ldr     r0, [r1, #32]
    ldr     r8, [r2, #72]
    ldr     r9, [r2, #76]
    ldr     lr, [r1, #36]
    eors    r3, r0

    /* round 10: SubCells */
    bic     r0, r6, r12, ror #26
    eor     r11, r11, r0, ror #6
    and     r0, r11, r3
    eor     r0, r0, r6, ror #6
    orr     r6, r0, r11
    eor     r12, r12, r6
    eor     r3, r3, r12
    eor     r11, r11, r3
    bic     r6, r0, r11
    eor     r12, r12, r6

    /* round 10: AddRoundKey */
    eor     r8, r8, r11, ror #16
    eor     r9, r9, r12, ror #24
    eor     r0, r0, lr

    /* round 11: SubCells */
    bic     r6, r3, r9, ror #24
    eor     r8, r8, r6, ror #8
    and     r6, r8, r0
    eor     r6, r6, r3, ror #8
    orr     r3, r6, r8
    eor     r9, r9, r3
    eor     r0, r0, r9
    eor     r8, r8, r0
    bic     r3, r6, r8
    eor     r9, r9, r3

    /* round 11: PermBits */
    and     r3, r0, #0xeeeeeeee
    and     r0, r0, #0x11111111
    orr     r3, r3, r0, ror #28
    and     r0, r8, #0xcccccccc
    and     r8, r8, #0x33333333
    orr     r0, r0, r8, ror #28
    and     r8, r9, #0x88888888
    and     r9, r9, #0x77777777
    orr     r8, r8, r9, ror #28

    /* round 11: AddRoundKey */
    ldr     r9, [r2, #80]
    ldr     r11, [r2, #84]
    ldr     r12, [r1, #40]
    ldr     lr, [r2, #88]
    eor     r9, r9, r0, ror #2
    eor     r11, r11, r8, ror #3
    eor     r6, r6, r12

    /* round 12: SubCells */
    bic     r0, r3, r11, ror #31
    eor     r9, r9, r0, ror #1
    and     r0, r9, r6
    eor     r0, r0, r3, ror #1
    orr     r3, r0, r9
    eor     r11, r11, r3
    eor     r6, r6, r11
    eor     r9, r9, r6
    bic     r3, r0, r9
    eor     r11, r11, r3

    /* round 12: PermBits */
    bic     r3, r6, #0x000f000f
    and     r6, r6, #0x000f000f
    orr     r3, r3, r6, ror #16
    and     r6, r9, #0xff00ff00
    and     r9, r9, #0x00ff00ff
    orr     r6, r6, r9, ror #16
    and     r8, r11, #0xf000f000
    bic     r11, r11, #0xf000f000
    orr     r8, r8, r11, ror #16

    /* round 12: AddRoundKey */
    eor     lr, lr, r6, ror #8
    ldr     r6, [r2, #92]
    ldr     r9, [r1, #44]
    ldr     r11, [r2, #96]
    ldr     r12, [r2, #100]
    eor     r6, r6, r8, ror #12
    eor     r0, r0, r9

    /* round 13: SubCells */
    bic     r8, r3, r6, ror #28
    eor     lr, lr, r8, ror #4
    and     r8, lr, r0
    eor     r8, r8, r3, ror #4
    orr     r3, r8, lr
    eors    r6, r3
    eors    r0, r6
    eor     lr, lr, r0
    bic     r3, r8, lr
    eors    r6, r3

    /* round 13: PermBits */
    and     r3, r0, r5
    and     r9, r0, r7
    orr     r3, r3, r9, ror #30
    ror     r3, r3, #17
    orr     r3, r3, r0, lsl #16
    and     r0, lr, #0xaaaaaaaa
    and     lr, lr, #0x55555555
    orr     r0, r0, lr, ror #30
    and     r9, r6, r4
    and     lr, r6, r10
    ror     r9, r9, #17
    orr     r9, r9, r6, lsr #16
    orr     r9, r9, lr, ror #15

    /* round 13: AddRoundKey */
    eor     r11, r11, r0, ror #1
    eor     r9, r9, r12
    ldr     r0, [r1, #48]
    ldr     r6, [r2, #104]
    ldr     r12, [r2, #108]
    ldr     lr, [r1, #52]
    eor     r8, r8, r0

    /* round 14: SubCells */
    bic     r0, r3, r9
    eor     r11, r11, r0
    and     r0, r11, r8
    eors    r3, r0
    orr     r0, r3, r11
    eor     r9, r9, r0
    eor     r8, r8, r9
    eor     r11, r11, r8
    bic     r0, r3, r11
    eor     r9, r9, r0

    /* round 14: PermBits */
    and     r0, r8, #0xc0c0c0c0
    and     r8, r8, #0x3f3f3f3f
    orr     r0, r0, r8, ror #24
    and     r8, r11, #0xf0f0f0f0
    and     r11, r11, #0x0f0f0f0f
    orr     r8, r8, r11, ror #24
    and     r11, r9, #0xfcfcfcfc
    and     r9, r9, #0x03030303
    orr     r11, r11, r9, ror #24

    /* round 14: AddRoundKey */
    eor     r6, r6, r8, ror #4
    eor     r12, r12, r11, ror #2
    eor     r3, r3, lr

    /* round 15: SubCells */
    bic     r8, r0, r12, ror #26
    eor     r6, r6, r8, ror #6
    and     r8, r6, r3
    eor     r8, r8, r0, ror #6
    orr     r0, r8, r6
    eor     r12, r12, r0
    eor     r3, r3, r12
    eors    r6, r3
    bic     r0, r8, r6
    eor     r12, r12, r0

    /* round 15: AddRoundKey */
    ldr     r0, [r2, #112]
    ldr     r9, [r2, #116]
    ldr     r11, [r1, #56]
    ldr     lr, [r2, #120]
    eor     r0, r0, r6, ror #16
    eor     r9, r9, r12, ror #24
    eor     r8, r8, r11

    /* round 16: SubCells */
    bic     r6, r3, r9, ror #24
    eor     r0, r0, r6, ror #8
    and     r6, r0, r8
    eor     r6, r6, r3, ror #8
    orr     r3, r6, r0
    eor     r9, r9, r3
    eor     r8, r8, r9
    eor     r0, r0, r8
    bic     r3, r6, r0
    eor     r9, r9, r3

    /* round 16: PermBits */
    and     r3, r8, #0xeeeeeeee
    and     r8, r8, #0x11111111
    orr     r3, r3, r8, ror #28
    and     r8, r0, #0xcccccccc
    and     r0, r0, #0x33333333
    orr     r8, r8, r0, ror #28
    and     r0, r9, #0x88888888
    and     r9, r9, #0x77777777
    orr     r0, r0, r9, ror #28

    /* round 16: AddRoundKey */
    eor     lr, lr, r8, ror #2
    ldr     r8, [r2, #124]
    ldr     r9, [r1, #60]
    ldr     r11, [r2, #128]
    ldr     r12, [r2, #132]
    eor     r8, r8, r0, ror #3
    eor     r6, r6, r9

    /* round 17: SubCells */
    bic     r0, r3, r8, ror #31
    eor     lr, lr, r0, ror #1
    and     r0, lr, r6
    eor     r0, r0, r3, ror #1
    orr     r3, r0, lr
    eor     r8, r8, r3
    eor     r6, r6, r8
    eor     lr, lr, r6
    bic     r3, r0, lr
    eor     r8, r8, r3

    /* round 17: PermBits */
    bic     r3, r6, #0x000f000f
    and     r6, r6, #0x000f000f
    orr     r3, r3, r6, ror #16
    and     r6, lr, #0xff00ff00
    and     lr, lr, #0x00ff00ff
    orr     r6, r6, lr, ror #16
    and     r9, r8, #0xf000f000
    bic     r8, r8, #0xf000f000
    orr     r9, r9, r8, ror #16

    /* round 17: AddRoundKey */
    eor     r11, r11, r6, ror #8
    eor     r12, r12, r9, ror #12
    ldr     r6, [r1, #64]
    ldr     r8, [r2, #136]
    ldr     r9, [r2, #140]
    eors    r0, r6

    /* round 18: SubCells */
    bic     r6, r3, r12, ror #28
    eor     r11, r11, r6, ror #4
    and     r6, r11, r0
    eor     r6, r6, r3, ror #4
    orr     r3, r6, r11
    eor     r12, r12, r3
    eor     r0, r0, r12
    eor     r11, r11, r0
    bic     r3, r6, r11
    eor     r12, r12, r3

    /* round 18: PermBits */
    and     r3, r0, r5
    and     lr, r0, r7
    orr     r3, r3, lr, ror #30
    ror     r3, r3, #17
    orr     r3, r3, r0, lsl #16
    and     r0, r11, #0xaaaaaaaa
    and     r11, r11, #0x55555555
    orr     r0, r0, r11, ror #30
    and     r11, r12, r4
    and     lr, r12, r10
    ror     r11, r11, #17
    orr     r11, r11, r12, lsr #16
    orr     r11, r11, lr, ror #15

    /* round 18: AddRoundKey */
    eor     r8, r8, r0, ror #1
    eor     r11, r11, r9
    ldr     r0, [r1, #68]
    ldr     r9, [r2, #144]
    ldr     r12, [r2, #148]
    ldr     lr, [r1, #72]
    eors    r6, r0

    /* round 19: SubCells */
    bic     r0, r3, r11
    eor     r8, r8, r0
    and     r0, r8, r6
    eors    r3, r0
    orr     r0, r3, r8
    eor     r11, r11, r0
    eor     r6, r6, r11
    eor     r8, r8, r6
    bic     r0, r3, r8
    eor     r11, r11, r0

    /* round 19: PermBits */
    and     r0, r6, #0xc0c0c0c0
    and     r6, r6, #0x3f3f3f3f
    orr     r0, r0, r6, ror #24
    and     r6, r8, #0xf0f0f0f0
    and     r8, r8, #0x0f0f0f0f
    orr     r6, r6, r8, ror #24
    and     r8, r11, #0xfcfcfcfc
    and     r11, r11, #0x03030303
    orr     r8, r8, r11, ror #24

    /* round 19: AddRoundKey */
    eor     r9, r9, r6, ror #4
    eor     r12, r12, r8, ror #2
    eor     r3, r3, lr

    /* round 20: SubCells */
    bic     r6, r0, r12, ror #26
    eor     r9, r9, r6, ror #6
    and     r6, r9, r3
    eor     r6, r6, r0, ror #6
    orr     r0, r6, r9
    eor     r12, r12, r0
    eor     r3, r3, r12
    eor     r9, r9, r3
    bic     r0, r6, r9
    eor     r12, r12, r0

    /* round 20: AddRoundKey */
    ldr     r0, [r2, #152]
    ldr     r8, [r2, #156]
    ldr     r11, [r1, #76]
    ldr     lr, [r2, #160]
    eor     r0, r0, r9, ror #16
    eor     r8, r8, r12, ror #24
    eor     r6, r6, r11

    /* round 21: SubCells */
    bic     r9, r3, r8, ror #24
    eor     r0, r0, r9, ror #8
    and     r9, r0, r6
    eor     r9, r9, r3, ror #8
    orr     r3, r9, r0
    eor     r8, r8, r3
    eor     r6, r6, r8
    eors    r0, r6
    bic     r3, r9, r0
    eor     r8, r8, r3

    /* round 21: PermBits */
    and     r3, r6, #0xeeeeeeee
    and     r6, r6, #0x11111111
    orr     r3, r3, r6, ror #28
    and     r6, r0, #0xcccccccc
    and     r0, r0, #0x33333333
    orr     r6, r6, r0, ror #28
    and     r0, r8, #0x88888888
    and     r8, r8, #0x77777777
    orr     r0, r0, r8, ror #28

    /* round 21: AddRoundKey */
    eor     lr, lr, r6, ror #2
    ldr     r6, [r2, #164]
    ldr     r8, [r1, #80]
    ldr     r11, [r2, #168]
    ldr     r12, [r2, #172]
    eor     r6, r6, r0, ror #3
    eor     r9, r9, r8

    /* round 22: SubCells */
    bic     r0, r3, r6, ror #31
    eor     lr, lr, r0, ror #1
    and     r0, lr, r9
    eor     r0, r0, r3, ror #1
    orr     r3, r0, lr
    eors    r6, r3
    eor     r9, r9, r6
    eor     lr, lr, r9
    bic     r3, r0, lr
    eors    r6, r3

    /* round 22: PermBits */
    bic     r3, r9, #0x000f000f
    and     r9, r9, #0x000f000f
    orr     r3, r3, r9, ror #16
    and     r8, lr, #0xff00ff00
    and     lr, lr, #0x00ff00ff
    orr     r8, r8, lr, ror #16
    and     r9, r6, #0xf000f000
    bic     r6, r6, #0xf000f000
    orr     r9, r9, r6, ror #16

    /* round 22: AddRoundKey */
    eor     r11, r11, r8, ror #8
    eor     r12, r12, r9, ror #12
    ldr     r6, [r1, #84]
    ldr     r8, [r2, #176]
    ldr     r9, [r2, #180]
    eors    r0, r6

    /* round 23: SubCells */
    bic     r6, r3, r12, ror #28
    eor     r11, r11, r6, ror #4
    and     r6, r11, r0
    eor     r6, r6, r3, ror #4
    orr     r3, r6, r11
    eor     r12, r12, r3
    eor     r0, r0, r12
    eor     r11, r11, r0
    bic     r3, r6, r11
    eor     r12, r12, r3

    /* round 23: PermBits */
    and     r3, r0, r5
    and     lr, r0, r7
    orr     r3, r3, lr, ror #30
    ror     r3, r3, #17
    orr     r3, r3, r0, lsl #16
    and     r0, r11, #0xaaaaaaaa
    and     r11, r11, #0x55555555
    orr     r0, r0, r11, ror #30
    and     r11, r12, r4
    and     lr, r12, r10
    ror     r11, r11, #17
    orr     r11, r11, r12, lsr #16
    orr     r11, r11, lr, ror #15

    /* round 23: AddRoundKey */
    eor     r8, r8, r0, ror #1
    eor     r11, r11, r9
    ldr     r0, [r1, #88]
    ldr     r9, [r2, #184]
    ldr     r12, [r2, #188]
    ldr     lr, [r1, #92]
    eors    r6, r0

    /* round 24: SubCells */
    bic     r0, r3, r11
    eor     r8, r8, r0
    and     r0, r8, r6
    eors    r3, r0
    orr     r0, r3, r8
    eor     r11, r11, r0
    eor     r6, r6, r11
    eor     r8, r8, r6
    bic     r0, r3, r8
    eor     r11, r11, r0

    /* round 24: PermBits */
    and     r0, r6, #0xc0c0c0c0
    and     r6, r6, #0x3f3f3f3f
    orr     r0, r0, r6, ror #24
    and     r6, r8, #0xf0f0f0f0
    and     r8, r8, #0x0f0f0f0f
    orr     r6, r6, r8, ror #24
    and     r8, r11, #0xfcfcfcfc
    and     r11, r11, #0x03030303
    orr     r8, r8, r11, ror #24

    /* round 24: AddRoundKey */
    eor     r9, r9, r6, ror #4
    eor     r12, r12, r8, ror #2
    eor     r3, r3, lr

    /* round 25: SubCells */
    bic     r6, r0, r12, ror #26
    eor     r9, r9, r6, ror #6
    and     r6, r9, r3
    eor     r6, r6, r0, ror #6
    orr     r0, r6, r9
    eor     r12, r12, r0
    eor     r3, r3, r12
    eor     r9, r9, r3
    bic     r0, r6, r9
    eor     r12, r12, r0

    /* round 25: AddRoundKey */
    ldr     r0, [r2, #192]
    ldr     r8, [r2, #196]
    ldr     r11, [r1, #96]
    ldr     lr, [r2, #200]
    eor     r0, r0, r9, ror #16
    eor     r8, r8, r12, ror #24
    eor     r6, r6, r11

    /* round 26: SubCells */
    bic     r9, r3, r8, ror #24
    eor     r0, r0, r9, ror #8
    and     r9, r0, r6
    eor     r9, r9, r3, ror #8
    orr     r3, r9, r0
    eor     r8, r8, r3
    eor     r6, r6, r8
    eors    r0, r6
    bic     r3, r9, r0
    eor     r8, r8, r3

    /* round 26: PermBits */
    and     r3, r6, #0xeeeeeeee
    and     r6, r6, #0x11111111
    orr     r3, r3, r6, ror #28
    and     r6, r0, #0xcccccccc
    and     r0, r0, #0x33333333
    orr     r6, r6, r0, ror #28
    and     r0, r8, #0x88888888
    and     r8, r8, #0x77777777
    orr     r0, r0, r8, ror #28

    /* round 26: AddRoundKey */
    eor     lr, lr, r6, ror #2
    ldr     r6, [r2, #204]
    ldr     r8, [r1, #100]
    ldr     r11, [r2, #208]
    ldr     r12, [r2, #212]
    eor     r6, r6, r0, ror #3
    eor     r9, r9, r8

    /* round 27: SubCells */
    bic     r0, r3, r6, ror #31
    eor     lr, lr, r0, ror #1
    and     r0, lr, r9
    eor     r0, r0, r3, ror #1
    orr     r3, r0, lr
    eors    r6, r3
    eor     r9, r9, r6
    eor     lr, lr, r9
    bic     r3, r0, lr
    eors    r6, r3

    /* round 27: PermBits */
    bic     r3, r9, #0x000f000f
    and     r9, r9, #0x000f000f
    orr     r3, r3, r9, ror #16
    and     r8, lr, #0xff00ff00
    and     lr, lr, #0x00ff00ff
    orr     r8, r8, lr, ror #16
    and     r9, r6, #0xf000f000
    bic     r6, r6, #0xf000f000
    orr     r9, r9, r6, ror #16

    /* round 27: AddRoundKey */
    eor     r11, r11, r8, ror #8
    eor     r12, r12, r9, ror #12
    ldr     r6, [r1, #104]
    ldr     r8, [r2, #216]
    ldr     r9, [r2, #220]
    eors    r0, r6

    /* round 28: SubCells */
    bic     r6, r3, r12, ror #28
    eor     r11, r11, r6, ror #4
    and     r6, r11, r0
    eor     r6, r6, r3, ror #4
    orr     r3, r6, r11
    eor     r12, r12, r3
    eor     r0, r0, r12
    eor     r11, r11, r0
    bic     r3, r6, r11
    eor     r12, r12, r3

    /* round 28: PermBits */
    and     r3, r0, r5
    and     lr, r0, r7
    orr     r3, r3, lr, ror #30
    ror     r3, r3, #17
    orr     r3, r3, r0, lsl #16
    and     r0, r11, #0xaaaaaaaa
    and     r11, r11, #0x55555555
    orr     r0, r0, r11, ror #30
    and     r11, r12, r4
    and     lr, r12, r10
    ror     r11, r11, #17
    orr     r11, r11, r12, lsr #16
    orr     r11, r11, lr, ror #15

    /* round 28: AddRoundKey */
    eor     r8, r8, r0, ror #1
    eor     r11, r11, r9
    ldr     r0, [r1, #108]
    ldr     r9, [r2, #224]
    ldr     r12, [r2, #228]
    ldr     lr, [r1, #112]
    eors    r6, r0

    /* round 29: SubCells */
    bic     r0, r3, r11
    eor     r8, r8, r0
    and     r0, r8, r6
    eors    r3, r0
    orr     r0, r3, r8
    eor     r11, r11, r0
    eor     r6, r6, r11
    eor     r8, r8, r6
    bic     r0, r3, r8
    eor     r11, r11, r0

    /* round 29: PermBits */
    and     r0, r6, #0xc0c0c0c0
    and     r6, r6, #0x3f3f3f3f
    orr     r0, r0, r6, ror #24
    and     r6, r8, #0xf0f0f0f0
    and     r8, r8, #0x0f0f0f0f
    orr     r6, r6, r8, ror #24
    and     r8, r11, #0xfcfcfcfc
    and     r11, r11, #0x03030303
    orr     r8, r8, r11, ror #24

    /* round 29: AddRoundKey */
    eor     r9, r9, r6, ror #4
    eor     r12, r12, r8, ror #2
    eor     r3, r3, lr

    /* round 30: SubCells */
    bic     r6, r0, r12, ror #26
    eor     r9, r9, r6, ror #6
    and     r6, r9, r3
    eor     r6, r6, r0, ror #6
    orr     r0, r6, r9
    eor     r12, r12, r0
    eor     r3, r3, r12
    eor     r9, r9, r3
    bic     r0, r6, r9
    eor     r12, r12, r0

    /* round 30: AddRoundKey */
    ldr     r0, [r2, #232]
    ldr     r8, [r2, #236]
    ldr     r11, [r1, #116]
    ldr     lr, [r2, #240]
    eor     r0, r0, r9, ror #16
    eor     r8, r8, r12, ror #24
    eor     r6, r6, r11

    /* round 31: SubCells */
    bic     r9, r3, r8, ror #24
    eor     r0, r0, r9, ror #8
    and     r9, r0, r6
    eor     r9, r9, r3, ror #8
    orr     r3, r9, r0
    eor     r8, r8, r3
    eor     r6, r6, r8
    eors    r0, r6
    bic     r3, r9, r0
    eor     r8, r8, r3

    /* round 31: PermBits */
    and     r3, r6, #0xeeeeeeee
    and     r6, r6, #0x11111111
    orr     r3, r3, r6, ror #28
    and     r6, r0, #0xcccccccc
    and     r0, r0, #0x33333333
    orr     r6, r6, r0, ror #28
    and     r0, r8, #0x88888888
    and     r8, r8, #0x77777777
    orr     r0, r0, r8, ror #28

    /* round 31: AddRoundKey */
    eor     lr, lr, r6, ror #2
    ldr     r6, [r2, #244]
    ldr     r8, [r1, #120]
    ldr     r11, [r2, #248]
    ldr     r12, [r2, #252]
    eor     r6, r6, r0, ror #3
    eor     r9, r9, r8

    /* round 32: SubCells */
    bic     r0, r3, r6, ror #31
    eor     lr, lr, r0, ror #1
    and     r0, lr, r9
    eor     r0, r0, r3, ror #1
    orr     r3, r0, lr
    eors    r6, r3
    eor     r9, r9, r6
    eor     lr, lr, r9
    bic     r3, r0, lr
    eors    r6, r3

    /* round 32: PermBits */
    bic     r3, r9, #0x000f000f
    and     r9, r9, #0x000f000f
    orr     r3, r3, r9, ror #16
    and     r8, lr, #0xff00ff00
    and     lr, lr, #0x00ff00ff
    orr     r8, r8, lr, ror #16
    and     r9, r6, #0xf000f000
    bic     r6, r6, #0xf000f000
    orr     r9, r9, r6, ror #16

    /* round 32: AddRoundKey */
    eor     r11, r11, r8, ror #8
    eor     r12, r12, r9, ror #12
    ldr     r6, [r1, #124]
    ldr     r8, [r2, #256]
    ldr     r9, [r2, #260]
    eors    r0, r6

    /* round 33: SubCells */
    bic     r6, r3, r12, ror #28
    eor     r11, r11, r6, ror #4
    and     r6, r11, r0
    eor     r6, r6, r3, ror #4
    orr     r3, r6, r11
    eor     r12, r12, r3
    eor     r0, r0, r12
    eor     r11, r11, r0
    bic     r3, r6, r11
    eor     r12, r12, r3

    /* round 33: PermBits */
    and     r3, r0, r5
    and     lr, r0, r7
    orr     r3, r3, lr, ror #30
    ror     r3, r3, #17
    orr     r3, r3, r0, lsl #16
    and     r0, r11, #0xaaaaaaaa
    and     r11, r11, #0x55555555
    orr     r0, r0, r11, ror #30
    and     r11, r12, r4
    and     lr, r12, r10
    ror     r11, r11, #17
    orr     r11, r11, r12, lsr #16
    orr     r11, r11, lr, ror #15

    /* round 33: AddRoundKey */
    eor     r8, r8, r0, ror #1
    eor     r11, r11, r9
    ldr     r0, [r1, #128]
    ldr     r9, [r2, #264]
    ldr     r12, [r2, #268]
    ldr     lr, [r1, #132]
    eors    r6, r0

    /* round 34: SubCells */
    bic     r0, r3, r11
    eor     r8, r8, r0
    and     r0, r8, r6
    eors    r3, r0
    orr     r0, r3, r8
    eor     r11, r11, r0
    eor     r6, r6, r11
    eor     r8, r8, r6
    bic     r0, r3, r8
    eor     r11, r11, r0

    /* round 34: PermBits */
    and     r0, r6, #0xc0c0c0c0
    and     r6, r6, #0x3f3f3f3f
    orr     r0, r0, r6, ror #24
    and     r6, r8, #0xf0f0f0f0
    and     r8, r8, #0x0f0f0f0f
    orr     r6, r6, r8, ror #24
    and     r8, r11, #0xfcfcfcfc
    and     r11, r11, #0x03030303
    orr     r8, r8, r11, ror #24

    /* round 34: AddRoundKey */
    eor     r9, r9, r6, ror #4
    eor     r12, r12, r8, ror #2
    eor     r3, r3, lr

    /* round 35: SubCells */
    bic     r6, r0, r12, ror #26
    eor     r9, r9, r6, ror #6
    and     r6, r9, r3
    eor     r6, r6, r0, ror #6
    orr     r0, r6, r9
    eor     r12, r12, r0
    eor     r3, r3, r12
    eor     r9, r9, r3
    bic     r0, r6, r9
    eor     r12, r12, r0

    /* round 35: AddRoundKey */
    ldr     r0, [r2, #272]
    ldr     r8, [r2, #276]
    ldr     r11, [r1, #136]
    ldr     lr, [r2, #280]
    eor     r0, r0, r9, ror #16
    eor     r8, r8, r12, ror #24
    eor     r6, r6, r11

    /* round 36: SubCells */
    bic     r9, r3, r8, ror #24
    eor     r0, r0, r9, ror #8
    and     r9, r0, r6
    eor     r9, r9, r3, ror #8
    orr     r3, r9, r0
    eor     r8, r8, r3
    eor     r6, r6, r8
    eors    r0, r6
    bic     r3, r9, r0
    eor     r8, r8, r3

    /* round 36: PermBits */
    and     r3, r6, #0xeeeeeeee
    and     r6, r6, #0x11111111
    orr     r3, r3, r6, ror #28
    and     r6, r0, #0xcccccccc
    and     r0, r0, #0x33333333
    orr     r6, r6, r0, ror #28
    and     r0, r8, #0x88888888
    and     r8, r8, #0x77777777
    orr     r0, r0, r8, ror #28

    /* round 36: AddRoundKey */
    eor     lr, lr, r6, ror #2
    ldr     r6, [r2, #284]
    ldr     r8, [r1, #140]
    ldr     r11, [r2, #288]
    ldr     r12, [r2, #292]
    eor     r6, r6, r0, ror #3
    eor     r9, r9, r8

    /* round 37: SubCells */
    bic     r0, r3, r6, ror #31
    eor     lr, lr, r0, ror #1
    and     r0, lr, r9
    eor     r0, r0, r3, ror #1
    orr     r3, r0, lr
    eors    r6, r3
    eor     r9, r9, r6
    eor     lr, lr, r9
    bic     r3, r0, lr
    eors    r6, r3

    /* round 37: PermBits */
    bic     r3, r9, #0x000f000f
    and     r9, r9, #0x000f000f
    orr     r3, r3, r9, ror #16
    and     r8, lr, #0xff00ff00
    and     lr, lr, #0x00ff00ff
    orr     r8, r8, lr, ror #16
    and     r9, r6, #0xf000f000
    bic     r6, r6, #0xf000f000
    orr     r9, r9, r6, ror #16

    /* round 37: AddRoundKey */
    eor     r11, r11, r8, ror #8
    eor     r12, r12, r9, ror #12
    ldr     r6, [r1, #144]
    ldr     r8, [r2, #296]
    ldr     r9, [r2, #300]
    ldr     lr, [r1, #148]
    eors    r0, r6

    /* round 38: SubCells */
    bic     r6, r3, r12, ror #28
    eor     r11, r11, r6, ror #4
    and     r6, r11, r0
    eor     r6, r6, r3, ror #4
    orr     r3, r6, r11
    eor     r12, r12, r3
    eor     r0, r0, r12
    eor     r11, r11, r0
    bic     r3, r6, r11
    eor     r12, r12, r3

    /* round 38: PermBits */
    ands    r5, r0
    ands    r7, r0
    orr     r5, r5, r7, ror #30
    ror     r5, r5, #17
    orr     r5, r5, r0, lsl #16
    and     r0, r11, #0xaaaaaaaa
    and     r11, r11, #0x55555555
    orr     r0, r0, r11, ror #30
    and     r4, r12, r4
    and     r10, r12, r10
    ror     r4, r4, #17
    orr     r4, r4, r12, lsr #16
    orr     r4, r4, r10, ror #15

    /* round 38: AddRoundKey */
    eor     r8, r8, r0, ror #1
    eor     r4, r4, r9
    eor     r6, r6, lr

    /* round 39: SubCells */
    bic     r0, r5, r4
    eor     r8, r8, r0
    and     r0, r8, r6
    eors    r5, r0
    orr     r0, r5, r8
    eors    r4, r0
    eors    r6, r4
    eor     r8, r8, r6
    bic     r0, r5, r8
    eors    r4, r0

    /* round 39: PermBits */
    and     r0, r6, #0xc0c0c0c0
    and     r6, r6, #0x3f3f3f3f
    orr     r0, r0, r6, ror #24
    and     r3, r8, #0xf0f0f0f0
    and     r8, r8, #0x0f0f0f0f
    orr     r3, r3, r8, ror #24
    and     r6, r4, #0xfcfcfcfc
    and     r4, r4, #0x03030303
    orr     r6, r6, r4, ror #24

    /* round 39: AddRoundKey */
    ldr     r4, [r2, #304]
    ldr     r7, [r2, #308]
    ldr     r8, [r1, #152]
    ldr     r9, [r2, #312]
    ldr     r2, [r2, #316]
    ldr     r1, [r1, #156]
    ldr     r10, [sp]
    eor     r4, r4, r3, ror #4
    eor     r7, r7, r6, ror #2
    eor     r5, r5, r8

    /* round 40: SubCells */
    bic     r3, r0, r7, ror #26
    eor     r4, r4, r3, ror #6
    and     r3, r4, r5
    eor     r3, r3, r0, ror #6
    orr     r0, r3, r4
    eors    r7, r0
    eors    r5, r7
    eors    r4, r5
    bic     r0, r3, r4
    eors    r7, r0

    /* round 40: AddRoundKey */
    eor     r9, r9, r4, ror #16
    eor     r2, r2, r7, ror #24
    eors    r3, r1
    mvns    r2, r2

    /* store */
    ror     r5, r5, #8
    str     r5, [r10]
    str     r9, [r10, #4]
    str     r2, [r10, #8]
    str     r3, [r10, #12]

    /* wipe secrets */
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, #0
    mov     lr, #0
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #4
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_encrypt, . - giftb128_fully_fixsliced_armv7m_encrypt

/* void giftb128_fully_fixsliced_armv7m_decrypt(uint8_t *out, const uint8_t *in, const giftb128_fully_fixsliced_armv7m_keys *rk);
 * Decrypts one 16-byte block, with keys from keyschedule_dec. out may equal in.
 */
    .section .text.giftb128_fully_fixsliced_armv7m_decrypt, "ax", %progbits
    .balign 4
    .global giftb128_fully_fixsliced_armv7m_decrypt
    .type   giftb128_fully_fixsliced_armv7m_decrypt, %function
giftb128_fully_fixsliced_armv7m_decrypt:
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
    str     r0, [sp]

    /* load the key */
    ldr     r0, [r1]
    ldr     r3, [r1, #4]
    ldr     r4, [r1, #8]
    ldr     r1, [r1, #12]
    ldr     r5, [r2, #312]
    ldr     r6, [r2, #316]
    mvns    r4, r4

    /* round 40: AddRoundKey */
    eors    r3, r5
    eors    r4, r6
    movw    r5, #:lower16:(giftb128_fully_fixsliced_armv7m_round_constants - (2f + 4))
    movt    r5, #:upper16:(giftb128_fully_fixsliced_armv7m_round_constants - (2f + 4))
2:
    add     r5, pc
    ldr     r6, [r5, #156]
    ldr     r7, [r2, #304]
    ldr     r8, [r2, #308]
    ldr     r9, [r5, #152]
    ldr     r10, [r2, #296]
    ldr     r11, [r2, #300]
    ldr     r12, [r5, #148]
    eors    r1, r6

    /* round 40: inverse SubCells */
    bic     r6, r1, r3, ror #16
    eor     r6, r6, r4, ror #8
    eor     r3, r3, r0, ror #8
    eor     r0, r6, r0, ror #24
    orr     r4, r1, r3, ror #16
    eors    r6, r4
    and     r4, r0, r3, ror #16
    eors    r1, r4
    bic     r4, r1, r6
    eor     r4, r4, r3, ror #16

    /* round 39: AddRoundKey */
    eors    r4, r7
    eor     r6, r6, r8
    eor     r0, r0, r9

    /* round 39: inverse PermBits */
    and     r3, r1, #0xfcfcfcfc
    and     r1, r1, #0x03030303
    orr     r3, r3, r1, ror #24
    and     r1, r4, #0xf0f0f0f0
    and     r4, r4, #0x0f0f0f0f
    orr     r1, r1, r4, ror #24
    and     r4, r6, #0xc0c0c0c0
    and     r6, r6, #0x3f3f3f3f
    orr     r4, r4, r6, ror #24

    /* round 39: inverse SubCells */
    bic     r6, r0, r1, ror #4
    eor     r6, r6, r4, ror #6
    eor     r1, r1, r3, ror #30
    eor     r3, r6, r3, ror #2
    orr     r4, r0, r1, ror #4
    eors    r6, r4
    and     r4, r3, r1, ror #4
    eors    r0, r4
    bic     r4, r0, r6
    eor     r4, r4, r1, ror #4

    /* round 38: AddRoundKey */
    eor     r4, r4, r10
    eor     r6, r6, r11
    eor     r3, r3, r12

    /* round 38: inverse PermBits */
    movw    r1, #0xaaaa
    and     r7, r0, r1
    movw    r8, #0x5555
    and     r9, r0, r8
    ror     r7, r7, #17
    orr     r7, r7, r0, lsr #16
    orr     r7, r7, r9, ror #15
    and     r0, r4, #0xaaaaaaaa
    and     r4, r4, #0x55555555
    orr     r0, r0, r4, ror #30
    movw    r4, #0x0000
    movt    r4, #0xaaaa
    and     r9, r6, r4
    movw    r10, #0x0000
    movt    r10, #0x5555
    and     r11, r6, r10
    orr     r9, r9, r11, ror #30
    ror     r9, r9, #17
    orr     r9, r9, r6, lsl #16

    /* round 38: inverse SubCells */
    bic     r6, r3, r0, ror #1
    eor     r9, r9, r6
    eor     r0, r7, r0, ror #1
    eor     r7, r7, r9
    orr     r6, r3, r0
    eor     r9, r9, r6
    and     r6, r0, r7
    eors    r3, r6
    bic     r6, r3, r9
    eors    r0, r6

    /* round 37: AddRoundKey */
    ldr     r6, [r2, #288]
    ldr     r11, [r2, #292]
    ldr     r12, [r5, #144]
    ldr     lr, [r2, #280]
    eors    r0, r6
    eor     r9, r9, r11
    eor     r7, r7, r12

    /* round 37: inverse PermBits */
    and     r6, r3, #0xf000f000
    bic     r3, r3, #0xf000f000
    orr     r6, r6, r3, ror #16
    and     r3, r0, #0xff00ff00
    and     r0, r0, #0x00ff00ff
    orr     r3, r3, r0, ror #16
    bic     r0, r9, #0x000f000f
    and     r9, r9, #0x000f000f
    orr     r0, r0, r9, ror #16

    /* round 37: inverse SubCells */
    bic     r9, r7, r3, ror #8
    eor     r9, r9, r0, ror #4
    eor     r3, r3, r6, ror #4
    eor     r6, r9, r6, ror #12
    orr     r0, r7, r3, ror #8
    eor     r9, r9, r0
    and     r0, r6, r3, ror #8
    eors    r7, r0
    bic     r0, r7, r9
    eor     r0, r0, r3, ror #8

    /* round 36: AddRoundKey */
    eor     r0, r0, lr
    ldr     r3, [r2, #284]
    ldr     r11, [r5, #140]
    ldr     r12, [r2, #272]
    ldr     lr, [r2, #276]
    eor     r9, r9, r3
    eor     r6, r6, r11

    /* round 36: inverse PermBits */
    and     r3, r7, #0x88888888
    and     r7, r7, #0x77777777
    orr     r3, r3, r7, ror #28
    and     r7, r0, #0xcccccccc
    and     r0, r0, #0x33333333
    orr     r7, r7, r0, ror #28
    and     r0, r9, #0xeeeeeeee
    and     r9, r9, #0x11111111
    orr     r0, r0, r9, ror #28

    /* round 36: inverse SubCells */
    bic     r9, r6, r7, ror #2
    eor     r9, r9, r0, ror #1
    eor     r7, r7, r3, ror #1
    eor     r3, r9, r3, ror #3
    orr     r0, r6, r7, ror #2
    eor     r9, r9, r0
    and     r0, r3, r7, ror #2
    eors    r6, r0
    bic     r0, r6, r9
    eor     r0, r0, r7, ror #2

    /* round 35: AddRoundKey */
    eor     r0, r0, r12
    eor     r9, r9, lr
    ldr     r7, [r5, #136]
    ldr     r11, [r2, #264]
    ldr     r12, [r2, #268]
    ldr     lr, [r5, #132]
    eors    r3, r7

    /* round 35: inverse SubCells */
    bic     r7, r3, r0, ror #16
    eor     r7, r7, r9, ror #8
    eor     r0, r0, r6, ror #8
    eor     r6, r7, r6, ror #24
    orr     r9, r3, r0, ror #16
    eor     r7, r7, r9
    and     r9, r6, r0, ror #16
    eor     r3, r3, r9
    bic     r9, r3, r7
    eor     r9, r9, r0, ror #16

    /* round 34: AddRoundKey */
    eor     r9, r9, r11
    eor     r7, r7, r12
    eor     r6, r6, lr

    /* round 34: inverse PermBits */
    and     r0, r3, #0xfcfcfcfc
    and     r3, r3, #0x03030303
    orr     r0, r0, r3, ror #24
    and     r3, r9, #0xf0f0f0f0
    and     r9, r9, #0x0f0f0f0f
    orr     r3, r3, r9, ror #24
    and     r9, r7, #0xc0c0c0c0
    and     r7, r7, #0x3f3f3f3f
    orr     r9, r9, r7, ror #24

    /* round 34: inverse SubCells */
    bic     r7, r6, r3, ror #4
    eor     r7, r7, r9, ror #6
    eor     r3, r3, r0, ror #30
    eor     r0, r7, r0, ror #2
    orr     r9, r6, r3, ror #4
    eor     r7, r7, r9
    and     r9, r0, r3, ror #4
    eor     r6, r6, r9
    bic     r9, r6, r7
    eor     r9, r9, r3, ror #4

    /* round 33: AddRoundKey */
    ldr     r3, [r2, #256]
    ldr     r11, [r2, #260]
    ldr     r12, [r5, #128]
    ldr     lr, [r2, #248]
    eor     r9, r9, r3
    eor     r7, r7, r11
    eor     r0, r0, r12

    /* round 33: inverse PermBits */
    and     r3, r6, r1
    and     r11, r6, r8
    ror     r3, r3, #17
    orr     r3, r3, r6, lsr #16
    orr     r3, r3, r11, ror #15
    and     r6, r9, #0xaaaaaaaa
    and     r9, r9, #0x55555555
    orr     r6, r6, r9, ror #30
    and     r9, r7, r4
    and     r11, r7, r10
    orr     r9, r9, r11, ror #30
    ror     r9, r9, #17
    orr     r9, r9, r7, lsl #16

    /* round 33: inverse SubCells */
    bic     r7, r0, r6, ror #1
    eor     r9, r9, r7
    eor     r6, r3, r6, ror #1
    eor     r3, r3, r9
    orr     r7, r0, r6
    eor     r9, r9, r7
    and     r7, r6, r3
    eors    r0, r7
    bic     r7, r0, r9
    eors    r6, r7

    /* round 32: AddRoundKey */
    eor     r6, r6, lr
    ldr     r7, [r2, #252]
    ldr     r11, [r5, #124]
    ldr     r12, [r2, #240]
    ldr     lr, [r2, #244]
    eor     r9, r9, r7
    eor     r3, r3, r11

    /* round 32: inverse PermBits */
    and     r7, r0, #0xf000f000
    bic     r0, r0, #0xf000f000
    orr     r7, r7, r0, ror #16
    and     r0, r6, #0xff00ff00
    and     r6, r6, #0x00ff00ff
    orr     r0, r0, r6, ror #16
    bic     r6, r9, #0x000f000f
    and     r9, r9, #0x000f000f
    orr     r6, r6, r9, ror #16

    /* round 32: inverse SubCells */
    bic     r9, r3, r0, ror #8
    eor     r9, r9, r6, ror #4
    eor     r0, r0, r7, ror #4
    eor     r7, r9, r7, ror #12
    orr     r6, r3, r0, ror #8
    eor     r9, r9, r6
    and     r6, r7, r0, ror #8
    eors    r3, r6
    bic     r6, r3, r9
    eor     r6, r6, r0, ror #8

    /* round 31: AddRoundKey */
    eor     r6, r6, r12
    eor     r9, r9, lr
    ldr     r0, [r5, #120]
    ldr     r11, [r2, #232]
    ldr     r12, [r2, #236]
    ldr     lr, [r5, #116]
    eors    r7, r0

    /* round 31: inverse PermBits */
    and     r0, r3, #0x88888888
    and     r3, r3, #0x77777777
    orr     r0, r0, r3, ror #28
    and     r3, r6, #0xcccccccc
    and     r6, r6, #0x33333333
    orr     r3, r3, r6, ror #28
    and     r6, r9, #0xeeeeeeee
    and     r9, r9, #0x11111111
    orr     r6, r6, r9, ror #28

    /* round 31: inverse SubCells */
    bic     r9, r7, r3, ror #2
    eor     r9, r9, r6, ror #1
    eor     r3, r3, r0, ror #1
    eor     r0, r9, r0, ror #3
    orr     r6, r7, r3, ror #2
    eor     r9, r9, r6
    and     r6, r0, r3, ror #2
    eors    r7, r6
    bic     r6, r7, r9
    eor     r6, r6, r3, ror #2

    /* round 30: AddRoundKey */
    eor     r6, r6, r11
    eor     r9, r9, r12
    eor     r0, r0, lr

    /* round 30: inverse SubCells */
    bic     r3, r0, r6, ror #16
    eor     r3, r3, r9, ror #8
    eor     r6, r6, r7, ror #8
    eor     r7, r3, r7, ror #24
    orr     r9, r0, r6, ror #16
    eor     r3, r3, r9
    and     r9, r7, r6, ror #16
    eor     r0, r0, r9
    bic     r9, r0, r3
    eor     r9, r9, r6, ror #16

    /* round 29: AddRoundKey */
    ldr     r6, [r2, #224]
    ldr     r11, [r2, #228]
    ldr     r12, [r5, #112]
    ldr     lr, [r2, #216]
    eor     r9, r9, r6
    eor     r3, r3, r11
    eor     r7, r7, r12

    /* round 29: inverse PermBits */
    and     r6, r0, #0xfcfcfcfc
    and     r0, r0, #0x03030303
    orr     r6, r6, r0, ror #24
    and     r0, r9, #0xf0f0f0f0
    and     r9, r9, #0x0f0f0f0f
    orr     r0, r0, r9, ror #24
    and     r9, r3, #0xc0c0c0c0
    and     r3, r3, #0x3f3f3f3f
    orr     r9, r9, r3, ror #24

    /* round 29: inverse SubCells */
    bic     r3, r7, r0, ror #4
    eor     r3, r3, r9, ror #6
    eor     r0, r0, r6, ror #30
    eor     r6, r3, r6, ror #2
    orr     r9, r7, r0, ror #4
    eor     r3, r3, r9
    and     r9, r6, r0, ror #4
    eor     r7, r7, r9
    bic     r9, r7, r3
    eor     r9, r9, r0, ror #4

    /* round 28: AddRoundKey */
    eor     r9, r9, lr
    ldr     r0, [r2, #220]
    ldr     r11, [r5, #108]
    ldr     r12, [r2, #208]
    ldr     lr, [r2, #212]
    eors    r3, r0
    eor     r6, r6, r11

    /* round 28: inverse PermBits */
    and     r0, r7, r1
    and     r11, r7, r8
    ror     r0, r0, #17
    orr     r0, r0, r7, lsr #16
    orr     r0, r0, r11, ror #15
    and     r7, r9, #0xaaaaaaaa
    and     r9, r9, #0x55555555
    orr     r7, r7, r9, ror #30
    and     r9, r3, r4
    and     r11, r3, r10
    orr     r9, r9, r11, ror #30
    ror     r9, r9, #17
    orr     r9, r9, r3, lsl #16

    /* round 28: inverse SubCells */
    bic     r3, r6, r7, ror #1
    eor     r9, r9, r3
    eor     r7, r0, r7, ror #1
    eor     r0, r0, r9
    orr     r3, r6, r7
    eor     r9, r9, r3
    and     r3, r7, r0
    eors    r6, r3
    bic     r3, r6, r9
    eors    r7, r3

    /* round 27: AddRoundKey */
    eor     r7, r7, r12
    eor     r9, r9, lr
    ldr     r3, [r5, #104]
    ldr     r11, [r2, #200]
    ldr     r12, [r2, #204]
    ldr     lr, [r5, #100]
    eors    r0, r3

    /* round 27: inverse PermBits */
    and     r3, r6, #0xf000f000
    bic     r6, r6, #0xf000f000
    orr     r3, r3, r6, ror #16
    and     r6, r7, #0xff00ff00
    and     r7, r7, #0x00ff00ff
    orr     r6, r6, r7, ror #16
    bic     r7, r9, #0x000f000f
    and     r9, r9, #0x000f000f
    orr     r7, r7, r9, ror #16

    /* round 27: inverse SubCells */
    bic     r9, r0, r6, ror #8
    eor     r9, r9, r7, ror #4
    eor     r6, r6, r3, ror #4
    eor     r3, r9, r3, ror #12
    orr     r7, r0, r6, ror #8
    eor     r9, r9, r7
    and     r7, r3, r6, ror #8
    eors    r0, r7
    bic     r7, r0, r9
    eor     r7, r7, r6, ror #8

    /* round 26: AddRoundKey */
    eor     r7, r7, r11
    eor     r9, r9, r12
    eor     r3, r3, lr

    /* round 26: inverse PermBits */
    and     r6, r0, #0x88888888
    and     r0, r0, #0x77777777
    orr     r6, r6, r0, ror #28
    and     r0, r7, #0xcccccccc
    and     r7, r7, #0x33333333
    orr     r0, r0, r7, ror #28
    and     r7, r9, #0xeeeeeeee
    and     r9, r9, #0x11111111
    orr     r7, r7, r9, ror #28

    /* round 26: inverse SubCells */
    bic     r9, r3, r0, ror #2
    eor     r9, r9, r7, ror #1
    eor     r0, r0, r6, ror #1
    eor     r6, r9, r6, ror #3
    orr     r7, r3, r0, ror #2
    eor     r9, r9, r7
    and     r7, r6, r0, ror #2
    eors    r3, r7
    bic     r7, r3, r9
    eor     r7, r7, r0, ror #2

    /* round 25: AddRoundKey */
    ldr     r0, [r2, #192]
    ldr     r11, [r2, #196]
    ldr     r12, [r5, #96]
    ldr     lr, [r2, #184]
    eors    r7, r0
    eor     r9, r9, r11
    eor     r6, r6, r12

    /* round 25: inverse SubCells */
    bic     r0, r6, r7, ror #16
    eor     r0, r0, r9, ror #8
    eor     r7, r7, r3, ror #8
    eor     r3, r0, r3, ror #24
    orr     r9, r6, r7, ror #16
    eor     r0, r0, r9
    and     r9, r3, r7, ror #16
    eor     r6, r6, r9
    bic     r9, r6, r0
    eor     r9, r9, r7, ror #16

    /* round 24: AddRoundKey */
    eor     r9, r9, lr
    ldr     r7, [r2, #188]
    ldr     r11, [r5, #92]
    ldr     r12, [r2, #176]
    ldr     lr, [r2, #180]
    eors    r0, r7
    eor     r3, r3, r11

    /* round 24: inverse PermBits */
    and     r7, r6, #0xfcfcfcfc
    and     r6, r6, #0x03030303
    orr     r7, r7, r6, ror #24
    and     r6, r9, #0xf0f0f0f0
    and     r9, r9, #0x0f0f0f0f
    orr     r6, r6, r9, ror #24
    and     r9, r0, #0xc0c0c0c0
    and     r0, r0, #0x3f3f3f3f
    orr     r9, r9, r0, ror #24

    /* round 24: inverse SubCells */
    bic     r0, r3, r6, ror #4
    eor     r0, r0, r9, ror #6
    eor     r6, r6, r7, ror #30
    eor     r7, r0, r7, ror #2
    orr     r9, r3, r6, ror #4
    eor     r0, r0, r9
    and     r9, r7, r6, ror #4
    eor     r3, r3, r9
    bic     r9, r3, r0
    eor     r9, r9, r6, ror #4

    /* round 23: AddRoundKey */
    eor     r9, r9, r12
    eor     r0, r0, lr
    ldr     r6, [r5, #88]
    ldr     r11, [r2, #168]
    ldr     r12, [r2, #172]
    eors    r7, r6

    /* round 23: inverse PermBits */
    and     r6, r3, r1
    and     lr, r3, r8
    ror     r6, r6, #17
    orr     r6, r6, r3, lsr #16
    orr     r6, r6, lr, ror #15
    and     r3, r9, #0xaaaaaaaa
    and     r9, r9, #0x55555555
    orr     r3, r3, r9, ror #30
    and     r9, r0, r4
    and     lr, r0, r10
    orr     r9, r9, lr, ror #30
    ror     r9, r9, #17
    orr     r9, r9, r0, lsl #16

    /* round 23: inverse SubCells */
    bic     r0, r7, r3, ror #1
    eor     r9, r9, r0
    eor     r3, r6, r3, ror #1
    eor     r6, r6, r9
    orr     r0, r7, r3
    eor     r9, r9, r0
    and     r0, r3, r6
    eors    r7, r0
    bic     r0, r7, r9
    eors    r3, r0

    /* round 22: AddRoundKey */
    eor     r3, r3, r11
    eor     r9, r9, r12
    ldr     r0, [r5, #84]
    ldr     r11, [r2, #160]
    ldr     r12, [r2, #164]
    ldr     lr, [r5, #80]
    eors    r6, r0

    /* round 22: inverse PermBits */
    and     r0, r7, #0xf000f000
    bic     r7, r7, #0xf000f000
    orr     r0, r0, r7, ror #16
    and     r7, r3, #0xff00ff00
    and     r3, r3, #0x00ff00ff
    orr     r7, r7, r3, ror #16
    bic     r3, r9, #0x000f000f
    and     r9, r9, #0x000f000f
    orr     r3, r3, r9, ror #16

    /* round 22: inverse SubCells */
    bic     r9, r6, r7, ror #8
    eor     r9, r9, r3, ror #4
    eor     r7, r7, r0, ror #4
    eor     r0, r9, r0, ror #12
    orr     r3, r6, r7, ror #8
    eor     r9, r9, r3
    and     r3, r0, r7, ror #8
    eors    r6, r3
    bic     r3, r6, r9
    eor     r3, r3, r7, ror #8

    /* round 21: AddRoundKey */
    eor     r3, r3, r11
    eor     r9, r9, r12
    eor     r0, r0, lr

    /* round 21: inverse PermBits */
    and     r7, r6, #0x88888888
    and     r6, r6, #0x77777777
    orr     r7, r7, r6, ror #28
    and     r6, r3, #0xcccccccc
    and     r3, r3, #0x33333333
    orr     r6, r6, r3, ror #28
    and     r3, r9, #0xeeeeeeee
    and     r9, r9, #0x11111111
    orr     r3, r3, r9, ror #28

    /* round 21: inverse SubCells */
    bic     r9, r0, r6, ror #2
    eor     r9, r9, r3, ror #1
    eor     r6, r6, r7, ror #1
    eor     r7, r9, r7, ror #3
    orr     r3, r0, r6, ror #2
    eor     r9, r9, r3
    and     r3, r7, r6, ror #2
    eors    r0, r3
    bic     r3, r0, r9
    eor     r3, r3, r6, ror #2

    /* round 20: AddRoundKey */
    ldr     r6, [r2, #152]
    ldr     r11, [r2, #156]
    ldr     r12, [r5, #76]
    ldr     lr, [r2, #144]
    eors    r3, r6
    eor     r9, r9, r11
    eor     r7, r7, r12

    /* round 20: inverse SubCells */
    bic     r6, r7, r3, ror #16
    eor     r6, r6, r9, ror #8
    eor     r3, r3, r0, ror #8
    eor     r0, r6, r0, ror #24
    orr     r9, r7, r3, ror #16
    eor     r6, r6, r9
    and     r9, r0, r3, ror #16
    eor     r7, r7, r9
    bic     r9, r7, r6
    eor     r9, r9, r3, ror #16

    /* round 19: AddRoundKey */
    eor     r9, r9, lr
    ldr     r3, [r2, #148]
    ldr     r11, [r5, #72]
    ldr     r12, [r2, #136]
    ldr     lr, [r2, #140]
    eors    r6, r3
    eor     r0, r0, r11

    /* round 19: inverse PermBits */
    and     r3, r7, #0xfcfcfcfc
    and     r7, r7, #0x03030303
    orr     r3, r3, r7, ror #24
    and     r7, r9, #0xf0f0f0f0
    and     r9, r9, #0x0f0f0f0f
    orr     r7, r7, r9, ror #24
    and     r9, r6, #0xc0c0c0c0
    and     r6, r6, #0x3f3f3f3f
    orr     r9, r9, r6, ror #24

    /* round 19: inverse SubCells */
    bic     r6, r0, r7, ror #4
    eor     r6, r6, r9, ror #6
    eor     r7, r7, r3, ror #30
    eor     r3, r6, r3, ror #2
    orr     r9, r0, r7, ror #4
    eor     r6, r6, r9
    and     r9, r3, r7, ror #4
    eor     r0, r0, r9
    bic     r9, r0, r6
    eor     r9, r9, r7, ror #4

    /* round 18: AddRoundKey */
    eor     r9, r9, r12
    eor     r6, r6, lr
    ldr     r7, [r5, #68]
    ldr     r11, [r2, #128]
    ldr     r12, [r2, #132]
    eors    r3, r7

    /* round 18: inverse PermBits */
    and     r7, r0, r1
    and     lr, r0, r8
    ror     r7, r7, #17
    orr     r7, r7, r0, lsr #16
    orr     r7, r7, lr, ror #15
    and     r0, r9, #0xaaaaaaaa
    and     r9, r9, #0x55555555
    orr     r0, r0, r9, ror #30
    and     r9, r6, r4
    and     lr, r6, r10
    orr     r9, r9, lr, ror #30
    ror     r9, r9, #17
    orr     r9, r9, r6, lsl #16

    /* round 18: inverse SubCells */
    bic     r6, r3, r0, ror #1
    eor     r9, r9, r6
    eor     r0, r7, r0, ror #1
    eor     r7, r7, r9
    orr     r6, r3, r0
    eor     r9, r9, r6
    and     r6, r0, r7
    eors    r3, r6
    bic     r6, r3, r9
    eors    r0, r6

    /* round 17: AddRoundKey */
    eor     r0, r0, r11
    eor     r9, r9, r12
    ldr     r6, [r5, #64]
    ldr     r11, [r2, #120]
    ldr     r12, [r2, #124]
    ldr     lr, [r5, #60]
    eors    r7, r6

    /* round 17: inverse PermBits */
    and     r6, r3, #0xf000f000
    bic     r3, r3, #0xf000f000
    orr     r6, r6, r3, ror #16
    and     r3, r0, #0xff00ff00
    and     r0, r0, #0x00ff00ff
    orr     r3, r3, r0, ror #16
    bic     r0, r9, #0x000f000f
    and     r9, r9, #0x000f000f
    orr     r0, r0, r9, ror #16

    /* round 17: inverse SubCells */
    bic     r9, r7, r3, ror #8
    eor     r9, r9, r0, ror #4
    eor     r3, r3, r6, ror #4
    eor     r6, r9, r6, ror #12
    orr     r0, r7, r3, ror #8
    eor     r9, r9, r0
    and     r0, r6, r3, ror #8
    eors    r7, r0
    bic     r0, r7, r9
    eor     r0, r0, r3, ror #8

    /* round 16: AddRoundKey */
    eor     r0, r0, r11
    eor     r9, r9, r12
    eor     r6, r6, lr

    /* round 16: inverse PermBits */
    and     r3, r7, #0x88888888
    and     r7, r7, #0x77777777
    orr     r3, r3, r7, ror #28
    and     r7, r0, #0xcccccccc
    and     r0, r0, #0x33333333
    orr     r7, r7, r0, ror #28
    and     r0, r9, #0xeeeeeeee
    and     r9, r9, #0x11111111
    orr     r0, r0, r9, ror #28

    /* round 16: inverse SubCells */
    bic     r9, r6, r7, ror #2
    eor     r9, r9, r0, ror #1
    eor     r7, r7, r3, ror #1
    eor     r3, r9, r3, ror #3
    orr     r0, r6, r7, ror #2
    eor     r9, r9, r0
    and     r0, r3, r7, ror #2
    eors    r6, r0
    bic     r0, r6, r9
    eor     r0, r0, r7, ror #2

    /* round 15: AddRoundKey */
    ldr     r7, [r2, #112]
    ldr     r11, [r2, #116]
    ldr     r12, [r5, #56]
    ldr     lr, [r2, #104]
    eors    r0, r7
    eor     r9, r9, r11
    eor     r3, r3, r12

    /* round 15: inverse SubCells */
    bic     r7, r3, r0, ror #16
    eor     r7, r7, r9, ror #8
    eor     r0, r0, r6, ror #8
    eor     r6, r7, r6, ror #24
    orr     r9, r3, r0, ror #16
    eor     r7, r7, r9
    and     r9, r6, r0, ror #16
    eor     r3, r3, r9
    bic     r9, r3, r7
    eor     r9, r9, r0, ror #16

    /* round 14: AddRoundKey */
    eor     r9, r9, lr
    ldr     r0, [r2, #108]
    ldr     r11, [r5, #52]
    ldr     r12, [r2, #96]
    ldr     lr, [r2, #100]
    eors    r7, r0
    eor     r6, r6, r11

    /* round 14: inverse PermBits */
    and     r0, r3, #0xfcfcfcfc
    and     r3, r3, #0x03030303
    orr     r0, r0, r3, ror #24
    and     r3, r9, #0xf0f0f0f0
    and     r9, r9, #0x0f0f0f0f
    orr     r3, r3, r9, ror #24
    and     r9, r7, #0xc0c0c0c0
    and     r7, r7, #0x3f3f3f3f
    orr     r9, r9, r7, ror #24

    /* round 14: inverse SubCells */
    bic     r7, r6, r3, ror #4
    eor     r7, r7, r9, ror #6
    eor     r3, r3, r0, ror #30
    eor     r0, r7, r0, ror #2
    orr     r9, r6, r3, ror #4
    eor     r7, r7, r9
    and     r9, r0, r3, ror #4
    eor     r6, r6, r9
    bic     r9, r6, r7
    eor     r9, r9, r3, ror #4

    /* round 13: AddRoundKey */
    eor     r9, r9, r12
    eor     r7, r7, lr
    ldr     r3, [r5, #48]
    ldr     r11, [r2, #88]
    ldr     r12, [r2, #92]
    eors    r0, r3

    /* round 13: inverse PermBits */
    and     r3, r6, r1
    and     lr, r6, r8
    ror     r3, r3, #17
    orr     r3, r3, r6, lsr #16
    orr     r3, r3, lr, ror #15
    and     r6, r9, #0xaaaaaaaa
    and     r9, r9, #0x55555555
    orr     r6, r6, r9, ror #30
    and     r9, r7, r4
    and     lr, r7, r10
    orr     r9, r9, lr, ror #30
    ror     r9, r9, #17
    orr     r9, r9, r7, lsl #16

    /* round 13: inverse SubCells */
    bic     r7, r0, r6, ror #1
    eor     r9, r9, r7
    eor     r6, r3, r6, ror #1
    eor     r3, r3, r9
    orr     r7, r0, r6
    eor     r9, r9, r7
    and     r7, r6, r3
    eors    r0, r7
    bic     r7, r0, r9
    eors    r6, r7

    /* round 12: AddRoundKey */
    eor     r6, r6, r11
    eor     r9, r9, r12
    ldr     r7, [r5, #44]
    ldr     r11, [r2, #80]
    ldr     r12, [r2, #84]
    ldr     lr, [r5, #40]
    eors    r3, r7

    /* round 12: inverse PermBits */
    and     r7, r0, #0xf000f000
    bic     r0, r0, #0xf000f000
    orr     r7, r7, r0, ror #16
    and     r0, r6, #0xff00ff00
    and     r6, r6, #0x00ff00ff
    orr     r0, r0, r6, ror #16
    bic     r6, r9, #0x000f000f
    and     r9, r9, #0x000f000f
    orr     r6, r6, r9, ror #16

    /* round 12: inverse SubCells */
    bic     r9, r3, r0, ror #8
    eor     r9, r9, r6, ror #4
    eor     r0, r0, r7, ror #4
    eor     r7, r9, r7, ror #12
    orr     r6, r3, r0, ror #8
    eor     r9, r9, r6
    and     r6, r7, r0, ror #8
    eors    r3, r6
    bic     r6, r3, r9
    eor     r6, r6, r0, ror #8

    /* round 11: AddRoundKey */
    eor     r6, r6, r11
    eor     r9, r9, r12
    eor     r7, r7, lr

    /* round 11: inverse PermBits */
    and     r0, r3, #0x88888888
    and     r3, r3, #0x77777777
    orr     r0, r0, r3, ror #28
    and     r3, r6, #0xcccccccc
    and     r6, r6, #0x33333333
    orr     r3, r3, r6, ror #28
    and     r6, r9, #0xeeeeeeee
    and     r9, r9, #0x11111111
    orr     r6, r6, r9, ror #28

    /* round 11: inverse SubCells */
    bic     r9, r7, r3, ror #2
    eor     r9, r9, r6, ror #1
    eor     r3, r3, r0, ror #1
    eor     r0, r9, r0, ror #3
    orr     r6, r7, r3, ror #2
    eor     r9, r9, r6
    and     r6, r0, r3, ror #2
    eors    r7, r6
    bic     r6, r7, r9
    eor     r6, r6, r3, ror #2

    /* round 10: AddRoundKey */
    ldr     r3, [r2, #72]
    ldr     r11, [r2, #76]
    ldr     r12, [r5, #36]
    ldr     lr, [r2, #64]
    eors    r6, r3
    eor     r9, r9, r11
    eor     r0, r0, r12

    /* round 10: inverse SubCells */
    bic     r3, r0, r6, ror #16
    eor     r3, r3, r9, ror #8
    eor     r6, r6, r7, ror #8
    eor     r7, r3, r7, ror #24
    orr     r9, r0, r6, ror #16
    eor     r3, r3, r9
    and     r9, r7, r6, ror #16
    eor     r0, r0, r9
    bic     r9, r0, r3
    eor     r9, r9, r6, ror #16

    /* round 9: AddRoundKey */
    eor     r9, r9, lr
    ldr     r6, [r2, #68]
    ldr     r11, [r5, #32]
    ldr     r12, [r2, #56]
    ldr     lr, [r2, #60]
    eors    r3, r6
    eor     r7, r7, r11

    /* round 9: inverse PermBits */
    and     r6, r0, #0xfcfcfcfc
    and     r0, r0, #0x03030303
    orr     r6, r6, r0, ror #24
    and     r0, r9, #0xf0f0f0f0
    and     r9, r9, #0x0f0f0f0f
    orr     r0, r0, r9, ror #24
    and     r9, r3, #0xc0c0c0c0
    and     r3, r3, #0x3f3f3f3f
    orr     r9, r9, r3, ror #24

    /* round 9: inverse SubCells */
    bic     r3, r7, r0, ror #4
    eor     r3, r3, r9, ror #6
    eor     r0, r0, r6, ror #30
    eor     r6, r3, r6, ror #2
    orr     r9, r7, r0, ror #4
    eor     r3, r3, r9
    and     r9, r6, r0, ror #4
    eor     r7, r7, r9
    bic     r9, r7, r3
    eor     r9, r9, r0, ror #4

    /* round 8: AddRoundKey */
    eor     r9, r9, r12
    eor     r3, r3, lr
    ldr     r0, [r5, #28]
    ldr     r11, [r2, #48]
    ldr     r12, [r2, #52]
    eors    r6, r0

    /* round 8: inverse PermBits */
    and     r0, r7, r1
    and     lr, r7, r8
    ror     r0, r0, #17
    orr     r0, r0, r7, lsr #16
    orr     r0, r0, lr, ror #15
    and     r7, r9, #0xaaaaaaaa
    and     r9, r9, #0x55555555
    orr     r7, r7, r9, ror #30
    and     r9, r3, r4
    and     lr, r3, r10
    orr     r9, r9, lr, ror #30
    ror     r9, r9, #17
    orr     r9, r9, r3, lsl #16

    /* round 8: inverse SubCells */
    bic     r3, r6, r7, ror #1
    eor     r9, r9, r3
    eor     r7, r0, r7, ror #1
    eor     r0, r0, r9
    orr     r3, r6, r7
    eor     r9, r9, r3
    and     r3, r7, r0
    eors    r6, r3
    bic     r3, r6, r9
    eors    r7, r3

    /* round 7: AddRoundKey */
    eor     r7, r7, r11
    eor     r9, r9, r12
    ldr     r3, [r5, #24]
    ldr     r11, [r2, #40]
    ldr     r12, [r2, #44]
    ldr     lr, [r5, #20]
    eors    r0, r3

    /* round 7: inverse PermBits */
    and     r3, r6, #0xf000f000
    bic     r6, r6, #0xf000f000
    orr     r3, r3, r6, ror #16
    and     r6, r7, #0xff00ff00
    and     r7, r7, #0x00ff00ff
    orr     r6, r6, r7, ror #16
    bic     r7, r9, #0x000f000f
    and     r9, r9, #0x000f000f
    orr     r7, r7, r9, ror #16

    /* round 7: inverse SubCells */
    bic     r9, r0, r6, ror #8
    eor     r9, r9, r7, ror #4
    eor     r6, r6, r3, ror #4
    eor     r3, r9, r3, ror #12
    orr     r7, r0, r6, ror #8
    eor     r9, r9, r7
    and     r7, r3, r6, ror #8
    eors    r0, r7
    bic     r7, r0, r9
    eor     r7, r7, r6, ror #8

    /* round 6: AddRoundKey */
    eor     r7, r7, r11
    eor     r9, r9, r12
    eor     r3, r3, lr

    /* round 6: inverse PermBits */
    and     r6, r0, #0x88888888
    and     r0, r0, #0x77777777
    orr     r6, r6, r0, ror #28
    and     r0, r7, #0xcccccccc
    and     r7, r7, #0x33333333
    orr     r0, r0, r7, ror #28
    and     r7, r9, #0xeeeeeeee
    and     r9, r9, #0x11111111
    orr     r7, r7, r9, ror #28

    /* round 6: inverse SubCells */
    bic     r9, r3, r0, ror #2
    eor     r9, r9, r7, ror #1
    eor     r0, r0, r6, ror #1
    eor     r6, r9, r6, ror #3
    orr     r7, r3, r0, ror #2
    eor     r9, r9, r7
    and     r7, r6, r0, ror #2
    eors    r3, r7
    bic     r7, r3, r9
    eor     r7, r7, r0, ror #2

    /* round 5: AddRoundKey */
    ldr     r0, [r2, #32]
    ldr     r11, [r2, #36]
    ldr     r12, [r5, #16]
    ldr     lr, [r2, #24]
    eors    r7, r0
    eor     r9, r9, r11
    eor     r6, r6, r12

    /* round 5: inverse SubCells */
    bic     r0, r6, r7, ror #16
    eor     r0, r0, r9, ror #8
    eor     r7, r7, r3, ror #8
    eor     r3, r0, r3, ror #24
    orr     r9, r6, r7, ror #16
    eor     r0, r0, r9
    and     r9, r3, r7, ror #16
    eor     r6, r6, r9
    bic     r9, r6, r0
    eor     r9, r9, r7, ror #16

    /* round 4: AddRoundKey */
    eor     r9, r9, lr
    ldr     r7, [r2, #28]
    ldr     r11, [r5, #12]
    ldr     r12, [r2, #16]
    ldr     lr, [r2, #20]
    eors    r0, r7
    eor     r3, r3, r11

    /* round 4: inverse PermBits */
    and     r7, r6, #0xfcfcfcfc
    and     r6, r6, #0x03030303
    orr     r7, r7, r6, ror #24
    and     r6, r9, #0xf0f0f0f0
    and     r9, r9, #0x0f0f0f0f
    orr     r6, r6, r9, ror #24
    and     r9, r0, #0xc0c0c0c0
    and     r0, r0, #0x3f3f3f3f
    orr     r9, r9, r0, ror #24

    /* round 4: inverse SubCells */
    bic     r0, r3, r6, ror #4
    eor     r0, r0, r9, ror #6
    eor     r6, r6, r7, ror #30
    eor     r7, r0, r7, ror #2
    orr     r9, r3, r6, ror #4
    eor     r0, r0, r9
    and     r9, r7, r6, ror #4
    eor     r3, r3, r9
    bic     r9, r3, r0
    eor     r9, r9, r6, ror #4

    /* round 3: AddRoundKey */
    eor     r9, r9, r12
    eor     r0, r0, lr
    ldr     r6, [r5, #8]
    ldr     r11, [r2, #8]
    ldr     r12, [r2, #12]
    ldr     lr, [r5, #4]
    eors    r7, r6

    /* round 3: inverse PermBits */
    ands    r1, r3
    and     r8, r3, r8
    ror     r1, r1, #17
    orr     r1, r1, r3, lsr #16
    orr     r1, r1, r8, ror #15
    and     r3, r9, #0xaaaaaaaa
    and     r9, r9, #0x55555555
    orr     r3, r3, r9, ror #30
    ands    r4, r0
    and     r10, r0, r10
    orr     r4, r4, r10, ror #30
    ror     r4, r4, #17
    orr     r4, r4, r0, lsl #16

    /* round 3: inverse SubCells */
    bic     r0, r7, r3, ror #1
    eors    r4, r0
    eor     r3, r1, r3, ror #1
    eors    r1, r4
    orr     r0, r7, r3
    eors    r4, r0
    and     r0, r3, r1
    eors    r7, r0
    bic     r0, r7, r4
    eors    r3, r0

    /* round 2: AddRoundKey */
    eor     r3, r3, r11
    eor     r4, r4, r12
    eor     r1, r1, lr

    /* round 2: inverse PermBits */
    and     r0, r7, #0xf000f000
    bic     r7, r7, #0xf000f000
    orr     r0, r0, r7, ror #16
    and     r6, r3, #0xff00ff00
    and     r3, r3, #0x00ff00ff
    orr     r6, r6, r3, ror #16
    bic     r3, r4, #0x000f000f
    and     r4, r4, #0x000f000f
    orr     r3, r3, r4, ror #16

    /* round 2: inverse SubCells */
    bic     r4, r1, r6, ror #8
    eor     r4, r4, r3, ror #4
    eor     r6, r6, r0, ror #4
    eor     r0, r4, r0, ror #12
    orr     r3, r1, r6, ror #8
    eors    r4, r3
    and     r3, r0, r6, ror #8
    eors    r1, r3
    bic     r3, r1, r4
    eor     r3, r3, r6, ror #8

    /* round 1: AddRoundKey */
    ldr     r6, [r2]
    ldr     r2, [r2, #4]
    ldr     r5, [r5]
    ldr     r7, [sp]
    eors    r3, r6
    eors    r4, r2
    eors    r0, r5

    /* round 1: inverse PermBits */
    and     r2, r1, #0x88888888
    and     r1, r1, #0x77777777
    orr     r2, r2, r1, ror #28
    and     r1, r3, #0xcccccccc
    and     r3, r3, #0x33333333
    orr     r1, r1, r3, ror #28
    and     r3, r4, #0xeeeeeeee
    and     r4, r4, #0x11111111
    orr     r3, r3, r4, ror #28

    /* round 1: inverse SubCells */
    bic     r4, r0, r1, ror #2
    eor     r4, r4, r3, ror #1
    eor     r1, r1, r2, ror #1
    eor     r2, r4, r2, ror #3
    orr     r3, r0, r1, ror #2
    eors    r4, r3
    and     r3, r2, r1, ror #2
    eors    r0, r3
    bic     r3, r0, r4
    eor     r3, r3, r1, ror #2
    mvns    r4, r4

    /* store */
    str     r0, [r7]
    str     r3, [r7, #4]
    str     r4, [r7, #8]
    str     r2, [r7, #12]

    /* wipe secrets */
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, #0
    mov     lr, #0
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #4
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_decrypt, . - giftb128_fully_fixsliced_armv7m_decrypt

    .section .rodata.giftb128_fully_fixsliced_armv7m_round_constants, "a", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_round_constants, %object
giftb128_fully_fixsliced_armv7m_round_constants:
    .byte   0x10, 0x00, 0x00, 0x08, 0x80, 0x01, 0x80, 0x00, 0x54, 0x00, 0x00, 0x02
    .byte   0x01, 0x01, 0x01, 0x81, 0x80, 0x00, 0x00, 0x1f, 0x10, 0x88, 0x88, 0x80
    .byte   0x60, 0x01, 0xe0, 0x00, 0x51, 0x50, 0x00, 0x02, 0x03, 0x03, 0x01, 0x80
    .byte   0x80, 0x00, 0x00, 0x2f, 0x10, 0x08, 0x88, 0x80, 0x60, 0x01, 0x60, 0x00
    .byte   0x41, 0x50, 0x00, 0x02, 0x03, 0x03, 0x00, 0x80, 0x80, 0x00, 0x00, 0x27
    .byte   0x10, 0x00, 0x88, 0x80, 0x40, 0x01, 0xe0, 0x00, 0x11, 0x50, 0x00, 0x02
    .byte   0x03, 0x02, 0x01, 0x80, 0x80, 0x00, 0x00, 0x2b, 0x10, 0x08, 0x08, 0x80
    .byte   0x60, 0x01, 0x40, 0x00, 0x01, 0x40, 0x00, 0x02, 0x02, 0x02, 0x00, 0x80
    .byte   0x80, 0x00, 0x00, 0x21, 0x10, 0x00, 0x00, 0x80, 0x00, 0x01, 0xc0, 0x00
    .byte   0x51, 0x00, 0x00, 0x02, 0x03, 0x01, 0x01, 0x80, 0x80, 0x00, 0x00, 0x2e
    .byte   0x10, 0x08, 0x88, 0x00, 0x60, 0x01, 0x20, 0x00, 0x40, 0x50, 0x00, 0x02
    .byte   0x01, 0x03, 0x00, 0x80, 0x80, 0x00, 0x00, 0x06, 0x10, 0x00, 0x88, 0x08
    .byte   0xc0, 0x01, 0xa0, 0x00, 0x14, 0x50, 0x00, 0x02, 0x01, 0x02, 0x01, 0x81
    .byte   0x80, 0x00, 0x00, 0x1a
    .size   giftb128_fully_fixsliced_armv7m_round_constants, . - giftb128_fully_fixsliced_armv7m_round_constants

/* Inline assembly has to leave the assembler in the section that it found. */
    .text
