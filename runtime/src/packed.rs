//! Lists packed into bytes, which `rustc` reads some twenty times faster than the same data as struct
//! literals.

use alloc::{borrow::Cow, vec::Vec};

/// A packed list, borrowed from a literal or built at run time.
pub type Bytes = Cow<'static, [u8]>;

/// A value with a fixed-width byte form.
pub trait Packed: Copy {
    const WIDTH: usize;
    fn write(self, bytes: &mut Vec<u8>);
    fn read(bytes: &[u8]) -> Self;
}

pub(crate) fn pack<T: Packed>(items: impl IntoIterator<Item = T>) -> Bytes {
    let items = items.into_iter();
    let mut bytes = Vec::with_capacity(items.size_hint().0 * T::WIDTH);
    for item in items {
        item.write(&mut bytes);
    }
    Cow::Owned(bytes)
}

pub(crate) fn unpack<T: Packed>(
    bytes: &[u8],
) -> impl ExactSizeIterator<Item = T> + DoubleEndedIterator + Clone {
    bytes.chunks_exact(T::WIDTH).map(T::read)
}

pub(crate) fn nth<T: Packed>(bytes: &[u8], index: usize) -> T {
    T::read(&bytes[index * T::WIDTH..])
}

/// The bytes of each list, for lists that are stored end to end.
pub(crate) fn lists<'a, T: Packed>(
    items: &'a [u8],
    ends: &'a [u8],
) -> impl ExactSizeIterator<Item = &'a [u8]> + Clone {
    let end_of = move |list| nth::<u32>(ends, list) as usize * T::WIDTH;
    let count = ends.len() / u32::WIDTH;
    (0..count).map(move |list| {
        let start = if list == 0 { 0 } else { end_of(list - 1) };
        &items[start..end_of(list)]
    })
}

pub(crate) fn leading<const N: usize>(bytes: &[u8]) -> [u8; N] {
    *bytes
        .first_chunk()
        .expect("packed lists hold whole records")
}

impl Packed for u32 {
    const WIDTH: usize = 4;
    fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(&self.to_le_bytes());
    }
    fn read(bytes: &[u8]) -> Self {
        Self::from_le_bytes(leading(bytes))
    }
}
