/* The PSA driver's entry points, with overlapping buffers and random chunks, against the library's
 * own results. It needs no registration, so it links with a library that is already built.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "psa/crypto.h"
#include "p_psa.h"

#define MOST 700
#define CHECK(condition) \
    do { \
        if (!(condition)) { \
            printf("line %d, algorithm %#lx failed\n", __LINE__, (unsigned long)alg); \
            exit(1); \
        } \
    } while (0)
#define OK(call) CHECK((call) == PSA_SUCCESS)
#define KEY &attributes, key, key_size, alg

static psa_algorithm_t alg;
static psa_key_attributes_t attributes;
static psa_key_id_t id;
static uint8_t key[32], iv[16], ad[40], text[MOST], right[MOST + 32], got[MOST + 48];
static uint8_t arena[MOST + 200], *const middle = arena + 80;
static size_t key_size, iv_length, ad_length, length, right_length, written;

static size_t upto(size_t most)
{
    return (size_t)rand() % (most + 1);
}

static void fill(uint8_t *bytes, size_t count)
{
    while (count--)
        bytes[count] = (uint8_t)(rand() >> 8);
}

static const uint8_t *placed(const uint8_t *bytes, size_t count)
{
    return memcpy(middle, bytes, count);
}

/* At what was placed, or a little before or after it. */
static uint8_t *overlapping(void)
{
    return upto(2) ? middle - 40 + upto(80) : middle;
}

static size_t chunk(size_t left)
{
    return upto(upto(1) && left > 40 ? 40 : left);
}

static void check_output(const uint8_t *out, const uint8_t *wanted, size_t count)
{
    CHECK(written == count && memcmp(out, wanted, count) == 0);
}

static psa_status_t library_cipher(int decrypting, const uint8_t *in, size_t count, uint8_t *out,
    size_t *out_length)
{
    psa_cipher_operation_t operation = PSA_CIPHER_OPERATION_INIT;
    psa_status_t status;
    size_t last;

    OK((decrypting ? psa_cipher_decrypt_setup : psa_cipher_encrypt_setup)(&operation, id, alg));
    if (iv_length)
        OK(psa_cipher_set_iv(&operation, iv, iv_length));
    OK(psa_cipher_update(&operation, in, count, out, MOST + 16, out_length));
    status = psa_cipher_finish(&operation, out + *out_length, 16, &last);
    *out_length += last;
    return status;
}

static psa_status_t cipher_in_chunks(int decrypting, const uint8_t *in, size_t count)
{
    p_transparent_cipher_operation_t operation;
    static const p_transparent_cipher_operation_t wiped;
    psa_status_t status;
    size_t more;

    memset(&operation, 0x5a, sizeof operation);
    OK((decrypting ? p_transparent_cipher_decrypt_setup : p_transparent_cipher_encrypt_setup)(
        &operation, KEY));
    if (iv_length)
        OK(p_transparent_cipher_set_iv(&operation, iv, iv_length));
    written = 0;
    for (size_t at = 0, size; at < count; at += size, written += more) {
        uint8_t *out = overlapping();

        size = chunk(count - at);
        OK(p_transparent_cipher_update(&operation, placed(in + at, size), size, out, size + 16, &more));
        memcpy(got + written, out, more);
    }
    status = p_transparent_cipher_finish(&operation, got + written, 16, &more);
    written += more;
    OK(p_transparent_cipher_abort(&operation));
    CHECK(memcmp(&operation, &wiped, sizeof wiped) == 0);
    return status;
}

static void check_cipher(void)
{
    uint8_t *out = overlapping();

    iv_length = PSA_CIPHER_IV_LENGTH(PSA_KEY_TYPE_AES, alg);
    if (alg == PSA_ALG_ECB_NO_PADDING || alg == PSA_ALG_CBC_NO_PADDING)
        length -= length % 16;
    OK(library_cipher(0, text, length, right, &right_length));
    OK(p_transparent_cipher_encrypt(KEY, iv, iv_length, placed(text, length), length, out,
        right_length, &written));
    check_output(out, right, right_length);
    memcpy(middle + iv_length, right, right_length);
    OK(p_transparent_cipher_decrypt(KEY, placed(iv, iv_length), iv_length + right_length, out,
        length, &written));
    check_output(out, text, length);
    OK(cipher_in_chunks(0, text, length));
    check_output(got, right, right_length);
    OK(cipher_in_chunks(1, right, right_length));
    check_output(got, text, length);
}

/* A change of the IV is the same change of a lone block's text, and so of its padding. */
static void check_padding(void)
{
    uint8_t block[16];
    psa_status_t status;

    OK(library_cipher(0, text, upto(15), right, &right_length));
    memcpy(block, right, 16);
    iv[upto(1) ? 15 : upto(15)] ^= (uint8_t)upto(upto(1) ? 31 : 255);
    status = library_cipher(1, block, 16, right, &right_length);
    CHECK(cipher_in_chunks(1, block, 16) == status);
    check_output(got, right, status == PSA_SUCCESS ? right_length : 0);
}

