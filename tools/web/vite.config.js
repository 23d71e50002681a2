import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("page"),
  // Any file server can host it, under any path.
  base: "./",
  // The page uses the package as it is published.
  resolve: { alias: { gavotte: here("../../build-web/package/index.js") } },
  worker: { format: "es" },
  build: { outDir: here("../../build-web/site"), emptyOutDir: true, target: "es2022" },
});
