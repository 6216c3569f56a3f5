import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../lib/ui/Dialog.tsx";
import { useAction } from "../../../lib/ui/use-action.tsx";
import { forgetMember, unsent } from "./membership.ts";
import { signOut } from "./work-sync.ts";

export function SignOut(): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <button class="link" onClick={() => setIsAsking(true)}>
        Sign out…
      </button>
      {isAsking && <SignOutDialog onClose={() => setIsAsking(false)} />}
    </>
  );
}

function SignOutDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { run, problem } = useAction();
  return (
    <Dialog title="Sign out?" onClose={onClose}>
      <p>
        Your work is cleared from this computer. The host keeps your bots and lessons, and a bot
        that you submitted plays on. To go on later, ask the organiser to let you back in.
      </p>
      {unsent.value !== null && (
        <p class="error">Your last submission has not reached the host yet.</p>
      )}
      {problem}
      {problem && (
        <p>
          If you sign out anyway, your latest work stays on this computer alone, out of sight until
          you are let back in here.{unsent.value !== null && " You will have to submit it again."}
        </p>
      )}
      <div class="button-row">
        <button class="button" onClick={problem ? forgetMember : onClose}>
          {problem ? "Sign out anyway" : "Cancel"}
        </button>
        <button class="button primary" onClick={() => run(signOut)}>
          {problem ? "Try again" : "Sign out"}
        </button>
      </div>
    </Dialog>
  );
}