static void aead_in_chunks(int decrypting, const uint8_t *in, size_t tag_length)
{
    p_transparent_aead_operation_t operation;
    size_t more, first = upto(ad_length), nonce_first = upto(1);

    memset(&operation, 0x5a, sizeof operation);
    OK((decrypting ? p_transparent_aead_decrypt_setup : p_transparent_aead_encrypt_setup)(
        &operation, KEY));
    if (nonce_first)
        OK(p_transparent_aead_set_nonce(&operation, iv, iv_length));
    OK(p_transparent_aead_set_lengths(&operation, ad_length, length));
    if (!nonce_first)
        OK(p_transparent_aead_set_nonce(&operation, iv, iv_length));
    OK(p_transparent_aead_update_ad(&operation, ad, first));
    OK(p_transparent_aead_update_ad(&operation, ad + first, ad_length - first));
    for (written = 0; written < length; written += more) {
        uint8_t *out = overlapping();
        size_t size = chunk(length - written);

        OK(p_transparent_aead_update(&operation, placed(in + written, size), size, out, size, &more));
        memcpy(got + written, out, more);
    }
    if (decrypting) {
        OK(p_transparent_aead_verify(&operation, NULL, 0, &more, in + length, tag_length));
    } else {
        OK(p_transparent_aead_finish(&operation, NULL, 0, &more, got + length, 16, &first));
        written += first;
    }
    OK(p_transparent_aead_abort(&operation));
}

static void check_aead(void)
{
    size_t tag_length = PSA_ALG_AEAD_GET_TAG_LENGTH(alg);
    uint8_t *out = overlapping(), *header = middle - ad_length;

    iv_length = 7 + upto(6);
    OK(psa_aead_encrypt(id, alg, iv, iv_length, ad, ad_length, text, length, right, sizeof right,
        &right_length));
    OK(p_transparent_aead_encrypt(KEY, iv, iv_length, memcpy(header, ad, ad_length), ad_length,
        placed(text, length), length, out, right_length, &written));
    check_output(out, right, right_length);
    OK(p_transparent_aead_decrypt(KEY, iv, iv_length, memcpy(header, ad, ad_length), ad_length,
        placed(right, right_length), right_length, out, length, &written));
    check_output(out, text, length);
    aead_in_chunks(0, text, tag_length);
    check_output(got, right, right_length);
    aead_in_chunks(1, right, tag_length);
    check_output(got, text, length);

    right[upto(right_length - 1)] ^= 1;
    CHECK(p_transparent_aead_decrypt(KEY, iv, iv_length, ad, ad_length, right, right_length, got,
        length, &written) == PSA_ERROR_INVALID_SIGNATURE);
    CHECK(!written && !memcmp(got, memset(right, 0, length), length));
}

static void check_mac(void)
{
    p_transparent_mac_operation_t operation;
    uint8_t *out = overlapping();
    size_t first = upto(length), forged = upto(1);

    OK(psa_mac_compute(id, alg, text, length, right, 16, &right_length));
    OK(p_transparent_mac_compute(KEY, placed(text, length), length, out, 16, &written));
    check_output(out, right, right_length);
    OK(p_transparent_mac_verify_setup(&operation, KEY));
    OK(p_transparent_mac_update(&operation, text, first));
    OK(p_transparent_mac_update(&operation, text + first, length - first));
    right[upto(right_length - 1)] ^= (uint8_t)forged;
    CHECK(p_transparent_mac_verify_finish(&operation, right, right_length)
        == (forged ? PSA_ERROR_INVALID_SIGNATURE : PSA_SUCCESS));
    OK(p_transparent_mac_abort(&operation));
}

static void check_random_message(void)
{
    fill(key, sizeof key), fill(iv, sizeof iv), fill(ad, sizeof ad), fill(text, sizeof text);
    key_size = 16 + 8 * upto(2), ad_length = upto(sizeof ad), length = chunk(MOST);
    psa_set_key_type(&attributes, PSA_KEY_TYPE_AES);
    psa_set_key_algorithm(&attributes, alg);
    psa_set_key_usage_flags(&attributes,
        PSA_KEY_USAGE_ENCRYPT | PSA_KEY_USAGE_DECRYPT | PSA_KEY_USAGE_SIGN_MESSAGE);
    OK(psa_import_key(&attributes, key, key_size, &id));
    (PSA_ALG_IS_MAC(alg) ? check_mac : PSA_ALG_IS_AEAD(alg) ? check_aead : check_cipher)();
    if (alg == PSA_ALG_CBC_PKCS7)
        check_padding();
    OK(psa_destroy_key(id));
}

int main(void)
{
    static const psa_algorithm_t algorithms[] = {
        PSA_ALG_ECB_NO_PADDING, PSA_ALG_CTR, PSA_ALG_CBC_NO_PADDING, PSA_ALG_CBC_PKCS7,
        PSA_ALG_CCM_STAR_NO_TAG, PSA_ALG_GCM, PSA_ALG_AEAD_WITH_SHORTENED_TAG(PSA_ALG_GCM, 13),
        PSA_ALG_CCM, PSA_ALG_AEAD_WITH_SHORTENED_TAG(PSA_ALG_CCM, 6), PSA_ALG_CMAC,
        PSA_ALG_TRUNCATED_MAC(PSA_ALG_CMAC, 5),
    };

    OK(psa_crypto_init());
    for (size_t n = 0; n < sizeof algorithms / sizeof *algorithms; n++) {
        alg = algorithms[n];
        for (int round = 0; round < 500; round++)
            check_random_message();
        printf("algorithm %#lx passed\n", (unsigned long)alg);
    }
    return 0;
}
