// A cube of pipes, by signed-distance ray marching. A ray walks the grid cell by cell, and marches
// a cell's distance field only from where it enters to where it leaves, so no step can carry it
// over a pipe of the next. All is in the cube's frame, and lit as in stage.glsl.

VARYING vec2 v_screen;

#ifdef VERTEX
void main() {
    v_screen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(v_screen, 0, 1);
}
#else
precision highp int;
uniform highp usampler2D u_cells; // PipeCell of pipework.h
layout(std140) uniform Pipework {
    vec4 u_eye;                    // w: the cube's size
    vec4 u_right, u_up, u_forward; // w: the slopes of the view's sides, and of one pixel
    vec4 u_to_sun, u_zenith;       // w: the glitch; seconds
    vec4 u_sun, u_above, u_below, u_horizon, u_high_sky; // the horizon's w: 1 if there is a sky
    vec4 u_radii;                  // of a pipe, a bend and a junction; how far the gate is open
    vec4 u_walls[6], u_paints[3], u_bounds[3], u_beads[9], u_ghosts[6];
};
out vec4 o_colour;

#define SIZE u_eye.w
#define OPENED u_radii.w
const float FAR = 1e4;
const vec3 INK = vec3(0.008, 0.018, 0.035), PLATE = vec3(0.02, 0.135, 0.29);
const vec3 CREAM = vec3(1, 0.9, 0.72), YELLOW = vec3(1, 0.55, 0.03), STEEL = vec3(0.42, 0.5, 0.56);
const vec3 TEAL = vec3(0.01, 0.62, 0.55), RED = vec3(0.75, 0.025, 0.025);
const vec3 VIOLET = vec3(0.36, 0.16, 1), GREEN = vec3(0.04, 0.75, 0.2);

