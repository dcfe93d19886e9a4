// The log, the chat, the roster, and what scripts have printed.

#include "net/host/state.h"

#include <stdarg.h>
#include <stdio.h>

#define COMPLAINTS ((Rate){40, 1})

enum {
    LINE_SIZE = 3 * 1024 + 1,
};

static void log_line(NetHost *host, const char *line) {
    char clean[LINE_SIZE];
    text_clean(clean, sizeof clean, line);
    if (host->def.log) {
        host->def.log(host->def.context, clean);
    }
}

#define FORMAT_INTO(line, format)                                                                  \
    va_list values;                                                                                \
    va_start(values, format);                                                                      \
    (void)vsnprintf(line, sizeof(line), format, values);                                           \
    va_end(values)

void news_log(NetHost *host, const char *format, ...) {
    char line[LINE_SIZE];
    FORMAT_INTO(line, format);
    log_line(host, line);
}

void news_complain(NetHost *host, const char *format, ...) {
    if (!allowance_take(&host->complaints, COMPLAINTS, host->now, 1)) {
        host->complaints_unlogged++;
        return;
    }
    char line[LINE_SIZE];
    FORMAT_INTO(line, format);
    if (host->complaints_unlogged > 0) {
        news_log(host, "%s (and %d lines of the kind are left out)", line,
                 host->complaints_unlogged);
    } else {
        log_line(host, line);
    }
    host->complaints_unlogged = 0;
}

void news_spread(NetHost *host, const Guest *except, bool is_urgent) {
    ARRAY_EACH (each, &host->guests) {
        Guest *guest = *each;
        if (guest != except && guest->link && guest->player >= 0 && host->scratch.size > 0) {
            bytes_append(&guest->out, host->scratch.data, host->scratch.size);
            guest->is_urgent |= is_urgent;
        }
    }
    host->scratch.size = 0;
}

// ---- Chat ----

void news_chat(NetHost *host, int player, const char *text) {
    const char *name = player >= 0 ? host->seats[player].shown.name : "";
    wire_write(&host->scratch, WIRE_CHAT, "ntt", player + 1, name, text);
    news_spread(host, NULL, true);
}

void news_announce(NetHost *host, const char *format, ...) {
    char line[LINE_SIZE];
    FORMAT_INTO(line, format);
    news_chat(host, NET_FROM_THE_HOST, line);
    log_line(host, line);
}

void news_tell(Guest *guest, const char *text) {
    wire_write(&guest->out, WIRE_CHAT, "ntt", 0, "", text);
    guest->is_urgent = true;
}

// ---- The roster, and scripts ----

static void write_player(Bytes *out, const NetHost *host, int number) {
    const NetPlayer *player = &host->seats[number].shown;
    wire_write(out, WIRE_PLAYER, "nnnnnnt", number, player->connected, player->is_owner,
               player->trouble, player->ping, player->edits, player->name);
}

void news_of_players(NetHost *host) {
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        if (host->seats[i].has_changed) {
            write_player(&host->scratch, host, i);
        }
        host->seats[i].has_changed = false;
    }
    news_spread(host, NULL, false);
}

static void write_script_line(Bytes *out, const ScriptLine *line) {
    wire_write(out, WIRE_SCRIPT, "nnt", line->id, line->failed, line->text);
}

void news_greet(NetHost *host, Guest *guest) {
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        if (host->seats[i].shown.name[0]) {
            write_player(&guest->out, host, i);
        }
    }
    ARRAY_EACH (line, &host->script_lines) {
        write_script_line(&guest->out, line);
    }
}

static ScriptLine line_of(const NetHost *host, uint32_t id) {
    const Script *script = world_scripts_find(host->scripts, id);
    const ScriptFault *fault = script ? script_fault(script) : NULL;
    ScriptLine line = {id, fault != NULL};
    Error error;
    if (fault) {
        script_fault_tell(fault, &error);
    }
    text_copy(line.text, sizeof line.text,
              fault ? error.message : world_scripts_last_print(host->scripts, id));
    return line;
}

// Both lists are in order of id. An empty line withdraws one.
void news_of_scripts(NetHost *host) {
    __typeof__(host->script_lines) old = host->script_lines;
    host->script_lines = (__typeof__(old)){0};
    int count = 0, next = 0;
    const Vehicle *vehicles = world_vehicles(host->world, &count);
    for (int i = 0; i <= count; i++) {
        bool is_scripted = i < count && vehicles[i].design->scripted;
        uint32_t id = i < count ? vehicles[i].record.id : UINT32_MAX;
        ScriptLine line = is_scripted ? line_of(host, id) : (ScriptLine){id};
        for (; next < old.count && old.items[next].id < id; next++) {
            write_script_line(&host->scratch, &(ScriptLine){old.items[next].id});
        }
        bool is_known = next < old.count && old.items[next].id == id;
        if (!text_equal(line.text, is_known ? old.items[next++].text : "")) {
            write_script_line(&host->scratch, &line);
        }
        if (line.text[0]) {
            ARRAY_PUSH(&host->script_lines, line);
        }
    }
    ARRAY_FREE(&old);
    news_spread(host, NULL, false);
}
