sudokucam_module(simd)
