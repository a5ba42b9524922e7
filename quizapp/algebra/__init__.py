"""The expression language: parser, evaluator and equivalence."""
