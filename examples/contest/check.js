// A worker thread, since replaying a run would hold up the server's other requests.

import { verifyRun } from 'grid-arcade/core';
import { parentPort } from 'node:worker_threads';

parentPort.on('message', ({ text, rules, reply }) => {
  const { ok, run, error } = verifyRun(text, rules);
  reply.postMessage(ok ? { summary: run.summary, run: run.export() } : { error: error.message });
});
