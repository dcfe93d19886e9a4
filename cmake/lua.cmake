# Lua, compiled into the script layer from a copy of its pinned source with the edits below. They
# call src/script/interpreter/tailoring.h, and do what Lua's own settings cannot: count all the work
# that a script causes, and leave nothing that it could see to the platform or to an address.

set(lua_source ${BOLTYARD_CACHE}/sources/lua-5.4.7)
set(lua_copy ${PROJECT_BINARY_DIR}/lua)
file(GLOB lua_files RELATIVE ${lua_source} ${lua_source}/*.[ch])
foreach(name IN LISTS lua_files)
    file(READ ${lua_source}/${name} text_of_${name})
endforeach()

function(lua_replace name old new)
    string(FIND "${text_of_${name}}" "${old}" place)
    if(place EQUAL -1)
        message(FATAL_ERROR "Lua's ${name} has no \"${old}\" to edit.")
    endif()
    string(REPLACE "${old}" "${new}" text "${text_of_${name}}")
    set(text_of_${name} "${text}" PARENT_SCOPE)
endfunction()

function(lua_precede name old new)
    lua_replace(${name} "${old}" "${new} ${old}")
    set(text_of_${name} "${text_of_${name}}" PARENT_SCOPE)
endfunction()

# Every instruction is a step, and so is every turn of a loop that a script can make long.
lua_precede(lvm.c "i = *(pc++);" "METER_INSTRUCTION(L, ci, pc);")
lua_precede(lvm.c "int temp = strcoll(" "METER_OF(ts1)->left -= 1 + strlen(s1) / METER_BYTES_A_STEP;")
lua_precede(lvm.c "return (luaO_str2num(" "METER_OF(st)->left -= tsslen(st) / METER_BYTES_A_STEP;")
lua_replace(lvm.c "MAXTAGLOOP\t2000" "MAXTAGLOOP 32")
lua_precede(lstring.c "return (a == b) ||" "METER_OF(a)->left -= len / METER_BYTES_A_STEP;")
lua_precede(ltable.c "n += nx;" "METER_OF(t)->left--;")
lua_precede(ltm.c "for (i = 0; i < wanted && i < nextra;" "METER(L)->left -= wanted / 4;")
lua_precede(ldo.c "for (i = 0; i < nres; i++)" "METER(L)->left -= nres / 4;")
lua_replace(ldo.c "n = (*f)(L);" "n = meter_call(L, f);")
lua_replace(ltablib.c "lua_geti(" "meter_get(")
lua_precede(lstrlib.c "memcpy(p, s, l * sizeof(char)); p += l;" "meter_spend(L, 1);")
lua_precede(lstrlib.c "if (l_unlikely(ms->matchdepth-- == 0))" "meter_spend(ms->L, 1);")
lua_precede(lstrlib.c "if (p != ms->p_end) {" "meter_spend(ms->L, 1);")
lua_precede(lstrlib.c "if (*(p++) == L_ESC && p < ms->p_end)" "meter_spend(ms->L, 1);")
lua_precede(lstrlib.c "if (s >= ms->src_end)" "meter_spend(ms->L, ep - p);")
lua_precede(lstrlib.c "if (*s == e) {" "meter_spend(ms->L, 1);")
lua_precede(lstrlib.c "len = ms->capture[l].len;" "meter_spend(ms->L, ms->capture[l].len / METER_BYTES_A_STEP);")
lua_precede(lstrlib.c "p++;  /* skip ESC */" "meter_spend(L, 1);")
lua_replace(lstrlib.c "*lmemfind (" "*lmemfind (lua_State *L, ")
lua_replace(lstrlib.c "= lmemfind(" "= lmemfind(L, ")
lua_precede(lstrlib.c "if (memcmp(init, s2+1, l2) == 0)" "meter_spend(L, 1 + l2 / METER_BYTES_A_STEP);")

# Memory is weighed as on a 64-bit processor, and collected by that weight.
lua_replace(lgc.h "G(L)->GCdebt > 0" "METER(L)->weight > METER(L)->collect_at")
lua_replace(lgc.h "luaC_step(L); pos;" "meter_collect(L); pos;")
lua_replace(lstring.h "offsetof(TString, contents)" "24")
lua_replace(lfunc.h "offsetof(CClosure, upvalue)" "32")
lua_replace(lfunc.h "offsetof(LClosure, upvals)" "32")
lua_replace(lfunc.h "sizeof(TValue *)" "8")
lua_replace(lstate.c "luaM_new(L, CallInfo)" "luaM_malloc_(L, sizeof(CallInfo), METER_TAG_CALL)")

# An object is known by its serial number, never its address, so each C function must be an object.
lua_replace(lapi.c "if (n == 0) {" "if (0) {")
lua_replace(lapi.c "return gcvalue(o);" "return (void *)(size_t)meter_serial(gcvalue(o));")
lua_replace(ltable.c "point2uint(p)" "meter_serial((void *)(size_t)(p))")
lua_replace(lmathlib.c "time(NULL)" "0")
lua_replace(lmathlib.c "(size_t)L" "0")

# Of the C library's maths, only what IEEE 754 defines to the bit is left.
foreach(name IN ITEMS sin cos tan asin acos atan2 exp log log2 log10)
    lua_replace(lmathlib.c "l_mathop(${name})" real_${name})
endforeach()

# No weak tables, no bytecode, and no sign on a NaN: processors disagree about it.
lua_replace(lgc.c "gfasttm(g, h->metatable, TM_MODE)" "NULL")
lua_replace(ldo.c "luaU_undump(L, p->z, p->name)" "NULL")
lua_replace(lapi.c "luaU_dump(L, getproto(o), writer, data, strip)" "1")
lua_replace(lstrlib.c "luaL_checknumber(L, arg)" "real_plain(luaL_checknumber(L, arg))")
lua_replace(lobject.c "MAXNUMBER2STR, fltvalue(obj)" "MAXNUMBER2STR, real_plain(fltvalue(obj))")

add_library(lua OBJECT EXCLUDE_FROM_ALL)
foreach(name IN LISTS lua_files)
    file(WRITE ${lua_copy}/next "${text_of_${name}}")
    file(COPY_FILE ${lua_copy}/next ${lua_copy}/${name} ONLY_IF_DIFFERENT)
    target_sources(lua PRIVATE ${lua_copy}/${name})
endforeach()
target_include_directories(lua SYSTEM PUBLIC ${lua_copy})
target_include_directories(lua PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(lua PUBLIC LUA_USER_H="script/interpreter/tailoring.h")
if(EMSCRIPTEN)
    target_compile_options(lua PRIVATE -Os)
endif()
target_link_libraries(boltyard_script PRIVATE lua)
