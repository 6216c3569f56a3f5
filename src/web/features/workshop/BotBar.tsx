import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../util/text.ts";
import { download } from "../../lib/browser/files.ts";
import { changeBot, botCode, removeBot, testsOf, versionsOf } from "../../lib/db/bot-store.ts";
import { MAX_CODE_NAME_LENGTH } from "../../lib/db/code-store.ts";
import type { OwnBot } from "../../lib/db/database.ts";
import { fileOf, languageOfBot, ownBots } from "../../lib/db/own-bots.ts";
import { OpenButton } from "../../lib/sharing/OpenButton.tsx";
import { ConfirmDialog } from "../../lib/ui/ConfirmDialog.tsx";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { IconButton } from "../../lib/ui/Icon.tsx";
import { Select } from "../../lib/ui/Select.tsx";
import { BIN, DOWNLOAD, PENCIL } from "../../lib/ui/tool-icons.ts";
import { LessonsDialog } from "./LessonsDialog.tsx";
import { downloadNameOf } from "./match-command.ts";
import { openBot, openNewBot, selectBot } from "./workshop-state.ts";

/** Choosing a bot, and all that is done to one as a whole. */
export function BotBar({ bot }: { bot: OwnBot }): JSX.Element {
  const [dialog, setDialog] = useState<"lessons" | "rename" | "delete" | null>(null);
  const close = (): void => setDialog(null);
  const isMixed = new Set(ownBots.value.map(languageOfBot)).size > 1;

  return (
    <div class="bot-bar">
      <Select
        label="Bot"
        value={bot.id}
        options={ownBots.value.map((one) => [one.id, isMixed ? fileOf(one) : one.name])}
        onChoose={(id) => selectBot({ id })}
      />
      <IconButton icon="plus" label="New bot" onClick={openNewBot} />
      <IconButton icon={PENCIL} label="Rename" onClick={() => setDialog("rename")} />
      <IconButton
        icon={DOWNLOAD}
        label="Download"
        onClick={() => download(downloadNameOf(fileOf(bot)), bot.source)}
      />
      <OpenButton label="Upload" class="icon-only" />
      <IconButton icon={BIN} label="Delete" onClick={() => setDialog("delete")} />
      <button class="button lessons-button" onClick={() => setDialog("lessons")}>
        Lessons
      </button>
      {dialog === "lessons" && <LessonsDialog language={languageOfBot(bot)} onClose={close} />}
      {dialog === "rename" && <RenameDialog bot={bot} onClose={close} />}
      {dialog === "delete" && <DeleteDialog bot={bot} onClose={close} />}
    </div>
  );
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
        onSubmit={() => changeBot(bot, { name: botCode.freeName(name, bot) })}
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

function DeleteDialog({ bot, onClose }: BotDialogProps): JSX.Element {
  const remove = (): void => {
    removeBot(bot);
    if (!openBot.peek()) openNewBot();
  };
  return (
    <ConfirmDialog title="Delete the bot?" onConfirm={remove} onClose={onClose}>
      <bdi>{bot.name}</bdi> goes for good, with {counted(versionsOf(bot).length, "version")} and{" "}
      {counted(testsOf(bot).length, "test")}.
    </ConfirmDialog>
  );
}
