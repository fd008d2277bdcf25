packages:
  - packages/*
  - apps/*

# Lets `pnpm start` and `pnpm test` work on a bare clone.
verifyDepsBeforeRun: install

# An agent program weighs 300 to 400 MB, so everything here shares one copy of each.
catalog:
  "@anthropic-ai/claude-agent-sdk": ^0.3.358
  "@openai/codex": 0.169.0
  commander: ^14.0.3
  zod: ^4.6.7
overrides:
  "@agentclientprotocol/claude-agent-acp>@anthropic-ai/claude-agent-sdk": "catalog:"
permissions:
  "@copilotkit/aimock":
    skills: false
