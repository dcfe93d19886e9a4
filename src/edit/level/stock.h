// What the builder's rack offers. content/stock.json dresses the common things; every other list of
// the layout, and every kind of scenery, gets a tile from its table.
#pragma once

#include "challenge/level.h"

typedef struct {
    Id id, tab;
    char label[TEXT_SIZE(24)], hint[TEXT_SIZE(120)];
    Level clip; // see "moves.h". The start mark's is empty
} Ware;

typedef ARRAY(Ware) Stock;

#define WARE_START "start"
#define TAB_AIR "air"

Stock stock_create(void);
void stock_add_air(Stock *stock); // the vents and pads of content/air-stock.json, under TAB_AIR
void stock_destroy(Stock *stock);
