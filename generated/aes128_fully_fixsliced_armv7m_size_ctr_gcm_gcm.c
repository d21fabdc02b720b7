/* GCM (NIST SP 800-38D) over AES-128, fully-fixsliced, for ARMv7-M. Generated: change the command, not this file.
 *
 *     fixgen emit --cipher aes128 --variant fully-fixsliced --isa armv7m --goal size --mode ctr --mode gcm --prefix aes128_fully_fixsliced_armv7m_size_ctr_gcm
 */
#include "aes128_fully_fixsliced_armv7m_size_ctr_gcm_blocks.h"

/* An element of GF(2^128) is four big-endian words: the top bit of the first is x^0.
 * Each word of a product beyond those is folded back by x^128 = 1 + x + x^2 + x^7.
 */
static inline void fold(uint32_t *to, uint32_t word)
{
    to[0] ^= word ^ word >> 1 ^ word >> 2 ^ word >> 7;
    to[1] ^= word << 31 ^ word << 30 ^ word << 25;
}

/* The carry-less product of two 16-bit numbers, by MUL, whose time is fixed, unlike UMULL's.
 * Of every third bit at most six meet in a column, so its carries stay in the two bits between.
 */
static inline uint32_t product16(uint32_t a, uint32_t b)
{
    uint32_t thirds = 0x49249249, a0, a1, a2, b0, b1, b2, product;

    /* Hidden from the compiler, which would build each shifted mask from several immediates. */
    __asm__ volatile("" : "+r"(thirds));
    a0 = a & thirds, a1 = a & thirds << 1, a2 = a & thirds << 2;
    b0 = b & thirds, b1 = b & thirds << 1, b2 = b & thirds << 2;
    product = ((a0 * b0 ^ a1 * b2 ^ a2 * b1) & thirds)
            | ((a0 * b1 ^ a1 * b0 ^ a2 * b2) & thirds << 1)
            | ((a0 * b2 ^ a1 * b1 ^ a2 * b0) & thirds << 2);
    /* Finished here: interleaved with the next product, it would spill. */
    __asm__ volatile("" : "+r"(product));
    return product;
}

/* Each wider product takes three of half its width, by Karatsuba's method. High words come first. */
static __attribute__((noinline)) uint64_t product32(uint32_t a, uint32_t b)
{
    uint32_t high = product16(a >> 16, b >> 16), low = product16(a & 0xffff, b & 0xffff);
    uint32_t middle = product16((a ^ a << 16) >> 16, (b ^ b << 16) >> 16) ^ high ^ low;
    return (uint64_t)(high ^ middle >> 16) << 32 | (low ^ middle << 16);
}

static inline void product64(uint32_t z[4], uint32_t a0, uint32_t a1, uint32_t b0, uint32_t b1)
{
    uint64_t high = product32(a0, b0), low = product32(a1, b1);
    uint64_t middle = product32(a0 ^ a1, b0 ^ b1) ^ high ^ low;
    z[0] = (uint32_t)(high >> 32);
    z[1] = (uint32_t)high ^ (uint32_t)(middle >> 32);
    z[2] = (uint32_t)(low >> 32) ^ (uint32_t)middle;
    z[3] = (uint32_t)low;
}

/* block *= h */
static void multiply(uint32_t block[4], const uint32_t h[4])
{
    uint32_t a0 = swap_bytes(block[0]);
    uint32_t a1 = swap_bytes(block[1]);
    uint32_t a2 = swap_bytes(block[2]);
    uint32_t a3 = swap_bytes(block[3]);
    uint32_t z[8], middle[4];

    product64(z, a0, a1, h[0], h[1]);
    product64(z + 4, a2, a3, h[2], h[3]);
    product64(middle, a0 ^ a2, a1 ^ a3, h[0] ^ h[2], h[1] ^ h[3]);
    xor_block(middle, z);
    xor_block(middle, z + 4);
    xor_block(z + 2, middle);

    /* The product has 255 bits, and x^0 belongs at the top. */
    z[0] = z[0] << 1 | z[1] >> 31;
    z[1] = z[1] << 1 | z[2] >> 31;
    z[2] = z[2] << 1 | z[3] >> 31;
    z[3] = z[3] << 1 | z[4] >> 31;
    z[4] = z[4] << 1 | z[5] >> 31;
    z[5] = z[5] << 1 | z[6] >> 31;
    z[6] = z[6] << 1 | z[7] >> 31;
    fold(z + 3, z[7] << 1);
    fold(z + 2, z[6]);
    fold(z + 1, z[5]);
    fold(z + 0, z[4]);
    block[0] = swap_bytes(z[0]);
    block[1] = swap_bytes(z[1]);
    block[2] = swap_bytes(z[2]);
    block[3] = swap_bytes(z[3]);
}

static void hash(uint32_t sum[4], const uint32_t h[4], const uint8_t *in, size_t len)
{
    while (len > 0) {
        size_t part = at_most(len, 16);
        mix(sum, in, part);
        multiply(sum, h);
        in += part, len -= part;
    }
}

/* Hashes two strings, each padded to whole blocks, and then their lengths in bits. */
static void ghash(uint32_t sum[4], const uint32_t h[4], const uint8_t *first, size_t first_len,
                  const uint8_t *second, size_t second_len)
{
    clear(sum, 4);
    hash(sum, h, first, first_len);
    hash(sum, h, second, second_len);
    sum[0] ^= swap_bytes((uint32_t)((uint64_t)first_len >> 29));
    sum[1] ^= swap_bytes((uint32_t)first_len << 3);
    sum[2] ^= swap_bytes((uint32_t)((uint64_t)second_len >> 29));
    sum[3] ^= swap_bytes((uint32_t)second_len << 3);
    multiply(sum, h);
}

