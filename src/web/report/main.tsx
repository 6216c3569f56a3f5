/** A tournament's report: a page that works from a file, with no server and no network. */
import { render } from "preact";
import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import type { ListedGame } from "../../arena/tournament/summary.ts";
import { messageOf } from "../../util/errors.ts";
import { GAMES_FILE, INDEX_FILE, type ReportIndex } from "../../protocol/report.ts";
import { load } from "./data.ts";
import { Report } from "./Report.tsx";

Promise.all([load(INDEX_FILE), load(GAMES_FILE)]).then(
  ([index, games]) =>
    render(<Report index={index as ReportIndex} games={games as ListedGame[]} />, document.body),
  (error: unknown) => render(<p role="alert">{messageOf(error)}</p>, document.body),
);
