/* AES-128, fully-fixsliced, for ARMv7-M. Generated: change the command, not this file.
 *
 *     fixgen emit --cipher aes128 --variant fully-fixsliced --isa armv7m --goal size --masking trichina --leakage transitions --prefix aes128_fully_fixsliced_armv7m_size_trichina
 */

/* Masked with trichina, at order 1. The claim holds in a model, not on a device:
 * the leakage of values, and of transitions in registers, in memory cells and on the bus.
 */

    .syntax unified
    .thumb
    .cfi_sections .debug_frame

/* void aes128_fully_fixsliced_armv7m_size_trichina_keyschedule(aes128_fully_fixsliced_armv7m_size_trichina_keys *rk, const uint8_t *key_shares, const uint32_t *random);
 * Expands a 16-byte key for encryption.
 * key_shares is 2 consecutive, uniformly random keys whose XOR is the key.
 * random holds 324 fresh words.
 */
    .section .text.aes128_fully_fixsliced_armv7m_size_trichina_keyschedule, "ax", %progbits
    .balign 4
    .global aes128_fully_fixsliced_armv7m_size_trichina_keyschedule
    .type   aes128_fully_fixsliced_armv7m_size_trichina_keyschedule, %function
aes128_fully_fixsliced_armv7m_size_trichina_keyschedule:
    .global aes128_fully_fixsliced_armv7m_size_trichina_keyschedule_dec
    .type   aes128_fully_fixsliced_armv7m_size_trichina_keyschedule_dec, %function
