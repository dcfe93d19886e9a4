// Everything in a 3D view. One of the names in stage_painter.c's table of passes is defined, and
// picks what a surface looks like.
//
// Lit colour = albedo × (sun × N·L × shadow + hemisphere) + Blinn-Phong, in linear light. It is
// tone mapped and encoded as sRGB, and the fog is mixed in after that. With PLAIN there is no
// shadow or highlight, and all but the fog is done at the corners.

layout(std140) uniform View {
    vec4 u_eye;                        // w: the near plane
    vec4 u_right, u_up, u_forward;     // w: the slopes of the view's sides; the far plane
    vec4 u_shadow[3];                  // rows, from the world to the shadow map
    vec4 u_shadow_texel;               // size on the map and in the world; strength
    vec4 u_to_sun, u_sun, u_above, u_below;
    vec4 u_horizon, u_low_sky, u_high_sky; // w: sky height; 1 for a backdrop
    vec4 u_fog, u_fog_range;           // range: near, 1 / depth
    vec4 u_yard;                       // centre and half size, in X and Z
    vec4 u_grass, u_ruling;            // w: side of a slab; of a cell
    vec4 u_pixel;                      // its size in clip space; pixels to one of 720 rows
};

#if defined(SOLID) || defined(BLOCKS)
#define GLINTS
#endif
#if defined(GLINTS) || defined(PAVING) || defined(VERGE) || defined(GRID) || defined(DECAL)
#define LIT
#endif

#ifdef GRID
#define OTHER_ALBEDO u_ruling.rgb
#else
#define OTHER_ALBEDO u_grass.rgb
#endif

#ifndef SHADOW
VARYING vec3 v_world;
VARYING vec3 v_normal;
VARYING vec4 v_colour;
#endif
#ifdef LIT
VARYING vec4 v_shadow; // where it is on the map; how much fog lies before it
#ifdef PLAIN
VARYING vec3 v_other; // as v_colour is its finished colour: that of its grass or its ruling
#else
VARYING vec3 v_finish; // shininess, reflectance, glow
#endif
#endif

// Khronos PBR Neutral, without its offset of the blacks: colours under the knee are left alone.
vec3 tone_mapped(vec3 c) {
    const float knee = 0.8, room = 1.0 - knee;
    float peak = max(max(c.r, c.g), max(c.b, knee));
    float squeezed = 1.0 - room * room / (peak + room - knee);
    return mix(vec3(squeezed), c * (squeezed / peak), 1.0 / (0.15 * (peak - squeezed) + 1.0));
}

// A fit to the sRGB curve that needs no power function, good to 4 steps in 255.
vec3 to_srgb(vec3 c) {
    return 1.2293 * sqrt(c + 0.0005) - 0.2142 * c - 0.0232;
}

vec3 sky_light(vec3 normal) {
    return mix(u_below.rgb, u_above.rgb, normal.y * 0.5 + 0.5);
}

vec3 finished(vec3 albedo, vec3 light, float glow) {
    return to_srgb(mix(tone_mapped(albedo * light), albedo, glow));
}

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal; // w: the Finish
layout(location = 2) in vec4 a_colour; // a: how far the tint applies
layout(location = 3) in vec4 a_row0;
layout(location = 4) in vec4 a_row1;
layout(location = 5) in vec4 a_row2;
layout(location = 6) in vec4 a_tint;
layout(location = 7) in vec4 a_wash;

vec3 to_linear(vec3 c) {
    return c * (c * (c * 0.3053 + 0.6822) + 0.0125); // a cubic fit to the sRGB curve
}

vec3 on_shadow_map(vec3 world) {
    return vec4(world, 1) * mat3x4(u_shadow[0], u_shadow[1], u_shadow[2]);
}

vec4 projected(vec3 world) {
    vec3 seen = (world - u_eye.xyz) * mat3(u_right.xyz, u_up.xyz, u_forward.xyz);
    float near = u_eye.w, far = u_forward.w;
    return vec4(seen.x / u_right.w, seen.y / u_up.w,
                (seen.z * (far + near) - 2.0 * far * near) / (far - near), seen.z);
}

