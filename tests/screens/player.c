#include "screens/player.h"

#include "app/ui_script/step.h"
#include "base/text.h"
#include "challenge/campaign.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>

static void quit(Player *player) {
    if (player->puppet.window) {
        loop_destroy(player->puppet.loop);
        window_close(player->puppet.window);
    }
}

void player_restart(Player *player, int width, int height) {
    quit(player);
    Error error = {0};
    player->puppet = (Puppet){.window = window_open(&(WindowDef){width, height, true}, &error)};
    assert_string_equal(error.message, "");
    player->puppet.loop = loop_create(
        &(LoopDef){player->puppet.window, player->folder, 1, .offline = !player->online}, &error);
    assert_string_equal(error.message, "");
    puppet_wait(&player->puppet, 1);
}

int player_create(void **state) {
    Player *player = memory_zeroed(1, sizeof *player);
    *state = player;
    int failed = scratch_create(&player->folder);
    player_restart(player, 1280, 720);
    return failed;
}

int player_destroy(void **state) {
    Player *player = *state;
    quit(player);
    int failed = scratch_remove(&player->folder);
    memory_free(player);
    return failed;
}

void play(Player *player, const char *format, ...) {
    char steps[4000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(steps, sizeof steps, format, arguments);
    va_end(arguments);
    for (char *quote = strchr(steps, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    for (char *line = strtok(steps, ";"); line; line = strtok(NULL, ";")) {
        Step step;
        Error error;
        if (!step_read(&step, line + strspn(line, " "), &error) ||
            step_take(&step, &player->puppet, &error) != STATUS_FINE) {
            fail_msg("%s: %s. The screen says:%s", line, error.message,
                     (const char *)loop_inspect(player->puppet.loop)->words.data);
        }
    }
}

void player_open_level(Player *player, const char *members) {
    play(player, "paste {'kind': 'level', 'name': 'Trial', 'spawn': [0, 0.5, 0], %s}; wait 0.3",
         members);
    assert_on_screen(player, "studio");
}

void player_take_preset(Player *player, const char *id) {
    play(player, "click machines; wait 0.2; click machines.presets; click preset.%s; wait 0.3", id);
}

void player_scroll_to(Player *player, const char *id) {
    play(player, "move 1014 300; wheel 20; wait 0.4");
    for (int turn = 0; turn < 12; turn++) {
        const Widget *widget = ui_find(loop_inspect(player->puppet.loop), id);
        if (widget && widget->visible.height >= widget->rect.height - 0.01f) {
            return;
        }
        play(player, "wheel -1; wait 0.4");
    }
    fail_msg("the inspector has no \"%s\"", id);
}

const Widget *player_widget(Player *player, const char *id) {
    const Widget *widget = ui_find(loop_inspect(player->puppet.loop), id);
    if (!widget) {
        print_error("no widget \"%s\" is in sight\n", id);
    }
    assert_non_null(widget);
    return widget;
}

float player_reading(Player *player, const char *id) {
    return strtof(player_widget(player, id)->label, NULL);
}

Vec3 player_place(Player *player, const char *id) {
    char *text = (char *)player_widget(player, id)->label;
    Vec3 place = {strtof(text, &text)};
    place.y = strtof(text, &text);
    place.z = strtof(text, &text);
    return place;
}

void assert_on_screen(Player *player, const char *name) {
    Json *dump = loop_dump(player->puppet.loop);
    assert_string_equal(json_text(json_get(dump, "screen")), name);
    json_destroy(dump);
}

Path player_file(const Player *player, const char *name) {
    return path_join(player->folder, name);
}

Snippet level_name_after(const char *id) {
    Level level;
    Snippet name;
    campaign_level(&level, campaign_find(id) + 1);
    text_copy(name.text, sizeof name.text, level.name);
    level_destroy(&level);
    return name;
}
