/* Prints what the library's functions give for calls that its suites leave out: CTR in chunks, odd
 * overlaps, odd tags, and contexts that change their cipher. The modules must print the same.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mbedtls/aes.h"
#include "mbedtls/ccm.h"
#include "mbedtls/cmac.h"
#include "mbedtls/gcm.h"

static unsigned char key[32], iv[16], tag[16], arena[1400], *const in = arena + 40, *out;
static unsigned bits;
static size_t length, written;

static size_t upto(size_t most)
{
    return (size_t)rand() % (most + 1);
}

static void fill(unsigned char *bytes, size_t count)
{
    while (count--)
        bytes[count] = (unsigned char)(rand() >> 8);
}

static void show(const char *name, int result, const unsigned char *bytes, size_t count)
{
    printf("%s %d ", name, result);
    for (size_t at = 0; at < count && !result; at++)
        printf("%02x", bytes[at]);
    printf("\n");
}

/* In place, well before the input, or apart. */
static void next_chunk(void)
{
    size_t where = upto(2);

    length = upto(upto(3) ? 50 : 600);
    fill(in, length);
    out = where == 0 ? in : where == 1 ? in - 16 - upto(20) : in + 700;
}

static void ctr_and_cbc(void)
{
    mbedtls_aes_context aes;
    unsigned char stream[16];
    size_t offset = 0;

    mbedtls_aes_init(&aes);
    show("key", mbedtls_aes_setkey_enc(&aes, key, bits), NULL, 0);
    length = upto(16);
    memset(iv + 16 - length, 0xff, length); /* for long carries */
    for (int n = 0; n < 6; n++) {
        next_chunk();
        show("ctr", mbedtls_aes_crypt_ctr(&aes, length, &offset, iv, stream, in, out), out, length);
        show("counter", 0, iv, 16);
        show("stream", 0, stream, offset ? 16 : 0);
    }
    show("cbc-mac", mbedtls_aes_crypt_cbc(&aes, MBEDTLS_AES_ENCRYPT, 16, iv, in, iv), iv, 16);
    out = in - 15 + upto(30);
    show("ecb", mbedtls_aes_crypt_ecb(&aes, MBEDTLS_AES_ENCRYPT, in, out), out, 16);
    for (int mode = MBEDTLS_AES_ENCRYPT; mode >= MBEDTLS_AES_DECRYPT; mode--) {
        next_chunk();
        length -= upto(7) ? length % 16 : 0;
        show("cbc", mbedtls_aes_crypt_cbc(&aes, mode, length, iv, in, out), out, length);
        show("iv", 0, iv, 16);
        show("key", mbedtls_aes_setkey_dec(&aes, key, bits), NULL, 0);
    }
    mbedtls_aes_free(&aes);
}

static void gcm_and_ccm(mbedtls_gcm_context *gcm, mbedtls_ccm_context *ccm)
{
    mbedtls_cipher_id_t cipher = upto(3) ? MBEDTLS_CIPHER_ID_AES
        : upto(1) ? MBEDTLS_CIPHER_ID_ARIA : MBEDTLS_CIPHER_ID_CAMELLIA;
    size_t size = 4 + upto(12), nonce = 7 + upto(6);

    next_chunk();
    show("key", mbedtls_gcm_setkey(gcm, cipher, key, bits), NULL, 0);
    show("gcm", mbedtls_gcm_crypt_and_tag(gcm, MBEDTLS_GCM_ENCRYPT, length, iv, nonce, key, 5, in,
        out, size, tag), out, length);
    show("tag", 0, tag, size);
    tag[upto(size - 1)] ^= (unsigned char)upto(1);
    show("open", mbedtls_gcm_auth_decrypt(gcm, length, iv, nonce, key, 5, tag, size, out, out), out, 0);
    show("text", 0, out, length);

    show("key", mbedtls_ccm_setkey(ccm, cipher, key, bits), NULL, 0);
    size = upto(3) ? size & ~1u : 0;
    show("ccm", mbedtls_ccm_star_encrypt_and_tag(ccm, length, iv, nonce, key, 5, out, out, tag, size),
        out, length);
    show("tag", 0, tag, size);
    tag[0] ^= (unsigned char)upto(1);
    show("open", mbedtls_ccm_star_auth_decrypt(ccm, length, iv, nonce, key, 5, out, out, tag, size),
        out, 0);
    show("text", 0, out, length);

    show("lengths", mbedtls_ccm_set_lengths(ccm, 0, 0, 0), NULL, 0);
    show("nonce", mbedtls_ccm_starts(ccm, MBEDTLS_CCM_STAR_DECRYPT, iv, nonce), NULL, 0);
    for (int n = 0; n < 3; n++) {
        next_chunk();
        show("no tag", mbedtls_ccm_update(ccm, in, length, out, length, &written), out, length);
    }
    show("end", mbedtls_ccm_finish(ccm, NULL, 0), NULL, 0);
}

int main(void)
{
    mbedtls_gcm_context gcm;
    mbedtls_ccm_context ccm;

    mbedtls_gcm_init(&gcm);
    mbedtls_ccm_init(&ccm);
    for (int round = 0; round < 500; round++) {
        fill(key, sizeof key), fill(iv, sizeof iv);
        bits = 128 + 64 * (unsigned)upto(2);
        ctr_and_cbc();
        gcm_and_ccm(&gcm, &ccm);
        show("prf", mbedtls_aes_cmac_prf_128(key, upto(32), in, length, tag), tag, 16);
    }
    mbedtls_gcm_free(&gcm);
    mbedtls_ccm_free(&ccm);
    return 0;
}
