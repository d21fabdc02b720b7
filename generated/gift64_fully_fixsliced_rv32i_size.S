/* GIFT-64, fully-fixsliced, for RV32I. Generated: change the command, not this file.
 *
 *     fixgen emit --cipher gift64 --variant fully-fixsliced --isa rv32i --goal size --prefix gift64_fully_fixsliced_rv32i_size
 */

    .cfi_sections .debug_frame

/* void gift64_fully_fixsliced_rv32i_size_keyschedule(gift64_fully_fixsliced_rv32i_size_keys *rk, const uint8_t *key);
 * Expands a 16-byte key for encryption.
 */
    .section .text.gift64_fully_fixsliced_rv32i_size_keyschedule, "ax", %progbits
    .balign 4
    .global gift64_fully_fixsliced_rv32i_size_keyschedule
    .type   gift64_fully_fixsliced_rv32i_size_keyschedule, %function
gift64_fully_fixsliced_rv32i_size_keyschedule:
    .global gift64_fully_fixsliced_rv32i_size_keyschedule_dec
    .type   gift64_fully_fixsliced_rv32i_size_keyschedule_dec, %function
gift64_fully_fixsliced_rv32i_size_keyschedule_dec:
    .cfi_startproc
    andi    a2, a1, 3
    beqz    a2, 2f
    j       gift64_fully_fixsliced_rv32i_size_keyschedule_misaligned
2:
    addi    sp, sp, -32
    .cfi_def_cfa_offset 32
    sw      s6, 28(sp)
    sw      s5, 24(sp)
    sw      s4, 20(sp)
    sw      s3, 16(sp)
    sw      s2, 12(sp)
    sw      s1, 8(sp)
    sw      s0, 4(sp)
    .cfi_offset s6, -4
    .cfi_offset s5, -8
    .cfi_offset s4, -12
    .cfi_offset s3, -16
    .cfi_offset s2, -20
    .cfi_offset s1, -24
    .cfi_offset s0, -28

    /* load the key */
    lw      a2, 0(a1)
    lw      a3, 4(a1)
    lw      a4, 12(a1)
    lw      a1, 8(a1)

    /* round key 1: move bits */
    srli    a5, a4, 4
    xor     a5, a4, a5
    lui     a6, 0xf0f1                  /* 0x0f0f0f0f */
    addi    a6, a6, -241
    and     a5, a5, a6
    xor     a7, a4, a5
    slli    a5, a5, 4
    xor     a4, a4, a5
    srli    a5, a4, 7
    xor     a5, a4, a5
    lui     t0, 0xaa0                   /* 0x00aa00aa */
    addi    t0, t0, 170
    and     a5, a5, t0
    xor     a4, a4, a5
    slli    a5, a5, 7
    xor     a4, a4, a5
    srli    a5, a7, 7
    xor     a5, a7, a5
    and     a5, a5, t0
    xor     a7, a7, a5
    slli    a5, a5, 7
    xor     a7, a7, a5
    srli    a5, a4, 14
    xor     a5, a4, a5
    lui     t0, 0xd                     /* 0x0000cccc */
    addi    t0, t0, -820
    and     a5, a5, t0
    xor     a4, a4, a5
    slli    a5, a5, 14
    xor     a4, a4, a5
    srli    a5, a7, 14
    xor     a5, a7, a5
    and     a5, a5, t0
    xor     a7, a7, a5
    slli    a5, a5, 14
    xor     a7, a7, a5
    xor     a5, a7, a4
    lui     t0, 0x55555                 /* 0x55555555 */
    addi    t0, t0, 1365
    and     a5, a5, t0
    xor     a7, a7, a5
    xor     a4, a4, a5
    srli    a5, a4, 1
    lui     t1, 0x11111                 /* 0x11111111 */
    addi    t1, t1, 273
    and     t2, a5, t1
    and     t3, a4, t1
    slli    t3, t3, 1
    lui     t4, 0x33333                 /* 0x33333333 */
    addi    t4, t4, 819
    and     t5, a7, t4
    slli    t5, t5, 2
    or      t2, t2, t3
    or      t2, t2, t5
    srli    a4, a4, 3
    and     a4, a4, t1
    lui     t3, 0x22222                 /* 0x22222222 */
    addi    t3, t3, 546
    and     a5, a5, t3
    lui     t5, 0xccccd                 /* 0xcccccccc */
    addi    t5, t5, -820
    and     a7, a7, t5
    or      a4, a4, a5
    or      a4, a4, a7

    /* round key 1: permute and store */
    not     a5, a4
    sw      a5, 0(a0)
    sw      t2, 4(a0)
    addi    a5, a0, 32
    lui     a7, 0x77777                 /* 0x77777777 */
    addi    a7, a7, 1911
    lui     t5, 0x9                     /* 0x00008888 */
    addi    t5, t5, -1912
    lui     t6, 0x7                     /* 0x00007777 */
    addi    t6, t6, 1911
    li      s0, 6
3:

    /* round key 5, round key 9, ..., round key 25: permute and store */
    srli    s1, a4, 1
    and     s1, s1, a7
    and     a4, a4, t1
    slli    a4, a4, 3
    or      a4, s1, a4
    srli    s1, t2, 16
    and     s2, t2, t5
    slli    s2, s2, 13
    and     t2, t2, t6
    slli    t2, t2, 17
    or      s1, s1, s2
    or      t2, s1, t2
    not     s1, a4
    sw      s1, 0(a5)
    sw      t2, 4(a5)
    addi    a5, a5, 32
    addi    s0, s0, -1
    bnez    s0, 3b

    /* round key 2: move bits */
    srli    a4, a1, 4
    xor     a4, a1, a4
    and     a4, a4, a6
    xor     a5, a1, a4
    slli    a4, a4, 4
    xor     a1, a1, a4
    srli    a4, a5, 8
    xor     a4, a1, a4
    lui     t2, 0xff0                   /* 0x00ff00ff */
    addi    t2, t2, 255
    and     a4, a4, t2
    xor     a1, a1, a4
    slli    a4, a4, 8
    xor     a5, a5, a4
    srli    a4, a1, 16
    xor     a4, a5, a4
    lui     t5, 0x10                    /* 0x0000ffff */
    addi    t5, t5, -1
    and     a4, a4, t5
    xor     a5, a5, a4
    slli    a4, a4, 16
    xor     a1, a1, a4
    and     a4, a1, t0
    srli    t6, a1, 2
    and     t6, t6, t3
    and     a1, a1, t3
    slli    a1, a1, 2
    or      a4, a4, t6
    or      a4, a4, a1
    srli    a1, a4, 8
    slli    a4, a4, 24
    or      a1, a1, a4
    and     a4, a5, t0
    srli    t6, a5, 2
    and     t6, t6, t3
    and     a5, a5, t3
    slli    a5, a5, 2
    or      a4, a4, t6
    or      a4, a4, a5
    srli    a5, a4, 8
    slli    a4, a4, 24
    or      a5, a5, a4

    /* round key 2: permute and store */
    not     a4, a5
    sw      a4, 8(a0)
    sw      a1, 12(a0)
    addi    a4, a0, 40
    lui     t6, 0x889                   /* 0x00888888 */
    addi    t6, t6, -1912
    lui     s0, 0x111                   /* 0x00111111 */
    addi    s0, s0, 273
    li      s1, 6
