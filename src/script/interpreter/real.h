// The functions behind Lua's `math` and `^`, in double precision. They are built from the four
// operations and the square root, so they give the same bits on every platform, where C libraries
// do not. Each is right to about 15 digits.
#pragma once

double real_sin(double angle);
double real_cos(double angle);
double real_tan(double angle);
double real_asin(double sine);
double real_acos(double cosine);
double real_atan2(double y, double x);
double real_exp(double power);
double real_log(double value);
double real_log2(double value);  // whole for a power of 2
double real_log10(double value); // whole for a power of 10
double real_pow(double base, double power);

// The same number, but every NaN is one NaN, with no sign.
double real_plain(double value);
