#include "script/interpreter/real.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define NOT_A_NUMBER __builtin_nan("")
#define ENDLESS __builtin_inf()
#define ALL_WHOLE_BEYOND 0x1p52

static const double half_turn = 3.14159265358979323846;
// ln 2 in two parts, the first short enough that its multiples are exact.
static const double log_two_high = 0x1.62e42feep-1, log_two_low = 0x1.a39ef35793c76p-33;

static double size_of(double value) {
    return __builtin_fabs(value);
}

static double nearest_whole(double value) {
    return size_of(value) < ALL_WHOLE_BEYOND ? (double)(int64_t)(value + (value < 0 ? -0.5 : 0.5))
                                             : value;
}

static double two_to_the(int power) {
    uint64_t bits = (uint64_t)(power + 1023) << 52;
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

double real_plain(double value) {
    return __builtin_isnan(value) ? NOT_A_NUMBER : value;
}

// ---- Circles ----

// Of `angle` and so many more quarter turns. π/2 is taken off in three parts, to keep the digits.
static double sine_from(double angle, int more_quarters) {
    if (!(size_of(angle) < ALL_WHOLE_BEYOND)) {
        return __builtin_isfinite(angle) ? more_quarters : NOT_A_NUMBER; // it has no phase left
    }
    double quarters = nearest_whole(angle / (half_turn / 2));
    double x = angle - quarters * 0x1.921fb544p0 - quarters * 0x1.0b4611a6p-34 -
               quarters * 0x1.3198a2e037073p-69;
    uint64_t quarter = (uint64_t)((int64_t)quarters + more_quarters);
    bool is_cosine = quarter & 1;
    double sum = 1;
    for (int power = is_cosine ? 18 : 19; power > 1; power -= 2) {
        sum = 1 - sum * x * x / (power * (power - 1));
    }
    sum = is_cosine ? sum : sum * x;
    return quarter & 2 ? -sum : sum;
}

double real_sin(double angle) {
    return sine_from(angle, 0);
}

double real_cos(double angle) {
    return sine_from(angle, 1);
}

double real_tan(double angle) {
    return real_sin(angle) / real_cos(angle);
}

// For a slope in [0, 1]. Above tan(π/8) it is measured from π/4.
static double arctangent_of(double slope) {
    bool steep = slope > 0.41421356237309503;
    double x = steep ? (slope - 1) / (slope + 1) : slope;
    double sum = 0;
    for (int power = 41; power > 0; power -= 2) {
        sum = 1.0 / power - sum * x * x;
    }
    return x * sum + (steep ? half_turn / 4 : 0);
}

double real_atan2(double y, double x) {
    if (__builtin_isnan(x) || __builtin_isnan(y)) {
        return NOT_A_NUMBER;
    }
    double across = size_of(x);
    double up = size_of(y);
    double angle = up == 0        ? 0
                   : up == across ? half_turn / 4
                   : up > across  ? half_turn / 2 - arctangent_of(across / up)
                                  : arctangent_of(up / across);
    return __builtin_copysign(__builtin_signbit(x) ? half_turn - angle : angle, y);
}

double real_asin(double sine) {
    return real_atan2(sine, __builtin_sqrt((1 - sine) * (1 + sine)));
}

double real_acos(double cosine) {
    return real_atan2(__builtin_sqrt((1 - cosine) * (1 + cosine)), cosine);
}

// ---- Powers ----

// eˣ = 2ⁿ · e^(x − n ln 2)
double real_exp(double power) {
    if (!(size_of(power) < 750)) {
        return power > 0 ? ENDLESS : power < 0 ? 0 : NOT_A_NUMBER;
    }
    int twos = (int)nearest_whole(power / log_two_high);
    double x = power - twos * log_two_high - twos * log_two_low;
    double sum = 1;
    for (int term = 14; term > 0; term--) {
        sum = 1 + sum * x / term;
    }
    return sum * two_to_the(twos / 2) * two_to_the(twos - twos / 2);
}

// ln(2ⁿ · m) = n ln 2 + 2 artanh((m − 1) / (m + 1)), with m near 1
double real_log(double value) {
    if (!(value > 0 && value < ENDLESS)) {
        return value == 0 ? -ENDLESS : value > 0 ? ENDLESS : NOT_A_NUMBER;
    }
    int twos = 0;
    double m = __builtin_frexp(value, &twos);
    if (m < 0.7071067811865476) {
        m *= 2;
        twos--;
    }
    double x = (m - 1) / (m + 1);
    double sum = 0;
    for (int power = 23; power > 0; power -= 2) {
        sum = 1.0 / power + sum * x * x;
    }
    return twos * log_two_high + (2 * x * sum + twos * log_two_low);
}

static double log_to_base(double value, double base) {
    double result = real_log(value) / real_log(base);
    double whole = nearest_whole(result);
    return size_of(result - whole) < 1e-12 && real_pow(base, whole) == value ? whole : result;
}

double real_log2(double value) {
    return log_to_base(value, 2);
}

double real_log10(double value) {
    return log_to_base(value, 10);
}

static double whole_power(double base, uint64_t power) {
    double result = 1;
    for (; power; power >>= 1) {
        result = power & 1 ? result * base : result;
        base *= base;
    }
    return result;
}

// Small whole powers are multiplied out, so that 2^10 and 10^-3 are what one would write.
double real_pow(double base, double power) {
    if (power == 0 || base == 1 || (base == -1 && size_of(power) == ENDLESS)) {
        return 1;
    }
    bool is_whole = power == nearest_whole(power);
    if (is_whole && size_of(power) <= 1100) {
        uint64_t times = (uint64_t)size_of(power);
        double result = whole_power(base, times);
        return power > 0                    ? result
               : __builtin_isfinite(result) ? 1 / result
                                            : whole_power(1 / base, times);
    }
    if (base < 0 && base > -ENDLESS && !is_whole) {
        return NOT_A_NUMBER;
    }
    double size =
        power == 0.5 ? __builtin_sqrt(size_of(base)) : real_exp(power * real_log(size_of(base)));
    bool is_odd = is_whole && size_of(power) < 2 * ALL_WHOLE_BEYOND && (int64_t)power & 1;
    return base < 0 && is_odd ? -size : size;
}
