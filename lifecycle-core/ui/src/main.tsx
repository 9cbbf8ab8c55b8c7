// The page of the editor and the live inspector.
//
// Each folder uses only those before it:
//
//   client    the protocol, and the connection to the game
//   state     what the panels share
//   widgets   buttons, menus, pickers and dialogs
//   forms     the controls for each kind of value
//   actions   the commands, which menus, buttons and keys run
//   viewport, outliner, details, content, history, timeline, console, profile
//   shell     the frame around those panels

import "./page.css";
import { render } from "preact";
import { App } from "./shell/App";
import { connect } from "./state";

connect();
render(<App />, document.body);
