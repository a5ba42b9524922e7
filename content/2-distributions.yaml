name: distributions
title: Counts and continuous distributions
description: Binomial, Poisson, exponential and normal, and when each fits.
tags: [distributions]

lesson: |
  A distribution is a story about how data arise. Learn four stories, and the
  formulas follow.

  ## Counting

  **Binomial.** You make $n$ independent tries, each succeeding with chance $p$.
  One particular run with $k$ successes has probability $p^k (1-p)^{n-k}$, and
  $\binom{n}{k}$ different runs have that many. The count has mean $np$ and
  variance $np(1-p)$.

  **Poisson.** Events arrive independently at a steady rate, with no fixed
  number of tries: calls, typos, decays. If you expect $\mu$ of them in your
  window,

  $$P(X = k) = \frac{\mu^k e^{-\mu}}{k!}$$

  Both the mean and the variance are $\mu$. Double the window and $\mu$ doubles.

  ## Measuring

  A continuous quantity has a **density**. Probability is area under it, so any
  single exact value has probability 0, and the density itself may exceed 1.

  **Exponential.** How long until the next Poisson event, at rate $\lambda$?
  Waiting longer than $t$ means seeing no events by then, which has probability
  $e^{-\lambda t}$. The mean wait is $1/\lambda$.

  **Normal.** Add up many small independent effects and you get a bell curve.
  Every normal is the same curve once you measure in standard deviations from
  the mean:

  $$z = \frac{x - \mu}{\sigma}$$

  About 68% of values have $z$ between −1 and 1, 95% between −2 and 2, and 99.7%
  between −3 and 3.

