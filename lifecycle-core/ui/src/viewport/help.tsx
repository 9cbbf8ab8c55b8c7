// The card that lists the viewport's mouse actions and keys.

import { Fragment } from "preact";

const SECTIONS: Record<string, [keys: string, action: string][]> = {
  Camera: [
    ["Right drag", "Orbit, or pan in a flat view"],
    ["Right + W A S D Q E", "Fly"],
    ["Alt + drag, I J K L", "Orbit"],
    ["Middle drag, Shift + right drag", "Pan"],
    ["Shift + Alt + drag, Shift + arrows", "Pan"],
    ["Wheel, + and −", "Zoom"],
    ["1, 2, 3, 4", "Perspective, top, front, side"],
    ["F, double click", "Frame the selection"],
    ["Home", "Frame everything"],
    ["G", "Show or hide the grid"],
  ],
  Select: [
    ["Click, drag a box", "Select"],
    ["With Shift or Ctrl", "Add or toggle"],
    ["Ctrl + A, Escape", "Select all or nothing"],
  ],
  Change: [
    ["W, E, R", "Move, rotate, scale"],
    ["Drag a selected actor", "Move it along the grid"],
    ["Arrows, Page Up and Down", "Use the tool by one step"],
    ["X", "World or local axes"],
    ["S, Ctrl in a drag", "Snap or not"],
    ["[ and ]", "Smaller or larger step"],
    ["End", "Align to the move step"],
    ["Escape", "Cancel a drag"],
  ],
};

export function Help() {
  return (
    <aside class="viewport-help" aria-label="Mouse and keys">
      {Object.entries(SECTIONS).map(([title, rows]) => (
        <Fragment key={title}>
          <h3>{title}</h3>
          <dl>
            {rows.map(([keys, action]) => (
              <Fragment key={keys}>
                <dt>{keys}</dt>
                <dd>{action}</dd>
              </Fragment>
            ))}
          </dl>
        </Fragment>
      ))}
    </aside>
  );
}
