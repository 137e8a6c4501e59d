// A bare Colyseus relay: no rules, no state and no storage.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class Relay extends Room {
  onCreate() {
    this.setPatchRate(null);
    this.onMessage("move", (_, move) => this.broadcast("move", move));
  }
}

const server = new Server({ transport: new WebSocketTransport({ pingInterval: 0 }), greet: false });
server.define("relay", Relay).filterBy(["room"]);
server.listen(+process.argv[2], "127.0.0.1");
