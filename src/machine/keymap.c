#include "machine/keymap.h"

Binding keymap_binding(const Keymap *keymap, const Part *part) {
    Binding binding = *part_binding(part);
    if (keymap->steers && !part->rebound && binding.mode == BINDING_DRIVE) {
        binding.keys[BINDING_LEFT] = KEY_NONE;
        binding.keys[BINDING_RIGHT] = KEY_NONE;
    }
    return binding;
}

Key keymap_key(const Keymap *keymap, const Part *part, SettingRole role) {
    Key key = (Key)part_setting(part, role);
    bool gives_way = setting_template(role)->automatic && !part_is_set(part, role);
    return gives_way && keymap->taken[key] ? KEY_NONE : key;
}

static const char *action_of(const Part *part, const Binding *binding, int key) {
    if (part->type->actuator.kind == ACTUATOR_STEER && binding->mode == BINDING_AXIS) {
        return key == BINDING_POS ? "Right" : "Left";
    }
    return binding_mode_info(binding->mode)->key_labels[key];
}

// With `firm_only`, leaves out the keys that would give way to others.
static KeyUses list_uses(const Keymap *keymap, const Blueprint *blueprint, bool firm_only) {
    KeyUses uses = {0};
    for (int index = 0; index < blueprint->parts.count; index++) {
        const Part *part = &blueprint->parts.items[index];
        Binding binding = keymap_binding(keymap, part);
        for (int i = 0; i < binding_mode_info(binding.mode)->key_count; i++) {
            if (part->type->actuator.kind != ACTUATOR_NONE && binding.keys[i] != KEY_NONE) {
                ARRAY_PUSH(&uses, (KeyUse){binding.keys[i], index, action_of(part, &binding, i)});
            }
        }
        for (int i = 0; i < part->type->setting_count; i++) {
            const Setting *setting = &part->type->settings[i];
            if (setting->kind != SETTING_KEY || (firm_only && setting->automatic)) {
                continue;
            }
            Key key = keymap_key(keymap, part, setting->role);
            if (key != KEY_NONE) {
                ARRAY_PUSH(&uses, (KeyUse){key, index, setting->label});
            }
        }
    }
    return uses;
}

Keymap keymap_of(const Blueprint *blueprint) {
    Keymap keymap = {0};
    ARRAY_EACH (part, &blueprint->parts) {
        keymap.steers |= part->type->actuator.kind == ACTUATOR_STEER;
    }
    KeyUses uses = list_uses(&keymap, blueprint, true);
    ARRAY_EACH (use, &uses) {
        keymap.taken[use->key] = true;
    }
    ARRAY_FREE(&uses);
    return keymap;
}

KeyUses keymap_uses(const Blueprint *blueprint) {
    Keymap keymap = keymap_of(blueprint);
    return list_uses(&keymap, blueprint, false);
}
