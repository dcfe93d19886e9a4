// The contact kernel with eight lanes, for processors that have AVX2.
#define KERNEL_NAME contact_kernel_avx2
#include "physics/solve/contact_kernel.inc"
