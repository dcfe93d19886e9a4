// Colours, as designers write them: sRGB, with straight alpha.
#pragma once

#include <stdint.h>

typedef uint32_t Colour; // 0xRRGGBBAA, so 0 draws nothing

// An opaque colour from 0xRRGGBB. It is a constant, so it can stand in a table.
#define COLOUR(rgb) ((Colour)(rgb) << 8 | 0xffU)
#define COLOUR_WHITE COLOUR(0xffffff)

Colour colour_faded(Colour colour, float opacity); // multiplies its alpha
Colour colour_mix(Colour from, Colour to, float fraction);
// The same paint with `light` times as much light on it. Below 1 it warms a little, as a shaded
// toy does, where plain darkening would turn yellow to olive.
Colour colour_shaded(Colour colour, float light);

// Channel 0 to 3 (red, green, blue, alpha), from 0 to 1.
static inline float colour_channel(Colour colour, int channel) {
    return (float)(colour >> (24 - 8 * channel) & 0xffU) / 255;
}

Colour colour_from_channels(float red, float green, float blue, float alpha); // clamps each
float colour_to_linear(float srgb_channel);
float colour_to_srgb(float linear_channel);
