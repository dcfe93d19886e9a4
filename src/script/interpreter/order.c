#include "script/interpreter/order.h"

#include <lauxlib.h>
#include <lstate.h>
#include <ltable.h>
#include <lvm.h>

#include <stdlib.h>

static int rank_of(const TValue *key) {
    return ttisnumber(key) ? 0 : ttisstring(key) ? 1 : ttisfalse(key) ? 2 : ttistrue(key) ? 3 : 4;
}

static int compare_keys(const TValue *a, const TValue *b) {
    int rank = rank_of(a);
    if (rank != rank_of(b)) {
        return rank - rank_of(b);
    }
    if (ttisnumber(a)) {
        return luaV_lessthan(NULL, b, a) - luaV_lessthan(NULL, a, b); // numbers need no thread
    }
    if (ttisstring(a)) {
        size_t size_a = tsslen(tsvalue(a));
        size_t size_b = tsslen(tsvalue(b));
        int order =
            memcmp(getstr(tsvalue(a)), getstr(tsvalue(b)), size_a < size_b ? size_a : size_b);
        return order ? order : (size_a > size_b) - (size_a < size_b);
    }
    uint32_t serial_a = iscollectable(a) ? meter_serial(gcvalue(a)) : 0;
    uint32_t serial_b = iscollectable(b) ? meter_serial(gcvalue(b)) : 0;
    return (serial_a > serial_b) - (serial_a < serial_b);
}

static int compare_entries(const void *a, const void *b) {
    return compare_keys(&((const TableEntry *)a)->key, &((const TableEntry *)b)->key);
}

static int slot_count(const Table *table) {
    return (int)luaH_realasize(table) + sizenode(table);
}

// The array's slots come first, then the hash's. False if it is empty.
static bool read_slot(const Table *table, int slot, TableEntry *out) {
    int array_size = (int)luaH_realasize(table);
    if (slot < array_size) {
        out->value = table->array[slot];
        setivalue(&out->key, slot + 1);
    } else {
        const Node *node = gnode(table, slot - array_size);
        out->value = (TValue){gval(node)->value_, gval(node)->tt_};
        out->key = (TValue){keyval(node), keytt(node)};
    }
    return !isempty(&out->value);
}

void order_entries(const Table *table, TableEntries *out) {
    out->count = 0;
    TableEntry entry;
    for (int slot = 0; slot < slot_count(table); slot++) {
        if (read_slot(table, slot, &entry)) {
            ARRAY_PUSH(out, entry);
        }
    }
    if (out->count > 1) {
        qsort(out->items, (size_t)out->count, sizeof entry, compare_entries);
    }
}

// Pays for one pass over the table that is the first argument, and counts its keys.
static const Table *survey(lua_State *lua, int *count, int64_t *steps) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const Table *table = hvalue(s2v(lua->ci->func.p + 1));
    *count = 0;
    *steps = slot_count(table);
    TableEntry entry;
    for (int slot = 0; slot < slot_count(table); slot++) {
        if (read_slot(table, slot, &entry)) {
            ++*count;
            *steps += ttisstring(&entry.key) ? tsslen(tsvalue(&entry.key)) / METER_BYTES_A_STEP : 0;
        }
    }
    meter_spend(lua, *steps);
    return table;
}

static void push_value(lua_State *lua, const TValue *value) {
    setobj2s(lua, lua->top.p, value);
    lua->top.p++;
}

int order_next(lua_State *lua) {
    lua_settop(lua, 2);
    int count = 0;
    int64_t steps = 0;
    const Table *table = survey(lua, &count, &steps);
    const TValue *after = s2v(lua->ci->func.p + 2);
    bool found = false;
    TableEntry entry;
    TableEntry least = {0};
    for (int slot = 0; slot < slot_count(table); slot++) {
        if (read_slot(table, slot, &entry) &&
            (ttisnil(after) || compare_keys(&entry.key, after) > 0) &&
            (!found || compare_entries(&entry, &least) < 0)) {
            least = entry;
            found = true;
        }
    }
    push_value(lua, &least.key); // zeroed, it is nil
    push_value(lua, &least.value);
    return found ? 2 : 1;
}

// Its upvalues are the table, its keys as they were at the start, and how many have been visited.
static int next_pair(lua_State *lua) {
    lua_Integer place = lua_tointeger(lua, lua_upvalueindex(3));
    while (meter_get(lua, lua_upvalueindex(2), ++place) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, place);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

int order_pairs(lua_State *lua) {
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    int count = 0;
    int64_t steps = 0;
    const Table *table = survey(lua, &count, &steps);
    meter_spend(lua, steps * luaO_ceillog2((unsigned)count + 1) / 4); // the sort
    lua_pushvalue(lua, 1);
    lua_createtable(lua, count, 0); // with room, so that nothing below can fail
    TableEntries entries = {0};
    order_entries(table, &entries);
    for (int i = 0; i < entries.count; i++) {
        push_value(lua, &entries.items[i].key);
        lua_rawseti(lua, -2, i + 1);
    }
    ARRAY_FREE(&entries);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}
