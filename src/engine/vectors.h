#pragma once

// Vector code is chosen at run time, and always has a portable twin with equal results.
// 64-bit Windows does not align the stack for AVX under GCC.
#if defined(__x86_64__) && !defined(_WIN32)
#define ENGINE_HAS_AVX2
#endif
