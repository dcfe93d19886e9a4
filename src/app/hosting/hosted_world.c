#include "app/hosting/hosted_world.h"

#include "app/documents.h"
#include "app/hosting/backups.h"
#include "app/hosting/keeper.h"
#include "world/plan_file.h"
#include "world/starters/starters.h"

static bool choose_path(Path *out, const Arguments *arguments, Error *error) {
    const char *given = arguments_text(arguments, "--world");
    if (!given) {
        Path folder = path_join(arguments->data_folder.text, "hosted");
        *out = path_resolved(folder.text, "world.json");
        return folder_create(folder.text, error);
    }
    *out = path_resolved("", given);
    if (!file_exists(out->text) && starter_find(given)) {
        return error_set(error,
                         "--world names the file to keep it in: try --world %s.json --from %s",
                         given, given);
    }
    if (text_equal(given, "-") || (file_exists(out->text) && path_kind(out->text) != PATH_FILE)) {
        return error_set(error, "--world: \"%s\" is not a file that a world can be kept in",
                         text_excerpt(given).text);
    }
    return true;
}

static bool lock(HostedWorld *world, Error *error) {
    const char *path = world->path.text;
    switch (file_guard_take(&world->guard, path)) {
    case GUARD_TAKEN:
        return error_set(error, "%s: another host is running this world", path);
    case GUARD_UNWRITABLE:
        return error_set(error, "%s: its folder is missing, or cannot be written to", path);
    default:
        return true;
    }
}

static bool read_plan(HostedWorld *world, const char *source, Error *error) {
    Document document;
    if (!documents_open(&document, source, error)) {
        return false;
    }
    Problems problems = {0};
    bool is_read =
        (document_expect(&document, DOCUMENT_WORLD, error) &&
         world_plan_read(&world->plan, document.root, world->catalogue, &problems, error)) ||
        error_prefix(error, "%s", documents_name(source));
    documents_warn(source, &problems);
    document_destroy(&document);
    return is_read;
}

// No save of ours leaves a file damaged, so someone has been at it, and it is theirs to decide.
static bool read_kept_plan(HostedWorld *world, Error *error) {
    Error cause = {0};
    if (read_plan(world, world->path.text, &cause)) {
        return true;
    }
    Path backup = backup_path(world->path.text, 1);
    return file_exists(backup.text) ? error_set(error, "%s (to go back, copy %s over it)",
                                                cause.message, path_name(backup.text))
                                    : error_set(error, "%s", cause.message);
}

bool hosted_world_open(HostedWorld *out, const Arguments *arguments, Error *error) {
    *out = (HostedWorld){.catalogue = documents_catalogue(arguments, error)};
    if (!out->catalogue || !choose_path(&out->path, arguments, error) || !lock(out, error)) {
        return false;
    }
    const char *from = arguments_text(arguments, "--from");
    out->is_new = !file_exists(out->path.text);
    if (out->is_new && !from) {
        out->plan = starter_plan(starter_at(0), 1, out->catalogue);
    } else if (!(out->is_new ? read_plan(out, from, error) : read_kept_plan(out, error))) {
        return false;
    }
    return private_file_read(&out->private_file, out->path.text, error);
}

bool hosted_world_settle(const HostedWorld *world, Error *error) {
    return private_file_write(&world->private_file, world->path.text, error) &&
           (!world->is_new || keeper_write_plan(world->path.text, &world->plan, error));
}

void hosted_world_close(HostedWorld *world) {
    world_plan_destroy(&world->plan);
    json_destroy(world->private_file.seats);
    if (world->catalogue) {
        catalogue_destroy(world->catalogue);
    }
    file_guard_release(world->guard);
}
