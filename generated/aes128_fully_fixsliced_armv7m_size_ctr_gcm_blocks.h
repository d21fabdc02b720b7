/* Private helpers of the modes over AES-128, fully-fixsliced, for ARMv7-M. Generated: change the command, not this file.
 *
 *     fixgen emit --cipher aes128 --variant fully-fixsliced --isa armv7m --goal size --mode ctr --mode gcm --prefix aes128_fully_fixsliced_armv7m_size_ctr_gcm
 */
#ifndef FIXGEN_aes128_fully_fixsliced_armv7m_size_ctr_gcm_BLOCKS_H
#define FIXGEN_aes128_fully_fixsliced_armv7m_size_ctr_gcm_BLOCKS_H

#include "aes128_fully_fixsliced_armv7m_size_ctr_gcm.h"

/* A block is four words, each of which holds its first byte lowest. A function that takes a block
 * and len works on its first len bytes, or on all 16 if len is more.
 */

typedef uint32_t __attribute__((may_alias, aligned(1))) word_in_bytes;

static inline uint32_t get_word(const uint8_t *from)
{
    return *(const word_in_bytes *)(const void *)from;
}

static inline void put_word(uint8_t *to, uint32_t word)
{
    *(word_in_bytes *)(void *)to = word;
}

static inline uint32_t swap_bytes(uint32_t word)
{
    word = (word & 0x00ff00ff) << 8 | (word >> 8 & 0x00ff00ff);
    return word << 16 | word >> 16;
}

/* All ones if bit is 1, or zero. A compiler that knew this would turn an AND with it into a branch. */
static inline uint32_t mask_of(uint32_t bit)
{
    uint32_t mask = 0 - bit;
#ifdef __GNUC__
    __asm__("" : "+r"(mask));
#endif
    return mask;
}

static inline size_t at_most(size_t len, size_t limit)
{
    return len < limit ? len : limit;
}

static inline uint8_t byte_of(const uint32_t *block, size_t at)
{
    return (uint8_t)(block[at / 4] >> at % 4 * 8);
}

static inline void mix_byte(uint32_t *block, size_t at, uint8_t byte)
{
    block[at / 4] ^= (uint32_t)byte << at % 4 * 8;
}

/* volatile, or the compiler would drop the stores to a buffer that is about to die. */
static inline void clear(volatile uint32_t *words, size_t count)
{
    const size_t in_blocks = count - count % 4;
    for (size_t at = 0; at < in_blocks; at += 4) {
        words[at + 0] = 0;
        words[at + 1] = 0;
        words[at + 2] = 0;
        words[at + 3] = 0;
    }
    for (size_t at = in_blocks; at < count; at++)
        words[at] = 0;
}

static inline void clear_bytes(volatile uint8_t *bytes, size_t len)
{
    while (len)
        bytes[--len] = 0;
}

static inline void copy_block(uint32_t *to, const uint32_t *from)
{
    to[0] = from[0];
    to[1] = from[1];
    to[2] = from[2];
    to[3] = from[3];
}

static inline void xor_block(uint32_t *to, const uint32_t *from)
{
    to[0] ^= from[0];
    to[1] ^= from[1];
    to[2] ^= from[2];
    to[3] ^= from[3];
}

/* block ^= in */
static inline void mix(uint32_t *block, const uint8_t *in, size_t len)
{
    if (len >= 16) {
        block[0] ^= get_word(in + 0);
        block[1] ^= get_word(in + 4);
        block[2] ^= get_word(in + 8);
        block[3] ^= get_word(in + 12);
    } else {
        for (size_t at = 0; at < at_most(len, 16); at++)
            mix_byte(block, at, in[at]);
    }
}

/* block = in, padded with zeros */
static inline void load(uint32_t *block, const uint8_t *in, size_t len)
{
    block[0] = block[1] = block[2] = block[3] = 0;
    mix(block, in, len);
}

/* out = block */
static inline void store(uint8_t *out, const uint32_t *block, size_t len)
{
    if (len >= 16) {
        put_word(out + 0, block[0]);
        put_word(out + 4, block[1]);
        put_word(out + 8, block[2]);
        put_word(out + 12, block[3]);
    } else {
        for (size_t at = 0; at < at_most(len, 16); at++)
            out[at] = byte_of(block, at);
    }
}

/* out = in ^ block */
static inline void apply(uint8_t *out, const uint8_t *in, const uint32_t *block, size_t len)
{
    if (len >= 16) {
        put_word(out + 0, get_word(in + 0) ^ block[0]);
        put_word(out + 4, get_word(in + 4) ^ block[1]);
        put_word(out + 8, get_word(in + 8) ^ block[2]);
        put_word(out + 12, get_word(in + 12) ^ block[3]);
    } else {
        for (size_t at = 0; at < at_most(len, 16); at++)
            out[at] = in[at] ^ byte_of(block, at);
    }
}

static inline void encrypt_blocks(uint32_t *out, const uint32_t *in,
    const aes128_fully_fixsliced_armv7m_size_ctr_gcm_keys *rk)
{
    aes128_fully_fixsliced_armv7m_size_ctr_gcm_encrypt((uint8_t *)out, (const uint8_t *)in, rk);
}

enum direction { SEALING, OPENING };

/* out = in ^ keystream, and mac ^= the plaintext, which is one of the two. */
static inline void apply_and_mix(uint8_t *out, const uint8_t *in, const uint32_t *keystream,
                                 uint32_t *mac, size_t len, enum direction direction)
{
    if (direction == SEALING)
        mix(mac, in, len);
    apply(out, in, keystream, len);
    if (direction == OPENING)
        mix(mac, out, len);
}

/* Writes the tag after the len bytes of out, or compares it with the one after those of in.
 * Only the verdict on the whole tag decides a branch. A wrong tag clears out and returns -1.
 */
static inline int settle_tag(uint8_t *out, const uint8_t *in, size_t len, const uint32_t *tag,
                             size_t tag_len, enum direction direction)
{
    /* volatile, so that the compiler can't stop at the first difference. */
    volatile uint8_t difference = 0;
    if (direction == SEALING) {
        store(out + len, tag, tag_len);
        return 0;
    }
    for (size_t at = 0; at < tag_len; at++)
        difference = (uint8_t)(difference | (in[len + at] ^ byte_of(tag, at)));
    if (difference == 0)
        return 0;
    difference = 0;
    clear_bytes(out, len);
    return -1;
}

#endif
