// A relay on `ws` that batches each room's messages by hand, and stores nothing.
import { WebSocketServer } from "ws";

const rooms = new Map();
new WebSocketServer({ host: "127.0.0.1", port: +process.argv[2] }).on("connection", (socket, { url }) => {
  if (!rooms.has(url)) rooms.set(url, { members: new Set(), batch: [] });
  const room = rooms.get(url);
  room.members.add(socket);
  socket.on("error", () => {}).on("close", () => room.members.delete(socket));
  socket.on("message", (data) => {
    if (room.batch.push(JSON.parse(data)) > 1) return;
    setImmediate(() => {
      const frame = Buffer.from(JSON.stringify(room.batch.splice(0)));
      for (const member of room.members) member.send(frame, { binary: false });
    });
  });
});
