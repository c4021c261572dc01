void main() {
    vec3 way = normalize(point - Eye);
    vec3 colour = mix(HAZE, vec3(0.27, 0.53, 0.9), sqrt(clamp(way.y * 1.8, 0.0, 1.0)));
    vec2 aloft = way.xz / (abs(way.y) + 0.12) * 1.6;
    float cloud = noise(aloft) + 0.5 * noise(aloft * 2.7) + 0.2 * noise(aloft * 7.0);
    colour = mix(colour, vec3(1.0), 0.85 * smoothstep(0.08, 0.5, cloud) * smoothstep(0.0, 0.12, way.y));
    float hills = 0.022 + 0.035 * noise(way.xz * 5.0) + 0.01 * noise(way.xz * 19.0);
    vec3 land = mix(HAZE, vec3(0.55, 0.69, 0.78), smoothstep(-0.004, 0.03, way.y));
    gl_FragColor = vec4(mix(land, colour, smoothstep(-0.001, 0.001, way.y - hills)), 1.0);
}
