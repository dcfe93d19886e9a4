// An editor on a bare core, and short ways to work it.
#pragma once

#include "edit/hand.h"
#include "edit/plan.h"
#include "machine/catalogue.h"
#include "support/check.h"

typedef struct {
    Catalogue *catalogue;
    Editor editor;
} Workbench;

// `*state` is the Workbench.
int workbench_create(void **state);
int workbench_destroy(void **state);
#define WORKBENCH_TEST(test)                                                                       \
    cmocka_unit_test_setup_teardown(test, workbench_create, workbench_destroy)

// Both fail the test if it is refused, and return the new part's index.
int workbench_put(Workbench *bench, const char *type, Cell cell, Rotation rotation);
int workbench_put_on(Workbench *bench, const char *type, Cell cell, Face face); // as a click does

const Part *workbench_part(const Workbench *bench, int index);
int workbench_count(const Workbench *bench);
Bytes workbench_file(const Workbench *bench); // as it would be saved
