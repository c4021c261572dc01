// How each surface looks.
import { DoubleSide, MeshLambertMaterial } from "three";
import type { World } from "golfphys";

/** A colour, and mown stripes to the metre. */
type Paint = [colour: string, stripes?: number];

const BY_NAME = new Map<string, Paint>([
  ["tee", ["#62bb58", 0.4]],
  ["fairway", ["#5aab3e", 0.05]],
  ["firm-fairway", ["#8aad4a", 0.05]],
  ["green", ["#80d060", 0.35]],
  ["fringe", ["#69bd50"]],
  ["first-cut", ["#489438"]],
  ["rough", ["#3a7d33"]],
  ["deep-rough", ["#2c6129"]],
  ["hardpan", ["#b59c6c"]],
  ["bark", ["#6b4f36"]],
  ["bunker", ["#efdca4"]],
  ["ice", ["#aedcf0"]],
  ["felt", ["#1f9d58", 2]],
  ["carpet", ["#1f9d58", 2]],
  ["wall", ["#c2553e"]],
  ["path", ["#66707e"]],
  ["border", ["#f0e2c4"]],
  ["track", ["#f08a24"]],
  ["cushion", ["#3868c8"]],
  ["belt", ["#4a505c", 8]],
]);
const OTHERS = ["#3fa58c", "#d9a441", "#8a6fc4", "#d46a8e", "#5b8fd6", "#a9c24a", "#9a6a44"];

/** For each of the world's surfaces, in order. */
export function paints(world: World): Paint[] {
  return world.surfaceNames().map((name, index) => {
    const { hazard } = world.surface(name);
    if (hazard !== "none") return hazard === "water" ? ["#3584d6"] : ["#8db064", 0.3];
    return BY_NAME.get(name.toLowerCase()) ?? [OTHERS[index % OTHERS.length] ?? "white"];
  });
}

/** Takes the attributes `color` and `stripes`. */
export function mownMaterial(): MeshLambertMaterial {
  const material = new MeshLambertMaterial({
    vertexColors: true,
    side: DoubleSide,
    flatShading: true,
  });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader =
      `attribute float stripes; varying float mown;\n${shader.vertexShader}`.replace(
        "#include <begin_vertex>",
        "$& \n mown = 6.2832 * stripes * position.z;",
      );
    shader.fragmentShader = `varying float mown;\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      "$& \n diffuseColor.rgb *= 1.0 + 0.07 * clamp(sin(mown) / (fwidth(mown) + 0.01), -1.0, 1.0);",
    );
  };
  return material;
}
