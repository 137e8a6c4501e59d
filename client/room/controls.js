// The table of controls in the help, which rooms and worlds share.

export const CONTROLS = `
<table>
  <tr><th>To</th><th>Mouse</th><th>Touch</th><th>Keys</th></tr>
  <tr><th>Dig</th><td>Click</td><td>Tap, or hold in Flag</td><td><kbd>Space</kbd> <kbd>Enter</kbd></td></tr>
  <tr><th>Flag</th><td>Right-click</td><td>Hold, or tap in Flag</td><td><kbd>F</kbd></td></tr>
  <tr><th>Chord</th><td>Click a number; middle or both buttons</td><td>Dig a number</td><td><kbd>Space</kbd> <kbd>C</kbd></td></tr>
  <tr><th>Point</th><td>Shift-click</td><td>Point and tap</td><td><kbd>P</kbd></td></tr>
  <tr><th>Move</th><td>Drag; two fingers on a trackpad</td><td>Drag</td><td>Arrows; <kbd>Shift</kbd> leaps</td></tr>
  <tr><th>Zoom</th><td>Wheel; pinch</td><td>Pinch</td><td><kbd>+</kbd> <kbd>-</kbd> <kbd>0</kbd></td></tr>
</table>
`;
