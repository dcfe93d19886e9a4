#include "machine/presets.h"

#include "base/embedded.h"
#include "base/text.h"
#include "machine/blueprint_file.h"

#define FOLDER "content/machines"

int preset_count(void) {
    return embedded_folder(FOLDER).count;
}

PresetId preset_id(int index) {
    PresetId id;
    text_copy(id.text, sizeof id.text, embedded_folder(FOLDER).files[index].path + sizeof FOLDER);
    id.text[strcspn(id.text, ".")] = '\0';
    return id;
}

bool preset_load(Blueprint *out, const char *id, const Catalogue *catalogue, Error *error) {
    *out = (Blueprint){0};
    for (int i = 0; i < preset_count(); i++) {
        if (text_equal(preset_id(i).text, id)) {
            const EmbeddedFile *file = &embedded_folder(FOLDER).files[i];
            Json *root = json_parse(file->data, file->size, error);
            bool read = root && blueprint_read(out, root, catalogue, NULL, error);
            json_destroy(root);
            return read;
        }
    }
    return error_set(error, "no ready-made machine is called \"%s\"", text_excerpt(id).text);
}
