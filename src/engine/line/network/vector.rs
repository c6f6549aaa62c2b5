//! Runs a piece of plain code compiled for the widest vector instructions that the machine has.
#![allow(unsafe_code)]

/// Calls `work`, which must be inlined all the way down to gain anything. Every AArch64 processor
/// has NEON, so there the plain call is vector code already.
#[inline(always)]
pub(crate) fn widest<T>(work: impl FnOnce() -> T) -> T {
    // Processors with AVX-512 but not VBMI2 slow their clock for it.
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512vbmi2") && is_x86_feature_detected!("avx512vl") {
        #[target_feature(enable = "avx512vbmi2,avx512vl")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has both features, and with them all that they imply.
        return unsafe { with_avx512(work) };
    }
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has AVX2, which is all that the function asks.
        return unsafe { with_avx2(work) };
    }
    work()
}
