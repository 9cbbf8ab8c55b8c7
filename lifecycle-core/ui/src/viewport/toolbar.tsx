// The row of buttons above the scene.

import type { Signal } from "@preact/signals";
import { Box, Focus, Globe, Grid3x3, Keyboard, Magnet, Move, RotateCw, Scaling } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { canEdit, notify } from "../state";
import { frameSelection, setView } from "./input/navigation";
import * as settings from "./settings";
import type { ViewName } from "./space/camera";
import type { Tool } from "./tools/change";
import type { View } from "./view";

const VIEWS: [ViewName, string][] = [
  ["perspective", "Perspective"],
  ["top", "Top"],
  ["front", "Front"],
  ["side", "Side"],
];
const TOOLS = [
  { tool: "move", name: "Move", shortcut: "W", Icon: Move },
  { tool: "rotate", name: "Rotate", shortcut: "E", Icon: RotateCw },
  { tool: "scale", name: "Scale", shortcut: "R", Icon: Scaling },
] as const;
const ICON = 14;

interface ButtonProps {
  name: string;
  shortcut: string;
  pressed?: boolean;
  disabled?: boolean;
  run(): void;
  children: ComponentChildren;
}

function Button({ name, shortcut, pressed, disabled, run, children }: ButtonProps) {
  return (
    <button
      type="button"
      title={`${name} (${shortcut})`}
      aria-label={name}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={run}
    >
      {children}
    </button>
  );
}

function Switch({ setting, ...rest }: Omit<ButtonProps, "run"> & { setting: Signal<boolean> }) {
  const flip = () => {
    setting.value = !setting.value;
  };
  return <Button {...rest} pressed={setting.value} run={flip} />;
}

function StepField({ tool, name, done }: { tool: Tool; name: string; done(): void }) {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const accept = (text: string) => {
    const step = Number(text.replace(",", "."));
    if (settings.isStep(step)) settings.setStep(tool, step);
    else notify("error", `"${text}" is no step. Give a number above 0, such as 0.5.`);
    setTyped(undefined);
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      settings.shiftStep(tool, event.key === "ArrowUp");
      setTyped(undefined);
    } else if (event.key === "Enter" || event.key === "Escape") {
      if (event.key === "Escape") event.currentTarget.value = String(settings.steps.value[tool]);
      done();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <input
      aria-label={`${name} step`}
      title={`${name} step${tool === "rotate" ? " in degrees" : ""} ([ and ])`}
      inputMode="decimal"
      value={typed ?? settings.steps.value[tool]}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onBlur={(event) => accept(event.currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}

export function Toolbar({ view, focusScene }: { view: View; focusScene(): void }) {
  const isLocal = settings.isLocal.value || settings.tool.value === "scale";
  // After a click with the mouse, the keys go on working in the scene.
  const onClick = ({ target, detail }: MouseEvent) => {
    if (detail > 0 && !(target instanceof HTMLInputElement)) focusScene();
  };
  return (
    <div class="viewport-toolbar" role="toolbar" aria-label="Viewport tools" onClickCapture={onClick}>
      {canEdit.value && (
        <>
          <div class="viewport-group">
            {TOOLS.map(({ tool, name, shortcut, Icon }) => (
              <Button
                key={tool}
                name={name}
                shortcut={shortcut}
                pressed={settings.tool.value === tool}
                run={() => {
                  settings.tool.value = tool;
                }}
              >
                <Icon size={ICON} />
              </Button>
            ))}
            <Button
              name={isLocal ? "Local axes" : "World axes"}
              shortcut="X"
              disabled={settings.tool.value === "scale"}
              run={() => {
                settings.isLocal.value = !isLocal;
              }}
            >
              {isLocal ? <Box size={ICON} /> : <Globe size={ICON} />}
              <span class="viewport-space">{isLocal ? "Local" : "World"}</span>
            </Button>
          </div>
          <div class="viewport-group">
            <Switch name="Snap" shortcut="S, or hold Ctrl in a drag" setting={settings.isSnapping}>
              <Magnet size={ICON} />
            </Switch>
            {TOOLS.map(({ tool, name, Icon }) => (
              <span key={tool} class="viewport-step">
                <Icon size={11} />
                <StepField tool={tool} name={name} done={focusScene} />
              </span>
            ))}
          </div>
        </>
      )}
      <div class="viewport-group viewport-views">
        {VIEWS.map(([name, title], index) => (
          <Button
            key={name}
            name={title}
            shortcut={`${index + 1}`}
            pressed={view.viewName.value === name}
            run={() => setView(view, name)}
          >
            {title}
          </Button>
        ))}
      </div>
      <div class="viewport-group">
        <Button name="Frame the selection" shortcut="F" run={() => frameSelection(view)}>
          <Focus size={ICON} />
        </Button>
        <Switch name="Grid" shortcut="G" setting={settings.showsGrid}>
          <Grid3x3 size={ICON} />
        </Switch>
        <Switch name="Mouse and keys" shortcut="H" setting={settings.showsHelp}>
          <Keyboard size={ICON} />
        </Switch>
      </div>
    </div>
  );
}
