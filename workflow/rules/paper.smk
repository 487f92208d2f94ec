rule paper:
    input:
        [],
    localrule: True
