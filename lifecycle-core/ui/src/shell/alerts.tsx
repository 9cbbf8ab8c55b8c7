// What the page says unasked: about the connection, the level's file, and failures.

import { useSignal } from "@preact/signals";
import { CircleAlert, CircleCheck, KeyRound, LoaderCircle, Unplug, X } from "lucide-preact";
import { levelName, replaceLevel } from "../actions/files";
import { canEdit, connection, dismiss, editor, notices, tryControl } from "../state";
import { Empty, IconButton, Message } from "../widgets/basics";
import { Dialog } from "../widgets/dialogs";

/** Fills the page until the game has sent its first status. */
export function Splash() {
  const { state, reason } = connection.value;
  return (
    <main class="splash" aria-live="polite">
      {state === "refused" ? (
        <Empty icon={KeyRound} title="The game has refused this page">
          <Message text={reason ?? ""} />
        </Empty>
      ) : state === "closed" || state === "stalled" ? (
        <Empty icon={Unplug} title="The game is not answering">
          The page keeps trying. Is the game still running?
        </Empty>
      ) : (
        <Empty icon={LoaderCircle} title="Connecting to the game…" />
      )}
    </main>
  );
}

export function ConnectionBanner() {
  const { state, reason } = connection.value;
  if (state === "open" || state === "connecting") return null;
  const [title, text] = {
    stalled: ["The game is not answering.", "It may be busy, or stopped in a debugger."],
    closed: ["The connection to the game is lost.", "Reconnecting…"],
    refused: ["The game has refused this page.", reason ?? ""],
  }[state] as [string, string];
  return (
    <div class={`banner ${state}`} role="alert">
      <Unplug />
      <strong>{title}</strong>
      <span>
        <Message text={text} />
      </span>
    </div>
  );
}

export function Notices() {
  return (
    <div class="notices">
      {notices.value.map((notice) => (
        <div
          key={notice.text}
          class={`notice notice-${notice.kind}`}
          role={notice.kind === "error" ? "alert" : "status"}
        >
          {notice.kind === "error" ? <CircleAlert /> : <CircleCheck />}
          <p>
            <Message text={notice.text} />
          </p>
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

/** Each question goes away by itself when another tab has answered it. */
export function FileQuestions() {
  const { hasAutosave, changedOnDisk, path } = editor.value ?? {};
  if (!canEdit.value) return null;
  return (
    <>
      {hasAutosave && <AutosaveQuestion key={path} />}
      {changedOnDisk && path !== undefined && <ChangedQuestion path={path} />}
    </>
  );
}

function AutosaveQuestion() {
  const closed = useSignal(false);
  if (closed.value) return null;
  return (
    <Dialog
      title="Restore unsaved work?"
      cancel="Later"
      onClose={() => (closed.value = true)}
      buttons={[
        { label: "Discard", kind: "danger", run: () => tryControl({ action: "discard" }) },
        { label: "Restore", kind: "primary", run: () => replaceLevel({ action: "restore" }) },
      ]}
    >
      <p>
        An earlier run has left changes to {levelName()} that were never saved. The File menu offers them
        later, too.
      </p>
    </Dialog>
  );
}

function ChangedQuestion({ path }: { path: string }) {
  const closed = useSignal(false);
  if (closed.value) return null;
  const unsaved = editor.value?.unsaved;
  const run = () => tryControl({ action: "open", path, force: unsaved });
  return (
    <Dialog
      title={`${path} has changed on disk`}
      cancel="Keep mine"
      onClose={() => (closed.value = true)}
      buttons={[{ label: "Reload", kind: unsaved ? "danger" : "primary", run }]}
    >
      <p>
        Another program has written the file.{unsaved && " If you reload it, your unsaved changes are lost."}
      </p>
    </Dialog>
  );
}
