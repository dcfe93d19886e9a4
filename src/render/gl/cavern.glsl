// A cave from the side: see render/cavern.h. Each pixel's ray meets a few planes of constant X. From
// the back they hold spires, a dim wall, the rock's own thickness, and at X = 0 the dyes and the
// rock's face. Colours are mixed as sRGB. PLAIN reads each map once, and has no wall.

uniform vec4 u_values[12];
#define EYE u_values[0]
#define RIGHT u_values[1]
#define UP u_values[2]
#define FORWARD u_values[3]
#define PIXEL u_values[4]
#define LAMP u_values[5]
#define ROCK u_values[6].rgb
#define CRUST u_values[7].rgb
#define HIGH_SKY u_values[8].rgb
#define LOW_SKY u_values[9].rgb
#define THIN_WIND u_values[10].rgb
#define THICK_WIND u_values[11].rgb

VARYING vec3 v_ray;

#ifdef VERTEX
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    v_ray = FORWARD.xyz + RIGHT.xyz * RIGHT.w * corner.x + UP.xyz * UP.w * corner.y;
    gl_Position = vec4(corner, 0, 1);
}
#else
uniform sampler2D u_rock, u_dyes, u_stones;
out vec4 o_colour;

const vec2 SIZE = vec2(64, 32), TEXELS = vec2(256, 128);
const float FACE = 1.2; // the rock hides what is less than this far before the plane
const float LIP = 0.5;  // but not this near its edge, where a deck lies on it

// x: metres into the rock, up to 1; yz: the way in; w: metres into it, up to 8.
vec4 rock_at(vec2 p) {
    return (textureLod(u_rock, p / SIZE, 0.0) * 2.0 - 1.0) * vec4(1, 1, 1, 8);
}

vec3 dyes_at(vec2 p) {
#ifdef PLAIN
    return textureLod(u_dyes, p / SIZE, 0.0).rgb;
#else
    // A cubic B-spline, from four filtered reads.
    vec2 at = p / SIZE * TEXELS - 0.5, f = fract(at), g = 1.0 - f;
    vec2 w1 = 2.0 / 3.0 - 0.5 * f * f * (2.0 - f), w3 = f * f * f / 6.0;
    vec2 low = g * g * g / 6.0 + w1;
    vec4 taps = (vec4(w1 / low - 0.5, w3 / (1.0 - low) + 1.5) + floor(at).xyxy) / TEXELS.xyxy;
    return mix(mix(textureLod(u_dyes, taps.zw, 0.0), textureLod(u_dyes, taps.xw, 0.0), low.x),
               mix(textureLod(u_dyes, taps.zy, 0.0), textureLod(u_dyes, taps.xy, 0.0), low.x),
               low.y).rgb;
#endif
}

float covered(float depth, float blur) {
    return clamp(depth / blur + 0.5, 0.0, 1.0);
}

// How far a point is inside a row of stalagmites, or the stalactites over them.
float spires(vec2 p) {
    vec4 teeth = abs(fract(p.x * vec4(0.043, 0.117, 0.151, 0.29) + step(16.0, p.y) * 0.37) - 0.5);
    return abs(p.y - 16.0) - 22.0 + dot(teeth * teeth, vec4(30, 34, 22, 9));
}

vec3 distance_behind(vec2 p, vec2 slope, float blur) {
    vec2 far = p + slope * 45.0, near = p + slope * 18.0;
    float height = clamp(far.y / 44.0 + 0.1, 0.0, 1.0);
    vec3 colour = mix(LOW_SKY, HIGH_SKY, height * (2.0 - height));
    colour = mix(colour, HIGH_SKY, 0.22 * covered(spires(far * vec2(1.3, 1)) + 1.0, blur * 9.0));
    return mix(colour, HIGH_SKY * 0.85, 0.36 * covered(spires(near + vec2(71, 0)), blur * 5.0));
}

vec3 with_dyes(vec3 colour, vec3 dye) {
    float wind = dye.r * dye.r;
    colour += (1.0 - colour) * mix(THIN_WIND, THICK_WIND, wind * 0.8) *
              (dye.r * 0.14 + wind / (wind + 0.75));
    // Flames cool from white through yellow and red, and an explosion leaves smoke.
    colour = mix(colour, vec3(0.16, 0.1, 0.13), min(dye.b * 2.5, 0.75));
    vec3 flame = dye.g * (vec3(1.5, 0.45, 0.3) + dye.g * vec3(0, 0.8, 0.3)) +
                 dye.b * dye.b * (vec3(3.2, 0.45, 0.05) + dye.b * dye.b * vec3(0, 0.4, 0.3));
    return colour + (1.0 - colour) * min(flame, 1.0);
}

