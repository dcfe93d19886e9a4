#include "support/check.h"

#include <math.h>
#include <string.h>

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.9g, not within %g of %.9g\n", what, actual, tolerance, expected);
        _fail(file, line);
    }
}

void check_between(double actual, double low, double high, const char *what, const char *file,
                   int line) {
    if (!(actual >= low && actual <= high)) {
        print_error("%s is %.9g, not between %g and %g\n", what, actual, low, high);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(null)");
        _fail(file, line);
    }
}
