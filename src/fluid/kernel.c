// The passes in four lanes.
#define KERNEL_NAME fluid_kernel
#include "fluid/kernel.inc"
