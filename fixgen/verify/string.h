/* Cross compilers often come without a C library. These stay as quick as a hosted build's. */
#include <stddef.h>

#define memcpy __builtin_memcpy
#define memset __builtin_memset
