#version 100
precision highp float;
varying vec3 point;
varying vec3 facing;
varying vec4 tint;
// Stripes to the metre, grain and gloss.
varying vec3 finish;
uniform vec3 Eye;
uniform vec3 Sun;
const vec3 HAZE = vec3(0.78, 0.87, 0.94);

float hash(vec2 cell) {
    vec3 p = fract(cell.xyx * 0.1031);
    p += dot(p, p.yzx + 33.33);
    return fract((p.x + p.y) * p.z);
}

// Smooth, and from -0.5 to 0.5.
float noise(vec2 at) {
    vec2 cell = floor(at), f = smoothstep(0.0, 1.0, fract(at)), o = vec2(0.0, 1.0);
    float near = mix(hash(cell), hash(cell + o.yx), f.x);
    return mix(near, mix(hash(cell + o), hash(cell + o.yy), f.x), f.y) - 0.5;
}
