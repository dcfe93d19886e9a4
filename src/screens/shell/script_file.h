// Scripts as .lua files. One dropped on the window goes into the open design's Computer. Outside a
// browser it is linked too: until another design is opened, it is read again whenever it is saved.
#pragma once

#include "screens/shell/shell.h"

bool script_file_is_named(const char *name); // it ends in .lua
void script_file_take_drop(Shell *shell, const Event *drop);

bool script_file_can_link(const Shell *shell);
// Takes the script from the file. If there is no such file, writes the script there.
bool script_file_link(Shell *shell, const char *path, Error *error);
void script_file_unlink(Shell *shell);
const char *script_file_linked(const Shell *shell); // its path, or NULL

void script_file_follow(Shell *shell, float seconds); // in every frame
