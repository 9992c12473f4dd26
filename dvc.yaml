# One pipeline for every profile: configs/*/dvc.yaml link here, beside their own params.yaml.
stages:
  check:
    cmd: rolekit stage check --profile ${profile}
    params:
      - params.yaml:

  rewards:
    cmd: rolekit stage 00_rewards --profile ${profile}
    deps:
      - ${root}/notebooks/00_rewards.ipynb
      - ${root}/rolekit/data
      - ${root}/rolekit/rewards
    outs:
      - ${root}/runs/${profile}/00_rewards.ipynb

  data:
    cmd: rolekit stage 01_data --profile ${profile}
    params: [data]
    deps:
      - ${root}/notebooks/01_data.ipynb
      - ${root}/rolekit/data
    outs:
      - ${root}/artifacts/${profile}/data/starter
      - ${root}/runs/${profile}/01_data.ipynb

  sources:
    cmd: rolekit stage 01b_sources --profile ${profile}
    params: [sources, data, benchmarks]
    deps:
      - ${root}/notebooks/01b_sources.ipynb
      - ${root}/rolekit/benchmarks/samples
      - ${root}/rolekit/data
      - ${root}/rolekit/markup.py
      - ${root}/rolekit/mining/cards.py
      - ${root}/rolekit/mining/templates
      - ${root}/rolekit/sources
      - ${root}/${sources.folder}
    outs:
      - ${root}/artifacts/${profile}/data/material.json
      - ${root}/runs/${profile}/01b_sources.ipynb
      - ${root}/data_cards/${profile}/sources: {cache: false}

  probes:
    cmd: rolekit stage 02_probes --profile ${profile}
    params: [chat_models, mining]
    deps:
      - ${root}/notebooks/02_probes.ipynb
      - ${root}/rolekit/chat
      - ${root}/rolekit/data
      - ${root}/rolekit/llm
      - ${root}/rolekit/markup.py
      - ${root}/rolekit/mining
      - ${root}/rolekit/rewards
      - ${root}/artifacts/${profile}/data/material.json
    outs:
      - ${root}/artifacts/${profile}/data/raiden-r1
      - ${root}/runs/${profile}/02_probes.ipynb
      - ${root}/data_cards/${profile}/raiden-r1.md: {cache: false}

  hints:
    cmd: rolekit stage 03_hints --profile ${profile}
    params: [chat_models, mining]
    deps:
      - ${root}/notebooks/03_hints.ipynb
      - ${root}/rolekit/chat
      - ${root}/rolekit/data
      - ${root}/rolekit/llm
      - ${root}/rolekit/markup.py
      - ${root}/rolekit/mining
      - ${root}/rolekit/rewards
      - ${root}/artifacts/${profile}/data/material.json
      - ${root}/artifacts/${profile}/data/raiden-r1
    outs:
      - ${root}/artifacts/${profile}/data/verirole
      - ${root}/runs/${profile}/03_hints.ipynb
      - ${root}/data_cards/${profile}/verirole.md: {cache: false}

  cold_start:
    cmd: rolekit stage 04_cold_start --profile ${profile}
    params: [chat_models, mining]
    deps:
      - ${root}/notebooks/04_cold_start.ipynb
      - ${root}/rolekit/chat
      - ${root}/rolekit/data
      - ${root}/rolekit/llm
      - ${root}/rolekit/markup.py
      - ${root}/rolekit/mining
      - ${root}/rolekit/rewards
      - ${root}/artifacts/${profile}/data/material.json
      - ${root}/artifacts/${profile}/data/verirole
    outs:
      - ${root}/artifacts/${profile}/data/cold-start
      - ${root}/runs/${profile}/04_cold_start.ipynb
      - ${root}/data_cards/${profile}/cold-start.md: {cache: false}

  fetch:
    foreach: ${models}
    do:
      cmd: rolekit stage fetch --profile ${profile} --arm ${key}
      params:
        - models.${key}
      outs:
        - ${root}/artifacts/${profile}/models/${key}

  sft:
    foreach: ${sft}
    do:
      cmd: rolekit stage 05_sft --profile ${profile} --arm ${key}
      params:
        - sft.${key}
      deps:
        - ${root}/notebooks/05_sft.ipynb
        - ${root}/rolekit/data
        - ${root}/rolekit/llm
        - ${root}/rolekit/training
        - ${root}/artifacts/${profile}/data/${item.data}/train.jsonl
        - ${root}/artifacts/${profile}/models/${item.init}
      outs:
        - ${root}/artifacts/${profile}/models/${key}
        - ${root}/runs/${profile}/05_sft-${key}.ipynb
        - ${root}/reports/${profile}/training/${key}.csv: {cache: false}

  grpo:
    foreach: ${grpo}
    do:
      cmd: rolekit stage 06_grpo --profile ${profile} --arm ${key}
      params:
        - grpo.${key}
        - puzzle_judge
        - chat_models
      deps:
        - ${root}/notebooks/06_grpo.ipynb
        - ${root}/rolekit/chat
        - ${root}/rolekit/data
        - ${root}/rolekit/llm
        - ${root}/rolekit/rewards
        - ${root}/rolekit/training
        - ${root}/artifacts/${profile}/data/${item.data}/train.jsonl
        - ${root}/artifacts/${profile}/models/${item.init}
      outs:
        - ${root}/artifacts/${profile}/models/${key}
        - ${root}/runs/${profile}/06_grpo-${key}.ipynb
        - ${root}/reports/${profile}/training/${key}.csv: {cache: false}

  evaluate:
    foreach: ${arms}
    do:
      cmd: rolekit stage 07_evaluation --profile ${profile} --arm ${item}
      params: [data, evaluation]
      deps:
        - ${root}/notebooks/07_evaluation.ipynb
        - ${root}/rolekit/benchmarks/held_out.py
        - ${root}/rolekit/benchmarks/starter.py
        - ${root}/rolekit/chat
        - ${root}/rolekit/data
        - ${root}/rolekit/llm
        - ${root}/rolekit/rewards
        - ${root}/artifacts/${profile}/data/starter/held_out.jsonl
        - ${root}/artifacts/${profile}/models/${item}
      outs:
        - ${root}/runs/${profile}/07_evaluation-${item}.ipynb
        - ${root}/reports/${profile}/scores/${item}.jsonl: {cache: false}

  raiden:
    cmd: rolekit stage 08_raiden --profile ${profile}
    params: [arms, chat_models, evaluation, benchmarks.raiden]
    deps:
      - ${root}/notebooks/08_raiden.ipynb
      - ${root}/rolekit/benchmarks
      - ${root}/rolekit/chat
      - ${root}/rolekit/data
      - ${root}/rolekit/llm
      - ${root}/rolekit/sources
      - ${root}/${sources.folder}
      - ${root}/artifacts/${profile}/models
    outs:
      - ${root}/runs/${profile}/08_raiden.ipynb
      - ${root}/reports/${profile}/raiden: {cache: false}

  charactereval:
    cmd: rolekit stage 09a_charactereval --profile ${profile}
    params: [arms, chat_models, evaluation, benchmarks.charactereval]
    deps:
      - ${root}/notebooks/09a_charactereval.ipynb
      - ${root}/rolekit/benchmarks
      - ${root}/rolekit/chat
      - ${root}/rolekit/data
      - ${root}/rolekit/llm
      - ${root}/rolekit/sources
      - ${root}/${sources.folder}
      - ${root}/artifacts/${profile}/models
    outs:
      - ${root}/runs/${profile}/09a_charactereval.ipynb
      - ${root}/reports/${profile}/charactereval: {cache: false}

  rolebreak:
    cmd: rolekit stage 09b_rolebreak --profile ${profile}
    params: [arms, chat_models, evaluation, benchmarks.rolebreak]
    deps:
      - ${root}/notebooks/09b_rolebreak.ipynb
      - ${root}/rolekit/benchmarks
      - ${root}/rolekit/chat
      - ${root}/rolekit/data
      - ${root}/rolekit/llm
      - ${root}/rolekit/sources
      - ${root}/rolekit/speech
      - ${root}/${sources.folder}
      - ${root}/artifacts/${profile}/models
    outs:
      - ${root}/runs/${profile}/09b_rolebreak.ipynb
      - ${root}/reports/${profile}/rolebreak: {cache: false}

  report:
    cmd: rolekit stage 10_report --profile ${profile}
    params: [arms, data]
    deps:
      - ${root}/notebooks/10_report.ipynb
      - ${root}/rolekit/benchmarks
      - ${root}/rolekit/data
      - ${root}/rolekit/report
      - ${root}/rolekit/settings.py
      - ${root}/reports/${profile}/scores
      - ${root}/reports/${profile}/training
      - ${root}/reports/${profile}/raiden
      - ${root}/reports/${profile}/charactereval
      - ${root}/reports/${profile}/rolebreak
    outs:
      - ${root}/runs/${profile}/10_report.ipynb
      - ${root}/reports/${profile}/results.csv: {cache: false}
      - ${root}/reports/${profile}/differences.csv: {cache: false}
      - ${root}/reports/${profile}/figures: {cache: false}
      - ${root}/reports/${profile}/index.html: {cache: false}

  papers:
    cmd: rolekit stage 10b_papers --profile ${profile}
    params: [arms, data, models, sft, grpo, sources]
    deps:
      - ${root}/notebooks/10b_papers.ipynb
      - ${root}/rolekit/benchmarks
      - ${root}/rolekit/data
      - ${root}/rolekit/markup.py
      - ${root}/rolekit/report
      - ${root}/reports/published.csv
      - ${root}/reports/${profile}/scores
      - ${root}/reports/${profile}/training
      - ${root}/reports/${profile}/raiden
      - ${root}/reports/${profile}/charactereval
      - ${root}/reports/${profile}/rolebreak
    outs:
      - ${root}/runs/${profile}/10b_papers.ipynb
      - ${root}/reports/${profile}/papers: {cache: false}

  cases:
    cmd: rolekit stage 11_cases --profile ${profile}
    params: [arms, data, models, sft, grpo]
    deps:
      - ${root}/notebooks/11_cases.ipynb
      - ${root}/rolekit/data
      - ${root}/rolekit/report
      - ${root}/reports/${profile}/scores
    outs:
      - ${root}/runs/${profile}/11_cases.ipynb
      - ${root}/reports/${profile}/cases: {cache: false}

  speed:
    cmd: rolekit stage 12_speed --profile ${profile}
    deps:
      - ${root}/notebooks/12_speed.ipynb
      - ${root}/reports/speed
      - ${root}/rolekit/bench
      - ${root}/rolekit/llm
    outs:
      - ${root}/runs/${profile}/12_speed.ipynb
