/* Mbed TLS's self-tests of everything that uses AES. */
#include "mbedtls/aes.h"
#include "mbedtls/ccm.h"
#include "mbedtls/cmac.h"
#include "mbedtls/ctr_drbg.h"
#include "mbedtls/gcm.h"
#include "mbedtls/nist_kw.h"

int main(void)
{
    return !!(mbedtls_aes_self_test(1) | mbedtls_gcm_self_test(1) | mbedtls_ccm_self_test(1)
        | mbedtls_cmac_self_test(1) | mbedtls_ctr_drbg_self_test(1) | mbedtls_nist_kw_self_test(1));
}
