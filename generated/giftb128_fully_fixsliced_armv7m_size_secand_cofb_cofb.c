/* GIFT-COFB over GIFTb-128, fully-fixsliced, for ARMv7-M. Generated: change the command, not this file.
 *
 *     fixgen emit --cipher giftb128 --variant fully-fixsliced --isa armv7m --goal size --masking secand --leakage transitions --mode cofb --prefix giftb128_fully_fixsliced_armv7m_size_secand_cofb
 */
#include "giftb128_fully_fixsliced_armv7m_size_secand_cofb_blocks.h"

/* One word of a big-endian 64-bit number, rotated left by a bit. Working on all four bytes at
 * once saves swapping them there and back, for which RV32I has no instruction.
 */
static inline uint32_t rotated(uint32_t word, uint32_t other)
{
    return (word << 1 & 0xfefefefe) | ((word >> 15 | other << 17) & 0x01010101);
}

/* The offset L, an element of GF(2^64). */
typedef struct {
    uint32_t first, second;
} offset;

static inline offset doubled(offset l)
{
    /* The rotation has put the carry in bit 0 already, which leaves 0x1a of 0x1b. */
    uint32_t carry = mask_of(l.first >> 7 & 1);
    offset result = {rotated(l.first, l.second), rotated(l.second, l.first) ^ (carry & 0x1a000000)};
    return result;
}

static inline offset tripled(offset l)
{
    offset twice = doubled(l), result = {twice.first ^ l.first, twice.second ^ l.second};
    return result;
}

/* x = G(y) ^ L, and the padding of a chunk of len bytes. */
static inline void feed_back(uint32_t x[4], const uint32_t y[4], offset l, size_t len)
{
    x[0] = y[2] ^ l.first;
    x[1] = y[3] ^ l.second;
    x[2] = rotated(y[0], y[1]);
    x[3] = rotated(y[1], y[0]);
    if (len < 16)
        mix_byte(x, len, 0x80);
}

static int run(uint8_t *out, const uint8_t *in, size_t len, const uint8_t *ad, size_t ad_len,
               const uint8_t *nonce, const giftb128_fully_fixsliced_armv7m_size_secand_cofb_keys *rk, giftb128_fully_fixsliced_armv7m_size_secand_cofb_fill *fill, void *context, enum direction direction)
{
    int status;
    offset l;
    uint32_t x[4], y[4], random[GIFTB128_FULLY_FIXSLICED_ARMV7M_SIZE_SECAND_COFB_RANDOM_WORDS];

    load(x, nonce, 16);
    encrypt_blocks(y, x, rk, fill, context, random);
    l.first = y[0], l.second = y[1];

    for (; ad_len > 16; ad += 16, ad_len -= 16) {
        l = doubled(l);
        feed_back(x, y, l, 16);
        mix(x, ad, 16);
        encrypt_blocks(y, x, rk, fill, context, random);
    }
    for (int times = 1 + (ad_len < 16) + 2 * (len == 0); times > 0; times--)
        l = tripled(l);
    feed_back(x, y, l, ad_len);
    mix(x, ad, ad_len);
    encrypt_blocks(y, x, rk, fill, context, random);

    for (size_t left = len; left > 0; left -= at_most(left, 16)) {
        l = left > 16 ? doubled(l) : tripled(l);
        if (left < 16)
            l = tripled(l);
        feed_back(x, y, l, left);
        apply_and_mix(out + (len - left), in + (len - left), y, x, left, direction);
        encrypt_blocks(y, x, rk, fill, context, random);
    }
    status = settle_tag(out, in, len, y, 16, direction);

    clear(x, 4);
    clear(y, 4);
    clear(random, GIFTB128_FULLY_FIXSLICED_ARMV7M_SIZE_SECAND_COFB_RANDOM_WORDS);
    return status;
}

void giftb128_fully_fixsliced_armv7m_size_secand_cofb_cofb_seal(uint8_t *out, const uint8_t *in, size_t len,
    const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
    const giftb128_fully_fixsliced_armv7m_size_secand_cofb_keys *rk, giftb128_fully_fixsliced_armv7m_size_secand_cofb_fill *fill, void *context)
{
    run(out, in, len, ad, ad_len, nonce, rk, fill, context, SEALING);
}

int giftb128_fully_fixsliced_armv7m_size_secand_cofb_cofb_open(uint8_t *out, const uint8_t *in, size_t len,
    const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
    const giftb128_fully_fixsliced_armv7m_size_secand_cofb_keys *rk, giftb128_fully_fixsliced_armv7m_size_secand_cofb_fill *fill, void *context)
{
    return len < 16 ? -1 : run(out, in, len - 16, ad, ad_len, nonce, rk, fill, context, OPENING);
}

#ifdef GIFTB128_FULLY_FIXSLICED_ARMV7M_SIZE_SECAND_COFB_CRYPTO_AEAD
static void fill_at_random(void *context, uint32_t *words, size_t count)
{
    (void)context;
    randombytes((unsigned char *)words, 4 * count);
}

static void expand_shared(giftb128_fully_fixsliced_armv7m_size_secand_cofb_keys *rk, const uint8_t *key)
{
    uint32_t shares[8], random[4];

    fill_at_random(NULL, shares + 4, 4);
    load(shares, key, 16);
    for (size_t share = 1; share < GIFTB128_FULLY_FIXSLICED_ARMV7M_SIZE_SECAND_COFB_SHARES; share++)
        xor_block(shares, shares + 4 * share);
    fill_at_random(NULL, random, 4);
    giftb128_fully_fixsliced_armv7m_size_secand_cofb_keyschedule(rk, (const uint8_t *)shares, random);

    clear(shares, 8);
    clear(random, 4);
}

int crypto_aead_encrypt(unsigned char *c, unsigned long long *clen,
                        const unsigned char *m, unsigned long long mlen,
                        const unsigned char *ad, unsigned long long adlen,
                        const unsigned char *nsec, const unsigned char *npub,
                        const unsigned char *k)
{
    giftb128_fully_fixsliced_armv7m_size_secand_cofb_keys keys;
    int status;

    (void)nsec;
    if (mlen > SIZE_MAX - 16 || adlen != (size_t)adlen)
        return -1;
    expand_shared(&keys, k);
    status = run(c, m, (size_t)mlen, ad, (size_t)adlen, npub, &keys, fill_at_random, NULL, SEALING);
    *clen = mlen + 16;
    clear(keys.words, 160);
    return status;
}

int crypto_aead_decrypt(unsigned char *m, unsigned long long *mlen, unsigned char *nsec,
                        const unsigned char *c, unsigned long long clen,
                        const unsigned char *ad, unsigned long long adlen,
                        const unsigned char *npub, const unsigned char *k)
{
    giftb128_fully_fixsliced_armv7m_size_secand_cofb_keys keys;
    int status;

    (void)nsec;
    *mlen = 0;
    if (clen < 16 || clen != (size_t)clen || adlen != (size_t)adlen)
        return -1;
    expand_shared(&keys, k);
    status = run(m, c, (size_t)clen - 16, ad, (size_t)adlen, npub, &keys, fill_at_random, NULL, OPENING);
    if (status == 0)
        *mlen = clen - 16;
    clear(keys.words, 160);
    return status;
}
#endif
