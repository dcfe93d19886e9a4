// Tables for spreadsheets, as RFC 4180 has them. Each call appends a cell to the last row.
#pragma once

#include "base/bytes.h"

// Someone's text, which stays text: if a spreadsheet would take it for a formula, it gets an
// apostrophe in front.
void csv_text(Bytes *out, const char *text);
void csv_number(Bytes *out, float value);
void csv_plain(Bytes *out, const char *ours); // that needs no quoting
void csv_end_row(Bytes *out);
