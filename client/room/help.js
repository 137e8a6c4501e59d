// How to play. It is loaded on first use.

import { CONTROLS } from "./controls.js";
import { dialog } from "./notices.js";

dialog("help").innerHTML = `
<h2 id="help-title" tabindex="-1" autofocus>How to play</h2>
<p>Open every safe cell, together. A number counts the mines that touch it. Once a number has that many flags beside it, <em>chord</em> it to open the rest. A mine costs the team one life.</p>
${CONTROLS}
<p>Keys play the cell under the mouse, or after an arrow the one in the ring. <kbd>H</kbd> asks for a hint, and <kbd>Enter</kbd> then makes its move. <kbd>G</kbd> goes to the last point, hint or blast, <kbd>U</kbd> to the next unfinished place, <kbd>T</kbd> to chat and <kbd>Esc</kbd> back. <kbd>N</kbd> starts a new round, and <kbd>M</kbd> mutes the sounds. With a screen reader, <kbd>S</kbd> reads each neighbour and <kbd>I</kbd> the score.</p>
<p class="if-racing">In a race, every team has a copy of the same board, and the first to clear it wins. A mine freezes your team for a while. <kbd>R</kbd> reads the standings to a screen reader.</p>
<p class="if-turned">This board is turned to fit your screen: its rows run downwards, and its columns across.</p>
<form method="dialog"><button class="primary">Got it</button></form>
`;
