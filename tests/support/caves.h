// Levels with air, for "support/trial.h". Each is what goes between a level's braces.
#pragma once

#define CAVE_ROCK "'################################',"
#define CAVE_OPEN "'................................',"
#define CAVE_OPEN_7 CAVE_OPEN CAVE_OPEN CAVE_OPEN CAVE_OPEN CAVE_OPEN CAVE_OPEN CAVE_OPEN
// Open at both ends, with a floor at about Y = 3 and a roof at about Y = 31.
#define TUNNEL                                                                                     \
    "'cave':[" CAVE_ROCK CAVE_OPEN_7 CAVE_OPEN_7 CAVE_ROCK "'################################']"

// Each of these is a `start`.
#define FROM(y, z) "'gravity':-4,'spawn':[0," #y "," #z "]"
#define ON_PAD FROM(4.3, 32)
#define ADRIFT "'gravity':0,'spawn':[0,16,20]"

// A closed room, unless `air` gives a cave. `air` and `more` begin with a comma, if at all.
#define BARE_CAVERN(start, air, more) start ",'air':{'seed':0" air "}" more
// With air that starts at rest, and two pads.
#define CAVERN(start, air, more)                                                                   \
    BARE_CAVERN(start,                                                                             \
                ",'settle':0,'pads':[{'id':'home','pos':[0,4,32]},{'id':'away','pos':[0,4,50],'"   \
                "refuels':true}]" air,                                                             \
                more)
#define LAND_ON(pad) ",'objectives':[{'type':'landed','pad':'" pad "','hold':0.5}]"
