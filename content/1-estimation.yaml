name: estimation
title: Maximum likelihood and MAP
description: Estimate a rate or a mean, and see how far a prior moves it.
tags: [estimation]

lesson: |
  A new banner gets 3 clicks in its first 12 views. What is its click rate?

  ## Let the data speak

  Pick a candidate rate $p$ and ask how probable it makes what you saw. That
  score, read as a function of $p$, is the **likelihood**. For $k$ clicks in
  $n$ independent views it is $p^k (1-p)^{n-k}$. Logs turn the product into a
  sum and leave the peak where it is:

  $$\log L(p) = k \log p + (n-k) \log(1-p)$$

  The slope, $k/p - (n-k)/(1-p)$, is zero at $p = k/n$. This is the **maximum
  likelihood estimate** (MLE): 0.25 for the banner. It is also fragile. Had one
  visitor chosen differently, it would be 0.17 or 0.33.

  ## Add what you already knew

  Earlier banners mostly earned 5% to 40%. A Beta(2, 8) **prior** says roughly
  that; its peak, or **mode**, is 0.125. By Bayes' rule the **posterior** is
  proportional to likelihood times prior. Its peak is the **maximum a
  posteriori** (MAP) estimate.

  A Beta($a$, $b$) density is proportional to $p^{a-1} (1-p)^{b-1}$, just like
  the likelihood of $a-1$ clicks and $b-1$ misses. So add those imagined views
  to the real ones:

  $$\text{MAP} = \frac{k+a-1}{n+a+b-2} = \frac{3+1}{12+8} = 0.20$$

  ## Watch the pull fade

  That is a weighted average: 12 real views vote for 0.25, and 8 imagined ones
  for the prior's mode, 0.125. The gap between MAP and MLE is the prior's
  **pull**. The imagined views stay at 8 while the real ones pile up:

  - 1 click in 4 views: MLE 0.25, MAP 0.167
  - 30 clicks in 120 views: MLE 0.25, MAP 0.242
  - 250 clicks in 1000 views: MLE 0.25, MAP 0.249

  ## The same recipe for a mean

  For Gaussian data with a known standard deviation $\sigma$, the
  log-likelihood is a constant minus $\sum (x_i - \mu)^2 / (2\sigma^2)$. The
  MLE is therefore the least-squares fit, the sample mean $\bar{x}$.

  Give $\mu$ a normal prior with mean $\mu_0$ and standard deviation $\tau$.
  Now each side votes with its **precision**, which is one over its variance:
  $n/\sigma^2$ for the data and $1/\tau^2$ for the prior.

  $$\text{MAP} = \frac{n \bar{x} / \sigma^2 + \mu_0 / \tau^2}{n / \sigma^2 + 1 / \tau^2}$$

  Nine deliveries average 7.2 minutes, with $\sigma = 2$, and you expected 6
  with $\tau = 1$. The votes are 2.25 to 1, so the MAP is 6.83 minutes.

  ## Other models

  Only the likelihood and the prior change. For event rates, a Gamma prior with
  shape $\alpha$ and rate $\beta$ acts like $\alpha - 1$ imagined events in
  $\beta$ units of time. For the shares of several categories, a Dirichlet prior
  adds $\alpha - 1$ to each count. The cards take you through both, and end with
  a MAP estimate you may already use: ridge regression.

