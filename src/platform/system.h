// The few things that Windows does not do as POSIX does. For the platform layer itself, and for
// main. Those that return an int give 0, or -1 with errno set.
#pragma once

#include "platform/files.h"

// Call first. On Windows it makes files and pipes binary, and closes the console that a double
// click has opened.
void system_start(bool opens_the_game);

bool system_is_slash(char letter);
int system_root_length(const char *path); // of "/" or "C:\", and 0 if it is relative
char *system_real_path(const char *path); // with links followed, to be freed; or NULL
const char *system_home(void);            // or NULL
Path system_data_folder(void);            // for every program's saves

int system_make_folder(const char *path);
int system_flush(int file);
int system_replace(const char *from, const char *to); // in one step
void system_keep_private(int file);

// Until the file is closed. False only if another process has it, as some disks have no locks.
bool system_lock(int file);
bool system_process_is_gone(long process);
int system_processors(void);
