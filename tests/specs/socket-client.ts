// A client on the types from /asyncapi.json. It is only compiled.
import type * as wire from "./messages";

const socket = new WebSocket("ws://127.0.0.1:8000/ws/demo");
const send = (message: wire.ClientMessage) => socket.send(JSON.stringify(message));

socket.onmessage = ({ data }) => {
  const message: wire.ServerMessage = JSON.parse(data);
  if (message.type === "welcome") {
    message.you.token satisfies string;
    message.race?.teams[0].names satisfies string[] | undefined;
    // @ts-expect-error: it is left out unless true
    message.you.muted satisfies boolean;
    send({ type: "board" });
  } else if (message.type === "board") {
    message.status satisfies wire.Status;
    send({ type: "reveal", row: 0, col: message.board[0].indexOf("H") });
  } else if (message.type === "room") {
    message.locked satisfies boolean;
    send({ type: "restart", settings: { mode: "race", series: {} } });
  }
};

export function inWorld(message: wire.WorldServerMessage): wire.WorldClientMessage {
  if (message.type === "welcome") return { type: "hint", near: message.spawn };
  // @ts-expect-error: a world has no board
  return { type: "board" };
}

// @ts-expect-error: no such message
send({ type: "dig", row: 0, col: 0 });
// @ts-expect-error: no text
send({ type: "chat" });
// @ts-expect-error: no such field
send({ type: "flag", row: 0, col: 0, off: true });
// @ts-expect-error: a cell is a pair
send({ type: "chord", row: 0, col: 0, marks: [[1]] });
