import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GuestKind } from "../../../sandbox/guest.ts";
import { capitalised, counted } from "../../../util/text.ts";
import { download } from "../../lib/browser/files.ts";
import { MAX_CODE_NAME_LENGTH } from "../../lib/db/code-store.ts";
import type { OwnCode } from "../../lib/db/database.ts";
import { fileOf, languageOfOwn } from "../../lib/db/own-bots.ts";
import { OpenButton } from "../../lib/sharing/OpenButton.tsx";
import { ConfirmDialog } from "../../lib/ui/ConfirmDialog.tsx";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { IconButton } from "../../lib/ui/Icon.tsx";
import { Select } from "../../lib/ui/Select.tsx";
import { BIN, COPY, DOWNLOAD, PENCIL } from "../../lib/ui/tool-icons.ts";
import { fixedGame } from "./fixed-game.ts";
import { downloadNameOf } from "./match-command.ts";
import { TasksDialog, tasksLabel } from "./TasksDialog.tsx";
import { useWorkbench } from "./workbench.ts";

const PAGES: readonly { kind: GuestKind; label: string; hash: string }[] = [
  { kind: "bot", label: "Bots", hash: "#/workshop" },
  { kind: "twist", label: "Twists", hash: "#/workshop/twists" },
];

/** Choosing a bot or a twist, and all that is done to one as a whole. */
export function CodeBar({ item }: { item: OwnCode }): JSX.Element {
  const { kind, items, store, select, openNew } = useWorkbench().list;
  const [dialog, setDialog] = useState<"tasks" | "rename" | "delete" | null>(null);
  const close = (): void => setDialog(null);
  const isMixed = new Set(items.value.map(languageOfOwn)).size > 1;
  const { name, source, language } = item;
  // At a competition, bots are all that counts.
  const offersTwists = kind === "twist" || !fixedGame.value;

  return (
    <div class="bot-bar">
      {offersTwists && (
        <nav class="kind-switch" aria-label="What to make">
          {PAGES.map((page) => (
            <a key={page.kind} href={page.hash} aria-current={page.kind === kind && "page"}>
              {page.label}
            </a>
          ))}
        </nav>
      )}
      <Select
        label={capitalised(kind)}
        value={item.id}
        options={items.value.map((one) => [one.id, isMixed ? fileOf(one) : one.name])}
        onChoose={(id) => select({ id })}
      />
      <div class="code-tools">
        <IconButton icon="plus" label={`New ${kind}`} onClick={openNew} />
        <IconButton icon={PENCIL} label="Rename" onClick={() => setDialog("rename")} />
        <IconButton
          icon={COPY}
          label="Duplicate"
          onClick={() => select(store.add({ name, source, language }))}
        />
        <IconButton
          icon={DOWNLOAD}
          label="Download"
          onClick={() => download(downloadNameOf(fileOf(item)), source)}
        />
        <OpenButton label="Upload" class="icon-only" />
        <IconButton icon={BIN} label="Delete" onClick={() => setDialog("delete")} />
      </div>
      <button class="button tasks-button" onClick={() => setDialog("tasks")}>
        {tasksLabel()}
      </button>
      {dialog === "tasks" && <TasksDialog language={languageOfOwn(item)} onClose={close} />}
      {dialog === "rename" && <RenameDialog item={item} onClose={close} />}
      {dialog === "delete" && <DeleteDialog item={item} onClose={close} />}
    </div>
  );
}

interface CodeDialogProps {
  item: OwnCode;
  onClose: () => void;
}

function RenameDialog({ item, onClose }: CodeDialogProps): JSX.Element {
  const { kind, store } = useWorkbench().list;
  const [name, setName] = useState(item.name);
  return (
    <Dialog title={`Rename the ${kind}`} onClose={onClose}>
      <form
        class="share-link"
        method="dialog"
        onSubmit={() => store.change(item, { name: store.freeName(name, item) })}
      >
        <input
          type="text"
          aria-label="Name"
          value={name}
          maxLength={MAX_CODE_NAME_LENGTH}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button class="button primary">Rename</button>
      </form>
    </Dialog>
  );
}

function DeleteDialog({ item, onClose }: CodeDialogProps): JSX.Element {
  const { list } = useWorkbench();
  const remove = (): void => {
    list.remove(item);
    if (!list.open.peek()) list.openNew();
  };
  return (
    <ConfirmDialog title={`Delete the ${list.kind}?`} onConfirm={remove} onClose={onClose}>
      <bdi>{item.name}</bdi> goes for good, with{" "}
      {counted(list.store.versionsOf(item).length, "version")}
      {list.countTests && ` and ${counted(list.countTests(item), "test")}`}.
    </ConfirmDialog>
  );
}
