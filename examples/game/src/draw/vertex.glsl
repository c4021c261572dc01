attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
uniform mat4 Place;

void main() {
    vec4 world = Place * vec4(position, 1.0);
    point = world.xyz;
    facing = (Place * vec4(normal.xyz, 0.0)).xyz;
    tint = color0 / 255.0;
    finish = vec3(texcoord, normal.w);
    gl_Position = Projection * world;
}
