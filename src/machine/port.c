#include "machine/port.h"

const char *const port_kind_names[] = {"number", "bool", "vec3", 0};

const char *port_kind_name(PortKind kind) {
    return port_kind_names[kind];
}
