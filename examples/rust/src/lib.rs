//! AES-128 from fixgen, behind the traits of the `cipher` crate.
//!
//! On targets for which fixgen has no assembly this is its portable C, which a compiler may
//! make variable-time.

#![no_std]

use cipher::consts::{U2, U16};
use cipher::zeroize::{Zeroize, ZeroizeOnDrop};
use cipher::{
    Block, BlockCipherDecBackend, BlockCipherDecClosure, BlockCipherDecrypt, BlockCipherEncBackend,
    BlockCipherEncClosure, BlockCipherEncrypt, BlockSizeUser, InOut, Key, KeyInit, KeySizeUser,
    ParBlocks, ParBlocksSizeUser,
};

// `raw`, because Arm's register lists are in braces.
#[cfg(assembly)]
core::arch::global_asm!(
    include_str!(concat!(env!("OUT_DIR"), "/fixgen_aes.S")),
    options(raw)
);

type RoundKeys = [u32; KEY_WORDS];
type BlockFunction = unsafe extern "C" fn(*mut u8, *const u8, &RoundKeys);
const KEY_WORDS: usize = include!(concat!(env!("OUT_DIR"), "/key_words.rs"));

unsafe extern "C" {
    safe fn fixgen_aes_keyschedule(keys: &mut RoundKeys, key: &[u8; 16]);
    fn fixgen_aes_encrypt(out: *mut u8, input: *const u8, keys: &RoundKeys);
    fn fixgen_aes_decrypt(out: *mut u8, input: *const u8, keys: &RoundKeys);
}

/// Fully fixsliced AES-128. Two blocks cost the same as one.
#[derive(Clone)]
pub struct Aes128 {
    // In this variant keyschedule_dec is an alias, so one set serves both directions.
    keys: RoundKeys,
}

impl Aes128 {
    fn pair(&self, function: BlockFunction, blocks: InOut<'_, '_, ParBlocks<Self>>) {
        let (input, out) = blocks.into_raw();
        // SAFETY: each points to two blocks. They may be the same two, at any alignment.
        unsafe { function(out.cast(), input.cast(), &self.keys) }
    }

    fn single(&self, function: BlockFunction, mut block: InOut<'_, '_, Block<Self>>) {
        let mut pair = ParBlocks::<Self>::default();
        pair[0] = block.clone_in();
        self.pair(function, (&mut pair).into());
        *block.get_out() = pair[0];
        // The idle half now holds the image of the zero block, which GCM for one keeps secret.
        pair.iter_mut().for_each(|half| half.zeroize());
    }
}

impl KeySizeUser for Aes128 {
    type KeySize = U16;
}

impl BlockSizeUser for Aes128 {
    type BlockSize = U16;
}

impl ParBlocksSizeUser for Aes128 {
    type ParBlocksSize = U2;
}

impl KeyInit for Aes128 {
    fn new(key: &Key<Self>) -> Self {
        let mut cipher = Self {
            keys: [0; KEY_WORDS],
        };
        fixgen_aes_keyschedule(&mut cipher.keys, &key.0);
        cipher
    }
}

impl BlockCipherEncrypt for Aes128 {
    fn encrypt_with_backend(&self, f: impl BlockCipherEncClosure<BlockSize = U16>) {
        f.call(self);
    }
}

impl BlockCipherEncBackend for Aes128 {
    fn encrypt_block(&self, block: InOut<'_, '_, Block<Self>>) {
        self.single(fixgen_aes_encrypt, block);
    }

    fn encrypt_par_blocks(&self, blocks: InOut<'_, '_, ParBlocks<Self>>) {
        self.pair(fixgen_aes_encrypt, blocks);
    }
}

impl BlockCipherDecrypt for Aes128 {
    fn decrypt_with_backend(&self, f: impl BlockCipherDecClosure<BlockSize = U16>) {
        f.call(self);
    }
}

impl BlockCipherDecBackend for Aes128 {
    fn decrypt_block(&self, block: InOut<'_, '_, Block<Self>>) {
        self.single(fixgen_aes_decrypt, block);
    }

    fn decrypt_par_blocks(&self, blocks: InOut<'_, '_, ParBlocks<Self>>) {
        self.pair(fixgen_aes_decrypt, blocks);
    }
}

impl Drop for Aes128 {
    fn drop(&mut self) {
        self.keys.zeroize();
    }
}

impl ZeroizeOnDrop for Aes128 {}
