import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { clamp } from "../widgets/format";

interface Props {
  label: string;
  /** The size in pixels of the panel that it resizes. */
  size: Signal<number>;
  /** Where that panel is, as seen from the splitter. */
  side: "left" | "right" | "below";
}

const MIN = 140;
const KEY_STEP = 20;

export function Splitter({ label, size, side }: Props) {
  const start = useRef<{ at: number; size: number } | undefined>(undefined);
  const isRow = side === "below";
  const sign = side === "left" ? 1 : -1;
  const max = Math.round(isRow ? innerHeight * 0.7 : innerWidth * 0.4);
  const position = (event: PointerEvent) => (isRow ? event.clientY : event.clientX);
  const resize = (to: number) => {
    size.value = Math.round(clamp(to, MIN, max));
  };
  return (
    <hr
      class="splitter"
      aria-label={label}
      aria-orientation={isRow ? "horizontal" : "vertical"}
      aria-valuenow={size.value}
      aria-valuemin={MIN}
      aria-valuemax={max}
      tabIndex={0}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        start.current = { at: position(event), size: Math.min(size.value, max) };
      }}
      onPointerMove={(event) =>
        start.current && resize(start.current.size + sign * (position(event) - start.current.at))
      }
      onLostPointerCapture={() => (start.current = undefined)}
      onKeyDown={(event) => {
        const step = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
        if (step) resize(size.value + sign * step * KEY_STEP);
      }}
    />
  );
}
