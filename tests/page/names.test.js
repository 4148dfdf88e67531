// A game's name and summary tell its rules, and a new game starts as the last one did.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { loadProfile } from "#web/lib/profile.js";
import { gameName } from "#web/lib/words.js";

const preset = (name, options) => ({
  name,
  family: name.split("-")[0],
  options,
  adjustable: Object.keys(options),
});
const answers = {
  "/api/rules": {
    presets: [
      preset("cassino", { deals: 3, target: null, raising: false }),
      preset("cassino-21", { deals: null, target: 21, raising: true }),
      preset("seep", { target: 500, lead: null, throw_last_resort: true }),
      preset("seep-baazi", { target: null, lead: 100, throw_last_resort: false }),
    ],
  },
};
const fetchMessages = fetch;
globalThis.fetch = async (address) => {
  const answer = answers[String(address).match(/\/api\/.*/)?.[0]];
  return answer ? Response.json(answer) : fetchMessages(address);
};
const { houseRules } = await import("#web/screens/rule-words.js");
const { setUpFor } = await import("#web/screens/set-up.js");

function have(things) {
  answers["/api/profile"] = { tables: [], bests: [], cards: [], ...things };
  return loadProfile();
}

beforeEach(() => {
  localStorage.clear();
  return have({});
});

test("Cassino played to 21 is told apart from the preset of that title", () => {
  const [own, usual] = [
    { rules: "cassino", options: { target: 21 } },
    { rules: "cassino-21", options: {} },
  ];
  assert.deepEqual([own, usual].map(gameName), ["Cassino to 21 · house rules", "Cassino to 21"]);
  assert.deepEqual([own, usual].map(houseRules), [["The first to 21 wins.", "No raising."], []]);
});

test("a rules card names its games, however many play", async () => {
  await have({ cards: [{ name: "Nani’s", rules: "seep", options: { max_piles: 2 } }] });
  const names = [{ players: 2, max_piles: 2 }, { max_piles: 3 }, { players: 2 }].map((options) =>
    gameName({ rules: "seep", options }),
  );
  assert.deepEqual(names, ["Seep to 500 · Nani’s", "Seep to 500 · house rules", "Seep to 500"]);
});

test("the answer about throws holds for every kind of Seep", async () => {
  const options = () => ["seep", "seep-baazi", "cassino"].map((name) => setUpFor(name).options);
  await have({ bests: [{ rules: "seep-baazi", options: {}, level: "casual" }] });
  assert.deepEqual(options(), [{ throw_last_resort: false }, {}, {}]);
  await have({});
  localStorage.setItem("pukka.throws", "true");
  assert.deepEqual(options(), [{}, { throw_last_resort: true }, {}]);
});

test("a new device starts from the profile's last game, and an old one from its own notes", async () => {
  await have({ bests: [{ rules: "cassino", options: { raising: true }, level: "strong" }] });
  assert.deepEqual(setUpFor("cassino"), {
    rules: "cassino",
    options: { raising: true },
    level: "strong",
    partner: "expert",
  });
  localStorage.setItem("pukka.level.cassino", '"casual"');
  localStorage.setItem("pukka.options.cassino", '{"deals":1}');
  const { level, options } = setUpFor("cassino");
  assert.deepEqual([level, options], ["casual", { deals: 1 }]);
});
