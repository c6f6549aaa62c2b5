//! A network's recent values, which a search asks for again and again.

/// Each slot holds the upper 48 bits of a position's key, and its value in the lower 16.
#[derive(Clone)]
pub(super) struct ValueCache<const SLOTS: usize>(Box<[u64]>);

impl<const SLOTS: usize> ValueCache<SLOTS> {
    pub fn new() -> Self {
        ValueCache(vec![0; SLOTS].into())
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<i32> {
        let slot = self.0[key as usize % SLOTS];
        ((slot ^ key) >> 16 == 0).then_some((slot as i16).into())
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, value: i32) {
        self.0[key as usize % SLOTS] = key & !0xffff | u64::from(value as u16);
    }
}
