import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../engine/input-error.ts";
import { linesOf } from "../../../engine/text.ts";
import { LIMITS } from "../../../sandbox/limits.ts";
import * as shelf from "../../own-bots/shelf.ts";
import { FilePicker, useFileDrop } from "../../sharing/FilePicker.tsx";
import { download, readTextFile } from "../../sharing/files.ts";
import type { OwnBot } from "../../storage/database.ts";
import { fileOf, ownBots } from "../../storage/own-bots.ts";
import { ConfirmDeletion } from "../../ui/ConfirmDeletion.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { BIN, DOWNLOAD, PENCIL } from "../../ui/tool-icons.ts";
import { failureOf } from "./background.ts";
import { open, openBot, openNewBot } from "./desk.ts";
import { LessonsDialog } from "./LessonsDialog.tsx";
import { runAfresh, running } from "./runs.ts";

/** Choosing a bot, and all that is done to one as a whole. */
export function BotBar({ bot }: { bot: OwnBot }): JSX.Element {
  const [dialog, setDialog] = useState<"lessons" | "rename" | "delete" | null>(null);
  const close = (): void => setDialog(null);
  useFileDrop((file) => void upload(file));

  return (
    <div class="bot-bar">
      <select
        aria-label="Bot"
        value={bot.id}
        onChange={({ currentTarget: { value } }) => {
          open(ownBots.value.find(({ id }) => id === value) ?? bot);
          runAfresh();
        }}
      >
        {ownBots.value.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <IconButton
        icon="plus"
        label="New bot"
        onClick={() => {
          openNewBot();
          runAfresh();
        }}
      />
      <IconButton icon={PENCIL} label="Rename" onClick={() => setDialog("rename")} />
      <IconButton
        icon={DOWNLOAD}
        label="Download"
        onClick={() => download(fileOf(bot), bot.source)}
      />
      <FilePicker label="Upload" class="icon-only" onFile={(file) => void upload(file)} />
      <IconButton icon={BIN} label="Delete" onClick={() => setDialog("delete")} />
      <button class="button lessons-button" onClick={() => setDialog("lessons")}>
        Lessons
      </button>
      {dialog === "lessons" && <LessonsDialog onClose={close} />}
      {dialog === "rename" && <RenameDialog bot={bot} onClose={close} />}
      {dialog === "delete" && <DeleteDialog bot={bot} onClose={close} />}
    </div>
  );
}

/** An upload is always a new bot, so that it can't replace anything. */
async function upload(file: File): Promise<void> {
  try {
    const source = linesOf(await readTextFile(file, LIMITS.sourceBytes, "a bot")).join("\n");
    open(shelf.addBot({ name: file.name.replace(/\.[cm]?[jt]s$/i, ""), source }));
    runAfresh();
  } catch (error) {
    running.failure.value = failureOf(error);
  }
}

interface BotDialogProps {
  bot: OwnBot;
  onClose: () => void;
}

function RenameDialog({ bot, onClose }: BotDialogProps): JSX.Element {
  const [name, setName] = useState(bot.name);
  return (
    <Dialog title="Rename the bot" onClose={onClose}>
      <form
        class="share-link"
        method="dialog"
        onSubmit={() => shelf.changeBot(bot, { name: shelf.freeName(name, bot) })}
      >
        <input
          type="text"
          aria-label="Name"
          value={name}
          maxLength={shelf.LONGEST_BOT_NAME}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button class="button primary">Rename</button>
      </form>
    </Dialog>
  );
}

function DeleteDialog({ bot, onClose }: BotDialogProps): JSX.Element {
  const remove = (): void => {
    shelf.removeBot(bot);
    if (!openBot.peek()) openNewBot();
    runAfresh();
  };
  return (
    <ConfirmDeletion noun="bot" onDelete={remove} onClose={onClose}>
      <bdi>{bot.name}</bdi> goes for good, with {counted(shelf.versionsOf(bot).length, "version")}{" "}
      and {counted(shelf.testsOf(bot).length, "test")}.
    </ConfirmDeletion>
  );
}