4:

    /* round key 6, round key 10, ..., round key 26: permute and store */
    srli    s2, a5, 8
    slli    a5, a5, 24
    or      a5, s2, a5
    srli    s2, a1, 2
    and     s2, s2, t1
    srli    s3, a1, 26
    andi    s3, s3, 34
    srli    s4, a1, 22
    andi    s4, s4, 68
    and     s5, a1, t3
    slli    s5, s5, 2
    and     s6, a1, t6
    slli    s6, s6, 6
    and     a1, a1, s0
    slli    a1, a1, 10
    or      s2, s2, s3
    or      s2, s2, s4
    or      s2, s2, s5
    or      s2, s2, s6
    or      a1, s2, a1
    not     s2, a5
    sw      s2, 0(a4)
    sw      a1, 4(a4)
    addi    a4, a4, 32
    addi    s1, s1, -1
    bnez    s1, 4b

    /* round key 3: move bits */
    srli    a1, a3, 4
    xor     a1, a3, a1
    and     a1, a1, a6
    xor     a4, a3, a1
    slli    a1, a1, 4
    xor     a3, a3, a1
    srli    a1, a3, 1
    xor     a1, a4, a1
    and     a1, a1, t0
    xor     a4, a4, a1
    slli    a1, a1, 1
    xor     a3, a3, a1
    srli    a1, a4, 8
    xor     a1, a3, a1
    and     a1, a1, t2
    xor     a3, a3, a1
    slli    a1, a1, 8
    xor     a4, a4, a1
    srli    a1, a3, 2
    xor     a1, a4, a1
    and     a1, a1, t4
    xor     a4, a4, a1
    slli    a1, a1, 2
    xor     a3, a3, a1
    and     a1, a3, t5
    slli    a5, a4, 16
    or      a1, a1, a5
    srli    a5, a1, 8
    slli    a1, a1, 24
    or      a5, a5, a1
    srli    a3, a3, 16
    lui     a1, 0xffff0                 /* 0xffff0000 */
    and     a4, a4, a1
    or      a3, a3, a4
    srli    a4, a3, 8
    slli    a3, a3, 24
    or      a4, a4, a3

    /* round key 3: permute and store */
    not     a3, a4
    sw      a3, 16(a0)
    sw      a5, 20(a0)
    addi    a3, a0, 48
    lui     t0, 0x77000                 /* 0x77000077 */
    addi    t0, t0, 119
    lui     t3, 0x11000                 /* 0x11000011 */
    addi    t3, t3, 17
    lui     t6, 0x1000                  /* 0x00ffff00 */
    addi    t6, t6, -256
    li      s0, 6
5:

    /* round key 7, round key 11, ..., round key 27: permute and store */
    srli    s1, a4, 3
    and     s1, s1, t1
    and     a4, a4, a7
    slli    a4, a4, 1
    or      a4, s1, a4
    srli    s1, a5, 1
    and     s1, s1, t0
    and     s2, a5, t3
    slli    s2, s2, 3
    and     a5, a5, t6
    or      s1, s1, s2
    or      s1, s1, a5
    srli    a5, s1, 16
    slli    s1, s1, 16
    or      a5, a5, s1
    not     s1, a4
    sw      s1, 0(a3)
    sw      a5, 4(a3)
    addi    a3, a3, 32
    addi    s0, s0, -1
    bnez    s0, 5b

    /* round key 4: move bits */
    srli    a3, a2, 4
    xor     a3, a2, a3
    and     a3, a3, a6
    xor     a4, a2, a3
    slli    a3, a3, 4
    xor     a2, a2, a3
    srli    a3, a2, 8
    xor     a3, a4, a3
    and     a3, a3, t2
    xor     a4, a4, a3
    slli    a3, a3, 8
    xor     a2, a2, a3
    and     t5, a4, t5
    slli    a3, a2, 16
    or      t5, t5, a3
    srli    a4, a4, 16
    and     a2, a2, a1
    or      a4, a4, a2

    /* round key 4: permute and store */
    not     a1, a4
    sw      a1, 24(a0)
    sw      t5, 28(a0)
    addi    a0, a0, 56
    lui     a1, 0xccd                   /* 0x00cccccc */
    addi    a1, a1, -820
    li      a2, 6
6:

    /* round key 8, round key 12, ..., round key 28: permute and store */
    srli    a3, a4, 24
    slli    a4, a4, 8
    or      a4, a3, a4
    srli    a3, t5, 2
    and     a3, a3, t4
    srli    a5, t5, 6
    and     a5, a5, a1
    andi    t5, t5, 51
    slli    t5, t5, 26
    or      a3, a3, a5
    or      t5, a3, t5
    not     a3, a4
    sw      a3, 0(a0)
    sw      t5, 4(a0)
    addi    a0, a0, 32
    addi    a2, a2, -1
    bnez    a2, 6b

    /* wipe secrets */
    li      a1, 0
    li      a2, 0
    li      a3, 0
    li      a4, 0
    li      a5, 0
    li      a7, 0
    li      t2, 0
    li      t3, 0
    li      t5, 0
    li      t6, 0
    lw      s6, 28(sp)
    lw      s5, 24(sp)
    lw      s4, 20(sp)
    lw      s3, 16(sp)
    lw      s2, 12(sp)
    lw      s1, 8(sp)
    lw      s0, 4(sp)
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore s2
    .cfi_restore s3
    .cfi_restore s4
    .cfi_restore s5
    .cfi_restore s6
    addi    sp, sp, 32
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   gift64_fully_fixsliced_rv32i_size_keyschedule, . - gift64_fully_fixsliced_rv32i_size_keyschedule
    .size   gift64_fully_fixsliced_rv32i_size_keyschedule_dec, . - gift64_fully_fixsliced_rv32i_size_keyschedule_dec

/* Takes the calls whose byte buffers are not word-aligned. */
    .section .text.gift64_fully_fixsliced_rv32i_size_keyschedule_misaligned, "ax", %progbits
    .balign 4
    .type   gift64_fully_fixsliced_rv32i_size_keyschedule_misaligned, %function
gift64_fully_fixsliced_rv32i_size_keyschedule_misaligned:
    .cfi_startproc
    addi    sp, sp, -32
    .cfi_def_cfa_offset 32
    sw      ra, 28(sp)
    .cfi_offset ra, -4

    /* copy `key` to the stack */
    mv      a2, a1
    addi    a1, sp, 0
    li      a3, 4
2:
    lbu     a4, 0(a2)
    lbu     a5, 1(a2)
    lbu     a6, 2(a2)
    lbu     a7, 3(a2)
    sb      a4, 0(a1)
    sb      a5, 1(a1)
    sb      a6, 2(a1)
    sb      a7, 3(a1)
    addi    a1, a1, 4
    addi    a2, a2, 4
    addi    a3, a3, -1
    bnez    a3, 2b
    addi    a1, sp, 0
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    jal     gift64_fully_fixsliced_rv32i_size_keyschedule

    /* wipe secrets */
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    sw      zero, 0(sp)
    sw      zero, 4(sp)
    sw      zero, 8(sp)
    sw      zero, 12(sp)
    lw      ra, 28(sp)
    .cfi_restore ra
    addi    sp, sp, 32
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   gift64_fully_fixsliced_rv32i_size_keyschedule_misaligned, . - gift64_fully_fixsliced_rv32i_size_keyschedule_misaligned

