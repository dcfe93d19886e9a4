#include "challenge/endings.h"

void check_ending(GameStatus status, const char *outcome, const char *cause, const char *file,
                  int line) {
    char whole[REASON_SIZE + 40];
    text_format(whole, sizeof whole, "[%s] at tick %u: %s", outcome_name(status.outcome),
                (unsigned)status.clock, status.reason);
    char wanted[20];
    text_format(wanted, sizeof wanted, "[%s]", outcome);
    check_contains(whole, wanted, file, line);
    check_contains(whole, cause, file, line);
}
