/* NOT RANDOM: lets psa_crypto_init succeed on an emulator. */
#include <stdlib.h>

int mbedtls_hardware_poll(void *data, unsigned char *output, size_t length, size_t *written)
{
    (void)data;
    for (*written = 0; *written < length; ++*written)
        output[*written] = (unsigned char)rand();
    return 0;
}
