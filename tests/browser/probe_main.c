// Stands in for the game on the real page, and tells through window.boltyard.dump() what the
// platform gave it. It saves each file that is dropped on it, and its log when it loses focus.
// Ctrl+C copies, Delete removes the saves, and Escape quits.
#include "base/json.h"
#include "base/text.h"
#include "platform/files.h"
#include "platform/window.h"

#include <stdio.h>

typedef struct {
    Window *window;
    const char *data_folder;
    Bytes log; // a line an event
} Probe;

static void describe(Bytes *log, const Event *event) {
    static const char *const kinds[] = {
        [EVENT_KEY_DOWN] = "down",    [EVENT_KEY_UP] = "up",       [EVENT_TEXT] = "text",
        [EVENT_PASTE] = "paste",      [EVENT_DROP] = "drop",       [EVENT_MOUSE_MOVE] = "move",
        [EVENT_MOUSE_DOWN] = "press", [EVENT_MOUSE_UP] = "lift",   [EVENT_WHEEL] = "wheel",
        [EVENT_PAD] = "pad",          [EVENT_FOCUS_LOST] = "blur", [EVENT_PROBLEM] = "problem",
        [EVENT_QUIT] = "quit",
    };
    text_append(log, "%s", kinds[event->kind]);
    if (event->key) {
        text_append(log, " %s %c%s", key_code(event->key), event->letter ? event->letter : '-',
                    event->repeat ? " repeat" : "");
    } else if (event->kind == EVENT_PAD) {
        text_append(log, " %d %g", event->pad, event->value);
    } else if (event->kind == EVENT_WHEEL) {
        text_append(log, " %g", event->wheel);
    } else if (event->kind >= EVENT_MOUSE_MOVE && event->kind <= EVENT_MOUSE_UP) {
        text_append(log, " %d at %g,%g", event->button, event->x, event->y);
    } else if (event->text) {
        text_append(log, " %s", event->name ? event->name : event->text);
    }
    text_append(log, event->modifiers ? " +%u\n" : "\n", event->modifiers);
}

static Paths list_saves(const Probe *probe) {
    Paths names = {0};
    folder_list(probe->data_folder, &names, NULL);
    return names;
}

static bool take_events(void *context, double seconds) {
    (void)seconds;
    Probe *probe = context;
    Event event;
    while (events_next(window_events(probe->window), &event)) {
        describe(&probe->log, &event);
        if (event.kind == EVENT_DROP) {
            Path path = path_join(probe->data_folder, event.name);
            file_write(path.text, event.text, event.size, NULL);
        } else if (event.kind == EVENT_FOCUS_LOST) {
            Path path = path_join(probe->data_folder, "last-log");
            file_write(path.text, probe->log.data, probe->log.size, NULL);
        } else if (event.kind == EVENT_KEY_DOWN && event.letter == 'c' && event.modifiers) {
            window_copy(probe->window, "grúa");
        } else if (event.key == KEY_DELETE) {
            Paths names = list_saves(probe);
            ARRAY_EACH (name, &names) {
                file_remove(path_join(probe->data_folder, name->text).text, NULL);
            }
            ARRAY_FREE(&names);
        } else if (event.key == KEY_ESCAPE) {
            return false;
        }
    }
    return true;
}

static void add_widget(Json *widgets, const char *id, const char *label, WindowSize size) {
    Json *widget = json_push(widgets, json_new_object());
    json_set(widget, "id", json_new_text(id));
    json_set(widget, "label", json_new_text(label));
    Json *rect = json_set(widget, "rect", json_new_list());
    const int sides[] = {0, 0, size.width, size.height};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        json_push(rect, json_new_number(sides[i]));
    }
}

static void dump(void *context, Bytes *out) {
    Probe *probe = context;
    WindowSize size = window_size(probe->window);
    Json *root = json_new_object();
    Json *widgets = json_set(root, "widgets", json_new_list());
    add_widget(widgets, "log", probe->log.data ? (const char *)probe->log.data : "", size);
    add_widget(widgets, "key-w", window_key_label(probe->window, KEY_W).text, size);

    Paths names = list_saves(probe);
    ARRAY_EACH (name, &names) {
        Bytes content = {0};
        if (file_read(path_join(probe->data_folder, name->text).text, &content, NULL)) {
            add_widget(widgets, name->text, (const char *)content.data, size);
        }
        bytes_destroy(&content);
    }
    ARRAY_FREE(&names);
    json_write(out, root, JSON_COMPACT);
    json_destroy(root);
}

int main(int count, char **words) {
    Error error;
    Probe probe = {window_open(&(WindowDef){0}, &error), .data_folder = words[count - 1]};
    if (!probe.window) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    window_run(probe.window, &(WindowLoop){take_events, dump, &probe});
    return 0;
}
