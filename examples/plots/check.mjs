// Usage: node check.mjs PAGES SCREENSHOTS [NAME...]
// Opens each page that render.jl wrote in headless Chromium, and saves a screenshot. It fails if a page
// logs an error, asks for the network or draws nothing. It needs the npm package playwright-core.

import { execSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { chromium } = createRequire(join(process.cwd(), "/"))("playwright-core");
const [pages, screenshots, ...chosen] = process.argv.slice(2);
const all = readdirSync(pages).filter((file) => file.endsWith(".html"));
const names = chosen.length > 0 ? chosen : all.map((file) => file.slice(0, -".html".length));
mkdirSync(screenshots, { recursive: true });

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  // Software WebGL, for the 3-D plots.
  args: ["--disable-quic", "--disable-background-networking", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
const page = await browser.newPage({ offline: true });
/** @type {string[]} */
const faults = [];
const fault = (/** @type {string} */ text) => faults.push(`${page.url()}: ${text}`);
page.on("console", (message) => message.type() === "error" && fault(message.text()));
page.on("pageerror", (error) => fault(error.message));
page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || fault(`asked for ${request.url()}`));

for (const name of names) {
  await page.goto(pathToFileURL(resolve(pages, `${name}.html`)).href);
  await page.waitForSelector("#figure svg", { state: "attached" });
  await page.locator("#figure").screenshot({ path: join(screenshots, `${name}.png`) });
}
await browser.close();

console.log([...faults, `${names.length} pages, ${faults.length} faults`].join("\n"));
process.exitCode = faults.length > 0 || names.length === 0 ? 1 : 0;
