// How to play in a world. It is loaded on first use.

import { BUTTONS, CONTROLS, mountControls } from "../room/controls.js";
import { dialog } from "../room/notices.js";

dialog("help").innerHTML = `
<h2 id="help-title" tabindex="-1" autofocus>{{help-title}}</h2>
<p>{{help-world-rules}}</p>
<p>{{help-world-score}}</p>
<ul class="key">
  <li><i class="sure"></i>{{help-world-blue}}</li>
  <li><i class="wild"></i>{{help-world-grey}}</li>
  <li><i class="done"></i>{{help-world-green}}</li>
  <li><i class="sure flat"></i>{{help-world-flat}}</li>
</ul>
${CONTROLS}
<p>{{help-world-keys}}</p>
${BUTTONS}
`;
mountControls(true);
