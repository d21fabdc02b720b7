/* Skinny-128-128, fully-fixsliced, for RV32I. Generated: change the command, not this file.
 *
 *     fixgen emit --cipher skinny128-128 --variant fully-fixsliced --isa rv32i --goal size --prefix skinny128_128_fully_fixsliced_rv32i_size
 */

    .cfi_sections .debug_frame

/* void skinny128_128_fully_fixsliced_rv32i_size_keyschedule(skinny128_128_fully_fixsliced_rv32i_size_keys *rk, const uint8_t *key);
 * Expands a 16-byte key for encryption.
 */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_keyschedule, "ax", %progbits
    .balign 4
    .global skinny128_128_fully_fixsliced_rv32i_size_keyschedule
    .type   skinny128_128_fully_fixsliced_rv32i_size_keyschedule, %function
skinny128_128_fully_fixsliced_rv32i_size_keyschedule:
    .global skinny128_128_fully_fixsliced_rv32i_size_keyschedule_dec
    .type   skinny128_128_fully_fixsliced_rv32i_size_keyschedule_dec, %function
skinny128_128_fully_fixsliced_rv32i_size_keyschedule_dec:
    .cfi_startproc
    andi    a2, a1, 3
    beqz    a2, 2f
    j       skinny128_128_fully_fixsliced_rv32i_size_keyschedule_misaligned
2:
    addi    sp, sp, -112
    .cfi_def_cfa_offset 112
    sw      ra, 108(sp)
    sw      s11, 104(sp)
    sw      s10, 100(sp)
    sw      s9, 96(sp)
    sw      s8, 92(sp)
    sw      s7, 88(sp)
    sw      s6, 84(sp)
    sw      s5, 80(sp)
    sw      s4, 76(sp)
    sw      s3, 72(sp)
    sw      s2, 68(sp)
    sw      s1, 64(sp)
    sw      s0, 60(sp)
    .cfi_offset ra, -4
    .cfi_offset s11, -8
    .cfi_offset s10, -12
    .cfi_offset s9, -16
    .cfi_offset s8, -20
    .cfi_offset s7, -24
    .cfi_offset s6, -28
    .cfi_offset s5, -32
    .cfi_offset s4, -36
    .cfi_offset s3, -40
    .cfi_offset s2, -44
    .cfi_offset s1, -48
    .cfi_offset s0, -52
    sw      a0, 0(sp)

    /* load */
    lw      a2, 0(a1)
    lw      a3, 4(a1)
    lw      a4, 8(a1)
    lw      a1, 12(a1)

    /* transpose */
    srli    a5, a2, 2
    xor     a5, a3, a5
    lui     a6, 0x33333                 /* 0x33333333 */
    addi    a6, a6, 819
    and     a5, a5, a6
    xor     a3, a3, a5
    slli    a5, a5, 2
    xor     a2, a2, a5
    srli    a5, a4, 2
    xor     a5, a1, a5
    and     a5, a5, a6
    xor     a1, a1, a5
    slli    a5, a5, 2
    xor     a4, a4, a5
    srli    a5, a2, 4
    xor     a5, a4, a5
    lui     a6, 0xf0f1                  /* 0x0f0f0f0f */
    addi    a6, a6, -241
    and     a5, a5, a6
    xor     a4, a4, a5
    slli    a5, a5, 4
    xor     a2, a2, a5
    srli    a5, a3, 4
    xor     a5, a1, a5
    and     a5, a5, a6
    xor     a1, a1, a5
    slli    a5, a5, 4
    xor     a3, a3, a5
    lui     a5, 0x55555                 /* 0x55555555 */
    addi    a5, a5, 1365
    and     a6, a2, a5
    slli    a7, a6, 1
    or      a6, a6, a7
    sw      a6, 4(sp)
    srli    a6, a2, 1
    and     a6, a6, a5
    lui     a7, 0xaaaab                 /* 0xaaaaaaaa */
    addi    a7, a7, -1366
    and     a2, a2, a7
    or      a6, a6, a2
    sw      a6, 8(sp)
    and     a2, a3, a5
    slli    a6, a2, 1
    or      a2, a2, a6
    sw      a2, 12(sp)
    srli    a2, a3, 1
    and     a2, a2, a5
    and     a3, a3, a7
    or      a2, a2, a3
    sw      a2, 16(sp)
    and     a2, a4, a5
    slli    a3, a2, 1
    or      a2, a2, a3
    sw      a2, 20(sp)
    srli    a2, a4, 1
    and     a2, a2, a5
    and     a4, a4, a7
    or      a2, a2, a4
    sw      a2, 24(sp)
    and     a2, a1, a5
    slli    a3, a2, 1
    or      a2, a2, a3
    sw      a2, 28(sp)
    srli    a2, a1, 1
    and     a2, a2, a5
    and     a1, a1, a7
    or      a2, a2, a1
    sw      a2, 32(sp)
3:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants)
    addi    t1, t1, %pcrel_lo(3b)
    li      a1, 2
4:
    sw      a0, 36(sp)
    sw      t1, 40(sp)
    sw      a1, 44(sp)

    /* round tweakey 1, round tweakey 17: pick the top rows and store */
    lw      a1, 4(sp)
    lw      a2, 8(sp)
    lw      a3, 12(sp)
    lw      a4, 16(sp)
    lw      a5, 20(sp)
    lw      a6, 24(sp)
    lw      a7, 28(sp)
    lw      t0, 32(sp)
    mv      t4, a0
    mv      t5, t1
    mv      t6, a1
    mv      s0, a2
    mv      s1, a3
    mv      s2, a4
    mv      s3, a5
    mv      s4, a6
    mv      s5, a7
    mv      s6, t0
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store

    /* round tweakey 2, round tweakey 18: pick the top rows and store */
    addi    a0, t4, 32
    addi    t1, t5, 32
    mv      s7, t4
    mv      s8, t5
    mv      s9, s1
    mv      s10, s2
    mv      s11, s3
    mv      a1, t6
    mv      a2, s0
    mv      a3, s1
    mv      a4, s2
    mv      a5, s3
    mv      a6, s4
    mv      a7, s5
    mv      t0, s6
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_2

    /* round tweakey 3, round tweakey 19: pick the top rows and store */
    addi    a0, s7, 64
    addi    t1, s8, 64
    lw      a1, 4(sp)
    lw      a2, 8(sp)
    mv      s3, a1
    mv      a3, s9
    mv      s9, a2
    mv      a4, s10
    mv      a5, s11
    mv      a6, s4
    mv      a7, s5
    mv      t0, s6
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_3

    /* round tweakey 4, round tweakey 20: pick the top rows and store */
    addi    a0, s7, 96
    addi    t1, s8, 96
    lw      a3, 12(sp)
    mv      a1, s3
    mv      a2, s9
    mv      a4, s10
    mv      s10, s3
    mv      a5, s11
    mv      s11, a3
    mv      a6, s4
    mv      a7, s5
    mv      t0, s6
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_4

    /* round tweakey 5, round tweakey 21: pick the top rows and store */
    addi    a0, s7, 128
    addi    t1, s8, 128
    lw      a4, 16(sp)
    lw      a5, 20(sp)
    mv      s0, a4
    mv      s1, a5
    mv      a1, s10
    mv      a2, s9
    mv      a3, s11
    mv      a6, s4
    mv      a7, s5
    mv      t0, s6
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_5

    /* round tweakey 6, round tweakey 22: pick the top rows and store */
    addi    a0, s7, 160
    addi    t1, s8, 160
    mv      s3, s0
    mv      a1, s10
    mv      a2, s9
    mv      a3, s11
    mv      a4, s0
    mv      a5, s1
    mv      a6, s4
    mv      s4, s1
    mv      a7, s5
    mv      t0, s6
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_6

    /* round tweakey 7, round tweakey 23: pick the top rows and store */
    addi    a0, s7, 192
    addi    t1, s8, 192
    lw      a6, 24(sp)
    mv      a1, s10
    mv      s10, a6
    mv      a2, s9
    mv      a3, s11
    mv      a4, s3
    mv      a5, s4
    mv      a7, s5
    mv      s5, s3
    mv      t0, s6
    mv      s6, s4
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_7

    /* round tweakey 8, round tweakey 24: pick the top rows and store */
    addi    a0, s7, 224
    addi    t1, s8, 224
    lw      a1, 4(sp)
    lw      a7, 28(sp)
    lw      t0, 32(sp)
    mv      s7, a1
    mv      s8, a7
    mv      a2, s9
    mv      a3, s11
    mv      a4, s5
    mv      a5, s6
    mv      a6, s10
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_8

    /* round tweakey 9, round tweakey 25: pick the top rows and store */
    srli    a0, s7, 16
    lui     a1, 0x1                     /* 0x00000c03 */
    addi    a1, a1, -1021
    and     a0, a0, a1
    lui     a2, 0x3000                  /* 0x0300000c */
    addi    a2, a2, 12
    and     a3, s7, a2
    srli    a4, s7, 2
    lui     a5, 0x30                    /* 0x00030300 */
    addi    a5, a5, 768
    and     a4, a4, a5
    andi    a6, s7, 771
    slli    a6, a6, 18
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a6
    srli    a3, a0, 8
    slli    a0, a0, 24
    or      a3, a3, a0
    srli    a0, s9, 16
    and     a0, a0, a1
    and     a4, s9, a2
    srli    a6, s9, 2
    and     a6, a6, a5
    andi    a7, s9, 771
    slli    a7, a7, 18
    or      a0, a0, a4
    or      a0, a0, a6
    or      a0, a0, a7
    srli    a4, a0, 8
    slli    a0, a0, 24
    or      a4, a4, a0
    srli    a0, s11, 16
    and     a0, a0, a1
    and     a6, s11, a2
    srli    a7, s11, 2
    and     a7, a7, a5
    andi    t0, s11, 771
    slli    t0, t0, 18
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t0
    srli    a6, a0, 8
    slli    a0, a0, 24
    or      a6, a6, a0
    srli    a0, s5, 16
    and     a0, a0, a1
    and     a7, s5, a2
    srli    t0, s5, 2
    and     t0, t0, a5
    andi    t1, s5, 771
    slli    t1, t1, 18
    or      a0, a0, a7
    or      a0, a0, t0
    or      a0, a0, t1
    srli    a7, a0, 8
    slli    a0, a0, 24
    or      a7, a7, a0
    srli    a0, s6, 16
    and     a0, a0, a1
    and     t0, s6, a2
    srli    t1, s6, 2
    and     t1, t1, a5
    andi    t2, s6, 771
    slli    t2, t2, 18
    or      a0, a0, t0
    or      a0, a0, t1
    or      a0, a0, t2
    srli    t0, a0, 8
    slli    a0, a0, 24
    or      t0, t0, a0
    srli    a0, s10, 16
    and     a0, a0, a1
    and     t1, s10, a2
    srli    t2, s10, 2
    and     t2, t2, a5
    andi    t3, s10, 771
    slli    t3, t3, 18
    or      a0, a0, t1
    or      a0, a0, t2
    or      a0, a0, t3
    srli    t1, a0, 8
    slli    a0, a0, 24
    or      t1, t1, a0
    srli    a0, s8, 16
    and     a0, a0, a1
    and     t2, s8, a2
    srli    t3, s8, 2
    and     t3, t3, a5
    andi    t4, s8, 771
    slli    t4, t4, 18
    or      a0, a0, t2
    or      a0, a0, t3
    or      a0, a0, t4
    srli    t2, a0, 8
    slli    a0, a0, 24
    lw      t3, 32(sp)
    or      t2, t2, a0
    srli    a0, t3, 16
    and     a0, a0, a1
    and     a2, t3, a2
    srli    a1, t3, 2
    and     a1, a1, a5
    andi    a5, t3, 771
    slli    a5, a5, 18
    or      a0, a0, a2
    or      a0, a0, a1
    or      a0, a0, a5
    srli    a1, a0, 8
    slli    a0, a0, 24
    lw      a2, 40(sp)
    or      a1, a1, a0
    lw      a0, 256(a2)
    lw      a5, 260(a2)
    xor     a3, a3, a0
    lw      a0, 264(a2)
    xor     a4, a4, a5
    lw      a5, 268(a2)
    xor     a6, a6, a0
    lw      a0, 272(a2)
    xor     a7, a7, a5
    lw      a5, 276(a2)
    xor     t0, t0, a0
    lw      a0, 280(a2)
    xor     t1, t1, a5
    lw      a5, 284(a2)
    xor     t2, t2, a0
    lw      a0, 36(sp)
    xor     a1, a1, a5
    sw      a3, 256(a0)
    sw      a4, 260(a0)
    sw      a6, 264(a0)
    sw      a7, 268(a0)
    sw      t0, 272(a0)
    sw      t1, 276(a0)
    sw      t2, 280(a0)
    sw      a1, 284(a0)

    /* round tweakey 10, round tweakey 26: pick the top rows and store */
    srli    a1, s7, 18
    xor     a1, s7, a1
    lui     a3, 0x3                     /* 0x00003333 */
    addi    a3, a3, 819
    and     a1, a1, a3
    xor     a4, s7, a1
    slli    a1, a1, 18
    xor     a4, a4, a1
    lui     a1, 0xc0000                 /* 0xc0000030 */
    addi    a1, a1, 48
    and     a5, a4, a1
    srli    a6, a4, 6
    lui     a7, 0xc0c                   /* 0x00c0c0c0 */
    addi    a7, a7, 192
    and     a6, a6, a7
    and     a4, a4, a7
    slli    a4, a4, 6
    or      a5, a5, a6
    or      a5, a5, a4
    srli    a4, a5, 22
    slli    a5, a5, 10
    or      a4, a4, a5
    srli    a5, s9, 18
    xor     a5, s9, a5
    and     a5, a5, a3
    xor     a6, s9, a5
    slli    a5, a5, 18
    xor     a6, a6, a5
    and     a5, a6, a1
    srli    t0, a6, 6
    and     t0, t0, a7
    and     a6, a6, a7
    slli    a6, a6, 6
    or      a5, a5, t0
    or      a5, a5, a6
    srli    a6, a5, 22
    slli    a5, a5, 10
    or      a6, a6, a5
    srli    a5, s11, 18
    xor     a5, s11, a5
    and     a5, a5, a3
    xor     t0, s11, a5
    slli    a5, a5, 18
    xor     t0, t0, a5
    and     a5, t0, a1
    srli    t1, t0, 6
    and     t1, t1, a7
    and     t0, t0, a7
    slli    t0, t0, 6
    or      a5, a5, t1
    or      a5, a5, t0
    srli    t0, a5, 22
    slli    a5, a5, 10
    or      t0, t0, a5
    srli    a5, s5, 18
    xor     a5, s5, a5
    and     a5, a5, a3
    xor     t1, s5, a5
    slli    a5, a5, 18
    xor     t1, t1, a5
    and     a5, t1, a1
    srli    t2, t1, 6
    and     t2, t2, a7
    and     t1, t1, a7
    slli    t1, t1, 6
    or      a5, a5, t2
    or      a5, a5, t1
    srli    t1, a5, 22
    slli    a5, a5, 10
    or      t1, t1, a5
    srli    a5, s6, 18
    xor     a5, s6, a5
    and     a5, a5, a3
    xor     t2, s6, a5
    slli    a5, a5, 18
    xor     t2, t2, a5
    and     a5, t2, a1
    srli    t4, t2, 6
    and     t4, t4, a7
    and     t2, t2, a7
    slli    t2, t2, 6
    or      a5, a5, t4
    or      a5, a5, t2
    srli    t2, a5, 22
    slli    a5, a5, 10
    or      t2, t2, a5
    srli    a5, s10, 18
    xor     a5, s10, a5
    and     a5, a5, a3
    xor     t4, s10, a5
    slli    a5, a5, 18
    xor     t4, t4, a5
    and     a5, t4, a1
    srli    t5, t4, 6
    and     t5, t5, a7
    and     t4, t4, a7
    slli    t4, t4, 6
    or      a5, a5, t5
    or      a5, a5, t4
    srli    t4, a5, 22
    slli    a5, a5, 10
    or      t4, t4, a5
    srli    a5, s8, 18
    xor     a5, s8, a5
    and     a5, a5, a3
    xor     t5, s8, a5
    slli    a5, a5, 18
    xor     t5, t5, a5
    and     a5, t5, a1
    srli    t6, t5, 6
    and     t6, t6, a7
    and     t5, t5, a7
    slli    t5, t5, 6
    or      a5, a5, t6
    or      a5, a5, t5
    srli    t5, a5, 22
    slli    a5, a5, 10
    or      t5, t5, a5
    srli    a5, t3, 18
    xor     a5, t3, a5
    and     a5, a5, a3
    xor     t6, t3, a5
    slli    a5, a5, 18
    xor     t6, t6, a5
    and     a1, t6, a1
    srli    a5, t6, 6
    and     a5, a5, a7
    and     t6, t6, a7
    slli    t6, t6, 6
    or      a1, a1, a5
    or      a1, a1, t6
    srli    a5, a1, 22
    slli    a1, a1, 10
    lw      a7, 288(a2)
    or      a5, a5, a1
    lw      a1, 292(a2)
    xor     a4, a4, a7
    lw      a7, 296(a2)
    xor     a6, a6, a1
    lw      a1, 300(a2)
    xor     t0, t0, a7
    lw      a7, 304(a2)
    xor     t1, t1, a1
    lw      a1, 308(a2)
    xor     t2, t2, a7
    lw      a7, 312(a2)
    xor     t4, t4, a1
    lw      a1, 316(a2)
    xor     t5, t5, a7
    xor     a5, a5, a1
    sw      a4, 288(a0)
    sw      a6, 292(a0)
    sw      t0, 296(a0)
    sw      t1, 300(a0)
    sw      t2, 304(a0)
    sw      t4, 308(a0)
    sw      t5, 312(a0)
    sw      a5, 316(a0)

    /* round tweakey 11, round tweakey 27: pick the top rows and store */
    srli    a1, s7, 18
    xor     a1, s7, a1
    and     a1, a1, a3
    xor     a4, s7, a1
    slli    a1, a1, 18
    xor     a4, a4, a1
    lui     a1, 0xc000                  /* 0x0c000003 */
    addi    a1, a1, 3
    and     a5, a4, a1
    srli    a6, a4, 6
    lui     a7, 0xc1                    /* 0x000c0c0c */
    addi    a7, a7, -1012
    and     a6, a6, a7
    and     a4, a4, a7
    slli    a4, a4, 6
    or      a5, a5, a6
    or      a5, a5, a4
    srli    a4, a5, 4
    slli    a5, a5, 28
    or      a4, a4, a5
    srli    a5, s9, 18
    xor     a5, s9, a5
    and     a5, a5, a3
    xor     a6, s9, a5
    slli    a5, a5, 18
    xor     a6, a6, a5
    and     a5, a6, a1
    srli    t0, a6, 6
    and     t0, t0, a7
    and     a6, a6, a7
    slli    a6, a6, 6
    or      a5, a5, t0
    or      a5, a5, a6
    srli    a6, a5, 4
    slli    a5, a5, 28
    or      a6, a6, a5
    srli    a5, s11, 18
    xor     a5, s11, a5
    and     a5, a5, a3
    xor     t0, s11, a5
    slli    a5, a5, 18
    xor     t0, t0, a5
    and     a5, t0, a1
    srli    t1, t0, 6
    and     t1, t1, a7
    and     t0, t0, a7
    slli    t0, t0, 6
    or      a5, a5, t1
    or      a5, a5, t0
    srli    t0, a5, 4
    slli    a5, a5, 28
    or      t0, t0, a5
    srli    a5, s5, 18
    xor     a5, s5, a5
    and     a5, a5, a3
    xor     t1, s5, a5
    slli    a5, a5, 18
    xor     t1, t1, a5
    and     a5, t1, a1
    srli    t2, t1, 6
    and     t2, t2, a7
    and     t1, t1, a7
    slli    t1, t1, 6
    or      a5, a5, t2
    or      a5, a5, t1
    srli    t1, a5, 4
    slli    a5, a5, 28
    or      t1, t1, a5
    srli    a5, s6, 18
    xor     a5, s6, a5
    and     a5, a5, a3
    xor     t2, s6, a5
    slli    a5, a5, 18
    xor     t2, t2, a5
    and     a5, t2, a1
    srli    t4, t2, 6
    and     t4, t4, a7
    and     t2, t2, a7
    slli    t2, t2, 6
    or      a5, a5, t4
    or      a5, a5, t2
    srli    t2, a5, 4
    slli    a5, a5, 28
    or      t2, t2, a5
    srli    a5, s10, 18
    xor     a5, s10, a5
    and     a5, a5, a3
    xor     t4, s10, a5
    slli    a5, a5, 18
    xor     t4, t4, a5
    and     a5, t4, a1
    srli    t5, t4, 6
    and     t5, t5, a7
    and     t4, t4, a7
    slli    t4, t4, 6
    or      a5, a5, t5
    or      a5, a5, t4
    srli    t4, a5, 4
    slli    a5, a5, 28
    or      t4, t4, a5
    srli    a5, s8, 18
    xor     a5, s8, a5
    and     a5, a5, a3
    xor     t5, s8, a5
    slli    a5, a5, 18
    xor     t5, t5, a5
    and     a5, t5, a1
    srli    t6, t5, 6
    and     t6, t6, a7
    and     t5, t5, a7
    slli    t5, t5, 6
    or      a5, a5, t6
    or      a5, a5, t5
    srli    t5, a5, 4
    slli    a5, a5, 28
    or      t5, t5, a5
    srli    a5, t3, 18
    xor     a5, t3, a5
    and     a5, a5, a3
    xor     a3, t3, a5
    slli    a5, a5, 18
    xor     a3, a3, a5
    and     a1, a3, a1
    srli    a5, a3, 6
    and     a5, a5, a7
    and     a3, a3, a7
    slli    a3, a3, 6
    or      a1, a1, a5
    or      a1, a1, a3
    srli    a3, a1, 4
    slli    a1, a1, 28
    lw      a5, 320(a2)
    or      a3, a3, a1
    lw      a1, 324(a2)
    xor     a4, a4, a5
    lw      a5, 328(a2)
    xor     a6, a6, a1
    lw      a1, 332(a2)
    xor     t0, t0, a5
    lw      a5, 336(a2)
    xor     t1, t1, a1
    lw      a1, 340(a2)
    xor     t2, t2, a5
    lw      a5, 344(a2)
    xor     t4, t4, a1
    lw      a1, 348(a2)
    xor     t5, t5, a5
    xor     a3, a3, a1
    sw      a4, 320(a0)
    sw      a6, 324(a0)
    sw      t0, 328(a0)
    sw      t1, 332(a0)
    sw      t2, 336(a0)
    sw      t4, 340(a0)
    sw      t5, 344(a0)
    sw      a3, 348(a0)

    /* round tweakey 12, round tweakey 28: pick the top rows and store */
    srli    a1, s7, 4
    lui     a3, 0xc0                    /* 0x000c000c */
    addi    a3, a3, 12
    and     a1, a1, a3
    lui     a4, 0x30000                 /* 0x30000030 */
    addi    a4, a4, 48
    and     a5, s7, a4
    srli    a6, s7, 10
    lui     a7, 0x301                   /* 0x00300c00 */
    addi    a7, a7, -1024
    and     a6, a6, a7
    srli    t0, s7, 2
    lui     t1, 0x3                     /* 0x00003000 */
    and     t0, t0, t1
    and     t2, s7, t1
    slli    t2, t2, 14
    or      a1, a1, a5
    or      a1, a1, a6
    or      a1, a1, t0
    or      a1, a1, t2
    srli    a5, a1, 16
    slli    a1, a1, 16
    or      a5, a5, a1
    srli    a1, s9, 4
    and     a1, a1, a3
    and     a6, s9, a4
    srli    t0, s9, 10
    and     t0, t0, a7
    srli    t2, s9, 2
    and     t2, t2, t1
    and     t4, s9, t1
    slli    t4, t4, 14
    or      a1, a1, a6
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t4
    srli    a6, a1, 16
    slli    a1, a1, 16
    or      a6, a6, a1
    srli    a1, s11, 4
    and     a1, a1, a3
    and     t0, s11, a4
    srli    t2, s11, 10
    and     t2, t2, a7
    srli    t4, s11, 2
    and     t4, t4, t1
    and     t5, s11, t1
    slli    t5, t5, 14
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    srli    t0, a1, 16
    slli    a1, a1, 16
    or      t0, t0, a1
    srli    a1, s5, 4
    and     a1, a1, a3
    and     t2, s5, a4
    srli    t4, s5, 10
    and     t4, t4, a7
    srli    t5, s5, 2
    and     t5, t5, t1
    and     t6, s5, t1
    slli    t6, t6, 14
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    srli    t2, a1, 16
    slli    a1, a1, 16
    or      t2, t2, a1
    srli    a1, s6, 4
    and     a1, a1, a3
    and     t4, s6, a4
    srli    t5, s6, 10
    and     t5, t5, a7
    srli    t6, s6, 2
    and     t6, t6, t1
    and     s0, s6, t1
    slli    s0, s0, 14
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    srli    t4, a1, 16
    slli    a1, a1, 16
    or      t4, t4, a1
    srli    a1, s10, 4
    and     a1, a1, a3
    and     t5, s10, a4
    srli    t6, s10, 10
    and     t6, t6, a7
    srli    s0, s10, 2
    and     s0, s0, t1
    and     s1, s10, t1
    slli    s1, s1, 14
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    or      a1, a1, s1
    srli    t5, a1, 16
    slli    a1, a1, 16
    or      t5, t5, a1
    srli    a1, s8, 4
    and     a1, a1, a3
    and     t6, s8, a4
    srli    s0, s8, 10
    and     s0, s0, a7
    srli    s1, s8, 2
    and     s1, s1, t1
    and     s2, s8, t1
    slli    s2, s2, 14
    or      a1, a1, t6
    or      a1, a1, s0
    or      a1, a1, s1
    or      a1, a1, s2
    srli    t6, a1, 16
    slli    a1, a1, 16
    or      t6, t6, a1
    srli    a1, t3, 4
    and     a1, a1, a3
    and     a4, t3, a4
    srli    s0, t3, 10
    and     s0, s0, a7
    srli    a7, t3, 2
    and     a7, a7, t1
    and     t1, t3, t1
    slli    t1, t1, 14
    or      a1, a1, a4
    or      a1, a1, s0
    or      a1, a1, a7
    or      a1, a1, t1
    srli    a4, a1, 16
    slli    a1, a1, 16
    lw      a7, 352(a2)
    or      a4, a4, a1
    lw      a1, 356(a2)
    xor     a5, a5, a7
    lw      a7, 360(a2)
    xor     a6, a6, a1
    lw      a1, 364(a2)
    xor     t0, t0, a7
    lw      a7, 368(a2)
    xor     t2, t2, a1
    lw      a1, 372(a2)
    xor     t4, t4, a7
    lw      a7, 376(a2)
    xor     t5, t5, a1
    lw      a1, 380(a2)
    xor     t6, t6, a7
    xor     a4, a4, a1
    sw      a5, 352(a0)
    sw      a6, 356(a0)
    sw      t0, 360(a0)
    sw      t2, 364(a0)
    sw      t4, 368(a0)
    sw      t5, 372(a0)
    sw      t6, 376(a0)
    sw      a4, 380(a0)

    /* round tweakey 13, round tweakey 29: pick the top rows and store */
    srli    a1, s7, 8
    lui     a4, 0xc0                    /* 0x000c0003 */
    addi    a4, a4, 3
    and     a1, a1, a4
    lui     a5, 0x3000                  /* 0x03000003 */
    addi    a5, a5, 3
    and     a6, s7, a5
    slli    a6, a6, 2
    and     a7, s7, a3
    slli    a7, a7, 6
    lui     t0, 0x31                    /* 0x00030c00 */
    addi    t0, t0, -1024
    and     t1, s7, t0
    or      a1, a1, a6
    or      a1, a1, a7
    or      a1, a1, t1
    srli    a6, a1, 24
    slli    a1, a1, 8
    or      a6, a6, a1
    srli    a1, s9, 8
    and     a1, a1, a4
    and     a7, s9, a5
    slli    a7, a7, 2
    and     t1, s9, a3
    slli    t1, t1, 6
    and     t2, s9, t0
    or      a1, a1, a7
    or      a1, a1, t1
    or      a1, a1, t2
    srli    a7, a1, 24
    slli    a1, a1, 8
    or      a7, a7, a1
    srli    a1, s11, 8
    and     a1, a1, a4
    and     t1, s11, a5
    slli    t1, t1, 2
    and     t2, s11, a3
    slli    t2, t2, 6
    and     t4, s11, t0
    or      a1, a1, t1
    or      a1, a1, t2
    or      a1, a1, t4
    srli    t1, a1, 24
    slli    a1, a1, 8
    or      t1, t1, a1
    srli    a1, s5, 8
    and     a1, a1, a4
    and     t2, s5, a5
    slli    t2, t2, 2
    and     t4, s5, a3
    slli    t4, t4, 6
    and     t5, s5, t0
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    srli    t2, a1, 24
    slli    a1, a1, 8
    or      t2, t2, a1
    srli    a1, s6, 8
    and     a1, a1, a4
    and     t4, s6, a5
    slli    t4, t4, 2
    and     t5, s6, a3
    slli    t5, t5, 6
    and     t6, s6, t0
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    srli    t4, a1, 24
    slli    a1, a1, 8
    or      t4, t4, a1
    srli    a1, s10, 8
    and     a1, a1, a4
    and     t5, s10, a5
    slli    t5, t5, 2
    and     t6, s10, a3
    slli    t6, t6, 6
    and     s0, s10, t0
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    srli    t5, a1, 24
    slli    a1, a1, 8
    or      t5, t5, a1
    srli    a1, s8, 8
    and     a1, a1, a4
    and     t6, s8, a5
    slli    t6, t6, 2
    and     s0, s8, a3
    slli    s0, s0, 6
    and     s1, s8, t0
    or      a1, a1, t6
    or      a1, a1, s0
    or      a1, a1, s1
    srli    t6, a1, 24
    slli    a1, a1, 8
    or      t6, t6, a1
    srli    a1, t3, 8
    and     a1, a1, a4
    and     a5, t3, a5
    slli    a5, a5, 2
    and     a4, t3, a3
    slli    a4, a4, 6
    and     t0, t3, t0
    or      a1, a1, a5
    or      a1, a1, a4
    or      a1, a1, t0
    srli    a4, a1, 24
    slli    a1, a1, 8
    lw      a5, 384(a2)
    or      a4, a4, a1
    lw      a1, 388(a2)
    xor     a6, a6, a5
    lw      a5, 392(a2)
    xor     a7, a7, a1
    lw      a1, 396(a2)
    xor     t1, t1, a5
    lw      a5, 400(a2)
    xor     t2, t2, a1
    lw      a1, 404(a2)
    xor     t4, t4, a5
    lw      a5, 408(a2)
    xor     t5, t5, a1
    lw      a1, 412(a2)
    xor     t6, t6, a5
    xor     a4, a4, a1
    sw      a6, 384(a0)
    sw      a7, 388(a0)
    sw      t1, 392(a0)
    sw      t2, 396(a0)
    sw      t4, 400(a0)
    sw      t5, 404(a0)
    sw      t6, 408(a0)
    sw      a4, 412(a0)

    /* round tweakey 14, round tweakey 30: pick the top rows and store */
    srli    a1, s7, 14
    andi    a1, a1, 3
    andi    a4, s7, 48
    slli    a4, a4, 2
    srli    a5, s7, 4
    lui     a6, 0x3000                  /* 0x03000300 */
    addi    a6, a6, 768
    and     a5, a5, a6
    andi    a7, s7, 192
    slli    a7, a7, 8
    srli    t0, s7, 6
    lui     t1, 0x30                    /* 0x00030000 */
    and     t0, t0, t1
    srli    t2, s7, 8
    lui     t4, 0xc00                   /* 0x00c00000 */
    and     t2, t2, t4
    lui     t5, 0x300                   /* 0x00300000 */
    and     t6, s7, t5
    slli    t6, t6, 10
    or      a1, a1, a4
    or      a1, a1, a5
    or      a1, a1, a7
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t6
    srli    a4, s9, 14
    andi    a4, a4, 3
    andi    a5, s9, 48
    slli    a5, a5, 2
    srli    a7, s9, 4
    and     a7, a7, a6
    andi    t0, s9, 192
    slli    t0, t0, 8
    srli    t2, s9, 6
    and     t2, t2, t1
    srli    t6, s9, 8
    and     t6, t6, t4
    and     s0, s9, t5
    slli    s0, s0, 10
    or      a4, a4, a5
    or      a4, a4, a7
    or      a4, a4, t0
    or      a4, a4, t2
    or      a4, a4, t6
    or      a4, a4, s0
    srli    a5, s11, 14
    andi    a5, a5, 3
    andi    a7, s11, 48
    slli    a7, a7, 2
    srli    t0, s11, 4
    and     t0, t0, a6
    andi    t2, s11, 192
    slli    t2, t2, 8
    srli    t6, s11, 6
    and     t6, t6, t1
    srli    s0, s11, 8
    and     s0, s0, t4
    and     s1, s11, t5
    slli    s1, s1, 10
    or      a5, a5, a7
    or      a5, a5, t0
    or      a5, a5, t2
    or      a5, a5, t6
    or      a5, a5, s0
    or      a5, a5, s1
    srli    a7, s5, 14
    andi    a7, a7, 3
    andi    t0, s5, 48
    slli    t0, t0, 2
    srli    t2, s5, 4
    and     t2, t2, a6
    andi    t6, s5, 192
    slli    t6, t6, 8
    srli    s0, s5, 6
    and     s0, s0, t1
    srli    s1, s5, 8
    and     s1, s1, t4
    and     s2, s5, t5
    slli    s2, s2, 10
    or      a7, a7, t0
    or      a7, a7, t2
    or      a7, a7, t6
    or      a7, a7, s0
    or      a7, a7, s1
    or      a7, a7, s2
    srli    t0, s6, 14
    andi    t0, t0, 3
    andi    t2, s6, 48
    slli    t2, t2, 2
    srli    t6, s6, 4
    and     t6, t6, a6
    andi    s0, s6, 192
    slli    s0, s0, 8
    srli    s1, s6, 6
    and     s1, s1, t1
    srli    s2, s6, 8
    and     s2, s2, t4
    and     s3, s6, t5
    slli    s3, s3, 10
    or      t0, t0, t2
    or      t0, t0, t6
    or      t0, t0, s0
    or      t0, t0, s1
    or      t0, t0, s2
    or      t0, t0, s3
    srli    t2, s10, 14
    andi    t2, t2, 3
    andi    t6, s10, 48
    slli    t6, t6, 2
    srli    s0, s10, 4
    and     s0, s0, a6
    andi    s1, s10, 192
    slli    s1, s1, 8
    srli    s2, s10, 6
    and     s2, s2, t1
    srli    s3, s10, 8
    and     s3, s3, t4
    and     s4, s10, t5
    slli    s4, s4, 10
    or      t2, t2, t6
    or      t2, t2, s0
    or      t2, t2, s1
    or      t2, t2, s2
    or      t2, t2, s3
    or      t2, t2, s4
    srli    t6, s8, 14
    andi    t6, t6, 3
    andi    s0, s8, 48
    slli    s0, s0, 2
    srli    s1, s8, 4
    and     s1, s1, a6
    andi    s2, s8, 192
    slli    s2, s2, 8
    srli    s3, s8, 6
    and     s3, s3, t1
    srli    s4, s8, 8
    and     s4, s4, t4
    and     ra, s8, t5
    slli    ra, ra, 10
    or      t6, t6, s0
    or      t6, t6, s1
    or      t6, t6, s2
    or      t6, t6, s3
    or      t6, t6, s4
    or      t6, t6, ra
    srli    s0, t3, 14
    andi    s0, s0, 3
    andi    s1, t3, 48
    slli    s1, s1, 2
    srli    s2, t3, 4
    and     s2, s2, a6
    andi    a6, t3, 192
    slli    a6, a6, 8
    srli    s3, t3, 6
    and     s3, s3, t1
    srli    s4, t3, 8
    and     s4, s4, t4
    and     t5, t3, t5
    slli    t5, t5, 10
    or      s0, s0, s1
    or      s0, s0, s2
    or      s0, s0, a6
    or      s0, s0, s3
    or      s0, s0, s4
    lw      a6, 416(a2)
    or      s0, s0, t5
    lw      t4, 420(a2)
    xor     a1, a1, a6
    lw      a6, 424(a2)
    xor     a4, a4, t4
    lw      t4, 428(a2)
    xor     a5, a5, a6
    lw      a6, 432(a2)
    xor     a7, a7, t4
    lw      t4, 436(a2)
    xor     t0, t0, a6
    lw      a6, 440(a2)
    xor     t2, t2, t4
    lw      t4, 444(a2)
    xor     t6, t6, a6
    xor     s0, s0, t4
    sw      a1, 416(a0)
    sw      a4, 420(a0)
    sw      a5, 424(a0)
    sw      a7, 428(a0)
    sw      t0, 432(a0)
    sw      t2, 436(a0)
    sw      t6, 440(a0)
    sw      s0, 444(a0)

    /* round tweakey 15, round tweakey 31: pick the top rows and store */
    andi    a1, s7, 3
    srli    a4, s7, 6
    and     a4, a4, a3
    andi    a5, s7, 12
    slli    a5, a5, 6
    srli    a6, s7, 8
    lui     a7, 0x1                     /* 0x00000c00 */
    addi    a7, a7, -1024
    and     a6, a6, a7
    srli    t0, s7, 10
    and     t0, t0, t1
    and     t2, s7, t1
    slli    t2, t2, 8
    and     t4, s7, a7
    slli    t4, t4, 16
    or      a1, a1, a4
    or      a1, a1, a5
    or      a1, a1, a6
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t4
    srli    a4, a1, 12
    slli    a1, a1, 20
    or      a4, a4, a1
    andi    a1, s9, 3
    srli    a5, s9, 6
    and     a5, a5, a3
    andi    a6, s9, 12
    slli    a6, a6, 6
    srli    t0, s9, 8
    and     t0, t0, a7
    srli    t2, s9, 10
    and     t2, t2, t1
    and     t4, s9, t1
    slli    t4, t4, 8
    and     t5, s9, a7
    slli    t5, t5, 16
    or      a1, a1, a5
    or      a1, a1, a6
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    srli    a5, a1, 12
    slli    a1, a1, 20
    or      a5, a5, a1
    andi    a1, s11, 3
    srli    a6, s11, 6
    and     a6, a6, a3
    andi    t0, s11, 12
    slli    t0, t0, 6
    srli    t2, s11, 8
    and     t2, t2, a7
    srli    t4, s11, 10
    and     t4, t4, t1
    and     t5, s11, t1
    slli    t5, t5, 8
    and     t6, s11, a7
    slli    t6, t6, 16
    or      a1, a1, a6
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    srli    a6, a1, 12
    slli    a1, a1, 20
    or      a6, a6, a1
    andi    a1, s5, 3
    srli    t0, s5, 6
    and     t0, t0, a3
    andi    t2, s5, 12
    slli    t2, t2, 6
    srli    t4, s5, 8
    and     t4, t4, a7
    srli    t5, s5, 10
    and     t5, t5, t1
    and     t6, s5, t1
    slli    t6, t6, 8
    and     s0, s5, a7
    slli    s0, s0, 16
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    srli    t0, a1, 12
    slli    a1, a1, 20
    or      t0, t0, a1
    andi    a1, s6, 3
    srli    t2, s6, 6
    and     t2, t2, a3
    andi    t4, s6, 12
    slli    t4, t4, 6
    srli    t5, s6, 8
    and     t5, t5, a7
    srli    t6, s6, 10
    and     t6, t6, t1
    and     s0, s6, t1
    slli    s0, s0, 8
    and     s1, s6, a7
    slli    s1, s1, 16
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    or      a1, a1, s1
    srli    t2, a1, 12
    slli    a1, a1, 20
    or      t2, t2, a1
    andi    a1, s10, 3
    srli    t4, s10, 6
    and     t4, t4, a3
    andi    t5, s10, 12
    slli    t5, t5, 6
    srli    t6, s10, 8
    and     t6, t6, a7
    srli    s0, s10, 10
    and     s0, s0, t1
    and     s1, s10, t1
    slli    s1, s1, 8
    and     s2, s10, a7
    slli    s2, s2, 16
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    or      a1, a1, s1
    or      a1, a1, s2
    srli    t4, a1, 12
    slli    a1, a1, 20
    or      t4, t4, a1
    andi    a1, s8, 3
    srli    t5, s8, 6
    and     t5, t5, a3
    andi    t6, s8, 12
    slli    t6, t6, 6
    srli    s0, s8, 8
    and     s0, s0, a7
    srli    s1, s8, 10
    and     s1, s1, t1
    and     s2, s8, t1
    slli    s2, s2, 8
    and     s3, s8, a7
    slli    s3, s3, 16
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    or      a1, a1, s1
    or      a1, a1, s2
    or      a1, a1, s3
    srli    t5, a1, 12
    slli    a1, a1, 20
    or      t5, t5, a1
    andi    a1, t3, 3
    srli    t6, t3, 6
    and     t6, t6, a3
    andi    a3, t3, 12
    slli    a3, a3, 6
    srli    s0, t3, 8
    and     s0, s0, a7
    srli    s1, t3, 10
    and     s1, s1, t1
    and     t1, t3, t1
    slli    t1, t1, 8
    and     a7, t3, a7
    slli    a7, a7, 16
    or      a1, a1, t6
    or      a1, a1, a3
    or      a1, a1, s0
    or      a1, a1, s1
    or      a1, a1, t1
    or      a1, a1, a7
    srli    a3, a1, 12
    slli    a1, a1, 20
    lw      a7, 448(a2)
    or      a3, a3, a1
    lw      a1, 452(a2)
    xor     a4, a4, a7
    lw      a7, 456(a2)
    xor     a5, a5, a1
    lw      a1, 460(a2)
    xor     a6, a6, a7
    lw      a7, 464(a2)
    xor     t0, t0, a1
    lw      a1, 468(a2)
    xor     t2, t2, a7
    lw      a7, 472(a2)
    xor     t4, t4, a1
    lw      a1, 476(a2)
    xor     t5, t5, a7
    xor     a3, a3, a1
    sw      a4, 448(a0)
    sw      a5, 452(a0)
    sw      a6, 456(a0)
    sw      t0, 460(a0)
    sw      t2, 464(a0)
    sw      t4, 468(a0)
    sw      t5, 472(a0)
    sw      a3, 476(a0)

    /* round tweakey 16, round tweakey 32: pick the top rows and store */
    srli    a1, s7, 2
    lui     a3, 0xc0c1                  /* 0x0c0c0c0c */
    addi    a3, a3, -1012
    and     a1, a1, a3
    srli    a4, s7, 26
    andi    a4, a4, 48
    lui     a5, 0xc0c                   /* 0x00c0c0c0 */
    addi    a5, a5, 192
    and     s7, s7, a5
    slli    s7, s7, 6
    or      a1, a1, a4
    or      a1, a1, s7
    srli    a4, s9, 2
    and     a4, a4, a3
    srli    a6, s9, 26
    andi    a6, a6, 48
    and     s9, s9, a5
    slli    s9, s9, 6
    or      a4, a4, a6
    or      a4, a4, s9
    srli    a6, s11, 2
    and     a6, a6, a3
    srli    a7, s11, 26
    andi    a7, a7, 48
    and     s11, s11, a5
    slli    s11, s11, 6
    or      a6, a6, a7
    or      a6, a6, s11
    srli    a7, s5, 2
    and     a7, a7, a3
    srli    t0, s5, 26
    andi    t0, t0, 48
    and     s5, s5, a5
    slli    s5, s5, 6
    or      a7, a7, t0
    or      a7, a7, s5
    srli    t0, s6, 2
    and     t0, t0, a3
    srli    t1, s6, 26
    andi    t1, t1, 48
    and     s6, s6, a5
    slli    s6, s6, 6
    or      t0, t0, t1
    or      t0, t0, s6
    srli    t1, s10, 2
    and     t1, t1, a3
    srli    t2, s10, 26
    andi    t2, t2, 48
    and     s10, s10, a5
    slli    s10, s10, 6
    or      t1, t1, t2
    or      t1, t1, s10
    srli    t2, s8, 2
    and     t2, t2, a3
    srli    t4, s8, 26
    andi    t4, t4, 48
    and     s8, s8, a5
    slli    s8, s8, 6
    or      t2, t2, t4
    or      t2, t2, s8
    srli    t4, t3, 2
    and     t4, t4, a3
    srli    a3, t3, 26
    andi    a3, a3, 48
    and     t3, t3, a5
    slli    t3, t3, 6
    or      t4, t4, a3
    lw      a3, 480(a2)
    or      t4, t4, t3
    lw      a5, 484(a2)
    xor     a1, a1, a3
    lw      a3, 488(a2)
    xor     a4, a4, a5
    lw      a5, 492(a2)
    xor     a6, a6, a3
    lw      a3, 496(a2)
    xor     a7, a7, a5
    lw      a5, 500(a2)
    xor     t0, t0, a3
    lw      a3, 504(a2)
    xor     t1, t1, a5
    lw      a5, 508(a2)
    xor     t2, t2, a3
    xor     t4, t4, a5
    sw      a1, 480(a0)
    sw      a4, 484(a0)
    sw      a6, 488(a0)
    sw      a7, 492(a0)
    sw      t0, 496(a0)
    sw      t1, 500(a0)
    sw      t2, 504(a0)
    sw      t4, 508(a0)
    addi    a0, a0, 512
    lw      a1, 44(sp)
    addi    t1, a2, 512
    addi    a1, a1, -1
    beqz    a1, 5f
    j       4b