/* void gift64_fully_fixsliced_rv32i_size_encrypt(uint8_t *out, const uint8_t *in, const gift64_fully_fixsliced_rv32i_size_keys *rk);
 * Encrypts 2 consecutive 8-byte blocks. out may equal in.
 */
    .section .text.gift64_fully_fixsliced_rv32i_size_encrypt, "ax", %progbits
    .balign 4
    .global gift64_fully_fixsliced_rv32i_size_encrypt
    .type   gift64_fully_fixsliced_rv32i_size_encrypt, %function
gift64_fully_fixsliced_rv32i_size_encrypt:
    .cfi_startproc
    or      a3, a0, a1
    andi    a3, a3, 3
    beqz    a3, 2f
    j       gift64_fully_fixsliced_rv32i_size_encrypt_misaligned
2:
    addi    sp, sp, -16
    .cfi_def_cfa_offset 16
    sw      s2, 12(sp)
    sw      s1, 8(sp)
    sw      s0, 4(sp)
    .cfi_offset s2, -4
    .cfi_offset s1, -8
    .cfi_offset s0, -12

    /* load the key */
    lw      a3, 0(a1)
    lw      a4, 4(a1)
    lw      a5, 8(a1)
    lw      a1, 12(a1)

    /* pack */
    srli    a6, a4, 4
    xor     a6, a1, a6
    lui     a7, 0xf0f1                  /* 0x0f0f0f0f */
    addi    a7, a7, -241
    and     a6, a6, a7
    xor     a1, a1, a6
    slli    a6, a6, 4
    xor     a4, a4, a6
    srli    a6, a3, 4
    xor     a6, a5, a6
    and     a6, a6, a7
    xor     a5, a5, a6
    slli    a6, a6, 4
    xor     a3, a3, a6
    srli    a6, a4, 1
    xor     a6, a1, a6
    lui     t0, 0x55555                 /* 0x55555555 */
    addi    t0, t0, 1365
    and     a6, a6, t0
    xor     a1, a1, a6
    slli    a6, a6, 1
    xor     a4, a4, a6
    srli    a6, a3, 1
    xor     a6, a5, a6
    and     a6, a6, t0
    xor     a5, a5, a6
    slli    a6, a6, 1
    xor     a3, a3, a6
    srli    a6, a4, 16
    xor     a6, a3, a6
    lui     t1, 0x10                    /* 0x0000ffff */
    addi    t1, t1, -1
    and     a6, a6, t1
    xor     a3, a3, a6
    slli    a6, a6, 16
    xor     a4, a4, a6
    srli    a6, a1, 16
    xor     a6, a5, a6
    and     a6, a6, t1
    xor     a5, a5, a6
    slli    a6, a6, 16
    xor     a1, a1, a6
    srli    a6, a3, 8
    xor     a6, a4, a6
    lui     t2, 0xff0                   /* 0x00ff00ff */
    addi    t2, t2, 255
    and     a6, a6, t2
    xor     a4, a4, a6
    slli    a6, a6, 8
    xor     a3, a3, a6
    srli    a6, a5, 8
    xor     a6, a1, a6
    and     a6, a6, t2
    xor     a1, a1, a6
    slli    a6, a6, 8
    xor     a5, a5, a6
    srli    a6, a4, 2
    xor     a6, a3, a6
    lui     t3, 0x33333                 /* 0x33333333 */
    addi    t3, t3, 819
    and     a6, a6, t3
    xor     a3, a3, a6
    slli    a6, a6, 2
    xor     a4, a4, a6
    srli    a6, a1, 2
    xor     a6, a5, a6
    and     a6, a6, t3
    xor     a5, a5, a6
    slli    a6, a6, 2
    xor     a1, a1, a6
    lui     a6, 0x77777                 /* 0x77777777 */
    addi    a6, a6, 1911
    lui     t4, 0x11111                 /* 0x11111111 */
    addi    t4, t4, 273
3:
    auipc   t5, %pcrel_hi(gift64_fully_fixsliced_rv32i_size_round_constants)
    addi    t5, t5, %pcrel_lo(3b)
    li      t6, 7
