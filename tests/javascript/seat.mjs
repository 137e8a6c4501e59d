// What `PythonSeat` in seats.py does, for the JavaScript client. Each line in gets one line out.

import { createInterface } from "node:readline";
import { connect } from "../../client/sweeproom.js";

const [link, ...attributes] = process.argv.slice(2);
const room = await connect(link);
const calls = [];
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

const commands = {
  call(name, ...given) {
    calls.push(room[name](...given).then(({ type }) => type, ({ code }) => code));
  },
  offline: () => room.waitUntil(() => !room.connected),
  async check() {
    const outcomes = await Promise.all(calls.splice(0));
    await room.ping();
    const { board, chatLog, race, team, players } = room;
    return {
      outcomes,
      ...Object.fromEntries(attributes.map((name) => [name, room[camel(name)] ?? null])),
      team: team || null,
      players: Object.fromEntries(players),
      board,
      chat: chatLog.map(({ text }) => text),
      race: race ? [race.phase, race.ends_at, race.teams] : null,
    };
  },
};

for await (const line of createInterface(process.stdin)) {
  const [command, ...given] = JSON.parse(line);
  console.log(JSON.stringify((await commands[command](...given)) ?? null));
}
room.close();
