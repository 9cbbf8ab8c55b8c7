import type { ComponentChildren } from "preact";

interface TabsProps<T extends string> {
  label: string;
  tabs: readonly T[];
  current: T | undefined;
  onChange(tab: T): void;
  badge?(tab: T): ComponentChildren;
}

export function Tabs<T extends string>({ label, tabs, current, onChange, badge }: TabsProps<T>) {
  function onKeyDown(event: KeyboardEvent, index: number) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const next = (index + step + tabs.length) % tabs.length;
    onChange(tabs[next] as T);
    ((event.target as HTMLElement).parentElement?.children[next] as HTMLElement | undefined)?.focus();
  }
  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {tabs.map((tab, index) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === current}
          tabIndex={tab === (current ?? tabs[0]) ? 0 : -1}
          onClick={() => onChange(tab)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {tab}
          {badge?.(tab)}
        </button>
      ))}
    </div>
  );
}
