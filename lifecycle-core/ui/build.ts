// Bundles the page into `dist`, or into the folder that is given as an argument.
// The same sources and lock file always give the same bytes.

import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import manifest from "./package.json" with { type: "json" };

const outdir = process.argv[2] ?? "dist";

/** The licence of each bundled package, as one comment. */
async function licences(): Promise<string> {
  const names = [...Object.keys(manifest.dependencies), "@preact/signals-core"].sort();
  const texts = await Promise.all(
    names.map(async (name) => `${name}\n\n${await readFile(join("node_modules", name, "LICENSE"), "utf8")}`),
  );
  return `/*! This file includes these packages.\n\n${texts.join("\n\n").replaceAll("*/", "* /")}*/`;
}

await build({
  entryPoints: { page: "src/main.tsx" },
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox121", "safari16.4"],
  legalComments: "none",
  footer: { js: await licences() },
  logLevel: "warning",
});
await copyFile("src/index.html", join(outdir, "index.html"));