cards:
  # Likelihood

  - id: likelihood-measures
    tags: [likelihood]
    front: What does the likelihood of a parameter value measure?
    back: >-
      How probable the data you saw would be if that value were the true one.
      The data stay fixed while you try different values.

  - id: mle-maximises
    tags: [likelihood]
    question: The MLE is the parameter value with the highest _____.
    answer: [likelihood, log-likelihood, likelihood function, likelihood value]
    mistakes:
      - name: likelihood as a distribution
        answer: [probability, posterior, posterior probability]
        say: The MLE gives probabilities to the data, never to the parameter.
    hint: It scores how well each value accounts for the data.
    tests:
      right: [Likelihood, the likelihood, log likelihood]
      wrong: [prior, probability]

  - id: mle-click-rate
    tags: [bernoulli]
    given:
      n: integer(12, 60)
      k: integer(2, floor(n / 2) - 1)
    question: >-
      A banner drew <<k>> clicks in <<n>> independent views. What is the maximum
      likelihood estimate of its click rate?
    number: bernoulli_mle(k, n)
    mistakes:
      - name: odds for probability
        number: k / (n - k)
        say: That is clicks per miss, the odds. A rate is out of all the views.
      - name: complement
        number: (n - k) / n
        say: That is the rate of misses.
    hint: Which rate would make this many clicks the expected number?
    solution: |
      The likelihood peaks at the share of views that were clicked.

      $$\hat{p} = \frac{k}{n} = \frac{<<k>>}{<<n>>} = <<answer>>$$
    plot:
      x: p
      from: 0
      to: 1
      curves:
        likelihood: bernoulli_likelihood(p, k, n)
      marks:
        MLE: k / n

  - id: why-logs
    tags: [likelihood]
    front: Why maximise the log of a likelihood rather than the likelihood itself?
    back: >-
      The log has its peak in the same place, and it turns a product into a sum.
      Sums are easier to differentiate, and they do not underflow to zero.

  - id: bernoulli-log-likelihood-formula
    tags: [bernoulli]
    question: >-
      A particular run of $n$ independent trials has $k$ successes. Write the
      log-likelihood of the success rate $p$.
    formula: k * log(p) + (n - k) * log(1 - p)
    variables: {k: [1, 9], n: [10, 30], p: [0, 1]}
    mistakes:
      - name: likelihood for its log
        formula: p^k * (1 - p)^(n - k)
        say: That is the likelihood. Now take its log.
      - name: trials for failures
        formula: k * log(p) + n * log(1 - p)
        say: Only the failures contribute a factor of $1 - p$.
    hint: Multiply the chances of the separate outcomes, then take the log.
    solution: Each success adds $\log p$ and each failure adds $\log(1-p)$.
    tests:
      right: ["k log p + (n-k) log(1-p)", "ln(p^k (1-p)^(n-k))"]
      wrong: ["k log p", "k log p - (n-k) log(1-p)"]

  - id: bernoulli-mle-formula
    tags: [bernoulli]
    question: >-
      With $k$ successes in $n$ independent trials, the likelihood of the success
      rate peaks at _____.
    formula: k / n
    variables: [k, n]
    mistakes:
      - name: odds for probability
        formula: k / (n - k)
        say: That is successes per failure, the odds.
    hint: Set the slope of $k \log p + (n-k) \log(1-p)$ to zero.
    tests:
      right: ["k/n", "1 - (n-k)/n"]
      wrong: ["n/k", "(k+1)/(n+2)"]

  - id: bernoulli-mle-derived
    tags: [bernoulli]
    front: >-
      You saw $k$ successes in $n$ trials. How do you get from the log-likelihood
      to the MLE of the success rate $p$?
    back: |
      Set the slope of $k \log p + (n-k) \log(1-p)$ to zero.

      $$\frac{k}{p} = \frac{n-k}{1-p}$$

      Cross-multiplying leaves $p = k/n$, the observed share.

  - id: likelihood-ratio
    tags: [likelihood]
    given:
      k: integer(3, 6)
      misses: integer(2, 3)
      high: choice(0.6, 0.7, 0.8)
      low: choice(0.3, 0.4, 0.5)
    require: k > misses and high + low != 1
    question: >-
      A bent coin gave <<k>> heads and <<misses>> tails. Its chance of heads is
      $p$. Find the likelihood ratio $L(<<high>>) / L(<<low>>)$.
    number: (high / low)^k * ((1 - high) / (1 - low))^misses
    mistakes:
      - name: failures left out
        number: (high / low)^k
        say: The tails are evidence too. Each brings a factor of $1 - p$.
    hint: Under each value of $p$, how probable is this exact run of tosses?
    solution: |
      $$\frac{<<high>>^<<k>> \times <<1 - high>>^<<misses>>}{<<low>>^<<k>> \times <<1 - low>>^<<misses>>} = <<answer>>$$

      Above 1, the ratio favours <<high>>; below 1, it favours <<low>>.
    plot:
      x: p
      from: 0
      to: 1
      curves:
        likelihood: bernoulli_likelihood(p, k, k + misses)
      marks:
        lower p: low
        higher p: high

  - id: likelihood-is-no-distribution
    tags: [likelihood]
    front: Why is a likelihood not a probability distribution over the parameter?
    back: >-
      Its probabilities add up to 1 over possible *data*, not over parameter
      values. To get a distribution over the parameter you must multiply by a
      prior and rescale.

  - id: log-likelihood-of-a-run
    tags: [bernoulli]
    given:
      n: integer(7, 10)
      p: choice(0.2, 0.3, 0.4, 0.6, 0.7)
      xs: bernoulli(0.45, n)
      k: sum(xs)
    require: k > 1 and n - k > 1
    question: >-
      Independent visitors bought (1) or left (0) in this order: <<xs>>. Find the
      log-likelihood of a buying rate of <<p>>, using natural logs.
    number: bernoulli_log_likelihood(p, k, n)
    mistakes:
      - name: failures left out
        number: k * log(p)
        say: Those who left are evidence too. Each adds $\log(1-p)$.
      - name: base-10 logs
        number: k * log10(p) + (n - k) * log10(1 - p)
        say: Those are base-10 logs. Use natural ones.
    hint: Each visitor adds the log of the chance of what they did.
    solution: |
      Of the <<n>> visitors, <<k>> bought and <<n - k>> left.

      $$<<k>> \log <<p>> + <<n - k>> \log <<1 - p>> = <<answer>>$$

  - id: mle-is-fragile
    tags: [bernoulli]
    given:
      n: integer(8, 30)
      k: integer(2, 5)
    question: >-
      A banner drew <<k>> clicks in <<n>> views. Suppose one of the visitors who
      ignored it had clicked instead. By how much would the MLE of the click rate
      rise?
    number: 1 / n
    mistakes:
      - name: estimate for its change
        number: (k + 1) / n
        say: That is the new estimate. How far is it from the old one?
    hint: The number of views stays the same.
    solution: |
      $$\frac{<<k + 1>>}{<<n>>} - \frac{<<k>>}{<<n>>} = <<answer>>$$

      One visitor moves the MLE by $1/n$, which is why small samples mislead.

  # A Beta prior

  - id: map-defined
    tags: [prior]
    front: What is the maximum a posteriori (MAP) estimate?
    back: >-
      The parameter value that maximises likelihood times prior. It is the peak
      of the posterior: the best compromise between fitting the data and being
      plausible beforehand.

  - id: map-maximises
    tags: [prior]
    question: The MAP estimate is the peak of the _____.
    answer:
      - posterior
      - posterior distribution
      - posterior density
      - posterior probability
      - posterior probability density
      - posterior pdf
      - log-posterior
      - likelihood times prior
      - prior times likelihood
    mistakes:
      - name: MLE for MAP
        answer: [likelihood, log-likelihood, likelihood function]
        say: That peak is the MLE, which ignores the prior.
    hint: It is what you believe once the data are in.
    tests:
      right: [the posterior, Posterior density, log posterior]
      wrong: [prior, likelihood]

  - id: log-posterior
    tags: [prior]
    cloze: >-
      Up to a constant, the log-posterior is the log-likelihood plus the log of
      the <<prior|prior density|prior distribution|prior probability>>.

  - id: what-beta-2-8-encodes
    tags: [bernoulli, prior]
    front: What does a Beta(2, 8) prior say about a click rate?
    back: >-
      That it is probably low, without being sure: the mode is 0.125 and the mean
      0.2. To the MAP estimate it is worth 8 imagined views, one click and seven
      misses. To the posterior mean it is worth 10.

  - id: beta-prior-mode
    tags: [bernoulli, prior]
    given:
      a: integer(2, 6)
      b: integer(7, 20)
    question: Under a Beta(<<a>>, <<b>>) prior, which click rate has the highest density?
    number: bernoulli_prior_mode(a, b)
    mistakes:
      - name: prior mean for mode
        number: a / (a + b)
        say: That is the prior's mean. A long right tail drags it above the peak.
    hint: The density looks like a likelihood. Of how many clicks and misses?
    solution: |
      The density is proportional to $p^<<a - 1>> (1-p)^<<b - 1>>$, so it peaks
      where that likelihood would.

      $$\frac{a-1}{a+b-2} = \frac{<<a - 1>>}{<<a + b - 2>>} = <<answer>>$$
    plot:
      x: p
      from: 0
      to: 0.8
      curves:
        prior: bernoulli_prior(p, a, b)
      marks:
        mean: a / (a + b)
        mode: bernoulli_prior_mode(a, b)

  - id: beta-map-derived
    tags: [bernoulli, prior]
    front: >-
      How do you derive the MAP rate from $k$ successes in $n$ trials and a
      Beta($a$, $b$) prior?
    back: |
      Likelihood times prior is proportional to $p^{k+a-1} (1-p)^{n-k+b-1}$.
      That is a Bernoulli likelihood with larger counts, so while both exponents
      are positive it peaks at

      $$\frac{k+a-1}{n+a+b-2}$$

  - id: map-click-rate
    tags: [bernoulli, prior]
    given:
      n: integer(10, 30)
      k: integer(3, floor(n / 2))
      a: integer(2, 4)
      b: integer(7, 14)
    question: >-
      A banner drew <<k>> clicks in <<n>> views. Find the MAP estimate of its
      click rate under a Beta(<<a>>, <<b>>) prior.
    number: bernoulli_map(k, n, a, b)
    mistakes:
      - name: posterior mean for mode
        number: (k + a) / (n + a + b)
        say: That is the posterior mean. For the peak, add $a - 1$ clicks and $b - 1$ misses.
      - name: MLE for MAP
        number: k / n
        say: That is the MLE, which ignores the prior.
    hint: Treat the prior as some imagined clicks and misses.
    solution: |
      The prior adds $a - 1 = <<a - 1>>$ to the clicks and $b - 1 = <<b - 1>>$ to
      the misses.

      $$\frac{<<k>> + <<a - 1>>}{<<n>> + <<a - 1>> + <<b - 1>>} = \frac{<<k + a - 1>>}{<<n + a + b - 2>>} = <<answer>>$$
    plot:
      x: p
      from: 0
      to: 0.8
      curves:
        prior: bernoulli_prior(p, a, b)
        likelihood: bernoulli_likelihood(p, k, n)
        posterior: bernoulli_posterior(p, k, n, a, b)
      marks:
        MLE: k / n
        MAP: bernoulli_map(k, n, a, b)

  - id: beta-map-formula
    tags: [bernoulli, prior]
    question: >-
      Under a Beta($a$, $b$) prior with $a$ and $b$ above 1, the MAP rate after
      $k$ successes in $n$ trials is _____.
    formula: (k + a - 1) / (n + a + b - 2)
    variables: [k, n, a, b]
    mistakes:
      - name: posterior mean for mode
        formula: (k + a) / (n + a + b)
        say: That is the posterior mean. The peak adds $a - 1$ and $b - 1$.
      - name: MLE for MAP
        formula: k / n
        say: That is the MLE, which ignores the prior.
    hint: Check your formula with $a = b = 1$, which should change nothing.
    tests:
      right: ["(a+k-1)/(a+b+n-2)", "(k+a-1)/((k+a-1)+(n-k+b-1))"]
      wrong: ["(k+a-1)/(n+a+b-1)", "k+a-1/n+a+b-2"]

  - id: banner-two-estimates
    tags: [bernoulli, prior]
    front: >-
      A banner gets 3 clicks in 12 views, and your prior is Beta(2, 8). What are
      the MLE and the MAP, and why do they differ?
    back: >-
      The MLE is 3/12 = 0.25. The MAP is 4/20 = 0.20, because the prior adds one
      click and seven misses, pulling the estimate toward its mode of 0.125.

  - id: beta-posterior-in-steps
    tags: [bernoulli, prior]
    given:
      n: integer(10, 30)
      k: integer(2, floor(n / 3))
      a: integer(2, 4)
      b: integer(5, 12)
    question: >-
      Your prior for a coupon's redemption rate is Beta(<<a>>, <<b>>). Then <<k>>
      of <<n>> customers redeem it. The posterior is Beta($A$, $B$).
    parts:
      - name: A
        question: What is $A$?
        number: a + k
        mistakes:
          - name: mode's count for parameter
            number: a + k - 1
            say: That is the exponent of $p$. A Beta parameter is one more.
        hint: Multiply the prior by the likelihood and collect the powers of $p$.
        solution: Successes add to the first parameter, so $A = <<a>> + <<k>>$.
      - name: B
        question: What is $B$?
        number: b + n - k
        mistakes:
          - name: trials for failures
            number: b + n
            say: Only the customers who did not redeem it add to $B$.
        hint: Now collect the powers of $1 - p$.
        solution: Failures add to the second, so $B = <<b>> + <<n - k>>$.
      - name: peak
        question: What is the MAP estimate of the rate?
        number: (A - 1) / (A + B - 2)
        mistakes:
          - name: posterior mean for mode
            number: A / (A + B)
            say: That is the posterior's mean, not its peak.
        hint: Where does a Beta density peak?
        solution: |
          $$\frac{A-1}{A+B-2} = \frac{<<a + k - 1>>}{<<a + b + n - 2>>} = <<answer>>$$
    plot:
      x: p
      from: 0
      to: 0.8
      curves:
        prior: bernoulli_prior(p, a, b)
        likelihood: bernoulli_likelihood(p, k, n)
        posterior: bernoulli_posterior(p, k, n, a, b)
      marks:
        MLE: k / n
        MAP: bernoulli_map(k, n, a, b)

  - id: prior-where-map-is-mle
    tags: [prior]
    question: Whatever the data, the MAP estimate equals the MLE when the prior is _____.
    answer:
      - flat
      - uniform
      - constant
      - flat prior
      - uniform prior
      - uniform distribution
      - uniformly distributed
      - flat (uniform)
      - uniform (flat)
      - Beta(1, 1)
      - Beta(1,1)
    hint: Multiplying by this prior must leave every peak where it is.
    tests:
      right: [Flat, uniform, a constant, a uniform distribution]
      wrong: [normal, conjugate, strong]

  - id: which-beta-is-flat
    tags: [bernoulli, prior]
    question: Which prior on a success rate makes the MAP equal the MLE for any data?
    answer: Beta(1, 1)
    distractors:
      - Beta(2, 2)
      - Beta(0.5, 0.5)
      - Beta(2, 8)
    solution: It adds $a - 1 = 0$ successes and $b - 1 = 0$ failures.

  - id: flat-depends-on-scale
    tags: [prior]
    front: Which prior makes the MAP equal the MLE, and is it free of assumptions?
    back: >-
      A flat one, since multiplying by a constant moves no peak. It is still a
      choice: a prior that is flat in a rate $p$ is not flat in the log-odds of
      $p$.

  - id: map-with-no-faults
    tags: [bernoulli, prior]
    given:
      n: integer(5, 20)
      a: integer(2, 4)
      b: integer(6, 15)
    question: >-
      None of the first <<n>> parts from a new machine is faulty, so the MLE of
      the fault rate is 0. Find the MAP estimate under a Beta(<<a>>, <<b>>) prior.
    number: bernoulli_map(0, n, a, b)
    mistakes:
      - name: posterior mean for mode
        number: a / (n + a + b)
        say: That is the posterior mean. For the peak, add $a - 1$ and $b - 1$.
      - name: data left out
        number: (a - 1) / (a + b - 2)
        say: That is the prior's mode. The sound parts are evidence too.
    hint: The usual recipe works with a count of zero.
    solution: |
      $$\frac{0 + <<a>> - 1}{<<n>> + <<a>> + <<b>> - 2} = <<answer>>$$

      The prior stops a short lucky run from making faults look impossible.
    plot:
      x: p
      from: 0
      to: 0.6
      curves:
        prior: bernoulli_prior(p, a, b)
        likelihood: bernoulli_likelihood(p, 0, n)
        posterior: bernoulli_posterior(p, 0, n, a, b)
      marks:
        MLE: 0
        MAP: bernoulli_map(0, n, a, b)

  - id: posterior-mean-of-a-rate
    tags: [bernoulli, prior]
    given:
      n: integer(10, 25)
      k: integer(2, 4)
      a: integer(2, 4)
      b: integer(6, 12)
    question: >-
      Of <<n>> trial users, <<k>> subscribed. Under a Beta(<<a>>, <<b>>) prior,
      what is the posterior **mean** of the subscription rate?
    number: bernoulli_posterior_mean(k, n, a, b)
    mistakes:
      - name: posterior mode for mean
        number: (k + a - 1) / (n + a + b - 2)
        say: That is the MAP, the posterior's peak. The mean uses $a$ and $b$ in full.
      - name: prior left out
        number: k / n
        say: That is the MLE, which ignores the prior.
    hint: Find the posterior's two parameters first.
    solution: |
      The posterior is Beta(<<a + k>>, <<b + n - k>>), with mean

      $$\frac{<<a + k>>}{<<a + k>> + <<b + n - k>>} = <<answer>>$$
    plot:
      x: p
      from: 0
      to: 0.7
      curves:
        posterior: bernoulli_posterior(p, k, n, a, b)
      marks:
        MAP: bernoulli_map(k, n, a, b)
        mean: bernoulli_posterior_mean(k, n, a, b)

  # The prior's pull

  - id: pulled-toward-the-mode
    tags: [bernoulli, pull]
    question: A Beta prior pulls the MAP estimate from the MLE toward which value?
    answer: The prior's mode
    distractors:
      - The prior's mean
      - The prior's median
      - One half
    solution: >-
      Beta(2, 8) has mode 0.125 and mean 0.2. It takes 1 click in 4 views from
      0.25 to 0.167, straight past the mean.

  - id: map-as-weighted-average
    tags: [bernoulli, pull]
    given:
      n: integer(12, 40)
      k: integer(ceil(n / 3), floor(2 * n / 3))
      a: integer(2, 3)
      b: integer(7, 12)
    question: >-
      An email was opened by <<k>> of its <<n>> recipients. Your prior for the
      open rate is Beta(<<a>>, <<b>>). The MAP estimate is a weighted average of
      the MLE and the prior's mode.
    parts:
      - name: prior_mode
        question: What is the prior's mode?
        number: bernoulli_prior_mode(a, b)
        mistakes:
          - name: prior mean for mode
            number: a / (a + b)
            say: That is the prior's mean. The mode uses $a - 1$ and $b - 1$.
        hint: Read the prior as imagined recipients. What share of them opened it?
        solution: |
          $$\frac{<<a>> - 1}{<<a>> + <<b>> - 2} = <<answer>>$$
      - name: weight
        question: What weight, from 0 to 1, does the prior's mode get?
        number: bernoulli_prior_weight(n, a, b)
        mistakes:
          - name: weights swapped
            number: n / (n + a + b - 2)
            say: That is the data's weight. The prior gets the rest.
          - name: posterior mean for mode
            number: (a + b) / (n + a + b)
            say: That is its weight in the posterior mean. The MAP counts $a + b - 2$.
        hint: Every recipient, real or imagined, has one vote.
        solution: |
          $$\frac{<<a + b - 2>>}{<<n>> + <<a + b - 2>>} = <<answer>>$$
      - name: estimate
        question: What is the MAP estimate?
        number: weight * prior_mode + (1 - weight) * k / n
        hint: The rest of the weight goes to the MLE.
        solution: |
          $$\frac{<<a + b - 2>>}{<<n + a + b - 2>>} \times \frac{<<a - 1>>}{<<a + b - 2>>} + \frac{<<n>>}{<<n + a + b - 2>>} \times \frac{<<k>>}{<<n>>} = <<answer>>$$
    plot:
      x: p
      from: 0
      to: 1
      curves:
        prior: bernoulli_prior(p, a, b)
        likelihood: bernoulli_likelihood(p, k, n)
        posterior: bernoulli_posterior(p, k, n, a, b)
      marks:
        MLE: k / n
        MAP: bernoulli_map(k, n, a, b)

  - id: pull-as-n-grows
    tags: [pull]
    question: As the sample grows, the prior's pull on the MAP estimate _____.
    answer:
      - fades
      - shrinks
      - decreases
      - weakens
      - vanishes
      - diminishes
      - declines
      - lessens
      - falls
      - drops
      - reduces
      - dwindles
      - wanes
      - decays
      - disappears
      - fades away
      - washes out
      - goes down
      - gets smaller
      - gets weaker
      - becomes smaller
      - becomes weaker
      - becomes negligible
      - goes to zero
      - goes to 0
      - tends to zero
      - approaches zero
    hint: The prior's imagined observations are fixed in number.
    tests:
      right: [shrinks, Fades, decreases, weakens, vanishes]
      wrong: [grows, increases, stays the same]

  - id: why-the-pull-fades
    tags: [pull]
    front: Why does a prior matter less as the sample grows? Does its pull ever reach zero?
    back: >-
      The log-likelihood gains a term with every observation, while the log-prior
      stays a single term. The pull fades roughly like $1/n$. It is exactly zero
      only if the prior is flat or the MLE sits at the prior's mode.

  - id: views-until-the-pull-fades
    tags: [bernoulli, pull]
    given:
      rate: choice(0.3, 0.35, 0.4, 0.5)
      a: integer(2, 3)
      b: integer(10, 16)
      m: a + b - 2
    question: >-
      Your prior for a click rate is Beta(<<a>>, <<b>>). Suppose the MLE stays at
      <<rate>> as views come in. Beyond how many views is the MAP within 0.01 of
      the MLE?
    number: (m * rate - (a - 1)) / 0.01 - m
    mistakes:
      - name: imagined data counted as real
        number: (m * rate - (a - 1)) / 0.01
        say: That total includes the prior's <<m>> imagined views.
    hint: The pull is the prior's weight times the gap from its mode to the MLE.
    solution: |
      The prior is worth <<m>> views and has its mode at <<a - 1>>/<<m>>, so the
      pull is

      $$\frac{<<m>>}{n + <<m>>} \left(<<rate>> - \frac{<<a - 1>>}{<<m>>}\right) = \frac{<<m * rate - (a - 1)>>}{n + <<m>>}$$

      This is 0.01 when $n + <<m>> = <<100 * (m * rate - (a - 1))>>$, so
      $n = <<answer>>$.
    plot:
      x: n
      from: 0
      to: 200 * (m * rate - (a - 1))
      curves:
        MLE: rate
        MAP: bernoulli_map(rate * n, n, a, b)
      marks:
        pull is 0.01: (m * rate - (a - 1)) / 0.01 - m

  - id: which-beta-prior
    tags: [bernoulli, pull]
    given:
      total: choice(20, 25, 40, 50)
      n: total - integer(7, 12)
      k: integer(3, 6)
      a: integer(2, 4)
      reported: (k + a - 1) / total
    question: >-
      From <<k>> clicks in <<n>> views, a colleague reports a MAP click rate of
      exactly <<reported>>. The prior was Beta(<<a>>, $b$). What was $b$?
    number: total - n - a + 2
    mistakes:
      - name: mode's count for parameter
        number: total - n - a + 1
        say: That is the number of imagined misses, $b - 1$.
      - name: posterior mean for mode
        number: (k + a) / reported - n - a
        say: That $b$ would give this posterior mean. The report is of the peak.
    hint: Write the MAP with $b$ unknown. What must its denominator be?
    solution: |
      $$\frac{<<k>> + <<a>> - 1}{<<n>> + <<a>> + b - 2} = <<reported>>$$

      The denominator must be <<total>>, so $b = <<answer>>$.
    plot:
      x: p
      from: 0
      to: 0.8
      curves:
        prior: bernoulli_prior(p, a, total - n - a + 2)
        likelihood: bernoulli_likelihood(p, k, n)
        posterior: bernoulli_posterior(p, k, n, a, total - n - a + 2)
      marks:
        MLE: k / n
        MAP: reported

  - id: map-is-not-always-better
    tags: [pull]
    front: Does the MAP estimate always have a lower mean squared error than the MLE?
    back: >-
      No. It gains steadiness at the price of bias, which pays only if the prior
      is roughly right. With 12 views and a Beta(2, 8) prior, it wins only when
      the true rate is between about 0.03 and 0.41.

  - id: map-at-the-edge
    tags: [bernoulli, prior]
    question: >-
      You see 0 clicks in 12 views under a Beta(0.5, 0.5) prior. Where does the
      posterior for the click rate peak?
    answer: At 0
    distractors:
      - At −0.045
      - At 0.038
      - At 0.5
    solution: >-
      The posterior, Beta(0.5, 12.5), climbs all the way to the left edge. The
      usual formula gives −0.045 because it assumes a peak inside the range, which
      needs both posterior parameters above 1. The posterior mean is 0.038.

  # A Gaussian mean

  - id: gaussian-mean-mle
    tags: [gaussian]
    front: What is the MLE of the mean of a Gaussian, and why?
    back: >-
      The sample mean $\bar{x}$. The log-likelihood's slope is proportional to
      $\sum (x_i - \mu)$, which is zero there, whatever the variance.

  - id: gaussian-mle-from-a-sample
    tags: [gaussian]
    given:
      xs: integer(22, 44, 5)
    question: >-
      Five delivery times, in minutes, were <<xs>>. Treating them as Gaussian,
      find the MLE of their mean.
    number: gaussian_mle(xs)
    unit: minutes
    mistakes:
      - name: median for mean
        number: median(xs)
        say: That is the median, which minimises absolute errors, not squared ones.
    hint: Which value makes the sum of squared errors smallest?
    solution: |
      $$\bar{x} = \frac{<<xs[1]>> + <<xs[2]>> + <<xs[3]>> + <<xs[4]>> + <<xs[5]>>}{5} = <<answer>>$$

  - id: gaussian-is-least-squares
    tags: [gaussian]
    front: Why is maximising a Gaussian likelihood over its mean the same as least squares?
    back: |
      The mean enters the log-likelihood only through the squared errors, with a
      minus sign. Raising one is lowering the other.

      $$\log L(\mu) = \text{constant} - \frac{1}{2\sigma^2} \sum_i (x_i - \mu)^2$$

  - id: precision
    tags: [gaussian]
    cloze: >-
      A Gaussian's precision is one over its <<variance>>. With a normal prior on
      a mean, the posterior's precision is the <<sum|total::how they combine>> of
      the prior's and the data's.

  - id: gaussian-mean-map
    tags: [gaussian, prior]
    front: >-
      A sample of $n$ has mean $\bar{x}$ and known noise variance $\sigma^2$. The
      prior on the true mean is $N(\mu_0, \tau^2)$. What is the MAP estimate?
    back: |
      The average of $\bar{x}$ and $\mu_0$, each weighted by its precision.

      $$\frac{n \bar{x} / \sigma^2 + \mu_0 / \tau^2}{n / \sigma^2 + 1 / \tau^2}$$

  - id: gaussian-map-in-steps
    tags: [gaussian, pull]
    given:
      n: integer(5, 16)
      sigma: choice(2, 4, 5)
      tau: choice(0.5, 2, 2.5)
      mu0: integer(5, 7)
      xbar: mu0 + decimal(1.2, 2.9, 0.1)
      data: n / sigma^2
    require: sigma != tau
    question: >-
      Delivery times are Gaussian with standard deviation <<sigma>> minutes. Your
      prior for their mean is normal, with mean <<mu0>> and standard deviation
      <<tau>>. Then <<n>> deliveries average <<xbar>> minutes.
    parts:
      - name: precision
        question: What is the posterior's precision (one over its variance)?
        number: data + 1 / tau^2
        mistakes:
          - name: variances added
            number: 1 / (sigma^2 / n + tau^2)
            say: You added variances. Evidence makes you surer, so add precisions.
          - name: sd for variance
            number: n / sigma + 1 / tau
            say: Square each standard deviation first.
        hint: The prior and every single delivery each contribute some.
        solution: |
          $$\frac{<<n>>}{<<sigma>>^2} + \frac{1}{<<tau>>^2} = <<data>> + <<1 / tau^2>> = <<answer>>$$
      - name: weight
        question: What weight, from 0 to 1, does the sample mean get in the MAP estimate?
        number: data / precision
        mistakes:
          - name: weights swapped
            number: 1 - data / precision
            say: That is the prior's weight. The data get the rest.
        hint: How much of that precision came from the data?
        solution: |
          $$\frac{<<data>>}{<<data + 1 / tau^2>>} = <<answer>>$$
      - name: estimate
        question: What is the MAP estimate of the mean time?
        number: mu0 + weight * (xbar - mu0)
        unit: minutes
        hint: Start at the prior's mean and move part of the way to the data.
        solution: |
          $$<<mu0>> + \frac{<<data>>}{<<data + 1 / tau^2>>} \times (<<xbar>> - <<mu0>>) = <<answer>>$$
    plot:
      x: mu
      from: mu0 - 4
      to: xbar + 4
      curves:
        prior: gaussian_prior(mu, mu0, tau)
        likelihood: gaussian_likelihood(mu, xbar, n, sigma)
        posterior: gaussian_posterior(mu, xbar, n, sigma, mu0, tau)
      marks:
        MLE: xbar
        MAP: gaussian_map(xbar, n, sigma, mu0, tau)

  - id: gaussian-map-from-a-summary
    tags: [gaussian, prior]
    given:
      n: integer(3, 9)
      sigma: choice(8, 10)
      tau: choice(2, 4, 5)
      mu0: integer(40, 60)
      xbar: mu0 + choice(-1, 1) * integer(6, 12)
    question: >-
      Trips on a new bus route take a Gaussian time with standard deviation
      <<sigma>> minutes. The first <<n>> average <<xbar>> minutes. Your prior for
      the mean time is normal, with mean <<mu0>> and standard deviation <<tau>>.
      Find the MAP estimate.
    number: gaussian_map(xbar, n, sigma, mu0, tau)
    unit: minutes
    mistakes:
      - name: MLE for MAP
        number: xbar
        say: That is the MLE, which ignores the prior.
      - name: sd for variance
        number: (n * xbar / sigma + mu0 / tau) / (n / sigma + 1 / tau)
        say: A precision is one over a *variance*. Square each standard deviation.
      - name: weights swapped
        number: xbar + mu0 - gaussian_map(xbar, n, sigma, mu0, tau)
        say: The weights are the wrong way round. The more precise side gets more.
    hint: Work out how precise the data are, and how precise the prior is.
    solution: |
      The data's precision is $<<n>>/<<sigma>>^2 = <<n / sigma^2>>$ and the
      prior's is $1/<<tau>>^2 = <<1 / tau^2>>$.

      $$\frac{<<n / sigma^2>> \times <<xbar>> + <<1 / tau^2>> \times <<mu0>>}{<<n / sigma^2>> + <<1 / tau^2>>} = <<answer>>$$
    plot:
      x: mu
      from: min(mu0, xbar) - 12
      to: max(mu0, xbar) + 12
      curves:
        prior: gaussian_prior(mu, mu0, tau)
        likelihood: gaussian_likelihood(mu, xbar, n, sigma)
        posterior: gaussian_posterior(mu, xbar, n, sigma, mu0, tau)
      marks:
        MLE: xbar
        MAP: gaussian_map(xbar, n, sigma, mu0, tau)

  - id: gaussian-data-weight-formula
    tags: [gaussian, pull]
    question: >-
      You have $n$ Gaussian observations with standard deviation $\sigma$, and a
      normal prior on their mean with standard deviation $\tau$. In the MAP
      estimate, the sample mean's weight is _____.
    formula: n * tau^2 / (n * tau^2 + sigma^2)
    variables: [n, sigma, tau]
    mistakes:
      - name: weights swapped
        formula: sigma^2 / (n * tau^2 + sigma^2)
        say: That is the prior's weight. The data's should grow with $n$.
      - name: sd for variance
        formula: n * tau / (n * tau + sigma)
        say: Precisions use variances. Square both standard deviations.
    hint: Think in precisions. You can type the Greek letters as sigma and tau.
    solution: The data supply $n/\sigma^2$ of the total precision, $n/\sigma^2 + 1/\tau^2$.
    tests:
      right: ["(n/sigma^2)/(n/sigma^2 + 1/tau^2)", "τ^2/(τ^2 + σ^2/n)"]
      wrong: ["tau^2/(tau^2 + sigma^2)"]

  - id: gaussian-map-from-a-sample
    tags: [gaussian, prior]
    given:
      sigma: choice(4, 5)
      tau: choice(2, 2.5)
      xs: integer(2, 12, 4)
      xbar: mean(xs)
    question: >-
      A scale has Gaussian noise with standard deviation <<sigma>> mg. With
      nothing on it, it reads <<xs>> mg. Your prior for its offset is normal, with
      mean 0 and standard deviation <<tau>>. Find the MAP estimate of the offset.
    number: gaussian_map(xbar, 4, sigma, 0, tau)
    unit: mg
    mistakes:
      - name: MLE for MAP
        number: xbar
        say: That is the MLE, which ignores the prior.
      - name: sample size left out
        number: gaussian_map(xbar, 1, sigma, 0, tau)
        say: That treats the average as one reading. Four are four times as precise.
      - name: sd for variance
        number: 4 * tau * xbar / (4 * tau + sigma)
        say: A precision is one over a *variance*. Square each standard deviation.
    hint: The readings matter only through their number and their average.
    solution: |
      The readings average <<xbar>>, with precision
      $4/<<sigma>>^2 = <<4 / sigma^2>>$. The prior's precision is
      $1/<<tau>>^2 = <<1 / tau^2>>$.

      $$\frac{<<4 / sigma^2>> \times <<xbar>> + <<1 / tau^2>> \times 0}{<<4 / sigma^2>> + <<1 / tau^2>>} = <<answer>>$$
    plot:
      x: mu
      from: -6
      to: xbar + 7
      curves:
        prior: gaussian_prior(mu, 0, tau)
        likelihood: gaussian_likelihood(mu, xbar, 4, sigma)
        posterior: gaussian_posterior(mu, xbar, 4, sigma, 0, tau)
      marks:
        MLE: xbar
        MAP: gaussian_map(xbar, 4, sigma, 0, tau)

  - id: sample-size-for-a-weight
    tags: [gaussian, pull]
    given:
      tau: choice(0.5, 2, 3)
      sigma: tau * integer(3, 6)
      percent: choice(75, 80, 90, 95)
      odds: percent / (100 - percent)
    question: >-
      Measurements have Gaussian noise with standard deviation <<sigma>>. Your
      normal prior on their mean has standard deviation <<tau>>. How many
      measurements give the data <<percent>>% of the weight in the MAP estimate?
    number: odds * sigma^2 / tau^2
    mistakes:
      - name: sd for variance
        number: odds * sigma / tau
        say: Precisions use variances. Square both standard deviations.
    hint: How many measurements would it take just to match the prior's precision?
    solution: |
      The data need <<odds>> times the prior's precision, since the weights are
      <<percent>> to <<100 - percent>>.

      $$n = <<odds>> \times \frac{<<sigma>>^2}{<<tau>>^2} = <<answer>>$$
    plot:
      x: n
      from: 0
      to: 2 * odds * sigma^2 / tau^2
      curves:
        data's weight: 1 - gaussian_prior_weight(n, sigma, tau)
      marks:
        needed: odds * sigma^2 / tau^2

  - id: which-prior-mean
    tags: [gaussian, pull]
    given:
      tau: choice(2, 3)
      sigma: 2 * tau
      n: choice(8, 12, 16)
      xbar: integer(40, 70)
      pull: choice(-1, 1) * decimal(1, 3, 0.5)
      reported: xbar + pull
      odds: n / 4
    question: >-
      A report gives a MAP mean score of <<reported>>, though its <<n>> scores
      average <<xbar>>. It assumed Gaussian noise with standard deviation
      <<sigma>>, and a normal prior with standard deviation <<tau>>. What was the
      prior's mean?
    number: reported + odds * pull
    mistakes:
      - name: weights swapped
        number: reported + pull / odds
        say: The weights are the wrong way round. Here the data are the more precise side.
    hint: The MAP is a balance point, nearer to the more precise side.
    solution: |
      The data's precision, $<<n>>/<<sigma^2>>$, is <<odds>> times the prior's,
      $1/<<tau^2>>$. So the prior's mean lies <<odds>> times as far from the MAP,
      on the other side.

      $$\mu_0 = <<reported>> + <<odds>> \times (<<reported>> - <<xbar>>) = <<answer>>$$
    plot:
      x: mu
      from: min(xbar, reported + odds * pull) - 3 * tau
      to: max(xbar, reported + odds * pull) + 3 * tau
      curves:
        prior: gaussian_prior(mu, reported + odds * pull, tau)
        likelihood: gaussian_likelihood(mu, xbar, n, sigma)
        posterior: gaussian_posterior(mu, xbar, n, sigma, reported + odds * pull, tau)
      marks:
        MLE: xbar
        MAP: reported
        prior mean: reported + odds * pull

  # Spread and uncertainty

  - id: variance-mle-and-bias
    tags: [variance]
    front: >-
      What is the MLE of a Gaussian's variance when the mean is estimated too, and
      how is it biased?
    back: |
      $$\hat{\sigma}^2 = \frac{1}{n} \sum_i (x_i - \bar{x})^2$$

      It runs low, by a factor of $(n-1)/n$ on average, because a sample lies
      closer to its own mean than to the true one.

  - id: variance-mle-from-a-sample
    tags: [variance]
    given:
      xs: integer(13, 25, 4)
      ds: xs - mean(xs)
      squares: sum(ds^2)
    require: squares > 5 and mean(xs) * 2 == floor(mean(xs) * 2)
    question: >-
      Four Gaussian measurements read <<xs>>. Their true mean is unknown. Find the
      MLE of the variance.
    number: gaussian_variance_mle(xs)
    mistakes:
      - name: n − 1 for n
        number: squares / 3
        say: That is the unbiased estimate. The MLE divides by $n$.
      - name: sd for variance
        number: sqrt(squares / 4)
        say: That is the standard deviation. The variance is its square.
    hint: Start with each reading's distance from the sample mean.
    solution: |
      The mean is <<mean(xs)>>, so the deviations are <<ds>>.

      $$\frac{<<ds[1]^2>> + <<ds[2]^2>> + <<ds[3]^2>> + <<ds[4]^2>>}{4} = <<answer>>$$

  - id: expected-variance-mle
    tags: [variance]
    given:
      n: integer(3, 10)
      sigma: integer(2, 9)
    question: >-
      You draw many samples of size <<n>> from a Gaussian with standard deviation
      <<sigma>>. From each you estimate the mean and the variance by maximum
      likelihood. What do the variance estimates average in the long run?
    number: sigma^2 + gaussian_variance_bias(n, sigma^2)
    mistakes:
      - name: bias left out
        number: sigma^2
        say: That is the true variance, which the MLE tends to miss.
      - name: sd for variance
        number: sigma * (n - 1) / n
        say: Square the standard deviation first.
    hint: Fitting the mean uses up some of the sample's spread.
    solution: |
      $$\frac{n-1}{n} \sigma^2 = \frac{<<n - 1>>}{<<n>>} \times <<sigma^2>> = <<answer>>$$

  - id: report-spread
    tags: [variance]
    front: When you report a sample's variance, what should you divide by, and why?
    back: >-
      By $n - 1$. One degree of freedom went on the mean, and dividing by the rest
      removes the MLE's downward bias. It matters most in small samples.

  - id: unbias-a-variance
    tags: [variance]
    given:
      n: integer(4, 12)
      fitted: decimal(2, 30, 0.5)
    question: >-
      A library fits a Gaussian to <<n>> points by maximum likelihood and returns
      a variance of <<fitted>>. What is the unbiased estimate of the variance?
    number: fitted * n / (n - 1)
    mistakes:
      - name: correction reversed
        number: fitted * (n - 1) / n
        say: The MLE is already too low, so the correction must raise it.
    hint: Recover the sum of squared deviations first.
    solution: |
      Undo the division by $n$, and divide by $n - 1$ instead.

      $$\frac{<<fitted>> \times <<n>>}{<<n - 1>>} = <<answer>>$$

  - id: point-estimates-hide-uncertainty
    tags: [uncertainty]
    front: >-
      One click in 4 views and 250 in 1000 give the same MLE. What does that
      number leave out?
    back: >-
      How sure you can be. A point estimate gives the position of a peak and
      nothing about its width. Report an interval or a standard error beside it.

  - id: map-against-the-posterior
    tags: [uncertainty]
    front: What does the full posterior give you that the MAP estimate does not?
    back: >-
      Everything but the peak: its spread and skew, credible intervals, the
      chance of passing a threshold, and predictions that allow for your
      uncertainty.

  - id: credible-interval
    tags: [uncertainty]
    cloze: >-
      A range that holds 95% of a posterior's probability is called a 95%
      <<credible|credibility>> interval.

  - id: posterior-sd
    tags: [gaussian, uncertainty]
    given:
      n: integer(3, 15)
      sigma: choice(4, 5, 10)
      tau: choice(2, 2.5)
    question: >-
      You take <<n>> measurements whose Gaussian noise has standard deviation
      <<sigma>>. Your normal prior on their mean has standard deviation <<tau>>.
      What is the posterior's standard deviation?
    number: gaussian_posterior_sd(0, n, sigma, 0, tau)
    mistakes:
      - name: variances added
        number: sqrt(sigma^2 / n + tau^2)
        say: You added variances, which would make data *increase* your doubt. Add precisions.
      - name: variance for sd
        number: 1 / (n / sigma^2 + 1 / tau^2)
        say: That is the variance. Take its square root.
      - name: prior left out
        number: sigma / sqrt(n)
        say: That is the standard error from the data alone. The prior adds precision.
    hint: You do not need the measurements themselves. Find the total precision.
    solution: |
      The precision is $<<n>>/<<sigma>>^2 + 1/<<tau>>^2 = <<n / sigma^2 + 1 / tau^2>>$.

      $$\frac{1}{\sqrt{<<n / sigma^2 + 1 / tau^2>>}} = <<answer>>$$

  - id: report-the-prior
    tags: [uncertainty, prior]
    front: You publish a MAP estimate. What should you say about the prior?
    back: >-
      Which prior you used, why, and how much of the estimate's weight it carries.
      Give the MLE too, so that a reader who doubts the prior can see its pull.

  # Counts and waiting times

  - id: the-model-decides
    tags: [likelihood]
    front: Is the MLE of a parameter always the sample mean?
    back: >-
      No, the model decides the formula. It is $\bar{x}$ for a Poisson rate,
      $1/\bar{x}$ for an exponential rate, and the largest value seen for the top
      of a uniform range. Write down the likelihood first.

  - id: poisson-mle-from-counts
    tags: [poisson]
    given:
      n: integer(5, 7)
      xs: integer(1, 8, n)
      total: sum(xs)
    require: total > n
    question: >-
      A help desk counts its calls each hour: <<xs>>. Treating the counts as
      Poisson, find the MLE of the hourly rate.
    number: poisson_mle(total, n)
    unit: per hour
    mistakes:
      - name: mean wait for rate
        number: n / total
        say: That is hours per call. A rate is calls per hour.
    hint: With $S$ calls in $n$ hours, the log-likelihood is $S \log \lambda - n \lambda$ plus a constant.
    solution: |
      With $S$ calls in $n$ hours, the log-likelihood's slope is $S/\lambda - n$.
      It is zero at

      $$\frac{S}{n} = \frac{<<total>>}{<<n>>} = <<answer>>$$
    plot:
      x: rate
      from: 0
      to: 2 * total / n
      curves:
        likelihood: poisson_likelihood(rate, total, n)
      marks:
        MLE: total / n

  - id: gamma-prior-as-data
    tags: [poisson, prior]
    front: >-
      An event rate has a Gamma prior with shape $\alpha$ and rate $\beta$. What
      imagined data does it add to the MAP estimate?
    back: |
      It adds $\alpha - 1$ events in $\beta$ units of time.

      $$\text{MAP} = \frac{\text{events} + \alpha - 1}{\text{time} + \beta}$$

      Some libraries ask for the scale instead, which is $1/\beta$.

  - id: poisson-map
    tags: [poisson, prior]
    given:
      n: integer(3, 8)
      total: integer(3 * n, 6 * n)
      alpha: integer(3, 7)
      beta: integer(2, 4)
    question: >-
      A server logged <<total>> errors in <<n>> days, as a Poisson process. Your
      prior for the daily rate is Gamma with shape <<alpha>> and rate <<beta>>.
      Find the MAP estimate of the daily rate.
    number: poisson_map(total, n, alpha, beta)
    unit: per day
    mistakes:
      - name: posterior mean for mode
        number: (total + alpha) / (n + beta)
        say: That is the posterior mean. The peak adds only $\alpha - 1$ events.
      - name: scale for rate
        number: (total + alpha - 1) / (n + 1 / beta)
        say: You treated <<beta>> as a scale. It is a rate, so it adds straight to the days.
      - name: MLE for MAP
        number: total / n
        say: That is the MLE, which ignores the prior.
    hint: Treat the prior as some imagined errors over some imagined days.
    solution: |
      The prior adds <<alpha - 1>> errors in <<beta>> days.

      $$\frac{<<total>> + <<alpha - 1>>}{<<n>> + <<beta>>} = <<answer>>$$
    plot:
      x: rate
      from: 0
      to: 2 * total / n
      curves:
        prior: poisson_prior(rate, alpha, beta)
        likelihood: poisson_likelihood(rate, total, n)
        posterior: poisson_posterior(rate, total, n, alpha, beta)
      marks:
        MLE: total / n
        MAP: poisson_map(total, n, alpha, beta)

  - id: which-gamma-prior
    tags: [poisson, pull]
    given:
      n: integer(4, 9)
      beta: choice(2, 4)
      reported: integer(3, 5)
      total: reported * n + integer(2, 4)
    question: >-
      From <<total>> breakdowns in <<n>> months, an engineer reports a MAP Poisson
      rate of exactly <<reported>> a month. The prior was Gamma with shape
      $\alpha$ and rate <<beta>>. What was $\alpha$?
    number: reported * (n + beta) - total + 1
    mistakes:
      - name: posterior mean for mode
        number: reported * (n + beta) - total
        say: That shape would give this posterior mean. The peak adds only $\alpha - 1$ events.
    hint: Write the MAP with $\alpha$ unknown. What must its numerator be?
    solution: |
      $$\frac{<<total>> + \alpha - 1}{<<n>> + <<beta>>} = <<reported>>$$

      The numerator must be <<reported * (n + beta)>>, so $\alpha = <<answer>>$.

  - id: exponential-mle-from-waits
    tags: [exponential]
    given:
      n: integer(4, 6)
      xs: ceil(exponential(0.2, n))
      total: sum(xs)
    require: total > 2 * n
    question: >-
      The gaps between customers at a kiosk were <<xs>> minutes. Treating them as
      exponential, find the MLE of the arrival rate.
    number: exponential_mle(total, n)
    unit: per minute
    mistakes:
      - name: mean wait for rate
        number: total / n
        say: That is the mean gap, in minutes per customer. A rate is the other way up.
    hint: A gap of length $x$ has density $\lambda e^{-\lambda x}$.
    solution: |
      For $n$ gaps that add up to $S$, the log-likelihood is
      $n \log \lambda - \lambda S$. Its slope is zero at

      $$\frac{n}{S} = \frac{<<n>>}{<<total>>} = <<answer>>$$
    plot:
      x: rate
      from: 0
      to: 3 * n / total
      curves:
        likelihood: exponential_likelihood(rate, total, n)
      marks:
        MLE: n / total

  - id: exponential-map
    tags: [exponential, prior]
    given:
      n: integer(4, 9)
      total: integer(2 * n, 4 * n)
      alpha: integer(4, 7)
      beta: integer(3, 6)
    question: >-
      You ran <<n>> pumps until each failed; their exponential lifetimes add up to
      <<total>> years. Your prior for the yearly failure rate is Gamma with shape
      <<alpha>> and rate <<beta>>. Find the MAP estimate of the failure rate.
    number: exponential_map(total, n, alpha, beta)
    unit: per year
    mistakes:
      - name: posterior mean for mode
        number: (n + alpha) / (total + beta)
        say: That is the posterior mean. The peak adds only $\alpha - 1$ failures.
      - name: scale for rate
        number: (n + alpha - 1) / (total + 1 / beta)
        say: You treated <<beta>> as a scale. It is a rate, so it adds straight to the years.
      - name: MLE for MAP
        number: n / total
        say: That is the MLE, which ignores the prior.
    hint: A rate is events over time, and the prior adds to both.
    solution: |
      The prior adds <<alpha - 1>> failures in <<beta>> years.

      $$\frac{<<n>> + <<alpha - 1>>}{<<total>> + <<beta>>} = <<answer>>$$
    plot:
      x: rate
      from: 0
      to: 1.5 * alpha / beta
      curves:
        prior: exponential_prior(rate, alpha, beta)
        likelihood: exponential_likelihood(rate, total, n)
        posterior: exponential_posterior(rate, total, n, alpha, beta)
      marks:
        MLE: n / total
        MAP: exponential_map(total, n, alpha, beta)

  - id: time-behind-an-exponential-map
    tags: [exponential, pull]
    given:
      n: integer(5, 12)
      alpha: integer(3, 5)
      beta: integer(2, 6)
      reported: choice(0.1, 0.2, 0.25, 0.5)
    question: >-
      From <<n>> exponential waits between outages, an analyst reports a MAP rate
      of exactly <<reported>> outages a day. The prior was Gamma with shape
      <<alpha>> and rate <<beta>>. What did the waits add up to?
    number: (n + alpha - 1) / reported - beta
    unit: days
    mistakes:
      - name: imagined data counted as real
        number: (n + alpha - 1) / reported
        say: That total includes the prior's <<beta>> imagined days.
      - name: MLE for MAP
        number: n / reported
        say: That total would give this MLE. Allow for the prior.
    hint: Write the MAP with the total time unknown.
    solution: |
      $$\frac{<<n>> + <<alpha>> - 1}{S + <<beta>>} = <<reported>>$$

      The denominator must be <<(n + alpha - 1) / reported>>, so $S = <<answer>>$.

  # Categories and slopes

  - id: dirichlet-prior-as-data
    tags: [categorical, prior]
    front: >-
      The shares of $K$ categories have a Dirichlet prior with every parameter
      equal to $\alpha > 1$. What is the MAP share of a category seen $k$ times in
      $n$?
    back: |
      As with a Beta prior, each category gains $\alpha - 1$ imagined counts.

      $$\frac{k + \alpha - 1}{n + K(\alpha - 1)}$$

      With $\alpha = 2$ this is add-one smoothing.

  - id: categorical-map
    tags: [categorical, prior]
    given:
      counts: [integer(2, 5), integer(6, 14), integer(8, 15)]
      alphas: [integer(3, 6), integer(2, 5), integer(2, 5)]
      n: sum(counts)
    question: >-
      Of <<n>> customers, <<counts[1]>> chose tea, <<counts[2]>> juice and
      <<counts[3]>> coffee. Your prior for the three shares, in that order, is
      Dirichlet(<<alphas[1]>>, <<alphas[2]>>, <<alphas[3]>>). Find the MAP
      estimate of tea's share.
    number: categorical_map(counts, alphas)[1]
    mistakes:
      - name: posterior mean for mode
        number: (counts[1] + alphas[1]) / (n + sum(alphas))
        say: That is the posterior mean. The peak adds $\alpha - 1$ to each count.
      - name: MLE for MAP
        number: counts[1] / n
        say: That is the MLE, which ignores the prior.
    hint: Give every drink its imagined customers, not only tea.
    solution: |
      Adding $\alpha - 1$ to each count gives <<counts + alphas - 1>>.

      $$\frac{<<counts[1] + alphas[1] - 1>>}{<<n + sum(alphas) - 3>>} = <<answer>>$$

  - id: unseen-word
    tags: [categorical, prior]
    given:
      words: 10 * integer(2, 6)
      n: 10 * integer(8, 30)
      alpha: integer(2, 4)
    question: >-
      A language model knows <<words>> words. One of them never appears among the
      <<n>> words of its training text. Find that word's MAP probability under a
      Dirichlet prior with every parameter equal to <<alpha>>.
    number: (alpha - 1) / (n + words * (alpha - 1))
    mistakes:
      - name: posterior mean for mode
        number: alpha / (n + words * alpha)
        say: That is the posterior mean. The peak adds $\alpha - 1$ to each count.
      - name: one category smoothed
        number: (alpha - 1) / (n + alpha - 1)
        say: All <<words>> words gain imagined counts, so the total grows by more.
    hint: The smoothed probabilities must still add up to 1.
    solution: |
      $$\frac{0 + <<alpha - 1>>}{<<n>> + <<words>> \times <<alpha - 1>>} = <<answer>>$$

      The MLE is 0, which would rule out every sentence that uses the word.

  - id: ridge-is-map
    tags: [ridge, prior]
    front: In what sense is ridge regression a MAP estimate?
    back: |
      Take Gaussian noise with variance $\sigma^2$, and give each coefficient an
      $N(0, \tau^2)$ prior. Maximising the posterior then means minimising

      $$\sum_i (y_i - \hat{y}_i)^2 + \frac{\sigma^2}{\tau^2} \sum_j w_j^2$$

      That is ridge, with penalty $\lambda = \sigma^2 / \tau^2$.

  - id: ridge-in-steps
    tags: [ridge, prior]
    given:
      xs: [1, 2, integer(3, 4)]
      ys: 2 * xs + [integer(-1, 2), integer(-1, 2), integer(-2, 2)]
      sigma: choice(1.5, 2, 3)
      tau: choice(0.5, 1.25)
      xx: sum(xs^2)
      xy: sum(xs * ys)
    question: >-
      Fit $y = wx$, with no intercept, to the points (<<xs[1]>>, <<ys[1]>>),
      (<<xs[2]>>, <<ys[2]>>) and (<<xs[3]>>, <<ys[3]>>). The noise is Gaussian
      with standard deviation <<sigma>>. The prior on $w$ is normal, with mean 0
      and standard deviation <<tau>>.
    parts:
      - name: least_squares
        question: What is the MLE of $w$?
        number: ridge_mle(xs, ys)
        hint: Set the slope of $\sum (y_i - w x_i)^2$ to zero.
        solution: |
          $$\frac{\sum x_i y_i}{\sum x_i^2} = \frac{<<xy>>}{<<xx>>} = <<answer>>$$
      - name: penalty
        question: >-
          The MAP estimate minimises the sum of squared errors plus $\lambda w^2$.
          What is $\lambda$?
        number: ridge_penalty(sigma, tau)
        mistakes:
          - name: sd for variance
            number: sigma / tau
            say: The log-densities hold variances. Square both standard deviations.
        hint: Write out minus the log-posterior, then clear the squared errors' divisor.
        solution: |
          $$\lambda = \frac{\sigma^2}{\tau^2} = \frac{<<sigma^2>>}{<<tau^2>>} = <<answer>>$$
      - name: slope
        question: What is the MAP estimate of $w$?
        number: xy / (xx + penalty)
        mistakes:
          - name: MLE for MAP
            number: xy / xx
            say: That is the MLE again. The penalty shrinks it toward 0.
        hint: Differentiate as for the MLE, with the penalty included.
        solution: |
          $$\frac{\sum x_i y_i}{\sum x_i^2 + \lambda} = \frac{<<xy>>}{<<xx>> + <<sigma^2 / tau^2>>} = <<answer>>$$
    plot:
      x: w
      from: -2
      to: 4.5
      curves:
        prior: gaussian_prior(w, 0, tau)
        likelihood: ridge_likelihood(w, xs, ys, sigma)
        posterior: ridge_posterior(w, xs, ys, sigma, tau)
      marks:
        MLE: xy / xx
        MAP: ridge_map(xs, ys, sigma, tau)

  - id: prior-behind-a-ridge-penalty
    tags: [ridge, prior]
    given:
      sigma: integer(2, 9)
      penalty: choice(4, 16, 25, 100)
    question: >-
      A ridge regression minimises the sum of squared errors plus
      $<<penalty>> w^2$. The noise is Gaussian with standard deviation <<sigma>>.
      Read as a MAP estimate, what standard deviation does its prior on $w$ have?
    number: sigma / sqrt(penalty)
    mistakes:
      - name: variance for sd
        number: sigma^2 / penalty
        say: That is the prior's variance. Take its square root.
      - name: sd for variance
        number: sigma / penalty
        say: The penalty is a ratio of variances, not of standard deviations.
    hint: The penalty compares the spread of the noise with that of the prior.
    solution: |
      The penalty is $\lambda = \sigma^2 / \tau^2$, so

      $$\tau = \frac{\sigma}{\sqrt{\lambda}} = \frac{<<sigma>>}{<<sqrt(penalty)>>} = <<answer>>$$

      A heavier penalty is a firmer belief that $w$ is near 0.
