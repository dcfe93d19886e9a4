#include "replay/kinds/challenge.h"

// A Channel's `reading`. Its `component` is a port's index, and for an output, 3 times that plus
// the axis.
enum {
    READING_SPEED,
    READING_HEIGHT,
    READING_OUTPUT,
    READING_INPUT,
    READING_LOAD,
};

static const struct { const char *unit, *si; } angular_units[] = {{"°", "rad"}, {"°/s", "rad/s"}};

static const char *si_unit(const char *unit) {
    for (int i = 0; i < COUNT_OF(angular_units); i++) {
        if (text_equal(unit, angular_units[i].unit)) {
            return angular_units[i].si;
        }
    }
    return unit ? unit : "";
}

static void add(Channels *out, Channel channel, const char *part_id, const char *id,
                const char *label, const char *suffix) {
    text_format(channel.id, sizeof channel.id, "%s.%s%s%s", part_id, id, suffix[0] ? "." : "",
                suffix);
    text_format(channel.label, sizeof channel.label, "%s%s%s", label, suffix[0] ? " " : "", suffix);
    ARRAY_PUSH(out, channel);
}

static void add_ports(Channels *out, const Part *part, Channel channel) {
    static const char *const axes[] = {"x", "y", "z"};
    const PartType *type = part->type;
    channel.reading = READING_OUTPUT;
    for (int i = 0; i < type->output_count; i++) {
        const Port *port = &type->outputs[i];
        bool is_vector = port->kind == PORT_VEC3;
        channel.unit = si_unit(port->unit);
        for (int axis = 0; axis < (is_vector ? 3 : 1); axis++) {
            channel.component = 3 * i + axis;
            add(out, channel, part->id, port->id, port->name, is_vector ? axes[axis] : "");
        }
    }
    channel.reading = READING_INPUT;
    for (int i = 0; i < type->input_count; i++) {
        channel.component = i;
        channel.unit = si_unit(type->inputs[i].unit);
        add(out, channel, part->id, type->inputs[i].id, type->inputs[i].name, "in");
    }
    PartRating rating = part_rating(part);
    if (rating.force > 0) {
        channel.reading = READING_LOAD;
        channel.unit = rating.linear ? "N" : "N·m";
        add(out, channel, part->id, "load", rating.linear ? "Force" : "Torque", "");
    }
}

// "Wheel 2", or just "Gyro" if there is one.
static void name_source(Channel *channel, const Blueprint *blueprint) {
    const PartType *type = blueprint->parts.items[channel->part].type;
    int number = 0, count = 0;
    for (int i = 0; i < blueprint->parts.count; i++) {
        count += blueprint->parts.items[i].type == type;
        number = i == channel->part ? count : number;
    }
    text_format(channel->source, sizeof channel->source, count > 1 ? "%s %d" : "%s", type->name,
                number);
}

void challenge_channels(Game *game, Channels *out) {
    const Machine *machine = challenge_machine(challenge_of(game));
    const Blueprint *blueprint = machine_blueprint(machine);
    Channel core = {.source = "Machine", .unit = "m/s", .part = machine_core(machine)};
    add(out, core, "machine", "speed", "Speed", "");
    core.unit = "m";
    core.reading = READING_HEIGHT;
    add(out, core, "machine", "height", "Height", "");
    for (int i = 0; i < blueprint->parts.count; i++) {
        const Part *part = &blueprint->parts.items[i];
        Channel channel = {.part = i};
        if (part->type->input_count + part->type->output_count > 0) {
            name_source(&channel, blueprint);
            add_ports(out, part, channel);
        }
    }
}

static float read_output(const Machine *machine, const Part *part, const Channel *channel) {
    const Port *port = &part->type->outputs[channel->component / 3];
    PortValue value = machine_read(machine, channel->part, channel->component / 3);
    if (port->kind == PORT_VEC3) {
        return vec3_get(value.vector, channel->component % 3);
    }
    return value.number * (text_equal(port->unit, channel->unit) ? 1 : RADIANS_PER_DEGREE);
}

float challenge_read_channel(Game *game, const Channel *channel) {
    const Machine *machine = challenge_machine(challenge_of(game));
    const Part *part = &machine_blueprint(machine)->parts.items[channel->part];
    switch (channel->reading) {
    case READING_SPEED:
        return vec3_length(machine_part_velocity(machine, channel->part));
    case READING_HEIGHT:
        return machine_part_pose(machine, channel->part).position.y -
               challenge_level(challenge_of(game))->layout.ground_y;
    case READING_OUTPUT:
        return read_output(machine, part, channel);
    case READING_INPUT:
        return game->tick ? machine_read_input(machine, channel->part, channel->component) : 0;
    default:
        return machine_part_motion(machine, channel->part).load * part_rating(part).force;
    }
}

Vec3 challenge_locate_channel(Game *game, const Channel *channel) {
    return machine_part_pose(challenge_machine(challenge_of(game)), channel->part).position;
}
