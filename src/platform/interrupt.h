// Being asked to stop, by Ctrl+C, a closed terminal or a service manager (SIGINT, SIGHUP, SIGTERM).
#pragma once

#include <stdbool.h>

// From now on these no longer end the program. A SIGHUP that is ignored, as under nohup, stays so.
void interrupt_watch(void);
bool interrupt_has_come(void);