#if defined(SKY)
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    v_world = u_forward.xyz + u_right.xyz * u_right.w * corner.x + u_up.xyz * u_up.w * corner.y;
    v_normal = vec3(corner, 0);
    v_colour = vec4(1);
    gl_Position = vec4(corner, 1, 1);
}
#elif defined(SHADOW)
void main() {
    vec3 world = vec4(a_position, 1) * mat3x4(a_row0, a_row1, a_row2);
    gl_Position = vec4(on_shadow_map(world) * 2.0 - 1.0, 1);
}
#else
void main() {
    vec3 world = vec4(a_position, 1) * mat3x4(a_row0, a_row1, a_row2);
    vec3 stretch = a_row0.xyz * a_row0.xyz + a_row1.xyz * a_row1.xyz + a_row2.xyz * a_row2.xyz;
    v_normal = normalize((a_normal.xyz / stretch) * mat3(a_row0.xyz, a_row1.xyz, a_row2.xyz));
    v_world = world;
    gl_Position = projected(world);
    v_colour = vec4(a_colour.rgb * mix(vec3(1), a_tint.rgb, a_colour.a), a_tint.a);
#if defined(LIT)
    int finish = int(a_normal.w);
    v_colour.rgb = to_linear(mix(v_colour.rgb, a_wash.rgb, a_wash.a));
    vec3 sheen = finish == 0 ? vec3(36, 0.02, 0)
               : finish == 1 ? vec3(60, 0.13, 0)
                             : vec3(36, 0, finish == 2 ? 0.0 : finish == 3 ? 1.0 : 0.8);
#ifdef PLAIN
    vec3 light = sky_light(v_normal) + u_sun.rgb * max(dot(v_normal, u_to_sun.xyz), 0.0);
    v_colour.rgb = finished(v_colour.rgb, light, sheen.z);
    v_other = finished(OTHER_ALBEDO, light, 0.0);
#else
    v_finish = sheen;
#endif
    v_shadow.xyz = on_shadow_map(world + v_normal * u_shadow_texel.y);
    v_shadow.w = finish == 4 ? 0.0 : (gl_Position.w - u_fog_range.x) * u_fog_range.y;
#elif defined(BLOB) || defined(HAZE)
    v_normal = a_position;
#elif defined(GHOST) || defined(REFUSED)
    v_colour = a_tint;
#elif defined(OUTLINE)
    vec2 outward = vec2(dot(v_normal, u_right.xyz), dot(v_normal, u_up.xyz));
    gl_Position.xy += outward / max(length(outward), 0.5) * u_pixel.xy * u_pixel.z * 3.0 *
                      gl_Position.w;
    v_colour = a_tint;
#endif
}
#endif

#elif defined(SHADOW)
void main() {}

#else
out vec4 o_colour;

#if defined(PLAIN)
#define OTHER v_other

// The colour is in sRGB already, where this is near enough to multiplying its light.
vec3 dimmed(vec3 colour, vec3 factor) {
    return colour * (0.55 + 0.45 * factor);
}

vec3 lit(vec3 colour) {
    return mix(colour, u_fog.rgb, smoothstep(0.0, 1.0, v_shadow.w));
}
#elif defined(LIT)
#define OTHER OTHER_ALBEDO

vec3 dimmed(vec3 albedo, vec3 factor) {
    return albedo * factor;
}

uniform highp sampler2DShadow u_shadow_map;

float sunlight() {
#if SHADOW_TAPS == 0
    return 1.0;
#else
    vec2 from_middle = v_shadow.xy * 2.0 - 1.0;
    float strength = clamp((1.0 - dot(from_middle, from_middle)) * 5.0, 0.0, u_shadow_texel.z);
    vec3 at = vec3(v_shadow.xy, min(v_shadow.z, 1.0));
#if SHADOW_TAPS == 1
    float light = textureLod(u_shadow_map, at, 0.0);
#else
    // Nine filtered reads, a texel and a half apart, cover five texels by five.
    float light = 0.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            light += textureLod(u_shadow_map, at + vec3(x, y, 0) * 1.5 * u_shadow_texel.x, 0.0);
        }
    }
    light /= 9.0;
#endif
    return mix(1.0, light, strength);
