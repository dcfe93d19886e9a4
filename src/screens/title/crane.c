#include "screens/title/crane.h"

#include "base/embedded.h"

static const float SLEW = -0.3f; // of a stick's travel

static const struct {
    Key key;
    float seconds;
} lift[] = {{KEY_F, 2.95f}, {KEY_G, 0.5f}, {KEY_R, 2}};

bool crane_start(Playing *playing, const Blueprint *crane, const Catalogue *catalogue) {
    const EmbeddedFile *file = embedded_find("content/title.json");
    Json *json = json_parse(file->data, file->size, NULL);
    Level level = {0};
    bool started = level_read(&level, json, NULL, NULL) &&
                   playing_start(playing, &(ChallengeDef){&level, crane, catalogue, 1}, NULL);
    level_destroy(&level);
    json_destroy(json);
    for (int i = 0; i < COUNT_OF(lift) && started; i++) {
        Driver driver = {0};
        keys_set(&driver.down, lift[i].key, true);
        playing_advance(playing, &driver, lift[i].seconds);
    }
    return started;
}

void crane_advance(Playing *playing, float seconds) {
    playing_advance(playing, &(Driver){.pad[PAD_LEFT_X] = SLEW}, seconds);
}
