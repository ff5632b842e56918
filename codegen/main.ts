import { generate } from './command.ts';

process.exitCode = await generate(process.argv.slice(2));