4:

    /* round 1, round 5, ..., round 25: SubCells */
    and     s0, a4, a3
    xor     a1, a1, s0
    and     s0, a1, a5
    xor     a4, a4, s0
    or      s0, a4, a1
    xor     a3, a3, s0
    xor     a5, a5, a3
    xor     a1, a1, a5
    and     s0, a4, a1
    xor     a3, a3, s0

    /* round 1, round 5, ..., round 25: PermBits */
    srli    s0, a1, 1
    and     s0, s0, a6
    and     a1, a1, t4
    slli    a1, a1, 3
    or      s0, s0, a1
    srli    a1, a3, 2
    and     a1, a1, t3
    and     a3, a3, t3
    slli    a3, a3, 2
    or      a1, a1, a3
    srli    a3, a4, 3
    and     a3, a3, t4
    and     a4, a4, a6
    slli    a4, a4, 1
    lw      s1, 0(a2)
    or      a3, a3, a4

    /* round 1, round 5, ..., round 25: AddRoundKey */
    lw      a4, 4(a2)
    xor     a5, a5, s1
    lw      s1, 0(t5)
    xor     s0, s0, a4
    xor     a3, a3, s1

    /* round 2, round 6, ..., round 26: SubCells */
    and     a4, a5, a1
    xor     s0, s0, a4
    and     a4, s0, a3
    xor     a5, a5, a4
    or      a4, a5, s0
    xor     a1, a1, a4
    xor     a3, a3, a1
    xor     s0, s0, a3
    and     a4, a5, s0
    xor     a1, a1, a4

    /* round 2, round 6, ..., round 26: PermBits */
    srli    a4, s0, 8
    slli    s0, s0, 24
    or      a4, a4, s0
    srli    s0, a1, 16
    slli    a1, a1, 16
    or      s0, s0, a1
    srli    a1, a5, 24
    slli    a5, a5, 8
    lw      s1, 8(a2)
    or      a1, a1, a5

    /* round 2, round 6, ..., round 26: AddRoundKey */
    lw      a5, 12(a2)
    xor     a3, a3, s1
    lw      s1, 4(t5)
    xor     a4, a4, a5
    xor     a1, a1, s1

    /* round 3, round 7, ..., round 27: SubCells */
    and     a5, a3, s0
    xor     a4, a4, a5
    and     a5, a4, a1
    xor     a3, a3, a5
    or      a5, a3, a4
    xor     s0, s0, a5
    xor     a1, a1, s0
    xor     a4, a4, a1
    and     a5, a3, a4
    xor     s0, s0, a5

    /* round 3, round 7, ..., round 27: PermBits */
    srli    a5, a4, 3
    and     a5, a5, t4
    and     a4, a4, a6
    slli    a4, a4, 1
    or      a5, a5, a4
    srli    a4, s0, 2
    and     a4, a4, t3
    and     s0, s0, t3
    slli    s0, s0, 2
    or      a4, a4, s0
    srli    s0, a3, 1
    and     s0, s0, a6
    and     a3, a3, t4
    slli    a3, a3, 3
    lw      s1, 16(a2)
    or      s0, s0, a3

    /* round 3, round 7, ..., round 27: AddRoundKey */
    lw      a3, 20(a2)
    xor     a1, a1, s1
    lw      s1, 8(t5)
    xor     a5, a5, a3
    xor     s0, s0, s1

    /* round 4, round 8, ..., round 28: SubCells */
    and     a3, a1, a4
    xor     a5, a5, a3
    and     a3, a5, s0
    xor     a1, a1, a3
    or      a3, a1, a5
    xor     a4, a4, a3
    xor     s0, s0, a4
    xor     a5, a5, s0
    and     a3, a1, a5
    xor     a4, a4, a3

    /* round 4, round 8, ..., round 28: PermBits */
    srli    a3, a5, 24
    slli    a5, a5, 8
    or      a5, a3, a5
    srli    a3, a4, 16
    slli    a4, a4, 16
    or      a3, a3, a4
    srli    a4, a1, 8
    slli    a1, a1, 24
    lw      s1, 24(a2)
    or      s2, a4, a1

    /* round 4, round 8, ..., round 28: AddRoundKey */
    lw      a1, 28(a2)
    xor     a4, s0, s1
    lw      s0, 12(t5)
    xor     a1, a5, a1
    xor     a5, s2, s0
    addi    a2, a2, 32
    addi    t5, t5, 16
    addi    t6, t6, -1
    bnez    t6, 4b

    /* unpack */
    srli    a2, a4, 1
    xor     a2, a1, a2
    and     a2, a2, t0
    xor     a1, a1, a2
    slli    a2, a2, 1
    xor     a4, a4, a2
    srli    a2, a3, 1
    xor     a2, a5, a2
    and     a2, a2, t0
    xor     a5, a5, a2
    slli    a2, a2, 1
    xor     a3, a3, a2
    srli    a2, a4, 4
    xor     a2, a1, a2
    and     a2, a2, a7
    xor     a1, a1, a2
    slli    a2, a2, 4
    xor     a4, a4, a2
    srli    a2, a3, 4
    xor     a2, a5, a2
    and     a2, a2, a7
    xor     a5, a5, a2
    slli    a2, a2, 4
    xor     a3, a3, a2
    srli    a2, a4, 2
    xor     a2, a3, a2
    and     a2, a2, t3
    xor     a3, a3, a2
    slli    a2, a2, 2
    xor     a4, a4, a2
    srli    a2, a1, 2
    xor     a2, a5, a2
    and     a2, a2, t3
    xor     a5, a5, a2
    slli    a2, a2, 2
    xor     a1, a1, a2
    srli    a2, a3, 8
    xor     a2, a4, a2
    and     a2, a2, t2
    xor     a4, a4, a2
    slli    a2, a2, 8
    xor     a3, a3, a2
    srli    a2, a5, 8
    xor     a2, a1, a2
    and     a2, a2, t2
    xor     a1, a1, a2
    slli    a2, a2, 8
    xor     a5, a5, a2
    and     a2, a4, t1
    slli    a6, a3, 16
    or      a2, a2, a6
    and     t1, a1, t1
    slli    a6, a5, 16
    or      t1, t1, a6
    srli    a4, a4, 16
    lui     a6, 0xffff0                 /* 0xffff0000 */
    and     a3, a3, a6
    or      a4, a4, a3
    srli    a1, a1, 16
    and     a5, a5, a6
    or      a1, a1, a5

    /* store */
    sw      a4, 0(a0)
    sw      a2, 4(a0)
    sw      a1, 8(a0)
    sw      t1, 12(a0)

    /* wipe secrets */
    li      a1, 0
    li      a2, 0
    li      a3, 0
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      t1, 0
    lw      s2, 12(sp)
    lw      s1, 8(sp)
    lw      s0, 4(sp)
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore s2
    addi    sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   gift64_fully_fixsliced_rv32i_size_encrypt, . - gift64_fully_fixsliced_rv32i_size_encrypt

/* Takes the calls whose byte buffers are not word-aligned. */
    .section .text.gift64_fully_fixsliced_rv32i_size_encrypt_misaligned, "ax", %progbits
    .balign 4
    .type   gift64_fully_fixsliced_rv32i_size_encrypt_misaligned, %function
gift64_fully_fixsliced_rv32i_size_encrypt_misaligned:
    .cfi_startproc
    addi    sp, sp, -48
    .cfi_def_cfa_offset 48
    sw      ra, 44(sp)
    sw      s0, 40(sp)
    .cfi_offset ra, -4
    .cfi_offset s0, -8

    /* copy `in` to the stack */
    mv      a3, a1
    addi    a1, sp, 0
    li      a4, 4
2:
    lbu     a5, 0(a3)
    lbu     a6, 1(a3)
    lbu     a7, 2(a3)
    lbu     t0, 3(a3)
    sb      a5, 0(a1)
    sb      a6, 1(a1)
    sb      a7, 2(a1)
    sb      t0, 3(a1)
    addi    a1, a1, 4
    addi    a3, a3, 4
    addi    a4, a4, -1
    bnez    a4, 2b
    mv      s0, a0
    addi    a0, sp, 16
    addi    a1, sp, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    jal     gift64_fully_fixsliced_rv32i_size_encrypt

    /* copy `out` from the stack */
    addi    a0, sp, 16
    li      a1, 4
3:
    lbu     a2, 0(a0)
    lbu     a3, 1(a0)
    lbu     a4, 2(a0)
    lbu     a5, 3(a0)
    sb      a2, 0(s0)
    sb      a3, 1(s0)
    sb      a4, 2(s0)
    sb      a5, 3(s0)
    addi    s0, s0, 4
    addi    a0, a0, 4
    addi    a1, a1, -1
    bnez    a1, 3b

    /* wipe secrets */
    li      a2, 0
    li      a3, 0
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    sw      zero, 0(sp)
    sw      zero, 4(sp)
    sw      zero, 8(sp)
    sw      zero, 12(sp)
    sw      zero, 16(sp)
    sw      zero, 20(sp)
    sw      zero, 24(sp)
    sw      zero, 28(sp)
    lw      ra, 44(sp)
    lw      s0, 40(sp)
    .cfi_restore s0
    .cfi_restore ra
    addi    sp, sp, 48
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   gift64_fully_fixsliced_rv32i_size_encrypt_misaligned, . - gift64_fully_fixsliced_rv32i_size_encrypt_misaligned

/* void gift64_fully_fixsliced_rv32i_size_decrypt(uint8_t *out, const uint8_t *in, const gift64_fully_fixsliced_rv32i_size_keys *rk);
 * Decrypts 2 consecutive 8-byte blocks, with keys from keyschedule_dec. out may equal in.
 */
    .section .text.gift64_fully_fixsliced_rv32i_size_decrypt, "ax", %progbits
    .balign 4
    .global gift64_fully_fixsliced_rv32i_size_decrypt
    .type   gift64_fully_fixsliced_rv32i_size_decrypt, %function
gift64_fully_fixsliced_rv32i_size_decrypt:
    .cfi_startproc
    or      a3, a0, a1
    andi    a3, a3, 3
    beqz    a3, 2f
    j       gift64_fully_fixsliced_rv32i_size_decrypt_misaligned
