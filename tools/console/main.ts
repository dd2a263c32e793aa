import { createInterface } from 'node:readline';
import { createNodeEngine } from '../shared/node-engine';
import { answer } from './protocol';

const engine = await createNodeEngine();
for await (const line of createInterface({ input: process.stdin })) {
  const reply = answer(engine, line);
  if (reply !== null) console.log(reply);
}
