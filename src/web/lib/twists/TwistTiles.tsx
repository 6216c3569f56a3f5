import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { TwistInfo } from "../../../game/twists/twist-program.ts";
import { TWIST_IDS, type TwistId } from "../../../twist-api/built-in-ids.ts";
import { Random } from "../../../engine/random.ts";
import { allOf } from "../../../util/text.ts";
import { hasPython } from "../bots/interpreter-status.ts";
import { announcement } from "../browser/notices.ts";
import type { OwnTwist } from "../db/database.ts";
import { choiceOfOwn } from "../db/own-bots.ts";
import { fileOfTwist, ownTwistWith } from "../db/own-twists.ts";
import { GameBoard } from "../game-view/GameBoard.tsx";
import { Icon } from "../ui/Icon.tsx";
import { DICE } from "../ui/tool-icons.ts";
import { randomId } from "../util/random-id.ts";
import { itemsPoster, twistPoster } from "./posters.ts";
import { surpriseMix } from "./surprise-mix.ts";
import {
  forgetFailedDownloads,
  inspectionOf,
  isSameFile,
  readOwnTwists,
  type TwistChoice,
} from "./twist-choices.ts";
import { infoOf } from "./twist-words.ts";
import "./twists.css";

interface TwistTilesProps {
  chosen: readonly TwistChoice[];
  onChange: (chosen: TwistChoice[]) => void;
  /** False in a mode without food, where a surprise is made of the twists that need none. */
  hasFood?: boolean;
  /** Whether a last tile leads to the Workshop. */
  linksToWorkshop?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

/** The built-in twists and the player's own, as pictures to switch on and off. */
export function TwistTiles({
  chosen,
  onChange,
  hasFood = true,
  linksToWorkshop = false,
  children,
}: TwistTilesProps): JSX.Element {
  const own = readOwnTwists() ?? [];
  // A twist from elsewhere keeps its tile when it is switched off, as it can't be had again.
  const visitors = useRef<Exclude<TwistChoice, string>[]>([]);
  const tileOf = (choice: TwistChoice): TwistChoice => {
    if (typeof choice === "string" || !("source" in choice)) return choice;
    const mine = own.find((one) => isSameFile(fileOfTwist(one), choice)) ?? ownTwistWith(choice);
    if (mine) return choiceOfOwn(mine);
    return visitors.current.find((one) => "source" in one && isSameFile(one, choice)) ?? choice;
  };
  const switchedOn = chosen.map(tileOf);
  visitors.current = [...new Set([...visitors.current.map(tileOf), ...switchedOn])].filter(
    (choice) => typeof choice !== "string",
  );

  const switchOf = (tile: TwistChoice): Pick<TileProps, "isOn" | "onToggle"> => ({
    isOn: switchedOn.includes(tile),
    onToggle(isOn) {
      forgetFailedDownloads();
      onChange([...chosen.filter((choice) => tileOf(choice) !== tile), ...(isOn ? [tile] : [])]);
    },
  });
  const surprise = (): void => {
    const ids = surpriseMix(chosen, hasFood, Random.fromSeed(randomId()));
    announcement.value = allOf(ids.map((id) => infoOf(id).name));
    onChange(ids);
  };

  return (
    <div class="twist-picker" role="group" aria-label="Twists">
      <div class="button-row">
        <button type="button" class="button" data-repeats onClick={surprise}>
          <Icon name={DICE} /> Surprise me
        </button>
        <button type="button" class="button" onClick={() => onChange([])}>
          Clear
        </button>
        {children}
      </div>
      <div class="twist-tiles">
        {TWIST_IDS.map((id) => (
          <Tile key={id} id={id} info={infoOf(id)} {...switchOf(id)} />
        ))}
        {own.map((twist) => (
          <OwnTile key={twist.id} twist={twist} {...switchOf(choiceOfOwn(twist))} />
        ))}
        {visitors.current.map((twist, index) => (
          <Tile key={index} info={twist} {...switchOf(twist)} />
        ))}
        {linksToWorkshop && (
          <a class="twist-tile write" href="#/workshop/twists">
            <span class="twist-picture">
              <Icon name="code" />
            </span>
            <span>Write one</span>
          </a>
        )}
      </div>
    </div>
  );
}

interface TileProps {
  /** Of a built-in twist. */
  id?: TwistId;
  info: TwistInfo;
  isOn: boolean;
  onToggle: (isOn: boolean) => void;
}

function Tile({ id, info, isOn, onToggle }: TileProps): JSX.Element {
  const scene = useMemo(() => (id ? twistPoster(id) : itemsPoster(info)), [id, info.items]);
  return (
    <label class="twist-tile">
      <input
        type="checkbox"
        title={info.summary}
        checked={isOn}
        onChange={(event) => onToggle(event.currentTarget.checked)}
      />
      <span class="twist-picture" aria-hidden="true">
        <GameBoard plain still frame={() => ({ scene, progress: 1 })} label={info.name} />
      </span>
      <bdi>{info.name}</bdi>
    </label>
  );
}

const NO_ITEMS = {};

function OwnTile({
  twist,
  ...toggle
}: Pick<TileProps, "isOn" | "onToggle"> & { twist: OwnTwist }): JSX.Element {
  // A picture alone is not worth Python's download.
  const isCheap = twist.language !== "python" || hasPython.value;
  const loaded = isCheap || toggle.isOn ? inspectionOf(twist) : null;
  const summary = loaded instanceof Error ? loaded.message : (loaded?.summary ?? "");
  const items = loaded instanceof Error ? NO_ITEMS : (loaded?.items ?? NO_ITEMS);
  const name = loaded && !(loaded instanceof Error) ? loaded.name : twist.name;
  return <Tile info={{ name, summary, items }} {...toggle} />;
}
