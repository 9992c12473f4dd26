# Every experiment of both papers, with full parameters, on 8 GPUs of 80 GB.
# docs/training.md says which values are the papers'. Run `rolekit plan --profile paper` first.
profile: paper
root: ../..

data:
  language: zh
  held_out: test

chat_models:
  claude: {backend: anthropic} # reads ANTHROPIC_API_KEY
  qwen:
    backend: vllm
    name: Qwen/Qwen2.5-14B-Instruct
    batch_size: 256
    options: {engine: {tensor_parallel_size: 8}}
  qwq:
    backend: vllm
    name: Qwen/QwQ-32B
    batch_size: 256
    thinking_tokens: 4096
    # From its model card, which warns that greedy decoding repeats endlessly.
    temperature: 0.6
    top_p: 0.95
    top_k: 40
    options: {engine: {max_model_len: 16384, tensor_parallel_size: 8}}

spending_limit: 0 # dollars; set it from the plan's estimate

sources:
  folder: rolekit/sources/samples # point it at profiles and dialogues of your own
  read:
    # RAIDEN's training roles are not public. These are the characters that no benchmark scores.
    - {data: charactereval}
    - {data: turtlebench, language: zh}

mining:
  teacher: claude
  jobs: {baseline: qwen, expander: qwq, checker_writer: qwq, reasoner: qwq}
  panel: [claude, qwen]
  dialogues_per_puzzle: 8 # TurtleBench has 32 puzzles, and VeriRole had 328

puzzle_judge: claude

arms:
  - base
  # RAIDEN-R1, Table 1
  - raiden-r1-sft
  - raiden-r1-grpo
  - cold-start-sft
  - cold-start-grpo
  # VeriRole, main results
  - verirole-14b
  - base-32b
  - verirole-grpo
  - qwen3-32b
  - verirole-qwen3-32b
  - qwen3-30b-a3b
  - verirole-qwen3-30b-a3b
  - peach-9b
  - verirole-peach-9b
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
  base: {name: Qwen/Qwen2.5-14B-Instruct}
  base-32b: {name: Qwen/Qwen2.5-32B-Instruct}
  qwen3-32b: {name: Qwen/Qwen3-32B}
  qwen3-30b-a3b: {name: Qwen/Qwen3-30B-A3B-Instruct-2507}
  peach-9b: {name: ClosedCharacter/Peach-9B-8k-Roleplay}

sft:
  cold-start-sft: &sft
    init: base
    data: cold-start
    layout: raiden-r1
    epochs: 1
    examples_per_step: 32
    accumulation: 2
    learning_rate: 5.0e-6
    schedule: cosine
    precision: bfloat16
    gradient_checkpointing: true
    max_tokens: 8192
    checkpoint_every: 100
    backend: {processes: 8, sharding: zero3}
  raiden-r1-sft: {<<: *sft, data: raiden-r1, layout: plain, dimensions: [SBK, CM], max_items: 2000}

  sft-reply: &sft-32b
    <<: *sft
    init: base-32b
    data: verirole
    layout: plain
    backend: {processes: 8, sharding: zero3, offload_optimizer: true}
  sft-hint-reply: {<<: *sft-32b, layout: verirole}
  # The paper's therapist dialogues are not public; the starter set's replies stand in for them.
  retention-base: {<<: *sft-32b, data: starter}
  retention-verirole: {<<: *sft-32b, data: starter, init: verirole-grpo}

grpo:
  verirole-14b: &grpo
    init: base
    data: verirole
    reward: &reward {recipe: verirole, rule: paper}
    epochs: 1
    # 4 completions on each of 7 GPUs. The eighth serves vLLM.
    prompts_per_step: 4
    generations: 7
    max_completion_tokens: 512
    temperature: 1.0
    learning_rate: 3.0e-6
    schedule: cosine
    loss: grpo
    kl_weight: 0.04
    precision: bfloat16
    gradient_checkpointing: true
    max_tokens: 8192
    checkpoint_every: 100
    backend: {processes: 7, sharding: zero3}
    vllm: {mode: server, memory: 0.5}
  verirole-peach-9b: {<<: *grpo, init: peach-9b}

  raiden-r1-grpo: &raiden-r1
    <<: *grpo
    data: raiden-r1
    dimensions: [SBK, CM]
    max_items: 2000
    reward: {recipe: raiden-r1, rule: paper}
  cold-start-grpo: {<<: *raiden-r1, init: cold-start-sft}
  raiden-r1-guarded: {<<: *raiden-r1, reward: {recipe: raiden-r1, rule: guarded}}

  # A 32B model's optimizer does not fit on 7 cards, nor its weights in half of one.
  verirole-grpo: &verirole
    <<: *grpo
    init: base-32b
    backend: {processes: 7, sharding: zero3, offload_optimizer: true}
    vllm: {mode: server, memory: 0.9}
  verirole-qwen3-32b: {<<: *verirole, init: qwen3-32b}
  verirole-qwen3-30b-a3b: {<<: *verirole, init: qwen3-30b-a3b}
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
  max_new_tokens: 512
  backend: vllm
  replicas: auto # one for each GPU, or for each two at 30B and 32B
  batch_size: 256
  precision: bfloat16

benchmarks:
  # VeriRole averages two judges: define another under chat_models, and list it here.
  # `baselines: [base]` adds RAIDEN's own pairwise protocol, which neither paper uses.
  raiden: {data: raiden, judges: [claude]}
  charactereval:
    data: charactereval
    scored_share: 0.5 # the other works are mined for training
    limit: 1000
    judges: [claude]
    # The papers' figures come from its reward model. Read that model's code and pin its commit:
    # reward_model: {name: morecry/BaichuanCharRM, revision: COMMIT, trust_remote_code: true}
  rolebreak: {data: sample, judges: [claude]} # or the path of RoleBreak's examples.jsonl
