// A bare Socket.IO relay: no rules and no storage.
import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();
// The load generator does not answer Socket.IO's own pings.
new Server(http, { transports: ["websocket"], pingInterval: 86_400_000 }).on("connection", (socket) => {
  const { room } = socket.handshake.query;
  socket.join(room);
  socket.on("move", (move) => socket.nsp.to(room).emit("move", move));
});
http.listen(+process.argv[2], "127.0.0.1");
