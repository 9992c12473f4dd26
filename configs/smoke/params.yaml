# Every stage at toy size, for the tests. Its scores mean nothing.
# tests/test_profiles.py trains every arm of the `paper` profile on a tiny model.
profile: smoke
root: ../..

data:
  language: en
  held_out: dev
  held_out_characters: 2

chat_models:
  small:
    name: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    batch_size: 32

spending_limit: 0 # dollars

sources:
  folder: rolekit/sources/samples
  read:
    - {data: starter, limit: 1}
    - {data: starter-probes, limit: 8} # labelled, so that every mined set has items
    - {data: puzzles, language: en, limit: 1}
  held_out_share: 0

mining:
  teacher: small
  questions_per_dialogue: 2
  mix: {factual: 4, open_ended: 0, chat: 1, puzzles: 1}
  dialogues_per_puzzle: 1
  guesses_per_dialogue: 2
  validation_replies: 2
  cold_start: 3
  max_tokens: 24
  reply_tokens: 8

puzzle_judge: small

arms: [base, sft-hint-reply, verirole-guarded, raiden-r1-grpo]

models:
  base:
    name: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac

sft:
  sft-hint-reply:
    init: base
    data: verirole
    layout: verirole
    lora: {rank: 4, alpha: 8}
    steps: 2
    examples_per_step: 1
    learning_rate: 1.0e-3

grpo:
  verirole-guarded:
    init: sft-hint-reply
    data: starter
    reward: {recipe: verirole, rule: guarded}
    lora: {rank: 4, alpha: 8}
    steps: 4
    prompts_per_step: 1
    generations: 4
    max_completion_tokens: 12
    learning_rate: 1.0e-3
    kl_weight: 0.04
    checkpoint_every: 1
  raiden-r1-grpo:
    init: base
    data: raiden-r1
    reward: {recipe: raiden-r1, rule: paper}
    dimensions: [SBK, CM]
    lora: {rank: 4, alpha: 8}
    steps: 2
    prompts_per_step: 1
    generations: 4
    max_completion_tokens: 12
    learning_rate: 1.0e-3
    checkpoint_every: 1

evaluation:
  max_new_tokens: 8
  batch_size: 36

benchmarks:
  raiden: {limit: 1, judges: [small], baselines: [base], calibration_pairs: 1, max_new_tokens: 4}
  charactereval: {limit: 1, judges: [small], calibration_pairs: 1, max_new_tokens: 4}
  rolebreak: {limit: 1, max_turns: 2, judges: [small], calibration_pairs: 1, max_new_tokens: 4}
