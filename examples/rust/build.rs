//! Runs fixgen for the target: assembly for a microcontroller, and portable C for anything else.

use std::{env, fs, path::PathBuf, process::Command};

fn main() {
    println!("cargo::rerun-if-changed=link");
    println!("cargo::rerun-if-env-changed=FIXGEN");
    println!("cargo::rustc-check-cfg=cfg(assembly)");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let isa = isa(&env::var("TARGET").unwrap());

    let status = Command::new(env::var_os("FIXGEN").unwrap_or("fixgen".into()))
        .args(["emit", "--cipher", "aes128", "--isa", isa])
        .args(["--prefix", "fixgen_aes", "-o"])
        .arg(&out)
        .status()
        .expect("cannot run fixgen: put it on PATH, or name it in FIXGEN");
    assert!(status.success(), "fixgen emit failed");

    // The size of the round keys may change with the ISA and with fixgen's version.
    let header = fs::read_to_string(out.join("fixgen_aes.h")).unwrap();
    let (_, rest) = header.split_once("uint32_t words[").unwrap();
    fs::write(out.join("key_words.rs"), rest.split_once(']').unwrap().0).unwrap();

    if isa == "c" {
        let source = out.join("fixgen_aes.c");
        cc::Build::new().file(source).compile("fixgen_aes");
    } else {
        println!("cargo::rustc-cfg=assembly");
        let arch = env::var("CARGO_CFG_TARGET_ARCH").unwrap();
        let folder = env::var("CARGO_MANIFEST_DIR").unwrap();
        println!("cargo::rustc-link-arg-bins=-T{folder}/link/{arch}.ld");
    }
}

fn isa(target: &str) -> &'static str {
    match target.split('-').next().unwrap() {
        "thumbv7m" | "thumbv7em" | "thumbv8m.main" => "armv7m",
        arch if arch.starts_with("riscv32e") => "rv32e",
        arch if arch.starts_with("riscv32") => "rv32i",
        _ => "c",
    }
}
