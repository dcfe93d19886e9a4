#define _XOPEN_SOURCE 700
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifndef _WIN32

void system_start(bool opens_the_game) {
    (void)opens_the_game;
}

bool system_is_slash(char letter) {
    return letter == '/';
}

int system_root_length(const char *path) {
    return path[0] == '/';
}

char *system_real_path(const char *path) {
    return realpath(path, NULL);
}

const char *system_home(void) {
    return getenv("HOME");
}

Path system_data_folder(void) {
    const char *data_home = getenv("XDG_DATA_HOME"), *home = system_home();
    return data_home && data_home[0] == '/' ? path_join(data_home, "")
                                            : path_join(home ? home : ".", ".local/share");
}

int system_make_folder(const char *path) {
    return mkdir(path, 0777);
}

int system_flush(int file) {
    return fsync(file);
}

int system_replace(const char *from, const char *to) {
    return rename(from, to);
}

void system_keep_private(int file) {
    fchmod(file, 0600);
}

bool system_lock(int file) {
    return fcntl(file, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0 ||
           (errno != EAGAIN && errno != EACCES);
}

bool system_process_is_gone(long process) {
    return kill((pid_t)process, 0) != 0 && errno == ESRCH;
}

int system_processors(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

#else

// packaging/windows.manifest has the system take and give all text as UTF-8.
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

void system_start(bool opens_the_game) {
    _fmode = _O_BINARY;
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++) {
        _setmode(file, _O_BINARY);
    }
    SetConsoleOutputCP(CP_UTF8);
    DWORD sharers[2];
    if (opens_the_game && GetConsoleProcessList(sharers, 2) == 1) {
        FreeConsole();
    }
}

bool system_is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

int system_root_length(const char *path) {
    if (system_is_slash(path[0])) {
        return system_is_slash(path[1]) ? 2 : 1; // two begin a server's name
    }
    return path[0] && path[1] == ':' && system_is_slash(path[2]) ? 3 : 0;
}

char *system_real_path(const char *path) {
    return _fullpath(NULL, path, 0);
}

const char *system_home(void) {
    return getenv("USERPROFILE");
}

Path system_data_folder(void) {
    const char *folder = getenv("APPDATA");
    return path_join(folder ? folder : ".", "");
}

int system_make_folder(const char *path) {
    return mkdir(path);
}

int system_flush(int file) {
    return _commit(file);
}

int system_replace(const char *from, const char *to) {
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        return 0;
    }
    DWORD cause = GetLastError();
    errno = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
    return -1;
}

void system_keep_private(int file) {
    (void)file; // a file is as private as its folder
}

bool system_lock(int file) {
    return LockFile((HANDLE)_get_osfhandle(file), 0, 0, 1, 0) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

bool system_process_is_gone(long process) {
    HANDLE found = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)process);
    if (found) {
        CloseHandle(found);
    }
    return !found && GetLastError() == ERROR_INVALID_PARAMETER;
}

int system_processors(void) {
    return (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

#endif
