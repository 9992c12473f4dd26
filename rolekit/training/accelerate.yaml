# Given to `accelerate launch`, so that a user's own default configuration does not apply.
# It only starts the ranks, on CPUs too. zero3.json and fsdp2.json say how weights are sharded.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
rdzv_backend: static
same_network: true
