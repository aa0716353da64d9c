// A weekly contest: everyone plays one seed, and the server works each score out again.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';
import { MessageChannel, Worker } from 'node:worker_threads';

const DAY_MS = 86_400_000;
const MOST_BYTES = 100_000;
const MOST_ENTRIES = 20;

/** The seed is the date of the week's Monday. `maxTicks`, half an hour, bounds the time of a check. */
function rulesNow() {
  const monday = new Date(Date.now() - ((new Date().getUTCDay() + 6) % 7) * DAY_MS);
  return { game: 'inferno', seed: `week ${monday.toISOString().slice(0, 10)}`, maxTicks: 108_000 };
}

const checker = new Worker(new URL('check.js', import.meta.url));

async function check(text, rules) {
  const { port1, port2: reply } = new MessageChannel();
  checker.postMessage({ text, rules, reply }, [reply]);
  const [result] = await once(port1, 'message');
  port1.close();
  return result;
}

let entries = [];
const leaders = (seed) => entries.filter((entry) => entry.seed === seed);

async function enter(request, name) {
  if (!(request.headers['content-length'] <= MOST_BYTES))
    return [413, { error: `A run is at most ${MOST_BYTES} bytes, with a Content-Length.` }];
  const rules = rulesNow();
  const { error, summary, run } = await check(await text(request), rules);
  if (error) return [422, { error }];
  const { seed, score, mode } = summary;
  if (entries.some((entry) => entry.run === run))
    return [409, { error: 'That run is in already.' }];
  entries = [
    ...leaders(seed),
    { name: name?.trim().slice(0, 30) || 'Anonymous', seed, score, mode, run },
  ]
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_ENTRIES);
  return [201, { score }];
}

const script = createRequire(import.meta.url).resolve('grid-arcade/dist/grid-arcade.js');
const FILES = new Map([
  ['/', ['text/html', readFileSync(new URL('index.html', import.meta.url))]],
  ['/grid-arcade.js', ['text/javascript', readFileSync(script)]],
]);

async function answer(request) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  if (FILES.has(pathname)) return [200, ...FILES.get(pathname)];
  if (pathname !== '/entries') return [404, 'text/plain', 'Not found'];
  const { game, seed } = rulesNow();
  const [status, body] =
    request.method === 'POST'
      ? await enter(request, searchParams.get('name'))
      : [200, { game, seed, entries: leaders(seed) }];
  return [status, 'application/json', JSON.stringify(body)];
}

const server = createServer((request, response) =>
  answer(request).then(
    ([status, type, body]) => response.writeHead(status, { 'content-type': type }).end(body),
    () => response.writeHead(400).end(),
  ),
).listen(process.env.PORT ?? 8081, 'localhost', () =>
  console.log(`http://localhost:${server.address().port}/`),
);
