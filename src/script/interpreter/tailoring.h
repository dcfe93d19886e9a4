// Lua's settings. lua.h includes this, so Lua and our code see the same; cmake/lua.cmake has the
// edits to Lua's source that call it.
#pragma once

#include "script/interpreter/meter.h"
#include "script/interpreter/real.h"

// Nothing is drawn from a clock or an address.
#define luai_makeseed(L) 0
#define l_randomizePivot() 0
#define STRCACHE_N 1
#define STRCACHE_M 1

// Sizes that would follow the size of a pointer.
#undef LUAL_BUFFERSIZE
#define LUAL_BUFFERSIZE 512
#undef LUAI_MAXSTACK
#define LUAI_MAXSTACK 15000

// Nothing follows the locale, and Lua writes "%a" itself: C libraries differ on tiny numbers.
#undef lua_getlocaledecpoint
#define lua_getlocaledecpoint() '.'
#undef lua_number2strx

#define luai_numpow(L, base, power) ((void)(L), real_pow(base, power))
