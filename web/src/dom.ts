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

export interface Scale {
  label: string;
  min: number;
  max: number;
  step: number;
  format: (value: number) => string;
}

export type Slider = HTMLElement & { show(value: number): void };

export function slider(scale: Scale, value: number, change: (value: number) => void): Slider {
  const { label, min, max, step, format } = scale;
  const input = element("input", {
    type: "range",
    min: `${min}`,
    max: `${max}`,
    step: `${step}`,
    ariaLabel: label,
  });
  const output = element("output");
  const show = (shown: number): void => {
    input.valueAsNumber = shown;
    output.value = format(shown);
  };
  input.oninput = () => {
    show(input.valueAsNumber);
    change(input.valueAsNumber);
  };
  show(value);
  const made = element(
    "div",
    { className: "field slider" },
    element("span", {}, label),
    input,
    output,
  );
  return Object.assign(made, { show });
}

export function table(head: string[], rows: Child[][]): HTMLElement {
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
    clearError();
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

export function setStatus(text: string): void {
  const status = find("#status");
  if (status.textContent !== text) status.textContent = text;
}

export function showError(error: unknown): void {
  find("#alert p").textContent = error instanceof Error ? error.message : String(error);
  find("#alert").hidden = false;
}

export function clearError(): void {
  find("#alert").hidden = true;
}

/** Lets the browser draw and take input before long work goes on. */
export function pause(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}
