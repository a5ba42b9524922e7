name: intervals-and-tests
title: Intervals and tests
description: What confidence intervals and p-values do and do not say.
tags: [inference]

lesson: |
  A sample of 100 parcels has a mean weight of 503 g. Weights vary with a
  standard deviation of 12 g. The label says 500 g. Is the filling machine off?

  ## How far could the estimate be from the truth?

  The mean's **standard error** is $12 / \sqrt{100} = 1.2$ g. In 95% of samples,
  a nearly normal estimate lands within 1.96 standard errors of the truth. So
  reach out that far on each side:

  $$\text{estimate} \pm 1.96 \times \text{standard error}$$

  That gives a 95% **confidence interval** of 500.6 to 505.4 g. The 95% belongs
  to the method: it is the share of such intervals that catch the truth. For a
  probability about the parameter itself you need a prior, and the result is
  called a **credible interval**.

  If you estimated the standard deviation from a small sample, swap 1.96 for the
  larger figure from a **t distribution** with $n - 1$ degrees of freedom. For a
  share $p$, the standard error is $\sqrt{p(1-p)/n}$.

  ## Could it be chance?

  Suppose the machine is fine. This is the **null hypothesis**. Then our mean is

  $$z = \frac{503 - 500}{1.2} = 2.5$$

  standard errors out. A result at least that far out, on either side, happens
  1.2% of the time. That is the **p-value**. It is not the chance that the
  machine is fine, and it does not say whether 3 g matters.

  ## Two ways to be wrong

  Reject the null whenever the p-value is below a level $\alpha$, and you will
  raise a false alarm on that share of true nulls: a **type I error**. Missing a
  real effect is a **type II error**, and the chance of catching it is the
  test's **power**. Run many tests and the false alarms add up.