2:
    addi    sp, sp, -16
    .cfi_def_cfa_offset 16
    sw      s1, 12(sp)
    sw      s0, 8(sp)
    .cfi_offset s1, -4
    .cfi_offset s0, -8

    /* load the key */
    lw      a3, 0(a1)
    lw      a4, 4(a1)
    lw      a5, 8(a1)
    lw      a1, 12(a1)

    /* pack */
    srli    a6, a4, 4
    xor     a6, a1, a6
    lui     a7, 0xf0f1                  /* 0x0f0f0f0f */
    addi    a7, a7, -241
    and     a6, a6, a7
    xor     a1, a1, a6
    slli    a6, a6, 4
    xor     a4, a4, a6
    srli    a6, a3, 4
    xor     a6, a5, a6
    and     a6, a6, a7
    xor     a5, a5, a6
    slli    a6, a6, 4
    xor     a3, a3, a6
    srli    a6, a4, 1
    xor     a6, a1, a6
    lui     t0, 0x55555                 /* 0x55555555 */
    addi    t0, t0, 1365
    and     a6, a6, t0
    xor     a1, a1, a6
    slli    a6, a6, 1
    xor     a4, a4, a6
    srli    a6, a3, 1
    xor     a6, a5, a6
    and     a6, a6, t0
    xor     a5, a5, a6
    slli    a6, a6, 1
    xor     a3, a3, a6
    srli    a6, a4, 16
    xor     a6, a3, a6
    lui     t1, 0x10                    /* 0x0000ffff */
    addi    t1, t1, -1
    and     a6, a6, t1
    xor     a3, a3, a6
    slli    a6, a6, 16
    xor     a4, a4, a6
    srli    a6, a1, 16
    xor     a6, a5, a6
    and     a6, a6, t1
    xor     a5, a5, a6
    slli    a6, a6, 16
    xor     a1, a1, a6
    srli    a6, a3, 8
    xor     a6, a4, a6
    lui     t2, 0xff0                   /* 0x00ff00ff */
    addi    t2, t2, 255
    and     a6, a6, t2
    xor     a4, a4, a6
    slli    a6, a6, 8
    xor     a3, a3, a6
    srli    a6, a5, 8
    xor     a6, a1, a6
    and     a6, a6, t2
    xor     a1, a1, a6
    slli    a6, a6, 8
    xor     a5, a5, a6
    srli    a6, a4, 2
    xor     a6, a3, a6
    lui     t3, 0x33333                 /* 0x33333333 */
    addi    t3, t3, 819
    and     a6, a6, t3
    xor     a3, a3, a6
    slli    a6, a6, 2
    xor     a4, a4, a6
    srli    a6, a1, 2
    xor     a6, a5, a6
    and     a6, a6, t3
    xor     a5, a5, a6
    slli    a6, a6, 2
    xor     a1, a1, a6
    addi    a2, a2, 216
    lui     a6, 0x77777                 /* 0x77777777 */
    addi    a6, a6, 1911
    lui     t4, 0x11111                 /* 0x11111111 */
    addi    t4, t4, 273
3:
    auipc   t5, %pcrel_hi(gift64_fully_fixsliced_rv32i_size_round_constants+108)
    addi    t5, t5, %pcrel_lo(3b)
    li      t6, 7
4:

    /* round 28, round 24, ..., round 4: AddRoundKey */
    lw      s0, 0(a2)
    lw      s1, 4(a2)
    xor     a4, a4, s0
    lw      s0, 0(t5)
    xor     a1, a1, s1
    xor     a5, a5, s0

    /* round 28, round 24, ..., round 4: inverse PermBits */
    srli    s0, a1, 8
    slli    a1, a1, 24
    or      s0, s0, a1
    srli    a1, a3, 16
    slli    a3, a3, 16
    or      a1, a1, a3
    srli    a3, a5, 24
    slli    a5, a5, 8
    or      a3, a3, a5

    /* round 28, round 24, ..., round 4: inverse SubCells */
    and     a5, a3, s0
    xor     a1, a1, a5
    xor     s0, s0, a4
    xor     a4, a4, a1
    or      a5, a3, s0
    xor     a1, a1, a5
    and     a5, s0, a4
    xor     a3, a3, a5
    and     a5, a3, a1
    lw      s1, -8(a2)
    xor     s0, s0, a5

    /* round 27, round 23, ..., round 3: AddRoundKey */
    lw      a5, -4(a2)
    xor     a3, a3, s1
    lw      s1, -4(t5)
    xor     s0, s0, a5
    xor     a4, a4, s1

    /* round 27, round 23, ..., round 3: inverse PermBits */
    srli    a5, s0, 1
    and     a5, a5, a6
    and     s0, s0, t4
    slli    s0, s0, 3
    or      a5, a5, s0
    srli    s0, a1, 2
    and     s0, s0, t3
    and     a1, a1, t3
    slli    a1, a1, 2
    or      s0, s0, a1
    srli    a1, a4, 3
    and     a1, a1, t4
    and     a4, a4, a6
    slli    a4, a4, 1
    or      a1, a1, a4

    /* round 27, round 23, ..., round 3: inverse SubCells */
    and     a4, a1, a5
    xor     s0, s0, a4
    xor     a5, a5, a3
    xor     a3, a3, s0
    or      a4, a1, a5
    xor     s0, s0, a4
    and     a4, a5, a3
    xor     a1, a1, a4
    and     a4, a1, s0
    lw      s1, -16(a2)
    xor     a5, a5, a4

    /* round 26, round 22, ..., round 2: AddRoundKey */
    lw      a4, -12(a2)
    xor     a1, a1, s1
    lw      s1, -8(t5)
    xor     a5, a5, a4
    xor     a3, a3, s1

    /* round 26, round 22, ..., round 2: inverse PermBits */
    srli    a4, a5, 24
    slli    a5, a5, 8
    or      a4, a4, a5
    srli    a5, s0, 16
    slli    s0, s0, 16
    or      a5, a5, s0
    srli    s0, a3, 8
    slli    a3, a3, 24
    or      s0, s0, a3

    /* round 26, round 22, ..., round 2: inverse SubCells */
    and     a3, s0, a4
    xor     a5, a5, a3
    xor     a4, a4, a1
    xor     a1, a1, a5
    or      a3, s0, a4
    xor     a5, a5, a3
    and     a3, a4, a1
    xor     s0, s0, a3
    and     a3, s0, a5
    lw      s1, -24(a2)
    xor     a4, a4, a3

    /* round 25, round 21, ..., round 1: AddRoundKey */
    lw      a3, -20(a2)
    xor     s0, s0, s1
    lw      s1, -12(t5)
    xor     a4, a4, a3
    xor     a1, a1, s1

    /* round 25, round 21, ..., round 1: inverse PermBits */
    srli    a3, a4, 3
    and     a3, a3, t4
    and     a4, a4, a6
    slli    a4, a4, 1
    or      a3, a3, a4
    srli    a4, a5, 2
    and     a4, a4, t3
    and     a5, a5, t3
    slli    a5, a5, 2
    or      a4, a4, a5
    srli    a5, a1, 1
    and     a5, a5, a6
    and     a1, a1, t4
    slli    a1, a1, 3
    or      a1, a5, a1

    /* round 25, round 21, ..., round 1: inverse SubCells */
    and     a5, a1, a3
    xor     a4, a4, a5
    xor     s1, a3, s0
    xor     a5, s0, a4
    or      a3, a1, s1
    xor     a3, a4, a3
    and     a4, s1, a5
    xor     a4, a1, a4
    and     a1, a4, a3
    xor     a1, s1, a1
    addi    a2, a2, -32
    addi    t5, t5, -16
    addi    t6, t6, -1
    bnez    t6, 4b

    /* unpack */
    srli    a2, a4, 1
    xor     a2, a1, a2
    and     a2, a2, t0
    xor     a1, a1, a2
    slli    a2, a2, 1
    xor     a4, a4, a2
    srli    a2, a3, 1
    xor     a2, a5, a2
    and     a2, a2, t0
    xor     a5, a5, a2
    slli    a2, a2, 1
    xor     a3, a3, a2
    srli    a2, a4, 4
    xor     a2, a1, a2
    and     a2, a2, a7
    xor     a1, a1, a2
    slli    a2, a2, 4
    xor     a4, a4, a2
    srli    a2, a3, 4
    xor     a2, a5, a2
    and     a2, a2, a7
    xor     a5, a5, a2
    slli    a2, a2, 4
    xor     a3, a3, a2
    srli    a2, a4, 2
    xor     a2, a3, a2
    and     a2, a2, t3
    xor     a3, a3, a2
    slli    a2, a2, 2
    xor     a4, a4, a2
    srli    a2, a1, 2
    xor     a2, a5, a2
    and     a2, a2, t3
    xor     a5, a5, a2
    slli    a2, a2, 2
    xor     a1, a1, a2
    srli    a2, a3, 8
    xor     a2, a4, a2
    and     a2, a2, t2
    xor     a4, a4, a2
    slli    a2, a2, 8
    xor     a3, a3, a2
    srli    a2, a5, 8
    xor     a2, a1, a2
    and     a2, a2, t2
    xor     a1, a1, a2
    slli    a2, a2, 8
    xor     a5, a5, a2
    and     a2, a4, t1
    slli    a6, a3, 16
    or      a2, a2, a6
    and     t1, a1, t1
    slli    a6, a5, 16
    or      t1, t1, a6
    srli    a4, a4, 16
    lui     a6, 0xffff0                 /* 0xffff0000 */
    and     a3, a3, a6
    or      a4, a4, a3
    srli    a1, a1, 16
    and     a5, a5, a6
    or      a1, a1, a5

    /* store */
    sw      a4, 0(a0)
    sw      a2, 4(a0)
    sw      a1, 8(a0)
    sw      t1, 12(a0)

    /* wipe secrets */
    li      a1, 0
    li      a2, 0
    li      a3, 0
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      t1, 0
    lw      s1, 12(sp)
    lw      s0, 8(sp)
    .cfi_restore s0
    .cfi_restore s1
    addi    sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   gift64_fully_fixsliced_rv32i_size_decrypt, . - gift64_fully_fixsliced_rv32i_size_decrypt

