// The player's hands: which keys are down and where a gamepad's controls stand, and what a machine
// makes of them. A gamepad presses keys, and its sticks and triggers press them part way.
#pragma once

#include "machine/binding.h"
#include "platform/events.h"

// Zeroed, nothing is touched.
typedef struct {
    KeySet down;
    KeySet tapped; // since the last tick, so that a press shorter than a tick still counts
    float pad[PAD_CONTROL_COUNT];
} Driver;

void driver_follow(Driver *driver, const Event *event);

Controls driver_controls(const Driver *driver);
void driver_forget_taps(Driver *driver); // after each tick

Key driver_pad_key(PadControl button); // that a machine gets from it

// The key of the game's own that a gamepad's button stands for; KEY_NONE if there is none. While
// `driving`, most buttons belong to the machine.
Key driver_menu_key(PadControl control, bool driving);
