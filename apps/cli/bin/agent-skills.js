#!/usr/bin/env node
require('../dist/launch/index.cjs');