5:

    /* round tweakey 33: pick the top rows and store */
    lw      s5, 0(sp)
    lw      a1, 4(sp)
    addi    a0, s5, 1024
    lw      a2, 8(sp)
    lw      a3, 12(sp)
    lw      a4, 16(sp)
    lw      a5, 20(sp)
    lw      a6, 24(sp)
    lw      a7, 28(sp)
    lw      t0, 32(sp)
    mv      t4, a1
    mv      t5, a2
    mv      t6, a3
    mv      s0, a4
    mv      s1, a5
    mv      s2, a6
    mv      s3, a7
    mv      s4, t0
6:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1024)
    addi    t1, t1, %pcrel_lo(6b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store

    /* round tweakey 34: pick the top rows and store */
    addi    a0, s5, 1056
    mv      s6, t5
    mv      s7, t6
    mv      s8, s0
    mv      s9, s1
    mv      s10, s2
    mv      s11, s3
    mv      a1, t4
    mv      a2, t5
    mv      a3, t6
    mv      a4, s0
    mv      a5, s1
    mv      a6, s2
    mv      a7, s3
    mv      t0, s4
7:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1056)
    addi    t1, t1, %pcrel_lo(7b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_2

    /* round tweakey 35: pick the top rows and store */
    addi    a0, s5, 1088
    lw      a1, 4(sp)
    mv      s3, a1
    mv      a2, s6
    mv      a3, s7
    mv      a4, s8
    mv      a5, s9
    mv      a6, s10
    mv      a7, s11
    mv      t0, s4
8:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1088)
    addi    t1, t1, %pcrel_lo(8b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_3

    /* round tweakey 36: pick the top rows and store */
    addi    a0, s5, 1120
    mv      a1, s3
    mv      a2, s6
    mv      s6, s3
    mv      a3, s7
    mv      a4, s8
    mv      a5, s9
    mv      a6, s10
    mv      a7, s11
    mv      t0, s4
9:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1120)
    addi    t1, t1, %pcrel_lo(9b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_4

    /* round tweakey 37: pick the top rows and store */
    addi    a0, s5, 1152
    lw      a2, 8(sp)
    mv      s0, a2
    mv      a1, s6
    mv      a3, s7
    mv      a4, s8
    mv      a5, s9
    mv      a6, s10
    mv      a7, s11
    mv      t0, s4
10:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1152)
    addi    t1, t1, %pcrel_lo(10b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_5

    /* round tweakey 38: pick the top rows and store */
    addi    a0, s5, 1184
    mv      s3, s0
    mv      a1, s6
    mv      a2, s0
    mv      a3, s7
    mv      a4, s8
    mv      a5, s9
    mv      a6, s10
    mv      a7, s11
    mv      t0, s4
11:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1184)
    addi    t1, t1, %pcrel_lo(11b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_6

    /* round tweakey 39: pick the top rows and store */
    addi    a0, s5, 1216
    mv      a1, s6
    mv      a2, s3
    mv      a3, s7
    mv      s7, s4
    mv      a4, s8
    mv      s8, s3
    mv      a5, s9
    mv      a6, s10
    mv      a7, s11
    mv      t0, s4
12:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1216)
    addi    t1, t1, %pcrel_lo(12b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_7

    /* round tweakey 40: pick the top rows and store */
    addi    a0, s5, 1248
    lw      a3, 12(sp)
    lw      a4, 16(sp)
    mv      a1, s6
    mv      a2, s8
    mv      a5, s9
    mv      a6, s10
    mv      a7, s11
    mv      t0, s7
13:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1248)
    addi    t1, t1, %pcrel_lo(13b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_8

    /* wipe secrets */
    li      a0, 0
    li      a1, 0
    li      a2, 0
    li      a3, 0
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    li      t1, 0
    li      t2, 0
    li      t3, 0
    li      t4, 0
    li      t5, 0
    li      t6, 0
    sw      zero, 4(sp)
    sw      zero, 8(sp)
    sw      zero, 12(sp)
    sw      zero, 16(sp)
    sw      zero, 20(sp)
    sw      zero, 24(sp)
    sw      zero, 28(sp)
    sw      zero, 32(sp)
    lw      ra, 108(sp)
    lw      s11, 104(sp)
    lw      s10, 100(sp)
    lw      s9, 96(sp)
    lw      s8, 92(sp)
    lw      s7, 88(sp)
    lw      s6, 84(sp)
    lw      s5, 80(sp)
    lw      s4, 76(sp)
    lw      s3, 72(sp)
    lw      s2, 68(sp)
    lw      s1, 64(sp)
    lw      s0, 60(sp)
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore s2
    .cfi_restore s3
    .cfi_restore s4
    .cfi_restore s5
    .cfi_restore s6
    .cfi_restore s7
    .cfi_restore s8
    .cfi_restore s9
    .cfi_restore s10
    .cfi_restore s11
    .cfi_restore ra
    addi    sp, sp, 112
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_keyschedule, . - skinny128_128_fully_fixsliced_rv32i_size_keyschedule
    .size   skinny128_128_fully_fixsliced_rv32i_size_keyschedule_dec, . - skinny128_128_fully_fixsliced_rv32i_size_keyschedule_dec

/* Takes the calls whose byte buffers are not word-aligned. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_keyschedule_misaligned, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_keyschedule_misaligned, %function
skinny128_128_fully_fixsliced_rv32i_size_keyschedule_misaligned:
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
    jal     skinny128_128_fully_fixsliced_rv32i_size_keyschedule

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
    .size   skinny128_128_fully_fixsliced_rv32i_size_keyschedule_misaligned, . - skinny128_128_fully_fixsliced_rv32i_size_keyschedule_misaligned

/* void skinny128_128_fully_fixsliced_rv32i_size_encrypt(uint8_t *out, const uint8_t *in, const skinny128_128_fully_fixsliced_rv32i_size_keys *rk);
 * Encrypts 2 consecutive 16-byte blocks. out may equal in.
 */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_encrypt, "ax", %progbits
    .balign 4
    .global skinny128_128_fully_fixsliced_rv32i_size_encrypt
    .type   skinny128_128_fully_fixsliced_rv32i_size_encrypt, %function
skinny128_128_fully_fixsliced_rv32i_size_encrypt:
    .cfi_startproc
    or      a3, a0, a1
    andi    a3, a3, 3
    beqz    a3, 2f
    j       skinny128_128_fully_fixsliced_rv32i_size_encrypt_misaligned
2:
    addi    sp, sp, -48
    .cfi_def_cfa_offset 48
    sw      ra, 44(sp)
    sw      s8, 40(sp)
    sw      s7, 36(sp)
    sw      s6, 32(sp)
    sw      s5, 28(sp)
    sw      s4, 24(sp)
    sw      s3, 20(sp)
    sw      s2, 16(sp)
    sw      s1, 12(sp)
    sw      s0, 8(sp)
    .cfi_offset ra, -4
    .cfi_offset s8, -8
    .cfi_offset s7, -12
    .cfi_offset s6, -16
    .cfi_offset s5, -20
    .cfi_offset s4, -24
    .cfi_offset s3, -28
    .cfi_offset s2, -32
    .cfi_offset s1, -36
    .cfi_offset s0, -40

    /* load */
    lw      t0, 0(a1)
    lw      t1, 4(a1)
    lw      a4, 8(a1)
    lw      a6, 12(a1)
    lw      t2, 16(a1)
    lw      a3, 20(a1)
    lw      a5, 24(a1)
    lw      a7, 28(a1)

    /* transpose */
    mv      t3, a2
    mv      a1, t2
    mv      t2, a0
    mv      a0, t0
    mv      a2, t1
    jal     skinny128_128_fully_fixsliced_rv32i_size_transpose
    not     a0, a0
    not     a1, a1
    not     a2, a2
    not     a3, a3
    not     a4, a4
    not     a5, a5
    not     a6, a6
    not     a7, a7
    lui     t0, 0x30303                 /* 0x30303030 */
    addi    t0, t0, 48
    lui     t1, 0x3030                  /* 0x03030303 */
    addi    t1, t1, 771
    lui     t4, 0xc0c1                  /* 0x0c0c0c0c */
    addi    t4, t4, -1012
    lui     t5, 0xc0c                   /* 0x00c0c0c0 */
    addi    t5, t5, 192
    li      t6, 10
3:

    /* round 1, round 5, ..., round 37: SubCells */
    and     s0, a3, a2
    xor     a0, a0, s0
    and     s0, a7, a6
    xor     a4, a4, s0
    and     s0, a4, a0
    xor     a5, a5, s0
    and     s0, a2, a1
    xor     a6, a6, s0
    and     s0, a6, a5
    xor     a7, a7, s0
    and     s0, a0, a3
    xor     a1, a1, s0
    and     s0, a1, a7
    xor     a2, a2, s0
    and     s0, a5, a4
    lw      s1, 0(t3)
    xor     a3, a3, s0

    /* round 1, round 5, ..., round 37: AddRoundTweakey */
    lw      s0, 4(t3)
    xor     a2, a2, s1
    lw      s1, 8(t3)
    xor     a7, a7, s0
    lw      s0, 12(t3)
    xor     a6, a6, s1
    lw      s1, 16(t3)
    xor     a1, a1, s0
    lw      s0, 20(t3)
    xor     a3, a3, s1
    lw      s1, 24(t3)
    xor     a0, a0, s0
    lw      s0, 28(t3)
    xor     a4, a4, s1
    xor     a5, a5, s0

    /* round 1, round 5, ..., round 37: MixColumns */
    and     s0, a2, t0
    srli    s1, s0, 26
    slli    s0, s0, 6
    or      s1, s1, s0
    and     s0, a7, t0
    srli    s2, s0, 26
    slli    s0, s0, 6
    or      s2, s2, s0
    and     s0, a6, t0
    srli    s3, s0, 26
    slli    s0, s0, 6
    or      s3, s3, s0
    and     s0, a1, t0
    srli    s4, s0, 26
    slli    s0, s0, 6
    or      s4, s4, s0
    and     s0, a3, t0
    srli    s5, s0, 26
    slli    s0, s0, 6
    or      s5, s5, s0
    and     s0, a0, t0
    srli    s6, s0, 26
    slli    s0, s0, 6
    or      s6, s6, s0
    and     s0, a4, t0
    srli    s7, s0, 26
    slli    s0, s0, 6
    or      s7, s7, s0
    and     s0, a5, t0
    srli    s8, s0, 26
    slli    s0, s0, 6
    or      s8, s8, s0
    xor     a2, a2, s1
    xor     a7, a7, s2
    xor     a6, a6, s3
    xor     a1, a1, s4
    xor     a3, a3, s5
    xor     a0, a0, s6
    xor     a4, a4, s7
    xor     a5, a5, s8
    and     s0, a2, t1
    srli    s1, s0, 12
    slli    s0, s0, 20
    or      s1, s1, s0
    and     s0, a7, t1
    srli    s2, s0, 12
    slli    s0, s0, 20
    or      s2, s2, s0
    and     s0, a6, t1
    srli    s3, s0, 12
    slli    s0, s0, 20
    or      s3, s3, s0
    and     s0, a1, t1
    srli    s4, s0, 12
    slli    s0, s0, 20
    or      s4, s4, s0
    and     s0, a3, t1
    srli    s5, s0, 12
    slli    s0, s0, 20
    or      s5, s5, s0
    and     s0, a0, t1
    srli    s6, s0, 12
    slli    s0, s0, 20
    or      s6, s6, s0
    and     s0, a4, t1
    srli    s7, s0, 12
    slli    s0, s0, 20
    or      s7, s7, s0
    and     s0, a5, t1
    srli    s8, s0, 12
    slli    s0, s0, 20
    or      s8, s8, s0
    xor     a2, a2, s1
    xor     a7, a7, s2
    xor     a6, a6, s3
    xor     a1, a1, s4
    xor     a3, a3, s5
    xor     a0, a0, s6
    xor     a4, a4, s7
    xor     a5, a5, s8
    and     s0, a2, t0
    srli    s1, s0, 6
    slli    s0, s0, 26
    or      s1, s1, s0
    and     s0, a7, t0
    srli    s2, s0, 6
    slli    s0, s0, 26
    or      s2, s2, s0
    and     s0, a6, t0
    srli    s3, s0, 6
    slli    s0, s0, 26
    or      s3, s3, s0
    and     s0, a1, t0
    srli    s4, s0, 6
    slli    s0, s0, 26
    or      s4, s4, s0
    and     s0, a3, t0
    srli    s5, s0, 6
    slli    s0, s0, 26
    or      s5, s5, s0
    and     s0, a0, t0
    srli    s6, s0, 6
    slli    s0, s0, 26
    or      s6, s6, s0
    and     s0, a4, t0
    srli    s7, s0, 6
    slli    s0, s0, 26
    or      s7, s7, s0
    and     s0, a5, t0
    srli    s8, s0, 6
    slli    s0, s0, 26
    or      s8, s8, s0
    xor     a2, a2, s1
    xor     a7, a7, s2
    xor     a6, a6, s3
    xor     a1, a1, s4
    xor     a3, a3, s5
    xor     a0, a0, s6
    xor     a4, a4, s7
    xor     a5, a5, s8

    /* round 2, round 6, ..., round 38: SubCells */
    and     s0, a1, a6
    xor     a2, a2, s0
    and     s0, a5, a4
    xor     a3, a3, s0
    and     s0, a3, a2
    xor     a0, a0, s0
    and     s0, a6, a7
    xor     a4, a4, s0
    and     s0, a4, a0
    xor     a5, a5, s0
    and     s0, a2, a1
    xor     a7, a7, s0
    and     s0, a7, a5
    xor     a6, a6, s0
    and     s0, a0, a3
    lw      s1, 32(t3)
    xor     a1, a1, s0

    /* round 2, round 6, ..., round 38: AddRoundTweakey */
    lw      s0, 36(t3)
    xor     a6, a6, s1
    lw      s1, 40(t3)
    xor     a5, a5, s0
    lw      s0, 44(t3)
    xor     a4, a4, s1
    lw      s1, 48(t3)
    xor     a7, a7, s0
    lw      s0, 52(t3)
    xor     a1, a1, s1
    lw      s1, 56(t3)
    xor     a2, a2, s0
    lw      s0, 60(t3)
    xor     a3, a3, s1
    xor     a0, a0, s0

    /* round 2, round 6, ..., round 38: MixColumns */
    and     s0, a6, t4
    srli    s1, s0, 18
    slli    s0, s0, 14
    or      s1, s1, s0
    and     s0, a5, t4
    srli    s2, s0, 18
    slli    s0, s0, 14
    or      s2, s2, s0
    and     s0, a4, t4
    srli    s3, s0, 18
    slli    s0, s0, 14
    or      s3, s3, s0
    and     s0, a7, t4
    srli    s4, s0, 18
    slli    s0, s0, 14
    or      s4, s4, s0
    and     s0, a1, t4
    srli    s5, s0, 18
    slli    s0, s0, 14
    or      s5, s5, s0
    and     s0, a2, t4
    srli    s6, s0, 18
    slli    s0, s0, 14
    or      s6, s6, s0
    and     s0, a3, t4
    srli    s7, s0, 18
    slli    s0, s0, 14
    or      s7, s7, s0
    and     s0, a0, t4
    srli    s8, s0, 18
    slli    s0, s0, 14
    or      s8, s8, s0
    xor     a6, a6, s1
    xor     a5, a5, s2
    xor     a4, a4, s3
    xor     a7, a7, s4
    xor     a1, a1, s5
    xor     a2, a2, s6
    xor     a3, a3, s7
    xor     a0, a0, s8
    srli    s0, a6, 4
    and     s0, s0, t4
    srli    s1, a5, 4
    and     s1, s1, t4
    srli    s2, a4, 4
    and     s2, s2, t4
    srli    s3, a7, 4
    and     s3, s3, t4
    srli    s4, a1, 4
    and     s4, s4, t4
    srli    s5, a2, 4
    and     s5, s5, t4
    srli    s6, a3, 4
    and     s6, s6, t4
    srli    s7, a0, 4
    and     s7, s7, t4
    xor     a6, a6, s0
    xor     a5, a5, s1
    xor     a4, a4, s2
    xor     a7, a7, s3
    xor     a1, a1, s4
    xor     a2, a2, s5
    xor     a3, a3, s6
    xor     a0, a0, s7
    and     s0, a6, t4
    srli    s1, s0, 14
    slli    s0, s0, 18
    or      s1, s1, s0
    and     s0, a5, t4
    srli    s2, s0, 14
    slli    s0, s0, 18
    or      s2, s2, s0
    and     s0, a4, t4
    srli    s3, s0, 14
    slli    s0, s0, 18
    or      s3, s3, s0
    and     s0, a7, t4
    srli    s4, s0, 14
    slli    s0, s0, 18
    or      s4, s4, s0
    and     s0, a1, t4
    srli    s5, s0, 14
    slli    s0, s0, 18
    or      s5, s5, s0
    and     s0, a2, t4
    srli    s6, s0, 14
    slli    s0, s0, 18
    or      s6, s6, s0
    and     s0, a3, t4
    srli    s7, s0, 14
    slli    s0, s0, 18
    or      s7, s7, s0
    and     s0, a0, t4
    srli    s8, s0, 14
    slli    s0, s0, 18
    or      s8, s8, s0
    xor     a6, a6, s1
    xor     a5, a5, s2
    xor     a4, a4, s3
    xor     a7, a7, s4
    xor     a1, a1, s5
    xor     a2, a2, s6
    xor     a3, a3, s7
    xor     a0, a0, s8

    /* round 3, round 7, ..., round 39: SubCells */
    and     s0, a7, a4
    xor     a6, a6, s0
    and     s0, a0, a3
    xor     a1, a1, s0
    and     s0, a1, a6
    xor     a2, a2, s0
    and     s0, a4, a5
    xor     a3, a3, s0
    and     s0, a3, a2
    xor     a0, a0, s0
    and     s0, a6, a7
    xor     a5, a5, s0
    and     s0, a5, a0
    xor     a4, a4, s0
    and     s0, a2, a1
    lw      s1, 64(t3)
    xor     a7, a7, s0

    /* round 3, round 7, ..., round 39: AddRoundTweakey */
    lw      s0, 68(t3)
    xor     a4, a4, s1
    lw      s1, 72(t3)
    xor     a0, a0, s0
    lw      s0, 76(t3)
    xor     a3, a3, s1
    lw      s1, 80(t3)
    xor     a5, a5, s0
    lw      s0, 84(t3)
    xor     a7, a7, s1
    lw      s1, 88(t3)
    xor     a6, a6, s0
    lw      s0, 92(t3)
    xor     a1, a1, s1
    xor     a2, a2, s0

    /* round 3, round 7, ..., round 39: MixColumns */
    srli    s0, a4, 2
    and     s0, s0, t5
    slli    s1, a4, 30
    or      s0, s0, s1
    srli    s1, a0, 2
    and     s1, s1, t5
    slli    s2, a0, 30
    or      s1, s1, s2
    srli    s2, a3, 2
    and     s2, s2, t5
    slli    s3, a3, 30
    or      s2, s2, s3
    srli    s3, a5, 2
    and     s3, s3, t5
    slli    s4, a5, 30
    or      s3, s3, s4
    srli    s4, a7, 2
    and     s4, s4, t5
    slli    s5, a7, 30
    or      s4, s4, s5
    srli    s5, a6, 2
    and     s5, s5, t5
    slli    s6, a6, 30
    or      s5, s5, s6
    srli    s6, a1, 2
    and     s6, s6, t5
    slli    s7, a1, 30
    or      s6, s6, s7
    srli    s7, a2, 2
    and     s7, s7, t5
    slli    s8, a2, 30
    or      s7, s7, s8
    xor     a4, a4, s0
    xor     a0, a0, s1
    xor     a3, a3, s2
    xor     a5, a5, s3
    xor     a7, a7, s4
    xor     a6, a6, s5
    xor     a1, a1, s6
    xor     a2, a2, s7
    and     s0, a4, t0
    srli    s1, s0, 20
    slli    s0, s0, 12
    or      s1, s1, s0
    and     s0, a0, t0
    srli    s2, s0, 20
    slli    s0, s0, 12
    or      s2, s2, s0
    and     s0, a3, t0
    srli    s3, s0, 20
    slli    s0, s0, 12
    or      s3, s3, s0
    and     s0, a5, t0
    srli    s4, s0, 20
    slli    s0, s0, 12
    or      s4, s4, s0
    and     s0, a7, t0
    srli    s5, s0, 20
    slli    s0, s0, 12
    or      s5, s5, s0
    and     s0, a6, t0
    srli    s6, s0, 20
    slli    s0, s0, 12
    or      s6, s6, s0
    and     s0, a1, t0
    srli    s7, s0, 20
    slli    s0, s0, 12
    or      s7, s7, s0
    and     s0, a2, t0
    srli    s8, s0, 20
    slli    s0, s0, 12
    or      s8, s8, s0
    xor     a4, a4, s1
    xor     a0, a0, s2
    xor     a3, a3, s3
    xor     a5, a5, s4
    xor     a7, a7, s5
    xor     a6, a6, s6
    xor     a1, a1, s7
    xor     a2, a2, s8
    and     s0, a4, t1
    srli    s1, s0, 22
    slli    s0, s0, 10
    or      s1, s1, s0
    and     s0, a0, t1
    srli    s2, s0, 22
    slli    s0, s0, 10
    or      s2, s2, s0
    and     s0, a3, t1
    srli    s3, s0, 22
    slli    s0, s0, 10
    or      s3, s3, s0
    and     s0, a5, t1
    srli    s4, s0, 22
    slli    s0, s0, 10
    or      s4, s4, s0
    and     s0, a7, t1
    srli    s5, s0, 22
    slli    s0, s0, 10
    or      s5, s5, s0
    and     s0, a6, t1
    srli    s6, s0, 22
    slli    s0, s0, 10
    or      s6, s6, s0
    and     s0, a1, t1
    srli    s7, s0, 22
    slli    s0, s0, 10
    or      s7, s7, s0
    and     s0, a2, t1
    srli    s8, s0, 22
    slli    s0, s0, 10
    or      s8, s8, s0
    xor     a4, a4, s1
    xor     a0, a0, s2
    xor     a3, a3, s3
    xor     a5, a5, s4
    xor     a7, a7, s5
    xor     a6, a6, s6
    xor     a1, a1, s7
    xor     a2, a2, s8

    /* round 4, round 8, ..., round 40: SubCells */
    and     s0, a5, a3
    xor     a4, a4, s0
    and     s0, a2, a1
    xor     a7, a7, s0
    and     s0, a7, a4
    xor     a6, a6, s0
    and     s0, a3, a0
    xor     a1, a1, s0
    and     s0, a1, a6
    xor     a2, a2, s0
    and     s0, a4, a5
    xor     a0, a0, s0
    and     s0, a0, a2
    xor     a3, a3, s0
    and     s0, a6, a7
    lw      s1, 96(t3)
    xor     a5, a5, s0

    /* round 4, round 8, ..., round 40: AddRoundTweakey */
    lw      s0, 100(t3)
    xor     a3, a3, s1
    lw      s1, 104(t3)
    xor     a2, a2, s0
    lw      s0, 108(t3)
    xor     a1, a1, s1
    lw      s1, 112(t3)
    xor     a0, a0, s0
    lw      s0, 116(t3)
    xor     a5, a5, s1
    lw      s1, 120(t3)
    xor     a4, a4, s0
    lw      s0, 124(t3)
    xor     a7, a7, s1
    xor     a6, a6, s0

    /* round 4, round 8, ..., round 40: MixColumns */
    srli    s0, a3, 2
    and     s0, s0, t0
    srli    s1, a2, 2
    and     s1, s1, t0
    srli    s2, a1, 2
    and     s2, s2, t0
    srli    s3, a0, 2
    and     s3, s3, t0
    srli    s4, a5, 2
    and     s4, s4, t0
    srli    s5, a4, 2
    and     s5, s5, t0
    srli    s6, a7, 2
    and     s6, s6, t0
    srli    s7, a6, 2
    and     s7, s7, t0
    xor     a3, a3, s0
    xor     a2, a2, s1
    xor     a1, a1, s2
    xor     a0, a0, s3
    xor     a5, a5, s4
    xor     a4, a4, s5
    xor     a7, a7, s6
    xor     a6, a6, s7
    and     s0, a3, t4
    slli    s0, s0, 4
    and     s1, a2, t4
    slli    s1, s1, 4
    and     s2, a1, t4
    slli    s2, s2, 4
    and     s3, a0, t4
    slli    s3, s3, 4
    and     s4, a5, t4
    slli    s4, s4, 4
    and     s5, a4, t4
    slli    s5, s5, 4
    and     s6, a7, t4
    slli    s6, s6, 4
    and     s7, a6, t4
    slli    s7, s7, 4
    xor     a3, a3, s0
    xor     a2, a2, s1
    xor     s2, a1, s2
    xor     s3, a0, s3
    xor     a5, a5, s4
    xor     s5, a4, s5
    xor     a7, a7, s6
    xor     s7, a6, s7
    srli    a0, a3, 6
    and     a0, a0, t1
    srli    a1, a2, 6
    and     a1, a1, t1
    srli    a4, s2, 6
    and     a4, a4, t1
    srli    a6, s3, 6
    and     a6, a6, t1
    srli    s0, a5, 6
    and     s0, s0, t1
    srli    s1, s5, 6
    and     s1, s1, t1
    srli    s4, a7, 6
    and     s4, s4, t1
    srli    s6, s7, 6
    and     s6, s6, t1
    xor     a0, a3, a0
    xor     a1, a2, a1
    xor     a2, s2, a4
    xor     a3, s3, a6
    xor     a4, a5, s0
    xor     a5, s5, s1
    xor     a6, a7, s4
    xor     a7, s7, s6
    addi    t3, t3, 128
    addi    t6, t6, -1
    bnez    t6, 3b
    not     a0, a0
    not     a1, a1
    not     a2, a2
    not     a3, a3
    not     a4, a4
    not     a5, a5
    not     a6, a6
    not     a7, a7

    /* transpose */
    jal     skinny128_128_fully_fixsliced_rv32i_size_transpose

    /* store */
    sw      a0, 0(t2)
    sw      a2, 4(t2)
    sw      a4, 8(t2)
    sw      a6, 12(t2)
    sw      a1, 16(t2)
    sw      a3, 20(t2)
    sw      a5, 24(t2)
    sw      a7, 28(t2)

    /* wipe secrets */
    li      a0, 0
    li      a1, 0
    li      a2, 0
    li      a3, 0
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    li      t1, 0
    li      t2, 0
    lw      ra, 44(sp)
    lw      s8, 40(sp)
    lw      s7, 36(sp)
    lw      s6, 32(sp)
    lw      s5, 28(sp)
    lw      s4, 24(sp)
    lw      s3, 20(sp)
    lw      s2, 16(sp)
    lw      s1, 12(sp)
    lw      s0, 8(sp)
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore s2
    .cfi_restore s3
    .cfi_restore s4
    .cfi_restore s5
    .cfi_restore s6
    .cfi_restore s7
    .cfi_restore s8
    .cfi_restore ra
    addi    sp, sp, 48
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_encrypt, . - skinny128_128_fully_fixsliced_rv32i_size_encrypt

/* Takes the calls whose byte buffers are not word-aligned. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_encrypt_misaligned, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_encrypt_misaligned, %function
skinny128_128_fully_fixsliced_rv32i_size_encrypt_misaligned:
    .cfi_startproc
    addi    sp, sp, -80
    .cfi_def_cfa_offset 80
    sw      ra, 76(sp)
    sw      s0, 72(sp)
    .cfi_offset ra, -4
    .cfi_offset s0, -8

    /* copy `in` to the stack */
    mv      a3, a1
    addi    a1, sp, 0
    li      a4, 8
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
    addi    a0, sp, 32
    addi    a1, sp, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    jal     skinny128_128_fully_fixsliced_rv32i_size_encrypt

    /* copy `out` from the stack */
    addi    a0, sp, 32
    li      a1, 8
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
    sw      zero, 32(sp)
    sw      zero, 36(sp)
    sw      zero, 40(sp)
    sw      zero, 44(sp)
    sw      zero, 48(sp)
    sw      zero, 52(sp)
    sw      zero, 56(sp)
    sw      zero, 60(sp)
    lw      ra, 76(sp)
    lw      s0, 72(sp)
    .cfi_restore s0
    .cfi_restore ra
    addi    sp, sp, 80
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_encrypt_misaligned, . - skinny128_128_fully_fixsliced_rv32i_size_encrypt_misaligned

/* void skinny128_128_fully_fixsliced_rv32i_size_decrypt(uint8_t *out, const uint8_t *in, const skinny128_128_fully_fixsliced_rv32i_size_keys *rk);
 * Decrypts 2 consecutive 16-byte blocks, with keys from keyschedule_dec. out may equal in.
 */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_decrypt, "ax", %progbits
    .balign 4
    .global skinny128_128_fully_fixsliced_rv32i_size_decrypt
    .type   skinny128_128_fully_fixsliced_rv32i_size_decrypt, %function
skinny128_128_fully_fixsliced_rv32i_size_decrypt:
    .cfi_startproc
    or      a3, a0, a1
    andi    a3, a3, 3
    beqz    a3, 2f
    j       skinny128_128_fully_fixsliced_rv32i_size_decrypt_misaligned
2:
    addi    sp, sp, -48
    .cfi_def_cfa_offset 48
    sw      ra, 44(sp)
    sw      s8, 40(sp)
    sw      s7, 36(sp)
    sw      s6, 32(sp)
    sw      s5, 28(sp)
    sw      s4, 24(sp)
    sw      s3, 20(sp)
    sw      s2, 16(sp)
    sw      s1, 12(sp)
    sw      s0, 8(sp)
    .cfi_offset ra, -4
    .cfi_offset s8, -8
    .cfi_offset s7, -12
    .cfi_offset s6, -16
    .cfi_offset s5, -20
    .cfi_offset s4, -24
    .cfi_offset s3, -28
    .cfi_offset s2, -32
    .cfi_offset s1, -36
    .cfi_offset s0, -40

    /* load */
    lw      t0, 0(a1)
    lw      t1, 4(a1)
    lw      a4, 8(a1)
    lw      a6, 12(a1)
    lw      t2, 16(a1)
    lw      a3, 20(a1)
    lw      a5, 24(a1)
    lw      a7, 28(a1)

    /* transpose */
    mv      t3, a2
    mv      a1, t2
    mv      t2, a0
    mv      a0, t0
    mv      a2, t1
    jal     skinny128_128_fully_fixsliced_rv32i_size_transpose
    not     a0, a0
    not     a1, a1
    not     a2, a2
    not     a3, a3
    not     a4, a4
    not     a5, a5
    not     a6, a6
    not     a7, a7
    addi    t3, t3, 1248
    lui     t0, 0x3030                  /* 0x03030303 */
    addi    t0, t0, 771
    lui     t1, 0xc0c1                  /* 0x0c0c0c0c */
    addi    t1, t1, -1012
    lui     t4, 0x30303                 /* 0x30303030 */
    addi    t4, t4, 48
    lui     t5, 0xc0c                   /* 0x00c0c0c0 */
    addi    t5, t5, 192
    li      t6, 10
3:

    /* round 40, round 36, ..., round 4: inverse MixColumns */
    srli    s0, a0, 6
    and     s0, s0, t0
    srli    s1, a1, 6
    and     s1, s1, t0
    srli    s2, a2, 6
    and     s2, s2, t0
    srli    s3, a3, 6
    and     s3, s3, t0
    srli    s4, a4, 6
    and     s4, s4, t0
    srli    s5, a5, 6
    and     s5, s5, t0
    srli    s6, a6, 6
    and     s6, s6, t0
    srli    s7, a7, 6
    and     s7, s7, t0
    xor     a0, a0, s0
    xor     a1, a1, s1
    xor     a2, a2, s2
    xor     a3, a3, s3
    xor     a4, a4, s4
    xor     a5, a5, s5
    xor     a6, a6, s6
    xor     a7, a7, s7
    and     s0, a0, t1
    slli    s0, s0, 4
    and     s1, a1, t1
    slli    s1, s1, 4
    and     s2, a2, t1
    slli    s2, s2, 4
    and     s3, a3, t1
    slli    s3, s3, 4
    and     s4, a4, t1
    slli    s4, s4, 4
    and     s5, a5, t1
    slli    s5, s5, 4
    and     s6, a6, t1
    slli    s6, s6, 4
    and     s7, a7, t1
    slli    s7, s7, 4
    xor     a0, a0, s0
    xor     a1, a1, s1
    xor     a2, a2, s2
    xor     a3, a3, s3
    xor     a4, a4, s4
    xor     a5, a5, s5
    xor     a6, a6, s6
    xor     a7, a7, s7
    srli    s0, a0, 2
    and     s0, s0, t4
    srli    s1, a1, 2
    and     s1, s1, t4
    srli    s2, a2, 2
    and     s2, s2, t4
    srli    s3, a3, 2
    and     s3, s3, t4
    srli    s4, a4, 2
    and     s4, s4, t4
    srli    s5, a5, 2
    and     s5, s5, t4
    srli    s6, a6, 2
    and     s6, s6, t4
    srli    s7, a7, 2
    and     s7, s7, t4
    xor     a0, a0, s0
    xor     a1, a1, s1
    xor     a2, a2, s2
    xor     a3, a3, s3
    xor     a4, a4, s4
    xor     a5, a5, s5
    xor     a6, a6, s6
    lw      s0, 0(t3)
    xor     a7, a7, s7

    /* round 40, round 36, ..., round 4: AddRoundTweakey */
    lw      s1, 4(t3)
    xor     a0, a0, s0
    lw      s0, 8(t3)
    xor     a1, a1, s1
    lw      s1, 12(t3)
    xor     a2, a2, s0
    lw      s0, 16(t3)
    xor     a3, a3, s1
    lw      s1, 20(t3)
    xor     a4, a4, s0
    lw      s0, 24(t3)
    xor     a5, a5, s1
    lw      s1, 28(t3)
    xor     a6, a6, s0
    xor     a7, a7, s1

    /* round 40, round 36, ..., round 4: inverse SubCells */
    and     s0, a3, a1
    xor     a0, a0, s0
    and     s0, a7, a6
    xor     a4, a4, s0
    and     s0, a2, a7
    xor     a1, a1, s0
    and     s0, a5, a4
    xor     a3, a3, s0
    and     s0, a6, a5
    xor     a7, a7, s0
    and     s0, a0, a3
    xor     a2, a2, s0
    and     s0, a4, a0
    xor     a5, a5, s0
    and     s0, a1, a2
    xor     a6, a6, s0

    /* round 39, round 35, ..., round 3: inverse MixColumns */
    and     s0, a5, t0
    srli    s1, s0, 22
    slli    s0, s0, 10
    or      s1, s1, s0
    and     s0, a3, t0
    srli    s2, s0, 22
    slli    s0, s0, 10
    or      s2, s2, s0
    and     s0, a0, t0
    srli    s3, s0, 22
    slli    s0, s0, 10
    or      s3, s3, s0
    and     s0, a4, t0
    srli    s4, s0, 22
    slli    s0, s0, 10
    or      s4, s4, s0
    and     s0, a6, t0
    srli    s5, s0, 22
    slli    s0, s0, 10
    or      s5, s5, s0
    and     s0, a7, t0
    srli    s6, s0, 22
    slli    s0, s0, 10
    or      s6, s6, s0
    and     s0, a2, t0
    srli    s7, s0, 22
    slli    s0, s0, 10
    or      s7, s7, s0
    and     s0, a1, t0
    srli    s8, s0, 22
    slli    s0, s0, 10
    or      s8, s8, s0
    xor     a5, a5, s1
    xor     a3, a3, s2
    xor     a0, a0, s3
    xor     a4, a4, s4
    xor     a6, a6, s5
    xor     a7, a7, s6
    xor     a2, a2, s7
    xor     a1, a1, s8
    and     s0, a5, t4
    srli    s1, s0, 20
    slli    s0, s0, 12
    or      s1, s1, s0
    and     s0, a3, t4
    srli    s2, s0, 20
    slli    s0, s0, 12
    or      s2, s2, s0
    and     s0, a0, t4
    srli    s3, s0, 20
    slli    s0, s0, 12
    or      s3, s3, s0
    and     s0, a4, t4
    srli    s4, s0, 20
    slli    s0, s0, 12
    or      s4, s4, s0
    and     s0, a6, t4
    srli    s5, s0, 20
    slli    s0, s0, 12
    or      s5, s5, s0
    and     s0, a7, t4
    srli    s6, s0, 20
    slli    s0, s0, 12
    or      s6, s6, s0
    and     s0, a2, t4
    srli    s7, s0, 20
    slli    s0, s0, 12
    or      s7, s7, s0
    and     s0, a1, t4
    srli    s8, s0, 20
    slli    s0, s0, 12
    or      s8, s8, s0
    xor     a5, a5, s1
    xor     a3, a3, s2
    xor     a0, a0, s3
    xor     a4, a4, s4
    xor     a6, a6, s5
    xor     a7, a7, s6
    xor     a2, a2, s7
    xor     a1, a1, s8
    srli    s0, a5, 2
    and     s0, s0, t5
    slli    s1, a5, 30
    or      s0, s0, s1
    srli    s1, a3, 2
    and     s1, s1, t5
    slli    s2, a3, 30
    or      s1, s1, s2
    srli    s2, a0, 2
    and     s2, s2, t5
    slli    s3, a0, 30
    or      s2, s2, s3
    srli    s3, a4, 2
    and     s3, s3, t5
    slli    s4, a4, 30
    or      s3, s3, s4
    srli    s4, a6, 2
    and     s4, s4, t5
    slli    s5, a6, 30
    or      s4, s4, s5
    srli    s5, a7, 2
    and     s5, s5, t5
    slli    s6, a7, 30
    or      s5, s5, s6
    srli    s6, a2, 2
    and     s6, s6, t5
    slli    s7, a2, 30
    or      s6, s6, s7
    srli    s7, a1, 2
    and     s7, s7, t5
    slli    s8, a1, 30
    or      s7, s7, s8
    xor     a5, a5, s0
    xor     a3, a3, s1
    xor     a0, a0, s2
    xor     a4, a4, s3
    xor     a6, a6, s4
    xor     a7, a7, s5
    xor     a2, a2, s6
    lw      s0, -32(t3)
    xor     a1, a1, s7

    /* round 39, round 35, ..., round 3: AddRoundTweakey */
    lw      s1, -28(t3)
    xor     a5, a5, s0
    lw      s0, -24(t3)
    xor     a3, a3, s1
    lw      s1, -20(t3)
    xor     a0, a0, s0
    lw      s0, -16(t3)
    xor     a4, a4, s1
    lw      s1, -12(t3)
    xor     a6, a6, s0
    lw      s0, -8(t3)
    xor     a7, a7, s1
    lw      s1, -4(t3)
    xor     a2, a2, s0
    xor     a1, a1, s1

    /* round 39, round 35, ..., round 3: inverse SubCells */
    and     s0, a4, a3
    xor     a5, a5, s0
    and     s0, a1, a2
    xor     a6, a6, s0
    and     s0, a0, a1
    xor     a3, a3, s0
    and     s0, a7, a6
    xor     a4, a4, s0
    and     s0, a2, a7
    xor     a1, a1, s0
    and     s0, a5, a4
    xor     a0, a0, s0
    and     s0, a6, a5
    xor     a7, a7, s0
    and     s0, a3, a0
    xor     a2, a2, s0

    /* round 38, round 34, ..., round 2: inverse MixColumns */
    and     s0, a7, t1
    srli    s1, s0, 14
    slli    s0, s0, 18
    or      s1, s1, s0
    and     s0, a4, t1
    srli    s2, s0, 14
    slli    s0, s0, 18
    or      s2, s2, s0
    and     s0, a5, t1
    srli    s3, s0, 14
    slli    s0, s0, 18
    or      s3, s3, s0
    and     s0, a6, t1
    srli    s4, s0, 14
    slli    s0, s0, 18
    or      s4, s4, s0
    and     s0, a2, t1
    srli    s5, s0, 14
    slli    s0, s0, 18
    or      s5, s5, s0
    and     s0, a1, t1
    srli    s6, s0, 14
    slli    s0, s0, 18
    or      s6, s6, s0
    and     s0, a0, t1
    srli    s7, s0, 14
    slli    s0, s0, 18
    or      s7, s7, s0
    and     s0, a3, t1
    srli    s8, s0, 14
    slli    s0, s0, 18
    or      s8, s8, s0
    xor     a7, a7, s1
    xor     a4, a4, s2
    xor     a5, a5, s3
    xor     a6, a6, s4
    xor     a2, a2, s5
    xor     a1, a1, s6
    xor     a0, a0, s7
    xor     a3, a3, s8
    srli    s0, a7, 4
    and     s0, s0, t1
    srli    s1, a4, 4
    and     s1, s1, t1
    srli    s2, a5, 4
    and     s2, s2, t1
    srli    s3, a6, 4
    and     s3, s3, t1
    srli    s4, a2, 4
    and     s4, s4, t1
    srli    s5, a1, 4
    and     s5, s5, t1
    srli    s6, a0, 4
    and     s6, s6, t1
    srli    s7, a3, 4
    and     s7, s7, t1
    xor     a7, a7, s0
    xor     a4, a4, s1
    xor     a5, a5, s2
    xor     a6, a6, s3
    xor     a2, a2, s4
    xor     a1, a1, s5
    xor     a0, a0, s6
    xor     a3, a3, s7
    and     s0, a7, t1
    srli    s1, s0, 18
    slli    s0, s0, 14
    or      s1, s1, s0
    and     s0, a4, t1
    srli    s2, s0, 18
    slli    s0, s0, 14
    or      s2, s2, s0
    and     s0, a5, t1
    srli    s3, s0, 18
    slli    s0, s0, 14
    or      s3, s3, s0
    and     s0, a6, t1
    srli    s4, s0, 18
    slli    s0, s0, 14
    or      s4, s4, s0
    and     s0, a2, t1
    srli    s5, s0, 18
    slli    s0, s0, 14
    or      s5, s5, s0
    and     s0, a1, t1
    srli    s6, s0, 18
    slli    s0, s0, 14
    or      s6, s6, s0
    and     s0, a0, t1
    srli    s7, s0, 18
    slli    s0, s0, 14
    or      s7, s7, s0
    and     s0, a3, t1
    srli    s8, s0, 18
    slli    s0, s0, 14
    or      s8, s8, s0
    xor     a7, a7, s1
    xor     a4, a4, s2
    xor     a5, a5, s3
    xor     a6, a6, s4
    xor     a2, a2, s5
    xor     a1, a1, s6
    xor     a0, a0, s7
    lw      s0, -64(t3)
    xor     a3, a3, s8

    /* round 38, round 34, ..., round 2: AddRoundTweakey */
    lw      s1, -60(t3)
    xor     a7, a7, s0
    lw      s0, -56(t3)
    xor     a4, a4, s1
    lw      s1, -52(t3)
    xor     a5, a5, s0
    lw      s0, -48(t3)
    xor     a6, a6, s1
    lw      s1, -44(t3)
    xor     a2, a2, s0
    lw      s0, -40(t3)
    xor     a1, a1, s1
    lw      s1, -36(t3)
    xor     a0, a0, s0
    xor     a3, a3, s1

    /* round 38, round 34, ..., round 2: inverse SubCells */
    and     s0, a6, a4
    xor     a7, a7, s0
    and     s0, a3, a0
    xor     a2, a2, s0
    and     s0, a5, a3
    xor     a4, a4, s0
    and     s0, a1, a2
    xor     a6, a6, s0
    and     s0, a0, a1
    xor     a3, a3, s0
    and     s0, a7, a6
    xor     a5, a5, s0
    and     s0, a2, a7
    xor     a1, a1, s0
    and     s0, a4, a5
    xor     a0, a0, s0

    /* round 37, round 33, ..., round 1: inverse MixColumns */
    and     s0, a1, t4
    srli    s1, s0, 6
    slli    s0, s0, 26
    or      s1, s1, s0
    and     s0, a6, t4
    srli    s2, s0, 6
    slli    s0, s0, 26
    or      s2, s2, s0
    and     s0, a7, t4
    srli    s3, s0, 6
    slli    s0, s0, 26
    or      s3, s3, s0
    and     s0, a2, t4
    srli    s4, s0, 6
    slli    s0, s0, 26
    or      s4, s4, s0
    and     s0, a0, t4
    srli    s5, s0, 6
    slli    s0, s0, 26
    or      s5, s5, s0
    and     s0, a3, t4
    srli    s6, s0, 6
    slli    s0, s0, 26
    or      s6, s6, s0
    and     s0, a5, t4
    srli    s7, s0, 6
    slli    s0, s0, 26
    or      s7, s7, s0
    and     s0, a4, t4
    srli    s8, s0, 6
    slli    s0, s0, 26
    or      s8, s8, s0
    xor     a1, a1, s1
    xor     a6, a6, s2
    xor     a7, a7, s3
    xor     a2, a2, s4
    xor     a0, a0, s5
    xor     a3, a3, s6
    xor     a5, a5, s7
    xor     a4, a4, s8
    and     s0, a1, t0
    srli    s1, s0, 12
    slli    s0, s0, 20
    or      s1, s1, s0
    and     s0, a6, t0
    srli    s2, s0, 12
    slli    s0, s0, 20
    or      s2, s2, s0
    and     s0, a7, t0
    srli    s3, s0, 12
    slli    s0, s0, 20
    or      s3, s3, s0
    and     s0, a2, t0
    srli    s4, s0, 12
    slli    s0, s0, 20
    or      s4, s4, s0
    and     s0, a0, t0
    srli    s5, s0, 12
    slli    s0, s0, 20
    or      s5, s5, s0
    and     s0, a3, t0
    srli    s6, s0, 12
    slli    s0, s0, 20
    or      s6, s6, s0
    and     s0, a5, t0
    srli    s7, s0, 12
    slli    s0, s0, 20
    or      s7, s7, s0
    and     s0, a4, t0
    srli    s8, s0, 12
    slli    s0, s0, 20
    or      s8, s8, s0
    xor     a1, a1, s1
    xor     a6, a6, s2
    xor     a7, a7, s3
    xor     a2, a2, s4
    xor     a0, a0, s5
    xor     a3, a3, s6
    xor     a5, a5, s7
    xor     a4, a4, s8
    and     s0, a1, t4
    srli    s1, s0, 26
    slli    s0, s0, 6
    or      s1, s1, s0
    and     s0, a6, t4
    srli    s2, s0, 26
    slli    s0, s0, 6
    or      s2, s2, s0
    and     s0, a7, t4
    srli    s3, s0, 26
    slli    s0, s0, 6
    or      s3, s3, s0
    and     s0, a2, t4
    srli    s4, s0, 26
    slli    s0, s0, 6
    or      s4, s4, s0
    and     s0, a0, t4
    srli    s5, s0, 26
    slli    s0, s0, 6
    or      s5, s5, s0
    and     s0, a3, t4
    srli    s6, s0, 26
    slli    s0, s0, 6
    or      s6, s6, s0
    and     s0, a5, t4
    srli    s7, s0, 26
    slli    s0, s0, 6
    or      s7, s7, s0
    and     s0, a4, t4
    srli    s8, s0, 26
    slli    s0, s0, 6
    or      s8, s8, s0
    xor     a1, a1, s1
    xor     a6, a6, s2
    xor     a7, a7, s3
    xor     a2, a2, s4
    xor     a0, a0, s5
    xor     a3, a3, s6
    xor     a5, a5, s7
    lw      s0, -96(t3)
    xor     a4, a4, s8

    /* round 37, round 33, ..., round 1: AddRoundTweakey */
    lw      s1, -92(t3)
    xor     a1, a1, s0
    lw      s0, -88(t3)
    xor     a6, a6, s1
    lw      s1, -84(t3)
    xor     s0, a7, s0
    lw      a7, -80(t3)
    xor     s1, a2, s1
    lw      a2, -76(t3)
    xor     a0, a0, a7
    lw      a7, -72(t3)
    xor     s2, a3, a2
    lw      a2, -68(t3)
    xor     s3, a5, a7
    xor     a4, a4, a2

    /* round 37, round 33, ..., round 1: inverse SubCells */
    and     a2, s1, a6
    xor     a2, a1, a2
    and     a1, a4, s3
    xor     a3, a0, a1
    and     a0, s0, a4
    xor     a7, a6, a0
    and     a0, s2, a3
    xor     a1, s1, a0
    and     a0, s3, s2
    xor     a5, a4, a0
    and     a0, a2, a1
    xor     a6, s0, a0
    and     a0, a3, a2
    xor     a0, s2, a0
    and     a4, a7, a6
    xor     a4, s3, a4
    addi    t3, t3, -128
    addi    t6, t6, -1
    bnez    t6, 3b
    not     a0, a0
    not     a1, a1
    not     a2, a2
    not     a3, a3
    not     a4, a4
    not     a5, a5
    not     a6, a6
    not     a7, a7

    /* transpose */
    jal     skinny128_128_fully_fixsliced_rv32i_size_transpose

    /* store */
    sw      a0, 0(t2)
    sw      a2, 4(t2)
    sw      a4, 8(t2)
    sw      a6, 12(t2)
    sw      a1, 16(t2)
    sw      a3, 20(t2)
    sw      a5, 24(t2)
    sw      a7, 28(t2)

    /* wipe secrets */
    li      a0, 0
    li      a1, 0
    li      a2, 0
    li      a3, 0
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    li      t1, 0
    li      t2, 0
    lw      ra, 44(sp)
    lw      s8, 40(sp)
    lw      s7, 36(sp)
    lw      s6, 32(sp)
    lw      s5, 28(sp)
    lw      s4, 24(sp)
    lw      s3, 20(sp)
    lw      s2, 16(sp)
    lw      s1, 12(sp)
    lw      s0, 8(sp)
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore s2
    .cfi_restore s3
    .cfi_restore s4
    .cfi_restore s5
    .cfi_restore s6
    .cfi_restore s7
    .cfi_restore s8
    .cfi_restore ra
    addi    sp, sp, 48
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_decrypt, . - skinny128_128_fully_fixsliced_rv32i_size_decrypt

/* Takes the calls whose byte buffers are not word-aligned. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_decrypt_misaligned, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_decrypt_misaligned, %function
skinny128_128_fully_fixsliced_rv32i_size_decrypt_misaligned:
    .cfi_startproc
    addi    sp, sp, -80
    .cfi_def_cfa_offset 80
    sw      ra, 76(sp)
    sw      s0, 72(sp)
    .cfi_offset ra, -4
    .cfi_offset s0, -8

    /* copy `in` to the stack */
    mv      a3, a1
    addi    a1, sp, 0
    li      a4, 8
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
    addi    a0, sp, 32
    addi    a1, sp, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    jal     skinny128_128_fully_fixsliced_rv32i_size_decrypt

    /* copy `out` from the stack */
    addi    a0, sp, 32
    li      a1, 8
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
    sw      zero, 32(sp)
    sw      zero, 36(sp)
    sw      zero, 40(sp)
    sw      zero, 44(sp)
    sw      zero, 48(sp)
    sw      zero, 52(sp)
    sw      zero, 56(sp)
    sw      zero, 60(sp)
    lw      ra, 76(sp)
    lw      s0, 72(sp)
    .cfi_restore s0
    .cfi_restore ra
    addi    sp, sp, 80
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_decrypt_misaligned, . - skinny128_128_fully_fixsliced_rv32i_size_decrypt_misaligned

/* void skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each(skinny128_128_fully_fixsliced_rv32i_size_keys *rk, const uint8_t *keys);
 * Expands 2 consecutive 16-byte keys: block i is encrypted under key i.
 */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each, "ax", %progbits
    .balign 4
    .global skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each
    .type   skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each, %function
skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each:
    .cfi_startproc
    andi    a2, a1, 3
    beqz    a2, 2f
    j       skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each_misaligned
2:
    addi    sp, sp, -112
    .cfi_def_cfa_offset 112
    sw      ra, 108(sp)
    sw      s11, 104(sp)
    sw      s10, 100(sp)
    sw      s9, 96(sp)
    sw      s8, 92(sp)
    sw      s7, 88(sp)
    sw      s6, 84(sp)
    sw      s5, 80(sp)
    sw      s4, 76(sp)
    sw      s3, 72(sp)
    sw      s2, 68(sp)
    sw      s1, 64(sp)
    sw      s0, 60(sp)
    .cfi_offset ra, -4
    .cfi_offset s11, -8
    .cfi_offset s10, -12
    .cfi_offset s9, -16
    .cfi_offset s8, -20
    .cfi_offset s7, -24
    .cfi_offset s6, -28
    .cfi_offset s5, -32
    .cfi_offset s4, -36
    .cfi_offset s3, -40
    .cfi_offset s2, -44
    .cfi_offset s1, -48
    .cfi_offset s0, -52
    sw      a0, 0(sp)

    /* load */
    lw      a2, 0(a1)
    lw      a3, 4(a1)
    lw      a4, 8(a1)
    lw      a5, 12(a1)
    lw      a6, 16(a1)
    lw      a7, 20(a1)
    lw      t0, 24(a1)
    lw      a1, 28(a1)

    /* transpose */
    srli    t1, a2, 1
    xor     t1, a6, t1
    lui     t2, 0x55555                 /* 0x55555555 */
    addi    t2, t2, 1365
    and     t1, t1, t2
    xor     a6, a6, t1
    slli    t1, t1, 1
    xor     a2, a2, t1
    srli    t1, a3, 1
    xor     t1, a7, t1
    and     t1, t1, t2
    xor     a7, a7, t1
    slli    t1, t1, 1
    xor     a3, a3, t1
    srli    t1, a4, 1
    xor     t1, t0, t1
    and     t1, t1, t2
    xor     t0, t0, t1
    slli    t1, t1, 1
    xor     a4, a4, t1
    srli    t1, a5, 1
    xor     t1, a1, t1
    and     t1, t1, t2
    xor     a1, a1, t1
    slli    t1, t1, 1
    xor     a5, a5, t1
    srli    t1, a2, 2
    xor     t1, a3, t1
    lui     t2, 0x33333                 /* 0x33333333 */
    addi    t2, t2, 819
    and     t1, t1, t2
    xor     a3, a3, t1
    slli    t1, t1, 2
    xor     a2, a2, t1
    srli    t1, a6, 2
    xor     t1, a7, t1
    and     t1, t1, t2
    xor     a7, a7, t1
    slli    t1, t1, 2
    xor     a6, a6, t1
    srli    t1, a4, 2
    xor     t1, a5, t1
    and     t1, t1, t2
    xor     a5, a5, t1
    slli    t1, t1, 2
    xor     a4, a4, t1
    srli    t1, t0, 2
    xor     t1, a1, t1
    and     t1, t1, t2
    xor     a1, a1, t1
    slli    t1, t1, 2
    xor     t0, t0, t1
    srli    t1, a2, 4
    xor     t1, a4, t1
    lui     t2, 0xf0f1                  /* 0x0f0f0f0f */
    addi    t2, t2, -241
    and     t1, t1, t2
    xor     a4, a4, t1
    sw      a4, 4(sp)
    slli    t1, t1, 4
    xor     a2, a2, t1
    sw      a2, 8(sp)
    srli    a2, a6, 4
    xor     a2, t0, a2
    and     a2, a2, t2
    xor     t0, t0, a2
    sw      t0, 12(sp)
    slli    a2, a2, 4
    xor     a6, a6, a2
    sw      a6, 16(sp)
    srli    a2, a3, 4
    xor     a2, a5, a2
    and     a2, a2, t2
    xor     a5, a5, a2
    sw      a5, 20(sp)
    slli    a2, a2, 4
    xor     a3, a3, a2
    sw      a3, 24(sp)
    srli    a2, a7, 4
    xor     a2, a1, a2
    and     a2, a2, t2
    xor     a1, a1, a2
    sw      a1, 28(sp)
    slli    a2, a2, 4
    xor     a7, a7, a2
    sw      a7, 32(sp)
3:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants)
    addi    t1, t1, %pcrel_lo(3b)
    li      a1, 2
