"""What several test modules share."""

from ankyra.api import options_of
from ankyra.engine.run import answer_all
from ankyra.job import Job, Reply


def replies(theory, source=None, record=False, **keywords):
    """The engine in this process, which is faster and easier to debug than through a worker."""
    job = Job(theory, options_of(keywords), source=source, record=record)
    return [reply for reply in answer_all(job) if isinstance(reply, Reply) and reply.final]


def results(theory, source=None, **keywords):
    return [reply.result for reply in replies(theory, source, **keywords)]


def answers(theory, source=None, **keywords):
    """For each question its answer, or else its verdict."""
    return [result.answer or result.verdict for result in results(theory, source, **keywords)]


def codes(result):
    return [gap.code for gap in result.gaps]
