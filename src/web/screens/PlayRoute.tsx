import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../engine/input-error.ts";
import type { Seed } from "../../engine/random.ts";
import { parseSeed } from "../../game/setup.ts";
import { modeNamed } from "../../modes/index.ts";
import type { Mode } from "../../modes/mode.ts";
import { capitalised } from "../format.ts";
import { choicesFor, lastMode } from "../play/choices.ts";
import type { MatchPlan } from "../play/match.ts";
import { planMatch } from "../play/plan.ts";
import { Session } from "../play/session.ts";
import { Problem } from "../ui/Page.tsx";
import { GameScreen } from "./game/GameScreen.tsx";
import { StartScreen } from "./start/StartScreen.tsx";

/** `#/play/MODE`, with `?seed=N` to fix the game. */
export function PlayRoute({ modeId, seed }: { modeId: string; seed: string | null }): JSX.Element {
  try {
    return <Play mode={modeNamed(modeId)} seed={seed === null ? undefined : parseSeed(seed)} />;
  } catch (error) {
    return <Problem title="No such game" message={capitalised(messageOf(error))} />;
  }
}

function Play({ mode, seed }: { mode: Mode; seed: Seed | undefined }): JSX.Element {
  const [session, setSession] = useState<Session | null>(null);
  const start = (plan: MatchPlan): void => {
    lastMode.value = mode.id;
    setSession(new Session(plan));
  };
  if (!session) return <StartScreen mode={mode} seed={seed} onPlay={start} />;
  return (
    <GameScreen
      key={session}
      session={session}
      onPlayAgain={() => start(planMatch(mode, choicesFor(mode).value, seed))}
      onLeave={() => setSession(null)}
    />
  );
}
