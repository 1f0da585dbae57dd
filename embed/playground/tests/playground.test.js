// Drives the built playground in Chromium. Screenshots go to target/playground-screenshots.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../tools/serve.ts";

const DESKTOP = { viewport: { width: 1280, height: 760 } };
const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

/** A page on a server of its own. The test fails if the page throws. */
async function open(context, options = DESKTOP) {
  const site = await serve();
  const profile = await browser.newContext({ serviceWorkers: "block", ...options });
  profile.setDefaultTimeout(60_000);
  const [page, faults] = [await profile.newPage(), []];
  page.on("pageerror", (error) => faults.push(error));
  const unplug = () => site.server.close().closeAllConnections();
  context.after(async () => {
    await profile.close();
    unplug();
    assert.deepEqual(faults, []);
  });
  await page.goto(site.url);

  const [editor, prompt] = [
    page.getByRole("textbox", { name: "Julia program" }),
    page.getByLabel("Julia prompt"),
  ];
  const transcript = page.locator("#transcript");
  const finished = () =>
    page
      .locator("#run")
      .waitFor()
      .then(() => transcript.innerText());
  const start = async (code) => {
    if (code !== undefined) await editor.fill(code);
    await page.click("#run");
  };
  return {
    page,
    site,
    editor,
    prompt,
    transcript,
    start,
    finished,
    unplug,
    run: (code) => start(code).then(finished),
    async ask(code) {
      const count = await transcript.locator(".input").count();
      await prompt.fill(code);
      await prompt.press("Enter");
      await transcript.locator(".input").nth(count).waitFor();
      await finished();
      return transcript.locator("> :last-child").innerText();
    },
    choose: (label) => page.selectOption("#examples", { label }),
    shoot: (name) =>
      page.screenshot({
        path: fileURLToPath(new URL(`../../../target/playground-screenshots/${name}.png`, import.meta.url)),
      }),
  };
}

test("the first result needs at most 3 MB", async (context) => {
  const { site, run, shoot } = await open(context);
  assert.match(await run(), /primes up to 50 are \[2, 3, 5, 7, 11,[\s\S]*4×6 Matrix\{Int64\}/);
  const bytes = site.sent.reduce((total, file) => total + file.bytes, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 3e6, site.sent.map((file) => `${file.bytes} ${file.path}`).join("\n"));
  await shoot("desktop");
});

test("errors are marked in the editor", async (context) => {
  const { page, run, shoot } = await open(context);
  assert.match(
    await run("function root(x)\n    return sqrt(x)\nend\n\nroot(-1)"),
    /ERROR: DomainError with -1.0/,
  );
  const mark = page.locator(".cm-lintRange-error");
  assert.equal((await mark.allInnerTexts()).join(""), "return sqrt(x)");
  await mark.first().hover();
  await page.locator(".cm-diagnostic", { hasText: "DomainError" }).waitFor();
  await shoot("error");
  assert.match(await run('x = 1\ny = ("😀", 2 +* 3)'), /ParseError/);
  assert.equal((await mark.allInnerTexts()).join(""), "* 3)");
  assert.match(await run("f(n) = f(n + 1) + 1\nf(1)"), /ERROR: StackOverflowError/);
  assert.match(await run(`${"(".repeat(1000)}1${")".repeat(1000)}`), /nested more than/);
  assert.equal(await run("1 + 1"), "2");
  assert.equal(await mark.count(), 0);
});

test("Stop ends a loop, a flood and a macro", async (context) => {
  const { page, transcript, start, finished, ask } = await open(context);
  const stopAfter = async (code, text) => {
    await start(code);
    await transcript.getByText(text).first().waitFor();
    await page.click("#stop");
    return finished();
  };
  assert.match(
    await stopAfter('kept = 7\nlet\nprintln("looping")\nwhile true end\nend', "looping"),
    /Stopped\.$/,
  );
  assert.equal(await ask("kept"), "7");
  assert.ok((await stopAfter('while true println("flood ", "="^50) end', "dropped")).length < 250_000);
  assert.match(
    await stopAfter('macro m()\nprintln("expanding")\nwhile true end\nend\n@m', "expanding"),
    /restarted/,
  );
  assert.equal(await ask("1 + 1"), "2");
});

test("completion, the prompt and the Luau pane", async (context) => {
  const { page, editor, prompt, run, ask, choose, shoot } = await open(context, {
    ...DESKTOP,
    colorScheme: "dark",
  });
  await editor.fill("");
  await editor.pressSequentially("\\alpha");
  await editor.press("Tab");
  await editor.pressSequentially(" = \\pi");
  await page.getByRole("option", { name: "\\pi π" }).click();
  assert.equal(await editor.innerText(), "α = π");
  await choose("Fractal");
  assert.match(await run(), /@@@@@@/);
  assert.match(await ask("?sin"), /The sine of/);
  assert.equal(await ask("escape_time(1 + 0im, 9)"), "3");
  await prompt.press("ArrowUp");
  assert.equal(await prompt.innerText(), "escape_time(1 + 0im, 9)");
  await prompt.fill("escape_t");
  await prompt.press("Tab");
  await page.getByRole("option", { name: "escape_time" }).click();
  assert.equal(await prompt.innerText(), "escape_time");
  await prompt.fill("if true");
  await prompt.press("Enter");
  await prompt.locator(".cm-line").nth(1).waitFor();
  await page.getByRole("button", { name: "Luau" }).click();
  await page.locator("#luau").getByText("top-level scope at In[1]").first().waitFor();
  await shoot("luau-dark");
});

test("plots and boards are drawn, and files can be downloaded", async (context) => {
  const { page, run, choose, shoot } = await open(context);
  const frame = page.frameLocator("#transcript iframe");
  await choose("Lines");
  await run();
  await frame.getByText("Trigonometric functions").waitFor();
  assert.equal(await frame.locator(".scatterlayer .trace").count(), 3);
  await shoot("plot");
  await choose("Board sliders");
  await run();
  await frame.locator("svg ellipse").first().waitFor({ state: "attached" });
  await shoot("board");
  await run('write("a.txt", "contents")');
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "a.txt" }).click(),
  ]);
  assert.equal(readFileSync(await download.path(), "utf8"), "contents");
});

