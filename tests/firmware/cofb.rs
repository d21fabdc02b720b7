//! RustCrypto has no COFB to compare with, so the traits are held to the C interface.

use ours::aead::AeadInOut;
use ours::cipher::{Array, KeyInit};

fn main() {
    let (key, nonce, plain) = (Array([7; 16]), Array([9; 16]), [3; 40]);
    let (cipher, cofb) = (ours::Giftb128::new(&key), ours::Giftb128Cofb::new(&key));
    for len in 0..plain.len() {
        let (mut wanted, keys) = (vec![0; len + 16], cipher.encryption_keys());
        let (out, input, ad) = (wanted.as_mut_ptr(), plain.as_ptr(), b"header");
        let status =
            unsafe { ours::ffi::cofb_seal(out, input, len, ad.as_ptr(), 6, nonce.as_ptr(), keys) };
        let text = &mut plain[..len].to_vec()[..];
        let tag = cofb
            .encrypt_inout_detached(&nonce, ad, text.into())
            .unwrap();
        assert_eq!((status, [text, &tag[..]].concat()), (0, wanted));

        let forged = &mut text.to_vec()[..];
        assert!(
            cofb.decrypt_inout_detached(&nonce, b"", forged.into(), &tag)
                .is_err()
        );
        assert!(
            cofb.decrypt_inout_detached(&nonce, ad, text.into(), &tag)
                .is_ok()
        );
        assert_eq!((&*text, &*forged), (&plain[..len], &vec![0; len][..]));
    }
}
