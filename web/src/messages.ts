// The status line and the alert, which lie over the view.
import { find } from "./dom";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

export function setStatus(text: string): void {
  const status = find("#status");
  if (status.textContent !== text) status.textContent = text;
}

function showAlert(text: string, kind: "error" | "notice"): void {
  find("#alert p").textContent = text;
  Object.assign(find("#alert"), { hidden: false, className: kind });
}

export function showError(error: unknown): void {
  showAlert(messageOf(error), "error");
}

export function showNotice(text: string): void {
  showAlert(text, "notice");
}

export function clearAlert(): void {
  find("#alert").hidden = true;
}
