// A bare Socket.IO relay: no rules and no storage.
import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();
new Server(http, { transports: ["websocket"] }).on("connection", (socket) => {
  const { room } = socket.handshake.query;
  socket.join(room);
  socket.on("move", (move) => socket.nsp.to(room).emit("move", move));
});
http.listen(+process.argv[2], "127.0.0.1");