cards:
  - id: what-confidence-means
    tags: [intervals]
    front: What does the 95% in a 95% confidence interval refer to?
    back: >-
      To the method. Over repeated samples, 95% of the intervals it builds contain
      the true value. The one in front of you either does or does not.

  - id: margin-of-error
    tags: [intervals]
    given:
      n: integer(4, 12)^2
      sigma: integer(8, 30)
      xbar: integer(240, 510)
    question: >-
      A sample of <<n>> jars has a mean weight of <<xbar>> g. Weights are normal
      with a known standard deviation of <<sigma>> g. The 95% confidence interval
      for the mean is <<xbar>> plus or minus how much?
    number: 1.96 * sigma / sqrt(n)
    unit: g
    mistakes:
      - name: sd for standard error
        number: 1.96 * sigma
        say: That range covers single jars. Their mean varies far less.
      - name: one tail for two
        number: 1.645 * sigma / sqrt(n)
        say: That leaves 5% in each tail. For 2.5% in each, use 1.96.
      - name: rough multiplier
        number: 2 * sigma / sqrt(n)
        say: Nearly. Two standard errors is the rule of thumb; 95% takes 1.96.
      - name: multiplier left out
        number: sigma / sqrt(n)
        say: That is one standard error, which gives only 68% confidence.
    hint: Find the standard error, then recall how many of them cover 95%.
    solution: |
      $$1.96 \times \frac{<<sigma>>}{\sqrt{<<n>>}} = <<answer>>$$

  - id: what-widens-an-interval
    tags: [intervals]
    question: Which changes make a confidence interval for a mean wider?
    answer: [A higher confidence level, Noisier measurements]
    distractors: [A larger sample, A larger mean]
    solution: The half-width is a multiplier, set by the level, times $\sigma / \sqrt{n}$.

  - id: standard-error-of-a-share
    tags: [intervals]
    question: >-
      A share $p$ of $n$ independent respondents say yes. The usual standard error
      of that share is _____.
    formula: sqrt(p * (1 - p) / n)
    variables: {p: [0, 1], n: [2, 100]}
    mistakes:
      - name: variance for sd
        formula: p * (1 - p) / n
        say: That is the variance. Take its square root.
      - name: count for proportion
        formula: sqrt(n * p * (1 - p))
        say: That is for the *number* who say yes. Divide by $n$ for the share.
    hint: A share is the mean of $n$ zeros and ones.
    tests:
      right: ["sqrt(p(1-p)/n)", "sqrt(p - p^2)/sqrt(n)"]
      wrong: ["sqrt(p(1-p))/n"]

  - id: poll-size
    tags: [intervals]
    given:
      points: decimal(2, 6, 0.5)
      percent: choice(20, 25, 30, 40, 50)
      p: percent / 100
      needed: 1.96^2 * p * (1 - p) / (points / 100)^2
    question: >-
      You expect about <<percent>>% of voters to say yes. What is the fewest you
      can poll for a 95% margin of error of at most <<points>> percentage points?
      Use the normal approximation with $z = 1.96$.
    number: ceil(needed)
    mistakes:
      - name: rounded down
        number: floor(needed)
        say: That leaves the margin just too wide. Round a sample size up.
      - name: multiplier left out
        number: ceil(needed / 1.96^2)
        say: That makes one standard error <<points>> points. The margin is 1.96 of them.
    hint: Write the margin in terms of $n$, as a proportion, and solve.
    solution: |
      Solve $1.96 \sqrt{p(1-p)/n} = <<points / 100>>$ for $n$.

      $$\frac{1.96^2 \times <<p>> \times <<1 - p>>}{<<points / 100>>^2} = <<round(needed, 2)>>$$

      Rounding up gives <<answer>> voters.

  - id: why-t
    tags: [intervals]
    front: Why does an interval for a normal mean use the t distribution when the sample is small?
    back: >-
      The standard deviation is itself estimated, and may come out too small. The
      t distribution's heavier tails widen the interval just enough to allow for
      that.

  - id: t-interval-in-steps
    tags: [intervals]
    given:
      n: integer(5, 12)
      xbar: decimal(8, 15, 0.1)
      s: decimal(1.2, 3, 0.1)
      critical: round(t_quantile(0.975, n - 1), 3)
    question: >-
      A sample of <<n>> batteries lasted <<xbar>> hours on average, with a sample
      standard deviation of <<s>>. Lifetimes are normal. Build a 95% confidence
      interval for the mean.
    parts:
      - name: freedom
        question: How many degrees of freedom does the t distribution have?
        number: n - 1
        mistakes:
          - name: n for n − 1
            number: n
            say: One is spent on estimating the mean.
        hint: How many deviations from the sample mean are free to vary?
        solution: The deviations add up to 0, so the last one is fixed by the other <<n - 1>>.
      - name: error
        question: What is the standard error of the mean?
        number: s / sqrt(n)
        unit: hours
        mistakes:
          - name: n − 1 for n
            number: s / sqrt(n - 1)
            say: The sample standard deviation already allows for that. Divide by $\sqrt{n}$.
        hint: A mean varies less than a single battery does.
        solution: |
          $$\frac{<<s>>}{\sqrt{<<n>>}} = <<answer>>$$
      - name: upper
        question: The t multiplier is <<critical>>. What is the interval's upper end?
        number: xbar + critical * error
        unit: hours
        mistakes:
          - name: margin for end
            number: critical * error
            say: That is the margin. Add it to the sample mean.
        hint: The interval is centred on the sample mean.
        solution: |
          $$<<xbar>> + <<critical>> \times \frac{<<s>>}{\sqrt{<<n>>}} = <<answer>>$$

  - id: credible-or-confidence
    tags: [intervals]
    front: How does a credible interval differ from a confidence interval?
    back: >-
      A credible interval holds the parameter with the stated probability, given
      your prior and these data. A confidence interval needs no prior, and
      promises only how often its method succeeds.

  - id: p-value-defined
    tags: [tests]
    front: What is a p-value?
    back: >-
      The probability, if the null hypothesis were true, of a result at least as
      extreme as the one you got.

  - id: z-statistic
    tags: [tests]
    given:
      claimed: 50 * integer(4, 10)
      xbar: claimed + choice(-1, 1) * decimal(1.5, 5, 0.5)
      sigma: integer(9, 16)
      n: integer(4, 8)^2
      z: (xbar - claimed) * sqrt(n) / sigma
    question: >-
      Bottles should hold <<claimed>> ml on average, with a known standard
      deviation of <<sigma>> ml. A sample of <<n>> averages <<xbar>> ml. What is
      the z statistic, with its sign?
    number: z
    mistakes:
      - name: sd for standard error
        number: (xbar - claimed) / sigma
        say: That would suit one bottle. For a mean, divide by the standard error.
    hint: How far would such a mean typically stray if the claim were true?
    solution: |
      $$z = \frac{<<xbar>> - <<claimed>>}{<<sigma>> / \sqrt{<<n>>}} = <<answer>>$$

      The two-sided p-value is <<2 * normal_cdf(-abs(z))>>.
    plot:
      x: statistic
      from: -5
      to: 5
      curves:
        if the claim holds: normal_pdf(statistic)
      marks:
        observed: z

  - id: read-a-p-value
    tags: [tests]
    question: A test gives a p-value of 0.03. What does that tell you?
    answer: If the null were true, 3% of samples would look at least this extreme
    distractors:
      - There is a 3% chance that the null is true
      - There is a 97% chance that a repeat would be significant
      - The effect is large enough to matter
    solution: A p-value assumes the null, so it cannot also be the probability of the null.

  - id: exact-p-value
    tags: [tests]
    given:
      n: integer(7, 14)
      wrong: integer(1, 2)
      k: n - wrong
      ways: 1 + n + if(wrong == 2, binomial(n, 2), 0)
    question: >-
      A friend claims to tell two colas apart, and names <<k>> of <<n>> cups
      correctly. A guesser gets each right with probability 0.5, independently.
      What is the exact one-sided p-value?
    number: ways / 2^n
    mistakes:
      - name: tail left out
        number: binomial(n, k) / 2^n
        say: That is the chance of exactly <<k>>. Include the even better scores.
      - name: two tails for one
        number: 2 * ways / 2^n
        say: That is the two-sided value. Only high scores support the claim.
    hint: Count the ways a guesser could do at least this well.
    solution: |
      Of the $2^<<n>>$ equally likely sets of guesses, <<ways>> have <<k>> or more
      right.

      $$\frac{<<ways>>}{<<2^n>>} = <<answer>>$$

  - id: two-errors
    tags: [errors]
    cloze: >-
      A type I error rejects a null hypothesis that is <<true|correct|right>>. A
      type II error fails to reject one that is <<false|wrong|incorrect|untrue>>.

  - id: power-named
    tags: [errors]
    question: The probability that a test detects a real effect of a given size is its _____.
    answer: [power, statistical power, sensitivity]
    hint: Small studies are often said to lack it.
    tests:
      right: [Power, statistical power]
      wrong: [significance, confidence]

  - id: what-raises-power
    tags: [errors]
    front: What raises the power of a test?
    back: >-
      A larger sample, less noise or a larger true effect. So does a looser
      significance level, at the price of more false alarms.

  - id: not-significant
    tags: [tests]
    front: A study finds no significant effect. Why does that not show there is none?
    back: >-
      It may have had too little power to see one. Look at the confidence
      interval: if it includes effects that would matter, the question is open.

  - id: interval-as-test
    tags: [tests, intervals]
    question: >-
      A 95% confidence interval for a difference runs from 0.4 to 3.1. What is the
      matching two-sided p-value for a difference of 0?
    answer: Below 0.05
    distractors: [Exactly 0.05, Above 0.05, The interval does not tell you]
    solution: The interval holds exactly the values that a test at the 5% level would not reject.

  - id: many-tests
    tags: [errors]
    given:
      m: integer(5, 18)
      level: choice(0.02, 0.05)
    question: >-
      You run <<m>> independent tests at significance level <<level>>, and every
      null hypothesis is true. What is the probability of at least one significant
      result?
    number: 1 - (1 - level)^m
    mistakes:
      - name: overlapping chances added
        number: m * level
        say: That is the expected number of false alarms, which only bounds the chance.
      - name: complement
        number: (1 - level)^m
        say: That is the chance of no false alarm.
    hint: What is the chance that every test stays quiet?
    solution: |
      $$1 - <<1 - level>>^<<m>> = <<answer>>$$
    plot:
      x: tests
      from: 0
      to: 60
      curves:
        any false alarm: 1 - (1 - level)^tests
      marks:
        this case: m

  - id: bonferroni
    tags: [errors]
    question: >-
      To keep the chance of any false alarm among $m$ tests at most $\alpha$, the
      Bonferroni correction runs each test at level _____.
    formula: alpha / m
    variables: {alpha: [0, 1], m: [2, 50]}
    hint: The tests share one budget of error. You can type the Greek letter as alpha.
    tests:
      right: ["α/m", "alpha/m"]
      wrong: ["m alpha", "alpha/sqrt(m)"]

  - id: peeking
    tags: [errors]
    front: Why is it wrong to check an A/B test daily and stop at the first p-value below 0.05?
    back: >-
      Every look is another chance of a false alarm, so the real rate climbs far
      above 5%. Fix the sample size beforehand, or use a test designed for
      repeated looks.

  - id: significant-or-important
    tags: [tests]
    front: Why can a highly significant result be unimportant?
    back: >-
      With enough data, even a trivial effect is many standard errors from zero.
      Judge importance from the size of the effect and its interval.
