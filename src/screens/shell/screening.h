// Going to the screen on which replays are watched. It leads back to wherever the player was.
#pragma once

#include "replay/replay.h"
#include "screens/shell/shell.h"

// What that screen is to show.
struct Screening {
    Replay replay;
    Json *level; // whose proof it is to show instead, or NULL
    ScreenId way_back;
    bool races; // the player has asked for the replay as a ghost
};

void screening_watch(Shell *shell, const Replay *replay);
void screening_watch_proof(Shell *shell, const Level *level);
// As it is dropped or pasted: it joins the player's list, and is shown. Fails, changing nothing, if
// it cannot be.
bool screening_receive(Shell *shell, const Json *json, Error *error);

void screening_clear(Shell *shell);