vec3 rock_face(vec2 p, vec4 rock, vec4 stone, float lamp) {
    float deep = max(rock.w, 0.0);
    float bevel = 1.0 / (1.0 + deep * deep * 1.6);
    vec3 normal = normalize(vec3((stone.xy - 0.5) * 1.15 - rock.yz * bevel * 1.5, 1));
    float crack = 1.0 - smoothstep(0.0, 0.09, stone.w);
    vec3 albedo = ROCK * (0.93 + 0.12 * stone.z - 0.16 * crack);
    float crust = (0.42 + 0.3 * stone.z) * smoothstep(0.25, 0.8, -rock.z) - 0.05;
    albedo = mix(albedo, CRUST, covered(crust - rock.x, 0.05));
    float sun = max(dot(normal, vec3(-0.42, 0.66, 0.62)), 0.0);
    vec3 light = vec3(0.42, 0.4, 0.52) + vec3(0.74, 0.7, 0.54) * sun;
    light += vec3(1, 0.6, 0.25) * lamp * max(dot(normal, normalize(vec3(LAMP.xy - p, 1.5))), 0.0) * 2.0;
    // It darkens away from the air, and has a bright lip, so that the eye finds what can be hit.
    vec3 colour = mix(albedo * light, ROCK * 0.2 + HIGH_SKY * 0.45, 0.8 * deep / (deep + 2.2));
    return colour + (LOW_SKY * 0.3 + 0.08) * (1.0 - smoothstep(0.0, 0.2, rock.x));
}

void main() {
    float reach = 1.0 / max(v_ray.x, 0.05);
    vec2 slope = v_ray.zy * reach, p = EYE.zy - slope * EYE.x;
    float blur = -EYE.x * reach * UP.w * PIXEL.y * 1.2; // metres to a pixel
    vec4 rock = rock_at(p);
    vec2 from_lamp = p - LAMP.xy;
    float lamp = LAMP.z / (1.0 + dot(from_lamp, from_lamp) * 0.09);
    float solid = covered(rock.x, blur);

    vec3 colour = vec3(0);
    if (solid < 1.0) {
        colour = distance_behind(p, slope, blur);
        vec3 shade = ROCK * 0.2 + HIGH_SKY * 0.5;
#ifndef PLAIN
        vec2 back = p + slope * 7.0;
        vec4 stones = textureLod(u_stones, back / vec2(27, 34), 0.0);
        float wall = rock_at(back).w + 0.7 + stones.z * 2.2;
        colour = mix(colour, shade * (0.75 + 0.6 * stones.y), 0.55 * covered(wall, blur * 2.0));
#endif
        vec4 side = rock_at(p + slope * 2.5);
        colour = mix(colour, shade + CRUST * 0.2 * max(-side.z, 0.0), covered(side.x, blur));
        colour *= 1.0 - 0.3 * smoothstep(-2.0, 0.0, rock.w);
        colour += vec3(0.3, 0.15, 0.04) * lamp;
        vec2 outside = max(-p, p - SIZE);
        colour = with_dyes(colour, dyes_at(p) * clamp(1.0 - max(outside.x, outside.y) / 7.0, 0.0, 1.0));
    }
    if (solid > 0.0) {
        vec2 strata = vec2(p.x + 0.25 * p.y, p.y - 0.12 * p.x) / vec2(19, 12);
        vec3 face = rock_face(p, rock, textureLod(u_stones, strata, 0.0), lamp);
#ifndef PLAIN
        // The dyes just outside shine on it.
        vec3 glow = textureLod(u_dyes, (p - rock.yz * (max(rock.w, 0.0) + 0.7)) / SIZE, 0.0).rgb;
        face += (THIN_WIND * glow.r * 0.3 + vec3(0.8, 0.35, 0.1) * (glow.g + glow.b)) *
                (1.0 - smoothstep(0.0, 1.3, rock.w));
#endif
        colour = mix(colour, face, solid);
    }
    o_colour = vec4(colour, 1);
    float seen = max((-FACE - EYE.x) * reach, EYE.w);
    gl_FragDepth = rock.x < LIP ? 1.0 : FORWARD.w * (seen - EYE.w) / (seen * (FORWARD.w - EYE.w));
}
#endif