/* Takes the calls whose byte buffers are not word-aligned. */
    .section .text.gift64_fully_fixsliced_rv32i_size_decrypt_misaligned, "ax", %progbits
    .balign 4
    .type   gift64_fully_fixsliced_rv32i_size_decrypt_misaligned, %function
gift64_fully_fixsliced_rv32i_size_decrypt_misaligned:
    .cfi_startproc
    addi    sp, sp, -48
    .cfi_def_cfa_offset 48
    sw      ra, 44(sp)
    sw      s0, 40(sp)
    .cfi_offset ra, -4
    .cfi_offset s0, -8

    /* copy `in` to the stack */
    mv      a3, a1
    addi    a1, sp, 0
    li      a4, 4
2:
    lbu     a5, 0(a3)
    lbu     a6, 1(a3)
    lbu     a7, 2(a3)
    lbu     t0, 3(a3)
    sb      a5, 0(a1)
    sb      a6, 1(a1)
    sb      a7, 2(a1)
    sb      t0, 3(a1)
    addi    a1, a1, 4
    addi    a3, a3, 4
    addi    a4, a4, -1
    bnez    a4, 2b
    mv      s0, a0
    addi    a0, sp, 16
    addi    a1, sp, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    jal     gift64_fully_fixsliced_rv32i_size_decrypt

    /* copy `out` from the stack */
    addi    a0, sp, 16
    li      a1, 4
3:
    lbu     a2, 0(a0)
    lbu     a3, 1(a0)
    lbu     a4, 2(a0)
    lbu     a5, 3(a0)
    sb      a2, 0(s0)
    sb      a3, 1(s0)
    sb      a4, 2(s0)
    sb      a5, 3(s0)
    addi    s0, s0, 4
    addi    a0, a0, 4
    addi    a1, a1, -1
    bnez    a1, 3b

    /* wipe secrets */
    li      a2, 0
    li      a3, 0
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    sw      zero, 0(sp)
    sw      zero, 4(sp)
    sw      zero, 8(sp)
    sw      zero, 12(sp)
    sw      zero, 16(sp)
    sw      zero, 20(sp)
    sw      zero, 24(sp)
    sw      zero, 28(sp)
    lw      ra, 44(sp)
    lw      s0, 40(sp)
    .cfi_restore s0
    .cfi_restore ra
    addi    sp, sp, 48
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   gift64_fully_fixsliced_rv32i_size_decrypt_misaligned, . - gift64_fully_fixsliced_rv32i_size_decrypt_misaligned

/* void gift64_fully_fixsliced_rv32i_size_keyschedule_each(gift64_fully_fixsliced_rv32i_size_keys *rk, const uint8_t *keys);
 * Expands 2 consecutive 16-byte keys: block i is encrypted under key i.
 */
    .section .text.gift64_fully_fixsliced_rv32i_size_keyschedule_each, "ax", %progbits
    .balign 4
    .global gift64_fully_fixsliced_rv32i_size_keyschedule_each
    .type   gift64_fully_fixsliced_rv32i_size_keyschedule_each, %function
gift64_fully_fixsliced_rv32i_size_keyschedule_each:
    .cfi_startproc
    andi    a2, a1, 3
    beqz    a2, 2f
    j       gift64_fully_fixsliced_rv32i_size_keyschedule_each_misaligned
