//! The traits give the designers' known answers 567 and 10.

use ours::aead::{AeadInOut, KeyInit};
use ours::cipher::Array;
use ours::digest::Digest;

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|it| format!("{it:02x}")).collect()
}

fn main() {
    let bytes: Vec<u8> = (0..49).collect();
    let cipher = ours::AsconAead::new_from_slice(&bytes[..16]).unwrap();
    let nonce = Array::try_from(&bytes[16..32]).unwrap();
    let text = &mut bytes[32..].to_vec()[..];
    let tag = cipher.encrypt_inout_detached(&nonce, b"01234", text.into()).unwrap();
    assert_eq!(hex(text), "3076658cba8bf3bb6dccaa2f1255ee2e7d");
    assert_eq!(hex(&tag), "609638cd44c6cd4d5fbf32ed95efcc14");

    let forged = &mut text.to_vec()[..];
    assert!(cipher.decrypt_inout_detached(&nonce, b"", forged.into(), &tag).is_err());
    assert!(cipher.decrypt_inout_detached(&nonce, b"01234", text.into(), &tag).is_ok());
    assert_eq!((&*text, &*forged), (&bytes[32..], &[0; 17][..]));

    let mut hash = ours::AsconHash::new();
    for _ in 0..2 {
        hash.update(&bytes[..4]);
        hash.update(&bytes[4..9]);
        let wanted = "94269c30e0296e1ec86655041841823efa1927f520fd58c8e9bce6197878c1a6";
        assert_eq!(hex(&hash.finalize_reset()), wanted);
    }
    ours::permute(&mut [0; 40]);
}
