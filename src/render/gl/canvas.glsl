// The canvas's triangles, each cut out by a rounded box: see CanvasVertex. With PICTURE, the colour
// comes from a picture, and without it the coverage may come from the atlas.

VARYING vec4 v_box;    // position in the box's frame, and its half size
VARYING vec4 v_edge;   // radius, sharpness, hollow, stripe
VARYING vec2 v_texel;
VARYING vec4 v_colour; // premultiplied

#ifdef VERTEX
uniform vec2 u_size;
layout(location = 0) in vec2 a_position;
layout(location = 1) in vec4 a_box;
layout(location = 2) in vec4 a_edge_and_texel;
layout(location = 3) in vec2 a_pattern;
layout(location = 4) in vec4 a_colour;

void main() {
    v_box = a_box;
    v_edge = vec4(a_edge_and_texel.xy, a_pattern);
    v_texel = a_edge_and_texel.zw;
    v_colour = vec4(a_colour.rgb * a_colour.a, a_colour.a);
    gl_Position = vec4((a_position / u_size * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
#else
uniform sampler2D u_texture;
out vec4 o_colour;

void main() {
    vec2 corner = abs(v_box.xy) - v_box.zw + v_edge.x;
    float depth = v_edge.x - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
    float cover = clamp(depth * v_edge.y + 0.5, 0.0, 1.0);
#ifdef PICTURE
    vec4 texel = texture(u_texture, v_texel);
    texel.rgb = mix(texel.rgb, vec3(dot(texel.rgb, vec3(0.3, 0.59, 0.11))), v_edge.w);
    o_colour = texel * (v_colour.a * cover);
#else
    if (v_edge.y < 0.99) {
        cover *= cover * (3.0 - 2.0 * cover);
    }
    if (v_edge.z > 0.0) {
        cover *= clamp(v_edge.z - depth + 0.5, 0.0, 1.0);
    }
    if (v_edge.w > 0.0) {
        float along = mod((v_box.x + v_box.y) * 0.7071, 2.0 * v_edge.w);
        cover *= clamp(abs(along - v_edge.w) - 0.5 * v_edge.w + 0.5, 0.0, 1.0);
    }
    if (v_texel.x >= 0.0) {
        cover *= texelFetch(u_texture, ivec2(v_texel), 0).r;
    }
    o_colour = v_colour * cover;
#endif
}
#endif
