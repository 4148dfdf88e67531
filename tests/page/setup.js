// The little of a browser that the page's logic needs in Node. Drawing is tested in tests/browser.

import { existsSync, readdirSync, readFileSync } from "node:fs";

const MESSAGES = new URL("../../src/pukka/messages/", import.meta.url);
const read = (path) => readFileSync(new URL(path, MESSAGES), "utf8");
const stored = new Map();

const browser = {
  navigator: { language: "en" },
  document: { documentElement: { classList: { toggle() {} } } },
  localStorage: {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    clear: () => stored.clear(),
  },
  async fetch(address) {
    const path = String(address).split("/messages/")[1];
    return new Response(path === "languages.json" ? JSON.stringify(languages()) : read(path));
  },
};
for (const [name, value] of Object.entries(browser)) {
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}

function languages() {
  const codes = readdirSync(MESSAGES).filter((name) =>
    existsSync(new URL(`${name}/common.json`, MESSAGES)),
  );
  const nameOf = (code) => JSON.parse(read(`${code}/common.json`))["common.language"];
  return Object.fromEntries(codes.map((code) => [code, nameOf(code)]));
}
