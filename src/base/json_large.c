#include "base/json_large.h"

#include "base/text.h"

#include <cJSON.h>

int json_value_count(const Json *json) {
    int count = json != NULL;
    JSON_EACH (member, json) {
        count += json_value_count(member);
    }
    return count;
}

Json *json_view_with(const Json *object, const char *key, Json *value) {
    Json *view = json_new_object();
    JSON_EACH (member, object) {
        if (!text_equal(json_key(member), key)) {
            cJSON_AddItemReferenceToObject(view, json_key(member), (Json *)member);
        }
    }
    cJSON_AddItemToObject(view, key, value);
    return view;
}
