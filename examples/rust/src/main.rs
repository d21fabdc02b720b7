//! Exits with 0 if fixgen's crate agrees with RustCrypto's, and wipes its secrets.
//! `cargo run` it, here or with a `--target`.

#![cfg_attr(target_os = "none", no_std, no_main)]

mod compare;
#[cfg(target_os = "none")]
mod qemu;
mod wiping;

use aes::{Aes128, Aes192, Aes256};
use aes_gcm::AesGcm;
use ccm::Ccm;
use fixgen_aes as ours;
use fixgen_aes::cipher::consts::{U7, U8, U12, U13, U16};

fn main() {
    compare::blocks::<ours::Aes128, Aes128>();
    compare::blocks::<ours::Aes192, Aes192>();
    compare::blocks::<ours::Aes256, Aes256>();
    compare::aead::<ours::Aes128Gcm, AesGcm<Aes128, U12>>();
    compare::aead::<ours::Aes256Gcm<U7, U13>, AesGcm<Aes256, U7, U13>>();
    compare::aead::<ours::Aes128Ccm<U8, U13>, Ccm<Aes128, U8, U13>>();
    compare::aead::<ours::Aes256Ccm, Ccm<Aes256, U16, U12>>();
    compare::mac::<ours::Aes128Cmac, cmac::Cmac<Aes128>>();
    compare::stream::<ours::Aes128Ctr, ctr::Ctr128BE<Aes128>>();
    compare::chained::<ours::Aes256CbcEnc, ours::Aes256CbcDec, cbc::Encryptor<Aes256>>();
    compare::key_wrap();
    wiping::check();
    #[cfg(all(target_os = "none", not(debug_assertions)))]
    wiping::check_stack();
}
