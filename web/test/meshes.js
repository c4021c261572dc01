// Made-up meshes, as the text of OBJ files. Each is centred on the origin, with its floor at y = 0.

function quad(...corners) {
  return `${corners.map((it) => `v ${it.join(" ")}\n`).join("")}f -4 -3 -2 -1\n`;
}

export function floor(halfWidth, halfLength, y = 0) {
  const [x, z] = [halfWidth, halfLength];
  return quad([-x, y, z], [x, y, z], [x, y, -z], [-x, y, -z]);
}

/** A box with no bottom. */
export function block(halfWidth, halfLength, height) {
  const [x, z] = [halfWidth, halfLength];
  const corners = [[-x, z], [x, z], [x, -z], [-x, -z]]; // prettier-ignore
  const sides = corners.map(([x0, z0], at) => {
    const [x1, z1] = corners[(at + 1) % 4];
    return quad([x0, 0, z0], [x1, 0, z1], [x1, height, z1], [x0, height, z0]);
  });
  return floor(x, z, height) + sides.join("");
}

/** An octagonal floor round a shallow octagonal cup, as mini-golf kits model it. */
export function floorWithCup(floorRadius, cupRadius, depth) {
  const at = (corner, radius, y) =>
    [Math.sin((corner * Math.PI) / 4) * radius, y, Math.cos((corner * Math.PI) / 4) * radius].map(
      (it) => it.toFixed(6),
    );
  const profile = [[floorRadius, 0], [cupRadius, 0], [cupRadius, -depth], [0, -depth]]; // prettier-ignore
  let text = "";
  for (let corner = 0; corner < 8; corner++) {
    for (const [index, inner] of profile.slice(1).entries()) {
      const outer = profile[index];
      text += quad(
        at(corner, ...outer),
        at(corner + 1, ...outer),
        at(corner + 1, ...inner),
        at(corner, ...inner),
      );
    }
  }
  return text;
}
