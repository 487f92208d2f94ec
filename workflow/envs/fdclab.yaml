# For a checkout, if you prefer conda to ./run. Versions are not locked here.
channels: [conda-forge, nodefaults]
dependencies:
  - python>=3.11
  - pip
  - pip: ["--editable ../.."]
