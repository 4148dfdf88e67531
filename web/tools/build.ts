// Builds the page into the Python package. With --watch, it builds again at every change.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, relative } from "node:path";
import * as esbuild from "esbuild";
import { catalogueOf, LANGUAGES, MESSAGES } from "./messages.ts";

const OUT = "../src/pukka/static";
/** The oldest that Pukka supports. The message `error.too_old` names them too. */
const BROWSERS = ["safari16.5", "ios16.5", "chrome112", "firefox121"];
const LOADER_SAYS = ["common.loading", "common.retry", "error.not_loaded", "error.too_old"];

const read = (path: string) => fs.readFileSync(path, "utf8");

async function build() {
  const files = new Map<string, string | Uint8Array>();
  const packages = new Set<string>();

  /** Gives the bundle's path from the page's folder. */
  async function bundle(entry: string, name: string, options: esbuild.BuildOptions = {}) {
    const { outputFiles, metafile } = await esbuild.build({
      entryPoints: [entry],
      entryNames: name,
      assetNames: "assets/[name]-[hash]",
      outdir: OUT,
      bundle: true,
      minify: true,
      format: "esm",
      target: BROWSERS,
      jsx: "automatic",
      jsxImportSource: "preact",
      loader: { ".svg": "dataurl" },
      sourcemap: Deno.args.includes("--watch") && "inline",
      logLevel: "warning",
      ...options,
      write: false,
      metafile: true,
    });
    for (const input of Object.keys(metafile.inputs)) {
      const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
      if (folder) packages.add(folder);
    }
    const path = relative(OUT, outputFiles[0].path).replaceAll("\\", "/");
    files.set(path, outputFiles[0].contents);
    return path;
  }

  const languages: Record<string, object> = {};
  const words: Record<string, object> = {};
  for (const code of LANGUAGES) {
    const catalogue = catalogueOf(code);
    const text = JSON.stringify(catalogue);
    const file = `assets/${code}-${
      createHash("sha256").update(text).digest("hex").slice(0, 8)
    }.json`;
    files.set(file, text);
    languages[code] = { name: catalogue["common.language"], file };
    words[code] = Object.fromEntries(LOADER_SAYS.map((key) => [key, catalogue[key]]));
  }

  const hashed = "assets/[name]-[hash]";
  const worker = await bundle("connection/worker/main.ts", "assets/worker-[hash]");
  const parts: Record<string, string> = {
    main: await bundle("main.tsx", hashed, {
      define: { BUILT: JSON.stringify({ worker, languages }) },
    }),
    styles: await bundle("styles.css", hashed),
    loader: await bundle("loader.ts", hashed, {
      format: "iife",
      target: "es2016",
      charset: "utf8",
      define: { LOADER_WORDS: JSON.stringify(words) },
    }),
    // A <use> of a file would fetch it again at each redraw, and go blank without a network.
    // Each one copies the white space in its shape too.
    shapes: (read("ui/art/deck.svg") + read("ui/art/faces.svg")).replace(/>\s+</g, "><"),
  };
  await bundle("workers/push.ts", "family/push-worker", { format: "iife" });
  await bundle("workers/offline.ts", "service-worker", { format: "iife" });
  files.set("index.html", read("index.html").replace(/\{(\w+)\}/g, (_, name) => parts[name]));
  files.set(
    "licences.txt",
    [["Pukka", "../LICENSE"], ...[...packages].sort().map(licenceOf)]
      .map(([name, path]) => `== ${name} ==\n\n${read(path)}\n`).join("\n"),
  );

  // Nothing is replaced until all has been built.
  fs.rmSync(OUT, { recursive: true, force: true });
  fs.cpSync("public", OUT, { recursive: true });
  for (const folder of ["assets", "family"]) fs.mkdirSync(`${OUT}/${folder}`);
  for (const [path, content] of files) fs.writeFileSync(`${OUT}/${path}`, content);
}

function licenceOf(folder: string) {
  const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return [folder.split("node_modules/").at(-1) ?? basename(folder), `${folder}/${file}`];
}

/** The bundler has already shown the place of a fault in the source. */
const tryToBuild = () =>
  build().then(() => true, (error) => console.error(error.errors?.[0]?.text ?? error.message));

let built = await tryToBuild();
if (Deno.args.includes("--watch")) {
  console.log("Building the page at every change. Reload the browser to see it.");
  let timer: ReturnType<typeof setTimeout> | undefined;
  for await (const { kind } of Deno.watchFs([".", MESSAGES])) {
    if (kind === "access") continue;
    clearTimeout(timer); // an editor saves in several steps
    timer = setTimeout(async () => (built = await tryToBuild()) && console.log("Built."), 50);
  }
}
await esbuild.stop();
Deno.exit(built ? 0 : 1);
