#include "machine/part_config.h"

#define LARGEST_SETTING 1e9 // keeps any sum or product of settings finite

static const char *const binding_key_names[BINDING_KEY_COUNT] = {"pos", "neg", "left", "right"};

typedef struct {
    char text[160];
} Place;

static Place place_within(const char *outer, const char *inner) {
    Place place;
    text_format(place.text, sizeof place.text, "%s: %s", outer, inner);
    return place;
}

// In a machine file, null means the same as leaving a key out.
static bool is_absent(const Json *value) {
    return json_type(value) == JSON_ABSENT || json_type(value) == JSON_NULL;
}

Snippet part_config_word(const Json *value) {
    const char *text = json_text(value) ? json_text(value) : "";
    Snippet word;
    text_copy(word.text, sizeof word.text, text + strspn(text, " \t"));
    for (size_t end = strlen(word.text); end > 0 && strchr(" \t", word.text[end - 1]); end--) {
        word.text[end - 1] = '\0';
    }
    return word;
}

void part_config_read_id(char id[PART_ID_SIZE], const Json *value) {
    memset(id, 0, PART_ID_SIZE);
    if (json_type(value) == JSON_NUMBER) {
        text_copy(id, PART_ID_SIZE, json_excerpt(value).text);
    } else if (json_text(value)) {
        text_copy(id, PART_ID_SIZE, json_text(value));
    }
}

void part_config_report_unknown(const Json *object, const char *const *known, const char *place,
                                Problems *problems) {
    if (json_type(object) != JSON_OBJECT) {
        return;
    }
    JSON_EACH (member, object) {
        if (!problems || problems->unlisted > 0) {
            return;
        }
        Guess key = {.typed = json_key(member)};
        bool is_known = false;
        for (const char *const *name = known; *name && !is_known; name++) {
            is_known = text_equal(*name, key.typed);
            guess_consider(&key, *name);
        }
        if (!is_known) {
            problems_add(problems, place, "unknown field \"%s\"%s is not used",
                         text_excerpt(key.typed).text, guess_hint(&key).text);
        }
    }
}

static Key read_key(const Json *value, const char *place, Problems *problems) {
    if (is_absent(value) || text_equal(json_text(value), "")) {
        return KEY_NONE;
    }
    Key key = key_from_typed((json_text(value) ? part_config_word : json_excerpt)(value).text);
    if (key == KEY_NONE) {
        problems_add(problems, place,
                     "%s is not a key, such as \"KeyW\" or \"Space\", so it is never down",
                     json_excerpt(value).text);
    }
    return key;
}

static Json *write_key(Key key) {
    return key_code(key) ? json_new_text(key_code(key)) : json_new_null();
}

// ---- Bindings ----

static BindingMode read_mode(const Json *value, const char *place, Problems *problems) {
    Snippet word = part_config_word(value);
    BindingMode mode = binding_mode_named(word.text);
    if (mode == BINDING_NONE && !text_equal(word.text, binding_mode_info(mode)->name)) {
        Guess guess = {.typed = word.text};
        for (int i = 0; i < BINDING_MODE_COUNT; i++) {
            guess_consider(&guess, binding_mode_names[i]);
        }
        problems_add(problems, place, "%s is not a mode%s, so nothing works this part",
                     json_excerpt(value).text, guess_hint(&guess).text);
    }
    return mode;
}

// Fields left over from another mode are common, and pass without remark.
static Binding read_binding(const Json *json, const char *place, Problems *problems) {
    Binding binding = {.mode = read_mode(json_get(json, "mode"), place, problems)};
    const BindingModeInfo *info = binding_mode_info(binding.mode);
    for (int i = 0; i < info->key_count && i < BINDING_KEY_COUNT; i++) {
        const char *name = binding_key_names[i];
        binding.keys[i] = read_key(json_get(json, name), place_within(place, name).text, problems);
    }
    double side = 0;
    if (binding.mode == BINDING_DRIVE && json_number(json_get(json, "side"), &side)) {
        binding.side = (side > 0) - (side < 0);
    }
    if (binding.mode == BINDING_SENSOR) {
        json_flag(json_get(json, "invert"), &binding.invert);
    }
    if (info->has_source) {
        part_config_read_id(binding.source, json_get(json, "source"));
    }
    return binding;
}