2:
    addi    sp, sp, -48
    .cfi_def_cfa_offset 48
    sw      s8, 44(sp)
    sw      s7, 40(sp)
    sw      s6, 36(sp)
    sw      s5, 32(sp)
    sw      s4, 28(sp)
    sw      s3, 24(sp)
    sw      s2, 20(sp)
    sw      s1, 16(sp)
    sw      s0, 12(sp)
    .cfi_offset s8, -4
    .cfi_offset s7, -8
    .cfi_offset s6, -12
    .cfi_offset s5, -16
    .cfi_offset s4, -20
    .cfi_offset s3, -24
    .cfi_offset s2, -28
    .cfi_offset s1, -32
    .cfi_offset s0, -36

    /* load the key */
    lw      a2, 0(a1)
    lw      a3, 4(a1)
    lw      a4, 8(a1)
    lw      a5, 12(a1)
    lw      a6, 16(a1)
    lw      a7, 20(a1)
    lw      t0, 24(a1)
    lw      a1, 28(a1)

    /* round key 1: move bits */
    srli    t1, a5, 4
    xor     t1, a1, t1
    lui     t2, 0xf0f1                  /* 0x0f0f0f0f */
    addi    t2, t2, -241
    and     t1, t1, t2
    xor     a1, a1, t1
    slli    t1, t1, 4
    xor     a5, a5, t1
    srli    t1, a5, 7
    xor     t1, a5, t1
    lui     t3, 0xaa0                   /* 0x00aa00aa */
    addi    t3, t3, 170
    and     t1, t1, t3
    xor     a5, a5, t1
    slli    t1, t1, 7
    xor     a5, a5, t1
    srli    t1, a1, 7
    xor     t1, a1, t1
    and     t1, t1, t3
    xor     a1, a1, t1
    slli    t1, t1, 7
    xor     a1, a1, t1
    srli    t1, a5, 14
    xor     t1, a5, t1
    lui     t3, 0xd                     /* 0x0000cccc */
    addi    t3, t3, -820
    and     t1, t1, t3
    xor     a5, a5, t1
    slli    t1, t1, 14
    xor     a5, a5, t1
    srli    t1, a1, 14
    xor     t1, a1, t1
    and     t1, t1, t3
    xor     a1, a1, t1
    slli    t1, t1, 14
    xor     a1, a1, t1
    xor     t1, a1, a5
    lui     t3, 0x55555                 /* 0x55555555 */
    addi    t3, t3, 1365
    and     t1, t1, t3
    xor     a1, a1, t1
    xor     a5, a5, t1
    srli    t1, a5, 1
    lui     t4, 0x11111                 /* 0x11111111 */
    addi    t4, t4, 273
    and     t5, t1, t4
    and     t6, a5, t4
    slli    t6, t6, 1
    lui     s0, 0x33333                 /* 0x33333333 */
    addi    s0, s0, 819
    and     s1, a1, s0
    slli    s1, s1, 2
    or      t5, t5, t6
    or      t5, t5, s1
    srli    a5, a5, 3
    and     a5, a5, t4
    lui     t6, 0x22222                 /* 0x22222222 */
    addi    t6, t6, 546
    and     t1, t1, t6
    lui     s1, 0xccccd                 /* 0xcccccccc */
    addi    s1, s1, -820
    and     a1, a1, s1
    or      a5, a5, t1
    or      a5, a5, a1

    /* round key 1: permute and store */
    not     a1, a5
    sw      a1, 0(a0)
    sw      t5, 4(a0)
    addi    a1, a0, 32
    lui     t1, 0x77777                 /* 0x77777777 */
    addi    t1, t1, 1911
    lui     s1, 0x9                     /* 0x00008888 */
    addi    s1, s1, -1912
    lui     s2, 0x7                     /* 0x00007777 */
    addi    s2, s2, 1911
    li      s3, 6
3:

    /* round key 5, round key 9, ..., round key 25: permute and store */
    srli    s4, a5, 1
    and     s4, s4, t1
    and     a5, a5, t4
    slli    a5, a5, 3
    or      a5, s4, a5
    srli    s4, t5, 16
    and     s5, t5, s1
    slli    s5, s5, 13
    and     t5, t5, s2
    slli    t5, t5, 17
    or      s4, s4, s5
    or      t5, s4, t5
    not     s4, a5
    sw      s4, 0(a1)
    sw      t5, 4(a1)
    addi    a1, a1, 32
    addi    s3, s3, -1
    bnez    s3, 3b

    /* round key 2: move bits */
    srli    a1, a4, 4
    xor     a1, t0, a1
    and     a1, a1, t2
    xor     t0, t0, a1
    slli    a1, a1, 4
    xor     a4, a4, a1
    srli    a1, t0, 8
    xor     a1, a4, a1
    lui     a5, 0xff0                   /* 0x00ff00ff */
    addi    a5, a5, 255
    and     a1, a1, a5
    xor     a4, a4, a1
    slli    a1, a1, 8
    xor     t0, t0, a1
    srli    a1, a4, 16
    xor     a1, t0, a1
    lui     t5, 0x10                    /* 0x0000ffff */
    addi    t5, t5, -1
    and     a1, a1, t5
    xor     t0, t0, a1
    slli    a1, a1, 16
    xor     a4, a4, a1
    and     a1, a4, t3
    srli    s1, a4, 2
    and     s1, s1, t6
    and     a4, a4, t6
    slli    a4, a4, 2
    or      a1, a1, s1
    or      a1, a1, a4
    srli    a4, a1, 8
    slli    a1, a1, 24
    or      a4, a4, a1
    and     a1, t0, t3
    srli    s1, t0, 2
    and     s1, s1, t6
    and     t0, t0, t6
    slli    t0, t0, 2
    or      a1, a1, s1
    or      a1, a1, t0
    srli    t0, a1, 8
    slli    a1, a1, 24
    or      t0, t0, a1

    /* round key 2: permute and store */
    not     a1, t0
    sw      a1, 8(a0)
    sw      a4, 12(a0)
    addi    a1, a0, 40
    lui     s1, 0x889                   /* 0x00888888 */
    addi    s1, s1, -1912
    lui     s2, 0x111                   /* 0x00111111 */
    addi    s2, s2, 273
    li      s3, 6
4:

    /* round key 6, round key 10, ..., round key 26: permute and store */
    srli    s4, t0, 8
    slli    t0, t0, 24
    or      t0, s4, t0
    srli    s4, a4, 2
    and     s4, s4, t4
    srli    s5, a4, 26
    andi    s5, s5, 34
    srli    s6, a4, 22
    andi    s6, s6, 68
    and     s7, a4, t6
    slli    s7, s7, 2
    and     s8, a4, s1
    slli    s8, s8, 6
    and     a4, a4, s2
    slli    a4, a4, 10
    or      s4, s4, s5
    or      s4, s4, s6
    or      s4, s4, s7
    or      s4, s4, s8
    or      a4, s4, a4
    not     s4, t0
    sw      s4, 0(a1)
    sw      a4, 4(a1)
    addi    a1, a1, 32
    addi    s3, s3, -1
    bnez    s3, 4b

    /* round key 3: move bits */
    srli    a1, a3, 4
    xor     a1, a7, a1
    and     a1, a1, t2
    xor     a7, a7, a1
    slli    a1, a1, 4
    xor     a3, a3, a1
    srli    a1, a3, 1
    xor     a1, a7, a1
    and     a1, a1, t3
    xor     a7, a7, a1
    slli    a1, a1, 1
    xor     a3, a3, a1
    srli    a1, a7, 8
    xor     a1, a3, a1
    and     a1, a1, a5
    xor     a3, a3, a1
    slli    a1, a1, 8
    xor     a7, a7, a1
    srli    a1, a3, 2
    xor     a1, a7, a1
    and     a1, a1, s0
    xor     a7, a7, a1
    slli    a1, a1, 2
    xor     a3, a3, a1
    and     a1, a3, t5
    slli    a4, a7, 16
    or      a1, a1, a4
    srli    a4, a1, 8
    slli    a1, a1, 24
    or      a4, a4, a1
    srli    a3, a3, 16
    lui     a1, 0xffff0                 /* 0xffff0000 */
    and     a7, a7, a1
    or      a3, a3, a7
    srli    a7, a3, 8
    slli    a3, a3, 24
    or      a7, a7, a3

    /* round key 3: permute and store */
    not     a3, a7
    sw      a3, 16(a0)
    sw      a4, 20(a0)
    addi    a3, a0, 48
    lui     t0, 0x77000                 /* 0x77000077 */
    addi    t0, t0, 119
    lui     t3, 0x11000                 /* 0x11000011 */
    addi    t3, t3, 17
    lui     t6, 0x1000                  /* 0x00ffff00 */
    addi    t6, t6, -256
    li      s1, 6
