/* CTR over AES-128, fully-fixsliced, for ARMv7-M. Generated: change the command, not this file.
 *
 *     fixgen emit --cipher aes128 --variant fully-fixsliced --isa armv7m --goal size --mode ctr --mode gcm --prefix aes128_fully_fixsliced_armv7m_size_ctr_gcm
 */
#include "aes128_fully_fixsliced_armv7m_size_ctr_gcm_blocks.h"

void aes128_fully_fixsliced_armv7m_size_ctr_gcm_ctr_start(aes128_fully_fixsliced_armv7m_size_ctr_gcm_ctr_stream *stream, const uint8_t counter[16])
{
    for (size_t at = 0; at < 16; at++)
        stream->counter[at] = counter[at];
    stream->unused = 0;
}

void aes128_fully_fixsliced_armv7m_size_ctr_gcm_ctr_update(uint8_t *out, const uint8_t *in, size_t len, aes128_fully_fixsliced_armv7m_size_ctr_gcm_ctr_stream *stream,
    const aes128_fully_fixsliced_armv7m_size_ctr_gcm_keys *rk)
{
    const size_t size = sizeof stream->keystream;

    while (len > 0) {
        size_t part;
        if (stream->unused == 0 && len >= size) {
            part = len - len % size;
            aes128_fully_fixsliced_armv7m_size_ctr_gcm_ctr(out, in, part, stream->counter, rk);
        } else {
            if (stream->unused == 0) {
                clear_bytes(stream->keystream, size);
                aes128_fully_fixsliced_armv7m_size_ctr_gcm_ctr(stream->keystream, stream->keystream, size, stream->counter, rk);
                stream->unused = size;
            }
            part = at_most(len, stream->unused);
            for (size_t at = 0; at < part; at++)
                out[at] = in[at] ^ stream->keystream[size - stream->unused--];
        }
        out += part, in += part, len -= part;
    }
}

void aes128_fully_fixsliced_armv7m_size_ctr_gcm_ctr_end(aes128_fully_fixsliced_armv7m_size_ctr_gcm_ctr_stream *stream)
{
    clear_bytes((uint8_t *)stream, sizeof *stream);
}
