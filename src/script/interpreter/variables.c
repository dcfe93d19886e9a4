#include "script/interpreter/variables.h"

#include "base/hash.h"
#include "base/text.h"
#include "script/interpreter/order.h"

#include <ldebug.h>
#include <lfunc.h>
#include <lstate.h>
#include <ltable.h>

enum {
    VARIABLE_LIMIT = 100,
    LARGEST_SPELT_OUT = 256, // slots of a table
    DEEPEST_SPELT_OUT = 2,
};

static void describe(Bytes *out, const TValue *value, int depth);

static const TValue *field_of(const TableEntries *entries, const char *name) {
    ARRAY_EACH (entry, entries) {
        if (ttisstring(&entry->key) && text_equal(getstr(tsvalue(&entry->key)), name)) {
            return &entry->value;
        }
    }
    return NULL;
}

// A vector is (x, y, z), and a part is its id.
static bool describe_ours(Bytes *out, const TableEntries *entries) {
    const TValue *x = field_of(entries, "x");
    const TValue *y = field_of(entries, "y");
    const TValue *z = field_of(entries, "z");
    if (entries->count == 3 && x && y && z && ttisnumber(x) && ttisnumber(y) && ttisnumber(z)) {
        text_append(out, "(%.2f, %.2f, %.2f)", real_plain(nvalue(x)), real_plain(nvalue(y)),
                    real_plain(nvalue(z)));
        return true;
    }
    const TValue *id = field_of(entries, "id");
    if (id && ttisstring(id) && field_of(entries, "kind") &&
        ttistrue(&entries->items[entries->count - 1].key)) {
        text_append(out, "part %s", text_excerpt(getstr(tsvalue(id))).text);
        return true;
    }
    return false;
}

static void describe_table(Bytes *out, const Table *table, int depth) {
    if (luaH_realasize(table) + (unsigned)sizenode(table) > LARGEST_SPELT_OUT) {
        bytes_append_text(out, "{a large table}");
        return;
    }
    TableEntries entries = {0};
    order_entries(table, &entries);
    if (!table->metatable || !describe_ours(out, &entries)) {
        bytes_append_text(out, depth < DEEPEST_SPELT_OUT || entries.count == 0 ? "{" : "{…");
        for (int i = 0; depth < DEEPEST_SPELT_OUT && i < entries.count &&
                        out->size < sizeof((Variable){0}.value);
             i++) {
            const TValue *key = &entries.items[i].key;
            bytes_append_text(out, i ? ", " : "");
            if (ttisstring(key)) {
                text_append(out, "%s = ", text_excerpt(getstr(tsvalue(key))).text);
            } else if (!ttisinteger(key) || ivalue(key) != i + 1) {
                bytes_append_text(out, "[");
                describe(out, key, DEEPEST_SPELT_OUT);
                bytes_append_text(out, "] = ");
            }
            describe(out, &entries.items[i].value, depth + 1);
        }
        bytes_append_text(out, "}");
    }
    ARRAY_FREE(&entries);
}

static void describe(Bytes *out, const TValue *value, int depth) {
    if (ttistable(value)) {
        describe_table(out, hvalue(value), depth);
    } else if (ttisinteger(value)) {
        text_append(out, "%lld", ivalue(value));
    } else if (ttisnumber(value)) {
        text_append(out, "%.5g", real_plain(fltvalue(value)));
    } else if (ttisstring(value)) {
        text_append(out, "\"%s\"", text_excerpt(getstr(tsvalue(value))).text);
    } else if (ttisboolean(value)) {
        bytes_append_text(out, ttistrue(value) ? "true" : "false");
    } else {
        bytes_append_text(out, ttypename(ttype(value)));
    }
}

// One that hides an earlier one of its name takes its place.
static void add(Variables *out, VariableScope scope, const char *name, const TValue *value) {
    if (ttisfunction(value) || name[0] == '(' || text_equal(name, "_ENV") ||
        out->count >= VARIABLE_LIMIT) {
        return;
    }
    Variable variable = {scope};
    Bytes text = {0};
    describe(&text, value, 0);
    text_clean(variable.name, sizeof variable.name, name);
    text_copy(variable.value, sizeof variable.value, (const char *)text.data);
    bytes_destroy(&text);
    ARRAY_EACH (earlier, out) {
        if (earlier->scope == scope && text_equal(earlier->name, variable.name)) {
            *earlier = variable;
            return;
        }
    }
    ARRAY_PUSH(out, variable);
}

static void read_locals(lua_State *thread, VariableScope scope, Variables *out) {
    const CallInfo *call = thread->ci;
    while (call && !(isLua(call) && getstr(ci_func(call)->p->source) == METER(thread)->source)) {
        call = call->previous;
    }
    if (!call) {
        return;
    }
    const LClosure *closure = ci_func(call);
    const Proto *function = closure->p;
    for (int i = 0; i < closure->nupvalues; i++) {
        add(out, scope, getstr(function->upvalues[i].name), closure->upvals[i]->v.p);
    }
    const char *name = NULL;
    for (int i = 1; (name = luaF_getlocalname(function, i, pcRel(call->u.l.savedpc, function)));
         i++) {
        add(out, scope, name, s2v(call->func.p + i));
    }
}

static TableEntries globals_of(lua_State *thread) {
    TableEntries globals = {0};
    order_entries(hvalue(&hvalue(&G(thread)->l_registry)->array[LUA_RIDX_GLOBALS - 1]), &globals);
    return globals;
}

// Of its name and which table it holds. `keep` is the script's own, so it never counts.
static uint64_t mark_of(const TableEntry *global) {
    const char *name = ttisstring(&global->key) ? getstr(tsvalue(&global->key)) : "";
    const Table *table = ttistable(&global->value) ? hvalue(&global->value) : NULL;
    bool is_kept = table && text_equal(name, "keep") && (table->alimit || !isdummy(table));
    return hash_bytes(table && !is_kept ? meter_serial(table) : 0, name, strlen(name));
}

void variables_note_globals(lua_State *thread, GlobalNames *out) {
    TableEntries globals = globals_of(thread);
    out->count = 0;
    ARRAY_EACH (global, &globals) {
        ARRAY_PUSH(out, mark_of(global));
    }
    ARRAY_FREE(&globals);
}

void variables_read(lua_State *thread, lua_State *plan, const GlobalNames *built_in,
                    Variables *out) {
    read_locals(thread, VARIABLE_LOCAL, out);
    if (plan != thread) {
        read_locals(plan, VARIABLE_PLANS, out);
    }
    TableEntries globals = globals_of(thread);
    ARRAY_EACH (global, &globals) {
        bool is_own = ttisstring(&global->key) && !ttisfunction(&global->value);
        uint64_t mark = is_own ? mark_of(global) : 0;
        for (int i = 0; is_own && i < built_in->count; i++) {
            is_own = built_in->items[i] != mark;
        }
        if (is_own) {
            add(out, VARIABLE_GLOBAL, getstr(tsvalue(&global->key)), &global->value);
        }
    }
    ARRAY_FREE(&globals);
}