static Json *write_binding(const Binding *binding) {
    const BindingModeInfo *info = binding_mode_info(binding->mode);
    Json *json = json_new_object();
    json_set(json, "mode", json_new_text(info->name));
    for (int i = 0; i < info->key_count && i < BINDING_KEY_COUNT; i++) {
        json_set(json, binding_key_names[i], write_key(binding->keys[i]));
    }
    if (binding->mode == BINDING_DRIVE && binding->side) {
        json_set(json, "side", json_new_number(binding->side));
    }
    if (info->has_source && binding->source[0]) {
        json_set(json, "source", json_new_text(binding->source));
    }
    if (binding->mode == BINDING_SENSOR) {
        json_set(json, "invert", json_new_flag(binding->invert));
    }
    return json;
}

// ---- Settings ----

static bool read_number(const Setting *setting, const Json *json, float *value, const char *place,
                        Problems *problems) {
    double number = 0;
    if (!json_number(json, &number)) {
        return false;
    }
    *value = (float)(number < -LARGEST_SETTING  ? -LARGEST_SETTING
                     : number > LARGEST_SETTING ? LARGEST_SETTING
                                                : number);
    *value = scalar_abs(*value) < 1e-20f ? 0 : *value;
    float used = scalar_clamp(*value, setting->min, setting->max);
    if (setting->kind == SETTING_SIGN) {
        *value = scalar_sign(*value);
    } else if (used != *value && !setting->unclamped) {
        problems_add(problems, place, "%s is outside %s to %s, so it acts as %s",
                     json_excerpt(json).text, text_of_float(setting->min).text,
                     text_of_float(setting->max).text, text_of_float(used).text);
    }
    return true;
}

// Says what was wanted instead, or gives NULL if the value will do.
static const char *read_value(Part *part, int index, const Json *json, const char *place,
                              Problems *problems) {
    const Setting *setting = &part->type->settings[index];
    float *value = &part->values[index];
    bool flag = false;
    switch (setting->kind) {
    case SETTING_FLAG:
        if (!json_flag(json, &flag)) {
            return "true or false";
        }
        *value = flag;
        return NULL;
    case SETTING_CHOICE:
        *value = text_equal(part_config_word(json).text, setting->choices[1].name);
        return *value || text_equal(part_config_word(json).text, setting->choices[0].name)
                   ? NULL
                   : "one of its choices";
    case SETTING_KEY:
        *value = read_key(json, place, problems);
        return NULL;
    case SETTING_PART:
        part_config_read_id(part->follows, json);
        return part->follows[0] ? NULL : "the id of a part";
    default:
        return read_number(setting, json, value, place, problems) ? NULL : "a number";
    }
}

static void read_setting(Part *part, int index, const Json *config, const char *place,
                         Problems *problems) {
    const Setting *setting = &part->type->settings[index];
    const Json *json =
        json_get(setting->within ? json_get(config, setting->within) : config, setting->key);
    if (!json || (is_absent(json) && setting->kind != SETTING_KEY)) {
        return;
    }
    Place inner = place_within(setting->within ? place_within(place, setting->within).text : place,
                               setting->key);
    const char *wanted = read_value(part, index, json, inner.text, problems);
    if (!wanted) {
        part->touched |= 1U << index;
    } else if (setting->kind == SETTING_CHOICE) {
        problems_add(problems, inner.text, "%s is not \"%s\" or \"%s\", so the default is used",
                     json_excerpt(json).text, setting->choices[0].name, setting->choices[1].name);
    } else {
        problems_add(problems, inner.text, "%s is not %s, so the default is used",
                     json_excerpt(json).text, wanted);
    }
}

Json *part_config_write_value(const Setting *setting, float value) {
    switch (setting->kind) {
    case SETTING_FLAG:
        return json_new_flag(value != 0);
    case SETTING_CHOICE:
        return json_new_text(setting->choices[value != 0].name);
    case SETTING_KEY:
        return write_key((Key)value);
    case SETTING_PART:
        return json_new_null();
    default:
        return json_new_float(value);
    }
}

static Json *write_value(const Part *part, int index) {
    const Setting *setting = &part->type->settings[index];
    return setting->kind == SETTING_PART ? json_new_text(part->follows)
                                         : part_config_write_value(setting, part->values[index]);
}

// ---- The whole ----

