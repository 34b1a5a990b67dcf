packages:
  - packages/*
  - apps/*
  - tools/*
  - examples/*

allowBuilds:
  # An optional speed-up for BullMQ; its JavaScript fallback needs no compiler.
  msgpackr-extract: false
