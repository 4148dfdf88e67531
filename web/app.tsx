// Every address of the page, and the frame that shows the screen at the present one.

import { useErrorBoundary, useLayoutEffect, useMemo } from "preact/hooks";
import { ApiError, connection, deviceStatus } from "#connection";
import { visit } from "#state";
import { Announcer, closeSheets, Problem, type Screen, Sheets, Toast, useFocus } from "#ui";
import { NewTable } from "#features/family";
import { NewGame, Questions, RulesCards, SharedCard } from "#features/games";
import { Home } from "#features/home";
import {
  AnalysisBoard,
  Challenge,
  Daily,
  Learn,
  Lesson,
  Lessons,
  PositionEditor,
  Puzzle,
  PuzzleList,
  SecondTry,
} from "#features/learn";
import { NewPad, NewPassing, RealTable, ScorePad } from "#features/real-table";
import { YourRecord } from "#features/record";
import { OpenReview, Overview, Replay } from "#features/review";
import { DeviceNotice, SeatLink, SignIn } from "#features/settings";
import { TableScreen } from "#features/table";

const ROUTES: Record<string, Screen> = {
  "": Home,
  "/new/:preset": NewGame,
  "/t/:id": TableScreen,
  "/new-table": NewTable,
  "/t/:id/claim/:code": SeatLink,
  "/me/:code": SignIn,
  "/rules-cards": RulesCards,
  "/rules-cards/new": Questions,
  "/rules-cards/shared": SharedCard,
  "/real-table": RealTable,
  "/real-table/pass": NewPassing,
  "/real-table/new-pad": NewPad,
  "/real-table/pad": ScorePad,
  "/real-table/pad/:id": ScorePad,
  "/progress": YourRecord,
  "/learn": Learn,
  "/lessons": Lessons,
  "/lesson/:family/:name/:step": Lesson,
  "/puzzles": PuzzleList,
  "/puzzle/:id": Puzzle,
  "/retry/:game/:deal/:move": SecondTry,
  "/review/:table": OpenReview,
  "/review/:table/:match": OpenReview,
  "/game/:game": Overview,
  "/game/:game/:deal/:move": Replay,
  "/set-up": PositionEditor,
  "/analysis": AnalysisBoard,
  "/daily": Daily,
  "/challenge/:id": Challenge,
};

const NEED_OTHERS = [NewTable, SeatLink, SignIn];

/** Chat apps leave the end of a sentence on a link. */
const PUNCTUATION = /([/.,;:!?)\]'"*…।]|%[\dA-F]{2})+$/i;

export function App() {
  const { id, address } = visit.value;
  useLayoutEffect(closeSheets, [id]);
  return (
    <>
      {deviceStatus.value && <DeviceNotice {...deviceStatus.value} />}
      <Main key={id} address={address} />
      <Announcer />
      <Sheets />
      <Toast />
    </>
  );
}

function Main({ address }: { address: string }) {
  const [error] = useErrorBoundary();
  const ref = useFocus();
  useLayoutEffect(() => scrollTo(0, 0), []);
  const screen = useMemo(() => screenAt(address), []);
  return <main tabindex={-1} ref={ref}>{error ? <Problem error={error} /> : screen}</main>;
}

function screenAt(address: string) {
  const [path, ...query] = address.split("?");
  for (const [pattern, View] of Object.entries(ROUTES)) {
    const shape = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[\\w.-]+)")}$`);
    const found = shape.exec(path.replace(PUNCTUATION, ""));
    if (!found) continue;
    if (NEED_OTHERS.includes(View) && !connection.reachesOthers) {
      return <Problem error={new ApiError(404, "needs_server")} />;
    }
    const asked = Object.fromEntries(new URLSearchParams(query.join("?")));
    return <View params={{ ...asked, ...found.groups }} />;
  }
  return <Problem error={new ApiError(404, "no_such_page")} />;
}
