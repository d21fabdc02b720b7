/* What compiled C may call, by itself or because the compiler chose to.
 * `volatile` keeps the compiler from turning each body into a call of itself.
 */
#include <stddef.h>
#include <stdint.h>

void *memcpy(void *to, const void *from, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((volatile uint8_t *)to)[i] = ((const uint8_t *)from)[i];
    return to;
}

void *memset(void *to, int byte, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((volatile uint8_t *)to)[i] = (uint8_t)byte;
    return to;
}

#ifdef __arm__
#define ALIGNED_FORMS(n)                                                                          \
    void __aeabi_memcpy##n(void *to, const void *from, size_t size) { memcpy(to, from, size); }   \
    void __aeabi_memset##n(void *to, size_t size, int byte) { memset(to, byte, size); }           \
    void __aeabi_memclr##n(void *to, size_t size) { memset(to, 0, size); }
ALIGNED_FORMS()
ALIGNED_FORMS(4)
ALIGNED_FORMS(8)
#else
uint32_t __mulsi3(uint32_t a, volatile uint32_t b)
{
    uint32_t product = 0;
    for (; b; a <<= 1, b >>= 1)
        product += b & 1 ? a : 0;
    return product;
}

uint32_t __bswapsi2(volatile uint32_t x)
{
    return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24;
}
#endif
