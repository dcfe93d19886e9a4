// The `config` of a part in a machine file: its settings and its binding.
#pragma once

#include "base/json.h"
#include "base/problems.h"
#include "base/text.h"
#include "machine/part.h"

// Into a part that has its type. The program is left to the caller.
void part_config_read(Part *part, const Json *config, const char *place, Problems *problems);
// Takes `config` as it was read (or NULL), and gives a copy that is changed only where `part`
// now differs from it.
Json *part_config_write(const Part *part, const Json *config);

// A name from a fixed list, less any spaces typed around it. Empty if the value is not text.
Snippet part_config_word(const Json *value);
// The id of a part: text or a number. Empty for anything else.
void part_config_read_id(char id[PART_ID_SIZE], const Json *value);
// Lists each key of `object` that is not among `known`, which ends with NULL.
void part_config_report_unknown(const Json *object, const char *const *known, const char *place,
                                Problems *problems);
// One value of a setting, as a file has it. That of a setting which names a part is null.
Json *part_config_write_value(const Setting *setting, float value);
