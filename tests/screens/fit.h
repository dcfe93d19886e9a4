// Checks that a screen fits: nothing off its edge, overlapping, cut short, or too small to read or
// to touch. It sees widgets, panels, and text drawn by "ui/paint.h"; under a dialog, only the
// dialog.
//
//     play(player, "click garage");
//     assert_fits(player, NULL);
//
// With FIT_SHOTS=FOLDER in the environment it also leaves a picture there of the screen at
// 1280x720 and at 900x420, to look at.
#pragma once

#include "screens/player.h"

// Tries the screen as it stands at 1280x720, 1920x1080, 3840x2160, 900x420, and the 1067x600 and
// 914x514 that the large UI scales leave, and lists every fault. Then the window is as it was.
// `excused` is NULL, or beginnings of ids and texts parted by "|": a long name that may be cut
// short.
void assert_fits(Player *player, const char *excused);

// The faults at the present size, a line each.
int fit_faults(const Ui *ui, const char *excused, Bytes *out);
