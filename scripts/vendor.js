// Rewrites static/vendor from the packages pinned in package.json: `npm install && npm run vendor`.
// Only the icons that the templates ask for are copied.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const read = (path) => readFileSync(path, "utf8");
const pinned = JSON.parse(read("package.json")).devDependencies;
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => read(`${folder}/${name}`));
const templates = [...filesIn("templates", /\.(html|svg)$/), ...filesIn("games", /art\.svg$/)].join("\n");

/** The quoted names in every call of a template macro. */
function askedOf(macro) {
  const calls = [...templates.matchAll(new RegExp(`\\b${macro}\\(([^)]*)\\)`, "g"))];
  return new Set(calls.flatMap((call) => [...call[1].matchAll(/"([a-z0-9-]+)"/g)].map((name) => name[1])));
}

function copy(from, folder, files) {
  mkdirSync(`static/vendor/${folder}`, { recursive: true });
  writeFileSync(`static/vendor/${folder}/VERSION`, `${from} ${pinned[from]}\n`);
  for (const file of files) {
    cpSync(`node_modules/${from}/${file}`, `static/vendor/${folder}/${file.split("/").at(-1)}`);
  }
}

copy("htmx.org", "htmx", ["LICENSE", "dist/htmx.min.js"]);
copy("swagger-ui-dist", "swagger-ui", [
  "LICENSE",
  "NOTICE",
  "swagger-ui.css",
  "swagger-ui-bundle.js",
  "swagger-ui-bundle.js.LICENSE.txt",
]);
copy("@fontsource/young-serif", "young-serif", [
  "LICENSE",
  "files/young-serif-latin-400-normal.woff2",
  "files/young-serif-latin-ext-400-normal.woff2",
]);
// For pictures, whose library reads no web fonts.
copy("@expo-google-fonts/young-serif", "young-serif-ttf", [
  "LICENSE_FONT",
  "400Regular/YoungSerif_400Regular.ttf",
]);
copy("@expo-google-fonts/m-plus-rounded-1c", "m-plus-rounded", [
  "LICENSE_FONT",
  "500Medium/MPLUSRounded1c_500Medium.ttf",
]);
copy("lucide-static", "lucide", ["LICENSE", ...[...askedOf("icon")].map((name) => `icons/${name}.svg`)]);
