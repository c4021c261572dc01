// The panel's parts. Every string goes in as text, never as markup.

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function find<Found extends HTMLElement = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return element("section", {}, element("h2", {}, title), ...children);
}

export function row(...children: Child[]): HTMLElement {
  return element("div", { className: "row" }, ...children);
}

export function stack(...children: Child[]): HTMLElement {
  return element("div", { className: "stack" }, ...children);
}

export function note(text = ""): HTMLElement {
  return element("p", { className: "note" }, text);
}

export function warning(text: string): HTMLElement {
  return element("p", { className: "note warning" }, text);
}

export function button(text: string, onclick: () => unknown, className = ""): HTMLButtonElement {
  return element("button", { onclick, className }, text);
}

export function field(label: Child, control: HTMLElement): HTMLElement {
  return element("label", { className: "field" }, element("span", {}, label), control);
}

/** An option is a value, or a value and its text. */
export function select<Value extends string>(
  options: readonly (Value | readonly [Value, string])[],
  chosen: Value,
  change: (value: Value) => unknown,
): HTMLSelectElement {
  const made = element("select", { onchange: () => change(made.value as Value) });
  for (const option of options) {
    const [value, text] = typeof option === "string" ? [option, option] : option;
    made.add(new Option(text, value, false, value === chosen));
  }
  return made;
}

export function checkbox(checked: boolean, change: (checked: boolean) => unknown): HTMLElement {
  const made = element("input", {
    type: "checkbox",
    checked,
    onchange: () => change(made.checked),
  });
  return made;
}

export function table(head: string[], rows: Child[][]): HTMLTableElement {
  const line = (tag: "th" | "td", cells: Child[]): HTMLElement =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element("table", {}, line("th", head), ...rows.map((cells) => line("td", cells)));
}

export function figures(entries: Record<string, string>): HTMLElement {
  const figure = ([name, value]: [string, string]): HTMLElement =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value));
  return element("dl", { className: "figures" }, ...Object.entries(entries).map(figure));
}

export function swatch(colour: string, text: string): HTMLElement {
  const patch = element("span", { className: "swatch" });
  patch.style.background = colour;
  return element("span", {}, patch, text);
}

/** A button that opens files. They may also be dropped anywhere on the page. */
export function fileButton(
  text: string,
  signal: AbortSignal,
  open: (files: File[]) => Promise<void>,
): HTMLElement {
  const take = (list: FileList | null | undefined): void => {
    if (list?.length) void open([...list]);
  };
  const input = element("input", { type: "file", multiple: true, hidden: true });
  input.onchange = () => {
    take(input.files);
    input.value = "";
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    const listen = (event: DragEvent): void => {
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take(event.dataTransfer?.files);
    };
    addEventListener(type, listen, { signal });
  }
  return row(
    button(text, () => input.click()),
    input,
  );
}

/** Calls back for a click or a tap on the canvas, but not for a drag, which turns the camera. */
export function onCanvasClick(
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
  click: (event: PointerEvent) => void,
): void {
  const LONGEST_MOVE_PIXELS = 6;
  let pressed: PointerEvent | undefined;
  const release = (event: PointerEvent): void => {
    const moved = pressed ? Math.hypot(event.x - pressed.x, event.y - pressed.y) : Infinity;
    pressed = undefined;
    if (event.button === 0 && moved < LONGEST_MOVE_PIXELS) click(event);
  };
  canvas.addEventListener("pointerdown", (event) => (pressed = event), { signal });
  canvas.addEventListener("pointerup", release, { signal });
}

/** Lets the browser draw and take input before long work goes on. */
export function pause(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}
