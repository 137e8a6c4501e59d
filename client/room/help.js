// How to play. It is loaded on first use.

import { BUTTONS, CONTROLS, mountControls } from "./controls.js";
import { dialog } from "./notices.js";

dialog("help").innerHTML = `
<h2 id="help-title" tabindex="-1" autofocus>{{help-title}}</h2>
<p>{{help-rules}}</p>
${CONTROLS}
<p>{{help-room-keys}}</p>
<p class="if-racing">{{help-race}}</p>
<p class="if-turned">{{help-turned}}</p>
${BUTTONS}
`;
mountControls();
