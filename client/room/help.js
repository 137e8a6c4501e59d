// How to play. It is loaded on first use.

import { dialog } from "./notices.js";

dialog("help").innerHTML = `
<h2 id="help-title" tabindex="-1" autofocus>How to play</h2>
<p>Open every safe cell, together. A number counts the mines that touch it. Once a number has that many flags beside it, <em>chord</em> it to open the rest. A mine costs the team one life.</p>
<table>
  <tr><th>To</th><th>Mouse</th><th>Touch</th><th>Keys</th></tr>
  <tr><th>Dig</th><td>Click</td><td>Tap, or hold in Flag</td><td><kbd>Space</kbd> <kbd>Enter</kbd></td></tr>
  <tr><th>Flag</th><td>Right-click</td><td>Hold, or tap in Flag</td><td><kbd>F</kbd></td></tr>
  <tr><th>Chord</th><td>Click a number; middle or both buttons</td><td>Dig a number</td><td><kbd>Space</kbd> <kbd>C</kbd></td></tr>
  <tr><th>Point</th><td>Shift-click</td><td>Point and tap</td><td><kbd>P</kbd></td></tr>
  <tr><th>Move</th><td>Drag</td><td>Drag</td><td>Arrows; <kbd>Shift</kbd> leaps</td></tr>
  <tr><th>Zoom</th><td>Wheel</td><td>Pinch</td><td><kbd>+</kbd> <kbd>-</kbd> <kbd>0</kbd></td></tr>
</table>
<p><kbd>H</kbd> asks for a hint. <kbd>G</kbd> goes to the last point, hint or blast, <kbd>U</kbd> to the next unfinished place, <kbd>T</kbd> to chat and <kbd>Esc</kbd> back. <kbd>N</kbd> starts a new round, and <kbd>M</kbd> mutes the sounds. With a screen reader, <kbd>S</kbd> reads each neighbour and <kbd>I</kbd> the score.</p>
<p class="if-racing">In a race, every team has a copy of the same board, and the first to clear it wins. A mine freezes your team for a while. <kbd>R</kbd> reads the standings to a screen reader.</p>
<p class="if-turned">This board is turned to fit your screen: its rows run downwards, and its columns across.</p>
<form method="dialog"><button class="primary">Got it</button></form>
`;
