#include "script/interpreter/values.h"

#include "base/text.h"
#include "script/interpreter/order.h"

#include <lauxlib.h>
#include <lstate.h>

enum {
    DEEPEST_KEPT = 8,
    VALUE_BYTES = 8, // about what a number and its punctuation take
};

void values_push_vector(lua_State *lua, Vec3 vector) {
    lua_createtable(lua, 0, 3);
    lua_pushnumber(lua, vector.x);
    lua_setfield(lua, -2, "x");
    lua_pushnumber(lua, vector.y);
    lua_setfield(lua, -2, "y");
    lua_pushnumber(lua, vector.z);
    lua_setfield(lua, -2, "z");
    luaL_setmetatable(lua, VECTOR_METATABLE);
}

static void push_members(lua_State *lua, const Json *json) {
    luaL_checkstack(lua, 3, NULL);
    lua_newtable(lua);
    int count = 0;
    JSON_EACH (member, json) {
        values_push_json(lua, member);
        if (json_type(json) == JSON_LIST) {
            lua_rawseti(lua, -2, ++count);
        } else {
            lua_setfield(lua, -2, json_key(member));
        }
    }
}

void values_push_json(lua_State *lua, const Json *json) {
    JsonType type = json_type(json);
    double number = 0;
    bool flag = false;
    if (type == JSON_LIST || type == JSON_OBJECT) {
        push_members(lua, json);
    } else if (type == JSON_TEXT) {
        lua_pushstring(lua, json_text(json));
    } else if (type == JSON_FLAG && json_flag(json, &flag)) {
        lua_pushboolean(lua, flag);
    } else if (type != JSON_NUMBER || !json_number(json, &number)) {
        lua_pushnil(lua);
    } else if (number > -1e15 && number < 1e15 && number == (double)(lua_Integer)number) {
        lua_pushinteger(lua, (lua_Integer)number);
    } else {
        lua_pushnumber(lua, number);
    }
}

// Text that JSON can hold: UTF-8 with no NUL. Otherwise NULL.
static const char *text_of(const TValue *value, int64_t *room) {
    if (!ttisstring(value) || (int64_t)tsslen(tsvalue(value)) > *room) {
        return NULL;
    }
    const char *text = getstr(tsvalue(value));
    const char *cursor = text;
    for (uint32_t character = 1; character;) {
        character = text_next(&cursor);
        if (character == 0xfffd) {
            return NULL;
        }
    }
    *room -= (int64_t)tsslen(tsvalue(value));
    return strlen(text) == tsslen(tsvalue(value)) ? text : NULL;
}

static Json *json_of(const TValue *value, int depth, int64_t *room);

static Json *json_of_table(const Table *table, int depth, int64_t *room) {
    TableEntries entries = {0};
    order_entries(table, &entries);
    bool is_list = entries.count > 0;
    for (int i = 0; i < entries.count; i++) {
        const TValue *key = &entries.items[i].key;
        is_list = is_list && ttisinteger(key) && ivalue(key) == i + 1;
    }
    *room -= entries.count / VALUE_BYTES; // so that many large tables end it soon
    Json *json = is_list ? json_new_list() : json_new_object();
    for (int i = 0; i<entries.count && * room> 0; i++) {
        const char *key = is_list ? "" : text_of(&entries.items[i].key, room);
        Json *member = key ? json_of(&entries.items[i].value, depth + 1, room) : NULL;
        if (is_list) {
            json_push(json, member ? member : json_new_null());
        } else if (member) {
            json_set(json, key, member);
        }
    }
    ARRAY_FREE(&entries);
    return json;
}

static Json *json_of(const TValue *value, int depth, int64_t *room) {
    *room -= VALUE_BYTES;
    if (ttistable(value)) {
        return depth < DEEPEST_KEPT ? json_of_table(hvalue(value), depth, room) : NULL;
    }
    if (ttisboolean(value)) {
        return json_new_flag(ttistrue(value));
    }
    if (ttisnumber(value)) {
        return __builtin_isfinite(nvalue(value)) ? json_new_number(nvalue(value)) : NULL;
    }
    const char *text = text_of(value, room);
    return text ? json_new_text(text) : NULL;
}

Json *values_global_as_json(lua_State *lua, const char *name, size_t size_limit) {
    TableEntries globals = {0};
    order_entries(hvalue(&hvalue(&G(lua)->l_registry)->array[LUA_RIDX_GLOBALS - 1]), &globals);
    Json *json = NULL;
    int64_t room = (int64_t)size_limit;
    ARRAY_EACH (global, &globals) {
        if (!json && ttisstring(&global->key) && ttistable(&global->value) &&
            text_equal(getstr(tsvalue(&global->key)), name)) {
            json = json_of(&global->value, 0, &room);
        }
    }
    ARRAY_FREE(&globals);
    return json;
}