#endif
}

vec3 lit(vec3 albedo) {
    vec3 normal = normalize(v_normal);
    vec3 sun = u_sun.rgb * (max(dot(normal, u_to_sun.xyz), 0.0) * sunlight());
    vec3 colour = albedo * (sun + sky_light(normal));
#ifdef GLINTS
    vec3 halfway = normalize(normalize(u_eye.xyz - v_world) + u_to_sun.xyz);
    // (1 - n·x/16)¹⁶ is as good as (1 - x)ⁿ for a highlight, and needs no power function.
    float glint = max(1.0 - v_finish.x / 16.0 * (1.0 - dot(normal, halfway)), 0.0);
    glint *= glint;
    glint *= glint;
    glint *= glint;
    glint *= glint;
    colour += sun * (glint * v_finish.y * (v_finish.x * 0.125 + 0.25));
    colour = mix(tone_mapped(colour), albedo, v_finish.z);
#else
    colour = tone_mapped(colour);
#endif
    return mix(to_srgb(colour), u_fog.rgb, smoothstep(0.0, 1.0, v_shadow.w));
}
#endif

// From 0 to 1, and unrelated between one pair of whole numbers and the next.
float scatter(vec2 cell) {
    vec2 p = fract(cell * vec2(0.3719, 0.5813) + 0.17) * 23.0;
    return fract(p.x * p.y * (p.x + p.y + 3.1));
}

// Rounded patches about 2π across, from -1 to 1. Bent triangle waves cost less than noise.
float patches(vec2 p) {
    vec4 phase = vec4(p, p.x * 0.61 + p.y * 0.43, p.y * 0.57 - p.x * 0.37);
    vec4 wave = abs(fract(phase * 0.16) * 2.0 - 1.0);
    wave = wave * wave * (6.0 - 4.0 * wave) - 1.0;
    return (wave.x * wave.w + wave.y * wave.z + wave.z * 0.5 - wave.w * 0.4) * 0.45;
}

// How much of a pixel, `blur` across, lines `spacing` apart cover.
float ruled(vec2 p, vec2 blur, float spacing, float half_width) {
    vec2 away = abs(fract(p / spacing + 0.5) - 0.5) * spacing;
    vec2 cover = clamp((half_width - away) / blur + 0.5, 0.0, 1.0);
    cover *= min(2.0 * half_width / blur, 1.0);
    return max(cover.x, cover.y);
}

// Diagonal stripes on the screen, `width` of its 720 rows wide.
float stripes(float width) {
    float pixels = width * u_pixel.z;
    float along = mod((gl_FragCoord.x - gl_FragCoord.y) * 0.7071, 2.0 * pixels);
    return clamp(abs(along - pixels) - 0.5 * pixels + 0.5, 0.0, 1.0);
}

vec4 premultiplied(vec3 colour, float alpha) {
    return vec4(colour, 1) * min(alpha, 1.0);
}

float clear_of_fog() {
    float depth = dot(v_world - u_eye.xyz, u_forward.xyz);
    return 1.0 - smoothstep(0.0, 1.0, (depth - u_fog_range.x) * u_fog_range.y);
}

