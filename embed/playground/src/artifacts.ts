// Draws what a program displays. A shared link may hold anyone's code, so even a plot is drawn in a frame
// that cannot reach the page, its storage or the network.

import type { Artifact } from "julu";

declare const DATA_FOLDER: string;
/** `frame.ts`, built. */
declare const FRAME_SCRIPT: string;
/** By media type, the file of the library and a script that defines `draw(element, artifact)`. */
declare const VIEWERS: Record<string, { library: string; script: string }>;

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:; font-src data:; media-src data: blob:; form-action 'none'";
/** In pixels. */
const TALLEST = 4000;

const libraries = new Map<string, Promise<string>>();

/** The page fetches it, as a sandboxed frame gets nothing from the offline cache. */
function library(name: string): Promise<string> {
  const unpack = ({ ok, body }: Response) => {
    if (!ok || !body) throw new Error(`cannot download ${name}`);
    return new Response(body.pipeThrough(new DecompressionStream("gzip"))).text();
  };
  const text = libraries.get(name) ?? fetch(`${DATA_FOLDER}${name}.pack`).then(unpack);
  libraries.set(name, text);
  text.catch(() => libraries.delete(name));
  return text;
}

function page(body: string): string {
  const style =
    "html{overflow-y:hidden}body{display:flow-root;margin:0;font:15px/1.5 system-ui,sans-serif}" +
    // Plotly's buttons would cover the title.
    "@media (hover:none){.modebar{display:none}}";
  return `<!DOCTYPE html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>${style}</style><script>${FRAME_SCRIPT}</script>${body}`;
}

addEventListener("message", ({ source, data }) => {
  const frame = [...document.querySelectorAll("iframe")].find(
    ({ contentWindow }) => contentWindow === source,
  );
  if (frame && typeof data?.height === "number") frame.style.height = `${Math.min(data.height, TALLEST)}px`;
});

/** Each frame parses the whole library, so one that is never scrolled to is never drawn. */
function whenNear(element: Element, work: () => void): void {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    work();
  });
  observer.observe(element);
}

function picture({ mime, data }: Artifact): HTMLElement {
  // A blob's address would let an SVG's scripts run as the page, if it were opened in a tab.
  const [image, reader] = [new Image(), new FileReader()];
  reader.onload = () => {
    image.src = reader.result as string;
  };
  reader.readAsDataURL(new Blob([data.slice()], { type: mime }));
  image.alt = "A picture that the program displayed";
  return image;
}

export function drawArtifact(artifact: Artifact, onFault: (message: string) => void): HTMLElement {
  if (artifact.mime.startsWith("image/")) return picture(artifact);
  const [frame, text, viewer] = [
    document.createElement("iframe"),
    new TextDecoder().decode(artifact.data),
    VIEWERS[artifact.mime],
  ];
  frame.sandbox.add("allow-scripts");
  frame.title = viewer ? "Plot" : "HTML output";
  frame.style.height = viewer ? "400px" : "40px";
  if (!viewer) {
    frame.srcdoc = page(`<body style="padding:8px 12px">${text}`);
    return frame;
  }
  const draw = async () => {
    const scripts = [await library(viewer.library), viewer.script];
    frame.addEventListener("load", () => frame.contentWindow?.postMessage({ scripts, figure: text }, "*"), {
      once: true,
    });
    frame.srcdoc = page('<div id="figure" style="width:fit-content;margin:auto"></div>');
  };
  whenNear(frame, () =>
    draw().catch(() => {
      frame.remove();
      onFault("The plot cannot be drawn, as its library could not be downloaded.");
    }),
  );
  return frame;
}
