// Series are summed in double precision, whose four basic operations are exact everywhere, and
// rounded to a float once.
#include "base/scalar.h"

#include <stddef.h>

static const double half_turn = 3.14159265358979323846;

static double floor_of(double value) {
    const double all_whole_beyond = 4503599627370496.0; // 2⁵²
    if (!(value > -all_whole_beyond && value < all_whole_beyond)) {
        return value;
    }
    double whole = (double)(int64_t)value;
    return whole > value ? whole - 1 : whole;
}

float scalar_floor(float value) {
    return (float)floor_of((double)value);
}

float scalar_ceil(float value) {
    return (float)(0 - floor_of(-(double)value));
}

float scalar_round(float value) {
    return (float)floor_of((double)value + 0.5);
}

static double wrapped(double angle) {
    double rest = angle - 2 * half_turn * floor_of(angle / (2 * half_turn) + 0.5);
    return rest >= -4 && rest <= 4 ? rest : 0; // an angle too large to have a phase
}

static double sine_of(double angle) {
    double x = wrapped(angle);
    if (x > half_turn / 2) {
        x = half_turn - x;
    } else if (x < -half_turn / 2) {
        x = -half_turn - x;
    }
    // Each term of the series over the one before, but for −x², from the fifteenth power down.
    static const double ratios[] = {1.0 / (15 * 14), 1.0 / (13 * 12), 1.0 / (11 * 10),
                                    1.0 / (9 * 8),   1.0 / (7 * 6),   1.0 / (5 * 4),
                                    1.0 / (3 * 2)};
    double sum = 1;
    for (size_t i = 0; i < sizeof ratios / sizeof *ratios; i++) {
        sum = 1 - sum * (x * x * ratios[i]);
    }
    return x * sum;
}

float scalar_sin(float angle) {
    return (float)sine_of((double)angle);
}

float scalar_cos(float angle) {
    return (float)sine_of((double)angle + half_turn / 2);
}

// For a slope in [0, 1]. Above tan(π/8) it is measured from π/4, where the series is quick.
static double arctangent_of(double slope) {
    bool steep = slope > 0.41421356237309503;
    double x = steep ? (slope - 1) / (slope + 1) : slope;
    double sum = 0;
    for (int power = 19; power > 0; power -= 2) {
        sum = 1.0 / power - sum * x * x;
    }
    return x * sum + (steep ? half_turn / 4 : 0);
}

float scalar_atan2(float y, float x) {
    double across = (double)scalar_abs(x);
    double up = (double)scalar_abs(y);
    if (!(across + up > 0)) {
        return 0;
    }
    if (up == across) {
        up = across = 1; // both may be infinite
    }
    double angle =
        up > across ? half_turn / 2 - arctangent_of(across / up) : arctangent_of(up / across);
    if (x < 0) {
        angle = half_turn - angle;
    }
    return (float)(y < 0 ? -angle : angle);
}

float scalar_asin(float sine) {
    float s = scalar_clamp(sine, -1, 1);
    return scalar_atan2(s, scalar_sqrt((1 - s) * (1 + s)));
}

// eˣ = (e^(x/256))²⁵⁶
float scalar_exp(float power) {
    double x = (double)scalar_clamp(power, -87, 88) / 256;
    double sum = 1;
    for (int term = 12; term > 0; term--) {
        sum = 1 + sum * x / term;
    }
    for (int squaring = 0; squaring < 8; squaring++) {
        sum *= sum;
    }
    return (float)sum;
}

float scalar_wrap_angle(float angle) {
    return scalar_abs(angle) <= PI ? angle : (float)wrapped((double)angle);
}
