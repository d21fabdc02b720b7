//! Chooses the linker script for QEMU's board.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=link");
    if var("CARGO_CFG_TARGET_OS").unwrap() == "none" {
        let folder = var("CARGO_MANIFEST_DIR").unwrap();
        let arch = var("CARGO_CFG_TARGET_ARCH").unwrap();
        println!("cargo::rustc-link-arg-bins=-T{folder}/link/{arch}.ld");
    }
}
