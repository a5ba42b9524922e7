"""Likelihoods, MLE, MAP and posteriors, on numpy alone."""
