// Long lists draw only the rows that are in view.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** As `.row` has it in widgets.css. */
export const ROW_HEIGHT = 22;

/** Give `ref` to the element that scrolls, and `padding` to the one around the rows that are drawn. */
export function useVisibleRows() {
  const ref = useRef<HTMLDivElement>(null);
  const first = useSignal(0);
  const count = useSignal(0);

  function measure() {
    if (!ref.current) return;
    first.value = Math.floor(ref.current.scrollTop / ROW_HEIGHT);
    count.value = Math.ceil(ref.current.clientHeight / ROW_HEIGHT) + 1;
  }

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure);
    measure();
    return () => observer.disconnect();
  }, []);

  return {
    ref,
    first,
    count,
    /** The positions from which and up to which to draw, with a margin for fast scrolling. */
    range(total: number): [number, number] {
      const from = Math.max(0, Math.min(first.value, total - count.value) - 8);
      return [from, Math.min(total, from + count.value + 16)];
    },
    padding: (from: number, total: number) => ({
      height: `${total * ROW_HEIGHT}px`,
      paddingTop: `${from * ROW_HEIGHT}px`,
    }),
    scrollTo(index: number) {
      const element = ref.current;
      if (!element) return;
      const top = index * ROW_HEIGHT;
      element.scrollTop = Math.min(top, Math.max(element.scrollTop, top + ROW_HEIGHT - element.clientHeight));
      measure();
    },
  };
}
