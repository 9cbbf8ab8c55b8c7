import "./theme.css";
import { render } from "preact";
import { connect } from "./state";
import { Viewport } from "./viewport";

connect();
render(<Viewport />, document.body);
