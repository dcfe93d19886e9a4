// Where a part's line of sight or of grip sets out, in metres from the centre of its cell. The
// running machine casts from there, and the studio draws from there.
#pragma once

#define BEAM_START 0.275f
#define GRAB_START 0.225f
