#include "app/hosting/keeper.h"

#include "app/hosting/backups.h"
#include "base/hash.h"
#include "platform/background.h"
#include "world/plan_file.h"

// However fast players come and go, their seats are written no oftener.
static const double seats_seconds = 1;

// From its start to its end, only the thread that does it touches this.
typedef struct {
    const char *path;
    bool has_plan, has_seats, backs_up;
    WorldPlan plan;
    PrivateFile private_file;
    uint64_t hash; // of the text last written; replaced by this one's

    bool is_written, has_backed_up;
    Error failure, backup_failure;
} Save;

struct Keeper {
    KeeperDef def;
    Background *background;
    Task *task; // NULL unless `save` is under way
    Save save;
    double save_due, seats_due, backup_due;
    uint32_t seatings, edits; // the host's counts, as last saved
    uint32_t edits_told;      // and as the log last had them
    Error last_failure;
};

// ---- On the other thread

bool keeper_write_plan(const char *path, const WorldPlan *plan, Error *error) {
    Bytes text = {0};
    world_plan_write_text(&text, plan);
    bool is_written = file_write(path, text.data, text.size, error);
    bytes_destroy(&text);
    return is_written;
}

static void write_world(Save *save) {
    Bytes text = {0};
    world_plan_write_text(&text, &save->plan);
    world_plan_destroy(&save->plan);
    uint64_t hash = hash_bytes(0, text.data, text.size);
    if (hash != save->hash || path_kind(save->path) != PATH_FILE) {
        save->has_backed_up = save->backs_up && backups_add(save->path, &save->backup_failure);
        save->is_written = file_write(save->path, text.data, text.size, &save->failure);
        save->hash = save->is_written ? hash : 0;
    }
    bytes_destroy(&text);
}

static void *begin_save(ByteReader *input) {
    void *save = NULL;
    bytes_read(input, &save, sizeof save);
    return save;
}

static bool do_save(void *state, Bytes *message) {
    (void)message;
    Save *save = state;
    if (save->has_plan) {
        write_world(save);
    }
    if (save->has_seats) {
        private_file_write(&save->private_file, save->path, &save->failure);
        json_destroy(save->private_file.seats);
    }
    return false;
}

static void end_save(void *state) {
    (void)state;
}

// A host's workers are always threads, so this one is handed a pointer and not a copy.
static const Work save_work = {begin_save, do_save, end_save};

// ---- On the tick

static void start(Keeper *keeper, bool with_plan, double now) {
    const NetHost *host = keeper->def.host;
    NetHostCounts counts = net_host_counts(host);
    Save *save = &keeper->save;
    *save = (Save){keeper->def.path, with_plan,
                   .has_seats = counts.seatings != keeper->seatings || save->failure.message[0],
                   .backs_up = now >= keeper->backup_due, .hash = save->hash};
    if (with_plan) {
        save->plan = net_host_capture(host);
        keeper->save_due = now + keeper->def.seconds;
        keeper->edits = counts.edits;
    }
    if (save->has_seats) {
        text_copy(save->private_file.secret, sizeof save->private_file.secret, keeper->def.secret);
        save->private_file.seats = net_host_seats(host);
        keeper->seatings = counts.seatings;
        keeper->seats_due = now + seats_seconds;
    }
    keeper->task = background_start(keeper->background, &save_work,
                                    &(Bytes){(uint8_t *)&save, sizeof(void *)});
}

// Machines at work change a world all day, so only saves that hold new edits are worth a line.
static void report(Keeper *keeper) {
    const Save *save = &keeper->save;
    Log *log = keeper->def.log;
    const char *failure = save->failure.message;
    if (failure[0] && !text_equal(failure, keeper->last_failure.message)) {
        log_line(log, "NOT SAVED: %s. The host goes on, and will keep trying", failure);
    } else if (!failure[0] && save->is_written &&
               (keeper->edits != keeper->edits_told || keeper->last_failure.message[0])) {
        log_line(log, "saved %s", save->path);
        keeper->edits_told = keeper->edits;
    }
    if (!failure[0] && save->backup_failure.message[0]) {
        log_line(log, "no backup was made: %s", save->backup_failure.message);
    }
    if (failure[0] || save->has_plan) {
        keeper->last_failure = save->failure;
    }
}

Keeper *keeper_create(const KeeperDef *def, double now) {
    Keeper keeper = {*def, background_create(1), .save_due = now + def->seconds, .backup_due = now};
    return memory_copy(&keeper, sizeof keeper);
}

void keeper_advance(Keeper *keeper, double now) {
    if (keeper->task && task_is_over(keeper->task)) {
        task_drop(keeper->task);
        keeper->task = NULL;
        report(keeper);
        if (keeper->save.has_backed_up) {
            keeper->backup_due = now + KEEPER_SAVES_A_BACKUP * keeper->def.seconds;
        }
    }
    bool seats_are_due =
        now >= keeper->seats_due && net_host_counts(keeper->def.host).seatings != keeper->seatings;
    if (!keeper->task && (now >= keeper->save_due || seats_are_due)) {
        start(keeper, now >= keeper->save_due, now);
    }
}

bool keeper_finish(Keeper *keeper, Error *error) {
    background_finish(keeper->background);
    task_drop(keeper->task);
    start(keeper, true, keeper->save_due);
    background_finish(keeper->background);
    task_drop(keeper->task);
    background_destroy(keeper->background);
    Error failure = keeper->save.failure;
    memory_free(keeper);
    return !failure.message[0] || error_set(error, "NOT SAVED: %s", failure.message);
}
