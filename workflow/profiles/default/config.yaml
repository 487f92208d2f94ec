# Jobs replace their outputs whole, so one that was killed can simply run again.
rerun-incomplete: true
rerun-triggers: mtime
