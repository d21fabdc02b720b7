/* Ascon, fully-fixsliced, for ARMv7-M. Generated: change the command, not this file.
 *
 *     fixgen emit --cipher ascon --variant fully-fixsliced --isa armv7m --goal size --prefix ascon_fully_fixsliced_armv7m_size
 */
#ifndef FIXGEN_ascon_fully_fixsliced_armv7m_size_H
#define FIXGEN_ascon_fully_fixsliced_armv7m_size_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Byte pointers may have any alignment. Every function follows the platform's calling convention.
 * No branch depends on a secret, and no address does either, except in the functions that say so.
 * No secret is left in scratch registers, or in the stack that a function used.
 */

#define ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_BLOCK_BYTES 16
#define ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_BLOCKS 1 /* blocks per call */
#define ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_KEY_BYTES 16

/* Round keys. They are opaque and not a storage format: their contents may differ between
 * selections and between versions of fixgen. Store the key, and expand it again.
 */
typedef struct {
    uint32_t words[4];
} ascon_fully_fixsliced_armv7m_size_keys;

/* In the functions below, out may equal in or start before it. A pointer to no bytes may be null.
 * Those that return int give 0 for success; -1 for a forgery, with out all zero; and -2 for a call
 * that the mode forbids, with nothing written. Treat anything but 0 as failure. A forbidden call has
 * a wrong length, comes out of turn, or has an out that would overwrite unread input. It leaves a
 * state as it was, to be wiped. No other buffers may overlap one that is written.
 */
#if defined(__GNUC__) || defined(__clang__)
#define ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_CHECK_RESULT __attribute__((warn_unused_result))
#else
#define ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_CHECK_RESULT
#endif

/* Prepares a 16-byte key. */
void ascon_fully_fixsliced_armv7m_size_keyschedule(ascon_fully_fixsliced_armv7m_size_keys *rk,
    const uint8_t key[16]);

/* Ascon-AEAD128 with a 16-byte nonce, which must never repeat under one key.
 * It writes len + 16 bytes, the tag last. */
ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_CHECK_RESULT
int ascon_fully_fixsliced_armv7m_size_aead_seal(uint8_t *out, const uint8_t *in, size_t len,
    const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
    const ascon_fully_fixsliced_armv7m_size_keys *rk);

/* Takes what seal wrote, with len counting the tag.
 * Until it returns, out may hold plaintext that is not yet authenticated. */
ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_CHECK_RESULT
int ascon_fully_fixsliced_armv7m_size_aead_open(uint8_t *out, const uint8_t *in, size_t len,
    const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
    const ascon_fully_fixsliced_armv7m_size_keys *rk);

/* Ascon-AEAD128 for a message in chunks of any size: associated data, and then text. */
typedef struct {
    uint32_t words[12];
} ascon_fully_fixsliced_armv7m_size_aead_state;

/* Starts a message. The nonce must never repeat under one key. */
void ascon_fully_fixsliced_armv7m_size_aead_start(ascon_fully_fixsliced_armv7m_size_aead_state *state,
    const uint8_t nonce[16], const ascon_fully_fixsliced_armv7m_size_keys *rk);

/* Takes associated data. */
ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_CHECK_RESULT
int ascon_fully_fixsliced_armv7m_size_aead_ad(const uint8_t *ad, size_t ad_len,
    ascon_fully_fixsliced_armv7m_size_aead_state *state);

/* Encrypts the next bytes. */
ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_CHECK_RESULT
int ascon_fully_fixsliced_armv7m_size_aead_encrypt(uint8_t *out, const uint8_t *in, size_t len,
    ascon_fully_fixsliced_armv7m_size_aead_state *state);

/* Decrypts the next bytes. Do not use them until aead_verify has returned 0. */
ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_CHECK_RESULT
int ascon_fully_fixsliced_armv7m_size_aead_decrypt(uint8_t *out, const uint8_t *in, size_t len,
    ascon_fully_fixsliced_armv7m_size_aead_state *state);

/* Writes the tag's first 4 to 16 bytes, and wipes the state. */
ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_CHECK_RESULT
int ascon_fully_fixsliced_armv7m_size_aead_finish(uint8_t *tag, size_t tag_len,
    ascon_fully_fixsliced_armv7m_size_aead_state *state,
    const ascon_fully_fixsliced_armv7m_size_keys *rk);

/* Compares, in constant time, the tag's first 4 to 16 bytes, and wipes the state. */
ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_CHECK_RESULT
int ascon_fully_fixsliced_armv7m_size_aead_verify(const uint8_t *tag, size_t tag_len,
    ascon_fully_fixsliced_armv7m_size_aead_state *state,
    const ascon_fully_fixsliced_armv7m_size_keys *rk);

/* Abandons a message. */
void ascon_fully_fixsliced_armv7m_size_aead_wipe(ascon_fully_fixsliced_armv7m_size_aead_state *state);

/* Ascon-Hash256, for any len. */
void ascon_fully_fixsliced_armv7m_size_hash(uint8_t out[32], const uint8_t *in, size_t len);

/* Ascon-Hash256 for a message in chunks of any size. */
typedef struct {
    uint32_t words[12];
} ascon_fully_fixsliced_armv7m_size_hash_state;

/* Starts a message. */
void ascon_fully_fixsliced_armv7m_size_hash_start(ascon_fully_fixsliced_armv7m_size_hash_state *state);

/* Takes the message's next bytes. */
ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_CHECK_RESULT
int ascon_fully_fixsliced_armv7m_size_hash_update(const uint8_t *in, size_t len,
    ascon_fully_fixsliced_armv7m_size_hash_state *state);

/* Writes the hash, and wipes the state. */
ASCON_FULLY_FIXSLICED_ARMV7M_SIZE_CHECK_RESULT
int ascon_fully_fixsliced_armv7m_size_hash_finish(uint8_t out[32],
    ascon_fully_fixsliced_armv7m_size_hash_state *state);

/* Abandons a message. */
void ascon_fully_fixsliced_armv7m_size_hash_wipe(ascon_fully_fixsliced_armv7m_size_hash_state *state);

/* Applies all 12 rounds, in place. */
void ascon_fully_fixsliced_armv7m_size_permute(uint8_t state[40]);

#ifdef __cplusplus
}
#endif

#endif
