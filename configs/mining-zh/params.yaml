# The Chinese sources' counts and overlap: `dvc repro configs/mining-zh/dvc.yaml:sources`.
# To mine them, name a teacher that knows Chinese; SmolLM2 does not.
profile: mining-zh
root: ../..

data: {language: zh}

chat_models:
  teacher: {name: Qwen/Qwen2.5-7B-Instruct}

sources:
  folder: rolekit/sources/samples
  read:
    - {data: charactereval}
    - {data: raiden}
    - {data: turtlebench, language: zh}
  keep_shared_with: [raiden, charactereval]

mining:
  teacher: teacher

puzzle_judge: teacher

arms: [base]
models:
  base: {name: Qwen/Qwen2.5-7B-Instruct}
sft: {}
grpo: {}
evaluation: {}
benchmarks: {raiden: {data: raiden}, charactereval: {data: charactereval}, rolebreak: {}}
