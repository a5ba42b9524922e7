"""Use cases: the library, study sessions, statistics, sync and class reports."""
