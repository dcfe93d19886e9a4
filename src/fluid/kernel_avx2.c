// The passes in eight lanes, where the build gives this file AVX2.
#define KERNEL_NAME fluid_kernel_avx2
#include "fluid/kernel.inc"