test("printed markup stays text, and displayed HTML cannot reach the page or the network", async (context) => {
  const { page, site, transcript, run } = await open(context);
  assert.equal(await run('print("50%\\r<b>bold</b>")'), "<b>bold</b>");
  assert.equal(await transcript.locator("b").count(), 0);
  const script = `let seen = 'no page'; try { seen = parent.document.title } catch {}
    fetch('${site.url}icon.svg?').then(() => 'network', () => 'no network').then((net) => document.body.append(seen + ', ' + net))`;
  await run(`HTML("<b>bold</b><script>${script}</script>")`);
  const frame = page.frameLocator("#transcript iframe");
  await frame.getByText("no page, no network").waitFor();
  assert.equal(await frame.locator("b").innerText(), "bold");
});

test("a link carries the program, and does not run it", async (context) => {
  const { page, site, editor, transcript } = await open(context);
  await editor.fill('println("α & 😀 #?")');
  await page.click("#share");
  await page.waitForURL(/#code=/);
  const link = page.url();
  await editor.fill("draft");
  await page.goto("about:blank");
  await page.goto(link);
  await editor.getByText("α & 😀 #?").waitFor();
  await page.locator("#status", { hasText: "Ready" }).waitFor();
  assert.equal(await transcript.locator("*").count(), 0);
  await page.goto(link.slice(0, -5));
  await page.getByText("This link is damaged").waitFor();
  await page.goto(site.url);
  assert.equal(await editor.innerText(), "draft");
});

test("a download that fails is named", async (context) => {
  const { run, unplug } = await open(context);
  await run();
  unplug();
  assert.match(await run("using Primes"), /cannot download .*: no connection/);
});

test("it fits a phone, and works offline after one run", async (context) => {
  const { page, run, choose, unplug, shoot } = await open(context, { ...PHONE, serviceWorkers: "allow" });
  await shoot("phone-code");
  await run();
  await shoot("phone-output");
  await page.evaluate(() => navigator.serviceWorker.ready);
  unplug();
  await page.reload();
  await choose("Lines");
  await run();
  await page.frameLocator("#transcript iframe").getByText("Trigonometric functions").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await shoot("phone-plot");
});
