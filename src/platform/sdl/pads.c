// Reads the gamepads that SDL has a mapping for, as they come and go.
#include "platform/sdl/sdl_window.h"

// Our sticks and triggers are in SDL's order already.
_Static_assert((int)PAD_SOUTH == (int)SDL_CONTROLLER_AXIS_MAX, "the axes come first");

static const SDL_GameControllerButton buttons[PAD_CONTROL_COUNT] = {
    [PAD_SOUTH] = SDL_CONTROLLER_BUTTON_A,
    [PAD_EAST] = SDL_CONTROLLER_BUTTON_B,
    [PAD_WEST] = SDL_CONTROLLER_BUTTON_X,
    [PAD_NORTH] = SDL_CONTROLLER_BUTTON_Y,
    [PAD_LEFT_BUMPER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [PAD_RIGHT_BUMPER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    [PAD_BACK] = SDL_CONTROLLER_BUTTON_BACK,
    [PAD_START] = SDL_CONTROLLER_BUTTON_START,
    [PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    [PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

static float read_control(SDL_GameController *pad, PadControl control) {
    if (control >= PAD_SOUTH) {
        return SDL_GameControllerGetButton(pad, buttons[control]);
    }
    Sint16 position = SDL_GameControllerGetAxis(pad, (SDL_GameControllerAxis)control);
    return (float)position / SDL_JOYSTICK_AXIS_MAX;
}

void sdl_read_pads(Window *window) {
    PadState now = {0};
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        for (PadControl control = 0; pad && control < PAD_CONTROL_COUNT; control++) {
            pad_include(&now, control, read_control(pad, control));
        }
    }
    pad_push_changes(&window->events, &window->pads, &now);
}
