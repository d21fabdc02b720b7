//! A dropped value leaves only zeros where it was.

use core::mem::MaybeUninit;
use fixgen_aes::cipher::{Array, KeyInit};
use fixgen_aes::digest::Mac;
use fixgen_aes::{Aes128, Aes128Cmac, Aes256Gcm};

pub fn check() {
    dropped(Aes128::new(&Array([1; 16])));
    dropped(<Aes256Gcm>::new(&Array([2; 32])));
    dropped(Aes128Cmac::new(&Array([3; 16])).chain_update([4; 20]));
}

fn dropped<T>(value: T) {
    let mut place = MaybeUninit::new(value);
    assert!(!is_zero(&place));
    // SAFETY: it holds a value, which is not used again.
    unsafe { place.assume_init_drop() };
    assert!(is_zero(&place));
}

fn is_zero<T>(place: &MaybeUninit<T>) -> bool {
    // SAFETY: these types are words without padding.
    let bytes: &[u8] =
        unsafe { core::slice::from_raw_parts(place.as_ptr().cast(), size_of::<T>()) };
    bytes.iter().all(|&byte| byte == 0)
}

/// Nor are round keys left elsewhere on the stack, if the build is optimised.
#[cfg(all(target_os = "none", not(debug_assertions)))]
pub fn check_stack() {
    use core::hint::black_box;
    use fixgen_aes::cipher::KeyIvInit;
    use fixgen_aes::{Aes128CbcDec, Aes128CbcEnc, Aes128Ccm, Aes128Ctr, Aes128Kw};

    const KEY: Array<u8, fixgen_aes::cipher::consts::U16> = Array([5; 16]);
    let jobs: [fn(); 8] = [
        || _ = black_box(&Aes128::new(&KEY)),
        || _ = black_box(&Aes128Ctr::new(&KEY, &KEY)),
        || _ = black_box(&Aes128CbcEnc::new(&KEY, &KEY)),
        || _ = black_box(&Aes128CbcDec::new(&KEY, &KEY)),
        || _ = black_box(&<fixgen_aes::Aes128Gcm>::new(&KEY)),
        || _ = black_box(&<Aes128Ccm>::new(&KEY)),
        || _ = black_box(&Aes128Cmac::new(&KEY)),
        || _ = black_box(&Aes128Kw::new(&KEY)),
    ];
    let cipher = Aes128::new(&KEY);
    let sets = [cipher.encryption_keys(), cipher.decryption_keys()];
    // SAFETY: round keys are words, and more than these.
    let marks = sets.map(|keys| unsafe { *(&raw const *keys).cast::<u32>().add(20) });
    // Inverted, since a job may save this function's registers on the stack.
    let marks = black_box(marks.map(|word| !word));
    let is_left = |job: fn()| {
        let top: *mut u32;
        // SAFETY: QEMU has this much stack, and no interrupt uses it.
        unsafe {
            #[cfg(target_arch = "arm")]
            core::arch::asm!("mov {}, sp", out(reg) top);
            #[cfg(target_arch = "riscv32")]
            core::arch::asm!("mv {}, sp", out(reg) top);
            (1..4096).for_each(|at| top.sub(at).write_volatile(0));
            black_box(job)();
            (1..4096).any(|at| marks.contains(&black_box(!top.sub(at).read_volatile())))
        }
    };
    assert!(is_left(|| core::mem::forget(black_box(Aes128::new(&KEY)))));
    assert!(!jobs.into_iter().any(is_left));
}
