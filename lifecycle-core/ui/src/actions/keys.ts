// Shortcuts are spelt as in `Ctrl+Alt+Shift+K`. On a Mac, `Ctrl` stands for Command.

const IS_MAC = navigator.platform.startsWith("Mac");

export function keyLabel(keys: string): string {
  return IS_MAC ? keys.replace("Ctrl+", "⌘").replace("Alt+", "⌥").replace("Shift+", "⇧") : keys;
}

export function keysOf(event: KeyboardEvent): string {
  // Option on a Mac, and the layouts of other scripts, type a letter that no shortcut has.
  const printed = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  const isForeign = /[^ -~]/.test(event.key) || event.key === "Dead";
  const key = isForeign && printed ? printed : event.key.length === 1 ? event.key.toUpperCase() : event.key;
  // A symbol such as `?` is the same shortcut whether or not the layout needs Shift for it.
  const isSymbol = /^[^A-Z]$/.test(key);
  const modifiers = [
    (event.ctrlKey || event.metaKey) && "Ctrl",
    event.altKey && "Alt",
    event.shiftKey && !isSymbol && "Shift",
  ];
  return [...modifiers, key].filter(Boolean).join("+");
}
