// The native window, on SDL's driver that needs no display, fed through SDL's own queue.
#define _POSIX_C_SOURCE 200809L
#include "platform/sdl/sdl_window.h"
#include "support/check.h"

#include <stdlib.h>

static int open_window(void **state) {
    setenv("SDL_VIDEODRIVER", "offscreen", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    *state = window_open(&(WindowDef){.width = 800, .height = 600}, NULL);
    return *state ? 0 : -1;
}

static int close_window(void **state) {
    window_close(*state);
    return 0;
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_window, close_window)

static Event next_event(Window *window, EventKind kind) {
    sdl_collect_input(window);
    Event event;
    assert_true(events_next(window_events(window), &event));
    assert_int_equal(event.kind, kind);
    return event;
}

static void press(SDL_Keysym key, bool repeat) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key, .repeat = repeat}});
}

static void a_key_has_a_position_and_a_letter(void **state) {
    press((SDL_Keysym){SDL_SCANCODE_W, 'z', KMOD_RCTRL | KMOD_LSHIFT | KMOD_NUM}, true);
    Event event = next_event(*state, EVENT_KEY_DOWN);
    assert_int_equal(event.key, KEY_W);
    assert_int_equal(event.letter, 'z');
    assert_int_equal(event.modifiers, MODIFIER_CONTROL | MODIFIER_SHIFT);
    assert_true(event.repeat);
}

static void what_was_copied_is_pasted_after_the_key(void **state) {
    window_copy(*state, "grúa");
    press((SDL_Keysym){SDL_SCANCODE_V, 'v', KMOD_LCTRL}, false);
    next_event(*state, EVENT_KEY_DOWN);
    assert_string_equal(next_event(*state, EVENT_PASTE).text, "grúa");
}

static void keys_and_buttons_that_we_lack_are_passed_over(void **state) {
    press((SDL_Keysym){SDL_SCANCODE_AUDIOPLAY}, false);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_X1}});
    SDL_PushEvent(&(SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT, .x = 30, .y = 40}});
    Event event = next_event(*state, EVENT_MOUSE_UP);
    assert_int_equal(event.button, MOUSE_RIGHT);
    assert_true(event.x == 30 && event.y == 40);
}

static void a_dropped_file_arrives_whole_or_as_a_problem(void **state) {
    const char *paths[] = {TESTS_DIR "/support/check.h", TESTS_DIR "/gone.json"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        char *path = NULL; // whoever takes the event frees it
        SDL_asprintf(&path, "%s", paths[i]);
        SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
    }
    Event drop = next_event(*state, EVENT_DROP);
    assert_string_equal(drop.name, TESTS_DIR "/support/check.h");
    assert_contains(drop.text, "#pragma once");
    assert_contains(next_event(*state, EVENT_PROBLEM).text, "gone.json: no such file");
}

static void a_gamepad_is_heard_once_plugged_in_and_lets_go_when_pulled_out(void **state) {
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    sdl_collect_input(*state);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    assert_non_null(pad);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    Event stick = next_event(*state, EVENT_PAD), button = next_event(*state, EVENT_PAD);
    assert_true(stick.pad == PAD_LEFT_Y && stick.value == -1);
    assert_true(button.pad == PAD_WEST && button.value == 1);

    SDL_JoystickDetachVirtual(device);
    stick = next_event(*state, EVENT_PAD);
    button = next_event(*state, EVENT_PAD);
    assert_true(stick.pad == PAD_LEFT_Y && stick.value == 0);
    assert_true(button.pad == PAD_WEST && button.value == 0);
}

static void a_finger_lands_moves_and_lifts_in_pixels(void **state) {
    const Uint32 types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    for (int i = 0; i < COUNT_OF(types); i++) {
        SDL_TouchFingerEvent touch = {types[i], .touchId = 1, .fingerId = 9, .x = 0.25f * (float)i,
                                      .y = 0.5f};
        SDL_PushEvent(&(SDL_Event){.tfinger = touch});
        Event event = next_event(*state, EVENT_FINGER);
        assert_true(event.finger == 9 && event.x == 200 * (float)i && event.y == 300);
        assert_true(event.value == (types[i] != SDL_FINGERUP));
    }
}

static void text_input_is_on_only_while_text_is_wanted(void **state) {
    assert_false(SDL_IsTextInputActive());
    window_want_text(*state, true, 100, 100);
    assert_true(SDL_IsTextInputActive());
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "grúa"}});
    assert_string_equal(next_event(*state, EVENT_TEXT).text, "grúa");
    window_want_text(*state, false, 0, 0);
    assert_false(SDL_IsTextInputActive());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_key_has_a_position_and_a_letter),
        TEST(what_was_copied_is_pasted_after_the_key),
        TEST(keys_and_buttons_that_we_lack_are_passed_over),
        TEST(a_finger_lands_moves_and_lifts_in_pixels),
        TEST(text_input_is_on_only_while_text_is_wanted),
        TEST(a_dropped_file_arrives_whole_or_as_a_problem),
        TEST(a_gamepad_is_heard_once_plugged_in_and_lets_go_when_pulled_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
