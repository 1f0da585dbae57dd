//! Compiles a loop twice, so that it can use the wide registers of a processor that has them.

/// Everything that `work` calls in its loops must be `#[inline(always)]`, as must the closure.
#[inline]
pub fn widest<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") && is_x86_feature_detected!("bmi2")
    {
        #[target_feature(enable = "avx2,fma,bmi2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has the feature.
        return unsafe { with_avx2(work) };
    }
    work()
}
