import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../util/text.ts";
import { OpenButton } from "../../opening/OpenButton.tsx";
import * as shelf from "../../own-bots/shelf.ts";
import { download } from "../../sharing/files.ts";
import type { OwnBot } from "../../storage/database.ts";
import { ownBots } from "../../storage/own-bots.ts";
import { ConfirmLoss } from "../../ui/ConfirmLoss.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { BIN, DOWNLOAD, PENCIL } from "../../ui/tool-icons.ts";
import { open, openBot, openNewBot } from "./desk.ts";
import { LessonsDialog } from "./LessonsDialog.tsx";
import { downloadNameOf } from "./match-command.ts";

/** Choosing a bot, and all that is done to one as a whole. */
export function BotBar({ bot }: { bot: OwnBot }): JSX.Element {
  const [dialog, setDialog] = useState<"lessons" | "rename" | "delete" | null>(null);
  const close = (): void => setDialog(null);

  return (
    <div class="bot-bar">
      <select
        aria-label="Bot"
        value={bot.id}
        onChange={({ currentTarget: { value } }) =>
          open(ownBots.value.find(({ id }) => id === value) ?? bot)
        }
      >
        {ownBots.value.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <IconButton icon="plus" label="New bot" onClick={openNewBot} />
      <IconButton icon={PENCIL} label="Rename" onClick={() => setDialog("rename")} />
      <IconButton
        icon={DOWNLOAD}
        label="Download"
        onClick={() => download(downloadNameOf(bot.name), bot.source)}
      />
      <OpenButton label="Upload" class="icon-only" />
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
  };
  return (
    <ConfirmLoss title="Delete the bot?" onConfirm={remove} onClose={onClose}>
      <bdi>{bot.name}</bdi> goes for good, with {counted(shelf.versionsOf(bot).length, "version")}{" "}
      and {counted(shelf.testsOf(bot).length, "test")}.
    </ConfirmLoss>
  );
}