5:

    /* round key 7, round key 11, ..., round key 27: permute and store */
    srli    s2, a7, 3
    and     s2, s2, t4
    and     a7, a7, t1
    slli    a7, a7, 1
    or      a7, s2, a7
    srli    s2, a4, 1
    and     s2, s2, t0
    and     s3, a4, t3
    slli    s3, s3, 3
    and     a4, a4, t6
    or      s2, s2, s3
    or      s2, s2, a4
    srli    a4, s2, 16
    slli    s2, s2, 16
    or      a4, a4, s2
    not     s2, a7
    sw      s2, 0(a3)
    sw      a4, 4(a3)
    addi    a3, a3, 32
    addi    s1, s1, -1
    bnez    s1, 5b

    /* round key 4: move bits */
    srli    a3, a2, 4
    xor     a3, a6, a3
    and     a3, a3, t2
    xor     a6, a6, a3
    slli    a3, a3, 4
    xor     a2, a2, a3
    srli    a3, a2, 8
    xor     a3, a6, a3
    and     a3, a3, a5
    xor     a6, a6, a3
    slli    a3, a3, 8
    xor     a2, a2, a3
    and     t5, a6, t5
    slli    a3, a2, 16
    or      t5, t5, a3
    srli    a6, a6, 16
    and     a2, a2, a1
    or      a6, a6, a2

    /* round key 4: permute and store */
    not     a1, a6
    sw      a1, 24(a0)
    sw      t5, 28(a0)
    addi    a0, a0, 56
    lui     a1, 0xccd                   /* 0x00cccccc */
    addi    a1, a1, -820
    li      a2, 6
6:

    /* round key 8, round key 12, ..., round key 28: permute and store */
    srli    a3, a6, 24
    slli    a6, a6, 8
    or      a6, a3, a6
    srli    a3, t5, 2
    and     a3, a3, s0
    srli    a4, t5, 6
    and     a4, a4, a1
    andi    t5, t5, 51
    slli    t5, t5, 26
    or      a3, a3, a4
    or      t5, a3, t5
    not     a3, a6
    sw      a3, 0(a0)
    sw      t5, 4(a0)
    addi    a0, a0, 32
    addi    a2, a2, -1
    bnez    a2, 6b

    /* wipe secrets */
    li      a1, 0
    li      a2, 0
    li      a3, 0
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    li      t1, 0
    li      t5, 0
    li      t6, 0
    lw      s8, 44(sp)
    lw      s7, 40(sp)
    lw      s6, 36(sp)
    lw      s5, 32(sp)
    lw      s4, 28(sp)
    lw      s3, 24(sp)
    lw      s2, 20(sp)
    lw      s1, 16(sp)
    lw      s0, 12(sp)
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore s2
    .cfi_restore s3
    .cfi_restore s4
    .cfi_restore s5
    .cfi_restore s6
    .cfi_restore s7
    .cfi_restore s8
    addi    sp, sp, 48
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   gift64_fully_fixsliced_rv32i_size_keyschedule_each, . - gift64_fully_fixsliced_rv32i_size_keyschedule_each

/* Takes the calls whose byte buffers are not word-aligned. */
    .section .text.gift64_fully_fixsliced_rv32i_size_keyschedule_each_misaligned, "ax", %progbits
    .balign 4
    .type   gift64_fully_fixsliced_rv32i_size_keyschedule_each_misaligned, %function
gift64_fully_fixsliced_rv32i_size_keyschedule_each_misaligned:
    .cfi_startproc
    addi    sp, sp, -48
    .cfi_def_cfa_offset 48
    sw      ra, 44(sp)
    .cfi_offset ra, -4

    /* copy `keys` to the stack */
    mv      a2, a1
    addi    a1, sp, 0
    li      a3, 8
2:
    lbu     a4, 0(a2)
    lbu     a5, 1(a2)
    lbu     a6, 2(a2)
    lbu     a7, 3(a2)
    sb      a4, 0(a1)
    sb      a5, 1(a1)
    sb      a6, 2(a1)
    sb      a7, 3(a1)
    addi    a1, a1, 4
    addi    a2, a2, 4
    addi    a3, a3, -1
    bnez    a3, 2b
    addi    a1, sp, 0
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    jal     gift64_fully_fixsliced_rv32i_size_keyschedule_each

    /* wipe secrets */
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    sw      zero, 0(sp)
    sw      zero, 4(sp)
    sw      zero, 8(sp)
    sw      zero, 12(sp)
    sw      zero, 16(sp)
    sw      zero, 20(sp)
    sw      zero, 24(sp)
    sw      zero, 28(sp)
    lw      ra, 44(sp)
    .cfi_restore ra
    addi    sp, sp, 48
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   gift64_fully_fixsliced_rv32i_size_keyschedule_each_misaligned, . - gift64_fully_fixsliced_rv32i_size_keyschedule_each_misaligned

    .section .rodata.gift64_fully_fixsliced_rv32i_size_round_constants, "a", %progbits
    .balign 4
    .type   gift64_fully_fixsliced_rv32i_size_round_constants, %object
gift64_fully_fixsliced_rv32i_size_round_constants:
    .byte   0x11, 0x00, 0x00, 0x22, 0x99, 0x22, 0x00, 0x00, 0x11, 0x88, 0x11, 0x11
    .byte   0xff, 0x00, 0x00, 0x88, 0x99, 0x11, 0x11, 0x33, 0xee, 0x22, 0x00, 0x99
    .byte   0x33, 0x99, 0x11, 0x22, 0xbb, 0x33, 0x00, 0x88, 0x99, 0x99, 0x11, 0x22
    .byte   0xff, 0x22, 0x00, 0x88, 0x22, 0x99, 0x11, 0x11, 0xcc, 0x33, 0x00, 0x88
    .byte   0x99, 0x88, 0x00, 0x33, 0x99, 0x22, 0x00, 0x99, 0x11, 0x88, 0x11, 0x33
    .byte   0xee, 0x00, 0x00, 0x88, 0x99, 0x00, 0x11, 0x33, 0xaa, 0x22, 0x00, 0x99
    .byte   0x33, 0x88, 0x11, 0x22, 0xbb, 0x22, 0x00, 0x88, 0x88, 0x11, 0x11, 0x22
    .byte   0x66, 0x22, 0x00, 0x88, 0x22, 0x99, 0x00, 0x00, 0x00, 0x33, 0x00, 0x88
    .byte   0x11, 0x88, 0x00, 0x22, 0x88, 0x22, 0x00, 0x00, 0x11, 0x88, 0x11, 0x00
    .byte   0xbb, 0x00, 0x00, 0x88
    .size   gift64_fully_fixsliced_rv32i_size_round_constants, . - gift64_fully_fixsliced_rv32i_size_round_constants

/* Inline assembly has to leave the assembler in the section that it found. */
    .text
