packages:
  - apps/*
  - libs/*
  - libs/skills/*
  - tools/*

# Links every workspace package and its command at the root.
publicHoistPattern:
  - '@agent-skills/*'

# No dependency may compile or download anything while it installs.
ignoreScripts: true

overrides:
  # Later versions require an ES module, which Jest on Node 20 cannot load.
  light-my-request: 6.6.0

# pdf.js is only bundled for browsers, which have a canvas of their own.
ignoredOptionalDependencies:
  - '@napi-rs/canvas'
