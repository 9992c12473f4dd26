"""The verifiable rewards of RAIDEN-R1 and VeriRole."""
