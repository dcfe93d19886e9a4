#include "machine/groups_file.h"

#include "base/text.h"

#define GROUP_TEXT_SIZE TEXT_SIZE(40)

static void read_text(char *out, const Json *value) {
    double number = 0;
    if (json_text(value)) {
        text_clean(out, GROUP_TEXT_SIZE, json_text(value));
    } else if (json_type(value) == JSON_NUMBER && json_number(value, &number)) {
        text_copy(out, GROUP_TEXT_SIZE, text_of_double(number).text);
    }
}

int groups_find(const Blueprint *blueprint, const Json *id) {
    char wanted[GROUP_TEXT_SIZE] = "";
    read_text(wanted, id);
    for (int i = 0; wanted[0] && i < blueprint->groups.count; i++) {
        if (text_equal(blueprint->groups.items[i].id, wanted)) {
            return i + 1;
        }
    }
    return 0;
}

// How many groups it is within, counting itself; past the limit if its parents go round.
static int depth_of(const Blueprint *blueprint, int group) {
    int depth = 0;
    for (; group && depth <= BLUEPRINT_MAX_GROUP_DEPTH; depth++) {
        group = blueprint->groups.items[group - 1].parent;
    }
    return depth;
}

static void link_parents(Blueprint *blueprint, const Json *const *parents, Problems *problems) {
    PartGroup *groups = blueprint->groups.items;
    for (int i = 0; i < blueprint->groups.count; i++) {
        groups[i].parent = groups_find(blueprint, parents[i]);
    }
    for (int i = 0; i < blueprint->groups.count; i++) {
        bool missing = !groups[i].parent && json_type(parents[i]) > JSON_NULL;
        if (missing || depth_of(blueprint, i + 1) > BLUEPRINT_MAX_GROUP_DEPTH) {
            groups[i].parent = 0;
            problems_add(problems, "groups", "the parent of \"%s\" is %s, so it has none",
                         groups[i].id, missing ? "missing" : "circular or more than 8 deep");
        }
    }
}

void groups_read(Blueprint *blueprint, const Json *list, Problems *problems) {
    if (json_type(list) != JSON_LIST) {
        if (json_type(list) > JSON_NULL) {
            problems_add(problems, "groups", "this is %s, not a list, so it is not used",
                         json_type_name(list));
        }
        return;
    }
    const Json *parents[BLUEPRINT_MAX_GROUPS] = {0};
    int number = 0;
    JSON_EACH (entry, list) {
        if (++number > BLUEPRINT_MAX_GROUPS) {
            problems_add(problems, "groups", "there are %d, so only the first %d are used",
                         json_count(list), BLUEPRINT_MAX_GROUPS);
            break;
        }
        PartGroup group = {0};
        read_text(group.id, json_get(entry, "id"));
        read_text(group.name, json_get(entry, "name"));
        if (!group.id[0] || groups_find(blueprint, json_get(entry, "id"))) {
            problems_add(problems, "groups", "entry %d has no id of its own, so it is not used",
                         number);
            continue;
        }
        parents[blueprint->groups.count] = json_get(entry, "parent");
        ARRAY_PUSH(&blueprint->groups, group);
    }
    link_parents(blueprint, parents, problems);
}

Json *groups_write(const Blueprint *blueprint) {
    Json *list = json_new_list();
    ARRAY_EACH (group, &blueprint->groups) {
        Json *entry = json_push(list, json_new_object());
        json_set(entry, "id", json_new_text(group->id));
        json_set(entry, "name", json_new_text(group->name));
        json_set(entry, "parent",
                 group->parent ? json_new_text(blueprint->groups.items[group->parent - 1].id)
                               : json_new_null());
    }
    return list;
}
