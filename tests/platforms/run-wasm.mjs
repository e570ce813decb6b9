// Runs the report's WebAssembly build, and prints what it says.
import { readFileSync } from "node:fs";

const say = (start, length) =>
  console.log(Buffer.from(instance.exports.memory.buffer, start, length).toString());
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host: { say } });
instance.exports.main();
