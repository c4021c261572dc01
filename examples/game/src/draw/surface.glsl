// Each is a centre and a radius: of the ball as it is drawn, and of the hole to cut.
uniform vec4 Ball;
uniform vec4 Cup;
// The distance at which the haze hides all, the shadow map's texel in m, and the same as a share
// of the map.
uniform vec3 Reach;
uniform mat4 SunView;
uniform sampler2D Shadows;

float lit_at(vec3 spot, vec2 offset) {
    vec4 depth = texture2D(Shadows, spot.xy + offset * Reach.z);
    return step(spot.z - 0.0003, depth.r + depth.g / 255.0);
}

float sunlight(vec3 normal) {
    vec3 spot = (SunView * vec4(point + normal * 2.0 * Reach.y, 1.0)).xyz * 0.5 + 0.5;
    if (any(greaterThan(abs(spot - 0.5), vec3(0.499)))) return 1.0;
    vec2 texel = spot.xy / Reach.z - 0.5, f = fract(texel), o = vec2(0.0, 1.0);
    spot.xy = (floor(texel) + 0.5) * Reach.z;
    float near = mix(lit_at(spot, o.xx), lit_at(spot, o.yx), f.x);
    return mix(near, mix(lit_at(spot, o.xy), lit_at(spot, o.yy), f.x), f.y);
}

void main() {
    if (dot(facing, facing) == 0.0) {
        gl_FragColor = tint;
        return;
    }
    float from_cup = distance(point.xz, Cup.xz);
    bool by_cup = abs(point.y - Cup.y) < 0.6 * Cup.w;
    if (by_cup && from_cup < Cup.w) discard;

    float range = distance(Eye, point);
    vec3 back = (Eye - point) / range, normal = normalize(facing);
    if (!gl_FrontFacing) normal = -normal;

    // Each pattern fades before it is too fine to draw.
    float mottle = 0.8 * noise(point.xz * 0.11) / (1.0 + range * 0.002)
        + 0.7 * noise(point.xz * 1.7) / (1.0 + range * 0.03)
        + 1.2 * noise(point.xz * 55.0 + point.y * 31.0) / (1.0 + range * range * 0.08);
    float wave = sin((point.z + 0.35 * point.x * step(finish.x, 1.0)) * finish.x * 6.2832);
    float stripe = clamp(wave * 8.0, -1.0, 1.0) / (1.0 + range * finish.x * 0.03);
    vec3 colour = tint.rgb * (1.0 + finish.y * mottle + 0.05 * stripe);
    if (by_cup && from_cup < 1.12 * Cup.w) colour = vec3(0.95);

    float sun = max(dot(normal, Sun), 0.0) * sunlight(normal);
    vec3 light = vec3(0.52, 0.56, 0.64) + 0.08 * normal.y + vec3(0.56, 0.51, 0.4) * sun;
    // The ball's shadow falls straight down, which shows where it is over the ground.
    float under = 1.0 - smoothstep(0.75, 1.35, distance(point.xz, Ball.xz) / Ball.w);
    colour *= light * (1.0 - 0.5 * under * step(point.y, Ball.y) * step(0.0, normal.y));

    float glint = pow(max(dot(normal, normalize(Sun + back)), 0.0), 50.0);
    colour = mix(colour, HAZE, finish.z * pow(1.0 - min(abs(dot(normal, back)), 1.0), 4.0));
    colour += finish.z * glint * sun;
    gl_FragColor = vec4(mix(colour, HAZE, 1.0 - pow(max(1.0 - range / Reach.x, 0.0), 1.6)), tint.a);
}
