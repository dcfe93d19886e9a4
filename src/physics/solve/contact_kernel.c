// The contact kernel for any processor.
#define KERNEL_NAME contact_kernel
#include "physics/solve/contact_kernel.inc"
