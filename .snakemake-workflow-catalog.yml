usage:
  mandatory-flags:
    desc: >-
      This workflow has no conda environments or containers. In a clone, run `./run snakemake --cores 2`, which
      installs what it needs.
    flags:
  software-stack-deployment:
    conda: false
    apptainer: false
    apptainer+conda: false
  report: true
