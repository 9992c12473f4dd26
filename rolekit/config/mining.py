"""Mining and audit settings. `docs/mining.md` says which values are the papers'."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from rolekit.config.types import Layout
from rolekit.utils.records import Record

TeacherJob = Literal[
    "dialogue_writer",
    "question_writer",
    "baseline",
    "judge",
    "extractor",
    "verifier",
    "expander",
    "checker_writer",
    "reasoner",
    "rewriter",
    "responder",
]
FactualDimension = Literal["SBK", "CM", "SCK"]


class Mix(Record):
    """The maximum number of training items in each part of VeriRole's mix."""

    factual: NonNegativeInt = Field(default=2197, description="SBK, CM and SCK")
    open_ended: NonNegativeInt = Field(default=567, description="RCB, TA and TS")
    chat: NonNegativeInt = Field(default=500, description="CC")
    puzzles: NonNegativeInt = 737
    reference_only: NonNegativeInt = Field(
        default=0, description="converted items without a keyword, which only a judge can score"
    )


class RuleProbes(Record):
    """Rule-based probes, which need no teacher. Neither paper has them."""

    facts: NonNegativeInt = Field(default=12, description="maximum number of facts per card")
    phrasings: PositiveInt = Field(default=2, description="per question and per false premise")
    memories: NonNegativeInt = Field(default=8, description="planted facts per character")
    history_words: PositiveInt = Field(default=120, description="maximum length of a probe's chat")
    true_premises: bool = Field(default=True, description="add one per fact with a false premise")


class MiningSettings(Record):
    teacher: str = Field(description="the chat model of each job that is not in `jobs`")
    jobs: dict[TeacherJob, str] = {}
    panel: list[str] = Field(default=[], description="the reference models; default: the teacher")
    rule_probes: RuleProbes | None = None
    written_dialogues: NonNegativeInt = Field(default=0, description="per card without chats")
    written_exchanges: PositiveInt = Field(default=4, description="per written dialogue")
    questions_per_dialogue: NonNegativeInt = 3
    dimensions: list[FactualDimension] = Field(default=["SBK", "CM", "SCK"], min_length=1)
    history_turns: PositiveInt = 40
    easy_share: float = Field(default=0.1, ge=0, description="easy items kept per hard item")
    validation_replies: PositiveInt = 10
    min_agreement: float = Field(default=0.7, ge=0, lt=1)
    mix: Mix = Mix()
    dialogues_per_puzzle: PositiveInt = 2
    guesses_per_dialogue: PositiveInt = 12
    cold_start: NonNegativeInt = 10_000
    max_tokens: PositiveInt = Field(default=1024, description="limit of a teacher's answer")
    reply_tokens: PositiveInt = Field(default=256, description="limit of an in-character reply")
    max_failures: float = Field(
        default=0.05, ge=0, le=1, description="limit on failed-call fraction"
    )
    seed: NonNegativeInt = 0

    def get_model_name(self, job: TeacherJob) -> str:
        return self.jobs.get(job, self.teacher)

    @property
    def reference_models(self) -> list[str]:
        return self.panel or [self.teacher]

    @property
    def chat_models(self) -> set[str]:
        return {self.teacher, *self.jobs.values(), *self.panel}


class AuditSettings(Record):
    """The options of `rolekit audit`. Each field with a default becomes an integer option."""

    layout: Layout
    limit: PositiveInt | None
    facts: NonNegativeInt = Field(default=12, description="the maximum number of facts per card")
    phrasings: PositiveInt = Field(default=1, description="per question and per false premise")
    memories: NonNegativeInt = Field(default=4, description="planted facts per character")
    history_words: PositiveInt = Field(default=200, description="per chat with a planted fact")
    teacher_questions: NonNegativeInt = Field(default=6, description="attempts per character")
    max_new_tokens: PositiveInt = Field(default=128, description="including any hint and thought")
    seed: NonNegativeInt = Field(default=0, description="selects characters, facts and phrasings")

    @property
    def mining(self) -> MiningSettings:
        return MiningSettings(
            teacher="teacher",
            rule_probes=RuleProbes(**self.model_dump(include=set(RuleProbes.model_fields))),
            written_dialogues=1,
            questions_per_dialogue=self.teacher_questions,
            max_failures=0.5,
            seed=self.seed,
        )
