// Vectors of floats, one source for SSE2, AVX2, NEON and wasm SIMD. Every operation works lane by
// lane and rounds as its scalar twin does, so no result depends on how many lanes there are.
//
// A kernel is compiled twice: plainly, and from a file named *_avx2.c, which gets eight lanes.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#define MOST_LANES 8
#ifdef __AVX2__
#define LANE_COUNT 8
#else
#define LANE_COUNT 4
#endif

#define ALWAYS_INLINE static inline __attribute__((always_inline))
// For a scalar function that much of a step is spent in. Where the loader can choose, it is also
// built with AVX2's shorter encodings, which round alike.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define HOT __attribute__((flatten, target_clones("avx2", "default")))
#else
#define HOT __attribute__((flatten))
#endif
#define UNROLLED _Pragma("GCC unroll 12")

typedef float Lanes __attribute__((vector_size(4 * LANE_COUNT), may_alias));
typedef int32_t LaneMask __attribute__((vector_size(4 * LANE_COUNT)));
// Four floats that lie together in memory, at any address.
typedef float Quad __attribute__((vector_size(16), aligned(4), may_alias));

typedef struct {
    Lanes x, y, z;
} Lanes3;

static inline bool lanes_have_avx2(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

ALWAYS_INLINE Lanes lanes_all(float value) {
#if LANE_COUNT == 8
    return (Lanes){value, value, value, value, value, value, value, value};
#else
    return (Lanes){value, value, value, value};
#endif
}

ALWAYS_INLINE Lanes lanes_select(LaneMask mask, Lanes yes, Lanes no) {
#if LANE_COUNT == 8
    return _mm256_blendv_ps(no, yes, (Lanes)mask);
#else
    return (Lanes)((mask & (LaneMask)yes) | (~mask & (LaneMask)no));
#endif
}

// a < b ? a : b, which is what these particular instructions do.
ALWAYS_INLINE Lanes lanes_min(Lanes a, Lanes b) {
#if LANE_COUNT == 8
    return _mm256_min_ps(a, b);
#elif defined(__SSE2__)
    return _mm_min_ps(a, b);
#elif defined(__wasm_simd128__)
    return (Lanes)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
#else
    return lanes_select(a < b, a, b);
#endif
}

// a > b ? a : b
ALWAYS_INLINE Lanes lanes_max(Lanes a, Lanes b) {
#if LANE_COUNT == 8
    return _mm256_max_ps(a, b);
#elif defined(__SSE2__)
    return _mm_max_ps(a, b);
#elif defined(__wasm_simd128__)
    return (Lanes)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
#else
    return lanes_select(a > b, a, b);
#endif
}

ALWAYS_INLINE Lanes lanes_abs(Lanes value) {
    return (Lanes)((LaneMask)value & 0x7fffffff);
}

ALWAYS_INLINE Lanes lanes_sqrt(Lanes value) {
#if LANE_COUNT == 8
    return _mm256_sqrt_ps(value);
#elif defined(__SSE2__)
    return _mm_sqrt_ps(value);
#elif defined(__wasm_simd128__)
    return (Lanes)wasm_f32x4_sqrt((v128_t)value);
#elif defined(__aarch64__)
    return vsqrtq_f32(value);
#else
    return (Lanes){__builtin_sqrtf(value[0]), __builtin_sqrtf(value[1]), __builtin_sqrtf(value[2]),
                   __builtin_sqrtf(value[3])};
#endif
}

// Turns rows into columns within each group of four lanes.
ALWAYS_INLINE void lanes_transpose(const Lanes in[4], Lanes out[4]) {
#if LANE_COUNT == 8
    Lanes a = _mm256_unpacklo_ps(in[0], in[1]), b = _mm256_unpackhi_ps(in[0], in[1]);
    Lanes c = _mm256_unpacklo_ps(in[2], in[3]), d = _mm256_unpackhi_ps(in[2], in[3]);
    out[0] = _mm256_shuffle_ps(a, c, 0x44);
    out[1] = _mm256_shuffle_ps(a, c, 0xee);
    out[2] = _mm256_shuffle_ps(b, d, 0x44);
    out[3] = _mm256_shuffle_ps(b, d, 0xee);
#else
    Lanes a = __builtin_shufflevector(in[0], in[1], 0, 4, 1, 5);
    Lanes b = __builtin_shufflevector(in[0], in[1], 2, 6, 3, 7);
    Lanes c = __builtin_shufflevector(in[2], in[3], 0, 4, 1, 5);
    Lanes d = __builtin_shufflevector(in[2], in[3], 2, 6, 3, 7);
    out[0] = __builtin_shufflevector(a, c, 0, 1, 4, 5);
    out[1] = __builtin_shufflevector(a, c, 2, 3, 6, 7);
    out[2] = __builtin_shufflevector(b, d, 0, 1, 4, 5);
    out[3] = __builtin_shufflevector(b, d, 2, 3, 6, 7);
#endif
}

// Reads four floats for each lane, from `offset` floats past that lane's address.
ALWAYS_INLINE void lanes_gather(float *const from[], int offset, Lanes out[4]) {
    Lanes rows[4];
    UNROLLED
    for (int i = 0; i < 4; i++) {
#if LANE_COUNT == 8
        rows[i] = _mm256_loadu2_m128(from[i + 4] + offset, from[i] + offset);
#else
        rows[i] = *(const Quad *)(from[i] + offset);
#endif
    }
    lanes_transpose(rows, out);
}

ALWAYS_INLINE void lanes_scatter(float *const to[], int offset, const Lanes values[4]) {
    Lanes rows[4];
    lanes_transpose(values, rows);
    UNROLLED
    for (int i = 0; i < 4; i++) {
#if LANE_COUNT == 8
        _mm256_storeu2_m128(to[i + 4] + offset, to[i] + offset, rows[i]);
#else
        *(Quad *)(to[i] + offset) = rows[i];
#endif
    }
}

// Reads one float for each lane.
ALWAYS_INLINE Lanes lanes_pick(const float *from, const int32_t at[]) {
#if LANE_COUNT == 8
    return (Lanes){from[at[0]], from[at[1]], from[at[2]], from[at[3]],
                   from[at[4]], from[at[5]], from[at[6]], from[at[7]]};
#else
    return (Lanes){from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
#endif
}

ALWAYS_INLINE Lanes3 lanes3_add(Lanes3 a, Lanes3 b) {
    return (Lanes3){a.x + b.x, a.y + b.y, a.z + b.z};
}

ALWAYS_INLINE Lanes3 lanes3_sub(Lanes3 a, Lanes3 b) {
    return (Lanes3){a.x - b.x, a.y - b.y, a.z - b.z};
}

ALWAYS_INLINE Lanes3 lanes3_scale(Lanes3 v, Lanes factor) {
    return (Lanes3){v.x * factor, v.y * factor, v.z * factor};
}

ALWAYS_INLINE Lanes lanes3_dot(Lanes3 a, Lanes3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

ALWAYS_INLINE Lanes3 lanes3_cross(Lanes3 a, Lanes3 b) {
    return (Lanes3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