// Whether `config` itself, or the object `within` it, may have the key that was typed.
static bool is_known(const PartType *type, const char *within, Guess *key) {
    const char *others[] = {
        type->actuator.kind != ACTUATOR_NONE ? "binding" : NULL,
        type->traits & TRAIT_COMPUTER ? "program" : NULL,
        type->sensor.range > 0 ? "invert" : NULL, // saved by older games, and never used
    };
    for (int i = 0; i < type->setting_count + COUNT_OF(others); i++) {
        const Setting *setting = i < type->setting_count ? &type->settings[i] : NULL;
        const char *name = !setting          ? others[i - type->setting_count]
                           : setting->within ? setting->within
                                             : setting->key;
        if (within) {
            name = setting && text_equal(setting->within, within) ? setting->key : NULL;
        }
        if (text_equal(name, key->typed)) {
            return true;
        }
        if (name) {
            guess_consider(key, name);
        }
    }
    return false;
}

static bool holds_settings(const PartType *type, const char *key) {
    for (int i = 0; i < type->setting_count; i++) {
        if (text_equal(type->settings[i].within, key)) {
            return true;
        }
    }
    return false;
}

static void report_keys(const PartType *type, const Json *object, const char *within,
                        const char *place, Problems *problems) {
    if (!is_absent(object) && json_type(object) != JSON_OBJECT) {
        problems_add(problems, place, "%s: %s is not an object, so it is not used",
                     within ? within : "config", json_excerpt(object).text);
        return;
    }
    JSON_EACH (member, object) {
        Guess key = {.typed = json_key(member)};
        if (problems->unlisted > 0) {
            return;
        }
        if (!is_known(type, within, &key)) {
            problems_add(problems, within ? place_within(place, within).text : place,
                         "%s %s has no setting \"%s\"%s, so it is not used",
                         text_article(type->name), type->name, text_excerpt(key.typed).text,
                         guess_hint(&key).text);
        } else if (!within && holds_settings(type, key.typed)) {
            report_keys(type, member, key.typed, place, problems);
        }
    }
}

void part_config_read(Part *part, const Json *config, const char *place, Problems *problems) {
    if (problems) {
        report_keys(part->type, config, NULL, place, problems);
    }
    for (int i = 0; i < part->type->setting_count; i++) {
        read_setting(part, i, config, place, problems);
    }
    const Json *binding = json_get(config, "binding");
    if (is_absent(binding) || part->type->actuator.kind == ACTUATOR_NONE) {
        return;
    }
    if (json_type(binding) == JSON_OBJECT) {
        part->rebound = true;
        part->binding = read_binding(binding, place_within(place, "binding").text, problems);
    } else {
        problems_add(problems, place, "binding: %s is not an object, so the default is used",
                     json_excerpt(binding).text);
    }
}

static Json *object_like(const Json *json) {
    return json_type(json) == JSON_OBJECT ? json_copy(json) : json_new_object();
}

static void put(Json *object, const char *key, Json *value) {
    if (value) {
        json_set(object, key, value);
    } else {
        json_remove(object, key);
    }
}

static void write_setting(Json *config, const Part *part, int index) {
    const Setting *setting = &part->type->settings[index];
    Json *value = part_is_set(part, setting->role) ? write_value(part, index) : NULL;
    if (!setting->within) {
        put(config, setting->key, value);
        return;
    }
    Json *holder =
        json_set(config, setting->within, object_like(json_get(config, setting->within)));
    put(holder, setting->key, value);
    if (json_count(holder) == 0) {
        json_remove(config, setting->within);
    }
}

Json *part_config_write(const Part *part, const Json *config) {
    Part was = part_make(part->type, part->cell, part->rotation);
    part_config_read(&was, config, "", NULL);
    Json *json = object_like(config);
    for (int i = 0; i < part->type->setting_count; i++) {
        bool same = part->type->settings[i].kind == SETTING_PART
                        ? text_equal(was.follows, part->follows)
                        : was.values[i] == part->values[i];
        if (!same || ((was.touched ^ part->touched) >> i & 1)) {
            write_setting(json, part, i);
        }
    }
    if (was.rebound != part->rebound || !binding_equal(part_binding(&was), part_binding(part))) {
        put(json, "binding", part->rebound ? write_binding(&part->binding) : NULL);
    }
    return json;
}
