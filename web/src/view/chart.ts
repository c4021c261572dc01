// A chart of lines on two logarithmic axes.

export interface Series {
  colour: string;
  /** With the radius of the dot that marks each. */
  points: { x: number; y: number; radius: number }[];
}

export interface Axis {
  title: string;
  format: (value: number) => string;
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [328, 250, 46, 306, 22, 214];

function shape(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.textContent = text;
  return made;
}

/** Whole decades that hold the values, with at most six ticks. */
function scale(
  values: number[],
  from: number,
  to: number,
): { place: (value: number) => number; ticks: number[] } {
  const low = Math.floor(Math.log10(Math.min(...values)));
  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(...values))) - low);
  const step = Math.ceil(decades / 5);
  return {
    place: (value) => from + ((to - from) * (Math.log10(value) - low)) / decades,
    ticks: Array.from(
      { length: Math.floor(decades / step) + 1 },
      (_, index) => 10 ** (low + index * step),
    ),
  };
}

export function logChart(series: Series[], across: Axis, up: Axis): SVGElement {
  const points = series.flatMap((it) => it.points);
  const [xs, ys] = [
    scale(
      points.map((it) => it.x),
      LEFT,
      RIGHT,
    ),
    scale(
      points.map((it) => it.y),
      BOTTOM,
      TOP,
    ),
  ];
  const chart = shape("svg", {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": `${up.title} against ${across.title}`,
  });
  for (const tick of xs.ticks) {
    const x = xs.place(tick);
    chart.append(
      shape("line", { x1: x, x2: x, y1: TOP, y2: BOTTOM }),
      shape("text", { x, y: BOTTOM + 14, "text-anchor": "middle" }, across.format(tick)),
    );
  }
  for (const tick of ys.ticks) {
    const y = ys.place(tick);
    chart.append(
      shape("line", { x1: LEFT, x2: RIGHT, y1: y, y2: y }),
      shape("text", { x: LEFT - 5, y: y + 3, "text-anchor": "end" }, up.format(tick)),
    );
  }
  chart.append(
    shape("text", { x: 0, y: 10 }, up.title),
    shape("text", { x: RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, across.title),
  );
  for (const { colour, points: own } of series) {
    const placed = own.map(({ x, y, radius }) => ({
      cx: xs.place(x),
      cy: ys.place(y),
      r: radius,
      fill: colour,
    }));
    chart.append(
      shape("polyline", {
        points: placed.map(({ cx, cy }) => `${cx},${cy}`).join(" "),
        fill: "none",
        stroke: colour,
        "stroke-width": 1.5,
      }),
      ...placed.filter(({ r }) => r > 0).map((dot) => shape("circle", dot)),
    );
  }
  return chart;
}
