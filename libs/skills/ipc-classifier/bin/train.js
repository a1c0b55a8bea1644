#!/usr/bin/env node
import { trainCommand } from '../dist/train/train-command.js';

process.exitCode = await trainCommand(process.argv.slice(2));
