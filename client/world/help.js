// How to play in a world. It is loaded on first use.

import { CONTROLS } from "../room/controls.js";
import { dialog } from "../room/notices.js";

dialog("help").innerHTML = `
<h2 id="help-title" tabindex="-1" autofocus>How to play</h2>
<p>Everyone clears one board, which has no edge. A number counts the mines that touch it. A flag is judged at once, and a right one stays for good. A wrong flag or a mine is a mistake, which freezes you for a moment.</p>
<p>You score 1 point for each cell that you open or flag, and 10 for each sector that you clear. A mistake costs 50, but no score goes below 0. Your score is kept when you close the tab.</p>
<ul class="key">
  <li><i class="sure"></i>Blue sectors lie beside cleared ones, and never need a guess.</li>
  <li><i class="wild"></i>Grey sectors may, until a neighbour is cleared.</li>
  <li><i class="done"></i>Green sectors are cleared.</li>
  <li><i class="sure flat"></i>Pale, flat cells are out of reach: play beside open land.</li>
</ul>
${CONTROLS}
<p>Keys play the cell under the mouse, or after an arrow the one in the ring. <kbd>H</kbd> asks for a hint, and <kbd>Enter</kbd> then makes its move. <kbd>U</kbd> finds work, <kbd>B</kbd> goes back to your last move and <kbd>0</kbd> shows the map. <kbd>G</kbd> goes to the last point, hint or blast, <kbd>Home</kbd> to where the world began, <kbd>T</kbd> to chat and <kbd>Esc</kbd> back. <kbd>L</kbd> gives a link to this place. With a screen reader, <kbd>S</kbd> reads each neighbour and <kbd>I</kbd> the score.</p>
<form method="dialog"><button class="primary">Got it</button></form>
`;
