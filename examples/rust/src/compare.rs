//! Each function runs a type of fixgen's and one of RustCrypto's through the same traits.

use fixgen_aes::aead::{AeadInOut, Nonce};
use fixgen_aes::cipher::array::{Array, ArraySize};
use fixgen_aes::cipher::consts::U16;
use fixgen_aes::cipher::{
    BlockCipherDecrypt, BlockCipherEncrypt, BlockModeDecrypt, BlockModeEncrypt, InOutBuf, KeyInit,
    KeyIvInit, StreamCipher, StreamCipherSeek,
};
use fixgen_aes::digest::{FixedOutputReset, Mac};

const MOST: usize = 560; // bytes: past the length at which GCM changes its path
const LENGTHS: [usize; 9] = [0, 1, 15, 16, 17, 32, 47, 129, MOST - 1];

fn bytes<N: ArraySize>(seed: usize) -> Array<u8, N> {
    Array::from_fn(|at| (at * 29 + seed) as u8)
}

fn text() -> [u8; MOST] {
    core::array::from_fn(|at| (at * at / 3) as u8)
}

fn some_blocks() -> [Array<u8, U16>; 35] {
    core::array::from_fn(bytes)
}

pub fn blocks<Ours, Theirs>()
where
    Ours: KeyInit + BlockCipherEncrypt<BlockSize = U16> + BlockCipherDecrypt,
    Theirs: KeyInit<KeySize = Ours::KeySize> + BlockCipherEncrypt<BlockSize = U16>,
{
    let (ours, theirs) = (Ours::new(&bytes(1)), Theirs::new(&bytes(1)));
    let (mut found, mut wanted) = (some_blocks(), some_blocks());
    ours.encrypt_block(&mut found[0]);
    ours.encrypt_blocks(&mut found[1..12]);
    theirs.encrypt_blocks(&mut wanted[..12]);
    assert!(found == wanted);
    ours.decrypt_blocks_b2b(&wanted[..11], &mut found[..11])
        .unwrap();
    ours.decrypt_block(&mut found[11]);
    assert!(found == some_blocks());
}

pub fn aead<Ours, Theirs>()
where
    Ours: KeyInit + AeadInOut,
    Theirs: KeyInit<KeySize = Ours::KeySize>
        + AeadInOut<NonceSize = Ours::NonceSize, TagSize = Ours::TagSize>,
{
    let (ours, theirs, plain) = (Ours::new(&bytes(2)), Theirs::new(&bytes(2)), text());
    for len in LENGTHS {
        let (nonce, ad): (Nonce<Ours>, _) = (bytes(len), &plain[..len * 7 % 40]);
        let (mut found, mut wanted) = (plain, plain);
        let (found, wanted) = (&mut found[1..=len], &mut wanted[1..=len]); // at odd addresses
        let tag = ours.encrypt_inout_detached(&nonce, ad, found.into());
        assert!(tag == theirs.encrypt_inout_detached(&nonce, ad, wanted.into()));
        assert!(found == wanted);

        let mut tag = tag.unwrap();
        let apart = InOutBuf::new(wanted, found).unwrap();
        assert!(ours.decrypt_inout_detached(&nonce, ad, apart, &tag).is_ok());
        assert!(*found == plain[1..=len]);

        *tag.last_mut().unwrap() ^= 1;
        let forged = ours.decrypt_inout_detached(&nonce, ad, wanted.into(), &tag);
        assert!(forged.is_err() && wanted.iter().all(|&byte| byte == 0));
    }
}

pub fn mac<Ours, Theirs>()
where
    Ours: KeyInit + Mac + FixedOutputReset + Clone,
    Theirs: KeyInit<KeySize = Ours::KeySize> + Mac<OutputSize = Ours::OutputSize>,
{
    let (mut ours, text) = (Ours::new(&bytes(3)), text());
    for len in LENGTHS {
        let wanted = Theirs::new(&bytes(3)).chain_update(&text[..len]).finalize();
        for chunk in text[..len].chunks(19) {
            Mac::update(&mut ours, chunk);
        }
        let longer = ours.clone().chain_update([0]);
        assert!(longer.verify(wanted.as_bytes()).is_err());
        assert!(ours.verify_reset(wanted.as_bytes()).is_ok());
    }
}

pub fn stream<Ours, Theirs>()
where
    Ours: KeyIvInit<IvSize = U16> + StreamCipher + StreamCipherSeek,
    Theirs: KeyIvInit<KeySize = Ours::KeySize, IvSize = U16> + StreamCipher + StreamCipherSeek,
{
    let iv = Array((u128::MAX - 2).to_be_bytes()); // so that the counter wraps
    let (mut ours, mut theirs) = (Ours::new(&bytes(4), &iv), Theirs::new(&bytes(4), &iv));
    let (mut found, mut wanted) = (text(), text());
    for len in LENGTHS {
        ours.apply_keystream(&mut found[..len]);
        theirs.apply_keystream(&mut wanted[..len]);
        assert!(found == wanted && ours.current_pos::<u32>() == theirs.current_pos());
    }
    for position in [0, 5, 16, 31, 1 << 40, (1 << 40) + 9u64] {
        ours.seek(position);
        theirs.seek(position);
        assert!(ours.current_pos::<u64>() == position);
        ours.write_keystream(&mut found[..40]);
        theirs.write_keystream(&mut wanted[..40]);
        assert!(found == wanted);
    }
}

pub fn chained<Ours, Back, Theirs>()
where
    Ours: KeyIvInit + BlockModeEncrypt<BlockSize = U16>,
    Back: KeyIvInit + BlockModeDecrypt<BlockSize = U16>,
    Theirs: KeyIvInit + BlockModeEncrypt<BlockSize = U16>,
{
    let (mut found, mut wanted) = (some_blocks(), some_blocks());
    let mut ours = Ours::new(&bytes(5), &bytes(6));
    ours.encrypt_block(&mut found[0]);
    ours.encrypt_blocks(&mut found[1..]);
    Theirs::new(&bytes(5), &bytes(6)).encrypt_blocks(&mut wanted);
    assert!(found == wanted);
    let mut back = Back::new(&bytes(5), &bytes(6));
    back.decrypt_blocks(&mut found[..34]);
    back.decrypt_block(&mut found[34]);
    assert!(found == some_blocks());
}

pub fn key_wrap() {
    let ours = fixgen_aes::Aes192Kw::new(&bytes(7));
    let theirs = aes_kw::KwAes192::new(&bytes(7));
    let (key, mut found, mut wanted) = (&text()[..24], [0; 32], [0; 32]);
    let wrapped = theirs.wrap_key(key, &mut wanted).unwrap();
    assert!(ours.wrap_key(key, &mut found) == Ok(wrapped));
    assert!(ours.wrap_key(key, &mut found[..31]).is_err());
    assert!(ours.unwrap_key(wrapped, &mut found) == Ok(key));
    assert!(ours.unwrap_key(&wrapped[..7], &mut found).is_err());
    wanted[9] ^= 1;
    assert!(ours.unwrap_key(&wanted, &mut found).is_err() && found[..24] == [0; 24]);
}