/* CTR from the block after first. Only the last 32 bits count, and they wrap without a branch:
 * a hashed nonce makes the counter as secret as h.
 */
static void apply_keystream(uint8_t *out, const uint8_t *in, size_t len, const uint32_t first[4],
                            uint32_t *blocks, const aes128_fully_fixsliced_armv7m_size_ctr_gcm_keys *rk)
{
    /* volatile, or the compiler may end the loops by comparing this secret with a limit. */
    volatile uint32_t count = swap_bytes(first[3]);

    while (len > 0) {
        size_t part = at_most(len, 32);
        for (size_t at = 0; at < part; at += 16) {
            uint32_t next = count + 1;
            count = next;
            copy_block(blocks + at / 4, first);
            blocks[at / 4 + 3] = swap_bytes(next);
        }
        encrypt_blocks(blocks, blocks, rk);
        for (size_t at = 0; at < part; at += 16)
            apply(out + at, in + at, blocks + at / 4, part - at);
        out += part, in += part, len -= part;
    }
    count = 0;
}

static int allowed(uint64_t len, uint64_t ad_len, uint64_t nonce_len, size_t tag_len)
{
    return ((tag_len >= 12 && tag_len <= 16) || tag_len == 8 || tag_len == 4)
        && nonce_len > 0 && (nonce_len | ad_len) >> 61 == 0 && len <= ((uint64_t)1 << 36) - 32;
}

static int run(uint8_t *out, const uint8_t *in, size_t len, const uint8_t *ad, size_t ad_len,
               const uint8_t *nonce, size_t nonce_len, size_t tag_len,
               const aes128_fully_fixsliced_armv7m_size_ctr_gcm_keys *rk, enum direction direction)
{
    int status;
    uint32_t blocks[8], h[4], first[4], tag_mask[4], tag[4];

    clear(blocks, 8);
    if (nonce_len == 12) {
        load(first, nonce, 12);
        mix_byte(first, 15, 1);
        copy_block(blocks + 4, first); /* shares a call with h */
    }
    encrypt_blocks(blocks, blocks, rk);
    for (size_t i = 0; i < 4; i++)
        h[i] = swap_bytes(blocks[i]);
    if (nonce_len != 12) {
        ghash(first, h, NULL, 0, nonce, nonce_len);
        copy_block(blocks + 4, first);
        encrypt_blocks(blocks, blocks, rk);
    }
    copy_block(tag_mask, blocks + 4);

    /* A forged message is never decrypted. */
    if (direction == SEALING)
        apply_keystream(out, in, len, first, blocks, rk);
    ghash(tag, h, ad, ad_len, direction == SEALING ? out : in, len);
    xor_block(tag, tag_mask);
    status = settle_tag(out, in, len, tag, tag_len, direction);
    if (direction == OPENING && status == 0)
        apply_keystream(out, in, len, first, blocks, rk);

    clear(blocks, 8);
    clear(h, 4);
    clear(first, 4);
    clear(tag_mask, 4);
    clear(tag, 4);
    return status;
}

void aes128_fully_fixsliced_armv7m_size_ctr_gcm_gcm_seal(uint8_t *out, const uint8_t *in, size_t len,
    const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
    const aes128_fully_fixsliced_armv7m_size_ctr_gcm_keys *rk)
{
    /* With no way to report a refusal, leave nothing that could be sent as a message. */
    if (allowed(len, ad_len, 12, 16))
        run(out, in, len, ad, ad_len, nonce, 12, 16, rk, SEALING);
    else
        clear_bytes(out, len + 16);
}

int aes128_fully_fixsliced_armv7m_size_ctr_gcm_gcm_open(uint8_t *out, const uint8_t *in, size_t len,
    const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
    const aes128_fully_fixsliced_armv7m_size_ctr_gcm_keys *rk)
{
    if (len < 16)
        return -1;
    if (allowed(len - 16, ad_len, 12, 16))
        return run(out, in, len - 16, ad, ad_len, nonce, 12, 16, rk, OPENING);
    clear_bytes(out, len - 16);
    return -1;
}

int aes128_fully_fixsliced_armv7m_size_ctr_gcm_gcm_seal_sized(uint8_t *out, const uint8_t *in, size_t len,
    const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
    size_t nonce_len, size_t tag_len, const aes128_fully_fixsliced_armv7m_size_ctr_gcm_keys *rk)
{
    if (!allowed(len, ad_len, nonce_len, tag_len))
        return -2;
    return run(out, in, len, ad, ad_len, nonce, nonce_len, tag_len, rk, SEALING);
}

int aes128_fully_fixsliced_armv7m_size_ctr_gcm_gcm_open_sized(uint8_t *out, const uint8_t *in, size_t len,
    const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
    size_t nonce_len, size_t tag_len, const aes128_fully_fixsliced_armv7m_size_ctr_gcm_keys *rk)
{
    if (len < tag_len || !allowed(len - tag_len, ad_len, nonce_len, tag_len))
        return -2;
    return run(out, in, len - tag_len, ad, ad_len, nonce, nonce_len, tag_len, rk, OPENING);
}