// smoothstep, which GLSL leaves undefined for a ramp that falls.
float ramp(float from, float to, float x) {
    float t = clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

float least(vec3 v) { return min(v.x, min(v.y, v.z)); }
float most(vec3 v) { return max(v.x, max(v.y, v.z)); }

// ---- A cell's distance field, about its centre

struct Cell {
    vec3 low, high; // how far its pipes reach along each axis
    float ball;
    vec3 axis;      // of its fitting, which is a blunt cone:
    vec4 cone;      // its middle along that, half its length, its radius there and its flare
};

uvec4 texel_at(vec3 cell) {
    return texelFetch(u_cells, ivec2(cell.x, cell.y + SIZE * cell.z), 0);
}

Cell cell_of(uvec4 texel) {
    vec3 high = vec3(uvec3(texel.r) >> uvec3(0, 2, 4) & 1u);
    vec3 low = vec3(uvec3(texel.r) >> uvec3(1, 3, 5) & 1u);
    float count = dot(high + low, vec3(1));
    float ball = count > 2.5 ? u_radii.z : dot(high, low) > 0.5 ? 0.0 : u_radii.y;
    uint shape = texel.g >> 3, way = texel.g & 7u;
    vec3 axis = vec3(equal(uvec3(way >> 1), uvec3(0, 1, 2))) * (1.0 - 2.0 * float(way & 1u));
    vec4 cone = shape == 0u   ? vec4(0, 0, -9, 0)
                : shape == 1u ? vec4(0.5, 0.2, 0.2, -0.5)
                : shape == 2u ? vec4(0.5, 0.2, 0.2, 0.5)
                : shape == 3u ? vec4(0.5, 0.04, 0.38 - 0.23 * OPENED, 0)
                : shape == 4u ? vec4(0.06 * OPENED - 0.06, 0.17 - 0.06 * OPENED, 0.25, 0)
                              : vec4(-0.04, 0.2, 0.22, -0.55);
    return Cell(-low, high, ball, axis, cone);
}

// To the nearest pipe's middle line, squared, for each axis.
vec3 off_pipes(Cell cell, vec3 p) {
    vec3 beyond = p - clamp(p, cell.low, cell.high), square = p * p;
    return beyond * beyond + square.yzx + square.zxy;
}

// To the pipes, the ball and the fitting.
vec3 distances(Cell cell, vec3 p) {
    float square = dot(p, p), along = dot(p, cell.axis), up = along - cell.cone.x;
    vec2 d = vec2(abs(up) - cell.cone.y,
                  (sqrt(max(square - along * along, 0.0)) - cell.cone.z - cell.cone.w * up) * 0.87);
    return vec3(sqrt(least(off_pipes(cell, p))) - u_radii.x, sqrt(square) - cell.ball,
                length(max(d, 0.0)) + min(max(d.x, d.y), 0.0) - 0.03);
}

// ---- The walk

// Where a ray enters and leaves the cube.
vec2 span_of(vec3 from, vec3 way) {
    vec3 a = -from / way, b = (SIZE - from) / way;
    return vec2(max(most(min(a, b)), 0.0), least(max(a, b)));
}

// How far along the ray a surface is, or FAR; and how near it passed any before that, as a share
// of `margin`.
vec2 walk(vec3 from, vec3 way, vec2 span, float margin, out vec3 at) {
    at = clamp(floor(from + way * span.x), 0.0, SIZE - 1.0);
    vec3 stride = sign(way), pace = stride / way;
    vec3 exits = (at + 0.5 + 0.5 * stride - from) / way;
    vec3 squeeze = inversesqrt(max(1.0 - way * way, 1e-6));
    // The least step can miss only what it would graze by a thousandth of a cell.
    float least_step = clamp(margin, 0.008, 0.03);
    float entry = span.x, hit = FAR, nearest = margin, last = FAR;
    while (entry < span.y - 1e-4 && hit == FAR) {
        float exit = least(exits);
        uvec4 texel = texel_at(at);
        vec3 origin = from - at - 0.5, moment = cross(origin, way);
        // A ray that passes wide of the three axes and of the ball needs no marching.
        vec3 wide = abs(moment) * squeeze +
                    vec3(equal(uvec3(texel.r) & uvec3(3, 12, 48), uvec3(0))) * FAR;
        bool is_near = texel.r != 0u && (texel.g != 0u || least(wide) < u_radii.x + margin ||
                                         length(moment) < u_radii.z + margin);
        if (is_near) {
            Cell cell = cell_of(texel);
            for (float t = entry; t < exit + least_step && hit == FAR;) {
                float d = least(distances(cell, origin + way * min(t, exit)));
                nearest = d > last ? min(nearest, last) : nearest;
                last = d;
                hit = d < 0.0003 ? min(t, exit) + d : FAR;
                t += max(d, least_step);
            }
        }
        vec3 crossed = step(exits, exits.yzx) * step(exits, exits.zxy) * step(FAR, hit);
        at += crossed * stride;
        exits += crossed * pace;
        entry = exit;
    }
    return vec2(hit, (hit == FAR ? min(nearest, last) : nearest) / margin);
}

// ---- Blobs

// Each bead adds to a field that falls off exponentially, so that near ones run together.
const float BLEND = 15.0;

float blob_distance(vec3 p) {
    float field = 1e-20;
    for (int i = 0; i < 9; i++) {
        field += exp2(BLEND * (u_beads[i].w - distance(p, u_beads[i].xyz)));
    }
    return -log2(field) / BLEND;
}

// Where the ray meets them, or passes nearest; and how near.
vec2 march_blobs(vec3 way) {
    float t = FAR, end = 0.0;
    for (int i = 0; i < 3; i++) {
        vec3 to = u_bounds[i].xyz - u_eye.xyz;
        float along = dot(to, way), reach = u_bounds[i].w;
        bool meets = dot(to, to) - along * along < reach * reach && reach > 0.0;
        t = meets ? min(t, along - reach) : t;
        end = meets ? max(end, along + reach) : end;
    }
    vec2 nearest = vec2(FAR);
    for (int i = 0; i < 40 && t < end && nearest.y > 0.0; i++) {
        float d = blob_distance(u_eye.xyz + way * t) - 0.002;
        nearest = d < nearest.y ? vec2(t + min(d, 0.0), d) : nearest;
        t += max(d + 0.002, 0.008);
    }
    return nearest;
}

// ---- Light

vec3 lit(vec3 albedo, vec3 normal, vec3 way, float sun, float open, float gloss) {
    vec3 sky = mix(u_below.rgb, u_above.rgb, dot(normal, u_zenith.xyz) * 0.5 + 0.5);
    float glint = pow(max(dot(normal, normalize(u_to_sun.xyz - way)), 0.0), 48.0);
    return albedo * (u_sun.rgb * max(dot(normal, u_to_sun.xyz), 0.0) * sun + sky * open) +
           glint * gloss * sun;
}

vec3 finished(vec3 c) {
    float peak = max(most(c), 0.8), squeezed = 1.0 - 0.04 / (peak - 0.6);
    c = mix(vec3(squeezed), c * (squeezed / peak), 1.0 / (0.15 * (peak - squeezed) + 1.0));
    return 1.2293 * sqrt(c + 0.0005) - 0.2142 * c - 0.0232;
}

float sunlight(vec3 p) {
    float sun = 1.0;
#ifdef SHADOWS
    vec3 at, way = u_to_sun.xyz + 1e-5;
    vec2 found = walk(p, way, span_of(p, way), 0.13, at);
    sun = found.x < FAR ? 0.0 : ramp(0.0, 1.0, found.y);
    for (int i = 0; i < 9; i += 3) {
        vec3 to = u_beads[i].xyz - p;
        sun *= ramp(-0.05, 0.25, length(to - way * max(dot(to, way), 0.0)) - u_beads[i].w);
    }
#endif
    return sun;
}

// How much of the last pixel inside an outline this is, on a surface of that radius.
float rim_of(vec3 normal, vec3 way, float radius, float pixel) {
    float facing = dot(normal, way);
    return max(1.0 - facing * facing * radius / (2.0 * pixel), 0.0);
}

// ---- Surfaces

struct Surface {
    vec3 albedo, normal;
    float open, glow; // how little is round it; how much it lights itself
};

vec3 fitting_colour(uint shape, Cell cell, vec3 p) {
    float along = dot(p, cell.axis), across = length(p - cell.axis * along);
    vec3 key = mix(VIOLET, GREEN, OPENED);
    float onward = (along - 0.5) * (shape == 1u ? 1.0 : -1.0); // through a valve
    return shape < 3u    ? (onward < -0.21 ? 0.2 * TEAL : mix(TEAL, CREAM, ramp(0.09, 0.11, onward)))
           : shape == 3u ? mix(key, CREAM, ramp(0.025, 0.015, abs(across - 0.26)))
           : shape == 4u ? mix(key, CREAM, ramp(0.13, 0.11, across) * step(along, 0.0))
           : along < -0.25 ? RED * ramp(0.22, 0.3, across)
                           : mix(RED, CREAM, ramp(0.045, 0.035, abs(along + 0.06)));
}

Surface pipe_surface(vec3 world, vec3 at) {
    uvec4 texel = texel_at(at);
    Cell cell = cell_of(texel);
    vec3 p = world - at - 0.5, d = distances(cell, p);
    const vec2 e = vec2(0.003, 0);
    vec3 normal = normalize(vec3(least(distances(cell, p + e.xyy)), least(distances(cell, p + e.yxy)),
                                 least(distances(cell, p + e.yyx))) - least(d));
    float open = 0.35 + 0.65 * ramp(0.02, 0.14, least(distances(cell, p + normal * 0.14)));
    if (d.z < min(d.x, d.y)) {
        return Surface(fitting_colour(texel.g >> 3, cell, p), normal, open, 0.45);
    }
    vec3 off = off_pipes(cell, p);
    uint axis = off.x == least(off) ? 0u : off.y == least(off) ? 1u : 2u, paint = texel.b >> 6;
    bool is_ball = d.y < d.x;
    uint ways = is_ball ? 63u : 1u << (2u * axis + uint(p[axis] < 0.0));
    float strength = (texel.b & ways) != 0u ? float(texel.a) / 255.0 : 0.0;
    float stripe = ramp(-0.3, 0.3, sin(dot(p, vec3(18.85)) + u_zenith.w * 6.0));
    vec3 colour = paint == 3u ? GREEN * (0.45 + 0.75 * stripe)
                              : u_paints[min(paint, 2u)].rgb;
    bool is_junction = is_ball && cell.ball == u_radii.z;
    vec3 albedo = is_junction ? YELLOW : mix(is_ball ? STEEL : CREAM, colour, strength);
    return Surface(albedo, normal, open, (paint == 3u ? 0.6 : 0.3) * strength);
}

// How far a point of the cube's skin is from the nearest edge.
float edge_distance(vec3 p) {
    vec3 inset = min(p, SIZE - p);
    return dot(inset, vec3(1)) - least(inset) - most(inset);
}

// A blueprint, ruled by the cell, with a border and a die's pips in its own colour.
Surface wall_surface(vec3 p, float pixel) {
    vec3 inset = min(p, SIZE - p);
    int axis = inset.x == least(inset) ? 0 : inset.y == least(inset) ? 1 : 2;
    int face = 2 * axis + int(p[axis] < 0.5);
    vec3 normal = vec3(equal(ivec3(axis), ivec3(0, 1, 2))) * (p[axis] < 0.5 ? 1.0 : -1.0);
    vec2 spot = axis == 0 ? p.yz : axis == 1 ? p.xz : p.xy, ruled = abs(fract(spot + 0.5) - 0.5);
    vec2 die = spot / SIZE - 0.5;
    float pip = face % 2 == 0 ? length(die) : FAR;
    pip = face > 0 ? min(pip, length(abs(face > 2 ? die : die * step(0.0, die.x * die.y)) - 0.27)) : pip;
    pip = face == 5 ? min(pip, length(abs(die) - vec2(0.27, 0))) : pip;
    float edge = edge_distance(p), band = 0.022 * SIZE;
    vec3 own = u_walls[face].rgb, albedo = PLATE;
    albedo *= 1.0 + 0.45 * ramp(pixel, -pixel, (pip - 0.085) * SIZE);
    albedo *= 1.0 + 0.55 * ramp(1.5 * pixel, 0.0, min(ruled.x, ruled.y));
    albedo = mix(albedo, own, ramp(band + pixel, band - pixel, edge));
    return Surface(albedo, normal, 0.6 + 0.4 * ramp(0.0, 0.3 * SIZE, edge), edge < band ? 0.7 : 0.3);
}

vec3 blob_colour(vec3 p, vec3 way, float pixel) {
    vec3 normal = vec3(0), albedo = vec3(0);
    float field = 1e-20;
    for (int i = 0; i < 9; i++) {
        vec3 out_of = p - u_beads[i].xyz;
        float share = exp2(BLEND * (u_beads[i].w - length(out_of)));
        normal += normalize(out_of) * share;
        albedo += u_paints[i / 3].rgb * share;
        field += share;
    }
    normal = normalize(normal);
    albedo /= field;
    // Light that has come through it gathers on the side away from the sun.
    float gathered = ramp(0.6, -0.6, dot(normal, u_to_sun.xyz));
    vec3 colour = albedo * (0.72 + 0.25 * dot(normal, u_to_sun.xyz) + 1.1 * gathered) + 0.08 * gathered;
    vec3 lamp = normalize(u_to_sun.xyz + u_zenith.xyz * 0.3 - way);
    float shine = max(ramp(0.965, 0.985, dot(normal, lamp)), 0.12 * ramp(0.75, 1.0, dot(normal, lamp)));
    return mix(colour, vec3(1.3), max(shine, rim_of(normal, way, 0.25, pixel)));
}

// ---- The picture

// The sky, and the soft patch that the cube throws on it.
vec4 backdrop(vec3 way, vec2 screen) {
    float height = ramp(-1.0, 1.15, screen.y); // by way of a paler blue, since straight is grey
    vec3 sky = mix(u_horizon.rgb, u_high_sky.rgb, height) +
               height * (1.0 - height) * vec3(0.06, 0.2, 0.3);
    vec3 to_floor = 0.5 * SIZE - u_zenith.xyz * 0.74 * SIZE - u_eye.xyz;
    float t = dot(to_floor, u_zenith.xyz) / min(dot(way, u_zenith.xyz), -1e-3);
    float shade = ramp(0.85, 0.1, length(way * t - to_floor) / SIZE);
    return vec4(sky * (1.0 - shade * vec3(0.2, 0.25, 0.3)), 1) * u_horizon.w;
}

float noise(vec2 seed) {
    return fract(sin(dot(seed, vec2(12.99, 78.23))) * 437.585);
}

vec4 over(vec4 under, vec3 colour, float cover) {
    return mix(under, vec4(colour, 1), clamp(cover, 0.0, 1.0));
}

vec4 cube_over(vec4 under, vec3 way, vec2 span, float pixel, inout float depth) {
    vec3 at;
    vec2 found = walk(u_eye.xyz, way, span, 1.4 * pixel, at);
    bool is_pipe = found.x < FAR;
    vec3 p = u_eye.xyz + way * min(found.x, span.y);
    Surface surface;
    if (is_pipe) {
        surface = pipe_surface(p, at);
    } else {
        surface = wall_surface(p, pixel);
    }
    float sun = sunlight(p + surface.normal * (is_pipe ? 0.135 : 0.01));
    vec3 colour = lit(surface.albedo, surface.normal, way, 0.25 + 0.6 * sun, surface.open,
                      is_pipe ? 0.5 : 0.0);
    colour = mix(colour, surface.albedo, surface.glow);
    if (is_pipe) {
        // The farther side of the cube sinks into the colour of the walls.
        float behind = dot(p - 0.5 * SIZE, u_forward.xyz) / SIZE;
        float haze = ramp(-0.4, 0.55, behind) * min(0.3 + 0.07 * SIZE, 0.85);
        colour = mix(colour, PLATE * 1.3, haze * (1.0 - 1.5 * surface.glow));
        colour = mix(colour, INK, rim_of(surface.normal, way, u_radii.x, pixel));
    }
    depth = found.x;
    // Where the ray only clips the cube it is on its silhouette.
    vec3 skin = min(p, SIZE - p), glance = abs(way) * step(skin, vec3(least(skin)));
    float cover = is_pipe ? 1.0 : u_horizon.w * (span.y - span.x) * most(glance) / (1.2 * pixel);
    vec4 seen = over(over(under, finished(colour), cover), finished(INK), 1.0 - found.y);
    float wire = ramp(1.8 * pixel, 0.3 * pixel, edge_distance(u_eye.xyz + way * span.x));
    return over(seen, vec3(1, 0.98, 0.93), 0.4 * wire * min(cover, u_horizon.w));
}

vec4 maze_over(vec4 colour, vec3 way) {
    float pixel = u_forward.w * distance(u_eye.xyz, vec3(0.5 * SIZE)), depth = FAR;
    vec2 span = span_of(u_eye.xyz, way);
    if (span.x < span.y) {
        colour = cube_over(colour, way, span, pixel, depth);
    }
    for (int i = 0; i < 6 && u_ghosts[i].w > 0.0; i++) {
        float d = length(cross(u_ghosts[i].xyz - u_eye.xyz, way)) - u_ghosts[i].w;
        colour = over(colour, vec3(0.49, 0.45, 1), 0.45 * ramp(pixel, 0.0, d));
        colour = over(colour, vec3(1), 0.8 * ramp(1.5 * pixel, 0.0, abs(d)));
    }
    // A blob shows through whatever is before it, less strongly but with all of its outline.
    vec2 blob = march_blobs(way);
    if (blob.y < 1.5 * pixel) {
        float cover = 1.0 - max(blob.y, 0.0) / (1.5 * pixel);
        vec3 seen = finished(blob_colour(u_eye.xyz + way * blob.x, way, pixel));
        colour = over(colour, seen, cover * (blob.x > depth && blob.y <= 0.0 ? 0.72 : 0.93));
    }
    return colour;
}

void main() {
    // The glitch slides bands of the picture sideways, eight times a second.
    float beat = floor(u_zenith.w * 8.0), glitch = u_to_sun.w;
    vec2 band = vec2(floor(v_screen.y * (6.0 + 14.0 * noise(vec2(beat, 1)))), beat);
    float torn = glitch * step(noise(band) + 0.001, 0.6 * glitch);
    vec2 screen = v_screen + vec2(torn * 0.16 * (noise(band + 7.0) - 0.5), 0);

    vec3 way = normalize(u_forward.xyz + u_right.xyz * u_right.w * screen.x +
                         u_up.xyz * u_up.w * screen.y);
    way += vec3(lessThan(abs(way), vec3(1e-6))) * 2e-6;
    vec4 colour = backdrop(way, screen);
#ifndef SKY_ONLY
    colour = maze_over(colour, way);
#endif
    o_colour = vec4(mix(colour.rgb, colour.gbr, 0.4 * torn * noise(band + 3.0)), colour.a);
}
#endif