aes128_fully_fixsliced_armv7m_size_trichina_keyschedule_dec:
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
    sub     sp, #244
    .cfi_def_cfa_offset 280
    str     r0, [sp, #172]
    str     r2, [sp, #176]

    /* load a block */
    ldr     r3, [r1]
    ldr     r4, [r1, #4]
    ldr     r5, [r1, #8]
    ldr     r6, [r1, #12]
    str     sp, [sp, #236]
    ldr     r7, [r1, #16]
    ldr     r8, [r1, #20]
    ldr     r9, [r1, #24]
    ldr     r10, [r2]
    ldr     r11, [r2, #4]
    ldr     r12, [r2, #8]
    eor     r3, r3, r10
    str     r3, [sp, #180]
    eor     r7, r7, r10
    eor     r4, r4, r11
    str     r4, [sp, #184]
    eor     r8, r8, r11
    eor     r5, r5, r12
    str     r5, [sp, #188]
    eor     r9, r9, r12
    str     sp, [sp, #236]
    ldr     r1, [r1, #28]
    ldr     r10, [r2, #12]
    eor     r6, r6, r10
    str     sp, [sp, #236]
    str     r6, [sp, #192]
    eor     r1, r1, r10

    /* round key 0: slice and store */
    eor     r10, r4, r3, ror #2
    and     r10, r10, #0x33333333
    eor     r4, r4, r10
    eor     r3, r3, r10, ror #30
    eor     r10, r6, r5, ror #2
    and     r10, r10, #0x33333333
    eor     r6, r6, r10
    eor     r5, r5, r10, ror #30
    eor     r10, r5, r3, ror #4
    and     r10, r10, #0x0f0f0f0f
    eor     r5, r5, r10
    eor     r3, r3, r10, ror #28
    eor     r10, r6, r4, ror #4
    and     r10, r10, #0x0f0f0f0f
    eor     r6, r6, r10
    eor     r4, r4, r10, ror #28
    and     r10, r3, #0x55555555
    eor     r10, r10, r10, ror #31
    and     r3, r3, #0xaaaaaaaa
    eor     r3, r3, r3, ror #1
    and     r2, r4, #0x55555555
    eor     r2, r2, r2, ror #31
    and     r4, r4, #0xaaaaaaaa
    eor     r4, r4, r4, ror #1
    and     lr, r5, #0x55555555
    eor     lr, lr, lr, ror #31
    and     r5, r5, #0xaaaaaaaa
    eor     r5, r5, r5, ror #1
    mov     r11, #0
    and     r11, r6, #0x55555555
    eor     r11, r11, r11, ror #31
    and     r6, r6, #0xaaaaaaaa
    eor     r6, r6, r6, ror #1
    str     r10, [r0]
    str     r3, [r0, #4]
    str     r2, [r0, #8]
    str     r4, [r0, #12]
    str     lr, [r0, #16]
    str     r5, [r0, #20]
    str     r11, [r0, #24]
    str     r6, [r0, #28]

    /* round key 0: slice and store, share 1 */
    eor     r12, r8, r7, ror #2
    and     r12, r12, #0x33333333
    movs    r2, #0
    eor     r2, r8, r12
    eor     r12, r7, r12, ror #30
    movs    r3, #0
    eor     r3, r1, r9, ror #2
    and     r3, r3, #0x33333333
    movs    r4, #0
    eor     r4, r1, r3
    eor     r3, r9, r3, ror #30
    movs    r5, #0
    eor     r5, r3, r12, ror #4
    and     r5, r5, #0x0f0f0f0f
    eors    r3, r5
    eor     r12, r12, r5, ror #28
    eor     r5, r4, r2, ror #4
    and     r5, r5, #0x0f0f0f0f
    eors    r4, r5
    eor     r2, r2, r5, ror #28
    and     r5, r12, #0x55555555
    eor     r5, r5, r5, ror #31
    and     r12, r12, #0xaaaaaaaa
    eor     r12, r12, r12, ror #1
    movs    r6, #0
    and     r6, r2, #0x55555555
    eor     r6, r6, r6, ror #31
    and     r2, r2, #0xaaaaaaaa
    eor     r2, r2, r2, ror #1
    mov     r10, #0
    and     r10, r3, #0x55555555
    eor     r10, r10, r10, ror #31
    and     r3, r3, #0xaaaaaaaa
    eor     r3, r3, r3, ror #1
    mov     r11, #0
    and     r11, r4, #0x55555555
    eor     r11, r11, r11, ror #31
    and     r4, r4, #0xaaaaaaaa
    eor     r4, r4, r4, ror #1
    str     sp, [sp, #236]
    str     r5, [r0, #352]
    str     r12, [r0, #356]
    str     r6, [r0, #360]
    str     r2, [r0, #364]
    str     r10, [r0, #368]
    str     r3, [r0, #372]
    str     r11, [r0, #376]
    str     r4, [r0, #380]
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    ldr     r2, [sp, #176]
    ldr     lr, [sp, #192]
    ldr     r3, [sp, #180]
    ldr     r4, [sp, #184]
    ldr     r5, [sp, #188]
    adds    r2, r2, #16
    adds    r0, r0, #32
    mov     r6, r0
    mov     r0, lr
    movw    r10, #:lower16:(aes128_fully_fixsliced_armv7m_size_trichina_constants - (2f + 4))
    movt    r10, #:upper16:(aes128_fully_fixsliced_armv7m_size_trichina_constants - (2f + 4))
2:
    add     r10, pc
    mov     r11, #2
3:
    str     sp, [sp, #180]
    str     r0, [sp, #180]
    str     sp, [sp, #184]
    str     r1, [sp, #184]
    str     r2, [sp, #188]
    str     sp, [sp, #192]
    str     r3, [sp, #192]
    str     sp, [sp, #196]
    str     r7, [sp, #196]
    str     sp, [sp, #200]
    str     r4, [sp, #200]
    str     sp, [sp, #204]
    str     r8, [sp, #204]
    str     sp, [sp, #208]
    str     r5, [sp, #208]
    str     sp, [sp, #212]
    str     r9, [sp, #212]
    str     r6, [sp, #216]
    str     r10, [sp, #220]
    str     r11, [sp, #224]

    /* round key 1, round key 5: SubWord */
    bl      aes128_fully_fixsliced_armv7m_size_trichina_subword
    movs    r3, #0
    movs    r5, #0
    movs    r7, #0
    mov     r8, #0
    movs    r2, #0
    movs    r4, #0
    mov     r9, #0
    mov     r10, #0
    ldr     r1, [sp, #220]
    ldr     r1, [r1]

    /* round key 1, round key 5: expand the key */
    ldr     r3, [sp, #196]
    ldr     r5, [sp, #204]
    ldr     r7, [sp, #212]
    ldr     r8, [sp, #184]
    str     sp, [sp, #236]
    ldr     r2, [sp, #192]
    ldr     r4, [sp, #200]
    ldr     r9, [sp, #208]
    ldr     r10, [sp, #180]
    eor     r6, r1, r6, ror #8
    eors    r2, r6
    str     sp, [sp, #180]
    str     r2, [sp, #180]
    eors    r4, r2
    str     sp, [sp, #184]
    str     r4, [sp, #184]
    eor     r9, r9, r4
    str     sp, [sp, #192]
    str     r9, [sp, #192]
    eor     r6, r10, r9
    str     sp, [sp, #196]
    str     r6, [sp, #196]

    /* round key 1, round key 5: expand the key, share 1 */
    eor     r0, r3, r0, ror #8
    str     sp, [sp, #200]
    str     r0, [sp, #200]
    eor     r3, r5, r0
    str     sp, [sp, #204]
    str     r3, [sp, #204]
    eor     r5, r7, r3
    str     sp, [sp, #208]
    str     r5, [sp, #208]
    eor     r7, r8, r5
    str     sp, [sp, #212]
    str     r7, [sp, #212]

    /* round key 1, round key 5: follow ShiftRows */
    mov     r1, r0
    movs    r0, #0
    mov     r0, r2
    mov     r2, r4
    mov     r4, r9
    bl      aes128_fully_fixsliced_armv7m_size_trichina_follow_shiftrows
    movs    r3, #0

    /* round key 1, round key 5: slice and store */
    ldr     r1, [sp, #216]
    mov     r3, r5
    mov     r5, r6
    movs    r6, #0
    mov     r6, r7
    movs    r7, #0
    mov     r7, r4
    movs    r4, #0
    mov     r4, r2
    mov     r2, r0
    mov     r0, r1
    mov     r1, lr
    mov     r8, #0
    mov     r8, r12
    bl      aes128_fully_fixsliced_armv7m_size_trichina_slice_and_store
    movs    r1, #0
    movs    r0, #0

    /* round key 2, round key 6: SubWord */
    ldr     r2, [sp, #188]
    ldr     r1, [sp, #212]
    str     sp, [sp, #236]
    ldr     r0, [sp, #196]
    adds    r2, r2, #128
    bl      aes128_fully_fixsliced_armv7m_size_trichina_subword
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0
    mov     r10, #0
    ldr     r1, [sp, #220]
    ldr     r1, [r1, #4]

    /* round key 2, round key 6: expand the key */
    ldr     r2, [sp, #200]
    ldr     r3, [sp, #204]
    ldr     r4, [sp, #208]
    ldr     r5, [sp, #212]
    str     sp, [sp, #236]
    ldr     r7, [sp, #180]
    ldr     r8, [sp, #184]
    ldr     r9, [sp, #192]
    ldr     r10, [sp, #196]
    ldr     r11, [sp, #216]
    eor     r6, r1, r6, ror #8
    eors    r7, r6
    str     sp, [sp, #180]
    str     r7, [sp, #180]
    eor     r8, r8, r7
    str     sp, [sp, #184]
    str     r8, [sp, #184]
    eor     r9, r9, r8
    str     sp, [sp, #192]
    str     r9, [sp, #192]
    eor     r10, r10, r9
    str     sp, [sp, #196]
    str     r10, [sp, #196]

    /* round key 2, round key 6: expand the key, share 1 */
    eor     r0, r2, r0, ror #8
    str     sp, [sp, #200]
    str     r0, [sp, #200]
    eor     r2, r3, r0
    str     sp, [sp, #204]
    str     r2, [sp, #204]
    eors    r4, r2
    str     sp, [sp, #208]
    str     r4, [sp, #208]
    eor     r3, r5, r4
    str     sp, [sp, #212]
    str     r3, [sp, #212]

    /* round key 2, round key 6: follow ShiftRows */
    eor     r6, r9, r7
    and     r6, r6, #0x00ff00ff
    eor     r9, r9, r6
    eors    r6, r7
    eor     r7, r10, r8
    and     r7, r7, #0x00ff00ff
    eor     r10, r10, r7
    eor     r7, r8, r7

    /* round key 2, round key 6: follow ShiftRows, share 1 */
    eor     r5, r4, r0
    and     r5, r5, #0x00ff00ff
    eors    r4, r5
    eors    r5, r0
    eor     r0, r3, r2
    and     r0, r0, #0x00ff00ff
    eors    r3, r0
    eors    r2, r0

    /* round key 2, round key 6: slice and store */
    adds    r0, r11, #32
    mov     r1, r9
    mov     r8, #0
    mov     r8, r2
    mov     r2, r4
    mov     r4, r3
    movs    r3, #0
    mov     r3, r10
    mov     r9, r6
    movs    r6, #0
    mov     r6, r5
    movs    r5, #0
    mov     r5, r9
    bl      aes128_fully_fixsliced_armv7m_size_trichina_slice_and_store
    movs    r1, #0
    movs    r0, #0

    /* round key 3, round key 7: SubWord */
    ldr     r2, [sp, #188]
    ldr     r1, [sp, #212]
    str     sp, [sp, #236]
    ldr     r0, [sp, #196]
    add     r2, r2, #256
    bl      aes128_fully_fixsliced_armv7m_size_trichina_subword
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0
    mov     r10, #0
    ldr     r1, [sp, #220]
    ldr     r1, [r1, #8]

    /* round key 3, round key 7: expand the key */
    ldr     r2, [sp, #200]
    ldr     r3, [sp, #204]
    ldr     r4, [sp, #208]
    ldr     r5, [sp, #212]
    str     sp, [sp, #236]
    ldr     r7, [sp, #180]
    ldr     r8, [sp, #184]
    ldr     r9, [sp, #192]
    ldr     r10, [sp, #196]
    eor     r6, r1, r6, ror #8
    eors    r7, r6
    str     sp, [sp, #180]
    str     r7, [sp, #180]
    eor     r8, r8, r7
    str     sp, [sp, #184]
    str     r8, [sp, #184]
    eor     r9, r9, r8
    str     sp, [sp, #192]
    str     r9, [sp, #192]
    eor     r10, r10, r9
    str     sp, [sp, #196]
    str     r10, [sp, #196]

    /* round key 3, round key 7: expand the key, share 1 */
    eor     r2, r2, r0, ror #8
    str     sp, [sp, #200]
    str     r2, [sp, #200]
    eors    r3, r2
    str     sp, [sp, #204]
    str     r3, [sp, #204]
    eors    r4, r3
    str     sp, [sp, #208]
    str     r4, [sp, #208]
    eors    r4, r5
    str     sp, [sp, #212]
    str     r4, [sp, #212]

    /* round key 3, round key 7: follow ShiftRows */
    eor     r6, r8, r7
    and     r6, r6, #0x00ff00ff
    eor     r8, r8, r6
    eors    r7, r6
    eor     r6, r10, r9
    and     r6, r6, #0x00ff00ff
    eor     r10, r10, r6
    eor     r9, r9, r6
    movw    r0, #0xffff
    and     r6, r8, r0
    movw    r1, #0x0000
    movt    r1, #0xffff
    mov     r11, #0
    and     r11, r10, r1
    eor     r6, r6, r11
    str     sp, [sp, #228]
    str     r6, [sp, #228]
    movw    r11, #0x00ff
    movt    r11, #0xff00
    and     r6, r7, r11
    movw    r12, #0xff00
    movt    r12, #0x00ff
    mov     lr, #0
    and     lr, r9, r12
    eor     r6, r6, lr
    str     sp, [sp, #232]
    str     r6, [sp, #232]
    and     r10, r10, r0
    and     r8, r8, r1
    eor     r10, r10, r8
    and     r9, r9, r11
    and     r7, r7, r12
    eor     r7, r9, r7

    /* round key 3, round key 7: follow ShiftRows, share 1 */
    eor     r5, r3, r2
    and     r5, r5, #0x00ff00ff
    eors    r3, r5
    eors    r5, r2
    movs    r6, #0
    str     sp, [sp, #236]
    ldr     r2, [sp, #208]
    eor     r6, r4, r2
    and     r6, r6, #0x00ff00ff
    eors    r4, r6
    eors    r2, r6
    and     r6, r3, r0
    mov     r8, #0
    and     r8, r4, r1
    eor     r6, r6, r8
    and     r8, r5, r11
    mov     r9, #0
    and     r9, r2, r12
    eor     r9, r8, r9
    ands    r4, r0
    ands    r3, r1
    eors    r4, r3
    and     r2, r2, r11
    and     r5, r5, r12
    eor     r8, r2, r5

    /* round key 3, round key 7: slice and store */
    ldr     r0, [sp, #216]
    ldr     lr, [sp, #228]
    ldr     r1, [sp, #232]
    adds    r0, r0, #64
    mov     r2, r6
    movs    r3, #0
    mov     r3, r1
    mov     r1, lr
    movs    r5, #0
    mov     r5, r10
    mov     r6, r4
    mov     r4, r9
    bl      aes128_fully_fixsliced_armv7m_size_trichina_slice_and_store
    movs    r1, #0
    movs    r0, #0

    /* round key 4, round key 8: SubWord */
    ldr     r2, [sp, #188]
    ldr     r1, [sp, #212]
    str     sp, [sp, #236]
    ldr     r0, [sp, #196]
    add     r2, r2, #384
    bl      aes128_fully_fixsliced_armv7m_size_trichina_subword
    movs    r2, #0
    movs    r4, #0
    mov     r8, #0
    mov     r9, #0
    movs    r3, #0
    movs    r5, #0
    movs    r7, #0
    mov     r10, #0
    ldr     r1, [sp, #220]
    ldr     r1, [r1, #12]

    /* round key 4, round key 8: expand the key */
    ldr     r2, [sp, #200]
    ldr     r4, [sp, #204]
    ldr     r8, [sp, #208]
    ldr     r9, [sp, #212]
    str     sp, [sp, #236]
    ldr     r3, [sp, #180]
    ldr     r5, [sp, #184]
    ldr     r7, [sp, #192]
    ldr     r10, [sp, #196]
    ldr     r11, [sp, #216]
    eor     r6, r1, r6, ror #8
    eors    r3, r6
    str     sp, [sp, #180]
    str     r3, [sp, #180]
    eors    r5, r3
    str     sp, [sp, #184]
    str     r5, [sp, #184]
    eor     r6, r7, r5
    str     sp, [sp, #192]
    str     r6, [sp, #192]
    eor     r7, r10, r6
    str     sp, [sp, #196]
    str     r7, [sp, #196]

    /* round key 4, round key 8: expand the key, share 1 */
    eor     r2, r2, r0, ror #8
    str     sp, [sp, #200]
    str     r2, [sp, #200]
    eors    r4, r2
    str     sp, [sp, #204]
    str     r4, [sp, #204]
    eor     r0, r8, r4
    str     sp, [sp, #208]
    str     r0, [sp, #208]
    eor     r8, r9, r0
    str     sp, [sp, #212]
    str     r8, [sp, #212]

    /* round key 4, round key 8: slice and store */
    adds    r11, r11, #96
    mov     r1, r3
    mov     r3, r5
    mov     r5, r6
    movs    r6, #0
    mov     r6, r0
    mov     r0, r11
    bl      aes128_fully_fixsliced_armv7m_size_trichina_slice_and_store
    movs    r1, #0
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0
    movs    r0, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    ldr     r2, [sp, #188]
    ldr     r6, [sp, #216]
    ldr     r10, [sp, #220]
    ldr     r11, [sp, #224]
    ldr     r1, [sp, #212]
    ldr     r7, [sp, #200]
    ldr     r8, [sp, #204]
    ldr     r9, [sp, #208]
    str     sp, [sp, #236]
    ldr     r0, [sp, #196]
    ldr     r3, [sp, #180]
    ldr     r4, [sp, #184]
    ldr     r5, [sp, #192]
    add     r2, r2, #512
    adds    r6, r6, #128
    adds    r10, r10, #16
    subs    r11, r11, #1
    bne     3b

    /* round key 9: SubWord */
    ldr     r2, [sp, #176]
    add     r2, r2, #1040
    bl      aes128_fully_fixsliced_armv7m_size_trichina_subword

    /* round key 9: expand the key */
    eor     r6, r6, #0x00001b00
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r5, #0
    str     sp, [sp, #236]
    ldr     r1, [sp, #180]
    ldr     r2, [sp, #184]
    ldr     r3, [sp, #192]
    ldr     r5, [sp, #196]
    eor     r1, r1, r6, ror #8
    str     sp, [sp, #180]
    str     r1, [sp, #180]
    eors    r2, r1
    str     sp, [sp, #184]
    str     r2, [sp, #184]
    eors    r3, r2
    str     sp, [sp, #188]
    str     r3, [sp, #188]
    eor     r6, r5, r3
    str     sp, [sp, #192]
    str     r6, [sp, #192]
    movs    r4, #0
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0

    /* round key 9: expand the key, share 1 */
    str     sp, [sp, #236]
    ldr     r4, [sp, #200]
    ldr     r7, [sp, #204]
    ldr     r8, [sp, #208]
    ldr     r9, [sp, #212]
    eor     r4, r4, r0, ror #8
    str     sp, [sp, #196]
    str     r4, [sp, #196]
    eor     r0, r7, r4
    str     sp, [sp, #200]
    str     r0, [sp, #200]
    eor     r8, r8, r0
    str     sp, [sp, #204]
    str     r8, [sp, #204]
    eor     r7, r9, r8
    str     sp, [sp, #208]
    str     r7, [sp, #208]
    movs    r5, #0

    /* round key 9: follow ShiftRows */
    mov     r5, r8
    mov     r8, #0
    mov     r8, r1
    movs    r1, #0
    mov     r1, r4
    movs    r4, #0
    mov     r4, r3
    movs    r3, #0
    mov     r3, r0
    movs    r0, #0
    mov     r0, r8
    bl      aes128_fully_fixsliced_armv7m_size_trichina_follow_shiftrows

    /* round key 9: slice and store */
    ldr     r1, [sp, #172]
    add     r1, r1, #288
    movs    r3, #0
    mov     r3, r5
    mov     r5, r6
    movs    r6, #0
    mov     r6, r7
    movs    r7, #0
    mov     r7, r4
    movs    r4, #0
    mov     r4, r2
    mov     r2, r0
    mov     r0, r1
    mov     r1, lr
    mov     r8, #0
    mov     r8, r12
    bl      aes128_fully_fixsliced_armv7m_size_trichina_slice_and_store
    movs    r1, #0
    movs    r0, #0

    /* round key 10: SubWord */
    ldr     r2, [sp, #176]
    ldr     r1, [sp, #208]
    str     sp, [sp, #236]
    ldr     r0, [sp, #192]
    add     r2, r2, #1168
    bl      aes128_fully_fixsliced_armv7m_size_trichina_subword

    /* round key 10: expand the key */
    eor     r6, r6, #0x00003600
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    str     sp, [sp, #236]
    ldr     r1, [sp, #180]
    ldr     r2, [sp, #184]
    ldr     r3, [sp, #188]
    ldr     r4, [sp, #192]
    eor     r6, r1, r6, ror #8
    eors    r2, r6
    eors    r3, r2
    eors    r4, r3
    movs    r5, #0
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0

    /* round key 10: expand the key, share 1 */
    str     sp, [sp, #236]
    ldr     r5, [sp, #196]
    ldr     r7, [sp, #200]
    ldr     r8, [sp, #204]
    ldr     r9, [sp, #208]
    ldr     r10, [sp, #172]
    eor     r0, r5, r0, ror #8
    eor     r5, r7, r0
    eor     r8, r8, r5
    eor     r9, r9, r8

    /* round key 10: follow ShiftRows */
    eor     r1, r3, r6
    and     r1, r1, #0x00ff00ff
    eors    r3, r1
    eors    r1, r6
    eor     r6, r4, r2
    and     r6, r6, #0x00ff00ff
    eors    r4, r6
    eors    r2, r6

    /* round key 10: follow ShiftRows, share 1 */
    eor     r7, r8, r0
    and     r7, r7, #0x00ff00ff
    eor     r8, r8, r7
    eors    r7, r0
    eor     r0, r9, r5
    and     r0, r0, #0x00ff00ff
    eor     r9, r9, r0
    eors    r5, r0

    /* round key 10: slice and store */
    add     r0, r10, #320
    movs    r6, #0
    mov     r6, r7
    movs    r7, #0
    mov     r7, r2
    movs    r2, #0
    mov     r2, r8
    mov     r8, r5
    movs    r5, #0
    mov     r5, r1
    mov     r1, r3
    mov     r3, r4
    movs    r4, #0
    mov     r4, r9
    bl      aes128_fully_fixsliced_armv7m_size_trichina_slice_and_store

    /* wipe secrets */
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, #0
    mov     lr, #0
    str     r0, [sp]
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
    str     r0, [sp, #92]
    str     r0, [sp, #96]
    str     r0, [sp, #100]
    str     r0, [sp, #104]
    str     r0, [sp, #108]
    str     r0, [sp, #112]
    str     r0, [sp, #116]
    str     r0, [sp, #120]
    str     r0, [sp, #124]
    str     r0, [sp, #128]
    str     r0, [sp, #132]
    str     r0, [sp, #136]
    str     r0, [sp, #140]
    str     r0, [sp, #144]
    str     r0, [sp, #148]
    str     r0, [sp, #152]
    str     r0, [sp, #156]
    str     r0, [sp, #160]
    str     r0, [sp, #164]
    str     r0, [sp, #180]
    str     r0, [sp, #184]
    str     r0, [sp, #188]
    str     r0, [sp, #192]
    str     r0, [sp, #196]
    str     r0, [sp, #200]
    str     r0, [sp, #204]
    str     r0, [sp, #208]
    str     r0, [sp, #212]
    str     r0, [sp, #228]
    str     r0, [sp, #232]
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #244
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   aes128_fully_fixsliced_armv7m_size_trichina_keyschedule, . - aes128_fully_fixsliced_armv7m_size_trichina_keyschedule
    .size   aes128_fully_fixsliced_armv7m_size_trichina_keyschedule_dec, . - aes128_fully_fixsliced_armv7m_size_trichina_keyschedule_dec

/* void aes128_fully_fixsliced_armv7m_size_trichina_encrypt(uint8_t *out, const uint8_t *in, const aes128_fully_fixsliced_armv7m_size_trichina_keys *rk, const uint32_t *random);
 * Encrypts 2 consecutive 16-byte blocks. out may equal in.
 * random holds 338 fresh words.
 */
    .section .text.aes128_fully_fixsliced_armv7m_size_trichina_encrypt, "ax", %progbits
    .balign 4
    .global aes128_fully_fixsliced_armv7m_size_trichina_encrypt
    .type   aes128_fully_fixsliced_armv7m_size_trichina_encrypt, %function
aes128_fully_fixsliced_armv7m_size_trichina_encrypt:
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
    sub     sp, #268
    .cfi_def_cfa_offset 304
    str     r0, [sp, #176]
    str     r2, [sp, #180]
    str     r3, [sp, #184]

    /* load a block */
    ldr     r0, [r1]
    str     sp, [sp, #200]
    str     r0, [sp, #200]
    ldr     r0, [r1, #4]
    str     sp, [sp, #204]
    str     r0, [sp, #204]
    ldr     r0, [r1, #8]
    str     sp, [sp, #208]
    str     r0, [sp, #208]
    ldr     r0, [r1, #12]
    str     sp, [sp, #212]
    str     r0, [sp, #212]
    ldr     r0, [r1, #16]
    str     sp, [sp, #216]
    str     r0, [sp, #216]
    ldr     r0, [r1, #20]
    str     sp, [sp, #220]
    str     r0, [sp, #220]
    ldr     r0, [r1, #24]
    str     sp, [sp, #224]
    str     r0, [sp, #224]
    ldr     r0, [r1, #28]
    str     sp, [sp, #228]
    str     r0, [sp, #228]

    /* transpose */
    mov     r10, r2
    mov     r11, r3
    add     r0, sp, #200
    bl      aes128_fully_fixsliced_armv7m_size_trichina_transpose
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0
    mov     r12, #0

    /* mask */
    str     sp, [sp, #264]
    ldm     r11, {r0, r1, r2, r3}
    str     sp, [sp, #264]
    ldr     r4, [sp, #216]
    ldr     r5, [sp, #200]
    ldr     r6, [sp, #220]
    ldr     r7, [sp, #204]
    ldr     r8, [sp, #224]
    ldr     r9, [sp, #208]
    ldr     r12, [sp, #228]
    str     sp, [sp, #216]
    str     r0, [sp, #216]
    eors    r5, r0
    str     sp, [sp, #200]
    str     r5, [sp, #200]
    str     sp, [sp, #220]
    str     r1, [sp, #220]
    eors    r4, r1
    str     sp, [sp, #204]
    str     r4, [sp, #204]
    str     sp, [sp, #224]
    str     r2, [sp, #224]
    eors    r7, r2
    str     sp, [sp, #208]
    str     r7, [sp, #208]
    str     sp, [sp, #228]
    str     r3, [sp, #228]
    eors    r6, r3
    mov     lr, #0
    str     sp, [sp, #264]
    ldr     lr, [sp, #212]
    str     sp, [sp, #212]
    str     r6, [sp, #212]
    ldr     r0, [r11, #16]
    ldr     r1, [r11, #20]
    ldr     r2, [r11, #24]
    ldr     r3, [r11, #28]
    str     sp, [sp, #236]
    str     r0, [sp, #236]
    eor     r9, r9, r0
    str     sp, [sp, #232]
    str     r9, [sp, #232]
    str     sp, [sp, #244]
    str     r1, [sp, #244]
    eor     r8, r8, r1
    str     sp, [sp, #240]
    str     r8, [sp, #240]
    str     sp, [sp, #252]
    str     r2, [sp, #252]
    eor     lr, lr, r2
    str     sp, [sp, #248]
    str     lr, [sp, #248]
    str     sp, [sp, #260]
    str     r3, [sp, #260]
    eor     r12, r12, r3
    str     sp, [sp, #256]
    str     r12, [sp, #256]
    adds    r1, r11, #32
    mov     r0, r10
    movs    r2, #2
2:
    str     r0, [sp, #188]
    str     r1, [sp, #192]
    str     r2, [sp, #196]

    /* round 1, round 5: key and S-box */
    add     r2, sp, #200
    bl      aes128_fully_fixsliced_armv7m_size_trichina_key_and_s_box

    /* round 1, round 5: MixColumns */
    add     r0, sp, #200
    bl      aes128_fully_fixsliced_armv7m_size_trichina_mixcolumns

    /* round 2, round 6: key and S-box */
    ldr     r0, [sp, #188]
    ldr     r1, [sp, #192]
    adds    r0, r0, #32
    adds    r1, r1, #128
    add     r2, sp, #200
    bl      aes128_fully_fixsliced_armv7m_size_trichina_key_and_s_box
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0

    /* round 2, round 6: MixColumns */
    str     sp, [sp, #264]
    ldr     r0, [sp, #256]
    ldr     r1, [sp, #200]
    ldr     r2, [sp, #204]
    ldr     r3, [sp, #208]
    ldr     r4, [sp, #212]
    ldr     r5, [sp, #232]
    ldr     r6, [sp, #240]
    and     r7, r0, #0xf0f0f0f0
    mov     r8, #0
    and     r8, r0, #0x0f0f0f0f
    eor     r7, r7, r8, ror #24
    eor     r0, r0, r7, ror #12
    and     r8, r1, #0xf0f0f0f0
    mov     r9, #0
    and     r9, r1, #0x0f0f0f0f
    eor     r8, r8, r9, ror #24
    eor     r1, r1, r8, ror #12
    eor     r8, r8, r1, ror #4
    eor     r8, r0, r8, ror #12
    str     sp, [sp, #200]
    str     r8, [sp, #200]
    eors    r1, r0
    and     r8, r2, #0xf0f0f0f0
    and     r9, r2, #0x0f0f0f0f
    eor     r8, r8, r9, ror #24
    eor     r2, r2, r8, ror #12
    eor     r8, r8, r2, ror #4
    eor     r1, r1, r8, ror #12
    str     sp, [sp, #204]
    str     r1, [sp, #204]
    and     r1, r3, #0xf0f0f0f0
    and     r8, r3, #0x0f0f0f0f
    eor     r1, r1, r8, ror #24
    eor     r3, r3, r1, ror #12
    eor     r1, r1, r3, ror #4
    eor     r2, r2, r1, ror #12
    str     sp, [sp, #208]
    str     r2, [sp, #208]
    eors    r3, r0
    and     r1, r4, #0xf0f0f0f0
    and     r2, r4, #0x0f0f0f0f
    eor     r1, r1, r2, ror #24
    eor     r4, r4, r1, ror #12
    eor     r1, r1, r4, ror #4
    eor     r3, r3, r1, ror #12
    str     sp, [sp, #212]
    str     r3, [sp, #212]
    eors    r4, r0
    and     r1, r5, #0xf0f0f0f0
    and     r2, r5, #0x0f0f0f0f
    eor     r1, r1, r2, ror #24
    eor     r5, r5, r1, ror #12
    eor     r1, r1, r5, ror #4
    eor     r4, r4, r1, ror #12
    str     sp, [sp, #232]
    str     r4, [sp, #232]
    and     r1, r6, #0xf0f0f0f0
    and     r2, r6, #0x0f0f0f0f
    eor     r1, r1, r2, ror #24
    eor     r6, r6, r1, ror #12
    eor     r1, r1, r6, ror #4
    eor     r5, r5, r1, ror #12
    str     sp, [sp, #240]
    str     r5, [sp, #240]
    ldr     r1, [sp, #248]
    and     r2, r1, #0xf0f0f0f0
    and     r3, r1, #0x0f0f0f0f
    eor     r2, r2, r3, ror #24
    eor     r1, r1, r2, ror #12
    eor     r2, r2, r1, ror #4
    eor     r6, r6, r2, ror #12
    str     sp, [sp, #248]
    str     r6, [sp, #248]
    eor     r7, r7, r0, ror #4
    eor     r1, r1, r7, ror #12
    str     sp, [sp, #256]
    str     r1, [sp, #256]
    mov     r10, #0
    mov     r11, #0
    mov     r12, #0
    mov     lr, #0
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0

    /* round 2, round 6: MixColumns, share 1 */
    str     sp, [sp, #264]
    ldr     r10, [sp, #260]
    ldr     r11, [sp, #216]
    ldr     r12, [sp, #220]
    ldr     lr, [sp, #224]
    ldr     r0, [sp, #228]
    ldr     r1, [sp, #236]
    ldr     r2, [sp, #244]
    and     r3, r10, #0xf0f0f0f0
    movs    r4, #0
    and     r4, r10, #0x0f0f0f0f
    eor     r3, r3, r4, ror #24
    eor     r10, r10, r3, ror #12
    and     r4, r11, #0xf0f0f0f0
    movs    r5, #0
    and     r5, r11, #0x0f0f0f0f
    eor     r4, r4, r5, ror #24
    eor     r11, r11, r4, ror #12
    eor     r4, r4, r11, ror #4
    eor     r4, r10, r4, ror #12
    str     sp, [sp, #216]
    str     r4, [sp, #216]
    eor     r11, r11, r10
    and     r4, r12, #0xf0f0f0f0
    and     r5, r12, #0x0f0f0f0f
    eor     r4, r4, r5, ror #24
    eor     r12, r12, r4, ror #12
    eor     r4, r4, r12, ror #4
    eor     r11, r11, r4, ror #12
    str     sp, [sp, #220]
    str     r11, [sp, #220]
    and     r4, lr, #0xf0f0f0f0
    and     r5, lr, #0x0f0f0f0f
    eor     r4, r4, r5, ror #24
    eor     lr, lr, r4, ror #12
    eor     r4, r4, lr, ror #4
    eor     r12, r12, r4, ror #12
    str     sp, [sp, #224]
    str     r12, [sp, #224]
    eor     lr, lr, r10
    and     r4, r0, #0xf0f0f0f0
    and     r5, r0, #0x0f0f0f0f
    eor     r4, r4, r5, ror #24
    eor     r0, r0, r4, ror #12
    eor     r4, r4, r0, ror #4
    eor     lr, lr, r4, ror #12
    str     sp, [sp, #228]
    str     lr, [sp, #228]
    eor     r0, r0, r10
    and     r4, r1, #0xf0f0f0f0
    and     r5, r1, #0x0f0f0f0f
    eor     r4, r4, r5, ror #24
    eor     r1, r1, r4, ror #12
    eor     r4, r4, r1, ror #4
    eor     r0, r0, r4, ror #12
    str     sp, [sp, #236]
    str     r0, [sp, #236]
    and     r0, r2, #0xf0f0f0f0
    and     r4, r2, #0x0f0f0f0f
    eor     r0, r0, r4, ror #24
    eor     r2, r2, r0, ror #12
    eor     r0, r0, r2, ror #4
    eor     r1, r1, r0, ror #12
    str     sp, [sp, #244]
    str     r1, [sp, #244]
    ldr     r0, [sp, #252]
    ldr     r1, [sp, #188]
    ldr     r4, [sp, #192]
    and     r5, r0, #0xf0f0f0f0
    and     r11, r0, #0x0f0f0f0f
    eor     r5, r5, r11, ror #24
    eor     r0, r0, r5, ror #12
    eor     r5, r5, r0, ror #4
    eor     r2, r2, r5, ror #12
    str     sp, [sp, #252]
    str     r2, [sp, #252]
    eor     r3, r3, r10, ror #4
    eor     r0, r0, r3, ror #12
    str     sp, [sp, #260]
    str     r0, [sp, #260]

    /* round 3, round 7: key and S-box */
    adds    r0, r1, #64
    add     r1, r4, #256
    add     r2, sp, #200
    bl      aes128_fully_fixsliced_armv7m_size_trichina_key_and_s_box
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0

    /* round 3, round 7: MixColumns */
    str     sp, [sp, #264]
    ldr     r0, [sp, #256]
    ldr     r1, [sp, #200]
    ldr     r2, [sp, #204]
    ldr     r3, [sp, #208]
    ldr     r4, [sp, #212]
    ldr     r5, [sp, #232]
    and     r6, r0, #0xc0c0c0c0
    movs    r7, #0
    and     r7, r0, #0x3f3f3f3f
    eor     r6, r6, r7, ror #24
    eor     r0, r0, r6, ror #14
    and     r7, r1, #0xc0c0c0c0
    mov     r8, #0
    and     r8, r1, #0x3f3f3f3f
    eor     r7, r7, r8, ror #24
    eor     r1, r1, r7, ror #14
    and     r8, r1, #0xf0f0f0f0
    mov     r9, #0
    and     r9, r1, #0x0f0f0f0f
    eor     r8, r8, r9, ror #24
    eor     r7, r7, r8, ror #6
    eor     r7, r0, r7, ror #14
    str     sp, [sp, #200]
    str     r7, [sp, #200]
    eors    r1, r0
    and     r7, r2, #0xc0c0c0c0
    and     r8, r2, #0x3f3f3f3f
    eor     r7, r7, r8, ror #24
    eor     r2, r2, r7, ror #14
    and     r8, r2, #0xf0f0f0f0
    and     r9, r2, #0x0f0f0f0f
    eor     r8, r8, r9, ror #24
    eor     r7, r7, r8, ror #6
    eor     r1, r1, r7, ror #14
    str     sp, [sp, #204]
    str     r1, [sp, #204]
    and     r1, r3, #0xc0c0c0c0
    and     r7, r3, #0x3f3f3f3f
    eor     r1, r1, r7, ror #24
    eor     r3, r3, r1, ror #14
    and     r7, r3, #0xf0f0f0f0
    and     r8, r3, #0x0f0f0f0f
    eor     r7, r7, r8, ror #24
    eor     r1, r1, r7, ror #6
    eor     r2, r2, r1, ror #14
    str     sp, [sp, #208]
    str     r2, [sp, #208]
    eors    r3, r0
    and     r1, r4, #0xc0c0c0c0
    and     r2, r4, #0x3f3f3f3f
    eor     r1, r1, r2, ror #24
    eor     r4, r4, r1, ror #14
    and     r2, r4, #0xf0f0f0f0
    and     r7, r4, #0x0f0f0f0f
    eor     r2, r2, r7, ror #24
    eor     r1, r1, r2, ror #6
    eor     r3, r3, r1, ror #14
    str     sp, [sp, #212]
    str     r3, [sp, #212]
    eors    r4, r0
    and     r1, r5, #0xc0c0c0c0
    and     r2, r5, #0x3f3f3f3f
    eor     r1, r1, r2, ror #24
    eor     r5, r5, r1, ror #14
    and     r2, r5, #0xf0f0f0f0
    and     r3, r5, #0x0f0f0f0f
    eor     r2, r2, r3, ror #24
    eor     r1, r1, r2, ror #6
    eor     r4, r4, r1, ror #14
    str     sp, [sp, #232]
    str     r4, [sp, #232]
    ldr     r1, [sp, #240]
    ldr     r2, [sp, #248]
    and     r3, r1, #0xc0c0c0c0
    and     r4, r1, #0x3f3f3f3f
    eor     r3, r3, r4, ror #24
    eor     r1, r1, r3, ror #14
    and     r4, r1, #0xf0f0f0f0
    and     r7, r1, #0x0f0f0f0f
    eor     r4, r4, r7, ror #24
    eor     r3, r3, r4, ror #6
    eor     r5, r5, r3, ror #14
    str     sp, [sp, #240]
    str     r5, [sp, #240]
    and     r3, r2, #0xc0c0c0c0
    and     r4, r2, #0x3f3f3f3f
    eor     r3, r3, r4, ror #24
    eor     r2, r2, r3, ror #14
    and     r4, r2, #0xf0f0f0f0
    and     r5, r2, #0x0f0f0f0f
    eor     r4, r4, r5, ror #24
    eor     r3, r3, r4, ror #6
    eor     r1, r1, r3, ror #14
    str     sp, [sp, #248]
    str     r1, [sp, #248]
    and     r1, r0, #0xf0f0f0f0
    and     r0, r0, #0x0f0f0f0f
    eor     r1, r1, r0, ror #24
    eor     r6, r6, r1, ror #6
    eor     r2, r2, r6, ror #14
    str     sp, [sp, #256]
    str     r2, [sp, #256]
    mov     r10, #0
    mov     r11, #0
    mov     r12, #0
    mov     lr, #0
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0

    /* round 3, round 7: MixColumns, share 1 */
    str     sp, [sp, #264]
    ldr     r10, [sp, #260]
    ldr     r11, [sp, #216]
    ldr     r12, [sp, #220]
    ldr     lr, [sp, #224]
    ldr     r0, [sp, #228]
    ldr     r1, [sp, #236]
    and     r2, r10, #0xc0c0c0c0
    movs    r3, #0
    and     r3, r10, #0x3f3f3f3f
    eor     r2, r2, r3, ror #24
    eor     r10, r10, r2, ror #14
    and     r3, r11, #0xc0c0c0c0
    movs    r4, #0
    and     r4, r11, #0x3f3f3f3f
    eor     r3, r3, r4, ror #24
    eor     r11, r11, r3, ror #14
    and     r4, r11, #0xf0f0f0f0
    movs    r5, #0
    and     r5, r11, #0x0f0f0f0f
    eor     r4, r4, r5, ror #24
    eor     r3, r3, r4, ror #6
    eor     r3, r10, r3, ror #14
    str     sp, [sp, #216]
    str     r3, [sp, #216]
    eor     r11, r11, r10
    and     r3, r12, #0xc0c0c0c0
    and     r4, r12, #0x3f3f3f3f
    eor     r3, r3, r4, ror #24
    eor     r12, r12, r3, ror #14
    and     r4, r12, #0xf0f0f0f0
    and     r5, r12, #0x0f0f0f0f
    eor     r4, r4, r5, ror #24
    eor     r3, r3, r4, ror #6
    eor     r11, r11, r3, ror #14
    str     sp, [sp, #220]
    str     r11, [sp, #220]
    and     r3, lr, #0xc0c0c0c0
    and     r4, lr, #0x3f3f3f3f
    eor     r3, r3, r4, ror #24
    eor     lr, lr, r3, ror #14
    and     r4, lr, #0xf0f0f0f0
    and     r5, lr, #0x0f0f0f0f
    eor     r4, r4, r5, ror #24
    eor     r3, r3, r4, ror #6
    eor     r12, r12, r3, ror #14
    str     sp, [sp, #224]
    str     r12, [sp, #224]
    eor     lr, lr, r10
    and     r3, r0, #0xc0c0c0c0
    and     r4, r0, #0x3f3f3f3f
    eor     r3, r3, r4, ror #24
    eor     r0, r0, r3, ror #14
    and     r4, r0, #0xf0f0f0f0
    and     r5, r0, #0x0f0f0f0f
    eor     r4, r4, r5, ror #24
    eor     r3, r3, r4, ror #6
    eor     lr, lr, r3, ror #14
    str     sp, [sp, #228]
    str     lr, [sp, #228]
    eor     r0, r0, r10
    and     r3, r1, #0xc0c0c0c0
    and     r4, r1, #0x3f3f3f3f
    eor     r3, r3, r4, ror #24
    eor     r1, r1, r3, ror #14
    and     r4, r1, #0xf0f0f0f0
    and     r5, r1, #0x0f0f0f0f
    eor     r4, r4, r5, ror #24
    eor     r3, r3, r4, ror #6
    eor     r0, r0, r3, ror #14
    str     sp, [sp, #236]
    str     r0, [sp, #236]
    ldr     r0, [sp, #244]
    ldr     r3, [sp, #252]
    ldr     r4, [sp, #188]
    ldr     r5, [sp, #192]
    and     r11, r0, #0xc0c0c0c0
    and     r12, r0, #0x3f3f3f3f
    eor     r11, r11, r12, ror #24
    eor     r0, r0, r11, ror #14
    and     r12, r0, #0xf0f0f0f0
    and     lr, r0, #0x0f0f0f0f
    eor     r12, r12, lr, ror #24
    eor     r11, r11, r12, ror #6
    eor     r1, r1, r11, ror #14
    str     sp, [sp, #244]
    str     r1, [sp, #244]
    and     r1, r3, #0xc0c0c0c0
    and     r11, r3, #0x3f3f3f3f
    eor     r1, r1, r11, ror #24
    eor     r3, r3, r1, ror #14
    and     r11, r3, #0xf0f0f0f0
    and     r12, r3, #0x0f0f0f0f
    eor     r11, r11, r12, ror #24
    eor     r1, r1, r11, ror #6
    eor     r0, r0, r1, ror #14
    str     sp, [sp, #252]
    str     r0, [sp, #252]
    and     r0, r10, #0xf0f0f0f0
    and     r10, r10, #0x0f0f0f0f
    eor     r0, r0, r10, ror #24
    eor     r2, r2, r0, ror #6
    eor     r3, r3, r2, ror #14
    str     sp, [sp, #260]
    str     r3, [sp, #260]

    /* round 4, round 8: key and S-box */
    adds    r0, r4, #96
    add     r1, r5, #384
    add     r2, sp, #200
    bl      aes128_fully_fixsliced_armv7m_size_trichina_key_and_s_box
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0
    mov     r8, #0

    /* round 4, round 8: MixColumns */
    str     sp, [sp, #264]
    ldr     r0, [sp, #256]
    ldr     r1, [sp, #200]
    ldr     r2, [sp, #204]
    ldr     r3, [sp, #208]
    ldr     r4, [sp, #212]
    ldr     r5, [sp, #232]
    ldr     r6, [sp, #240]
    ldr     r7, [sp, #248]
    eor     r8, r0, r0, ror #8
    mov     r9, #0
    eor     r9, r1, r1, ror #8
    eor     r1, r1, r9, ror #8
    eor     r1, r8, r1, ror #8
    str     sp, [sp, #200]
    str     r1, [sp, #200]
    eor     r9, r9, r8
    eor     r1, r2, r2, ror #8
    eor     r2, r2, r1, ror #8
    eor     r9, r9, r2, ror #8
    str     sp, [sp, #204]
    str     r9, [sp, #204]
    eor     r2, r3, r3, ror #8
    eor     r3, r3, r2, ror #8
    eor     r1, r1, r3, ror #8
    str     sp, [sp, #208]
    str     r1, [sp, #208]
    eor     r2, r2, r8
    eor     r1, r4, r4, ror #8
    eor     r4, r4, r1, ror #8
    eor     r2, r2, r4, ror #8
    str     sp, [sp, #212]
    str     r2, [sp, #212]
    eor     r1, r1, r8
    eor     r2, r5, r5, ror #8
    eor     r5, r5, r2, ror #8
    eor     r1, r1, r5, ror #8
    str     sp, [sp, #232]
    str     r1, [sp, #232]
    eor     r1, r6, r6, ror #8
    eor     r6, r6, r1, ror #8
    eor     r2, r2, r6, ror #8
    str     sp, [sp, #240]
    str     r2, [sp, #240]
    eor     r2, r7, r7, ror #8
    eor     r7, r7, r2, ror #8
    eor     r1, r1, r7, ror #8
    str     sp, [sp, #248]
    str     r1, [sp, #248]
    eor     r0, r0, r8, ror #8
    eor     r2, r2, r0, ror #8
    str     sp, [sp, #256]
    str     r2, [sp, #256]
    mov     r10, #0
    mov     r11, #0
    mov     r12, #0
    mov     lr, #0
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r7, #0

    /* round 4, round 8: MixColumns, share 1 */
    str     sp, [sp, #264]
    ldr     r10, [sp, #260]
    ldr     r11, [sp, #216]
    ldr     r12, [sp, #220]
    ldr     lr, [sp, #224]
    ldr     r0, [sp, #228]
    ldr     r1, [sp, #236]
    ldr     r2, [sp, #244]
    ldr     r3, [sp, #252]
    ldr     r4, [sp, #188]
    ldr     r5, [sp, #192]
    ldr     r6, [sp, #196]
    eor     r7, r10, r10, ror #8
    mov     r8, #0
    eor     r8, r11, r11, ror #8
    eor     r11, r11, r8, ror #8
    eor     r11, r7, r11, ror #8
    str     sp, [sp, #216]
    str     r11, [sp, #216]
    eor     r8, r8, r7
    eor     r11, r12, r12, ror #8
    eor     r12, r12, r11, ror #8
    eor     r8, r8, r12, ror #8
    str     sp, [sp, #220]
    str     r8, [sp, #220]
    eor     r8, lr, lr, ror #8
    eor     lr, lr, r8, ror #8
    eor     r11, r11, lr, ror #8
    str     sp, [sp, #224]
    str     r11, [sp, #224]
    eor     r8, r8, r7
    eor     r11, r0, r0, ror #8
    eor     r0, r0, r11, ror #8
    eor     r8, r8, r0, ror #8
    str     sp, [sp, #228]
    str     r8, [sp, #228]
    eor     r11, r11, r7
    eor     r0, r1, r1, ror #8
    eor     r1, r1, r0, ror #8
    eor     r11, r11, r1, ror #8
    str     sp, [sp, #236]
    str     r11, [sp, #236]
    eor     r1, r2, r2, ror #8
    eor     r2, r2, r1, ror #8
    eor     r0, r0, r2, ror #8
    str     sp, [sp, #244]
    str     r0, [sp, #244]
    eor     r0, r3, r3, ror #8
    eor     r3, r3, r0, ror #8
    eor     r1, r1, r3, ror #8
    str     sp, [sp, #252]
    str     r1, [sp, #252]
    eor     r10, r10, r7, ror #8
    eor     r0, r0, r10, ror #8
    str     sp, [sp, #260]
    str     r0, [sp, #260]
    adds    r0, r4, #128
    add     r1, r5, #512
    subs    r2, r6, #1
    bne     2b

    /* round 9: key and S-box */
    ldr     r0, [sp, #180]
    ldr     r1, [sp, #184]
    add     r0, r0, #256
    add     r1, r1, #1056
    add     r2, sp, #200
    bl      aes128_fully_fixsliced_armv7m_size_trichina_key_and_s_box

    /* round 9: MixColumns */
    add     r0, sp, #200
    bl      aes128_fully_fixsliced_armv7m_size_trichina_mixcolumns

    /* round 10: key and S-box */
    ldr     r0, [sp, #180]
    ldr     r1, [sp, #184]
    add     r0, r0, #288
    add     r1, r1, #1184
    add     r2, sp, #200
    bl      aes128_fully_fixsliced_armv7m_size_trichina_key_and_s_box
    movs    r1, #0
    movs    r2, #0

    /* round 10: AddRoundKey */
    ldr     r0, [sp, #180]
    ldr     r1, [r0, #320]
    ldr     r2, [sp, #200]
    eors    r2, r1
    str     sp, [sp, #200]
    str     r2, [sp, #200]
    ldr     r1, [r0, #324]
    ldr     r2, [sp, #204]
    eors    r2, r1
    str     sp, [sp, #204]
    str     r2, [sp, #204]
    ldr     r1, [r0, #328]
    ldr     r2, [sp, #208]
    eors    r2, r1
    str     sp, [sp, #208]
    str     r2, [sp, #208]
    ldr     r1, [r0, #332]
    ldr     r2, [sp, #212]
    eors    r2, r1
    str     sp, [sp, #212]
    str     r2, [sp, #212]
    ldr     r1, [r0, #336]
    ldr     r2, [sp, #232]
    eors    r2, r1
    str     sp, [sp, #232]
    str     r2, [sp, #232]
    ldr     r1, [r0, #340]
    ldr     r2, [sp, #240]
    eors    r2, r1
    str     sp, [sp, #240]
    str     r2, [sp, #240]
    ldr     r1, [r0, #344]
    ldr     r2, [sp, #248]
    eors    r2, r1
    str     sp, [sp, #248]
    str     r2, [sp, #248]
    movs    r3, #0
    movs    r4, #0
    ldr     r1, [r0, #348]
    ldr     r2, [sp, #256]
    ldr     r3, [sp, #248]
    ldr     r4, [sp, #212]
    eors    r2, r1
    str     sp, [sp, #256]
    str     r2, [sp, #256]
    movs    r5, #0
    movs    r6, #0

    /* round 10: AddRoundKey, share 1 */
    str     sp, [sp, #264]
    ldr     r5, [r0, #672]
    ldr     r6, [sp, #216]
    eors    r6, r5
    str     sp, [sp, #216]
    str     r6, [sp, #216]
    ldr     r5, [r0, #676]
    ldr     r6, [sp, #220]
    eors    r6, r5
    str     sp, [sp, #220]
    str     r6, [sp, #220]
    ldr     r5, [r0, #680]
    ldr     r6, [sp, #224]
    eors    r6, r5
    str     sp, [sp, #224]
    str     r6, [sp, #224]
    ldr     r5, [r0, #684]
    ldr     r6, [sp, #228]
    eors    r6, r5
    str     sp, [sp, #228]
    str     r6, [sp, #228]
    ldr     r5, [r0, #688]
    ldr     r6, [sp, #236]
    eors    r6, r5
    str     sp, [sp, #236]
    str     r6, [sp, #236]
    ldr     r5, [r0, #692]
    ldr     r6, [sp, #244]
    eors    r6, r5
    str     sp, [sp, #244]
    str     r6, [sp, #244]
    ldr     r5, [r0, #696]
    ldr     r6, [sp, #252]
    eors    r6, r5
    str     sp, [sp, #252]
    str     r6, [sp, #252]
    ldr     r5, [r0, #700]
    ldr     r6, [sp, #260]
    ldr     r0, [sp, #252]
    eors    r6, r5
    str     sp, [sp, #260]
    str     r6, [sp, #260]

    /* unmask */
    eors    r3, r0
    str     sp, [sp, #212]
    str     r3, [sp, #212]
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0
    mov     r10, #0
    mov     r11, #0
    mov     r12, #0
    mov     lr, #0
    str     sp, [sp, #264]
    ldr     r1, [sp, #256]
    ldr     r2, [sp, #208]
    ldr     r7, [sp, #232]
    ldr     r8, [sp, #204]
    ldr     r9, [sp, #200]
    str     sp, [sp, #264]
    ldr     r0, [sp, #260]
    ldr     r5, [sp, #228]
    ldr     r6, [sp, #236]
    ldr     r10, [sp, #224]
    ldr     r11, [sp, #220]
    ldr     r12, [sp, #216]
    ldr     lr, [sp, #244]
    eors    r1, r0
    str     sp, [sp, #228]
    str     r1, [sp, #228]
    eors    r7, r6
    str     sp, [sp, #208]
    str     r7, [sp, #208]
    eor     r2, r2, r10
    str     sp, [sp, #204]
    str     r2, [sp, #204]
    eors    r4, r5
    str     sp, [sp, #220]
    str     r4, [sp, #220]
    eor     r8, r8, r11
    str     sp, [sp, #216]
    str     r8, [sp, #216]
    movs    r0, #0
    str     sp, [sp, #264]
    ldr     r0, [sp, #240]
    eor     r0, r0, lr
    str     sp, [sp, #224]
    str     r0, [sp, #224]
    eor     r9, r9, r12
    str     sp, [sp, #200]
    str     r9, [sp, #200]

    /* transpose */
    add     r0, sp, #200
    bl      aes128_fully_fixsliced_armv7m_size_trichina_transpose
    ldr     r0, [sp, #176]
    add     r1, sp, #200
    movs    r2, #2
3:
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0

    /* store a block */
    str     sp, [sp, #264]
    ldr     r3, [r1, #8]
    ldr     r4, [r1]
    ldr     r5, [r1, #12]
    ldr     r6, [r1, #4]
    eor     r7, r3, r4
    and     r7, r7, #0x00ff00ff
    eors    r3, r7
    eors    r4, r7
    eor     r7, r5, r6
    and     r7, r7, #0x00ff00ff
    eors    r5, r7
    eors    r6, r7
    str     r3, [r0]
    str     r5, [r0, #4]
    str     r4, [r0, #8]
    str     r6, [r0, #12]
    adds    r0, r0, #16
    adds    r1, r1, #16
    subs    r2, r2, #1
    bne     3b

    /* wipe secrets */
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, #0
    mov     lr, #0
    str     r0, [sp]
    str     r0, [sp, #4]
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
    str     r0, [sp, #92]
    str     r0, [sp, #96]
    str     r0, [sp, #100]
    str     r0, [sp, #104]
    str     r0, [sp, #108]
    str     r0, [sp, #112]
    str     r0, [sp, #116]
    str     r0, [sp, #120]
    str     r0, [sp, #124]
    str     r0, [sp, #128]
    str     r0, [sp, #132]
    str     r0, [sp, #136]
    str     r0, [sp, #140]
    str     r0, [sp, #144]
    str     r0, [sp, #148]
    str     r0, [sp, #152]
    str     r0, [sp, #156]
    str     r0, [sp, #160]
    str     r0, [sp, #164]
    str     r0, [sp, #168]
    str     r0, [sp, #200]
    str     r0, [sp, #204]
    str     r0, [sp, #208]
    str     r0, [sp, #212]
    str     r0, [sp, #216]
    str     r0, [sp, #220]
    str     r0, [sp, #224]
    str     r0, [sp, #228]
    str     r0, [sp, #232]
    str     r0, [sp, #236]
    str     r0, [sp, #240]
    str     r0, [sp, #244]
    str     r0, [sp, #248]
    str     r0, [sp, #252]
    str     r0, [sp, #256]
    str     r0, [sp, #260]
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #268
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   aes128_fully_fixsliced_armv7m_size_trichina_encrypt, . - aes128_fully_fixsliced_armv7m_size_trichina_encrypt

/* void aes128_fully_fixsliced_armv7m_size_trichina_decrypt(uint8_t *out, const uint8_t *in, const aes128_fully_fixsliced_armv7m_size_trichina_keys *rk, const uint32_t *random);
 * Decrypts 2 consecutive 16-byte blocks, with keys from keyschedule_dec. out may equal in.
 * random holds 338 fresh words.
 */
    .section .text.aes128_fully_fixsliced_armv7m_size_trichina_decrypt, "ax", %progbits
    .balign 4
    .global aes128_fully_fixsliced_armv7m_size_trichina_decrypt
    .type   aes128_fully_fixsliced_armv7m_size_trichina_decrypt, %function
aes128_fully_fixsliced_armv7m_size_trichina_decrypt:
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
    sub     sp, #284
    .cfi_def_cfa_offset 320
    str     r0, [sp, #192]
    str     r2, [sp, #196]
    str     r3, [sp, #200]
    add     r0, sp, #216
    movs    r4, #2
2:
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0

    /* load a block */
    str     sp, [sp, #280]
    ldr     r5, [r1]
    ldr     r6, [r1, #4]
    ldr     r7, [r1, #8]
    ldr     r8, [r1, #12]
    eor     r9, r7, r5
    and     r9, r9, #0x00ff00ff
    eor     r7, r7, r9
    str     sp, [r0]
    str     r7, [r0]
    eor     r5, r5, r9
    str     sp, [r0, #8]
    str     r5, [r0, #8]
    eor     r5, r8, r6
    and     r5, r5, #0x00ff00ff
    eor     r8, r8, r5
    str     sp, [r0, #4]
    str     r8, [r0, #4]
    eors    r6, r5
    str     sp, [r0, #12]
    str     r6, [r0, #12]
    adds    r1, r1, #16
    adds    r0, r0, #16
    subs    r4, r4, #1
    bne     2b

    /* transpose */
    mov     r10, r2
    mov     r11, r3
    add     r0, sp, #216
    bl      aes128_fully_fixsliced_armv7m_size_trichina_transpose
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0
    mov     r12, #0

    /* mask */
    str     sp, [sp, #280]
    ldm     r11, {r0, r1, r2, r3}
    str     sp, [sp, #280]
    ldr     r4, [sp, #232]
    ldr     r5, [sp, #216]
    ldr     r6, [sp, #236]
    ldr     r7, [sp, #220]
    ldr     r8, [sp, #240]
    ldr     r9, [sp, #224]
    ldr     r12, [sp, #244]
    str     sp, [sp, #232]
    str     r0, [sp, #232]
    eors    r5, r0
    str     sp, [sp, #216]
    str     r5, [sp, #216]
    str     sp, [sp, #236]
    str     r1, [sp, #236]
    eors    r4, r1
    str     sp, [sp, #220]
    str     r4, [sp, #220]
    str     sp, [sp, #240]
    str     r2, [sp, #240]
    eors    r7, r2
    str     sp, [sp, #224]
    str     r7, [sp, #224]
    str     sp, [sp, #244]
    str     r3, [sp, #244]
    eors    r6, r3
    mov     lr, #0
    str     sp, [sp, #280]
    ldr     lr, [sp, #228]
    str     sp, [sp, #228]
    str     r6, [sp, #228]
    ldr     r0, [r11, #16]
    ldr     r1, [r11, #20]
    ldr     r2, [r11, #24]
    ldr     r3, [r11, #28]
    str     sp, [sp, #252]
    str     r0, [sp, #252]
    eor     r9, r9, r0
    str     sp, [sp, #248]
    str     r9, [sp, #248]
    str     sp, [sp, #260]
    str     r1, [sp, #260]
    eor     r8, r8, r1
    str     sp, [sp, #256]
    str     r8, [sp, #256]
    str     sp, [sp, #268]
    str     r2, [sp, #268]
    eor     lr, lr, r2
    str     sp, [sp, #264]
    str     lr, [sp, #264]
    str     sp, [sp, #276]
    str     r3, [sp, #276]
    eor     r12, r12, r3
    str     sp, [sp, #272]
    str     r12, [sp, #272]

    /* AddRoundKey */
    ldr     r4, [r10, #320]
    ldr     r5, [sp, #216]
    eors    r5, r4
    str     sp, [sp, #216]
    str     r5, [sp, #216]
    ldr     r4, [r10, #324]
    ldr     r5, [sp, #220]
    eors    r5, r4
    str     sp, [sp, #220]
    str     r5, [sp, #220]
    ldr     r4, [r10, #328]
    ldr     r5, [sp, #224]
    eors    r5, r4
    str     sp, [sp, #224]
    str     r5, [sp, #224]
    ldr     r4, [r10, #332]
    ldr     r5, [sp, #228]
    eors    r5, r4
    str     sp, [sp, #228]
    str     r5, [sp, #228]
    ldr     r4, [r10, #336]
    ldr     r5, [sp, #248]
    eors    r5, r4
    str     sp, [sp, #248]
    str     r5, [sp, #248]
    ldr     r4, [r10, #340]
    ldr     r5, [sp, #256]
    eors    r5, r4
    str     sp, [sp, #256]
    str     r5, [sp, #256]
    ldr     r4, [r10, #344]
    ldr     r5, [sp, #264]
    eors    r5, r4
    str     sp, [sp, #264]
    str     r5, [sp, #264]
    ldr     r4, [r10, #348]
    ldr     r5, [sp, #272]
    eors    r5, r4
    str     sp, [sp, #272]
    str     r5, [sp, #272]

    /* AddRoundKey, share 1 */
    str     sp, [sp, #280]
    ldr     r0, [r10, #672]
    ldr     r1, [sp, #232]
    eors    r1, r0
    str     sp, [sp, #232]
    str     r1, [sp, #232]
    ldr     r0, [r10, #676]
    ldr     r1, [sp, #236]
    eors    r1, r0
    str     sp, [sp, #236]
    str     r1, [sp, #236]
    ldr     r0, [r10, #680]
    ldr     r1, [sp, #240]
    eors    r1, r0
    str     sp, [sp, #240]
    str     r1, [sp, #240]
    ldr     r0, [r10, #684]
    ldr     r1, [sp, #244]
    eors    r1, r0
    str     sp, [sp, #244]
    str     r1, [sp, #244]
    ldr     r0, [r10, #688]
    ldr     r1, [sp, #252]
    eors    r1, r0
    str     sp, [sp, #252]
    str     r1, [sp, #252]
    ldr     r0, [r10, #692]
    ldr     r1, [sp, #260]
    eors    r1, r0
    str     sp, [sp, #260]
    str     r1, [sp, #260]
    ldr     r0, [r10, #696]
    ldr     r1, [sp, #268]
    eors    r1, r0
    str     sp, [sp, #268]
    str     r1, [sp, #268]
    ldr     r0, [r10, #700]
    ldr     r1, [sp, #276]
    eors    r1, r0
    str     sp, [sp, #276]
    str     r1, [sp, #276]
    add     r0, r10, #288
    adds    r1, r11, #32
    movs    r2, #2
3:
    str     r0, [sp, #204]
    str     r1, [sp, #208]
    str     r2, [sp, #212]

    /* round 10, round 6: inverse S-box and key */
    add     r2, sp, #216
    bl      aes128_fully_fixsliced_armv7m_size_trichina_inverse_s_box_and_key

    /* round 9, round 5: InvMixColumns */
    add     r0, sp, #216
    bl      aes128_fully_fixsliced_armv7m_size_trichina_invmixcolumns

    /* round 9, round 5: inverse S-box and key */
    ldr     r0, [sp, #204]
    ldr     r1, [sp, #208]
    subs    r0, r0, #32
    adds    r1, r1, #132
    add     r2, sp, #216
    bl      aes128_fully_fixsliced_armv7m_size_trichina_inverse_s_box_and_key
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0
    mov     r8, #0

    /* round 8, round 4: InvMixColumns */
    str     sp, [sp, #280]
    ldr     r0, [sp, #272]
    ldr     r1, [sp, #224]
    ldr     r2, [sp, #264]
    ldr     r3, [sp, #248]
    ldr     r4, [sp, #220]
    ldr     r5, [sp, #228]
    ldr     r6, [sp, #256]
    ldr     r7, [sp, #216]
    eor     r8, r0, r0, ror #16
    mov     r9, #0
    eor     r9, r1, r1, ror #16
    eor     r9, r9, r8
    mov     r10, #0
    eor     r10, r2, r2, ror #16
    eor     r9, r9, r10
    eor     r9, r3, r9
    eor     r3, r3, r3, ror #16
    eors    r2, r3
    eor     r3, r4, r4, ror #16
    eor     r3, r3, r10
    eors    r3, r5
    eor     r5, r5, r5, ror #16
    eor     r5, r5, r8
    eors    r5, r6
    eor     r6, r6, r6, ror #16
    eors    r0, r6
    eor     r6, r7, r7, ror #16
    eor     r7, r7, r10
    eor     r6, r6, r8
    eors    r1, r6
    eor     r8, r8, r10
    eor     r4, r4, r8
    eor     r6, r7, r7, ror #8
    eor     r7, r7, r6, ror #8
    eor     r8, r1, r1, ror #8
    eor     r1, r1, r8, ror #8
    eor     r10, r3, r3, ror #8
    eor     r3, r3, r10, ror #8
    mov     r11, #0
    eor     r11, r0, r0, ror #8
    eor     r7, r11, r7, ror #8
    str     sp, [sp, #216]
    str     r7, [sp, #216]
    eor     r6, r6, r11
    eor     r8, r8, r11
    eor     r8, r8, r3, ror #8
    str     sp, [sp, #228]
    str     r8, [sp, #228]
    eor     r10, r10, r11
    eor     r0, r0, r11, ror #8
    eor     r3, r4, r4, ror #8
    eor     r1, r3, r1, ror #8
    str     sp, [sp, #224]
    str     r1, [sp, #224]
    eor     r4, r4, r3, ror #8
    eor     r6, r6, r4, ror #8
    str     sp, [sp, #220]
    str     r6, [sp, #220]
    eor     r1, r9, r9, ror #8
    eor     r9, r9, r1, ror #8
    eor     r10, r10, r9, ror #8
    str     sp, [sp, #248]
    str     r10, [sp, #248]
    eor     r3, r5, r5, ror #8
    eor     r5, r5, r3, ror #8
    eor     r1, r1, r5, ror #8
    str     sp, [sp, #256]
    str     r1, [sp, #256]
    eor     r1, r2, r2, ror #8
    eor     r0, r1, r0, ror #8
    str     sp, [sp, #272]
    str     r0, [sp, #272]
    eor     r2, r2, r1, ror #8
    eor     r3, r3, r2, ror #8
    str     sp, [sp, #264]
    str     r3, [sp, #264]
    mov     r12, #0
    mov     lr, #0
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0

    /* round 8, round 4: InvMixColumns, share 1 */
    str     sp, [sp, #280]
    ldr     r12, [sp, #276]
    ldr     lr, [sp, #240]
    ldr     r0, [sp, #268]
    ldr     r1, [sp, #252]
    ldr     r2, [sp, #236]
    ldr     r3, [sp, #244]
    ldr     r4, [sp, #260]
    ldr     r5, [sp, #232]
    eor     r6, r12, r12, ror #16
    movs    r7, #0
    eor     r7, lr, lr, ror #16
    eors    r7, r6
    mov     r8, #0
    eor     r8, r0, r0, ror #16
    eor     r7, r7, r8
    eors    r7, r1
    eor     r1, r1, r1, ror #16
    eors    r0, r1
    eor     r1, r2, r2, ror #16
    eor     r1, r1, r8
    eors    r1, r3
    eor     r3, r3, r3, ror #16
    eors    r3, r6
    eors    r3, r4
    eor     r4, r4, r4, ror #16
    eor     r12, r12, r4
    eor     r4, r5, r5, ror #16
    eor     r5, r5, r8
    eors    r4, r6
    eor     lr, lr, r4
    eor     r6, r6, r8
    eors    r2, r6
    eor     r4, r5, r5, ror #8
    eor     r5, r5, r4, ror #8
    eor     r6, lr, lr, ror #8
    eor     lr, lr, r6, ror #8
    eor     r8, r1, r1, ror #8
    eor     r1, r1, r8, ror #8
    mov     r9, #0
    eor     r9, r12, r12, ror #8
    eor     r5, r9, r5, ror #8
    str     sp, [sp, #232]
    str     r5, [sp, #232]
    eor     r4, r4, r9
    eor     r6, r6, r9
    eor     r6, r6, r1, ror #8
    str     sp, [sp, #244]
    str     r6, [sp, #244]
    eor     r8, r8, r9
    eor     r12, r12, r9, ror #8
    eor     r1, r2, r2, ror #8
    eor     lr, r1, lr, ror #8
    str     sp, [sp, #240]
    str     lr, [sp, #240]
    eor     r2, r2, r1, ror #8
    eor     r4, r4, r2, ror #8
    str     sp, [sp, #236]
    str     r4, [sp, #236]
    eor     r1, r7, r7, ror #8
    eor     r7, r7, r1, ror #8
    eor     r8, r8, r7, ror #8
    str     sp, [sp, #252]
    str     r8, [sp, #252]
    eor     r2, r3, r3, ror #8
    eor     r3, r3, r2, ror #8
    eor     r1, r1, r3, ror #8
    str     sp, [sp, #260]
    str     r1, [sp, #260]
    eor     r1, r0, r0, ror #8
    eor     r12, r1, r12, ror #8
    str     sp, [sp, #276]
    str     r12, [sp, #276]
    eor     r0, r0, r1, ror #8
    eor     r2, r2, r0, ror #8
    str     sp, [sp, #268]
    str     r2, [sp, #268]

    /* round 8, round 4: inverse S-box and key */
    ldr     r0, [sp, #204]
    ldr     r1, [sp, #208]
    subs    r0, r0, #64
    add     r1, r1, #264
    add     r2, sp, #216
    bl      aes128_fully_fixsliced_armv7m_size_trichina_inverse_s_box_and_key
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0
    mov     r8, #0

    /* round 7, round 3: InvMixColumns */
    str     sp, [sp, #280]
    ldr     r0, [sp, #248]
    ldr     r1, [sp, #272]
    ldr     r2, [sp, #216]
    ldr     r3, [sp, #224]
    ldr     r4, [sp, #264]
    ldr     r5, [sp, #220]
    ldr     r6, [sp, #228]
    ldr     r7, [sp, #256]
    and     r8, r0, #0x0f0f0f0f
    mov     r9, #0
    and     r9, r1, #0x0f0f0f0f
    mov     r10, #0
    and     r10, r0, #0xf0f0f0f0
    eor     r10, r10, r8, ror #24
    and     r8, r1, #0xf0f0f0f0
    eor     r8, r8, r9, ror #24
    and     r9, r2, #0x0f0f0f0f
    mov     r11, #0
    and     r11, r3, #0xf0f0f0f0
    mov     r12, #0
    and     r12, r2, #0xf0f0f0f0
    eor     r12, r12, r9, ror #24
    and     r9, r3, #0x0f0f0f0f
    eor     r10, r0, r10, ror #20
    eor     r12, r2, r12, ror #20
    eor     r8, r1, r8, ror #20
    eor     r12, r12, r8
    eor     r11, r11, r9, ror #24
    eor     r11, r3, r11, ror #20
    eor     r11, r11, r8
    eor     r3, r3, r12
    and     r9, r4, #0x0f0f0f0f
    and     r12, r4, #0xf0f0f0f0
    eor     r12, r12, r9, ror #24
    eor     r12, r4, r12, ror #20
    eor     r11, r11, r12
    eor     r2, r2, r12
    eor     r4, r4, r10
    eor     r0, r0, r11
    and     r9, r5, #0xf0f0f0f0
    and     r10, r6, #0xf0f0f0f0
    and     r11, r5, #0x0f0f0f0f
    eor     r9, r9, r11, ror #24
    and     r11, r6, #0x0f0f0f0f
    eor     r10, r10, r11, ror #24
    and     r11, r7, #0xf0f0f0f0
    eor     r9, r5, r9, ror #20
    eor     r9, r9, r12
    eor     r10, r6, r10, ror #20
    eor     r6, r6, r9
    and     r9, r6, #0x3f3f3f3f
    eor     r10, r10, r8
    eor     r8, r8, r12
    eor     r10, r7, r10
    and     r12, r7, #0x0f0f0f0f
    eor     r11, r11, r12, ror #24
    eor     r7, r7, r11, ror #20
    eors    r1, r7
    and     r7, r3, #0xc0c0c0c0
    and     r11, r3, #0x3f3f3f3f
    eor     r7, r7, r11, ror #24
    eor     r3, r3, r7, ror #14
    and     r11, r6, #0xc0c0c0c0
    eor     r11, r11, r9, ror #24
    eor     r5, r5, r8
    and     r8, r3, #0xf0f0f0f0
    and     r9, r5, #0xc0c0c0c0
    and     r12, r3, #0x0f0f0f0f
    eor     r8, r8, r12, ror #24
    eor     r7, r7, r8, ror #6
    and     r8, r5, #0x3f3f3f3f
    eor     r9, r9, r8, ror #24
    eor     r5, r5, r9, ror #14
    eor     r7, r5, r7, ror #14
    str     sp, [sp, #224]
    str     r7, [sp, #224]
    and     r7, r5, #0xf0f0f0f0
    and     r5, r5, #0x0f0f0f0f
    eor     r7, r7, r5, ror #24
    eor     r6, r6, r11, ror #14
    and     r5, r6, #0x0f0f0f0f
    and     r8, r6, #0xf0f0f0f0
    eor     r8, r8, r5, ror #24
    and     r5, r1, #0xc0c0c0c0
    eor     r11, r11, r8, ror #6
    and     r8, r1, #0x3f3f3f3f
    eor     r9, r9, r7, ror #6
    eor     r5, r5, r8, ror #24
    eor     r1, r1, r5, ror #14
    and     r7, r1, #0xf0f0f0f0
    eors    r3, r1
    eor     r3, r3, r11, ror #14
    str     sp, [sp, #228]
    str     r3, [sp, #228]
    and     r3, r1, #0x0f0f0f0f
    and     r8, r2, #0xc0c0c0c0
    eor     r7, r7, r3, ror #24
    and     r3, r2, #0x3f3f3f3f
    eor     r5, r5, r7, ror #6
    eor     r8, r8, r3, ror #24
    eor     r2, r2, r8, ror #14
    and     r3, r2, #0x0f0f0f0f
    and     r7, r2, #0xf0f0f0f0
    eors    r2, r1
    eor     r7, r7, r3, ror #24
    eor     r8, r8, r7, ror #6
    and     r3, r4, #0x3f3f3f3f
    and     r7, r4, #0xc0c0c0c0
    eor     r7, r7, r3, ror #24
    eor     r4, r4, r7, ror #14
    eor     r8, r1, r8, ror #14
    str     sp, [sp, #216]
    str     r8, [sp, #216]
    and     r3, r4, #0xf0f0f0f0
    eor     r5, r4, r5, ror #14
    str     sp, [sp, #272]
    str     r5, [sp, #272]
    eor     r2, r2, r9, ror #14
    str     sp, [sp, #220]
    str     r2, [sp, #220]
    and     r4, r4, #0x0f0f0f0f
    eor     r3, r3, r4, ror #24
    eors    r6, r1
    and     r1, r0, #0xc0c0c0c0
    and     r2, r10, #0xc0c0c0c0
    and     r4, r10, #0x3f3f3f3f
    eor     r2, r2, r4, ror #24
    eor     r7, r7, r3, ror #6
    eor     r10, r10, r2, ror #14
    and     r3, r10, #0x0f0f0f0f
    eor     r7, r10, r7, ror #14
    str     sp, [sp, #264]
    str     r7, [sp, #264]
    and     r10, r10, #0xf0f0f0f0
    eor     r10, r10, r3, ror #24
    and     r3, r0, #0x3f3f3f3f
    eor     r1, r1, r3, ror #24
    eor     r0, r0, r1, ror #14
    and     r3, r0, #0x0f0f0f0f
    and     r4, r0, #0xf0f0f0f0
    eor     r2, r2, r10, ror #6
    eor     r4, r4, r3, ror #24
    eor     r1, r1, r4, ror #6
    eor     r6, r6, r1, ror #14
    str     sp, [sp, #248]
    str     r6, [sp, #248]
    eor     r0, r0, r2, ror #14
    str     sp, [sp, #256]
    str     r0, [sp, #256]
    mov     lr, #0
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0

    /* round 7, round 3: InvMixColumns, share 1 */
    str     sp, [sp, #280]
    ldr     lr, [sp, #252]
    ldr     r0, [sp, #268]
    ldr     r1, [sp, #240]
    ldr     r2, [sp, #244]
    ldr     r3, [sp, #276]
    ldr     r4, [sp, #236]
    ldr     r5, [sp, #260]
    ldr     r6, [sp, #232]
    and     r7, lr, #0xf0f0f0f0
    mov     r8, #0
    and     r8, lr, #0x0f0f0f0f
    mov     r9, #0
    and     r9, r0, #0x0f0f0f0f
    mov     r10, #0
    and     r10, r0, #0xf0f0f0f0
    eor     r10, r10, r9, ror #24
    eor     r7, r7, r8, ror #24
    eor     r7, lr, r7, ror #20
    eors    r7, r0
    eor     r0, r0, r10, ror #20
    and     r8, r1, #0x0f0f0f0f
    and     r9, r2, #0xf0f0f0f0
    and     r10, r2, #0x0f0f0f0f
    eor     r9, r9, r10, ror #24
    eor     r9, r2, r9, ror #20
    and     r10, r1, #0xf0f0f0f0
    mov     r11, #0
    and     r11, r3, #0xf0f0f0f0
    eor     r10, r10, r8, ror #24
    and     r8, r3, #0x0f0f0f0f
    eor     r11, r11, r8, ror #24
    eor     r10, r1, r10, ror #20
    and     r8, r4, #0x0f0f0f0f
    eor     r11, r3, r11, ror #20
    eor     r10, r10, r11
    eor     r10, r10, r0
    eor     lr, lr, r10
    and     r10, r4, #0xf0f0f0f0
    eor     r9, r9, r11
    eor     r9, r5, r9
    eor     r10, r10, r8, ror #24
    eor     r10, r4, r10, ror #20
    eor     r10, r10, r0
    eor     r2, r2, r10
    and     r8, r5, #0xf0f0f0f0
    and     r10, r5, #0x0f0f0f0f
    eor     r8, r8, r10, ror #24
    eor     r5, r5, r8, ror #20
    eor     r8, r11, r0
    eor     r4, r4, r8
    and     r8, r6, #0xf0f0f0f0
    eors    r0, r6
    eors    r3, r5
    and     r5, r3, #0xc0c0c0c0
    and     r10, r6, #0x0f0f0f0f
    eor     r8, r8, r10, ror #24
    eor     r6, r6, r8, ror #20
    and     r8, r3, #0x3f3f3f3f
    eor     r6, r6, r11
    eors    r1, r6
    and     r6, r2, #0x3f3f3f3f
    and     r10, r2, #0xc0c0c0c0
    and     r11, r1, #0x3f3f3f3f
    eor     r10, r10, r6, ror #24
    eor     r5, r5, r8, ror #24
    eor     r2, r2, r10, ror #14
    and     r6, r2, #0xf0f0f0f0
    eor     r3, r3, r5, ror #14
    and     r8, r2, #0x0f0f0f0f
    eor     r6, r6, r8, ror #24
    eor     r10, r10, r6, ror #6
    eors    r2, r3
    and     r6, r3, #0x0f0f0f0f
    and     r8, r3, #0xf0f0f0f0
    eor     r8, r8, r6, ror #24
    and     r6, r1, #0xc0c0c0c0
    eor     r5, r5, r8, ror #6
    and     r8, r0, #0xc0c0c0c0
    eor     r6, r6, r11, ror #24
    and     r11, r0, #0x3f3f3f3f
    eor     r8, r8, r11, ror #24
    eor     r1, r1, r6, ror #14
    eor     r11, r1, r3
    eor     r11, r11, r10, ror #14
    str     sp, [sp, #244]
    str     r11, [sp, #244]
    and     r10, r1, #0x0f0f0f0f
    and     r1, r1, #0xf0f0f0f0
    eor     r0, r0, r8, ror #14
    eor     r1, r1, r10, ror #24
    eor     r6, r6, r1, ror #6
    and     r1, r0, #0x0f0f0f0f
    and     r10, r0, #0xf0f0f0f0
    eor     r10, r10, r1, ror #24
    eor     r8, r8, r10, ror #6
    eor     r8, r3, r8, ror #14
    str     sp, [sp, #232]
    str     r8, [sp, #232]
    and     r1, r9, #0xc0c0c0c0
    eors    r0, r3
    and     r3, r4, #0x3f3f3f3f
    and     r8, r4, #0xc0c0c0c0
    eor     r8, r8, r3, ror #24
    eor     r4, r4, r8, ror #14
    and     r3, r9, #0x3f3f3f3f
    eor     r1, r1, r3, ror #24
    eor     r9, r9, r1, ror #14
    eor     r6, r4, r6, ror #14
    str     sp, [sp, #240]
    str     r6, [sp, #240]
    and     r3, r4, #0xf0f0f0f0
    and     r4, r4, #0x0f0f0f0f
    eor     r3, r3, r4, ror #24
    eor     r8, r8, r3, ror #6
    eor     r0, r0, r8, ror #14
    str     sp, [sp, #236]
    str     r0, [sp, #236]
    and     r0, r9, #0xf0f0f0f0
    and     r3, lr, #0x3f3f3f3f
    and     r4, r9, #0x0f0f0f0f
    eor     r0, r0, r4, ror #24
    eor     r1, r1, r0, ror #6
    and     r0, r7, #0xc0c0c0c0
    and     r4, lr, #0xc0c0c0c0
    eor     r4, r4, r3, ror #24
    eor     lr, lr, r4, ror #14
    and     r3, lr, #0xf0f0f0f0
    eor     r1, lr, r1, ror #14
    str     sp, [sp, #260]
    str     r1, [sp, #260]
    and     lr, lr, #0x0f0f0f0f
    eor     r3, r3, lr, ror #24
    and     r1, r7, #0x3f3f3f3f
    eor     r0, r0, r1, ror #24
    eor     r7, r7, r0, ror #14
    and     r1, r7, #0x0f0f0f0f
    eor     r5, r7, r5, ror #14
    str     sp, [sp, #276]
    str     r5, [sp, #276]
    eor     r4, r4, r3, ror #6
    eor     r2, r2, r4, ror #14
    str     sp, [sp, #252]
    str     r2, [sp, #252]
    and     r7, r7, #0xf0f0f0f0
    eor     r7, r7, r1, ror #24
    eor     r0, r0, r7, ror #6
    eor     r9, r9, r0, ror #14
    str     sp, [sp, #268]
    str     r9, [sp, #268]

    /* round 7, round 3: inverse S-box and key */
    ldr     r0, [sp, #204]
    ldr     r1, [sp, #208]
    subs    r0, r0, #96
    add     r1, r1, #396
    add     r2, sp, #216
    bl      aes128_fully_fixsliced_armv7m_size_trichina_inverse_s_box_and_key
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0
    mov     r8, #0

    /* round 6, round 2: InvMixColumns */
    str     sp, [sp, #280]
    ldr     r0, [sp, #256]
    ldr     r1, [sp, #272]
    ldr     r2, [sp, #264]
    ldr     r3, [sp, #216]
    ldr     r4, [sp, #224]
    ldr     r5, [sp, #248]
    ldr     r6, [sp, #220]
    ldr     r7, [sp, #228]
    eor     r8, r0, r0, ror #16
    eor     r8, r1, r8
    eor     r1, r1, r1, ror #16
    mov     r9, #0
    and     r9, r8, #0x0f0f0f0f
    mov     r10, #0
    and     r10, r8, #0xf0f0f0f0
    eor     r10, r10, r9, ror #24
    eor     r8, r8, r10, ror #12
    eor     r10, r10, r8, ror #4
    eor     r9, r2, r2, ror #16
    mov     r11, #0
    eor     r11, r3, r9
    eor     r3, r3, r3, ror #16
    eors    r3, r1
    eors    r3, r4
    eor     r4, r4, r4, ror #16
    eors    r4, r1
    eor     r4, r4, r9
    eors    r4, r5
    eor     r5, r5, r5, ror #16
    eors    r2, r5
    and     r5, r11, #0x0f0f0f0f
    mov     r12, #0
    and     r12, r11, #0xf0f0f0f0
    eor     r12, r12, r5, ror #24
    eor     r11, r11, r12, ror #12
    eor     r12, r12, r11, ror #4
    eor     r11, r11, r8
    eor     r12, r8, r12, ror #12
    str     sp, [sp, #216]
    str     r12, [sp, #216]
    eor     r5, r1, r9
    eors    r5, r6
    eor     r6, r6, r6, ror #16
    eor     r6, r6, r9
    eors    r6, r7
    eor     r7, r7, r7, ror #16
    eors    r7, r1
    eors    r0, r7
    and     r1, r5, #0x0f0f0f0f
    and     r7, r5, #0xf0f0f0f0
    eor     r7, r7, r1, ror #24
    eor     r5, r5, r7, ror #12
    eor     r7, r7, r5, ror #4
    eor     r11, r11, r7, ror #12
    str     sp, [sp, #220]
    str     r11, [sp, #220]
    and     r1, r3, #0x0f0f0f0f
    and     r7, r3, #0xf0f0f0f0
    eor     r7, r7, r1, ror #24
    eor     r3, r3, r7, ror #12
    eor     r7, r7, r3, ror #4
    eor     r3, r3, r8
    eor     r5, r5, r7, ror #12
    str     sp, [sp, #224]
    str     r5, [sp, #224]
    and     r1, r6, #0x0f0f0f0f
    and     r5, r6, #0xf0f0f0f0
    eor     r5, r5, r1, ror #24
    eor     r6, r6, r5, ror #12
    eor     r5, r5, r6, ror #4
    eor     r6, r6, r8
    eor     r3, r3, r5, ror #12
    str     sp, [sp, #228]
    str     r3, [sp, #228]
    and     r1, r4, #0x0f0f0f0f
    and     r3, r4, #0xf0f0f0f0
    eor     r3, r3, r1, ror #24
    eor     r4, r4, r3, ror #12
    eor     r3, r3, r4, ror #4
    eor     r6, r6, r3, ror #12
    str     sp, [sp, #248]
    str     r6, [sp, #248]
    and     r1, r0, #0x0f0f0f0f
    and     r3, r0, #0xf0f0f0f0
    eor     r3, r3, r1, ror #24
    eor     r0, r0, r3, ror #12
    eor     r3, r3, r0, ror #4
    eor     r4, r4, r3, ror #12
    str     sp, [sp, #256]
    str     r4, [sp, #256]
    and     r1, r2, #0x0f0f0f0f
    and     r3, r2, #0xf0f0f0f0
    eor     r3, r3, r1, ror #24
    eor     r2, r2, r3, ror #12
    eor     r10, r2, r10, ror #12
    str     sp, [sp, #272]
    str     r10, [sp, #272]
    eor     r3, r3, r2, ror #4
    eor     r0, r0, r3, ror #12
    str     sp, [sp, #264]
    str     r0, [sp, #264]
    mov     lr, #0
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0

    /* round 6, round 2: InvMixColumns, share 1 */
    str     sp, [sp, #280]
    ldr     lr, [sp, #260]
    ldr     r0, [sp, #276]
    ldr     r1, [sp, #268]
    ldr     r2, [sp, #232]
    ldr     r3, [sp, #240]
    ldr     r4, [sp, #252]
    ldr     r5, [sp, #236]
    ldr     r6, [sp, #244]
    eor     r7, lr, lr, ror #16
    eors    r7, r0
    eor     r0, r0, r0, ror #16
    mov     r8, #0
    and     r8, r7, #0x0f0f0f0f
    mov     r9, #0
    and     r9, r7, #0xf0f0f0f0
    eor     r9, r9, r8, ror #24
    eor     r7, r7, r9, ror #12
    eor     r9, r9, r7, ror #4
    eor     r8, r1, r1, ror #16
    mov     r10, #0
    eor     r10, r2, r8
    eor     r2, r2, r2, ror #16
    eors    r2, r0
    eors    r2, r3
    eor     r3, r3, r3, ror #16
    eors    r3, r0
    eor     r3, r3, r8
    eors    r3, r4
    eor     r4, r4, r4, ror #16
    eors    r1, r4
    and     r4, r10, #0x0f0f0f0f
    mov     r11, #0
    and     r11, r10, #0xf0f0f0f0
    eor     r11, r11, r4, ror #24
    eor     r10, r10, r11, ror #12
    eor     r11, r11, r10, ror #4
    eor     r10, r10, r7
    eor     r11, r7, r11, ror #12
    str     sp, [sp, #232]
    str     r11, [sp, #232]
    eor     r4, r0, r8
    eors    r4, r5
    eor     r5, r5, r5, ror #16
    eor     r5, r5, r8
    eors    r5, r6
    eor     r6, r6, r6, ror #16
    eors    r6, r0
    eor     lr, lr, r6
    and     r0, r4, #0x0f0f0f0f
    and     r6, r4, #0xf0f0f0f0
    eor     r6, r6, r0, ror #24
    eor     r4, r4, r6, ror #12
    eor     r6, r6, r4, ror #4
    eor     r10, r10, r6, ror #12
    str     sp, [sp, #236]
    str     r10, [sp, #236]
    and     r0, r2, #0x0f0f0f0f
    and     r6, r2, #0xf0f0f0f0
    eor     r6, r6, r0, ror #24
    eor     r2, r2, r6, ror #12
    eor     r6, r6, r2, ror #4
    eors    r2, r7
    eor     r4, r4, r6, ror #12
    str     sp, [sp, #240]
    str     r4, [sp, #240]
    and     r0, r5, #0x0f0f0f0f
    and     r4, r5, #0xf0f0f0f0
    eor     r4, r4, r0, ror #24
    eor     r5, r5, r4, ror #12
    eor     r4, r4, r5, ror #4
    eors    r5, r7
    eor     r2, r2, r4, ror #12
    str     sp, [sp, #244]
    str     r2, [sp, #244]
    and     r0, r3, #0x0f0f0f0f
    and     r2, r3, #0xf0f0f0f0
    eor     r2, r2, r0, ror #24
    eor     r3, r3, r2, ror #12
    eor     r2, r2, r3, ror #4
    eor     r5, r5, r2, ror #12
    str     sp, [sp, #252]
    str     r5, [sp, #252]
    and     r0, lr, #0x0f0f0f0f
    and     r2, lr, #0xf0f0f0f0
    eor     r2, r2, r0, ror #24
    eor     lr, lr, r2, ror #12
    eor     r2, r2, lr, ror #4
    eor     r3, r3, r2, ror #12
    str     sp, [sp, #260]
    str     r3, [sp, #260]
    and     r0, r1, #0x0f0f0f0f
    and     r2, r1, #0xf0f0f0f0
    eor     r2, r2, r0, ror #24
    eor     r1, r1, r2, ror #12
    eor     r9, r1, r9, ror #12
    str     sp, [sp, #276]
    str     r9, [sp, #276]
    eor     r2, r2, r1, ror #4
    eor     lr, lr, r2, ror #12
    str     sp, [sp, #268]
    str     lr, [sp, #268]
    ldr     r0, [sp, #204]
    ldr     r1, [sp, #208]
    ldr     r2, [sp, #212]
    subs    r0, r0, #128
    add     r1, r1, #528
    subs    r2, r2, #1
    bne     3b

    /* round 2: inverse S-box and key */
    ldr     r0, [sp, #196]
    ldr     r1, [sp, #200]
    adds    r0, r0, #32
    add     r1, r1, #1088
    add     r2, sp, #216
    bl      aes128_fully_fixsliced_armv7m_size_trichina_inverse_s_box_and_key

    /* round 1: InvMixColumns */
    add     r0, sp, #216
    bl      aes128_fully_fixsliced_armv7m_size_trichina_invmixcolumns

    /* round 1: inverse S-box and key */
    ldr     r1, [sp, #200]
    ldr     r0, [sp, #196]
    add     r1, r1, #1220
    add     r2, sp, #216
    bl      aes128_fully_fixsliced_armv7m_size_trichina_inverse_s_box_and_key
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0
    mov     r10, #0
    mov     r11, #0
    mov     r12, #0

    /* unmask */
    str     sp, [sp, #280]
    ldr     r0, [sp, #264]
    ldr     r1, [sp, #228]
    ldr     r2, [sp, #272]
    ldr     r3, [sp, #224]
    ldr     r4, [sp, #248]
    ldr     r5, [sp, #220]
    str     sp, [sp, #280]
    ldr     r6, [sp, #268]
    ldr     r7, [sp, #276]
    ldr     r8, [sp, #244]
    ldr     r9, [sp, #252]
    ldr     r10, [sp, #240]
    ldr     r11, [sp, #236]
    ldr     r12, [sp, #232]
    eors    r0, r6
    str     sp, [sp, #228]
    str     r0, [sp, #228]
    eors    r2, r7
    str     sp, [sp, #244]
    str     r2, [sp, #244]
    eor     r4, r4, r9
    str     sp, [sp, #224]
    str     r4, [sp, #224]
    eor     r3, r3, r10
    str     sp, [sp, #220]
    str     r3, [sp, #220]
    eor     r1, r1, r8
    str     sp, [sp, #236]
    str     r1, [sp, #236]
    eor     r5, r5, r11
    str     sp, [sp, #232]
    str     r5, [sp, #232]
    mov     lr, #0
    movs    r0, #0
    str     sp, [sp, #280]
    ldr     r6, [sp, #260]
    str     sp, [sp, #280]
    ldr     lr, [sp, #216]
    ldr     r0, [sp, #256]
    eors    r0, r6
    str     sp, [sp, #240]
    str     r0, [sp, #240]
    eor     lr, lr, r12
    str     sp, [sp, #216]
    str     lr, [sp, #216]

    /* transpose */
    add     r0, sp, #216
    bl      aes128_fully_fixsliced_armv7m_size_trichina_transpose
    movs    r0, #0

    /* store a block */
    str     sp, [sp, #280]
    ldr     r0, [sp, #216]
    ldr     r1, [sp, #192]
    str     r0, [r1]
    ldr     r0, [sp, #220]
    str     r0, [r1, #4]
    ldr     r0, [sp, #224]
    str     r0, [r1, #8]
    ldr     r0, [sp, #228]
    str     r0, [r1, #12]
    ldr     r0, [sp, #232]
    str     r0, [r1, #16]
    ldr     r0, [sp, #236]
    str     r0, [r1, #20]
    ldr     r0, [sp, #240]
    str     r0, [r1, #24]
    ldr     r0, [sp, #244]
    str     r0, [r1, #28]

    /* wipe secrets */
    movs    r0, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    mov     r12, #0
    mov     lr, #0
    str     r0, [sp, #4]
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
    str     r0, [sp, #92]
    str     r0, [sp, #96]
    str     r0, [sp, #100]
    str     r0, [sp, #104]
    str     r0, [sp, #108]
    str     r0, [sp, #112]
    str     r0, [sp, #116]
    str     r0, [sp, #120]
    str     r0, [sp, #124]
    str     r0, [sp, #128]
    str     r0, [sp, #132]
    str     r0, [sp, #136]
    str     r0, [sp, #140]
    str     r0, [sp, #144]
    str     r0, [sp, #148]
    str     r0, [sp, #152]
    str     r0, [sp, #156]
    str     r0, [sp, #160]
    str     r0, [sp, #164]
    str     r0, [sp, #168]
    str     r0, [sp, #172]
    str     r0, [sp, #176]
    str     r0, [sp, #180]
    str     r0, [sp, #184]
    str     r0, [sp, #216]
    str     r0, [sp, #220]
    str     r0, [sp, #224]
    str     r0, [sp, #228]
    str     r0, [sp, #232]
    str     r0, [sp, #236]
    str     r0, [sp, #240]
    str     r0, [sp, #244]
    str     r0, [sp, #248]
    str     r0, [sp, #252]
    str     r0, [sp, #256]
    str     r0, [sp, #260]
    str     r0, [sp, #264]
    str     r0, [sp, #268]
    str     r0, [sp, #272]
    str     r0, [sp, #276]
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #284
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   aes128_fully_fixsliced_armv7m_size_trichina_decrypt, . - aes128_fully_fixsliced_armv7m_size_trichina_decrypt

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.aes128_fully_fixsliced_armv7m_size_trichina_subword, "ax", %progbits
    .balign 4
    .type   aes128_fully_fixsliced_armv7m_size_trichina_subword, %function
aes128_fully_fixsliced_armv7m_size_trichina_subword:
    .cfi_startproc
    str     r2, [sp]
    str     lr, [sp, #4]
    .cfi_offset lr, 4

    /* SubWord */
    and     lr, r0, #0x01010101
    str     sp, [sp, #8]
    str     lr, [sp, #8]
    and     lr, r0, #0x02020202
    str     sp, [sp, #12]
    str     lr, [sp, #12]
    and     lr, r0, #0x04040404
    str     sp, [sp, #16]
    str     lr, [sp, #16]
    and     lr, r0, #0x08080808
    str     sp, [sp, #20]
    str     lr, [sp, #20]
    and     lr, r0, #0x10101010
    movs    r3, #0
    and     r3, r0, #0x20202020
    str     sp, [sp, #24]
    str     r3, [sp, #24]
    movs    r4, #0
    and     r4, r0, #0x40404040
    str     sp, [sp, #28]
    str     r4, [sp, #28]
    and     r0, r0, #0x80808080
    str     sp, [sp, #32]
    str     r0, [sp, #32]
    movs    r5, #0

    /* SubWord, share 1 */
    and     r5, r1, #0x01010101
    str     sp, [sp, #36]
    str     r5, [sp, #36]
    and     r5, r1, #0x02020202
    movs    r6, #0
    and     r6, r1, #0x04040404
    str     sp, [sp, #40]
    str     r6, [sp, #40]
    and     r6, r1, #0x08080808
    movs    r7, #0
    and     r7, r1, #0x10101010
    mov     r8, #0
    and     r8, r1, #0x20202020
    str     sp, [sp, #44]
    str     r8, [sp, #44]
    mov     r9, #0
    and     r9, r1, #0x40404040
    and     r1, r1, #0x80808080
    str     sp, [sp, #48]
    str     r1, [sp, #48]
    mov     r10, #0

    /* S-box */
    eor     r10, r8, r9, ror #1
    str     sp, [sp, #52]
    str     r10, [sp, #52]
    eor     r5, r5, r10, ror #4
    eor     r6, r6, r5, ror #30
    str     sp, [sp, #56]
    str     r6, [sp, #56]
    eor     r7, r7, r8, ror #1
    str     sp, [sp, #60]
    str     r7, [sp, #60]
    eor     r7, r6, r7, ror #1
    str     sp, [sp, #64]
    str     r7, [sp, #64]
    eor     r7, r1, r7, ror #28
    str     sp, [sp, #68]
    str     r7, [sp, #68]
    mov     r11, #0
    mov     r12, #0
    str     sp, [sp, #168]
    ldr     r11, [sp, #20]
    ldr     r12, [sp, #12]
    ldr     r8, [r2]
    eor     lr, lr, r3, ror #1
    str     lr, [sp, #12]
    eor     r3, r3, r4, ror #1
    str     r3, [sp, #20]
    eor     r12, r12, r3, ror #4
    str     sp, [sp, #72]
    str     r12, [sp, #72]
    eor     r11, r11, r12, ror #30
    str     sp, [sp, #76]
    str     r11, [sp, #76]
    eor     r11, r11, lr, ror #1
    str     sp, [sp, #80]
    str     r11, [sp, #80]
    eor     r10, r9, r7, ror #1
    str     sp, [sp, #84]
    str     r10, [sp, #84]
    eor     r11, r0, r11, ror #28
    str     sp, [sp, #88]
    str     r11, [sp, #88]
    eor     r4, r4, r11, ror #1
    str     sp, [sp, #92]
    str     r4, [sp, #92]
    movs    r3, #0
    and     r3, r1, r4, ror #31
    mov     r11, #0
    orr     r11, r1, r10, ror #31
    eor     r11, r8, r11, ror #7
    mov     r12, #0
    orr     r12, r0, r4, ror #31
    eor     r11, r11, r3, ror #7
    movs    r3, #0
    and     r3, r0, r10, ror #31
    eor     r11, r11, r12, ror #7
    eor     r9, r8, r9, ror #6
    str     sp, [sp, #96]
    str     r9, [sp, #96]
    eor     r11, r11, r3, ror #7
    mov     r12, #0
    ldr     r3, [r2, #4]
    ldr     r9, [sp, #40]
    ldr     r12, [sp, #36]
    eor     r10, r12, r10, ror #6
    str     r10, [sp, #40]
    eor     r5, r10, r5, ror #1
    str     sp, [sp, #100]
    str     r5, [sp, #100]
    eor     r5, r5, r9, ror #2
    str     sp, [sp, #104]
    str     r5, [sp, #104]
    eor     r5, r5, r7, ror #7
    str     sp, [sp, #108]
    str     r5, [sp, #108]
    eor     r5, r5, r6, ror #3
    str     sp, [sp, #112]
    str     r5, [sp, #112]
    eor     r1, r5, r1, ror #7
    str     sp, [sp, #116]
    str     r1, [sp, #116]
    eor     r8, r8, r3
    str     sp, [sp, #120]
    str     r8, [sp, #120]
    movs    r6, #0
    movs    r7, #0
    ldr     r8, [sp, #16]
    ldr     lr, [sp, #88]
    ldr     r6, [sp, #8]
    ldr     r7, [sp, #72]
    eor     r4, r6, r4, ror #6
    str     r4, [sp, #16]
    eor     r7, r4, r7, ror #1
    eor     r8, r7, r8, ror #2
    str     r8, [sp, #72]
    eor     r8, r8, lr, ror #7
    str     sp, [sp, #124]
    str     r8, [sp, #124]
    ldr     lr, [sp, #76]
    eor     r8, r8, lr, ror #3
    str     sp, [sp, #128]
    str     r8, [sp, #128]
    eor     r0, r8, r0, ror #7
    str     sp, [sp, #132]
    str     r0, [sp, #132]
    mov     r9, #0
    orr     r9, r10, r1
    eor     r9, r9, r3
    orr     r3, r4, r0
    and     r10, r10, r0
    eor     r10, r10, r9
    eor     r3, r3, r10
    ands    r4, r1
    eors    r4, r3
    and     r3, r12, r8
    eor     r0, r7, r8
    str     sp, [sp, #136]
    str     r0, [sp, #136]
    eor     r4, r11, r4
    str     sp, [sp, #140]
    str     r4, [sp, #140]
    ldr     r1, [r2, #8]
    ldr     r4, [sp, #100]
    str     sp, [sp, #168]
    ldr     r9, [sp, #28]
    orr     r10, r12, r5
    eor     r10, r10, r1
    eor     r3, r3, r10
    eor     r11, r11, r9, ror #6
    orr     r8, r6, r8
    eor     r10, r4, r5
    str     sp, [sp, #28]
    str     r10, [sp, #28]
    eor     r8, r8, r3
    eors    r0, r6
    str     sp, [sp, #100]
    str     r0, [sp, #100]
    eor     r12, r12, r10
    str     sp, [sp, #144]
    str     r12, [sp, #144]
    ands    r6, r5
    eor     r6, r6, r8
    eor     r6, r6, r11
    ldr     r3, [r2, #12]
    ldr     r5, [sp, #60]
    ldr     r8, [sp, #52]
    str     sp, [sp, #168]
    ldr     r9, [sp, #12]
    ldr     r11, [sp, #20]
    eor     r12, r12, r8, ror #5
    str     sp, [sp, #148]
    str     r12, [sp, #148]
    mov     r10, #0
    orr     r10, r12, r5, ror #4
    eor     r0, r0, r11, ror #5
    str     sp, [sp, #152]
    str     r0, [sp, #152]
    mov     lr, #0
    and     lr, r0, r5, ror #4
    eor     r10, r10, r3
    eor     lr, lr, r10
    orr     r10, r0, r9, ror #4
    eor     r10, r10, lr
    and     lr, r12, r9, ror #4
    eors    r4, r3
    eor     lr, lr, r10
    eor     r7, r7, lr
    str     sp, [sp, #156]
    str     r7, [sp, #156]
    ldr     r3, [sp, #64]
    ldr     r5, [r2, #16]
    ldr     r9, [sp, #96]
    ldr     r10, [sp, #80]
    eor     r1, r1, r9
    and     r9, r8, r3, ror #30
    eor     r5, r5, r9, ror #5
    and     lr, r11, r3, ror #30
    mov     r9, #0
    and     r9, r8, r10, ror #30
    movs    r3, #0
    and     r3, r11, r10, ror #30
    eor     r5, r5, r9, ror #5
    eor     r5, r5, r3, ror #5
    eor     r5, r5, lr, ror #5
    eors    r7, r5
    eors    r7, r6
    mov     r9, #0
    mov     lr, #0
    ldr     r5, [sp, #16]
    ldr     r10, [sp, #72]
    ldr     r3, [r2, #20]
    ldr     r8, [sp, #104]
    ldr     r9, [sp, #40]
    ldr     lr, [sp, #68]
    eors    r5, r0
    str     sp, [sp, #168]
    str     r5, [sp, #96]
    eor     r12, r9, r12
    str     sp, [sp, #160]
    str     r12, [sp, #160]
    movs    r0, #0
    and     r0, r8, r12
    eors    r0, r3
    and     r8, r8, r5
    eor     r8, r8, r0
    and     r12, r10, r12
    and     r10, r10, r5
    eor     r10, r10, r8
    eor     r12, r12, r10
    str     sp, [sp, #168]
    ldr     r0, [sp, #24]
    ldr     r5, [sp, #88]
    str     sp, [sp, #168]
    ldr     r8, [sp, #44]
    and     r10, r8, lr, ror #2
    mov     r11, #0
    and     r11, r8, r5, ror #2
    mov     r8, #0
    and     r8, r0, lr, ror #2
    mov     lr, #0
    and     lr, r0, r5, ror #2
    eor     r6, r6, r12
    ldr     r0, [r2, #28]
    eor     r10, r0, r10, ror #5
    eor     r10, r10, r11, ror #5
    eor     r10, r10, lr, ror #5
    eor     r10, r10, r8, ror #5
    eor     r6, r6, r10
    str     sp, [sp, #164]
    str     r6, [sp, #164]
    eor     r5, r1, r3
    eors    r5, r0
    ldr     r0, [sp, #108]
    ldr     r10, [sp, #28]
    ldr     r8, [r2, #24]
    eor     r3, r3, r8
    eor     r9, r9, r3
    and     r3, r0, r10
    eor     r3, r3, r8
    mov     r11, #0
    ldr     r8, [sp, #124]
    ldr     r11, [sp, #136]
    and     r0, r0, r11
    and     r10, r8, r10
    and     r8, r8, r11
    eors    r0, r3
    eor     r8, r8, r0
    ldr     r0, [r2, #36]
    ldr     r3, [r2, #16]
    ldr     r11, [sp, #16]
    eor     r10, r10, r8
    and     r8, r5, r7
    eor     r12, r12, r10
    eors    r3, r4
    eors    r1, r3
    eor     r11, r11, r12
    and     r10, r6, r7
    ands    r6, r1
    and     r12, r5, r1
    eor     r12, r12, r0
    eor     r8, r8, r12
    eor     r10, r10, r8
    eor     r6, r6, r10
    ldr     r3, [sp, #156]
    ldr     r8, [sp, #140]
    eors    r3, r6
    eor     r3, r11, r3
    eors    r4, r0
    ldr     r0, [r2, #32]
    ldr     r10, [sp, #144]
    ldr     r12, [sp, #56]
    eor     r11, r11, r8
    eor     r4, r9, r4
    orr     r8, r10, r12, ror #3
    eor     r8, r8, r0
    eors    r0, r4
    mov     lr, #0
    str     sp, [sp, #168]
    ldr     r4, [sp, #100]
    and     lr, r4, r12, ror #3
    eor     lr, lr, r8
    mov     r12, #0
    ldr     r8, [sp, #76]
    orr     r12, r4, r8, ror #3
    movs    r4, #0
    and     r4, r10, r8, ror #3
    eor     r12, r12, lr
    ldr     r8, [sp, #120]
    ldr     r10, [r2, #40]
    eor     r4, r4, r12
    eors    r4, r3
    eor     r9, r9, r8
    eor     r3, r1, r0
    and     r3, r9, r3
    eor     r3, r3, r10
    eor     r8, r7, r4
    mov     r12, #0
    and     r12, r9, r8
    eor     r12, r12, r3
    and     r8, r11, r8
    eor     r3, r1, r0
    and     r3, r11, r3
    eor     r5, r5, r10
    eor     r8, r8, r12
    eor     r3, r3, r8
    eors    r6, r3
    ldr     r8, [sp, #164]
    eor     r8, r8, r3
    ldr     r3, [r2, #44]
    ldr     r12, [r2, #48]
    ldr     lr, [r2, #36]
    eor     lr, lr, r10
    orr     r2, r0, lr
    eors    r2, r3
    eor     r9, r9, r3
    str     r9, [sp, #120]
    and     r3, r0, r6
    eors    r3, r2
    eor     r2, r0, r5
    and     lr, r4, lr
    orrs    r6, r4
    eors    r6, r3
    eor     lr, lr, r6
    movs    r3, #0
    and     r3, r9, r2
    eor     r11, r11, lr
    str     sp, [sp, #168]
    str     r11, [sp, #140]
    eor     r3, r3, r12
    eor     r6, r4, r8
    mov     r10, #0
    and     r10, r11, r6
    and     r9, r9, r6
    eor     r9, r9, r3
    and     r11, r11, r2
    eor     r10, r10, r9
    eor     r11, r11, r10
    eor     r7, r7, r11
    movs    r3, #0
    and     r3, r8, r7
    eor     r1, r1, r12
    ldr     r2, [sp]
    ldr     r6, [sp, #96]
    ldr     r9, [r2, #52]
    ldr     r10, [sp, #160]
    ldr     r11, [r2, #56]
    str     r11, [sp]
    eor     r0, r0, r9
    and     lr, r10, r1
    eor     lr, lr, r11
    and     r11, r5, r1
    eor     r11, r11, r9
    and     r10, r10, r7
    eor     r10, r10, lr
    and     r9, r6, r7
    and     lr, r5, r7
    eor     lr, lr, r11
    eor     r3, r3, lr
    eor     r9, r9, r10
    and     r10, r8, r1
    ands    r6, r1
    eor     r6, r6, r9
    str     sp, [sp, #168]
    str     r6, [sp, #96]
    ldr     r6, [sp, #104]
    ldr     r9, [r2, #68]
    ldr     r11, [sp, #84]
    ldr     r12, [r2, #60]
    str     r12, [sp, #84]
    eor     r10, r10, r3
    movs    r3, #0
    and     r3, r0, r11, ror #6
    eor     r3, r3, r12
    eor     r4, r4, r10
    str     r4, [sp, #104]
    and     r12, r4, r11, ror #6
    and     r10, r6, r1
    eor     r10, r10, r9
    eor     r12, r12, r3
    ands    r6, r7
    eor     r6, r6, r10
    ldr     r3, [sp, #72]
    ldr     r10, [sp, #92]
    and     lr, r3, r1
    ands    r3, r7
    eors    r3, r6
    eor     lr, lr, r3
    and     r3, r4, r10, ror #6
    eor     r3, r3, r12
    and     r6, r0, r10, ror #6
    eors    r6, r3
    str     r6, [sp, #72]
    ldr     r3, [sp, #32]
    ldr     r6, [r2, #72]
    ldr     r11, [sp, #48]
    and     r12, r4, r11, ror #7
    mov     r10, #0
    and     r10, r0, r11, ror #7
    eor     r10, r10, r6
    eor     r12, r12, r10
    and     r10, r4, r3, ror #7
    eor     r10, r10, r12
    eor     r4, r5, r1
    and     r12, r0, r3, ror #7
    eor     r12, r12, r10
    eor     r6, r9, r6
    str     r6, [sp, #32]
    ldr     r3, [sp, #120]
    ldr     r6, [sp, #60]
    ldr     r10, [r2, #64]
    eors    r3, r1
    str     r3, [sp, #48]
    ldr     r1, [sp, #12]
    eor     r12, lr, r12
    str     r12, [sp, #12]
    and     r12, r8, r6, ror #4
    mov     r11, #0
    and     r11, r5, r6, ror #4
    eor     r9, r10, r9
    str     r9, [sp, #60]
    eor     r11, r11, r10
    eor     r12, r12, r11
    and     r9, r8, r1, ror #4
    eor     r9, r9, r12
    and     r10, r5, r1, ror #4
    eor     r10, r10, r9
    eor     r10, r10, lr
    str     sp, [sp, #168]
    str     r10, [sp, #92]
    eors    r0, r4
    str     r0, [sp, #156]
    ldr     r6, [sp, #40]
    ldr     r9, [sp, #116]
    ldr     r1, [r2, #76]
    ldr     r10, [sp, #132]
    str     r1, [sp, #40]
    and     r11, r9, r4
    eor     r11, r11, r1
    eor     r1, r8, r7
    and     r9, r9, r1
    and     r12, r10, r1
    eor     r9, r9, r11
    and     r11, r6, r4
    eor     r12, r12, r9
    and     r10, r10, r4
    eor     r10, r10, r12
    str     sp, [sp, #168]
    str     r10, [sp, #116]
    ldr     r9, [sp, #16]
    ldr     r10, [r2, #88]
    ldr     r12, [r2, #80]
    eor     r11, r11, r12
    ands    r6, r1
    eor     r6, r6, r11
    and     r11, r9, r1
    and     r9, r9, r4
    eors    r0, r3
    eor     r11, r11, r6
    eor     r9, r9, r11
    str     sp, [sp, #168]
    str     r9, [sp, #16]
    ldr     r3, [sp, #152]
    ldr     r4, [sp, #100]
    str     sp, [sp, #168]
    ldr     r6, [sp, #148]
    ldr     r11, [r2, #92]
    and     r12, r6, r5
    eor     r12, r12, r10
    and     r10, r3, r5
    and     r6, r6, r8
    eor     r6, r6, r12
    and     r3, r3, r8
    eors    r3, r6
    eor     r10, r10, r3
    ldr     r3, [sp, #140]
    ldr     r6, [sp, #104]
    ldr     r12, [sp, #144]
    eors    r7, r3
    str     r7, [sp, #100]
    eors    r6, r1
    eors    r7, r6
    and     r1, r12, r0
    eor     r1, r1, r11
    and     r11, r4, r0
    and     r12, r12, r7
    ands    r4, r7
    eor     r12, r12, r1
    eor     r4, r4, r12
    eor     r11, r11, r4
    eor     r11, r10, r11
    eor     r9, r9, r11
    str     r9, [sp, #104]
    ldr     r1, [r2, #96]
    ldr     r4, [sp, #120]
    ldr     r9, [sp, #68]
    str     sp, [sp, #168]
    ldr     r11, [sp, #88]
    eors    r5, r0
    and     r12, r4, r9, ror #7
    eor     r12, r12, r1
    and     r1, r3, r11, ror #7
    and     lr, r4, r11, ror #7
    movs    r4, #0
    and     r4, r3, r9, ror #7
    eor     r4, r4, r12
    eors    r1, r4
    eor     lr, lr, r1
    str     sp, [sp, #168]
    ldr     r1, [sp, #64]
    ldr     r3, [sp, #52]
    ldr     r4, [r2, #104]
    ldr     r11, [sp, #20]
    eor     r8, r8, r7
    and     r12, r8, r3, ror #5
    mov     r9, #0
    and     r9, r5, r3, ror #5
    eor     r9, r9, r4
    eor     r12, r12, r9
    and     r4, r8, r11, ror #5
    eor     r4, r4, r12
    and     r9, r8, r1, ror #3
    and     r12, r5, r11, ror #5
    eor     r12, r12, r4
    eor     r10, r10, r12
    ldr     r4, [sp, #80]
    ldr     r3, [r2, #108]
    ldr     r11, [r2, #100]
    str     r3, [sp, #20]
    and     r12, r8, r4, ror #3
    mov     r8, #0
    and     r8, r5, r1, ror #3
    eor     r8, r8, r3
    and     r3, r5, r4, ror #3
    eor     r9, r9, r8
    eor     r12, r12, r9
    eor     r3, r3, r12
    ldr     r1, [sp, #104]
    ldr     r4, [sp, #8]
    str     sp, [sp, #168]
    ldr     r5, [sp, #36]
    ldr     r8, [sp, #156]
    and     r9, r5, r8
    eor     r9, r9, r11
    ands    r5, r6
    and     r11, r4, r8
    ands    r4, r6
    eor     r1, lr, r1
    eor     r5, r5, r9
    eors    r4, r5
    eor     r11, r11, r4
    eor     r11, r11, r1
    eor     r10, r11, r10
    eor     r3, r10, r3
    ldr     r1, [r2, #112]
    ldr     r4, [sp, #56]
    str     sp, [sp, #168]
    ldr     r5, [sp, #76]
    ldr     r9, [sp, #92]
    eor     r9, r3, r9
    str     r9, [sp, #8]
    eor     lr, lr, r9
    and     r9, r7, r5, ror #3
    eor     r10, r10, lr
    str     r10, [sp, #36]
    and     r10, r7, r4, ror #3
    and     r12, r0, r5, ror #3
    movs    r5, #0
    and     r5, r0, r4, ror #3
    eors    r5, r1
    eor     r10, r10, r5
    eor     r9, r9, r10
    eor     r12, r12, r9
    eor     r12, r12, r3
    str     r12, [sp, #52]
    ldr     r0, [sp, #116]
    ldr     r3, [sp, #128]
    ldr     r4, [r2, #92]
    ldr     r5, [sp, #112]
    ldr     r7, [r2, #84]
    and     r9, r3, r8
    and     r8, r5, r8
    eor     r0, r0, r12
    eor     lr, lr, r0
    eor     r8, r8, r7
    ands    r3, r6
    ands    r5, r6
    eor     r5, r5, r8
    eors    r3, r5
    eor     r9, r9, r3
    eor     r9, r9, lr
    str     r9, [sp, #56]
    ldr     r3, [r2, #80]
    ldr     r5, [r2, #88]
    ldr     r6, [r2, #96]
    ldr     r8, [r2, #100]
    ldr     r9, [sp, #60]
    ldr     r10, [r2, #104]
    ldr     r12, [sp, #12]
    eors    r4, r5
    eors    r4, r3
    eor     r0, r0, r12
    str     r0, [sp, #12]
    eor     r5, r5, r10
    eor     r10, r6, r4
    eor     r8, r8, r10
    eor     r5, r8, r5
    ldr     r10, [sp, #20]
    ldr     r12, [r2, #116]
    eor     r10, r5, r10
    eor     r1, r1, r10
    eor     r10, r10, r9
    str     r10, [sp, #20]
    eor     r6, r6, r10
    eors    r5, r6
    str     r5, [sp, #60]
    ldr     r5, [sp, #40]
    ldr     r9, [sp]
    ldr     r10, [sp, #32]
    eors    r5, r1
    eor     r10, r5, r10
    str     r10, [sp]
    eors    r6, r5
    eor     r10, r10, r9
    eor     r5, r10, r12
    eor     r8, r8, r5
    str     r8, [sp, #32]
    eors    r7, r6
    str     r7, [sp, #40]
    ldr     r5, [sp, #96]
    ldr     r6, [sp, #140]
    ldr     r7, [sp, #24]
    str     sp, [sp, #168]
    ldr     r8, [sp, #44]
    ldr     r9, [sp, #120]
    eors    r0, r5
    and     r5, r9, r8, ror #5
    and     lr, r6, r8, ror #5
    mov     r8, #0
    and     r8, r9, r7, ror #5
    mov     r9, #0
    and     r9, r6, r7, ror #5
    eor     r5, r5, r12
    eor     lr, lr, r5
    eor     r9, r9, lr
    eor     r8, r8, r9
    eor     r8, r0, r8
    eor     r11, r11, r8
    str     r11, [sp, #24]
    ldr     r5, [sp, #136]
    ldr     r6, [sp, #100]
    ldr     r7, [r2, #120]
    ldr     r8, [sp, #48]
    ldr     r9, [sp, #84]
    ldr     r11, [sp, #28]
    eor     r10, r10, r7
    and     r12, r11, r8
    eor     r12, r12, r7
    eor     r3, r3, r10
    and     r7, r5, r6
    eors    r4, r3
    str     r4, [sp, #28]
    and     r5, r5, r8
    and     r11, r11, r6
    eor     r11, r11, r12
    eor     r7, r7, r11
    eors    r5, r7
    eor     r3, r3, r9
    ldr     r4, [sp, #16]
    ldr     r7, [sp, #104]
    ldr     r9, [sp, #124]
    ldr     r10, [sp, #72]
    ldr     r11, [sp, #108]
    ldr     r12, [r2, #124]
    eor     r1, r1, r12
    and     lr, r9, r8
    eors    r0, r5
    and     r8, r11, r8
    and     r11, r11, r6
    eor     r8, r8, r12
    eor     r11, r11, r8
    and     r9, r9, r6
    eor     r9, r9, r11
    eor     lr, lr, r9
    ldr     r5, [sp, #52]
    ldr     r6, [sp, #8]
    ldr     r8, [sp, #36]
    ldr     r9, [sp, #56]
    ldr     r11, [sp, #12]
    ldr     r12, [sp, #24]
    eor     r5, r5, lr
    eors    r4, r0
    eors    r7, r4
    eor     r4, r4, r10

    /* SubWord */
    and     r6, r6, #0x01010101
    and     r8, r8, #0x01010101
    and     r9, r9, #0x01010101
    and     r4, r4, #0x01010101
    and     r11, r11, #0x01010101
    and     r5, r5, #0x01010101
    and     r12, r12, #0x01010101
    and     r7, r7, #0x01010101
    eor     r6, r6, r8, ror #31
    eor     r6, r6, r9, ror #30
    eor     r6, r6, r4, ror #29
    eor     r6, r6, r11, ror #28
    eor     r6, r6, r5, ror #27
    eor     r6, r6, r12, ror #26
    eor     r6, r6, r7, ror #25
    eor     r6, r6, #0x63636363

    /* SubWord, share 1 */
    ldr     r0, [sp, #20]
    ldr     r4, [sp, #60]
    ldr     r5, [sp, #40]
    ldr     r7, [sp]
    ldr     r8, [sp, #32]
    ldr     r9, [sp, #28]
    ldr     r2, [sp, #4]
    .cfi_register lr, r2
    and     r0, r0, #0x01010101
    and     r4, r4, #0x01010101
    and     r5, r5, #0x01010101
    and     r3, r3, #0x01010101
    and     r7, r7, #0x01010101
    and     r1, r1, #0x01010101
    and     r8, r8, #0x01010101
    and     r9, r9, #0x01010101
    eor     r0, r0, r4, ror #31
    eor     r0, r0, r5, ror #30
    eor     r0, r0, r3, ror #29
    eor     r0, r0, r7, ror #28
    eor     r0, r0, r1, ror #27
    eor     r0, r0, r8, ror #26
    eor     r0, r0, r9, ror #25
    bx      r2
    .cfi_endproc
    .size   aes128_fully_fixsliced_armv7m_size_trichina_subword, . - aes128_fully_fixsliced_armv7m_size_trichina_subword

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.aes128_fully_fixsliced_armv7m_size_trichina_follow_shiftrows, "ax", %progbits
    .balign 4
    .type   aes128_fully_fixsliced_armv7m_size_trichina_follow_shiftrows, %function
aes128_fully_fixsliced_armv7m_size_trichina_follow_shiftrows:
    .cfi_startproc
    str     sp, [sp]
    str     r5, [sp]
    str     lr, [sp, #4]
    .cfi_offset lr, 4

    /* follow ShiftRows */
    eor     lr, r2, r0
    and     lr, lr, #0x00ff00ff
    eor     r2, r2, lr
    eor     r0, r0, lr
    eor     lr, r6, r4
    and     lr, lr, #0x00ff00ff
    eor     r6, r6, lr
    eor     r4, r4, lr
    movw    r5, #0x00ff
    movt    r5, #0xff00
    and     lr, r2, r5
    movw    r8, #0xff00
    movt    r8, #0x00ff
    mov     r9, #0
    and     r9, r6, r8
    eor     lr, lr, r9
    str     sp, [sp, #8]
    str     lr, [sp, #8]
    movw    r9, #0xffff
    and     lr, r0, r9
    movw    r10, #0x0000
    movt    r10, #0xffff
    mov     r11, #0
    and     r11, r4, r10
    eor     lr, lr, r11
    str     sp, [sp, #12]
    str     lr, [sp, #12]
    ands    r6, r5
    and     r2, r2, r8
    eors    r6, r2
    and     r4, r4, r9
    and     r0, r0, r10
    eors    r4, r0
    mov     r12, #0

    /* follow ShiftRows, share 1 */
    eor     r12, r3, r1
    and     r12, r12, #0x00ff00ff
    eor     r3, r3, r12
    eor     r1, r1, r12
    movs    r0, #0
    str     sp, [sp, #16]
    ldr     r12, [sp]
    eor     r0, r7, r12
    and     r0, r0, #0x00ff00ff
    eors    r7, r0
    eor     r12, r12, r0
    and     r0, r3, r5
    movs    r2, #0
    and     r2, r7, r8
    eors    r0, r2
    and     r2, r1, r9
    mov     r11, #0
    and     r11, r12, r10
    eor     r2, r2, r11
    ands    r7, r5
    and     r3, r3, r8
    eors    r7, r3
    and     r12, r12, r9
    and     r1, r1, r10
    eor     r12, r12, r1
    str     sp, [sp, #16]
    ldr     lr, [sp, #8]
    ldr     r5, [sp, #12]
    ldr     r1, [sp, #4]
    .cfi_register lr, r1
    bx      r1
    .cfi_endproc
    .size   aes128_fully_fixsliced_armv7m_size_trichina_follow_shiftrows, . - aes128_fully_fixsliced_armv7m_size_trichina_follow_shiftrows

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.aes128_fully_fixsliced_armv7m_size_trichina_slice_and_store, "ax", %progbits
    .balign 4
    .type   aes128_fully_fixsliced_armv7m_size_trichina_slice_and_store, %function
aes128_fully_fixsliced_armv7m_size_trichina_slice_and_store:
    .cfi_startproc
    str     lr, [sp]
    .cfi_offset lr, 0

    /* slice and store */
    eor     lr, r3, r1, ror #2
    and     lr, lr, #0x33333333
    eor     r3, r3, lr
    eor     r1, r1, lr, ror #30
    eor     lr, r7, r5, ror #2
    and     lr, lr, #0x33333333
    eor     r7, r7, lr
    eor     r5, r5, lr, ror #30
    eor     lr, r5, r1, ror #4
    and     lr, lr, #0x0f0f0f0f
    eor     r5, r5, lr
    eor     r1, r1, lr, ror #28
    eor     lr, r7, r3, ror #4
    and     lr, lr, #0x0f0f0f0f
    eor     r7, r7, lr
    eor     r3, r3, lr, ror #28
    and     lr, r1, #0x55555555
    eor     lr, lr, lr, ror #31
    and     r1, r1, #0xaaaaaaaa
    eor     r1, r1, r1, ror #1
    mov     r9, #0
    and     r9, r3, #0x55555555
    eor     r9, r9, r9, ror #31
    and     r3, r3, #0xaaaaaaaa
    eor     r3, r3, r3, ror #1
    mov     r10, #0
    and     r10, r5, #0x55555555
    eor     r10, r10, r10, ror #31
    and     r5, r5, #0xaaaaaaaa
    eor     r5, r5, r5, ror #1
    mov     r11, #0
    and     r11, r7, #0x55555555
    eor     r11, r11, r11, ror #31
    and     r7, r7, #0xaaaaaaaa
    eor     r7, r7, r7, ror #1
    mvn     lr, lr
    mvns    r1, r1
    mvns    r5, r5
    mvn     r11, r11
    str     lr, [r0]
    str     r1, [r0, #4]
    str     r9, [r0, #8]
    str     r3, [r0, #12]
    str     r10, [r0, #16]
    str     r5, [r0, #20]
    str     r11, [r0, #24]
    str     r7, [r0, #28]
    mov     r12, #0

    /* slice and store, share 1 */
    eor     r12, r4, r2, ror #2
    and     r12, r12, #0x33333333
    eor     r4, r4, r12
    eor     r2, r2, r12, ror #30
    eor     r12, r8, r6, ror #2
    and     r12, r12, #0x33333333
    eor     r8, r8, r12
    eor     r6, r6, r12, ror #30
    eor     r12, r6, r2, ror #4
    and     r12, r12, #0x0f0f0f0f
    eor     r6, r6, r12
    eor     r2, r2, r12, ror #28
    eor     r12, r8, r4, ror #4
    and     r12, r12, #0x0f0f0f0f
    eor     r8, r8, r12
    eor     r4, r4, r12, ror #28
    and     r12, r2, #0x55555555
    eor     r12, r12, r12, ror #31
    and     r2, r2, #0xaaaaaaaa
    eor     r2, r2, r2, ror #1
    movs    r1, #0
    and     r1, r4, #0x55555555
    eor     r1, r1, r1, ror #31
    and     r4, r4, #0xaaaaaaaa
    eor     r4, r4, r4, ror #1
    movs    r3, #0
    and     r3, r6, #0x55555555
    eor     r3, r3, r3, ror #31
    and     r6, r6, #0xaaaaaaaa
    eor     r6, r6, r6, ror #1
    movs    r5, #0
    and     r5, r8, #0x55555555
    eor     r5, r5, r5, ror #31
    and     r8, r8, #0xaaaaaaaa
    eor     r8, r8, r8, ror #1
    str     sp, [sp, #4]
    str     r12, [r0, #352]
    str     r2, [r0, #356]
    str     r1, [r0, #360]
    str     r4, [r0, #364]
    str     r3, [r0, #368]
    str     r6, [r0, #372]
    str     r5, [r0, #376]
    str     r8, [r0, #380]
    ldr     r0, [sp]
    .cfi_register lr, r0
    bx      r0
    .cfi_endproc
    .size   aes128_fully_fixsliced_armv7m_size_trichina_slice_and_store, . - aes128_fully_fixsliced_armv7m_size_trichina_slice_and_store

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.aes128_fully_fixsliced_armv7m_size_trichina_transpose, "ax", %progbits
    .balign 4
    .type   aes128_fully_fixsliced_armv7m_size_trichina_transpose, %function
aes128_fully_fixsliced_armv7m_size_trichina_transpose:
    .cfi_startproc
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0

    /* transpose */
    str     sp, [sp]
    ldr     r1, [r0]
    ldr     r2, [r0, #16]
    ldr     r3, [r0, #4]
    ldr     r4, [r0, #20]
    ldr     r5, [r0, #8]
    ldr     r6, [r0, #24]
    ldr     r7, [r0, #12]
    ldr     r8, [r0, #28]
    eor     r9, r2, r1, ror #1
    and     r9, r9, #0x55555555
    eor     r2, r2, r9
    eor     r1, r1, r9, ror #31
    eor     r9, r4, r3, ror #1
    and     r9, r9, #0x55555555
    eor     r4, r4, r9
    eor     r3, r3, r9, ror #31
    eor     r9, r6, r5, ror #1
    and     r9, r9, #0x55555555
    eor     r6, r6, r9
    eor     r5, r5, r9, ror #31
    eor     r9, r8, r7, ror #1
    and     r9, r9, #0x55555555
    eor     r8, r8, r9
    eor     r7, r7, r9, ror #31
    eor     r9, r3, r1, ror #2
    and     r9, r9, #0x33333333
    eor     r3, r3, r9
    eor     r1, r1, r9, ror #30
    eor     r9, r4, r2, ror #2
    and     r9, r9, #0x33333333
    eor     r4, r4, r9
    eor     r2, r2, r9, ror #30
    eor     r9, r7, r5, ror #2
    and     r9, r9, #0x33333333
    eor     r7, r7, r9
    eor     r5, r5, r9, ror #30
    eor     r9, r8, r6, ror #2
    and     r9, r9, #0x33333333
    eor     r8, r8, r9
    eor     r6, r6, r9, ror #30
    eor     r9, r5, r1, ror #4
    and     r9, r9, #0x0f0f0f0f
    eor     r5, r5, r9
    str     sp, [r0, #8]
    str     r5, [r0, #8]
    eor     r1, r1, r9, ror #28
    str     sp, [r0]
    str     r1, [r0]
    eor     r1, r6, r2, ror #4
    and     r1, r1, #0x0f0f0f0f
    eors    r6, r1
    str     sp, [r0, #24]
    str     r6, [r0, #24]
    eor     r2, r2, r1, ror #28
    str     sp, [r0, #16]
    str     r2, [r0, #16]
    eor     r1, r7, r3, ror #4
    and     r1, r1, #0x0f0f0f0f
    eors    r7, r1
    str     sp, [r0, #12]
    str     r7, [r0, #12]
    eor     r3, r3, r1, ror #28
    str     sp, [r0, #4]
    str     r3, [r0, #4]
    eor     r1, r8, r4, ror #4
    and     r1, r1, #0x0f0f0f0f
    eor     r8, r8, r1
    str     sp, [r0, #28]
    str     r8, [r0, #28]
    eor     r4, r4, r1, ror #28
    str     sp, [r0, #20]
    str     r4, [r0, #20]
    bx      lr
    .cfi_endproc
    .size   aes128_fully_fixsliced_armv7m_size_trichina_transpose, . - aes128_fully_fixsliced_armv7m_size_trichina_transpose

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.aes128_fully_fixsliced_armv7m_size_trichina_key_and_s_box, "ax", %progbits
    .balign 4
    .type   aes128_fully_fixsliced_armv7m_size_trichina_key_and_s_box, %function
aes128_fully_fixsliced_armv7m_size_trichina_key_and_s_box:
    .cfi_startproc
    str     r1, [sp]
    str     r2, [sp, #4]
    str     lr, [sp, #8]
    .cfi_offset lr, 8
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0
    mov     r10, #0
    mov     r11, #0

    /* add the previous round key */
    ldr     lr, [r0]
    ldr     r3, [r2]
    ldr     r4, [r0, #4]
    ldr     r5, [r2, #4]
    ldr     r6, [r0, #8]
    ldr     r7, [r2, #8]
    ldr     r8, [r0, #12]
    ldr     r9, [r2, #12]
    ldr     r10, [r0, #16]
    ldr     r11, [r2, #32]
    eor     r3, r3, lr
    str     sp, [sp, #12]
    str     r3, [sp, #12]
    eors    r5, r4
    str     sp, [sp, #16]
    str     r5, [sp, #16]
    eors    r7, r6
    str     sp, [sp, #20]
    str     r7, [sp, #20]
    eor     r9, r9, r8
    str     sp, [sp, #24]
    str     r9, [sp, #24]
    eor     r11, r11, r10
    ldr     r3, [r0, #20]
    ldr     r4, [r2, #40]
    ldr     r5, [r0, #24]
    ldr     r6, [r2, #48]
    ldr     r7, [r0, #28]
    ldr     r8, [r2, #56]
    eors    r4, r3
    str     sp, [sp, #28]
    str     r4, [sp, #28]
    eors    r6, r5
    str     sp, [sp, #32]
    str     r6, [sp, #32]
    eor     r8, r8, r7
    str     sp, [sp, #36]
    str     r8, [sp, #36]
    mov     r12, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r7, #0
    mov     r9, #0
    mov     r10, #0

    /* add the previous round key, share 1 */
    str     sp, [sp, #172]
    ldr     r12, [r0, #352]
    ldr     r3, [r2, #16]
    ldr     r4, [r0, #356]
    ldr     r5, [r2, #20]
    ldr     r7, [r0, #360]
    ldr     r9, [r2, #24]
    ldr     r10, [r0, #364]
    eor     r3, r3, r12
    str     sp, [sp, #40]
    str     r3, [sp, #40]
    eors    r5, r4
    eor     r9, r9, r7
    str     sp, [sp, #44]
    str     r9, [sp, #44]
    ldr     r3, [r2, #28]
    ldr     r4, [r0, #368]
    ldr     r7, [r2, #36]
    ldr     r9, [r0, #372]
    ldr     r12, [r2, #44]
    eor     r3, r3, r10
    eors    r7, r4
    eor     r12, r12, r9
    str     sp, [sp, #48]
    str     r12, [sp, #48]
    ldr     r4, [r0, #376]
    ldr     r9, [r2, #52]
    ldr     r10, [r0, #380]
    eor     r9, r9, r4
    ldr     r4, [r2, #60]
    ldr     lr, [r1]
    eor     r4, r4, r10
    str     sp, [sp, #52]
    str     r4, [sp, #52]

    /* SubBytes */
    eor     r10, r12, r9
    str     sp, [sp, #56]
    str     r10, [sp, #56]
    eor     r5, r5, r10
    eors    r3, r5
    str     sp, [sp, #60]
    str     r3, [sp, #60]
    eor     r7, r7, r12
    str     sp, [sp, #64]
    str     r7, [sp, #64]
    eors    r7, r3
    str     sp, [sp, #68]
    str     r7, [sp, #68]
    eors    r7, r4
    str     sp, [sp, #72]
    str     r7, [sp, #72]
    mov     r10, #0
    str     sp, [sp, #172]
    ldr     r0, [sp, #28]
    ldr     r2, [sp, #24]
    ldr     r10, [sp, #16]
    eor     r11, r11, r0
    str     r11, [sp, #16]
    eors    r0, r6
    str     r0, [sp, #24]
    eor     r10, r10, r0
    str     sp, [sp, #76]
    str     r10, [sp, #76]
    eor     r2, r2, r10
    str     sp, [sp, #80]
    str     r2, [sp, #80]
    eor     r2, r2, r11
    str     sp, [sp, #84]
    str     r2, [sp, #84]
    eor     r12, r9, r7
    str     sp, [sp, #88]
    str     r12, [sp, #88]
    eor     r2, r8, r2
    str     sp, [sp, #92]
    str     r2, [sp, #92]
    eors    r6, r2
    str     sp, [sp, #96]
    str     r6, [sp, #96]
    movs    r0, #0
    and     r0, r4, r6
    movs    r2, #0
    orr     r2, r4, r12
    eor     r2, r2, lr
    mov     r10, #0
    orr     r10, r8, r6
    eors    r0, r2
    and     r2, r8, r12
    eor     r10, r10, r0
    eor     r9, r9, lr
    str     sp, [sp, #100]
    str     r9, [sp, #100]
    eor     r2, r2, r10
    ldr     r0, [r1, #4]
    ldr     r9, [sp, #44]
    ldr     r10, [sp, #40]
    eor     r12, r10, r12
    str     r12, [sp, #44]
    eor     r5, r5, r12
    str     sp, [sp, #104]
    str     r5, [sp, #104]
    eor     r9, r9, r5
    str     sp, [sp, #108]
    str     r9, [sp, #108]
    eor     r7, r7, r9
    str     sp, [sp, #112]
    str     r7, [sp, #112]
    eors    r3, r7
    str     sp, [sp, #116]
    str     r3, [sp, #116]
    eors    r4, r3
    str     sp, [sp, #120]
    str     r4, [sp, #120]
    eor     lr, lr, r0
    str     sp, [sp, #124]
    str     lr, [sp, #124]
    movs    r5, #0
    movs    r7, #0
    ldr     r11, [sp, #20]
    ldr     lr, [sp, #92]
    ldr     r5, [sp, #12]
    ldr     r7, [sp, #76]
    eors    r6, r5
    str     r6, [sp, #20]
    eors    r7, r6
    eor     r11, r11, r7
    str     r11, [sp, #76]
    eor     lr, lr, r11
    str     sp, [sp, #128]
    str     lr, [sp, #128]
    ldr     r11, [sp, #80]
    eor     r11, r11, lr
    str     sp, [sp, #132]
    str     r11, [sp, #132]
    eor     r8, r8, r11
    str     sp, [sp, #136]
    str     r8, [sp, #136]
    mov     r9, #0
    orr     r9, r12, r4
    eor     r9, r9, r0
    orr     r0, r6, r8
    and     r12, r12, r8
    eor     r12, r12, r9
    eor     r0, r0, r12
    ands    r6, r4
    eors    r6, r0
    and     r0, r10, r11
    eor     r8, r7, r11
    str     sp, [sp, #140]
    str     r8, [sp, #140]
    eors    r6, r2
    str     sp, [sp, #144]
    str     r6, [sp, #144]
    ldr     r4, [r1, #8]
    ldr     r6, [sp, #104]
    str     sp, [sp, #172]
    ldr     r9, [sp, #32]
    orr     r12, r10, r3
    eor     r12, r12, r4
    eor     r0, r0, r12
    eor     r9, r9, r2
    orr     r11, r5, r11
    eor     r2, r6, r3
    str     sp, [sp, #32]
    str     r2, [sp, #32]
    eor     r11, r11, r0
    eor     r8, r5, r8
    str     sp, [sp, #104]
    str     r8, [sp, #104]
    eor     r10, r10, r2
    str     sp, [sp, #148]
    str     r10, [sp, #148]
    ands    r5, r3
    eor     r5, r5, r11
    eor     r5, r5, r9
    ldr     r0, [r1, #12]
    ldr     r2, [sp, #64]
    ldr     r3, [sp, #56]
    str     sp, [sp, #172]
    ldr     r9, [sp, #16]
    ldr     r11, [sp, #24]
    eor     r10, r3, r10
    str     sp, [sp, #152]
    str     r10, [sp, #152]
    orr     r12, r2, r10
    eor     r8, r11, r8
    str     sp, [sp, #156]
    str     r8, [sp, #156]
    and     r2, r2, r8
    eor     r12, r12, r0
    eor     r2, r2, r12
    orr     r12, r9, r8
    eor     r12, r12, r2
    and     r9, r9, r10
    eors    r6, r0
    eor     r9, r9, r12
    eor     r7, r7, r9
    str     sp, [sp, #160]
    str     r7, [sp, #160]
    ldr     r0, [sp, #68]
    ldr     r2, [r1, #16]
    ldr     r9, [sp, #100]
    ldr     r12, [sp, #84]
    eor     r4, r4, r9
    and     r9, r3, r0
    eor     r9, r9, r2
    and     r0, r11, r0
    and     r3, r3, r12
    and     r11, r11, r12
    eor     r3, r3, r9
    eor     r11, r11, r3
    eor     r0, r0, r11
    eors    r7, r0
    eors    r7, r5
    mov     r12, #0
    ldr     r0, [sp, #20]
    ldr     r2, [sp, #76]
    ldr     r3, [r1, #20]
    ldr     r9, [sp, #108]
    ldr     r11, [sp, #44]
    ldr     r12, [sp, #72]
    eor     r0, r0, r8
    str     sp, [sp, #172]
    str     r0, [sp, #100]
    eor     r10, r11, r10
    str     sp, [sp, #164]
    str     r10, [sp, #164]
    mov     r8, #0
    and     r8, r9, r10
    eor     r8, r8, r3
    and     r9, r9, r0
    eor     r9, r9, r8
    and     r10, r2, r10
    ands    r2, r0
    eor     r2, r2, r9
    eor     r10, r10, r2
    str     sp, [sp, #172]
    ldr     r0, [sp, #28]
    ldr     r2, [sp, #92]
    str     sp, [sp, #172]
    ldr     r8, [sp, #48]
    and     r9, r8, r12
    and     r8, r8, r2
    and     r12, r0, r12
    ands    r0, r2
    eor     r5, r5, r10
    ldr     r2, [r1, #28]
    eor     r9, r9, r2
    eor     r8, r8, r9
    eor     r0, r0, r8
    eor     r12, r12, r0
    eor     r5, r5, r12
    str     sp, [sp, #168]
    str     r5, [sp, #168]
    eor     r0, r4, r3
    eors    r0, r2
    ldr     r2, [sp, #112]
    ldr     r8, [sp, #32]
    ldr     r9, [r1, #24]
    eor     r3, r3, r9
    eor     r11, r11, r3
    and     r3, r2, r8
    eor     r3, r3, r9
    ldr     r9, [sp, #128]
    ldr     r12, [sp, #140]
    and     r2, r2, r12
    and     r8, r9, r8
    and     r9, r9, r12
    eors    r2, r3
    eor     r9, r9, r2
    ldr     r2, [r1, #36]
    ldr     r3, [r1, #16]
    ldr     r12, [sp, #20]
    eor     r8, r8, r9
    and     r9, r0, r7
    eor     r10, r10, r8
    eors    r3, r6
    eors    r4, r3
    eor     r12, r12, r10
    and     r8, r5, r7
    ands    r5, r4
    and     r10, r0, r4
    eor     r10, r10, r2
    eor     r9, r9, r10
    eor     r8, r8, r9
    eor     r5, r5, r8
    ldr     r3, [sp, #160]
    ldr     r8, [sp, #144]
    eors    r3, r5
    eor     r3, r12, r3
    eors    r6, r2
    ldr     r2, [r1, #32]
    ldr     r9, [sp, #148]
    ldr     r10, [sp, #60]
    eor     r12, r12, r8
    eor     r6, r11, r6
    orr     r8, r10, r9
    eor     r8, r8, r2
    eors    r2, r6
    str     sp, [sp, #172]
    ldr     r6, [sp, #104]
    and     r10, r10, r6
    eor     r10, r10, r8
    ldr     r8, [sp, #80]
    orr     r6, r8, r6
    and     r8, r8, r9
    eor     r6, r6, r10
    ldr     r9, [sp, #124]
    ldr     r10, [r1, #40]
    eor     r8, r8, r6
    eor     r8, r8, r3
    eor     r11, r11, r9
    eor     r3, r4, r2
    and     r3, r11, r3
    eor     r3, r3, r10
    eor     r6, r7, r8
    mov     r9, #0
    and     r9, r11, r6
    eor     r9, r9, r3
    and     r6, r12, r6
    eor     r3, r4, r2
    and     r3, r12, r3
    eor     r0, r0, r10
    eor     r6, r6, r9
    eors    r3, r6
    eors    r5, r3
    ldr     r6, [sp, #168]
    eors    r6, r3
    ldr     r3, [r1, #44]
    ldr     r9, [r1, #48]
    ldr     lr, [r1, #36]
    eor     lr, lr, r10
    orr     r1, r2, lr
    eors    r1, r3
    eor     r11, r11, r3
    str     r11, [sp, #124]
    and     r3, r2, r5
    eors    r3, r1
    eor     r1, r2, r0
    and     lr, r8, lr
    orr     r5, r8, r5
    eors    r5, r3
    eor     lr, lr, r5
    movs    r3, #0
    and     r3, r11, r1
    eor     r12, r12, lr
    str     sp, [sp, #172]
    str     r12, [sp, #144]
    eor     r3, r3, r9
    eor     r5, r8, r6
    mov     r10, #0
    and     r10, r12, r5
    and     r11, r11, r5
    eor     r11, r11, r3
    and     r12, r12, r1
    eor     r10, r10, r11
    eor     r12, r12, r10
    eor     r7, r7, r12
    movs    r3, #0
    and     r3, r6, r7
    eor     r4, r4, r9
    ldr     r1, [sp]
    ldr     r5, [sp, #100]
    ldr     r9, [r1, #52]
    ldr     r10, [sp, #164]
    ldr     r11, [r1, #56]
    str     r11, [sp]
    eor     r2, r2, r9
    and     lr, r10, r4
    eor     lr, lr, r11
    and     r11, r0, r4
    eor     r11, r11, r9
    and     r10, r10, r7
    eor     r10, r10, lr
    and     r9, r5, r7
    and     lr, r0, r7
    eor     lr, lr, r11
    eor     r3, r3, lr
    eor     r9, r9, r10
    and     r10, r6, r4
    ands    r5, r4
    eor     r5, r5, r9
    str     sp, [sp, #172]
    str     r5, [sp, #100]
    ldr     r5, [sp, #108]
    ldr     r9, [r1, #68]
    ldr     r11, [sp, #88]
    ldr     r12, [r1, #60]
    str     r12, [sp, #88]
    eor     r10, r10, r3
    movs    r3, #0
    and     r3, r11, r2
    eor     r3, r3, r12
    eor     r8, r8, r10
    str     r8, [sp, #108]
    and     r11, r11, r8
    and     r10, r5, r4
    eor     r10, r10, r9
    eor     r11, r11, r3
    ands    r5, r7
    eor     r5, r5, r10
    ldr     r3, [sp, #76]
    ldr     r10, [sp, #96]
    and     r12, r3, r4
    ands    r3, r7
    eors    r3, r5
    eor     r12, r12, r3
    and     r3, r10, r8
    eor     r3, r3, r11
    and     r10, r10, r2
    eor     r10, r10, r3
    str     r10, [sp, #76]
    ldr     r3, [sp, #36]
    ldr     r5, [r1, #72]
    ldr     r10, [sp, #52]
    and     r11, r10, r8
    and     r10, r10, r2
    eor     r10, r10, r5
    eor     r11, r11, r10
    and     r8, r3, r8
    eor     r8, r8, r11
    eor     r10, r0, r4
    ands    r3, r2
    eor     r3, r3, r8
    eor     r5, r9, r5
    str     r5, [sp, #36]
    ldr     r5, [sp, #124]
    ldr     r8, [sp, #64]
    ldr     r11, [r1, #64]
    eors    r5, r4
    str     r5, [sp, #52]
    ldr     r4, [sp, #16]
    eor     r3, r12, r3
    str     r3, [sp, #16]
    and     r3, r8, r6
    and     r8, r8, r0
    eor     r9, r11, r9
    str     r9, [sp, #64]
    eor     r8, r8, r11
    eor     r3, r3, r8
    and     r8, r4, r6
    eor     r8, r8, r3
    ands    r4, r0
    eor     r4, r4, r8
    eor     r4, r4, r12
    str     sp, [sp, #172]
    str     r4, [sp, #96]
    eor     r2, r2, r10
    str     r2, [sp, #160]
    ldr     r3, [sp, #44]
    ldr     r4, [sp, #120]
    ldr     r8, [r1, #76]
    ldr     r9, [sp, #136]
    str     r8, [sp, #44]
    and     r11, r4, r10
    eor     r11, r11, r8
    eor     r8, r6, r7
    and     r4, r4, r8
    and     r12, r9, r8
    eor     r4, r4, r11
    and     r11, r3, r10
    eor     r12, r12, r4
    and     r9, r9, r10
    eor     r9, r9, r12
    str     sp, [sp, #172]
    str     r9, [sp, #120]
    ldr     r4, [sp, #20]
    ldr     r9, [r1, #88]
    ldr     r12, [r1, #80]
    eor     r11, r11, r12
    and     r3, r3, r8
    eor     r3, r3, r11
    and     r11, r4, r8
    and     r4, r4, r10
    eors    r2, r5
    eor     r11, r11, r3
    eor     r4, r4, r11
    str     sp, [sp, #172]
    str     r4, [sp, #20]
    ldr     r3, [sp, #156]
    ldr     r5, [sp, #104]
    str     sp, [sp, #172]
    ldr     r10, [sp, #152]
    ldr     r11, [r1, #92]
    and     r12, r10, r0
    eor     r12, r12, r9
    and     r9, r3, r0
    and     r10, r10, r6
    eor     r10, r10, r12
    ands    r3, r6
    eor     r3, r3, r10
    eor     r9, r9, r3
    ldr     r3, [sp, #144]
    ldr     r10, [sp, #108]
    ldr     r12, [sp, #148]
    eors    r7, r3
    str     r7, [sp, #104]
    eor     r10, r10, r8
    eor     r7, r10, r7
    and     r8, r12, r2
    eor     r8, r8, r11
    and     r11, r5, r2
    and     r12, r12, r7
    ands    r5, r7
    eor     r12, r12, r8
    eor     r5, r5, r12
    eor     r11, r11, r5
    eor     r11, r9, r11
    eor     r4, r4, r11
    str     r4, [sp, #108]
    ldr     r4, [r1, #96]
    ldr     r5, [sp, #124]
    ldr     r8, [sp, #72]
    str     sp, [sp, #172]
    ldr     r11, [sp, #92]
    eors    r0, r2
    and     r12, r8, r5
    eor     r12, r12, r4
    and     r4, r11, r3
    and     r11, r11, r5
    and     r8, r8, r3
    eor     r8, r8, r12
    eor     r4, r4, r8
    eor     r11, r11, r4
    str     sp, [sp, #172]
    ldr     r3, [sp, #68]
    ldr     r4, [sp, #56]
    ldr     r5, [r1, #104]
    ldr     r8, [sp, #24]
    eors    r6, r7
    and     r12, r4, r6
    ands    r4, r0
    eors    r4, r5
    eor     r12, r12, r4
    and     r4, r8, r6
    eor     r4, r4, r12
    and     r5, r3, r6
    and     r8, r8, r0
    eor     r8, r8, r4
    eor     r9, r9, r8
    ldr     r4, [sp, #84]
    ldr     r8, [r1, #108]
    ldr     r12, [r1, #100]
    str     r8, [sp, #24]
    ands    r6, r4
    ands    r3, r0
    eor     r3, r3, r8
    ands    r4, r0
    eors    r5, r3
    eors    r6, r5
    eors    r4, r6
    ldr     r0, [sp, #108]
    ldr     r3, [sp, #12]
    str     sp, [sp, #172]
    ldr     r5, [sp, #40]
    ldr     r6, [sp, #160]
    and     r8, r5, r6
    eor     r8, r8, r12
    and     r5, r5, r10
    and     r12, r3, r6
    and     r3, r3, r10
    eor     r0, r11, r0
    eor     r5, r5, r8
    eors    r3, r5
    eor     r12, r12, r3
    eor     r12, r12, r0
    str     r12, [sp, #12]
    eor     r12, r12, r9
    eor     r4, r12, r4
    ldr     r0, [r1, #112]
    ldr     r3, [sp, #60]
    str     sp, [sp, #172]
    ldr     r5, [sp, #80]
    ldr     r8, [sp, #96]
    ldr     r9, [sp, #4]
    eor     r8, r4, r8
    str     sp, [r9]
    str     r8, [r9]
    eor     r11, r11, r8
    and     r8, r5, r7
    eor     r12, r12, r11
    str     sp, [r9, #4]
    str     r12, [r9, #4]
    ands    r7, r3
    ands    r5, r2
    ands    r3, r2
    eors    r3, r0
    eors    r7, r3
    eor     r8, r8, r7
    eor     r5, r5, r8
    eors    r5, r4
    str     r5, [sp, #4]
    ldr     r2, [sp, #120]
    ldr     r3, [sp, #132]
    ldr     r4, [r1, #92]
    ldr     r7, [sp, #116]
    ldr     r8, [r1, #84]
    and     r12, r3, r6
    ands    r6, r7
    eors    r2, r5
    eor     r11, r11, r2
    eor     r6, r6, r8
    and     r3, r3, r10
    and     r7, r7, r10
    eors    r7, r6
    eors    r3, r7
    eor     r12, r12, r3
    eor     r12, r12, r11
    str     sp, [r9, #8]
    str     r12, [r9, #8]
    ldr     r3, [r1, #80]
    ldr     r5, [r1, #88]
    ldr     r6, [r1, #96]
    ldr     r7, [r1, #100]
    ldr     r10, [sp, #64]
    ldr     r11, [r1, #104]
    ldr     r12, [sp, #16]
    eors    r4, r5
    eors    r4, r3
    eor     r2, r2, r12
    str     sp, [r9, #32]
    str     r2, [r9, #32]
    eor     r5, r5, r11
    eor     r11, r6, r4
    eor     r7, r7, r11
    eors    r5, r7
    ldr     r11, [sp, #24]
    ldr     r12, [r1, #116]
    eor     r11, r5, r11
    eor     r0, r0, r11
    eor     r11, r11, r10
    str     sp, [r9, #16]
    str     r11, [r9, #16]
    eor     r6, r6, r11
    eors    r5, r6
    str     sp, [r9, #20]
    str     r5, [r9, #20]
    ldr     r5, [sp, #44]
    ldr     r10, [sp]
    ldr     r11, [sp, #36]
    eors    r5, r0
    eor     r11, r5, r11
    str     sp, [r9, #36]
    str     r11, [r9, #36]
    eors    r6, r5
    eor     r11, r11, r10
    eor     r5, r11, r12
    eors    r7, r5
    str     sp, [r9, #52]
    str     r7, [r9, #52]
    eor     r8, r8, r6
    str     sp, [r9, #24]
    str     r8, [r9, #24]
    ldr     r5, [sp, #100]
    ldr     r6, [sp, #144]
    ldr     r7, [sp, #28]
    str     sp, [sp, #172]
    ldr     r8, [sp, #48]
    ldr     r10, [sp, #124]
    eors    r2, r5
    str     r2, [sp]
    and     r5, r8, r10
    and     r8, r8, r6
    and     r10, r7, r10
    ands    r7, r6
    eor     r5, r5, r12
    eor     r8, r8, r5
    eor     r7, r7, r8
    eor     r10, r10, r7
    eor     r2, r2, r10
    ldr     r5, [sp, #12]
    ldr     r6, [sp, #140]
    ldr     r7, [sp, #104]
    eors    r5, r2
    str     sp, [r9, #48]
    str     r5, [r9, #48]
    ldr     r2, [r1, #120]
    ldr     r5, [sp, #52]
    ldr     r8, [sp, #88]
    ldr     r10, [sp, #32]
    eor     r11, r11, r2
    and     r12, r10, r5
    eor     r12, r12, r2
    eor     r3, r3, r11
    and     r2, r6, r7
    eors    r4, r3
    str     sp, [r9, #60]
    str     r4, [r9, #60]
    ands    r6, r5
    and     r10, r10, r7
    eor     r10, r10, r12
    eor     r2, r2, r10
    eors    r6, r2
    eor     r3, r3, r8
    str     sp, [r9, #28]
    str     r3, [r9, #28]
    ldr     r2, [sp, #20]
    ldr     r3, [sp, #108]
    ldr     r4, [sp, #128]
    ldr     r10, [sp, #76]
    ldr     r8, [sp]
    ldr     r11, [sp, #4]
    ldr     r12, [sp, #112]
    ldr     lr, [r1, #124]
    eor     r0, r0, lr
    str     sp, [r9, #44]
    str     r0, [r9, #44]
    and     r0, r4, r5
    eor     r8, r8, r6
    and     r5, r12, r5
    and     r12, r12, r7
    eor     r5, r5, lr
    eor     r12, r12, r5
    ands    r4, r7
    eor     r4, r4, r12
    eors    r0, r4
    eor     r11, r11, r0
    str     sp, [r9, #40]
    str     r11, [r9, #40]
    eor     r2, r2, r8
    eors    r3, r2
    str     sp, [r9, #56]
    str     r3, [r9, #56]
    eor     r2, r2, r10
    str     sp, [r9, #12]
    str     r2, [r9, #12]
    ldr     r0, [sp, #8]
    .cfi_register lr, r0
    bx      r0
    .cfi_endproc
    .size   aes128_fully_fixsliced_armv7m_size_trichina_key_and_s_box, . - aes128_fully_fixsliced_armv7m_size_trichina_key_and_s_box

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.aes128_fully_fixsliced_armv7m_size_trichina_mixcolumns, "ax", %progbits
    .balign 4
    .type   aes128_fully_fixsliced_armv7m_size_trichina_mixcolumns, %function
aes128_fully_fixsliced_armv7m_size_trichina_mixcolumns:
    .cfi_startproc
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0

    /* MixColumns */
    str     sp, [sp]
    ldr     r1, [r0, #56]
    ldr     r2, [r0]
    ldr     r3, [r0, #4]
    ldr     r4, [r0, #8]
    ldr     r5, [r0, #12]
    ldr     r6, [r0, #32]
    and     r7, r1, #0xfcfcfcfc
    mov     r8, #0
    and     r8, r1, #0x03030303
    eor     r7, r7, r8, ror #24
    eor     r1, r1, r7, ror #10
    and     r8, r2, #0xfcfcfcfc
    mov     r9, #0
    and     r9, r2, #0x03030303
    eor     r8, r8, r9, ror #24
    eor     r2, r2, r8, ror #10
    and     r9, r2, #0xf0f0f0f0
    mov     r10, #0
    and     r10, r2, #0x0f0f0f0f
    eor     r9, r9, r10, ror #24
    eor     r8, r8, r9, ror #10
    eor     r8, r1, r8, ror #10
    str     sp, [r0]
    str     r8, [r0]
    eors    r2, r1
    and     r8, r3, #0xfcfcfcfc
    and     r9, r3, #0x03030303
    eor     r8, r8, r9, ror #24
    eor     r3, r3, r8, ror #10
    and     r9, r3, #0xf0f0f0f0
    and     r10, r3, #0x0f0f0f0f
    eor     r9, r9, r10, ror #24
    eor     r8, r8, r9, ror #10
    eor     r2, r2, r8, ror #10
    str     sp, [r0, #4]
    str     r2, [r0, #4]
    and     r2, r4, #0xfcfcfcfc
    and     r8, r4, #0x03030303
    eor     r2, r2, r8, ror #24
    eor     r4, r4, r2, ror #10
    and     r8, r4, #0xf0f0f0f0
    and     r9, r4, #0x0f0f0f0f
    eor     r8, r8, r9, ror #24
    eor     r2, r2, r8, ror #10
    eor     r3, r3, r2, ror #10
    str     sp, [r0, #8]
    str     r3, [r0, #8]
    eors    r4, r1
    and     r2, r5, #0xfcfcfcfc
    and     r3, r5, #0x03030303
    eor     r2, r2, r3, ror #24
    eor     r5, r5, r2, ror #10
    and     r3, r5, #0xf0f0f0f0
    and     r8, r5, #0x0f0f0f0f
    eor     r3, r3, r8, ror #24
    eor     r2, r2, r3, ror #10
    eor     r4, r4, r2, ror #10
    str     sp, [r0, #12]
    str     r4, [r0, #12]
    eors    r5, r1
    and     r2, r6, #0xfcfcfcfc
    and     r3, r6, #0x03030303
    eor     r2, r2, r3, ror #24
    eor     r6, r6, r2, ror #10
    and     r3, r6, #0xf0f0f0f0
    and     r4, r6, #0x0f0f0f0f
    eor     r3, r3, r4, ror #24
    eor     r2, r2, r3, ror #10
    eor     r5, r5, r2, ror #10
    str     sp, [r0, #32]
    str     r5, [r0, #32]
    ldr     r2, [r0, #40]
    ldr     r3, [r0, #48]
    and     r4, r2, #0xfcfcfcfc
    and     r5, r2, #0x03030303
    eor     r4, r4, r5, ror #24
    eor     r2, r2, r4, ror #10
    and     r5, r2, #0xf0f0f0f0
    and     r8, r2, #0x0f0f0f0f
    eor     r5, r5, r8, ror #24
    eor     r4, r4, r5, ror #10
    eor     r6, r6, r4, ror #10
    str     sp, [r0, #40]
    str     r6, [r0, #40]
    and     r4, r3, #0xfcfcfcfc
    and     r5, r3, #0x03030303
    eor     r4, r4, r5, ror #24
    eor     r3, r3, r4, ror #10
    and     r5, r3, #0xf0f0f0f0
    and     r6, r3, #0x0f0f0f0f
    eor     r5, r5, r6, ror #24
    eor     r4, r4, r5, ror #10
    eor     r2, r2, r4, ror #10
    str     sp, [r0, #48]
    str     r2, [r0, #48]
    and     r2, r1, #0xf0f0f0f0
    and     r1, r1, #0x0f0f0f0f
    eor     r2, r2, r1, ror #24
    eor     r7, r7, r2, ror #10
    eor     r3, r3, r7, ror #10
    str     sp, [r0, #56]
    str     r3, [r0, #56]
    mov     r11, #0
    mov     r12, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0

    /* MixColumns, share 1 */
    str     sp, [sp]
    ldr     r11, [r0, #60]
    ldr     r12, [r0, #16]
    ldr     r1, [r0, #20]
    ldr     r2, [r0, #24]
    ldr     r3, [r0, #28]
    ldr     r4, [r0, #36]
    and     r5, r11, #0xfcfcfcfc
    movs    r6, #0
    and     r6, r11, #0x03030303
    eor     r5, r5, r6, ror #24
    eor     r11, r11, r5, ror #10
    and     r6, r12, #0xfcfcfcfc
    movs    r7, #0
    and     r7, r12, #0x03030303
    eor     r6, r6, r7, ror #24
    eor     r12, r12, r6, ror #10
    and     r7, r12, #0xf0f0f0f0
    mov     r8, #0
    and     r8, r12, #0x0f0f0f0f
    eor     r7, r7, r8, ror #24
    eor     r6, r6, r7, ror #10
    eor     r6, r11, r6, ror #10
    str     sp, [r0, #16]
    str     r6, [r0, #16]
    eor     r12, r12, r11
    and     r6, r1, #0xfcfcfcfc
    and     r7, r1, #0x03030303
    eor     r6, r6, r7, ror #24
    eor     r1, r1, r6, ror #10
    and     r7, r1, #0xf0f0f0f0
    and     r8, r1, #0x0f0f0f0f
    eor     r7, r7, r8, ror #24
    eor     r6, r6, r7, ror #10
    eor     r12, r12, r6, ror #10
    str     sp, [r0, #20]
    str     r12, [r0, #20]
    and     r6, r2, #0xfcfcfcfc
    and     r7, r2, #0x03030303
    eor     r6, r6, r7, ror #24
    eor     r2, r2, r6, ror #10
    and     r7, r2, #0xf0f0f0f0
    and     r8, r2, #0x0f0f0f0f
    eor     r7, r7, r8, ror #24
    eor     r6, r6, r7, ror #10
    eor     r1, r1, r6, ror #10
    str     sp, [r0, #24]
    str     r1, [r0, #24]
    eor     r2, r2, r11
    and     r1, r3, #0xfcfcfcfc
    and     r6, r3, #0x03030303
    eor     r1, r1, r6, ror #24
    eor     r3, r3, r1, ror #10
    and     r6, r3, #0xf0f0f0f0
    and     r7, r3, #0x0f0f0f0f
    eor     r6, r6, r7, ror #24
    eor     r1, r1, r6, ror #10
    eor     r2, r2, r1, ror #10
    str     sp, [r0, #28]
    str     r2, [r0, #28]
    eor     r3, r3, r11
    and     r1, r4, #0xfcfcfcfc
    and     r2, r4, #0x03030303
    eor     r1, r1, r2, ror #24
    eor     r4, r4, r1, ror #10
    and     r2, r4, #0xf0f0f0f0
    and     r6, r4, #0x0f0f0f0f
    eor     r2, r2, r6, ror #24
    eor     r1, r1, r2, ror #10
    eor     r3, r3, r1, ror #10
    str     sp, [r0, #36]
    str     r3, [r0, #36]
    ldr     r1, [r0, #44]
    ldr     r2, [r0, #52]
    and     r3, r1, #0xfcfcfcfc
    and     r6, r1, #0x03030303
    eor     r3, r3, r6, ror #24
    eor     r1, r1, r3, ror #10
    and     r6, r1, #0xf0f0f0f0
    and     r7, r1, #0x0f0f0f0f
    eor     r6, r6, r7, ror #24
    eor     r3, r3, r6, ror #10
    eor     r4, r4, r3, ror #10
    str     sp, [r0, #44]
    str     r4, [r0, #44]
    and     r3, r2, #0xfcfcfcfc
    and     r4, r2, #0x03030303
    eor     r3, r3, r4, ror #24
    eor     r2, r2, r3, ror #10
    and     r4, r2, #0xf0f0f0f0
    and     r6, r2, #0x0f0f0f0f
    eor     r4, r4, r6, ror #24
    eor     r3, r3, r4, ror #10
    eor     r1, r1, r3, ror #10
    str     sp, [r0, #52]
    str     r1, [r0, #52]
    and     r1, r11, #0xf0f0f0f0
    and     r11, r11, #0x0f0f0f0f
    eor     r1, r1, r11, ror #24
    eor     r5, r5, r1, ror #10
    eor     r2, r2, r5, ror #10
    str     sp, [r0, #60]
    str     r2, [r0, #60]
    bx      lr
    .cfi_endproc
    .size   aes128_fully_fixsliced_armv7m_size_trichina_mixcolumns, . - aes128_fully_fixsliced_armv7m_size_trichina_mixcolumns

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.aes128_fully_fixsliced_armv7m_size_trichina_inverse_s_box_and_key, "ax", %progbits
    .balign 4
    .type   aes128_fully_fixsliced_armv7m_size_trichina_inverse_s_box_and_key, %function
aes128_fully_fixsliced_armv7m_size_trichina_inverse_s_box_and_key:
    .cfi_startproc
    stm     sp, {r0, r1, r2}
    str     lr, [sp, #12]
    .cfi_offset lr, 12
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0
    mov     r8, #0
    mov     r9, #0
    mov     r10, #0

    /* InvSubBytes */
    ldr     r0, [r2, #32]
    ldr     lr, [r2, #56]
    ldr     r3, [r2, #4]
    ldr     r4, [r2, #40]
    ldr     r5, [r2]
    str     sp, [sp, #188]
    ldr     r6, [r2, #20]
    ldr     r7, [r2, #60]
    ldr     r8, [r2, #44]
    ldr     r9, [r2, #36]
    ldr     r10, [r2, #24]
    ldr     r1, [r1]
    str     sp, [sp, #16]
    str     r7, [sp, #16]
    str     sp, [sp, #20]
    str     lr, [sp, #20]
    str     sp, [sp, #24]
    str     r10, [sp, #24]
    str     sp, [sp, #28]
    str     r5, [sp, #28]
    str     sp, [sp, #32]
    str     r1, [sp, #32]
    mov     r11, #0
    ldr     r11, [r2, #16]
    str     sp, [sp, #36]
    str     r11, [sp, #36]
    eor     r11, r11, r9
    str     sp, [sp, #40]
    str     r11, [sp, #40]
    eors    r5, r0
    str     sp, [sp, #44]
    str     r5, [sp, #44]
    eor     r11, r6, r10
    str     sp, [sp, #48]
    str     r11, [sp, #48]
    eors    r0, r4
    str     sp, [sp, #52]
    str     r0, [sp, #52]
    ldr     r5, [r2, #8]
    str     sp, [sp, #56]
    str     r5, [sp, #56]
    mov     r12, #0
    eor     r12, r3, r5
    str     sp, [sp, #60]
    str     r12, [sp, #60]
    ldr     r12, [r2, #48]
    eor     r9, r9, r8
    str     sp, [sp, #64]
    str     r9, [sp, #64]
    eor     r6, r6, r9
    str     sp, [sp, #68]
    str     r6, [sp, #68]
    eor     r10, r10, r6
    str     sp, [sp, #72]
    str     r10, [sp, #72]
    eor     r10, r7, r10
    mov     r9, #0
    and     r9, r7, r10
    eor     r9, r9, r1
    eors    r3, r0
    str     sp, [sp, #76]
    str     r3, [sp, #76]
    movs    r1, #0
    eor     r1, r5, r3
    str     sp, [sp, #80]
    str     r1, [sp, #80]
    eor     r12, r12, r3
    str     sp, [sp, #84]
    str     r12, [sp, #84]
    eor     r1, lr, r1
    movs    r3, #0
    and     r3, lr, r1
    ands    r7, r1
    eor     r7, r7, r9
    eors    r3, r7
    and     lr, lr, r10
    eor     lr, lr, r3
    str     sp, [sp, #88]
    str     lr, [sp, #88]
    eor     r4, r4, r12
    str     sp, [sp, #92]
    str     r4, [sp, #92]
    eors    r1, r4
    str     sp, [sp, #96]
    str     r1, [sp, #96]
    movs    r7, #0
    mov     r9, #0
    mov     r12, #0
    str     sp, [sp, #188]
    ldr     r11, [r2, #28]
    ldr     r1, [sp, #4]
    ldr     r3, [r1, #4]
    ldr     r7, [sp, #40]
    ldr     r9, [r2, #52]
    ldr     r12, [sp, #24]
    eor     r9, r9, r6
    eor     r8, r8, r9
    str     sp, [sp, #100]
    str     r8, [sp, #100]
    eor     r12, r12, r7
    str     sp, [sp, #104]
    str     r12, [sp, #104]
    eor     r9, r12, r9
    str     sp, [sp, #108]
    str     r9, [sp, #108]
    eor     r9, r11, r9
    str     sp, [sp, #112]
    str     r9, [sp, #112]
    eor     r10, r8, r10
    str     sp, [sp, #116]
    str     r10, [sp, #116]
    movs    r7, #0
    and     r7, r0, r4
    eor     r11, r11, r6
    str     sp, [sp, #120]
    str     r11, [sp, #120]
    mov     r9, #0
    ldr     r6, [sp, #64]
    and     r9, r6, r4
    mov     r10, #0
    and     r10, r6, r8
    eor     r10, r10, r3
    eor     r9, r9, r10
    eor     r7, r7, r9
    str     sp, [sp, #188]
    ldr     r3, [sp, #76]
    ldr     lr, [r2, #12]
    ldr     r2, [sp, #44]
    ldr     r9, [r1, #8]
    eor     r6, r6, r12
    str     sp, [sp, #124]
    str     r6, [sp, #124]
    eors    r5, r2
    str     sp, [sp, #128]
    str     r5, [sp, #128]
    ldr     r2, [sp, #84]
    eors    r2, r5
    str     r2, [sp, #84]
    eor     r2, lr, r2
    str     sp, [sp, #132]
    str     r2, [sp, #132]
    mov     r10, #0
    orr     r10, r6, r11
    eor     r10, r10, r9
    eor     lr, lr, r3
    str     sp, [sp, #136]
    str     lr, [sp, #136]
    and     r6, r6, lr
    and     r9, r0, r8
    eor     r9, r9, r7
    movs    r7, #0
    eor     r7, r11, r8
    str     sp, [sp, #140]
    str     r7, [sp, #140]
    eor     r6, r6, r10
    eors    r0, r5
    str     sp, [sp, #144]
    str     r0, [sp, #144]
    orr     r10, r0, lr
    eor     r10, r10, r6
    and     r11, r0, r11
    eor     r11, r11, r10
    eor     lr, lr, r4
    str     sp, [sp, #148]
    str     lr, [sp, #148]
    ldr     r2, [r1, #12]
    orr     r6, r12, r7
    and     r12, r12, lr
    ands    r7, r5
    eors    r0, r3
    str     sp, [sp, #152]
    str     r0, [sp, #152]
    eors    r6, r2
    eor     r9, r5, r9
    orr     r5, r5, lr
    eor     r11, r9, r11
    str     sp, [sp, #156]
    str     r11, [sp, #156]
    eor     r12, r12, r6
    eor     r5, r5, r12
    ldr     r2, [sp, #68]
    ldr     r6, [sp, #124]
    ldr     r10, [r1, #16]
    ldr     r11, [sp, #108]
    eor     r8, r8, r10
    str     sp, [sp, #160]
    str     r8, [sp, #160]
    eors    r7, r5
    ldr     r5, [sp, #84]
    orr     r8, r0, r5
    eors    r6, r2
    str     sp, [sp, #164]
    str     r6, [sp, #164]
    and     r12, r6, r5
    orr     r6, r6, r11
    eor     r6, r6, r10
    eor     r12, r12, r6
    and     r0, r0, r11
    eor     r8, r8, r12
    eor     r0, r0, r8
    eors    r4, r0
    eor     r7, r7, r9
    ldr     r0, [sp, #48]
    ldr     r6, [r1, #20]
    ldr     r8, [sp, #116]
    str     sp, [sp, #188]
    ldr     r9, [sp, #96]
    ldr     r10, [sp, #60]
    eor     r11, r11, r8
    str     sp, [sp, #168]
    str     r11, [sp, #168]
    eors    r4, r7
    eor     r5, r5, r9
    str     sp, [sp, #172]
    str     r5, [sp, #172]
    and     r12, r10, r8
    and     r8, r0, r8
    and     r0, r0, r9
    eor     r8, r8, r6
    eor     r0, r0, r8
    and     r10, r10, r9
    eor     r10, r10, r0
    eor     r12, r12, r10
    ldr     r0, [sp, #132]
    str     sp, [sp, #188]
    ldr     r6, [sp, #112]
    ldr     r8, [r1, #28]
    and     r10, r2, r6
    ands    r2, r0
    mov     r9, #0
    and     r9, r3, r0
    eors    r0, r4
    eor     r4, r4, r12
    ands    r3, r6
    eor     r10, r10, r8
    eor     r2, r2, r10
    eor     r9, r9, r2
    eor     r3, r3, r9
    ldr     r2, [sp, #28]
    ldr     r9, [sp, #44]
    str     sp, [sp, #188]
    ldr     r6, [sp, #140]
    ldr     r10, [r1, #24]
    ldr     r12, [sp, #40]
    eors    r2, r3
    orr     r3, r12, r11
    eor     r3, r3, r10
    and     r12, r12, r5
    eor     r12, r12, r3
    and     r3, r9, r11
    orr     r9, r9, r5
    eor     r9, r9, r12
    eor     r3, r3, r9
    eors    r3, r0
    str     r3, [sp, #28]
    eor     r6, r6, r11
    str     sp, [sp, #176]
    str     r6, [sp, #176]
    str     sp, [sp, #188]
    ldr     r0, [sp, #56]
    ldr     r3, [sp, #148]
    eors    r3, r5
    str     sp, [sp, #180]
    str     r3, [sp, #180]
    str     sp, [sp, #188]
    ldr     r9, [sp, #24]
    ldr     r5, [r1, #32]
    ldr     r11, [sp, #36]
    ldr     r12, [r1, #12]
    eor     r11, r11, r8
    orr     r8, r9, r6
    and     r9, r9, r3
    eor     r8, r8, r5
    eor     r9, r9, r8
    ands    r6, r0
    orrs    r0, r3
    eor     r0, r0, r9
    eors    r2, r4
    eors    r6, r0
    eors    r6, r2
    eors    r6, r7
    ldr     r0, [r1, #8]
    ldr     r7, [r1, #4]
    ldr     r3, [r1, #36]
    ldr     r8, [sp, #104]
    ldr     r9, [r1, #20]
    eor     r8, r8, r7
    eor     r0, r8, r0
    eor     r12, r12, r8
    ldr     r7, [sp, #156]
    eors    r4, r7
    movs    r7, #0
    and     r7, r4, r6
    ldr     r8, [sp, #160]
    eor     r8, r12, r8
    eor     r9, r8, r9
    eor     r0, r9, r0
    eor     r9, r9, r11
    mov     r11, #0
    and     r11, r0, r6
    eor     r5, r9, r5
    eor     r5, r5, r12
    mov     r12, #0
    and     r12, r0, r5
    eor     r12, r12, r3
    eor     r11, r11, r12
    and     r12, r4, r5
    eor     r7, r7, r11
    eor     r12, r12, r7
    eor     r2, r2, r12
    eor     r9, r9, r3
    ldr     r3, [sp, #112]
    ldr     r7, [sp, #32]
    ldr     r11, [r1, #40]
    ldr     r12, [sp, #88]
    eor     r3, r3, r8
    eor     r10, r10, r3
    eor     r7, r7, r9
    eor     r12, r12, r2
    movs    r2, #0
    and     r2, r10, r7
    eor     r3, r6, r12
    mov     r8, #0
    and     r8, r10, r12
    eor     r2, r2, r11
    ldr     r9, [sp, #28]
    and     r12, r9, r12
    eor     r8, r8, r2
    eor     r12, r12, r8
    and     r2, r9, r7
    eor     r2, r2, r12
    eors    r4, r2
    str     r4, [sp, #28]
    ldr     r2, [r1, #44]
    ldr     r8, [r1, #48]
    eor     r0, r0, r11
    str     r0, [sp, #32]
    eors    r7, r5
    eors    r4, r3
    mov     r12, #0
    and     r12, r5, r4
    orr     r11, r7, r2
    eor     r11, r11, r8
    eor     r10, r10, r8
    eors    r0, r7
    and     r8, r5, r0
    eor     r8, r8, r2
    eor     r12, r12, r8
    and     r8, r6, r4
    eor     r8, r8, r12
    and     r12, r6, r0
    eor     r12, r12, r8
    ands    r2, r3
    mov     r8, #0
    and     r8, r7, r12
    eor     r8, r8, r11
    orr     r12, r3, r12
    mov     r11, #0
    and     r11, r10, r0
    eor     r12, r12, r8
    ldr     r8, [r1, #52]
    eor     r2, r2, r12
    eor     r9, r9, r2
    mov     r12, #0
    and     r12, r9, r4
    eor     r11, r11, r8
    eor     r5, r5, r8
    str     r5, [sp, #36]
    and     r4, r10, r4
    eor     r4, r4, r11
    ldr     r2, [r1, #56]
    ldr     r8, [sp, #32]
    str     sp, [sp, #188]
    ldr     r11, [sp, #28]
    eor     r12, r12, r4
    and     r0, r9, r0
    movs    r4, #0
    and     r4, r8, r5
    eor     r0, r0, r12
    eors    r6, r0
    str     r6, [sp, #88]
    and     r8, r8, r6
    eors    r4, r2
    eor     r8, r8, r4
    and     r4, r11, r5
    and     r11, r11, r6
    eor     r11, r11, r8
    eors    r7, r2
    str     r7, [sp, #156]
    eor     r4, r4, r11
    eors    r3, r4
    str     sp, [sp, #188]
    str     r3, [sp, #160]
    eor     r7, r10, r7
    str     sp, [sp, #184]
    str     r7, [sp, #184]
    ldr     r0, [sp, #132]
    ldr     r2, [sp, #136]
    ldr     r4, [r1, #60]
    ldr     r8, [sp, #112]
    ldr     r11, [r1, #64]
    str     r4, [sp, #112]
    eor     r3, r9, r3
    str     r3, [sp, #132]
    and     r12, r8, r7
    eor     r12, r12, r4
    and     r8, r8, r3
    eor     r8, r8, r12
    ands    r3, r0
    eor     r3, r3, r8
    ands    r0, r7
    eors    r0, r3
    str     r0, [sp, #136]
    ldr     r0, [sp, #100]
    ldr     r3, [r1, #80]
    ldr     r4, [sp, #104]
    ldr     r7, [sp, #120]
    ldr     r8, [r1, #68]
    ldr     r12, [sp, #128]
    str     r8, [sp, #100]
    and     r1, r4, r5
    ands    r4, r6
    eors    r1, r3
    eors    r4, r1
    and     r1, r12, r5
    and     r12, r12, r6
    eor     r12, r12, r4
    and     r4, r7, r9
    and     r7, r7, r10
    eor     r7, r7, r8
    eors    r4, r7
    and     r7, r2, r9
    eors    r7, r4
    eor     r8, r8, r11
    str     r8, [sp, #104]
    eor     r5, r10, r5
    eor     r6, r9, r6
    eor     r1, r1, r12
    str     r1, [sp, #120]
    and     r2, r2, r10
    eors    r2, r7
    str     r2, [sp, #128]
    and     r1, r0, r5
    ldr     r4, [sp, #4]
    ldr     r7, [sp, #92]
    ldr     r8, [r4, #76]
    ldr     r12, [sp, #124]
    eor     r1, r1, r11
    and     r11, r7, r5
    ands    r0, r6
    eors    r0, r1
    and     r1, r12, r9
    and     r12, r12, r10
    ands    r7, r6
    eor     r12, r12, r8
    eor     r1, r1, r12
    eors    r7, r0
    eor     r11, r11, r7
    eor     r2, r2, r11
    str     r2, [sp, #92]
    ldr     r0, [sp, #64]
    ldr     r7, [r4, #72]
    ldr     r11, [sp, #52]
    ldr     r12, [sp, #144]
    and     r10, r12, r10
    eor     r3, r8, r3
    and     r12, r12, r9
    eor     r12, r12, r1
    eor     r10, r10, r12
    and     r1, r11, r6
    eor     r8, r8, r7
    str     r8, [sp, #52]
    ldr     r9, [sp, #120]
    ldr     r12, [sp, #56]
    eor     r9, r10, r9
    ands    r6, r0
    ands    r0, r5
    eors    r0, r7
    eors    r6, r0
    eors    r1, r6
    and     r11, r11, r5
    eor     r11, r11, r1
    eor     r10, r10, r11
    str     r10, [sp, #56]
    ldr     r0, [sp, #24]
    ldr     r1, [r4, #88]
    ldr     r5, [sp, #112]
    ldr     r6, [sp, #32]
    ldr     r7, [r4, #84]
    ldr     r10, [sp, #104]
    ldr     r11, [sp, #28]
    ldr     lr, [r4, #92]
    eor     r10, r10, lr
    eor     r5, r5, r10
    str     r5, [sp, #24]
    and     r10, r0, r6
    eor     r10, r10, r7
    eors    r7, r3
    str     r7, [sp, #64]
    eors    r3, r5
    eors    r7, r1
    and     r5, r12, r6
    eor     r8, r7, r8
    str     r8, [sp, #120]
    and     r0, r0, r11
    eor     r0, r0, r10
    and     r12, r12, r11
    eor     r12, r12, r0
    eor     r5, r5, r12
    ldr     r0, [sp, #72]
    ldr     r8, [sp, #16]
    ldr     r10, [sp, #184]
    str     sp, [sp, #188]
    ldr     r12, [sp, #132]
    eor     r6, r6, r10
    and     r10, r8, r6
    eor     r10, r10, lr
    eor     r5, r9, r5
    str     r5, [sp, #16]
    eor     r12, r11, r12
    and     r8, r8, r12
    and     lr, r0, r6
    eor     lr, lr, r1
    and     r0, r0, r12
    eor     r0, r0, lr
    eor     r8, r8, r10
    ldr     r1, [sp, #20]
    ldr     r10, [sp, #80]
    and     lr, r10, r6
    and     r10, r10, r12
    eor     r10, r10, r0
    ands    r6, r1
    and     r1, r1, r12
    eor     r1, r1, r8
    eors    r6, r1
    eors    r2, r6
    eor     lr, lr, r10
    eor     r5, r5, lr
    ldr     r0, [sp, #160]
    ldr     r1, [sp, #4]
    ldr     r6, [sp, #136]
    ldr     r8, [r1, #96]
    ldr     r10, [sp, #164]
    ldr     r12, [sp, #36]
    ldr     lr, [sp, #156]
    eors    r6, r2
    str     r6, [sp, #4]
    eor     r9, r9, r6
    and     r2, r10, r0
    and     r10, r10, lr
    eor     r10, r10, r8
    eor     r2, r2, r10
    eor     r8, r8, r3
    ldr     r3, [sp, #32]
    ldr     r6, [r1, #100]
    ldr     r10, [sp, #152]
    eors    r7, r6
    eor     r3, r3, r12
    eor     r7, r8, r7
    str     r7, [sp, #20]
    and     r7, r10, r0
    and     r10, r10, lr
    eors    r7, r2
    eor     r10, r10, r7
    eor     r10, r10, r9
    ldr     r2, [r1, #104]
    ldr     r7, [sp, #40]
    str     sp, [sp, #188]
    ldr     r9, [sp, #44]
    ldr     r4, [sp, #88]
    eor     r8, r8, r2
    str     r8, [sp, #40]
    eor     r11, r11, r4
    and     r8, r7, r11
    ands    r7, r3
    eors    r7, r2
    and     r2, r9, r11
    eor     r8, r8, r7
    and     r9, r9, r3
    eor     r2, r2, r8
    eor     r9, r9, r2
    eor     r9, r10, r9
    str     sp, [sp, #188]
    str     r9, [sp, #44]
    eor     r2, lr, r3
    ldr     r4, [sp, #56]
    ldr     r7, [sp, #60]
    str     sp, [sp, #188]
    ldr     r8, [sp, #48]
    and     r9, r8, r2
    eor     r9, r9, r6
    eor     r6, r0, r11
    and     r8, r8, r6
    eor     r8, r8, r9
    and     r9, r7, r6
    eor     r9, r9, r8
    ands    r7, r2
    eor     r7, r7, r9
    eors    r7, r5
    eor     r10, r10, r7
    str     r10, [sp, #48]
    eors    r5, r4
    str     r5, [sp, #60]
    ldr     r4, [sp, #96]
    str     sp, [sp, #188]
    ldr     r5, [sp, #116]
    ldr     r7, [r1, #108]
    ldr     r8, [r1, #112]
    ldr     r9, [sp, #108]
    and     r10, r4, r6
    ands    r6, r5
    ands    r5, r2
    eors    r5, r7
    ands    r4, r2
    eors    r6, r5
    eor     r10, r10, r6
    str     sp, [sp, #188]
    ldr     r2, [sp, #84]
    ldr     r5, [sp, #172]
    and     r6, r9, lr
    eor     r6, r6, r8
    eor     r4, r4, r10
    and     r10, r2, r0
    and     r2, r2, lr
    and     r9, r9, r0
    eor     r9, r9, r6
    eor     r10, r10, r9
    ldr     r0, [sp, #104]
    ldr     r6, [sp, #168]
    ldr     r9, [r1, #124]
    eor     r2, r2, r10
    and     r10, r6, r11
    ands    r6, r3
    eors    r2, r4
    eor     r6, r6, r9
    eor     r8, r7, r8
    and     r11, r5, r11
    ldr     r12, [sp, #92]
    eor     r4, r4, r12
    eor     r10, r10, r6
    ands    r5, r3
    eor     r11, r11, r10
    eor     r5, r5, r11
    eors    r7, r0
    eor     r9, r9, r7
    str     r9, [sp, #72]
    ldr     r0, [r1, #120]
    ldr     r3, [sp, #32]
    ldr     r6, [sp, #176]
    ldr     r7, [sp, #112]
    ldr     r10, [sp, #28]
    ldr     r11, [sp, #180]
    and     r12, r6, r3
    and     r6, r6, r10
    eor     r12, r12, r0
    eor     r6, r6, r12
    eors    r5, r4
    str     r5, [sp, #28]
    and     r10, r11, r10
    eor     r10, r10, r6
    and     r11, r11, r3
    eor     r11, r11, r10
    ldr     r3, [sp, #16]
    ldr     r4, [sp, #136]
    ldr     r6, [sp, #76]
    ldr     r10, [sp, #132]
    eors    r4, r2
    eor     r11, r11, r4
    eor     r5, r11, r5
    eors    r3, r5
    str     r3, [sp, #16]
    ldr     r3, [sp, #184]
    ldr     r4, [sp, #68]
    ldr     r5, [r1, #128]
    ldr     r12, [sp, #64]
    eor     r7, r8, r7
    eors    r0, r7
    eor     r9, r0, r9
    eors    r0, r5
    and     r7, r4, r10
    ands    r4, r3
    ands    r3, r6
    eors    r4, r5
    eors    r7, r4
    and     r6, r6, r10
    eors    r6, r7
    eors    r3, r6
    eor     r11, r11, r3
    eor     r12, r12, r9
    str     r12, [sp, #32]
    ldr     r3, [sp, #52]
    ldr     r4, [sp, #140]
    ldr     r5, [sp, #100]
    ldr     r6, [sp, #24]
    str     sp, [sp, #188]
    ldr     r7, [sp, #4]
    ldr     r9, [sp, #148]
    ldr     r10, [sp, #56]
    ldr     r12, [sp, #88]
    eor     r10, r11, r10
    eor     r7, r7, r10
    eors    r3, r0
    eors    r6, r3
    str     r6, [sp, #4]
    ldr     r3, [r1, #116]
    ldr     r6, [sp, #36]
    ldr     r10, [sp, #20]
    ldr     lr, [sp, #128]
    eors    r5, r3
    eor     r8, r8, r5
    and     r5, r9, r12
    and     r12, r4, r12
    ands    r4, r6
    eors    r4, r3
    eor     r12, r12, r4
    eor     r8, r10, r8
    and     r9, r9, r6
    eor     r0, r0, r8
    eor     r5, r5, r12
    eor     r9, r9, r5
    eor     lr, lr, r9
    eor     r2, r2, lr
    ldr     r3, [sp, #48]
    ldr     r1, [sp]
    eors    r2, r3
    eor     r11, r11, r2

    /* add the previous round key */
    ldr     r9, [r1]
    ldr     r4, [sp, #8]
    eor     r2, r2, r9
    str     sp, [r4]
    str     r2, [r4]
    ldr     r2, [r1, #4]
    eors    r7, r2
    str     sp, [r4, #4]
    str     r7, [r4, #4]
    ldr     r2, [r1, #8]
    eor     r11, r11, r2
    str     sp, [r4, #8]
    str     r11, [r4, #8]
    ldr     r2, [r1, #12]
    ldr     r5, [sp, #28]
    eors    r5, r2
    str     sp, [r4, #12]
    str     r5, [r4, #12]
    ldr     r2, [r1, #16]
    ldr     r5, [sp, #44]
    eors    r5, r2
    str     sp, [r4, #32]
    str     r5, [r4, #32]
    ldr     r2, [r1, #20]
    eors    r3, r2
    str     sp, [r4, #40]
    str     r3, [r4, #40]
    ldr     r2, [r1, #24]
    ldr     r3, [sp, #16]
    eors    r3, r2
    str     sp, [r4, #48]
    str     r3, [r4, #48]
    ldr     r2, [r1, #28]
    ldr     r3, [sp, #60]
    eors    r3, r2
    str     sp, [r4, #56]
    str     r3, [r4, #56]

    /* add the previous round key, share 1 */
    str     sp, [sp, #188]
    ldr     r6, [r1, #352]
    eor     r8, r8, r6
    str     sp, [r4, #16]
    str     r8, [r4, #16]
    ldr     r6, [r1, #356]
    ldr     r8, [sp, #4]
    eor     r8, r8, r6
    str     sp, [r4, #20]
    str     r8, [r4, #20]
    ldr     r6, [r1, #360]
    eors    r0, r6
    str     sp, [r4, #24]
    str     r0, [r4, #24]
    ldr     r0, [r1, #364]
    ldr     r6, [sp, #72]
    eors    r6, r0
    str     sp, [r4, #28]
    str     r6, [r4, #28]
    ldr     r0, [r1, #368]
    ldr     r6, [sp, #40]
    eors    r6, r0
    str     sp, [r4, #36]
    str     r6, [r4, #36]
    ldr     r0, [r1, #372]
    eor     r10, r10, r0
    str     sp, [r4, #44]
    str     r10, [r4, #44]
    ldr     r0, [r1, #376]
    ldr     r6, [sp, #32]
    eors    r6, r0
    str     sp, [r4, #52]
    str     r6, [r4, #52]
    ldr     r0, [r1, #380]
    ldr     r6, [sp, #120]
    ldr     r1, [sp, #12]
    .cfi_register lr, r1
    eors    r6, r0
    str     sp, [r4, #60]
    str     r6, [r4, #60]
    bx      r1
    .cfi_endproc
    .size   aes128_fully_fixsliced_armv7m_size_trichina_inverse_s_box_and_key, . - aes128_fully_fixsliced_armv7m_size_trichina_inverse_s_box_and_key

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.aes128_fully_fixsliced_armv7m_size_trichina_invmixcolumns, "ax", %progbits
    .balign 4
    .type   aes128_fully_fixsliced_armv7m_size_trichina_invmixcolumns, %function
aes128_fully_fixsliced_armv7m_size_trichina_invmixcolumns:
    .cfi_startproc
    str     lr, [sp]
    .cfi_offset lr, 0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0

    /* InvMixColumns */
    ldr     lr, [r0, #8]
    ldr     r1, [r0, #56]
    ldr     r2, [r0, #48]
    ldr     r3, [r0, #40]
    ldr     r4, [r0]
    ldr     r5, [r0, #32]
    ldr     r6, [r0, #12]
    and     r7, lr, #0xf0f0f0f0
    mov     r8, #0
    and     r8, lr, #0x0f0f0f0f
    mov     r9, #0
    and     r9, r1, #0x0f0f0f0f
    mov     r10, #0
    and     r10, r1, #0xf0f0f0f0
    eor     r10, r10, r9, ror #24
    eor     r10, r1, r10, ror #20
    and     r9, r2, #0xf0f0f0f0
    eor     r7, r7, r8, ror #24
    and     r8, r2, #0x0f0f0f0f
    eor     r9, r9, r8, ror #24
    and     r8, r3, #0x0f0f0f0f
    mov     r11, #0
    and     r11, r3, #0xf0f0f0f0
    eor     r11, r11, r8, ror #24
    eor     r11, r3, r11, ror #20
    and     r8, r4, #0xf0f0f0f0
    eor     r1, r1, r11
    eor     r7, lr, r7, ror #20
    and     r11, r4, #0x0f0f0f0f
    eor     r8, r8, r11, ror #24
    eor     r8, r4, r8, ror #20
    eor     r8, r8, r10
    and     r11, r5, #0xf0f0f0f0
    eor     lr, lr, r8
    and     r8, r5, #0x0f0f0f0f
    eor     r9, r2, r9, ror #20
    eor     r7, r7, r10
    eor     r7, r7, r9
    eor     r11, r11, r8, ror #24
    eor     r11, r5, r11, ror #20
    eor     r2, r2, r11
    str     sp, [sp, #4]
    str     r2, [sp, #4]
    and     r2, r6, #0x0f0f0f0f
    eor     r4, r4, r9
    ldr     r8, [r0, #4]
    and     r11, r8, #0x0f0f0f0f
    eors    r5, r7
    and     r7, r8, #0xf0f0f0f0
    eor     r7, r7, r11, ror #24
    and     r11, r6, #0xf0f0f0f0
    eor     r7, r8, r7, ror #20
    eor     r7, r7, r9
    eor     r9, r10, r9
    eor     r11, r11, r2, ror #24
    eor     r11, r6, r11, ror #20
    eor     r8, r8, r9
    eor     r11, r11, r10
    and     r2, r4, #0xfcfcfcfc
    and     r9, r4, #0x03030303
    eor     r2, r2, r9, ror #24
    and     r9, lr, #0x03030303
    and     r10, lr, #0xfcfcfcfc
    eor     r10, r10, r9, ror #24
    eor     r3, r3, r11
    eor     r4, r4, r2, ror #10
    and     r9, r4, #0x0f0f0f0f
    and     r11, r4, #0xf0f0f0f0
    eor     r11, r11, r9, ror #24
    eors    r6, r7
    eor     lr, lr, r10, ror #10
    and     r7, r1, #0x03030303
    and     r9, r1, #0xfcfcfcfc
    eor     r9, r9, r7, ror #24
    eor     r1, r1, r9, ror #10
    and     r7, lr, #0x0f0f0f0f
    eors    r4, r1
    eor     r2, r2, r11, ror #10
    eor     r2, r1, r2, ror #10
    str     sp, [r0]
    str     r2, [r0]
    and     r2, lr, #0xf0f0f0f0
    eor     r2, r2, r7, ror #24
    eor     r10, r10, r2, ror #10
    and     r2, r8, #0x03030303
    and     r7, r8, #0xfcfcfcfc
    eor     r7, r7, r2, ror #24
    eor     r8, r8, r7, ror #10
    eor     r10, r8, r10, ror #10
    str     sp, [r0, #8]
    str     r10, [r0, #8]
    and     r2, r8, #0xf0f0f0f0
    and     r8, r8, #0x0f0f0f0f
    eor     r2, r2, r8, ror #24
    and     r8, r6, #0x03030303
    eor     r7, r7, r2, ror #10
    and     r2, r6, #0xfcfcfcfc
    eor     r4, r4, r7, ror #10
    str     sp, [r0, #4]
    str     r4, [r0, #4]
    eor     r2, r2, r8, ror #24
    and     r4, r1, #0x0f0f0f0f
    and     r7, r1, #0xf0f0f0f0
    eor     r7, r7, r4, ror #24
    ldr     r4, [sp, #4]
    and     r8, r4, #0x03030303
    eor     r9, r9, r7, ror #10
    and     r7, r4, #0xfcfcfcfc
    eor     r6, r6, r2, ror #10
    eor     r7, r7, r8, ror #24
    eor     lr, lr, r1
    eors    r1, r6
    eor     r4, r4, r7, ror #10
    and     r8, r6, #0xf0f0f0f0
    and     r6, r6, #0x0f0f0f0f
    eor     r8, r8, r6, ror #24
    eor     r2, r2, r8, ror #10
    and     r6, r3, #0xfcfcfcfc
    and     r8, r3, #0x03030303
    eor     r6, r6, r8, ror #24
    eor     r9, r4, r9, ror #10
    str     sp, [r0, #56]
    str     r9, [r0, #56]
    eor     lr, lr, r2, ror #10
    str     sp, [r0, #12]
    str     lr, [r0, #12]
    and     r2, r4, #0x0f0f0f0f
    and     r8, r5, #0xfcfcfcfc
    and     r4, r4, #0xf0f0f0f0
    eor     r4, r4, r2, ror #24
    eor     r7, r7, r4, ror #10
    and     r2, r5, #0x03030303
    eor     r8, r8, r2, ror #24
    eor     r5, r5, r8, ror #10
    and     r2, r5, #0x0f0f0f0f
    and     r4, r5, #0xf0f0f0f0
    eor     r3, r3, r6, ror #10
    eor     r4, r4, r2, ror #24
    eor     r8, r8, r4, ror #10
    and     r2, r3, #0x0f0f0f0f
    and     r4, r3, #0xf0f0f0f0
    eor     r4, r4, r2, ror #24
    eor     r6, r6, r4, ror #10
    eor     r5, r5, r6, ror #10
    str     sp, [r0, #40]
    str     r5, [r0, #40]
    eor     r3, r3, r7, ror #10
    str     sp, [r0, #48]
    str     r3, [r0, #48]
    eor     r1, r1, r8, ror #10
    str     sp, [r0, #32]
    str     r1, [r0, #32]
    mov     r12, #0
    movs    r1, #0
    movs    r2, #0
    movs    r3, #0
    movs    r4, #0
    movs    r5, #0
    movs    r6, #0
    movs    r7, #0

    /* InvMixColumns, share 1 */
    str     sp, [sp, #8]
    ldr     r12, [r0, #44]
    ldr     r1, [r0, #16]
    ldr     r2, [r0, #60]
    ldr     r3, [r0, #28]
    ldr     r4, [r0, #24]
    ldr     r5, [r0, #52]
    ldr     r6, [r0, #36]
    and     r7, r12, #0xf0f0f0f0
    mov     r8, #0
    and     r8, r12, #0x0f0f0f0f
    eor     r7, r7, r8, ror #24
    eor     r7, r12, r7, ror #20
    and     r8, r1, #0xf0f0f0f0
    mov     r9, #0
    and     r9, r2, #0xf0f0f0f0
    mov     r10, #0
    and     r10, r2, #0x0f0f0f0f
    eor     r9, r9, r10, ror #24
    eor     r9, r2, r9, ror #20
    eors    r2, r7
    and     r7, r3, #0xf0f0f0f0
    and     r10, r1, #0x0f0f0f0f
    eor     r8, r8, r10, ror #24
    and     r10, r4, #0x0f0f0f0f
    mov     r11, #0
    and     r11, r3, #0x0f0f0f0f
    eor     r7, r7, r11, ror #24
    and     r11, r4, #0xf0f0f0f0
    eor     r11, r11, r10, ror #24
    eor     r11, r4, r11, ror #20
    eor     r7, r3, r7, ror #20
    eor     r7, r7, r9
    eor     r8, r1, r8, ror #20
    eor     r12, r12, r7
    and     r7, r5, #0x0f0f0f0f
    and     r10, r5, #0xf0f0f0f0
    eor     r10, r10, r7, ror #24
    eor     r10, r5, r10, ror #20
    eor     r1, r1, r10
    eor     r8, r8, r9
    eor     r4, r4, r8
    and     r7, r6, #0x0f0f0f0f
    and     r8, r6, #0xf0f0f0f0
    eor     r8, r8, r7, ror #24
    eor     r8, r6, r8, ror #20
    eor     r5, r5, r8
    str     sp, [sp, #4]
    str     r5, [sp, #4]
    eor     r11, r11, r9
    eor     r11, r11, r10
    eor     r6, r6, r11
    and     r5, r2, #0xfcfcfcfc
    ldr     r7, [r0, #20]
    and     r8, r7, #0xf0f0f0f0
    and     r11, r7, #0x0f0f0f0f
    eor     r8, r8, r11, ror #24
    and     r11, r4, #0xfcfcfcfc
    eor     r8, r7, r8, ror #20
    eor     r8, r8, r10
    eor     r9, r9, r10
    eor     r7, r7, r9
    and     r9, r2, #0x03030303
    eor     r3, r3, r8
    and     r8, r3, #0x03030303
    eor     r5, r5, r9, ror #24
    eor     r2, r2, r5, ror #10
    and     r9, r4, #0x03030303
    eor     r11, r11, r9, ror #24
    eor     r4, r4, r11, ror #10
    and     r9, r3, #0xfcfcfcfc
    eor     r9, r9, r8, ror #24
    eor     r3, r3, r9, ror #10
    eor     r8, r3, r2
    and     r10, r3, #0x0f0f0f0f
    and     r3, r3, #0xf0f0f0f0
    eor     r3, r3, r10, ror #24
    eor     r10, r4, r2
    eor     r9, r9, r3, ror #10
    eor     r10, r10, r9, ror #10
    str     sp, [r0, #28]
    str     r10, [r0, #28]
    and     r3, r4, #0x0f0f0f0f
    and     r9, r7, #0xfcfcfcfc
    and     r4, r4, #0xf0f0f0f0
    eor     r4, r4, r3, ror #24
    eor     r11, r11, r4, ror #10
    and     r3, r7, #0x03030303
    eor     r9, r9, r3, ror #24
    eor     r7, r7, r9, ror #10
    and     r3, r7, #0x0f0f0f0f
    and     r4, r7, #0xf0f0f0f0
    eor     r4, r4, r3, ror #24
    eor     r9, r9, r4, ror #10
    and     r3, r1, #0xfcfcfcfc
    eor     r7, r7, r11, ror #10
    str     sp, [r0, #24]
    str     r7, [r0, #24]
    and     r4, r1, #0x03030303
    eor     r3, r3, r4, ror #24
    eor     r1, r1, r3, ror #10
    and     r4, r2, #0x0f0f0f0f
    and     r7, r2, #0xf0f0f0f0
    eor     r7, r7, r4, ror #24
    eor     r4, r1, r2
    eor     r4, r4, r9, ror #10
    str     sp, [r0, #20]
    str     r4, [r0, #20]
    and     r4, r1, #0x0f0f0f0f
    and     r1, r1, #0xf0f0f0f0
    eor     r1, r1, r4, ror #24
    eor     r3, r3, r1, ror #10
    eor     r5, r5, r7, ror #10
    and     r1, r12, #0xfcfcfcfc
    eor     r2, r2, r3, ror #10
    str     sp, [r0, #16]
    str     r2, [r0, #16]
    and     r2, r6, #0x03030303
    and     r3, r12, #0x03030303
    eor     r1, r1, r3, ror #24
    ldr     r3, [sp, #4]
    ldr     r4, [sp]
    .cfi_register lr, r4
    and     r7, r3, #0xfcfcfcfc
    and     r9, r3, #0x03030303
    eor     r7, r7, r9, ror #24
    eor     r3, r3, r7, ror #10
    and     r9, r3, #0xf0f0f0f0
    eor     r5, r3, r5, ror #10
    str     sp, [r0, #60]
    str     r5, [r0, #60]
    and     r3, r3, #0x0f0f0f0f
    eor     r9, r9, r3, ror #24
    eor     r12, r12, r1, ror #10
    and     r3, r12, #0xf0f0f0f0
    eor     r7, r7, r9, ror #10
    eor     r7, r12, r7, ror #10
    str     sp, [r0, #52]
    str     r7, [r0, #52]
    and     r5, r6, #0xfcfcfcfc
    eor     r5, r5, r2, ror #24
    eor     r6, r6, r5, ror #10
    and     r2, r6, #0xf0f0f0f0
    and     r12, r12, #0x0f0f0f0f
    eor     r3, r3, r12, ror #24
    eor     r1, r1, r3, ror #10
    eor     r1, r6, r1, ror #10
    str     sp, [r0, #44]
    str     r1, [r0, #44]
    and     r6, r6, #0x0f0f0f0f
    eor     r2, r2, r6, ror #24
    eor     r5, r5, r2, ror #10
    eor     r8, r8, r5, ror #10
    str     sp, [r0, #36]
    str     r8, [r0, #36]
    bx      r4
    .cfi_endproc
    .size   aes128_fully_fixsliced_armv7m_size_trichina_invmixcolumns, . - aes128_fully_fixsliced_armv7m_size_trichina_invmixcolumns

    .section .rodata.aes128_fully_fixsliced_armv7m_size_trichina_constants, "a", %progbits
    .balign 4
    .type   aes128_fully_fixsliced_armv7m_size_trichina_constants, %object
aes128_fully_fixsliced_armv7m_size_trichina_constants:
    .byte   0x01, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00
    .byte   0x08, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x20, 0x00, 0x00, 0x00
    .byte   0x40, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00
    .size   aes128_fully_fixsliced_armv7m_size_trichina_constants, . - aes128_fully_fixsliced_armv7m_size_trichina_constants

/* Inline assembly has to leave the assembler in the section that it found. */
    .text
