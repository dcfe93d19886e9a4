#include "render/colour.h"

#include "base/scalar.h"

#include <math.h>

static Colour channel_byte(float value) {
    return (Colour)(scalar_clamp(value, 0, 1) * 255 + 0.5f);
}

Colour colour_from_channels(float red, float green, float blue, float alpha) {
    return channel_byte(red) << 24 | channel_byte(green) << 16 | channel_byte(blue) << 8 |
           channel_byte(alpha);
}

Colour colour_faded(Colour colour, float opacity) {
    return (colour & 0xffffff00U) | channel_byte(colour_channel(colour, 3) * opacity);
}

Colour colour_mix(Colour from, Colour to, float fraction) {
    float mixed[4];
    for (int i = 0; i < 4; i++) {
        mixed[i] = scalar_lerp(colour_channel(from, i), colour_channel(to, i), fraction);
    }
    return colour_from_channels(mixed[0], mixed[1], mixed[2], mixed[3]);
}

float colour_to_linear(float srgb_channel) {
    return srgb_channel <= 0.04045f ? srgb_channel / 12.92f
                                    : powf((srgb_channel + 0.055f) / 1.055f, 2.4f);
}

float colour_to_srgb(float linear_channel) {
    return linear_channel <= 0.0031308f ? linear_channel * 12.92f
                                        : 1.055f * powf(linear_channel, 1 / 2.4f) - 0.055f;
}

Colour colour_shaded(Colour colour, float light) {
    static const float warmth[3] = {1, 0.88f, 0.9f};
    float shaded[3];
    for (int i = 0; i < 3; i++) {
        float factor = light * scalar_lerp(1, warmth[i], scalar_clamp((1 - light) * 2.5f, 0, 1));
        shaded[i] = colour_to_srgb(colour_to_linear(colour_channel(colour, i)) * factor);
    }
    return colour_from_channels(shaded[0], shaded[1], shaded[2], colour_channel(colour, 3));
}
