# Real English dialogues through mining on a CPU: `dvc repro configs/mining-en/dvc.yaml:cold_start`.
profile: mining-en
root: ../..

data: {}

chat_models:
  small:
    name: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    batch_size: 64
  medium:
    name: HuggingFaceTB/SmolLM2-360M-Instruct
    revision: a10cc1512eabd3dde888204e902eca88bddb4951
    batch_size: 64
  large:
    name: HuggingFaceTB/SmolLM2-1.7B-Instruct
    revision: 31b70e2e869a7173562077fd711b654946d38674
    batch_size: 50

sources:
  folder: rolekit/sources/samples
  read:
    - {data: synthetic-persona-chat, limit: 100}
    - {data: turtlebench, language: en, limit: 3}

mining:
  teacher: large
  jobs: {baseline: small, responder: medium}
  panel: [medium, large]
  questions_per_dialogue: 1
  history_turns: 6
  mix: {factual: 100, open_ended: 4, chat: 1, puzzles: 3}
  dialogues_per_puzzle: 1
  guesses_per_dialogue: 8
  cold_start: 4
  max_tokens: 128
  reply_tokens: 40

puzzle_judge: large

arms: [base]
models:
  base:
    name: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
sft: {}
grpo: {}
evaluation: {}
benchmarks: {raiden: {}, charactereval: {}, rolebreak: {}}
