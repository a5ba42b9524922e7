"""FSRS-7's 34 parameters, as published by the open-spaced-repetition project."""

# Default, lowest, highest, spread between learners (of the logarithm, for w0 to w3).
_TABLE = (
    (0.1104, 0.0001, 50.0, 1.0),  # w0 first stability after Again
    (2.2395, 0.0001, 100.0, 1.0),  # w1 first stability after Hard
    (3.9221, 0.0001, 100.0, 1.0),  # w2 first stability after Good
    (11.7841, 0.0001, 100.0, 1.0),  # w3 first stability after Easy
    (6.1686, 1.0, 10.0, 0.523),  # w4 first difficulty after Again
    (0.6457, 0.001, 4.0, 0.2528),  # w5 first difficulty's fall with the rating
    (3.6807, 0.1, 4.0, 0.4329),  # w6 difficulty step
    (1.9795, 0.0, 4.0, 0.2966),  # w7 slow: scale of growth
    (0.0, 0.0, 1.2, 0.2139),  # w8 slow: growth slows with stability
    (1.3826, 0.3, 3.0, 0.2889),  # w9 slow: growth rises with forgetting
    (0.7024, 0.01, 1.5, 0.1862),  # w10 slow: scale after a miss
    (0.5999, 0.1, 1.0, 0.175),  # w11 slow: share kept after a miss
    (0.8146, 0.0, 3.5, 0.3812),  # w12 slow: effect of forgetting after a miss
    (0.6398, 0.0, 1.0, 0.3013),  # w13 slow: Hard penalty
    (1.0, 1.0, 7.0, 0.9104),  # w14 slow: Easy bonus
    (1.3207, 0.0, 4.0, 0.3234),  # w15 fast: scale of growth
    (0.6707, 0.0, 2.0, 0.2448),  # w16 fast: growth slows with stability
    (3.8668, 0.5, 6.0, 0.3273),  # w17 fast: growth rises with forgetting
    (0.4416, 0.001, 1.5, 0.1842),  # w18 fast: scale after a miss
    (0.0934, 0.001, 1.0, 0.1735),  # w19 fast: share kept after a miss
    (1.8631, 0.0, 5.0, 0.4608),  # w20 fast: effect of forgetting after a miss
    (0.6162, 0.0, 1.0, 0.311),  # w21 fast: Hard penalty
    (1.0869, 1.0, 7.0, 0.864),  # w22 fast: Easy bonus
    (0.1567, 0.01, 0.25, 0.0418),  # w23 fast curve's decay
    (0.0801, 0.01, 0.95, 0.2596),  # w24 slow curve's decay
    (0.2421, 0.2, 0.85, 0.0798),  # w25 fast recall when t = F
    (0.9464, 0.5, 0.99, 0.0682),  # w26 slow recall when t = S
    (0.1433, 0.01, 1.0, 0.1282),  # w27 fast curve's weight
    (0.7145, 0.1, 1.0, 0.1397),  # w28 slow curve's weight
    (0.0, 0.0, 0.9, 0.1407),  # w29 effect of F on the mix
    (0.5667, 0.1, 1.1, 0.1489),  # w30 effect of S on the mix
    (0.3734, 0.0, 1.0, 0.2),  # w31 effect of difficulty on the mix
    (0.5333, 0.0, 0.6, 0.15),  # w32 effect of difficulty on the slow curve
    (0.3048, 0.0, 0.6, 0.15),  # w33 effect of F on the fast decay
)

DEFAULTS: tuple[float, ...] = tuple(row[0] for row in _TABLE)
LOWEST: tuple[float, ...] = tuple(row[1] for row in _TABLE)
HIGHEST: tuple[float, ...] = tuple(row[2] for row in _TABLE)
SPREADS: tuple[float, ...] = tuple(row[3] for row in _TABLE)

# The forgetting curve's tail is so long that below 85% intervals jump to years.
LOWEST_RETENTION = 0.85
HIGHEST_RETENTION = 0.97

FIRST_FIT_REVIEWS = 100
REFIT_GROWTH = 1.25


def is_refit_due(reviews: int, reviews_at_last_fit: int) -> bool:
    """Whether the log has grown enough for another fit. Before the first, the count was 0."""
    return reviews >= max(FIRST_FIT_REVIEWS, reviews_at_last_fit * REFIT_GROWTH)