void main() {
#if defined(SOLID)
    o_colour = vec4(lit(v_colour.rgb), 1);
#elif defined(BLOCKS)
    // On the two axes that the surface runs along. Each block is a shade of its own, until it is
    // too small to tell from the next.
    vec3 facing = abs(v_normal);
    vec2 p = facing.y > 0.5 ? v_world.xz : facing.x > 0.5 ? v_world.zy : v_world.xy;
    vec2 blur = fwidth(p) + 1e-5;
    float near = clamp(1.5 - 4.0 * (blur.x + blur.y), 0.0, 1.0);
    float shade = 1.0 + near * (0.08 * scatter(floor(p)) - 0.04 - 0.2 * ruled(p, blur, 1.0, 0.016));
    o_colour = vec4(lit(dimmed(v_colour.rgb, vec3(shade))), 1);
#elif defined(DECAL)
    o_colour = premultiplied(lit(v_colour.rgb), v_colour.a);
#elif defined(PAVING) || defined(VERGE)
    vec2 p = v_world.xz;
    vec2 blur = fwidth(p) + 1e-5;
    float flat_top = smoothstep(0.6, 0.8, v_normal.y);
    vec3 slab = vec3(0.95 + 0.09 * scatter(floor(p / u_grass.w)));
    slab *= mix(vec3(1), vec3(0.72, 0.64, 0.58), ruled(p, blur, u_grass.w, 0.0225) * 0.8);
    vec3 albedo = dimmed(v_colour.rgb, mix(vec3(1), slab, flat_top));
#ifdef VERGE
    // The yard has corners of radius 3 and a wandering edge, worn darker just inside.
    vec2 corner = abs(p - u_yard.xy) - u_yard.zw + 3.0;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - 3.0;
    outside += patches(p * 1.3) * 0.7;
    albedo = dimmed(albedo, mix(vec3(1), vec3(0.9, 0.82, 0.72), smoothstep(-1.25, 0.0, outside)));
    vec3 grass = dimmed(OTHER, vec3(0.93 + 0.12 * smoothstep(-0.04, 0.04, patches(p * 0.45))));
    albedo = mix(albedo, grass, clamp(outside / (blur.x + blur.y) + 0.5, 0.0, 1.0));
#endif
    o_colour = vec4(lit(albedo), 1);
#elif defined(GRID)
    float cell = u_ruling.w;
    vec2 p = v_world.xz;
    vec2 blur = fwidth(p) + 1e-5;
    float line = max(ruled(p + 0.5 * cell, blur, cell, 0.014 * cell) * 0.3,
                     ruled(p + 2.5 * cell, blur, 5.0 * cell, 0.028 * cell) * 0.5);
    o_colour = vec4(lit(mix(v_colour.rgb, OTHER, line * step(0.9, v_normal.y))), 1);
#elif defined(BLOB)
    vec2 squared = v_normal.xz * v_normal.xz;
    float away = sqrt(mix(length(squared), squared.x + squared.y, 0.35));
    o_colour = premultiplied(v_colour.rgb,
                             v_colour.a * (1.0 - smoothstep(0.35, 1.0, away)) * clear_of_fog());
#elif defined(GLASS)
    o_colour = premultiplied(v_colour.rgb, v_colour.a * clear_of_fog());
#elif defined(HAZE)
    float left = 1.0 - v_normal.y;
    o_colour = premultiplied(v_colour.rgb, v_colour.a * left * left * clear_of_fog());
#elif defined(HATCH)
    float along = dot(v_world, vec3(1.0));
    float blur = fwidth(along) + 1e-5;
    float stripe = clamp((abs(fract(along) - 0.5) - 0.35) / blur + 0.5, 0.0, 1.0);
    o_colour = premultiplied(v_colour.rgb, v_colour.a * mix(0.2, 1.0, stripe) * clear_of_fog());
#elif defined(GHOST) || defined(REFUSED)
    vec3 normal = normalize(v_normal);
    float rim = pow(max(1.0 - abs(dot(normal, normalize(u_eye.xyz - v_world))), 1e-3), 2.2);
    float light = 0.86 + 0.26 * dot(normal, u_up.xyz) + 0.1 * dot(normal, u_right.xyz);
    vec3 colour = mix(min(v_colour.rgb * light, 1.0), vec3(1), rim);
#ifdef REFUSED
    colour = mix(colour, vec3(1, 0.96, 0.92) * min(light, 1.0), stripes(6.0) * 0.8);
#endif
    o_colour = premultiplied(colour, v_colour.a * (1.0 + rim * 0.7));
#elif defined(SKY)
    float height = normalize(v_world).y / u_horizon.w;
    vec3 sky = mix(u_horizon.rgb, u_low_sky.rgb, smoothstep(0.0, 0.45, height));
    sky = mix(sky, u_high_sky.rgb, smoothstep(0.3, 1.1, height));
    vec3 backdrop = mix(u_horizon.rgb, u_high_sky.rgb, v_normal.y * 0.5 + 0.5);
    o_colour = vec4(mix(sky, backdrop, u_low_sky.w), 1);
#else
    o_colour = premultiplied(v_colour.rgb, v_colour.a);
#endif
}
#endif
