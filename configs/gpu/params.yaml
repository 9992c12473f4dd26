# Both papers' arms as LoRA on one GPU of 24 GB, with local teachers and judges and no key.
# docs/training.md explains the arms. Run `rolekit plan --profile gpu` first.
profile: gpu
root: ../..

data:
  language: zh
  held_out: test

chat_models:
  teacher:
    backend: vllm
    name: Qwen/Qwen2.5-7B-Instruct
    batch_size: 256
    options: {engine: {max_model_len: 16384}}
  # It shares the GPU with the model that trains.
  small-judge: {name: Qwen/Qwen2.5-1.5B-Instruct, precision: bfloat16}
  judge: {name: Qwen/Qwen2.5-7B-Instruct, precision: bfloat16, batch_size: 8}

spending_limit: 0 # dollars

sources:
  folder: rolekit/sources/samples # point it at profiles and dialogues of your own
  read:
    # RAIDEN's training roles are not public. These are the characters that no benchmark scores.
    - {data: charactereval, limit: 700}
    - {data: turtlebench, language: zh}

mining:
  teacher: teacher
  dialogues_per_puzzle: 4
  mix: {factual: 550, open_ended: 140, chat: 125, puzzles: 185} # a quarter of VeriRole's
  cold_start: 2500

puzzle_judge: small-judge

arms:
  - base
  # RAIDEN-R1, Table 1
  - raiden-r1-sft
  - raiden-r1-grpo
  - cold-start-sft
  - cold-start-grpo
  # VeriRole, main results
  - verirole-grpo
  - qwen3-small
  - verirole-qwen3-small
  # VeriRole, ablations
  - no-hint-reward
  - no-accuracy-reward
  - raiden-only
  - puzzles-only
  - sft-reply
  - sft-hint-reply
  # VeriRole, the weights within the hint reward
  - alpha-30
  - alpha-70
  - alpha-90
  - beta-30
  - beta-70
  - beta-90
  # VeriRole, retention after further SFT
  - retention-base
  - retention-verirole
  # Ours
  - raiden-r1-guarded
  - verirole-guarded

# `rolekit repro` takes these through to the tables before it starts on the others.
headline_arms: [raiden-r1-grpo, raiden-r1-sft, cold-start-grpo, verirole-grpo]

models:
  base: {name: Qwen/Qwen2.5-3B-Instruct}
  qwen3-small: {name: Qwen/Qwen3-1.7B}

sft:
  sft-reply: &sft
    init: base
    data: verirole
    layout: plain
    lora: &lora {rank: 32, alpha: 32} # four_bit: true is QLoRA, with Unsloth
    epochs: 1
    examples_per_step: 16
    accumulation: 8
    learning_rate: 1.0e-4
    schedule: cosine
    precision: bfloat16
    gradient_checkpointing: true
    max_tokens: 8192
    checkpoint_every: 25
    backend: &backend {engine: trl, processes: 1} # or engine: unsloth
  cold-start-sft: {<<: *sft, data: cold-start, layout: raiden-r1}
  raiden-r1-sft: {<<: *sft, data: raiden-r1, dimensions: [SBK, CM], max_items: 2000}
  sft-hint-reply: {<<: *sft, layout: verirole}
  # The paper's therapist dialogues are not public; the starter set's replies stand in for them.
  retention-base: {<<: *sft, data: starter}
  retention-verirole: {<<: *sft, data: starter, init: verirole-grpo}

grpo:
  verirole-grpo: &verirole
    init: base
    data: verirole
    reward: &reward {recipe: verirole, rule: paper}
    lora: *lora
    epochs: 1
    prompts_per_step: 4
    generations: 7
    accumulation: 4
    max_completion_tokens: 256
    temperature: 1.0
    learning_rate: 3.0e-5
    schedule: cosine
    loss: grpo
    kl_weight: 0.04
    precision: bfloat16
    gradient_checkpointing: true
    max_tokens: 8192
    checkpoint_every: 25
    backend: *backend
    vllm: {mode: colocate, memory: 0.4}

  raiden-r1-grpo: &raiden-r1
    <<: *verirole
    data: raiden-r1
    dimensions: [SBK, CM]
    max_items: 2000
    reward: {recipe: raiden-r1, rule: paper}
  cold-start-grpo: {<<: *raiden-r1, init: cold-start-sft}
  raiden-r1-guarded: {<<: *raiden-r1, reward: {recipe: raiden-r1, rule: guarded}}

  verirole-qwen3-small: {<<: *verirole, init: qwen3-small}
  verirole-guarded: {<<: *verirole, reward: {<<: *reward, rule: guarded}}

  no-hint-reward: {<<: *verirole, reward: {<<: *reward, parts: [format, accuracy]}}
  no-accuracy-reward: {<<: *verirole, reward: {<<: *reward, parts: [format, hint]}}
  raiden-only: {<<: *verirole, dimensions: [SBK, CM, SCK, RCB, TA, TS, CC]}
  puzzles-only: {<<: *verirole, dimensions: [PUZZLE]}

  alpha-30: {<<: *verirole, reward: {<<: *reward, hint: {alpha: 0.3}}}
  alpha-70: {<<: *verirole, reward: {<<: *reward, hint: {alpha: 0.7}}}
  alpha-90: {<<: *verirole, reward: {<<: *reward, hint: {alpha: 0.9}}}
  beta-30: {<<: *verirole, reward: {<<: *reward, hint: {beta: 0.3}}}
  beta-70: {<<: *verirole, reward: {<<: *reward, hint: {beta: 0.7}}}
  beta-90: {<<: *verirole, reward: {<<: *reward, hint: {beta: 0.9}}}

evaluation:
  thinking_tokens: 2048 # Qwen3 thinks before it replies
  max_new_tokens: 256
  backend: vllm
  batch_size: 256
  precision: bfloat16

benchmarks:
  raiden: {data: raiden, judges: [judge]}
  charactereval: {data: charactereval, scored_share: 0.5, limit: 500, judges: [judge]}
  rolebreak: {data: sample, judges: [judge]} # or the path of RoleBreak's examples.jsonl
