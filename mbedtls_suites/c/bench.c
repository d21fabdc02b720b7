/* The calls that cycles.py meters. Each takes its own RAM, and then a length, and gives 0. */
#include <stddef.h>
#include <string.h>

#include "mbedtls/aes.h"
#include "mbedtls/ccm.h"
#include "mbedtls/cmac.h"
#include "mbedtls/gcm.h"
#include "psa/crypto.h"
#include "p.h"

#define JOB(name) \
    __attribute__((section(".text.job"))) int name(void *ram __attribute__((unused)), \
        size_t length __attribute__((unused)))
#define WORDS __attribute__((aligned(4)))

static const uint8_t key[16] WORDS = "sixteen key byte", nonce[16] WORDS = "twelve bytes";
static const uint8_t ad[16] WORDS = "associated bytes";
uint8_t out[1024 + 16] WORDS, in[16 + 1024] WORDS;
static uint8_t iv[16] WORDS, stream[16] WORDS, *const text = in + 16;
static size_t written;

static p_keys keys, decryption_keys;
static p_gcm_state state;
static mbedtls_aes_context aes, inverse;
static mbedtls_gcm_context gcm;
static mbedtls_ccm_context ccm;
static mbedtls_cipher_context_t cmac;
static psa_key_id_t ctr_id, cbc_id, gcm_id, ccm_id, cmac_id, padded_id;

void *_sbrk(ptrdiff_t more)
{
    static char heap[24 << 10];
    static size_t used;

    return used + more > sizeof heap ? (void *)-1 : heap + (used += more) - more;
}

static int import(psa_key_id_t *id, psa_algorithm_t alg)
{
    psa_key_attributes_t attributes = PSA_KEY_ATTRIBUTES_INIT;

    psa_set_key_type(&attributes, PSA_KEY_TYPE_AES);
    psa_set_key_algorithm(&attributes, alg);
    psa_set_key_usage_flags(&attributes,
        PSA_KEY_USAGE_ENCRYPT | PSA_KEY_USAGE_DECRYPT | PSA_KEY_USAGE_SIGN_MESSAGE);
    return psa_import_key(&attributes, key, 16, id);
}

JOB(set_up)
{
    for (size_t at = 0; at < 1024; at++)
        text[at] = (uint8_t)(7 * at);
    if (p_keyschedule(&keys, key, 16) || p_keyschedule_dec(&decryption_keys, key, 16))
        return 1;
    p_gcm_init(&state, &keys);
    return mbedtls_aes_setkey_enc(&aes, key, 128) || mbedtls_aes_setkey_dec(&inverse, key, 128)
        || mbedtls_gcm_setkey(&gcm, MBEDTLS_CIPHER_ID_AES, key, 128)
        || mbedtls_ccm_setkey(&ccm, MBEDTLS_CIPHER_ID_AES, key, 128)
        || mbedtls_cipher_setup(&cmac, mbedtls_cipher_info_from_type(MBEDTLS_CIPHER_AES_128_ECB))
        || mbedtls_cipher_cmac_starts(&cmac, key, 128) || psa_crypto_init()
        || import(&ctr_id, PSA_ALG_CTR) || import(&cbc_id, PSA_ALG_CBC_NO_PADDING)
        || import(&gcm_id, PSA_ALG_GCM) || import(&ccm_id, PSA_ALG_CCM)
        || import(&cmac_id, PSA_ALG_CMAC) || import(&padded_id, PSA_ALG_CBC_PKCS7);
}

/* With the key already set. */
JOB(direct_ecb)
{
    p_encrypt(out, text, &keys);
    return 0;
}

JOB(direct_ctr)
{
    p_ctr(out, text, length, iv, &keys);
    return 0;
}

JOB(direct_cbc_encrypt) { return p_cbc_encrypt(out, text, length, iv, &keys); }
JOB(direct_cbc_decrypt) { return p_cbc_decrypt(out, text, length, iv, &decryption_keys); }
JOB(direct_ccm) { return p_ccm_seal(out, text, length, ad, 16, nonce, &keys); }

JOB(direct_gcm)
{
    return p_gcm_start(&state, nonce, 12, &keys) || p_gcm_ad(ad, 16, &state)
        || p_gcm_encrypt(out, text, length, &state, &keys) || p_gcm_finish(out + length, 16, &state);
}

JOB(direct_cmac)
{
    p_cmac(out, text, length, &keys);
    return 0;
}

JOB(module_ecb) { return mbedtls_aes_crypt_ecb(&aes, MBEDTLS_AES_ENCRYPT, text, out); }
JOB(module_ctr) { return mbedtls_aes_crypt_ctr(&aes, length, &written, iv, stream, text, out); }
JOB(module_cbc_encrypt) { return mbedtls_aes_crypt_cbc(&aes, 1, length, iv, text, out); }
JOB(module_cbc_decrypt) { return mbedtls_aes_crypt_cbc(&inverse, 0, length, iv, text, out); }

JOB(module_gcm)
{
    return mbedtls_gcm_crypt_and_tag(&gcm, MBEDTLS_GCM_ENCRYPT, length, nonce, 12, ad, 16, text, out,
        16, out + length);
}

JOB(module_ccm)
{
    return mbedtls_ccm_encrypt_and_tag(&ccm, length, nonce, 12, ad, 16, text, out, out + length, 16);
}

JOB(module_cmac)
{
    return mbedtls_cipher_cmac_update(&cmac, text, length) || mbedtls_cipher_cmac_finish(&cmac, out);
}

/* With the key schedule, which each PSA operation runs again. */
JOB(keyed_ctr) { return p_keyschedule(&keys, key, 16) || direct_ctr(ram, length); }
JOB(keyed_ccm) { return p_keyschedule(&keys, key, 16) || direct_ccm(ram, length); }
JOB(keyed_cmac) { return p_keyschedule(&keys, key, 16) || direct_cmac(ram, length); }

JOB(keyed_cbc_decrypt)
{
    return p_keyschedule_dec(&decryption_keys, key, 16) || direct_cbc_decrypt(ram, length);
}

JOB(keyed_gcm)
{
    return p_keyschedule(&keys, key, 16) || p_gcm_seal(out, text, length, ad, 16, nonce, &keys);
}

/* Decryption, since psa_cipher_encrypt would also draw a random counter. */
JOB(psa_ctr)
{
    return psa_cipher_decrypt(ctr_id, PSA_ALG_CTR, in, 16 + length, out, length, &written);
}

JOB(psa_cbc_decrypt)
{
    return psa_cipher_decrypt(cbc_id, PSA_ALG_CBC_NO_PADDING, in, 16 + length, out, length, &written);
}

JOB(psa_gcm)
{
    return psa_aead_encrypt(gcm_id, PSA_ALG_GCM, nonce, 12, ad, 16, text, length, out, length + 16,
        &written);
}

JOB(psa_ccm)
{
    return psa_aead_encrypt(ccm_id, PSA_ALG_CCM, nonce, 12, ad, 16, text, length, out, length + 16,
        &written);
}

JOB(psa_cmac) { return psa_mac_compute(cmac_id, PSA_ALG_CMAC, text, length, out, 16, &written); }

/* The first makes a block whose text is all `length`s. The second gives PSA's verdict on it. */
JOB(pad_with)
{
    memset(text, (int)length, 16);
    return p_cbc_encrypt(text, text, 16, iv, &keys);
}

JOB(unpad) { return psa_cipher_decrypt(padded_id, PSA_ALG_CBC_PKCS7, in, 32, out, 16, &written); }
