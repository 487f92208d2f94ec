usage:
  mandatory-flags:
    desc: Install the fdclab package beside Snakemake first, with `pip install .` in a clone.
    flags:
  software-stack-deployment:
    conda: false
    apptainer: false
    apptainer+conda: false
  report: true