4:
    sw      a0, 36(sp)
    sw      t1, 40(sp)
    sw      a1, 44(sp)

    /* round tweakey 1, round tweakey 17: pick the top rows and store */
    lw      a1, 8(sp)
    lw      a2, 16(sp)
    lw      a3, 24(sp)
    lw      a4, 32(sp)
    lw      a5, 4(sp)
    lw      a6, 12(sp)
    lw      a7, 20(sp)
    lw      t0, 28(sp)
    mv      t4, a0
    mv      t5, t1
    mv      t6, a1
    mv      s0, a2
    mv      s1, a3
    mv      s2, a4
    mv      s3, a5
    mv      s4, a6
    mv      s5, a7
    mv      s6, t0
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store

    /* round tweakey 2, round tweakey 18: pick the top rows and store */
    addi    a0, t4, 32
    addi    t1, t5, 32
    mv      s7, t4
    mv      s8, t5
    mv      s9, s1
    mv      s10, s2
    mv      s11, s3
    mv      a1, t6
    mv      a2, s0
    mv      a3, s1
    mv      a4, s2
    mv      a5, s3
    mv      a6, s4
    mv      a7, s5
    mv      t0, s6
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_2

    /* round tweakey 3, round tweakey 19: pick the top rows and store */
    addi    a0, s7, 64
    addi    t1, s8, 64
    lw      a1, 8(sp)
    lw      a2, 16(sp)
    mv      s3, a1
    mv      a3, s9
    mv      s9, a2
    mv      a4, s10
    mv      a5, s11
    mv      a6, s4
    mv      a7, s5
    mv      t0, s6
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_3

    /* round tweakey 4, round tweakey 20: pick the top rows and store */
    addi    a0, s7, 96
    addi    t1, s8, 96
    lw      a3, 24(sp)
    mv      a1, s3
    mv      a2, s9
    mv      a4, s10
    mv      s10, s3
    mv      a5, s11
    mv      s11, a3
    mv      a6, s4
    mv      a7, s5
    mv      t0, s6
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_4

    /* round tweakey 5, round tweakey 21: pick the top rows and store */
    addi    a0, s7, 128
    addi    t1, s8, 128
    lw      a4, 32(sp)
    lw      a5, 4(sp)
    mv      s0, a4
    mv      s1, a5
    mv      a1, s10
    mv      a2, s9
    mv      a3, s11
    mv      a6, s4
    mv      a7, s5
    mv      t0, s6
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_5

    /* round tweakey 6, round tweakey 22: pick the top rows and store */
    addi    a0, s7, 160
    addi    t1, s8, 160
    mv      s3, s0
    mv      a1, s10
    mv      a2, s9
    mv      a3, s11
    mv      a4, s0
    mv      a5, s1
    mv      a6, s4
    mv      s4, s1
    mv      a7, s5
    mv      t0, s6
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_6

    /* round tweakey 7, round tweakey 23: pick the top rows and store */
    addi    a0, s7, 192
    addi    t1, s8, 192
    lw      a6, 12(sp)
    mv      a1, s10
    mv      s10, a6
    mv      a2, s9
    mv      a3, s11
    mv      a4, s3
    mv      a5, s4
    mv      a7, s5
    mv      s5, s3
    mv      t0, s6
    mv      s6, s4
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_7

    /* round tweakey 8, round tweakey 24: pick the top rows and store */
    addi    a0, s7, 224
    addi    t1, s8, 224
    lw      a1, 8(sp)
    lw      a7, 20(sp)
    lw      t0, 28(sp)
    mv      s7, a1
    mv      s8, a7
    mv      a2, s9
    mv      a3, s11
    mv      a4, s5
    mv      a5, s6
    mv      a6, s10
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_8

    /* round tweakey 9, round tweakey 25: pick the top rows and store */
    srli    a0, s7, 16
    lui     a1, 0x1                     /* 0x00000c03 */
    addi    a1, a1, -1021
    and     a0, a0, a1
    lui     a2, 0x3000                  /* 0x0300000c */
    addi    a2, a2, 12
    and     a3, s7, a2
    srli    a4, s7, 2
    lui     a5, 0x30                    /* 0x00030300 */
    addi    a5, a5, 768
    and     a4, a4, a5
    andi    a6, s7, 771
    slli    a6, a6, 18
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a6
    srli    a3, a0, 8
    slli    a0, a0, 24
    or      a3, a3, a0
    srli    a0, s9, 16
    and     a0, a0, a1
    and     a4, s9, a2
    srli    a6, s9, 2
    and     a6, a6, a5
    andi    a7, s9, 771
    slli    a7, a7, 18
    or      a0, a0, a4
    or      a0, a0, a6
    or      a0, a0, a7
    srli    a4, a0, 8
    slli    a0, a0, 24
    or      a4, a4, a0
    srli    a0, s11, 16
    and     a0, a0, a1
    and     a6, s11, a2
    srli    a7, s11, 2
    and     a7, a7, a5
    andi    t0, s11, 771
    slli    t0, t0, 18
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t0
    srli    a6, a0, 8
    slli    a0, a0, 24
    or      a6, a6, a0
    srli    a0, s5, 16
    and     a0, a0, a1
    and     a7, s5, a2
    srli    t0, s5, 2
    and     t0, t0, a5
    andi    t1, s5, 771
    slli    t1, t1, 18
    or      a0, a0, a7
    or      a0, a0, t0
    or      a0, a0, t1
    srli    a7, a0, 8
    slli    a0, a0, 24
    or      a7, a7, a0
    srli    a0, s6, 16
    and     a0, a0, a1
    and     t0, s6, a2
    srli    t1, s6, 2
    and     t1, t1, a5
    andi    t2, s6, 771
    slli    t2, t2, 18
    or      a0, a0, t0
    or      a0, a0, t1
    or      a0, a0, t2
    srli    t0, a0, 8
    slli    a0, a0, 24
    or      t0, t0, a0
    srli    a0, s10, 16
    and     a0, a0, a1
    and     t1, s10, a2
    srli    t2, s10, 2
    and     t2, t2, a5
    andi    t3, s10, 771
    slli    t3, t3, 18
    or      a0, a0, t1
    or      a0, a0, t2
    or      a0, a0, t3
    srli    t1, a0, 8
    slli    a0, a0, 24
    or      t1, t1, a0
    srli    a0, s8, 16
    and     a0, a0, a1
    and     t2, s8, a2
    srli    t3, s8, 2
    and     t3, t3, a5
    andi    t4, s8, 771
    slli    t4, t4, 18
    or      a0, a0, t2
    or      a0, a0, t3
    or      a0, a0, t4
    srli    t2, a0, 8
    slli    a0, a0, 24
    lw      t3, 28(sp)
    or      t2, t2, a0
    srli    a0, t3, 16
    and     a0, a0, a1
    and     a2, t3, a2
    srli    a1, t3, 2
    and     a1, a1, a5
    andi    a5, t3, 771
    slli    a5, a5, 18
    or      a0, a0, a2
    or      a0, a0, a1
    or      a0, a0, a5
    srli    a1, a0, 8
    slli    a0, a0, 24
    lw      a2, 40(sp)
    or      a1, a1, a0
    lw      a0, 256(a2)
    lw      a5, 260(a2)
    xor     a3, a3, a0
    lw      a0, 264(a2)
    xor     a4, a4, a5
    lw      a5, 268(a2)
    xor     a6, a6, a0
    lw      a0, 272(a2)
    xor     a7, a7, a5
    lw      a5, 276(a2)
    xor     t0, t0, a0
    lw      a0, 280(a2)
    xor     t1, t1, a5
    lw      a5, 284(a2)
    xor     t2, t2, a0
    lw      a0, 36(sp)
    xor     a1, a1, a5
    sw      a3, 256(a0)
    sw      a4, 260(a0)
    sw      a6, 264(a0)
    sw      a7, 268(a0)
    sw      t0, 272(a0)
    sw      t1, 276(a0)
    sw      t2, 280(a0)
    sw      a1, 284(a0)

    /* round tweakey 10, round tweakey 26: pick the top rows and store */
    srli    a1, s7, 18
    xor     a1, s7, a1
    lui     a3, 0x3                     /* 0x00003333 */
    addi    a3, a3, 819
    and     a1, a1, a3
    xor     a4, s7, a1
    slli    a1, a1, 18
    xor     a4, a4, a1
    lui     a1, 0xc0000                 /* 0xc0000030 */
    addi    a1, a1, 48
    and     a5, a4, a1
    srli    a6, a4, 6
    lui     a7, 0xc0c                   /* 0x00c0c0c0 */
    addi    a7, a7, 192
    and     a6, a6, a7
    and     a4, a4, a7
    slli    a4, a4, 6
    or      a5, a5, a6
    or      a5, a5, a4
    srli    a4, a5, 22
    slli    a5, a5, 10
    or      a4, a4, a5
    srli    a5, s9, 18
    xor     a5, s9, a5
    and     a5, a5, a3
    xor     a6, s9, a5
    slli    a5, a5, 18
    xor     a6, a6, a5
    and     a5, a6, a1
    srli    t0, a6, 6
    and     t0, t0, a7
    and     a6, a6, a7
    slli    a6, a6, 6
    or      a5, a5, t0
    or      a5, a5, a6
    srli    a6, a5, 22
    slli    a5, a5, 10
    or      a6, a6, a5
    srli    a5, s11, 18
    xor     a5, s11, a5
    and     a5, a5, a3
    xor     t0, s11, a5
    slli    a5, a5, 18
    xor     t0, t0, a5
    and     a5, t0, a1
    srli    t1, t0, 6
    and     t1, t1, a7
    and     t0, t0, a7
    slli    t0, t0, 6
    or      a5, a5, t1
    or      a5, a5, t0
    srli    t0, a5, 22
    slli    a5, a5, 10
    or      t0, t0, a5
    srli    a5, s5, 18
    xor     a5, s5, a5
    and     a5, a5, a3
    xor     t1, s5, a5
    slli    a5, a5, 18
    xor     t1, t1, a5
    and     a5, t1, a1
    srli    t2, t1, 6
    and     t2, t2, a7
    and     t1, t1, a7
    slli    t1, t1, 6
    or      a5, a5, t2
    or      a5, a5, t1
    srli    t1, a5, 22
    slli    a5, a5, 10
    or      t1, t1, a5
    srli    a5, s6, 18
    xor     a5, s6, a5
    and     a5, a5, a3
    xor     t2, s6, a5
    slli    a5, a5, 18
    xor     t2, t2, a5
    and     a5, t2, a1
    srli    t4, t2, 6
    and     t4, t4, a7
    and     t2, t2, a7
    slli    t2, t2, 6
    or      a5, a5, t4
    or      a5, a5, t2
    srli    t2, a5, 22
    slli    a5, a5, 10
    or      t2, t2, a5
    srli    a5, s10, 18
    xor     a5, s10, a5
    and     a5, a5, a3
    xor     t4, s10, a5
    slli    a5, a5, 18
    xor     t4, t4, a5
    and     a5, t4, a1
    srli    t5, t4, 6
    and     t5, t5, a7
    and     t4, t4, a7
    slli    t4, t4, 6
    or      a5, a5, t5
    or      a5, a5, t4
    srli    t4, a5, 22
    slli    a5, a5, 10
    or      t4, t4, a5
    srli    a5, s8, 18
    xor     a5, s8, a5
    and     a5, a5, a3
    xor     t5, s8, a5
    slli    a5, a5, 18
    xor     t5, t5, a5
    and     a5, t5, a1
    srli    t6, t5, 6
    and     t6, t6, a7
    and     t5, t5, a7
    slli    t5, t5, 6
    or      a5, a5, t6
    or      a5, a5, t5
    srli    t5, a5, 22
    slli    a5, a5, 10
    or      t5, t5, a5
    srli    a5, t3, 18
    xor     a5, t3, a5
    and     a5, a5, a3
    xor     t6, t3, a5
    slli    a5, a5, 18
    xor     t6, t6, a5
    and     a1, t6, a1
    srli    a5, t6, 6
    and     a5, a5, a7
    and     t6, t6, a7
    slli    t6, t6, 6
    or      a1, a1, a5
    or      a1, a1, t6
    srli    a5, a1, 22
    slli    a1, a1, 10
    lw      a7, 288(a2)
    or      a5, a5, a1
    lw      a1, 292(a2)
    xor     a4, a4, a7
    lw      a7, 296(a2)
    xor     a6, a6, a1
    lw      a1, 300(a2)
    xor     t0, t0, a7
    lw      a7, 304(a2)
    xor     t1, t1, a1
    lw      a1, 308(a2)
    xor     t2, t2, a7
    lw      a7, 312(a2)
    xor     t4, t4, a1
    lw      a1, 316(a2)
    xor     t5, t5, a7
    xor     a5, a5, a1
    sw      a4, 288(a0)
    sw      a6, 292(a0)
    sw      t0, 296(a0)
    sw      t1, 300(a0)
    sw      t2, 304(a0)
    sw      t4, 308(a0)
    sw      t5, 312(a0)
    sw      a5, 316(a0)

    /* round tweakey 11, round tweakey 27: pick the top rows and store */
    srli    a1, s7, 18
    xor     a1, s7, a1
    and     a1, a1, a3
    xor     a4, s7, a1
    slli    a1, a1, 18
    xor     a4, a4, a1
    lui     a1, 0xc000                  /* 0x0c000003 */
    addi    a1, a1, 3
    and     a5, a4, a1
    srli    a6, a4, 6
    lui     a7, 0xc1                    /* 0x000c0c0c */
    addi    a7, a7, -1012
    and     a6, a6, a7
    and     a4, a4, a7
    slli    a4, a4, 6
    or      a5, a5, a6
    or      a5, a5, a4
    srli    a4, a5, 4
    slli    a5, a5, 28
    or      a4, a4, a5
    srli    a5, s9, 18
    xor     a5, s9, a5
    and     a5, a5, a3
    xor     a6, s9, a5
    slli    a5, a5, 18
    xor     a6, a6, a5
    and     a5, a6, a1
    srli    t0, a6, 6
    and     t0, t0, a7
    and     a6, a6, a7
    slli    a6, a6, 6
    or      a5, a5, t0
    or      a5, a5, a6
    srli    a6, a5, 4
    slli    a5, a5, 28
    or      a6, a6, a5
    srli    a5, s11, 18
    xor     a5, s11, a5
    and     a5, a5, a3
    xor     t0, s11, a5
    slli    a5, a5, 18
    xor     t0, t0, a5
    and     a5, t0, a1
    srli    t1, t0, 6
    and     t1, t1, a7
    and     t0, t0, a7
    slli    t0, t0, 6
    or      a5, a5, t1
    or      a5, a5, t0
    srli    t0, a5, 4
    slli    a5, a5, 28
    or      t0, t0, a5
    srli    a5, s5, 18
    xor     a5, s5, a5
    and     a5, a5, a3
    xor     t1, s5, a5
    slli    a5, a5, 18
    xor     t1, t1, a5
    and     a5, t1, a1
    srli    t2, t1, 6
    and     t2, t2, a7
    and     t1, t1, a7
    slli    t1, t1, 6
    or      a5, a5, t2
    or      a5, a5, t1
    srli    t1, a5, 4
    slli    a5, a5, 28
    or      t1, t1, a5
    srli    a5, s6, 18
    xor     a5, s6, a5
    and     a5, a5, a3
    xor     t2, s6, a5
    slli    a5, a5, 18
    xor     t2, t2, a5
    and     a5, t2, a1
    srli    t4, t2, 6
    and     t4, t4, a7
    and     t2, t2, a7
    slli    t2, t2, 6
    or      a5, a5, t4
    or      a5, a5, t2
    srli    t2, a5, 4
    slli    a5, a5, 28
    or      t2, t2, a5
    srli    a5, s10, 18
    xor     a5, s10, a5
    and     a5, a5, a3
    xor     t4, s10, a5
    slli    a5, a5, 18
    xor     t4, t4, a5
    and     a5, t4, a1
    srli    t5, t4, 6
    and     t5, t5, a7
    and     t4, t4, a7
    slli    t4, t4, 6
    or      a5, a5, t5
    or      a5, a5, t4
    srli    t4, a5, 4
    slli    a5, a5, 28
    or      t4, t4, a5
    srli    a5, s8, 18
    xor     a5, s8, a5
    and     a5, a5, a3
    xor     t5, s8, a5
    slli    a5, a5, 18
    xor     t5, t5, a5
    and     a5, t5, a1
    srli    t6, t5, 6
    and     t6, t6, a7
    and     t5, t5, a7
    slli    t5, t5, 6
    or      a5, a5, t6
    or      a5, a5, t5
    srli    t5, a5, 4
    slli    a5, a5, 28
    or      t5, t5, a5
    srli    a5, t3, 18
    xor     a5, t3, a5
    and     a5, a5, a3
    xor     a3, t3, a5
    slli    a5, a5, 18
    xor     a3, a3, a5
    and     a1, a3, a1
    srli    a5, a3, 6
    and     a5, a5, a7
    and     a3, a3, a7
    slli    a3, a3, 6
    or      a1, a1, a5
    or      a1, a1, a3
    srli    a3, a1, 4
    slli    a1, a1, 28
    lw      a5, 320(a2)
    or      a3, a3, a1
    lw      a1, 324(a2)
    xor     a4, a4, a5
    lw      a5, 328(a2)
    xor     a6, a6, a1
    lw      a1, 332(a2)
    xor     t0, t0, a5
    lw      a5, 336(a2)
    xor     t1, t1, a1
    lw      a1, 340(a2)
    xor     t2, t2, a5
    lw      a5, 344(a2)
    xor     t4, t4, a1
    lw      a1, 348(a2)
    xor     t5, t5, a5
    xor     a3, a3, a1
    sw      a4, 320(a0)
    sw      a6, 324(a0)
    sw      t0, 328(a0)
    sw      t1, 332(a0)
    sw      t2, 336(a0)
    sw      t4, 340(a0)
    sw      t5, 344(a0)
    sw      a3, 348(a0)

    /* round tweakey 12, round tweakey 28: pick the top rows and store */
    srli    a1, s7, 4
    lui     a3, 0xc0                    /* 0x000c000c */
    addi    a3, a3, 12
    and     a1, a1, a3
    lui     a4, 0x30000                 /* 0x30000030 */
    addi    a4, a4, 48
    and     a5, s7, a4
    srli    a6, s7, 10
    lui     a7, 0x301                   /* 0x00300c00 */
    addi    a7, a7, -1024
    and     a6, a6, a7
    srli    t0, s7, 2
    lui     t1, 0x3                     /* 0x00003000 */
    and     t0, t0, t1
    and     t2, s7, t1
    slli    t2, t2, 14
    or      a1, a1, a5
    or      a1, a1, a6
    or      a1, a1, t0
    or      a1, a1, t2
    srli    a5, a1, 16
    slli    a1, a1, 16
    or      a5, a5, a1
    srli    a1, s9, 4
    and     a1, a1, a3
    and     a6, s9, a4
    srli    t0, s9, 10
    and     t0, t0, a7
    srli    t2, s9, 2
    and     t2, t2, t1
    and     t4, s9, t1
    slli    t4, t4, 14
    or      a1, a1, a6
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t4
    srli    a6, a1, 16
    slli    a1, a1, 16
    or      a6, a6, a1
    srli    a1, s11, 4
    and     a1, a1, a3
    and     t0, s11, a4
    srli    t2, s11, 10
    and     t2, t2, a7
    srli    t4, s11, 2
    and     t4, t4, t1
    and     t5, s11, t1
    slli    t5, t5, 14
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    srli    t0, a1, 16
    slli    a1, a1, 16
    or      t0, t0, a1
    srli    a1, s5, 4
    and     a1, a1, a3
    and     t2, s5, a4
    srli    t4, s5, 10
    and     t4, t4, a7
    srli    t5, s5, 2
    and     t5, t5, t1
    and     t6, s5, t1
    slli    t6, t6, 14
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    srli    t2, a1, 16
    slli    a1, a1, 16
    or      t2, t2, a1
    srli    a1, s6, 4
    and     a1, a1, a3
    and     t4, s6, a4
    srli    t5, s6, 10
    and     t5, t5, a7
    srli    t6, s6, 2
    and     t6, t6, t1
    and     s0, s6, t1
    slli    s0, s0, 14
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    srli    t4, a1, 16
    slli    a1, a1, 16
    or      t4, t4, a1
    srli    a1, s10, 4
    and     a1, a1, a3
    and     t5, s10, a4
    srli    t6, s10, 10
    and     t6, t6, a7
    srli    s0, s10, 2
    and     s0, s0, t1
    and     s1, s10, t1
    slli    s1, s1, 14
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    or      a1, a1, s1
    srli    t5, a1, 16
    slli    a1, a1, 16
    or      t5, t5, a1
    srli    a1, s8, 4
    and     a1, a1, a3
    and     t6, s8, a4
    srli    s0, s8, 10
    and     s0, s0, a7
    srli    s1, s8, 2
    and     s1, s1, t1
    and     s2, s8, t1
    slli    s2, s2, 14
    or      a1, a1, t6
    or      a1, a1, s0
    or      a1, a1, s1
    or      a1, a1, s2
    srli    t6, a1, 16
    slli    a1, a1, 16
    or      t6, t6, a1
    srli    a1, t3, 4
    and     a1, a1, a3
    and     a4, t3, a4
    srli    s0, t3, 10
    and     s0, s0, a7
    srli    a7, t3, 2
    and     a7, a7, t1
    and     t1, t3, t1
    slli    t1, t1, 14
    or      a1, a1, a4
    or      a1, a1, s0
    or      a1, a1, a7
    or      a1, a1, t1
    srli    a4, a1, 16
    slli    a1, a1, 16
    lw      a7, 352(a2)
    or      a4, a4, a1
    lw      a1, 356(a2)
    xor     a5, a5, a7
    lw      a7, 360(a2)
    xor     a6, a6, a1
    lw      a1, 364(a2)
    xor     t0, t0, a7
    lw      a7, 368(a2)
    xor     t2, t2, a1
    lw      a1, 372(a2)
    xor     t4, t4, a7
    lw      a7, 376(a2)
    xor     t5, t5, a1
    lw      a1, 380(a2)
    xor     t6, t6, a7
    xor     a4, a4, a1
    sw      a5, 352(a0)
    sw      a6, 356(a0)
    sw      t0, 360(a0)
    sw      t2, 364(a0)
    sw      t4, 368(a0)
    sw      t5, 372(a0)
    sw      t6, 376(a0)
    sw      a4, 380(a0)

    /* round tweakey 13, round tweakey 29: pick the top rows and store */
    srli    a1, s7, 8
    lui     a4, 0xc0                    /* 0x000c0003 */
    addi    a4, a4, 3
    and     a1, a1, a4
    lui     a5, 0x3000                  /* 0x03000003 */
    addi    a5, a5, 3
    and     a6, s7, a5
    slli    a6, a6, 2
    and     a7, s7, a3
    slli    a7, a7, 6
    lui     t0, 0x31                    /* 0x00030c00 */
    addi    t0, t0, -1024
    and     t1, s7, t0
    or      a1, a1, a6
    or      a1, a1, a7
    or      a1, a1, t1
    srli    a6, a1, 24
    slli    a1, a1, 8
    or      a6, a6, a1
    srli    a1, s9, 8
    and     a1, a1, a4
    and     a7, s9, a5
    slli    a7, a7, 2
    and     t1, s9, a3
    slli    t1, t1, 6
    and     t2, s9, t0
    or      a1, a1, a7
    or      a1, a1, t1
    or      a1, a1, t2
    srli    a7, a1, 24
    slli    a1, a1, 8
    or      a7, a7, a1
    srli    a1, s11, 8
    and     a1, a1, a4
    and     t1, s11, a5
    slli    t1, t1, 2
    and     t2, s11, a3
    slli    t2, t2, 6
    and     t4, s11, t0
    or      a1, a1, t1
    or      a1, a1, t2
    or      a1, a1, t4
    srli    t1, a1, 24
    slli    a1, a1, 8
    or      t1, t1, a1
    srli    a1, s5, 8
    and     a1, a1, a4
    and     t2, s5, a5
    slli    t2, t2, 2
    and     t4, s5, a3
    slli    t4, t4, 6
    and     t5, s5, t0
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    srli    t2, a1, 24
    slli    a1, a1, 8
    or      t2, t2, a1
    srli    a1, s6, 8
    and     a1, a1, a4
    and     t4, s6, a5
    slli    t4, t4, 2
    and     t5, s6, a3
    slli    t5, t5, 6
    and     t6, s6, t0
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    srli    t4, a1, 24
    slli    a1, a1, 8
    or      t4, t4, a1
    srli    a1, s10, 8
    and     a1, a1, a4
    and     t5, s10, a5
    slli    t5, t5, 2
    and     t6, s10, a3
    slli    t6, t6, 6
    and     s0, s10, t0
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    srli    t5, a1, 24
    slli    a1, a1, 8
    or      t5, t5, a1
    srli    a1, s8, 8
    and     a1, a1, a4
    and     t6, s8, a5
    slli    t6, t6, 2
    and     s0, s8, a3
    slli    s0, s0, 6
    and     s1, s8, t0
    or      a1, a1, t6
    or      a1, a1, s0
    or      a1, a1, s1
    srli    t6, a1, 24
    slli    a1, a1, 8
    or      t6, t6, a1
    srli    a1, t3, 8
    and     a1, a1, a4
    and     a5, t3, a5
    slli    a5, a5, 2
    and     a4, t3, a3
    slli    a4, a4, 6
    and     t0, t3, t0
    or      a1, a1, a5
    or      a1, a1, a4
    or      a1, a1, t0
    srli    a4, a1, 24
    slli    a1, a1, 8
    lw      a5, 384(a2)
    or      a4, a4, a1
    lw      a1, 388(a2)
    xor     a6, a6, a5
    lw      a5, 392(a2)
    xor     a7, a7, a1
    lw      a1, 396(a2)
    xor     t1, t1, a5
    lw      a5, 400(a2)
    xor     t2, t2, a1
    lw      a1, 404(a2)
    xor     t4, t4, a5
    lw      a5, 408(a2)
    xor     t5, t5, a1
    lw      a1, 412(a2)
    xor     t6, t6, a5
    xor     a4, a4, a1
    sw      a6, 384(a0)
    sw      a7, 388(a0)
    sw      t1, 392(a0)
    sw      t2, 396(a0)
    sw      t4, 400(a0)
    sw      t5, 404(a0)
    sw      t6, 408(a0)
    sw      a4, 412(a0)

    /* round tweakey 14, round tweakey 30: pick the top rows and store */
    srli    a1, s7, 14
    andi    a1, a1, 3
    andi    a4, s7, 48
    slli    a4, a4, 2
    srli    a5, s7, 4
    lui     a6, 0x3000                  /* 0x03000300 */
    addi    a6, a6, 768
    and     a5, a5, a6
    andi    a7, s7, 192
    slli    a7, a7, 8
    srli    t0, s7, 6
    lui     t1, 0x30                    /* 0x00030000 */
    and     t0, t0, t1
    srli    t2, s7, 8
    lui     t4, 0xc00                   /* 0x00c00000 */
    and     t2, t2, t4
    lui     t5, 0x300                   /* 0x00300000 */
    and     t6, s7, t5
    slli    t6, t6, 10
    or      a1, a1, a4
    or      a1, a1, a5
    or      a1, a1, a7
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t6
    srli    a4, s9, 14
    andi    a4, a4, 3
    andi    a5, s9, 48
    slli    a5, a5, 2
    srli    a7, s9, 4
    and     a7, a7, a6
    andi    t0, s9, 192
    slli    t0, t0, 8
    srli    t2, s9, 6
    and     t2, t2, t1
    srli    t6, s9, 8
    and     t6, t6, t4
    and     s0, s9, t5
    slli    s0, s0, 10
    or      a4, a4, a5
    or      a4, a4, a7
    or      a4, a4, t0
    or      a4, a4, t2
    or      a4, a4, t6
    or      a4, a4, s0
    srli    a5, s11, 14
    andi    a5, a5, 3
    andi    a7, s11, 48
    slli    a7, a7, 2
    srli    t0, s11, 4
    and     t0, t0, a6
    andi    t2, s11, 192
    slli    t2, t2, 8
    srli    t6, s11, 6
    and     t6, t6, t1
    srli    s0, s11, 8
    and     s0, s0, t4
    and     s1, s11, t5
    slli    s1, s1, 10
    or      a5, a5, a7
    or      a5, a5, t0
    or      a5, a5, t2
    or      a5, a5, t6
    or      a5, a5, s0
    or      a5, a5, s1
    srli    a7, s5, 14
    andi    a7, a7, 3
    andi    t0, s5, 48
    slli    t0, t0, 2
    srli    t2, s5, 4
    and     t2, t2, a6
    andi    t6, s5, 192
    slli    t6, t6, 8
    srli    s0, s5, 6
    and     s0, s0, t1
    srli    s1, s5, 8
    and     s1, s1, t4
    and     s2, s5, t5
    slli    s2, s2, 10
    or      a7, a7, t0
    or      a7, a7, t2
    or      a7, a7, t6
    or      a7, a7, s0
    or      a7, a7, s1
    or      a7, a7, s2
    srli    t0, s6, 14
    andi    t0, t0, 3
    andi    t2, s6, 48
    slli    t2, t2, 2
    srli    t6, s6, 4
    and     t6, t6, a6
    andi    s0, s6, 192
    slli    s0, s0, 8
    srli    s1, s6, 6
    and     s1, s1, t1
    srli    s2, s6, 8
    and     s2, s2, t4
    and     s3, s6, t5
    slli    s3, s3, 10
    or      t0, t0, t2
    or      t0, t0, t6
    or      t0, t0, s0
    or      t0, t0, s1
    or      t0, t0, s2
    or      t0, t0, s3
    srli    t2, s10, 14
    andi    t2, t2, 3
    andi    t6, s10, 48
    slli    t6, t6, 2
    srli    s0, s10, 4
    and     s0, s0, a6
    andi    s1, s10, 192
    slli    s1, s1, 8
    srli    s2, s10, 6
    and     s2, s2, t1
    srli    s3, s10, 8
    and     s3, s3, t4
    and     s4, s10, t5
    slli    s4, s4, 10
    or      t2, t2, t6
    or      t2, t2, s0
    or      t2, t2, s1
    or      t2, t2, s2
    or      t2, t2, s3
    or      t2, t2, s4
    srli    t6, s8, 14
    andi    t6, t6, 3
    andi    s0, s8, 48
    slli    s0, s0, 2
    srli    s1, s8, 4
    and     s1, s1, a6
    andi    s2, s8, 192
    slli    s2, s2, 8
    srli    s3, s8, 6
    and     s3, s3, t1
    srli    s4, s8, 8
    and     s4, s4, t4
    and     ra, s8, t5
    slli    ra, ra, 10
    or      t6, t6, s0
    or      t6, t6, s1
    or      t6, t6, s2
    or      t6, t6, s3
    or      t6, t6, s4
    or      t6, t6, ra
    srli    s0, t3, 14
    andi    s0, s0, 3
    andi    s1, t3, 48
    slli    s1, s1, 2
    srli    s2, t3, 4
    and     s2, s2, a6
    andi    a6, t3, 192
    slli    a6, a6, 8
    srli    s3, t3, 6
    and     s3, s3, t1
    srli    s4, t3, 8
    and     s4, s4, t4
    and     t5, t3, t5
    slli    t5, t5, 10
    or      s0, s0, s1
    or      s0, s0, s2
    or      s0, s0, a6
    or      s0, s0, s3
    or      s0, s0, s4
    lw      a6, 416(a2)
    or      s0, s0, t5
    lw      t4, 420(a2)
    xor     a1, a1, a6
    lw      a6, 424(a2)
    xor     a4, a4, t4
    lw      t4, 428(a2)
    xor     a5, a5, a6
    lw      a6, 432(a2)
    xor     a7, a7, t4
    lw      t4, 436(a2)
    xor     t0, t0, a6
    lw      a6, 440(a2)
    xor     t2, t2, t4
    lw      t4, 444(a2)
    xor     t6, t6, a6
    xor     s0, s0, t4
    sw      a1, 416(a0)
    sw      a4, 420(a0)
    sw      a5, 424(a0)
    sw      a7, 428(a0)
    sw      t0, 432(a0)
    sw      t2, 436(a0)
    sw      t6, 440(a0)
    sw      s0, 444(a0)

    /* round tweakey 15, round tweakey 31: pick the top rows and store */
    andi    a1, s7, 3
    srli    a4, s7, 6
    and     a4, a4, a3
    andi    a5, s7, 12
    slli    a5, a5, 6
    srli    a6, s7, 8
    lui     a7, 0x1                     /* 0x00000c00 */
    addi    a7, a7, -1024
    and     a6, a6, a7
    srli    t0, s7, 10
    and     t0, t0, t1
    and     t2, s7, t1
    slli    t2, t2, 8
    and     t4, s7, a7
    slli    t4, t4, 16
    or      a1, a1, a4
    or      a1, a1, a5
    or      a1, a1, a6
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t4
    srli    a4, a1, 12
    slli    a1, a1, 20
    or      a4, a4, a1
    andi    a1, s9, 3
    srli    a5, s9, 6
    and     a5, a5, a3
    andi    a6, s9, 12
    slli    a6, a6, 6
    srli    t0, s9, 8
    and     t0, t0, a7
    srli    t2, s9, 10
    and     t2, t2, t1
    and     t4, s9, t1
    slli    t4, t4, 8
    and     t5, s9, a7
    slli    t5, t5, 16
    or      a1, a1, a5
    or      a1, a1, a6
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    srli    a5, a1, 12
    slli    a1, a1, 20
    or      a5, a5, a1
    andi    a1, s11, 3
    srli    a6, s11, 6
    and     a6, a6, a3
    andi    t0, s11, 12
    slli    t0, t0, 6
    srli    t2, s11, 8
    and     t2, t2, a7
    srli    t4, s11, 10
    and     t4, t4, t1
    and     t5, s11, t1
    slli    t5, t5, 8
    and     t6, s11, a7
    slli    t6, t6, 16
    or      a1, a1, a6
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    srli    a6, a1, 12
    slli    a1, a1, 20
    or      a6, a6, a1
    andi    a1, s5, 3
    srli    t0, s5, 6
    and     t0, t0, a3
    andi    t2, s5, 12
    slli    t2, t2, 6
    srli    t4, s5, 8
    and     t4, t4, a7
    srli    t5, s5, 10
    and     t5, t5, t1
    and     t6, s5, t1
    slli    t6, t6, 8
    and     s0, s5, a7
    slli    s0, s0, 16
    or      a1, a1, t0
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    srli    t0, a1, 12
    slli    a1, a1, 20
    or      t0, t0, a1
    andi    a1, s6, 3
    srli    t2, s6, 6
    and     t2, t2, a3
    andi    t4, s6, 12
    slli    t4, t4, 6
    srli    t5, s6, 8
    and     t5, t5, a7
    srli    t6, s6, 10
    and     t6, t6, t1
    and     s0, s6, t1
    slli    s0, s0, 8
    and     s1, s6, a7
    slli    s1, s1, 16
    or      a1, a1, t2
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    or      a1, a1, s1
    srli    t2, a1, 12
    slli    a1, a1, 20
    or      t2, t2, a1
    andi    a1, s10, 3
    srli    t4, s10, 6
    and     t4, t4, a3
    andi    t5, s10, 12
    slli    t5, t5, 6
    srli    t6, s10, 8
    and     t6, t6, a7
    srli    s0, s10, 10
    and     s0, s0, t1
    and     s1, s10, t1
    slli    s1, s1, 8
    and     s2, s10, a7
    slli    s2, s2, 16
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    or      a1, a1, s1
    or      a1, a1, s2
    srli    t4, a1, 12
    slli    a1, a1, 20
    or      t4, t4, a1
    andi    a1, s8, 3
    srli    t5, s8, 6
    and     t5, t5, a3
    andi    t6, s8, 12
    slli    t6, t6, 6
    srli    s0, s8, 8
    and     s0, s0, a7
    srli    s1, s8, 10
    and     s1, s1, t1
    and     s2, s8, t1
    slli    s2, s2, 8
    and     s3, s8, a7
    slli    s3, s3, 16
    or      a1, a1, t5
    or      a1, a1, t6
    or      a1, a1, s0
    or      a1, a1, s1
    or      a1, a1, s2
    or      a1, a1, s3
    srli    t5, a1, 12
    slli    a1, a1, 20
    or      t5, t5, a1
    andi    a1, t3, 3
    srli    t6, t3, 6
    and     t6, t6, a3
    andi    a3, t3, 12
    slli    a3, a3, 6
    srli    s0, t3, 8
    and     s0, s0, a7
    srli    s1, t3, 10
    and     s1, s1, t1
    and     t1, t3, t1
    slli    t1, t1, 8
    and     a7, t3, a7
    slli    a7, a7, 16
    or      a1, a1, t6
    or      a1, a1, a3
    or      a1, a1, s0
    or      a1, a1, s1
    or      a1, a1, t1
    or      a1, a1, a7
    srli    a3, a1, 12
    slli    a1, a1, 20
    lw      a7, 448(a2)
    or      a3, a3, a1
    lw      a1, 452(a2)
    xor     a4, a4, a7
    lw      a7, 456(a2)
    xor     a5, a5, a1
    lw      a1, 460(a2)
    xor     a6, a6, a7
    lw      a7, 464(a2)
    xor     t0, t0, a1
    lw      a1, 468(a2)
    xor     t2, t2, a7
    lw      a7, 472(a2)
    xor     t4, t4, a1
    lw      a1, 476(a2)
    xor     t5, t5, a7
    xor     a3, a3, a1
    sw      a4, 448(a0)
    sw      a5, 452(a0)
    sw      a6, 456(a0)
    sw      t0, 460(a0)
    sw      t2, 464(a0)
    sw      t4, 468(a0)
    sw      t5, 472(a0)
    sw      a3, 476(a0)

    /* round tweakey 16, round tweakey 32: pick the top rows and store */
    srli    a1, s7, 2
    lui     a3, 0xc0c1                  /* 0x0c0c0c0c */
    addi    a3, a3, -1012
    and     a1, a1, a3
    srli    a4, s7, 26
    andi    a4, a4, 48
    lui     a5, 0xc0c                   /* 0x00c0c0c0 */
    addi    a5, a5, 192
    and     s7, s7, a5
    slli    s7, s7, 6
    or      a1, a1, a4
    or      a1, a1, s7
    srli    a4, s9, 2
    and     a4, a4, a3
    srli    a6, s9, 26
    andi    a6, a6, 48
    and     s9, s9, a5
    slli    s9, s9, 6
    or      a4, a4, a6
    or      a4, a4, s9
    srli    a6, s11, 2
    and     a6, a6, a3
    srli    a7, s11, 26
    andi    a7, a7, 48
    and     s11, s11, a5
    slli    s11, s11, 6
    or      a6, a6, a7
    or      a6, a6, s11
    srli    a7, s5, 2
    and     a7, a7, a3
    srli    t0, s5, 26
    andi    t0, t0, 48
    and     s5, s5, a5
    slli    s5, s5, 6
    or      a7, a7, t0
    or      a7, a7, s5
    srli    t0, s6, 2
    and     t0, t0, a3
    srli    t1, s6, 26
    andi    t1, t1, 48
    and     s6, s6, a5
    slli    s6, s6, 6
    or      t0, t0, t1
    or      t0, t0, s6
    srli    t1, s10, 2
    and     t1, t1, a3
    srli    t2, s10, 26
    andi    t2, t2, 48
    and     s10, s10, a5
    slli    s10, s10, 6
    or      t1, t1, t2
    or      t1, t1, s10
    srli    t2, s8, 2
    and     t2, t2, a3
    srli    t4, s8, 26
    andi    t4, t4, 48
    and     s8, s8, a5
    slli    s8, s8, 6
    or      t2, t2, t4
    or      t2, t2, s8
    srli    t4, t3, 2
    and     t4, t4, a3
    srli    a3, t3, 26
    andi    a3, a3, 48
    and     t3, t3, a5
    slli    t3, t3, 6
    or      t4, t4, a3
    lw      a3, 480(a2)
    or      t4, t4, t3
    lw      a5, 484(a2)
    xor     a1, a1, a3
    lw      a3, 488(a2)
    xor     a4, a4, a5
    lw      a5, 492(a2)
    xor     a6, a6, a3
    lw      a3, 496(a2)
    xor     a7, a7, a5
    lw      a5, 500(a2)
    xor     t0, t0, a3
    lw      a3, 504(a2)
    xor     t1, t1, a5
    lw      a5, 508(a2)
    xor     t2, t2, a3
    xor     t4, t4, a5
    sw      a1, 480(a0)
    sw      a4, 484(a0)
    sw      a6, 488(a0)
    sw      a7, 492(a0)
    sw      t0, 496(a0)
    sw      t1, 500(a0)
    sw      t2, 504(a0)
    sw      t4, 508(a0)
    addi    a0, a0, 512
    lw      a1, 44(sp)
    addi    t1, a2, 512
    addi    a1, a1, -1
    beqz    a1, 5f
    j       4b
