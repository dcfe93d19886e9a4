// Linked into every program of the sanitized build, to tell the GL driver's leaks from ours.
#include <dlfcn.h>

const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);
const char *__ubsan_default_options(void);

// Once a library is unloaded, what it allocated can no longer be put down to it.
int dlclose(void *handle) {
    (void)handle;
    return 0;
}

const char *__lsan_default_suppressions(void) {
    return "leak:_dri.so\nleak:libEGL_mesa.so\n";
}

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}

const char *__ubsan_default_options(void) {
    return "print_stacktrace=1";
}
