// Home: the games that await you, the two main games, and a door to everything else.

import { connection } from "#connection";
import {
  go,
  isWaitingToSync,
  keepsBest,
  MAIN_GAMES,
  moreGames,
  profile,
  t,
  tablesAtServer,
  updateProfile,
} from "#state";
import {
  Button,
  cardOf,
  Chip,
  Entry,
  Fan,
  hasHouseRules,
  Icon,
  IconButton,
  type IconName,
  levelName,
  openSheet,
  presetName,
  Rows,
  sameRules,
  type Screen,
  Sheet,
} from "#ui";
import { emblem, type SetUp, setUpFor, startSolo } from "#features/games";
import { NextThing } from "#features/learn";
import { padRow } from "#features/real-table";
import { CopyOffer, KeepingOffer, Languages, openSettings, openSignIn } from "#features/settings";
import { awaitsYou, TableLink, TableList } from "./tables.tsx";

const FANS: Record<string, string[]> = { cassino: ["2S", "AH", "10D"], seep: ["JC", "QH", "KS"] };

export const Home: Screen = () => {
  const { bests, pads } = profile.value;
  const tables = [...tablesAtServer(), ...profile.value.tables];
  const latest = [...tables, ...bests].at(0);
  const isNew = !latest;
  const door = (icon: IconName, name: string, path: string, title = `home.${name}`) => (
    <Entry icon={icon} title={t(title)} notes={[t(`home.${name}.note`)]} does={path} />
  );
  const reveal = ({ currentTarget: more }: { currentTarget: HTMLDetailsElement }) =>
    more.open && more.scrollIntoView({ block: "nearest" });
  return (
    <div class="home">
      <header class="masthead">
        <h1>
          <img src="art/icon.svg" alt="" />
          {t("home.name")}
        </h1>
        <p>{t("home.motto")}</p>
        {isNew && <Languages />}
        <IconButton icon="settings" label={t("common.settings")} does={openSettings} />
      </header>
      <TableList label={t("home.awaiting")} tables={tables.filter(awaitsYou)} />
      <div class="home-games">{MAIN_GAMES.map((preset) => <GameTile preset={preset} />)}</div>
      <div class="home-doors">
        {latest && <NextThing key={latest.rules} rules={latest.rules} />}
        <KeepingOffer />
        <TableList
          label={t("home.otherTables")}
          tables={tables.filter((table) => !awaitsYou(table))}
        />
        <CopyOffer />
        {pads.length > 0 && <Rows>{padRow(pads[0])}</Rows>}
        <Rows>
          {door("book", "learn", "/learn", isNew ? "home.new" : "home.learn")}
          {connection.reachesOthers && door("users", "family", "/new-table")}
          {door("phone", "realTable", "/real-table")}
          {door("trophy", "record", "/progress")}
          {isNew && connection.reachesOthers && (
            <Entry
              icon="lock"
              title={t("signIn.title")}
              notes={[t("signIn.note")]}
              does={openSignIn}
            />
          )}
        </Rows>
        {isWaitingToSync.value && <small class="muted" role="status">{t("copy.waiting")}</small>}
        {!connection.reachesOthers && <small class="muted">{t("error.needs_server")}</small>}
      </div>
      <details class="more-games" onToggle={reveal}>
        <summary>
          {t("home.more")}
          <Icon name="chevron" />
        </summary>
        <div>
          {moreGames().map((name) => (
            <Entry
              plain
              picture={emblem(name)}
              title={presetName(name)}
              notes={[t(`setup.about.${name}`)]}
              does={`/new/${name}`}
            />
          ))}
        </div>
      </details>
    </div>
  );
};

/** One of the two main games: what Play will deal, and the Best to beat. */
function GameTile({ preset }: { preset: string }) {
  const setUp = setUpFor(preset);
  const { options } = setUp;
  const [game, level] = [t(`game.${preset}`), levelName(setUp.level)];
  const best = profile.value.bests.find((each) =>
    each.level === setUp.level && sameRules(each, setUp)
  )?.best;
  const rules = cardOf(setUp)?.name ?? (hasHouseRules(setUp) && t("setup.houseRules"));
  /** What Play would deal that the heading does not say. */
  const unusual = [
    rules && presetName(preset, options),
    rules,
    options.players && t("home.players", { count: options.players }),
  ].filter(Boolean);
  return (
    <section class="game-tile" data-game={preset}>
      <Fan codes={FANS[preset]} />
      {typeof best === "number" && keepsBest(setUp) && (
        <Chip>
          <Icon name="trophy" />
          {t("home.best", { best })}
        </Chip>
      )}
      <h2>{game}</h2>
      {unusual.length
        ? <p class="own-rules">{unusual.map((line) => <span>{line}</span>)}</p>
        : <p>{t(`home.about.${preset}`)}</p>}
      <Button
        kind="primary"
        icon="play"
        aria-label={t("home.playGame", { game })}
        does={() => playOrAsk(setUp)}
      >
        {t("home.play")}
      </Button>
      <Button
        kind="quiet"
        icon="settings"
        aria-label={t("home.setUp", { game, level })}
        does={`/new/${preset}`}
      >
        {level}
      </Button>
    </section>
  );
}

/** An unfinished game is never left behind without a word. */
async function playOrAsk(setUp: SetUp) {
  // Straight after Back, on a poor line, Home may not have heard of it yet.
  const unfinished = (await updateProfile()).tables.find(({ mode, rules, status }) =>
    mode === "solo" && rules === setUp.rules && status === "playing"
  );
  if (!unfinished) return startSolo(setUp);
  const actions = [
    <Button does={() => startSolo(setUp)}>{t("setup.title")}</Button>,
    <Button kind="primary" does={() => go(`/t/${unfinished.id}`)}>
      {t("home.status.playing")}
    </Button>,
  ];
  openSheet(() => (
    <Sheet title={t("home.unfinished")} actions={actions}>
      <Rows>
        <TableLink table={unfinished} />
      </Rows>
    </Sheet>
  ));
}
