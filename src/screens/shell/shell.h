// What every screen works with, and what a screen is. To add one, describe it in a folder of its
// own and give it a row in screens.inc.
#pragma once

#include "audio/synth.h"
#include "base/document.h"
#include "scene/scene.h"
#include "screens/shell/driver.h"
#include "screens/shell/job.h"
#include "ui/notice.h"

typedef enum {
#define SCREEN(id, name) id,
#include "screens/screens.inc"
#undef SCREEN
    SCREEN_COUNT,
} ScreenId;

typedef struct {
    Ui ui;
    Scene *scene;
    Synth synth; // a hum lasts only while each frame sets it
    Driver driver;
    Profile profile;
    Job job;
    Notice notice;
    Problems troubles; // of saving and reading: the loop shows them, and empties this
    uint32_t next_seed;

    ScreenId screen, next; // set `next` to go there
    bool reenters;         // even though it is the same screen

    // About this pass.
    bool will_be_drawn; // otherwise it only answers an event, and needs no 3D view
    bool marks_wanted;  // a script is looking: name the places in the 3D view that it may aim at
    bool driving;       // set by a screen that has given the keys to a machine
    float notice_bottom;
} Shell;

typedef struct {
    size_t size; // of its state, which starts zeroed and lasts as long as the game
    void (*enter)(void *state, Shell *shell); // may be NULL, as may `destroy`
    void (*pass)(void *state, Shell *shell);
    void (*destroy)(void *state);
} Screen;

void shell_open_job(Shell *shell, int listing); // and goes to the studio
// Tells the player if `saved` is false.
void shell_check_saved(Shell *shell, bool saved, const Error *error);
void shell_save_preferences(Shell *shell);
// Puts a document's share code on the clipboard, and says so. Takes `json` over.
void shell_copy_code(Shell *shell, DocumentKind kind, Json *json);
