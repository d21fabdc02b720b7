/* GIFTb-128, fully-fixsliced, for ARMv7-M. Generated: change the command, not this file.
 *
 *     fixgen emit --cipher giftb128 --variant fully-fixsliced --isa armv7m --goal size --masking secand --leakage transitions --mode cofb --prefix giftb128_fully_fixsliced_armv7m_size_secand_cofb
 */

/* Masked with secand, at order 1. The claim holds in a model, not on a device:
 * the leakage of values, and of transitions in registers, in memory cells and on the bus.
 */

    .syntax unified
    .thumb
    .cfi_sections .debug_frame

/* void giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule(giftb128_fully_fixsliced_armv7m_size_secand_cofb_keys *rk, const uint8_t *key_shares, const uint32_t *random);
 * Expands a 16-byte key for encryption.
 * key_shares is 2 consecutive, uniformly random keys whose XOR is the key.
 * random holds 4 fresh words.
 */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule, "ax", %progbits
    .balign 4
    .global giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule:
    .global giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule_dec
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule_dec, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule_dec:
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
    sub     sp, #60
    .cfi_def_cfa_offset 96
    str     r0, [sp, #12]

    /* load the key */
    ldr     r3, [r1]
    ldr     r4, [r1, #4]
    ldr     r5, [r1, #8]
    ldr     r6, [r1, #12]
    str     sp, [sp, #56]
    ldr     r7, [r1, #16]
    ldr     r8, [r1, #20]
    ldr     r9, [r1, #24]
    ldr     r10, [r2]
    ldr     r11, [r2, #4]
    ldr     r12, [r2, #8]
    eor     r3, r3, r10
    str     r3, [sp, #16]
    eor     r7, r7, r10
    str     sp, [sp, #56]
    str     r7, [sp, #20]
    eor     r3, r4, r11
    str     r3, [sp, #24]
    eor     r4, r8, r11
    str     sp, [sp, #56]
    str     r4, [sp, #28]
    eor     r5, r5, r12
    str     r5, [sp, #32]
    eor     r9, r9, r12
    str     sp, [sp, #56]
    str     r9, [sp, #36]
    ldr     r7, [r1, #28]
    ldr     r5, [r2, #12]
    eors    r6, r5
    str     sp, [sp, #56]
    str     r6, [sp, #40]
    eors    r7, r5
    str     sp, [sp, #56]
    str     r7, [sp, #44]

    /* round key 1: permute and store */
    mov     r8, r0
    mov     r1, r6
    mov     r2, r7
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store
    adds    r0, r8, #80
    movs    r5, #3
2:
    str     r0, [sp, #48]
    str     r5, [sp, #52]

    /* round key 11, round key 21, round key 31: permute and store */
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_2
    ldr     r0, [sp, #48]
    ldr     r2, [sp, #52]
    adds    r0, r0, #80
    subs    r5, r2, #1
    mov     r2, r4
    movs    r3, #0
    mov     r3, lr
    mov     r4, r12
    cmp     r5, #0
    bne     2b

    /* round key 2: permute and store */
    ldr     r0, [sp, #12]
    ldr     r2, [sp, #36]
    ldr     r4, [sp, #20]
    ldr     r1, [sp, #32]
    ldr     r3, [sp, #16]
    adds    r0, r0, #8
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_3
    ldr     r0, [sp, #12]
    adds    r0, r0, #88
    movs    r3, #0
    mov     r3, r1
    mov     r1, r5
    movs    r4, #0
    mov     r4, r2
    mov     r2, r11
    movs    r5, #3
3:
    str     r5, [sp, #48]

    /* round key 12, round key 22, round key 32: permute and store */
    mov     r11, r0
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_4
    adds    r0, r11, #80
    ldr     r1, [sp, #48]
    subs    r1, r1, #1
    movs    r2, #0
    mov     r2, r8
    movs    r6, #0
    mov     r6, r5
    mov     r5, r1
    mov     r1, r6
    cmp     r5, #0
    bne     3b

    /* round key 3: move bits */
    ldr     r3, [sp, #40]
    str     sp, [sp, #56]
    ldr     r2, [sp, #44]
    mov     r0, r3
    movs    r1, #0
    mov     r1, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits
    movs    r4, #0
    movs    r1, #0

    /* round key 3: permute and store */
    ldr     r0, [sp, #12]
    ldr     r4, [sp, #28]
    str     sp, [sp, #56]
    ldr     r1, [sp, #24]
    adds    r0, r0, #16
    movs    r5, #0
    mov     r5, r4
    mov     r4, r2
    mov     r2, r5
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_5
    ldr     r9, [sp, #12]
    adds    r0, r9, #96
    movs    r3, #0
    mov     r3, r1
    mov     r1, lr
    movs    r4, #0
    mov     r4, r2
    mov     r2, r12
    mov     r10, #3
4:

    /* round key 13, round key 23, round key 33: permute and store */
    mov     r11, r0
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_6
    adds    r0, r11, #80
    subs    r10, r10, #1
    movs    r1, #0
    mov     r1, r5
    movs    r2, #0
    mov     r2, r7
    cmp     r10, #0
    bne     4b

    /* round key 4: move bits */
    str     sp, [sp, #56]
    ldr     r3, [sp, #32]
    str     sp, [sp, #56]
    ldr     r2, [sp, #36]
    mov     r0, r3
    movs    r1, #0
    mov     r1, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits

    /* round key 4: permute and store */
    adds    r0, r9, #24
    movs    r1, #0
    movs    r4, #0
    movs    r5, #0
    str     sp, [sp, #56]
    ldr     r1, [sp, #16]
    str     sp, [sp, #56]
    ldr     r4, [sp, #20]
    mov     r5, r4
    mov     r4, r2
    mov     r2, r5
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_7
    adds    r0, r9, #104
    movs    r5, #3
5:
    str     r0, [sp, #48]
    str     r5, [sp, #52]

    /* round key 14, round key 24, round key 34: permute and store */
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_8
    ldr     r0, [sp, #48]
    ldr     r2, [sp, #52]
    adds    r0, r0, #80
    subs    r5, r2, #1
    mov     r2, r12
    movs    r4, #0
    mov     r4, r1
    movs    r1, #0
    mov     r1, lr
    cmp     r5, #0
    bne     5b

    /* round key 5: move bits */
    ldr     r3, [sp, #40]
    str     sp, [sp, #56]
    ldr     r2, [sp, #44]
    mov     r0, r3
    movs    r1, #0
    mov     r1, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits
    movs    r0, #0
    movs    r1, #0
    mov     r9, #0
    str     sp, [sp, #56]
    ldr     r0, [sp, #24]
    str     sp, [sp, #56]
    ldr     r1, [sp, #28]
    mov     r9, r3
    mov     r10, #0
    mov     r10, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits
    movs    r0, #0

    /* round key 5: permute and store */
    mvn     r0, r9
    ldr     r1, [sp, #12]
    str     r0, [r1, #32]
    str     r3, [r1, #36]

    /* round key 5: permute and store, share 1 */
    str     sp, [sp, #56]
    str     r10, [r1, #352]
    str     r2, [r1, #356]
    adds    r0, r1, #112
    mov     r1, r9
    movs    r4, #0
    mov     r4, r2
    mov     r2, r10
    movs    r5, #3
6:
    str     r0, [sp, #48]
    str     r5, [sp, #52]

    /* round key 15, round key 25, round key 35: permute and store */
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_9
    ldr     r0, [sp, #48]
    ldr     r1, [sp, #52]
    adds    r0, r0, #80
    subs    r1, r1, #1
    movs    r2, #0
    mov     r2, r5
    movs    r3, #0
    mov     r3, r7
    mov     r5, r1
    mov     r1, r6
    cmp     r5, #0
    bne     6b

    /* round key 6: move bits */
    ldr     r3, [sp, #32]
    str     sp, [sp, #56]
    ldr     r2, [sp, #36]
    mov     r0, r3
    movs    r1, #0
    mov     r1, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits
    movs    r0, #0
    movs    r1, #0
    mov     r9, #0
    str     sp, [sp, #56]
    ldr     r0, [sp, #16]
    str     sp, [sp, #56]
    ldr     r1, [sp, #20]
    mov     r9, r3
    mov     r10, #0
    mov     r10, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits

    /* round key 6: permute and store */
    ldr     r8, [sp, #12]
    adds    r0, r8, #40
    movs    r1, #0
    mov     r1, r9
    movs    r4, #0
    mov     r4, r2
    mov     r2, r10
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store
    adds    r0, r8, #120
    movs    r5, #3
7:
    str     r0, [sp, #48]
    str     r5, [sp, #52]

    /* round key 16, round key 26, round key 36: permute and store */
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_2
    ldr     r0, [sp, #48]
    ldr     r2, [sp, #52]
    adds    r0, r0, #80
    subs    r5, r2, #1
    mov     r2, r4
    movs    r3, #0
    mov     r3, lr
    mov     r4, r12
    cmp     r5, #0
    bne     7b

    /* round key 7: move bits */
    ldr     r3, [sp, #24]
    str     sp, [sp, #56]
    ldr     r2, [sp, #28]
    mov     r0, r3
    movs    r1, #0
    mov     r1, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits
    movs    r0, #0
    movs    r1, #0
    mov     r8, #0
    str     sp, [sp, #56]
    ldr     r0, [sp, #40]
    str     sp, [sp, #56]
    ldr     r1, [sp, #44]
    mov     r8, r3
    mov     r9, #0
    mov     r9, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits_2

    /* round key 7: permute and store */
    ldr     r0, [sp, #12]
    adds    r0, r0, #48
    movs    r1, #0
    mov     r1, r8
    movs    r4, #0
    mov     r4, r2
    mov     r2, r9
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_3
    ldr     r0, [sp, #12]
    adds    r0, r0, #128
    movs    r3, #0
    mov     r3, r1
    mov     r1, r5
    movs    r4, #0
    mov     r4, r2
    mov     r2, r11
    movs    r5, #3
8:
    str     r5, [sp, #48]

    /* round key 17, round key 27, round key 37: permute and store */
    mov     r11, r0
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_4
    adds    r0, r11, #80
    ldr     r1, [sp, #48]
    subs    r1, r1, #1
    movs    r2, #0
    mov     r2, r8
    movs    r6, #0
    mov     r6, r5
    mov     r5, r1
    mov     r1, r6
    cmp     r5, #0
    bne     8b

    /* round key 8: move bits */
    ldr     r3, [sp, #16]
    str     sp, [sp, #56]
    ldr     r2, [sp, #20]
    mov     r0, r3
    movs    r1, #0
    mov     r1, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits
    movs    r0, #0
    movs    r1, #0
    mov     r8, #0
    str     sp, [sp, #56]
    ldr     r0, [sp, #32]
    str     sp, [sp, #56]
    ldr     r1, [sp, #36]
    mov     r8, r3
    mov     r9, #0
    mov     r9, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits_2

    /* round key 8: permute and store */
    ldr     r0, [sp, #12]
    adds    r0, r0, #56
    movs    r1, #0
    mov     r1, r8
    movs    r4, #0
    mov     r4, r2
    mov     r2, r9
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_5
    ldr     r9, [sp, #12]
    adds    r0, r9, #136
    movs    r3, #0
    mov     r3, r1
    mov     r1, lr
    movs    r4, #0
    mov     r4, r2
    mov     r2, r12
    mov     r10, #3
9:

    /* round key 18, round key 28, round key 38: permute and store */
    mov     r11, r0
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_6
    adds    r0, r11, #80
    subs    r10, r10, #1
    movs    r1, #0
    mov     r1, r5
    movs    r2, #0
    mov     r2, r7
    cmp     r10, #0
    bne     9b

    /* round key 9: move bits */
    str     sp, [sp, #56]
    ldr     r3, [sp, #40]
    str     sp, [sp, #56]
    ldr     r2, [sp, #44]
    mov     r0, r3
    movs    r1, #0
    mov     r1, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits_2
    movs    r0, #0
    movs    r1, #0
    mov     r8, #0
    str     sp, [sp, #56]
    ldr     r0, [sp, #24]
    str     sp, [sp, #56]
    ldr     r1, [sp, #28]
    mov     r8, r3
    mov     r10, #0
    mov     r10, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits_2

    /* round key 9: permute and store */
    adds    r0, r9, #64
    movs    r1, #0
    mov     r1, r8
    movs    r4, #0
    mov     r4, r2
    mov     r2, r10
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_7
    adds    r0, r9, #144
    movs    r5, #3
10:
    str     r0, [sp, #24]
    str     r5, [sp, #28]

    /* round key 19, round key 29, round key 39: permute and store */
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_8
    ldr     r0, [sp, #24]
    ldr     r2, [sp, #28]
    adds    r0, r0, #80
    subs    r5, r2, #1
    mov     r2, r12
    movs    r4, #0
    mov     r4, r1
    movs    r1, #0
    mov     r1, lr
    cmp     r5, #0
    bne     10b

    /* round key 10: move bits */
    ldr     r3, [sp, #32]
    str     sp, [sp, #56]
    ldr     r2, [sp, #36]
    mov     r0, r3
    movs    r1, #0
    mov     r1, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits_2
    movs    r0, #0
    movs    r1, #0
    mov     r8, #0
    str     sp, [sp, #56]
    ldr     r0, [sp, #16]
    str     sp, [sp, #56]
    ldr     r1, [sp, #20]
    mov     r8, r3
    mov     r9, #0
    mov     r9, r2
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits_2
    movs    r0, #0

    /* round key 10: permute and store */
    mvn     r0, r8
    ldr     r1, [sp, #12]
    str     r0, [r1, #72]
    str     r3, [r1, #76]

    /* round key 10: permute and store, share 1 */
    str     sp, [sp, #56]
    str     r9, [r1, #392]
    str     r2, [r1, #396]
    adds    r0, r1, #152
    mov     r1, r8
    movs    r4, #0
    mov     r4, r2
    mov     r2, r9
    movs    r5, #3
11:
    str     r0, [sp, #12]
    str     r5, [sp, #16]

    /* round key 20, round key 30, round key 40: permute and store */
    bl      giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_9
    ldr     r0, [sp, #12]
    ldr     r1, [sp, #16]
    adds    r0, r0, #80
    subs    r1, r1, #1
    movs    r2, #0
    mov     r2, r5
    movs    r3, #0
    mov     r3, r7
    mov     r5, r1
    mov     r1, r6
    cmp     r5, #0
    bne     11b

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
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #60
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule_dec, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule_dec

/* void giftb128_fully_fixsliced_armv7m_size_secand_cofb_encrypt(uint8_t *out, const uint8_t *in, const giftb128_fully_fixsliced_armv7m_size_secand_cofb_keys *rk, const uint32_t *random);
 * Encrypts one 16-byte block. out may equal in.
 * random holds 4 fresh words.
 */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_encrypt, "ax", %progbits
    .balign 4
    .global giftb128_fully_fixsliced_armv7m_size_secand_cofb_encrypt
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_encrypt, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_encrypt:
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
    str     r0, [sp]

    /* load the key */
    ldr     r0, [r1]
    ldr     r4, [r1, #4]
    ldr     r5, [r1, #8]
    ldr     r1, [r1, #12]
    mvns    r5, r5

    /* mask */
    ldm     r3, {r6, r7, r8}
    ldr     r3, [r3, #12]
    eors    r0, r6
    eors    r4, r7
    eor     r5, r5, r8
    eors    r1, r3
    movw    r9, #:lower16:(giftb128_fully_fixsliced_armv7m_size_secand_cofb_round_constants - (2f + 4))
    movt    r9, #:upper16:(giftb128_fully_fixsliced_armv7m_size_secand_cofb_round_constants - (2f + 4))
2:
    add     r9, pc
    mov     r10, #8
3:
    str     r10, [sp, #4]

    /* round 1, round 6, ..., round 36: SubCells */
    bic     r10, r0, r5
    eor     r10, r10, r4
    orn     r4, r0, r8
    eor     r4, r4, r10
    bic     r10, r6, r5
    eor     r10, r10, r7
    orn     r7, r6, r8
    eor     r7, r7, r10
    mov     r10, #0
    and     r10, r4, r1
    eor     r10, r10, r0
    orn     r0, r4, r3
    eor     r0, r0, r10
    and     r10, r7, r1
    eor     r10, r10, r6
    orn     r6, r7, r3
    eor     r6, r6, r10
    mov     r10, #0
    and     r10, r0, r4
    eor     r10, r10, r5
    orr     r5, r0, r7
    eor     r5, r5, r10
    orr     r10, r6, r4
    eor     r10, r10, r8
    and     r8, r6, r7
    eor     r8, r8, r10
    eors    r1, r5
    eor     r3, r3, r8
    eors    r4, r1
    eors    r7, r3
    mov     r10, #0
    bic     r10, r0, r4
    eor     r10, r10, r5
    orn     r5, r0, r7
    eor     r5, r5, r10
    bic     r10, r6, r4
    eor     r10, r10, r8
    orn     r8, r6, r7
    eor     r8, r8, r10
    mov     r10, #0

    /* round 1, round 6, ..., round 36: PermBits */
    and     r10, r1, #0xeeeeeeee
    and     r1, r1, #0x11111111
    eor     r10, r10, r1, ror #28
    and     r1, r4, #0xcccccccc
    and     r4, r4, #0x33333333
    eor     r1, r1, r4, ror #28
    and     r4, r5, #0x88888888
    and     r5, r5, #0x77777777
    eor     r4, r4, r5, ror #28
    mov     r11, #0

    /* round 1, round 6, ..., round 36: AddRoundKey */
    ldr     r5, [r2]
    ldr     r11, [r2, #4]
    ldr     r12, [r9]
    eor     r5, r5, r1, ror #2
    eor     r11, r11, r4, ror #3
    eor     r0, r0, r12

    /* round 1, round 6, ..., round 36: PermBits, share 1 */
    and     r12, r3, #0xeeeeeeee
    and     r3, r3, #0x11111111
    eor     r12, r12, r3, ror #28
    and     r3, r7, #0xcccccccc
    and     r7, r7, #0x33333333
    eor     r3, r3, r7, ror #28
    and     r7, r8, #0x88888888
    and     r8, r8, #0x77777777
    eor     r7, r7, r8, ror #28
    mov     lr, #0

    /* round 1, round 6, ..., round 36: AddRoundKey, share 1 */
    ldr     r8, [r2, #320]
    ldr     lr, [r2, #324]
    eor     r8, r8, r3, ror #2
    eor     lr, lr, r7, ror #3
    movs    r1, #0

    /* round 2, round 7, ..., round 37: SubCells */
    bic     r1, r10, r11, ror #31
    eor     r5, r5, r1, ror #1
    movs    r1, #0
    orn     r1, r10, lr, ror #31
    eor     r5, r5, r1, ror #1
    movs    r1, #0
    bic     r1, r12, r11, ror #31
    eor     r8, r8, r1, ror #1
    movs    r1, #0
    orn     r1, r12, lr, ror #31
    eor     r8, r8, r1, ror #1
    movs    r1, #0
    and     r1, r5, r0
    eor     r1, r1, r10, ror #1
    orn     r10, r5, r6
    eor     r10, r10, r1
    and     r1, r8, r0
    eor     r1, r1, r12, ror #1
    orn     r12, r8, r6
    eor     r12, r12, r1
    movs    r1, #0
    and     r1, r10, r5
    eor     r1, r1, r11
    orr     r11, r10, r8
    eor     r11, r11, r1
    orr     r1, r12, r5
    eor     r1, r1, lr
    and     lr, r12, r8
    eor     lr, lr, r1
    eor     r0, r0, r11
    eor     r6, r6, lr
    eors    r5, r0
    eor     r8, r8, r6
    movs    r1, #0
    bic     r1, r10, r5
    eor     r1, r1, r11
    orn     r11, r10, r8
    eor     r11, r11, r1
    bic     r1, r12, r5
    eor     r1, r1, lr
    orn     lr, r12, r8
    eor     lr, lr, r1
    movs    r1, #0

    /* round 2, round 7, ..., round 37: PermBits */
    bic     r1, r0, #0x000f000f
    and     r0, r0, #0x000f000f
    eor     r1, r1, r0, ror #16
    and     r0, r5, #0xff00ff00
    and     r5, r5, #0x00ff00ff
    eor     r0, r0, r5, ror #16
    and     r5, r11, #0xf000f000
    bic     r11, r11, #0xf000f000
    eor     r5, r5, r11, ror #16
    movs    r3, #0

    /* round 2, round 7, ..., round 37: AddRoundKey */
    str     sp, [sp, #16]
    ldr     r11, [r2, #8]
    ldr     r3, [r2, #12]
    ldr     r4, [r9, #4]
    eor     r11, r11, r0, ror #8
    eor     r3, r3, r5, ror #12
    eor     r10, r10, r4

    /* round 2, round 7, ..., round 37: PermBits, share 1 */
    bic     r4, r6, #0x000f000f
    and     r6, r6, #0x000f000f
    eor     r4, r4, r6, ror #16
    and     r6, r8, #0xff00ff00
    and     r8, r8, #0x00ff00ff
    eor     r6, r6, r8, ror #16
    and     r8, lr, #0xf000f000
    bic     lr, lr, #0xf000f000
    eor     r8, r8, lr, ror #16
    movs    r7, #0

    /* round 2, round 7, ..., round 37: AddRoundKey, share 1 */
    ldr     lr, [r2, #328]
    ldr     r7, [r2, #332]
    eor     lr, lr, r6, ror #8
    eor     r7, r7, r8, ror #12
    movs    r0, #0

    /* round 3, round 8, ..., round 38: SubCells */
    bic     r0, r1, r3, ror #28
    eor     r11, r11, r0, ror #4
    movs    r0, #0
    orn     r0, r1, r7, ror #28
    eor     r11, r11, r0, ror #4
    movs    r0, #0
    bic     r0, r4, r3, ror #28
    eor     lr, lr, r0, ror #4
    movs    r0, #0
    orn     r0, r4, r7, ror #28
    eor     lr, lr, r0, ror #4
    movs    r0, #0
    and     r0, r11, r10
    eor     r0, r0, r1, ror #4
    orn     r1, r11, r12
    eors    r1, r0
    and     r0, lr, r10
    eor     r0, r0, r4, ror #4
    orn     r4, lr, r12
    eors    r4, r0
    str     sp, [sp, #8]
    str     r4, [sp, #8]
    movs    r0, #0
    and     r0, r1, r11
    eors    r0, r3
    orr     r3, r1, lr
    eors    r3, r0
    orr     r0, r4, r11
    eors    r0, r7
    and     r7, r4, lr
    eors    r7, r0
    eor     r10, r10, r3
    eor     r12, r12, r7
    eor     r11, r11, r10
    eor     lr, lr, r12
    movs    r0, #0
    bic     r0, r1, r11
    eors    r0, r3
    orn     r3, r1, lr
    eors    r3, r0
    bic     r0, r4, r11
    eors    r0, r7
    orn     r4, r4, lr
    eors    r4, r0

    /* round 3, round 8, ..., round 38: PermBits */
    movw    r0, #0x0000
    movt    r0, #0xaaaa
    movs    r5, #0
    and     r5, r10, r0
    movw    r6, #0x0000
    movt    r6, #0x5555
    movs    r7, #0
    and     r7, r10, r6
    eor     r5, r5, r7, ror #30
    ror     r5, r5, #17
    eor     r5, r5, r10, lsl #16
    str     sp, [sp, #12]
    str     r5, [sp, #12]
    and     r5, r11, #0xaaaaaaaa
    and     r11, r11, #0x55555555
    eor     r5, r5, r11, ror #30
    movw    r7, #0xaaaa
    and     r10, r3, r7
    movw    r8, #0x5555
    and     r11, r3, r8
    ror     r10, r10, #17
    eor     r10, r10, r3, lsr #16
    eor     r10, r10, r11, ror #15

    /* round 3, round 8, ..., round 38: AddRoundKey */
    ldr     r3, [r2, #16]
    ldr     r11, [r2, #20]
    eor     r3, r3, r5, ror #1
    eor     r10, r10, r11
    ldr     r5, [r9, #8]
    ldr     r8, [r2, #336]
    eors    r1, r5

    /* round 3, round 8, ..., round 38: PermBits, share 1 */
    and     r0, r12, r0
    and     r6, r12, r6
    eor     r0, r0, r6, ror #30
    ror     r0, r0, #17
    eor     r0, r0, r12, lsl #16
    and     r6, lr, #0xaaaaaaaa
    and     lr, lr, #0x55555555
    eor     r6, r6, lr, ror #30
    and     r12, r4, r7
    movw    r5, #0x5555
    and     lr, r4, r5
    ror     r12, r12, #17
    eor     r12, r12, r4, lsr #16
    eor     r12, r12, lr, ror #15

    /* round 3, round 8, ..., round 38: AddRoundKey, share 1 */
    eor     r8, r8, r6, ror #1
    ldr     r4, [r2, #340]
    eor     r12, r12, r4

    /* round 4, round 9, ..., round 39: SubCells */
    str     sp, [sp, #16]
    ldr     r11, [sp, #12]
    bic     r5, r11, r10
    eors    r5, r3
    orn     r3, r11, r12
    eors    r3, r5
    bic     r5, r0, r10
    eor     r5, r5, r8
    orn     r8, r0, r12
    eor     r8, r8, r5
    and     r7, r3, r1
    eor     r7, r7, r11
    str     sp, [sp, #16]
    ldr     r4, [sp, #8]
    orn     r11, r3, r4
    eor     r11, r11, r7
    and     r7, r8, r1
    eors    r7, r0
    orn     r0, r8, r4
    eors    r0, r7
    movs    r5, #0
    and     r5, r11, r3
    eor     r5, r5, r10
    orr     r10, r11, r8
    eor     r10, r10, r5
    orr     r5, r0, r3
    eor     r5, r5, r12
    and     r12, r0, r8
    eor     r12, r12, r5
    eor     r1, r1, r10
    eor     r4, r4, r12
    eors    r3, r1
    eor     r8, r8, r4
    movs    r5, #0
    bic     r5, r11, r3
    eor     r5, r5, r10
    orn     r10, r11, r8
    eor     r10, r10, r5
    bic     r5, r0, r3
    eor     r5, r5, r12
    orn     r12, r0, r8
    eor     r12, r12, r5
    movs    r5, #0

    /* round 4, round 9, ..., round 39: PermBits */
    and     r5, r1, #0xc0c0c0c0
    and     r1, r1, #0x3f3f3f3f
    eor     r5, r5, r1, ror #24
    and     r1, r3, #0xf0f0f0f0
    and     r3, r3, #0x0f0f0f0f
    eor     r1, r1, r3, ror #24
    and     r3, r10, #0xfcfcfcfc
    and     r10, r10, #0x03030303
    eor     r3, r3, r10, ror #24
    movs    r6, #0

    /* round 4, round 9, ..., round 39: AddRoundKey */
    str     sp, [sp, #16]
    ldr     r10, [r2, #24]
    ldr     r6, [r2, #28]
    ldr     r7, [r9, #12]
    eor     r10, r10, r1, ror #4
    eor     r6, r6, r3, ror #2
    eor     r11, r11, r7

    /* round 4, round 9, ..., round 39: PermBits, share 1 */
    and     r7, r4, #0xc0c0c0c0
    and     r4, r4, #0x3f3f3f3f
    eor     r7, r7, r4, ror #24
    and     r4, r8, #0xf0f0f0f0
    and     r8, r8, #0x0f0f0f0f
    eor     r4, r4, r8, ror #24
    and     r8, r12, #0xfcfcfcfc
    and     r12, r12, #0x03030303
    eor     r8, r8, r12, ror #24
    mov     lr, #0

    /* round 4, round 9, ..., round 39: AddRoundKey, share 1 */
    ldr     r12, [r2, #344]
    ldr     lr, [r2, #348]
    eor     r12, r12, r4, ror #4
    eor     lr, lr, r8, ror #2
    movs    r1, #0

    /* round 5, round 10, ..., round 40: SubCells */
    bic     r1, r5, r6, ror #26
    eor     r10, r10, r1, ror #6
    movs    r1, #0
    orn     r1, r5, lr, ror #26
    eor     r10, r10, r1, ror #6
    movs    r1, #0
    bic     r1, r7, r6, ror #26
    eor     r12, r12, r1, ror #6
    movs    r1, #0
    orn     r1, r7, lr, ror #26
    eor     r12, r12, r1, ror #6
    movs    r1, #0
    and     r1, r10, r11
    eor     r1, r1, r5, ror #6
    orn     r5, r10, r0
    eors    r1, r5
    movs    r3, #0
    and     r3, r12, r11
    eor     r3, r3, r7, ror #6
    orn     r7, r12, r0
    eors    r3, r7
    movs    r4, #0
    and     r4, r1, r10
    eors    r4, r6
    orr     r6, r1, r12
    eors    r6, r4
    orr     r4, r3, r10
    eor     r4, r4, lr
    and     lr, r3, r12
    eor     lr, lr, r4
    eor     r11, r11, r6
    eor     r0, r0, lr
    eor     r10, r10, r11
    eor     r12, r12, r0
    movs    r4, #0
    bic     r4, r1, r10
    eors    r4, r6
    orn     r6, r1, r12
    eors    r6, r4
    bic     r4, r3, r10
    eor     r4, r4, lr
    orn     lr, r3, r12
    eor     lr, lr, r4
    movs    r4, #0
    movs    r5, #0

    /* round 5, round 10, ..., round 40: AddRoundKey */
    str     sp, [sp, #16]
    ldr     r4, [r2, #32]
    ldr     r5, [r2, #36]
    ldr     r7, [r9, #16]
    eor     r4, r4, r10, ror #16
    eor     r5, r5, r6, ror #24
    eors    r1, r7
    mov     r8, #0

    /* round 5, round 10, ..., round 40: AddRoundKey, share 1 */
    ldr     r7, [r2, #352]
    ldr     r8, [r2, #356]
    ldr     r6, [sp, #4]
    eor     r7, r7, r12, ror #16
    eor     r8, r8, lr, ror #24
    adds    r2, r2, #40
    adds    r9, r9, #20
    subs    r10, r6, #1
    ror     r11, r11, #8
    ror     r0, r0, #8
    mov     r6, r0
    movs    r0, #0
    mov     r0, r11
    cmp     r10, #0
    bne     3b

    /* unmask */
    eors    r0, r6
    eors    r4, r7
    eor     r5, r5, r8
    eors    r1, r3
    mvns    r5, r5

    /* store */
    ldr     r2, [sp]
    str     r0, [r2]
    str     r4, [r2, #4]
    str     r5, [r2, #8]
    str     r1, [r2, #12]

    /* wipe secrets */
    movs    r0, #0
    movs    r1, #0
    movs    r3, #0
    mov     r12, #0
    mov     lr, #0
    str     r0, [sp, #8]
    str     r0, [sp, #12]
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #20
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_encrypt, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_encrypt

/* void giftb128_fully_fixsliced_armv7m_size_secand_cofb_decrypt(uint8_t *out, const uint8_t *in, const giftb128_fully_fixsliced_armv7m_size_secand_cofb_keys *rk, const uint32_t *random);
 * Decrypts one 16-byte block, with keys from keyschedule_dec. out may equal in.
 * random holds 4 fresh words.
 */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_decrypt, "ax", %progbits
    .balign 4
    .global giftb128_fully_fixsliced_armv7m_size_secand_cofb_decrypt
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_decrypt, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_decrypt:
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
    sub     sp, #28
    .cfi_def_cfa_offset 64
    str     r0, [sp]

    /* load the key */
    ldr     r0, [r1]
    ldr     r4, [r1, #4]
    ldr     r5, [r1, #8]
    ldr     r1, [r1, #12]
    mvns    r5, r5

    /* mask */
    ldm     r3, {r6, r7, r8}
    ldr     r3, [r3, #12]
    eors    r0, r6
    eors    r4, r7
    eor     r5, r5, r8
    eors    r1, r3
    add     r2, r2, #312
    movw    r9, #:lower16:(giftb128_fully_fixsliced_armv7m_size_secand_cofb_round_constants+156 - (2f + 4))
    movt    r9, #:upper16:(giftb128_fully_fixsliced_armv7m_size_secand_cofb_round_constants+156 - (2f + 4))
2:
    add     r9, pc
    mov     r10, #8
3:
    str     r9, [sp, #4]
    str     r10, [sp, #8]
    mov     r11, #0

    /* round 40, round 35, ..., round 5: AddRoundKey */
    ldr     r10, [r2]
    ldr     r11, [r2, #4]
    ldr     r12, [r9]
    eor     r4, r4, r10
    eor     r5, r5, r11
    eor     r1, r1, r12
    mov     lr, #0

    /* round 40, round 35, ..., round 5: AddRoundKey, share 1 */
    ldr     r12, [r2, #320]
    ldr     lr, [r2, #324]
    eor     r7, r7, r12
    eor     r8, r8, lr
    mov     r10, #0

    /* round 40, round 35, ..., round 5: inverse SubCells */
    bic     r10, r1, r4, ror #16
    eor     r10, r10, r5, ror #8
    orn     r5, r1, r7, ror #16
    eor     r5, r5, r10
    bic     r10, r3, r4, ror #16
    eor     r10, r10, r8, ror #8
    orn     r8, r3, r7, ror #16
    eor     r8, r8, r10
    eor     r4, r4, r0, ror #8
    eor     r7, r7, r6, ror #8
    eor     r0, r5, r0, ror #24
    eor     r6, r8, r6, ror #24
    mov     r10, #0
    and     r10, r1, r4, ror #16
    eor     r10, r10, r5
    orr     r5, r1, r7, ror #16
    eor     r5, r5, r10
    orr     r10, r3, r4, ror #16
    eor     r10, r10, r8
    and     r8, r3, r7, ror #16
    eor     r8, r8, r10
    mov     r10, #0
    and     r10, r0, r4, ror #16
    eor     r10, r10, r1
    orn     r1, r4, r6, ror #16
    eor     r10, r10, r1, ror #16
    movs    r1, #0
    and     r1, r0, r7, ror #16
    eors    r1, r3
    orn     r3, r7, r6, ror #16
    eor     r1, r1, r3, ror #16
    movs    r3, #0
    bic     r3, r10, r5
    eor     r3, r3, r4, ror #16
    orn     r4, r10, r8
    eors    r4, r3
    bic     r3, r1, r5
    eor     r3, r3, r7, ror #16
    orn     r7, r1, r8
    eors    r7, r3
    movs    r3, #0

    /* round 39, round 34, ..., round 4: AddRoundKey */
    str     sp, [sp, #20]
    ldr     r11, [r2, #-8]
    ldr     r3, [r2, #-4]
    ldr     r12, [r9, #-4]
    eor     r4, r4, r11
    eors    r5, r3
    eor     r0, r0, r12

    /* round 39, round 34, ..., round 4: inverse PermBits */
    and     r3, r10, #0xfcfcfcfc
    and     r10, r10, #0x03030303
    eor     r3, r3, r10, ror #24
    and     r10, r4, #0xf0f0f0f0
    and     r4, r4, #0x0f0f0f0f
    eor     r10, r10, r4, ror #24
    and     r4, r5, #0xc0c0c0c0
    and     r5, r5, #0x3f3f3f3f
    eor     r4, r4, r5, ror #24

    /* round 39, round 34, ..., round 4: AddRoundKey, share 1 */
    ldr     lr, [r2, #312]
    ldr     r12, [r2, #316]
    eor     r7, r7, lr
    eor     r8, r8, r12

    /* round 39, round 34, ..., round 4: inverse PermBits, share 1 */
    and     r12, r1, #0xfcfcfcfc
    and     r1, r1, #0x03030303
    eor     r12, r12, r1, ror #24
    and     r1, r7, #0xf0f0f0f0
    and     r7, r7, #0x0f0f0f0f
    eor     r1, r1, r7, ror #24
    and     r7, r8, #0xc0c0c0c0
    and     r8, r8, #0x3f3f3f3f
    eor     r7, r7, r8, ror #24
    movs    r5, #0

    /* round 39, round 34, ..., round 4: inverse SubCells */
    bic     r5, r0, r10, ror #4
    eor     r5, r5, r4, ror #6
    orn     r4, r0, r1, ror #4
    eors    r4, r5
    bic     r5, r6, r10, ror #4
    eor     r5, r5, r7, ror #6
    orn     r7, r6, r1, ror #4
    eors    r7, r5
    eor     r10, r10, r3, ror #30
    eor     r1, r1, r12, ror #30
    eor     r3, r4, r3, ror #2
    eor     r12, r7, r12, ror #2
    str     sp, [sp, #12]
    str     r12, [sp, #12]
    movs    r5, #0
    and     r5, r0, r10, ror #4
    eors    r5, r4
    orr     r4, r0, r1, ror #4
    eors    r4, r5
    orr     r5, r6, r10, ror #4
    eors    r5, r7
    and     r7, r6, r1, ror #4
    eors    r7, r5
    movs    r5, #0
    and     r5, r3, r10, ror #4
    eors    r5, r0
    orn     r0, r10, r12, ror #28
    eor     r5, r5, r0, ror #4
    movs    r0, #0
    and     r0, r3, r1, ror #4
    eors    r0, r6
    orn     r6, r1, r12, ror #28
    eor     r0, r0, r6, ror #4
    movs    r6, #0
    bic     r6, r5, r4
    eor     r6, r6, r10, ror #4
    orn     r10, r5, r7
    eor     r10, r10, r6
    bic     r6, r0, r4
    eor     r6, r6, r1, ror #4
    orn     r1, r0, r7
    eors    r1, r6
    movs    r6, #0

    /* round 38, round 33, ..., round 3: AddRoundKey */
    str     sp, [sp, #20]
    ldr     r11, [r2, #-16]
    ldr     r6, [r2, #-12]
    ldr     r9, [r9, #-8]
    eor     r10, r10, r11
    eors    r4, r6
    eor     r3, r3, r9

    /* round 38, round 33, ..., round 3: inverse PermBits */
    movw    r6, #0xaaaa
    and     r11, r5, r6
    movw    r8, #0x5555
    and     r9, r5, r8
    ror     r11, r11, #17
    eor     r11, r11, r5, lsr #16
    eor     r11, r11, r9, ror #15
    str     sp, [sp, #16]
    str     r11, [sp, #16]
    and     r5, r10, #0xaaaaaaaa
    and     r10, r10, #0x55555555
    eor     r5, r5, r10, ror #30
    movw    r9, #0x0000
    movt    r9, #0xaaaa
    and     r10, r4, r9
    movw    r11, #0x0000
    movt    r11, #0x5555
    mov     r12, #0
    and     r12, r4, r11
    eor     r10, r10, r12, ror #30
    ror     r10, r10, #17
    eor     r10, r10, r4, lsl #16
    movs    r4, #0

    /* round 38, round 33, ..., round 3: AddRoundKey, share 1 */
    str     sp, [sp, #20]
    ldr     lr, [r2, #304]
    ldr     r4, [r2, #308]
    eor     r1, r1, lr
    eors    r7, r4

    /* round 38, round 33, ..., round 3: inverse PermBits, share 1 */
    and     r4, r0, r6
    and     lr, r0, r8
    ror     r4, r4, #17
    eor     r4, r4, r0, lsr #16
    eor     r4, r4, lr, ror #15
    and     r0, r1, #0xaaaaaaaa
    and     r1, r1, #0x55555555
    eor     r0, r0, r1, ror #30
    and     r1, r7, r9
    and     lr, r7, r11
    eor     r1, r1, lr, ror #30
    ror     r1, r1, #17
    eor     r1, r1, r7, lsl #16

    /* round 38, round 33, ..., round 3: inverse SubCells */
    bic     r6, r3, r5, ror #1
    eor     r6, r6, r10
    orn     r10, r3, r0, ror #1
    eor     r10, r10, r6
    ldr     r7, [sp, #12]
    bic     r6, r7, r5, ror #1
    eors    r6, r1
    orn     r1, r7, r0, ror #1
    eors    r1, r6
    str     sp, [sp, #20]
    ldr     r8, [sp, #16]
    eor     r5, r8, r5, ror #1
    eor     r0, r4, r0, ror #1
    eor     r8, r8, r10
    eors    r4, r1
    and     r9, r3, r5
    eor     r9, r9, r10
    orr     r10, r3, r0
    eor     r10, r10, r9
    orr     r9, r7, r5
    eor     r9, r9, r1
    and     r1, r7, r0
    eor     r1, r1, r9
    and     r11, r5, r8
    eor     r11, r11, r3
    orn     r3, r5, r4
    eor     r3, r3, r11
    and     r11, r0, r8
    eor     r11, r11, r7
    orn     r7, r0, r4
    eor     r7, r7, r11
    movs    r6, #0
    bic     r6, r3, r10
    eors    r6, r5
    orn     r5, r3, r1
    eors    r5, r6
    bic     r6, r7, r10
    eors    r6, r0
    orn     r0, r7, r1
    eors    r0, r6
    movs    r6, #0
    mov     r9, #0

    /* round 37, round 32, ..., round 2: AddRoundKey */
    str     sp, [sp, #20]
    ldr     r6, [r2, #-24]
    ldr     r9, [r2, #-20]
    ldr     r11, [sp, #4]
    eors    r5, r6
    eor     r10, r10, r9
    mov     r12, #0
    mov     lr, #0
    ldr     r6, [r11, #-12]
    ldr     r12, [r2, #296]
    ldr     lr, [r2, #300]
    eor     r8, r8, r6

    /* round 37, round 32, ..., round 2: inverse PermBits */
    and     r9, r3, #0xf000f000
    bic     r3, r3, #0xf000f000
    eor     r9, r9, r3, ror #16
    and     r3, r5, #0xff00ff00
    and     r5, r5, #0x00ff00ff
    eor     r3, r3, r5, ror #16
    bic     r5, r10, #0x000f000f
    and     r10, r10, #0x000f000f
    eor     r5, r5, r10, ror #16

    /* round 37, round 32, ..., round 2: AddRoundKey, share 1 */
    eor     r0, r0, r12
    eor     r1, r1, lr

    /* round 37, round 32, ..., round 2: inverse PermBits, share 1 */
    and     r12, r7, #0xf000f000
    bic     r7, r7, #0xf000f000
    eor     r12, r12, r7, ror #16
    and     r7, r0, #0xff00ff00
    and     r0, r0, #0x00ff00ff
    eor     r7, r7, r0, ror #16
    bic     r0, r1, #0x000f000f
    and     r1, r1, #0x000f000f
    eor     r0, r0, r1, ror #16

    /* round 37, round 32, ..., round 2: inverse SubCells */
    bic     r6, r8, r3, ror #8
    eor     r6, r6, r5, ror #4
    orn     r5, r8, r7, ror #8
    eors    r5, r6
    bic     r6, r4, r3, ror #8
    eor     r6, r6, r0, ror #4
    orn     r0, r4, r7, ror #8
    eors    r0, r6
    eor     r3, r3, r9, ror #4
    eor     r7, r7, r12, ror #4
    eor     r9, r5, r9, ror #12
    eor     r12, r0, r12, ror #12
    movs    r1, #0
    and     r1, r8, r3, ror #8
    eors    r1, r5
    orr     r5, r8, r7, ror #8
    eors    r5, r1
    orr     r1, r4, r3, ror #8
    eors    r1, r0
    and     r0, r4, r7, ror #8
    eors    r0, r1
    movs    r1, #0
    and     r1, r9, r3, ror #8
    eor     r1, r1, r8
    orn     r8, r3, r12, ror #24
    eor     r1, r1, r8, ror #8
    movs    r6, #0
    and     r6, r9, r7, ror #8
    eors    r6, r4
    orn     r4, r7, r12, ror #24
    eor     r6, r6, r4, ror #8
    movs    r4, #0
    bic     r4, r1, r5
    eor     r4, r4, r3, ror #8
    orn     r3, r1, r0
    eors    r3, r4
    bic     r4, r6, r5
    eor     r4, r4, r7, ror #8
    orn     r7, r6, r0
    eors    r7, r4
    movs    r4, #0
    mov     r8, #0

    /* round 36, round 31, ..., round 1: AddRoundKey */
    str     sp, [sp, #20]
    ldr     r4, [r2, #-32]
    ldr     r8, [r2, #-28]
    ldr     r10, [r11, #-16]
    eors    r3, r4
    eor     r5, r5, r8
    eor     r9, r9, r10

    /* round 36, round 31, ..., round 1: inverse PermBits */
    and     r4, r1, #0x88888888
    and     r1, r1, #0x77777777
    eor     r4, r4, r1, ror #28
    and     r1, r3, #0xcccccccc
    and     r3, r3, #0x33333333
    eor     r1, r1, r3, ror #28
    and     r3, r5, #0xeeeeeeee
    and     r5, r5, #0x11111111
    eor     r3, r3, r5, ror #28

    /* round 36, round 31, ..., round 1: AddRoundKey, share 1 */
    ldr     lr, [r2, #288]
    ldr     r10, [r2, #292]
    eor     r7, r7, lr
    eor     r0, r0, r10

    /* round 36, round 31, ..., round 1: inverse PermBits, share 1 */
    and     r10, r6, #0x88888888
    and     r6, r6, #0x77777777
    eor     r10, r10, r6, ror #28
    and     r6, r7, #0xcccccccc
    and     r7, r7, #0x33333333
    eor     r6, r6, r7, ror #28
    and     r7, r0, #0xeeeeeeee
    and     r0, r0, #0x11111111
    eor     r7, r7, r0, ror #28
    movs    r0, #0

    /* round 36, round 31, ..., round 1: inverse SubCells */
    bic     r0, r9, r1, ror #2
    eor     r0, r0, r3, ror #1
    orn     r3, r9, r6, ror #2
    eors    r0, r3
    movs    r3, #0
    bic     r3, r12, r1, ror #2
    eor     r3, r3, r7, ror #1
    orn     r7, r12, r6, ror #2
    eors    r7, r3
    eor     r1, r1, r4, ror #1
    eor     lr, r6, r10, ror #1
    eor     r4, r0, r4, ror #3
    eor     r6, r7, r10, ror #3
    movs    r3, #0
    and     r3, r9, r1, ror #2
    eors    r3, r0
    orr     r0, r9, lr, ror #2
    eors    r3, r0
    movs    r0, #0
    orr     r0, r12, r1, ror #2
    eors    r0, r7
    and     r7, r12, lr, ror #2
    eors    r0, r7
    movs    r5, #0
    and     r5, r4, r1, ror #2
    eor     r5, r5, r9
    orn     r9, r1, r6, ror #30
    eor     r5, r5, r9, ror #2
    movs    r7, #0
    and     r7, r4, lr, ror #2
    eor     r7, r7, r12
    orn     r12, lr, r6, ror #30
    eor     r7, r7, r12, ror #2
    mov     r9, #0
    bic     r9, r5, r3
    eor     r9, r9, r1, ror #2
    orn     r1, r5, r0
    eor     r1, r1, r9
    bic     r9, r7, r3
    eor     r9, r9, lr, ror #2
    orn     lr, r7, r0
    eor     lr, lr, r9
    subs    r2, r2, #40
    subs    r9, r11, #20
    ldr     r8, [sp, #8]
    subs    r10, r8, #1
    mov     r8, r0
    movs    r0, #0
    mov     r0, r5
    mov     r5, r3
    movs    r3, #0
    mov     r3, r6
    mov     r6, r7
    mov     r7, lr
    mov     r11, r1
    mov     r1, r4
    mov     r4, r11
    cmp     r10, #0
    bne     3b

    /* unmask */
    eors    r0, r6
    eors    r4, r7
    eor     r5, r5, r8
    eors    r1, r3
    mvns    r5, r5

    /* store */
    ldr     r2, [sp]
    str     r0, [r2]
    str     r4, [r2, #4]
    str     r5, [r2, #8]
    str     r1, [r2, #12]

    /* wipe secrets */
    movs    r0, #0
    movs    r1, #0
    movs    r3, #0
    mov     r12, #0
    mov     lr, #0
    str     r0, [sp, #12]
    str     r0, [sp, #16]
    cmp     r0, r0                      /* wipes the flags */
    add     sp, #28
    .cfi_def_cfa_offset 36
    pop     {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_decrypt, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_decrypt

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store, "ax", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store:
    .cfi_startproc
    movs    r5, #0

    /* permute and store */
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
    str     sp, [sp]
    str     r5, [r0]
    str     r3, [r0, #4]
    movs    r7, #0

    /* permute and store, share 1 */
    eor     r7, r2, r2, ror #10
    and     r7, r7, #0x00330033
    eors    r2, r7
    eor     r2, r2, r7, ror #22
    eor     r7, r2, r2, ror #20
    ands    r7, r6
    eors    r2, r7
    eor     r2, r2, r7, ror #12
    eor     r7, r2, r2, ror #3
    and     r7, r7, #0x11111111
    eors    r2, r7
    eor     r2, r2, r7, ror #29
    eor     r7, r2, r2, ror #6
    and     r7, r7, #0x03030303
    eors    r2, r7
    eor     r2, r2, r7, ror #26
    eor     r7, r4, r4, ror #10
    and     r7, r7, #0x00330033
    eors    r4, r7
    eor     r4, r4, r7, ror #22
    eor     r7, r4, r4, ror #20
    ands    r7, r6
    eors    r4, r7
    eor     r4, r4, r7, ror #12
    eor     r7, r4, r4, ror #3
    and     r7, r7, #0x11111111
    eors    r4, r7
    eor     r4, r4, r7, ror #29
    eor     r7, r4, r4, ror #6
    and     r7, r7, #0x03030303
    eors    r4, r7
    eor     r4, r4, r7, ror #26
    str     sp, [sp]
    str     r2, [r0, #320]
    str     r4, [r0, #324]
    bx      lr
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_2, "ax", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_2, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_2:
    .cfi_startproc
    str     lr, [sp]
    .cfi_offset lr, 0

    /* permute and store */
    eor     lr, r3, r3, ror #1
    movw    r5, #0x4444
    movt    r5, #0x5555
    and     lr, lr, r5
    eor     r3, r3, lr
    eor     r3, r3, lr, ror #31
    eor     lr, r3, r3, ror #16
    movw    r6, #0x3333
    and     lr, lr, r6
    eor     r3, r3, lr
    eor     r3, r3, lr, ror #16
    str     sp, [sp, #4]
    str     r3, [sp, #4]
    mvns    r3, r3
    str     r3, [r0]
    movw    r3, #0x2200
    movt    r3, #0x2222
    and     lr, r1, r3
    movw    r7, #0x1100
    movt    r7, #0x1111
    mov     r8, #0
    and     r8, r1, r7
    eor     lr, lr, r8, ror #30
    movw    r8, #0x0000
    movt    r8, #0x8888
    mov     r9, #0
    and     r9, r1, r8
    eor     lr, lr, r9, ror #8
    movw    r9, #0x0000
    movt    r9, #0x4444
    mov     r10, #0
    and     r10, r1, r9
    eor     lr, lr, r10, ror #6
    movw    r10, #0xcccc
    mov     r11, #0
    and     r11, r1, r10
    eor     lr, lr, r11, ror #7
    and     r1, r1, #51
    eor     lr, lr, r1, ror #31
    ror     lr, lr, #9
    str     lr, [r0, #4]
    mov     r12, #0

    /* permute and store, share 1 */
    eor     r12, r4, r4, ror #1
    and     r12, r12, r5
    eor     r4, r4, r12
    eor     r4, r4, r12, ror #31
    eor     r12, r4, r4, ror #16
    and     r12, r12, r6
    eor     r4, r4, r12
    eor     r4, r4, r12, ror #16
    str     sp, [sp, #8]
    str     r4, [r0, #320]
    and     r12, r2, r3
    ands    r7, r2
    eor     r12, r12, r7, ror #30
    and     r7, r2, r8
    eor     r12, r12, r7, ror #8
    and     r7, r2, r9
    eor     r12, r12, r7, ror #6
    and     r7, r2, r10
    eor     r12, r12, r7, ror #7
    and     r2, r2, #51
    eor     r12, r12, r2, ror #31
    ror     r12, r12, #9
    str     r12, [r0, #324]
    str     sp, [sp, #8]
    ldr     r1, [sp, #4]
    ldr     r0, [sp]
    .cfi_register lr, r0
    bx      r0
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_2, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_2

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_3, "ax", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_3, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_3:
    .cfi_startproc
    movs    r5, #0

    /* permute and store */
    eor     r5, r1, r1, ror #3
    and     r5, r5, #0x11111111
    eors    r1, r5
    eor     r1, r1, r5, ror #29
    eor     r5, r1, r1, ror #18
    movw    r6, #0x3333
    ands    r5, r6
    eors    r1, r5
    eor     r1, r1, r5, ror #14
    and     r5, r1, #0x00300030
    movs    r7, #0
    and     r7, r1, #0x00c300c3
    mov     r8, #0
    and     r8, r1, #0x30003000
    mov     r9, #0
    and     r9, r1, #0xc300c300
    mov     r10, #0
    and     r10, r1, #0x000c000c
    and     r1, r1, #0x0c000c00
    eor     r5, r5, r7, ror #26
    eor     r5, r5, r8, ror #4
    eor     r5, r5, r9, ror #30
    eor     r5, r5, r10, ror #20
    eor     r5, r5, r1, ror #24
    eor     r1, r3, r3, ror #3
    and     r1, r1, #0x11111111
    eors    r3, r1
    eor     r3, r3, r1, ror #29
    eor     r1, r3, r3, ror #18
    ands    r1, r6
    eors    r3, r1
    eor     r3, r3, r1, ror #14
    and     r1, r3, #0x00300030
    and     r7, r3, #0x00c300c3
    and     r8, r3, #0x30003000
    and     r9, r3, #0xc300c300
    and     r10, r3, #0x000c000c
    and     r3, r3, #0x0c000c00
    eor     r1, r1, r7, ror #26
    eor     r1, r1, r8, ror #4
    eor     r1, r1, r9, ror #30
    eor     r1, r1, r10, ror #20
    eor     r1, r1, r3, ror #24
    mvn     r3, r5, ror #20
    str     sp, [sp]
    str     r3, [r0]
    ror     r1, r1, #20
    str     r1, [r0, #4]
    mov     r11, #0

    /* permute and store, share 1 */
    eor     r11, r2, r2, ror #3
    and     r11, r11, #0x11111111
    eor     r2, r2, r11
    eor     r2, r2, r11, ror #29
    eor     r11, r2, r2, ror #18
    and     r11, r11, r6
    eor     r2, r2, r11
    eor     r2, r2, r11, ror #14
    and     r11, r2, #0x00300030
    mov     r12, #0
    and     r12, r2, #0x00c300c3
    movs    r3, #0
    and     r3, r2, #0x30003000
    movs    r7, #0
    and     r7, r2, #0xc300c300
    mov     r8, #0
    and     r8, r2, #0x000c000c
    and     r2, r2, #0x0c000c00
    eor     r11, r11, r12, ror #26
    eor     r11, r11, r3, ror #4
    eor     r11, r11, r7, ror #30
    eor     r11, r11, r8, ror #20
    eor     r11, r11, r2, ror #24
    eor     r2, r4, r4, ror #3
    and     r2, r2, #0x11111111
    eors    r4, r2
    eor     r4, r4, r2, ror #29
    eor     r2, r4, r4, ror #18
    ands    r2, r6
    eors    r4, r2
    eor     r4, r4, r2, ror #14
    and     r2, r4, #0x00300030
    and     r3, r4, #0x00c300c3
    and     r7, r4, #0x30003000
    and     r8, r4, #0xc300c300
    and     r12, r4, #0x000c000c
    and     r4, r4, #0x0c000c00
    eor     r2, r2, r3, ror #26
    eor     r2, r2, r7, ror #4
    eor     r2, r2, r8, ror #30
    eor     r2, r2, r12, ror #20
    eor     r2, r2, r4, ror #24
    ror     r11, r11, #20
    str     sp, [sp]
    str     r11, [r0, #320]
    ror     r2, r2, #20
    str     r2, [r0, #324]
    ror     r5, r5, #20
    bx      lr
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_3, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_3

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_4, "ax", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_4, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_4:
    .cfi_startproc
    movs    r5, #0

    /* permute and store */
    and     r5, r3, #0x00f000f0
    movs    r6, #0
    and     r6, r3, #0x000f000f
    movs    r7, #0
    and     r7, r3, #0xc000c000
    and     r3, r3, #0x3f003f00
    eor     r5, r5, r6, ror #24
    eor     r5, r5, r7, ror #2
    eor     r5, r5, r3, ror #26
    and     r3, r1, #0x00c000c0
    and     r6, r1, #0x003f003f
    and     r7, r1, #0xe000e000
    and     r1, r1, #0x1f001f00
    eor     r3, r3, r6, ror #24
    eor     r3, r3, r7, ror #31
    eor     r3, r3, r1, ror #23
    mvn     r1, r5, ror #4
    str     sp, [sp]
    str     r1, [r0]
    ror     r3, r3, #6
    str     r3, [r0, #4]
    mov     r8, #0

    /* permute and store, share 1 */
    and     r8, r4, #0x00f000f0
    mov     r9, #0
    and     r9, r4, #0x000f000f
    mov     r10, #0
    and     r10, r4, #0xc000c000
    and     r4, r4, #0x3f003f00
    eor     r8, r8, r9, ror #24
    eor     r8, r8, r10, ror #2
    eor     r8, r8, r4, ror #26
    and     r4, r2, #0x00c000c0
    and     r9, r2, #0x003f003f
    and     r10, r2, #0xe000e000
    and     r2, r2, #0x1f001f00
    eor     r4, r4, r9, ror #24
    eor     r4, r4, r10, ror #31
    eor     r4, r4, r2, ror #23
    ror     r8, r8, #4
    str     sp, [sp]
    str     r8, [r0, #320]
    ror     r4, r4, #6
    str     r4, [r0, #324]
    ror     r5, r5, #4
    bx      lr
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_4, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_4

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits, "ax", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits:
    .cfi_startproc

    /* move bits */
    movw    r2, #0xfffc
    movs    r3, #0
    and     r3, r0, r2
    movs    r4, #0
    and     r4, r0, #3
    movs    r5, #0
    and     r5, r0, #0xf0000000
    movw    r6, #0x0000
    movt    r6, #0x0fff
    ands    r0, r6
    eor     r3, r3, r4, ror #16
    eor     r3, r3, r5, ror #10
    eor     r3, r3, r0, ror #26

    /* move bits, share 1 */
    ands    r2, r1
    movs    r7, #0
    and     r7, r1, #3
    mov     r8, #0
    and     r8, r1, #0xf0000000
    ands    r1, r6
    eor     r2, r2, r7, ror #16
    eor     r2, r2, r8, ror #10
    eor     r2, r2, r1, ror #26
    ror     r3, r3, #2
    ror     r2, r2, #2
    bx      lr
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_5, "ax", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_5, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_5:
    .cfi_startproc
    str     lr, [sp]
    .cfi_offset lr, 0

    /* permute and store */
    eor     lr, r1, r1, ror #17
    movw    r5, #0x5555
    and     lr, lr, r5
    eor     r1, r1, lr
    eor     r1, r1, lr, ror #15
    eor     lr, r1, r1, ror #8
    and     lr, lr, #0x0000ff00
    eor     r1, r1, lr
    eor     r1, r1, lr, ror #24
    movw    r6, #0x030c
    movt    r6, #0x030c
    and     lr, r1, r6
    movs    r7, #0
    and     r7, r1, #0x0c000c00
    mov     r8, #0
    and     r8, r1, #0x00030003
    movw    r9, #0x30c0
    movt    r9, #0x30c0
    mov     r10, #0
    and     r10, r1, r9
    mov     r11, #0
    and     r11, r1, #0xc000c000
    and     r1, r1, #0x00300030
    eor     lr, lr, r7, ror #6
    eor     lr, lr, r8, ror #26
    eor     lr, lr, r10, ror #28
    eor     lr, lr, r11, ror #2
    eor     lr, lr, r1, ror #22
    eor     r1, r3, r3, ror #17
    ands    r1, r5
    eors    r3, r1
    eor     r3, r3, r1, ror #15
    eor     r1, r3, r3, ror #8
    and     r1, r1, #0x0000ff00
    eors    r3, r1
    eor     r3, r3, r1, ror #24
    and     r1, r3, r6
    and     r7, r3, #0x0c000c00
    and     r8, r3, #0x00030003
    and     r10, r3, r9
    and     r11, r3, #0xc000c000
    and     r3, r3, #0x00300030
    eor     r1, r1, r7, ror #6
    eor     r1, r1, r8, ror #26
    eor     r1, r1, r10, ror #28
    eor     r1, r1, r11, ror #2
    eor     r1, r1, r3, ror #22
    mvn     r3, lr, ror #18
    str     r3, [r0]
    ror     r1, r1, #18
    str     r1, [r0, #4]
    mov     r12, #0

    /* permute and store, share 1 */
    eor     r12, r2, r2, ror #17
    and     r12, r12, r5
    eor     r2, r2, r12
    eor     r2, r2, r12, ror #15
    eor     r12, r2, r2, ror #8
    and     r12, r12, #0x0000ff00
    eor     r2, r2, r12
    eor     r2, r2, r12, ror #24
    and     r12, r2, r6
    movs    r3, #0
    and     r3, r2, #0x0c000c00
    movs    r7, #0
    and     r7, r2, #0x00030003
    mov     r8, #0
    and     r8, r2, r9
    mov     r10, #0
    and     r10, r2, #0xc000c000
    and     r2, r2, #0x00300030
    eor     r12, r12, r3, ror #6
    eor     r12, r12, r7, ror #26
    eor     r12, r12, r8, ror #28
    eor     r12, r12, r10, ror #2
    eor     r12, r12, r2, ror #22
    eor     r2, r4, r4, ror #17
    ands    r2, r5
    eors    r4, r2
    eor     r4, r4, r2, ror #15
    eor     r2, r4, r4, ror #8
    and     r2, r2, #0x0000ff00
    eors    r4, r2
    eor     r4, r4, r2, ror #24
    and     r2, r4, r6
    and     r3, r4, #0x0c000c00
    and     r7, r4, #0x00030003
    and     r8, r4, r9
    and     r10, r4, #0xc000c000
    and     r4, r4, #0x00300030
    eor     r2, r2, r3, ror #6
    eor     r2, r2, r7, ror #26
    eor     r2, r2, r8, ror #28
    eor     r2, r2, r10, ror #2
    eor     r2, r2, r4, ror #22
    ror     r12, r12, #18
    str     sp, [sp, #4]
    str     r12, [r0, #320]
    ror     r2, r2, #18
    str     r2, [r0, #324]
    ror     lr, lr, #18
    ldr     r0, [sp]
    .cfi_register lr, r0
    bx      r0
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_5, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_5

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_6, "ax", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_6, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_6:
    .cfi_startproc
    movs    r5, #0

    /* permute and store */
    and     r5, r3, #0x55555555
    and     r3, r3, #0xaaaaaaaa
    eor     r5, r5, r3, ror #24
    and     r3, r1, #0x55555555
    movs    r6, #0
    and     r6, r1, #0xa0a0a0a0
    and     r1, r1, #0x0a0a0a0a
    eor     r3, r3, r6, ror #12
    eor     r3, r3, r1, ror #28
    mvn     r1, r5, ror #16
    str     sp, [sp]
    str     r1, [r0]
    ror     r3, r3, #8
    str     r3, [r0, #4]
    movs    r7, #0

    /* permute and store, share 1 */
    and     r7, r4, #0x55555555
    and     r4, r4, #0xaaaaaaaa
    eor     r7, r7, r4, ror #24
    and     r4, r2, #0x55555555
    mov     r8, #0
    and     r8, r2, #0xa0a0a0a0
    and     r2, r2, #0x0a0a0a0a
    eor     r4, r4, r8, ror #12
    eor     r4, r4, r2, ror #28
    ror     r7, r7, #16
    str     sp, [sp]
    str     r7, [r0, #320]
    ror     r4, r4, #8
    str     r4, [r0, #324]
    ror     r5, r5, #16
    bx      lr
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_6, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_6

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_7, "ax", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_7, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_7:
    .cfi_startproc
    movs    r5, #0

    /* permute and store */
    eor     r5, r1, r1, ror #7
    and     r5, r5, #0x00aa00aa
    eors    r1, r5
    eor     r1, r1, r5, ror #25
    eor     r5, r1, r1, ror #14
    movw    r6, #0xcccc
    ands    r5, r6
    eors    r1, r5
    eor     r1, r1, r5, ror #18
    eor     r5, r1, r1, ror #3
    and     r5, r5, #0x11111111
    eors    r1, r5
    eor     r1, r1, r5, ror #29
    eor     r5, r1, r1, ror #3
    and     r5, r5, #0x0a0a0a0a
    eors    r1, r5
    eor     r1, r1, r5, ror #29
    eor     r5, r3, r3, ror #7
    and     r5, r5, #0x00aa00aa
    eors    r3, r5
    eor     r3, r3, r5, ror #25
    eor     r5, r3, r3, ror #14
    ands    r5, r6
    eors    r3, r5
    eor     r3, r3, r5, ror #18
    eor     r5, r3, r3, ror #3
    and     r5, r5, #0x11111111
    eors    r3, r5
    eor     r3, r3, r5, ror #29
    eor     r5, r3, r3, ror #3
    and     r5, r5, #0x0a0a0a0a
    eors    r3, r5
    eor     r3, r3, r5, ror #29
    mvns    r5, r1
    str     sp, [sp]
    str     r5, [r0]
    str     r3, [r0, #4]
    movs    r7, #0

    /* permute and store, share 1 */
    eor     r7, r2, r2, ror #7
    and     r7, r7, #0x00aa00aa
    eors    r2, r7
    eor     r2, r2, r7, ror #25
    eor     r7, r2, r2, ror #14
    ands    r7, r6
    eors    r2, r7
    eor     r2, r2, r7, ror #18
    eor     r7, r2, r2, ror #3
    and     r7, r7, #0x11111111
    eors    r2, r7
    eor     r2, r2, r7, ror #29
    eor     r7, r2, r2, ror #3
    and     r7, r7, #0x0a0a0a0a
    eors    r2, r7
    eor     r2, r2, r7, ror #29
    eor     r7, r4, r4, ror #7
    and     r7, r7, #0x00aa00aa
    eors    r4, r7
    eor     r4, r4, r7, ror #25
    eor     r7, r4, r4, ror #14
    ands    r7, r6
    eors    r4, r7
    eor     r4, r4, r7, ror #18
    eor     r7, r4, r4, ror #3
    and     r7, r7, #0x11111111
    eors    r4, r7
    eor     r4, r4, r7, ror #29
    eor     r7, r4, r4, ror #3
    and     r7, r7, #0x0a0a0a0a
    eors    r4, r7
    eor     r4, r4, r7, ror #29
    str     sp, [sp]
    str     r2, [r0, #320]
    str     r4, [r0, #324]
    bx      lr
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_7, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_7

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_8, "ax", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_8, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_8:
    .cfi_startproc
    str     lr, [sp]
    .cfi_offset lr, 0

    /* permute and store */
    and     lr, r3, #0x0c0c0c0c
    movs    r5, #0
    and     r5, r3, #0x03030303
    movs    r6, #0
    and     r6, r3, #0xe0e0e0e0
    and     r3, r3, #0x10101010
    eor     lr, lr, r5, ror #28
    eor     lr, lr, r6, ror #31
    eor     lr, lr, r3, ror #27
    and     r3, r1, #0x0e0e0e0e
    and     r5, r1, #0x01010101
    movw    r6, #0x0000
    movt    r6, #0xe0e0
    movs    r7, #0
    and     r7, r1, r6
    movw    r8, #0x0000
    movt    r8, #0x1010
    mov     r9, #0
    and     r9, r1, r8
    movw    r10, #0xc0c0
    and     r10, r1, r10
    movw    r11, #0x3030
    and     r1, r1, r11
    eor     r3, r3, r5, ror #28
    eor     r3, r3, r7, ror #16
    eor     r3, r3, r9, ror #12
    eor     r3, r3, r10, ror #17
    eor     r3, r3, r1, ror #13
    mvn     r1, lr, ror #2
    str     r1, [r0]
    ror     r3, r3, #1
    str     r3, [r0, #4]
    mov     r12, #0

    /* permute and store, share 1 */
    and     r12, r4, #0x0c0c0c0c
    movs    r1, #0
    and     r1, r4, #0x03030303
    movs    r5, #0
    and     r5, r4, #0xe0e0e0e0
    and     r4, r4, #0x10101010
    eor     r12, r12, r1, ror #28
    eor     r12, r12, r5, ror #31
    eor     r12, r12, r4, ror #27
    and     r1, r2, #0x0e0e0e0e
    and     r4, r2, #0x01010101
    and     r5, r2, r6
    and     r8, r2, r8
    movw    r6, #0xc0c0
    ands    r6, r2
    and     r2, r2, r11
    eor     r1, r1, r4, ror #28
    eor     r1, r1, r5, ror #16
    eor     r1, r1, r8, ror #12
    eor     r1, r1, r6, ror #17
    eor     r1, r1, r2, ror #13
    ror     r12, r12, #2
    str     sp, [sp, #4]
    str     r12, [r0, #320]
    ror     r1, r1, #1
    str     r1, [r0, #324]
    ror     lr, lr, #2
    ldr     r0, [sp]
    .cfi_register lr, r0
    bx      r0
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_8, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_8

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_9, "ax", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_9, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_9:
    .cfi_startproc

    /* permute and store */
    movw    r5, #0xfff0
    movs    r6, #0
    and     r6, r3, r5
    movs    r7, #0
    and     r7, r3, #15
    mov     r8, #0
    and     r8, r3, #0xff000000
    and     r3, r3, #0x00ff0000
    eor     r6, r6, r7, ror #16
    eor     r6, r6, r8, ror #4
    eor     r6, r6, r3, ror #20
    movw    r3, #0xffc0
    and     r7, r1, r3
    and     r8, r1, #63
    movw    r9, #0x0000
    movt    r9, #0xfff0
    mov     r10, #0
    and     r10, r1, r9
    and     r1, r1, #0x000f0000
    eor     r7, r7, r8, ror #16
    eor     r7, r7, r10, ror #30
    eor     r7, r7, r1, ror #14
    mvn     r1, r6, ror #4
    str     sp, [sp]
    str     r1, [r0]
    ror     r7, r7, #6
    str     r7, [r0, #4]

    /* permute and store, share 1 */
    ands    r5, r4
    mov     r11, #0
    and     r11, r4, #15
    mov     r12, #0
    and     r12, r4, #0xff000000
    and     r4, r4, #0x00ff0000
    eor     r5, r5, r11, ror #16
    eor     r5, r5, r12, ror #4
    eor     r5, r5, r4, ror #20
    and     r4, r2, r3
    and     r11, r2, #63
    and     r12, r2, r9
    and     r2, r2, #0x000f0000
    eor     r4, r4, r11, ror #16
    eor     r4, r4, r12, ror #30
    eor     r4, r4, r2, ror #14
    ror     r5, r5, #4
    str     sp, [sp]
    str     r5, [r0, #320]
    ror     r4, r4, #6
    str     r4, [r0, #324]
    ror     r6, r6, #4
    bx      lr
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_9, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_permute_and_store_9

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits_2, "ax", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits_2, %function
giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits_2:
    .cfi_startproc

    /* move bits */
    movw    r2, #0xfff0
    movs    r3, #0
    and     r3, r0, r2
    movs    r4, #0
    and     r4, r0, #15
    movs    r5, #0
    and     r5, r0, #0xff000000
    and     r0, r0, #0x00ff0000
    eor     r3, r3, r4, ror #16
    eor     r3, r3, r5, ror #4
    eor     r3, r3, r0, ror #20

    /* move bits, share 1 */
    ands    r2, r1
    movs    r6, #0
    and     r6, r1, #15
    movs    r7, #0
    and     r7, r1, #0xff000000
    and     r1, r1, #0x00ff0000
    eor     r2, r2, r6, ror #16
    eor     r2, r2, r7, ror #4
    eor     r2, r2, r1, ror #20
    ror     r3, r3, #4
    ror     r2, r2, #4
    bx      lr
    .cfi_endproc
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits_2, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_move_bits_2

    .section .rodata.giftb128_fully_fixsliced_armv7m_size_secand_cofb_round_constants, "a", %progbits
    .balign 4
    .type   giftb128_fully_fixsliced_armv7m_size_secand_cofb_round_constants, %object
giftb128_fully_fixsliced_armv7m_size_secand_cofb_round_constants:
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
    .size   giftb128_fully_fixsliced_armv7m_size_secand_cofb_round_constants, . - giftb128_fully_fixsliced_armv7m_size_secand_cofb_round_constants

/* Inline assembly has to leave the assembler in the section that it found. */
    .text