5:

    /* round tweakey 33: pick the top rows and store */
    lw      s5, 0(sp)
    lw      a1, 8(sp)
    addi    a0, s5, 1024
    lw      a2, 16(sp)
    lw      a3, 24(sp)
    lw      a4, 32(sp)
    lw      a5, 4(sp)
    lw      a6, 12(sp)
    lw      a7, 20(sp)
    lw      t0, 28(sp)
    mv      t4, a1
    mv      t5, a2
    mv      t6, a3
    mv      s0, a4
    mv      s1, a5
    mv      s2, a6
    mv      s3, a7
    mv      s4, t0
6:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1024)
    addi    t1, t1, %pcrel_lo(6b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store

    /* round tweakey 34: pick the top rows and store */
    addi    a0, s5, 1056
    mv      s6, t5
    mv      s7, t6
    mv      s8, s0
    mv      s9, s1
    mv      s10, s2
    mv      s11, s3
    mv      a1, t4
    mv      a2, t5
    mv      a3, t6
    mv      a4, s0
    mv      a5, s1
    mv      a6, s2
    mv      a7, s3
    mv      t0, s4
7:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1056)
    addi    t1, t1, %pcrel_lo(7b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_2

    /* round tweakey 35: pick the top rows and store */
    addi    a0, s5, 1088
    lw      a1, 8(sp)
    mv      s3, a1
    mv      a2, s6
    mv      a3, s7
    mv      a4, s8
    mv      a5, s9
    mv      a6, s10
    mv      a7, s11
    mv      t0, s4
8:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1088)
    addi    t1, t1, %pcrel_lo(8b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_3

    /* round tweakey 36: pick the top rows and store */
    addi    a0, s5, 1120
    mv      a1, s3
    mv      a2, s6
    mv      s6, s3
    mv      a3, s7
    mv      a4, s8
    mv      a5, s9
    mv      a6, s10
    mv      a7, s11
    mv      t0, s4
9:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1120)
    addi    t1, t1, %pcrel_lo(9b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_4

    /* round tweakey 37: pick the top rows and store */
    addi    a0, s5, 1152
    lw      a2, 16(sp)
    mv      s0, a2
    mv      a1, s6
    mv      a3, s7
    mv      a4, s8
    mv      a5, s9
    mv      a6, s10
    mv      a7, s11
    mv      t0, s4
10:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1152)
    addi    t1, t1, %pcrel_lo(10b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_5

    /* round tweakey 38: pick the top rows and store */
    addi    a0, s5, 1184
    mv      s3, s0
    mv      a1, s6
    mv      a2, s0
    mv      a3, s7
    mv      a4, s8
    mv      a5, s9
    mv      a6, s10
    mv      a7, s11
    mv      t0, s4
11:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1184)
    addi    t1, t1, %pcrel_lo(11b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_6

    /* round tweakey 39: pick the top rows and store */
    addi    a0, s5, 1216
    mv      a1, s6
    mv      a2, s3
    mv      a3, s7
    mv      s7, s4
    mv      a4, s8
    mv      s8, s3
    mv      a5, s9
    mv      a6, s10
    mv      a7, s11
    mv      t0, s4
12:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1216)
    addi    t1, t1, %pcrel_lo(12b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_7

    /* round tweakey 40: pick the top rows and store */
    addi    a0, s5, 1248
    lw      a3, 24(sp)
    lw      a4, 32(sp)
    mv      a1, s6
    mv      a2, s8
    mv      a5, s9
    mv      a6, s10
    mv      a7, s11
    mv      t0, s7
13:
    auipc   t1, %pcrel_hi(skinny128_128_fully_fixsliced_rv32i_size_round_constants+1248)
    addi    t1, t1, %pcrel_lo(13b)
    jal     skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_8

    /* wipe secrets */
    li      a0, 0
    li      a1, 0
    li      a2, 0
    li      a3, 0
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    li      t1, 0
    li      t2, 0
    li      t3, 0
    li      t4, 0
    li      t5, 0
    li      t6, 0
    sw      zero, 4(sp)
    sw      zero, 8(sp)
    sw      zero, 12(sp)
    sw      zero, 16(sp)
    sw      zero, 20(sp)
    sw      zero, 24(sp)
    sw      zero, 28(sp)
    sw      zero, 32(sp)
    lw      ra, 108(sp)
    lw      s11, 104(sp)
    lw      s10, 100(sp)
    lw      s9, 96(sp)
    lw      s8, 92(sp)
    lw      s7, 88(sp)
    lw      s6, 84(sp)
    lw      s5, 80(sp)
    lw      s4, 76(sp)
    lw      s3, 72(sp)
    lw      s2, 68(sp)
    lw      s1, 64(sp)
    lw      s0, 60(sp)
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore s2
    .cfi_restore s3
    .cfi_restore s4
    .cfi_restore s5
    .cfi_restore s6
    .cfi_restore s7
    .cfi_restore s8
    .cfi_restore s9
    .cfi_restore s10
    .cfi_restore s11
    .cfi_restore ra
    addi    sp, sp, 112
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each, . - skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each

/* Takes the calls whose byte buffers are not word-aligned. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each_misaligned, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each_misaligned, %function
skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each_misaligned:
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
    jal     skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each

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
    .size   skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each_misaligned, . - skinny128_128_fully_fixsliced_rv32i_size_keyschedule_each_misaligned

/* void skinny128_128_fully_fixsliced_rv32i_size_set_tk1(skinny128_128_fully_fixsliced_rv32i_size_keys *rk, const uint8_t *old_tk1, const uint8_t *new_tk1);
 * Replaces the 16 bytes of TK1 in all blocks' round keys. old_tk1 is the TK1 that rk holds now.
 */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_set_tk1, "ax", %progbits
    .balign 4
    .global skinny128_128_fully_fixsliced_rv32i_size_set_tk1
    .type   skinny128_128_fully_fixsliced_rv32i_size_set_tk1, %function
skinny128_128_fully_fixsliced_rv32i_size_set_tk1:
    .cfi_startproc
    or      a3, a1, a2
    andi    a3, a3, 3
    beqz    a3, 2f
    j       skinny128_128_fully_fixsliced_rv32i_size_set_tk1_misaligned
2:
    addi    sp, sp, -96
    .cfi_def_cfa_offset 96
    sw      ra, 92(sp)
    sw      s11, 88(sp)
    sw      s10, 84(sp)
    sw      s9, 80(sp)
    sw      s8, 76(sp)
    sw      s7, 72(sp)
    sw      s6, 68(sp)
    sw      s5, 64(sp)
    sw      s4, 60(sp)
    sw      s3, 56(sp)
    sw      s2, 52(sp)
    sw      s1, 48(sp)
    sw      s0, 44(sp)
    .cfi_offset ra, -4
    .cfi_offset s11, -8
    .cfi_offset s10, -12
    .cfi_offset s9, -16
    .cfi_offset s8, -20
    .cfi_offset s7, -24
    .cfi_offset s6, -28
    .cfi_offset s5, -32
    .cfi_offset s4, -36
    .cfi_offset s3, -40
    .cfi_offset s2, -44
    .cfi_offset s1, -48
    .cfi_offset s0, -52
    sw      a0, 0(sp)

    /* load */
    lw      a3, 0(a1)
    lw      a4, 4(a1)
    lw      a5, 8(a1)
    lw      a1, 12(a1)
    lw      a6, 0(a2)
    lw      a7, 4(a2)
    lw      t0, 8(a2)
    lw      a2, 12(a2)

    /* add the tweakeys */
    xor     a3, a3, a6
    xor     a4, a4, a7
    xor     a5, a5, t0
    xor     a1, a1, a2

    /* transpose */
    srli    a2, a3, 2
    xor     a2, a4, a2
    lui     a6, 0x33333                 /* 0x33333333 */
    addi    a6, a6, 819
    and     a2, a2, a6
    xor     a4, a4, a2
    slli    a2, a2, 2
    xor     a3, a3, a2
    srli    a2, a5, 2
    xor     a2, a1, a2
    and     a2, a2, a6
    xor     a1, a1, a2
    slli    a2, a2, 2
    xor     a5, a5, a2
    srli    a2, a3, 4
    xor     a2, a5, a2
    lui     t0, 0xf0f1                  /* 0x0f0f0f0f */
    addi    t0, t0, -241
    and     a2, a2, t0
    xor     a5, a5, a2
    slli    a2, a2, 4
    xor     a3, a3, a2
    srli    a2, a4, 4
    xor     a2, a1, a2
    and     a2, a2, t0
    xor     a1, a1, a2
    slli    a2, a2, 4
    xor     a4, a4, a2
    lui     a2, 0x55555                 /* 0x55555555 */
    addi    a2, a2, 1365
    and     a6, a3, a2
    slli    a7, a6, 1
    or      a6, a6, a7
    sw      a6, 4(sp)
    srli    a7, a3, 1
    and     a7, a7, a2
    lui     t1, 0xaaaab                 /* 0xaaaaaaaa */
    addi    t1, t1, -1366
    and     a3, a3, t1
    or      a7, a7, a3
    sw      a7, 8(sp)
    and     a3, a4, a2
    slli    t2, a3, 1
    or      a3, a3, t2
    sw      a3, 12(sp)
    srli    t2, a4, 1
    and     t2, t2, a2
    and     a4, a4, t1
    or      t2, t2, a4
    sw      t2, 16(sp)
    and     a4, a5, a2
    slli    t3, a4, 1
    or      t3, a4, t3
    sw      t3, 20(sp)
    srli    a4, a5, 1
    and     a4, a4, a2
    and     a5, a5, t1
    or      t4, a4, a5
    sw      t4, 24(sp)
    and     a4, a1, a2
    slli    a5, a4, 1
    or      t5, a4, a5
    sw      t5, 28(sp)
    srli    a4, a1, 1
    and     a4, a4, a2
    and     a1, a1, t1
    or      t1, a4, a1
    sw      t1, 32(sp)

    /* round tweakeys 1, 17, 33: pick the top rows */
    and     a1, a6, t0
    and     a2, a7, t0
    and     a3, a3, t0
    and     a4, t2, t0
    and     a5, t3, t0
    and     a6, t4, t0
    and     a7, t5, t0
    and     t0, t1, t0
    li      s2, 3
3:

    /* round tweakeys 1, 17, 33: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 3b

    /* round tweakeys 2, 18, 34: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 20
    andi    a1, a1, 3
    srli    a2, a0, 8
    lui     t0, 0xc00                   /* 0x00c000c0 */
    addi    t0, t0, 192
    and     a2, a2, t0
    srli    a3, a0, 14
    andi    a3, a3, 768
    lui     t1, 0x3                     /* 0x00003000 */
    and     a4, a0, t1
    slli    a4, a4, 2
    andi    a5, a0, 192
    slli    a5, a5, 10
    srli    a6, a0, 4
    lui     t2, 0x3000                  /* 0x03000000 */
    and     a6, a6, t2
    andi    a0, a0, 48
    slli    a0, a0, 26
    or      a1, a1, a2
    or      a1, a1, a3
    or      a1, a1, a4
    or      a1, a1, a5
    or      a1, a1, a6
    lw      a2, 8(sp)
    or      a1, a1, a0
    srli    a0, a2, 20
    andi    a0, a0, 3
    srli    a3, a2, 8
    and     a3, a3, t0
    srli    a4, a2, 14
    andi    a4, a4, 768
    and     a5, a2, t1
    slli    a5, a5, 2
    andi    a6, a2, 192
    slli    a6, a6, 10
    srli    a7, a2, 4
    and     a7, a7, t2
    andi    a2, a2, 48
    slli    a2, a2, 26
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    lw      a3, 12(sp)
    or      a2, a0, a2
    srli    a0, a3, 20
    andi    a0, a0, 3
    srli    a4, a3, 8
    and     a4, a4, t0
    srli    a5, a3, 14
    andi    a5, a5, 768
    and     a6, a3, t1
    slli    a6, a6, 2
    andi    a7, a3, 192
    slli    a7, a7, 10
    srli    t3, a3, 4
    and     t3, t3, t2
    andi    a3, a3, 48
    slli    a3, a3, 26
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t3
    lw      a4, 16(sp)
    or      a3, a0, a3
    srli    a0, a4, 20
    andi    a0, a0, 3
    srli    a5, a4, 8
    and     a5, a5, t0
    srli    a6, a4, 14
    andi    a6, a6, 768
    and     a7, a4, t1
    slli    a7, a7, 2
    andi    t3, a4, 192
    slli    t3, t3, 10
    srli    t4, a4, 4
    and     t4, t4, t2
    andi    a4, a4, 48
    slli    a4, a4, 26
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t3
    or      a0, a0, t4
    lw      a5, 20(sp)
    or      a4, a0, a4
    srli    a0, a5, 20
    andi    a0, a0, 3
    srli    a6, a5, 8
    and     a6, a6, t0
    srli    a7, a5, 14
    andi    a7, a7, 768
    and     t3, a5, t1
    slli    t3, t3, 2
    andi    t4, a5, 192
    slli    t4, t4, 10
    srli    t5, a5, 4
    and     t5, t5, t2
    andi    a5, a5, 48
    slli    a5, a5, 26
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, t5
    lw      a6, 24(sp)
    or      a5, a0, a5
    srli    a0, a6, 20
    andi    a0, a0, 3
    srli    a7, a6, 8
    and     a7, a7, t0
    srli    t3, a6, 14
    andi    t3, t3, 768
    and     t4, a6, t1
    slli    t4, t4, 2
    andi    t5, a6, 192
    slli    t5, t5, 10
    srli    t6, a6, 4
    and     t6, t6, t2
    andi    a6, a6, 48
    slli    a6, a6, 26
    or      a0, a0, a7
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    lw      a7, 28(sp)
    or      a6, a0, a6
    srli    a0, a7, 20
    andi    a0, a0, 3
    srli    t3, a7, 8
    and     t3, t3, t0
    srli    t4, a7, 14
    andi    t4, t4, 768
    and     t5, a7, t1
    slli    t5, t5, 2
    andi    t6, a7, 192
    slli    t6, t6, 10
    srli    s0, a7, 4
    and     s0, s0, t2
    andi    a7, a7, 48
    slli    a7, a7, 26
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, s0
    lw      t3, 32(sp)
    or      a7, a0, a7
    srli    a0, t3, 20
    andi    a0, a0, 3
    srli    t4, t3, 8
    and     t4, t4, t0
    srli    t0, t3, 14
    andi    t0, t0, 768
    and     t1, t3, t1
    slli    t1, t1, 2
    andi    t5, t3, 192
    slli    t5, t5, 10
    srli    t6, t3, 4
    and     t6, t6, t2
    andi    t3, t3, 48
    slli    t3, t3, 26
    or      a0, a0, t4
    or      a0, a0, t0
    or      a0, a0, t1
    or      a0, a0, t5
    or      a0, a0, t6
    lw      t1, 0(sp)
    or      t0, a0, t3
    addi    a0, t1, 32
    li      s2, 3
4:

    /* round tweakeys 2, 18, 34: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 4b

    /* round tweakeys 3, 19, 35: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 16
    andi    a1, a1, 3
    srli    a2, a0, 4
    lui     t0, 0xc00                   /* 0x00c000c0 */
    addi    t0, t0, 192
    and     a2, a2, t0
    srli    a3, a0, 10
    andi    a3, a3, 768
    andi    a4, a0, 768
    slli    a4, a4, 6
    andi    a5, a0, 12
    slli    a5, a5, 14
    lui     t1, 0x3000                  /* 0x03000000 */
    and     a6, a0, t1
    slli    a0, a0, 30
    or      a1, a1, a2
    or      a1, a1, a3
    or      a1, a1, a4
    or      a1, a1, a5
    or      a1, a1, a6
    or      a1, a1, a0
    srli    a0, a1, 18
    slli    a1, a1, 14
    lw      a2, 8(sp)
    or      a1, a0, a1
    srli    a0, a2, 16
    andi    a0, a0, 3
    srli    a3, a2, 4
    and     a3, a3, t0
    srli    a4, a2, 10
    andi    a4, a4, 768
    andi    a5, a2, 768
    slli    a5, a5, 6
    andi    a6, a2, 12
    slli    a6, a6, 14
    and     a7, a2, t1
    slli    a2, a2, 30
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, a2
    srli    a2, a0, 18
    slli    a0, a0, 14
    lw      a3, 12(sp)
    or      a2, a2, a0
    srli    a0, a3, 16
    andi    a0, a0, 3
    srli    a4, a3, 4
    and     a4, a4, t0
    srli    a5, a3, 10
    andi    a5, a5, 768
    andi    a6, a3, 768
    slli    a6, a6, 6
    andi    a7, a3, 12
    slli    a7, a7, 14
    and     t2, a3, t1
    slli    a3, a3, 30
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t2
    or      a0, a0, a3
    srli    a3, a0, 18
    slli    a0, a0, 14
    lw      a4, 16(sp)
    or      a3, a3, a0
    srli    a0, a4, 16
    andi    a0, a0, 3
    srli    a5, a4, 4
    and     a5, a5, t0
    srli    a6, a4, 10
    andi    a6, a6, 768
    andi    a7, a4, 768
    slli    a7, a7, 6
    andi    t2, a4, 12
    slli    t2, t2, 14
    and     t3, a4, t1
    slli    a4, a4, 30
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t2
    or      a0, a0, t3
    or      a0, a0, a4
    srli    a4, a0, 18
    slli    a0, a0, 14
    lw      a5, 20(sp)
    or      a4, a4, a0
    srli    a0, a5, 16
    andi    a0, a0, 3
    srli    a6, a5, 4
    and     a6, a6, t0
    srli    a7, a5, 10
    andi    a7, a7, 768
    andi    t2, a5, 768
    slli    t2, t2, 6
    andi    t3, a5, 12
    slli    t3, t3, 14
    and     t4, a5, t1
    slli    a5, a5, 30
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t2
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, a5
    srli    a5, a0, 18
    slli    a0, a0, 14
    lw      a6, 24(sp)
    or      a5, a5, a0
    srli    a0, a6, 16
    andi    a0, a0, 3
    srli    a7, a6, 4
    and     a7, a7, t0
    srli    t2, a6, 10
    andi    t2, t2, 768
    andi    t3, a6, 768
    slli    t3, t3, 6
    andi    t4, a6, 12
    slli    t4, t4, 14
    and     t5, a6, t1
    slli    a6, a6, 30
    or      a0, a0, a7
    or      a0, a0, t2
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, a6
    srli    a6, a0, 18
    slli    a0, a0, 14
    lw      a7, 28(sp)
    or      a6, a6, a0
    srli    a0, a7, 16
    andi    a0, a0, 3
    srli    t2, a7, 4
    and     t2, t2, t0
    srli    t3, a7, 10
    andi    t3, t3, 768
    andi    t4, a7, 768
    slli    t4, t4, 6
    andi    t5, a7, 12
    slli    t5, t5, 14
    and     t6, a7, t1
    slli    a7, a7, 30
    or      a0, a0, t2
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, a7
    srli    a7, a0, 18
    slli    a0, a0, 14
    lw      t2, 32(sp)
    or      a7, a7, a0
    srli    a0, t2, 16
    andi    a0, a0, 3
    srli    t3, t2, 4
    and     t3, t3, t0
    srli    t0, t2, 10
    andi    t0, t0, 768
    andi    t4, t2, 768
    slli    t4, t4, 6
    andi    t5, t2, 12
    slli    t5, t5, 14
    and     t1, t2, t1
    slli    t2, t2, 30
    or      a0, a0, t3
    or      a0, a0, t0
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t1
    or      a0, a0, t2
    srli    t0, a0, 18
    slli    a0, a0, 14
    lw      t1, 0(sp)
    or      t0, t0, a0
    addi    a0, t1, 64
    li      s2, 3
5:

    /* round tweakeys 3, 19, 35: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 5b

    /* round tweakeys 4, 20, 36: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 10
    andi    a1, a1, 12
    srli    a2, a0, 2
    lui     t0, 0xc000                  /* 0x0c000030 */
    addi    t0, t0, 48
    and     a2, a2, t0
    srli    a3, a0, 12
    lui     t1, 0xc1                    /* 0x000c0c00 */
    addi    t1, t1, -1024
    and     a3, a3, t1
    srli    a4, a0, 8
    lui     t2, 0x3                     /* 0x00003000 */
    and     a4, a4, t2
    lui     t3, 0xc                     /* 0x0000c000 */
    and     a5, a0, t3
    slli    a5, a5, 6
    andi    a0, a0, 48
    slli    a0, a0, 24
    or      a1, a1, a2
    or      a1, a1, a3
    or      a1, a1, a4
    or      a1, a1, a5
    lw      a2, 8(sp)
    or      a1, a1, a0
    srli    a0, a2, 10
    andi    a0, a0, 12
    srli    a3, a2, 2
    and     a3, a3, t0
    srli    a4, a2, 12
    and     a4, a4, t1
    srli    a5, a2, 8
    and     a5, a5, t2
    and     a6, a2, t3
    slli    a6, a6, 6
    andi    a2, a2, 48
    slli    a2, a2, 24
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    lw      a3, 12(sp)
    or      a2, a0, a2
    srli    a0, a3, 10
    andi    a0, a0, 12
    srli    a4, a3, 2
    and     a4, a4, t0
    srli    a5, a3, 12
    and     a5, a5, t1
    srli    a6, a3, 8
    and     a6, a6, t2
    and     a7, a3, t3
    slli    a7, a7, 6
    andi    a3, a3, 48
    slli    a3, a3, 24
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    lw      a4, 16(sp)
    or      a3, a0, a3
    srli    a0, a4, 10
    andi    a0, a0, 12
    srli    a5, a4, 2
    and     a5, a5, t0
    srli    a6, a4, 12
    and     a6, a6, t1
    srli    a7, a4, 8
    and     a7, a7, t2
    and     t4, a4, t3
    slli    t4, t4, 6
    andi    a4, a4, 48
    slli    a4, a4, 24
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t4
    lw      a5, 20(sp)
    or      a4, a0, a4
    srli    a0, a5, 10
    andi    a0, a0, 12
    srli    a6, a5, 2
    and     a6, a6, t0
    srli    a7, a5, 12
    and     a7, a7, t1
    srli    t4, a5, 8
    and     t4, t4, t2
    and     t5, a5, t3
    slli    t5, t5, 6
    andi    a5, a5, 48
    slli    a5, a5, 24
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t4
    or      a0, a0, t5
    lw      a6, 24(sp)
    or      a5, a0, a5
    srli    a0, a6, 10
    andi    a0, a0, 12
    srli    a7, a6, 2
    and     a7, a7, t0
    srli    t4, a6, 12
    and     t4, t4, t1
    srli    t5, a6, 8
    and     t5, t5, t2
    and     t6, a6, t3
    slli    t6, t6, 6
    andi    a6, a6, 48
    slli    a6, a6, 24
    or      a0, a0, a7
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    lw      a7, 28(sp)
    or      a6, a0, a6
    srli    a0, a7, 10
    andi    a0, a0, 12
    srli    t4, a7, 2
    and     t4, t4, t0
    srli    t5, a7, 12
    and     t5, t5, t1
    srli    t6, a7, 8
    and     t6, t6, t2
    and     s0, a7, t3
    slli    s0, s0, 6
    andi    a7, a7, 48
    slli    a7, a7, 24
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, s0
    lw      t4, 32(sp)
    or      a7, a0, a7
    srli    a0, t4, 10
    andi    a0, a0, 12
    srli    t5, t4, 2
    and     t5, t5, t0
    srli    t0, t4, 12
    and     t0, t0, t1
    srli    t1, t4, 8
    and     t1, t1, t2
    and     t3, t4, t3
    slli    t3, t3, 6
    andi    t4, t4, 48
    slli    t4, t4, 24
    or      a0, a0, t5
    or      a0, a0, t0
    or      a0, a0, t1
    or      a0, a0, t3
    lw      t1, 0(sp)
    or      t0, a0, t4
    addi    a0, t1, 96
    li      s2, 3
6:

    /* round tweakeys 4, 20, 36: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 6b

    /* round tweakeys 5, 21, 37: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 18
    andi    a1, a1, 771
    srli    a2, a0, 8
    lui     t0, 0x30                    /* 0x0003000c */
    addi    t0, t0, 12
    and     a2, a2, t0
    lui     t1, 0x30                    /* 0x00030003 */
    addi    t1, t1, 3
    and     a3, a0, t1
    slli    a3, a3, 10
    andi    a0, a0, 780
    slli    a0, a0, 16
    or      a1, a1, a2
    or      a1, a1, a3
    or      a1, a1, a0
    srli    a0, a1, 24
    slli    a1, a1, 8
    lw      a2, 8(sp)
    or      a1, a0, a1
    srli    a0, a2, 18
    andi    a0, a0, 771
    srli    a3, a2, 8
    and     a3, a3, t0
    and     a4, a2, t1
    slli    a4, a4, 10
    andi    a2, a2, 780
    slli    a2, a2, 16
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a2
    srli    a2, a0, 24
    slli    a0, a0, 8
    lw      a3, 12(sp)
    or      a2, a2, a0
    srli    a0, a3, 18
    andi    a0, a0, 771
    srli    a4, a3, 8
    and     a4, a4, t0
    and     a5, a3, t1
    slli    a5, a5, 10
    andi    a3, a3, 780
    slli    a3, a3, 16
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a3
    srli    a3, a0, 24
    slli    a0, a0, 8
    lw      a4, 16(sp)
    or      a3, a3, a0
    srli    a0, a4, 18
    andi    a0, a0, 771
    srli    a5, a4, 8
    and     a5, a5, t0
    and     a6, a4, t1
    slli    a6, a6, 10
    andi    a4, a4, 780
    slli    a4, a4, 16
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a4
    srli    a4, a0, 24
    slli    a0, a0, 8
    lw      a5, 20(sp)
    or      a4, a4, a0
    srli    a0, a5, 18
    andi    a0, a0, 771
    srli    a6, a5, 8
    and     a6, a6, t0
    and     a7, a5, t1
    slli    a7, a7, 10
    andi    a5, a5, 780
    slli    a5, a5, 16
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, a5
    srli    a5, a0, 24
    slli    a0, a0, 8
    lw      a6, 24(sp)
    or      a5, a5, a0
    srli    a0, a6, 18
    andi    a0, a0, 771
    srli    a7, a6, 8
    and     a7, a7, t0
    and     t2, a6, t1
    slli    t2, t2, 10
    andi    a6, a6, 780
    slli    a6, a6, 16
    or      a0, a0, a7
    or      a0, a0, t2
    or      a0, a0, a6
    srli    a6, a0, 24
    slli    a0, a0, 8
    lw      a7, 28(sp)
    or      a6, a6, a0
    srli    a0, a7, 18
    andi    a0, a0, 771
    srli    t2, a7, 8
    and     t2, t2, t0
    and     t3, a7, t1
    slli    t3, t3, 10
    andi    a7, a7, 780
    slli    a7, a7, 16
    or      a0, a0, t2
    or      a0, a0, t3
    or      a0, a0, a7
    srli    a7, a0, 24
    slli    a0, a0, 8
    lw      t2, 32(sp)
    or      a7, a7, a0
    srli    a0, t2, 18
    andi    a0, a0, 771
    srli    t3, t2, 8
    and     t3, t3, t0
    and     t1, t2, t1
    slli    t1, t1, 10
    andi    t2, t2, 780
    slli    t2, t2, 16
    or      a0, a0, t3
    or      a0, a0, t1
    or      a0, a0, t2
    srli    t0, a0, 24
    slli    a0, a0, 8
    lw      t1, 0(sp)
    or      t0, t0, a0
    addi    a0, t1, 128
    li      s2, 3
7:

    /* round tweakeys 5, 21, 37: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 7b

    /* round tweakeys 6, 22, 38: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 12
    andi    a1, a1, 771
    lui     t0, 0xc0000                 /* 0xc00000c0 */
    addi    t0, t0, 192
    and     a2, a0, t0
    srli    a3, a0, 14
    lui     t1, 0xc                     /* 0x0000c000 */
    and     a3, a3, t1
    andi    a4, a0, 48
    slli    a4, a4, 12
    and     a5, a0, t1
    slli    a5, a5, 8
    lui     t2, 0xc00                   /* 0x00c00000 */
    and     a0, a0, t2
    slli    a0, a0, 2
    or      a1, a1, a2
    or      a1, a1, a3
    or      a1, a1, a4
    or      a1, a1, a5
    or      a1, a1, a0
    srli    a0, a1, 16
    slli    a1, a1, 16
    lw      a2, 8(sp)
    or      a1, a0, a1
    srli    a0, a2, 12
    andi    a0, a0, 771
    and     a3, a2, t0
    srli    a4, a2, 14
    and     a4, a4, t1
    andi    a5, a2, 48
    slli    a5, a5, 12
    and     a6, a2, t1
    slli    a6, a6, 8
    and     a2, a2, t2
    slli    a2, a2, 2
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a2
    srli    a2, a0, 16
    slli    a0, a0, 16
    lw      a3, 12(sp)
    or      a2, a2, a0
    srli    a0, a3, 12
    andi    a0, a0, 771
    and     a4, a3, t0
    srli    a5, a3, 14
    and     a5, a5, t1
    andi    a6, a3, 48
    slli    a6, a6, 12
    and     a7, a3, t1
    slli    a7, a7, 8
    and     a3, a3, t2
    slli    a3, a3, 2
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, a3
    srli    a3, a0, 16
    slli    a0, a0, 16
    lw      a4, 16(sp)
    or      a3, a3, a0
    srli    a0, a4, 12
    andi    a0, a0, 771
    and     a5, a4, t0
    srli    a6, a4, 14
    and     a6, a6, t1
    andi    a7, a4, 48
    slli    a7, a7, 12
    and     t3, a4, t1
    slli    t3, t3, 8
    and     a4, a4, t2
    slli    a4, a4, 2
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t3
    or      a0, a0, a4
    srli    a4, a0, 16
    slli    a0, a0, 16
    lw      a5, 20(sp)
    or      a4, a4, a0
    srli    a0, a5, 12
    andi    a0, a0, 771
    and     a6, a5, t0
    srli    a7, a5, 14
    and     a7, a7, t1
    andi    t3, a5, 48
    slli    t3, t3, 12
    and     t4, a5, t1
    slli    t4, t4, 8
    and     a5, a5, t2
    slli    a5, a5, 2
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, a5
    srli    a5, a0, 16
    slli    a0, a0, 16
    lw      a6, 24(sp)
    or      a5, a5, a0
    srli    a0, a6, 12
    andi    a0, a0, 771
    and     a7, a6, t0
    srli    t3, a6, 14
    and     t3, t3, t1
    andi    t4, a6, 48
    slli    t4, t4, 12
    and     t5, a6, t1
    slli    t5, t5, 8
    and     a6, a6, t2
    slli    a6, a6, 2
    or      a0, a0, a7
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, a6
    srli    a6, a0, 16
    slli    a0, a0, 16
    lw      a7, 28(sp)
    or      a6, a6, a0
    srli    a0, a7, 12
    andi    a0, a0, 771
    and     t3, a7, t0
    srli    t4, a7, 14
    and     t4, t4, t1
    andi    t5, a7, 48
    slli    t5, t5, 12
    and     t6, a7, t1
    slli    t6, t6, 8
    and     a7, a7, t2
    slli    a7, a7, 2
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, a7
    srli    a7, a0, 16
    slli    a0, a0, 16
    lw      t3, 32(sp)
    or      a7, a7, a0
    srli    a0, t3, 12
    andi    a0, a0, 771
    and     t0, t3, t0
    srli    t4, t3, 14
    and     t4, t4, t1
    andi    t5, t3, 48
    slli    t5, t5, 12
    and     t1, t3, t1
    slli    t1, t1, 8
    and     t3, t3, t2
    slli    t3, t3, 2
    or      a0, a0, t0
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t1
    or      a0, a0, t3
    srli    t0, a0, 16
    slli    a0, a0, 16
    lw      t1, 0(sp)
    or      t0, t0, a0
    addi    a0, t1, 160
    li      s2, 3
8:

    /* round tweakeys 6, 22, 38: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 8b

    /* round tweakeys 7, 23, 39: pick the top rows */
    lw      a0, 4(sp)
    lui     t0, 0xc000                  /* 0x0c00000c */
    addi    t0, t0, 12
    and     a1, a0, t0
    slli    a1, a1, 2
    srli    a2, a0, 10
    andi    a2, a2, 192
    srli    a3, a0, 12
    lui     t1, 0x3                     /* 0x00003000 */
    and     a3, a3, t1
    andi    a4, a0, 3
    slli    a4, a4, 14
    lui     t2, 0x1                     /* 0x00000c00 */
    addi    t2, t2, -1024
    and     a5, a0, t2
    slli    a5, a5, 10
    lui     t3, 0xc0                    /* 0x000c0000 */
    and     a6, a0, t3
    slli    a6, a6, 4
    andi    a0, a0, 768
    slli    a0, a0, 22
    or      a1, a1, a2
    or      a1, a1, a3
    or      a1, a1, a4
    or      a1, a1, a5
    or      a1, a1, a6
    lw      a2, 8(sp)
    or      a1, a1, a0
    and     a0, a2, t0
    slli    a0, a0, 2
    srli    a3, a2, 10
    andi    a3, a3, 192
    srli    a4, a2, 12
    and     a4, a4, t1
    andi    a5, a2, 3
    slli    a5, a5, 14
    and     a6, a2, t2
    slli    a6, a6, 10
    and     a7, a2, t3
    slli    a7, a7, 4
    andi    a2, a2, 768
    slli    a2, a2, 22
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    lw      a3, 12(sp)
    or      a2, a0, a2
    and     a0, a3, t0
    slli    a0, a0, 2
    srli    a4, a3, 10
    andi    a4, a4, 192
    srli    a5, a3, 12
    and     a5, a5, t1
    andi    a6, a3, 3
    slli    a6, a6, 14
    and     a7, a3, t2
    slli    a7, a7, 10
    and     t4, a3, t3
    slli    t4, t4, 4
    andi    a3, a3, 768
    slli    a3, a3, 22
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t4
    lw      a4, 16(sp)
    or      a3, a0, a3
    and     a0, a4, t0
    slli    a0, a0, 2
    srli    a5, a4, 10
    andi    a5, a5, 192
    srli    a6, a4, 12
    and     a6, a6, t1
    andi    a7, a4, 3
    slli    a7, a7, 14
    and     t4, a4, t2
    slli    t4, t4, 10
    and     t5, a4, t3
    slli    t5, t5, 4
    andi    a4, a4, 768
    slli    a4, a4, 22
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t4
    or      a0, a0, t5
    lw      a5, 20(sp)
    or      a4, a0, a4
    and     a0, a5, t0
    slli    a0, a0, 2
    srli    a6, a5, 10
    andi    a6, a6, 192
    srli    a7, a5, 12
    and     a7, a7, t1
    andi    t4, a5, 3
    slli    t4, t4, 14
    and     t5, a5, t2
    slli    t5, t5, 10
    and     t6, a5, t3
    slli    t6, t6, 4
    andi    a5, a5, 768
    slli    a5, a5, 22
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    lw      a6, 24(sp)
    or      a5, a0, a5
    and     a0, a6, t0
    slli    a0, a0, 2
    srli    a7, a6, 10
    andi    a7, a7, 192
    srli    t4, a6, 12
    and     t4, t4, t1
    andi    t5, a6, 3
    slli    t5, t5, 14
    and     t6, a6, t2
    slli    t6, t6, 10
    and     s0, a6, t3
    slli    s0, s0, 4
    andi    a6, a6, 768
    slli    a6, a6, 22
    or      a0, a0, a7
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, s0
    lw      a7, 28(sp)
    or      a6, a0, a6
    and     a0, a7, t0
    slli    a0, a0, 2
    srli    t4, a7, 10
    andi    t4, t4, 192
    srli    t5, a7, 12
    and     t5, t5, t1
    andi    t6, a7, 3
    slli    t6, t6, 14
    and     s0, a7, t2
    slli    s0, s0, 10
    and     s1, a7, t3
    slli    s1, s1, 4
    andi    a7, a7, 768
    slli    a7, a7, 22
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, s0
    or      a0, a0, s1
    lw      t4, 32(sp)
    or      a7, a0, a7
    and     t0, t4, t0
    slli    t0, t0, 2
    srli    a0, t4, 10
    andi    a0, a0, 192
    srli    t5, t4, 12
    and     t5, t5, t1
    andi    t1, t4, 3
    slli    t1, t1, 14
    and     t2, t4, t2
    slli    t2, t2, 10
    and     t3, t4, t3
    slli    t3, t3, 4
    andi    t4, t4, 768
    slli    t4, t4, 22
    or      t0, t0, a0
    or      t0, t0, t5
    or      t0, t0, t1
    or      t0, t0, t2
    or      t0, t0, t3
    lw      a0, 0(sp)
    or      t0, t0, t4
    addi    a0, a0, 192
    li      s2, 3
9:

    /* round tweakeys 7, 23, 39: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 9b

    /* round tweakeys 8, 24, 40: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 12
    lui     t0, 0x1                     /* 0x00000c0c */
    addi    t0, t0, -1012
    and     a1, a1, t0
    srli    a2, a0, 2
    andi    a2, a2, 48
    srli    a3, a0, 18
    lui     t1, 0x3                     /* 0x00003000 */
    and     a3, a3, t1
    srli    a4, a0, 10
    lui     t2, 0xc0                    /* 0x000c0000 */
    and     a4, a4, t2
    lui     t3, 0x3                     /* 0x00003030 */
    addi    t3, t3, 48
    and     a5, a0, t3
    slli    a5, a5, 16
    lui     t4, 0x300                   /* 0x00300000 */
    and     a0, a0, t4
    slli    a0, a0, 6
    or      a1, a1, a2
    or      a1, a1, a3
    or      a1, a1, a4
    or      a1, a1, a5
    lw      a2, 8(sp)
    or      a1, a1, a0
    srli    a0, a2, 12
    and     a0, a0, t0
    srli    a3, a2, 2
    andi    a3, a3, 48
    srli    a4, a2, 18
    and     a4, a4, t1
    srli    a5, a2, 10
    and     a5, a5, t2
    and     a6, a2, t3
    slli    a6, a6, 16
    and     a2, a2, t4
    slli    a2, a2, 6
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    lw      a3, 12(sp)
    or      a2, a0, a2
    srli    a0, a3, 12
    and     a0, a0, t0
    srli    a4, a3, 2
    andi    a4, a4, 48
    srli    a5, a3, 18
    and     a5, a5, t1
    srli    a6, a3, 10
    and     a6, a6, t2
    and     a7, a3, t3
    slli    a7, a7, 16
    and     a3, a3, t4
    slli    a3, a3, 6
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    lw      a4, 16(sp)
    or      a3, a0, a3
    srli    a0, a4, 12
    and     a0, a0, t0
    srli    a5, a4, 2
    andi    a5, a5, 48
    srli    a6, a4, 18
    and     a6, a6, t1
    srli    a7, a4, 10
    and     a7, a7, t2
    and     t5, a4, t3
    slli    t5, t5, 16
    and     a4, a4, t4
    slli    a4, a4, 6
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t5
    lw      a5, 20(sp)
    or      a4, a0, a4
    srli    a0, a5, 12
    and     a0, a0, t0
    srli    a6, a5, 2
    andi    a6, a6, 48
    srli    a7, a5, 18
    and     a7, a7, t1
    srli    t5, a5, 10
    and     t5, t5, t2
    and     t6, a5, t3
    slli    t6, t6, 16
    and     a5, a5, t4
    slli    a5, a5, 6
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t5
    or      a0, a0, t6
    lw      a6, 24(sp)
    or      a5, a0, a5
    srli    a0, a6, 12
    and     a0, a0, t0
    srli    a7, a6, 2
    andi    a7, a7, 48
    srli    t5, a6, 18
    and     t5, t5, t1
    srli    t6, a6, 10
    and     t6, t6, t2
    and     s0, a6, t3
    slli    s0, s0, 16
    and     a6, a6, t4
    slli    a6, a6, 6
    or      a0, a0, a7
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, s0
    lw      a7, 28(sp)
    or      a6, a0, a6
    srli    a0, a7, 12
    and     a0, a0, t0
    srli    t5, a7, 2
    andi    t5, t5, 48
    srli    t6, a7, 18
    and     t6, t6, t1
    srli    s0, a7, 10
    and     s0, s0, t2
    and     s1, a7, t3
    slli    s1, s1, 16
    and     a7, a7, t4
    slli    a7, a7, 6
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, s0
    or      a0, a0, s1
    lw      t5, 32(sp)
    or      a7, a0, a7
    srli    a0, t5, 12
    and     a0, a0, t0
    srli    t0, t5, 2
    andi    t0, t0, 48
    srli    t6, t5, 18
    and     t6, t6, t1
    srli    t1, t5, 10
    and     t1, t1, t2
    and     t3, t5, t3
    slli    t3, t3, 16
    and     t5, t5, t4
    slli    t5, t5, 6
    or      a0, a0, t0
    or      a0, a0, t6
    or      a0, a0, t1
    or      a0, a0, t3
    lw      t1, 0(sp)
    or      t0, a0, t5
    addi    a0, t1, 224
    li      s2, 3
10:

    /* round tweakeys 8, 24, 40: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 10b

    /* round tweakeys 9, 25: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 16
    lui     t0, 0x1                     /* 0x00000c03 */
    addi    t0, t0, -1021
    and     a1, a1, t0
    lui     t1, 0x3000                  /* 0x0300000c */
    addi    t1, t1, 12
    and     a2, a0, t1
    srli    a3, a0, 2
    lui     t2, 0x30                    /* 0x00030300 */
    addi    t2, t2, 768
    and     a3, a3, t2
    andi    a0, a0, 771
    slli    a0, a0, 18
    or      a1, a1, a2
    or      a1, a1, a3
    or      a1, a1, a0
    srli    a0, a1, 8
    slli    a1, a1, 24
    lw      a2, 8(sp)
    or      a1, a0, a1
    srli    a0, a2, 16
    and     a0, a0, t0
    and     a3, a2, t1
    srli    a4, a2, 2
    and     a4, a4, t2
    andi    a2, a2, 771
    slli    a2, a2, 18
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a2
    srli    a2, a0, 8
    slli    a0, a0, 24
    lw      a3, 12(sp)
    or      a2, a2, a0
    srli    a0, a3, 16
    and     a0, a0, t0
    and     a4, a3, t1
    srli    a5, a3, 2
    and     a5, a5, t2
    andi    a3, a3, 771
    slli    a3, a3, 18
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a3
    srli    a3, a0, 8
    slli    a0, a0, 24
    lw      a4, 16(sp)
    or      a3, a3, a0
    srli    a0, a4, 16
    and     a0, a0, t0
    and     a5, a4, t1
    srli    a6, a4, 2
    and     a6, a6, t2
    andi    a4, a4, 771
    slli    a4, a4, 18
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a4
    srli    a4, a0, 8
    slli    a0, a0, 24
    lw      a5, 20(sp)
    or      a4, a4, a0
    srli    a0, a5, 16
    and     a0, a0, t0
    and     a6, a5, t1
    srli    a7, a5, 2
    and     a7, a7, t2
    andi    a5, a5, 771
    slli    a5, a5, 18
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, a5
    srli    a5, a0, 8
    slli    a0, a0, 24
    lw      a6, 24(sp)
    or      a5, a5, a0
    srli    a0, a6, 16
    and     a0, a0, t0
    and     a7, a6, t1
    srli    t3, a6, 2
    and     t3, t3, t2
    andi    a6, a6, 771
    slli    a6, a6, 18
    or      a0, a0, a7
    or      a0, a0, t3
    or      a0, a0, a6
    srli    a6, a0, 8
    slli    a0, a0, 24
    lw      a7, 28(sp)
    or      a6, a6, a0
    srli    a0, a7, 16
    and     a0, a0, t0
    and     t3, a7, t1
    srli    t4, a7, 2
    and     t4, t4, t2
    andi    a7, a7, 771
    slli    a7, a7, 18
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, a7
    srli    a7, a0, 8
    slli    a0, a0, 24
    lw      t3, 32(sp)
    or      a7, a7, a0
    srli    a0, t3, 16
    and     a0, a0, t0
    and     t1, t3, t1
    srli    t0, t3, 2
    and     t0, t0, t2
    andi    t3, t3, 771
    slli    t3, t3, 18
    or      a0, a0, t1
    or      a0, a0, t0
    or      a0, a0, t3
    srli    t0, a0, 8
    slli    a0, a0, 24
    lw      t1, 0(sp)
    or      t0, t0, a0
    addi    a0, t1, 256
    li      s2, 2
11:

    /* round tweakeys 9, 25: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 11b

    /* round tweakeys 10, 26: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 18
    xor     a1, a0, a1
    lui     t0, 0x3                     /* 0x00003333 */
    addi    t0, t0, 819
    and     a1, a1, t0
    xor     a0, a0, a1
    slli    a1, a1, 18
    xor     a0, a0, a1
    lui     t1, 0xc0000                 /* 0xc0000030 */
    addi    t1, t1, 48
    and     a1, a0, t1
    srli    a2, a0, 6
    lui     t2, 0xc0c                   /* 0x00c0c0c0 */
    addi    t2, t2, 192
    and     a2, a2, t2
    and     a0, a0, t2
    slli    a0, a0, 6
    or      a1, a1, a2
    or      a1, a1, a0
    srli    a0, a1, 22
    slli    a1, a1, 10
    lw      a2, 8(sp)
    or      a1, a0, a1
    srli    a0, a2, 18
    xor     a0, a2, a0
    and     a0, a0, t0
    xor     a2, a2, a0
    slli    a0, a0, 18
    xor     a2, a2, a0
    and     a0, a2, t1
    srli    a3, a2, 6
    and     a3, a3, t2
    and     a2, a2, t2
    slli    a2, a2, 6
    or      a0, a0, a3
    or      a0, a0, a2
    srli    a2, a0, 22
    slli    a0, a0, 10
    lw      a3, 12(sp)
    or      a2, a2, a0
    srli    a0, a3, 18
    xor     a0, a3, a0
    and     a0, a0, t0
    xor     a3, a3, a0
    slli    a0, a0, 18
    xor     a3, a3, a0
    and     a0, a3, t1
    srli    a4, a3, 6
    and     a4, a4, t2
    and     a3, a3, t2
    slli    a3, a3, 6
    or      a0, a0, a4
    or      a0, a0, a3
    srli    a3, a0, 22
    slli    a0, a0, 10
    lw      a4, 16(sp)
    or      a3, a3, a0
    srli    a0, a4, 18
    xor     a0, a4, a0
    and     a0, a0, t0
    xor     a4, a4, a0
    slli    a0, a0, 18
    xor     a4, a4, a0
    and     a0, a4, t1
    srli    a5, a4, 6
    and     a5, a5, t2
    and     a4, a4, t2
    slli    a4, a4, 6
    or      a0, a0, a5
    or      a0, a0, a4
    srli    a4, a0, 22
    slli    a0, a0, 10
    lw      a5, 20(sp)
    or      a4, a4, a0
    srli    a0, a5, 18
    xor     a0, a5, a0
    and     a0, a0, t0
    xor     a5, a5, a0
    slli    a0, a0, 18
    xor     a5, a5, a0
    and     a0, a5, t1
    srli    a6, a5, 6
    and     a6, a6, t2
    and     a5, a5, t2
    slli    a5, a5, 6
    or      a0, a0, a6
    or      a0, a0, a5
    srli    a5, a0, 22
    slli    a0, a0, 10
    lw      a6, 24(sp)
    or      a5, a5, a0
    srli    a0, a6, 18
    xor     a0, a6, a0
    and     a0, a0, t0
    xor     a6, a6, a0
    slli    a0, a0, 18
    xor     a6, a6, a0
    and     a0, a6, t1
    srli    a7, a6, 6
    and     a7, a7, t2
    and     a6, a6, t2
    slli    a6, a6, 6
    or      a0, a0, a7
    or      a0, a0, a6
    srli    a6, a0, 22
    slli    a0, a0, 10
    lw      a7, 28(sp)
    or      a6, a6, a0
    srli    a0, a7, 18
    xor     a0, a7, a0
    and     a0, a0, t0
    xor     a7, a7, a0
    slli    a0, a0, 18
    xor     a7, a7, a0
    and     a0, a7, t1
    srli    t3, a7, 6
    and     t3, t3, t2
    and     a7, a7, t2
    slli    a7, a7, 6
    or      a0, a0, t3
    or      a0, a0, a7
    srli    a7, a0, 22
    slli    a0, a0, 10
    lw      t3, 32(sp)
    or      a7, a7, a0
    srli    a0, t3, 18
    xor     a0, t3, a0
    and     a0, a0, t0
    xor     t3, t3, a0
    slli    a0, a0, 18
    xor     t3, t3, a0
    and     t1, t3, t1
    srli    a0, t3, 6
    and     a0, a0, t2
    and     t3, t3, t2
    slli    t3, t3, 6
    or      t1, t1, a0
    or      t1, t1, t3
    srli    a0, t1, 22
    slli    t1, t1, 10
    lw      t2, 0(sp)
    or      t0, a0, t1
    addi    a0, t2, 288
    li      s2, 2
12:

    /* round tweakeys 10, 26: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 12b

    /* round tweakeys 11, 27: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 18
    xor     a1, a0, a1
    lui     t0, 0x3                     /* 0x00003333 */
    addi    t0, t0, 819
    and     a1, a1, t0
    xor     a0, a0, a1
    slli    a1, a1, 18
    xor     a0, a0, a1
    lui     t1, 0xc000                  /* 0x0c000003 */
    addi    t1, t1, 3
    and     a1, a0, t1
    srli    a2, a0, 6
    lui     t2, 0xc1                    /* 0x000c0c0c */
    addi    t2, t2, -1012
    and     a2, a2, t2
    and     a0, a0, t2
    slli    a0, a0, 6
    or      a1, a1, a2
    or      a1, a1, a0
    srli    a0, a1, 4
    slli    a1, a1, 28
    lw      a2, 8(sp)
    or      a1, a0, a1
    srli    a0, a2, 18
    xor     a0, a2, a0
    and     a0, a0, t0
    xor     a2, a2, a0
    slli    a0, a0, 18
    xor     a2, a2, a0
    and     a0, a2, t1
    srli    a3, a2, 6
    and     a3, a3, t2
    and     a2, a2, t2
    slli    a2, a2, 6
    or      a0, a0, a3
    or      a0, a0, a2
    srli    a2, a0, 4
    slli    a0, a0, 28
    lw      a3, 12(sp)
    or      a2, a2, a0
    srli    a0, a3, 18
    xor     a0, a3, a0
    and     a0, a0, t0
    xor     a3, a3, a0
    slli    a0, a0, 18
    xor     a3, a3, a0
    and     a0, a3, t1
    srli    a4, a3, 6
    and     a4, a4, t2
    and     a3, a3, t2
    slli    a3, a3, 6
    or      a0, a0, a4
    or      a0, a0, a3
    srli    a3, a0, 4
    slli    a0, a0, 28
    lw      a4, 16(sp)
    or      a3, a3, a0
    srli    a0, a4, 18
    xor     a0, a4, a0
    and     a0, a0, t0
    xor     a4, a4, a0
    slli    a0, a0, 18
    xor     a4, a4, a0
    and     a0, a4, t1
    srli    a5, a4, 6
    and     a5, a5, t2
    and     a4, a4, t2
    slli    a4, a4, 6
    or      a0, a0, a5
    or      a0, a0, a4
    srli    a4, a0, 4
    slli    a0, a0, 28
    lw      a5, 20(sp)
    or      a4, a4, a0
    srli    a0, a5, 18
    xor     a0, a5, a0
    and     a0, a0, t0
    xor     a5, a5, a0
    slli    a0, a0, 18
    xor     a5, a5, a0
    and     a0, a5, t1
    srli    a6, a5, 6
    and     a6, a6, t2
    and     a5, a5, t2
    slli    a5, a5, 6
    or      a0, a0, a6
    or      a0, a0, a5
    srli    a5, a0, 4
    slli    a0, a0, 28
    lw      a6, 24(sp)
    or      a5, a5, a0
    srli    a0, a6, 18
    xor     a0, a6, a0
    and     a0, a0, t0
    xor     a6, a6, a0
    slli    a0, a0, 18
    xor     a6, a6, a0
    and     a0, a6, t1
    srli    a7, a6, 6
    and     a7, a7, t2
    and     a6, a6, t2
    slli    a6, a6, 6
    or      a0, a0, a7
    or      a0, a0, a6
    srli    a6, a0, 4
    slli    a0, a0, 28
    lw      a7, 28(sp)
    or      a6, a6, a0
    srli    a0, a7, 18
    xor     a0, a7, a0
    and     a0, a0, t0
    xor     a7, a7, a0
    slli    a0, a0, 18
    xor     a7, a7, a0
    and     a0, a7, t1
    srli    t3, a7, 6
    and     t3, t3, t2
    and     a7, a7, t2
    slli    a7, a7, 6
    or      a0, a0, t3
    or      a0, a0, a7
    srli    a7, a0, 4
    slli    a0, a0, 28
    lw      t3, 32(sp)
    or      a7, a7, a0
    srli    a0, t3, 18
    xor     a0, t3, a0
    and     a0, a0, t0
    xor     t3, t3, a0
    slli    a0, a0, 18
    xor     t3, t3, a0
    and     t1, t3, t1
    srli    a0, t3, 6
    and     a0, a0, t2
    and     t3, t3, t2
    slli    t3, t3, 6
    or      t1, t1, a0
    or      t1, t1, t3
    srli    a0, t1, 4
    slli    t1, t1, 28
    lw      t2, 0(sp)
    or      t0, a0, t1
    addi    a0, t2, 320
    li      s2, 2
13:

    /* round tweakeys 11, 27: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 13b

    /* round tweakeys 12, 28: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 4
    lui     t0, 0xc0                    /* 0x000c000c */
    addi    t0, t0, 12
    and     a1, a1, t0
    lui     t1, 0x30000                 /* 0x30000030 */
    addi    t1, t1, 48
    and     a2, a0, t1
    srli    a3, a0, 10
    lui     t2, 0x301                   /* 0x00300c00 */
    addi    t2, t2, -1024
    and     a3, a3, t2
    srli    a4, a0, 2
    lui     t3, 0x3                     /* 0x00003000 */
    and     a4, a4, t3
    and     a0, a0, t3
    slli    a0, a0, 14
    or      a1, a1, a2
    or      a1, a1, a3
    or      a1, a1, a4
    or      a1, a1, a0
    srli    a0, a1, 16
    slli    a1, a1, 16
    lw      a2, 8(sp)
    or      a1, a0, a1
    srli    a0, a2, 4
    and     a0, a0, t0
    and     a3, a2, t1
    srli    a4, a2, 10
    and     a4, a4, t2
    srli    a5, a2, 2
    and     a5, a5, t3
    and     a2, a2, t3
    slli    a2, a2, 14
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a2
    srli    a2, a0, 16
    slli    a0, a0, 16
    lw      a3, 12(sp)
    or      a2, a2, a0
    srli    a0, a3, 4
    and     a0, a0, t0
    and     a4, a3, t1
    srli    a5, a3, 10
    and     a5, a5, t2
    srli    a6, a3, 2
    and     a6, a6, t3
    and     a3, a3, t3
    slli    a3, a3, 14
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a3
    srli    a3, a0, 16
    slli    a0, a0, 16
    lw      a4, 16(sp)
    or      a3, a3, a0
    srli    a0, a4, 4
    and     a0, a0, t0
    and     a5, a4, t1
    srli    a6, a4, 10
    and     a6, a6, t2
    srli    a7, a4, 2
    and     a7, a7, t3
    and     a4, a4, t3
    slli    a4, a4, 14
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, a4
    srli    a4, a0, 16
    slli    a0, a0, 16
    lw      a5, 20(sp)
    or      a4, a4, a0
    srli    a0, a5, 4
    and     a0, a0, t0
    and     a6, a5, t1
    srli    a7, a5, 10
    and     a7, a7, t2
    srli    t4, a5, 2
    and     t4, t4, t3
    and     a5, a5, t3
    slli    a5, a5, 14
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t4
    or      a0, a0, a5
    srli    a5, a0, 16
    slli    a0, a0, 16
    lw      a6, 24(sp)
    or      a5, a5, a0
    srli    a0, a6, 4
    and     a0, a0, t0
    and     a7, a6, t1
    srli    t4, a6, 10
    and     t4, t4, t2
    srli    t5, a6, 2
    and     t5, t5, t3
    and     a6, a6, t3
    slli    a6, a6, 14
    or      a0, a0, a7
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, a6
    srli    a6, a0, 16
    slli    a0, a0, 16
    lw      a7, 28(sp)
    or      a6, a6, a0
    srli    a0, a7, 4
    and     a0, a0, t0
    and     t4, a7, t1
    srli    t5, a7, 10
    and     t5, t5, t2
    srli    t6, a7, 2
    and     t6, t6, t3
    and     a7, a7, t3
    slli    a7, a7, 14
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, a7
    srli    a7, a0, 16
    slli    a0, a0, 16
    lw      t4, 32(sp)
    or      a7, a7, a0
    srli    a0, t4, 4
    and     a0, a0, t0
    and     t1, t4, t1
    srli    t0, t4, 10
    and     t0, t0, t2
    srli    t2, t4, 2
    and     t2, t2, t3
    and     t4, t4, t3
    slli    t4, t4, 14
    or      a0, a0, t1
    or      a0, a0, t0
    or      a0, a0, t2
    or      a0, a0, t4
    srli    t0, a0, 16
    slli    a0, a0, 16
    lw      t1, 0(sp)
    or      t0, t0, a0
    addi    a0, t1, 352
    li      s2, 2
14:

    /* round tweakeys 12, 28: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 14b

    /* round tweakeys 13, 29: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 8
    lui     t0, 0xc0                    /* 0x000c0003 */
    addi    t0, t0, 3
    and     a1, a1, t0
    lui     t1, 0x3000                  /* 0x03000003 */
    addi    t1, t1, 3
    and     a2, a0, t1
    slli    a2, a2, 2
    lui     t2, 0xc0                    /* 0x000c000c */
    addi    t2, t2, 12
    and     a3, a0, t2
    slli    a3, a3, 6
    lui     t3, 0x31                    /* 0x00030c00 */
    addi    t3, t3, -1024
    and     a0, a0, t3
    or      a1, a1, a2
    or      a1, a1, a3
    or      a1, a1, a0
    srli    a0, a1, 24
    slli    a1, a1, 8
    lw      a2, 8(sp)
    or      a1, a0, a1
    srli    a0, a2, 8
    and     a0, a0, t0
    and     a3, a2, t1
    slli    a3, a3, 2
    and     a4, a2, t2
    slli    a4, a4, 6
    and     a2, a2, t3
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a2
    srli    a2, a0, 24
    slli    a0, a0, 8
    lw      a3, 12(sp)
    or      a2, a2, a0
    srli    a0, a3, 8
    and     a0, a0, t0
    and     a4, a3, t1
    slli    a4, a4, 2
    and     a5, a3, t2
    slli    a5, a5, 6
    and     a3, a3, t3
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a3
    srli    a3, a0, 24
    slli    a0, a0, 8
    lw      a4, 16(sp)
    or      a3, a3, a0
    srli    a0, a4, 8
    and     a0, a0, t0
    and     a5, a4, t1
    slli    a5, a5, 2
    and     a6, a4, t2
    slli    a6, a6, 6
    and     a4, a4, t3
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a4
    srli    a4, a0, 24
    slli    a0, a0, 8
    lw      a5, 20(sp)
    or      a4, a4, a0
    srli    a0, a5, 8
    and     a0, a0, t0
    and     a6, a5, t1
    slli    a6, a6, 2
    and     a7, a5, t2
    slli    a7, a7, 6
    and     a5, a5, t3
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, a5
    srli    a5, a0, 24
    slli    a0, a0, 8
    lw      a6, 24(sp)
    or      a5, a5, a0
    srli    a0, a6, 8
    and     a0, a0, t0
    and     a7, a6, t1
    slli    a7, a7, 2
    and     t4, a6, t2
    slli    t4, t4, 6
    and     a6, a6, t3
    or      a0, a0, a7
    or      a0, a0, t4
    or      a0, a0, a6
    srli    a6, a0, 24
    slli    a0, a0, 8
    lw      a7, 28(sp)
    or      a6, a6, a0
    srli    a0, a7, 8
    and     a0, a0, t0
    and     t4, a7, t1
    slli    t4, t4, 2
    and     t5, a7, t2
    slli    t5, t5, 6
    and     a7, a7, t3
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, a7
    srli    a7, a0, 24
    slli    a0, a0, 8
    lw      t4, 32(sp)
    or      a7, a7, a0
    srli    a0, t4, 8
    and     a0, a0, t0
    and     t1, t4, t1
    slli    t1, t1, 2
    and     t2, t4, t2
    slli    t2, t2, 6
    and     t4, t4, t3
    or      a0, a0, t1
    or      a0, a0, t2
    or      a0, a0, t4
    srli    t0, a0, 24
    slli    a0, a0, 8
    lw      t1, 0(sp)
    or      t0, t0, a0
    addi    a0, t1, 384
    li      s2, 2
15:

    /* round tweakeys 13, 29: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 15b

    /* round tweakeys 14, 30: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 14
    andi    a1, a1, 3
    andi    a2, a0, 48
    slli    a2, a2, 2
    srli    a3, a0, 4
    lui     t0, 0x3000                  /* 0x03000300 */
    addi    t0, t0, 768
    and     a3, a3, t0
    andi    a4, a0, 192
    slli    a4, a4, 8
    srli    a5, a0, 6
    lui     t1, 0x30                    /* 0x00030000 */
    and     a5, a5, t1
    srli    a6, a0, 8
    lui     t2, 0xc00                   /* 0x00c00000 */
    and     a6, a6, t2
    lui     t3, 0x300                   /* 0x00300000 */
    and     a0, a0, t3
    slli    a0, a0, 10
    or      a1, a1, a2
    or      a1, a1, a3
    or      a1, a1, a4
    or      a1, a1, a5
    or      a1, a1, a6
    lw      a2, 8(sp)
    or      a1, a1, a0
    srli    a0, a2, 14
    andi    a0, a0, 3
    andi    a3, a2, 48
    slli    a3, a3, 2
    srli    a4, a2, 4
    and     a4, a4, t0
    andi    a5, a2, 192
    slli    a5, a5, 8
    srli    a6, a2, 6
    and     a6, a6, t1
    srli    a7, a2, 8
    and     a7, a7, t2
    and     a2, a2, t3
    slli    a2, a2, 10
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    lw      a3, 12(sp)
    or      a2, a0, a2
    srli    a0, a3, 14
    andi    a0, a0, 3
    andi    a4, a3, 48
    slli    a4, a4, 2
    srli    a5, a3, 4
    and     a5, a5, t0
    andi    a6, a3, 192
    slli    a6, a6, 8
    srli    a7, a3, 6
    and     a7, a7, t1
    srli    t4, a3, 8
    and     t4, t4, t2
    and     a3, a3, t3
    slli    a3, a3, 10
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t4
    lw      a4, 16(sp)
    or      a3, a0, a3
    srli    a0, a4, 14
    andi    a0, a0, 3
    andi    a5, a4, 48
    slli    a5, a5, 2
    srli    a6, a4, 4
    and     a6, a6, t0
    andi    a7, a4, 192
    slli    a7, a7, 8
    srli    t4, a4, 6
    and     t4, t4, t1
    srli    t5, a4, 8
    and     t5, t5, t2
    and     a4, a4, t3
    slli    a4, a4, 10
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t4
    or      a0, a0, t5
    lw      a5, 20(sp)
    or      a4, a0, a4
    srli    a0, a5, 14
    andi    a0, a0, 3
    andi    a6, a5, 48
    slli    a6, a6, 2
    srli    a7, a5, 4
    and     a7, a7, t0
    andi    t4, a5, 192
    slli    t4, t4, 8
    srli    t5, a5, 6
    and     t5, t5, t1
    srli    t6, a5, 8
    and     t6, t6, t2
    and     a5, a5, t3
    slli    a5, a5, 10
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    lw      a6, 24(sp)
    or      a5, a0, a5
    srli    a0, a6, 14
    andi    a0, a0, 3
    andi    a7, a6, 48
    slli    a7, a7, 2
    srli    t4, a6, 4
    and     t4, t4, t0
    andi    t5, a6, 192
    slli    t5, t5, 8
    srli    t6, a6, 6
    and     t6, t6, t1
    srli    s0, a6, 8
    and     s0, s0, t2
    and     a6, a6, t3
    slli    a6, a6, 10
    or      a0, a0, a7
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, s0
    lw      a7, 28(sp)
    or      a6, a0, a6
    srli    a0, a7, 14
    andi    a0, a0, 3
    andi    t4, a7, 48
    slli    t4, t4, 2
    srli    t5, a7, 4
    and     t5, t5, t0
    andi    t6, a7, 192
    slli    t6, t6, 8
    srli    s0, a7, 6
    and     s0, s0, t1
    srli    s1, a7, 8
    and     s1, s1, t2
    and     a7, a7, t3
    slli    a7, a7, 10
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, s0
    or      a0, a0, s1
    lw      t4, 32(sp)
    or      a7, a0, a7
    srli    a0, t4, 14
    andi    a0, a0, 3
    andi    t5, t4, 48
    slli    t5, t5, 2
    srli    t6, t4, 4
    and     t6, t6, t0
    andi    t0, t4, 192
    slli    t0, t0, 8
    srli    s0, t4, 6
    and     s0, s0, t1
    srli    t1, t4, 8
    and     t1, t1, t2
    and     t4, t4, t3
    slli    t4, t4, 10
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, t0
    or      a0, a0, s0
    or      a0, a0, t1
    lw      t1, 0(sp)
    or      t0, a0, t4
    addi    a0, t1, 416
    li      s2, 2
16:

    /* round tweakeys 14, 30: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 16b

    /* round tweakeys 15, 31: pick the top rows */
    lw      a0, 4(sp)
    andi    a1, a0, 3
    srli    a2, a0, 6
    lui     t0, 0xc0                    /* 0x000c000c */
    addi    t0, t0, 12
    and     a2, a2, t0
    andi    a3, a0, 12
    slli    a3, a3, 6
    srli    a4, a0, 8
    lui     t1, 0x1                     /* 0x00000c00 */
    addi    t1, t1, -1024
    and     a4, a4, t1
    srli    a5, a0, 10
    lui     t2, 0x30                    /* 0x00030000 */
    and     a5, a5, t2
    and     a6, a0, t2
    slli    a6, a6, 8
    and     a0, a0, t1
    slli    a0, a0, 16
    or      a1, a1, a2
    or      a1, a1, a3
    or      a1, a1, a4
    or      a1, a1, a5
    or      a1, a1, a6
    or      a1, a1, a0
    srli    a0, a1, 12
    slli    a1, a1, 20
    lw      a2, 8(sp)
    or      a1, a0, a1
    andi    a0, a2, 3
    srli    a3, a2, 6
    and     a3, a3, t0
    andi    a4, a2, 12
    slli    a4, a4, 6
    srli    a5, a2, 8
    and     a5, a5, t1
    srli    a6, a2, 10
    and     a6, a6, t2
    and     a7, a2, t2
    slli    a7, a7, 8
    and     a2, a2, t1
    slli    a2, a2, 16
    or      a0, a0, a3
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, a2
    srli    a2, a0, 12
    slli    a0, a0, 20
    lw      a3, 12(sp)
    or      a2, a2, a0
    andi    a0, a3, 3
    srli    a4, a3, 6
    and     a4, a4, t0
    andi    a5, a3, 12
    slli    a5, a5, 6
    srli    a6, a3, 8
    and     a6, a6, t1
    srli    a7, a3, 10
    and     a7, a7, t2
    and     t3, a3, t2
    slli    t3, t3, 8
    and     a3, a3, t1
    slli    a3, a3, 16
    or      a0, a0, a4
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t3
    or      a0, a0, a3
    srli    a3, a0, 12
    slli    a0, a0, 20
    lw      a4, 16(sp)
    or      a3, a3, a0
    andi    a0, a4, 3
    srli    a5, a4, 6
    and     a5, a5, t0
    andi    a6, a4, 12
    slli    a6, a6, 6
    srli    a7, a4, 8
    and     a7, a7, t1
    srli    t3, a4, 10
    and     t3, t3, t2
    and     t4, a4, t2
    slli    t4, t4, 8
    and     a4, a4, t1
    slli    a4, a4, 16
    or      a0, a0, a5
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, a4
    srli    a4, a0, 12
    slli    a0, a0, 20
    lw      a5, 20(sp)
    or      a4, a4, a0
    andi    a0, a5, 3
    srli    a6, a5, 6
    and     a6, a6, t0
    andi    a7, a5, 12
    slli    a7, a7, 6
    srli    t3, a5, 8
    and     t3, t3, t1
    srli    t4, a5, 10
    and     t4, t4, t2
    and     t5, a5, t2
    slli    t5, t5, 8
    and     a5, a5, t1
    slli    a5, a5, 16
    or      a0, a0, a6
    or      a0, a0, a7
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, a5
    srli    a5, a0, 12
    slli    a0, a0, 20
    lw      a6, 24(sp)
    or      a5, a5, a0
    andi    a0, a6, 3
    srli    a7, a6, 6
    and     a7, a7, t0
    andi    t3, a6, 12
    slli    t3, t3, 6
    srli    t4, a6, 8
    and     t4, t4, t1
    srli    t5, a6, 10
    and     t5, t5, t2
    and     t6, a6, t2
    slli    t6, t6, 8
    and     a6, a6, t1
    slli    a6, a6, 16
    or      a0, a0, a7
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, a6
    srli    a6, a0, 12
    slli    a0, a0, 20
    lw      a7, 28(sp)
    or      a6, a6, a0
    andi    a0, a7, 3
    srli    t3, a7, 6
    and     t3, t3, t0
    andi    t4, a7, 12
    slli    t4, t4, 6
    srli    t5, a7, 8
    and     t5, t5, t1
    srli    t6, a7, 10
    and     t6, t6, t2
    and     s0, a7, t2
    slli    s0, s0, 8
    and     a7, a7, t1
    slli    a7, a7, 16
    or      a0, a0, t3
    or      a0, a0, t4
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, s0
    or      a0, a0, a7
    srli    a7, a0, 12
    slli    a0, a0, 20
    lw      t3, 32(sp)
    or      a7, a7, a0
    andi    a0, t3, 3
    srli    t4, t3, 6
    and     t4, t4, t0
    andi    t0, t3, 12
    slli    t0, t0, 6
    srli    t5, t3, 8
    and     t5, t5, t1
    srli    t6, t3, 10
    and     t6, t6, t2
    and     t2, t3, t2
    slli    t2, t2, 8
    and     t3, t3, t1
    slli    t3, t3, 16
    or      a0, a0, t4
    or      a0, a0, t0
    or      a0, a0, t5
    or      a0, a0, t6
    or      a0, a0, t2
    or      a0, a0, t3
    srli    t0, a0, 12
    slli    a0, a0, 20
    lw      t1, 0(sp)
    or      t0, t0, a0
    addi    a0, t1, 448
    li      s2, 2
17:

    /* round tweakeys 15, 31: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 17b

    /* round tweakeys 16, 32: pick the top rows */
    lw      a0, 4(sp)
    srli    a1, a0, 2
    lui     t0, 0xc0c1                  /* 0x0c0c0c0c */
    addi    t0, t0, -1012
    and     a1, a1, t0
    srli    a2, a0, 26
    andi    a2, a2, 48
    lui     t1, 0xc0c                   /* 0x00c0c0c0 */
    addi    t1, t1, 192
    and     a0, a0, t1
    slli    a0, a0, 6
    or      a1, a1, a2
    lw      a2, 8(sp)
    or      a1, a1, a0
    srli    a0, a2, 2
    and     a0, a0, t0
    srli    a3, a2, 26
    andi    a3, a3, 48
    and     a2, a2, t1
    slli    a2, a2, 6
    or      a0, a0, a3
    lw      a3, 12(sp)
    or      a2, a0, a2
    srli    a0, a3, 2
    and     a0, a0, t0
    srli    a4, a3, 26
    andi    a4, a4, 48
    and     a3, a3, t1
    slli    a3, a3, 6
    or      a0, a0, a4
    lw      a4, 16(sp)
    or      a3, a0, a3
    srli    a0, a4, 2
    and     a0, a0, t0
    srli    a5, a4, 26
    andi    a5, a5, 48
    and     a4, a4, t1
    slli    a4, a4, 6
    or      a0, a0, a5
    lw      a5, 20(sp)
    or      a4, a0, a4
    srli    a0, a5, 2
    and     a0, a0, t0
    srli    a6, a5, 26
    andi    a6, a6, 48
    and     a5, a5, t1
    slli    a5, a5, 6
    or      a0, a0, a6
    lw      a6, 24(sp)
    or      a5, a0, a5
    srli    a0, a6, 2
    and     a0, a0, t0
    srli    a7, a6, 26
    andi    a7, a7, 48
    and     a6, a6, t1
    slli    a6, a6, 6
    or      a0, a0, a7
    lw      a7, 28(sp)
    or      a6, a0, a6
    srli    a0, a7, 2
    and     a0, a0, t0
    srli    t2, a7, 26
    andi    t2, t2, 48
    and     a7, a7, t1
    slli    a7, a7, 6
    or      a0, a0, t2
    lw      t2, 32(sp)
    or      a7, a0, a7
    srli    a0, t2, 2
    and     a0, a0, t0
    srli    t0, t2, 26
    andi    t0, t0, 48
    and     t2, t2, t1
    slli    t2, t2, 6
    or      a0, a0, t0
    lw      t1, 0(sp)
    or      t0, a0, t2
    addi    a0, t1, 480
    li      s2, 2
18:

    /* round tweakeys 16, 32: add the change */
    mv      s3, a1
    mv      s4, a2
    mv      s5, a3
    mv      s6, a4
    mv      s7, a5
    mv      s8, a6
    mv      s9, a7
    mv      s10, t0
    mv      s11, a0
    jal     skinny128_128_fully_fixsliced_rv32i_size_add_the_change
    addi    a0, s11, 512
    addi    s2, s2, -1
    mv      a1, s3
    mv      a2, s4
    mv      a3, s5
    mv      a4, s6
    mv      a5, s7
    mv      a6, s8
    mv      a7, s9
    mv      t0, s10
    bnez    s2, 18b

    /* wipe secrets */
    li      a0, 0
    li      a1, 0
    li      a2, 0
    li      a3, 0
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    li      t1, 0
    li      t2, 0
    li      t3, 0
    li      t4, 0
    li      t5, 0
    li      t6, 0
    sw      zero, 4(sp)
    sw      zero, 8(sp)
    sw      zero, 12(sp)
    sw      zero, 16(sp)
    sw      zero, 20(sp)
    sw      zero, 24(sp)
    sw      zero, 28(sp)
    sw      zero, 32(sp)
    lw      ra, 92(sp)
    lw      s11, 88(sp)
    lw      s10, 84(sp)
    lw      s9, 80(sp)
    lw      s8, 76(sp)
    lw      s7, 72(sp)
    lw      s6, 68(sp)
    lw      s5, 64(sp)
    lw      s4, 60(sp)
    lw      s3, 56(sp)
    lw      s2, 52(sp)
    lw      s1, 48(sp)
    lw      s0, 44(sp)
    .cfi_restore s0
    .cfi_restore s1
    .cfi_restore s2
    .cfi_restore s3
    .cfi_restore s4
    .cfi_restore s5
    .cfi_restore s6
    .cfi_restore s7
    .cfi_restore s8
    .cfi_restore s9
    .cfi_restore s10
    .cfi_restore s11
    .cfi_restore ra
    addi    sp, sp, 96
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_set_tk1, . - skinny128_128_fully_fixsliced_rv32i_size_set_tk1

/* Takes the calls whose byte buffers are not word-aligned. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_set_tk1_misaligned, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_set_tk1_misaligned, %function
skinny128_128_fully_fixsliced_rv32i_size_set_tk1_misaligned:
    .cfi_startproc
    addi    sp, sp, -48
    .cfi_def_cfa_offset 48
    sw      ra, 44(sp)
    .cfi_offset ra, -4

    /* copy `old_tk1` to the stack */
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

    /* copy `new_tk1` to the stack */
    addi    a1, sp, 16
    li      a3, 4
3:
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
    bnez    a3, 3b
    addi    a1, sp, 0
    addi    a2, sp, 16
    li      a4, 0
    li      a5, 0
    li      a6, 0
    li      a7, 0
    li      t0, 0
    jal     skinny128_128_fully_fixsliced_rv32i_size_set_tk1

    /* wipe secrets */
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
    .cfi_restore ra
    addi    sp, sp, 48
    .cfi_def_cfa_offset 0
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_set_tk1_misaligned, . - skinny128_128_fully_fixsliced_rv32i_size_set_tk1_misaligned

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store, %function
skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store:
    .cfi_startproc

    /* pick the top rows and store */
    lui     t2, 0xf0f1                  /* 0x0f0f0f0f */
    addi    t2, t2, -241
    and     a1, a1, t2
    and     a2, a2, t2
    and     a3, a3, t2
    and     a4, a4, t2
    and     a5, a5, t2
    and     a6, a6, t2
    and     a7, a7, t2
    lw      t3, 0(t1)
    and     t0, t0, t2
    lw      t2, 4(t1)
    xor     a1, a1, t3
    lw      t3, 8(t1)
    xor     a2, a2, t2
    lw      t2, 12(t1)
    xor     a3, a3, t3
    lw      t3, 16(t1)
    xor     a4, a4, t2
    lw      t2, 20(t1)
    xor     a5, a5, t3
    lw      t3, 24(t1)
    xor     a6, a6, t2
    lw      t1, 28(t1)
    xor     a7, a7, t3
    xor     t0, t0, t1
    sw      a1, 0(a0)
    sw      a2, 4(a0)
    sw      a3, 8(a0)
    sw      a4, 12(a0)
    sw      a5, 16(a0)
    sw      a6, 20(a0)
    sw      a7, 24(a0)
    sw      t0, 28(a0)
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store, . - skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_2, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_2, %function
skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_2:
    .cfi_startproc

    /* pick the top rows and store */
    srli    t2, a1, 20
    andi    t2, t2, 3
    srli    t3, a1, 8
    lui     t4, 0xc00                   /* 0x00c000c0 */
    addi    t4, t4, 192
    and     t3, t3, t4
    srli    t5, a1, 14
    andi    t5, t5, 768
    lui     t6, 0x3                     /* 0x00003000 */
    and     s0, a1, t6
    slli    s0, s0, 2
    andi    s1, a1, 192
    slli    s1, s1, 10
    srli    s2, a1, 4
    lui     s3, 0x3000                  /* 0x03000000 */
    and     s2, s2, s3
    andi    a1, a1, 48
    slli    a1, a1, 26
    or      t2, t2, t3
    or      t2, t2, t5
    or      t2, t2, s0
    or      t2, t2, s1
    or      t2, t2, s2
    or      t2, t2, a1
    srli    a1, a2, 20
    andi    a1, a1, 3
    srli    t3, a2, 8
    and     t3, t3, t4
    srli    t5, a2, 14
    andi    t5, t5, 768
    and     s0, a2, t6
    slli    s0, s0, 2
    andi    s1, a2, 192
    slli    s1, s1, 10
    srli    s2, a2, 4
    and     s2, s2, s3
    andi    a2, a2, 48
    slli    a2, a2, 26
    or      a1, a1, t3
    or      a1, a1, t5
    or      a1, a1, s0
    or      a1, a1, s1
    or      a1, a1, s2
    or      a1, a1, a2
    srli    a2, a3, 20
    andi    a2, a2, 3
    srli    t3, a3, 8
    and     t3, t3, t4
    srli    t5, a3, 14
    andi    t5, t5, 768
    and     s0, a3, t6
    slli    s0, s0, 2
    andi    s1, a3, 192
    slli    s1, s1, 10
    srli    s2, a3, 4
    and     s2, s2, s3
    andi    a3, a3, 48
    slli    a3, a3, 26
    or      a2, a2, t3
    or      a2, a2, t5
    or      a2, a2, s0
    or      a2, a2, s1
    or      a2, a2, s2
    or      a2, a2, a3
    srli    a3, a4, 20
    andi    a3, a3, 3
    srli    t3, a4, 8
    and     t3, t3, t4
    srli    t5, a4, 14
    andi    t5, t5, 768
    and     s0, a4, t6
    slli    s0, s0, 2
    andi    s1, a4, 192
    slli    s1, s1, 10
    srli    s2, a4, 4
    and     s2, s2, s3
    andi    a4, a4, 48
    slli    a4, a4, 26
    or      a3, a3, t3
    or      a3, a3, t5
    or      a3, a3, s0
    or      a3, a3, s1
    or      a3, a3, s2
    or      a3, a3, a4
    srli    a4, a5, 20
    andi    a4, a4, 3
    srli    t3, a5, 8
    and     t3, t3, t4
    srli    t5, a5, 14
    andi    t5, t5, 768
    and     s0, a5, t6
    slli    s0, s0, 2
    andi    s1, a5, 192
    slli    s1, s1, 10
    srli    s2, a5, 4
    and     s2, s2, s3
    andi    a5, a5, 48
    slli    a5, a5, 26
    or      a4, a4, t3
    or      a4, a4, t5
    or      a4, a4, s0
    or      a4, a4, s1
    or      a4, a4, s2
    or      a4, a4, a5
    srli    a5, a6, 20
    andi    a5, a5, 3
    srli    t3, a6, 8
    and     t3, t3, t4
    srli    t5, a6, 14
    andi    t5, t5, 768
    and     s0, a6, t6
    slli    s0, s0, 2
    andi    s1, a6, 192
    slli    s1, s1, 10
    srli    s2, a6, 4
    and     s2, s2, s3
    andi    a6, a6, 48
    slli    a6, a6, 26
    or      a5, a5, t3
    or      a5, a5, t5
    or      a5, a5, s0
    or      a5, a5, s1
    or      a5, a5, s2
    or      a5, a5, a6
    srli    a6, a7, 20
    andi    a6, a6, 3
    srli    t3, a7, 8
    and     t3, t3, t4
    srli    t5, a7, 14
    andi    t5, t5, 768
    and     s0, a7, t6
    slli    s0, s0, 2
    andi    s1, a7, 192
    slli    s1, s1, 10
    srli    s2, a7, 4
    and     s2, s2, s3
    andi    a7, a7, 48
    slli    a7, a7, 26
    or      a6, a6, t3
    or      a6, a6, t5
    or      a6, a6, s0
    or      a6, a6, s1
    or      a6, a6, s2
    or      a6, a6, a7
    srli    a7, t0, 20
    andi    a7, a7, 3
    srli    t3, t0, 8
    and     t3, t3, t4
    srli    t4, t0, 14
    andi    t4, t4, 768
    and     t6, t0, t6
    slli    t6, t6, 2
    andi    t5, t0, 192
    slli    t5, t5, 10
    srli    s0, t0, 4
    and     s0, s0, s3
    andi    t0, t0, 48
    slli    t0, t0, 26
    or      a7, a7, t3
    or      a7, a7, t4
    or      a7, a7, t6
    or      a7, a7, t5
    or      a7, a7, s0
    lw      t3, 0(t1)
    or      a7, a7, t0
    lw      t0, 4(t1)
    xor     t2, t2, t3
    lw      t3, 8(t1)
    xor     a1, a1, t0
    lw      t0, 12(t1)
    xor     a2, a2, t3
    lw      t3, 16(t1)
    xor     a3, a3, t0
    lw      t0, 20(t1)
    xor     a4, a4, t3
    lw      t3, 24(t1)
    xor     a5, a5, t0
    lw      t1, 28(t1)
    xor     a6, a6, t3
    xor     a7, a7, t1
    sw      t2, 0(a0)
    sw      a1, 4(a0)
    sw      a2, 8(a0)
    sw      a3, 12(a0)
    sw      a4, 16(a0)
    sw      a5, 20(a0)
    sw      a6, 24(a0)
    sw      a7, 28(a0)
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_2, . - skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_2

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_3, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_3, %function
skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_3:
    .cfi_startproc

    /* pick the top rows and store */
    srli    t2, a1, 16
    andi    t2, t2, 3
    srli    t3, a1, 4
    lui     t4, 0xc00                   /* 0x00c000c0 */
    addi    t4, t4, 192
    and     t3, t3, t4
    srli    t5, a1, 10
    andi    t5, t5, 768
    andi    t6, a1, 768
    slli    t6, t6, 6
    andi    s0, a1, 12
    slli    s0, s0, 14
    lui     s1, 0x3000                  /* 0x03000000 */
    and     s2, a1, s1
    slli    a1, a1, 30
    or      t2, t2, t3
    or      t2, t2, t5
    or      t2, t2, t6
    or      t2, t2, s0
    or      t2, t2, s2
    or      t2, t2, a1
    srli    a1, t2, 18
    slli    t2, t2, 14
    or      a1, a1, t2
    srli    t2, a2, 16
    andi    t2, t2, 3
    srli    t3, a2, 4
    and     t3, t3, t4
    srli    t5, a2, 10
    andi    t5, t5, 768
    andi    t6, a2, 768
    slli    t6, t6, 6
    andi    s0, a2, 12
    slli    s0, s0, 14
    and     s2, a2, s1
    slli    a2, a2, 30
    or      t2, t2, t3
    or      t2, t2, t5
    or      t2, t2, t6
    or      t2, t2, s0
    or      t2, t2, s2
    or      t2, t2, a2
    srli    a2, t2, 18
    slli    t2, t2, 14
    or      a2, a2, t2
    srli    t2, a3, 16
    andi    t2, t2, 3
    srli    t3, a3, 4
    and     t3, t3, t4
    srli    t5, a3, 10
    andi    t5, t5, 768
    andi    t6, a3, 768
    slli    t6, t6, 6
    andi    s0, a3, 12
    slli    s0, s0, 14
    and     s2, a3, s1
    slli    a3, a3, 30
    or      t2, t2, t3
    or      t2, t2, t5
    or      t2, t2, t6
    or      t2, t2, s0
    or      t2, t2, s2
    or      t2, t2, a3
    srli    a3, t2, 18
    slli    t2, t2, 14
    or      a3, a3, t2
    srli    t2, a4, 16
    andi    t2, t2, 3
    srli    t3, a4, 4
    and     t3, t3, t4
    srli    t5, a4, 10
    andi    t5, t5, 768
    andi    t6, a4, 768
    slli    t6, t6, 6
    andi    s0, a4, 12
    slli    s0, s0, 14
    and     s2, a4, s1
    slli    a4, a4, 30
    or      t2, t2, t3
    or      t2, t2, t5
    or      t2, t2, t6
    or      t2, t2, s0
    or      t2, t2, s2
    or      t2, t2, a4
    srli    a4, t2, 18
    slli    t2, t2, 14
    or      a4, a4, t2
    srli    t2, a5, 16
    andi    t2, t2, 3
    srli    t3, a5, 4
    and     t3, t3, t4
    srli    t5, a5, 10
    andi    t5, t5, 768
    andi    t6, a5, 768
    slli    t6, t6, 6
    andi    s0, a5, 12
    slli    s0, s0, 14
    and     s2, a5, s1
    slli    a5, a5, 30
    or      t2, t2, t3
    or      t2, t2, t5
    or      t2, t2, t6
    or      t2, t2, s0
    or      t2, t2, s2
    or      t2, t2, a5
    srli    a5, t2, 18
    slli    t2, t2, 14
    or      a5, a5, t2
    srli    t2, a6, 16
    andi    t2, t2, 3
    srli    t3, a6, 4
    and     t3, t3, t4
    srli    t5, a6, 10
    andi    t5, t5, 768
    andi    t6, a6, 768
    slli    t6, t6, 6
    andi    s0, a6, 12
    slli    s0, s0, 14
    and     s2, a6, s1
    slli    a6, a6, 30
    or      t2, t2, t3
    or      t2, t2, t5
    or      t2, t2, t6
    or      t2, t2, s0
    or      t2, t2, s2
    or      t2, t2, a6
    srli    a6, t2, 18
    slli    t2, t2, 14
    or      a6, a6, t2
    srli    t2, a7, 16
    andi    t2, t2, 3
    srli    t3, a7, 4
    and     t3, t3, t4
    srli    t5, a7, 10
    andi    t5, t5, 768
    andi    t6, a7, 768
    slli    t6, t6, 6
    andi    s0, a7, 12
    slli    s0, s0, 14
    and     s2, a7, s1
    slli    a7, a7, 30
    or      t2, t2, t3
    or      t2, t2, t5
    or      t2, t2, t6
    or      t2, t2, s0
    or      t2, t2, s2
    or      t2, t2, a7
    srli    a7, t2, 18
    slli    t2, t2, 14
    or      a7, a7, t2
    srli    t2, t0, 16
    andi    t2, t2, 3
    srli    t3, t0, 4
    and     t3, t3, t4
    srli    t4, t0, 10
    andi    t4, t4, 768
    andi    t5, t0, 768
    slli    t5, t5, 6
    andi    t6, t0, 12
    slli    t6, t6, 14
    and     s1, t0, s1
    slli    t0, t0, 30
    or      t2, t2, t3
    or      t2, t2, t4
    or      t2, t2, t5
    or      t2, t2, t6
    or      t2, t2, s1
    or      t2, t2, t0
    srli    t0, t2, 18
    slli    t2, t2, 14
    lw      t3, 0(t1)
    or      t0, t0, t2
    lw      t2, 4(t1)
    xor     a1, a1, t3
    lw      t3, 8(t1)
    xor     a2, a2, t2
    lw      t2, 12(t1)
    xor     a3, a3, t3
    lw      t3, 16(t1)
    xor     a4, a4, t2
    lw      t2, 20(t1)
    xor     a5, a5, t3
    lw      t3, 24(t1)
    xor     a6, a6, t2
    lw      t1, 28(t1)
    xor     a7, a7, t3
    xor     t0, t0, t1
    sw      a1, 0(a0)
    sw      a2, 4(a0)
    sw      a3, 8(a0)
    sw      a4, 12(a0)
    sw      a5, 16(a0)
    sw      a6, 20(a0)
    sw      a7, 24(a0)
    sw      t0, 28(a0)
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_3, . - skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_3

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_4, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_4, %function
skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_4:
    .cfi_startproc

    /* pick the top rows and store */
    srli    t2, a1, 10
    andi    t2, t2, 12
    srli    t3, a1, 2
    lui     t4, 0xc000                  /* 0x0c000030 */
    addi    t4, t4, 48
    and     t3, t3, t4
    srli    t5, a1, 12
    lui     t6, 0xc1                    /* 0x000c0c00 */
    addi    t6, t6, -1024
    and     t5, t5, t6
    srli    s0, a1, 8
    lui     s1, 0x3                     /* 0x00003000 */
    and     s0, s0, s1
    lui     s2, 0xc                     /* 0x0000c000 */
    and     s3, a1, s2
    slli    s3, s3, 6
    andi    a1, a1, 48
    slli    a1, a1, 24
    or      t2, t2, t3
    or      t2, t2, t5
    or      t2, t2, s0
    or      t2, t2, s3
    or      t2, t2, a1
    srli    a1, a2, 10
    andi    a1, a1, 12
    srli    t3, a2, 2
    and     t3, t3, t4
    srli    t5, a2, 12
    and     t5, t5, t6
    srli    s0, a2, 8
    and     s0, s0, s1
    and     s3, a2, s2
    slli    s3, s3, 6
    andi    a2, a2, 48
    slli    a2, a2, 24
    or      a1, a1, t3
    or      a1, a1, t5
    or      a1, a1, s0
    or      a1, a1, s3
    or      a1, a1, a2
    srli    a2, a3, 10
    andi    a2, a2, 12
    srli    t3, a3, 2
    and     t3, t3, t4
    srli    t5, a3, 12
    and     t5, t5, t6
    srli    s0, a3, 8
    and     s0, s0, s1
    and     s3, a3, s2
    slli    s3, s3, 6
    andi    a3, a3, 48
    slli    a3, a3, 24
    or      a2, a2, t3
    or      a2, a2, t5
    or      a2, a2, s0
    or      a2, a2, s3
    or      a2, a2, a3
    srli    a3, a4, 10
    andi    a3, a3, 12
    srli    t3, a4, 2
    and     t3, t3, t4
    srli    t5, a4, 12
    and     t5, t5, t6
    srli    s0, a4, 8
    and     s0, s0, s1
    and     s3, a4, s2
    slli    s3, s3, 6
    andi    a4, a4, 48
    slli    a4, a4, 24
    or      a3, a3, t3
    or      a3, a3, t5
    or      a3, a3, s0
    or      a3, a3, s3
    or      a3, a3, a4
    srli    a4, a5, 10
    andi    a4, a4, 12
    srli    t3, a5, 2
    and     t3, t3, t4
    srli    t5, a5, 12
    and     t5, t5, t6
    srli    s0, a5, 8
    and     s0, s0, s1
    and     s3, a5, s2
    slli    s3, s3, 6
    andi    a5, a5, 48
    slli    a5, a5, 24
    or      a4, a4, t3
    or      a4, a4, t5
    or      a4, a4, s0
    or      a4, a4, s3
    or      a4, a4, a5
    srli    a5, a6, 10
    andi    a5, a5, 12
    srli    t3, a6, 2
    and     t3, t3, t4
    srli    t5, a6, 12
    and     t5, t5, t6
    srli    s0, a6, 8
    and     s0, s0, s1
    and     s3, a6, s2
    slli    s3, s3, 6
    andi    a6, a6, 48
    slli    a6, a6, 24
    or      a5, a5, t3
    or      a5, a5, t5
    or      a5, a5, s0
    or      a5, a5, s3
    or      a5, a5, a6
    srli    a6, a7, 10
    andi    a6, a6, 12
    srli    t3, a7, 2
    and     t3, t3, t4
    srli    t5, a7, 12
    and     t5, t5, t6
    srli    s0, a7, 8
    and     s0, s0, s1
    and     s3, a7, s2
    slli    s3, s3, 6
    andi    a7, a7, 48
    slli    a7, a7, 24
    or      a6, a6, t3
    or      a6, a6, t5
    or      a6, a6, s0
    or      a6, a6, s3
    or      a6, a6, a7
    srli    a7, t0, 10
    andi    a7, a7, 12
    srli    t3, t0, 2
    and     t3, t3, t4
    srli    t4, t0, 12
    and     t4, t4, t6
    srli    t5, t0, 8
    and     t5, t5, s1
    and     s2, t0, s2
    slli    s2, s2, 6
    andi    t0, t0, 48
    slli    t0, t0, 24
    or      a7, a7, t3
    or      a7, a7, t4
    or      a7, a7, t5
    or      a7, a7, s2
    lw      t3, 0(t1)
    or      a7, a7, t0
    lw      t0, 4(t1)
    xor     t2, t2, t3
    lw      t3, 8(t1)
    xor     a1, a1, t0
    lw      t0, 12(t1)
    xor     a2, a2, t3
    lw      t3, 16(t1)
    xor     a3, a3, t0
    lw      t0, 20(t1)
    xor     a4, a4, t3
    lw      t3, 24(t1)
    xor     a5, a5, t0
    lw      t1, 28(t1)
    xor     a6, a6, t3
    xor     a7, a7, t1
    sw      t2, 0(a0)
    sw      a1, 4(a0)
    sw      a2, 8(a0)
    sw      a3, 12(a0)
    sw      a4, 16(a0)
    sw      a5, 20(a0)
    sw      a6, 24(a0)
    sw      a7, 28(a0)
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_4, . - skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_4

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_5, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_5, %function
skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_5:
    .cfi_startproc

    /* pick the top rows and store */
    srli    t2, a1, 18
    andi    t2, t2, 771
    srli    t3, a1, 8
    lui     t4, 0x30                    /* 0x0003000c */
    addi    t4, t4, 12
    and     t3, t3, t4
    lui     t5, 0x30                    /* 0x00030003 */
    addi    t5, t5, 3
    and     t6, a1, t5
    slli    t6, t6, 10
    andi    a1, a1, 780
    slli    a1, a1, 16
    or      t2, t2, t3
    or      t2, t2, t6
    or      t2, t2, a1
    srli    a1, t2, 24
    slli    t2, t2, 8
    or      a1, a1, t2
    srli    t2, a2, 18
    andi    t2, t2, 771
    srli    t3, a2, 8
    and     t3, t3, t4
    and     t6, a2, t5
    slli    t6, t6, 10
    andi    a2, a2, 780
    slli    a2, a2, 16
    or      t2, t2, t3
    or      t2, t2, t6
    or      t2, t2, a2
    srli    a2, t2, 24
    slli    t2, t2, 8
    or      a2, a2, t2
    srli    t2, a3, 18
    andi    t2, t2, 771
    srli    t3, a3, 8
    and     t3, t3, t4
    and     t6, a3, t5
    slli    t6, t6, 10
    andi    a3, a3, 780
    slli    a3, a3, 16
    or      t2, t2, t3
    or      t2, t2, t6
    or      t2, t2, a3
    srli    a3, t2, 24
    slli    t2, t2, 8
    or      a3, a3, t2
    srli    t2, a4, 18
    andi    t2, t2, 771
    srli    t3, a4, 8
    and     t3, t3, t4
    and     t6, a4, t5
    slli    t6, t6, 10
    andi    a4, a4, 780
    slli    a4, a4, 16
    or      t2, t2, t3
    or      t2, t2, t6
    or      t2, t2, a4
    srli    a4, t2, 24
    slli    t2, t2, 8
    or      a4, a4, t2
    srli    t2, a5, 18
    andi    t2, t2, 771
    srli    t3, a5, 8
    and     t3, t3, t4
    and     t6, a5, t5
    slli    t6, t6, 10
    andi    a5, a5, 780
    slli    a5, a5, 16
    or      t2, t2, t3
    or      t2, t2, t6
    or      t2, t2, a5
    srli    a5, t2, 24
    slli    t2, t2, 8
    or      a5, a5, t2
    srli    t2, a6, 18
    andi    t2, t2, 771
    srli    t3, a6, 8
    and     t3, t3, t4
    and     t6, a6, t5
    slli    t6, t6, 10
    andi    a6, a6, 780
    slli    a6, a6, 16
    or      t2, t2, t3
    or      t2, t2, t6
    or      t2, t2, a6
    srli    a6, t2, 24
    slli    t2, t2, 8
    or      a6, a6, t2
    srli    t2, a7, 18
    andi    t2, t2, 771
    srli    t3, a7, 8
    and     t3, t3, t4
    and     t6, a7, t5
    slli    t6, t6, 10
    andi    a7, a7, 780
    slli    a7, a7, 16
    or      t2, t2, t3
    or      t2, t2, t6
    or      t2, t2, a7
    srli    a7, t2, 24
    slli    t2, t2, 8
    or      a7, a7, t2
    srli    t2, t0, 18
    andi    t2, t2, 771
    srli    t3, t0, 8
    and     t3, t3, t4
    and     t5, t0, t5
    slli    t5, t5, 10
    andi    t0, t0, 780
    slli    t0, t0, 16
    or      t2, t2, t3
    or      t2, t2, t5
    or      t2, t2, t0
    srli    t0, t2, 24
    slli    t2, t2, 8
    lw      t3, 0(t1)
    or      t0, t0, t2
    lw      t2, 4(t1)
    xor     a1, a1, t3
    lw      t3, 8(t1)
    xor     a2, a2, t2
    lw      t2, 12(t1)
    xor     a3, a3, t3
    lw      t3, 16(t1)
    xor     a4, a4, t2
    lw      t2, 20(t1)
    xor     a5, a5, t3
    lw      t3, 24(t1)
    xor     a6, a6, t2
    lw      t1, 28(t1)
    xor     a7, a7, t3
    xor     t0, t0, t1
    sw      a1, 0(a0)
    sw      a2, 4(a0)
    sw      a3, 8(a0)
    sw      a4, 12(a0)
    sw      a5, 16(a0)
    sw      a6, 20(a0)
    sw      a7, 24(a0)
    sw      t0, 28(a0)
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_5, . - skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_5

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_6, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_6, %function
skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_6:
    .cfi_startproc

    /* pick the top rows and store */
    srli    t2, a1, 12
    andi    t2, t2, 771
    lui     t3, 0xc0000                 /* 0xc00000c0 */
    addi    t3, t3, 192
    and     t4, a1, t3
    srli    t5, a1, 14
    lui     t6, 0xc                     /* 0x0000c000 */
    and     t5, t5, t6
    andi    s0, a1, 48
    slli    s0, s0, 12
    and     s1, a1, t6
    slli    s1, s1, 8
    lui     s2, 0xc00                   /* 0x00c00000 */
    and     a1, a1, s2
    slli    a1, a1, 2
    or      t2, t2, t4
    or      t2, t2, t5
    or      t2, t2, s0
    or      t2, t2, s1
    or      t2, t2, a1
    srli    a1, t2, 16
    slli    t2, t2, 16
    or      a1, a1, t2
    srli    t2, a2, 12
    andi    t2, t2, 771
    and     t4, a2, t3
    srli    t5, a2, 14
    and     t5, t5, t6
    andi    s0, a2, 48
    slli    s0, s0, 12
    and     s1, a2, t6
    slli    s1, s1, 8
    and     a2, a2, s2
    slli    a2, a2, 2
    or      t2, t2, t4
    or      t2, t2, t5
    or      t2, t2, s0
    or      t2, t2, s1
    or      t2, t2, a2
    srli    a2, t2, 16
    slli    t2, t2, 16
    or      a2, a2, t2
    srli    t2, a3, 12
    andi    t2, t2, 771
    and     t4, a3, t3
    srli    t5, a3, 14
    and     t5, t5, t6
    andi    s0, a3, 48
    slli    s0, s0, 12
    and     s1, a3, t6
    slli    s1, s1, 8
    and     a3, a3, s2
    slli    a3, a3, 2
    or      t2, t2, t4
    or      t2, t2, t5
    or      t2, t2, s0
    or      t2, t2, s1
    or      t2, t2, a3
    srli    a3, t2, 16
    slli    t2, t2, 16
    or      a3, a3, t2
    srli    t2, a4, 12
    andi    t2, t2, 771
    and     t4, a4, t3
    srli    t5, a4, 14
    and     t5, t5, t6
    andi    s0, a4, 48
    slli    s0, s0, 12
    and     s1, a4, t6
    slli    s1, s1, 8
    and     a4, a4, s2
    slli    a4, a4, 2
    or      t2, t2, t4
    or      t2, t2, t5
    or      t2, t2, s0
    or      t2, t2, s1
    or      t2, t2, a4
    srli    a4, t2, 16
    slli    t2, t2, 16
    or      a4, a4, t2
    srli    t2, a5, 12
    andi    t2, t2, 771
    and     t4, a5, t3
    srli    t5, a5, 14
    and     t5, t5, t6
    andi    s0, a5, 48
    slli    s0, s0, 12
    and     s1, a5, t6
    slli    s1, s1, 8
    and     a5, a5, s2
    slli    a5, a5, 2
    or      t2, t2, t4
    or      t2, t2, t5
    or      t2, t2, s0
    or      t2, t2, s1
    or      t2, t2, a5
    srli    a5, t2, 16
    slli    t2, t2, 16
    or      a5, a5, t2
    srli    t2, a6, 12
    andi    t2, t2, 771
    and     t4, a6, t3
    srli    t5, a6, 14
    and     t5, t5, t6
    andi    s0, a6, 48
    slli    s0, s0, 12
    and     s1, a6, t6
    slli    s1, s1, 8
    and     a6, a6, s2
    slli    a6, a6, 2
    or      t2, t2, t4
    or      t2, t2, t5
    or      t2, t2, s0
    or      t2, t2, s1
    or      t2, t2, a6
    srli    a6, t2, 16
    slli    t2, t2, 16
    or      a6, a6, t2
    srli    t2, a7, 12
    andi    t2, t2, 771
    and     t4, a7, t3
    srli    t5, a7, 14
    and     t5, t5, t6
    andi    s0, a7, 48
    slli    s0, s0, 12
    and     s1, a7, t6
    slli    s1, s1, 8
    and     a7, a7, s2
    slli    a7, a7, 2
    or      t2, t2, t4
    or      t2, t2, t5
    or      t2, t2, s0
    or      t2, t2, s1
    or      t2, t2, a7
    srli    a7, t2, 16
    slli    t2, t2, 16
    or      a7, a7, t2
    srli    t2, t0, 12
    andi    t2, t2, 771
    and     t3, t0, t3
    srli    t4, t0, 14
    and     t4, t4, t6
    andi    t5, t0, 48
    slli    t5, t5, 12
    and     t6, t0, t6
    slli    t6, t6, 8
    and     t0, t0, s2
    slli    t0, t0, 2
    or      t2, t2, t3
    or      t2, t2, t4
    or      t2, t2, t5
    or      t2, t2, t6
    or      t2, t2, t0
    srli    t0, t2, 16
    slli    t2, t2, 16
    lw      t3, 0(t1)
    or      t0, t0, t2
    lw      t2, 4(t1)
    xor     a1, a1, t3
    lw      t3, 8(t1)
    xor     a2, a2, t2
    lw      t2, 12(t1)
    xor     a3, a3, t3
    lw      t3, 16(t1)
    xor     a4, a4, t2
    lw      t2, 20(t1)
    xor     a5, a5, t3
    lw      t3, 24(t1)
    xor     a6, a6, t2
    lw      t1, 28(t1)
    xor     a7, a7, t3
    xor     t0, t0, t1
    sw      a1, 0(a0)
    sw      a2, 4(a0)
    sw      a3, 8(a0)
    sw      a4, 12(a0)
    sw      a5, 16(a0)
    sw      a6, 20(a0)
    sw      a7, 24(a0)
    sw      t0, 28(a0)
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_6, . - skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_6

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_7, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_7, %function
skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_7:
    .cfi_startproc

    /* pick the top rows and store */
    lui     t2, 0xc000                  /* 0x0c00000c */
    addi    t2, t2, 12
    and     t3, a1, t2
    slli    t3, t3, 2
    srli    t4, a1, 10
    andi    t4, t4, 192
    srli    t5, a1, 12
    lui     t6, 0x3                     /* 0x00003000 */
    and     t5, t5, t6
    andi    s0, a1, 3
    slli    s0, s0, 14
    lui     s1, 0x1                     /* 0x00000c00 */
    addi    s1, s1, -1024
    and     s2, a1, s1
    slli    s2, s2, 10
    lui     s3, 0xc0                    /* 0x000c0000 */
    and     s4, a1, s3
    slli    s4, s4, 4
    andi    a1, a1, 768
    slli    a1, a1, 22
    or      t3, t3, t4
    or      t3, t3, t5
    or      t3, t3, s0
    or      t3, t3, s2
    or      t3, t3, s4
    or      t3, t3, a1
    and     a1, a2, t2
    slli    a1, a1, 2
    srli    t4, a2, 10
    andi    t4, t4, 192
    srli    t5, a2, 12
    and     t5, t5, t6
    andi    s0, a2, 3
    slli    s0, s0, 14
    and     s2, a2, s1
    slli    s2, s2, 10
    and     s4, a2, s3
    slli    s4, s4, 4
    andi    a2, a2, 768
    slli    a2, a2, 22
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, s0
    or      a1, a1, s2
    or      a1, a1, s4
    or      a1, a1, a2
    and     a2, a3, t2
    slli    a2, a2, 2
    srli    t4, a3, 10
    andi    t4, t4, 192
    srli    t5, a3, 12
    and     t5, t5, t6
    andi    s0, a3, 3
    slli    s0, s0, 14
    and     s2, a3, s1
    slli    s2, s2, 10
    and     s4, a3, s3
    slli    s4, s4, 4
    andi    a3, a3, 768
    slli    a3, a3, 22
    or      a2, a2, t4
    or      a2, a2, t5
    or      a2, a2, s0
    or      a2, a2, s2
    or      a2, a2, s4
    or      a2, a2, a3
    and     a3, a4, t2
    slli    a3, a3, 2
    srli    t4, a4, 10
    andi    t4, t4, 192
    srli    t5, a4, 12
    and     t5, t5, t6
    andi    s0, a4, 3
    slli    s0, s0, 14
    and     s2, a4, s1
    slli    s2, s2, 10
    and     s4, a4, s3
    slli    s4, s4, 4
    andi    a4, a4, 768
    slli    a4, a4, 22
    or      a3, a3, t4
    or      a3, a3, t5
    or      a3, a3, s0
    or      a3, a3, s2
    or      a3, a3, s4
    or      a3, a3, a4
    and     a4, a5, t2
    slli    a4, a4, 2
    srli    t4, a5, 10
    andi    t4, t4, 192
    srli    t5, a5, 12
    and     t5, t5, t6
    andi    s0, a5, 3
    slli    s0, s0, 14
    and     s2, a5, s1
    slli    s2, s2, 10
    and     s4, a5, s3
    slli    s4, s4, 4
    andi    a5, a5, 768
    slli    a5, a5, 22
    or      a4, a4, t4
    or      a4, a4, t5
    or      a4, a4, s0
    or      a4, a4, s2
    or      a4, a4, s4
    or      a4, a4, a5
    and     a5, a6, t2
    slli    a5, a5, 2
    srli    t4, a6, 10
    andi    t4, t4, 192
    srli    t5, a6, 12
    and     t5, t5, t6
    andi    s0, a6, 3
    slli    s0, s0, 14
    and     s2, a6, s1
    slli    s2, s2, 10
    and     s4, a6, s3
    slli    s4, s4, 4
    andi    a6, a6, 768
    slli    a6, a6, 22
    or      a5, a5, t4
    or      a5, a5, t5
    or      a5, a5, s0
    or      a5, a5, s2
    or      a5, a5, s4
    or      a5, a5, a6
    and     a6, a7, t2
    slli    a6, a6, 2
    srli    t4, a7, 10
    andi    t4, t4, 192
    srli    t5, a7, 12
    and     t5, t5, t6
    andi    s0, a7, 3
    slli    s0, s0, 14
    and     s2, a7, s1
    slli    s2, s2, 10
    and     s4, a7, s3
    slli    s4, s4, 4
    andi    a7, a7, 768
    slli    a7, a7, 22
    or      a6, a6, t4
    or      a6, a6, t5
    or      a6, a6, s0
    or      a6, a6, s2
    or      a6, a6, s4
    or      a6, a6, a7
    and     t2, t0, t2
    slli    t2, t2, 2
    srli    a7, t0, 10
    andi    a7, a7, 192
    srli    t4, t0, 12
    and     t4, t4, t6
    andi    t5, t0, 3
    slli    t5, t5, 14
    and     s1, t0, s1
    slli    s1, s1, 10
    and     s3, t0, s3
    slli    s3, s3, 4
    andi    t0, t0, 768
    slli    t0, t0, 22
    or      t2, t2, a7
    or      t2, t2, t4
    or      t2, t2, t5
    or      t2, t2, s1
    or      t2, t2, s3
    lw      a7, 0(t1)
    or      t2, t2, t0
    lw      t0, 4(t1)
    xor     t3, t3, a7
    lw      a7, 8(t1)
    xor     a1, a1, t0
    lw      t0, 12(t1)
    xor     a2, a2, a7
    lw      a7, 16(t1)
    xor     a3, a3, t0
    lw      t0, 20(t1)
    xor     a4, a4, a7
    lw      a7, 24(t1)
    xor     a5, a5, t0
    lw      t1, 28(t1)
    xor     a6, a6, a7
    xor     t2, t2, t1
    sw      t3, 0(a0)
    sw      a1, 4(a0)
    sw      a2, 8(a0)
    sw      a3, 12(a0)
    sw      a4, 16(a0)
    sw      a5, 20(a0)
    sw      a6, 24(a0)
    sw      t2, 28(a0)
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_7, . - skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_7

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_8, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_8, %function
skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_8:
    .cfi_startproc

    /* pick the top rows and store */
    srli    t2, a1, 12
    lui     t3, 0x1                     /* 0x00000c0c */
    addi    t3, t3, -1012
    and     t2, t2, t3
    srli    t4, a1, 2
    andi    t4, t4, 48
    srli    t5, a1, 18
    lui     t6, 0x3                     /* 0x00003000 */
    and     t5, t5, t6
    srli    s0, a1, 10
    lui     s1, 0xc0                    /* 0x000c0000 */
    and     s0, s0, s1
    lui     s2, 0x3                     /* 0x00003030 */
    addi    s2, s2, 48
    and     s3, a1, s2
    slli    s3, s3, 16
    lui     s4, 0x300                   /* 0x00300000 */
    and     a1, a1, s4
    slli    a1, a1, 6
    or      t2, t2, t4
    or      t2, t2, t5
    or      t2, t2, s0
    or      t2, t2, s3
    or      t2, t2, a1
    srli    a1, a2, 12
    and     a1, a1, t3
    srli    t4, a2, 2
    andi    t4, t4, 48
    srli    t5, a2, 18
    and     t5, t5, t6
    srli    s0, a2, 10
    and     s0, s0, s1
    and     s3, a2, s2
    slli    s3, s3, 16
    and     a2, a2, s4
    slli    a2, a2, 6
    or      a1, a1, t4
    or      a1, a1, t5
    or      a1, a1, s0
    or      a1, a1, s3
    or      a1, a1, a2
    srli    a2, a3, 12
    and     a2, a2, t3
    srli    t4, a3, 2
    andi    t4, t4, 48
    srli    t5, a3, 18
    and     t5, t5, t6
    srli    s0, a3, 10
    and     s0, s0, s1
    and     s3, a3, s2
    slli    s3, s3, 16
    and     a3, a3, s4
    slli    a3, a3, 6
    or      a2, a2, t4
    or      a2, a2, t5
    or      a2, a2, s0
    or      a2, a2, s3
    or      a2, a2, a3
    srli    a3, a4, 12
    and     a3, a3, t3
    srli    t4, a4, 2
    andi    t4, t4, 48
    srli    t5, a4, 18
    and     t5, t5, t6
    srli    s0, a4, 10
    and     s0, s0, s1
    and     s3, a4, s2
    slli    s3, s3, 16
    and     a4, a4, s4
    slli    a4, a4, 6
    or      a3, a3, t4
    or      a3, a3, t5
    or      a3, a3, s0
    or      a3, a3, s3
    or      a3, a3, a4
    srli    a4, a5, 12
    and     a4, a4, t3
    srli    t4, a5, 2
    andi    t4, t4, 48
    srli    t5, a5, 18
    and     t5, t5, t6
    srli    s0, a5, 10
    and     s0, s0, s1
    and     s3, a5, s2
    slli    s3, s3, 16
    and     a5, a5, s4
    slli    a5, a5, 6
    or      a4, a4, t4
    or      a4, a4, t5
    or      a4, a4, s0
    or      a4, a4, s3
    or      a4, a4, a5
    srli    a5, a6, 12
    and     a5, a5, t3
    srli    t4, a6, 2
    andi    t4, t4, 48
    srli    t5, a6, 18
    and     t5, t5, t6
    srli    s0, a6, 10
    and     s0, s0, s1
    and     s3, a6, s2
    slli    s3, s3, 16
    and     a6, a6, s4
    slli    a6, a6, 6
    or      a5, a5, t4
    or      a5, a5, t5
    or      a5, a5, s0
    or      a5, a5, s3
    or      a5, a5, a6
    srli    a6, a7, 12
    and     a6, a6, t3
    srli    t4, a7, 2
    andi    t4, t4, 48
    srli    t5, a7, 18
    and     t5, t5, t6
    srli    s0, a7, 10
    and     s0, s0, s1
    and     s3, a7, s2
    slli    s3, s3, 16
    and     a7, a7, s4
    slli    a7, a7, 6
    or      a6, a6, t4
    or      a6, a6, t5
    or      a6, a6, s0
    or      a6, a6, s3
    or      a6, a6, a7
    srli    a7, t0, 12
    and     a7, a7, t3
    srli    t3, t0, 2
    andi    t3, t3, 48
    srli    t4, t0, 18
    and     t4, t4, t6
    srli    t5, t0, 10
    and     t5, t5, s1
    and     s2, t0, s2
    slli    s2, s2, 16
    and     t0, t0, s4
    slli    t0, t0, 6
    or      a7, a7, t3
    or      a7, a7, t4
    or      a7, a7, t5
    or      a7, a7, s2
    lw      t3, 0(t1)
    or      a7, a7, t0
    lw      t0, 4(t1)
    xor     t2, t2, t3
    lw      t3, 8(t1)
    xor     a1, a1, t0
    lw      t0, 12(t1)
    xor     a2, a2, t3
    lw      t3, 16(t1)
    xor     a3, a3, t0
    lw      t0, 20(t1)
    xor     a4, a4, t3
    lw      t3, 24(t1)
    xor     a5, a5, t0
    lw      t1, 28(t1)
    xor     a6, a6, t3
    xor     a7, a7, t1
    sw      t2, 0(a0)
    sw      a1, 4(a0)
    sw      a2, 8(a0)
    sw      a3, 12(a0)
    sw      a4, 16(a0)
    sw      a5, 20(a0)
    sw      a6, 24(a0)
    sw      a7, 28(a0)
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_8, . - skinny128_128_fully_fixsliced_rv32i_size_pick_the_top_rows_and_store_8

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_transpose, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_transpose, %function
skinny128_128_fully_fixsliced_rv32i_size_transpose:
    .cfi_startproc

    /* transpose */
    srli    t0, a0, 1
    xor     t0, a1, t0
    lui     t1, 0x55555                 /* 0x55555555 */
    addi    t1, t1, 1365
    and     t0, t0, t1
    xor     a1, a1, t0
    slli    t0, t0, 1
    xor     a0, a0, t0
    srli    t0, a2, 1
    xor     t0, a3, t0
    and     t0, t0, t1
    xor     a3, a3, t0
    slli    t0, t0, 1
    xor     a2, a2, t0
    srli    t0, a4, 1
    xor     t0, a5, t0
    and     t0, t0, t1
    xor     a5, a5, t0
    slli    t0, t0, 1
    xor     a4, a4, t0
    srli    t0, a6, 1
    xor     t0, a7, t0
    and     t0, t0, t1
    xor     a7, a7, t0
    slli    t0, t0, 1
    xor     a6, a6, t0
    srli    t0, a0, 2
    xor     t0, a2, t0
    lui     t1, 0x33333                 /* 0x33333333 */
    addi    t1, t1, 819
    and     t0, t0, t1
    xor     a2, a2, t0
    slli    t0, t0, 2
    xor     a0, a0, t0
    srli    t0, a1, 2
    xor     t0, a3, t0
    and     t0, t0, t1
    xor     a3, a3, t0
    slli    t0, t0, 2
    xor     a1, a1, t0
    srli    t0, a4, 2
    xor     t0, a6, t0
    and     t0, t0, t1
    xor     a6, a6, t0
    slli    t0, t0, 2
    xor     a4, a4, t0
    srli    t0, a5, 2
    xor     t0, a7, t0
    and     t0, t0, t1
    xor     a7, a7, t0
    slli    t0, t0, 2
    xor     a5, a5, t0
    srli    t0, a0, 4
    xor     t0, a4, t0
    lui     t1, 0xf0f1                  /* 0x0f0f0f0f */
    addi    t1, t1, -241
    and     t0, t0, t1
    xor     a4, a4, t0
    slli    t0, t0, 4
    xor     a0, a0, t0
    srli    t0, a1, 4
    xor     t0, a5, t0
    and     t0, t0, t1
    xor     a5, a5, t0
    slli    t0, t0, 4
    xor     a1, a1, t0
    srli    t0, a2, 4
    xor     t0, a6, t0
    and     t0, t0, t1
    xor     a6, a6, t0
    slli    t0, t0, 4
    xor     a2, a2, t0
    srli    t0, a3, 4
    xor     t0, a7, t0
    and     t0, t0, t1
    xor     a7, a7, t0
    slli    t0, t0, 4
    xor     a3, a3, t0
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_transpose, . - skinny128_128_fully_fixsliced_rv32i_size_transpose

/* A subroutine with a convention of its own. It borrows its caller's frame. */
    .section .text.skinny128_128_fully_fixsliced_rv32i_size_add_the_change, "ax", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_add_the_change, %function
skinny128_128_fully_fixsliced_rv32i_size_add_the_change:
    .cfi_startproc

    /* add the change */
    lw      t1, 0(a0)
    lw      t2, 4(a0)
    lw      t3, 8(a0)
    lw      t4, 12(a0)
    lw      t5, 16(a0)
    lw      t6, 20(a0)
    lw      s0, 24(a0)
    lw      s1, 28(a0)
    xor     t1, t1, a1
    xor     t2, t2, a2
    xor     t3, t3, a3
    xor     t4, t4, a4
    xor     t5, t5, a5
    xor     t6, t6, a6
    xor     s0, s0, a7
    xor     s1, s1, t0
    sw      t1, 0(a0)
    sw      t2, 4(a0)
    sw      t3, 8(a0)
    sw      t4, 12(a0)
    sw      t5, 16(a0)
    sw      t6, 20(a0)
    sw      s0, 24(a0)
    sw      s1, 28(a0)
    ret
    .cfi_endproc
    .size   skinny128_128_fully_fixsliced_rv32i_size_add_the_change, . - skinny128_128_fully_fixsliced_rv32i_size_add_the_change

    .section .rodata.skinny128_128_fully_fixsliced_rv32i_size_round_constants, "a", %progbits
    .balign 4
    .type   skinny128_128_fully_fixsliced_rv32i_size_round_constants, %object
skinny128_128_fully_fixsliced_rv32i_size_round_constants:
    .byte   0xf3, 0xf0, 0xf0, 0xf0, 0xc0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0x3c, 0xfc, 0x3c, 0x3c
    .byte   0x3c, 0xfc, 0x3c, 0x30, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x0f, 0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x3c
    .byte   0x0f, 0x0f, 0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0xc3, 0xc3, 0xcf, 0xc3, 0x03, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xcf, 0xc3
    .byte   0xc3, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xf0, 0xf0, 0xff, 0xf0
    .byte   0xf0, 0xf0, 0xc3, 0xf0, 0xf0, 0xf0, 0xf3, 0xf0, 0xf0, 0xf0, 0xf3, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0x3c, 0x3c, 0x3f, 0x3c, 0x3c, 0x30, 0x3f, 0xfc
    .byte   0x3c, 0x3c, 0x3c, 0xfc, 0x3c, 0x3c, 0x3c, 0xfc, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x0f, 0x3f, 0x0f, 0xcf, 0x0f, 0x0c, 0x0f, 0xcf, 0x0f, 0x3f, 0x0f, 0x0f
    .byte   0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0xcf, 0xf3, 0xc3, 0xc3
    .byte   0xcf, 0xf3, 0x03, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xff, 0xf0, 0xf0, 0xf0, 0xcf, 0xf0, 0xf0, 0xf0
    .byte   0xf3, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0x3c, 0xfc, 0x3c, 0x3c, 0x3f, 0xfc, 0x3c, 0x30, 0x3c, 0xfc, 0x3c, 0x3c
    .byte   0x3c, 0xfc, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0xcf, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x3c, 0x0f, 0x0f, 0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x3f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0xc3, 0xc3, 0xc3, 0xf3, 0x03, 0xc3, 0xc3, 0xf3
    .byte   0xc3, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xf0, 0xf0, 0xff, 0xf0, 0xf0, 0xf0, 0xcc, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf3, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0x3c, 0x3c, 0x3f, 0xfc
    .byte   0x3c, 0x30, 0x3f, 0xfc, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x3c, 0x0f, 0xcf
    .byte   0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xcf, 0xc3, 0x03, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3
    .byte   0xcf, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xff, 0xf0, 0xf0, 0xf0
    .byte   0xc0, 0xf0, 0xf0, 0xf0, 0xf3, 0xf0, 0xf0, 0xf0, 0xf3, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0x3f, 0x3c, 0x3c, 0x3c, 0x3f, 0xfc, 0x3c, 0x30
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0xfc, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x0f, 0xcf, 0x0f, 0x3f, 0x0f, 0xcf, 0x0f, 0x0c, 0x0f, 0x0f, 0x0f, 0x3f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0xc3, 0xc3, 0xcf, 0xc3
    .byte   0x03, 0xc3, 0xcf, 0xf3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xcf, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xf0, 0xf0, 0xfc, 0xf0, 0xf0, 0xf0, 0xc3, 0xf0
    .byte   0xf0, 0xf0, 0xf3, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x30, 0x3f, 0x3c, 0x3c, 0x3c, 0x3c, 0xfc
    .byte   0x3c, 0x3c, 0x3c, 0xfc, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x0f, 0x0f, 0xcf
    .byte   0x0f, 0x0c, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x3f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0xc3, 0xf3, 0xc3, 0xc3, 0xc3, 0xf3, 0x03, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xf3, 0xf0, 0xf0, 0xf0, 0xcc, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0xfc, 0x3c, 0x30, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x0f, 0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x0c
    .byte   0x0f, 0x0f, 0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0xc3, 0xc3, 0xcf, 0xc3, 0x03, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xf0, 0xf0, 0xff, 0xf0
    .byte   0xf0, 0xf0, 0xc3, 0xf0, 0xf0, 0xf0, 0xf3, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x30, 0x3f, 0xfc
    .byte   0x3c, 0x3c, 0x3c, 0xfc, 0x3c, 0x3c, 0x3c, 0xfc, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x0f, 0x0f, 0x0f, 0xcf, 0x0f, 0x0c, 0x0f, 0x0f, 0x0f, 0x3f, 0x0f, 0x0f
    .byte   0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0xc3, 0xf3, 0xc3, 0xc3
    .byte   0xc3, 0xf3, 0x03, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xff, 0xf0, 0xf0, 0xf0, 0xcc, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0x3c, 0xfc, 0x3c, 0x3c, 0x3f, 0xfc, 0x3c, 0x30, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x3c, 0x0f, 0x0f, 0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0xc3, 0xc3, 0xcf, 0xc3, 0x03, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xcf, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xf0, 0xf0, 0xff, 0xf0, 0xf0, 0xf0, 0xc3, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf3, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0
    .byte   0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0x3c, 0x3c, 0x3f, 0x3c
    .byte   0x3c, 0x30, 0x3f, 0xfc, 0x3c, 0x3c, 0x3c, 0xfc, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c, 0x3c
    .byte   0x3c, 0x3c, 0x3c, 0x3c, 0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x0c, 0x0f, 0xcf
    .byte   0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x3f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f, 0x0f
    .byte   0xc3, 0xf3, 0xc3, 0xc3, 0xcf, 0xc3, 0x03, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xcf, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .byte   0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3
    .size   skinny128_128_fully_fixsliced_rv32i_size_round_constants, . - skinny128_128_fully_fixsliced_rv32i_size_round_constants

/* Inline assembly has to leave the assembler in the section that it found. */
    .text