cards:
  - id: binomial-story
    tags: [binomial]
    front: When does a count of successes follow a binomial distribution?
    back: >-
      When the number of trials is fixed, the trials are independent, and each has
      the same chance of success.

  - id: binomial-mean
    tags: [binomial]
    question: >-
      In $n$ trials that each succeed with chance $p$, the expected number of
      successes is _____.
    formula: n * p
    variables: {n: [1, 30], p: [0, 1]}
    hint: How much does each trial add on average?
    tests:
      right: ["np", "p*n"]
      wrong: ["n/p", "np(1-p)"]

  - id: binomial-probability
    tags: [binomial]
    given:
      n: integer(5, 8)
      k: integer(2, n - 2)
      p: choice(0.3, 0.4, 0.6, 0.7)
    question: >-
      You plant <<n>> seeds. Each sprouts independently with probability <<p>>.
      What is the probability that exactly <<k>> sprout?
    number: binomial_pmf(k, n, p)
    mistakes:
      - name: orderings left out
        number: p^k * (1 - p)^(n - k)
        say: That is the chance for one particular set of <<k>> seeds. How many sets are there?
      - name: failures left out
        number: binomial(n, k) * p^k
        say: The other <<n - k>> seeds must also fail to sprout.
    hint: Find the chance of one way for it to happen, then count the ways.
    solution: |
      There are <<binomial(n, k)>> ways to choose which seeds sprout.

      $$<<binomial(n, k)>> \times <<p>>^<<k>> \times <<1 - p>>^<<n - k>> = <<answer>>$$

  - id: binomial-variance
    tags: [binomial]
    question: >-
      The number of successes in $n$ independent trials, each with chance $p$, has
      variance _____.
    formula: n * p * (1 - p)
    variables: {n: [1, 30], p: [0, 1]}
    mistakes:
      - name: sd for variance
        formula: sqrt(n * p * (1 - p))
        say: That is the standard deviation.
      - name: proportion for count
        formula: p * (1 - p) / n
        say: That is the variance of the *share* of successes.
    hint: It must be 0 when success is certain, and also when it is impossible.
    tests:
      right: ["np(1-p)", "np - np^2"]
      wrong: ["np", "p(1-p)"]

  - id: at-least-one
    tags: [binomial]
    given:
      n: integer(8, 18)
      percent: integer(2, 5)
      p: percent / 100
    question: >-
      A job needs <<n>> machines. Each fails independently with probability
      <<percent>>%. What is the probability that at least one fails?
    number: 1 - (1 - p)^n
    mistakes:
      - name: overlapping chances added
        number: n * p
        say: Adding the chances counts the runs with several failures more than once.
      - name: complement
        number: (1 - p)^n
        say: That is the chance that none fails.
    hint: What is the only way for this not to happen?
    solution: |
      The only other outcome is that every machine survives.

      $$1 - <<1 - p>>^<<n>> = <<answer>>$$

  - id: poisson-story
    tags: [poisson]
    front: What kind of count follows a Poisson distribution?
    back: >-
      The number of events in a fixed window, when they arrive one at a time,
      independently, at a steady rate. There is no upper limit on the count.

  - id: poisson-variance
    tags: [poisson]
    question: The variance of a Poisson count equals its _____.
    answer: [mean, expected value, expectation, average, mean value, rate, lambda, λ, mu, μ]
    hint: The distribution has only one parameter.
    tests:
      right: [the mean, Expected value]
      wrong: [standard deviation, median]

  - id: poisson-probability
    tags: [poisson]
    given:
      rate: choice(0.5, 1.5, 2)
      hours: integer(2, 3)
      k: integer(2, 5)
      mu: rate * hours
    question: >-
      Alerts arrive as a Poisson process at an hourly rate of <<rate>>. What is
      the probability of exactly <<k>> alerts in the next <<hours>> hours?
    number: poisson_pmf(k, mu)
    mistakes:
      - name: window left out
        number: poisson_pmf(k, rate)
        say: That is for one hour. Scale the rate to the whole window first.
    hint: How many alerts do you expect in the whole window?
    solution: |
      The expected count is $<<rate>> \times <<hours>> = <<mu>>$.

      $$\frac{<<mu>>^<<k>> \times e^{-<<mu>>}}{<<k>>!} = <<answer>>$$

  - id: overdispersion
    tags: [poisson]
    front: Daily ticket counts have mean 4 and variance 19. Why is a Poisson model a poor fit?
    back: >-
      A Poisson count's variance equals its mean. So much extra spread suggests
      that tickets come in bursts or that the rate changes from day to day. A
      negative binomial allows for that.

  - id: poisson-from-binomial
    tags: [poisson, binomial]
    question: When is a binomial count close to a Poisson count with the same mean?
    answer: Many trials, each unlikely to succeed
    distractors:
      - Many trials, each as likely to succeed as to fail
      - Few trials, each likely to succeed
      - Whenever the mean is a whole number
    solution: With $p$ small, the variance $np(1-p)$ is almost the mean $np$.

  - id: density-above-one
    tags: [density]
    front: How can a probability density be greater than 1?
    back: >-
      A density is probability per unit of length, and only areas are
      probabilities. A uniform density on 0 to 0.1 has height 10 and area 1.

  - id: cdf-defined
    tags: [density]
    front: What does the cumulative distribution function $F(x)$ give?
    back: >-
      The probability of a value at or below $x$. So the chance of landing above
      $a$ and at or below $b$ is $F(b) - F(a)$.

  - id: exponential-wait
    tags: [exponential]
    given:
      gap: integer(4, 12)
      t: integer(3, 18)
    require: t != gap and t < 3 * gap
    question: >-
      The wait for a taxi is exponential with a mean of <<gap>> minutes. What is
      the probability of waiting more than <<t>> minutes?
    number: exp(-t / gap)
    mistakes:
      - name: complement
        number: 1 - exp(-t / gap)
        say: That is the chance of a shorter wait.
      - name: density for probability
        number: exp(-t / gap) / gap
        say: That is the density's height at <<t>>. You need the area beyond it.
    hint: A long wait means that no taxi comes in that time.
    solution: |
      The rate is 1/<<gap>> per minute, and $P(T > t) = e^{-\lambda t}$.

      $$e^{-<<t>>/<<gap>>} = <<answer>>$$
    plot:
      x: minutes
      from: 0
      to: 4 * gap
      curves:
        density: exponential_pdf(minutes, 1 / gap)
      marks:
        mean: gap
        cut-off: t

  - id: memoryless
    tags: [exponential]
    question: >-
      Waits are exponential with a mean of 10 minutes. You have already waited 7.
      How much longer should you expect to wait?
    answer: 10 minutes
    distractors: [3 minutes, 5 minutes, 17 minutes]
    solution: >-
      The exponential is memoryless. Events come at a steady rate whatever has
      happened so far, so none is ever "due".

  - id: counts-and-gaps
    tags: [poisson, exponential]
    cloze: >-
      When events arrive independently at a steady rate, the count in a window has
      the <<Poisson>> distribution and the gap between events has the
      <<exponential>> distribution.

  - id: normal-rule-of-thumb
    tags: [normal]
    front: How much of a normal distribution lies within 1, 2 and 3 standard deviations of its mean?
    back: About 68%, 95% and 99.7%.

  - id: z-score
    tags: [normal]
    given:
      mu: integer(160, 178)
      sigma: integer(5, 8)
      x: mu + choice(-1, 1) * integer(3, 18)
    question: >-
      Heights in a town are normal with mean <<mu>> cm and **variance**
      <<sigma^2>> cm². What is the z-score of a height of <<x>> cm?
    number: (x - mu) / sigma
    mistakes:
      - name: variance for sd
        number: (x - mu) / sigma^2
        say: You divided by the variance. A z-score counts standard deviations.
    hint: Say how far it is from the mean, in the distribution's own yardstick.
    solution: |
      $$z = \frac{<<x>> - <<mu>>}{\sqrt{<<sigma^2>>}} = <<answer>>$$
    plot:
      x: cm
      from: mu - 4 * sigma
      to: mu + 4 * sigma
      curves:
        density: normal_pdf(cm, mu, sigma)
      marks:
        mean: mu
        this height: x

  - id: variances-add
    tags: [normal]
    question: When you add independent random variables, their means add and so do their _____.
    answer: [variances, variance]
    mistakes:
      - name: sds added
        answer: [standard deviations, standard deviation, sds, sd]
        say: Independent errors partly cancel, so standard deviations add only as squares.
    hint: It is a measure of spread.
    tests:
      right: [Variances]
      wrong: [standard deviations, medians]

  - id: sd-of-a-sum
    tags: [normal]
    given:
      walk: integer(2, 5)
      ride: integer(6, 12)
    question: >-
      Your commute is a walk and then a bus ride. Their times are independent,
      with standard deviations of <<walk>> and <<ride>> minutes. What is the
      standard deviation of the total?
    number: sqrt(walk^2 + ride^2)
    unit: minutes
    mistakes:
      - name: sds added
        number: walk + ride
        say: That holds only if the two are perfectly correlated. Add the variances.
      - name: variance for sd
        number: walk^2 + ride^2
        say: That is the variance. Take its square root.
    hint: A slow walk is often offset by a quick ride.
    solution: |
      $$\sqrt{<<walk>>^2 + <<ride>>^2} = \sqrt{<<walk^2 + ride^2>>} = <<answer>>$$

  - id: central-limit-theorem
    tags: [normal]
    front: What does the central limit theorem say, and what does it not say?
    back: >-
      The *average* of many independent draws from one distribution with finite
      variance is nearly normal. The data themselves keep their shape, however
      many you collect.

  - id: choose-a-distribution
    tags: [binomial]
    question: >-
      You email 40 unrelated customers, all equally likely to reply. Which
      distribution best describes the number of replies?
    answer: Binomial
    distractors: [Poisson, Exponential, Normal]
    solution: There is a fixed number of independent trials, each a yes or a no.
