#!/usr/bin/env bash
# Fails if include/golfphys.h is not what golfphys-ffi generates. With --write, it regenerates it.
source "$(dirname "$0")/common.sh"
need cargo diff

run_briefly --package golfphys-ffi --features header --example header >"$scratch/golfphys.h"
if [[ ${1:-} == --write ]]; then
    cp "$scratch/golfphys.h" include/golfphys.h
else
    diff -u include/golfphys.h "$scratch/golfphys.h" ||
        fail "the header is stale: run scripts/check-header.sh --write"
fi
