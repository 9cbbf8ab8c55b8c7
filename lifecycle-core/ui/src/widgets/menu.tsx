import type { LucideIcon } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { type Anchor, Modal, openLayer } from "./layers";

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  keys?: string;
  disabled?: boolean;
  run(): unknown;
}

/** Groups of items, which lines set apart. */
export type MenuGroups = readonly (readonly MenuItem[])[];

/** The buttons of a menu bar. The arrow keys and the pointer move from one's menu to another's. */
export interface MenuBar {
  buttons: readonly Element[];
  open(index: number): void;
}

export async function openMenu(
  label: string,
  anchor: Anchor,
  groups: MenuGroups,
  bar?: MenuBar,
): Promise<void> {
  const run = await openLayer<() => unknown>((close) => <Menu {...{ label, anchor, groups, bar, close }} />);
  run?.();
}

/** Opens a menu for a right click or the menu key. */
export function openContextMenu(event: MouseEvent, label: string, groups: MenuGroups): void {
  event.preventDefault();
  event.stopPropagation();
  void openMenu(label, { x: event.clientX, y: event.clientY }, groups);
}

interface MenuProps {
  label: string;
  anchor: Anchor;
  groups: MenuGroups;
  bar?: MenuBar;
  close(run?: () => unknown): void;
}

function Menu({ label, anchor, groups, bar, close }: MenuProps) {
  const own = bar?.buttons.indexOf(anchor as Element) ?? -1;

  useEffect(() => {
    if (!bar) return;
    const onMove = ({ x, y }: PointerEvent) => {
      const boxes = bar.buttons.map((button) => button.getBoundingClientRect());
      const over = boxes.findIndex((box) => x > box.left && x < box.right && y < box.bottom);
      if (over >= 0 && over !== own) close(() => bar.open(over));
    };
    addEventListener("pointermove", onMove);
    return () => removeEventListener("pointermove", onMove);
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    const items = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("button")];
    const at = items.indexOf(document.activeElement as HTMLElement);
    const next = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    const side = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (next !== undefined) items.at(next)?.focus();
    else if (side && bar) close(() => bar.open((own + side + bar.buttons.length) % bar.buttons.length));
    else if (event.key === "Tab") close();
    else return;
    event.preventDefault();
  }

  return (
    <Modal label={label} class="popup" anchor={anchor} light onClose={close}>
      <div class="menu" role="menu" aria-label={label} onKeyDown={onKeyDown}>
        {groups
          .filter((group) => group.length > 0)
          .flatMap((group, index) => [
            index > 0 && <hr key={index} />,
            ...group.map((item) => (
              <button
                key={item.label}
                type="button"
                role="menuitem"
                aria-disabled={item.disabled}
                onPointerMove={(event) => event.currentTarget.focus()}
                onClick={() => item.disabled || close(item.run)}
              >
                {item.icon ? <item.icon /> : <span class="no-icon" />}
                <span class="grow">{item.label}</span>
                {item.keys && <kbd aria-hidden>{item.keys}</kbd>}
              </button>
            )),
          ])}
      </div>
    </Modal>
  );
}
