// The menus, the level's name, the play controls, and the switch between worlds.

import { useComputed } from "@preact/signals";
import { Eye, Search } from "lucide-preact";
import { useRef } from "preact/hooks";
import { type Command, commands, isEnabled, menuItem, runCommand, shortcutOf } from "../actions/commands";
import { levelName } from "../actions/files";
import { editor, hasEditor, hello, playWorld, status, world } from "../state";
import { IconButton } from "../widgets/basics";
import { openMenu } from "../widgets/menu";
import { menus, palette } from "./menus";

export function TopBar() {
  const isPlaying = playWorld.value !== undefined;
  return (
    <header class="top-bar">
      <div>
        <strong class="brand">{hello.value?.program}</strong>
        <MenuBar />
        {hasEditor.value && (
          <>
            <span class="divider" />
            <CommandButton command={commands.save} />
            <CommandButton command={commands.undo} detail={editor.value?.undo[0]} />
            <CommandButton command={commands.redo} detail={editor.value?.redo[0]} />
          </>
        )}
      </div>
      <div class="play-controls" role="toolbar" aria-label="Play controls">
        {hasEditor.value && <CommandButton command={commands.play} class="play" />}
        {hasEditor.value && <CommandButton command={commands.standalone} />}
        <CommandButton command={commands.pause} />
        <CommandButton command={commands.step} />
        {hasEditor.value && <CommandButton command={commands.stop} class={isPlaying ? "stop" : undefined} />}
      </div>
      <div>
        <WorldSwitch />
        {isPlaying && isEnabled(commands.keep) && (
          <button
            type="button"
            class="flat"
            title={`Take changes from play into the level (${shortcutOf(commands.keep)})`}
            onClick={() => runCommand(commands.keep)}
          >
            <commands.keep.icon />
            Keep changes
          </button>
        )}
        <span class="grow" />
        {hello.value?.readOnly && (
          <span class="chip" title="The game was started with --ui-read-only.">
            <Eye />
            Read-only
          </span>
        )}
        <span class="level-name" title={editor.value?.unsaved ? "It has unsaved changes" : undefined}>
          <span class="grow">{hasEditor.value ? levelName() : "Live inspector"}</span>
          {editor.value?.unsaved && <span class="badge log-warn">unsaved</span>}
        </span>
        <IconButton
          icon={Search}
          label="Run a command"
          hint={shortcutOf(palette)}
          onClick={() => runCommand(palette)}
        />
      </div>
    </header>
  );
}

function CommandButton({
  command,
  detail,
  class: className,
}: {
  command: Command;
  detail?: string;
  class?: string;
}) {
  const label = useComputed(() => command.label).value;
  const enabled = useComputed(() => isEnabled(command)).value;
  const hint = [detail, shortcutOf(command)].filter(Boolean).join(", ");
  const pressed = command === commands.pause && label === "Resume" ? true : undefined;
  return command.icon ? (
    <IconButton
      icon={command.icon}
      {...{ label, hint, pressed }}
      class={className}
      disabled={!enabled}
      onClick={() => runCommand(command)}
    />
  ) : null;
}

function MenuBar() {
  const bar = useRef<HTMLDivElement>(null);
  const entries = Object.entries(menus());
  function open(index: number) {
    const buttons = [...(bar.current?.querySelectorAll("button") ?? [])];
    const [title, groups] = entries[index] ?? [];
    const button = buttons[index];
    if (title && groups && button)
      void openMenu(
        title,
        button,
        groups.map((group) => group.map(menuItem)),
        { buttons, open },
      );
  }
  function onKeyDown(event: KeyboardEvent, index: number) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step)
      [...(bar.current?.querySelectorAll("button") ?? [])].at((index + step) % entries.length)?.focus();
    else if (event.key === "ArrowDown") open(index);
  }
  return (
    <div ref={bar} class="menu-bar" role="menubar" aria-label="Menus">
      {entries.map(([title], index) => (
        <button
          key={title}
          type="button"
          class="flat"
          role="menuitem"
          aria-haspopup="menu"
          tabIndex={index === 0 ? 0 : -1}
          onClick={() => open(index)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}

function WorldSwitch() {
  const worlds = status.value?.worlds ?? [];
  if (worlds.length < 2) return null;
  return (
    <fieldset class="world-switch" aria-label="World">
      {worlds.map(({ key, kind }) => {
        const alike = worlds.filter((other) => other.kind === kind);
        const number = alike.length > 1 ? ` ${alike.findIndex((other) => other.key === key) + 1}` : "";
        return (
          <button
            key={key}
            type="button"
            class="flat"
            aria-pressed={key === world.value}
            onClick={() => (world.value = key)}
          >
            {{ editor: "Level", play: "Play world", game: "World" }[kind] + number}
          </button>
        );
      })}
    </fieldset>
  );
}
