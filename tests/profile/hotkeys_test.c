#include "base/array.h"
#include "base/random.h"
#include "profile/hotkeys.h"
#include "support/check.h"

static void assert_menus_workable(const Hotkeys *hotkeys) {
    for (int i = 0; i <= HOTKEY_MENU_NEXT; i++) {
        assert_true(hotkeys_allow(hotkeys, (Hotkey)i, hotkeys->keys[i], NULL));
    }
}

static Key crowded_key(Random *random) {
    static const Key keys[] = {KEY_NONE, KEY_ESCAPE, KEY_ENTER, KEY_TAB,
                               KEY_UP,   KEY_DOWN,   KEY_W,     KEY_C,
                               KEY_1,    KEY_SPACE,  KEY_J,     KEY_CONTROL_LEFT};
    return keys[random_below(random, COUNT_OF(keys))];
}

static void whatever_is_bound_or_stored_menus_keep_their_keys(void **state) {
    Random random = {7};
    Hotkeys hotkeys = hotkeys_usual();
    Json *scrambled = json_new_object();
    for (int turn = 0; turn < 2000; turn++) {
        Hotkey hotkey = (Hotkey)random_below(&random, turn % 2 ? HOTKEY_COUNT : HOTKEY_PLACE);
        Key key = crowded_key(&random);
        if (hotkeys_allow(&hotkeys, hotkey, key, NULL)) {
            hotkeys_bind(&hotkeys, hotkey, key);
        }
        assert_menus_workable(&hotkeys);
        Json *json = json_new_object();
        hotkeys_write(&hotkeys, json);
        Hotkeys read = hotkeys_read(json);
        assert_memory_equal(&read, &hotkeys, sizeof read);
        json_destroy(json);

        json_set(scrambled, hotkey_info(hotkey)->id, json_new_text(key ? key_code(key) : ""));
        read = hotkeys_read(scrambled);
        assert_menus_workable(&read);
    }
    json_destroy(scrambled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_bound_or_stored_menus_keep_their_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
