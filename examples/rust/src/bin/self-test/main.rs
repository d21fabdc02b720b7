//! Exits with 0 if the crate gives NIST's answers: `cargo run`, here or with a `--target`.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod qemu;

use cipher::{Array, BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};
use fixgen_aes::Aes128;

// NIST SP 800-38A, F.1.1. Three blocks make one pair and one left over.
const KEY: u128 = 0x2b7e151628aed2a6abf7158809cf4f3c;
const PLAINTEXT: [u128; 3] = [
    0x6bc1bee22e409f96e93d7e117393172a,
    0xae2d8a571e03ac9c9eb76fac45af8e51,
    0x30c81c46a35ce411e5fbc1191a0a52ef,
];
const CIPHERTEXT: [u128; 3] = [
    0x3ad77bb40d7a3660a89ecaf32466ef97,
    0xf5d3d58503b9699de785895a96fdbaaf,
    0x43b1cd7f598ece23881b00e3ed030688,
];

fn main() {
    let block = |number: u128| Array(number.to_be_bytes());
    let cipher = Aes128::new(&block(KEY));
    let mut blocks = PLAINTEXT.map(block);
    cipher.encrypt_blocks(&mut blocks);
    assert!(blocks == CIPHERTEXT.map(block));
    cipher.decrypt_blocks(&mut blocks);
    assert!(blocks == PLAINTEXT.map(block));
}
