// Runs inside each sandboxed frame: draws a figure if it is sent one, and tells the page its height.

declare function draw(element: HTMLElement, figure: unknown): unknown;

interface Size {
  width: number;
  height: number;
}

/** Below this fraction of its width, a figure is not laid out again but shrunk, so that its labels still fit. */
const NARROWEST = 0.8;

function fit(element: HTMLElement, size: Size): void {
  const ratio = Math.min(1, Math.max(NARROWEST, innerWidth / size.width));
  const [width, height] = [size.width * ratio, size.height * ratio];
  Object.assign(size, { width, height });
  const shrink = () => {
    const scale = Math.min(1, innerWidth / width);
    Object.assign(element.style, { transform: `scale(${scale})`, transformOrigin: "0 0" });
    Object.assign(document.body.style, { height: `${height * scale}px`, overflow: "hidden" });
  };
  shrink();
  addEventListener("resize", shrink);
  document.documentElement.style.overflow = "hidden";
}

addEventListener("message", async ({ source, data }: MessageEvent<{ scripts: string[]; figure: string }>) => {
  const element = document.getElementById("figure");
  if (source !== parent || !element) return;
  try {
    for (const text of data.scripts)
      document.head.append(Object.assign(document.createElement("script"), { text }));
    const figure = JSON.parse(data.figure);
    const size: Size = figure.layout ?? figure;
    if (size.width > 0 && size.height > 0) fit(element, size);
    await draw(element, figure);
  } catch (error) {
    element.textContent = `The figure cannot be drawn: ${error}`;
  }
});

addEventListener("DOMContentLoaded", () => {
  const report = () => {
    const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
    if (height > 0) parent.postMessage({ height }, "*");
  };
  new ResizeObserver(report).observe(document.documentElement);
});
