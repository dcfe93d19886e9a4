#include "script/parts.h"

#include "base/text.h"
#include "script/interpreter/sandbox.h"
#include "script/interpreter/values.h"
#include "script/tokens.h"

#include <lauxlib.h>

const char *parts_kind(const PartType *type) {
    ActuatorKind actuator = type->actuator.kind;
    return actuator == ACTUATOR_MOTOR && part_type_is_wheel(type) ? "wheel"
           : actuator == ACTUATOR_STEER                           ? "steering"
           : actuator == ACTUATOR_GRAB                            ? "grabber"
           : type->traits & TRAIT_CONTROLLER                      ? "controller"
           : type->traits & TRAIT_GPS                             ? "gps"
           : type->sensor.range > 0                               ? "sensor"
                                                                  : type->id;
}

bool parts_has_ports(const PartType *type) {
    return type->input_count + type->output_count > 0;
}

static void add_name(PartNames *names, const char *name, int part) {
    ARRAY_EACH (known, names) {
        if (text_equal(known->name, name)) {
            return;
        }
    }
    if (tokens_is_name(name)) {
        ARRAY_PUSH(names, (PartName){name, part});
    }
}

void parts_names(const Blueprint *blueprint, PartNames *out) {
    const Part *parts = blueprint->parts.items;
    PartNames sorts = {0};
    out->count = 0;
    for (int i = 0; i < blueprint->parts.count; i++) {
        if (parts_has_ports(parts[i].type)) {
            add_name(&sorts, parts[i].type->id, i);
            add_name(&sorts, parts_kind(parts[i].type), i);
            if (tokens_is_name(parts[i].id)) {
                ARRAY_PUSH(out, (PartName){parts[i].id, i});
            }
        }
    }
    ARRAY_EACH (sort, &sorts) {
        add_name(out, sort->name, sort->part);
    }
    ARRAY_FREE(&sorts);
}

static void set_text(lua_State *lua, const char *key, const char *text) {
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

// Its index is kept under the key `true`, where no port can be.
static void push_part(lua_State *lua, const Blueprint *blueprint, int index) {
    const Part *part = &blueprint->parts.items[index];
    lua_createtable(lua, 0, 4);
    lua_pushboolean(lua, true);
    lua_pushinteger(lua, index);
    lua_rawset(lua, -3);
    set_text(lua, "id", part->id);
    set_text(lua, "type", part->type->id);
    set_text(lua, "kind", parts_kind(part->type));
    if (part_type_is_wheel(part->type)) {
        int side = part_binding(part)->side;
        lua_pushinteger(lua, side ? side : part_side(part));
        lua_setfield(lua, -2, "side");
        lua_pushnumber(lua, part_rating(part).speed * part->type->radius);
        lua_setfield(lua, -2, "top_speed");
    }
}

// A name that Lua or the verbs already have stays theirs. The parts are by index, on top.
static void set_globals(lua_State *lua, const Blueprint *blueprint) {
    PartNames names = {0};
    parts_names(blueprint, &names);
    ARRAY_EACH (name, &names) {
        if (lua_getglobal(lua, name->name) == LUA_TNIL) {
            lua_rawgeti(lua, -2, name->part);
            lua_setglobal(lua, name->name);
        }
        lua_pop(lua, 1);
    }
    ARRAY_FREE(&names);
}

void parts_open(lua_State *lua, const Blueprint *blueprint, const PartMethods *methods) {
    luaL_newmetatable(lua, "part");
    luaL_setfuncs(lua,
                  (luaL_Reg[]){{"__index", methods->read}, {"__newindex", methods->write}, {0}}, 0);
    lua_pop(lua, 1);
    lua_newtable(lua); // the list
    lua_newtable(lua); // the same, by index
    for (int i = 0, count = 0; i < blueprint->parts.count; i++) {
        const Part *part = &blueprint->parts.items[i];
        if (!methods->describe && !parts_has_ports(part->type)) {
            continue;
        }
        push_part(lua, blueprint, i);
        if (methods->describe) {
            methods->describe(lua, part);
        }
        luaL_setmetatable(lua, "part");
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, i);
        lua_rawseti(lua, -3, ++count);
    }
    set_globals(lua, blueprint);
    lua_pop(lua, 1);
    lua_setfield(lua, -2, "parts");
}

int parts_check(lua_State *lua, const Blueprint *blueprint) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushboolean(lua, true);
    lua_Integer index = lua_rawget(lua, 1) == LUA_TNUMBER ? lua_tointeger(lua, -1) : -1;
    lua_pop(lua, 1);
    if (index < 0 || index >= blueprint->parts.count) {
        sandbox_refuse(lua, "this is not one of the machine's parts");
    }
    return (int)index;
}

void parts_push_value(lua_State *lua, PortKind kind, PortValue value) {
    if (kind == PORT_VEC3) {
        values_push_vector(lua, value.vector);
    } else if (kind == PORT_BOOL) {
        lua_pushboolean(lua, value.number > 0.5f);
    } else {
        lua_pushnumber(lua, value.number);
    }
}

int parts_refuse_port(lua_State *lua, const Part *part, const char *name) {
    const PartType *type = part->type;
    Snippet typed = text_excerpt(name);
    Guess guess = {.typed = typed.text};
    char list[160] = "";
    for (int i = 0; i < type->input_count + type->output_count; i++) {
        const char *id =
            i < type->input_count ? type->inputs[i].id : type->outputs[i - type->input_count].id;
        guess_consider(&guess, id);
        text_format(list + strlen(list), sizeof list - strlen(list), "%s%s", i ? ", " : ": it has ",
                    id);
    }
    return sandbox_refuse(lua, "the %s has no port `%s`%s", type->name, typed.text,
                          guess.best ? guess_hint(&guess).text : list);
}
