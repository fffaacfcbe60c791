/// The SplitMix64 generator. It is written out here because a seed must give the same puzzles on any
/// machine and in any build, and random-number crates do not promise that of their shuffles and ranges.
pub(super) struct Random(u64);

impl Random {
    /// The stream for the `nth` puzzle of a seed. Each text of `options` has streams of its own.
    pub fn new(seed: u64, options: &str, nth: u64) -> Self {
        let words = options.bytes().map(u64::from).chain([nth]);
        let mixed = words.fold(seed, |state, word| Random(state).next() ^ word);
        Random(Random(mixed).next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (((self.next() >> 32) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.shuffle(&mut items);
        items
    }
}
